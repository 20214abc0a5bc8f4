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

ROOM = 17_000_000  # bytes of gzipped data, which Base64 makes a third larger
SCRIPTS = ("elements.js", "reader.js", "charts.js", "sections.js", "report.js")


def asset(name: str) -> str:
    return (files(__package__) / "templates" / name).read_text(encoding="utf-8")


def by_name(groups: list[Figures]) -> list[Figures]:
    """Shop 2 comes before Shop 10."""
    return sorted(
        groups, key=lambda group: re.sub(r"\d+", lambda digits: digits[0].zfill(20), group["name"].casefold())
    )


def render_page(figures: Figures, reviews: Reviews, room: int = 0) -> Iterator[str]:
    """The page, in pieces. `room` is the bytes for its reviews, if not all that the figures leave."""
    packed_figures = gzip.compress(to_json(figures), compresslevel=COMPRESSION, mtime=0)
    if len(packed_figures) > ROOM // 2:
        raise InputError("the figures are too many for one page: lower --top, or give --by columns with fewer values")
    packed_reviews, held = pack_reviews(reviews, room or ROOM - len(packed_figures))
    script = "\n".join(map(asset, SCRIPTS))
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters.update(number="{:,}".format, by_name=by_name, ignore_flag=ignore_flag)
    return environment.from_string(asset("report.html")).generate(
        figures,
        held=held,
        packed_figures=b64encode(packed_figures).decode(),
        packed_reviews=b64encode(packed_reviews).decode(),
        style=asset("report.css"),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),  # the only script that the page may run
    )
