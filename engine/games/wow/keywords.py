"""The keywords of the rulebook's glossary, and what each stands for."""

from typing import Any

from engine.games.wow.characters import DAMAGE_TYPES
from engine.script.terms import Script
from engine.script.vocabulary import Keyword

_CHARACTER = {"type": ["hero", "ally"]}
_YOUR_ALLY = {"type": "ally", "controller": "you"}
_DAMAGE_TO_THIS = {"event": "damage", "subject": "this"}
_OPPOSING_CARD = {"zone": ["play", "resources"], "controller": "opponents"}
_LOSES_FORM = {
    "when": [
        {"event": "play", "player": "you", "subject": {"type": "ability", "not": {"type": "feral"}}},
        {"event": "strike", "player": "you"},
    ],
    "do": [{"destroy": {"each": {"is": "granter", "type": "ability"}}}],
}


def _means(doc: str, *abilities: dict[str, Any], stacks: bool = True) -> Keyword:
    return Keyword(doc, means=lambda _: list(abilities), stacks=stacks)


def _may(when: Any, *steps: dict[str, Any]) -> dict[str, Any]:
    return {"when": when, "optional": True, "do": list(steps)}


def _assault(number: int) -> Script:
    return [{"static": {"add": {"atk": number}}, "if": {"turn_of": "you"}}]


def _mend(number: int) -> Script:
    return [_may("start of your turn", {"heal": {"cards": {"target": _CHARACTER}, "amount": number}})]


def _diplomacy(query: Any) -> Script:
    cards = {**_YOUR_ALLY, "all": [query]}
    return [{"costs": "play", "cards": cards, "less": {"resources": 1}, "minimum": {"resources": 1}}]


def _haste(number: int) -> Script:
    hit = {"event": "damage", "source": _YOUR_ALLY, "subject": "opponents"}
    return [{"costs": "play", "less": {"resources": number}, "if": {"happened": hit}}]


KEYWORDS = {
    "aberration": _means(
        "Takes no damage outside combat.", {"replace": {**_DAMAGE_TO_THIS, "not_tag": "combat"}, "do": ["prevent"]}
    ),
    "absorb": _means(
        "Its combat damage to a hero heals your hero as much.",
        {
            "when": {"event": "damage", "source": "this", "tag": "combat", "subject": {"type": "hero"}},
            "do": [{"heal": {"cards": "you", "amount": "amount"}}],
        },
    ),
    "arcane torrent": _means(
        "As it arrives, an opposing card in play is left without powers for the turn.",
        {
            "when": "enter",
            "do": [{"modify": {"cards": {"target": _OPPOSING_CARD}, "silence": True, "cannot_regain": True}}],
        },
    ),
    "artifact": _means(
        "Can be played from your graveyard.",
        {"can": {"event": "play", "subject": "this", "player": "you"}, "zone": "graveyard"},
    ),
    "assault": Keyword("That much more ATK on its controller's turn.", numbered=True, means=_assault),
    "bear form": _means(
        "The hero is a protector. Striking, or playing an ability that is not Feral, destroys the form.",
        {"static": {"keywords": "protector"}},
        _LOSES_FORM,
    ),
    "berserking": _means("1 more ATK for each damage on it.", {"static": {"add": {"atk": {"stat": "damage"}}}}),
    "cat form": _means(
        "The hero attacks with 1 more ATK. Striking, or playing an ability that is not Feral, destroys the form.",
        {"static": {"add": {"atk": 1}}, "if": {"exists": {"is": "this", "state": "attacking"}}},
        _LOSES_FORM,
    ),
    "conspicuous": _means(
        "Any hero or ally can protect against it.",
        {"can": {"event": "protect", "source": "this", "subject": _CHARACTER}},
    ),
    "diplomacy": Keyword("Your allies that fit cost 1 less, down to 1.", means=_diplomacy, takes="filter"),
    "dual shield": Keyword("The hero's player can have two Shields."),
    "dual wield": Keyword("The hero's player can have, and strike with, two one-handed Melee weapons."),
    "elusive": Keyword("Cannot be proposed as a defender."),
    "escape artist": _means(
        "When an opponent targets it, you may return it to hand.",
        _may({"event": "choose", "subject": "this", "player": "opponents"}, {"put": {"cards": "this", "to": "hand"}}),
    ),
    "eternal": _means(
        "When it reaches your graveyard, you may shuffle it into your deck.",
        {**_may("graveyard", {"put": {"cards": "this", "to": "deck"}}, {"shuffle": "you"}), "zone": "graveyard"},
    ),
    "ferocity": Keyword("Can attack however recently it joined its party. Its activated powers must still wait."),
    "find treasure": _means(
        "As it arrives, you may draw a card and then discard one.",
        _may("enter", {"draw": 1, "as": "drawn"}, {"discards": 1, "if": {"did": "drawn"}}),
    ),
    "hardiness": _means(
        "Takes 1 less from each packet of damage.", {"replace": _DAMAGE_TO_THIS, "do": [{"prevent": 1}]}
    ),
    "harmonize": _means(
        "Your allies with a cost of 4 or more cost 1 less.",
        {"costs": "play", "cards": {**_YOUR_ALLY, "at_least": {"cost": 4}}, "less": {"resources": 1}},
    ),
    "haste": Keyword("Costs that much less once your allies have hit an opposing hero this turn.", True, _haste),
    "inspire": Keyword(
        "As each other player readies their cards, you may ready one of yours that fits.",
        means=lambda query: [{"inspire": query}],
        takes="filter",
    ),
    "inspiring presence": _means(
        "Your heroes and allies deal 1 more damage outside combat.",
        {
            "replace": {"event": "damage", "source": {**_CHARACTER, "controller": "you"}, "not_tag": "combat"},
            "do": [{"change": {"add": 1}}],
        },
    ),
    "invincible": _means(
        "Cannot leave play, be targeted or be dealt damage.", {"cannot": ["destroy", "leave", "choose", "damage"]}
    ),
    "irradiated": _means(
        "An ally to which it deals combat damage becomes irradiated.",
        {
            "when": {
                "event": "damage",
                "source": "this",
                "tag": "combat",
                "subject": {"type": "ally", "not": {"keyword": "irradiated"}},
            },
            "do": [{"modify": {"cards": "it", "keywords": ["irradiated"], "until": "forever"}}],
        },
    ),
    "long-range": Keyword("While it attacks, the defender deals no combat damage."),
    "mend": Keyword("As your turn starts, it may heal that much from a hero or ally.", numbered=True, means=_mend),
    "preparation": _means(
        "Free to play on your first turn.",
        {"alternative_cost": [], "if": {"turn_of": "you", "equal": [{"turns": "you"}, 1]}},
    ),
    "protector": Keyword("Can exhaust at the protection point to take the proposed defender's place."),
    "ranged dual wield": Keyword("The hero's player can have, and strike with, two Ranged weapons."),
    "sabotage": Keyword(
        "Can attack an opposing card in play that fits, to sabotage it.",
        means=lambda query: [{"sabotage": query}],
        takes="filter",
    ),
    "sentinel": _means(
        "Readies the first time that it exhausts in a turn.",
        {"when": {"event": "exhaust", "subject": "this", "nth": 1}, "do": [{"ready": "this"}]},
    ),
    "shadowmeld": _means(
        "Elusive and untargetable while it is ready.",
        {"static": {"keywords": ["elusive", "untargetable"]}, "if": {"exists": {"is": "this", "state": "ready"}}},
    ),
    "spellshield": _means(
        "Opponents cannot target it in play.", {"cannot": {"event": "choose", "subject": "this", "player": "opponents"}}
    ),
    "stealth": Keyword("While it attacks, nobody can protect."),
    "stealthed": _means(
        "The first set's wording: the hero has stealth, and dealing damage destroys the card that gives it.",
        {"static": {"keywords": "stealth"}},
        {"when": {"event": "damage", "source": "this"}, "do": [{"destroy": "granter"}]},
    ),
    "thrown": _means(
        "Striking with it gives your hero long-range for the combat, and it returns to hand as the turn ends.",
        {
            "when": "strike",
            "do": [
                {"modify": {"cards": "you", "keywords": "long-range", "until": "this combat"}},
                {"lasting": [{"when": "end of each turn", "do": [{"put": {"cards": "this", "to": "hand"}}]}]},
            ],
        },
    ),
    "time is money": Keyword("Can use its activated powers however recently it joined its party."),
    "trap": _means(
        "You may exhaust your defending hero instead of paying its cost.",
        {"alternative_cost": [{"exhaust": {"each": {"is": "you", "state": "defending"}}}]},
    ),
    "two-handed dual wield": Keyword(
        "As dual wield, for any Melee weapons; one that is Two-Handed leaves a hand free."
    ),
    "untargetable": Keyword("Cannot be targeted while it is in play."),
    "war stomp": _means(
        "When it attacks or defends, you may exhaust an opposing hero or ally.",
        _may(["attack", "defend"], {"exhaust": {"target": {**_CHARACTER, "controller": "opponents"}}}),
    ),
    "will of the forsaken": _means(
        "Cannot leave play unless it has fatal damage or no health.",
        {"cannot": ["destroy", "leave"], "if": {"less": [{"stat": "damage"}, {"stat": "health"}]}},
    ),
    **{
        f"{kind} resistance": _means(
            f"Takes no {kind} damage.", {"replace": {**_DAMAGE_TO_THIS, "tag": kind}, "do": ["prevent"]}, stacks=False
        )
        for kind in DAMAGE_TYPES
    },
}

UNMODELLED = (
    "awesome", "delve", "echo", "empower", "enrage", "infinite wield", "master hero", "portal", "rift",
    "sextuple wield", "smash", "stash", "warp",
)  # fmt: skip
