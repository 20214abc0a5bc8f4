"""The paper's head on someone else's extractor: a word list, over an encoder with the stock `[CLS] text [SEP]` layout.

python examples/foreign_extractor.py [ENCODER]
"""

import sys

import torch
from transformers import AutoModel, AutoTokenizer, set_seed

from modeling_dimasqp import OpinionGuidedHead

ASPECTS, OPINIONS = ["soup", "staff", "terrace"], ["cold", "lovely", "noisy"]
GOLD_VA = {"The soup was cold.": [3.2, 5.8], "Such lovely staff!": [7.8, 7.0], "Far too noisy.": [3.0, 7.0]}

set_seed(0)
name = sys.argv[1] if len(sys.argv) > 1 else "sentence-transformers/all-MiniLM-L6-v2"
tokenizer, encoder = AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name)
batch = tokenizer(list(GOLD_VA), padding=True, return_tensors="pt")


def extract(row: int, text: str, words: list[str]) -> list[int]:
    """The first and last token of the first listed word in the text; position 0 if there is none."""
    for word in words:
        if (start := text.find(word)) >= 0:
            return [batch.char_to_token(row, start), batch.char_to_token(row, start + len(word) - 1)]
    return [0, 0]


# One quad a text, so Q is 1.
spans = torch.tensor([[extract(row, text, ASPECTS) + extract(row, text, OPINIONS)] for row, text in enumerate(GOLD_VA)])
mask = torch.ones(spans.shape[:2], dtype=torch.bool)
gold = torch.tensor(list(GOLD_VA.values()))[:, None]
states = encoder(**batch).last_hidden_state.detach()

# This layout has no slot for implicit terms, so [CLS] stands in, and the text starts at 1.
head = OpinionGuidedHead(encoder.config.hidden_size, null_slot=0, first_text_index=1)
optimizer = torch.optim.AdamW(head.parameters(), lr=1e-3)
for _ in range(100):
    head(states, spans, mask, gold).loss.backward()  # add your extractor's own loss to this
    optimizer.step()
    optimizer.zero_grad()

predicted = head.eval()(states, spans, mask).va
for text, (valence, arousal) in zip(GOLD_VA, predicted[:, 0].tolist(), strict=True):
    print(f"{text:<20} valence {valence:.1f}  arousal {arousal:.1f}")
