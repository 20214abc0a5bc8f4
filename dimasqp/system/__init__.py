"""Errors, hardware, processes, staged outputs and checksums."""
