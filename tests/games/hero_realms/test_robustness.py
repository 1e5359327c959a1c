"""No example raises an exception, and no ruling's example survives a changed outcome."""

import random
import re
from collections import Counter

import pytest

from engine import Verdict, games, replay
from engine.examples.grammar import grammar_of
from engine.names import fold
from engine.script.loader import load_card
from rulings.files.game_file import GameFolder
from tests.games.hero_realms import random_games
from tests.games.hero_realms.tables import DUEL, PAIR, PARTY, SOLO
from tests.support import FIXTURES, LIBRARY, assert_share, run, with_cards

RULINGS = GameFolder(FIXTURES / "hero-realms").rulings()
NAMES = sorted(each.name for each in LIBRARY.records("hero-realms").values())


@pytest.mark.parametrize("ruling", RULINGS, ids=lambda ruling: ruling.slug)
def test_a_changed_outcome_fails(ruling):
    changes = [
        (r" has (\d+|<\w+>) ", " has 77 "),
        (" cannot ", " can "),
        (" can ", " cannot "),
        (" is stunned", " is in play"),
        (" are not ", " are "),
        (" is defeated", " is not defeated"),
        (r" (controls|owns) (\d+ |<\w+> |no )?", r" \1 7 "),
    ]
    tried = 0
    for example in ruling.examples:
        lines, checking = example.splitlines(), False
        for index, line in enumerate(lines):
            checking = line.split()[:1] == ["Then"] or (checking and line.split()[:1] == ["And"])
            for old, new in changes if checking else ():
                if (changed := re.sub(old, new, line, count=1)) != line:
                    tried += 1
                    results = replay("\n".join([*lines[:index], changed, *lines[index + 1 :]]), LIBRARY)
                    assert Verdict.FAILS in {result.verdict for result in results}, changed
    assert tried


def random_step(rng, keyword, players, cast):
    grammar = grammar_of(games.ruleset("hero-realms"))
    form = rng.choice([form for form in grammar.forms if form.keyword == keyword and "{keyword}" not in form.pattern])

    def word(match):
        card, player = f'"{rng.choice(cast)}"', rng.choice([players[0], *players])
        free = {"player": player, "card": card, "cards": card, "int": str(rng.choice([0, 1, 1, 2, 5, 50]))}
        free["target"] = free["targets"] = rng.choice([card, player])
        free["counter"], free["string"] = "charge", card
        return free.get(match[1]) or rng.choice(sorted(grammar.words[match[1]]))

    return re.sub(r"\{(\w+)\}", word, form.pattern).replace("(s)", "s")


def test_random_play_always_gives_a_verdict():
    tried, kept = Counter(), Counter()
    for seed in range(100, 110):
        for step, is_legal in random_play(seed):
            tried[step.split()[0]] += 1
            kept[step.split()[0]] += is_legal
    for keyword, at_least in {"Given": 0.5, "When": 0.08, "Then": 0.2}.items():
        assert_share(kept[keyword], tried[keyword], at_least)


def random_play(seed):
    """Grows a scenario one random step at a time, keeping the steps that are legal."""
    rng = random.Random(seed)
    opening = rng.choice([DUEL, SOLO, PAIR, PARTY])
    players = re.findall("Tyler|Nic|Sam|Ada|the Master", opening)
    cast, lines = rng.sample(NAMES, 6), [opening]
    places = [
        "Tyler holds {}",
        "Tyler controls {}",
        f"{players[-1]} controls {{}}",
        f"{players[-1]} has {{}} on top of the deck",
    ]
    steps = ["Given " + rng.choice(places).format(f'"{name}"') for name in cast * 2]
    steps += [f"Given {random_step(rng, 'Given', players, cast)}" for _ in range(4)]
    for _ in range(12):
        card = rng.choice(cast)
        usual = rng.choice(
            [f'Tyler plays "{card}"', f'Tyler activates "{card}"', f"Tyler attacks {players[-1]}", "the turn ends"]
        )
        steps += [
            f"When {usual}",
            f"When {random_step(rng, 'When', players, cast)}",
            f"Then {random_step(rng, 'Then', players, cast)}",
        ]
    for step in steps:
        result = run("\n".join([*lines, step]), open_ended=True)
        assert result.message or result.verdict in (Verdict.NONE, Verdict.HOLDS), (seed, step)
        is_legal = result.verdict in (Verdict.NONE, Verdict.HOLDS) and result.branches < 12
        if is_legal:
            lines.append(step)
        yield step, is_legal


ODD_STEPS = [
    "deal: {amount: 60, to: WHO}", "gain: {health: 1, who: WHO}", "lose: {health: 60, who: WHO}", "pay: {gold: 1, who: WHO}",
    "draw: {amount: 20, who: WHO}", "discards: {amount: 2, who: WHO}", "villainous_attack: {against: WHO, combat: 60}",
    "stun: WHO", "sacrifice: WHO", "acquire: WHO", "move: {cards: {each: {type: minion}}, to: WHO}", "put: {cards: WHO, to: market}",
    "pick: WHO.nearby.area", "pick: {target: WHO, intent: heal}", "may: {who: WHO, do: {draw: {who: taker}}}",
]  # fmt: skip


@pytest.mark.parametrize("step", ODD_STEPS)
def test_a_verb_aimed_at_anything_gives_a_verdict(step):
    verdicts = []
    for who in ("you", "this", "market", "master", "players", "opponents"):
        library = with_cards(
            "hero-realms", f"name: Oddity\ntypes: [action]\nabilities: [{{play: [{{{step.replace('WHO', who)}}}]}}]"
        )
        for table in (
            DUEL,
            f'{PAIR}\nAnd Nic controls "Ruinos Disciple"\nAnd the Master has "Oddity" on top of the deck',
        ):
            result = run(
                f'{table}\nAnd Tyler holds "Oddity"\nWhen Tyler plays "Oddity"\nAnd the turn ends',
                library,
                open_ended=True,
            )
            assert result.verdict is Verdict.NONE or "against the Master" in result.message, (who, result.message)
            verdicts.append(result.verdict)
    assert_share(verdicts.count(Verdict.NONE), len(verdicts), at_least=0.25)


def test_random_games_keep_each_card_in_one_zone_pay_once_and_cite_a_rule_for_each_refusal():
    vocabulary = random_games.RULESET.vocabulary
    cards = {name: load_card(LIBRARY.card("hero-realms", fold(name)).scripts[""], vocabulary).default for name in NAMES}
    played = [
        random_games.Player(seed, random.Random(seed).sample(list(cards.values()), 35), cards.get, seed % 2).play()
        for seed in range(12)
    ]
    assert sum(each.made for each in played) > 200 and sum(each.refused for each in played) > 100
