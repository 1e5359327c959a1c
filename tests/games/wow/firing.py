"""Which abilities no scenario and no generated game fires: `python -m tests.games.wow.firing [NAME ...]`."""

import sys
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from engine import Verdict, replay
from engine.games.wow import playing
from engine.kernel.objects import Definition
from engine.names import fold
from engine.script.abilities import Instructions, play_ability
from engine.script.nodes import Node
from engine.script.purchase import Purchase
from engine.script.syntax import run_steps
from rulings.files.game_file import GameFolder
from tests.games.wow.random_games import RandomPlayers, loaded
from tests.games.wow.support import rare_powers, scenario, steps_of
from tests.support import FIXTURES, LIBRARY

GAMES = 8
# What the rules give to all armor is no card's own.
BY_THE_RULES = {each.signature() for each in loaded("name: Plain\ntypes: [armor]\ndef: 1").abilities}


@contextmanager
def recording():
    """Gives the set of abilities that have been carried out, each as its card's name and its signature."""
    fired, perform, pay = set(), Instructions.perform, Purchase.pay

    def performing(ability, ctx):
        fired.add((ctx.printed_on.definition.folded, ability.signature()))
        perform(ability, ctx)

    def paying(purchase, bill):
        if not purchase.ability.steps():  # It is a cost and no more.
            fired.add((purchase.ctx.printed_on.definition.folded, purchase.ability.signature()))
        pay(purchase, bill)

    def placing(costs, ctx):
        fired.add((ctx.this.definition.folded, play_ability(ctx.this).signature()))
        run_steps(costs, ctx)

    with (
        patch.object(Instructions, "perform", performing),
        patch.object(Purchase, "pay", paying),
        patch.object(playing, "run_steps", placing),
    ):
        yield fired


def abilities_in(value, name=""):
    """A card's effects, powers, triggers and replacements, with those that it grants, delays or gives a token."""
    if isinstance(value, Definition):
        yield from abilities_in(value.abilities, value.folded)
    elif isinstance(value, list | tuple | dict):
        for each in value.values() if isinstance(value, dict) else value:
            yield from abilities_in(each, name)
    elif isinstance(value, Node) and not getattr(value, "stands_for", None):
        if isinstance(value, Instructions) and value.signature() not in BY_THE_RULES:
            yield name, value.signature()
        yield from abilities_in([getattr(value, field) for field in type(value).model_fields], name)


def unfired(script, fired):
    """What is left after a few random games on tables made for the card."""
    wanted = set(abilities_in(loaded(script)))
    for seed in range(GAMES):
        if not wanted <= fired:
            RandomPlayers(seed, offers=60 + 10 * seed).stage(script).play(until=lambda: wanted <= fired)
    return wanted - fired


def scenarios():
    yield from (path.read_text("utf-8") for path in sorted(Path(__file__).parent.glob("blind/*.feature")))
    yield from (example for ruling in GameFolder(FIXTURES / "wow").rulings() for example in ruling.examples)
    yield from (f"Scenario: rare\n{scenario(steps_of(line))}" for line in rare_powers())


def main(names):
    records = LIBRARY.pool("wow") | LIBRARY.records("wow")
    scripts = [records[name].scripts[""] for name in map(fold, names or records)]
    wanted = {script: set(abilities_in(loaded(script))) for script in scripts if "\nunread:" not in script}
    wanted = {script: abilities for script, abilities in wanted.items() if abilities}
    with recording() as fired:
        assert all(result.verdict is Verdict.HOLDS for text in scenarios() for result in replay(text, LIBRARY))
        shown = sum(abilities <= fired for abilities in wanted.values())
        left = [loaded(script).name for script in wanted if unfired(script, fired)]
    print(f"{len(wanted)} cards have {sum(map(len, wanted.values()))} abilities.")
    print(f"Scenarios fire all those of {shown} cards, and random games the rest of {len(wanted) - shown - len(left)}.")
    print(f"{len(left)} cards have one that never fired.", *left, sep="\n")
    return bool(left)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
