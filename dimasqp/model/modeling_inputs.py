"""What every model's `forward` does first: check its inputs, and run the encoder as any transformers model would."""

from typing import Any, NamedTuple, TypedDict

import torch
from torch import Tensor

from .text_windows import NULL_SLOT

EXTRAS = {"hidden_states": "output_hidden_states", "attentions": "output_attentions"}


class EncoderOptions(TypedDict, total=False):
    """As in the encoder's own `forward`. The config has the defaults of the last two."""

    token_type_ids: Tensor | None
    position_ids: Tensor | None
    output_hidden_states: bool | None
    output_attentions: bool | None


class Encoded(NamedTuple):
    """`states [B, L, H]`, `mask [B, L]`, and the `hidden_states` and `attentions` that were asked for."""

    states: Tensor
    mask: Tensor
    extras: dict[str, Any]


def run_encoder(
    model: Any, input_ids: Tensor | None, mask: Tensor | None, embeds: Tensor | None, options: EncoderOptions
) -> Encoded:
    """A model without an encoder only looks up its word vectors."""
    if unknown := options.keys() - EncoderOptions.__annotations__.keys():
        raise TypeError(f"{type(model).__name__}.forward() takes no argument {min(unknown)!r}.")
    name, inputs = ("input_ids", input_ids) if embeds is None else ("inputs_embeds", embeds)
    if inputs is None or (input_ids is not None and embeds is not None):
        raise ValueError("Give either input_ids or inputs_embeds.")
    if mask is None:
        mask = torch.ones(inputs.shape[:2], dtype=torch.long, device=inputs.device)
    given = {option: value for option, value in options.items() if value is not None}
    wanted = [extra for extra, flag in EXTRAS.items() if given.get(flag, getattr(model.config, flag))]
    if model.encoder is None:
        states = model.get_input_embeddings()(inputs) if embeds is None else embeds
        found = {"hidden_states": (states,), "attentions": ()}
        return Encoded(states, mask, {extra: found[extra] for extra in wanted})
    given |= {EXTRAS[extra]: True for extra in wanted}
    output = model.encoder(**{name: inputs}, attention_mask=mask, return_dict=True, **given)
    return Encoded(output.last_hidden_state, mask, {extra: output.get(extra) for extra in wanted})


def check_layout(input_ids: Tensor | None, mask: Tensor | None, config: Any, right_call: str) -> None:
    """Refuse a tokenizer's own output. It lacks the implicit term's slot, so its first word would be taken for that."""
    if input_ids is not None and not (isinstance(input_ids, Tensor) and _has_null_slot(input_ids, mask, config)):
        raise ValueError(
            f"This model reads windows laid out as [CLS] [SEP] text [SEP], not a tokenizer's own output. {right_call}"
        )


def _has_null_slot(input_ids: Tensor, mask: Tensor | None, config: Any) -> bool:
    """The config does not know the id of `[SEP]`, but each window ends with it."""
    if input_ids.ndim != 2 or input_ids.shape[1] <= NULL_SLOT:
        return False
    is_real = torch.ones_like(input_ids, dtype=torch.bool) if mask is None else mask.bool()
    if (padding := getattr(config.encoder_config, "pad_token_id", None)) is not None:
        is_real = is_real & (input_ids != padding)
    last = is_real.cumsum(1).argmax(1, keepdim=True)
    slots, separators = input_ids[:, NULL_SLOT], input_ids.gather(1, last)[:, 0]
    is_null = slots == separators
    if config.null_token_id is not None:
        is_null |= slots == config.null_token_id
    return bool(is_null.all())


def check_adapter(model: Any) -> None:
    """PEFT trains and saves its adapter alone, which would leave new heads random and then lose them."""
    for adapter in getattr(model, "peft_config", {}).values():
        if not set(model.new_heads) <= set(adapter.modules_to_save or ()):
            raise ValueError(
                "This model has new heads, which the adapter would neither train nor save. "
                "Give its config modules_to_save=model.head_names."
            )
