"""Steps, and the shared verbs that need more than a template."""

from __future__ import annotations

import re
from collections.abc import Sequence

from engine.names import listed
from engine.script import filters
from engine.script.nodes import MOVED, Verb
from engine.script.selectors import Choose
from engine.script.syntax import Path, Step
from engine.script.values import Minus
from engine.script.verbs import cards, flow, players, replacing
from engine.script.verbs.lasting import Last
from engine.text.saying import english
from engine.text.saying.amounts import figure
from engine.text.saying.english import command, is_imperative, literal, owned, sentence
from engine.text.saying.nouns import PERSONAL_ZONES, any_of, noun
from engine.text.saying.speaker import Binding, Speaker, is_given, lists, sayer

_OPEN_ENDED = ("if ", "you may ", "for each ", "choose ", "until ", "for the rest ")


@sayer(Step, "verb key name condition")
def _step(speaker: Speaker, step: Step) -> str:
    condition = speaker.say(step.condition) if step.condition else ""
    clause = speaker.clause(step.verb)
    _note_what_remains(speaker, step.verb)
    if step.name:
        clause += speaker.bind(step.name, _binding(step.verb, clause))
    return f"if {condition}, {command(clause)}" if condition else clause


def _note_what_remains(speaker: Speaker, verb: Verb) -> None:
    """Cards that a step takes from a named group are no longer found by that name."""
    if isinstance(verb, cards.CardVerb) and verb.uses == MOVED and isinstance(verb.cards, Choose):
        for path in (each for each in verb.cards.choose.filters if type(each) is filters.Is):
            name = path.cards.text if isinstance(path.cards, Path) else ""
            if group := speaker.bindings.get(name):
                speaker.bindings[name] = group._replace(cards=group.cards.replace("the cards", "the remaining cards"))


def _are_yours(speaker: Speaker, cards: str) -> bool:
    groups = (each.cards for each in speaker.bindings.values() if each.are_yours)
    return bool(re.search(r" (in|of) your (?!area)", cards)) or any(map(cards.endswith, groups))


def _binding(verb: Verb, clause: str) -> Binding | None:
    if isinstance(verb, flow.May):
        return Binding("", "1 if the offer was taken, or else 0", "the offer <be> taken")
    done = english.participle(next(iter(english.verbs_in(clause)), "affect"))
    if isinstance(verb, cards.Deal):
        return Binding("each card dealt damage this way", "the damage dealt this way", "damage was dealt this way")
    if isinstance(verb, players.PoolVerb | players.PayAny | replacing.Prevent):
        return Binding("", f"the amount {done} this way", f"any was {done} this way")
    if isinstance(verb, cards.Pick) and isinstance(verb.cards, Path):
        return None
    if not isinstance(verb, cards.CardVerb | players.Draw | players.Discards | cards.Create):
        return None
    done = {"looked": "looked at", "put": "moved"}.get(done, done)
    what = clause.partition("> ")[2].removeprefix("at ")
    is_one = what.startswith(("a ", "an ", "another ", "this card", "the top card ", "up to 1 ")) or what == "it"
    is_one = is_one and " of the deck of " not in what
    which = f"the card{'' if is_one else 's'} {done} this way"
    return Binding(
        which, f"the number of cards {done} this way", f"a card was {done} this way", " of your deck" in what
    )


@lists(Step)
def _steps(speaker: Speaker, steps: Sequence[Step], form: str) -> str:
    """`{do}` is one run of clauses, `{cost:and}` a list of them, and `{do:sentences}` a sentence for each."""
    clauses = []
    for step, other_name in _without_idle_picks(steps):
        if step.name and (same := _renamed(speaker, step)):
            speaker.bindings[step.name] = same
            continue
        clauses.append(command(speaker.clause(step)))
        if step.name and other_name:
            speaker.bindings[other_name] = speaker.bindings[step.name]
    if form == "sentences":
        return " ".join(map(sentence, clauses))
    # Brackets show where an "if" or a "may" ends.
    closed = [f"({each})" if each.startswith(_OPEN_ENDED) or "; " in each else each for each in clauses[:-1]]
    return listed([*closed, *clauses[-1:]]) if form == "and" else ", then ".join([*closed, *clauses[-1:]])


def _renamed(speaker: Speaker, step: Step) -> Binding | None:
    """What a `pick` gives a second name to, if it does nothing else."""
    if type(step.verb) is cards.Pick and isinstance(step.verb.cards, Path) and not step.condition:
        return speaker.bindings.get(step.verb.cards.text.removesuffix(".now"))
    return None


def _is_named_once(name: str | None, steps: Sequence[Step]) -> bool:
    parts = [part for step in steps for part in step.parts()]
    has_inner_abilities = any(isinstance(part, Last) for part in parts)
    return sum(isinstance(part, Path) and part.head == name for part in parts) == 1 and not has_inner_abilities


def _without_idle_picks(steps: Sequence[Step]) -> list[tuple[Step, str | None]]:
    """A `pick` that only names cards for the very next step is said as part of it, with that step's own `as` name."""
    joined: list[tuple[Step, str | None]] = []
    for step in steps:
        pick = joined[-1][0] if joined else None
        if pick and type(pick.verb) is cards.Pick and not pick.condition and not step.condition:
            key = "who" if isinstance(step.verb, flow.Have) else "cards"
            on = getattr(step.verb, key) if isinstance(step.verb, cards.CardVerb | flow.Have) else None
            if isinstance(on, Path) and on.text == pick.name and (key == "cards" or _is_named_once(pick.name, steps)):
                verb = step.verb.model_copy(update={key: pick.verb.cards})
                pick = pick if key == "cards" else pick.model_copy(update={"name": None})
                joined[-1] = step.model_copy(update={"verb": verb, "name": pick.name}), step.name
                continue
        joined.append((step, None))
    return joined


def run_of(speaker: Speaker, steps: Sequence[Step]) -> str:
    return speaker.value(list(steps)) or "do nothing"


def after_may(speaker: Speaker, steps: Sequence[Step], form: str = "") -> str:
    """Steps as they follow "you may"."""
    if steps and isinstance(steps[0].verb, flow.Do) and not steps[0].condition:
        return after_may(speaker, [*steps[0].verb.steps, *steps[1:]], form)
    first = speaker.aside().clause(steps[0]) if steps else "you <do> nothing"
    text = speaker.value(list(steps), form) if steps else "do nothing"
    if is_imperative(first):
        return text
    if len(steps) == 1 and len(english.verbs_in(first)) == 1 and "," not in english.subject_of(first):
        return f"have {re.sub('[<>]', '', first)}"
    return f"choose that {text}"


@sayer(flow.Do, "steps")
def _do(speaker: Speaker, verb: flow.Do) -> str:
    return run_of(speaker, verb.steps)


@sayer(flow.Branch, "condition then otherwise")
def _branch(speaker: Speaker, verb: flow.Branch) -> str:
    text = f"if {speaker.say(verb.condition)}, {_closed(run_of(speaker, verb.then), bool(verb.otherwise))}"
    return f"{text}; otherwise, {run_of(speaker, verb.otherwise)}" if verb.otherwise else text


def _closed(text: str, more_follows: bool) -> str:
    return f"({text})" if more_follows and any(word in text for word in ("if ", " may ")) else text


@sayer(flow.May, "cost do otherwise who")
def _may(speaker: Speaker, verb: flow.May) -> str:
    who = any_of(speaker.say(verb.who))
    they, did_not = ("you do", "you do not") if who == "you" else ("they do", "nobody does")
    if who == "you":
        text = f"you may {after_may(speaker, verb.cost or verb.do, 'and' if verb.cost else '')}"
    elif (cost := speaker.value(verb.cost, "and")).startswith(f"{who} pays "):
        text = f"{who} may pay {cost.removeprefix(f'{who} pays ')}"
    else:
        text = f"{who} may accept" + (f", at the cost “{sentence(cost)}”" if cost else "")
    if verb.do and (verb.cost or who != "you"):
        text += f"; if {they}, {_closed(run_of(speaker, verb.do), bool(verb.otherwise))}"
    return f"{text}; if {did_not}, {run_of(speaker, verb.otherwise)}" if verb.otherwise else text


@sayer(flow.Have, "who do")
def _have(speaker: Speaker, verb: flow.Have) -> str:
    """Plain deeds are told of that player. Anything else is quoted, so that its "you" is theirs."""
    who, trial = speaker.say(verb.who), speaker.aside()
    clauses = [trial.clause(step) for step in verb.do]
    rests = [re.sub(r"\byou (control|own|choose)\b", r"they \1", each.removeprefix("you ")) for each in clauses]
    is_plain = all(each.startswith(("<", "may ")) and not re.search(r"\byou\b|[“;:]|, then ", each) for each in rests)
    if not is_plain or not rests or any(each.startswith("may ") for each in rests[:-1]):
        return f"{who} <do> this: “{speaker.value(verb.do, 'sentences')}”"
    speaker.value(verb.do)  # For the names that it binds.
    return f"{who} " + re.sub(r"\byour\b", "their", ", then ".join(rests))


def _options(speaker: Speaker, options: Sequence[Sequence[Step]]) -> str:
    return "; ".join(f"({number}) {run_of(speaker, steps)}" for number, steps in enumerate(options, 1))


@sayer(flow.Either, "modes")
def _either(speaker: Speaker, verb: flow.Either) -> str:
    return f"you <choose> one: {_options(speaker, list(verb.modes.values()))}"


@sayer(flow.Modes, "of count up_to each_once")
def _modes(speaker: Speaker, verb: flow.Modes) -> str:
    count = f"from 1 to {speaker.say(verb.up_to)}" if verb.up_to else speaker.say(verb.count)
    fresh = " that this card has not had this turn" if verb.each_once else ""
    count = "one" if count == "1" else count if count.isalnum() or verb.up_to else f"({count})"
    return f"you <choose> {count} in advance{fresh}: {_options(speaker, verb.of)}"


@sayer(cards.Put, "cards to position under face arranged")
def _put(speaker: Speaker, verb: cards.Put) -> str:
    what, zone = speaker.say(verb.cards), speaker.word(verb.to, "zones")
    pile = zone.removeprefix("the ")
    owner = "you" if _are_yours(speaker, what) else "its owner"
    if verb.to == "play":
        place = f"into {zone} under {owned('you' if verb.under == 'you' else 'its owner', 'control')}"
    elif verb.to == "deck":
        end = "top" if verb.position == "top" else "the bottom"
        place = f"on {end} of {owned(owner, 'deck')}"
    else:
        place = f"into {owned(owner, pile) if verb.to in PERSONAL_ZONES else zone}"
        place += ", on top" if verb.position == "top" else ""
        place += ", under its owner's control" if verb.under == "owner" else ""
    if english.is_plural(what):
        place = place.replace("its owner's", "their owner's")
    manner = [", face down"] * (verb.face == "down") + [", in the order that you choose"] * verb.arranged
    return f"you <put> {what} {place}{''.join(manner)}"


@sayer(cards.AddCounters, "cards name amount")
def _counters(speaker: Speaker, verb: cards.AddCounters) -> str:
    number, kind = figure(speaker, verb.amount), f"{literal(verb.name)} counter"
    if number is not None and number < 0:
        return f"you <remove> {english.so_many(-number, kind)} from {speaker.say(verb.cards)}"
    if isinstance(verb.amount, Minus):
        return f"you <remove> {speaker.value(verb.amount.minus, '#' + kind)} from {speaker.say(verb.cards)}"
    return f"you <put> {speaker.value(verb.amount, '#' + kind)} on {speaker.say(verb.cards)}"


@sayer(cards.Deal, "amount to kind dealer split")
def _deal(speaker: Speaker, verb: cards.Deal) -> str:
    to = speaker.say(verb.to)  # First, since the amount may speak of a target.
    damage = " ".join([*verb.kind, "damage"])
    damage = speaker.value(verb.amount, damage) if is_given(verb, "amount") else damage
    dealer = speaker.say(verb.dealer) if is_given(verb, "dealer") else "this card"
    dealer = speaker.as_a_card(dealer)
    if verb.split:
        return f"{dealer} <deal> {damage}, split as you choose among {to}"
    if len(damage.split()) > 3:
        return f"{dealer} <deal>, to {to}, {damage}"
    return f"{dealer} <deal> {damage} to {to}"


@sayer(cards.Create, "token original amount players")
def _create(speaker: Speaker, verb: cards.Create) -> str:
    tokens = speaker.value(verb.amount, "token copy" if verb.original else f"{literal(verb.token)} token")
    original, who = f" of {speaker.say(verb.original)}" if verb.original else "", speaker.say(verb.players)
    return f"you <create> {tokens}{original}" + ("" if who == "you" else f" for {who}")


@sayer(players.Discards, "amount who only")
def _discards(speaker: Speaker, verb: players.Discards) -> str:
    text = f"{speaker.say(verb.who)} <discard> {speaker.value(verb.amount, 'card')}"
    return f"{text} from among {noun(speaker, verb.only).phrase(many=True)}" if verb.only else text


@sayer(replacing.ChangeAmount, "add times")
def _change(speaker: Speaker, verb: replacing.ChangeAmount) -> str:
    number = figure(speaker, verb.add)
    parts = [f"<multiply> the amount by {speaker.say(verb.times)}"] if is_given(verb, "times") else []
    if number is not None and number < 0:
        parts.append(f"<take> {-number} off the amount")
    elif number != 0 or not parts:
        parts.append(f"<add> {speaker.say(verb.add)} to the amount")
    return f"you {', then '.join(parts)}"
