"""Tracing, quantising and running an export."""
