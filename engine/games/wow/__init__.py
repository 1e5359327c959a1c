"""The World of Warcraft TCG, as its FAQ of 2006 has it and as its rulebook of 2013 does."""

from pathlib import Path

from engine.games.wow.editions import EDITIONS
from engine.games.wow.game import WowGame
from engine.games.wow.moves import MOVES
from engine.games.wow.phrases import PHRASES
from engine.games.wow.vocabulary import VOCABULARY
from engine.registry import TITLES
from engine.ruleset import Ruleset

RULESET = Ruleset(
    slug="wow",
    title=TITLES["wow"],
    game=WowGame,
    editions=EDITIONS,
    usual_edition="2006",
    vocabulary=VOCABULARY,
    phrases=PHRASES,
    moves=MOVES,
    rules_file=Path(__file__).with_name("rules.yaml"),
    not_modelled=(
        "Deck building, side decks, opening hands and mulligans are left out, and so are class, talent and faction "
        "restrictions. The next game of a match opens with seven nameless cards in each hand.",
        "There are no teams or raids. With more than two players, everyone opposes everyone else, so only you are "
        "friendly.",
        "Uniqueness is checked as a card joins a party or a hero loses a way to wield, so a table that an example "
        "sets up is taken as it stands.",
        "Master Heroes, copies of links, changed targets, cards that must be targeted, a location's capacity and the "
        "collection are left out.",
        "A hero cannot leave play instead of being destroyed: an example that comes to this is an error.",
        "Only a card in play can be sabotaged, not a player or a zone. An attack on a Totem is never a sabotage.",
        "Continuous effects apply in fixed layers (control, lost powers, gained powers, then numbers), not by the "
        "rulebook's general test of which depends on which.",
        "A player may choose X, or a number, only from 0 to 20.",
        "Nothing is hidden: a trace shows every hand, and the name of each face-down resource.",
    ),
)
