import json
import re
import shutil

import pytest

from engine import FolderLibrary, games, plain_yaml
from engine.names import name_key
from engine.script.loader import load_card
from rulings.files import card_facts
from rulings.pool.making import make_pool
from rulings.pool.sources import read_cards
from tests.support import FIXTURES, LIBRARY, SHARED, needs_shared


def card(name, text, set_id="OGN", **more):
    return {"name": name, "text": text, "type": "Unit", "set": set_id, "energy": 2, "might": 2, **more}


def erratum(name, release, old, new):
    return {"cardName": name, "release": release, "oldText": old, "newText": new}


@pytest.fixture
def made(tmp_path):
    """A pool from a made-up list, beside one written card."""
    folder = tmp_path / "riftbound"
    (folder / "cards").mkdir(parents=True)
    (folder / "cards" / "idler.yaml").write_text("name: Idler\ntypes: unit\nmight: 9\n")
    for name in ("game.yaml", "pool.yaml"):
        shutil.copy(FIXTURES / "riftbound" / name, folder)
    cards = [
        card("Zed - Yawner", "Yawn at the moon until the morning comes up.", "VEN"),
        card("Zed, Yawner", "Yawn at the moon until the morning comes up.", tags=["Sleepy"]),
        card("Latecomer", "Arrive late.", "SFD"),
        card("Idler", ""),
    ]
    errata = [
        erratum("Yawner", "Spiritforged", "Yawn at the moon until the\nmorning comes up.", ""),
        erratum("Latecomer", "Spiritforged", "Arrive late.", ""),
    ]
    files = {"cards": cards, "cards-current": cards, "errata-full": {"records": errata}}
    files["equipment"] = [{"name": "Latecomer", "attached_text": "Shuffle your feet."}]
    for name, content in files.items():
        (tmp_path / f"{name}.json").write_text(json.dumps(content))
    make_pool(folder, tmp_path)
    return folder


def test_an_erratum_makes_a_version_only_if_an_edition_had_the_card_before_it(made):
    pool = FolderLibrary(made.parent).pool("riftbound")
    assert list(pool) == ["idler", "latecomer", "zed yawner"]
    assert list(pool["latecomer"].scripts) == [""]
    old, new = (plain_yaml.load(pool["zed yawner"].scripts[since]) for since in ("", "1.2"))
    assert old["unread"] and "unread" not in new and "sleepy" in new["types"]


def test_the_pool_is_yaml_and_has_no_wording(made):
    texts = {path.name: path.read_text() for path in (made / "pool").iterdir()}
    assert not any(words in text for text in texts.values() for words in ("morning comes", "your feet"))
    assert [each["name"] for each in plain_yaml.load(texts["facts.yaml"])] == [
        "Idler",
        "Latecomer",
        *["Zed, Yawner"] * 2,
    ]


def test_a_written_script_wins_and_leaves_the_pool_unread(made):
    library = FolderLibrary(made.parent)
    scripts = made / "pool" / "scripts.yaml"
    assert "might: 9" in library.card("riftbound", "idler").scripts[""]
    scripts.write_text(scripts.read_text().replace("Latecomer", "Early Bird"))
    assert sorted(library.names("riftbound")) == ["Early Bird", "Idler", "Zed, Yawner"]


@pytest.mark.parametrize("game", games.TITLES)
def test_the_bundled_facts_and_scripts_are_of_the_same_cards_and_load(game):
    pool = LIBRARY.pool(game)
    versions = [(name_key(each.name), each.since) for each in card_facts.read_facts(FIXTURES / game)]
    assert len(pool) > 400 and versions == [(name, since) for name in pool for since in pool[name].scripts]
    for name, since in versions[:: len(versions) // 25]:
        assert load_card(pool[name].scripts[since], games.ruleset(game).vocabulary).name == pool[name].name


@needs_shared
@pytest.mark.parametrize("game", games.TITLES)
def test_the_bundled_pool_has_every_listed_card_and_no_long_sentence_of_one(game):
    cards = read_cards(FIXTURES / game, SHARED / "data" / game)
    assert [each.name for each in LIBRARY.pool(game).values()] == list(cards)
    for name, versions in cards.items():
        bundled = " ".join(" ".join(LIBRARY.pool(game)[name_key(name)].scripts.values()).split())
        sentences = (each for version in versions for each in re.split(r"[.\n]", version.printings[0].text or ""))
        assert not [each for each in sentences if len(each.split()) > 8 and each.strip() in bundled]
