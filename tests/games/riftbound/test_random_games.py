"""Random games over the whole pool, and games staged to make each ability of a card work."""

from pathlib import Path

import pytest

from engine.examples.gherkin import read_scenarios
from engine.games.riftbound import RULESET
from engine.games.riftbound.abilities import HideFor, Replace, TextOf
from engine.names import fold
from engine.script.abilities import Instructions, Scripted, Static
from engine.script.cost_abilities import AboutCosts
from engine.script.rules import Legislating
from tests.games.riftbound.random_games import EDITIONS, SCRIPTS, RandomPlayers, loaded
from tests.support import assert_share

SIGNS_OF_LIFE = [
    (Replace, "matches"),
    (Static, "affected"),
    (TextOf, "affected"),
    (Legislating, "matches"),
    (AboutCosts, "concerns"),
    (HideFor, "applies"),
]


@pytest.mark.parametrize("seed", range(10))
def test_random_game_keeps_the_rules(seed):
    players = RandomPlayers(seed, EDITIONS[seed % len(EDITIONS)], seats=2 + (seed % 7 == 0)).deal(with_runes=seed % 2)
    players.play()
    assert_share(players.actions, players.offers, at_least=0.08)
    assert {entry.rule for entry in players.game.trace} - {None, "gain"} <= set(RULESET.rules)


def watch_abilities(patch):
    """Gives a set that gains the id of each ability as it is performed, or applies to something."""
    seen = set()

    def watched(method, always=False):
        def call(self, *arguments):
            result = method(self, *arguments)
            if result or always:
                seen.add(id(self))
            return result

        return call

    patch.setattr(Instructions, "perform", watched(Instructions.perform, always=True))
    for kind, name in SIGNS_OF_LIFE:
        patch.setattr(kind, name, watched(getattr(kind, name)))
    return seen


def abilities_of(script):
    """With those that it grants, delays or sets off."""
    parts = (part for ability in loaded(script).abilities for part in (ability, *ability.parts()))
    return {id(part): part for part in parts if isinstance(part, Scripted) and not part.stands_for}


def never_fired(script, seen, games):
    wanted = abilities_of(script)
    for seed in range(games):
        if not wanted.keys() <= seen:
            RandomPlayers(seed, most_events=400).stage(script).play(until=lambda: wanted.keys() <= seen)
    return [ability for key, ability in wanted.items() if key not in seen]


def test_staged_games_fire_every_ability_of_a_spread_of_cards(monkeypatch):
    seen = watch_abilities(monkeypatch)
    rare = Path(__file__).with_name("rare_abilities.feature").read_text("utf-8")
    left_out = {fold(scenario.name) for scenario in read_scenarios(rare)}
    names = [name for name, script in SCRIPTS.items() if "\nabilities:" in script and name not in left_out][::30]
    assert len(names) > 25 and [name for name in names if never_fired(SCRIPTS[name], seen, games=100)] == []


def test_an_ability_that_cannot_fire_is_noticed(monkeypatch):
    script = "{name: Dud, types: gear, abilities: {when: attack, do: {draw: 1}}}"
    assert len(never_fired(script, watch_abilities(monkeypatch), games=1)) == 1
