"""Teaching each opinion its point, such as "cannot log in", as the encoder read those words before it was trained."""

from collections.abc import Iterable, Mapping, Sequence

import torch
from torch import Tensor
from torch.nn import functional as F
from transformers import PreTrainedModel, PreTrainedTokenizerBase

from ...data.general_corpus import Domain, Label
from ...model.heads_category import PointsHead
from ...model.text_batches import batch_by_length, token_budget

# The weights of the losses, beside the model's own.
RANKING_WEIGHT = 0.3  # of ranking the domain's points as the opinion's own point does
NEARNESS_WEIGHT = 1.2  # of lying near that point
DRIFT_WEIGHT = 2.0  # of a name staying where the encoder had it, among words that the corpus lacks


@torch.no_grad()
def embed(phrases: Iterable[str], encoder: PreTrainedModel, tokenizer: PreTrainedTokenizerBase) -> dict[str, Tensor]:
    """Each phrase's mean state at length 1, which is a sentence encoder's embedding."""
    distinct = sorted(set(phrases))
    vectors: dict[str, Tensor] = {}
    for group in batch_by_length(list(map(len, tokenizer(distinct)["input_ids"])), token_budget(encoder.device.type)):
        texts = [distinct[index] for index in group]
        inputs = tokenizer(texts, padding=True, return_tensors="pt").to(encoder.device)
        states = encoder(input_ids=inputs["input_ids"], attention_mask=inputs["attention_mask"]).last_hidden_state
        sums = (states.float() * inputs["attention_mask"][..., None]).sum(1)
        vectors.update(zip(texts, F.normalize(sums, dim=-1), strict=True))
    return vectors


class Points:
    """The directions that the labels' vectors should take."""

    def __init__(self, domains: Sequence[Domain], encoder: PreTrainedModel, tokenizer: PreTrainedTokenizerBase) -> None:
        self.themes = {domain.name: domain.themes for domain in domains}
        phrases = [label.point for domain in domains for label in domain.labels]
        phrases += [theme["point"] for domain in domains for theme in domain.themes.values()]
        phrases += [name for domain in domains for name in domain.names]
        self.vectors = embed(phrases, encoder, tokenizer)
        self.rivals = {domain.name: self.targets(domain.name, domain.labels).unique(dim=0) for domain in domains}

    def targets(self, domain: str, labels: Sequence[Label]) -> Tensor:
        """`[N, H]`. A label in a theme lies halfway between its own point and the theme's."""
        own = torch.stack([self.vectors[label.point] for label in labels])
        shared = [self.themes[domain][label.theme]["point"] if label.theme else label.point for label in labels]
        return F.normalize(own + torch.stack([self.vectors[point] for point in shared]), dim=-1)

    def loss(self, directions: Tensor, targets: Tensor, domain: str) -> Tensor:
        """The sum over `[N, H]` directions. The ranking is soft, since many of a domain's points mean the same."""
        rivals = PointsHead.scale * self.rivals[domain].T
        ranking = F.kl_div((directions @ rivals).log_softmax(-1), (targets @ rivals).softmax(-1), reduction="sum")
        return RANKING_WEIGHT * ranking + NEARNESS_WEIGHT * _distance(directions, targets)

    def drift(self, directions: Tensor, described: Mapping[str, str]) -> Tensor:
        """The loss of a list's names. Only those count that stand as the corpus has them, with no description."""
        names = list(described)
        rows = [row for row, name in enumerate(names) if name in self.vectors and not described[name]]
        if not rows:
            return directions.new_zeros(())
        return DRIFT_WEIGHT * _distance(directions[rows], torch.stack([self.vectors[names[row]] for row in rows]))


def _distance(directions: Tensor, targets: Tensor) -> Tensor:
    return (1 - (directions * targets).sum(-1)).sum()
