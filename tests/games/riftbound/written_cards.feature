Feature: Cards that the blind samples and random play do not reach

  Background:
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Tower" is a battlefield
    And "Scout" is a unit with 2 Might
    And "Guard" is a unit with 3 Might
    And "Brute" is a unit with 5 Might
    And "Spare" is a spell

  Scenario: Akali, Deadly Weapon hits where she came from, harder when Empowered
    Given Tyler controls "Akali, Deadly Weapon" and "Brute" at "Ridge"
    And "Akali, Deadly Weapon" is empowered
    When Tyler moves "Akali, Deadly Weapon" to base
    And Tyler uses "Akali, Deadly Weapon"
    Then "Brute" has 2 damage

  Scenario: Alpha Strike gives XP for each kill
    Given Tyler controls "Brute"
    And Nic controls "Scout" and "Guard" at "Ridge"
    And Tyler holds "Alpha Strike"
    When Tyler plays "Alpha Strike" targeting "Brute", "Scout" and "Guard"
    And Tyler splits 2 damage to "Scout"
    Then Tyler has 2 XP

  Scenario: Altar of Blood saves an attacker too
    Given Tyler controls "Scout"
    And Nic controls "Brute" at "Altar of Blood"
    And Tyler has 3 power
    When Tyler moves "Scout" to "Altar of Blood"
    And combat resolves
    And Tyler uses "Altar of Blood"
    Then "Scout" is at base
    And Tyler has 0 power

  Scenario: Angle Shot attaches an enemy's Equipment
    Given Nic controls "Scout" and "Doran's Blade"
    And Tyler holds "Angle Shot"
    When Tyler plays "Angle Shot"
    And Tyler chooses mode 1
    Then "Doran's Blade" is attached to "Scout"
    And Tyler has 1 card in hand

  Scenario: Ashe, Focused keeps a card until its owner holds
    Given Tyler holds "Ashe, Focused"
    And Nic holds "Scout"
    And Nic controls "Guard" at "Ridge"
    When Tyler plays "Ashe, Focused"
    Then "Scout" is in banishment
    When the turn ends
    Then Nic holds "Scout"

  Scenario: Ava Achiever plays a Hidden unit beside her
    Given "Spy" is a unit with 1 Might and Hidden
    And Tyler controls "Ava Achiever"
    And Tyler holds "Spy" and "Scout"
    And Nic controls "Brute" at "Ridge"
    When Tyler moves "Ava Achiever" to "Ridge"
    And Tyler uses "Ava Achiever"
    Then "Spy" is at "Ridge"

  Scenario: Azir, Ascendant trades places and takes an Equipment
    Given Tyler controls "Azir, Ascendant" and "Doran's Blade"
    And Tyler controls "Scout" at "Ridge"
    And "Doran's Blade" is attached to "Scout"
    When Tyler activates "Azir, Ascendant" targeting "Scout"
    And Tyler uses "Azir, Ascendant"
    Then "Scout" is at base
    And "Azir, Ascendant" is at "Ridge"
    And "Doran's Blade" is attached to "Azir, Ascendant"
    And Tyler cannot activate "Azir, Ascendant"

  Scenario: Baron Nashor enters at his pit
    Given Tyler controls "Scout"
    And Tyler holds "Baron Nashor"
    When Tyler plays "Baron Nashor"
    Then "Baron Nashor" is at "Baron Pit"
    And "Scout" has 4 Might

  Scenario: Blind Fury plays an opponent's card
    Given Tyler holds "Blind Fury"
    And Nic has "Brute" on top of the deck
    When Tyler plays "Blind Fury"
    Then Tyler controls "Brute"

  Scenario: Bone Skewer forces a unit out, stunned
    Given Tyler holds "Bone Skewer"
    And Tyler controls "Brute" at "Ridge"
    And Nic holds "Scout"
    When Tyler plays "Bone Skewer" targeting "Ridge"
    And Tyler chooses "Scout"
    Then Nic controls "Scout" at "Ridge"
    And "Scout" is stunned

  Scenario: Card Sharp is paid for each taker
    Given Tyler holds "Card Sharp"
    When Tyler plays "Card Sharp"
    And Tyler uses "Card Sharp"
    And Nic uses "Card Sharp"
    Then Tyler controls 2 "Gold"
    And Nic controls 1 "Gold"

  Scenario: Cataclysmic Duel leaves one each
    Given Tyler controls "Scout" and "Brute"
    And Nic controls "Guard"
    And Tyler holds "Cataclysmic Duel"
    When Tyler plays "Cataclysmic Duel"
    And Tyler chooses "Brute"
    Then Tyler controls "Brute" and no "Scout"
    And Nic controls "Guard"

  Scenario: Conscription takes a big unit only for XP
    Given Nic controls "Brute" at "Ridge"
    And Tyler holds "Conscription"
    And Tyler has 5 XP
    When Tyler plays "Conscription" with its additional cost targeting "Brute"
    Then Tyler controls "Brute" at base
    And Tyler has 0 XP

  Scenario: Crimson Pigeons attacks in company
    Given Tyler controls "Crimson Pigeons" and "Scout"
    And Nic controls "Brute" at "Ridge"
    When Tyler moves "Crimson Pigeons" and "Scout" to "Ridge"
    Then "Crimson Pigeons" has 5 Might

  Scenario: Crumbling Sands needs an earlier spell
    Given Tyler holds 2 "Spare"
    And Nic holds 2 "Crumbling Sands"
    When Tyler plays "Spare"
    And in response, Nic plays "Crumbling Sands"
    Then "Spare" was countered 0 times
    When Tyler plays "Spare"
    And in response, Nic plays "Crumbling Sands"
    Then "Spare" was countered 1 time

  Scenario: Curtain Call has another mode for each Repeat
    Given Nic controls "Brute" at "Ridge"
    And Tyler holds "Curtain Call"
    When Tyler plays "Curtain Call" with Repeat
    And Tyler chooses mode 1
    And Tyler chooses mode 2
    Then "Brute" has 2 damage

  Scenario: Dancing Grenade comes back harder
    Given "Giant" is a unit with 9 Might
    And Tyler controls "Brute"
    And Nic controls "Giant"
    And Tyler holds "Dancing Grenade"
    And Nic has 1 power
    When Tyler plays "Dancing Grenade" targeting "Giant"
    And Nic uses "Dancing Grenade"
    And Nic chooses "Brute"
    Then "Giant" has 2 damage
    And "Brute" has 3 damage
    And Nic has 0 power
    And Tyler has "Dancing Grenade" in the trash

  Scenario: Dazzling Aurora digs for a unit
    Given Tyler controls "Dazzling Aurora"
    And Tyler has "Spare" and "Brute" on top of the deck
    When the turn ends
    Then Tyler controls "Brute"
    And "Spare" was recycled 1 time

  Scenario: Decree of Insight owes no Deflect
    Given "Ox" is a unit with 7 Might, Deflect and the type Body
    And Nic controls "Ox"
    And Tyler holds "Decree of Insight"
    And Tyler has 0 power
    When Tyler plays "Decree of Insight"
    Then "Ox" has 2 Might

  Scenario: Disposal Order recycles from an opponent's trash
    Given Nic has "Scout" and "Guard" in the trash
    And Tyler holds "Disposal Order"
    When Tyler plays "Disposal Order" targeting "Scout"
    Then Nic has 1 card in the trash
    And Tyler has 0 cards in hand

  Scenario: Divine Judgment leaves two of each
    Given Tyler controls 3 "Scout" and 3 "Gold"
    And Nic holds 4 "Guard"
    And Tyler holds "Divine Judgment"
    When Tyler plays "Divine Judgment"
    Then Tyler controls 2 "Scout" and 2 "Gold"
    And Nic has 2 cards in hand

  Scenario: Dominus doubles and readies
    Given Tyler controls "Guard"
    And "Guard" is exhausted
    And Tyler holds "Dominus"
    When Tyler plays "Dominus"
    And Tyler activates "Guard"
    Then "Guard" has 6 Might
    And "Guard" is ready

  Scenario: Dragon's Rage starts a fight where the unit lands
    Given Nic controls "Scout"
    And Nic controls "Brute" at "Ridge"
    And Tyler holds "Dragon's Rage"
    When Tyler plays "Dragon's Rage" targeting "Scout"
    And Tyler chooses "Ridge"
    Then "Scout" is in the trash
    And "Brute" has 2 damage

  Scenario: Endless Riches plays from the trash, and banishes what would return there
    Given Tyler holds "Endless Riches" and "Scout"
    And Tyler has "Spare" on top of the deck
    When Tyler plays "Endless Riches"
    And Tyler plays "Spare"
    Then "Scout" is in banishment
    And "Spare" is in banishment
    And Tyler has 6 cards in the trash

  Scenario: Ezreal, Prodigal Explorer counts choices
    Given Tyler is playing as "Ezreal, Prodigal Explorer"
    And Nic controls "Brute"
    And Tyler holds 2 "Cleave"
    When Tyler plays "Cleave"
    Then Tyler cannot activate "Ezreal, Prodigal Explorer"
    When Tyler plays "Cleave"
    Then Tyler can activate "Ezreal, Prodigal Explorer"

  Scenario: Forgotten Monument waits for the third turn
    Given it is turn 3
    And "Forgotten Monument" is a battlefield
    And Tyler controls "Scout"
    When Tyler moves "Scout" to "Forgotten Monument"
    And combat resolves
    Then Tyler has 0 points
    When the turn ends
    And the turn ends
    Then Tyler has 1 point

  Scenario: Forgotten Relic lends a burned unit's Might
    Given Tyler controls "Scout"
    And Tyler has "Brute" on top of the deck
    And Tyler holds "Forgotten Relic"
    When Tyler plays "Forgotten Relic"
    Then "Scout" has 7 Might

  Scenario: Gangplank, Naval turns a stun into Might
    Given Nic controls "Gangplank, Naval"
    And "Gangplank, Naval" is empowered
    And Tyler holds "Rune Prison"
    When Tyler plays "Rune Prison"
    Then "Gangplank, Naval" is not stunned
    And "Gangplank, Naval" has 9 Might

  Scenario: Gearhead doubles a bonus
    Given Tyler controls "Gearhead" and "Doran's Blade"
    And "Doran's Blade" is attached to "Gearhead"
    Then "Gearhead" has 7 Might

  Scenario: Glowstone changes hands
    Given Tyler controls "Glowstone" and "Scout"
    And Nic controls "Guard"
    And "Glowstone" is empowered
    When Tyler activates "Glowstone" targeting Nic
    And the turn ends
    And the turn ends
    Then Tyler controls "Scout"
    And "Guard" is in the trash

  Scenario: Guerilla Warfare hides for free
    Given Tyler controls "Scout" at "Ridge"
    And Tyler has "Block" in the trash
    And Tyler holds "Guerilla Warfare"
    And Tyler has 1 power
    When Tyler plays "Guerilla Warfare" targeting "Block"
    Then Tyler can hide "Block" at "Ridge"

  Scenario: Gutter Palace wins with four and four
    Given Tyler controls "Gutter Palace"
    And Tyler controls 4 "Scout" at "Ridge"
    And Tyler holds 4 "Spare"
    When the turn ends
    And the turn ends
    Then Nic is defeated

  Scenario: Heedless Resurrection trades down
    Given "Big" is a unit with 4 Might and 4 cost
    And "Small" is a unit with 1 Might and 2 cost
    And "Huge" is a unit with 9 Might and 9 cost
    And Tyler controls "Big" and "Scout"
    And Tyler has "Small" and "Huge" in the trash
    And Tyler holds "Heedless Resurrection"
    Then Tyler cannot play "Heedless Resurrection" targeting "Huge"
    When Tyler plays "Heedless Resurrection" targeting "Small"
    Then Tyler controls "Small", "Scout" and no "Big"

  Scenario: Hostile Takeover ends with the turn
    Given Nic controls "Brute" at "Ridge"
    And Tyler holds "Hostile Takeover"
    When Tyler plays "Hostile Takeover"
    And combat resolves
    Then Tyler has 1 point
    When the turn ends
    Then Nic controls "Brute" at base

  Scenario: Hwei, Brooding Painter grows on a discarded unit
    Given Tyler controls "Hwei, Brooding Painter"
    And Tyler holds "Scout"
    When Tyler moves "Hwei, Brooding Painter" to "Ridge"
    And Tyler chooses "Scout"
    Then "Hwei, Brooding Painter" has 8 Might

  Scenario: Iascylla drags a unit in the Main Phase
    Given Nic controls "Iascylla" at "Ridge"
    And Tyler controls "Scout"
    When the turn ends
    And Nic uses "Iascylla"
    Then "Scout" is at "Ridge"

  Scenario: Isolate draws for a lone enemy
    Given Nic controls "Scout" and "Guard" at "Ridge"
    And Tyler holds "Isolate"
    When Tyler plays "Isolate" targeting "Scout"
    Then Tyler has 1 card in hand

  Scenario: Ivern, Nurturer buffs for a Poro
    Given Tyler has "Stalwart Poro" on top of the deck
    And Tyler holds "Ivern, Nurturer"
    When Tyler plays "Ivern, Nurturer"
    And Tyler chooses "Stalwart Poro"
    Then Tyler holds "Stalwart Poro"
    And "Ivern, Nurturer" is buffed

  Scenario: Jayce, Man of Progress waives one gear's Energy
    Given "Hut" is a gear with 7 cost
    And Tyler controls "Gold"
    And "Gold" is exhausted
    And Tyler holds "Jayce, Man of Progress" and 2 "Hut"
    And Tyler has 4 energy
    When Tyler plays "Jayce, Man of Progress"
    And Tyler uses "Jayce, Man of Progress"
    And Tyler plays "Hut"
    Then Tyler controls "Hut"
    And Tyler cannot play "Hut"

  Scenario: Kayle, Justified is Empowered three times
    Given Tyler controls "Kayle, Justified"
    When Tyler activates "Kayle, Justified"
    And Tyler activates "Kayle, Justified"
    Then "Kayle, Justified" does not have ganking
    When Tyler activates "Kayle, Justified"
    Then "Kayle, Justified" has 9 Might
    And "Kayle, Justified" has ganking
    And Tyler cannot activate "Kayle, Justified"

  Scenario: Kennen, Storm of Shuriken gives Flow
    Given "Echo" is a spell with 2 cost
    And Tyler controls "Kennen, Storm of Shuriken"
    And Tyler has "Echo" in the trash
    And Tyler has 3 energy
    When Tyler moves "Kennen, Storm of Shuriken" to "Ridge"
    And combat resolves
    And Tyler plays "Echo" with Flow
    Then Tyler has 1 energy
    And "Echo" is in banishment

  Scenario: Kraken Hunter is cheaper for each buff
    Given Tyler controls "Scout"
    And "Scout" is buffed
    And Tyler holds "Kraken Hunter"
    And Tyler has 1 power
    When Tyler plays "Kraken Hunter" with its additional cost
    And Tyler chooses "Scout"
    Then Tyler has 0 power
    And "Scout" is not buffed

  Scenario: Lucian, Purifier gives Assault for each Equipment
    Given Tyler is playing as "Lucian, Purifier"
    And Tyler controls "Scout", "Doran's Blade" and "Doran's Shield"
    And "Doran's Blade" is attached to "Scout"
    And "Doran's Shield" is attached to "Scout"
    And Nic controls "Brute" at "Ridge"
    When Tyler moves "Scout" to "Ridge"
    Then "Scout" has 7 Might

  Scenario: Maduli the Gatekeeper moves only against less Might
    Given Tyler controls "Maduli the Gatekeeper"
    And Nic controls "Brute" and "Scout" at "Ridge"
    And Nic controls "Guard" at "Tower"
    When Tyler activates "Maduli the Gatekeeper" targeting "Ridge"
    Then "Maduli the Gatekeeper" is at base
    When Tyler activates "Maduli the Gatekeeper" targeting "Tower"
    Then "Maduli the Gatekeeper" is at "Tower"

  Scenario: Mel, Newly Awakened protects and deepens a spell
    Given Tyler controls "Mel, Newly Awakened"
    And "Mel, Newly Awakened" is empowered
    And Nic controls "Brute"
    And Tyler holds "Frigid Touch"
    And Nic holds "Wind Wall"
    When Tyler plays "Frigid Touch" targeting "Brute"
    And in response, Nic plays "Wind Wall"
    Then "Brute" has 2 Might

  Scenario: Nocturne, Horrifying escapes a look
    Given "Seer" is a unit with 1 Might and Vision
    And Tyler has "Nocturne, Horrifying" on top of the deck
    And Tyler holds "Seer"
    And Tyler has 1 power
    And Tyler has 0 energy
    When Tyler plays "Seer"
    And Tyler uses "Nocturne, Horrifying"
    And Tyler uses "Nocturne, Horrifying"
    Then Tyler controls "Nocturne, Horrifying"
    And Tyler has 0 power

  Scenario: Ol' Poro waits for the fourth turn
    Given it is turn 5
    And Tyler holds "Ol' Poro"
    Then Tyler cannot play "Ol' Poro"
    When the turn ends
    And the turn ends
    Then Tyler can play "Ol' Poro"

  Scenario: Otterpus trades an early point for a card
    Given it is turn 1
    And Nic controls "Otterpus"
    And Tyler controls "Scout"
    When Tyler moves "Scout" to "Ridge"
    And combat resolves
    Then Tyler has 0 points
    And Tyler has 1 card in hand

  Scenario: Party Favors gives both the same
    Given Tyler holds "Party Favors"
    When Tyler plays "Party Favors"
    And Nic chooses "Cards"
    Then Tyler has 1 card in hand
    And Nic has 1 card in hand

  Scenario: Piltovan Forge cheapens one ability
    Given Tyler controls "Scout" at "Piltovan Forge"
    And Tyler controls 2 "Boneshiver"
    And Tyler has 2 energy
    When Tyler activates "Boneshiver"
    Then Tyler has 2 energy
    When Tyler activates "Boneshiver"
    Then Tyler has 1 energy

  Scenario: Promising Future plays a card for each player
    Given Tyler has "Scout" on top of the deck
    And Nic has "Brute" on top of the deck
    And Tyler holds "Promising Future"
    When Tyler plays "Promising Future"
    And Tyler chooses "Scout"
    And Nic chooses "Brute"
    Then Tyler controls "Scout"
    And "Brute" entered play before "Scout" entered play

  Scenario: Ravenborn Tome adds to one spell
    Given "Giant" is a unit with 9 Might
    And Tyler controls "Ravenborn Tome"
    And Nic controls "Giant" at "Ridge"
    And Tyler holds 2 "Hextech Ray"
    When Tyler activates "Ravenborn Tome"
    And Tyler plays "Hextech Ray"
    And Tyler plays "Hextech Ray"
    Then "Giant" has 7 damage

  Scenario: Rebuttal counters unless it is paid for
    Given Tyler holds "Spare"
    And Nic holds "Rebuttal"
    When Tyler plays "Spare"
    And in response, Nic plays "Rebuttal"
    Then "Spare" was countered 1 time

  Scenario: Rek'Sai, Breacher speeds a unit from the Champion Zone
    Given Tyler controls "Rek'Sai, Breacher"
    And Tyler has "Scout" in the Champion Zone
    And Tyler holds "Guard"
    Then Tyler cannot play "Guard" with Accelerate
    When Tyler plays "Scout" with Accelerate
    Then "Scout" is ready

  Scenario: Rell, Magnetic wears what she plays
    Given Tyler controls "Rell, Magnetic"
    And Tyler holds "Doran's Blade"
    And Nic controls "Brute" at "Ridge"
    When Tyler moves "Rell, Magnetic" to "Ridge"
    And Tyler uses "Rell, Magnetic"
    Then "Doran's Blade" is attached to "Rell, Magnetic"

  Scenario: Ripper's Bay pays whoever gets the unit back
    Given Nic controls "Scout" and "Guard" at "Ripper's Bay"
    And Nic has "Calm Rune" in the rune deck
    And Tyler holds "Gust"
    When Tyler plays "Gust" targeting "Scout"
    And Nic uses "Ripper's Bay"
    Then Nic controls "Calm Rune"

  Scenario: Risen Altar cheapens Empower
    Given Tyler controls "Kayle, Justified" at "Risen Altar"
    And Tyler has 3 energy
    When Tyler activates "Kayle, Justified"
    Then Tyler has 1 energy

  Scenario: Rumble, Hotheaded recycles a unit for a Mech
    Given "Bot" is a unit with 4 Might, 6 cost and the type Mech
    And Tyler controls "Rumble, Hotheaded" and "Brute"
    And Tyler has "Bot" in the trash
    And Tyler has 1 energy
    When Tyler moves "Rumble, Hotheaded" to "Ridge"
    And combat resolves
    And Tyler uses "Rumble, Hotheaded"
    Then Tyler controls "Bot" and no "Brute"
    And Tyler has 0 energy

  Scenario: Sandswept Tomb cheapens only a friendly spell
    Given Tyler controls "Brute" at "Sandswept Tomb"
    And Tyler holds "Hextech Ray"
    And Nic controls "Guard" at "Ridge"
    And Tyler has 0 power
    Then Tyler can play "Hextech Ray" targeting "Brute"
    And Tyler cannot play "Hextech Ray" targeting "Guard"

  Scenario: Shady Spectacles copies another unit
    Given Tyler controls "Shady Spectacles", "Scout" and "Brute"
    When Tyler activates "Shady Spectacles" targeting "Scout"
    Then "Scout" has 5 Might

  Scenario: Soraka, Wanderer saves a weaker unit
    Given Nic controls "Soraka, Wanderer" and "Scout" at "Ridge"
    And Tyler holds "Hextech Ray"
    When Tyler plays "Hextech Ray" targeting "Scout"
    Then "Scout" is at base
    And "Scout" is exhausted

  Scenario: Stalking Wolf takes its prey's place
    Given Nic controls "Stalwart Poro" at "Ridge"
    And Nic holds "Stalking Wolf"
    And Tyler controls "Scout"
    When Tyler moves "Scout" to "Ridge"
    And Nic plays "Stalking Wolf" to "Ridge"
    Then "Stalking Wolf" is at "Ridge"
    And "Stalwart Poro" is in the trash

  Scenario: Strike Down drops the Equipment afterwards
    Given Tyler controls "Scout" and "Doran's Blade"
    And "Doran's Blade" is attached to "Scout"
    And Nic controls "Brute"
    And Tyler holds "Strike Down"
    When Tyler plays "Strike Down"
    Then "Brute" has 4 damage
    And "Scout" has 2 Might

  Scenario: Svellsongur doubles a trigger
    Given Tyler controls "Kai'Sa, Survivor" and "Svellsongur"
    And "Svellsongur" is attached to "Kai'Sa, Survivor"
    When Tyler moves "Kai'Sa, Survivor" to "Ridge"
    And combat resolves
    Then Tyler has 2 cards in hand

  Scenario: Symbol of the Solari recalls both sides
    Given Tyler controls "Symbol of the Solari" and "Scout"
    And Nic controls "Brute" at "Ridge"
    And "Brute" is stunned
    When Tyler moves "Scout" to "Ridge"
    And combat resolves
    Then "Brute" is at base
    And "Scout" is at base

  Scenario: Temporal Breach returns a unit to where it was
    Given Nic controls "Brute" at "Ridge"
    And "Brute" is buffed
    And Tyler holds "Temporal Breach"
    When Tyler plays "Temporal Breach"
    Then Nic controls "Brute" at "Ridge"
    And "Brute" has 5 Might

  Scenario: Temptation needs company at the destination
    Given Nic controls "Scout"
    And Nic controls "Brute" at "Ridge"
    And Tyler holds "Temptation"
    When Tyler plays "Temptation" targeting "Scout"
    Then "Scout" is at "Ridge"

  Scenario: The Dreaming Tree draws once a turn
    Given Tyler controls "Scout" at "The Dreaming Tree"
    And Tyler holds 2 "Cleave"
    When Tyler plays "Cleave"
    And Tyler plays "Cleave"
    Then Tyler has 1 card in hand

  Scenario: Undertitan adds Energy as Void Rush reveals it
    Given Tyler has "Undertitan" and "Scout" on top of the deck
    And Tyler holds "Void Rush"
    And Tyler has 4 energy
    When Tyler plays "Void Rush"
    And Tyler chooses "Undertitan"
    Then Tyler controls "Undertitan"
    And Tyler holds "Scout"
    And Tyler has 0 energy

  Scenario: Undying Loyalty is free of Energy for a Poro
    Given Tyler has "Stalwart Poro" and "Scout" in the trash
    And Tyler holds "Undying Loyalty"
    And Tyler has 0 energy
    Then Tyler cannot play "Undying Loyalty" targeting "Scout"
    When Tyler plays "Undying Loyalty" targeting "Stalwart Poro"
    Then Tyler controls "Stalwart Poro"

  Scenario: Wild Claw may Empower what it plays
    Given Tyler has "Brute" on top of the deck
    And Tyler holds "Wild Claw"
    When Tyler plays "Wild Claw"
    And Tyler uses "Wild Claw"
    And Tyler chooses "Brute"
    And Tyler uses "Wild Claw"
    Then "Brute" is empowered

  Scenario: Zed, Without a Sound trades places with his clone
    Given Tyler controls "Zed, Without a Sound"
    When Tyler moves "Zed, Without a Sound" to "Ridge"
    And combat resolves
    And Tyler activates "Zed, Without a Sound"
    Then "Shadow Clone" is at "Ridge"
    And "Zed, Without a Sound" is at base
