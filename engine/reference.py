"""The phrase list and the card language, read off the code for the docs, the site and the editor."""

import inspect
from collections.abc import Iterable
from typing import NamedTuple

from engine.examples import plan
from engine.examples.grammar import grammar_of
from engine.phrasebook import Kind, Phrase
from engine.ruleset import Ruleset
from engine.script import loader
from engine.script.terms import Terms
from engine.script.vocabulary import Vocabulary


class Row(NamedTuple):
    name: str
    note: str
    keys: tuple[str, ...] = ()


SECTIONS = {
    Kind.SET_UP: "Set the table (Given)",
    Kind.ACTION: "Act (When; with can or cannot, Then)",
    Kind.ADVANCE: "Move the game on (When)",
    Kind.ANSWER: "Answer (When)",
    Kind.CHECK: "Check (Then)",
}
OPENING_ROWS = [
    Row(plan.OPENINGS[0], "The first step. The first player named has the turn."),
    Row(plan.EDITION, "Rules and card text as they were then. The default is the current edition."),
    Row(plan.STAND_INS[0], "A stand-in: a plain card that exists for this example."),
    Row(plan.STAND_INS[1], "Traits are stats, keywords and subtypes: `3 power, go again and the type dagger`."),
]
TIMING_ROWS = [Row(*each) for each in plan.TIMINGS.items()]


def doc_of(thing: object) -> str:
    return " ".join(inspect.cleandoc(thing.__doc__ or "").split())


def sections_of(phrases: Iterable[Phrase]) -> dict[str, list[Row]]:
    phrases = list(phrases)
    rows = {
        kind: [Row(each.pattern, doc_of(each.function)) for each in phrases if each.kind is kind] for kind in SECTIONS
    }
    return {SECTIONS[kind]: found for kind, found in rows.items() if found}


def phrase_sections(ruleset: Ruleset) -> dict[str, list[Row]]:
    """Every phrase that one game understands."""
    opening = OPENING_ROWS + [Row(plan.OPENINGS[1], "Co-operative, seated in that order.")] * bool(ruleset.adversary)
    return {"Begin (Given)": opening, **sections_of(grammar_of(ruleset).phrases), "Interrupt (When, Then)": TIMING_ROWS}


def phrase_words(ruleset: Ruleset) -> dict[str, list[str]]:
    words = {name: list(spellings) for name, spellings in grammar_of(ruleset).words.items()}
    words["amount"] = list(ruleset.vocabulary.amounts)
    return {**words, "keyword": list(ruleset.vocabulary.keywords), "edition": list(ruleset.editions)}


def completions(ruleset: Ruleset) -> dict[str, list[str]]:
    """Patterns by the keyword that they go under."""
    found: dict[str, list[str]] = {"Given": [*plan.STAND_INS, plan.EDITION], "When": [], "Then": []}
    for form in grammar_of(ruleset).forms:
        found[form.keyword].append(form.pattern)
    return found


def term_rows(terms: Terms) -> dict[str, list[Row]]:
    rows = {
        family: [Row(key, doc_of(node), tuple(node.script_keys())) for key, node in nodes.items()]
        for family, nodes in terms.nodes.items()
    }
    rows["reference"] = [Row(key, doc_of(function)) for key, function in terms.references.items()]
    rows["relation"] = [Row(key, doc_of(function)) for key, function in terms.relations.items()]
    return {family: found for family, found in rows.items() if found}


def script_words(vocabulary: Vocabulary) -> list[str]:
    nodes = [each for family in vocabulary.terms.nodes for each in vocabulary.nodes(family).items()]
    words = {word for key, node in nodes for word in (key, *node.script_keys())}
    words |= {*vocabulary.references(), *vocabulary.patterns, *vocabulary.types, *loader.CardScript.script_keys()}
    kinds = ("stats", "amounts", "states", "zones", "keywords", "flags", "tags", "timings", "events", "durations")
    return sorted(words.union(*(vocabulary.known(kind) for kind in kinds)))
