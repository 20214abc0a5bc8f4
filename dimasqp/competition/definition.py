"""A recipe's file."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import yaml

from ..data.corpora import corpus_names, corpus_subtask
from ..system.errors import InputError, located

MAX_MEMBERS = 5
SUBTASKS = ([1], [2], [3], [2, 3])  # those that one model can serve
KINDS = {
    "corpora": list,
    "subtasks": list,
    "minutes": str,
    "start": str,
    "settings": dict,
    "members": dict,
    "refit": dict,
}
SHIPPED = Path(__file__).with_name("recipes")

Written = dict[str, Any]  # settings of `dimasqp train`, as the file has them


@dataclass(frozen=True)
class Recipe:
    """
    Args:
        corpora: Those that every member learns together.
        subtasks: Those whose leaderboards it is for. Members are trained for the highest.
        minutes: An estimate of its time on one core that has bf16, without its start's.
        members: Each one's settings, under its name.
        refit: The further settings of the refit on validation data, or `None` for no refit.
        start: For raters, a recipe of quad models. Those that name no encoder take its first member's.
    """

    name: str
    corpora: list[str]
    subtasks: list[int]
    minutes: int | None
    members: dict[str, Written]
    refit: Written | None
    start: "Recipe | None" = None

    @property
    def boards(self) -> list[tuple[str, int]]:
        return [(corpus, subtask) for corpus in self.corpora for subtask in self.subtasks]


def read_recipe(path: Path, is_start: bool = False) -> Recipe:
    with located(str(path)):
        try:
            # YAML's own types would misread `2e-5` as text and `no` as false.
            content = yaml.load(path.read_text(encoding="utf-8-sig"), Loader=yaml.BaseLoader)
            recipe = _parse(path.stem, content)
            if is_start and recipe.subtasks == [1]:
                raise InputError("raters can start only from a recipe for subtask 2 or 3")
            return _with_start(recipe, content["start"], path.parent) if "start" in content else recipe
        except (ValueError, TypeError, RecursionError, yaml.YAMLError) as error:
            raise InputError(" ".join(str(error).split())) from None


def _parse(name: str, content: Any) -> Recipe:
    if not isinstance(content, dict) or not {"corpora", "subtasks", "members"} <= content.keys():
        raise InputError("a recipe needs corpora, subtasks and members")
    for key, value in content.items():
        if key not in KINDS:
            raise InputError(f"a recipe has no {key!r}; it has {', '.join(KINDS)}")
        if not isinstance(value, KINDS[key]):
            forms = {list: "a list, such as [a, b]", dict: "lines of `name: value`, or {}", str: "one value"}
            raise InputError(f"{key} must be {forms[KINDS[key]]}")
    corpora, subtasks = corpus_names(",".join(content["corpora"])), sorted(map(int, content["subtasks"]))
    if subtasks not in SUBTASKS:
        raise InputError(f"subtasks must be one of {', '.join(map(str, SUBTASKS))}")
    for corpus in corpora:
        corpus_subtask(corpus, subtasks[-1])
    if not 1 <= len(content["members"]) <= MAX_MEMBERS:
        raise InputError(f"a recipe has from 1 to {MAX_MEMBERS} members, not {len(content['members'])}")
    members = {}
    for member, own in content["members"].items():
        if not member.replace("-", "_").isidentifier() or not isinstance(own or {}, dict):
            raise InputError(f"the member {member!r} needs a plain name, and then its settings or {{}}")
        members[member] = content.get("settings", {}) | (own or {})
    minutes = int(content["minutes"]) if "minutes" in content else None
    return Recipe(name, corpora, subtasks, minutes, members, content.get("refit"))


def _with_start(recipe: Recipe, name: str, folder: Path) -> Recipe:
    """`name` is that of a recipe in the same folder, or else of a shipped one."""
    if recipe.subtasks != [1]:
        raise InputError("only a recipe for subtask 1 can have a start")
    if all("model_name_or_path" in settings for settings in recipe.members.values()):
        raise InputError("no member would use the start, since each has a model_name_or_path")
    files = {path.stem: path for place in (SHIPPED, folder) for path in place.glob("*.yaml")}
    if name not in files:
        raise InputError(f"start: there is no recipe {name!r}; choose from {', '.join(sorted(files))}")
    return replace(recipe, start=read_recipe(files[name], is_start=True))


def shipped_recipes() -> dict[str, Recipe]:
    return {path.stem: read_recipe(path) for path in sorted(SHIPPED.glob("*.yaml"))}


def find_recipe(corpus: str, subtask: int | None, path: Path | None = None) -> tuple[Recipe, int]:
    """The shipped recipe for a leaderboard, or the one at `path`, and the subtask: by default the highest it has."""
    recipes = [read_recipe(path)] if path else list(shipped_recipes().values())
    boards = {board: recipe for recipe in recipes for board in recipe.boards}
    where = f"in {path}" if path else "shipped"
    if not (offered := sorted(number for name, number in boards if name == corpus)):
        known = ", ".join(sorted({name for name, _ in boards}))
        raise InputError(f"no recipe for {corpus!r} is {where}; choose from {known}")
    if subtask not in (None, *offered):
        raise InputError(f"no recipe for subtask {subtask} of {corpus} is {where}; give --subtask {offered[-1]}")
    subtask = subtask or offered[-1]
    return boards[corpus, subtask], subtask
