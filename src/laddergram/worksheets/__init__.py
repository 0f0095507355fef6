"""Worksheets: moves, the sheet and its file format, generating and checking. No input or output."""
