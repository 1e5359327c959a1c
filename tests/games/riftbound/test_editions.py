"""Each difference between editions has an example that tells its two sides apart."""

import re
from dataclasses import fields, replace

import pytest

from engine import Verdict, replay
from engine.examples.results import worst
from engine.games.riftbound import RULESET
from engine.games.riftbound.editions import EDITIONS, Edition
from rulings.files.game_file import GameFolder
from tests.games.riftbound.support import on_table
from tests.support import FIXTURES, LIBRARY, SHARED, needs_shared, run

FOLDER = GameFolder(FIXTURES / "riftbound")

# For each switch: the editions in which its example holds, and the example.
DIFFERENCES = {
    "heals_after_conquer": (
        "1.0",
        """
        And Tyler controls "Brute"
        And Nic controls "Guard" at "Ridge"
        When Tyler moves "Brute" to "Ridge"
        And combat resolves
        Then Tyler conquered before "Brute" was healed
        """,
    ),
    "designations_end_in_cleanup": (
        "1.1 1.2",
        """
        And Tyler controls "Kog'Maw, Caustic"
        And Tyler holds "Cannon Barrage"
        And Nic controls "Brute" at "Ridge"
        When Tyler moves "Kog'Maw, Caustic" to "Ridge"
        And in response to "Kog'Maw, Caustic", Tyler plays "Cannon Barrage"
        Then "Brute" is at "Ridge"
        """,
    ),
    "latecomers_trigger": (
        "1.1 1.2 1.3 1.4",
        """
        And Tyler controls "Scout" and "Leona, Determined"
        And Tyler holds "Ride The Wind"
        And Nic controls "Brute" at "Ridge"
        When Tyler moves "Scout" to "Ridge"
        And Tyler plays "Ride The Wind" targeting "Leona, Determined" and "Ridge"
        Then "Brute" is stunned
        """,
    ),
    "deflects_each_choice": (
        "1.2 1.3 1.4",
        """
        And Tyler controls "Giant"
        And Tyler holds "Marching Orders"
        And Tyler has 2 power
        And Nic controls "Irelia, Fervent" at "Ridge"
        When Tyler plays "Marching Orders" with Repeat
        Then Tyler has 0 power
        """,
    ),
    "triggers_pay_up_front": (
        "1.3 1.4",
        """
        And Tyler controls "Brute"
        And Nic controls "Overzealous Fan" at "Ridge"
        When Tyler moves "Brute" to "Ridge"
        And Nic uses "Overzealous Fan"
        Then "Overzealous Fan" died before "Overzealous Fan" resolved
        """,
    ),
    "control_outlasts_chain": (
        "1.3 1.4",
        """
        And Tyler controls "Baited Hook"
        And Tyler controls "Scout" at "Ridge"
        And Tyler has "Blastcone Fae" on top of the deck
        When Tyler activates "Baited Hook" targeting "Scout"
        And Tyler uses "Baited Hook"
        Then before "Blastcone Fae" resolves, Tyler controls "Ridge"
        """,
    ),
    "showdown_becomes_combat": (
        "1.3 1.4",
        """
        And Tyler controls "Scout"
        And Nic controls "Brute"
        And Nic holds "Ride The Wind"
        When Tyler moves "Scout" to "Ridge"
        And Nic plays "Ride The Wind" targeting "Brute" and "Ridge"
        Then "Scout" is attacking
        """,
    ),
    "legion_ignores_own_card": (
        "1.3 1.4",
        """
        And Tyler holds "Sun Disc" and "Scout"
        When Tyler plays "Sun Disc"
        Then Tyler cannot activate "Sun Disc"
        """,
    ),
    "result_in_cleanup": (
        "1.1 1.2",
        """
        And Tyler controls "Corrupt Enforcer"
        And Nic controls "Kog'Maw, Caustic" at "Ridge"
        When Tyler moves "Corrupt Enforcer" to "Ridge"
        And combat resolves
        Then "Corrupt Enforcer" is in the trash
        And Tyler has 1 card in hand
        """,
    ),
    "reattaches_in_place": (
        "1.0 1.1 1.2",
        """
        And Tyler is playing as "Jax, Grandmaster At Arms"
        And Tyler controls "Aphelios, Exalted" and "Doran's Blade"
        And "Doran's Blade" is attached to "Aphelios, Exalted"
        When Tyler activates "Jax, Grandmaster At Arms" targeting "Doran's Blade" and "Aphelios, Exalted"
        Then "Aphelios, Exalted" triggered 1 time
        """,
    ),
    "grants_work_while_attached": (
        "1.3 1.4",
        """
        And Tyler holds "Turn to Dust"
        And Nic controls "Guard" and "Doran's Blade"
        And "Doran's Blade" is attached to "Guard"
        When Tyler plays "Turn to Dust" targeting "Doran's Blade"
        And the turn ends
        Then "Doran's Blade" is in the trash
        """,
    ),
    "saves_before_being_saved": (
        "1.0 1.1 1.2",
        """
        And Tyler holds "The Ruination"
        And Nic controls "Soraka, Wanderer" and "Scout" at "Ridge"
        And Nic controls "Guardian Angel"
        And "Guardian Angel" is attached to "Soraka, Wanderer"
        When Tyler plays "The Ruination"
        Then "Scout" is in the trash
        """,
    ),
}

# The rulings that do not hold under every edition, and where they do.
HISTORY = {
    "attaching-to-the-same-unit": "1.3 1.4",
    "combat-effects-end-before-conquer": "1.1 1.2",
    "combat-won-in-the-cleanup": "1.1 1.2",
    "convergent-mutation-this-turn": "1.1 1.2 1.3 1.4",
    "deathknell-before-combat-result": "1.0 1.3 1.4",
    "disarming-rake-decides-up-front": "1.3 1.4",
    "draven-vanquisher-pays-on-resolution": "1.0 1.1 1.2 1.3",
    "draven-vanquisher-pays-up-front": "1.4",
    "dune-drake-this-turn": "1.1 1.2 1.3 1.4",
    "ekko-recycled-as-a-cost": "1.3 1.4",
    "falling-star-reflexive": "1.0 1.1",
    "falling-star-targets": "1.2 1.3 1.4",
    "garen-recruit-survives": "1.1 1.2 1.3 1.4",
    "hot-fepr": "1.1 1.2 1.3 1.4",
    "icathian-rain-sett-one-resolution": "1.2 1.3 1.4",
    "icathian-rain-sett-six-triggers": "1.0 1.1",
    "jax-reattaches-in-place": "1.0 1.1 1.2",
    "kogmaw-damage-outlasts-combat": "1.1 1.2 1.3 1.4",
    "kogmaw-deathknell-after-heal": "1.1 1.2 1.3 1.4",
    "kogmaw-deathknell-before-heal": "1.0",
    "lee-sin-aura-lost-in-combat-cleanup": "1.1 1.2 1.3 1.4",
    "overzealous-fan-deflect": "1.0 1.1 1.2",
    "overzealous-fan-killed-up-front": "1.3 1.4",
    "parts-of-a-trigger": "1.3 1.4",
    "ravenborn-tome-this-turn": "1.1 1.2 1.3 1.4",
    "sigil-of-the-storm-no-target": "1.1 1.2 1.3 1.4",
    "soraka-guardian-angel-only-at-base": "1.0 1.1 1.2",
    "spinning-axe-granted-temporary": "1.3 1.4",
    "sun-disc-counts-itself": "1.0 1.1 1.2",
    "sun-disc-needs-another-card": "1.3 1.4",
    "tideturner-optional-needs-target": "1.3 1.4",
    "turn-to-dust-attached-equipment": "1.3 1.4",
    "wielder-of-water-deathknell": "1.1 1.2",
    "wielder-of-water-still-in-combat": "1.3 1.4",
    "yone-uncontrolled-battlefield": "1.1 1.2 1.3 1.4",
}
# Where a card's old text is not read, or the old text or rules do not ask what the example answers.
CANNOT_RUN = {
    "arcane-shift-same-battlefield": "1.0 1.1 1.2",
    "baited-hook-death-replaced": "1.0",
    "baited-hook-same-battlefield": "1.0 1.1 1.2",
    "combat-effects-last-through-conquer": "1.1 1.2",
    "glasc-mixologist-same-battlefield": "1.0 1.1 1.2",
    "nocturne-dazzling-aurora": "1.0",
    "nocturne-look-or-reveal": "1.0",
    "nocturne-promising-future": "1.0",
    "nocturne-several": "1.0",
    "nocturne-stacked-deck": "1.0",
    "portal-rescue-stolen-unit": "1.0",
    "reaction-at-end-of-turn": "1.0",
    "save-unit-at-base": "1.0",
    "saved-unit-is-healed": "1.0",
    "sona-removed-in-response": "1.0",
    "sona-up-to-four": "1.0",
    "soraka-guardian-angel-one-location": "1.0 1.1 1.2",
    "spiritforged-banish-then-play": "1.0 1.1",
    "tideturner-from-hiding": "1.0",
    "tideturner-optional-needs-target": "1.1 1.2",
    "void-gate-only-here": "1.0",
}
WITH_EXAMPLES = [ruling for ruling in FOLDER.rulings() if ruling.examples]


def verdict(ruling, edition):
    override = ruling.status == "superseded"
    results = [replay(example, LIBRARY, edition, override_edition=override) for example in ruling.examples]
    return worst(result.verdict for each in results for result in each)


def holding_in(editions):
    return {edition: Verdict.HOLDS if edition in editions.split() else Verdict.FAILS for edition in EDITIONS}


@pytest.mark.parametrize("switch", [field.name for field in fields(Edition)])
def test_switch_alone_decides_its_example(switch, monkeypatch):
    editions, steps = DIFFERENCES[switch]
    assert {edition: run(on_table(steps), edition=edition).verdict for edition in EDITIONS} == holding_in(editions)

    edition = editions.split()[-1]
    monkeypatch.setitem(
        EDITIONS, edition, replace(EDITIONS[edition], **{switch: not getattr(EDITIONS[edition], switch)})
    )
    assert run(on_table(steps), edition=edition).verdict is Verdict.FAILS


def test_teemo_lost_his_trigger_on_leaving_hiding():
    steps = on_table("""
        And Tyler controls "Giant"
        And Nic controls "Guard" at "Ridge"
        And Nic has "Teemo, Strategist" hidden at "Ridge"
        And Nic has "Block" on top of the deck
        When Tyler moves "Giant" to "Ridge"
        And Nic plays "Teemo, Strategist"
        Then "Teemo, Strategist" triggered 1 time
        And "Giant" has 1 damage
        And "Teemo, Strategist" defended 1 time
    """)
    results = {edition: run(steps, edition=edition) for edition in EDITIONS}
    assert {edition: result.verdict for edition, result in results.items()} == holding_in("1.1 1.2 1.3 1.4")
    assert "defended 1 time" in results["1.0"].message


def test_under_1_4_exactly_the_superseded_rulings_fail():
    rulings = WITH_EXAMPLES
    superseded = {ruling.slug for ruling in rulings if ruling.status == "superseded"}
    not_holding = {ruling.slug: found for ruling in rulings if (found := verdict(ruling, "1.4")) is not Verdict.HOLDS}
    assert superseded
    assert not_holding == dict.fromkeys(superseded, Verdict.FAILS)


@pytest.mark.parametrize("ruling", WITH_EXAMPLES, ids=lambda ruling: ruling.slug)
def test_history_of_ruling(ruling):
    editions = HISTORY.get(ruling.slug, " ".join(EDITIONS))
    errors = dict.fromkeys(CANNOT_RUN.get(ruling.slug, "").split(), Verdict.ERROR)
    assert {edition: verdict(ruling, edition) for edition in EDITIONS} == holding_in(editions) | errors
    assert ruling.edition == editions.split()[-1]
    if ruling.superseded_in:
        assert list(EDITIONS).index(ruling.superseded_in) == list(EDITIONS).index(ruling.edition) + 1


@needs_shared
@pytest.mark.parametrize("edition", RULESET.editions)
def test_every_rule_number_is_in_its_rulebook(edition):
    (path,) = (SHARED / "data" / "riftbound").glob(f"rules-{edition}.*")
    printed = {number.rstrip(".") for number in re.findall(r"\b\d{3}(?:\.\w{1,2})*\.", path.read_text("utf-8"))}
    assert {rule.number_in(edition) for rule in FOLDER.rules()} - {None} - printed == set()
