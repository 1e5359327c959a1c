"""The World of Warcraft TCG, as the Heroes of Azeroth FAQ of 2006 has it."""

from pathlib import Path

from engine.games.wow.game import WowGame
from engine.games.wow.phrases import PHRASES
from engine.games.wow.vocabulary import VOCABULARY
from engine.registry import TITLES
from engine.ruleset import Ruleset

RULESET = Ruleset(
    slug="wow",
    title=TITLES["wow"],
    game=WowGame,
    editions={"2006": None},  # With one edition there is nothing to switch.
    vocabulary=VOCABULARY,
    phrases=PHRASES,
    rules_file=Path(__file__).with_name("rules.yaml"),
    not_modelled=(
        "The rules that replaced the FAQ's are not played: Totems are never allies, and a strike always uses the "
        "chain in the defender window.",
        "Deck building, opening hands and mulligans are left out, and so are class, talent and faction restrictions.",
        "There are no teams or raids. With more than two players, everyone opposes everyone else.",
        "Players do not choose which resources to exhaust: face-down ones pay first, then quests.",
        "Uniqueness is checked as a card joins a party, so a table that an example sets up is taken as it stands. "
        "Dual wielding is left out.",
        "Stealth, forms, untargetable, unpreventable damage, cost reductions and the keywords and card types of "
        "later sets are left out.",
        "Continuous effects apply in fixed layers (control, lost powers, gained powers, then numbers), not by the "
        "rulebook's general test of which depends on which.",
        "A player may choose X only from 0 to 20.",
        "Nothing is hidden: a trace shows every hand, and the name of each face-down resource.",
    ),
)
