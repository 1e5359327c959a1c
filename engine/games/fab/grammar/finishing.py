"""From an ability as it is worded to one as the rules run it: where it works, and where its nouns are looked for."""

from dataclasses import replace
from typing import Any

from engine.games.fab.grammar.continuous import AT_HAND
from engine.games.fab.grammar.nouns import ATTACKING_HERO, DEFENDING_HERO, OWN, STACK_OR_ARENA, is_this
from engine.games.fab.grammar.sentences import is_playable, resolves, stated_zone
from engine.games.fab.terms import THEIR_NEXT_TURN, YOUR_NEXT_TURN, YOUR_TURN_STARTS, ZONES
from engine.text.drafts import Draft
from engine.text.emitting import COSTS
from engine.text.meanings import (
    CARD,
    THIS,
    Fitting,
    Noun,
    Piece,
    Unreadable,
    as_list,
    fixed,
    nouns_in,
    pieces_in,
    require,
    rewritten,
    verb_of,
)
from engine.text.printed import Printed

_CONTINUOUS = {"lasting", "modify", "next_attack", "next_card", "next_defender", "next_turn", "measure", "modes"}
_IN_THE_ARENA = {
    "affliction", "ally", "angel", "ash", "aura", "axe", "bow", "club", "cog", "dagger", "dragon", "equipment", "evo",
    "figment", "gun", "hammer", "item", "landmark", "off-hand", "pistol", "staff", "sword", "token", "weapon", "wrench",
}  # fmt: skip
_LATER = ("forever", THEIR_NEXT_TURN, YOUR_NEXT_TURN, YOUR_TURN_STARTS)
_PLACED = {"zone", "is", "on_chain", "face_down_in"}
# Under these keys a query only tests a card that is at hand, so it needs no place to look in.
_TESTS = {"subject", "source", "via", "place", "card", "attack", "has", "not", "suppress_hits", "of", "can", "cannot"}


def _has_step(value: Any, verbs: list[str]) -> bool:
    return any(verb in piece for piece in pieces_in(value) for verb in verbs)


# The whole card


def with_costs_named(draft: Draft) -> Draft:
    """So that any of the card's abilities can ask what was "banished this way" as it was played."""

    def named(ability: Piece) -> Piece:
        keys = {"optional_cost", "alternative_cost"} | ({"cost"} if "play" in ability else set())
        return {
            key: [step | ({} if "pay" in step else {"as": f"cost_{verb_of(step)}"}) for step in value]
            if key in keys
            else value
            for key, value in ability.items()
        }

    nouns = [noun for noun, _ in nouns_in(draft.abilities)]
    require(_has_step(draft.abilities, ["name"]) or not any("named" in noun.query for noun in nouns))
    abilities = [named(each) for each in draft.abilities]
    names = {step["as"] for each in abilities for step in pieces_in(each) if str(step.get("as")).startswith("cost_")}
    return replace(draft, abilities=[{**each, "_costs": names} for each in abilities])


# One ability


def finish(ability: Piece, card: Printed) -> list[Piece]:
    return [_located(_settled(each, card), card) for each in _split(_either_card(_pinned(_tidied(ability))), card)]


def _pinned(value: Any) -> Any:
    """An effect that waits past this combat means the attacking or the defending hero of now."""
    if isinstance(value, dict):
        return {key: _pinned(each) for key, each in value.items()}
    if not isinstance(value, list):
        return value
    steps: list[Any] = []
    for step in value:
        outlasts = isinstance(step, dict) and ("next_turn" in step or step.get("lasting", {}).get("until") in _LATER)
        for hero in (ATTACKING_HERO, DEFENDING_HERO) if outlasts else ():
            if any(noun.path == hero.path for noun, _ in nouns_in(step)):
                steps.append({"pick": hero, "as": f"the_{hero.path}"})
                step = _renamed(step, hero.path, f"the_{hero.path}")
        steps.append(step if outlasts else _pinned(step))
    return steps


def _renamed(step: Piece, path: str, name: str) -> Piece:
    return dict(rewritten(step, lambda noun: noun.having(path=name) if noun.path == path else noun))


def _tidied(value: Any) -> Any:
    """A step that was one clause only so that "you may" and "if you do" would take it whole."""
    if isinstance(value, dict):
        if isinstance(offer := value.get("may"), dict) and any("_is_cost" in step for step in offer.get("do", [])):
            return {**value, "may": {"cost": offer["do"][0]["do"]}}
        if isinstance(offer, dict) and any(noun.how == "rest" for noun, _ in nouns_in(offer.get("do"))):
            raise Unreadable  # Whether "the rest" waits on the choice is not said.
        if "_counts" in value and "as" in value:
            first, *rest = value["do"]
            value = {key: each for key, each in value.items() if key != "as"} | {
                "do": [{**first, "as": value["as"]}, *rest]
            }
        return {key: _tidied(each) for key, each in value.items()}
    return [_tidied(each) for each in value] if isinstance(value, list) else value


def _either_card(ability: Piece) -> Piece:
    """After "discard a card or destroy the top card", "that card" is whichever it was."""
    for piece in pieces_in(ability):
        options = list(piece["either"].values()) if "either" in piece else []
        cards = [noun for noun, _ in nouns_in(options) if noun.at and not noun.is_definite and noun.kinds[0] == CARD]
        if len({noun.key for noun in cards}) < 2:
            continue
        later = _pronouns_after(ability, cards)
        require(not later or all(len(steps) == 1 and "as" not in steps[0] for steps in options))
        named = {"either": {name: [{**steps[0], "as": "that_card"}] for name, steps in piece["either"].items()}}
        if later:
            return _meaning(_swapped(ability, piece, {**piece, **named}), later, "that_card")
    return ability


def _meaning(ability: Piece, pronouns: set[object], name: str) -> Piece:
    return dict(rewritten(ability, lambda noun: fixed(name) if noun.key in pronouns else noun))


def _pronouns_after(ability: Piece, cards: list[Noun]) -> set[object]:
    end = max(noun.at.end for noun in cards if noun.at)
    pronouns = (noun for noun, _ in nouns_in(ability) if noun.how == "pronoun" and noun.kinds[0] == CARD)
    found = {noun.key for noun in pronouns if noun.at and noun.at.start >= end}
    require(len(found) < 2)
    return set(found)


def _swapped(value: Any, old: Piece, new: Piece) -> Any:
    if value is old:
        return new
    if isinstance(value, dict):
        return {key: _swapped(each, old, new) for key, each in value.items()}
    return [_swapped(each, old, new) for each in value] if isinstance(value, list) else value


def _is_continuous(step: Piece) -> bool:
    return all(map(_is_continuous, step["do"])) if verb_of(step) == "do" else verb_of(step) in _CONTINUOUS


def _split(ability: Piece, card: Printed) -> list[Piece]:
    """An attack does not resolve: what older ones do once is an attack trigger by errata (rule 7.2.2)."""
    if "play" not in ability:
        require(not any("into" in piece for piece in pieces_in(ability)))
        return [ability]
    require(is_playable(card))
    flips = any("into" in piece for piece in pieces_in(ability))
    require(not flips or not {"invocation", "construct"}.isdisjoint(card.types))
    if "attack" not in card.types or all(map(_is_continuous, ability["do"])):
        return [ability]
    on_attack = {
        "when": [{"event": "attack", "subject": "this"}],
        "do": ability["do"],
        "_costs": ability.get("_costs", ()),
    }
    return [{**ability, "do": []}, on_attack] if "cost" in ability or "if" in ability else [on_attack]


def _settled(ability: Piece, card: Printed) -> Piece:
    made = [noun for noun, _ in nouns_in(ability) if noun.how == "made" and not noun.plural]
    patterns = ability.get("when", [])
    subjects = [part.noun for each in patterns if isinstance(part := each.get("subject"), Fitting)]
    plays_a_card = any(each["event"] == "play" for each in patterns) and not any(map(is_this, subjects))

    # A sentence that goes on about an attack's own text, or a permanent's own counters, may have nothing else to mean.
    cards = [noun for noun, around in nouns_in(ability) if CARD in noun.kinds and not (around and around.counted)]
    may_dangle = ("static" in ability and "attack" in card.types) or "when_state" in ability
    is_about_this = may_dangle and all(noun.how == "pronoun" for noun in cards)

    targets = {noun.key for noun, _ in nouns_in(ability) if noun.how == "target"}

    def settle(noun: Noun) -> Any:
        if noun.how == "outcome":
            return _outcome(noun, ability)
        if noun.how == "pronoun" and noun.kinds == (CARD,) and not noun.plural and not noun.query and is_about_this:
            return THIS.having(at=noun.at, clause=noun.clause)
        if noun.how == "pronoun" and not noun.possessive and not noun.moves:
            return noun.having(moves="follows")
        if noun.other and noun.kinds[0] != CARD:
            return noun.having(other=False).narrowed({"not": "target" if len(targets) > 1 else "you"})
        if noun.other:
            earlier = [each for each in made if each.at and noun.at and each.at.end <= noun.at.start]
            require(not earlier or "aura" in noun.types)
            other = earlier[-1] if earlier else "it" if plays_a_card and noun not in subjects else "this"
            noun = noun.having(other=False).narrowed({"not": other})
        if noun.how in ("a", "target"):
            # "An ally each hero controls" is one for each of them.
            whose = [noun.query.get(key) for key in ("controller", "owner")]
            require(
                not any(
                    isinstance(each, Fitting) and each.noun.how == "each" and "players" in each.noun.query.values()
                    for each in whose
                )
            )
        if OWN in noun.query and "owner" not in noun.query:
            noun = noun.narrowed({"owner": "you"})
        if noun.query.get("state") == "face down" and noun.query.get("zone") in ("banished", "graveyard"):
            noun = noun.having(
                query={("face_down_in" if key == "zone" else key): each for key, each in noun.query.items()}
            )
        return noun

    return dict(_placed(rewritten(ability, settle), ability, card, ()))


def _outcome(noun: Noun, ability: Piece) -> Any:
    verbs = noun.path.split()
    if verbs in (["pay"], ["scrap"]):
        return fixed("pitched" if verbs == ["pay"] else "scrapped").having(at=noun.at, plural=noun.plural)
    steps = [ability.get(key) for key in ("do", "activate")]
    if _has_step(steps, [verb for verb in verbs if verb != "amount"]):
        forks = (piece["branch"] for piece in pieces_in(steps) if "branch" in piece)
        require(not any(_has_step(fork["then"], verbs) and _has_step(fork.get("else"), verbs) for fork in forks))
        return noun
    if "amount" in verbs and _has_step(ability, ["when", "replace"]):
        events = {
            each["event"] for piece in pieces_in(ability) for each in piece.get("when", []) if isinstance(each, dict)
        }
        require(events & {"damage", "gain", "lose", "opt"})
        return "amount"
    name = next((f"cost_{verb}" for verb in verbs if f"cost_{verb}" in ability.get("_costs", ())), None)
    if name is None:
        raise Unreadable
    return fixed(name).having(at=noun.at, plural=noun.plural)


def _placed(value: Any, ability: Piece, card: Printed, trail: tuple[str, ...]) -> Any:
    if isinstance(value, dict):
        return {key: _placed(each, ability, card, (*trail, key)) for key, each in value.items()}
    if isinstance(value, list):
        return [_placed(each, ability, card, trail) for each in value]
    if isinstance(value, Fitting):
        return replace(value, noun=_placed(value.noun, ability, card, trail))
    if not isinstance(value, Noun):
        return value
    noun = value.having(
        parts=tuple(_placed(list(value.parts), ability, card, trail)), query=_placed(value.query, ability, card, ())
    )
    is_test = (
        not _TESTS.isdisjoint(trail[-2:]) or (trail[-1:] == ("cards",) and "costs" in ability) or _is_cost_change(trail)
    )
    if noun.how not in ("a", "target", "each", "bare", "some") or is_test or noun.kinds[0] != CARD:
        return noun
    noun = _with_a_place(noun, ability, trail)
    if noun.how == "target" and "may" in trail and "play" in ability:
        # An optional effect needs no target (rule 1.8.5e).
        noun = noun.having(options=noun.options | {"if": {"exists": noun.query}})
    return noun


def _is_cost_change(trail: tuple[str, ...]) -> bool:
    return trail[-2:] == ("abilities", "cards")


def _with_a_place(noun: Noun, ability: Piece, trail: tuple[str, ...]) -> Noun:
    query = noun.query
    if not _PLACED.isdisjoint(query):
        return noun
    if ("owner" in query or "named" in query) and "static" in trail:
        return noun.narrowed({"zone": list(ZONES)})
    is_there = not _IN_THE_ARENA.isdisjoint(noun.types) or not query.keys().isdisjoint(
        {"state", "living", "permanent", "_arena"}
    )
    seen = ["look", "reveal"]
    if (
        noun.how == "a"
        and "controller" not in query
        and "state" not in query
        and _has_step(ability, seen)
        and not is_there
    ):
        return noun.narrowed({"is": Noun("outcome", path=" ".join(seen), plural=True)})
    if is_there:
        return noun
    require(noun.how == "target" or "controller" in query or "static" in trail)
    return noun.having(query={**query, "zone": STACK_OR_ARENA}) if noun.how == "target" or "static" in trail else noun


def _located(ability: Piece, card: Printed) -> Piece:
    """With the zone in which it works, if that is not the arena."""
    if "'x'" in repr(ability).partition("'measure'")[0]:
        require("_x" in ability or "'x'" in repr([ability.get(key) for key in COSTS]))
    if any(piece.get("until") == THEIR_NEXT_TURN for piece in pieces_in(ability)):
        require(all(each["event"] == "damage" for each in ability.get("when", [{"event": ""}])))
    if "play" not in ability and "zone" not in ability and (zone := stated_zone(ability)):
        ability = {**ability, "zone": zone}
    if "when" in ability:
        ability = _trigger(ability, card)
    elif ("can" in ability or "cannot" in ability) and "zone" not in ability and is_playable(card):
        subjects = [each.get("subject") for each in ability.get("can", []) + ability.get("cannot", [])]
        if any(isinstance(each, Fitting) and is_this(each.noun) for each in subjects):
            ability = {**ability, "zone": [*AT_HAND, *STACK_OR_ARENA]}
        elif resolves(card):
            ability = {**ability, "zone": STACK_OR_ARENA}
    elif "costs" in ability and "cards" not in ability:
        deeds = [deed for deed in ability["costs"] if (deed == "play") == is_playable(card)]
        require(deeds)
        ability = {**ability, "costs": deeds}
    return ability


def _trigger(ability: Piece, card: Printed) -> Piece:
    zones, patterns = list[str](), list[Piece]()
    for pattern in ability["when"]:
        part = pattern.get("subject")
        if "_zone" in pattern and (part is None or (isinstance(part, Fitting) and is_this(part.noun))):
            zones += as_list(pattern["_zone"])
        else:
            zones += ["play", "combat chain"]
        patterns.append(pattern | ({"subject": "this"} if "_own_link" in pattern else {}))
    ability = {**ability, "when": patterns}
    if "zone" in ability or set(zones) <= {"play", "combat chain"}:
        return ability
    return {**ability, "zone": list(dict.fromkeys(zones))}
