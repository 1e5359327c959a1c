"""What differs between the editions of the rules."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Edition:
    # Whether prevention effects wait for every other replacement effect, whoever controls it.
    prevention_applies_last: bool


EDITIONS = {
    "2021": Edition(prevention_applies_last=False),
    "2026": Edition(prevention_applies_last=True),
}
