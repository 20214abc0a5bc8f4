"""Complaints and praise as a page, a workbook and tables, and highlighted text for notebooks."""

from .highlighting import highlight

__all__ = ["highlight"]
