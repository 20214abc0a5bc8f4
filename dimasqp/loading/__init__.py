"""From a model's name to its folder, the shipped weights, and registration with transformers."""
