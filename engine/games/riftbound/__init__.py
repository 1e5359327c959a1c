"""Riftbound, under editions 1.0 to 1.4 of its Core Rules."""

from pathlib import Path

from engine.games.riftbound.editions import EDITIONS
from engine.games.riftbound.game import Riftbound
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
    rules_file=Path(__file__).with_name("rules.yaml"),
    not_modelled=[
        "Power has no domain: any Power pays any Power cost.",
        "A player's runes are exhausted and recycled automatically when the rune pool cannot cover a cost.",
        "Setting up a game is left out: deck building, mulligans, the Champion Zone and the first turn's extra rune.",
        "Every player is everyone else's opponent, and the Victory Score is always 8. There are no teams.",
        "Countering, Bonus Damage, split damage, XP, and winning or losing a combat as an event are not modelled.",
        "Keywords that no bundled card has, such as Ambush, Backline, Vision and Weaponmaster, are not modelled.",
        "Prevention is applied to combat damage after it is assigned, so it does not raise what counts as lethal.",
        "Layers are applied once, in order. The only dependency is that a passive reduction follows fixed ones.",
        "A card played from hiding always targets at its battlefield, even if its own text makes that impossible.",
        "Every edition uses the pending items, passing of focus and damage assignment of 1.4. Edition 1.0's "
        "relevant players and invitations are left out.",
        "Every card can be played under every edition, including those from before it was printed.",
        "Edition 1.5 is reported to change the cleanup step that notes Deathknells. The engine does not know it.",
    ],
)
