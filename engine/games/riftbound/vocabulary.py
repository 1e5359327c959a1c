"""The words that Riftbound's card scripts and examples use."""

from __future__ import annotations

from engine.games.riftbound import adding, board, chain_verbs, moving_verbs, queries, verbs, zone_verbs  # noqa: F401
from engine.games.riftbound.abilities import terms
from engine.games.riftbound.keywords import KEYWORDS
from engine.games.riftbound.resources import DOMAINS, OWN_POWER
from engine.games.riftbound.states import DERIVED, MIGHTY
from engine.script.vocabulary import Vocabulary

_TAGS = (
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
        board.IMMUNE: "Takes no damage, and no combat damage has to be assigned to it.",
        board.MANY_BUFFS: "Can be buffed although it has a buff.",
        board.HARMLESS: "Adds nothing to its side's combat damage.",
        board.ASSIGNED_LAST: "Is assigned combat damage as if it had Backline.",
        board.MORE_EMPOWERMENTS: "Can be Empowered so many more times while it is Empowered.",
        board.HOLD_IS_CONQUER: "Its hold effects are conquer effects too, and the other way round.",
        board.MORE_HIDDEN: "On a battlefield: so many more cards can be hidden there.",
        board.LONGER_GAME: "The Victory Score is so much higher while it is on the board.",
        board.DEADLY: "On a player: any damage of theirs is lethal to an enemy unit.",
        board.EXTRA_DEATHKNELL: "On a player: each of their Deathknells triggers so many more times.",
    },
    tags={
        "combat": "On `damage`: it is combat damage.",
        "hidden": "On `play`: the card was played from hiding.",
        "to base": "On `move`: the unit moves to its base.",
        "to battlefield": "On `move`: the unit moves to a battlefield, which is `there`.",
        "points": "On `gain`: points are gained.",
        "scoring": "On `gain`: the point is for a `conquer` or a `hold`, which is a tag too.",
        "conquer": "On `gain`: the point is for conquering.",
        "hold": "On `gain`: the point is for holding.",
        "xp": "On `gain` and `spend`: it is XP.",
        "energy": "On `spend`: it is Energy.",
        "power": "On `spend`: it is Power.",
        "effect": "On `damage` and `move`: a spell or an ability does it.",
        "standard": "On `move`: it is a standard move.",
        "chosen": "The spell or ability that is resolving targets the event's subject.",
        "beginning phase": "On an event that can be replaced, such as `destroy`: it is in a Beginning Phase.",
        "uncontrolled": "On `conquer`: nobody controlled the battlefield.",
        "after attack": "On `conquer`: its player was the attacker in a combat.",
        "hand": "On `leave`: the card goes to a hand.",
        "temporary": "On `trigger`: it is that keyword's.",
        "deathknell": "On `trigger`: it is that keyword's.",
    },
    events={
        "activate": "An activated ability of `subject`, with a base Energy cost of `amount`, has resolved.",
        "activation": "`player` has made the choices and paid the costs for an activated ability of `subject`.",
        "add": "An ability of `source` adds to `player`'s rune pool.",
        "ambush": "Only for `can`: `subject` is played to `place` as a Reaction.",
        "arrive": "`subject`, which `player` plays, is about to enter the board. Replace it with `enter_ready`.",
        "attach": "`player` attaches `subject` to the card `place`.",
        "attack": "The unit `subject` first attacks in this combat, or `player` attacks the battlefield `subject`.",
        "banish": "`player` banishes `subject`.",
        "beginning phase": "`player`'s Beginning Phase starts, before scoring.",
        "buff": "`player` buffs `subject`.",
        "burn": "`player` burns `subject`, which is now in the trash.",
        "channel phase": "`player` is about to channel `amount` runes for the turn.",
        "choose": "`player` has targeted `subject` with `source`. It happens once for each choice.",
        "combat begins": "Combat begins at the battlefield `subject`, with `player` attacking.",
        "combat ends": "A combat ends that the unit `subject` was in, or that was at the battlefield `subject`.",
        "conquer": "The unit `subject`, or `player` at the battlefield `subject`, conquers; `amount` is excess damage.",
        "contest": "`player` contests the battlefield `subject`.",
        "deathknell": "`subject` is being killed, and its death was not replaced.",
        "defend": "The unit `subject` first defends in this combat, or `player` defends the battlefield `subject`.",
        "detach": "`subject` is detached from the card `place`.",
        "disempower": "`player` disempowers `subject`.",
        "draw phase": "`player`'s Draw Phase is about to begin. Cancel it to skip it.",
        "empower": "`player` makes `subject` Empowered.",
        "end of turn": "`player`'s turn is ending.",
        "finalize": "`player` has made the choices and paid the costs for the card or token `subject`.",
        "hide": "`player` hides `subject` at `place`.",
        "hold": "The unit `subject` holds, or `player` holds the battlefield `subject`.",
        "ignore deflect": "Only for `can`: `player` targets `subject`, at `place`, with `source` and owes no Deflect.",
        "ignore tank": "Only for `can`: `player` assigns damage at `place` as if `subject` had no Tank.",
        "kill": "`player` is responsible for killing `subject`, with `source`, by the effect of `via`.",
        "look": "`player` looks at `subject`.",
        "lose combat": "`player` loses the combat at the battlefield `subject`.",
        "main phase": "`player`'s Main Phase starts.",
        "might rises": "The Might of `subject` has risen to `amount`. See the condition `reaches`.",
        "move": "`player` moves the unit `subject` from `origin` to `place`.",
        "play to": "Only for `can` and `cannot`: `player` plays `subject` to `place`, a battlefield or a base.",
        "play token": "`player` is about to play `amount` of the token `subject`.",
        "play": "`player` has played `subject`: a permanent has entered, or a spell has resolved.",
        "recall": "`subject` is recalled.",
        "recycle": "`player` recycles `subject`.",
        "reduce might": "`player`'s effect of `source` is about to give `subject` `amount` less Might.",
        "return": "`player`'s effect of `source` is about to put `subject` into its owner's hand.",
        "reveal from deck": "`player` is about to reveal cards from the top of a deck.",
        "score": "The unit `subject`, or `player` at the battlefield `subject`, conquers or holds.",
        "showdown": "A showdown begins at the battlefield `subject`, which `player` contested.",
        "spend buff": "`player` spends a buff from `subject`.",
        "spend": "`player` pays `amount` of the tagged pool; if it is to play a card, that is `subject`.",
        "stun": "`player` stuns `subject`.",
        "tie": "The attackers of `player` at the battlefield `subject` are about to be recalled.",
        "trash": "Only for `replace`: `subject` is about to go to the trash of `player`.",
        "trigger": "Only for `cannot`: an ability of `subject` triggers.",
        "win combat": "The unit `subject`, or `player` at the battlefield `subject`, wins a combat.",
    },
    durations={
        "this combat": "Until units stop being attackers and defenders.",
        board.WHILE_ATTACHED: "Until this card is detached.",
    },
    patterns={"become mighty": {"event": "might rises", "subject": "this", "where": {"reaches": MIGHTY}}},
    permissions=["play", "play to", "ambush", "move", "ignore deflect", "ignore tank"],
    subtypes=[*DOMAINS, "champion", "signature", "token", *_TAGS],
    unmodelled=["mulligan", "teammate", "concede", "concedes", "sideboard"],
    type_abilities={
        "rune": [{"activate": {"exhaust": "this"}, "keywords": "reaction", "do": {"add": {"energy": 1}}}],
        "equipment": [{"static": {"cards": "this.host", "add": {"might": {"stat": "bonus"}}}}],
    },
)
