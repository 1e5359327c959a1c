"""The words that Riftbound's card scripts and examples use."""

from __future__ import annotations

from engine.games.riftbound import adding, board, chain_verbs, moving_verbs, queries, verbs, zone_verbs  # noqa: F401
from engine.games.riftbound.abilities import terms
from engine.games.riftbound.happenings import EVENTS, TAGS
from engine.games.riftbound.keywords import KEYWORDS
from engine.games.riftbound.resources import DOMAINS, OWN_POWER
from engine.games.riftbound.states import DERIVED, MIGHTY
from engine.script.terms import Said
from engine.script.vocabulary import Vocabulary

_CARD_TAGS = (
    "ahri, akali, akshan, ambessa, anivia, annie, aphelios, ashe, azir, bandle city, bard, bilgewater, bird, "
    "blitzcrank, caitlyn, cat, darius, demacia, demon, diana, dog, dr. mundo, dragon, draven, ekko, elite, "
    "equipment, evelynn, ezreal, fae, fiora, fizz, freljord, galio, gangplank, garen, heimerdinger, hwei, icathia, "
    "illaoi, ionia, irelia, ivern, ixtal, janna, jax, jayce, jhin, jinx, kai'sa, karma, karthus, katarina, kathkan, "
    "kayle, kayn, kennen, kha'zix, kog'maw, leblanc, lee sin, leona, lillia, lucian, lux, malzahar, master yi, "
    "mech, mel, miss fortune, morgana, mount targon, nami, nasus, nidalee, nilah, nocturne, noxus, ornn, piltover, "
    "pirate, poppy, poro, pyke, qiyana, recruit, rek'sai, rell, renata glasc, renekton, rengar, riven, rumble, "
    "sentinel, sett, shadow isles, shen, shurima, sivir, sona, soraka, spider, spirit, swain, syndra, taric, teemo, "
    "the void, trifarian, tryndamere, twisted fate, udyr, vayne, vex, vi, viktor, volibear, warwick, xerath, xin "
    "zhao, yasuo, yone, yordle, yuumi, zaun, zed, zilean "
).strip().split(", ")  # fmt: skip

VOCABULARY = Vocabulary(
    terms,
    stats={
        "Might": "might",
        "damage": "damage",
        "cost": "cost",
        "Energy cost": "cost",
        "Power cost": "power",
        "power": "power",
        "Might bonus": "bonus",
    },
    amounts={
        "points": "points",
        "energy": "energy",
        "power": "power",
        "XP": "xp",
        **{f"{domain.title()} power": f"{domain} power" for domain in DOMAINS},
        OWN_POWER: OWN_POWER,
    },
    states={state: state for state in ("ready", "exhausted", "stunned", "attacking", "defending", *DERIVED)},
    zones={
        "hand": "hand",
        "play": "play",
        "the deck": "deck",
        "the trash": "trash",
        "the graveyard": "trash",
        "the discard pile": "trash",
        "banishment": "banishment",
        "the rune deck": "rune deck",
        "the chain": "chain",
        "the Champion Zone": board.CHAMPION_ZONE,
        "hiding": "facedown",
    },
    stand_ins={
        "unit": {"types": ["unit"], "might": 1},
        "battlefield": {"types": ["battlefield"]},
        "gear": {"types": ["gear"]},
        "spell": {"types": ["spell"]},
        "legend": {"types": ["legend"]},
        "rune": {"types": ["rune"]},
    },
    types=["unit", "spell", "gear", "battlefield", "legend", "rune"],
    type_by_stat={"might": "unit"},
    keywords=KEYWORDS,
    flags={
        board.IMMUNE: Said("Takes no damage, and no combat damage has to be assigned to it.", "cannot be dealt damage"),
        board.MANY_BUFFS: Said("Can be buffed although it has a buff.", "can have any number of buffs"),
        board.HARMLESS: Said("Adds nothing to its side's combat damage.", "<deal> no combat damage"),
        board.ASSIGNED_LAST: Said(
            "Is assigned combat damage as if it had Backline.", "<be> assigned combat damage last"
        ),
        board.MORE_EMPOWERMENTS: Said(
            "Can be Empowered so many more times while it is Empowered.", "can be Empowered {:more time}"
        ),
        board.HOLD_IS_CONQUER: Said(
            "Its hold effects are conquer effects too, and the other way round.",
            "<treat> its hold effects as conquer effects too, and the other way round",
        ),
        board.MORE_HIDDEN: Said(
            "On a battlefield: so many more cards can be hidden there.", "<have> room for {:more hidden card}"
        ),
        board.LONGER_GAME: Said(
            "The Victory Score is so much higher while it is on the board.", "<raise> the Victory Score by {}"
        ),
        board.DEADLY: Said(
            "On a player: any damage of theirs is lethal to an enemy unit.",
            "<kill> enemy units with any amount of damage",
        ),
        board.EXTRA_DEATHKNELL: Said(
            "On a player: each of their Deathknells triggers so many more times.",
            "<have> each Deathknell trigger {:more time}",
        ),
    },
    tags=TAGS,
    events=EVENTS,
    durations={
        "this combat": Said("Until units stop being attackers and defenders.", "for this combat"),
        board.WHILE_ATTACHED: Said("Until this card is detached.", "while this card is attached"),
    },
    patterns={"become mighty": {"event": "might rises", "subject": "this", "where": {"reaches": MIGHTY}}},
    permissions=["play", "play to", "ambush", "move", "ignore deflect", "ignore tank"],
    subtypes=[*DOMAINS, "champion", "signature", "token", *_CARD_TAGS],
    unmodelled=["mulligan", "teammate", "concede", "concedes", "sideboard"],
    type_abilities={
        "rune": [{"activate": {"exhaust": "this"}, "keywords": "reaction", "do": {"add": {"energy": 1}}}],
        "equipment": [{"static": {"cards": "this.host", "add": {"might": {"stat": "bonus"}}}}],
    },
)
