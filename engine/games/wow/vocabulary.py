"""The stats, zones, keywords and other plain words of WoW TCG scripts and examples."""

from engine.games.wow import choosing, combat_rules, entering, match, moving, packets, selecting, words  # noqa: F401
from engine.games.wow.board import ROW
from engine.games.wow.characters import CARD_TYPES, DAMAGE_TYPES
from engine.games.wow.keywords import KEYWORDS, UNMODELLED
from engine.games.wow.terms import terms
from engine.games.wow.uniqueness import TAG_LIMITS
from engine.kernel.objects import FACE_DOWN
from engine.script.terms import Said, Script
from engine.script.vocabulary import Vocabulary

CLASSES = ("death knight", "druid", "hunter", "mage", "paladin", "priest", "rogue", "shaman", "warlock", "warrior")
RACES = (
    "draenei", "dwarf", "gnome", "human", "night elf", "worgen", "blood elf", "goblin", "orc", "tauren", "troll",
    "undead", "beast", "demon", "dragonkin", "murloc", "naga", "ogre",
)  # fmt: skip
TALENTS = (
    "affliction", "arcane", "arms", "assassination", "balance", "beast mastery", "blood", "combat", "demonology",
    "destruction", "discipline", "elemental", "enhancement", "feral", "fire", "frost", "fury", "holy", "marksmanship",
    "protection", "restoration", "retribution", "shadow", "subtlety", "survival", "unholy",
)  # fmt: skip
_TAGS = (
    "alliance", "horde", "instant", "ongoing", "totem", "token", "unique", "unlimited", "two-handed", "shield",
    "resource", "traitor", "talent", "combo", "finishing move",
)  # fmt: skip
_STATES = ("ready", "exhausted", "attacking", "defending", "protecting", "in combat", "face up", FACE_DOWN)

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
    states={state: state for state in _STATES},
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
        "item": {"types": ["item"]},
        "quest": {"types": ["quest"]},
        "location": {"types": ["location"]},
        "hero": {"types": ["hero"], "health": 30},
    },
    types=CARD_TYPES,
    subtypes=[*CLASSES, *RACES, *TALENTS, *TAG_LIMITS, *_TAGS, *(f"{kind} damage" for kind in DAMAGE_TYPES)],
    keywords=KEYWORDS,
    unmodelled=UNMODELLED,
    permissions=["play", "propose", "protect"],
    purchases=["complete", "strike"],
    flags={
        "cannot attack": Said("Cannot be proposed as an attacker. An attack that has begun goes on.", "cannot attack"),
        "cannot protect": Said("Cannot protect, even with protector.", "cannot protect"),
        "cannot be healed": Said("Healing removes no damage from it.", "cannot be healed"),
        "cannot ready": Said(
            "Stays exhausted in the ready step. An effect can still ready it.", "cannot ready in the ready step"
        ),
        "must attack": Said(
            "Its controller cannot pass in their action phase while it could attack at no cost.", "must attack if able"
        ),
        "may stay exhausted": Said(
            "Its controller may leave it exhausted in their ready step.", "may stay exhausted in the ready step"
        ),
        "extra pet": Said("On a hero: its player can control that many more Pets.", "can control {:more Pet}"),
        "extra resource": Said(
            "On a hero: its player can place that many more resources in a turn.",
            "can place {:more resource} each turn",
        ),
        "larger hand": Said(
            "On a hero: its player's maximum hand size is that much more.", "<have> a maximum hand size that is {} more"
        ),
        "smaller hand": Said(
            "On a hero: its player's maximum hand size is that much less.", "<have> a maximum hand size that is {} less"
        ),
        "unlimited hand": Said("On a hero: its player has no maximum hand size.", "<have> no maximum hand size"),
    },
    tags={
        **{
            kind: f"{kind.capitalize()} damage. A card that deals it in combat has the type `{kind} damage`."
            for kind in DAMAGE_TYPES
        },
        "combat": "Damage dealt as a combat concludes.",
        "unpreventable": "Damage that no armor or effect can prevent.",
        "fatal": "Damage that left its character with fatal damage.",
        "to damaged": Said(
            "Damage that was dealt to a character that already had some.", "that adds to earlier damage"
        ),
        "face up": Said("A resource that is placed face up.", "face up"),
        FACE_DOWN: Said("A resource that is placed face down.", "face down"),
        "removed": Said("A card leaves play by being removed from the game.", "by being removed from the game"),
    },
    timings={"your turn": "Only on its controller's turn. Other powers can be used on any turn."},
    events={
        "activate": Said(
            "`player` has used a payment power of `subject`.", "{player} <use> a payment power[ of {subject}]"
        ),
        "change sides": Said(
            "`subject`, in play, comes under the control of `player`.",
            "{subject} <come> under {player:another player}'s control",
        ),
        "complete": Said("`player` has completed the quest `subject`.", "{player} <complete> {subject:a quest}"),
        "enter combat": Said("`subject` enters combat with `source`.", "{subject} <enter> combat[ with {source}]"),
        "graveyard": Said("`subject` has entered a graveyard, from anywhere.", "{subject} <enter> a graveyard"),
        "inspire": Said("`source` inspires `subject`.", "{source} <inspire> {subject}"),
        "sabotage": Said("`source` sabotages `subject`, as their combat concludes.", "{source} <sabotage> {subject}"),
        "skip draw": Said(
            "`player` skips a draw, by a power of `via`.", "{player} <skip> a draw[ by a power of {via}]"
        ),
        "prevented": Said(
            "`via` has prevented `amount` of the damage from `source` to `subject`.",
            "{via} <prevent> damage[ from {source}][ to {subject}]",
        ),
        "propose": Said(
            "`player` proposes that `source` attack `subject`. A `can` lifts elusive.",
            "{player} <propose> that {source:a character} attack {subject:a character}",
        ),
        "attack": Said("`subject` exhausts and starts attacking.", "{subject:a character} <attack>"),
        "defend": Said(
            "`subject` starts defending against `source`.", "{subject:a character} <defend>[ against {source}]"
        ),
        "place": Said(
            "`player` places `subject` as a resource, which is not playing it.",
            "{player} <place> {subject} as a resource",
        ),
        "play": Said("`player` has added `subject` to the chain and paid for it.", "{player} <play> {subject}"),
        "protect": Said(
            "`subject` protects `place` against `source`. A `can` stands in for protector.",
            "{subject:a character} <protect>[ {place}][ against {source}]",
        ),
        "strike": Said(
            "`player` strikes with `subject`.", "[{player} <strike> with {subject:a weapon}|{subject} <be> struck with]"
        ),
        "turn end": Said("`player`'s end phase starts.", "{player}'s end phase <start>"),
        "turn start": Said("`player`'s turn starts, and their cards have readied.", "{player}'s turn <start>"),
    },
    durations={
        "this combat": Said("Until the combat step ends.", "for this combat"),
        "next ready step": Said(
            "Until your cards have next readied at the start of your turn.", "until after your next ready step"
        ),
        "its next ready step": Said(
            "Until the changed card's controller has next readied their cards.",
            "until after its controller's next ready step",
        ),
        "your next turn": Said("Until your next turn starts.", "until your next turn starts"),
        "this readies": Said(
            "For as long as the card whose effect it is stays exhausted, and in play.",
            "for as long as this card stays exhausted",
        ),
    },
    patterns={
        "start of your turn": {"event": "turn start", "player": "you"},
        "start of each turn": {"event": "turn start"},
        "end of your turn": {"event": "turn end", "player": "you"},
        "end of each turn": {"event": "turn end"},
    },
    type_abilities={"armor": _ARMOR},
)
