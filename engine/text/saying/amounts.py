"""Numbers, alone or counting something."""

from __future__ import annotations

from engine.script import values
from engine.script.nodes import Value
from engine.script.syntax import BoundNumber, Constant
from engine.text.saying import english
from engine.text.saying.english import literal, owned
from engine.text.saying.speaker import Speaker, forms, sayer


def figure(speaker: Speaker, value: Value) -> int | None:
    """The number, if it is the same in every game."""
    if isinstance(value, BoundNumber) and value.name not in speaker.bindings:
        return speaker.card.numbers.get(value.name)
    if isinstance(value, values.Minus) and (size := figure(speaker, value.minus)) is not None:
        return -size
    return value.value if isinstance(value, Constant) else None


def _rate(speaker: Speaker, value: Value) -> tuple[int, str] | None:
    """So much "for each ally", or for nothing."""
    if (number := figure(speaker, value)) is not None:
        return number, ""
    if type(value) is values.Count:
        return 1, f" for each {speaker.value(value.count, 'one')}".replace("each card among the cards", "each card")
    if type(value) is values.Times:
        return 1, f" for each time that {speaker.value(value.times, 'perfect')} this turn"
    if type(value) is values.Depending and figure(speaker, value.otherwise) == 0:
        number = figure(speaker, value.then)
        return None if number is None else (number, f" (only if {speaker.say(value.condition)})")
    if type(value) is values.Minus and (rate := _rate(speaker, value.minus)):
        return -rate[0], rate[1]
    if type(value) is values.Product and len(value.product) == 2:
        one, other = (_rate(speaker, each) for each in value.product)
        if one and other and not (one[1] and other[1]):
            return one[0] * other[0], one[1] + other[1]
    return None


@forms(Value)
def _counting(speaker: Speaker, value: Value, form: str) -> str:
    """`{amount:card}` counts cards, `{amount:=gold}` has a unit that stays as it is, `{amount:+Might}` is signed, and
    `{amount:times}` is "twice". After `#`, a noun may begin with any sign."""
    if not form:
        return speaker.say(value)
    if form == "times":
        text = speaker.say(value)
        return english.times(text) if text.isalnum() else f"as many times as {text}"
    terms = value.sum if type(value) is values.Sum else [value]
    rates = [rate for each in terms if (rate := _rate(speaker, each))]
    if len(rates) == len(terms):
        return ", plus ".join(_with_unit(number, form) + each for number, each in rates)
    text, unit = speaker.say(value), form[1:] if form[0] in "=+" else english.plural(form.removeprefix("#"))
    if form[0] == "+":
        if type(value) is values.Minus:
            size = speaker.say(value.minus)
            return f"-X {unit}" if size == "X" else f"less {unit} by {size}"
        if text.startswith("-1 times "):
            return f"less {unit} by {text.removeprefix('-1 times ')}"
        return f"+X {unit}" if text == "X" else f"extra {unit} equal to {text}"
    return f"X {unit}" if text == "X" else f"{unit} equal to {text}"


def _with_unit(number: int, form: str) -> str:
    if form[0] == "+":
        return f"{number:+} {form[1:]}"
    if form[0] == "=":
        return f"{number} {form[1:].removesuffix('s') if number == 1 else form[1:]}"
    return english.so_many(number, form.removeprefix("#"))


@sayer(Constant, "value")
def _constant(speaker: Speaker, value: Constant) -> str:
    return str(value.value)


@sayer(BoundNumber, "name")
def _bound(speaker: Speaker, value: BoundNumber) -> str:
    if value.name in speaker.bindings:
        return speaker.bindings[value.name].number
    number = figure(speaker, value)
    words = {"x": "X", "amount": "that amount"}
    return words.get(value.name, f"the number kept as “{literal(value.name)}”") if number is None else str(number)


def _operand(speaker: Speaker, value: Value) -> str:
    is_compound = isinstance(value, values.Sum | values.Product | values.Depending)
    return f"({speaker.say(value)})" if is_compound else speaker.say(value)


@sayer(values.Sum, "sum")
def _sum(speaker: Speaker, value: values.Sum) -> str:
    return (
        " plus ".join(_operand(speaker, each) for each in value.sum)
        .replace("plus minus ", "minus ")
        .replace("plus -", "minus ")
        or "0"
    )


@sayer(values.Product, "product")
def _product(speaker: Speaker, value: values.Product) -> str:
    return " times ".join(_operand(speaker, each) for each in value.product) or "1"


@sayer(values.Minus, "minus")
def _minus(speaker: Speaker, value: values.Minus) -> str:
    return f"minus {_operand(speaker, value.minus)}"


def _of(owner: str, thing: str) -> str:
    """A value over several cards or players is their total."""
    if owner.startswith("each ") or english.is_plural(owner) and owner != "you":
        return f"the total {thing} of {owner}"
    return owned(owner, thing)


@sayer(values.CurrentStat, "stat of")
def _stat(speaker: Speaker, value: values.CurrentStat) -> str:
    return _of(speaker.say(value.of), speaker.word(value.stat, "stats"))


@sayer(values.PrintedStat, "printed of")
def _printed(speaker: Speaker, value: values.PrintedStat) -> str:
    return _of(speaker.say(value.of), f"printed {speaker.word(value.printed, 'stats')}")


@sayer(values.Pool, "pool of")
def _pool(speaker: Speaker, value: values.Pool) -> str:
    return _of(speaker.say(value.of), value.pool)
