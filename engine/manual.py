"""`python -m engine.manual DIR` writes the reference pages that are read off the code."""

import sys
from collections.abc import Iterable, Mapping
from pathlib import Path

from engine import games, limits, reference
from engine.examples.phrases import shared as shared_phrases
from engine.reference import Row, doc_of
from engine.ruleset import Ruleset
from engine.script.abilities import Instructions, Scripted
from engine.script.loader import CardScript
from engine.script.modification import Modification
from engine.script.nodes import Node
from engine.script.patterns import EventPattern
from engine.script.syntax import Query, Step
from engine.script.terms import Terms, shared
from engine.script.vocabulary import SHARED_DURATIONS, SHARED_EVENTS

NOTICE = "<!-- Generated from the code by `make docs`. -->"
FAMILIES = {
    "ability": "Abilities", "verb": "Verbs", "selector": "Selectors", "filter": "Filters", "value": "Values",
    "condition": "Conditions", "reference": "References", "relation": "Relations",
}  # fmt: skip


def _table(title: str, rows: Iterable[Row]) -> list[str]:
    rows = list(rows)
    has_keys = any(row.keys for row in rows)
    lines = [f"## {title}", "", "| Word | Meaning |" + " Keys |" * has_keys, "| --- | --- |" + " --- |" * has_keys]
    lines += [f"| `{row.name}` | {row.note} |" + f" {', '.join(row.keys)} |" * has_keys for row in rows]
    return [*lines, ""] if rows else []


def _rows(meanings: Mapping[str, str], without: Iterable[str] = ()) -> list[Row]:
    return [Row(word, note) for word, note in meanings.items() if word not in without]


def _phrases(sections: Mapping[str, list[Row]]) -> list[str]:
    return [line for title, rows in sections.items() for line in _table(f"Phrases: {title}", rows)]


def _terms(terms: Terms) -> list[str]:
    return [line for family, rows in reference.term_rows(terms).items() for line in _table(FAMILIES[family], rows)]


def phrase_page() -> list[str]:
    sections = {"Begin (Given)": reference.OPENING_ROWS, **reference.sections_of(shared_phrases.phrases)}
    own = ", ".join(f"[{title}]({slug}.md)" for slug, title in games.TITLES.items())
    return [
        "# Phrases and limits", "",
        f"Every game understands these. Each adds its own, and its words for `{{stat}}` and the like: {own}.", "",
        *_phrases({**sections, "Interrupt (When, Then)": reference.TIMING_ROWS}),
        "## Limits", "", *(f"- {limit.most:,} {limit.what}" for limit in limits.ALL), "",
    ]  # fmt: skip


def language_page() -> list[str]:
    parts: dict[str, type[Node]] = {
        "card": CardScript, "any ability": Scripted, "play, activate, when, replace": Instructions, "step": Step,
        "query": Query, "event pattern": EventPattern, "modification": Modification,
    }  # fmt: skip
    with_keys = (CardScript, EventPattern, Modification)
    rows = [Row(name, doc_of(node), tuple(node.script_keys()) * (node in with_keys)) for name, node in parts.items()]
    return [
        "# The card language", "",
        "The words that every game shares. The [guide](../examples.md) shows how they fit together.", "",
        *_table("Parts of a script", rows), *_terms(shared),
        *_table("Events", _rows(SHARED_EVENTS)), *_table("Durations", _rows(SHARED_DURATIONS)),
    ]  # fmt: skip


def game_page(ruleset: Ruleset) -> list[str]:
    vocabulary = ruleset.vocabulary
    words = [Row(f"{{{name}}}", ", ".join(spellings)) for name, spellings in reference.phrase_words(ruleset).items()]
    script = [
        Row(kind, ", ".join(dict.fromkeys(vocabulary.known(kind))))
        for kind in ("types", "stats", "amounts", "states", "zones")
    ]
    return [
        f"# {ruleset.title}: reference",
        "",
        "What this game adds to the shared [phrases](phrases.md) and [card language](card-language.md). "
        f"See also [how it is modelled](../games/{ruleset.slug}.md).",
        "",
        "## Not modelled",
        "",
        *(f"- {line}" for line in ruleset.not_modelled),
        "",
        *_phrases(reference.sections_of(ruleset.phrases.phrases)),
        *_table("Words in phrases", words),
        *_terms(vocabulary.terms),
        *_table("Words in scripts", script),
        *_table(
            "Keywords",
            [Row(word + " N" * keyword.numbered, keyword.doc) for word, keyword in vocabulary.keywords.items()],
        ),
        *_table("Events", _rows(vocabulary.events, SHARED_EVENTS)),
        *_table(
            "Short event patterns", [Row(word, f"`{dict(pattern)}`") for word, pattern in vocabulary.patterns.items()]
        ),
        *_table("Tags", _rows(vocabulary.tags)),
        *_table("Flags", _rows(vocabulary.flags)),
        *_table("Timings", _rows(vocabulary.timings)),
        *_table("Durations", _rows(vocabulary.durations, SHARED_DURATIONS)),
    ]


def pages() -> dict[str, str]:
    found = {"phrases": phrase_page(), "card-language": language_page()}
    found |= {slug: game_page(games.ruleset(slug)) for slug in games.TITLES}
    return {f"reference/{name}.md": "\n".join([NOTICE, *lines]) for name, lines in found.items()}


if __name__ == "__main__":
    for name, text in pages().items():
        Path(sys.argv[1], name).parent.mkdir(exist_ok=True)
        Path(sys.argv[1], name).write_text(text, "utf-8")
