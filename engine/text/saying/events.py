"""Events, and the conditions that need more than a template."""

from __future__ import annotations

import re
from collections.abc import Sequence

from engine.script import conditions, values
from engine.script.patterns import EventPattern
from engine.script.syntax import BoundNumber, Every, Query
from engine.text.saying import english, templates
from engine.text.saying.amounts import figure
from engine.text.saying.english import Mood, conjugate, owned, subject_of
from engine.text.saying.nouns import COMPARISONS, noun
from engine.text.saying.speaker import Speaker, forms, is_given, lists, sayer

_ANY = {"subject": "a card", "source": "something", "via": "a card", "player": "a player", "place": "somewhere"}
# For the parts that an event's wording has no place for.
_PARTS = {
    "subject": " to {}", "source": " from {}", "player": " (done by {})", "via": " through the effect of {}",
    "origin": " from {}", "place": " at {}",
}  # fmt: skip


def _happening(speaker: Speaker, pattern: EventPattern, kind: str) -> str:
    said: set[str] = set()
    plain_tags = [tag for tag in pattern.tag if not speaker.declared(tag, "tags")]

    def say(name: str, form: str) -> str:
        """`{subject:a unit}` says what stands in for a part that the pattern leaves open."""
        said.add(name)
        if form == "~" or name.startswith("this_"):
            return ""
        if name == "tag":
            return " ".join(speaker.word(tag, "zones") for tag in plain_tags) or form
        if not is_given(pattern, name):
            return form or _ANY.get(name, "")
        return speaker.field(pattern, name, "any" if name == "player" else "")

    def given(name: str, form: str) -> bool:
        if name.startswith("this_"):
            is_this = pattern.subject is not None and pattern.subject.wording == "is: this"
            return is_this and name.removeprefix("this_") in speaker.card.types
        return bool(plain_tags if name == "tag" else form not in ("", "~") or is_given(pattern, name))

    whole = next((each for tag in pattern.tag if english.verbs_in(each := speaker.declared(tag, "tags"))), "")
    text = templates.fill(whole or speaker.declared(kind, "events") or f"“{kind}” <happen>", given, say, or_last=True)
    text = re.sub(r"\b(you|it)'s", lambda owner: owned(owner[1], "").strip(), text)
    for tag in pattern.tag:
        if wording := speaker.declared(tag, "tags"):
            text += "" if wording == whole else f" {wording}"
        elif "tag" not in said:
            text += f" ({tag})"
    for name, wording in _PARTS.items():
        if name not in said and is_given(pattern, name):
            text += wording.format(say(name, ""))
    return text + "".join(f" (but not {speaker.word(tag, 'tags')})" for tag in pattern.not_tag)


def _one_of(clauses: Sequence[str], mood: Mood) -> str:
    """Clauses with the same subject share it."""
    subjects = {subject_of(clause) for clause in clauses}
    if len(subjects) == 1 and (subject := subjects.pop()):
        return conjugate(f"{subject} {' or '.join(each.removeprefix(f'{subject} ') for each in clauses)}", mood)
    return ", or ".join(conjugate(clause, mood) for clause in clauses)


def _clauses(speaker: Speaker, pattern: EventPattern) -> list[str]:
    tail = f" for the {english.ordinal(pattern.nth)} time in a turn" if pattern.nth else ""
    tail += f" (provided that {speaker.say(pattern.where)})" if pattern.where else ""
    covered = {"event", "tag", "not_tag", "nth", "where", *_PARTS}
    return [
        speaker.with_the_rest(pattern, _happening(speaker, pattern, kind) + tail, covered) for kind in pattern.event
    ]


def _forbidden(clause: str) -> str:
    article, _, rest = clause.partition(" ")
    return f"no {conjugate(rest, Mood.CAN)}" if article in ("a", "an") else conjugate(clause, Mood.CANNOT)


@lists(EventPattern)
def _patterns(speaker: Speaker, patterns: Sequence[EventPattern], form: str) -> str:
    """The form is a mood: `{when:would}`, `{pattern:perfect}`, `{can:may}`, `{cannot:cannot}`."""
    mood = Mood[(form or "present").upper()]
    clauses = [clause for pattern in patterns for clause in _clauses(speaker, pattern)]
    if mood is Mood.CANNOT:
        return ", and ".join(map(_forbidden, clauses))
    if mood is Mood.MAY:
        return ", and ".join(conjugate(clause, mood) for clause in clauses)
    return _one_of(clauses, mood)


@forms(EventPattern)
def _pattern(speaker: Speaker, pattern: EventPattern, form: str) -> str:
    return _patterns(speaker, [pattern], form)


@sayer(Every, "conditions")
def _every(speaker: Speaker, every: Every) -> str:
    if len(every.conditions) == 1:
        return speaker.clause(every.conditions[0])
    return " and ".join(map(speaker.say, every.conditions))


@sayer(conditions.AnyOf, "conditions")
def _any(speaker: Speaker, condition: conditions.AnyOf) -> str:
    return "either " + " or ".join(map(speaker.say, condition.conditions))


def _there(speaker: Speaker, query: Query, amount: str, many: bool) -> str:
    """`amount` is `no`, `at least 2` and the like, or nothing for "a"."""
    cards = noun(speaker, query)
    is_yours = "you control" in cards.after
    cards.after = [each for each in cards.after if each != "you control"]
    words = f"{amount} {cards.phrase(many)}" if amount else cards.one()
    return f"you control {words}" if is_yours else f"there {'are' if many else 'is'} {words}"


@sayer(conditions.Exists, "query")
def _exists(speaker: Speaker, condition: conditions.Exists) -> str:
    cards = noun(speaker, condition.query)
    if cards.is_one_known_card or cards.among == "you":
        return f"{cards.among} {cards.predicate()}"
    return _there(speaker, condition.query, "", many=False)


@sayer(conditions.Not, "condition")
def _not(speaker: Speaker, condition: conditions.Not) -> str:
    inner, clause = condition.condition, speaker.clause(condition.condition)
    if len(english.verbs_in(clause)) == 1 and clause.startswith(("you ", "it", "this ", "the ", "your ")):
        return conjugate(clause, Mood.NEGATIVE)
    if done := re.fullmatch(r"(?:a |any )?(card |damage |)(was [\w ]+ this way)", clause):
        return f"{f'no {done[1]}' if done[1] else 'none '}{done[2]}"
    only = inner.conditions[0] if isinstance(inner, Every) and len(inner.conditions) == 1 else None
    if type(only) is conditions.Exists and not english.verbs_in(clause):
        return _there(speaker, only.query, "no", many=False)
    return f"it is not true that {conjugate(clause)}"


@sayer(conditions.Less, "values")
@sayer(conditions.AtMost, "values")
@sayer(conditions.Equal, "values")
@sayer(conditions.AtLeast, "values")
@sayer(conditions.More, "values")
def _comparison(speaker: Speaker, condition: conditions.Comparison) -> str:
    (left, right), how = condition.values, COMPARISONS[speaker.key_of(condition)]
    if type(left) is values.Count and (number := figure(speaker, right)) is not None:
        return _there(speaker, left.count, f"{how.replace('less', 'fewer')} {number}", many=number != 1)
    if type(left) is values.Times and (number := figure(speaker, right)) is not None:
        often = "" if (how, number) == ("at least", 1) else f" {how.replace('less', 'fewer')} {english.times(number)}"
        return f"{speaker.value(left.times, 'perfect')}{often} this turn"
    return f"{speaker.say(left)} is {how} {speaker.say(right)}"


@sayer(conditions.Did, "step")
def _did(speaker: Speaker, condition: conditions.Did) -> str:
    binding = speaker.bindings.get(condition.step.name) if isinstance(condition.step, BoundNumber) else None
    return binding.done if binding and binding.done else f"{speaker.say(condition.step)} is more than 0"
