"""The field types that nodes are built from, and the short forms that each accepts."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations
from typing import Annotated, Any

from pydantic import BeforeValidator, PlainValidator, ValidationInfo

from engine import limits
from engine.kernel.abilities import Context, Outcome
from engine.kernel.objects import Card
from engine.names import did_you_mean
from engine.script.nodes import (
    Claim,
    Condition,
    Eligible,
    Filter,
    Node,
    Reference,
    Relation,
    Scope,
    Selector,
    Value,
    Verb,
    as_list,
    read_keyed,
    read_word,
    scope_of,
)

# Numbers that the engine binds: the event's amount, and the X that a player chose.
BOUND_NUMBERS = frozenset({"amount", "x"})


class Path(Selector):
    """`target.controller`: a reference or a bound name, then relations."""

    text: str
    head: str
    reference: Any = None
    relations: tuple[Any, ...] = ()

    def select(self, ctx: Context, eligible: Eligible | None = None) -> list[Card]:
        reference: Reference | None = self.reference
        bound = ctx.bound.get(self.head)
        if bound is not None:
            cards = list(bound.cards)
        else:
            cards = list(reference(ctx) if reference else ctx.this.memory.get(self.head, ()))
        relation: Relation
        for relation in self.relations:
            cards = list(dict.fromkeys(related for card in cards for related in relation(ctx, card)))
        return cards

    def __repr__(self) -> str:
        return self.text


def read_path(text: str, scope: Scope) -> Path:
    head, *rest = text.split(".")
    references, relations = scope.vocabulary.references(), scope.vocabulary.relations()
    if head not in references and head not in scope.names:
        raise ValueError(f'"{head}" points at nothing.{did_you_mean(head, {*references, *scope.names})}')
    for word in rest:
        if word not in relations:
            raise ValueError(f'A card has no "{word}".{did_you_mean(word, relations)}')
    steps = tuple(relations[word] for word in rest)
    return Path(text=text, head=head, reference=references.get(head), relations=steps)


def named(text: str, reference: Reference) -> Path:
    """A field's default, such as `you`."""
    return Path(text=text, head=text, reference=reference)


THIS = named("this", lambda ctx: [ctx.this])
YOU = named("you", lambda ctx: [ctx.you.hero])


class Union(Selector):
    selectors: list[Selector]

    def select(self, ctx: Context, eligible: Eligible | None = None) -> list[Card]:
        return [card for selector in self.selectors for card in selector.select(ctx, eligible)]

    def available(self, ctx: Context, eligible: Eligible) -> bool:
        return all(selector.available(ctx, eligible) for selector in self.selectors)

    def wanted(self, ctx: Context, eligible: Eligible) -> tuple[list[Card], int]:
        parts = [selector.wanted(ctx, eligible) for selector in self.selectors]
        return [card for cards, _ in parts for card in cards], sum(needed for _, needed in parts)


def _selector(raw: Any, info: ValidationInfo) -> Any:
    if isinstance(raw, str):
        return read_path(raw, scope_of(info))
    if isinstance(raw, list):
        return Union.model_construct(selectors=[_selector(item, info) for item in raw])
    return read_keyed("selector", raw, scope_of(info))


class Query(Node):
    """Filters that a card must all pass. It looks in play, unless `zone` or `is` says where."""

    filters: list[Filter]
    wording: str

    def matches(self, ctx: Context, card: Card | None) -> bool:
        if card is None:
            return False
        for each in self.filters:  # noqa: SIM110  (the hottest loop, and a generator doubles its cost)
            if not each.test(ctx, card):
                return False
        return True

    def own_pool(self, ctx: Context) -> list[Card] | None:
        for each in self.filters:
            cards = each.pool(ctx)
            if cards is not None:
                return cards
        return None

    def pool(self, ctx: Context) -> list[Card]:
        cards = self.own_pool(ctx)
        return ctx.game.in_play() if cards is None else cards

    def find(self, ctx: Context) -> list[Card]:
        pool = self.pool(ctx)
        ctx.game.exert(len(pool) * len(self.filters))
        return [card for card in pool if self.matches(ctx, card)]


def _query(raw: Any, info: ValidationInfo) -> Query:
    if isinstance(raw, str):
        raw = {"is": raw}
    if not isinstance(raw, dict):
        raise ValueError("A query is a reference such as `this`, or filters such as `{type: ally}`.")
    keys = sorted(raw, key=lambda key: key == "any")  # A `zone` beside an `any` says where to look.
    filters = [read_word("filter", key, raw[key], scope_of(info)) for key in keys]
    return Query.model_construct(filters=filters, wording=_wording(raw))


def _wording(raw: Any) -> str:
    if isinstance(raw, dict):
        return ", ".join(f"{key}: {_wording(value)}" for key, value in raw.items())
    return " or ".join(map(_wording, raw)) if isinstance(raw, list) else str(raw)


class Constant(Value):
    value: int

    def get(self, ctx: Context) -> int | None:
        return self.value


class BoundNumber(Value):
    name: str

    def get(self, ctx: Context) -> int | None:
        bound = ctx.bound.get(self.name)
        if bound is not None:
            return len(bound.cards) if bound.amount is None else bound.amount
        if self.name == "amount":
            return ctx.event.amount if ctx.event else None
        declared = ctx.this.notes.get(self.name)
        return declared if isinstance(declared, int) else ctx.printed_on.definition.numbers.get(self.name)


def _value(raw: Any, info: ValidationInfo) -> Node:
    scope = scope_of(info)
    if isinstance(raw, int) and not isinstance(raw, bool):
        if abs(raw) > limits.NUMBER.most:
            raise ValueError(f"Past the limit of {limits.NUMBER.most:,} {limits.NUMBER.what}.")
        return Constant(value=raw)
    if isinstance(raw, str):
        names = scope.names | BOUND_NUMBERS
        if raw not in names:
            raise ValueError(f'"{raw}" is not a number or the name of one.{did_you_mean(raw, names)}')
        return BoundNumber(name=raw)
    return read_keyed("value", raw, scope)


class Every(Condition):
    conditions: list[Condition]

    def holds(self, ctx: Context) -> bool:
        conditions = self.conditions
        return conditions[0].holds(ctx) if len(conditions) == 1 else all(each.holds(ctx) for each in conditions)


def _condition(raw: Any, info: ValidationInfo) -> Every:
    conditions = []
    for part in as_list(raw):
        if not isinstance(part, dict):
            raise ValueError("A condition takes keys and values, such as `{exists: {type: ally}}`.")
        conditions += [read_word("condition", key, value, scope_of(info)) for key, value in part.items()]
    return Every.model_construct(conditions=conditions)


class Step(Node):
    """One verb. `as` names its outcome for later steps, and `if` skips it unless a condition holds."""

    verb: Verb
    key: str
    name: str | None = None
    condition: Condition | None = None

    def applies(self, ctx: Context) -> bool:
        return self.condition is None or self.condition.holds(ctx)


def _step(raw: Any, info: ValidationInfo) -> Step:
    if isinstance(raw, str):
        raw = {raw: {}}
    if not isinstance(raw, dict):
        raise ValueError("A step is a verb and its details, such as `draw: 1`.")
    verbs = [key for key in raw if key not in ("as", "if")]
    if len(verbs) != 1:
        raise ValueError("A step has exactly one verb, beside `as` and `if`. Start each verb with a dash.")
    verb = read_word("verb", verbs[0], raw[verbs[0]], scope_of(info))
    if verb.changes_an_event and not scope_of(info).replaces:
        raise ValueError(f"`{verbs[0]}` changes an event, so it works only in a `replace` ability.")
    condition = _condition(raw["if"], info) if "if" in raw else None
    name = str(raw["as"]) if "as" in raw else None
    return Step.model_construct(verb=verb, key=verbs[0], name=name, condition=condition)


def run_steps(steps: Sequence[Step], ctx: Context) -> None:
    game = ctx.game
    outer, game.cause = game.cause, ctx.printed_on
    for step in steps:
        game.count_event()
        outcome = step.verb.run(ctx) if step.applies(ctx) else None
        if step.name:
            ctx.bound[step.name] = outcome or Outcome()
    game.cause = outer


def first_impossible(steps: Sequence[Step], ctx: Context, without: Sequence[Card] = ()) -> Step | None:
    """The first of these costs that cannot be paid beside those before it, `without` using these cards."""
    claims: list[Claim] = []
    for step in steps:
        if not step.applies(ctx):
            continue
        if not step.verb.possible(ctx):
            return step
        if (without or len(steps) > 1) and (claim := step.verb.claim(ctx)):
            claims.append(claim._replace(options=[card for card in claim.options if card not in without]))
            if not can_share_out(claims):
                return step
    return None


def can_share_out(claims: Sequence[Claim]) -> bool:
    """Hall's condition: every group of rival claims has as many cards between them as they need."""
    groups = (group for size in range(len(claims)) for group in combinations(claims, size + 1))
    rivals = (group for group in groups if len({claim.use for claim in group}) == 1)
    return all(
        len({c for each in group for c in each.options}) >= sum(each.needed for each in group) for group in rivals
    )


Cards = Annotated[Selector, PlainValidator(_selector)]
Matching = Annotated[Query, PlainValidator(_query)]
Number = Annotated[Value, PlainValidator(_value)]
Test = Annotated[Condition, PlainValidator(_condition)]
Steps = Annotated[list[Annotated[Step, PlainValidator(_step)]], BeforeValidator(as_list)]
ONE = Constant(value=1)
