"""Several quad models as one."""

from typing import Any, ClassVar

from transformers import PreTrainedTokenizerBase

from .configuration_ensemble import DimASQPEnsembleConfig
from .ensemble_base import Ensemble
from .model_card import quad_card
from .modeling_dimasqp import QUAD_PIPELINES, DimASQPModel
from .proposers import EnsembleProposer


class DimASQPEnsemble(Ensemble):
    """Its members read a text in different tokens, so it has no `forward`: use it in `pipeline("dimasqp")`."""

    config_class = DimASQPEnsembleConfig
    member_class = DimASQPModel
    custom_pipelines: ClassVar[dict[str, dict[str, Any]]] = QUAD_PIPELINES

    def write_card(self, repo_id: str) -> str:
        return quad_card(self.config, repo_id)

    def proposer(self, tokenizer: PreTrainedTokenizerBase) -> EnsembleProposer:
        members = zip(self.members, self.tokenizers, strict=True)
        return EnsembleProposer([member.proposer(own_tokenizer) for member, own_tokenizer in members])


__all__ = ["DimASQPEnsemble"]
