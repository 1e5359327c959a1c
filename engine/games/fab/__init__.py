"""Flesh and Blood. Rule numbers are those of the Comprehensive Rules of June 2026."""

from pathlib import Path

from engine.games.fab.editions import EDITIONS
from engine.games.fab.game import FleshAndBlood
from engine.games.fab.moves import MOVES
from engine.games.fab.phrases import PHRASES
from engine.games.fab.vocabulary import VOCABULARY
from engine.registry import TITLES
from engine.ruleset import Ruleset

NOT_MODELLED = (
    "The start of a game is not played: an example begins in an action phase, and never in the first turn.",
    "Deck-building limits are not checked, and an example may set up any number of equipment, weapons and cards in an "
    "arsenal. An effect that equips a card does need a free zone.",
    "A weapon or an ally stands for its own attack: there is no separate attack-proxy or attack queue.",
    "With three or more players, any opposing hero can be attacked, whatever the format says.",
    "For an attack with several targets, an effect that speaks of one defending hero or of one target gets no verdict.",
    "Gaining power is no event, so nothing can replace it, forbid it or trigger on it.",
    "A card cannot gain or lose a name or a color.",
    "A split-card goes by its whole name, whichever side is played.",
    "Events are not played.",
    "An effect that takes cards from one shared deck for several heroes at once gets no verdict.",
    "Modular, exchanging, rerolling and extra turns are left out.",
    "Self- and identity-replacement effects have no turn of their own ahead of the standard ones.",
    "Continuous effects apply in a fixed order of stages, with no dependency between them.",
    "Edition 2021 differs from 2026 only in the order of replacement effects. Card text is today's in both.",
)

RULESET = Ruleset(
    slug="fab",
    title=TITLES["fab"],
    game=FleshAndBlood,
    editions=EDITIONS,
    vocabulary=VOCABULARY,
    phrases=PHRASES,
    rules_file=Path(__file__).with_name("rules.yaml"),
    not_modelled=NOT_MODELLED,
    moves=MOVES,
)
