"""Riftbound, under editions 1.0 to 1.4 of its Core Rules."""

from pathlib import Path

from engine.games.riftbound.editions import EDITIONS
from engine.games.riftbound.game import Riftbound
from engine.games.riftbound.moves import MOVES
from engine.games.riftbound.phrases import PHRASES
from engine.games.riftbound.vocabulary import VOCABULARY
from engine.registry import TITLES
from engine.ruleset import Ruleset

RULESET = Ruleset(
    slug="riftbound",
    title=TITLES["riftbound"],
    game=Riftbound,
    editions=EDITIONS,
    vocabulary=VOCABULARY,
    phrases=PHRASES,
    moves=MOVES,
    rules_file=Path(__file__).with_name("rules.yaml"),
    not_modelled=[
        "A cost is paid from the rune pool first, then with runes, then with other Add abilities. Which ready runes "
        "are exhausted is not asked. To pay otherwise, use the runes or abilities beforehand.",
        "Setting up a game is left out: deck building and mulligans. A rune deck is empty unless an example fills it.",
        "Every player is everyone else's opponent. There are no teams.",
        "Nothing is secret, so an effect that only lets a player see cards changes nothing.",
        "Lethal combat damage allows for prevention and doubling in one fixed order, and for no optional replacement.",
        "A unit's becoming Mighty is noticed in the next cleanup, so not if it ends within one resolution.",
        "A card that a token replaces is set aside, and is not counted in banishment.",
        "Battlefields held before the example starts count as scored, but no effect sees those holds or their points.",
        "A one-use offer of another way to pay is used up by the next card that it fits, even if it is not taken.",
        "Effects that count a player's turns assume that there has been no additional turn.",
        "Every edition uses the pending items, passing of focus, damage assignment and newer keywords of 1.4. "
        "Edition 1.0's relevant players and invitations are left out.",
        "Edition 1.5 is reported to change the cleanup step that notes Deathknells. The engine does not know it.",
    ],
)
