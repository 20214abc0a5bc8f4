"""Recipes for DimABSA's leaderboards, and submissions to them."""
