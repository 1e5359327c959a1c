Feature: The rules of Flesh and Blood

  Background:
    Given a game of Flesh and Blood between Ann and Bob
    And "Jab" is an attack with 3 power and 2 defense
    And "Ogre" is an attack with 6 power and 1 defense
    And "Guard" is a block with 3 defense
    And "Fuel" is a block with 3 pitch
    And "Plate" is an equipment with 1 defense and the type chest
    And "Sword" is a weapon with 3 power
    And "Squire" is an ally with 2 power and 4 life

  Scenario: 1.14.4b one card does not pay two discards
    Given Ann holds "Double Toll" and "Guard"
    Then Ann cannot play "Double Toll"

  Scenario: 1.14.4b one card is not both pitched and discarded
    Given Ann has 0 resources
    And Ann holds "Toll" and "Fuel"
    Then Ann cannot play "Toll"

  Scenario: 5.1.7 pitching comes first, so the other card is discarded
    Given Ann has 0 resources
    And Ann holds "Toll", "Fuel" and "Guard"
    When Ann plays "Toll"
    Then "Fuel" is in the pitch zone
    And "Guard" is in the graveyard
    And Ann has 1 resource

  Scenario: 8.3.17 the card to reveal is not pitched
    Given "Storm" is an attack with 1 cost and ice fusion
    And "Sleet" is a block with 3 pitch and the type ice
    And Ann has 0 resources
    And Ann holds "Storm", "Sleet" and "Fuel"
    When Ann attacks Bob with "Storm"
    And Ann uses "Storm"
    Then "Storm" is fused
    And "Sleet" is in hand

  Scenario: 1.7.4a a defending card keeps the abilities that concern its defending, and no other
    Given Ann holds "Ogre"
    And Bob holds "Brace"
    And Bob controls "Plate"
    When Ann attacks Bob with "Ogre"
    And Bob defends with "Brace"
    And Bob activates "Brace"
    And combat resolves
    Then Bob has 18 life

  Scenario: 8.5.32 a card that is put on the chain link defends
    Given Ann holds "Ogre"
    And Bob holds "Conscript"
    And Bob has "Guard" in the graveyard
    When Ann attacks Bob with "Ogre"
    And Bob plays "Conscript"
    Then "Guard" is defending
    When combat resolves
    Then Bob has 17 life

  Scenario: 8.2.8 an ally cannot be defended, dies at no life and heals at the end of the turn
    Given Ann has 2 action points
    And Ann holds 2 "Jab"
    And Ann controls "Sword"
    And Bob controls "Squire"
    And Bob holds "Guard"
    When Ann attacks "Squire" with "Sword"
    Then Bob cannot defend with "Guard"
    When combat resolves
    Then "Squire" has 1 life
    And Bob has 20 life
    When the turn ends
    Then "Squire" has 4 life
    When Bob attacks Ann with "Squire"
    And the turn ends
    Then Ann has 18 life
    And Bob controls "Squire"

  Scenario: 1.10.2b an ally with no life is cleared
    Given Ann holds "Ogre"
    And Bob controls "Squire"
    When Ann attacks "Squire" with "Ogre"
    And combat resolves
    Then "Squire" is in the graveyard

  Scenario: 6.3.2a an effect that reads power sees every change to it
    Given Ann holds "Lofty" and "Whet"
    When Ann attacks Bob with "Lofty"
    Then "Lofty" does not have dominate
    When Ann plays "Whet"
    Then "Lofty" has dominate
    And "Lofty" has 3 base power
    And it is the reaction step

  Scenario: 8.3.9 boost gives go again only for a Mechanologist card
    Given "Rocket" is an attack with boost
    And "Cog" is a block with the type mechanologist
    And Ann holds 2 "Rocket"
    And Ann has "Cog" on top of the deck
    When Ann attacks Bob with "Rocket" with its additional cost
    And combat resolves
    Then Ann has 1 action point
    When Ann attacks Bob with "Rocket"
    And Ann uses "Rocket"
    And combat resolves
    Then Ann has 0 action points
    And Ann has 2 cards in the banished zone
    And the combat chain has 2 links

  Scenario: 8.3.11, 8.3.27 blood debt and rune gate
    Given "Shade" is an attack with 1 cost, blood debt and rune gate
    And Ann has "Shade" in the banished zone
    Then Ann cannot attack Bob with "Shade"
    When the turn ends
    Then Ann has 19 life

  Scenario: 8.3.27 rune gate costs nothing
    Given "Shade" is an attack with 1 cost and rune gate
    And Ann has "Shade" in the banished zone
    And Ann has 0 resources
    And Ann controls "Runechant"
    Then Ann can attack Bob with "Shade"

  Scenario: 8.3.13, 8.3.21 phantasm closes the chain, and an ephemeral card leaves nothing
    Given "Ghost" is an attack with 9 power, phantasm and ephemeral
    And Ann holds "Ghost"
    And Bob holds "Ogre"
    When Ann attacks Bob with "Ghost"
    And Bob defends with "Ogre"
    And combat resolves
    Then Bob has 20 life
    And Ann has 0 cards in the graveyard
    And the combat chain has 0 links

  Scenario: 8.3.14 spectra is destroyed before the attack lands, so go again gives nothing
    Given "Halo" is an aura with spectra
    And "Flurry" is an attack with go again
    And Ann holds "Flurry"
    And Bob controls "Halo"
    When Ann attacks "Halo" with "Flurry"
    And combat resolves
    Then "Halo" is in the graveyard
    And Ann has 0 action points

  Scenario: 8.3.19, 8.3.23, 8.3.34 quell, piercing and guardwell
    Given "Lance" is an attack with 5 power and piercing 2
    And "Shell" is an equipment with 2 defense and guardwell
    And "Charm" is an equipment with quell 1
    And Ann holds "Lance"
    And Bob controls "Shell" and "Charm"
    When Ann attacks Bob with "Lance"
    And Bob defends with "Shell"
    And Bob uses "Charm"
    And the turn ends
    Then Bob has 16 life
    And "Shell" has 2 -1 defense counters
    And "Charm" is in the graveyard

  Scenario: 8.3.25, 8.3.28, 8.3.43 mirage, ambush and fragment
    Given "Brittle" is an attack with 8 power and fragment
    And "Haze" is a block with 3 defense, mirage and ambush
    And Ann holds "Brittle"
    And Bob has "Haze" in the arsenal
    When Ann attacks Bob with "Brittle"
    And Bob defends with "Haze"
    And combat resolves
    Then Bob has 14 life

  Scenario: 8.3.29 crank takes a counter that the item enters with
    Given Ann holds "Gadget"
    When Ann plays "Gadget"
    And Ann uses "Gadget"
    Then Ann has 1 action point
    When Ann activates "Gadget"
    Then "Gadget" is in the graveyard

  Scenario: 8.3.32, 8.3.33 scrap and beat chest
    Given "Junk" is an action with scrap and beat chest
    And Ann holds "Junk" and "Ogre"
    And Ann has "Plate" in the graveyard
    When Ann plays "Junk"
    And Ann uses "Junk"
    And Ann uses "Junk"
    Then "Plate" is in the banished zone
    And "Ogre" is in the graveyard

  Scenario: 8.3.36, 8.3.41, 8.3.42 cloaked, watery grave and suspense
    Given "Veil" is an equipment with 1 defense, ward 3 and cloaked
    And "Wait" is an aura with suspense, watery grave and go again
    And Ann holds "Wait" and "Jab"
    And Bob controls "Veil"
    When Ann plays "Wait"
    And Ann attacks Bob with "Jab"
    Then Bob cannot defend with "Veil"
    When the turn ends
    And the turn ends
    Then Bob has 17 life
    And "Wait" has 1 suspense counter
    When the turn ends
    And the turn ends
    Then "Wait" is in the graveyard
    And "Wait" is face down

  Scenario: 8.5.22 opt
    Given Ann holds "Peek"
    And Ann has "Jab", "Guard" and "Ogre" on top of the deck
    When Ann plays "Peek"
    And Ann chooses "Jab"
    And Ann chooses "Ogre"
    Then "Ogre" is in hand

  Scenario: 8.5.10 intimidate
    Given Ann holds "Roar"
    And Bob holds "Guard"
    When Ann plays "Roar" targeting Bob
    Then Bob has 0 cards in hand
    When the turn ends
    Then "Guard" is in hand

  Scenario: 8.5.47, 8.5.18 amp and roll
    Given Ann holds "Zap" and "Dice"
    And Bob controls "Squire"
    When Ann plays "Zap" targeting "Squire"
    And Ann plays "Dice"
    And Ann rolls 5
    Then "Squire" has 1 life
    And Ann has 22 life

  Scenario: 8.5.29, 9.3.3 charge, and a hit removes a mark
    Given Ann holds "Prayer" and "Guard"
    And Bob is marked
    When Ann attacks Bob with "Prayer" with its additional cost
    Then "Guard" is in the soul
    And Bob is marked
    When the damage step begins
    Then Bob is not marked

  Scenario: 8.5.36, 9.1.3b, 3.0.14e an invocation flips over its ash, and flips back when it dies
    Given Ann holds "Summon"
    And Ann controls "Cinder"
    And Bob holds "Jab"
    When Ann plays "Summon"
    Then "Wyrm" has "Cinder" under it
    And "Wyrm" has phantasm
    When the turn ends
    And Bob attacks "Wyrm" with "Jab"
    And combat resolves
    Then Ann has "Summon" in the graveyard
    And Ann has 1 card in the graveyard

  Scenario: 8.5.48, 1.14.2d a card transcends into chi, which pays for resources too
    Given "Rite" is an action with 1 cost
    And Ann has 0 resources
    And Ann holds "Meditate", "Rite" and "Fuel"
    And Ann controls "Focus"
    Then Ann cannot activate "Focus"
    When Ann plays "Meditate"
    And Ann activates "Focus"
    And Ann plays "Rite"
    Then Ann has 0 chi
    And "Calm" is in the pitch zone
    And "Fuel" is in hand

  Scenario: 5.2.3 an additional attack is one more
    Given Ann has 3 action points
    And Ann holds "Encore"
    And Ann controls "Sword"
    When Ann plays "Encore"
    And Ann attacks Bob with "Sword"
    And combat resolves
    And Ann attacks Bob with "Sword"
    And combat resolves
    Then Ann cannot attack Bob with "Sword"
    And Bob has 14 life

  Scenario: 8.5.34 freezing, and an effect for their next turn
    Given Ann holds "Chill"
    And Bob controls "Squire"
    When Ann plays "Chill"
    And the turn ends
    Then Ann has 4 cards in hand
    And Bob cannot attack Ann with "Squire"
    When the turn ends
    Then Bob has 0 cards in hand
    And "Squire" is not frozen

  Scenario: 8.5.41c a card is equipped only to an empty zone
    Given "Vest" is an equipment with the type chest
    And "Cap" is an equipment with the type head
    And Ann controls "Plate"
    And Ann holds "Rearm"
    And Ann has "Vest" and "Cap" in the graveyard
    When Ann plays "Rearm"
    Then Ann controls "Cap" and no "Vest"

  Scenario: 8.3.35 a universal card has its hero's class
    Given "Sage" is a hero with the type illusionist
    And "Mimic" is an attack with 6 power, 1 defense and universal
    And "Ghost" is an attack with 3 power and phantasm
    And Bob is playing as "Sage"
    And Ann holds "Ghost"
    And Bob holds "Mimic"
    When Ann attacks Bob with "Ghost"
    And Bob defends with "Mimic"
    And combat resolves
    Then Bob has 18 life
