"""A script for a card that needs none written: no rules text, or only keywords that the engine knows."""

import hashlib
import json
import re
from collections.abc import Sequence
from typing import Any

from pydantic import ValidationError

from engine.errors import EngineError
from engine.games import PROFILES
from engine.ruleset import Ruleset
from engine.script.loader import build_card
from rulings.files.card_lists import COLOURS, Printing


def plain_script(printings: Sequence[Printing], ruleset: Ruleset) -> str | None:
    """None if any printing has text that the engine would not play."""
    variants: dict[str, dict[str, Any]] = {}
    for printing in sorted(printings, key=lambda each: (*COLOURS, each.variant).index(each.variant)):
        fields = _fields(printing, ruleset)
        if fields is None:
            return None
        variants.setdefault(printing.variant, fields)
    script: dict[str, Any] = {"name": printings[0].name}
    script |= {"variants": variants} if all(variants) else next(iter(variants.values()))
    try:
        build_card(script, ruleset.vocabulary)
    except (EngineError, ValidationError):
        return None
    lines = [f"{key}: {_flow(value)}" for key, value in script.items() if key != "variants"]
    if "variants" in script:
        lines += ["variants:", *(f"  {_flow(name)}: {_flow(own)}" for name, own in variants.items())]
    return _marked("\n".join(lines))


def is_untouched(script: str) -> bool:
    """Whether an import wrote this script, and nobody has edited it since."""
    return script == _marked(script.partition("\n")[2])


def _marked(body: str) -> str:
    digest = hashlib.sha256(body.encode()).hexdigest()[:8]
    return f"# From a card list ({digest}); imports update it until it is edited.\n{body}"


def _flow(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _fields(printing: Printing, ruleset: Ruleset) -> dict[str, Any] | None:
    if printing.text is None or not printing.types:
        return None
    vocabulary, card_list = ruleset.vocabulary, PROFILES[ruleset.slug].card_list
    said = re.split(r"[\n,.;\[\]]", re.sub(r"\([^()]*\)", "", printing.text.lower()))
    keywords = list(dict.fromkeys(filter(None, (word.strip() for word in [*said, *printing.keywords]))))
    known = vocabulary.keywords.keys() - set(card_list.incomplete_keywords)
    if not all(re.sub(r" \d+$", "", keyword) in known for keyword in keywords):
        return None
    stats = {card_list.stats.get(name, name): value for name, value in printing.stats.items()}
    types, allowed = list(printing.types), set(vocabulary.known("stats"))
    if by_type := card_list.stats_by_type:
        allowed = set(by_type.get(types[0]) or by_type["hero" if "hero" in types else ""])
        types += [f"{printing.damage_type} damage"] * bool(printing.damage_type)
    stats = {name: value for name, value in stats.items() if name in allowed}
    needed = [stat for stand_in in vocabulary.stand_ins.values() if stand_in["types"] == types[:1] for stat in stand_in]
    if (
        not all(value.isdecimal() and len(value) < 10 for value in stats.values())
        or (allowed & {"health", "might"}).intersection(needed) - stats.keys()
    ):
        return None
    summary = f"It has {', '.join(keywords)}, and no other text." if keywords else "It has no rules text."
    return {
        "types": types,
        **{name: int(value) for name, value in stats.items()},
        "keywords": keywords,
        "summary": summary,
    }
