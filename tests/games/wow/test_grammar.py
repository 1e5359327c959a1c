"""Made-up cards, from their printed text to how they play."""

from functools import cache

import pytest

from engine.games.wow import RULESET
from engine.text.compiler import Compiler
from engine.text.printed import Printed
from tests.games.wow.support import told
from tests.support import with_cards

STATS = {
    "ability": {"cost": "0"},
    "ally": {"cost": "0", "atk": "1", "health": "3"},
    "item": {"cost": "0"},
    "quest": {},
}


@cache
def compiler():
    return Compiler(RULESET)


def compiled(kind, text):
    return compiler().compile([Printed(name="Zed", types=[kind], stats=STATS[kind], text=text)])


HOLDS, HAS = 'Tyler holds "Zed"', 'Tyler controls "Zed"'
PLAYS, USES = 'Tyler plays "Zed"', 'Tyler activates "Zed"'
GRUNT, AT_GRUNT = 'Nic controls "Grunt"', 'Tyler plays "Zed" targeting "Grunt"'
CASES = [
    ("ability", "Your hero deals 2 frost damage to target ally, then heals 1 damage from itself for each damage dealt this way.",
     f'{HOLDS}; {GRUNT}; Tyler has 5 damage | {AT_GRUNT} | "Grunt" has 2 damage; Tyler has 3 damage'),
    ("ability", "Attach to target ally, and put two rot counters on Zed.\nOngoing: Attached ally has -1 ATK for each rot counter.",
     f'{HOLDS}; {GRUNT} | {AT_GRUNT} | "Grunt" has 1 ATK'),
    ("ability", "Attach to target ally.\nOngoing: Destroy Zed >>> Your hero deals 3 fire damage to attached ally.",
     f'{HOLDS}; {GRUNT} | {AT_GRUNT}; {USES} | "Grunt" has 3 damage'),
    ("ability", "Attach to target ally.\nOngoing: Destroy Zed >>> Draw a card.\nWhen Zed is destroyed, exhaust attached ally.",
     f'{HOLDS}; {GRUNT} | {AT_GRUNT}; {USES} | "Grunt" is exhausted'),
    ("ability", "Choose one: Draw two cards; or attach to target ally.\nOngoing: Attached ally has +3 ATK.",
     f'{HOLDS}; {GRUNT} | {PLAYS}; Tyler chooses mode 1 | "Zed" is in the graveyard'),
    ("ability", "Exhaust target ally. If that ally doesn't have fatal damage, put Zed into its owner's hand.",
     f'{HOLDS}; {GRUNT} | {AT_GRUNT} | "Zed" is in hand'),
    ("ability", "Draw a card. Put Zed into your resource row face down and ready.",
     f"{HOLDS}; Tyler has 2 resources | {PLAYS} | Tyler has 3 resources"),
    ("ability", "As an additional cost to play, destroy all of your resources.\nYour hero deals 1 holy damage to each opposing hero for each resource destroyed this way.",
     f"{HOLDS}; Tyler has 3 resources | {PLAYS} | Nic has 3 damage"),
    ("ability", "Gain control of all opposing resources.",
     f"{HOLDS}; Tyler has 1 resource; Nic has 2 resources | {PLAYS} | Tyler has 3 resources; Nic has 0 resources"),
    ("ability", "Discard your hand. Each opponent discards a card for each card you discarded this way.",
     f'{HOLDS}; Tyler holds "Axe"; Nic holds "Helm" | {PLAYS} | "Helm" is in the graveyard'),
    ("ability", "You may destroy an ally in your party. If you do, reveal the top two cards of your deck. Put a revealed ally card into your hand and the rest on the bottom of your deck.",
     f"{HOLDS} | {PLAYS} | Tyler has 0 cards in hand"),
    ("ability", "An ally in your party heals 1 damage from itself.",
     f'{HOLDS}; Tyler controls "Grunt"; "Grunt" has 2 damage | {PLAYS} | "Grunt" has 1 damage'),
    ("ally", "Zed has +X health, where X is the combined ATK of your weapons.\nPay 0 >>> Target weapon has +4 ATK this turn.",
     f'{HAS}; Tyler controls "Axe" | {USES} targeting "Axe" | "Zed" has 10 health'),
    ("ally", "Zed can attack elusive heroes and allies.",
     f'{HAS}; "Shy" is an ally with 4 health and elusive; Nic controls "Shy" | Tyler attacks "Shy" with "Zed"; the turn ends | "Shy" has 1 damage'),
    ("ability", "Your hero deals 1 fire damage and 2 holy damage to target ally.",
     f'{HOLDS}; {GRUNT} | {AT_GRUNT} | "Grunt" has 3 damage'),
    ("item", "Your resources can't be exhausted.",
     f'{HAS}; Tyler has 5 resources; Tyler holds "Grunt" |  | Tyler cannot play "Grunt"'),
    ("item", "Remove the top 99 cards of your deck from the game >>> Ready your hero.",
     f'{HAS}; Tyler has 0 resources |  | Tyler cannot activate "Zed"'),
    ("ally", "Zed enters play with a rot counter.\nPay 9 or remove a rot counter from a card you control >>> Zed has +2 ATK this turn.",
     f'{HOLDS}; Tyler has 0 resources | {PLAYS}; {USES} | "Zed" has 3 ATK; Tyler cannot activate "Zed"'),
    ("ally", "Sabotage: Armor\nWhen Zed sabotages an armor, remove it from the game.",
     f'{HAS}; Nic controls "Helm" | Tyler attacks "Helm" with "Zed"; the turn ends | "Helm" is in the removed-from-game zone'),
    ("quest", "If an ally is in your party, pay 1 to complete this quest.\nReward: Put two Imp ally tokens into play with 2 Fire ATK / 1 health.",
     f'{HAS}; Tyler controls "Grunt" | Tyler completes "Zed" | "Zed" is face down'),
]  # fmt: skip


@pytest.mark.parametrize(("kind", "text", "story"), CASES)
def test_text_plays_as_it_reads(kind, text, story):
    script, unread = compiled(kind, text)
    assert not unread
    told(story, with_cards("wow", script))


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("ally", "Draw two cards."),
        ("ability", "Allies have +4 ATK."),
        ("ability", "Ongoing: Your item cards are instant."),
        ("ability", "You and target player each destroy a resource."),
        ("ability", "Draw a card for each weapon that left play this turn."),
        ("ability", "Search your deck for an ability card and attach it to your hero."),
        ("ability", "Your hero deals X holy damage to each ally."),
        ("ally", "When Zed attacks, add a rot counter.\nZed has +1 ATK for each rto counter."),
        ("ally", "Sabotage: Hand"),
    ],
)
def test_text_that_would_play_wrongly_is_unread(kind, text):
    assert compiled(kind, text)[1]
