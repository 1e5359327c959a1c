"""What a game declares in its `profile.yaml`: all that the site needs to know of it beside its rules."""

from pathlib import Path
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field

from engine import plain_yaml

Colour = Annotated[str, Field(pattern=r"^#[0-9a-f]{6}$")]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Style(_Part):
    """`accent` is for light pages and print, `deep` for banners, and `pattern` is a CSS image drawn over those."""

    accent: Colour
    dark_accent: Colour
    deep: Colour
    pattern: str = "none"
    variants: dict[str, Colour] = {}  # The edge of a card of each variant.


class Place(_Part):
    """Between the players: one `zone` under a `label`, or each card of a `type` with the cards that are at it."""

    zone: str = ""
    label: str = ""
    type: str = ""
    hidden_when_empty: bool = False


class Layout(_Part):
    """How the table is drawn."""

    home: str = "in play"  # What a player's own cards in play are called.
    chain: str = ""  # What the game calls its chain, if it has one to draw.
    between: list[Place] = []
    in_play: list[str] = []  # Further zones whose cards are drawn in full.
    zone_names: dict[str, str] = {}
    stat_names: dict[str, str] = {}
    state_names: dict[str, str] = {}
    unshown_stats: list[str] = []


class ListQuirks(_Part):
    """What is true only of the list that has this `column`."""

    column: str
    face_separator: str = ""  # Joins the names, the types and the texts of a card's two sides.
    blank_text_is_unknown: bool = False
    keywords_after_stats: list[str] = []  # As in a defense of "6 Guard".
    variants_as_factions: list[str] = []  # Words in the faction column that name a variant of the card.


class CardList(_Part):
    """How the game's community publishes its cards."""

    columns: dict[str, list[str]] = {}  # Further headings for the reader's columns. `a.b` is a key inside a key.
    stats: dict[str, str] = {}  # Each column of numbers, and the stat of scripts that it gives.
    facts: list[str] = []  # Further columns of what is printed on a card, kept as text.
    stats_by_type: dict[str, list[str]] = {}  # For a list that writes 0 for "does not apply". "" is any other type.
    variants: list[str] = []  # The default first.
    variant_stat: str = ""  # The column whose 1, 2, 3 picks among the variants, in a list that names none.
    icons: list[str] = []  # Patterns for the markup of icons, whose one group is the icon's name.
    finishes: list[str] = []  # Patterns for what follows a name in brackets and makes no other card.
    titled_types: list[str] = []  # Cards called "Tag, Title", which a list may call by their title alone.
    backs: list[str] = []  # Patterns for the names of reverse sides that are no face of the card.
    unlisted_backs: dict[str, str] = {}  # The back-face of all cards with a keyword, where the list does not give it.
    incomplete_keywords: list[str] = []  # They stand for a cost or an effect that the rest of the text supplies.
    sets: dict[str, str] = {}  # The first edition that had each set's cards, oldest first.
    quirks: ListQuirks | None = None


class Talk(_Part):
    """How players speak of the game."""

    colours: dict[str, str] = {}  # Each colour by which they tell cards apart, and the printed trait that it means.
    seldom_meant: list[str] = []  # Types of card that a shared name means only when the question says so.
    phrases: list[str] = []  # Terms whose words mean something else apart.
    jargon: list[str] = []  # Words of theirs that mark the game and name no card, beside the engine's own.


class Profile(_Part):
    title: str
    position: int = 100  # Among the games, wherever the engine lists them.
    other_names: list[str] = []
    talk: Talk = Talk()
    starter: str = ""  # An example that holds, for the sandbox to start from.
    style: Style | None = None
    table: Layout = Layout()
    card_list: CardList = CardList()

    @classmethod
    def read(cls, path: Path) -> Self:
        return cls(**plain_yaml.load(path.read_text("utf-8")))
