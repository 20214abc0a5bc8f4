"""The models that ship with the package: how they are built, stored and opened."""
