"""A codebook: categories, and within each the themes that opinions are filed under. A list of names is one too."""

from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from ..model.text_categories import describe_categories
from ..system.checksums import checksum
from .values import shown

MAX_THEMES = 2000
MAX_ITEMS = 200  # examples, or keywords, of one entry
MAX_ITEM_CHARACTERS = 1000
SIDES = {"complaint": "complaint", "negative": "complaint", "praise": "praise", "positive": "praise"}
TRUTHS = {"true": True, "yes": True, "false": False, "no": False, "": False}
CATEGORY_KEYS = ("description", "examples", "keywords", "hidden", "themes")
THEME_KEYS = ("side", "examples", "keywords", "hidden", "new")
RESERVED = {*CATEGORY_KEYS, *THEME_KEYS}  # which no theme may be named
SEAL = "# This line tells whether the file has been edited: "
HEADING = """\
# A codebook: categories, and the themes within each. Edit it, and pass it back with --categories.
# An opinion goes to the theme whose examples it is most like.
#   Rename: change the name.          Move: cut the theme, and paste it under another category's "themes".
#   Merge: put all the examples under one name.          Widen: add examples, or "keywords: [word, other word]".
#   Hide: add "hidden: true". A theme that is only deleted may be proposed again, marked "new: true".

"""


@dataclass
class Theme:
    name: str
    side: str | None = None  # by default, that of its examples
    examples: list[str] = field(default_factory=list)
    keywords: list[str] = field(default_factory=list)
    hidden: bool = False
    new: bool = False  # whether it was just proposed, beside a user's themes


@dataclass
class Category:
    name: str
    description: str = ""
    examples: list[str] = field(default_factory=list)
    keywords: list[str] = field(default_factory=list)
    hidden: bool = False
    themes: list[Theme] = field(default_factory=list)


@dataclass
class Codebook:
    categories: list[Category] = field(default_factory=list)

    @property
    def described(self) -> dict[str, str]:
        """Each category's name with what a model is told about it."""
        return describe_categories({category.name: _about(category) for category in self.categories})

    def themes(self) -> Iterator[tuple[Category, Theme]]:
        return ((category, theme) for category in self.categories for theme in category.themes)

    def theme(self, name: str, side: str) -> tuple[Category, Theme] | None:
        """The one of this name, in any letter case, that is not for the other side."""
        for category, theme in self.themes():
            is_for_side = theme.side in (None, side) or side not in SIDES
            if is_for_side and theme.name.strip().casefold() == name.strip().casefold():
                return category, theme
        return None

    def category(self, name: str) -> Category:
        """The one of this name, in any letter case. It is added if there is none."""
        for category in self.categories:
            if category.name.strip().casefold() == name.strip().casefold():
                return category
        self.categories.append(Category(name))
        return self.categories[-1]

    def to_dict(self) -> dict[str, Any]:
        return {category.name: _entry(category) for category in self.categories}

    def to_yaml(self) -> str:
        entries = [{name: entry} for name, entry in self.to_dict().items()]
        parts = [yaml.safe_dump(entry, allow_unicode=True, sort_keys=False, width=10_000) for entry in entries]
        text = HEADING + "\n".join(parts)
        return f"{text}\n{SEAL}{checksum(text)[:12]}\n"


def is_edited(path: Path) -> bool:
    """Whether a file lies there that is not just as `to_yaml` wrote it."""
    if not path.is_file():
        return False
    text, _, seal = path.read_text(encoding="utf-8", errors="replace").rpartition(f"\n{SEAL}")
    return seal != f"{checksum(text)[:12]}\n"


def _about(category: Category) -> dict[str, Any]:
    return {"description": category.description, "examples": category.examples}


def _entry(item: Category | Theme) -> dict[str, Any]:
    entry = {key: copy(value) for key, value in vars(item).items() if value and key != "name"}
    if "themes" in entry:
        themes = [{theme.name: _entry(theme)} for theme in entry["themes"]]
        by_name = {name: about for theme in themes for name, about in theme.items()}
        entry["themes"] = by_name if len(by_name) == len(themes) else themes  # a name may be on both sides
    return entry


class Word(str):
    """A text from a file, which knows its line."""

    line: int


class MistakeError(ValueError):
    """In a codebook, at the line of `place` if that is known."""

    def __init__(self, place: object, message: str) -> None:
        super().__init__(message)
        self.line: int | None = getattr(place, "line", None)


def parse_codebook(content: Any) -> Codebook:
    """From a list of names, or from nested dicts as the YAML file has them."""
    if not isinstance(content, Mapping):
        content = dict.fromkeys(describe_categories(content))
    codebook, seen = Codebook(), set()
    for name, about in content.items():
        category = _parse_category(name, about)
        if (spelling := category.name.strip().lower()) in seen:
            raise MistakeError(name, f"the category {shown(category.name)} is given twice")
        seen.add(spelling)
        codebook.categories.append(category)
    describe_categories([category.name for category in codebook.categories])  # which limits their number
    _check_themes([theme for _, theme in codebook.themes()])
    for _, theme in codebook.themes():
        theme.name = str(theme.name)  # without its line
    return codebook


def _parse_category(name: Any, about: Any) -> Category:
    about = _as_entry(name, about, "description", CATEGORY_KEYS)
    description = about.get("description") or ""
    if not isinstance(description, str):
        raise MistakeError(name, f"the description of {shown(name)} must be a text; put it in quotes")
    category = Category(name, str(description), *_shared_parts(name, about), _parse_themes(name, about.get("themes")))
    try:
        describe_categories({name: _about(category)})
    except ValueError as error:
        raise MistakeError(name, str(error)) from None
    category.name = str(name)
    return category


def _parse_themes(category: str, listed: Any) -> list[Theme]:
    items = listed if isinstance(listed, list | tuple) else [listed] if listed else []
    themes = []
    for item in items:
        for name, about in item.items() if isinstance(item, Mapping) else [(item, None)]:
            if not isinstance(name, str) or not name.strip():
                raise MistakeError(category, f"a theme of {shown(category)} has no name")
            if name.strip().lower() in RESERVED:
                raise MistakeError(name, f"{shown(name)} stands where a theme's name should; check its indentation")
            about = _as_entry(name, about, "examples", THEME_KEYS)
            themes.append(Theme(name, _choice(name, about, "side", SIDES), *_shared_parts(name, about)))
    return themes


def _as_entry(name: str, about: Any, text_key: str, keys: tuple[str, ...]) -> dict[str, Any]:
    """A bare list is the examples, and a bare text stands for `text_key`."""
    if not isinstance(about, Mapping):
        return {"examples" if isinstance(about, list | tuple) else text_key: about}
    for key in about:
        if str(key).strip().lower() not in keys:
            takes = f"{', '.join(keys[:-1])} and {keys[-1]}"
            raise MistakeError(
                key, f"{shown(name)} takes {takes}, not {shown(key)}; check the spelling and indentation"
            )
    return {key.strip().lower(): value for key, value in about.items()}


def _shared_parts(name: str, about: Mapping[str, Any]) -> tuple[list[str], list[str], bool]:
    keywords = about.get("keywords")
    keywords = keywords.split(",") if isinstance(keywords, str) else keywords
    hidden = _choice(name, about, "hidden", TRUTHS)
    return _texts(name, about.get("examples"), "examples"), _texts(name, keywords, "keywords"), bool(hidden)


def _texts(name: str, listed: Any, key: str) -> list[str]:
    items = listed if isinstance(listed, list | tuple) else [listed] if listed else []
    if len(items) > MAX_ITEMS:
        raise MistakeError(name, f"{shown(name)} has over {MAX_ITEMS} {key}")
    for item in items:
        if not isinstance(item, str):
            place = next(iter(item), name) if isinstance(item, Mapping) else name
            raise MistakeError(place, f"the {key} of {shown(name)} must be texts; put one that has a colon in quotes")
        if len(item) > MAX_ITEM_CHARACTERS:
            raise MistakeError(item, f"one of the {key} of {shown(name)} has over {MAX_ITEM_CHARACTERS:,} characters")
    return [item.strip() for item in items if item.strip()]


def _choice(name: str, about: Mapping[str, Any], key: str, choices: Mapping[str, Any]) -> Any:
    if (value := about.get(key)) in (None, ""):
        return None
    if (typed := str(value).strip().lower()) not in choices:
        allowed = " or ".join(str(choice).lower() for choice in dict.fromkeys(choices.values()))
        raise MistakeError(value, f"{key} of {shown(name)} must be {allowed}, not {shown(value)}")
    return choices[typed]


def _check_themes(themes: list[Theme]) -> None:
    if len(themes) > MAX_THEMES:
        raise MistakeError(None, f"there are {len(themes):,} themes, over the limit of {MAX_THEMES:,}")
    sides_taken: dict[str, set[str]] = {}
    for theme in themes:
        taken = sides_taken.setdefault(theme.name.strip().casefold(), set())
        sides = {theme.side} if theme.side else set(SIDES.values())
        if taken & sides:
            advice = "to merge them, put all the examples under one"
            raise MistakeError(theme.name, f"the theme {shown(theme.name)} is given twice; {advice}")
        taken |= sides
