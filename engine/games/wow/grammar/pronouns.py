"""Which noun a pronoun means, in text whose every other sentence starts "Your hero deals"."""

from __future__ import annotations

from engine.games.wow.characters import CARD_TYPES
from engine.games.wow.grammar.nouns import CHOSEN, OWNED
from engine.text.meanings import CARD, PLAYER, THIS, Noun, Unreadable, require
from engine.text.pronouns import Pronouns, _side


class WowPronouns(Pronouns):
    """ "It" as a dealer is the subject of the clause before. Otherwise a card that deals gives way to what it hits."""

    def _antecedent(self, pronoun: Noun) -> Noun:
        if pronoun.kinds[0] != CARD:
            return self._player(pronoun)
        role = pronoun.options.get("_role")
        fitting = self._suited(pronoun, role, self._candidates(pronoun, role))
        require(fitting)
        nearest = [each for each in fitting if each.clause == fitting[0].clause]
        if role == "agent":
            nearest = [min(nearest, key=lambda each: each.at or (0, 0))]
        elif role is None and pronoun.possessive:
            require(all(map(self._is_your_own, fitting)) or not self._is_your_hero(nearest[0]))
        elif role is None and not all(map(self._is_your_own, nearest)):
            has_victim = any(each.how == "target" or "_victim" in each.query for each in nearest)
            gives_way = self._is_your_own if has_victim else self._is_your_hero
            nearest = [each for each in nearest if not gives_way(each)]
        require(len({self._identity(each) for each in nearest}) == 1)
        meant = self.meant(nearest[0])
        require(meant.plural == pronoun.plural)  # "Each ally … it" needs a loop.
        return meant

    def _player(self, pronoun: Noun) -> Noun:
        earlier = list(self._before(pronoun))
        heroes = [each for each in earlier if OWNED in each.query]
        if len(heroes) == 1 and not any(
            PLAYER in each.kinds and each.how not in ("fixed", "pronoun") for each in earlier
        ):
            return pronoun.having(how="related", path="controller", parts=(heroes[0],), options={})
        return super()._antecedent(pronoun)

    def _suited(self, pronoun: Noun, role: str | None, fitting: list[Noun]) -> list[Noun]:
        others = [each for each in fitting if not self._is_your_own(each)]
        if role == "destroyed":
            return [each for each in others if each.moves == "zone"]
        if role == "that":
            others = [each for each in others if pronoun.types or self.meant(each).path != "controller"]
            return [each for each in others if _repeats(pronoun, self.meant(each))] or others
        if role == "side":  # Not the hero in "its controller's hero equal to its cost".
            return [each for each in others if self.meant(each).path != "controller"] or others or fitting
        return fitting

    def _candidates(self, pronoun: Noun, role: str | None) -> list[Noun]:
        beside = (each for each in self._before(pronoun) if each.clause == pronoun.clause and not each.possessive)
        is_free = pronoun.possessive or role or pronoun.plural
        taken = [] if is_free else [self._identity(each) for each in beside]
        earlier = (each for each in self._before(pronoun) if self._identity(each) not in taken)
        return [each for each in earlier if _agrees(pronoun, self.meant(each))]

    def _is_your_hero(self, noun: Noun) -> bool:
        noun = self.meant(noun)
        return noun.how == "fixed" and noun.path == "you"

    def _is_your_own(self, noun: Noun) -> bool:
        return self._is_your_hero(noun) or self.meant(noun).path == THIS.path

    def _other_than(self, noun: Noun) -> Noun:
        """ "Another target" is not the last one picked (706.1). With none, "other" is about this card."""
        earlier = (self.meant(each) for each in self._before(noun) if not self._is_your_own(each))
        rivals = [each for each in earlier if CARD in each.kinds and _could_be(noun, each)]
        could_be_this = not noun.types or not noun.types.isdisjoint(self._own_types)
        if rivals and (noun.how == "target" or not could_be_this or CHOSEN in rivals[0].query):
            require(len({self._identity(each) for each in rivals}) == 1)
            return rivals[0]
        if could_be_this and not rivals:
            return THIS
        raise Unreadable


def _agrees(pronoun: Noun, noun: Noun) -> bool:
    if CARD not in noun.kinds:
        return False
    is_each = "_each" in noun.query and not pronoun.plural
    return (pronoun.plural == noun.plural or is_each) and _could_be(pronoun, noun)


def _repeats(pronoun: Noun, noun: Noun) -> bool:
    """Whether the noun has the very words of "that attacker" or "that ally"."""
    if "state" in pronoun.query:
        return bool(noun.query.get("state") == pronoun.query["state"])
    if "controller" in pronoun.query:
        return _side(noun) is not None and _side(noun) == _side(pronoun)
    is_sure = not isinstance(noun.query.get("type"), list) or pronoun.types == noun.types
    return bool(pronoun.types) and is_sure and pronoun.types <= noun.types


def _could_be(one: Noun, other: Noun) -> bool:
    kinds = [noun.types.intersection(CARD_TYPES) for noun in (one, other)]
    return not all(kinds) or not kinds[0].isdisjoint(kinds[1])
