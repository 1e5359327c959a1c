"""A card answers to the name that its FAQ or card list uses, and to no other."""

import pytest

from engine import Verdict
from tests.support import LIBRARY, assert_holds, run


def holding(game, written, real):
    return f'Given a game of {game} between Ann and Bob\nAnd Ann holds "{written}"\nThen "{real}" is in hand'


@pytest.mark.parametrize(
    ("game", "written", "real"),
    [
        ("Flesh and Blood", "Crucible of Aetherweve", "Crucible of Aetherweave"),
        ("Hero Realms", "Kraka", "Kraka, High Priest"),
        ("WoW TCG", "Dudefella", "Lt. Commander Dudefella"),
        ("WoW TCG", "Mal’wi", "Watcher Mal'wi"),
        ("WoW TCG", "Kaal Souldreaper", "Kaal Soulreaper"),
    ],
)
def test_both_names_mean_one_card(game, written, real):
    assert_holds(holding(game, written, real), LIBRARY)


@pytest.mark.parametrize(("master", "health"), [("Ingarash", 80), ("Karakan", 65)])
def test_a_master_goes_by_its_first_name(master, health):
    steps = f'And the Master is playing as "{master}"\nThen the Master has {health} health'
    assert_holds(f"Given a game of Hero Realms with Ann against the Master\n{steps}", LIBRARY)


def test_part_of_a_name_is_not_enough():
    result = run(holding("WoW TCG", "Commander", "Lt. Commander Dudefella"), LIBRARY)
    assert result.verdict is Verdict.ERROR and 'no card "Commander"' in result.message
