"""Many rulings and cards to measure on: real prose where it is at hand, and the bundled rules and examples."""

import math
import random
import re
from collections import Counter
from itertools import cycle

from engine import games
from rulings.files import ruling_sheet
from rulings.files.game_file import GameFolder
from rulings.files.ruling_file import RulingFile
from tests.sites import ROOT

REAL_TEXT = ROOT.parent / "shared/data/scale/vtes-rulings.yaml"
WITH_AN_EXAMPLE = 0.25
CARDS_PER_RULING = 0.7
Sheet = list[list[str]]


def sentences(bundled: list[RulingFile], chance: random.Random) -> list[str]:
    """Another game's rulings; without them, the bundled rulings' words in random order."""
    if REAL_TEXT.exists():
        found = re.findall(
            r"^\s*- ['\"]?([A-Z].{30,400}?)(?: \[[A-Z]{3} .*)?$", REAL_TEXT.read_text("utf-8"), re.MULTILINE
        )
        return [re.sub(r"[{}\[\]]", "", text) for text in found]
    words = re.findall(r"[A-Za-z']+", " ".join(ruling.explanation for ruling in bundled))
    return [" ".join(chance.choices(words, k=chance.randint(10, 30))) + "." for _ in range(3000)]


def card_names(texts: list[str], count: int, chance: random.Random) -> list[str]:
    """Pairs of the prose's words, so that names resemble one another and what players ask, as real ones do."""
    words = sorted({word.title() for word in re.findall(r"\b[A-Za-z]{4,12}\b", " ".join(texts))})
    pairs = (divmod(number, len(words)) for number in chance.sample(range(len(words) ** 2), count))
    return [f"{words[first]} {words[second]}" for first, second in pairs]


def generate(size: int) -> tuple[dict[str, Sheet], Sheet]:
    """A card list for each game, and a sheet that brings the site to `size` rulings and mentions every new card."""
    chance = random.Random(1)
    bundled = [ruling for game in games.TITLES for ruling in GameFolder(ROOT / "fixtures" / game).rulings()]
    models, texts = [ruling for ruling in bundled if ruling.status == "published"], sentences(bundled, chance)
    chosen = chance.choices(models, k=size - len(bundled))
    names = iter(card_names(texts, len(chosen), chance))
    cards = {
        game: [next(names) for _ in range(math.ceil(CARDS_PER_RULING * count))]
        for game, count in Counter(model.game for model in chosen).items()
    }
    in_turn = {game: cycle(own) for game, own in cards.items()}
    rulings = [list(ruling_sheet.COLUMNS)]
    for number, model in enumerate(chosen):
        mentions = sorted({next(in_turn[model.game]), chance.choice(cards[model.game])})
        changes = {
            "slug": f"generated-{number}",
            "question": f"{chance.choice(model.cards + mentions)}: {chance.choice(texts)[:200].rstrip('.')}?",
            "answer": chance.choice(texts),
            "explanation": " ".join(chance.choices(texts, k=4)),
            "mentions": model.mentions + mentions,
            "examples": model.examples[:1] * (chance.random() < WITH_AN_EXAMPLE),
        }
        rulings.append(ruling_sheet.as_row(model.model_copy(update=changes)))
    card_lists = {
        game: [["name", "text"], *([name, chance.choice(texts)] for name in own)] for game, own in cards.items()
    }
    return card_lists, rulings
