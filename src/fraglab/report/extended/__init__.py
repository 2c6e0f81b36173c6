"""The extended study's PDF, and its results inside a notebook."""
