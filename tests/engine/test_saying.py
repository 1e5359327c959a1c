"""Any script comes back as plain words, with nothing left out."""

import copy
import json
import re

import pytest
import yaml

from engine import games
from engine.errors import ScriptError
from engine.script.loader import load_card
from engine.script.nodes import Verb
from engine.script.syntax import Cards, Number
from engine.script.terms import shared
from engine.text.saying import say_back
from tests.support import FIXTURES, assert_share

WOW = games.ruleset("wow")


def said(abilities, game="wow", more="types: ally"):
    return say_back(f"name: Ash\n{more}\nabilities: [{abilities}]", games.ruleset(game))


@pytest.mark.parametrize(
    ("ability", "words"),
    [
        ("play: [draw: 1, draw: {amount: 2, who: opponents}]", "Draw a card. Each opponent draws 2 cards."),
        (
            "play: {destroy: {target: {type: ally, state: exhausted, controller: opponents}, up_to: 2}}",
            "Destroy up to 2 target exhausted opposing allies.",
        ),
        (
            "{when: destroy, optional: true, cost: {discards: 1}, do: {heal: {cards: you, amount: 2}}, limit: 1}",
            "Whenever this card is destroyed, you may discard a card. If you do, heal 2 damage from your hero. "
            "This works at most once a turn.",
        ),
        (
            "static: {add: {atk: {product: [2, {count: {type: ally, controller: you, not: this}}]}}}",
            "This card gets +2 ATK for each other ally you control.",
        ),
        (
            "{cannot: {event: draw, player: opponents}, if: {not: {exists: {zone: hand, owner: you}}}}",
            "While there is no card in your hand, no opponent can draw a card.",
        ),
        (
            "play: {branch: {if: {exists: {is: foe, state: exhausted}}, then: {destroy: foe}, "
            "else: {exhaust: {target: {type: ally}, as: foe}}}}",
            "If a target ally is exhausted, destroy the target; otherwise, exhaust the target.",
        ),
        (
            "play: {have: {who: opponents, do: [{destroy: {choose: {type: ally, controller: you}}}, shuffle]}}",
            "Each opponent destroys an ally they control, then shuffles their deck.",
        ),
        (
            "play: {may: [{draw: 1, if: {turn_of: you}}, shuffle]}",
            "You may choose that (if it is your turn, draw a card), then shuffle your deck.",
        ),
    ],
)
def test_the_words_of_an_ability(ability, words):
    assert said(ability) == [words]


def test_variants_are_told_apart_only_where_they_differ():
    more = "types: action\nkeywords: go again\nvariants: {red: {numbers: {n: 3}}, yellow: {numbers: {n: 1}}, blue: {numbers: {n: 1}}}"
    assert said("play: {draw: n}", "fab", more) == ["Go again.", "(Red) Draw 3 cards.", "(Yellow, blue) Draw a card."]


def test_a_word_without_a_wording_is_said_key_by_key(monkeypatch):
    class Jostle(Verb):
        shorthand = "cards"
        cards: Cards
        force: Number
        twice: bool = False

    monkeypatch.setitem(shared.nodes["verb"], "jostle", Jostle)
    assert said("play: {jostle: {cards: this, force: 2, twice: true}}") == ["Jostle this card (force: 2) (twice)."]


def test_an_event_that_names_only_its_source_still_has_a_subject():
    assert said("{when: {event: defend, source: this}, do: {draw: 1}}", "fab", "types: action") == [
        "Whenever a card defends against this card, draw a card."
    ]


def test_a_faulty_script_is_refused():
    with pytest.raises(ScriptError):
        said("play: {drwa: 1}")


def changes(value):
    """Copies of a script's abilities, each with one number raised or one key or step left out."""
    if isinstance(value, int) and not isinstance(value, bool):
        yield value + 1
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        for other in changes(value[key]):
            changed = copy.copy(value)
            changed[key] = other
            yield changed
        shorter = copy.copy(value)
        del shorter[key]
        yield shorter


def meaning(text, ruleset):
    """The abilities as loaded, without the names of references that the script need not have spelled out."""
    variants = load_card(text, ruleset.vocabulary).variants.values()
    return re.sub(r"name='\w+'|name=None| at 0x\w+", "", repr([each.abilities for each in variants]))


@pytest.mark.parametrize("game", games.TITLES)
def test_every_change_to_a_written_script_changes_its_words(game):
    ruleset, tried, valid = games.ruleset(game), 0, 0
    paths = sorted((FIXTURES / game / "cards").glob("*.yaml"))
    for path in paths[:: len(paths) // 10]:
        text = path.read_text()
        script, words = yaml.safe_load(text), say_back(text, ruleset)
        original = meaning(text, ruleset)
        assert not re.search(r"[<>{}\[\]|]|  |\.\.", " ".join(words)), words
        for abilities in changes(script.get("abilities", [])):
            tried += 1
            other = json.dumps({**script, "abilities": abilities})
            try:
                is_the_same = meaning(other, ruleset) == original
            except ScriptError:
                continue
            valid += 1
            assert is_the_same or say_back(other, ruleset) != words, (path.name, abilities)
    assert_share(valid, tried, at_least=0.3)
