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
    "Deck-building limits and equipment zones are not checked, so a player may control any number of equipment "
    "and weapons, and an example may set up more than one card in an arsenal.",
    "Only heroes have life and can be attacked. Allies, spectra and attacks with several targets are left out.",
    "A weapon stands for its own attack: there is no separate attack-proxy, attack-layer or attack queue.",
    "Hidden information is not tracked, so a card in the arsenal is neither face up nor face down.",
    "Chi, X costs, alternative costs, cost reductions and modes declared as a card is played are left out.",
    "Damage that cannot be prevented is left out, and self- and identity-replacement effects have no turn of their "
    "own ahead of the standard ones.",
    "Continuous effects apply in a fixed order of stages, with no dependency between them.",
    "Fusion that needs two elements together, and keywords that the card language does not list, are left out.",
    "Double-faced cards, split cards, landmarks, macros and cards under other cards are left out.",
    "With three or more players, any opposing hero can be attacked, whatever the format says.",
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
