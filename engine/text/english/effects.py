"""Verb phrases with no subject. An `action` is a list of steps that the acting player takes."""

from typing import Any

from engine.text.english.events import subject
from engine.text.grammar import Grammar
from engine.text.meanings import (
    THIS,
    Fitting,
    Noun,
    Piece,
    Unreadable,
    moved,
    present,
    require,
    times,
    verb_of,
)

grammar = Grammar()


def from_hand(noun: Noun) -> Noun:
    """Of the acting player, whom a plain `you` means wherever the step stands."""
    return noun if noun.is_definite or "zone" in noun.query else noun.narrowed({"zone": "hand", "owner": "you"})


def whole(zone: Piece) -> Noun:
    return Noun("each", zone, plural=True)


def put(noun: Noun, destination: Piece) -> list[Piece]:
    """`_either` in a destination lists positions for the acting player to choose between."""
    destination = dict(destination)
    positions = destination.pop("_either", None)
    if not positions:
        return [{"put": {"cards": moved(noun), **destination}}]
    ways = {each: put(noun, destination | {"position": each}) for each in positions}
    return [{"pick": noun}, {"either": ways}]


def deal(damage: Piece, noun: Noun, dealer: Noun | None = None) -> list[Piece]:
    return [{"deal": {**damage, "to": noun, **present(**{"from": dealer})}}]


def shield(pattern: Piece, until: str, amount: Any = None) -> list[Piece]:
    """Prevents `amount` of such damage, or all of it."""
    ability = {"replace": {"event": "damage", **pattern}, "do": [{"prevent": {}}]}
    return [{"lasting": {"abilities": [ability], "until": until, **present(capacity=amount)}}]


def scaled(steps: list[Piece], factor: Any) -> list[Piece]:
    """For "for each": one step, with its amount multiplied."""
    require(len(steps) == 1)
    verb = verb_of(steps[0])
    body = steps[0][verb]
    if verb in ("gain", "lose", "pay"):
        body = {name: times(amount, factor) for name, amount in body.items()}
    elif verb == "modify" and body.keys() <= {"cards", "add", "until", "minimum"}:
        body = {**body, "add": {stat: times(amount, factor) for stat, amount in body["add"].items()}}
    elif isinstance(body, dict) and "amount" in body:
        body = {**body, "amount": times(body["amount"], factor)}
    else:
        raise Unreadable
    return [{**steps[0], verb: body}]


def counters(amount: Any, name: str, noun: Noun = THIS) -> list[Piece]:
    return [{"counters": {"cards": noun, "name": name, "amount": amount}}]


def _pick(noun: Noun) -> list[Piece]:
    require(all(each.how in ("a", "target") for each in noun.parts or [noun]))
    return [{"pick": noun}]


grammar.define(
    "action",
    {
        "draw(s) <count> card(s)": lambda amount: [{"draw": {"amount": amount}}],
        "draw(s) cards equal to <value>": lambda amount: [{"draw": {"amount": amount}}],
        "discard(s) <cards>": lambda noun: [{"discard": moved(from_hand(noun))}],
        "discard(s) <whose> hand": lambda player: [{"discard": moved(whole({"zone": "hand", "owner": player}))}],
        "destroy(s) <cards>": lambda noun: [{"destroy": moved(noun)}],
        "exhaust(s) <cards>": lambda noun: [{"exhaust": noun}],
        "ready/readies <cards>": lambda noun: [{"ready": noun}],
        "reveal(s) <cards>": lambda noun: [{"reveal": noun}],
        "reveal(s) <whose> hand": lambda player: [{"reveal": whole({"zone": "hand", "owner": player})}],
        "look(s) at <cards>": lambda noun: [{"look": noun}],
        "look(s) at <whose> hand": lambda player: [{"look": whole({"zone": "hand", "owner": player})}],
        "choose(s) (<cards>|<player>)": lambda cards, player: _pick(cards or player),
        "put(s)/return(s)/place(s) <cards> <destination>": put,
        "shuffle(s) your/their deck": [{"shuffle": {}}],
        "gain(s) <resources>": lambda amounts: [{"gain": amounts}],
        "lose(s) <resources>": lambda amounts: [{"lose": amounts}],
        "pay(s) <resources>": lambda amounts: [{"pay": amounts}],
        "deal(s) <damage> to <cards>": deal,
        "deal(s) <damage> to <cards> and <damage> to <cards>": lambda first, one, second, other: [
            *deal(first, one),
            *deal(second, other),
        ],
        "put(s) <count> <counter> counter(s) on <cards>": counters,
        "remove(s) <count> <counter> counter(s) from <cards>": lambda amount, name, noun: counters(
            times(amount, -1), name, noun
        ),
        "attach/attaches <cards> to <cards>": lambda noun, host: [{"attach": {"cards": noun, "to": host}}],
        "gain(s)/take(s) control of <cards>": lambda noun: [{"take_control": noun}],
        "gain(s)/take(s) control of <cards> <duration>": lambda noun, until: [
            {"take_control": {"cards": noun, "until": until}}
        ],
        "name(s) a card": [{"name": "card"}],
        "win(s) the game": [{"win": {}}],
        "prevent the next <number> [<damage_kind>] damage that would be dealt to <cards> <duration>": (
            lambda amount, kind, noun, until: shield(present(subject=_chosen(noun), tag=kind), until, amount)
        ),
        "prevent all [<damage_kind>] damage that would be dealt [to <cards>] [by <cards>] <duration>": (
            lambda kind, noun, dealer, until: shield(
                present(subject=noun and _chosen(noun), source=dealer and Fitting(dealer), tag=kind), until
            )
        ),
        "<action> <per>": scaled,
    },
)


def _chosen(noun: Noun) -> Fitting:
    require(noun.how != "a")
    return subject(noun)


grammar.define(
    "damage",
    {
        "<number> [<damage_kind>] damage": lambda amount, kind: present(amount=amount, kind=kind),
        "[<damage_kind>] damage equal to <value>": lambda kind, amount: present(amount=amount, kind=kind),
    },
)
grammar.define("owners", {"its owner 's": True, "their owner(s) 's": True, "your": True, "their": True})
grammar.define(
    "destination",
    {
        "to/into/in <owners> <pile>": lambda _, zone: _not_the_deck(zone),
        "on [the] top of <owners> <deck>": lambda _, zone: {"to": zone, "position": "top"},
        "on the bottom of <owners> <deck>": lambda _, zone: {"to": zone, "position": "bottom"},
        "on [the] top or bottom of <owners> <deck>": lambda _, zone: {"to": zone, "_either": ["top", "bottom"]},
    },
)


def _not_the_deck(zone: str) -> Piece:
    require(zone != "deck")
    return {"to": zone}


grammar.define("duration", {"(this turn|until [the] end of turn)": "turn"})
