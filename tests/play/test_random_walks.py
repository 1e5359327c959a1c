"""Seeded random games on the table, from random set-ups over each game's whole pool."""

import random
from functools import cache
from itertools import product

import pytest

from engine import Verdict, registry, replay
from engine.examples.grammar import grammar_of, plain_verb
from engine.phrasebook import Kind
from engine.play import SetUp, advance
from engine.play.moves import Move, named_cards, refusal_of
from engine.play.prompts import Asks
from engine.play.sitting import PASS, Sitting
from tests.play.walks import AMOUNTS, random_set_up, walk
from tests.support import LIBRARY, assert_share, story

GAMES = list(AMOUNTS)
WALKS = 15

walked = cache(walk)


def said(trace, *left_out):
    return [(entry["text"], entry["rule"]) for entry in trace if entry["event"] not in left_out]


@pytest.mark.parametrize("game", GAMES)
def test_every_walk_is_an_example_that_holds_with_the_same_trace(game):
    moves = 0
    for seed in range(WALKS):
        setup, sitting = walked(game, seed)
        assert sitting.dead_end is None, (seed, sitting.taken)
        position = advance(SetUp(setup, LIBRARY), sitting.taken, seed)
        (result,) = replay(position.example, LIBRARY)
        assert (result.verdict, result.branches) == (Verdict.HOLDS, 1), story(result)
        assert position.example_is_whole, (seed, position.example)

        replayed = said(result.trace, "check", "pass")
        played = said([entry for chapter in position.story for entry in chapter["told"]], "chance")
        settled = [moment.told for moment in sitting.record.moments if moment.is_settled]
        assert replayed == played[: settled[-1] if position.prompt else None], seed
        assert said(position.trace, "pass") == played
        moves += any(moment.taken for moment in sitting.record.moments)
    assert_share(moves, WALKS, 0.9)


@pytest.mark.parametrize("game", GAMES)
def test_every_option_at_a_prompt_can_be_taken(game):
    """The walks take one option at each prompt. This takes the others, at a sample of prompts."""
    tried = 0
    for seed in range(6):
        setup, sitting = walked(game, seed)
        set_up = SetUp(setup, LIBRARY)
        for length in random.Random(seed).sample(range(len(sitting.taken)), min(2, len(sitting.taken))):
            prompt = advance(set_up, sitting.taken[:length], seed).prompt
            assert len({each.id for each in prompt.options}) == len({each.label for each in prompt.options})
            for option in prompt.options:
                choices = [*sitting.taken[:length], option.id]
                position = advance(set_up, choices, seed)
                assert (position.choices, position.taken_back) == (choices, None)
                tried += 1
    assert tried > 20


def every_action(ruleset, game, player):
    """Each action phrase with every card and word, whatever the game's `moves.py` thinks worth trying."""
    grammar, cards = grammar_of(ruleset), named_cards(game)
    values = {**grammar.words, "card": cards, "cards": cards, "int": [1], "player": game.players}
    values["target"] = [*(each.hero for each in game.players), *cards]
    for form in grammar.forms:
        is_action = form.phrase.kind is Kind.ACTION and form.expects is None and form.pattern != "{player} passes"
        is_campaign = any(
            form.pattern.startswith(pattern) and "campaign" in why for pattern, why in ruleset.moves.left_out.items()
        )
        if is_action and not is_campaign and "targets" not in form.parameters and len(form.parameters) <= 3:
            for arguments in product(*(values[parameter] for parameter in form.parameters[1:])):
                yield Move(form, player, arguments)


def is_among(move, options):
    """As itself, or as a move with the same card whose questions lead to it."""
    patterns = [option.value.form.pattern for option in options if isinstance(option.value, Move)]
    is_own_move = move.form.pattern in patterns
    cards = [card.serial for card in (move.cards if is_own_move else move.cards[:1])]
    return any(
        set(cards) <= {*option.cards, *option.aimed_at} for option in options if isinstance(option.value, Move)
    ) or any(option.step == move.step for option in options)


@pytest.mark.parametrize("game", GAMES)
def test_every_legal_action_is_offered(game, monkeypatch):
    ruleset, offer, legal = registry.ruleset(game), Sitting.offer, []
    pending = []

    def checked_offer(sitting, player, moment):
        assert not pending, f"Passed over: {[move.step for move in pending]}"
        if not sitting._passing_on:
            effort = sitting.game.effort
            for move in every_action(ruleset, sitting.game, player):
                action = move.action(sitting.game)
                if action.moment == moment and not refusal_of(action):
                    pending.append(move)
            sitting.game.effort = effort
        return offer(sitting, player, moment)

    def watch(sitting, prompt):
        assert [move.step for move in pending if not is_among(move, prompt.options)] == []
        legal.extend(pending)
        pending.clear()

    monkeypatch.setattr(Sitting, "offer", checked_offer)
    for seed in range(100, 104):
        pending.clear()
        walk(game, seed, taps=8, watch=watch)
    assert len(legal) > 50


@pytest.mark.parametrize("game", GAMES)
def test_what_can_allows_is_offered_before_the_turn_is_over(game):
    """`can` lets an action wait for its moment, so the table passes until it comes."""
    ruleset, allowed = registry.ruleset(game), 0
    for seed in range(3):
        rng = random.Random(seed)
        setup, offered = random_set_up(game, rng), []

        def passing(prompt):
            if sitting.game.turn_number > 1 or prompt.asks is not Asks.MOVE:  # noqa: B023
                return None
            offered.extend(prompt.options)  # noqa: B023
            return next((each for each in prompt.options if each.id == PASS), None)

        sitting = Sitting(SetUp(setup, LIBRARY).production(), passing)
        sitting.play()
        start = Sitting(SetUp(setup, LIBRARY).production(), passing)
        start.lay()
        moves = [move for player in start.game.players for move in every_action(ruleset, start.game, player)]
        refusals = [(move, refusal_of(move.action(start.game))) for move in moves if move.cards]
        soon = [move for move, refusal in refusals if not refusal]
        later = [move for move, refusal in refusals if refusal and refusal.timing]
        for move in [*rng.sample(soon, min(8, len(soon))), *rng.sample(later, min(12, len(later)))]:
            player, verb, rest = move.step.split(" ", 2)
            (result,) = replay(f"Scenario: can\n{setup}\nThen {player} can {plain_verb(verb)} {rest}", LIBRARY)
            if result.verdict is Verdict.HOLDS:
                allowed += 1
                names = {card.serial for card in start.game.everything() if str(card) == str(move.cards[0])}
                assert any(names & set(option.cards) for option in offered), move.step
    assert allowed > 5
