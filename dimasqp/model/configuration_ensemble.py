"""The configuration of an ensemble of quad models."""

from dataclasses import field
from typing import Any

from .configuration_dimasqp import DimASQPConfig


class DimASQPEnsembleConfig(DimASQPConfig):
    """`members` holds each member's config. Of the other fields, only the categories and the profiles are its own."""

    model_type = "dimasqp-ensemble"

    members: list[dict[str, Any]] = field(default_factory=list)

    def member_configs(self) -> list[DimASQPConfig]:
        return [DimASQPConfig.from_dict(dict(member)) for member in self.members]


__all__ = ["DimASQPEnsembleConfig"]
