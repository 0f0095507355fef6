"""Scripts that rebuild and check the data. Run one as `scripts/uv run python -m tools.NAME`."""
