"""Recipes: for each of DimABSA's leaderboards, the models to train and how to join them."""
