"""Hero Realms, between players or against the Master of the Ruin of Thandar campaign."""

from pathlib import Path

from engine.games.hero_realms import campaign_phrases, selectors, verbs  # noqa: F401
from engine.games.hero_realms.board import MASTER
from engine.games.hero_realms.game import HeroRealms
from engine.games.hero_realms.moves import MOVES
from engine.games.hero_realms.phrases import PHRASES
from engine.games.hero_realms.vocabulary import VOCABULARY
from engine.registry import TITLES
from engine.ruleset import Ruleset

RULESET = Ruleset(
    slug="hero-realms",
    title=TITLES["hero-realms"],
    game=HeroRealms,
    editions={"1": None},
    vocabulary=VOCABULARY,
    phrases=PHRASES,
    moves=MOVES,
    rules_file=Path(__file__).with_name("rules.yaml"),
    adversary=MASTER,
    not_modelled=[
        "Neither rulebook was checked. What the FAQ and the cards do not state, such as the order of the Master Step "
        "and how far a player can reach, is the engine's own reading.",
        "The abilities printed on the real Masters are missing, so examples that need one use a stand-in.",
        "There is one Master, which stays in its own area. Its starting health is the printed number, however many "
        "play.",
        "A Master's favored cards count as a fifth colour, with an ability of their own.",
        "Team formats are left out. With three or more players and no Master, everyone fights everyone.",
        "A boss deck's cards play between ordinary players. Bosses themselves, summoning, a soul jar's health, "
        "taunts, Skill Checks and stealing from the hoard are left out.",
        "A quest is only its goal. Completing it for a reward, and the artifact deck, are left out.",
        "Building a deck is left out, such as the card that a treasure replaces, or how long an elixir is kept.",
        "The Market's cards lie in no order.",
        "Only an encounter is set up from the start. A game between players begins in the middle, so its opening hands "
        "are never dealt.",
        "Personal decks and the Market deck are blank cards, apart from those that an example names.",
        "A card with a pile of its own is on offer only if the example puts it in the Market, and when sacrificed it "
        "stays in the Sacrifice Pile.",
        "The Adventure Book is left out: its story, each encounter's Master and deck, and its real rewards. Any win "
        "earns one class treasure.",
        "Character points, upgrades and the cards of additional health are left out.",
    ],
)
