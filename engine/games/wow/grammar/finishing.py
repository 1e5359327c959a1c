"""The rules on how wording maps to abilities, and the last checks that a reading is one that the engine would play."""

from __future__ import annotations

from dataclasses import replace
from itertools import pairwise
from typing import Any

from engine.games.wow.characters import CARD_TYPES, DAMAGE_TYPES, EQUIPMENT
from engine.games.wow.grammar.amounts import LAST_COUNTER, THAT_MUCH, X, mentions, substituted
from engine.games.wow.grammar.nouns import DAMAGED, IN_PLAY, ITSELF, UNDAMAGED
from engine.games.wow.grammar.scopes import chosen_later, for_some_opponent
from engine.games.wow.vocabulary import CLASSES
from engine.text.english.sequences import with_condition_lifted
from engine.text.meanings import (
    THIS,
    Fitting,
    Noun,
    Piece,
    as_list,
    merged,
    nouns_in,
    outcome,
    pieces_in,
    require,
    rewritten,
    verb_of,
)
from engine.text.printed import Printed

MODES = "closed modes"  # Unlike `modes`, it takes in no later sentence.
_REPLACEABLE = {"damage", "heal", "destroy", "draw", "discard", "exhaust", "ready"}
_FORBIDDABLE = _REPLACEABLE | {
    "attack",
    "protect",
    "play",
    "strike",
    "complete",
    "place",
    "choose",
    "counter",
    "prevent",
}
_WITH_AMOUNT = ("damage", "heal", "prevented")
_MEASURED = ("deal", "heal", "remove_damage", "put", "discard", "destroy")


def finish(ability: Piece, card: Printed) -> Piece:
    require(ability.keys().isdisjoint(("_refused", "_until", "_uses")))
    if "play" in ability:
        require("ability" in card.types or not ability["do"])
        if "ability" in card.types and any(
            noun.how == "target" and "on_chain" in noun.query for noun, _ in nouns_in(ability)
        ):
            require("instant" in card.types)  # It could never be played, so the list has lost that tag.
    if "activate" in ability:
        require(ability["do"] and bool(ability.get("_quest")) == ("quest" in card.types))
    ability = _double_checked(for_some_opponent(chosen_later(_renamed(ability))))
    ability = _zoned(_with_x_declared(_with_amounts(ability, ability.get("cost", []))))
    _check_x(ability)
    _check_events(ability)
    _check_steps(ability)
    ability = _with_targets_in_order(ability)
    ability = _with_counter_named(_with_a_deck_to_pay_from(ability))
    finished: Piece = _plain(ability)
    return finished


def _renamed(value: Any) -> Any:
    if isinstance(value, dict):
        return {"modes" if key == MODES else key: _renamed(each) for key, each in value.items()}
    return [_renamed(each) for each in value] if isinstance(value, list) else value


def _double_checked(ability: Piece) -> Piece:
    """An "if" straight after a trigger is tested as it triggers and again as it resolves (703.2)."""
    first, *_ = ability.get("do") or [{}]
    if "when" not in ability or "_leading" not in first or any(n.how == "target" for n, _ in nouns_in(first["if"])):
        return ability
    return with_condition_lifted(ability)


def _zoned(ability: Piece) -> Piece:
    """A power that asks whether its card is in a graveyard works there (700.2)."""
    for piece in pieces_in(ability.get("if", [])):
        if isinstance(card := piece.get("is"), Noun) and card.path == THIS.path and "zone" in piece:
            return {**ability, "zone": piece["zone"]}
    return ability


def _with_amounts(ability: Piece, paid: list[Piece]) -> Piece:
    """ "That much" is what the step before did, or else the damage of the event."""
    if not mentions(ability, THAT_MUCH):
        return ability
    patterns = ability.get("when") or ability.get("replace") or []
    has_amount = bool(patterns) and all(each["event"] in _WITH_AMOUNT for each in patterns)
    steps = _measured(ability.get("do", []), "amount" if has_amount else _done([*paid, *ability.get("activate", [])]))
    finished = {**ability, "do": steps}
    require(not mentions(finished, THAT_MUCH))
    return finished


def _done(steps: list[Piece]) -> Noun | None:
    verbs = [verb_of(step) for step in steps if verb_of(step) not in ("shuffle", "pay")]
    return outcome(verbs[-1]).having(kinds=("amount",)) if verbs and verbs[-1] in _MEASURED else None


def _measured(steps: list[Piece], outer: Any) -> list[Piece]:
    found: list[Piece] = []
    for step in steps:
        verb, done = verb_of(step), _done(found)
        amount, body = done or (None if found and outer != "amount" else outer), step[verb]
        if verb == "do":
            step = {**step, verb: _measured(body, amount)}
        elif verb in ("have", "may") and "do" in body:
            step = {**step, verb: {**body, "do": _measured(body["do"], amount)}}
        elif verb == "modes":
            step = {**step, verb: {**body, "of": [_measured(each, amount) for each in body["of"]]}}
        elif verb == "lasting":
            step = {**step, verb: {**body, "abilities": [_with_amounts(each, []) for each in body["abilities"]]}}
        elif mentions(step, THAT_MUCH):
            require(amount and not (done and outer == "amount"))
            step = substituted(step, THAT_MUCH, amount)
        found.append(step)
    return found


def _with_x_declared(ability: Piece) -> Piece:
    """Targets come before payment, so a cost that decides how many there are is declared as X (707.1b)."""
    options = [noun.options for noun, _ in nouns_in(ability) if noun.how == "target"]
    if not any(noun.how == "outcome" for noun, _ in nouns_in(options)):
        return ability
    costs = ability.get("cost", [])
    require("play" in ability and len(costs) == 1 and verb_of(costs[0]) == "put" and not mentions(ability, X))
    cards = costs[0]["put"]["cards"]
    require(isinstance(cards, Noun) and list(cards.options) == ["up_to"])
    limit = {"require": {"at_most": [X, cards.options["up_to"]]}}
    payment = {"put": {**costs[0]["put"], "cards": cards.having(options={"count": X})}}

    def declared(noun: Noun) -> Noun:
        reads_the_cost = {
            key for key, value in noun.options.items() if any(n.path == "put" for n, _ in nouns_in(value))
        }
        require(
            all(isinstance(noun.options[key], Noun) or list(noun.options[key]) == ["count"] for key in reads_the_cost)
        )
        return noun.having(options=noun.options | dict.fromkeys(reads_the_cost, X))

    return {**ability, "cost": [limit, payment], "do": rewritten(ability["do"], declared), "_has_x": True}


def _check_x(ability: Piece) -> None:
    """X needs a cost that declares it. A card in play knows its X only as it enters."""
    if mentions({key: value for key, value in ability.items() if key != "activate"}, X):
        is_arriving = "enters" in ability or [each["event"] for each in ability.get("when", [])] == ["enter"]
        is_declared = ability.get("_has_x") and ("play" in ability or "costs" in ability or is_arriving)
        require(is_declared or mentions(ability.get("activate", []), X))


def _check_events(ability: Piece) -> None:
    for piece in pieces_in(ability):
        for key, allowed in (("replace", _REPLACEABLE), ("cannot", _FORBIDDABLE)):
            require(all(allowed.issuperset(as_list(each["event"])) for each in piece.get(key, [])))
        require(not _feeds_itself(piece))
        if "replace" in piece:
            require(not any(verb_of(step) == "may" for step in piece["do"]))
            require(not mentions(piece["replace"], "fatal"))  # Damage is known to be fatal only once it is dealt.


def _feeds_itself(ability: Piece) -> bool:
    """What a card's trigger deals is dealt with that card (408.3d), so the list must have lost a word: "combat"."""
    deals = any(verb_of(step) == "deal" and "if" not in step for step in ability.get("do", []))
    untagged = (each for each in ability.get("when", []) if each["event"] == "damage" and "tag" not in each)
    means = [
        piece["dealt_with"]
        for each in untagged
        if "subject" not in each
        for piece in pieces_in(each)
        if "dealt_with" in piece
    ]
    return deals and any(noun.path == THIS.path for noun, _ in nouns_in(means))


def _check_steps(ability: Piece) -> None:
    """Refuses steps that would not find what the text means."""
    nouns = [noun for noun, _ in nouns_in(ability)]
    inside = [noun for piece in pieces_in(ability) if "replace" in piece for noun, _ in nouns_in(piece["do"])]
    require(all(any(noun is each for each in inside) for noun in nouns if noun.path == "prevent"))
    verbs = [verb_of(step) for step in ability.get("do", [])]
    if any(noun.how == "outcome" and noun.path == "deal" for noun in nouns):  # It would be of the last alone.
        require(("deal", "deal") not in pairwise(verbs))
    if any(noun.how == "pronoun" and noun.plural for noun in nouns):  # It would fix who is in the group (714.3e).
        lasting = [piece["lasting"] for piece in pieces_in(ability) if "lasting" in piece]
        require(not any(noun.how == "each" and "is" not in noun.query for noun, _ in nouns_in(lasting)))
    for piece in pieces_in(ability):
        for look, pick in pairwise(piece.get("do", [])):  # After a look at a hand, the choice is from that hand.
            if isinstance(seen := look.get("look"), Noun) and seen.query.get("zone") == "hand" and "pick" in pick:
                require(pick["pick"].query.keys() & {"zone", "is"})
        for index, step in enumerate(
            steps := piece.get("do", [])
        ):  # "His" and "that card" would be everyone's at once.
            if "have" in step and step["have"]["who"].how == "each":
                require(not any(noun.how == "pronoun" and not noun.plural for noun, _ in nouns_in(steps[index + 1 :])))
        if "cards" in piece.get("attach", ()):
            require(not any(noun.query.get("zone") in ("deck", "hand", "graveyard") for noun in nouns))
        if "reveal" in piece:  # A face-down resource is blank, even when revealed.
            require(not any(noun.query.get("state") == "face down" for noun, _ in nouns_in(piece["reveal"])))


def _with_targets_in_order(value: Any) -> Any:
    """Targets are named as they are printed, which need not be the order of one verb's keys."""
    if isinstance(value, dict):
        return {key: _with_targets_in_order(each) for key, each in value.items()}
    if not isinstance(value, list):
        return value
    ordered: list[Any] = []
    for step in value:
        if isinstance(step, dict) and not step.keys().isdisjoint(("deal", "heal", "modify", "attach")):
            targets = {noun.at: noun for noun, _ in nouns_in(step) if noun.how == "target" and noun.at}
            ordered += [{"pick": targets[at]} for at in sorted(targets)] if len(targets) > 1 else []
        ordered.append(_with_targets_in_order(step))
    return ordered


def _with_a_deck_to_pay_from(ability: Piece) -> Piece:
    """A cost is paid in full, or not at all."""
    key = "activate" if "activate" in ability else "cost"
    tops = [noun.options for noun, _ in nouns_in(ability.get(key, [])) if "top" in noun.options]
    checks = [{"require": {"at_least": [{"count": {"zone": "deck", "owner": "you"}}, each["top"]]}} for each in tops]
    require(all(each["of"].path == "you" for each in tops))
    return {**ability, key: [*checks, *ability[key]]} if checks else ability


def _with_counter_named(ability: Piece) -> Piece:
    if not mentions(ability, LAST_COUNTER):
        return ability
    steps = (piece["counters"] for piece in pieces_in(ability) if isinstance(piece.get("counters"), dict))
    names = {each["name"] for each in steps if "name" in each and each["cards"].path == THIS.path}
    require(len(names) == 1)
    named: Piece = substituted(ability, LAST_COUNTER, names.pop())
    return named


# From the words of cards to the types and zones of scripts


def _plain(value: Any, is_change: bool = False) -> Any:
    if isinstance(value, Fitting):
        return replace(value, noun=_plain_noun(value.noun, value))
    if isinstance(value, Noun):
        return _plain_noun(value, None)
    if isinstance(value, list):
        return [_plain(each) for each in value]
    if not isinstance(value, dict):
        return value
    piece = {key: each if key == "card" else _plain(each, key in ("static", "modify")) for key, each in value.items()}
    if "when" in piece:
        piece["when"] = [_as_it_was(each) for each in piece["when"]]
        require(not any(map(_reads_its_own_damage, piece["when"])))
    return plain_query(piece) if piece.keys() & {"type", "types", "_in_play"} and not is_change else piece


def _plain_noun(noun: Noun, around: Fitting | None) -> Noun:
    require(noun.path != ITSELF.path)
    is_one = noun.how in ("a", "target") or (noun.how == "bare" and not (around and around.counted))
    require(not ("_and" in noun.query and is_one and not noun.plural))
    query = plain_query({key: _plain(each) for key, each in noun.query.items()})
    if not noun.is_definite and noun.kinds == THIS.kinds and noun.how not in ("selector", "both", "made"):
        require(query.get("zone") not in ("hand", "deck") or "owner" in query)
        is_somewhere = "_in_play" in noun.query or query.keys() & {"zone", "is", "on_chain", "controller"}
        require("_card" not in query or is_somewhere or (around and around.known_as))
        is_any_card = query.keys().isdisjoint(("type", "types", "zone", "is", "any", "on_chain", "name"))
        if is_any_card and "_in_play" not in noun.query and (not around or not (around.known_as or around.counted)):
            require(query.keys() & {"controller", "state", "keyword", "has"})
        if is_any_card and not around and query.keys().isdisjoint(("keyword", "has")) and not _is_a_role(query):
            query |= IN_PLAY
    return noun.having(query=query, options=_plain(noun.options), parts=tuple(_plain(list(noun.parts))))


def _is_a_role(query: Piece) -> bool:
    return query.get("state") in ("attacking", "defending", "protecting")


def _as_it_was(pattern: Piece) -> Piece:
    """A trigger asks whether a character was damaged before the damage (703.4)."""
    party = pattern.get("subject")
    if pattern["event"] != "damage" or not isinstance(party, Fitting):
        return pattern
    for key, query in (("tag", DAMAGED), ("not_tag", UNDAMAGED)):
        if query.items() <= party.noun.query.items():
            rest = {name: value for name, value in party.noun.query.items() if name not in query}
            subject = replace(party, noun=party.noun.having(query=rest))
            return {**pattern, "subject": subject, key: [*pattern.get(key, []), "to damaged"]}
    return pattern


def _reads_its_own_damage(pattern: Piece) -> bool:
    """It would see the damage as it is after the event, and should as it was before (703.4)."""
    parts = pieces_in([pattern, *(noun.query for noun, _ in nouns_in(pattern))])
    return pattern["event"] in ("damage", "heal") and any("damage" in (*each, each.get("stat")) for each in parts)


def plain_query(query: Piece) -> Piece:
    """Equipment is three types, a resource is a card in a row, and a "Fire ally" is one that deals fire damage."""
    query = dict(query)
    options, needed = as_list(query.pop("type", [])), list(query.pop("types", []))
    if len(options) == 1:
        options, needed = [], [*options, *needed]
    is_in_play = query.pop("_in_play", False)
    words = {*options, *needed}
    kinds = words.intersection((*CARD_TYPES, "equipment"))
    options, needed = ([_as_a_tag(word, kinds) for word in each] for each in (options, needed))
    if "equipment" in needed:
        require(not options)
        needed.remove("equipment")
        options = ["equipment"]
    options = [kind for word in options for kind in (EQUIPMENT if word == "equipment" else [word])]
    found: Piece = {"is": query.pop("is")} if "is" in query else {}
    if "resource" in options:
        options.remove("resource")
        found["any"], options = [{"type": options}, {"zone": "resources"}], []
    if "resource" in needed:
        needed.remove("resource")
        found["zone"] = "resources"
    elif is_in_play and not words:
        found |= IN_PLAY
    found |= {"type": options} if options else {}
    if needed:
        found |= {"type": needed[0]} if len(needed) == 1 and not options else {"types": needed}
    return merged(found, query)


def _as_a_tag(word: str, kinds: set[str]) -> str:
    if word in DAMAGE_TYPES:
        require(kinds in ({"ally"}, {"ability"}) or (kinds == {"weapon"} and word in ("melee", "ranged")))
        return f"{word} damage" if kinds == {"ally"} else word
    if word.endswith(" damage"):
        require(kinds and kinds <= {"ally", "weapon"})
    if word.endswith(" icon") or (word in CLASSES and kinds - {"hero", "ally"}):
        require(kinds and kinds <= {"ability", "equipment", *EQUIPMENT})  # These have the icons of their classes.
        return f"{word.removesuffix(' icon')} icon"
    return word
