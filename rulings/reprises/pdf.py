"""A reprise typeset by Typst. Every text reaches the template as JSON data, never as markup."""

import json
from html.parser import HTMLParser
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

import typst
from django.utils.dateformat import format as format_date

from rulings.models import Ruling
from rulings.reprises.handout import Handout

PAPERS = {"a4": "a4", "letter": "us-letter"}
_TEMPLATE = Path(__file__).with_name("reprise.typ")
_EMPTY_TAGS = {"br", "hr"}
_DEEPEST = 12  # Typst limits the depth of calls.


def typeset(handout: Handout, site: str, paper: str = "a4") -> bytes:
    reprise = handout.reprise
    data = {
        "paper": PAPERS[paper],
        "title": reprise.title,
        "slug": reprise.game.slug,
        "game": reprise.game.name,
        "publisher": reprise.game.publisher,
        "date": format_date(reprise.date, "j F Y"),
        "edition": handout.edition.name if handout.edition else "",
        "url": urljoin(site, reprise.get_absolute_url()),
        "introduction": _tree(handout.introduction, site),
        "failing": len(handout.failing),
        "rulings": [_ruling(entry.ruling, entry.explanation, site) for entry in handout.entries],
        "cards": [
            {
                "name": card.name,
                "summary": card.summary,
                "official": next((v.official_text for v in list(card.versions.all())[::-1] if v.official_text), ""),
            }
            for card in handout.cards
        ],
    }
    pdf: bytes = typst.compile(str(_TEMPLATE), sys_inputs={"data": json.dumps(data, ensure_ascii=False)})
    return pdf


def _ruling(ruling: Ruling, explanation: str, site: str) -> dict[str, Any]:
    source = [ruling.source_title, format_date(ruling.source_date, "j F Y") if ruling.source_date else ""]
    return {
        "question": ruling.question,
        "answer": ruling.answer,
        "explanation": _tree(explanation, site),
        "superseded": ruling.is_superseded,
        "superseded_in": ruling.superseded_in.name if ruling.superseded_in else "",
        "rules": [
            rule.number if rule.edition == ruling.game.current_edition else f"{rule.number} ({rule.edition.name})"
            for rule in ruling.rules.all()
        ],
        "source": ", ".join(filter(None, source)),
        "authority": ruling.get_authority_display(),
        "url": urljoin(site, ruling.get_absolute_url()),
        "examples": [
            {key: result[key] for key in ("name", "verdict", "message", "edition", "steps")}
            for example in ruling.examples.all()
            for result in example.results
        ],
    }


def _tree(html: str, site: str) -> list[Any]:
    builder = _TreeBuilder(site)
    builder.feed(html)
    builder.close()
    return builder.open[0]


class _TreeBuilder(HTMLParser):
    """Sanitised HTML as nested `{"tag", "href", "children"}` with strings for text."""

    def __init__(self, site: str) -> None:
        super().__init__()
        self.site = site
        self.open: list[list[Any]] = [[]]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        href = dict(attrs).get("href") or ""
        node: dict[str, Any] = {
            "tag": tag,
            "href": self.site.rstrip("/") + href if href[:1] == "/" else href,
            "children": [],
        }
        flatten = len(self.open) > _DEEPEST
        if not flatten:
            self.open[-1].append(node)
        if tag not in _EMPTY_TAGS:
            self.open.append(self.open[-1] if flatten else node["children"])

    def handle_endtag(self, tag: str) -> None:
        if tag not in _EMPTY_TAGS and len(self.open) > 1:
            self.open.pop()

    def handle_data(self, data: str) -> None:
        self.open[-1].append(data)
