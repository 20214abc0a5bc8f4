"""A linear-chain CRF with no start or end scores. Shapes: B sentences, W words, T tags; padding comes last."""

import torch
from torch import Tensor, nn


class CRF(nn.Module):
    def __init__(self, tags: int) -> None:
        super().__init__()
        self.transitions = nn.Parameter(torch.zeros(tags, tags))  # [from, to]

    def loss(self, emissions: Tensor, tags: Tensor, mask: Tensor) -> Tensor:
        """The negative log-probability of each sentence's `tags [B, W]`: `[B]`."""
        tags = tags.masked_fill(~mask, 0)
        emitted = emissions.gather(2, tags[..., None])[..., 0] * mask
        moved = self.transitions[tags[:, :-1], tags[:, 1:]] * mask[:, 1:]
        total = self._sum_prefixes(emissions, mask)[:, -1].logsumexp(-1) * mask[:, 0]
        return total - emitted.sum(1) - moved.sum(1)

    def marginals(self, emissions: Tensor, mask: Tensor) -> Tensor:
        """The probability of each tag at each word: `[B, W, T]`."""
        suffixes = [torch.zeros_like(emissions[:, 0])]
        for word in range(emissions.shape[1] - 1, 0, -1):
            onward = (self.transitions + (emissions[:, word] + suffixes[-1])[:, None]).logsumexp(2)
            suffixes.append(onward * mask[:, word, None])
        return (self._sum_prefixes(emissions, mask) + torch.stack(suffixes[::-1], dim=1)).softmax(-1)

    def decode(self, emissions: Tensor, mask: Tensor) -> Tensor:
        """The likeliest tags, by Viterbi: `[B, W]`, zero for padding."""
        best, pointers = emissions[:, 0], []
        stay = torch.arange(emissions.shape[2], device=emissions.device)
        for word in range(1, emissions.shape[1]):
            scores, previous = (best[:, :, None] + self.transitions).max(1)
            best = torch.where(mask[:, word, None], scores + emissions[:, word], best)
            pointers.append(torch.where(mask[:, word, None], previous, stay))
        tags = [best.argmax(1, keepdim=True)]
        for previous in reversed(pointers):
            tags.append(previous.gather(1, tags[-1]))
        return torch.cat(tags[::-1], dim=1) * mask

    def _sum_prefixes(self, emissions: Tensor, mask: Tensor) -> Tensor:
        """The log-sum of all paths up to each word and tag: `[B, W, T]`. Padding repeats the last word's."""
        prefixes = [emissions[:, 0]]
        for word in range(1, emissions.shape[1]):
            onward = (prefixes[-1][:, :, None] + self.transitions).logsumexp(1) + emissions[:, word]
            prefixes.append(torch.where(mask[:, word, None], onward, prefixes[-1]))
        return torch.stack(prefixes, dim=1)
