"""A sheet as PDF, PNG or text."""
