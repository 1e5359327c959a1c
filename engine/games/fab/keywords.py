"""Ability keywords (rule 8.3). Those that stand for abilities are written in the card language."""

from typing import Any

from engine.games.fab.fusion import ELEMENTS
from engine.games.fab.terms import DEFENSE_COUNTER
from engine.script.terms import Script
from engine.script.vocabulary import Keyword

_ARCANE_DAMAGE_TO_YOU = {"event": "damage", "subject": "you", "tag": "arcane"}
_WEAR = {"counters": {"name": DEFENSE_COUNTER}}


def _arcane_barrier(number: int) -> Script:
    cost = {"pay": {"resources": number}}
    return [{"replace": _ARCANE_DAMAGE_TO_YOU, "optional": True, "cost": cost, "do": {"prevent": number}}]


def _spellvoid(number: int) -> Script:
    return [
        {"replace": _ARCANE_DAMAGE_TO_YOU, "optional": True, "cost": {"destroy": "this"}, "do": {"prevent": number}}
    ]


def _ward(number: int) -> Script:
    return [{"replace": {"event": "damage", "subject": "you"}, "cost": {"destroy": "this"}, "do": {"prevent": number}}]


def _after_defending(*steps: dict[str, Any]) -> Script:
    defended = {"exists": {"is": "this", "state": "defending"}}
    return [{"when": {"event": "combat chain closes"}, "if": defended, "do": list(steps)}]


KEYWORDS = {
    "arcane barrier": Keyword(
        "Lets you stop that much arcane damage to your hero, for as many resources.",
        numbered=True,
        means=_arcane_barrier,
    ),
    "attack": Keyword("On an activated ability: the card attacks, as a weapon does."),
    "battleworn": Keyword(
        "When the combat chain closes, a card that defended gets a -1 defense counter.",
        means=lambda _: _after_defending(_WEAR),
    ),
    "blade break": Keyword(
        "When the combat chain closes, a card that defended is destroyed.",
        means=lambda _: _after_defending({"destroy": "this"}),
    ),
    "dominate": Keyword("At most one card from hand can defend this attack."),
    **{
        f"{element} fusion": Keyword(
            f"As you play this card, you may reveal one {element.title()} card from your hand to fuse it. "
            "A card with several fusion keywords may be fused with any of those elements, or all."
        )
        for element in ELEMENTS
    },
    "go again": Keyword("You gain an action point when this resolves; for an attack, when its chain link does."),
    "overpower": Keyword("At most one action card can defend this attack."),
    "spellvoid": Keyword(
        "Lets you stop that much arcane damage to your hero by destroying this card.",
        numbered=True,
        means=_spellvoid,
    ),
    "temper": Keyword(
        "When the combat chain closes, a card that defended gets a -1 defense counter, and is destroyed at 0 defense.",
        means=lambda _: _after_defending(_WEAR, {"destroy": "this", "if": {"equal": [{"stat": "defense"}, 0]}}),
    ),
    "ward": Keyword(
        "When you would be dealt damage, this card is destroyed to prevent that much. You have no choice.",
        numbered=True,
        means=_ward,
    ),
}
