"""The HTML page: one file, with its figures, reviews, style and scripts inside."""

import gzip
import re
from base64 import b64encode
from collections.abc import Iterator
from hashlib import sha256
from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from ..system.errors import InputError
from .figures import Figures
from .page_reviews import COMPRESSION, pack_reviews, to_json
from .placeholders import ignore_flag
from .reviews import Reviews
from .tables import distinct

ROOM = 17_000_000  # bytes of gzipped data, which Base64 makes a third larger
SCRIPTS = ("elements.js", "selections.js", "reader.js", "charts.js", "sections.js", "recent.js", "report.js")
FIRST_GROUPS = 200  # of a column, that are drawn before the others are unpacked


def asset(name: str) -> str:
    return (files(__package__) / "templates" / name).read_text(encoding="utf-8")


def by_name(groups: list[Figures]) -> list[Figures]:
    """Shop 2 comes before Shop 10."""
    return sorted(
        groups, key=lambda group: re.sub(r"\d+", lambda digits: digits[0].zfill(20), group["name"].casefold())
    )


def in_script(value: object) -> str:
    """JSON that cannot end its element."""
    return to_json(value).decode().replace("<", "\\u003c")


def without_views(column: Figures) -> Figures:
    groups = [group | {"view": None} for group in column["groups"][:FIRST_GROUPS]]
    return column | {"groups": groups, "unlisted": len(column["groups"]) - len(groups)}


def render_page(figures: Figures, reviews: Reviews, room: int = 0) -> Iterator[str]:
    """The page, in pieces. `room` is the bytes for its reviews, if not all that the figures leave."""
    first_view = in_script(figures | {"by": list(map(without_views, figures["by"]))})
    packed_groups = gzip.compress(to_json(figures["by"]), compresslevel=COMPRESSION, mtime=0)
    taken = len(packed_groups) + len(first_view.encode()) * 3 // 4
    if taken > ROOM * 3 // 4:
        raise InputError("the figures are too many for one page: lower --top, or give --by columns with fewer values")
    packed_reviews, held = pack_reviews(reviews, room or ROOM - taken)
    script = "\n".join(map(asset, SCRIPTS))
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters.update(number="{:,}".format, by_name=by_name, ignore_flag=ignore_flag)
    return environment.from_string(asset("report.html")).generate(
        figures,
        held=held,
        first_view=first_view,
        input=in_script({"names": distinct(reviews.rows.names, ["ID", "Opinions"]), "isSample": held < len(reviews)}),
        packed_groups=b64encode(packed_groups).decode(),
        packed_reviews=b64encode(packed_reviews).decode(),
        style=asset("report.css"),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),  # the only script that the page may run
    )
