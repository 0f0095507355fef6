"""Neighbours, shortest ladders and whole-graph statistics."""
