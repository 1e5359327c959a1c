"""Ability and label keywords (rules 8.3 and 8.4). Those that stand for abilities are written in the card language."""

from typing import Any

from engine.games.fab.fusion import ELEMENTS, PAIRS
from engine.games.fab.terms import DEFENSE_COUNTER, ZONES
from engine.script.terms import Script
from engine.script.vocabulary import Keyword

_DAMAGE_TO_YOU = {"event": "damage", "subject": "you"}
_ARCANE_DAMAGE_TO_YOU = {**_DAMAGE_TO_YOU, "tag": "arcane"}
_WEAR = {"counters": {"name": DEFENSE_COUNTER}}
_DESTROY = {"destroy": "this"}
_BIG_NON_ILLUSIONIST = {"not": {"type": "illusionist"}, "at_least": {"power": 6}}


def _prevention(pattern: dict[str, Any], cost: dict[str, Any], number: int, optional: bool, *more: Any) -> Script:
    return [{"replace": pattern, "optional": optional, "cost": cost, "do": [{"prevent": number}, *more]}]


def _quell(number: int) -> Script:
    later = {"lasting": {"uses": 1, "abilities": {"when": {"event": "end phase"}, "do": _DESTROY}}}
    return _prevention(_DAMAGE_TO_YOU, {"pay": {"resources": number}}, number, True, later)


def _after_defending(*steps: dict[str, Any]) -> Script:
    defended = {"exists": {"is": "this", "state": "defending"}}
    return [{"when": {"event": "combat chain closes"}, "if": defended, "do": list(steps)}]


def _offer(called: str, *steps: Any) -> Script:
    return [{"optional_cost": list(steps), "called": called}]


def _boost(_: int) -> Script:
    is_mechanologist = {"exists": {"is": "boost_card", "type": "mechanologist"}}
    banish = {"banish": {"cards": {"top": 1}, "tag": "boost"}, "as": "boost_card"}
    return _offer("boost", banish, {"modify": {"keywords": "go again"}, "if": is_mechanologist})


def _heave(number: int) -> Script:
    cost = [{"pay": {"resources": number}}, {"put": {"cards": "this", "to": "arsenal"}}]
    surges = {"create": {"token": "Seismic Surge", "amount": number}}
    return [
        {"when": "your end phase", "zone": "hand", "optional": True, "cost": cost, "do": [{"record": "heave"}, surges]}
    ]


def _rune_gate(_: int) -> Script:
    enough = {"at_least": [{"count": {"name": "Runechant", "controller": "you"}}, {"stat": "cost"}]}
    return [{"alternative_cost": [], "called": "rune gate", "play_from": "banished", "if": enough}]


def _crank(_: int) -> Script:
    cost = {"counters": {"name": "steam", "amount": -1}}
    return [{"on_entry": {"may": {"cost": cost, "do": [{"gain": {"action points": 1}}, {"record": "crank"}]}}}]


def _suspense(_: int) -> Script:
    return [
        {"on_entry": {"counters": {"name": "suspense", "amount": 2}}},
        {"when": "start of your turn", "do": {"counters": {"name": "suspense", "amount": -1}}},
        {"when_state": {"equal": [{"counters": "suspense"}, 0]}, "do": _DESTROY},
    ]


def _meaning(doc: str, *script: dict[str, Any]) -> Keyword:
    return Keyword(doc, means=lambda _: list(script))


def _fusion(doc: str) -> Keyword:
    return Keyword(doc, means=lambda _: _offer("fusion", "fuse"))


LABELS = (
    "bond", "channel", "combo", "contract", "crush", "decompose", "evo upgrade", "flow", "galvanize", "go fish",
    "heavy", "high tide", "material", "quickstrike", "reprise", "rupture", "solflare", "starfall", "surge",
    "tower", "unity",
)  # fmt: skip
DECK_BUILDING = ("essence", "legendary", "pairs", "specialization", "unlimited")

KEYWORDS = {
    "ambush": _meaning("You may defend with this from your arsenal.", {"can": "defend", "zone": "arsenal"}),
    "arcane barrier": Keyword(
        "Lets you stop that much arcane damage to your hero, for as many resources.",
        numbered=True,
        means=lambda number: _prevention(_ARCANE_DAMAGE_TO_YOU, {"pay": {"resources": number}}, number, True),
    ),
    "arcane shelter": Keyword(
        "When you would be dealt arcane damage, this card is destroyed to prevent that much. You have no choice.",
        numbered=True,
        means=lambda number: _prevention(_ARCANE_DAMAGE_TO_YOU, _DESTROY, number, False),
    ),
    "attack": Keyword("On an activated ability: the card attacks, as a weapon does."),
    "battleworn": Keyword(
        "When the combat chain closes, a card that defended gets a -1 defense counter.",
        means=lambda _: _after_defending(_WEAR),
    ),
    "beat chest": Keyword(
        "As you play this card, you may discard one with 6 or more power.",
        means=lambda _: _offer(
            "beat chest", {"discard": {"choose": {"zone": "hand", "owner": "you", "at_least": {"power": 6}}}}
        ),
    ),
    "blade break": Keyword(
        "When the combat chain closes, a card that defended is destroyed.",
        means=lambda _: _after_defending(_DESTROY),
    ),
    "blood debt": _meaning(
        "While this is face up in your banished zone, you lose 1 life as your end phase begins.",
        {"when": "your end phase", "zone": "banished", "do": {"lose": {"life": 1}}},
    ),
    "boost": Keyword(
        "As you play this card, you may banish the top card of your deck. A Mechanologist card gives it go again.",
        means=_boost,
        stacks=True,
    ),
    "cloaked": Keyword("This is equipped face down."),
    "crank": Keyword(
        "As this enters the arena, you may give up one of its steam counters for an action point.", means=_crank
    ),
    "dominate": Keyword("At most one card from hand can defend this attack."),
    **{
        f"{element} fusion": _fusion(
            f"As you play this card, you may reveal one {element.title()} card from your hand to fuse it. "
            "A card with several such keywords may be fused with any of those elements, or all."
        )
        for element in ELEMENTS
    },
    **{
        keyword: _fusion(
            f"As you play this card, you may reveal both {one.title()} and {other.title()} from your hand to fuse it."
        )
        for keyword, (one, other) in PAIRS.items()
    },
    "ephemeral": _meaning(
        "This ceases to exist instead of going to a graveyard.",
        {"replace": {"event": "put", "subject": "this", "tag": "to graveyard"}, "zone": list(ZONES), "do": "send"},
    ),
    "fragment": _meaning(
        "Each card with 2 or more defense that defends this takes 2 off its power.",
        {
            "when": {"event": "defend", "source": "this", "subject": {"at_least": {"defense": 2}}},
            "do": {"modify": {"add": {"power": -2}, "until": "this attack"}},
        },
    ),
    "go again": Keyword("You gain an action point when this resolves; for an attack, when its chain link does."),
    "guardwell": Keyword(
        "When the combat chain closes, a card that defended gets as many -1 defense counters as it has defense.",
        means=lambda _: _after_defending({"counters": {"name": DEFENSE_COUNTER, "amount": {"stat": "defense"}}}),
    ),
    "heave": Keyword(
        "In your end phase, you may pay that much to put this face up into your arsenal, for as many Seismic Surges.",
        numbered=True,
        means=_heave,
    ),
    "mirage": _meaning(
        "This is destroyed when it defends an attack with 6 or more power that is not an Illusionist's.",
        {"when_state": {"exists": {"is": "this.defended", **_BIG_NON_ILLUSIONIST}}, "do": _DESTROY},
    ),
    "overpower": Keyword("At most one action card can defend this attack."),
    "perched": Keyword("This needs no weapon zone of its own beside a two-hander, and cannot be attacked."),
    "phantasm": _meaning(
        "This is destroyed when an attack action card with 6 or more power that is not an Illusionist's defends it.",
        {
            "when_state": {"exists": {"is": "this.defenders", "types": ["action", "attack"], **_BIG_NON_ILLUSIONIST}},
            "if": {"exists": {"is": "this", "state": "attacking"}},
            "do": {"destroy": {"cards": "this", "tag": "phantasm"}},
        },
    ),
    "piercing": Keyword(
        "This attack has that much more power while an equipment defends it.",
        numbered=True,
        means=lambda number: [
            {
                "static": {"add": {"power": number}},
                "if": {"exists": {"is": "this", "state": "attacking", "has": {"defenders": {"type": "equipment"}}}},
            }
        ],
    ),
    "protect": Keyword("You may defend any hero that an opponent attacks with this."),
    "quell": Keyword(
        "Lets you stop that much damage to you, for as many resources. It is then destroyed in the end phase.",
        numbered=True,
        means=_quell,
    ),
    "rune gate": Keyword(
        "With as many Runechants as this costs, you may play it from your banished zone for nothing.", means=_rune_gate
    ),
    "scrap": Keyword(
        "As you play this card, you may banish an item or an equipment from your graveyard.",
        means=lambda _: _offer(
            "scrap",
            {
                "banish": {"choose": {"zone": "graveyard", "owner": "you", "type": ["item", "equipment"]}},
                "as": "scrapped",
            },
        ),
        stacks=True,
    ),
    "spectra": _meaning(
        "This can be attacked, and is destroyed when it is targeted by an attack.", {"when": "attacked", "do": _DESTROY}
    ),
    "spellvoid": Keyword(
        "Lets you stop that much arcane damage to your hero by destroying this card.",
        numbered=True,
        means=lambda number: _prevention(_ARCANE_DAMAGE_TO_YOU, _DESTROY, number, True),
    ),
    "meld": Keyword('For twice its cost, you may play both sides of this split-card: `the choice is "meld"`.'),
    "stealth": Keyword("It does nothing itself. Other cards ask for it."),
    "suspense": Keyword(
        "This enters with 2 counters, loses one at the start of your turn, and is destroyed with none.", means=_suspense
    ),
    "temper": Keyword(
        "When the combat chain closes, a card that defended gets a -1 defense counter, and is destroyed at 0 defense.",
        means=lambda _: _after_defending(_WEAR, {**_DESTROY, "if": {"equal": [{"stat": "defense"}, 0]}}),
    ),
    "universal": Keyword(
        "This has your hero's class, in every zone.",
        # The rules give it the class. An ability is here so that the table keeps the card in view.
        means=lambda _: [{"static": {}}],
    ),
    "ward": Keyword(
        "When you would be dealt damage, this card is destroyed to prevent that much. You have no choice.",
        numbered=True,
        means=lambda number: _prevention(_DAMAGE_TO_YOU, _DESTROY, number, False),
    ),
    "watery grave": _meaning(
        "When this goes from the arena to your graveyard, it is turned face down.",
        {
            "when": {"event": "put", "subject": "this", "tag": ["to graveyard", "from the arena"]},
            "zone": "graveyard",
            "do": {"turn": {"face": "down"}},
        },
    ),
    **{
        label: Keyword("A label for an ability that the script spells out. Other cards ask for it.") for label in LABELS
    },
    **{word: Keyword("It limits how a deck is built or equipped, which examples ignore.") for word in DECK_BUILDING},
}
