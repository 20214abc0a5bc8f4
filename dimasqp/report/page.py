"""The HTML page: one file, with its data, style, script and chart library inside."""

from base64 import b64encode
from hashlib import sha256
from importlib.resources import files

from jinja2 import Environment, StrictUndefined
from plotly.offline import get_plotlyjs

from .cutoffs import SIDES
from .groups import tidy
from .summary import CELL, IMPLICIT, KINDS, NOT_LABELLED, Summary
from .views import build_views, clip, to_json


def asset(name: str) -> str:
    return (files(__package__) / "templates" / name).read_text(encoding="utf-8")


def script_hash(script: str) -> str:
    """The page's Content-Security-Policy lets only scripts with these hashes run."""
    return f"'sha256-{b64encode(sha256(script.encode()).digest()).decode()}'"


def render_page(summary: Summary, source: str, top: int) -> str:
    """The report on the file called `source`, with up to `top` rows in each list."""
    data = {
        "views": build_views(summary, top),
        "sides": SIDES,
        "kinds": KINDS,
        "unnamed": [IMPLICIT, NOT_LABELLED],
        "cell": CELL,
        "cutoffs": [summary.cutoffs.complaint_below, summary.cutoffs.praise_above],
    }
    scripts = [asset("plane.js"), asset("report.js"), get_plotlyjs()]  # the lists need not wait for the library
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters["number"] = "{:,}".format
    return environment.from_string(asset("report.html")).render(
        source=tidy(source),
        by=clip(tidy(summary.groups.column or "")),
        cutoffs=summary.cutoffs,
        counts=summary.groups.everything.counts,
        first_error=clip(tidy(summary.first_error or ""), 300),
        has_valence=summary.has_valence(),
        top=top,
        data=to_json(data),
        style=asset("report.css"),
        scripts=scripts,
        script_hashes=" ".join(map(script_hash, scripts)),
    )
