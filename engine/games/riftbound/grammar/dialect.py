"""How Riftbound's cards are written, and what its rules make of their wording."""

from __future__ import annotations

import re
from dataclasses import replace

from engine.games.riftbound.grammar import actions, conditions, events, nouns, sentences, standing
from engine.games.riftbound.grammar.finishing import finished
from engine.text.dialect import Dialect
from engine.text.drafts import Draft
from engine.text.emitting import Setting
from engine.text.grammar import Grammar
from engine.text.meanings import Noun, Piece, Unreadable, as_list
from engine.text.printed import Printed

_ICONS = {
    r"(?:energy )?(\d+)": r"{e} \1",
    r"rune rainbow|A": "{any}",
    r"C": "{own}",
    r"rune (\w+)": r"{\1}",
    r"might|M|S": "{might}",
    r"exhaust|E|T": "{exhaust}",
    r">": "-",
    r">>": "",
}
_KEYWORDS_ONLY = re.compile(r"(?:\[[A-Z][\w -]+\],? *)+")
_EQUIP = re.compile(r"\bEquip\b\]? [\[—-]")  # For a list that gives no tags.
_PRIVATE = ("hand", "deck", "rune deck")


class RiftboundDialect(Dialect):
    grammar = Grammar(*(each.grammar for each in (nouns, conditions, events, actions, standing, sentences)))

    def text(self, card: Printed) -> str:
        text = super().text(card)
        if "equipment" not in card.types and not ("gear" in card.types and _EQUIP.search(text)):
            return text
        if "attached text" not in card.facts and "might bonus" not in card.facts:
            raise Unreadable("The card list does not give the Might bonus and the attached text of Equipment.")
        attached = re.sub(r" ?\([^()]*\)", "", card.facts.get("attached text", ""))
        # There, "I" is the unit, and "this" the Equipment.
        attached = re.sub(rf"{re.escape(card.name)}|\b[Tt]his\b(?! turn| combat| way)", "{granter}", attached)
        lines = (line.strip() for line in attached.splitlines() if line.strip())
        granted = (line if _KEYWORDS_ONLY.fullmatch(line) else f'"{line}"' for line in lines)
        return "\n".join([text, *(f"{{attached}} {line}" for line in granted)])

    def own_names(self, card: Printed) -> list[str]:
        """Cards say "I" and "this", and many are named for a word of the rules."""
        return []

    def tidy(self, text: str, card: Printed) -> str:
        # One list runs the paragraphs together.
        text = super().tidy(re.sub(r"(?<=[.)])(?=[A-Z\[])", "\n", text), card)
        for icon, spelling in _ICONS.items():
            text = re.sub(rf"\[(?:{icon})\]", f" {spelling} ", text)
        text = re.sub(r" +", " ", re.sub(r"[\[\]]", " ", text))
        text = re.sub(r"\{e\} (\d+ \{might\})", r"\1", text)  # A list's slip: a token's Might in an Energy icon.
        return re.sub(r" (?=[.,:])", "", text)

    def facts(self, card: Printed) -> Piece:
        stats = card.stats | ({"bonus": card.facts["might bonus"].lstrip("+")} if "might bonus" in card.facts else {})
        types = [each for each in card.types if each != "colorless"]
        title = card.name.partition(", ")[2] if "legend" in types else ""
        facts = super().facts(card.model_copy(update={"stats": stats, "types": types}))
        return ({"also_called": title} if title else {}) | facts

    def is_target(self, noun: Noun, setting: Setting) -> bool:
        """What the controller picks in a public zone is a target. Costs and replacements say `choose` themselves."""
        is_private = any(zone in _PRIVATE for zone in as_list(noun.query.get("zone")))
        is_among_others = isinstance(noun.query.get("is"), Noun) and noun.query["is"].how != "fixed"
        return not (is_private or is_among_others or setting.actor or "for_each" in setting.trail)

    def complete(self, draft: Draft) -> Draft:
        markers = [each for each in draft.keywords if each in sentences.MARKERS]
        others = [each for each in draft.keywords if each not in markers]
        return replace(draft, keywords=[*others, *dict.fromkeys(markers)])

    def finish(self, ability: Piece, card: Printed) -> list[Piece]:
        return [finished(ability, card.types)]
