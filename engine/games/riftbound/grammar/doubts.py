"""Readings that are good English, but whose script would not do what the card says. They are left unread."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import Any

from engine.text.meanings import CARD, THIS, YOU, Fitting, Noun, Piece, as_list, nouns_in, require

# The events that the engine proposes before they happen. It tells of any other only afterwards.
_PROPOSED = frozenset({"buff", "damage", "draw", "empower", "gain", "move", "ready", "stun"})
_REPLACEABLE = _PROPOSED | {"arrive", "destroy"}
_FORBIDDABLE = _PROPOSED | {"choose", "counter", "hide", "play", "play to"}
_IN_ANY_ZONE = frozenset({"banish", "burn", "hide", "recycle"})
_SAYS_WHERE = frozenset({"type", "types", "any", "zone", "is", "on_chain", "chosen_champion"})


def check(ability: Piece, types: Collection[str]) -> None:
    _check_own_place(ability, types)
    for key, piece in pieces(ability):
        if "event" in piece:
            _check_event(piece, key)
        for name in piece.keys() & _CHECKS.keys():
            _CHECKS[name](piece[name])
    for noun, around in nouns_in(ability):
        # A plain "card" could be in any zone.
        is_picked_or_counted = not around or around.counted
        if is_picked_or_counted and noun.kinds == (CARD,) and noun.how in ("a", "bare", "choose", "each", "target"):
            require(not _SAYS_WHERE.isdisjoint(noun.query) or "not" in noun.query and around)


def pieces(value: Any, key: str = "") -> Iterator[tuple[str, Piece]]:
    """Each with the key that it stands under."""
    if isinstance(value, dict):
        yield key, value
        for name, each in value.items():
            yield from pieces(each, name)
    elif isinstance(value, list):
        for each in value:
            yield from pieces(each, key)


def is_this(part: object) -> bool:
    noun = part.noun if isinstance(part, Fitting) else part
    return isinstance(noun, Noun) and noun.path == THIS.path


def _check_own_place(ability: Piece, types: Collection[str]) -> None:
    """An ability works on the board, and "here" is nowhere once its card is not there."""
    costs, events = ability.get("activate", []), ability.get("when", [])
    require(not any(is_this(step.get("discard")) for step in costs))
    for _, piece in pieces(ability):
        require(not (is_this(piece.get("is")) and "zone" in piece))
    has_left = any(is_this(step.get(verb)) for step in costs for verb in ("kill", "banish", "recycle")) or any(
        each["event"] in ("deathknell", "destroy", "leave") and is_this(each.get("subject")) for each in events
    )
    if has_left or "spell" in types:
        require(all(noun.path != "here" for noun, _ in nouns_in(ability)))


def _check_event(pattern: Piece, key: str) -> None:
    kind = pattern["event"]
    is_scoring_there = kind == "score" and "player" in pattern and "subject" in pattern
    require(key != "cannot" or kind in _FORBIDDABLE or is_scoring_there)
    require(key != "replace" or kind in _REPLACEABLE)
    require(kind not in _IN_ANY_ZONE or not is_this(pattern.get("subject")))
    require(kind != "damage" or "source" not in pattern)  # Combat damage is a whole side's.


def _picked(value: Any) -> set[object]:
    return {noun.key for noun, around in nouns_in(value) if noun.how == "a" and not around}


def _branch(body: Piece) -> None:
    """Each arm's own target would be needed, whichever is taken."""
    one, other = _picked(body["then"]), _picked(body["else"])
    require(not (one - other and other - one))


def _have(body: Piece) -> None:
    """In what another player does, it is unsure whose "friendly" is."""
    sides = (noun.query.get("controller") for noun, _ in nouns_in(body["do"]))
    require(body["who"].path == YOU.path or YOU not in sides)


def _lasting(body: Piece) -> None:
    """In "A unit can't move this turn", that unit is a target."""
    subjects = (each.get("subject") for ability in body["abilities"] for each in ability.get("cannot", ()))
    require(not any(isinstance(each, Fitting) and each.noun.how == "a" for each in subjects))


def _modes(body: Piece) -> None:
    """A last line that puts the card itself away may be no mode."""
    require(not any(is_this(each) for steps in body["of"][-1:] for step in steps for each in step.values()))


def _off_the_board(noun: Noun) -> bool:
    return noun.is_definite or noun.how == "selector" or not noun.query.keys().isdisjoint({"zone", "is", "on_chain"})


def _is_a_pair(noun: Noun) -> bool:
    return noun.is_definite or noun.options.get("count") == 2 or (noun.how == "both" and not noun.parts[0].plural)


def _modify(body: Piece) -> None:
    """A change ends as its card leaves a zone, so it would not last until that card is played."""
    require(body["cards"].query.keys().isdisjoint({"zone", "on_chain"}))


def _counter(body: Any) -> None:
    noun = body["cards"] if isinstance(body, dict) else body
    require(noun.is_definite or "on_chain" in noun.query)


_CHECKS: dict[str, Any] = {
    "branch": _branch,
    "counter": _counter,
    "did": lambda done: require(not any(isinstance(each, Noun) and each.plural for each in as_list(done))),
    "for_each": lambda body: require(not _picked(body["do"])),
    "have": _have,
    "lasting": _lasting,
    "modes": _modes,
    "modify": _modify,
    "reveal": lambda noun: require(_off_the_board(noun)),
    "swap_might": lambda body: require(_is_a_pair(body["cards"])),
}
