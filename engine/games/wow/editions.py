"""Where the FAQ of 2006 and the Comprehensive Rules of 2013 (version 7.4) differ."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Edition:
    totems_are_allies: bool = False  # In every zone (305.3a), and not just as targets in play.
    strikes_off_the_chain: bool = False  # As the hero starts to attack or defend, with an ATK that follows the weapon.
    only_increases_come_first: bool = False  # Of the effects that compete for a packet (717.4).
    moves_by_whole_description: bool = False  # A moved attachment needs more than the right card type (400.7a).


EDITIONS = {
    "2006": Edition(),
    "2013": Edition(
        totems_are_allies=True,
        strikes_off_the_chain=True,
        only_increases_come_first=True,
        moves_by_whole_description=True,
    ),
}
