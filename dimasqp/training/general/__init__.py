"""Building the shipped models from the general corpus."""
