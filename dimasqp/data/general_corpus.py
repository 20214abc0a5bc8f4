"""The general corpus: model-written reviews of many domains, each with its own categories."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from .reading import read_records
from .record import Record

FOLDER = Path(__file__).with_name("general")
HELD_OUT = ("campsite", "cosmetics", "home_repair", "hairdresser")  # whole domains, for validation
TERMS = "The general corpus ships with dimasqp under the MIT licence. It is model-written and model-labelled."

Entries = dict[str, dict[str, Any]]  # each has `names` and a `description`; a topic also `covers` some categories


@dataclass
class Domain:
    """A quad's category is `thing#quality`. The first thing is the product or business as a whole."""

    name: str
    things: Entries
    qualities: Entries
    topics: Entries
    records: dict[str, list[Record]]  # by language


def load_domains(languages: Collection[str], folder: Path = FOLDER) -> list[Domain]:
    """Those that have reviews in one of the languages."""
    domains = []
    for path in sorted(folder.glob("*.yaml")):
        files = {language: path.with_suffix(f".{language}.jsonl") for language in languages}
        if records := {language: list(read_records(file)) for language, file in files.items() if file.exists()}:
            domains.append(Domain(path.stem, **yaml.safe_load(path.read_text(encoding="utf-8")), records=records))
    return domains
