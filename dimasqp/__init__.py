"""Aspect, category, opinion and valence-arousal quadruplets from reviews."""
