"""What differs between the editions of the Core Rules."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Edition:
    # Combat damage heals last of all, after Deathknells and the conquer, instead of in a combat cleanup.
    heals_after_conquer: bool
    # Attacker and defender status ends in the combat cleanup, so before Deathknells and the conquer.
    designations_end_in_cleanup: bool
    # A unit that joins a combat after it has opened has its attack or defend trigger too.
    latecomers_trigger: bool
    # Deflect is owed for each time that a unit is chosen, not once for the spell or ability.
    deflects_each_choice: bool
    # A trigger's "you may" is decided, and its cost paid, as it is finalized instead of as it resolves.
    triggers_pay_up_front: bool
    # An emptied battlefield stays under its controller until the chain is empty.
    control_outlasts_chain: bool
    # Combat opens inside a showdown that an enemy joins, instead of waiting for that showdown to end.
    showdown_becomes_combat: bool
    # Playing a card does not turn on the Legion of that same card's activated ability.
    legion_ignores_own_card: bool
    # The winner of a combat is settled in the combat cleanup, so before its Deathknells resolve.
    result_in_cleanup: bool
    # A card that is attached to its own host detaches and attaches again.
    reattaches_in_place: bool
    # Only the printed rules text of an attached card is inactive, and not what it has been granted.
    grants_work_while_attached: bool
    # A dying unit may replace other deaths before its own is replaced, as its controller chooses.
    saves_before_being_saved: bool


_FIRST = Edition(
    heals_after_conquer=True,
    designations_end_in_cleanup=False,
    latecomers_trigger=False,
    deflects_each_choice=False,
    triggers_pay_up_front=False,
    control_outlasts_chain=False,
    showdown_becomes_combat=False,
    legion_ignores_own_card=False,
    result_in_cleanup=False,
    reattaches_in_place=True,
    grants_work_while_attached=False,
    saves_before_being_saved=False,
)
_ORIGINS = replace(
    _FIRST, heals_after_conquer=False, designations_end_in_cleanup=True, latecomers_trigger=True, result_in_cleanup=True
)
_SPIRITFORGED = replace(_ORIGINS, deflects_each_choice=True)
_UNLEASHED = replace(
    _SPIRITFORGED,
    designations_end_in_cleanup=False,
    triggers_pay_up_front=True,
    control_outlasts_chain=True,
    showdown_becomes_combat=True,
    legion_ignores_own_card=True,
    result_in_cleanup=False,
    reattaches_in_place=False,
    grants_work_while_attached=True,
    saves_before_being_saved=True,
)

EDITIONS = {"1.0": _FIRST, "1.1": _ORIGINS, "1.2": _SPIRITFORGED, "1.3": _UNLEASHED, "1.4": _UNLEASHED}
