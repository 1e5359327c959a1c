"""Which earlier noun a pronoun means.

It is the nearest that agrees with it. If the same clause has two that do, nothing decides, and the text is unread.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from typing import Any

from engine.text.meanings import THIS, Noun, Unreadable, nouns_in, require


class Pronouns:
    """For one ability. `needed` has the keys of the nouns that must be given a name."""

    def __init__(self, ability: Any, own_types: Collection[str]) -> None:
        found = [(noun, around) for noun, around in nouns_in(ability) if noun.at]
        self._own_types = own_types
        self._mentions = sorted((noun for noun, _ in found), key=lambda noun: (_end(noun), -_start(noun)))
        self._passed_over = {noun.key for noun, around in found if around and around.counted}
        self._meant: dict[tuple[object, ...], Noun] = {}
        self._others: dict[tuple[object, ...], Noun] = {}
        self._picked: dict[tuple[object, ...], list[Noun]] = {}
        for noun in self._mentions:
            if noun.how == "pronoun":
                self._meant[noun.key] = self._antecedent(noun)
            elif noun.how == "rest":
                self._find_the_rest(noun)
            if noun.other:
                self._others[noun.key] = self._other_than(noun)
        meant = [*self._meant.values(), *self._others.values(), *(n for each in self._picked.values() for n in each)]
        self.needed = {each.key for noun in meant for each in (noun, *noun.parts)}

    def meant(self, noun: Noun) -> Noun:
        """The noun itself, unless it is a pronoun, or "the rest" of another."""
        return self._meant.get(noun.key, noun)

    def other_than(self, noun: Noun) -> Noun:
        return self._others[noun.key]

    def picked_before(self, rest: Noun) -> list[Noun]:
        return self._picked[rest.key]

    def has_moved(self, noun: Noun) -> bool:
        """Whether an earlier clause changed the zone of what this noun means."""
        own = self._identity(noun)
        movers = (each for each in self._mentions if each.moves == "zone" and noun.at and _end(each) <= _start(noun))
        return any(self._identity(each) == own for each in movers)

    def _identity(self, noun: Noun) -> object:
        noun = noun if noun.how == "rest" else self.meant(noun)
        if noun.how == "related":
            return (self._identity(noun.parts[0]), noun.path)
        return noun.path if noun.how == "fixed" else noun.key

    def _before(self, noun: Noun) -> Iterator[Noun]:
        """The nearest first."""
        for each in reversed(self._mentions):
            if _end(each) <= _start(noun) and each.key not in self._passed_over and each.key != noun.key:
                yield each

    def _nearest(self, noun: Noun, fits: Callable[[Noun], bool]) -> Noun | None:
        fitting = [each for each in self._before(noun) if fits(each)]
        if not fitting:
            return None
        rivals = {self._identity(each) for each in fitting if each.clause == fitting[0].clause}
        require(len(rivals) == 1)
        return self.meant(fitting[0])

    def _antecedent(self, pronoun: Noun) -> Noun:
        # "This deals 1 to it" is never about one card, though "its" may be about the subject.
        beside = (each for each in self._before(pronoun) if each.clause == pronoun.clause and not each.possessive)
        taken = [] if pronoun.possessive or pronoun.path else [self._identity(each) for each in beside]

        def agrees(mention: Noun, kinds: Collection[str]) -> bool:
            meant = self.meant(mention)
            return self._identity(mention) not in taken and _agrees(pronoun, meant, kinds)

        if found := self._nearest(pronoun, lambda each: agrees(each, pronoun.kinds[:1])):
            return found
        if found := self._nearest(pronoun, lambda each: agrees(each, pronoun.kinds[1:])):
            movers = (self._identity(each) for each in self._before(pronoun) if each.moves == "place")
            require(self._identity(found) not in movers)
            return pronoun.having(how="related", parts=(found,), kinds=pronoun.kinds[:1], query={})
        raise Unreadable

    def _other_than(self, noun: Noun) -> Noun:
        def could_be_it(mention: Noun) -> bool:
            meant = self.meant(mention)
            if meant.path == THIS.path:
                return True
            sides = {_side(each) for each in (meant, noun)} - {None}
            return bool(meant.types & noun.types or meant.kinds == noun.kinds and not noun.types) and len(sides) < 2

        found = self._nearest(noun, could_be_it) or THIS
        require(found.path == THIS.path or noun.types.isdisjoint(self._own_types))
        return found

    def _find_the_rest(self, rest: Noun) -> None:
        groups = (each for each in self._before(rest) if each.how == "selector" and each.plural)
        group = self._meant[rest.key] = next(groups, rest)
        among = [each for each in self._before(rest) if isinstance(each.query.get("is"), Noun)]
        self._picked[rest.key] = [each for each in among if self.meant(each.query["is"]).key == group.key]
        require(self._picked[rest.key])


def _agrees(pronoun: Noun, noun: Noun, kinds: Collection[str]) -> bool:
    if set(kinds).isdisjoint(noun.kinds):
        return False
    if "any_number" not in pronoun.options and pronoun.plural != noun.plural:
        return False
    if len({_side(pronoun), _side(noun)} - {None}) > 1:
        return False
    if not pronoun.types or pronoun.kinds[0] not in noun.kinds:
        return True
    if isinstance(noun.query.get("type"), list):
        return pronoun.types == noun.types
    return pronoun.types <= noun.types if noun.types else noun.how != "fixed" or noun.path != THIS.path


def _side(noun: Noun) -> str | None:
    controller = noun.query.get("controller")
    return controller.path if isinstance(controller, Noun) and controller.how == "fixed" else None


def _start(noun: Noun) -> int:
    return noun.at.start if noun.at else 0


def _end(noun: Noun) -> int:
    return noun.at.end if noun.at else 0
