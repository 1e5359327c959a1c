"""The shared kinds of ability, and the modifications and lasting effects that hold more of them."""

from __future__ import annotations

import re
from collections.abc import Sequence

from engine.kernel.abilities import Ability
from engine.kernel.objects import Definition
from engine.names import listed
from engine.script import abilities, cost_abilities, rules
from engine.script.modification import Modification
from engine.script.nodes import Node
from engine.script.verbs.lasting import Last, Modify
from engine.script.vocabulary import Vocabulary
from engine.text.saying import english
from engine.text.saying.english import literal, sentence
from engine.text.saying.speaker import Speaker, forms, lists, sayer
from engine.text.saying.steps import after_may, run_of


def say_ability(speaker: Speaker, ability: Ability) -> str:
    assert isinstance(ability, Node)
    text = sentence(speaker.say(ability))
    keyword = speaker.vocabulary.keyword_of(ability)
    return f"{keyword.capitalize()}: {text}" if keyword else text


def lines_of(card: Definition, vocabulary: Vocabulary) -> list[str]:
    """Its keywords, which may be an empty line, and each ability."""
    speaker = Speaker(vocabulary, card)
    # The rules, not the script, say what plain keywords and types stand for.
    implied = {id(each) for word, n in card.keywords.items() for each in vocabulary.keyword_abilities(word, n)}
    by_type = sum(len(vocabulary.type_abilities.get(word, ())) for word in card.types)
    lines = [sentence(", ".join(speaker.value({word: n}, kind="keywords") for word, n in card.keywords.items()))]
    for ability in card.abilities[: len(card.abilities) - by_type]:
        if id(ability) not in implied:
            speaker.begin_ability()
            lines.append(say_ability(speaker, ability))
    return lines


@forms(Definition)
def _spelled_out(speaker: Speaker, card: Definition, form: str) -> str:
    """A token that its script describes in full."""
    stats = [f"{number} {speaker.word(stat, 'stats')}" for stat, number in card.stats.items()]
    text = [f"“{line}”" for line in lines_of(card, speaker.vocabulary) if line]
    kind = literal(" ".join(sorted(card.types - {"token"}, key=lambda word: (word in speaker.vocabulary.types, word))))
    return f"{literal(card.name)} ({english.a(kind)}{f' with {listed([*stats, *text])}' if stats or text else ''})"


@lists(abilities.Scripted)
def _quoted(speaker: Speaker, granted: Sequence[abilities.Scripted], form: str) -> str:
    return " and ".join(f"“{say_ability(speaker, each)}”" for each in granted)


def _while(speaker: Speaker, ability: abilities.Scripted, text: str) -> str:
    return f"while {speaker.say(ability.condition)}, {text}" if ability.condition else text


@sayer(abilities.Play, "play do cost stands_for")
def _play(speaker: Speaker, ability: abilities.Play) -> str:
    cost = f"As an additional cost to play this card, {speaker.value(ability.cost, 'and')}. " if ability.cost else ""
    return (
        cost + speaker.value(list(ability.steps()), "sentences")
    ).strip() or "This card does nothing as it resolves."


@sayer(abilities.Activate, "activate cost do stands_for")
def _activate(speaker: Speaker, ability: abilities.Activate) -> str:
    cost = speaker.value(list(ability.costs()), "and")
    opening = f"to activate, {cost}" if cost else "activate at no cost"
    return f"{opening}: {speaker.value(ability.do, 'sentences')}" if ability.do else opening


def _reaction(speaker: Speaker, ability: abilities.Reacting, opening: str) -> str:
    if ability.condition:
        opening += f", {'and' if opening.startswith('if') else 'if'} {speaker.say(ability.condition)}"
    if ability.cost:
        offer = f"you may {after_may(speaker, ability.cost, 'and')}" if ability.optional else ""
        return f"{opening}, {offer or speaker.value(ability.cost, 'and')}. If you do, {run_of(speaker, ability.do)}"
    if ability.optional:
        return f"{opening}, you may {after_may(speaker, ability.do)}"
    if len(ability.do) > 2 or any(step.condition for step in ability.do[1:]):
        return f"{opening}: {speaker.value(ability.do, 'sentences')}"
    return f"{opening}, {run_of(speaker, ability.do)}"


@sayer(abilities.When, "when cost do optional condition stands_for")
def _when(speaker: Speaker, ability: abilities.When) -> str:
    return _reaction(speaker, ability, f"whenever {speaker.value(ability.when)}")


@sayer(abilities.Replace, "replace cost do optional condition stands_for")
def _replace(speaker: Speaker, ability: abilities.Replace) -> str:
    return _reaction(speaker, ability, f"if {speaker.value(ability.replace, 'would')}")


@sayer(abilities.Static, "static condition stands_for")
def _static(speaker: Speaker, ability: abilities.Static) -> str:
    return _while(speaker, ability, speaker.say(ability.static))


@sayer(rules.Cannot, "cannot condition stands_for")
def _cannot(speaker: Speaker, ability: rules.Cannot) -> str:
    return _while(speaker, ability, speaker.value(ability.cannot, "cannot"))


@sayer(rules.Can, "can condition stands_for")
def _can(speaker: Speaker, ability: rules.Can) -> str:
    return _while(speaker, ability, f"{speaker.value(ability.can, 'may')}, even where the rules would not allow it")


@sayer(cost_abilities.CostChange, "costs cards more also less or_less minimum ignored targeting condition stands_for")
def _costs(speaker: Speaker, ability: cost_abilities.CostChange) -> str:
    card = speaker.say(ability.cards) if ability.cards else "this card"
    deeds = ("play", *speaker.vocabulary.purchases)
    what = listed(
        f"to {word} {card}" if word in deeds
        else f"to activate an ability of {card}" if word == "activate"
        else f"to pay the {literal(word)} cost of {card}"
        for word in ability.costs
    )  # fmt: skip
    what += f" that targets {speaker.say(ability.targeting)}" if ability.targeting else ""
    parts = [f"pay an extra {speaker.field(ability, 'more')}"] if ability.more else []
    parts += [f"also {speaker.value(ability.also, 'and')}"] if ability.also else []
    if ability.less or ability.or_less:
        less = " or else ".join(speaker.field(ability, each) for each in ("less", "or_less") if getattr(ability, each))
        parts.append(f"reduce the cost by {less}")
    parts += [f"ignore its printed {listed(ability.ignored)}"] if ability.ignored else []
    floor = f", to a minimum of {speaker.field(ability, 'minimum')}" if ability.minimum else ""
    return _while(speaker, ability, f"{what}, {listed(parts)}{floor}")


_CHANGES = (
    "cards add set_to minimum keywords keyword_values keywords_of "
    "types abilities lose silence cannot_regain flags controller copy_of"
)


@sayer(Modification, _CHANGES)
def _modification(speaker: Speaker, change: Modification) -> str:
    cards = speaker.say(change.cards)
    parts = [f"<become> a copy of {speaker.say(change.copy_of)}"] if change.copy_of else []
    parts += [f"<be> controlled by {speaker.say(change.controller)}"] if change.controller else []
    parts += ["<lose> all abilities and keywords"] * change.silence
    parts += [f"<lose> {listed(change.lose)}"] if change.lose else []
    parts += ["cannot regain what is lost"] * change.cannot_regain
    parts += [f"<have> {speaker.field(change, 'set_to')}"] if change.set_to else []
    added = [speaker.value(value, f"+{speaker.word(stat, 'stats')}") for stat, value in change.add.items()]
    floor = "" if change.minimum is None else f" (to a minimum of {change.minimum})"
    parts += [f"<get> {english.together(added)}{floor}"] if added or floor else []
    gained = [speaker.value(each, kind="keywords") for each in (change.keywords, change.keyword_values) if each]
    gained += [f"the keywords of {speaker.say(change.keywords_of)}"] if change.keywords_of else []
    gained += [f"the type {literal(word)}" for word in change.types]
    granted = [*change.abilities, *change.keywords.abilities]
    gained += [speaker.value(granted)] if granted else []
    parts += [f"<have> {listed(gained)}"] if gained else []
    parts += [_flag(speaker, flag, number) for flag, number in change.flags.items()]
    return f"{cards} {listed(parts) or '<stay> the same'}"


def _flag(speaker: Speaker, flag: str, number: int) -> str:
    """A flag's wording may have `{}` for its number, or `{:more card}` for that with a unit."""
    wording = speaker.declared(flag, "flags") or (flag if flag.startswith(("can", "must ")) else f"<be> under “{flag}”")
    counted = re.sub(r"\{(?::([^{}]*))?\}", lambda unit: _with_unit(number, unit[1]), wording)
    return counted if counted != wording or number == 1 else f"{wording} ({number})"


def _with_unit(number: int, unit: str | None) -> str:
    return f"{number} {unit if number == 1 else english.plural(unit)}" if unit else str(number)


@sayer(Modify, f"{_CHANGES} until")
def _modify(speaker: Speaker, verb: Modify) -> str:
    text, duration = english.conjugate(_modification(speaker, verb)), speaker.word(verb.until, "durations")
    return f"{duration}, {text}" if len(text) > 70 else f"{text} {duration}"


@sayer(Last, "abilities until uses capacity")
def _lasting(speaker: Speaker, verb: Last) -> str:
    said = [say_ability(speaker, each) for each in verb.abilities]
    duration = "from now on" if verb.until == "forever" else speaker.word(verb.until, "durations")
    ends = [f"at most {english.times(verb.uses)}"] if verb.uses else []
    ends += [f"for at most {speaker.value(verb.capacity, 'damage')} prevented in all"] if verb.capacity else []
    if len(said) != 1 or ". " in said[0]:
        return f"{duration}, this applies{''.join(f' {each}' for each in ends)}: {' and '.join(f'“{x}”' for x in said)}"
    text = said[0][0].lower() + said[0][1:].removesuffix(".")
    if verb.uses == 1 and not verb.capacity and text.startswith(("whenever ", "if ")):
        return f"{duration}, the next time {text.partition(' ')[2]}"
    if verb.uses == 1 and not verb.capacity and text.startswith("to "):
        return f"{duration}, the next time you {text.partition(' ')[2]}"
    return f"{duration}, {text}" + (f" ({listed(ends)})" if ends else "")
