"""What differs between two frames, as plain sentences and as an example's checks."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from engine.kernel.lexicon import Lexicon
from engine.kernel.trace import Frame
from engine.names import counted, listed
from engine.play.spelling import capitalised, in_quotes

Piece = dict[str, Any]


class Difference(NamedTuple):
    """`checks` are ways to say it in an example, best first. Not every game has each of those phrases."""

    subject: str
    news: str
    checks: list[str]


def differences(before: Frame, after: Frame, vocabulary: Lexicon) -> list[Difference]:
    """Players come first, then the cards that have changed zones."""
    return list(_Comparison(before, after, vocabulary).all())


def in_sentences(found: Iterable[Difference]) -> list[str]:
    """One for each player or card."""
    news: dict[str, dict[str, None]] = {}
    for each in found:
        news.setdefault(each.subject, {})[each.news] = None
    return [capitalised(f"{subject} {listed(its)}.".replace('"', "")) for subject, its in news.items()]


def _stated(subject: str, news: str, was: object = None) -> Difference:
    return Difference(subject, news if was is None else f"{news} (was {was})", [f"{subject} {news}"])


class _Comparison:
    def __init__(self, before: Frame, after: Frame, vocabulary: Lexicon) -> None:
        self._before, self._after, self._words = before, after, vocabulary
        self._pieces: dict[int, Piece] = {piece["id"]: piece for piece in after["cards"]}

    def all(self) -> Iterator[Difference]:
        for old, new in zip(self._before["players"], self._after["players"], strict=True):
            yield from self._player(old, new)
        earlier = {piece["id"]: piece for piece in self._before["cards"]}
        moved_first = sorted(
            self._pieces.items(), key=lambda each: earlier.get(each[0], {}).get("zone") == each[1]["zone"]
        )
        for serial, piece in moved_first:
            if piece != earlier.get(serial):
                yield from self._piece(earlier.get(serial), piece)
        for serial, piece in earlier.items():
            if serial not in self._pieces and not piece.get("hero"):
                check = f"{piece['controller']} controls {self._count(piece) or 'no'} {in_quotes(piece['name'])}"
                yield Difference(piece["name"], "has left the game", [check])
        if self._before["turn"] != self._after["turn"]:
            yield _stated("it", f"is {self._after['turn']}'s turn")

    def _player(self, old: Piece, new: Piece) -> Iterator[Difference]:
        name = new["name"]
        if new["defeated"] and not old["defeated"]:
            yield _stated(name, "is defeated")
        for amount, value in new["amounts"].items():
            if value != old["amounts"].get(amount, 0):
                noun = amount.removesuffix("s") if value == 1 else amount
                yield _stated(name, f"has {value} {noun}", old["amounts"].get(amount, 0))
        if new["blanks"].get("hand") != old["blanks"].get("hand"):
            was, now = (_hand_size(frame, seat) for frame, seat in ((self._before, old), (self._after, new)))
            yield _stated(name, f"has {counted(now, 'card')} in hand", was if was != now else None)

    def _count(self, piece: Piece) -> int:
        """How many of its name its controller has in its zone."""
        same = ("name", "controller", "zone")
        return sum(all(other[key] == piece[key] for key in same) for other in self._pieces.values())

    def _copies(self, piece: Piece) -> str:
        count = self._count(piece)
        return f" ({count} copies)" if count > 1 else ""

    def _name(self, piece: Piece) -> str:
        others = (each for each in self._pieces.values() if each["name"] == piece["name"])
        is_shared = piece["controller"] != "nobody" and any(
            each["controller"] != piece["controller"] for each in others
        )
        return f"{piece['controller']}'s {in_quotes(piece['name'])}" if is_shared else in_quotes(piece["name"])

    def _piece(self, old: Piece | None, new: Piece) -> Iterator[Difference]:
        name, zone, player = self._name(new), new["zone"], new["controller"]
        is_new = old is None or old["zone"] != zone
        if new.get("hero"):
            name = f"{player}'s hero" if new.get("blank") else name
        elif is_new:
            place = f"in {self._words.zone_word(zone)}"
            exactly = f"{player} has {self._count(new)} {in_quotes(new['name'])} {place}"
            is_alone = sum(each["name"] == new["name"] for each in self._pieces.values()) == 1
            checks = [f"{name} is {place}", exactly]
            news = place.replace("in", "on", 1) if place.endswith(("chain", "stack")) else place
            yield Difference(name, f"is {news}{self._copies(new)}", checks if is_alone else checks[::-1])
        elif old and old["controller"] != player:
            yield _stated(player, f"controls {in_quotes(new['name'])}")
        # A card that has changed zones is a new one, so only what has since been done to it is news.
        was: Piece = {"stats": _printed(new), "keywords": new.get("keywords", ())} if is_new or not old else old
        yield from self._details(name, was, new)

    def _details(self, name: str, old: Piece, new: Piece) -> Iterator[Difference]:
        for key, relation in (("at", "at"), ("attached_to", "attached to")):
            if (other := self._pieces.get(new.get(key, 0))) and new[key] != old.get(key):
                where = other["controller"] if other.get("hero") else in_quotes(other["name"])
                yield _stated(name, f"is {relation} {where}")
        if old.get("at") and not new.get("at"):
            yield _stated(name, "is at base")
        if new.get("damage") != old.get("damage") and not new.get("hero"):
            yield _stated(name, f"has {new.get('damage', 0)} damage", old.get("damage"))
        for stat, value in new.get("stats", {}).items():
            if value != old.get("stats", {}).get(stat):
                yield _stated(name, f"has {value} {self._words.stat_word(stat)}", old.get("stats", {}).get(stat))
        for counter in sorted({*old.get("counters", ()), *new.get("counters", ())}):
            if (count := new.get("counters", {}).get(counter, 0)) != old.get("counters", {}).get(counter, 0):
                yield _stated(name, f"has {counted(count, f'{counter} counter')}")
        for key, gained, lost in (("states", "is", "is not"), ("keywords", "has", "does not have")):
            had, has = set(old.get(key, ())), set(new.get(key, ()))
            for word in sorted(had ^ has):
                if key == "keywords" or word in self._words.known("states"):
                    said = self._words.state_word(word) if key == "states" else word
                    yield _stated(name, f"{gained if word in has else lost} {said}")


def _hand_size(frame: Frame, seat: Piece) -> int:
    named = sum(piece["zone"] == "hand" and piece["controller"] == seat["name"] for piece in frame["cards"])
    return named + int(seat["blanks"].get("hand", 0))


def _printed(piece: Piece) -> dict[str, int]:
    stats = dict(piece.get("stats", {}))
    for stat, amount, _ in piece.get("changes", ()):
        if stat in stats:
            stats[stat] -= amount
    return stats
