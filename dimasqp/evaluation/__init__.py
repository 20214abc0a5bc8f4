"""Scoring, the breakdown of errors, and the comparison of training runs."""
