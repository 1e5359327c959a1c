"""A real card for each rule that the pool needs."""

import pytest

from tests.games.hero_realms.tables import DUEL, PAIR, PARTY, SOLO, error_of, holds

CASES = {
    "the next action goes on the deck, and only that": (DUEL, """
        And Tyler holds "Bribe" and "Profit"
        And the Market has "Orc Grunt", "Spark" and "Taxation"
        When Tyler plays "Bribe"
        And Tyler plays "Profit"
        And Tyler activates "Bribe"
        And Tyler acquires "Orc Grunt"
        And Tyler acquires "Spark"
        And Tyler acquires "Taxation"
        Then Tyler has "Orc Grunt", "Taxation" and no "Spark" in the discard pile
        And "Spark" is in the deck"""),
    "a declined delivery is used up": (DUEL, """
        And Tyler holds "Bounty Collection"
        And the Market has "Spark" and "Taxation"
        When Tyler plays "Bounty Collection"
        And Tyler acquires "Spark"
        Then "Spark" is in the discard pile
        When Tyler acquires "Taxation"
        Then Tyler is not offered "Bounty Collection"
        """),
    "a card acquired into the hand never goes to the discard pile": (DUEL, """
        And Tyler holds "Bounty Collection"
        And the Market has "Moonblade"
        When Tyler plays "Bounty Collection"
        And Tyler acquires "Moonblade"
        And Tyler uses "Bounty Collection"
        Then Tyler has 50 health
        When the turn ends
        Then Tyler has 55 health"""),
    "cards discarded together were not there already": (DUEL, """
        And Tyler holds "Decanter of Souls" and "Gold"
        And Tyler has "Spark" in the discard pile
        When the turn ends
        And Tyler uses "Decanter of Souls"
        Then Tyler holds "Spark"
        And Tyler cannot choose "Gold"
        """),
    "a free card takes the discount with it": (DUEL, """
        And Tyler holds "Spell Components" and "Bully"
        And Tyler has 5 gold
        And the Market has "Spark" and "Influence"
        When Tyler plays "Spell Components"
        And Tyler plays "Bully"
        And Tyler chooses "Spark"
        And Tyler acquires "Influence"
        Then Tyler has 4 gold"""),
    "an ogre is tougher and pays more, except for a gem": (DUEL, """
        And Tyler controls "Ogre"
        And Tyler has 4 gold
        And the Market has "Spark" and "Fire Gem"
        When Tyler acquires "Spark"
        And Tyler acquires "Fire Gem"
        Then Tyler has 0 gold
        And Tyler has 60 health"""),
    "one card is bought from an opponent's discard pile": (DUEL, """
        And Tyler controls "Heist"
        And Nic has "Spark", "Taxation" and "Gold" in the discard pile
        Then Tyler cannot acquire "Spark"
        When Tyler activates "Heist"
        Then Tyler cannot acquire "Gold"
        When Tyler acquires "Spark"
        Then Tyler has "Spark" in the discard pile
        And Tyler cannot acquire "Taxation"
        """),
    "not on the second turn": (DUEL, 'And it is turn 3\nAnd Tyler controls "Heist"\nThen Tyler cannot activate "Heist"'),
    "the second card is of the faction and no dearer": (SOLO, """
        And Tyler controls "Practiced Heist"
        And the Market has "Elven Gift", "Spark", "Taxation" and "Dire Wolf"
        When Tyler activates "Practiced Heist"
        And Tyler acquires "Elven Gift"
        And Tyler uses "Practiced Heist"
        Then Tyler holds "Spark"
        """),
    "the first shot clears the way for the second": (DUEL, """
        And Tyler controls "Twin Shot"
        And Nic controls "Sentry", "Mystic" and "Street Thug"
        Then Tyler cannot activate "Twin Shot" targeting "Mystic" and "Street Thug"
        When Tyler activates "Twin Shot" targeting "Sentry" and "Mystic"
        Then Nic controls no "Sentry", no "Mystic" and "Street Thug"
        """),
    "the later shots may be left out": (DUEL, """
        And Tyler controls "Triple Shot"
        And Nic controls "Sentry", "Mystic" and "Street Thug"
        When Tyler activates "Triple Shot" targeting "Sentry" and "Mystic"
        Then Nic controls no "Sentry", no "Mystic" and "Street Thug"
        """),
    "a note in brackets is the rule between players": (DUEL, """
        And Tyler holds "Hand Scythe"
        And Nic controls "Sentry" and "Mystic"
        When Tyler plays "Hand Scythe"
        Then "Sentry" is stunned"""),
    "and no rule in the campaign": (SOLO, """
        And Tyler controls "Jagged Spear" and "Cultist"
        Then Tyler cannot activate "Jagged Spear" targeting "Cultist"
        """),
    "two areas burn": (PAIR, """
        And Tyler controls "Rolling Fireball" and "Cultist"
        And the Master controls "Warden"
        When Tyler activates "Rolling Fireball" targeting the Master
        Then "Cultist" is stunned
        And "Warden" has 4 damage
        And the Master has 46 health
        And Tyler has 50 health"""),
    "nearby players deal double": (PAIR, """
        And Nic controls "Crazed Bartender"
        And Tyler has 5 combat
        When Tyler attacks "Crazed Bartender" with 1 combat
        Then "Crazed Bartender" has 2 damage
        When Tyler attacks "Crazed Bartender"
        Then Tyler has 1 combat"""),
    "a champion stunned before the last turn stays down": (DUEL, """
        And Tyler controls "Resurrect" and "Mystic"
        And "Mystic" is stunned
        When the turn ends
        And the turn ends
        And Tyler activates "Resurrect"
        Then Tyler controls no "Mystic"
        """),
    "support raises a friend's champion": (PARTY, """
        And Nic controls "Battle Resurrect"
        And Tyler controls "Mystic"
        And "Mystic" is stunned
        When Nic activates "Battle Resurrect"
        Then Tyler controls "Mystic"
        """),
    "a chosen faction makes an ally": (DUEL, """
        And Tyler holds "Contract Negotiation" and "Spark"
        When Tyler plays "Spark"
        And Tyler plays "Contract Negotiation"
        And Tyler chooses wild
        And Tyler activates "Spark"
        Then Tyler has 5 combat"""),
    "an extra card counts for the turn": (DUEL, """
        And Tyler controls "Vial of Elven Tears" and "Wolf Shaman"
        When Tyler activates "Vial of Elven Tears"
        And Tyler chooses wild
        And Tyler activates "Wolf Shaman"
        Then Tyler has 3 combat
        When the turn ends
        And the turn ends
        And Tyler activates "Wolf Shaman"
        Then Tyler has 2 combat
        And "Vial of Elven Tears" is in play"""),
    "a token vanishes": (DUEL, """
        And Tyler controls "Kasha, the Awakener"
        When Tyler activates "Kasha, the Awakener"
        Then Tyler controls "Zombie Token"
        When the turn ends
        Then Tyler has 0 cards in the discard pile"""),
    "gold is spent as combat": (DUEL, """
        And Tyler controls "Battle Rage"
        And Nic controls "Mystic"
        And Tyler has 3 gold
        And Tyler has 2 combat
        Then Tyler cannot attack "Mystic"
        When Tyler activates "Battle Rage"
        And Tyler attacks "Mystic"
        Then Tyler has 1 gold"""),
    "hiding saves once, for the turn": (DUEL, """
        And Nic controls "Hide"
        And Nic has 3 health
        And Tyler has 20 combat
        When Tyler attacks Nic with 2 combat
        Then "Hide" is in play
        When Tyler attacks Nic with 1 combat
        And Tyler attacks Nic
        Then Nic has 5 health"""),
    "a half-demon gains less from imperial cards only": (DUEL, """
        And Tyler controls "Half-Demon" and "Cat Familiar"
        And Tyler holds "Tithing"
        When Tyler plays "Tithing"
        And Tyler activates "Cat Familiar"
        And Tyler chooses health
        Then Tyler has 57 health"""),
    "a shield stays until its champion goes": (DUEL, """
        And Tyler controls "Mystic"
        And Tyler holds "Brightstar Shield"
        And Nic holds "Fire Bomb"
        When Tyler plays "Brightstar Shield"
        And the turn ends
        Then "Mystic" has 6 defense
        When Nic plays "Fire Bomb"
        Then "Brightstar Shield" is in the discard pile"""),
    "a card set aside joins the new hand": (DUEL, """
        And Tyler holds "Demonic Strength" and "Influence"
        When Tyler plays "Demonic Strength"
        And Tyler plays "Influence"
        And Tyler activates "Demonic Strength"
        And the turn ends
        Then Tyler has 6 cards in hand"""),
    "spent combat counts towards the axe": (DUEL, """
        And Tyler holds "Throwing Axe"
        And Tyler has 5 combat
        When Tyler attacks Nic
        And Tyler plays "Throwing Axe"
        Then Tyler has 1 card in hand"""),
    "as many are discarded as were drawn": (DUEL, """
        And Tyler holds "Rampage"
        When Tyler plays "Rampage"
        And Tyler chooses 1
        Then Tyler has 9 cards in the deck
        And Tyler has 1 card in the discard pile"""),
    "a shield stops the first damage of each turn": (DUEL, """
        And Nic controls "Guardian's Shield"
        And Tyler has 7 combat
        When Tyler attacks Nic with 2 combat
        And Tyler attacks Nic with 2 combat
        And Tyler attacks Nic
        Then Nic has 46 health"""),
    "the champions of the player just targeted": (DUEL, """
        And Tyler controls "Hellfire"
        And Nic controls "Sentry","Mystic"
        When Tyler activates "Hellfire"
        Then "Mystic" has 3 damage
        And "Sentry" has 0 damage
        And Nic has 47 health
        And Tyler has 47 health"""),
    "a quest's goal": (DUEL, """
        And Tyler holds "Spark", "Taxation" and "Profit"
        When Tyler plays "Spark"
        And Tyler plays "Taxation"
        Then Tyler does not meet the goal of "Unify"
        When Tyler plays "Profit"
        Then Tyler meets the goal of "Unify"
        And Tyler meets the goal of "Inspire"
        And Nic does not meet the goal of "Inspire"
        """),
    "every colour of a split card has its defense": (SOLO, """
        And Tyler controls "Charging Drunk (yellow)"
        Then "Charging Drunk (yellow)" has 4 defense"""),
}  # fmt: skip


@pytest.mark.parametrize("case", CASES)
def test_a_card_of_the_pool(case):
    holds(*CASES[case])


def test_blank_text_is_unknown_text():
    assert "does not give its text" in error_of(DUEL, 'And Tyler controls "Wall of Bones"\nThen Tyler has 0 gold')
