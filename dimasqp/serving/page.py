"""The page at `/`, on which to try a review."""

import secrets
from typing import Any

from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader

from ..data.sides import Cutoffs

TEMPLATES = Environment(loader=PackageLoader("dimasqp.serving"), autoescape=True)


def render_page(name: str, config: Any, needs_token: bool) -> HTMLResponse:
    """The page may run only its own script, and talk only to its own server."""
    nonce = secrets.token_urlsafe()
    page = TEMPLATES.get_template("page.html").render(
        name=name,
        reads_names=getattr(config, "reads_names", False),
        needs_token=needs_token,
        cutoffs=Cutoffs(),
        nonce=nonce,
    )
    own = f"'nonce-{nonce}'"
    policy = f"default-src 'none'; script-src {own}; style-src {own}; connect-src 'self'; img-src data:"
    return HTMLResponse(page, headers={"Content-Security-Policy": f"{policy}; form-action 'none'; base-uri 'none'"})
