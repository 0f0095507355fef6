"""Measuring the targets. Run scripts/bench."""
