"""Playing, setting up and writing out, on small games whose outcomes follow from the rules."""

import pytest

from engine import Verdict, replay
from engine.errors import ExampleError
from engine.play import SetUp, advance, set_up_for
from engine.play.arranging import Arrangement
from engine.play.set_ups import text_of
from engine.play.trying import opening
from tests.play.walks import AMOUNTS, trials
from tests.support import LIBRARY, assert_holds, assert_share, run, story, with_cards


def table(game, *steps, library=LIBRARY):
    return SetUp(text_of([opening(game), *steps]), library)


def tap(set_up, *labels, seed=0):
    """Takes the options with these labels, and checks that the example holds at the end."""
    position = advance(set_up, [], seed)
    for label in labels:
        ids = {option.label: option.id for option in position.prompt.options}
        assert label in ids, ids
        position = advance(set_up, [*position.choices, ids[label]], seed)
    (result,) = replay(position.example, set_up.library)
    assert result.verdict is Verdict.HOLDS and position.example_is_whole, story(result)
    return position


def labels(position):
    return [option.label for option in position.prompt.options]


def steps(position, keyword):
    lines = position.example.split(f"\n  {keyword} ")[1].split("\n  Then ")[0]
    return lines.strip().split("\n  And ")


DOMINATED = (
    '"Smash" is an attack with 6 power and dominate',
    '"Parry" is a block with 3 defense',
    '"Helm" is an equipment with 1 defense',
    'Tyler holds "Smash"',
    'Nic holds 2 "Parry"',
    'Nic controls "Helm"',
)


def test_several_defenders_are_several_taps_and_only_legal_ones_are_offered():
    set_up = table("fab", *DOMINATED)
    assert labels(tap(set_up, "Attack Nic with Smash", "Defend with Parry")) == ["Add Helm", "Just Parry"]
    position = tap(set_up, "Attack Nic with Smash", "Defend with Parry", "Add Helm")
    assert steps(position, "When")[:2] == ['Tyler attacks Nic with "Smash"', 'Nic defends with "Parry" and "Helm"']
    assert "Nic has 18 life" in steps(position, "Then")


def test_a_card_that_cannot_be_used_says_why_with_its_rule():
    position = tap(
        table("hero-realms", '"Guard" is a guard with 3 defense', 'Nic controls "Guard"', "Tyler has 5 combat")
    )
    (nic,) = (card["id"] for card in position.frame["cards"] if card.get("hero") and card["controller"] == "Nic")
    assert position.unusable[nic]["text"] == "Nic is protected by Guard."
    assert position.unusable[nic]["rule"]["key"] == "guards"


def test_a_move_made_later_than_it_could_have_been_is_written_with_its_passes():
    set_up = table("fab", *DOMINATED[:1], '"Wink" is an instant', 'Tyler holds "Smash"', 'Nic holds "Wink"')
    assert steps(tap(set_up, "Attack Nic with Smash", "Play Wink"), "When")[1] == 'in response, Nic plays "Wink"'
    late = tap(set_up, "Attack Nic with Smash", "Pass", "Pass", "Play Wink")
    assert steps(late, "When")[1:4] == ["Tyler passes", "Nic passes", 'Nic plays "Wink"']


def test_chance_follows_the_seed_is_shown_and_is_written_down():
    cards = ['"Ash" is an action', '"Birch" is an action', 'Tyler has 6 "Ash" and 6 "Birch" in the discard pile']
    set_up = table("hero-realms", *cards, "Tyler has an empty deck")
    drawn = [tap(set_up, "End the turn", seed=seed) for seed in (0, 0, 1, 2, 3)]
    assert drawn[0].example == drawn[1].example
    assert len({position.example for position in drawn}) > 1
    assert steps(drawn[0], "When")[1].startswith("chance picks")
    assert any(entry["event"] == "chance" for entry in drawn[0].story[-1]["told"])


def test_combat_damage_is_assigned_by_a_choice_that_an_example_can_state():
    units = ['"Big" is a unit with 3 Might', '"Ash" is a unit with 3 Might', '"Birch" is a unit with 3 Might']
    places = ['"Ridge" is a battlefield', 'Tyler controls "Big"', 'Nic controls "Ash" and "Birch" at "Ridge"']
    position = tap(table("riftbound", *units, *places), "Move Big to Ridge", "3 to Birch")
    assert 'the choice is "Tyler assigns damage: 3 to Birch"' in steps(position, "When")
    assert {'"Big" is in the trash', '"Birch" is in the trash'} <= set(steps(position, "Then"))


def test_a_stated_choice_that_never_comes_up_is_an_error():
    result = run(f'Given {opening("wow")}\nWhen chance picks "Nothing"\nThen it is Tyler\'s turn')
    assert result.verdict is Verdict.ERROR and "left over" in result.message


def test_a_card_that_is_set_in_play_has_its_word_chosen_before_the_first_move():
    set_up = table("wow", 'Tyler controls "Centurion Addisyn"')
    assert "Centurion Addisyn" in [card["name"] for card in Arrangement(set_up).frame["cards"]]
    assert labels(tap(set_up)) == ["Arcane", "Fire", "Frost", "Nature", "Shadow"]
    position = tap(set_up, "Fire")
    assert steps(position, "When") == ['Tyler chooses "fire"']
    assert steps(position, "Then") == ['"Centurion Addisyn" has fire resistance']


@pytest.mark.parametrize("cards", ['"Centurion Addisyn"', '"Silvermoon City" and "Centurion Addisyn"'])
def test_a_question_before_the_first_move_is_not_answered_for_the_player(cards):
    position = tap(table("wow", f"Tyler controls {cards}"))
    assert [entry["event"] for entry in position.trace] == ["start"]
    assert steps(position, "Then") == ["it is Tyler's turn"]


def test_the_prompt_is_gone_when_the_game_is_over():
    position = tap(table("hero-realms", "Tyler has 5 combat", "Nic has 4 health"), "Attack Nic")
    assert position.prompt is None
    assert "Nic is defeated" in steps(position, "Then")
    with pytest.raises(ExampleError, match="the game is over"):
        advance(table("hero-realms", "Tyler has 5 combat", "Nic has 4 health"), [*position.choices, "pass"])


def test_a_move_that_never_ends_is_taken_back_with_the_reason():
    loop = """
        name: Loop
        types: [action]
        abilities:
          - play: [gain: {gold: 1}]
          - when: {event: gain}
            do: [gain: {gold: 1}]
    """
    position = tap(table("hero-realms", 'Tyler holds "Loop"', library=with_cards("hero-realms", loop)), "Play Loop")
    assert position.choices == []
    assert position.outcome[0].startswith("“Play Loop” is taken back: Past the limit")


def test_a_game_too_long_for_an_example_gives_the_part_that_fits():
    set_up = table("hero-realms", "Tyler has 100 combat", "Nic has 200 health")
    position = advance(set_up, ["attacks-nic-with-1-combat", "1"] * 98)
    assert not position.example_is_whole
    assert_holds(position.example.partition("\n")[2])


@pytest.mark.parametrize(
    ("game", "name", "taps", "use"),
    [
        ("riftbound", "Hextech Ray", [], "Play Hextech Ray"),
        ("wow", "Counterspell", ["Play Cantrip"], "Play Counterspell"),
        ("fab", "Death Dealer", [], "Activate Death Dealer"),
        ("hero-realms", "Spark", [], "Play Spark"),
    ],
)
def test_a_card_is_set_up_with_what_it_needs(game, name, taps, use):
    assert use in labels(tap(SetUp(set_up_for(game, [name, "No such card"], LIBRARY), LIBRARY), *taps))


@pytest.mark.parametrize("game", AMOUNTS)
def test_most_of_a_pool_can_be_used_at_the_point_where_its_trial_starts(game):
    found = trials(game, 30)
    assert_share(found["offered"] + found["works by itself"], found.total(), 0.8)


def test_a_card_gets_a_stand_in_of_the_type_that_it_targets_and_its_refusal_has_no_script_words():
    script = "name: Cull\ntypes: [ability]\nabilities:\n- play: {destroy: {target: {types: [ally, murloc]}}}"
    library = with_cards("wow", script)
    assert "Play Cull" in labels(tap(SetUp(set_up_for("wow", ["Cull"], library), library)))
    reasons = advance(table("wow", 'Tyler holds "Cull"', library=library)).unusable.values()
    assert "Cull has no legal target." in [each["text"] for each in reasons]


def test_an_answer_is_kept_from_an_earlier_question_that_could_take_it():
    given = ['Tyler holds 2 "Ekko, Recurrent" and "The Ruination"']
    taps = ["Play Ekko, Recurrent", "no", "Play The Ruination", "no", "Play Ekko, Recurrent", "yes"]
    set_up = table("riftbound", *given)
    position = advance(set_up)
    for wanted in taps:
        (option,) = (each for each in position.prompt.options if wanted in (each.id, each.label))
        position = advance(set_up, [*position.choices, option.id])
    assert position.example_is_whole
    assert "Then it is Tyler's turn\n  When " in position.example
    assert_holds(position.example.partition("\n")[2])


def test_a_choice_that_a_later_answer_would_imply_is_still_written_and_told():
    set_up = table(
        "hero-realms", '"Squire" is a champion with 3 defense', 'Nic controls "Squire"', 'Tyler holds "Soul Crush"'
    )
    position = tap(set_up, "Play Soul Crush", "Stun")
    assert "Tyler chooses for Soul Crush: stun." in [entry["text"] for entry in position.trace]


def test_the_counters_that_a_card_deals_in_can_be_set():
    given = ['Tyler has "Warsong Gulch" in the resource row', '"Ash" is an ally', 'Tyler controls "Ash"']
    arrangement = Arrangement(table("wow", *given))
    (gulch,) = (card["id"] for card in arrangement.frame["cards"] if card["name"] == "Warsong Gulch")
    setup = edited(arrangement.for_card(gulch), "Honor counters").setup.replace("{number}", "2")
    assert "Activate Warsong Gulch" in labels(advance(SetUp(setup, LIBRARY)))


def test_there_is_no_set_up_without_a_card_that_plays():
    assert set_up_for("fab", ["No such card"], LIBRARY) is None
    assert set_up_for("chess", ["Rook"], LIBRARY) is None


def edited(edits, label, player=""):
    (edit,) = (each for each in edits if (each.label, each.player) == (label, player))
    return edit


def test_a_card_is_offered_only_the_places_where_it_can_be():
    arrangement = Arrangement(table("riftbound", '"Ridge" is a battlefield'))
    assert edited(arrangement.places("Stalwart Poro"), "At Ridge", "Nic").setup.endswith('"Stalwart Poro" at "Ridge"')
    assert {"In play", "At Ridge"}.isdisjoint(edit.label for edit in arrangement.places("Hextech Ray"))


def test_taking_a_card_off_takes_just_that_one_and_what_was_said_of_it():
    given = ['"Ash" is an ally', '"Birch" is an ally', 'Nic controls 2 "Ash" and "Birch"', '"Birch" is exhausted']
    arrangement = Arrangement(table("wow", *given))
    ids = {card["name"]: card["id"] for card in arrangement.frame["cards"]}
    without = {
        name: edited(arrangement.for_card(ids[name]), "Take it off the table").setup for name in ("Ash", "Birch")
    }
    assert without["Ash"] == text_of([opening("wow"), *given[:2], 'Nic controls 1 "Ash" and "Birch"', given[3]])
    assert without["Birch"] == text_of([opening("wow"), given[0], 'Nic controls 2 "Ash"'])


def test_a_number_takes_the_place_of_the_one_before_it():
    life = edited(Arrangement(table("fab", "Nic has 3 life")).for_player("Nic"), "Life")
    assert (life.value, life.setup) == (3, text_of([opening("fab"), "Nic has {number} life"]))
