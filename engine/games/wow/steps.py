"""The parts of a turn."""

from enum import StrEnum


class Step(StrEnum):
    READY = "ready step"
    DRAW = "draw step"
    ACTION = "action phase"  # Outside combat.
    ATTACKER_WINDOW = "attacker window"
    PROTECTION_POINT = "protection point"
    DEFENDER_WINDOW = "defender window"
    CONCLUSION = "combat conclusion"
    END = "end phase"
    WRAP_UP = "wrap-up step"

    @property
    def phase(self) -> str:
        if self in (Step.READY, Step.DRAW):
            return "start"
        return "end" if self in (Step.END, Step.WRAP_UP) else "action"


COMBAT_WINDOWS = (Step.ATTACKER_WINDOW, Step.DEFENDER_WINDOW)
WINDOWS = (Step.READY, Step.DRAW, Step.ACTION, *COMBAT_WINDOWS, Step.END)
