"""The public configs. Importing them registers them with transformers."""

from dimasqp.model.configuration_bidtree import BiDTreeConfig
from dimasqp.model.configuration_dimasqp import DimASQPConfig

__all__ = ["BiDTreeConfig", "DimASQPConfig"]
