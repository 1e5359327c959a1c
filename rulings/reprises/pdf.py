"""A reprise typeset by Typst. Every text reaches the template as JSON data, never as markup."""

import json
import re
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from django.utils.dateformat import format as format_date

from engine.games import PROFILES
from rulings.files.errors import FileError
from rulings.models import Card
from rulings.reprises.handout import Entry, Handout
from rulings.verdicts.caveats import omits

PAPERS = {"a4": "a4", "letter": "us-letter"}
_COMPILER = Path(__file__).with_name("compiler.py")
_PLAIN_ACCENT = "#3d3a35"
_EMPTY_TAGS = {"br", "hr"}
_DEEPEST = 12  # Typst limits the depth of calls,
_LONGEST_LINK = 8000  # and the bytes in an address.


def typeset(handout: Handout, site: str, paper: str = "a4") -> bytes:
    reprise = handout.reprise
    url = urljoin(site, reprise.get_absolute_url())
    profile = PROFILES.get(reprise.game.slug)
    data = {
        "paper": PAPERS[paper],
        "title": reprise.title,
        "accent": profile.style.accent if profile and profile.style else _PLAIN_ACCENT,
        "game": reprise.game.name,
        "publisher": reprise.game.publisher,
        "date": format_date(reprise.date, "j F Y"),
        "edition": handout.edition.name if handout.edition else "",
        "url": url,
        "introduction": _tree(handout.introduction, url),
        "failing": len(handout.failing),
        "rulings": [_ruling(entry, site) for entry in handout.entries],
        "cards": [{"name": c.name, "summary": c.summary, "official": _official(c)} for c in handout.cards],
    }
    # In a process of its own, because Typst keeps the work of its last ten documents: hundreds of megabytes.
    done = subprocess.run([sys.executable, _COMPILER], input=json.dumps(data).encode(), capture_output=True)
    if done.returncode:
        raise FileError(f"Typst could not typeset {reprise}: {done.stderr.decode(errors='replace').strip()[-500:]}")
    return done.stdout


def _official(card: Card) -> str:
    """Release 0.1 stored the sign that a card list puts between two faces."""
    return re.sub(r"(?m)^(\||//)$", "— Other side —", card.official_text)


def _ruling(entry: Entry, site: str) -> dict[str, Any]:
    ruling, explanation = entry
    url = urljoin(site, ruling.get_absolute_url())
    source = [ruling.source_title, format_date(ruling.source_date, "j F Y") if ruling.source_date else ""]
    return {
        "question": ruling.question,
        "answer": ruling.answer,
        "explanation": _tree(explanation, url),
        "caveats": entry.caveats,
        "superseded": ruling.is_superseded,
        "superseded_in": ruling.superseded_in.name if ruling.superseded_in else "",
        "rules": [
            rule.number if rule.edition == ruling.game.current_edition else f"{rule.number} ({rule.edition.name})"
            for rule in ruling.rules.all()
        ],
        "source": ", ".join(filter(None, source)),
        "authority": ruling.get_authority_display(),
        "url": url,
        "examples": [
            {key: result[key] for key in ("name", "verdict", "message", "edition", "rules_edition", "steps")}
            | {"omits": omits([result])}
            for example in ruling.examples.all()
            for result in example.results
        ],
    }


def _tree(html: str, page: str) -> list[Any]:
    builder = _TreeBuilder(page)
    builder.feed(html)
    builder.close()
    return builder.open[0]


class _TreeBuilder(HTMLParser):
    """Sanitised HTML as nested `{"tag", "href", "start", "children"}` with strings for text."""

    def __init__(self, page: str) -> None:
        super().__init__()
        self.page = page
        self.open: list[list[Any]] = [[]]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        node: dict[str, Any] = {
            "tag": tag,
            "href": self._address(given.get("href") or ""),
            "start": int((given.get("start") or "1")[:9]),
            "children": [],
        }
        flatten = len(self.open) > _DEEPEST
        if not flatten:
            self.open[-1].append(node)
        if tag not in _EMPTY_TAGS:
            self.open.append(self.open[-1] if flatten else node["children"])

    def _address(self, href: str) -> str:
        try:
            address = urljoin(self.page, href) if href else ""
        except ValueError:
            return ""
        return address if len(address.encode()) <= _LONGEST_LINK else ""

    def handle_endtag(self, tag: str) -> None:
        if tag not in _EMPTY_TAGS and len(self.open) > 1:
            self.open.pop()

    def handle_data(self, data: str) -> None:
        self.open[-1].append(data)
