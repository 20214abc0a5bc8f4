"""Ranked complaints and praise as an HTML page or a CSV table, and highlighted text for notebooks."""

from .highlighting import highlight

__all__ = ["highlight"]
