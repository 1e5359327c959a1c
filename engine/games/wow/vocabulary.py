"""The stats, zones, keywords and other plain words of WoW TCG scripts and examples."""

from engine.games.wow.board import ROW
from engine.games.wow.characters import DAMAGE_TYPES, FACE_DOWN
from engine.games.wow.words import terms
from engine.script.terms import Script
from engine.script.vocabulary import Keyword, Vocabulary

# Ready armor may be exhausted to prevent damage to its controller's hero (717.2c).
_ARMOR: Script = [
    {
        "replace": {"event": "damage", "subject": "you"},
        "if": {"more": [{"stat": "def"}, 0]},
        "optional": True,
        "cost": [{"exhaust": "this"}],
        "do": [{"prevent": {"stat": "def"}}],
    }
]

VOCABULARY = Vocabulary(
    terms,
    stats={"ATK": "atk", "health": "health", "DEF": "def", "damage": "damage", "cost": "cost", "strike cost": "strike"},
    amounts={"health": "health", "damage": "damage", "resources": "resources"},
    states={state: state for state in ("ready", "exhausted", "attacking", "defending", "face up", FACE_DOWN)},
    zones={
        "hand": "hand",
        "play": "play",
        "the deck": "deck",
        "the graveyard": "graveyard",
        "the chain": "chain",
        "the resource row": ROW,
        "the removed-from-game zone": "removed",
    },
    stand_ins={
        "ally": {"types": ["ally"], "atk": 0, "health": 1},
        "armor": {"types": ["armor"], "def": 0},
        "weapon": {
            "types": ["weapon"],
            "usual_types": ["melee"],
            "atk": 0,
            "strike": 0,
            "stat_names": {"cost": "strike"},
        },
        "totem": {"types": ["ability", "ongoing", "totem"], "health": 1},
        "ability": {"types": ["ability"]},
    },
    types=["hero", "ally", "ability", "weapon", "armor", "item", "quest"],
    keywords={
        "elusive": Keyword("Cannot be proposed as a defender."),
        "ferocity": Keyword("Can attack however recently it joined its party. Its activated powers must still wait."),
        "long-range": Keyword("While it attacks, the defender deals no combat damage."),
        "protector": Keyword("Can exhaust at the protection point to take the proposed defender's place."),
    },
    flags={
        "cannot attack": "Cannot be proposed as an attacker. An attack that has begun goes on.",
        "cannot protect": "Cannot protect, even with protector.",
        "cannot be healed": "Healing removes no damage from it.",
        "cannot ready": "Stays exhausted in the ready step. An effect can still ready it.",
        "must attack": "Its controller cannot pass in their action phase while it could attack at no cost.",
    },
    tags={
        **{
            kind: f"{kind.capitalize()} damage. A card that deals it in combat has the type `{kind} damage`."
            for kind in DAMAGE_TYPES
        },
        "combat": "Damage dealt as a combat concludes.",
    },
    timings={"your turn": "Only on its controller's turn. Other powers can be used on any turn."},
    events={
        "attack": "`subject` exhausts and starts attacking.",
        "defend": "`subject` starts defending against `source`.",
        "place": "`player` places `subject` as a resource, which is not playing it.",
        "play": "`player` has added `subject` to the chain and paid for it.",
        "protect": "`subject` protects.",
        "strike": "`player` strikes with `subject`.",
        "turn end": "`player`'s end phase starts.",
        "turn start": "`player`'s turn starts, and their cards have readied.",
    },
    durations={
        "this combat": "Until the combat step ends.",
        "next ready step": "Until your cards have next readied at the start of your turn.",
    },
    patterns={
        "start of your turn": {"event": "turn start", "player": "you"},
        "start of each turn": {"event": "turn start"},
        "end of your turn": {"event": "turn end", "player": "you"},
        "end of each turn": {"event": "turn end"},
    },
    type_abilities={"armor": _ARMOR},
)
