"""The card-list reader alone, with no database."""

import json

import pytest

from rulings.files.card_lists import read_card_list
from tests.support import SHARED, needs_shared


def read(content):
    return read_card_list((content if isinstance(content, str) else json.dumps(content)).encode())


@needs_shared
@pytest.mark.parametrize(
    ("path", "name", "wanted"),
    [
        ("riftbound/cards.json", "Annie, Fiery", {"set": "OGS", "domains": ["fury"], "tags": ["annie", "noxus"]}),
        (
            "riftbound/cards-current.json",
            "Annie, Fiery",
            {"stats": {"cost": "5", "power": "1", "might": "4"}, "supertypes": ["champion"], "domains": ["fury"]},
        ),
        ("wow/cards.csv", "Elendril", {"faction": "Alliance", "card_class": "Hunter", "race": "Night Elf"}),
        ("hero-realms/cards.csv", "Man-at-Arms", {"faction": "Imperial", "keywords": ["guard"]}),
        (
            "fab/cards.csv",
            "Burn Up // Shock",
            {"variant": "red", "types": ["runeblade", "action", "lightning", "instant"]},
        ),
    ],
)
def test_a_real_list_gives_what_is_printed(path, name, wanted):
    printing = next(
        each for each in read_card_list((SHARED / "data" / path).read_bytes()).printings if each.name == name
    )
    assert {fact: getattr(printing, fact) for fact in wanted} == wanted


def test_the_text_after_errata_stands_and_the_rest_is_named():
    card = {"name": "Mole", "textPlain": "Old.", "effectiveText": "New :rb_might:.", "art": {"by": "x", "url": "y"}}
    (printing,), notes = read({"metadata": {"count": 1}, "cards": [card]})
    assert (printing.text, notes) == ("New [might].", ['Not read: "textPlain" and "art".'])


def test_a_games_further_facts_are_kept():
    (printing,), _ = read([{"name": "Spade", "might_bonus": 0, "attached_text": "I dig."}])
    assert printing.facts == {"might bonus": "0", "attached text": "I dig."}


EBB, SURGE = {"name": "Ebb", "text": "Go.", "type": "Instant"}, {"name": "Surge", "text": "Come.", "type": "Spell"}


@pytest.mark.parametrize(
    "content",
    [
        [{"name": "Ebb // Surge", "card_faces": [EBB, SURGE]}],
        [{"faces": [EBB, SURGE]}],
        [EBB | {"back": SURGE}],
        {
            "data": {
                "Ebb // Surge": [face | {"name": "Ebb // Surge", "faceName": face["name"]} for face in (EBB, SURGE)]
            }
        },
        'name,type,text\nEbb // Surge,Instant // Spell,"Go.\n//\nCome."',
        [{"name": "Ebb", "frontText": "Go.", "back_name": "Surge", "back_text": "Come.", "type": "Instant // Spell"}],
        'Qty,Name,Type,Text\n1,Ebb | Surge,Instant | Spell,"Go.\n|\nCome."',
    ],
)
def test_each_text_stands_under_its_face(content):
    (printing,), _ = read(content)
    assert (printing.name, printing.text) == ("Ebb // Surge", "— Ebb —\nGo.\n— Surge —\nCome.")
    assert [face[:3] for face in printing.faces] == [("Ebb", "Go.", "Instant"), ("Surge", "Come.", "Spell")]


MOLE = {"name": "Mole", "text": "Dig."}


@pytest.mark.parametrize(
    "content",
    [
        {"data": [{"id": 1, "name": "Mole", "desc": "Dig.", "card_sets": [{"set_name": "One"}]}]},
        {"data": {"ONE": {"name": "Set One", "cards": [MOLE]}}, "meta": {"date": "2026"}},
        {"object": "list", "data": [{"name": "Mole", "oracle_text": "Dig."}]},
        {"001": MOLE},
        [{"name": {"en": "Mole"}, "text": {"en": "Dig."}}],
        [{"Card Name": "Mole", "rules": ["Dig."]}],
        [{"name": "Mole", "functional_text": "**Dig.**", "printings": [{"set_id": "ONE", "name": "x"}]}],
        f"{json.dumps(MOLE)}\n{json.dumps(MOLE)}\n",
        "Title;Effect\nMole;Dig.",
    ],
)
def test_other_games_usual_exports(content):
    assert {(each.name, each.text) for each in read(content).printings} == {("Mole", "Dig.")}
