"""The Space's page. `evaluate`'s own widget calls a part of Gradio that no longer exists."""

import json
from pathlib import Path

import gradio
from scoring import score

QUAD = {"aspect": "soup", "category": "FOOD#QUALITY", "opinion": "cold"}


def compute(predictions: str, references: str, subtask: str) -> dict[str, float]:
    try:
        return score(json.loads(predictions), json.loads(references), subtask)
    except (ValueError, TypeError, AttributeError) as error:
        raise gradio.Error("Give one JSON list of quads per text on both sides, as in the example.") from error


page = gradio.Interface(
    compute,
    inputs=[
        gradio.Textbox(json.dumps([[QUAD | {"valence": 3.0, "arousal": 6.0}]]), lines=4, label="Predictions"),
        gradio.Textbox(json.dumps([[QUAD | {"valence": 2.0, "arousal": 7.0}]]), lines=4, label="References"),
        gradio.Radio(["3", "2", "1", "terms"], value="3", label="Subtask"),
    ],
    outputs=gradio.JSON(label="Scores"),
    title="Continuous F1",
    article=Path(__file__).with_name("README.md").read_text(encoding="utf-8").split("---\n", 2)[2],
    flagging_mode="never",
)

if __name__ == "__main__":
    page.launch()
