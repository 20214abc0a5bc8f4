"""Continuous F1. The `dimasqp` package installs this folder as `dimasqp.evaluation.continuous_f1`."""
