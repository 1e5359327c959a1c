"""Random set-ups from a game's whole pool, and random games played from them."""

import random
from collections import Counter
from functools import cache

from engine import registry
from engine.errors import EngineError
from engine.play import advance, trial_of
from engine.play.set_ups import SetUp, against, text_of
from engine.play.sitting import Sitting
from engine.play.spelling import in_quotes
from engine.play.trying import opening, seat_of
from tests.support import LIBRARY

AMOUNTS = {
    "fab": ["{} has 2 resources", "{} has 5 life", "{} has 3 action points"],
    "riftbound": ["{} has 7 points", "{} has 6 energy"],
    "wow": ["{} has 6 resources", "{} has 25 damage"],
    "hero-realms": ["{} has 9 combat", "{} has 6 health", "{} has 5 gold"],
}


@cache
def playing_names(game):
    records = (LIBRARY.pool(game) | LIBRARY.records(game)).values()
    return sorted(each.name for each in records if not any("\nunread:" in text for text in each.scripts.values()))


def trials(game, size):
    """What "Try this card" opens on, counted over an even stride of the cards that play."""
    names, found = playing_names(game), Counter()
    for name in names[:: len(names) // size][:size]:
        trial = trial_of(game, [name], LIBRARY)
        position = advance(SetUp(trial.setup, LIBRARY), trial.lead_up)
        zones = {card["id"]: card["zone"] for card in position.frame["cards"] if card["name"] == name}
        if trial.unused or not zones:
            found["not usable"] += 1
        elif any(zones.keys() & option.cards for option in position.prompt.options):
            found["offered"] += 1
        else:
            found["not usable" if "hand" in zones.values() else "works by itself"] += 1
    return found


def _stands(steps):
    try:
        Sitting(SetUp(text_of(steps), LIBRARY).production(), lambda prompt: None).lay()
    except EngineError:
        return False
    return True


def random_set_up(game, rng, cards=7):
    ruleset = registry.ruleset(game)
    book = ruleset.moves
    props = [*book.props, *(rng.choice(book.spare_props) if book.spare_props else ())]
    steps = [opening(game), *dict.fromkeys(step.format(you="Tyler", foe="Nic") for step in props)]
    cast = SetUp(text_of(steps), LIBRARY).cast
    for name in rng.sample(playing_names(game), cards):
        you, foe = rng.choice([("Tyler", "Nic"), ("Tyler", "Nic"), ("Nic", "Tyler")])
        try:
            card = cast.definition(name)
        except EngineError:
            continue
        stays = not card.types.isdisjoint({"unit", "gear", "ally", "champion", "aura", "weapon", "armor"})
        seats = seat_of(card, book)
        if book.adversary_seat(card):
            steps[0] = against(ruleset.adversary, steps[0])
        elif stays and rng.random() < 0.5:
            seats = ["{you} controls {card}"]
        elif rng.random() < 0.15:
            seats = ["{you} has {card} on top of the deck"]
        for _ in range(rng.choice([1, 1, 1, 2])):
            more = [step.format(you=you, foe=foe, card=in_quotes(name)) for step in seats]
            steps += more if _stands([*steps, *more]) else []
    steps += [step.format(rng.choice(["Tyler", "Nic"])) for step in AMOUNTS[game] if rng.random() < 0.4]
    return text_of(steps)


def walk(game, seed, taps=25, watch=lambda sitting, prompt: None):
    """A set-up, and the sitting in which it was played."""
    rng = random.Random(f"{game} {seed}")
    setup = random_set_up(game, rng)

    def weight(option):
        return 0.3 if option.id == "turn" or option.id.startswith("places") else 1

    return setup, tap_at_random(SetUp(setup, LIBRARY), rng, seed, weight, taps, watch)


def tap_at_random(set_up, rng, seed, weight, taps=25, watch=lambda sitting, prompt: None):
    def choose(prompt):
        watch(sitting, prompt)
        if len(sitting.taken) >= taps:
            return None
        return rng.choices(prompt.options, list(map(weight, prompt.options)))[0]

    sitting = Sitting(set_up.production(), choose, seed)
    sitting.play()
    return sitting
