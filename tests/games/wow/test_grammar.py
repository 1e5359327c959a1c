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
    ("item", "Pay 0 >>> You may ready or exhaust target ally.",
     f'{HAS}; {GRUNT} | {USES} targeting "Grunt"; Tyler uses "Zed" | "Grunt" is exhausted | {USES} targeting "Grunt"; Tyler uses "Zed" | "Grunt" is ready'),
    ("ability", "Target opponent discards X cards, where X is the cost of an ally you control.",
     f'{HOLDS}; Tyler controls "Grunt" and "Squire"; Nic holds 4 "Guard" | {PLAYS} targeting Nic; Tyler chooses "Grunt" | Nic has 1 card in hand'),
    ("ally", "As Zed enters play, choose fire or holy.\nZed has the chosen resistance.",
     f'{HOLDS} | {PLAYS}; Tyler chooses "holy" | "Zed" has holy resistance; "Zed" does not have fire resistance'),
    ("item", "Pay 0 >>> Choose fire or holy. Target ally has the chosen resistance this turn.",
     f'{HAS}; {GRUNT} | {USES} targeting "Grunt"; Tyler chooses "holy" | "Grunt" has holy resistance; "Grunt" does not have fire resistance'),
    ("ability", 'Choose "ally" or "equipment." Target opponent discards all cards of that kind.',
     f'{HOLDS}; Nic holds "Axe", "Helm" and "Grunt" | {PLAYS} targeting Nic; Tyler chooses "equipment" | Nic holds "Grunt"; Nic has 1 card in hand'),
    ("ally", "If you would draw a card, you may skip drawing it instead.\nWhen you skip drawing a card this way, exhaust target opposing ally.",
     f'{HAS}; {GRUNT} | the turn ends; the turn ends; Tyler uses "Zed" | Tyler has 0 cards in hand; "Grunt" is exhausted'),
    ("ability", "Ally cards in your hand are instant this turn until you play an ally.",
     f'{HOLDS}; Tyler holds "Grunt" and "Squire" | {PLAYS}; Tyler attacks Nic with their hero; Tyler plays "Grunt" | Tyler cannot play "Squire"'),
    ("ability", "Each ally deals 2 holy damage to itself.",
     f'{HOLDS}; {GRUNT}; Tyler controls "Guard" | {PLAYS} | "Grunt" has 2 damage; "Guard" has 2 damage'),
    ("item", "Each opposing ally has +X ATK, where X is its printed health.",
     f'{HAS}; Nic controls "Grunt" and "Guard" |  | "Grunt" has 7 ATK; "Guard" has 6 ATK'),
    ("item", "Each ally you control has Assault X, where X is its printed ATK.",
     f'{HAS}; Tyler controls "Grunt" and "Guard" |  | "Grunt" has 6 ATK; "Guard" has 2 ATK'),
    ("ally", "When Zed deals damage to an opponent's hero, exhaust each ally he controls.",
     f'{HAS}; {GRUNT}; Tyler controls "Squire" | Tyler attacks Nic with "Zed"; combat resolves | "Grunt" is exhausted; "Squire" is ready'),
    ("ally", "Pay 0 >>> Choose an ally in your party. Other allies can't attack this turn.",
     f'{HAS}; Tyler controls "Grunt" | {USES}; Tyler chooses "Grunt" | Tyler can attack Nic with "Grunt"; Tyler cannot attack Nic with "Zed"'),
    ("ability", "Each player chooses an ally in his party. Exhaust all other allies.",
     f'{HOLDS}; Nic controls "Grunt" and "Guard"; Tyler controls "Squire" | {PLAYS}; Nic chooses "Guard" | "Grunt" is exhausted; "Guard" is ready; "Squire" is ready'),
    ("ability", "Exhaust each ally that neither attacked nor entered play this turn.",
     f'{HOLDS}; {GRUNT}; Tyler holds "Squire" | Tyler plays "Squire"; {PLAYS} | "Grunt" is exhausted; "Squire" is ready'),
    ("ability", "Look at target opponent's hand and choose a weapon or armor. He discards that card.",
     f'{HOLDS}; Nic holds "Axe" and "Grunt"; Nic controls "Helm" | {PLAYS} targeting Nic | "Axe" is in the graveyard; "Helm" is in play'),
    ("ally", "Protector (It guards others.) Zed has +3 health.", f'{HAS} |  | "Zed" has protector; "Zed" has 6 health'),
    ("item", "When damage that would be dealt to your hero is prevented, your hero deals that much holy damage to its source.",
     'Nic controls "Zed" and "Helm"; Tyler controls "Grunt" | Tyler attacks Nic with "Grunt"; Nic uses "Helm"; combat resolves | "Grunt" has 2 damage'),
    ("ability", "Target ally deals holy damage equal to its ATK to target ally.",
     f'{HOLDS}; Nic controls "Grunt" and "Guard" | {PLAYS} targeting "Grunt" and "Guard" | "Guard" has 3 damage; "Grunt" has 0 damage'),
    ("ability", "You may draw a card at end of turn.",
     f'{HOLDS} | {PLAYS} | Tyler is not offered "Zed" | the turn ends; Tyler uses "Zed" | Tyler has 1 card in hand'),
    ("item", "Discard your hand >>> Draw a card.", f"{HAS} | {USES} | Tyler has 1 card in hand"),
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
        ("ability", "Exhaust target ally and/or weapon."),
        ("item", "When your hero attacks, add a rot counter.\nRemove two rto counters >>> Draw a card."),
        ("item", "If an ally would be dealt fatal damage, prevent it."),
        ("item", "While your hero has fatal damage on it, when it's dealt damage, draw a card."),
        (
            "ability",
            "Each opponent discards a card, and your hero deals holy damage to his hero equal to that card's cost.",
        ),
        ("ability", "Interrupt target ally card."),
        ("item", ""),
        ("item", "When your hero deals damage with Zed, it also deals 1 fire damage to target friendly ally."),
        ("item", "Your hero has the chosen resistance."),
        ("item", 'Choose "ally" or "quest," discard a card of that kind >>> Draw a card.'),
    ],
)
def test_text_that_would_play_wrongly_is_unread(kind, text):
    assert compiled(kind, text)[1]


def test_a_missing_damage_type_is_said_and_a_misfiled_weapon_is_unread():
    assert "omits: Its damage type" in compiled("ally", "Protector").script
    sword = Printed(name="Zed", types=["item"], stats={"cost": "1", "strike": "2"}, text="Preparation")
    assert "strike cost" in compiler().compile([sword]).unread[0]
