"""Training: arguments and presets, features, the Trainer subclass, calibration and what a run leaves behind."""
