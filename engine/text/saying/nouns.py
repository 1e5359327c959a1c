"""Cards and players: references, queries, and the selectors that are made of them."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from string import capwords

from engine.names import listed
from engine.script import filters
from engine.script.nodes import Filter, Selector
from engine.script.selectors import Choose, Each, Picking, Target, Top
from engine.script.syntax import Constant, Path, Query, Union
from engine.script.terms import shared
from engine.text.saying import english
from engine.text.saying.english import a, conjugate, either, literal, owned
from engine.text.saying.speaker import Binding, Speaker, forms, is_given, sayer

PERSONAL_ZONES = ("hand", "deck", "graveyard", "trash", "discard", "arsenal", "pitch", "soul")


@forms(Selector)
def _selected(speaker: Speaker, selector: Selector, form: str) -> str:
    """`{who:deck}` is "your deck", and `{who:any}` is "an opponent" where `{who}` is "each opponent"."""
    first, _, rest = form.partition(" ")
    text, form = (any_among(speaker, selector), rest) if first == "any" else (speaker.say(selector), form)
    return owned(text, form) if form else text


def any_among(speaker: Speaker, selector: Selector) -> str:
    parts = selector.selectors if isinstance(selector, Union) else [selector]
    return either(any_of(speaker.say(each)) for each in parts)


def any_of(cards: str) -> str:
    return a(cards.removeprefix("each ")).replace("an other ", "another ", 1) if cards.startswith("each ") else cards


@sayer(Path, "text head reference relations")
def _path(speaker: Speaker, path: Path) -> str:
    head, *relations = path.text.split(".")
    own = speaker.vocabulary.terms
    named = speaker.targets[:1] if head == "target" else [each for each in speaker.picks if each.name == head]
    if named and (isinstance(named[0], Target) or head not in speaker.bindings):
        text = speaker.say(named[0])  # It may be spoken of before the step that has it.
    elif head in speaker.bindings:
        text = speaker.bindings[head].cards
    elif path.reference:
        text = (shared.reference_wordings | own.reference_wordings).get(head) or f"the {head.replace('_', ' ')}"
    else:
        text = f"the cards kept as “{literal(head)}”"
    for relation in relations:
        wording = (shared.relation_wordings | own.relation_wordings).get(relation) or relation.replace("_", " ")
        text = wording.format(text) if "{}" in wording else owned(text, wording)
    return text


@sayer(Union, "selectors")
def _union(speaker: Speaker, union: Union) -> str:
    return listed(map(speaker.say, union.selectors))


@dataclass
class Noun:
    """A query, sorted into the parts of a noun phrase."""

    before: list[str] = field(default_factory=list)
    heads: list[str] = field(default_factory=list)  # Alternatives.
    after: list[str] = field(default_factory=list)  # With their verbs marked.
    among: str = ""
    is_another: bool = False

    def phrase(self, many: bool = False) -> str:
        heads, after = self.heads or ["card"], self.after
        words = self.among.split()
        if words[:1] == ["each"] and not self.heads and (len(words) == 2 or not many):
            heads = [" ".join(words[1:])]
        elif self.among:
            after = [
                f"among {self.among}" if english.is_plural(self.among) else f"that <be> {any_of(self.among)}",
                *after,
            ]
        head = either(map(english.plural, heads) if many else heads)
        # A second relative clause would seem to be about the end of the first.
        clauses = [each for each in after if each.startswith("that <")]
        rest = [each for each in after if each not in clauses] + [" and ".join(clauses)] * bool(clauses)
        words = ["other"] * self.is_another + [*self.before, head, *rest]
        return conjugate(" ".join(words), many=many)

    @property
    def is_one_known_card(self) -> bool:
        return bool(self.among) and not self.among.startswith("each ") and not english.is_plural(self.among)

    def one(self) -> str:
        if self.among and self == Noun(among=self.among):
            return any_of(self.among)
        if self.is_one_known_card:
            return f"{self.among} (if it {conjugate(self.predicate(), many=False)})"
        return a(self.phrase()).replace("an other ", "another ", 1)

    def predicate(self) -> str:
        """What it says of the card that it is `among`: `<be> attacking`."""
        if self.heads or self.is_another:
            return f"<be> {Noun(self.before, self.heads, self.after, '', self.is_another).one()}"
        parts = [f"<be> {each}" for each in self.before] + [_as_predicate(each) for each in self.after]
        return listed(parts) or "<exist>"


def _as_predicate(words: str) -> str:
    if words.startswith("with "):
        return f"<have> {words.removeprefix('with ')}"
    if words.startswith("for which "):
        return f"<be> such that {words.removeprefix('for which ')}"
    if words == "you control":
        return "<be> under your control"
    if words.startswith("without "):
        return f"<lack> {words.removeprefix('without ')}"
    if words.startswith("that <"):
        return words.removeprefix("that ")
    return f"<be> a card {words}" if words.startswith(("you ", "that ")) else f"<be> {words}"


def noun(speaker: Speaker, query: Query) -> Noun:
    found, left = Noun(), list(query.filters)
    zone = next((each for each in left if speaker.is_word(each, filters.InZone)), None)
    owner = next((each for each in left if speaker.is_word(each, filters.OwnedBy)), None)
    if zone and owner and not set(zone.zones) & {"play", "chain"}:
        left = [each for each in left if each is not zone and each is not owner]
        places = either(speaker.word(each, "zones").removeprefix("the ") for each in zone.zones)
        found.after.append(f"in {owned(any_among(speaker, owner.cards), places)}")
    for each in left:
        _sort(speaker, each, found)
    return found


def _sort(speaker: Speaker, part: Filter, into: Noun) -> None:
    if isinstance(part, filters.AnyType) and not into.heads:
        into.heads = _heads(speaker, part)
    elif speaker.is_word(part, filters.Is) and not into.among:
        is_union = isinstance(part.cards, Union)
        into.among = any_among(speaker, part.cards) if is_union else speaker.say(part.cards)
    elif isinstance(part, filters.AnyType) and (len(part.types) == 1 or speaker.key_of(part) == "types"):
        into.before += map(literal, part.types)
    elif speaker.is_word(part, filters.InState):
        states = speaker.field(part, "states", "or")
        (into.after if states.startswith(("in ", "not ", "at ")) else into.before).append(states)
    elif speaker.is_word(part, filters.ControlledBy) and speaker.aside().say(part.cards) == "each opponent":
        into.before.append("opposing")
    elif speaker.is_word(part, filters.ControlledBy):
        into.after.insert(0, speaker.clause(part))
    elif speaker.is_word(part, filters.Except) and part.query.wording == "is: this":
        into.is_another = True
    elif speaker.is_word(part, filters.Except) and re.fullmatch(r"type: [\w-]+", part.query.wording):
        into.before.append(f"non-{part.query.wording.removeprefix('type: ').lower()}")
    else:
        into.after.append(speaker.clause(part))


def _heads(speaker: Speaker, part: filters.AnyType) -> list[str]:
    main = speaker.vocabulary.types
    if speaker.key_of(part) == "type":
        if set(part.types).isdisjoint(main):
            return [f"{literal(either(part.types))} card"]
        return [word if word in main else f"{literal(word)} card" for word in part.types]
    words = sorted(part.types, key=lambda word: word in main)
    return [literal(" ".join(words if words and words[-1] in main else [*words, "card"]))]


@sayer(filters.AnyType, "types")
@sayer(filters.AllTypes, "types")
def _typed(speaker: Speaker, part: filters.AnyType) -> str:
    return f"that <be> {a(either(_heads(speaker, part)))}"


@sayer(filters.ControlledBy, "cards")
def _controlled(speaker: Speaker, part: filters.ControlledBy) -> str:
    who = any_among(speaker, part.cards)
    return "you control" if who == "you" else f"controlled by {who}"


@sayer(filters.Except, "query")
def _except(speaker: Speaker, part: filters.Except) -> str:
    other = noun(speaker, part.query)
    predicate = other.predicate()
    if lacking := re.fullmatch(r"<have> ([\w ]+) at least 0", predicate):
        return f"with no {lacking[1]}"
    if other.among or len(english.verbs_in(predicate)) > 1:
        return f"other than {other.one()}"
    if predicate.startswith("<have> "):
        return f"without {predicate.removeprefix('<have> ')}"
    return (
        f"that <be> not {predicate.removeprefix('<be> ')}"
        if predicate.startswith("<be> ")
        else f"other than {other.one()}"
    )


@sayer(filters.InZone, "zones")
def _in_zone(speaker: Speaker, part: filters.InZone) -> str:
    words = (speaker.word(zone, "zones") for zone in part.zones)
    return "in " + either(
        f"any {word.removeprefix('the ')}" if zone in PERSONAL_ZONES else word
        for zone, word in zip(part.zones, words, strict=True)
    )


@sayer(filters.Named, "names")
def _named(speaker: Speaker, part: filters.Named) -> str:
    return f"named {either(capwords(literal(name)) for name in part.names)}"


@sayer(filters.HasKeyword, "keywords")
def _with_keyword(speaker: Speaker, part: filters.HasKeyword) -> str:
    return f"with {either(part.keywords)}"


@sayer(filters.Where, "condition")
def _where(speaker: Speaker, part: filters.Where) -> str:
    condition = speaker.say(part.condition)
    simple = re.fullmatch(rf"its ([\w ]+) is ((?:{'|'.join(COMPARISONS.values())}) \w+)", condition)
    return f"with {simple[1]} {simple[2]}" if simple else f"for which {condition}"


@sayer(filters.Either, "queries")
def _either(speaker: Speaker, part: filters.Either) -> str:
    return f"that <be> either {' or '.join(map(speaker.say, part.queries))}"


@sayer(filters.Has, "relations")
def _has(speaker: Speaker, part: filters.Has) -> str:
    keys = {relation: key for key, relation in speaker.vocabulary.relations().items()}
    return "that " + listed(
        f"<have> {speaker.say(query)} as its {keys[relation].removesuffix('s').replace('_', ' ')}"
        for relation, query in part.relations
    )


@sayer(filters.Less, "stats")
@sayer(filters.AtMost, "stats")
@sayer(filters.Equal, "stats")
@sayer(filters.AtLeast, "stats")
@sayer(filters.More, "stats")
def _compared(speaker: Speaker, part: filters.Compared) -> str:
    how = COMPARISONS[speaker.key_of(part)]
    stats = ((speaker.word(stat, "stats"), speaker.value(value)) for stat, value in part.stats.items())
    return "with " + listed(f"{stat} {how} {value}" for stat, value in stats)


COMPARISONS = {
    "less": "less than",
    "at_most": "at most",
    "equal": "exactly",
    "at_least": "at least",
    "more": "more than",
}


@sayer(Query, "filters wording")
def _query(speaker: Speaker, query: Query) -> str:
    return noun(speaker, query).one()


@forms(Query)
def _query_form(speaker: Speaker, query: Query, form: str) -> str:
    """`{cards}` is "an ally", `{cards:one}` is "ally" and `{cards:many}` is "allies"."""
    return noun(speaker, query).phrase(form == "many") if form else speaker.say(query)


@sayer(Each, "each")
def _each(speaker: Speaker, selector: Each) -> str:
    cards = noun(speaker, selector.each)
    return cards.one() if cards.is_one_known_card else f"each {cards.phrase()}"


@sayer(Top, "top of zone")
def _top(speaker: Speaker, selector: Top) -> str:
    pile, owner = speaker.word(selector.zone, "zones").removeprefix("the "), speaker.say(selector.of)
    count = speaker.value(selector.top)
    cards = "card" if count == "1" else f"{count} cards" if count.isalnum() else f"cards, as many as {count},"
    return f"the top {cards} of {f'the {pile}' if owner.removeprefix('the ') in pile else owned(owner, pile)}"


def _picked(speaker: Speaker, selector: Picking, query: Query, kind: str) -> str:
    """`kind` is "target " or nothing."""
    count = speaker.value(selector.up_to or selector.count)
    cards, is_one = noun(speaker, query), count == "1" and not selector.any_number
    words = kind + cards.phrase(many=not is_one)
    if not kind and english.is_plural(cards.among) and cards == Noun(among=cards.among):
        words, is_one, count = f"of {cards.among}", False, "one" if is_one else count
    if selector.any_number:
        text = f"any number of {words.removeprefix('of ')}"
    elif not count.isalnum():
        text = f"{words} ({'up to ' if selector.up_to else ''}as many as {count})"
    elif selector.up_to or not is_one:
        text = f"{'up to ' if selector.up_to else ''}{count} {words}"
    else:
        text = a(words).replace("an other ", "another ", 1).replace("a target other ", "another target ", 1)
    if selector.name and not kind:
        what = f"chosen {words if words in ('player', 'opponent') else 'card'}" + (
            "" if is_one or count == "one" else "s"
        )
        text += speaker.bind(selector.name, Binding(f"the {what}", f"the number of {what.rstrip('s')}s", ""))
        speaker.introduced[id(selector)] = speaker.bindings[selector.name].cards
    return text


@sayer(Choose, "choose count up_to any_number name by at_random")
def _choose(speaker: Speaker, selector: Choose) -> str:
    text, chooser = _picked(speaker, selector, selector.choose, ""), speaker.say(selector.by)
    if selector.at_random:
        return f"{text}, picked at random"
    return f"{text}, chosen by {chooser}" if is_given(selector, "by") and chooser != "you" else text


@sayer(Target, "target count up_to any_number name")
def _target(speaker: Speaker, selector: Target) -> str:
    slots = speaker.targets
    place = next((number for number, each in enumerate(slots, 1) if each is selector), 0)
    is_one = not selector.any_number and (selector.up_to or selector.count) == Constant(value=1)
    which = f"{english.ordinal(place)} target" if place and slots[1:] else "target"
    outside = speaker.introduced.keys() - set(map(id, speaker.picks))  # Of the ability that this one is inside.
    if any("target" in speaker.introduced[each] for each in outside):
        which = f"new {which}"
    binding = Binding(f"the {which}{'' if is_one else 's'}", f"the number of {which}s", "")
    speaker.introduced[id(selector)] = binding.cards
    text = _picked(speaker, selector, selector.target, "target ")
    speaker.bindings.update(dict.fromkeys(filter(None, [selector.name, "target" if place < 2 else ""]), binding))
    return text
