import json

import pytest
import yaml

import engine
from rulings.files.card_lists import COLOURS
from rulings.models import Card, Review
from rulings.verdicts.library import SiteLibrary
from tests.site.helpers import add_card, ruling, unpool
from tests.support import SHARED, needs_shared

HEADER = "Name,Color,Types,Cost,Power,Defense,Card Keywords,Functional Text\n"
LIST = HEADER + (
    'Jab,Blue,"Action, Attack",0,1,2,Go again,\n'
    'Jab,Red,"Action, Attack",0,3,2,Go again,\n'
    'Trick,Red,"Action, Attack",0,3,2,,Do a handstand.\n'
    'Bet Big,Red,"Action, Attack",4,8,3,,Make a bet.\n'
)


@pytest.fixture(autouse=True)
def written_card_with_no_known_text(bundled_site):
    unpool("Bet Big")


def attack_with(name):
    text = f"""Scenario: x
      Given a game of Flesh and Blood between Tyler and Nic
      And Tyler holds "{name}"
      When Tyler attacks Nic with "{name}"
      Then "{name}" has go again
      And "{name}" has 3 power"""
    return engine.replay(text, SiteLibrary())[0]


def test_colours_fold_plain_cards_play_at_once_and_others_are_an_error(command, file):
    script = Card.objects.get(name="Bet Big").versions.get().script
    assert command("import_cards", "fab", file(LIST))[0] == 0
    assert attack_with("Jab").verdict == "holds"
    assert attack_with("Jab (blue)").message.endswith("has 1 power.")
    assert attack_with("Trick").message.endswith("cannot read: Do a handstand.")
    version = Card.objects.get(name="Bet Big").versions.get()
    assert (version.script, version.official_text) == (script, "Make a bet.")


def test_a_repeat_a_reprint_and_a_shorter_list_change_nothing(client, command, file):
    command("import_cards", "fab", file(LIST))
    assert len(command("import_cards", "fab", file(LIST + LIST.splitlines()[-1]))[1]["outcomes"]["unchanged"]) == 3
    outcomes = command("import_cards", "fab", file(HEADER + LIST.splitlines()[1]))[1]["outcomes"]
    assert outcomes == {"unchanged": ["Jab"], "missing from this file, and kept": ["Bet Big", "Trick"]}
    assert client.get("/fab/cards/bet-big/").text.count('href="/fab/rulings/wagers/"') == 1
    assert not Review.objects.exists()


def test_a_silent_change_of_text_is_found_shown_and_queued(client, command, file):
    command("import_cards", "fab", file(LIST))
    changed = LIST.replace("Make a bet.", "Make two bets.").replace("Go again,\n", "Go again,Do a handstand.\n")
    document = command("import_cards", "fab", file(changed))[1]
    assert {"subject": "Bet Big", "old": "Make a bet.", "new": "Make two bets."} in document["changes"]
    page = client.get("/fab/cards/bet-big/").text
    assert "Make a bet." in page and "Make two bets." in page
    assert ruling("wagers").reviews.get().reason == Review.Reason.CARD_CHANGED
    assert "cannot read" in attack_with("Jab").message


@pytest.mark.parametrize(
    "content",
    [
        "name\nAnnie, Sleepy\n\nPebble\n",
        "My cards\n\nNAME;Notes\nAnnie, Sleepy;x\nPebble;\n",
        'Name\n"Annie, Sleepy"\nPebble',
    ],
)
def test_a_plain_sheet_needs_only_names_and_makes_no_silent_blanks(command, file, content):
    outcomes = command("import_cards", "riftbound", file(content))[1]["outcomes"]
    assert outcomes["added, needing a script"] == ["Annie, Sleepy", "Pebble"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("[1]", "Card 1"),
        ("{", "not valid JSON"),
        ("name,text\n,x", "Row 2, name"),
        ("a,b\n1,2", 'called name. It needs name. The nearest has "a" and "b".'),
    ],
)
def test_a_bad_list_is_refused(command, file, content, cause):
    status, document = command("import_cards", "fab", file(content))
    assert status == 2 and cause in document["error"]


@needs_shared
@pytest.mark.parametrize(
    ("game", "name", "least"),
    [
        ("riftbound", "cards-current.json", 930),
        ("riftbound", "cards.json", 930),
        ("hero-realms", "cards.csv", 430),
    ],
)
def test_the_real_lists_import_as_they_are(command, game, name, least):
    cards = Card.objects.filter(game__slug=game)
    before = dict(cards.with_standing().values_list("name", "plays"))
    status, document = command("import_cards", game, SHARED / "data" / game / name)
    assert status == 0 and not document["changes"] and not cards.with_outdated_script()
    assert len(before) >= least and dict(cards.with_standing().values_list("name", "plays")) == before
    assert cards.exclude(versions__official_text="").count() > least / 2
    assert command("check_rulings", "--game", game)[0] == 0


def test_numbers_as_a_spreadsheet_writes_them_are_read_and_others_are_named(command, file):
    rows = 'Jab,Red,"Action, Attack",0.0,3e0,2,Go again,\nOdd,Red,"Action, Attack",n/a,3,2,,\nTotal,,,0,6,4,,\n'
    document = command("import_cards", "fab", file(HEADER + rows))[1]
    assert attack_with("Jab").verdict == "holds"
    assert document["outcomes"]["added, needing a script"] == ["Odd"] and 'cost "n/a"' in document["notes"][0]


@pytest.mark.parametrize("name", ["De\\u0301ja – Vu", "Déja\\u00a0-\\u00a0Vu (Metal)", "Déja, Vu\\u0000"])
def test_a_name_is_the_same_however_it_is_typeset(command, file, name):
    outcomes = command("import_cards", "riftbound", file(f'[{{"name": "{name}"}}]'))[1]["outcomes"]
    assert outcomes["added, needing a script"] == ["Déja, Vu"]


def colours(*texts):
    return "name,color,text\n" + "".join(f"Zork,{c},{text}\n" for c, text in zip(COLOURS, texts, strict=False))


def test_text_is_compared_and_kept_colour_by_colour(command, file):
    def after(*texts):
        changes = command("import_cards", "fab", file(colours(*texts)))[1]["changes"]
        return len(changes), Card.objects.get(name="Zork").official_text.split("\n\n")

    assert after("Deal 3.", "Deal 2.", "Deal 1.") == (0, ["Red: Deal 3.", "Yellow: Deal 2.", "Blue: Deal 1."])
    assert after("Deal 2.", "Deal 2.", "Deal 1.") == (1, ["Red, Yellow: Deal 2.", "Blue: Deal 1."])
    assert after("Deal 4.") == (1, ["Red: Deal 4.", "Yellow: Deal 2.", "Blue: Deal 1."])
    assert after("", "") == (0, ["Red: Deal 4.", "Yellow: Deal 2.", "Blue: Deal 1."])


def test_a_colour_that_the_stored_text_does_not_name_has_any_of_its_wordings(command, file):
    add_card("Zork").versions.create(official_text="Red: Deal 2.\n\nBlue: Deal 1.")
    assert not command("import_cards", "fab", file(colours("Deal 2.", "Deal 2.", "Deal 1.")))[1]["changes"]
    assert Card.objects.get(name="Zork").official_text == "Red: Deal 2.\n\nBlue: Deal 1."


def test_a_cards_first_text_is_no_change(command, file):
    command("import_cards", "fab", file("name,type\nBet Big,Action\n"))
    assert not command("import_cards", "fab", file(LIST))[1]["changes"] and not Review.objects.exists()
    assert Card.objects.get(name="Bet Big").official_text == "Make a bet."


def test_json_takes_the_columns_of_a_sheet_as_its_keys(command, file):
    entry = {"name": "Jab", "Color": "Red", "types": ["Action", "Attack"], "cost": 0, "power": 3, "text": "Go again"}
    command("import_cards", "fab", file(json.dumps([entry])))
    assert attack_with("Jab").verdict == "holds"


def test_thousands_of_digits_are_no_number(command, file):
    rows = f'Odd,Red,"Action, Attack",{"9" * 5000},3,2,,\nEven,Red,Action,0,,,,A&#{"9" * 5000};\n'
    assert command("import_cards", "fab", file(HEADER + rows))[1]["outcomes"]["added, needing a script"] == [
        "Odd",
        "Even",
    ]


@pytest.mark.parametrize(
    ("line", "types"),
    [
        ("Generic Action - Attack", {"generic", "action", "attack"}),
        ("Warrior Attack Reaction", {"warrior", "attack reaction"}),
        ("Warrior Weapon — Sword (2H)", {"warrior", "weapon", "sword", "2h"}),
    ],
)
def test_types_may_be_written_as_the_card_prints_them(command, file, line, types):
    assert command("import_cards", "fab", file(f"name,type,text,power\nJab,{line},,3\n"))[0] == 0
    assert set(yaml.safe_load(Card.objects.get(name="Jab").versions.get().script)["types"]) == types
