"""Every run is bounded by counts, never by the clock, so a verdict is the same on any machine."""

from dataclasses import dataclass

from engine.errors import LimitError


@dataclass(frozen=True, slots=True)
class Limit:
    most: int
    what: str
    hint: str = ""

    def check(self, count: int, line: int | None = None) -> None:
        if count > self.most:
            raise LimitError(f"Past the limit of {self.most:,} {self.what}. {self.hint}".strip(), line)


_LOOP = "Is a card triggering or replacing itself for ever?"

EXAMPLE_SIZE = Limit(100_000, "characters in an example")
LINE_SIZE = Limit(600, "characters on a line")
SCENARIOS = Limit(200, "scenarios and outline rows in an example")
STEPS = Limit(100, "steps in a scenario")
STAND_INS = Limit(1_000, "different stand-ins in all scenarios and rows of an example")
PLAYERS = Limit(6, "players")
OFFERS = Limit(6, "optional and alternative costs for one card")
COPIES = Limit(100, "copies of a card at once")
CARDS = Limit(500, "cards in a game", _LOOP)
NUMBER = Limit(1_000_000, "for a number")
EVENTS = Limit(2_000, "events in a game", _LOOP)
NESTING = Limit(12, "events inside one another", _LOOP)
BRANCHES = Limit(1_000, "ways to make the open choices", "Answer some of them in the example.")
WORK = Limit(60_000, "events in all branches of an example", "Answer some open choices in the example.")
EFFORT = Limit(400_000, "looks at a card in all branches of an example", "Use fewer cards or open choices.")
SET_UP_STEPS = Limit(50, "steps in a set-up for the table")
CHOICES = Limit(200, "choices in a game on the table", "Start again from a later position.")
TAKE_BACKS = Limit(5, "moves that had to be taken back in a game on the table")
SCRIPT_SIZE = Limit(10_000, "characters in a card script")
SCRIPT_DEPTH = Limit(30, "levels of nesting in a card script")
TEXT_SIZE = Limit(2_000, "characters of printed text on a card")
SENTENCE_SIZE = Limit(80, "words in a printed sentence")
PARSES = Limit(5_000, "ways to read the parts of a printed sentence")
MEANINGS = Limit(100, "meanings of one phrase in a printed sentence")
READINGS = Limit(48, "ways to read a card")

VALUES_OF_X = range(21)

ALL = tuple(limit for limit in list(globals().values()) if isinstance(limit, Limit))
