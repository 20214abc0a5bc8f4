"""A VA head of your own. It predicts valence from the pair, and arousal from how far valence is from neutral.

    python run_dimasqp.py --dataset_name starter --va_head_file examples/polar_head.py --va_head polar \\
        --output_dir runs/polar
    dimasqp predict runs/polar --va_head_file examples/polar_head.py --text "The soup was cold."

In Python, import this file before loading the model.
"""

import torch
from torch import Tensor, nn

from modeling_dimasqp import VAHead, pair_features, pool_spans, register_va_head


@register_va_head("polar")
class PolarHead(VAHead):
    def __init__(self, hidden_size: int) -> None:
        super().__init__(hidden_size)
        self.layers = nn.Sequential(nn.Linear(3 * hidden_size, 128), nn.GELU(), nn.Linear(128, 2))
        self.slope = nn.Parameter(torch.tensor(1.0))

    def predict(self, hidden_states: Tensor, aspect_spans: Tensor, opinion_spans: Tensor) -> tuple[Tensor, None]:
        # Implicit spans already point at the null slot, so none needs redirecting.
        pair = pair_features(
            *(pool_spans(hidden_states, spans, first_text_index=0) for spans in (aspect_spans, opinion_spans))
        )
        valence, calm_arousal = self.layers(pair).unbind(-1)
        logits = torch.stack([valence, calm_arousal + self.slope * valence.abs()], dim=-1)
        return 8 * logits.sigmoid() + 1, None  # no prior; the base class adds masking and the loss
