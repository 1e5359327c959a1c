"""Many rulings to measure on: real prose where it is at hand, tied to the bundled cards, rules and examples."""

import random
import re
from pathlib import Path

from engine import games
from rulings.files import ruling_sheet, sheets
from rulings.files.game_file import GameFolder
from rulings.files.ruling_file import RulingFile
from tests.sites import ROOT

REAL_TEXT = ROOT.parent / "shared/data/scale/vtes-rulings.yaml"
WITH_AN_EXAMPLE = 0.25


def sentences(bundled: list[RulingFile], chance: random.Random) -> list[str]:
    """Another game's rulings; without them, the bundled rulings' words in random order."""
    if REAL_TEXT.exists():
        found = re.findall(
            r"^\s*- ['\"]?([A-Z].{30,400}?)(?: \[[A-Z]{3} .*)?$", REAL_TEXT.read_text("utf-8"), re.MULTILINE
        )
        return [re.sub(r"[{}\[\]]", "", text) for text in found]
    words = re.findall(r"[A-Za-z']+", " ".join(ruling.explanation for ruling in bundled))
    return [" ".join(chance.choices(words, k=chance.randint(10, 30))) + "." for _ in range(3000)]


def write_sheet(path: Path, size: int) -> Path:
    chance = random.Random(1)
    bundled = [ruling for game in games.TITLES for ruling in GameFolder(ROOT / "fixtures" / game).rulings()]
    models, texts = [ruling for ruling in bundled if ruling.status == "published"], sentences(bundled, chance)
    rows = [list(ruling_sheet.COLUMNS)]
    for number in range(size - len(bundled)):
        model = chance.choice(models)
        changes = {
            "slug": f"generated-{number}",
            "question": f"{chance.choice(model.cards or model.topics)}: {chance.choice(texts)[:200].rstrip('.')}?",
            "answer": chance.choice(texts),
            "explanation": " ".join(chance.choices(texts, k=4)),
            "examples": model.examples[:1] * (chance.random() < WITH_AN_EXAMPLE),
        }
        rows.append(ruling_sheet.as_row(model.model_copy(update=changes)))
    path.write_bytes(sheets.write_csv(rows))
    return path
