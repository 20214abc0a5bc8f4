"""Lists of categories such as users make up, drawn at random, so that no fixed list can be learnt."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cache
from random import Random
from typing import Any, NamedTuple

from ...data import Quad
from ...data.general_corpus import Domain, Label
from ...data.sides import side
from ...model.layers_extraction import UNLABELLED
from ...model.text_categories import OTHER, describe_categories, is_catch_all, labels_of

# The kinds of list, and how often each is drawn. A codebook has themes beside broader names.
KINDS = {
    "things": 0.13,
    "qualities": 0.06,
    "topics": 0.06,
    "mixed": 0.2,
    "pairs": 0.25,
    "themes": 0.15,
    "codebook": 0.15,
}
LEFT_OUT = (0.0, 0.1, 0.33)  # a list's chance of lacking a category, whose labels may then be `other`
PAIR_LEFT_OUT = 0.4  # higher, since no list has every thing with every quality
DESCRIBED = 0.12  # the share of lists that have descriptions
WITH_EXAMPLES = 0.3  # the share of those that have examples too
NESTED = 0.25  # the share of lists whose names start with their parent's, as in "baggage > lost bags"
AS_PROBLEM = 0.25  # the chance that a codebook words a broad name as a problem
PROBLEMS = ("{} problems", "{} issues", "{} complaints", "poor {}", "bad {}", "trouble with {}", "problem with {}")
SEPARATORS = (" - ", ": ", " > ", " / ")
MOST_NAMES = 16
THEME_SHARE = 0.15  # of a theme's labels, that a category must have to count as one of the theme's own


class Subject(NamedTuple):
    """All of a label that decides where it is filed."""

    category: str
    theme: str | None
    side: str

    @classmethod
    def of(cls, label: Label) -> "Subject":
        return cls(label.quad["category"], label.theme, side(label.quad))


class Scope(NamedTuple):
    """What a name stands for: some `thing#quality` patterns or, within those, one theme or one side."""

    patterns: tuple[str, ...]
    theme: str | None = None
    side: str | None = None

    def covers(self, subject: Subject) -> bool:
        if self.theme:
            return subject.theme == self.theme
        return _matches(subject.category, self.patterns) and self.side in (None, subject.side)

    def is_near(self, subject: Subject) -> bool:
        """Whether a person might file it here or not. Another theme of the same side is plainly something else."""
        is_rival = self.theme and subject.theme and subject.side == self.side
        return not is_rival and _matches(subject.category, self.patterns)


class Entry(NamedTuple):
    names: Sequence[str]
    description: str
    scope: Scope
    parents: Sequence[str] = ()  # the names of a broader entry


@dataclass
class CategoryList:
    """Where several names cover a label, the first wins."""

    scopes: dict[str, Scope] = field(default_factory=dict)
    about: dict[str, Any] = field(default_factory=dict)
    unclear: list[Scope] = field(default_factory=list)  # near to a name, without being covered by it

    def name_of(self, subject: Subject) -> str | None:
        """`None` if people would disagree."""
        name = next((name for name, scope in self.scopes.items() if scope.covers(subject)), OTHER)
        if name == OTHER:
            rivals = [*self.scopes.values(), *self.unclear]
        elif self.scopes[name].theme:
            rivals = []
        else:
            rivals = [scope for scope in self.scopes.values() if scope.theme and scope.side == subject.side]
        return None if any(scope.is_near(subject) for scope in rivals) else name

    def labels_for(self, subjects: Iterable[Subject]) -> list[int]:
        """Each one's place on this list."""
        places = {name: place for place, name in enumerate(labels_of(self.scopes))}
        return [places.get(self.name_of(subject) or "", UNLABELLED) for subject in subjects]

    def add(self, name: str, scope: Scope, description: str) -> None:
        if is_catch_all(name) or name.lower() in map(str.lower, self.scopes):
            self.unclear.append(scope._replace(theme=None))
        else:
            self.scopes[name], self.about[name] = scope, {"description": description}

    def described(self) -> dict[str, str]:
        return describe_categories(self.about)


class ListMaker:
    """Draws one domain's lists."""

    def __init__(self, domain: Domain, random: Random) -> None:
        self.domain, self.random, self.labels = domain, random, domain.labels
        self.themes = _theme_entries(domain)
        self.broad = _broad_entries(domain)

    def draw(self, labels: Sequence[Label]) -> CategoryList:
        """A list that suits a batch's labels. The domain's others supply examples, and names that the batch lacks."""
        random = self.random
        (kind,) = random.choices(list(KINDS), list(KINDS.values()))
        drawn = self._draw_pairs(labels) if kind == "pairs" else self._name(self._choose(kind, labels))
        if random.random() > DESCRIBED:
            drawn.about = dict.fromkeys(drawn.about)
        elif random.random() < WITH_EXAMPLES:
            for label in self._others(labels, 2 * MOST_NAMES):
                if (name := drawn.name_of(Subject.of(label))) in drawn.about:
                    examples = drawn.about[name].setdefault("examples", [])
                    if len(examples) < 2:
                        examples.append(_wording(label.quad))
        return drawn

    def _others(self, labels: Sequence[Label], count: int) -> list[Label]:
        return [label for label in self.random.choices(self.labels, k=count) if label not in labels]

    def _choose(self, kind: str, labels: Sequence[Label]) -> list[Entry]:
        """From the most telling entry to the least."""
        left_out = self.random.choice(LEFT_OUT)
        every = [entry for _, entry in self.broad]
        if kind == "themes" and self.themes:
            return self._choose_themes(labels, left_out, self.random.randint(6, MOST_NAMES))
        if kind == "codebook":
            broad = map(self._perhaps_as_problem, self._sample(every, self.random.randint(3, 8)))
            return [*self._choose_themes(labels, 0.4, self.random.randint(3, 8)), *broad]
        if own := [entry for own_kind, entry in self.broad if own_kind == kind]:
            return self._sample(own, max(sum(self.random.random() >= left_out for _ in own), 2))
        return self._sample(every, self.random.randint(4, MOST_NAMES))

    def _sample(self, entries: Sequence[Entry], size: int) -> list[Entry]:
        return [entries[index] for index in sorted(self.random.sample(range(len(entries)), min(size, len(entries))))]

    def _choose_themes(self, labels: Sequence[Label], left_out: float, size: int) -> list[Entry]:
        """Those of the batch come first, so that most of its labels have a name."""
        met = dict.fromkeys(label.theme for label in labels if label.theme)
        rest = [key for key in self.themes if key not in met]
        keys = [key for key in met if self.random.random() >= left_out] + self.random.sample(rest, len(rest))
        return [self.themes[key] for key in keys[:size]]

    def _perhaps_as_problem(self, entry: Entry) -> Entry:
        if self.random.random() > AS_PROBLEM or entry.scope.patterns == ("*#general",):
            return entry
        names = [self.random.choice(PROBLEMS).format(name) for name in entry.names]
        return entry._replace(names=names, scope=entry.scope._replace(side="complaint"))

    def _name(self, entries: Iterable[Entry]) -> CategoryList:
        random, drawn = self.random, CategoryList()
        separator = random.choice(SEPARATORS) if random.random() < NESTED else None
        spelling = random.randrange(MOST_NAMES)  # so that a parent has one name throughout
        for entry in entries:
            name = random.choice(entry.names)
            if separator and entry.parents:
                name = entry.parents[spelling % len(entry.parents)] + separator + name
            drawn.add(name, entry.scope, entry.description)
        return drawn

    def _draw_pairs(self, labels: Sequence[Label]) -> CategoryList:
        """Names in two parts, as in `room cleanliness`. A thing or a quality has one name throughout."""
        domain, random = self.domain, self.random
        things = {key: random.choice(entry["names"]) for key, entry in domain.things.items()}
        qualities = {key: random.choice(entry["names"]) for key, entry in domain.qualities.items()}
        if random.random() < 0.7:
            qualities["general"] = "general"
        separator = random.choice(SEPARATORS) if random.random() < NESTED else " "
        own, left_out = [label.quad["category"] for label in labels], random.choice(LEFT_OUT)
        wanted = [category for category in own if random.random() > PAIR_LEFT_OUT]
        wanted += [label.quad["category"] for label in random.choices(self.labels, k=MOST_NAMES // 2)]
        wanted += [f"{category.partition('#')[0]}#general" for category in own if random.random() >= left_out]
        pairs = [category.split("#") for category in dict.fromkeys(wanted)]
        drawn = CategoryList()
        # A thing's `general` comes last, and takes whatever the list has no closer name for.
        for thing, quality in sorted(pairs, key=lambda pair: pair[1] == "general"):
            description = f"{domain.things[thing]['description']}: {domain.qualities[quality]['description']}"
            pattern = f"{thing}#*" if quality == "general" else f"{thing}#{quality}"
            drawn.add(things[thing] + separator + qualities[quality], Scope((pattern,)), description)
            drawn.unclear.append(Scope((f"{thing}#*",)))
        return drawn


def _broad_entries(domain: Domain) -> list[tuple[str, Entry]]:
    """Each with its kind, from the most telling to the least: a dirty room is `cleanliness` before it is `room`."""

    def entry(written: dict[str, Any], *patterns: str) -> Entry:
        parents = (topic["names"] for topic in domain.topics.values() if patterns[0] in topic["covers"])
        is_topic = "covers" in written
        return Entry(written["names"], written["description"], Scope(patterns), () if is_topic else next(parents, ()))

    whole = next(iter(domain.things))
    return [
        *(("qualities", entry(quality, f"*#{key}")) for key, quality in domain.qualities.items() if key != "general"),
        *(("things", entry(thing, f"{key}#*")) for key, thing in domain.things.items() if key != whole),
        *(("topics", entry(topic, *topic["covers"])) for topic in domain.topics.values()),
        ("things", entry(domain.things[whole], f"{whole}#*")),
        ("qualities", entry(domain.qualities["general"], "*#general")),
    ]


def _theme_entries(domain: Domain) -> dict[str, Entry]:
    """A theme's parent is the thing that most of its labels are about."""
    entries, labels = {}, domain.labels
    for key, theme in domain.themes.items():
        counts = Counter(label.quad["category"] for label in labels if label.theme == key)
        own = tuple(category for category, count in counts.most_common() if count >= THEME_SHARE * counts.total())
        parents = domain.things[own[0].partition("#")[0]]["names"] if own else ()
        entries[key] = Entry([*theme["names"], theme["point"]], theme["point"], Scope(own, key, theme["side"]), parents)
    return entries


@cache
def _matches(category: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatchcase(category, pattern) for pattern in patterns)


def _wording(quad: Quad) -> str:
    terms = sorted((quad.get(f"{name}_span") or [0], quad.get(name) or "") for name in ("aspect", "opinion"))
    return " ".join(str(term) for _, term in terms).strip()
