Feature: Riftbound, blind sample 2

  Scenario: Acceleration Gate
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Porter" is a unit with 2 Might
    And "Squire" is a unit with 3 Might
    And "Lantern" is a gear
    And Tyler controls "Scout", "Porter", "Squire", "Lantern" and "Mind Rune"
    And "Scout" is exhausted
    And "Porter" is exhausted
    And "Squire" is exhausted
    And "Lantern" is exhausted
    And "Mind Rune" is exhausted
    And Tyler holds "Acceleration Gate"
    And Tyler has 3 energy
    And Tyler has 1 power
    When Tyler plays "Acceleration Gate" targeting "Scout", "Porter", "Lantern" and "Mind Rune"
    Then "Scout" is ready
    And "Porter" is ready
    And "Lantern" is ready
    And "Mind Rune" is ready
    And "Squire" is exhausted

  Scenario: Akshan, Mischievous
    Given a game of Riftbound between Tyler and Nic
    And Nic controls "Doran's Blade"
    And Tyler holds "Akshan, Mischievous" and "Vengeance"
    When Tyler plays "Akshan, Mischievous" with its additional cost
    And Tyler chooses "Doran's Blade"
    Then Tyler controls "Doran's Blade"
    And "Doran's Blade" is attached to "Akshan, Mischievous"
    And "Akshan, Mischievous" has 6 Might
    When Tyler plays "Vengeance" targeting "Akshan, Mischievous"
    Then Nic controls "Doran's Blade"

  Scenario: Ambessa, The Wolf
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Stray" is a unit with 2 Might
    And Tyler controls "Ambessa, The Wolf" at "Ridge"
    And Nic controls "Stray"
    And Tyler holds "Hextech Ray"
    And Nic holds "Incinerate"
    When Tyler activates "Ambessa, The Wolf"
    And Tyler plays "Hextech Ray" targeting "Ambessa, The Wolf"
    Then "Ambessa, The Wolf" has 7 Might
    And "Ambessa, The Wolf" has 0 damage
    When the turn ends
    And Nic moves "Stray" to "Ridge"
    And Nic plays "Incinerate" targeting "Ambessa, The Wolf"
    Then "Ambessa, The Wolf" has 2 damage

  Scenario: Apprentice Mage
    Given a game of Riftbound between Tyler and Nic
    And Tyler controls "Apprentice Mage"
    And Tyler has 3 energy
    Then "Apprentice Mage" has 3 Might
    When Tyler activates "Apprentice Mage"
    Then "Apprentice Mage" has 4 Might
    And "Apprentice Mage" triggered 1 time
    And Tyler has 1 energy
    And Tyler has 0 cards in hand

  Scenario: Assembly Rig
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Lantern" is a gear
    And Tyler controls "Assembly Rig"
    And Tyler has "Scout" and "Lantern" in the trash
    And Tyler has 1 energy
    And Tyler has 1 power
    When Tyler activates "Assembly Rig"
    Then Tyler controls 1 "Mech" at base
    And "Mech" has 3 Might
    And "Scout" is in the deck
    And "Lantern" is in the trash
    And Tyler has 0 energy
    And Tyler has 0 power
    And "Assembly Rig" is exhausted

  Scenario: Baccai Witherclaw
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Vale" is a battlefield
    And Nic controls "Baccai Witherclaw" at "Ridge"
    And Nic's "Baccai Witherclaw" is empowered
    And Tyler controls "Baccai Witherclaw" at "Vale"
    And Nic has 3 "Body Rune" in the rune deck
    And Tyler has 2 "Fury Rune" in the rune deck
    And Tyler holds 2 "Falling Comet"
    Then Nic's "Baccai Witherclaw" has 6 Might
    And Tyler's "Baccai Witherclaw" has 4 Might
    When Tyler plays "Falling Comet" targeting Tyler's "Baccai Witherclaw"
    And Tyler plays "Falling Comet" targeting Nic's "Baccai Witherclaw"
    Then Nic controls 2 "Body Rune"
    And "Body Rune" is exhausted
    And Tyler controls no "Fury Rune"

  Scenario: Bellows Breath
    Given a game of Riftbound between Tyler and Nic
    And "Stray" is a unit with 2 Might
    And "Guard" is a unit with 3 Might
    And "Keeper" is a unit with 4 Might
    And "Brute" is a unit with 5 Might
    And "Ridge" is a battlefield
    And "Ogre" is a unit with 6 Might
    And Nic controls "Stray", "Guard", "Keeper" and "Brute" at "Ridge"
    And Nic controls "Ogre"
    And Tyler holds "Bellows Breath"
    Then Tyler cannot play "Bellows Breath" targeting "Stray" and "Ogre"
    When Tyler plays "Bellows Breath" targeting "Stray", "Guard" and "Keeper"
    Then "Stray" has 1 damage
    And "Guard" has 1 damage
    And "Keeper" has 1 damage
    And "Brute" has 0 damage

  Scenario: Blastcone Fae
    Given a game of Riftbound between Tyler and Nic
    And "Brute" is a unit with 5 Might
    And "Stray" is a unit with 2 Might
    And Nic controls "Brute" and "Stray"
    And Tyler holds 2 "Blastcone Fae"
    When Tyler plays "Blastcone Fae"
    And Tyler chooses "Brute"
    Then "Brute" has 3 Might
    When Tyler plays "Blastcone Fae"
    And Tyler chooses "Stray"
    Then "Stray" has 1 Might

  Scenario: Bonds of Strength
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Squire" is a unit with 3 Might
    And "Keeper" is a unit with 4 Might
    And Tyler controls "Scout", "Squire" and "Keeper"
    And Tyler holds "Bonds of Strength"
    And Tyler has 4 energy
    When Tyler plays "Bonds of Strength" with Repeat targeting "Scout", "Squire", "Scout" and "Keeper"
    Then "Scout" has 4 Might
    And "Squire" has 4 Might
    And "Keeper" has 5 Might
    And Tyler has 0 energy

  Scenario: Bubble Bot
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Robot" is a unit with 3 Might and the type Mech
    And Tyler controls "Robot" and "Scout"
    And "Robot" is exhausted
    And "Scout" is exhausted
    And Tyler holds "Bubble Bot"
    When Tyler plays "Bubble Bot"
    Then "Robot" is ready
    And "Scout" is exhausted
    And "Bubble Bot" is exhausted

  Scenario: Captain Farron
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Porter" is a unit with 2 Might
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And Tyler controls "Captain Farron", "Scout" and "Porter"
    And Nic controls "Guard" at "Ridge"
    When Tyler moves "Captain Farron" and "Scout" to "Ridge"
    Then "Scout" has 3 Might
    And "Captain Farron" has 5 Might
    And "Porter" does not have assault
    And "Guard" does not have assault

  Scenario: Chemtech Cask
    Given a game of Riftbound between Tyler and Nic
    And "Whistle" is a spell
    And "Retort" is a spell with reaction
    And Tyler controls "Chemtech Cask"
    And Nic controls "Chemtech Cask"
    And Tyler holds "Whistle"
    And Nic holds "Retort"
    When Tyler plays "Whistle"
    And in response, Nic plays "Retort"
    And Nic uses Nic's "Chemtech Cask"
    Then Nic controls 1 "Gold"
    And "Gold" is exhausted
    And Nic's "Chemtech Cask" is exhausted
    And Tyler is not offered Tyler's "Chemtech Cask"
    And Tyler controls no "Gold"

  Scenario: Commander Ledros
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Porter" is a unit with 2 Might
    And Tyler controls "Scout" and "Porter"
    And Tyler holds "Commander Ledros"
    And Tyler has 6 energy
    And Tyler has 4 power
    When Tyler plays "Commander Ledros" with its additional cost
    And Tyler chooses "Scout" and "Porter"
    Then "Scout" is in the trash
    And "Porter" is in the trash
    And "Commander Ledros" is at base
    And Tyler has 2 power
    And Tyler has 0 energy

  Scenario: Covert Informant
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Vale" is a battlefield
    And Tyler controls "Covert Informant"
    And Nic controls "Covert Informant"
    When Tyler activates Tyler's "Covert Informant"
    And Tyler moves Tyler's "Covert Informant" to "Ridge"
    And combat resolves
    Then Tyler has 1 card in hand
    When the turn ends
    And Nic moves Nic's "Covert Informant" to "Vale"
    And combat resolves
    Then Nic has 1 card in hand

  Scenario: Cursed Sarcophagus
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Whistle" is a spell
    And "Stray" is a unit with 2 Might
    And "Ghost" is a unit with 2 Might and 2 Energy cost
    And Tyler has "Ghost", "Scout" and "Whistle" in the trash
    And Nic has "Stray" in the trash
    And Tyler holds "Cursed Sarcophagus"
    And Tyler has 7 energy
    When Tyler plays "Cursed Sarcophagus"
    Then Tyler has "Ghost" and "Scout" in banishment
    And "Whistle" is in the trash
    And "Stray" is in the trash
    When Tyler activates "Cursed Sarcophagus"
    And Tyler chooses "Ghost"
    Then "Ghost" is at base
    And "Scout" is in banishment
    And Tyler has 1 energy
    And "Cursed Sarcophagus" is exhausted

  Scenario: Dauntless Vanguard
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And "Vale" is a battlefield
    And Nic controls "Guard" at "Ridge"
    And Tyler holds "Dauntless Vanguard"
    Then Tyler cannot play "Dauntless Vanguard" to "Vale"
    When Tyler plays "Dauntless Vanguard" to "Ridge"
    Then "Dauntless Vanguard" is at "Ridge"
    And "Dauntless Vanguard" is attacking

  Scenario: Decree of Rage
    Given a game of Riftbound between Tyler and Nic
    And Nic controls "Monch" and "Mega-Mech"
    And Tyler holds "Decree of Rage"
    And Nic holds "Wind Wall"
    Then Tyler cannot play "Decree of Rage" targeting "Mega-Mech"
    When Tyler plays "Decree of Rage" targeting "Monch"
    And in response, Nic plays "Wind Wall" targeting "Decree of Rage"
    Then "Monch" has 4 damage

  Scenario: Diana, No Longer Human
    Given a game of Riftbound between Tyler and Nic
    And "Whistle" is a spell
    And "Chant" is a spell
    And "Scout" is a unit with 2 Might
    And Tyler controls "Diana, No Longer Human"
    And Tyler holds "Whistle", "Chant" and "Scout"
    When Tyler plays "Whistle"
    And Tyler plays "Scout"
    Then "Diana, No Longer Human" has 5 Might
    When Tyler plays "Chant"
    Then "Diana, No Longer Human" has 7 Might
    When the turn ends
    Then "Diana, No Longer Human" has 3 Might

  Scenario: Doran's Blade
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Stray" is a unit with 2 Might
    And Tyler controls "Doran's Blade" and "Scout"
    And Nic controls "Stray"
    And Tyler has 1 power
    Then Tyler cannot activate "Doran's Blade" targeting "Stray"
    When Tyler activates "Doran's Blade" targeting "Scout"
    Then "Doran's Blade" is attached to "Scout"
    And "Scout" has 4 Might
    And Tyler has 0 power

  Scenario: Dragonsoul Sage
    Given a game of Riftbound between Tyler and Nic
    And "Whistle" is a spell
    And Tyler controls "Dragonsoul Sage"
    And Tyler holds "Whistle"
    And Tyler has 0 energy
    When Tyler plays "Whistle"
    And in response, Tyler activates "Dragonsoul Sage"
    Then Tyler has 1 energy
    And "Dragonsoul Sage" is exhausted

  Scenario: Dusk Rose Lab
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And "Stray" is a unit with 2 Might
    And "Pawn" is a unit with 1 Might
    And Nic controls "Guard" and "Stray" at "Dusk Rose Lab"
    And Nic controls "Pawn"
    When the turn ends
    And Nic uses "Dusk Rose Lab"
    And Nic chooses "Stray"
    Then Nic cannot choose "Pawn"
    And "Stray" is in the trash
    And Nic has 2 cards in hand
    And Nic has 1 point

  Scenario: Emperor's Dais
    Given a game of Riftbound between Tyler and Nic
    And "Pawn" is a unit with 1 Might
    And "Brute" is a unit with 5 Might
    And "Keeper" is a unit with 4 Might
    And Nic controls "Pawn" at "Emperor's Dais"
    And Tyler controls "Brute" and "Keeper"
    And Tyler has 2 energy
    When Tyler moves "Brute" and "Keeper" to "Emperor's Dais"
    And combat resolves
    And Tyler uses "Emperor's Dais"
    And Tyler chooses "Brute"
    Then Tyler holds "Brute"
    And Tyler controls 1 "Sand Soldier" at "Emperor's Dais"
    And "Keeper" is at "Emperor's Dais"
    And Tyler has 1 energy

  Scenario: Existential Dread
    Given a game of Riftbound between Tyler and Nic
    And "Brute" is a unit with 5 Might
    And "Raider" is a unit with 4 Might
    And "Scout" is a unit with 2 Might
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And Tyler controls "Brute", "Raider" and "Scout"
    And Nic controls "Guard" at "Ridge"
    And Nic holds 2 "Existential Dread"
    When Tyler moves "Brute" and "Raider" to "Ridge"
    Then Nic cannot play "Existential Dread" targeting "Scout"
    When Nic plays "Existential Dread" targeting "Brute"
    Then "Brute" is stunned
    And "Brute" is at "Ridge"
    When Nic plays "Existential Dread" targeting "Brute"
    Then Tyler holds "Brute"
    And "Raider" is not stunned

  Scenario: Fae Porter
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Squire" is a unit with 3 Might
    And "Ridge" is a battlefield
    And Tyler controls "Fae Porter", "Scout" and "Squire"
    And Tyler has 1 power
    When Tyler moves "Fae Porter" to "Ridge"
    And Tyler uses "Fae Porter"
    And Tyler chooses "Scout"
    Then "Scout" is at "Ridge"
    And "Scout" is ready
    And "Squire" is at base
    And Tyler has 0 power

  Scenario: Find Your Center
    Given a game of Riftbound between Tyler and Nic
    And Tyler holds "Find Your Center"
    And Nic has 5 points
    And Tyler has 2 "Calm Rune" in the rune deck
    And Tyler has 3 energy
    When Tyler plays "Find Your Center"
    Then Tyler has 2 energy
    And Tyler has 1 card in hand
    And Tyler controls 1 "Calm Rune"
    And "Calm Rune" is exhausted

  Scenario: Flurry of Feathers
    Given a game of Riftbound between Tyler and Nic
    And "Brute" is a unit with 5 Might
    And "Ridge" is a battlefield
    And Nic controls "Brute" at "Ridge"
    And Tyler holds "Hextech Ray" and "Flurry of Feathers"
    And Nic holds "Flurry of Feathers"
    When Tyler plays "Hextech Ray" targeting "Brute"
    And in response, Nic plays Nic's "Flurry of Feathers" targeting "Hextech Ray"
    And Nic chooses mode 1
    Then "Brute" has 0 damage
    And Nic controls no "Bird"
    When Tyler plays Tyler's "Flurry of Feathers"
    And Tyler chooses mode 2
    Then Tyler controls 4 "Bird"
    And "Bird" has 1 Might
    And "Bird" has deflect 1

  Scenario: Fortified Position
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And "Stray" is a unit with 2 Might
    And "Pawn" is a unit with 1 Might
    And Nic controls "Guard" and "Stray" at "Fortified Position"
    And Tyler controls "Pawn"
    When Tyler moves "Pawn" to "Fortified Position"
    And Nic chooses "Guard"
    Then "Guard" has 5 Might
    And "Stray" has 2 Might
    When combat resolves
    Then "Guard" does not have shield

  Scenario: Fury Rune
    Given a game of Riftbound between Tyler and Nic
    And Tyler controls "Fury Rune"
    And Tyler has 0 energy
    And Tyler has 0 power
    When Tyler activates "Fury Rune"
    Then Tyler has 1 energy
    And "Fury Rune" is exhausted
    When Tyler recycles "Fury Rune"
    Then Tyler has 1 Fury power
    And Tyler has 0 Calm power
    And "Fury Rune" is in the rune deck

  Scenario: Gemhand Hunter
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And Tyler controls "Gemhand Hunter"
    And Tyler has 5 XP
    Then "Gemhand Hunter" has 2 Might
    When Tyler moves "Gemhand Hunter" to "Ridge"
    And combat resolves
    Then Tyler has 6 XP
    And "Gemhand Hunter" has 3 Might

  Scenario: Grumpy Rockbear
    Given a game of Riftbound between Tyler and Nic
    And Tyler controls "Grumpy Rockbear", "Calm Rune" and "Mind Rune"
    And "Calm Rune" is exhausted
    And "Mind Rune" is exhausted
    And Nic controls "Body Rune"
    And Tyler has 11 energy
    Then "Grumpy Rockbear" does not have shield
    When Tyler activates "Grumpy Rockbear"
    Then "Grumpy Rockbear" has shield 3
    And "Grumpy Rockbear" has deflect 1
    And Tyler has 1 energy

  Scenario: Hallowed Tomb
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And "Stray" is a unit with 2 Might
    And Nic controls "Guard" at "Hallowed Tomb"
    And Nic has "Lux, Illuminated" as their Chosen Champion
    And Nic has "Lux, Illuminated" and "Stray" in the trash
    When the turn ends
    And Nic uses "Hallowed Tomb"
    Then "Lux, Illuminated" is in the Champion Zone
    And "Stray" is in the trash

  Scenario: Herald of Scales
    Given a game of Riftbound between Tyler and Nic
    And "Wyrm" is a unit with 5 Might, 5 Energy cost and the type Dragon
    And "Whelp" is a unit with 1 Might, 2 Energy cost and the type Dragon
    And "Helper" is a unit with 2 Might and 3 Energy cost
    And Tyler controls "Herald of Scales"
    And Tyler holds "Wyrm", "Whelp" and "Helper"
    And Tyler has 10 energy
    When Tyler plays "Wyrm"
    Then Tyler has 7 energy
    When Tyler plays "Whelp"
    Then Tyler has 6 energy
    When Tyler plays "Helper"
    Then Tyler has 3 energy

  Scenario: Highlander
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Ridge" is a battlefield
    And Tyler controls "Scout" at "Ridge"
    And Tyler holds "Highlander" and "Incinerate"
    When Tyler plays "Highlander" targeting "Scout"
    And Tyler plays "Incinerate" targeting "Scout"
    Then "Scout" is at base
    And "Scout" is exhausted
    And "Scout" has 0 damage

  Scenario: Illaoi, Prophet of the Great Kraken
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Ridge" is a battlefield
    And Tyler holds "Illaoi, Prophet of the Great Kraken"
    And Tyler controls "Scout"
    And Nic controls "Recruit"
    When Tyler plays "Illaoi, Prophet of the Great Kraken"
    Then Tyler controls 1 "Tentacle"
    And "Illaoi, Prophet of the Great Kraken" has 5 Might
    When the turn ends
    And the turn ends
    And Tyler moves "Illaoi, Prophet of the Great Kraken" to "Ridge"
    And combat resolves
    Then Tyler controls 2 "Tentacle"
    And "Illaoi, Prophet of the Great Kraken" has 6 Might

  Scenario: Irelia, Graceful
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And Tyler controls "Irelia, Graceful" and "Scout"
    And Tyler holds 2 "Discipline"
    And Tyler has 3 energy
    When Tyler plays "Discipline" targeting "Scout"
    Then Tyler has 1 energy
    When Tyler plays "Discipline" targeting "Irelia, Graceful"
    Then "Irelia, Graceful" has 6 Might
    And Tyler has 0 energy

  Scenario: Jaull-Fish
    Given a game of Riftbound between Tyler and Nic
    And "Brute" is a unit with 5 Might
    And "Ogre" is a unit with 6 Might
    And "Keeper" is a unit with 4 Might
    And "Giant" is a unit with 9 Might
    And Tyler controls "Brute", "Ogre" and "Keeper"
    And Nic controls "Giant"
    And Tyler holds "Jaull-Fish"
    And Tyler has 7 energy
    When Tyler plays "Jaull-Fish"
    Then "Jaull-Fish" is at base
    And Tyler has 4 energy

  Scenario: Jhin, Virtuoso
    Given a game of Riftbound between Tyler and Nic
    And "Aria" is a spell with 4 Energy cost
    And "Ditty" is a spell with 3 Energy cost
    And Tyler is playing as "Jhin, Virtuoso"
    And Tyler holds 4 "Aria" and "Ditty"
    And Tyler has 5 "Mind Rune" in the rune deck
    And Tyler has 19 energy
    When Tyler plays "Ditty"
    Then Tyler is not offered "Jhin, Virtuoso"
    When Tyler plays "Aria"
    And Tyler uses "Jhin, Virtuoso"
    And Tyler plays "Aria"
    And Tyler uses "Jhin, Virtuoso"
    And Tyler plays "Aria"
    And Tyler uses "Jhin, Virtuoso"
    Then Tyler has 3 "Aria" in banishment
    And Tyler controls no "Mind Rune"
    When Tyler plays "Aria"
    And Tyler uses "Jhin, Virtuoso"
    Then Tyler has 4 "Aria" in the trash
    And Tyler controls 4 "Mind Rune"
    And Tyler has 1 card in hand

  Scenario: Kato the Arm
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Ridge" is a battlefield
    And Tyler controls "Kato the Arm" and "Scout"
    And "Kato the Arm" is buffed
    When Tyler moves "Kato the Arm" to "Ridge"
    Then "Scout" has 6 Might
    And "Scout" has deflect 1
    And "Kato the Arm" has 4 Might
    When combat resolves
    And the turn ends
    Then "Scout" has 2 Might
    And "Scout" does not have deflect

  Scenario: Kharox
    Given a game of Riftbound between Tyler and Nic
    And "Lantern" is a gear
    And "Stray" is a unit with 2 Might
    And "Ogre" is a unit with 6 Might
    And "Ghost" is a unit with 4 Might and 5 Energy cost
    And Tyler controls "Kharox"
    And Nic has "Ghost", "Lantern", "Stray" and "Ogre" on top of the deck
    And Tyler has 6 energy
    And Tyler has 2 power
    When Tyler activates "Kharox"
    And Tyler uses "Kharox"
    And Tyler chooses "Ghost"
    Then Tyler controls "Ghost"
    And Nic has "Lantern" and "Stray" in the trash
    And "Ogre" is in the deck

  Scenario: Last Rites
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Ridge" is a battlefield
    And "Ghost" is a unit with 4 Might and 2 Energy cost
    And Tyler controls "Scout" and "Last Rites"
    And "Last Rites" is attached to "Scout"
    And Tyler has "Ghost" in the trash
    And Tyler has 3 energy
    When Tyler moves "Scout" to "Ridge"
    And combat resolves
    And Tyler uses "Last Rites"
    And Tyler chooses "Ghost"
    Then "Ghost" is in play
    And Tyler has 1 energy
    And "Scout" has 4 Might

  Scenario: Legion Marauder
    Given a game of Riftbound between Tyler and Nic
    And Tyler controls "Legion Marauder"
    And Tyler has 0 energy
    And Tyler has 1 Body power
    Then "Legion Marauder" has 2 Might
    When Tyler activates "Legion Marauder"
    Then "Legion Marauder" is empowered
    And "Legion Marauder" has 3 Might
    And Tyler has 0 power

  Scenario: Lonely Poro
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Scout" is a unit with 2 Might
    And "Vale" is a battlefield
    And Nic controls "Lonely Poro" at "Ridge"
    And Tyler controls "Lonely Poro" and "Scout" at "Vale"
    And Tyler holds 2 "Incinerate"
    When Tyler plays "Incinerate" targeting Nic's "Lonely Poro"
    And Tyler plays "Incinerate" targeting Tyler's "Lonely Poro"
    Then Nic has 1 card in hand
    And Tyler has 0 cards in hand

  Scenario: Lux, Illuminated
    Given a game of Riftbound between Tyler and Nic
    And "Ditty" is a spell with 4 Energy cost
    And "Aria" is a spell with 5 Energy cost
    And Tyler controls "Lux, Illuminated"
    And Tyler holds "Ditty" and "Aria"
    When Tyler plays "Ditty"
    Then "Lux, Illuminated" has 5 Might
    When Tyler plays "Aria"
    Then "Lux, Illuminated" has 8 Might

  Scenario: Masa, Crashing Thunder
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And "Stray" is a unit with 2 Might
    And Nic controls "Guard" at "Ridge"
    And Nic controls "Stray"
    And Tyler holds 2 "Masa, Crashing Thunder"
    When Tyler plays "Masa, Crashing Thunder"
    Then "Guard" is not stunned
    When Tyler plays "Masa, Crashing Thunder" with its additional cost
    Then "Guard" is stunned
    And "Stray" is not stunned

  Scenario: Matriarch of War
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And Tyler is playing as "Matriarch of War"
    And Tyler controls "Serene Ascetic" and "Scout"
    And "Scout" is exhausted
    And Tyler has 3 energy
    And Tyler has 1 power
    Then Tyler cannot activate "Matriarch of War" targeting "Scout"
    When Tyler activates "Serene Ascetic"
    Then "Matriarch of War" is empowered
    When Tyler activates "Matriarch of War" targeting "Scout"
    Then "Scout" is ready
    And "Matriarch of War" is not empowered
    And "Matriarch of War" is exhausted
    And Tyler has 0 power

  Scenario: Minefield
    Given a game of Riftbound between Tyler and Nic
    And "Pawn" is a unit with 1 Might
    And "Brute" is a unit with 5 Might
    And "Lantern" is a gear
    And "Scout" is a unit with 2 Might
    And "Ogre" is a unit with 6 Might
    And Nic controls "Pawn" at "Minefield"
    And Tyler controls "Brute"
    And Tyler has "Lantern", "Scout" and "Ogre" on top of the deck
    When Tyler moves "Brute" to "Minefield"
    And combat resolves
    Then Tyler has "Lantern" and "Scout" in the trash
    And "Ogre" is in the deck
    And Nic has 1 card in the trash

  Scenario: Monch
    Given a game of Riftbound between Tyler and Nic
    And "Stray" is a unit with 2 Might
    And Nic controls "Stray"
    And "Stray" is stunned
    And Tyler holds "Monch"
    And Nic holds "Monch"
    And Tyler has 6 energy
    When Tyler plays Tyler's "Monch"
    Then Tyler's "Monch" is ready
    And Tyler has 2 energy
    When the turn ends
    And Nic plays Nic's "Monch"
    Then Nic's "Monch" is exhausted

  Scenario: Mystic Poro
    Given a game of Riftbound between Tyler and Nic
    And Tyler holds "Mystic Poro"
    When Tyler plays "Mystic Poro"
    Then "Mystic Poro" has vision
    And "Mystic Poro" triggered 1 time
    And Tyler has 0 cards in hand
    And Tyler has 10 cards in the deck

  Scenario: Nilah, Joyful Ascetic
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Ridge" is a battlefield
    And "Vale" is a battlefield
    And Tyler controls "Nilah, Joyful Ascetic" and "Scout" at "Ridge"
    When Tyler moves "Scout" to base
    Then Tyler has 0 XP
    When Tyler moves "Nilah, Joyful Ascetic" to "Vale"
    Then Tyler has 1 XP

  Scenario: Ocean Drake
    Given a game of Riftbound between Tyler and Nic
    And "Stray" is a unit with 2 Might
    And "Guard" is a unit with 3 Might
    And "Vale" is a battlefield
    And "Ridge" is a battlefield
    And "Wyrm" is a unit with 5 Might and the type Dragon
    And Nic controls "Stray" and "Wyrm"
    And Nic controls "Guard" at "Vale"
    And Tyler holds "Ocean Drake"
    Then Tyler cannot play "Ocean Drake" to "Vale"
    When Tyler plays "Ocean Drake" to "Ridge"
    And Tyler uses "Ocean Drake"
    And Tyler chooses "Stray"
    Then Tyler cannot choose "Wyrm"
    And "Ocean Drake" is at "Ridge"
    And Nic holds "Stray"

  Scenario: Overt Operation
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Porter" is a unit with 2 Might
    And "Stray" is a unit with 2 Might
    And Tyler controls "Scout" and "Porter"
    And Nic controls "Stray"
    And "Scout" is buffed
    And "Scout" is exhausted
    And "Porter" is exhausted
    And Tyler holds "Overt Operation"
    When Tyler plays "Overt Operation"
    And Tyler uses "Overt Operation"
    Then "Scout" is ready
    And "Scout" is buffed
    And "Porter" is exhausted
    And "Porter" is buffed
    And "Stray" is not buffed

  Scenario: Petal Pixie
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Ridge" is a battlefield
    And "Wisp" is a unit with 1 Might and temporary
    And Tyler controls "Petal Pixie", 2 "Sprite" and "Scout" at "Ridge"
    And Tyler controls "Wisp"
    Then "Petal Pixie" has 4 Might

  Scenario: Plaza Guardian
    Given a game of Riftbound between Tyler and Nic
    And "Lantern" is a gear
    And "Kettle" is a gear
    And "Anvil" is a gear
    And Tyler controls "Lantern" and "Kettle"
    And Nic controls "Anvil"
    And Tyler holds "Plaza Guardian"
    And Tyler has 10 energy
    When Tyler plays "Plaza Guardian"
    Then "Plaza Guardian" is at base
    And Tyler has 2 energy

  Scenario: Premonition
    Given a game of Riftbound between Tyler and Nic
    And "Whistle" is a spell
    And Tyler holds "Whistle"
    And Nic holds "Premonition"
    When Tyler plays "Whistle"
    And in response, Nic plays "Premonition"
    Then Nic has 3 cards in hand
    And Tyler has 0 cards in hand

  Scenario: Punching Poro
    Given a game of Riftbound between Tyler and Nic
    And "Lantern" is a gear
    And Tyler controls "Punching Poro"
    And Tyler holds "Lantern"
    When Tyler activates "Punching Poro"
    Then "Lantern" is in the trash
    And "Punching Poro" is empowered
    And "Punching Poro" has 3 Might

  Scenario: Rampage
    Given a game of Riftbound between Tyler and Nic
    And "Squire" is a unit with 3 Might
    And "Keeper" is a unit with 4 Might
    And "Giant" is a unit with 9 Might
    And "Guard" is a unit with 3 Might
    And Tyler controls "Squire" and "Keeper"
    And Nic controls "Giant" and "Guard"
    And Tyler holds 2 "Rampage"
    When Tyler plays "Rampage" with its additional cost targeting "Keeper" and "Guard"
    Then "Keeper" has 6 Might
    And "Keeper" has 3 damage
    And "Guard" is in the trash
    When Tyler plays "Rampage" targeting "Squire" and "Giant"
    Then "Giant" has 3 damage
    And "Squire" is in the trash

  Scenario: Recurve Bow
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Brute" is a unit with 5 Might
    And "Ridge" is a battlefield
    And "Guard" is a unit with 3 Might
    And Tyler controls "Scout" and "Recurve Bow"
    And "Recurve Bow" is attached to "Scout"
    And Nic controls "Brute" at "Ridge"
    And Nic controls "Guard"
    When Tyler moves "Scout" to "Ridge"
    Then "Brute" has 2 damage
    And "Guard" has 0 damage
    And "Scout" has 2 Might

  Scenario: Renata Glasc, Mastermind
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And Tyler controls "Renata Glasc, Mastermind"
    And Tyler has 2 energy
    And Tyler has 2 power
    Then Tyler cannot activate "Renata Glasc, Mastermind"
    When Tyler moves "Renata Glasc, Mastermind" to "Ridge"
    And combat resolves
    And Tyler activates "Renata Glasc, Mastermind"
    Then Tyler has 1 card in hand
    And Tyler has 1 energy
    And Tyler has 1 power
    And Tyler has 1 point

  Scenario: Retreat
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Stray" is a unit with 2 Might
    And Tyler controls "Scout"
    And Nic controls "Stray"
    And Tyler has 2 "Mind Rune" in the rune deck
    And Tyler holds "Retreat"
    And Tyler has 1 energy
    Then Tyler cannot play "Retreat" targeting "Stray"
    When Tyler plays "Retreat" targeting "Scout"
    Then Tyler holds "Scout"
    And Tyler controls 1 "Mind Rune"
    And "Mind Rune" is exhausted

  Scenario: Riven, Shattered
    Given a game of Riftbound between Tyler and Nic
    And "Giant" is a unit with 9 Might
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And Tyler controls "Riven, Shattered", "Doran's Blade", "B.F. Sword" and "Long Sword"
    And "Doran's Blade" is attached to "Riven, Shattered"
    And "B.F. Sword" is attached to "Riven, Shattered"
    And Nic controls "Giant" and "Guard" at "Ridge"
    When Tyler moves "Riven, Shattered" to "Ridge"
    And Tyler chooses "Giant"
    Then "Giant" has 4 damage
    And "Guard" has 0 damage

  Scenario: Rune Prison
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And "Stray" is a unit with 2 Might
    And Nic controls "Guard" and "Stray"
    And Tyler holds "Rune Prison"
    When Tyler plays "Rune Prison" targeting "Guard"
    Then "Guard" is stunned
    And "Stray" is not stunned

  Scenario: Sandstone Chimera
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And Tyler controls "Sandstone Chimera" at "Ridge"
    And Tyler has 3 "Calm Rune" in the rune deck
    And Nic has 3 "Fury Rune" in the rune deck
    When the turn ends
    Then Nic controls 1 "Fury Rune"
    When the turn ends
    Then Tyler controls 1 "Calm Rune"
    When Tyler moves "Sandstone Chimera" to base
    And the turn ends
    Then Nic controls 3 "Fury Rune"

  Scenario: Seal of Insight
    Given a game of Riftbound between Tyler and Nic
    And Tyler controls "Seal of Insight"
    And Tyler has 0 energy
    And Tyler has 0 power
    When Tyler activates "Seal of Insight"
    Then Tyler has 1 Mind power
    And Tyler has 0 energy
    And "Seal of Insight" is exhausted

  Scenario: Shadow
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Ridge" is a battlefield
    And "Brute" is a unit with 5 Might
    And "Stray" is a unit with 2 Might
    And Tyler controls "Scout" at "Ridge"
    And Tyler holds "Shadow"
    And Nic controls "Brute" and "Stray"
    When Tyler plays "Shadow" to "Ridge"
    Then "Shadow" is ready
    When the turn ends
    And Nic moves "Brute" to "Ridge"
    Then Tyler cannot activate "Shadow" targeting "Stray"
    When Tyler activates "Shadow" targeting "Brute"
    Then "Brute" is stunned
    And "Shadow" is exhausted

  Scenario: Shakedown
    Given a game of Riftbound between Tyler and Nic
    And "Giant" is a unit with 9 Might
    And "Hulk" is a unit with 9 Might
    And Nic controls "Giant" and "Hulk"
    And Tyler holds 2 "Shakedown"
    When Tyler plays "Shakedown" targeting "Giant"
    Then "Giant" has 6 damage
    And Tyler drew 0 times
    When Tyler plays "Shakedown" targeting "Hulk"
    And Nic uses "Shakedown"
    Then "Hulk" has 0 damage
    And Tyler has 2 cards in hand
    And Nic has 0 cards in hand

  Scenario: Showstopper
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Porter" is a unit with 2 Might
    And "Vale" is a battlefield
    And "Ridge" is a battlefield
    And Tyler controls "Scout"
    And Tyler controls "Porter" at "Vale"
    And Tyler holds "Showstopper"
    Then Tyler cannot play "Showstopper" targeting "Porter"
    When Tyler plays "Showstopper" targeting "Scout"
    And Tyler chooses "Ridge"
    Then "Scout" is buffed
    And "Scout" is at "Ridge"

  Scenario: Sivir, Mercenary
    Given a game of Riftbound between Tyler and Nic
    And "Tongs" is a gear with 1 Power cost
    And "Bellows" is a gear with 1 Power cost
    And Tyler controls "Sivir, Mercenary"
    And Tyler holds "Tongs" and "Bellows"
    And Tyler has 2 power
    When Tyler plays "Tongs"
    Then "Sivir, Mercenary" has 4 Might
    And "Sivir, Mercenary" does not have ganking
    When Tyler plays "Bellows"
    Then "Sivir, Mercenary" has 6 Might
    And "Sivir, Mercenary" has ganking
    When the turn ends
    Then "Sivir, Mercenary" has 4 Might

  Scenario: Solari Shieldbearer
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And "Stray" is a unit with 2 Might
    And Nic controls "Guard" and "Stray"
    And Tyler holds "Solari Shieldbearer"
    When Tyler plays "Solari Shieldbearer"
    And Tyler chooses "Guard"
    Then "Guard" is stunned
    And "Stray" is not stunned

  Scenario: Spectral Centaur
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Ridge" is a battlefield
    And "Stray" is a unit with 2 Might
    And "Vale" is a battlefield
    And Tyler controls "Spectral Centaur"
    And Tyler controls "Scout" at "Ridge"
    And Nic controls "Stray" at "Vale"
    And Tyler holds 2 "Incinerate"
    When Tyler plays "Incinerate" targeting "Stray"
    Then "Spectral Centaur" has 5 Might
    When Tyler plays "Incinerate" targeting "Scout"
    Then "Spectral Centaur" has 7 Might

  Scenario: Sprite Mother
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Ridge" is a battlefield
    And Tyler controls "Scout" at "Ridge"
    And Tyler holds "Sprite Mother"
    When Tyler plays "Sprite Mother" to "Ridge"
    Then Tyler controls 1 "Sprite" at "Ridge"
    And "Sprite" is ready
    And "Sprite" has 3 Might
    And "Sprite" has temporary

  Scenario: Starhound
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Tabby" is a unit with 1 Might and the type Cat
    And "Fluff" is a unit with 1 Might and the type Poro
    And Tyler has "Tabby", "Fluff" and "Scout" in the trash
    And Tyler holds "Starhound"
    When Tyler plays "Starhound"
    And Tyler chooses "Fluff"
    Then Tyler cannot choose "Scout"
    And Tyler holds "Fluff"
    And "Tabby" is in the trash

  Scenario: Sumpworks Map
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And "Vale" is a battlefield
    And Tyler controls "Sumpworks Map" and "Scout"
    And Nic controls "Guard" at "Ridge"
    When Tyler moves "Scout" to "Vale"
    And combat resolves
    Then Tyler has 0 cards in hand
    When the turn ends
    Then Tyler has 1 card in hand
    And Nic has 1 card in hand
    When the turn ends
    Then "Sumpworks Map" is in the trash

  Scenario: Tail-Cloaked Matriarch
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Ridge" is a battlefield
    And "Ghost" is a unit with 3 Might, 3 Energy cost and 1 Power cost
    And "Shade" is a unit with 2 Might and 1 Energy cost
    And "Wight" is a unit with 3 Might and 4 Energy cost
    And "Ghoul" is a unit with 3 Might, 2 Energy cost and 2 Power cost
    And Tyler controls "Tail-Cloaked Matriarch"
    And Tyler controls "Scout" at "Ridge"
    And Tyler has "Ghost", "Shade", "Wight" and "Ghoul" in the trash
    And Tyler has 2 energy
    And Tyler has 1 power
    When Tyler activates "Tail-Cloaked Matriarch"
    And Tyler uses "Tail-Cloaked Matriarch"
    And Tyler chooses "Ghost"
    Then Tyler cannot choose "Wight" and "Ghoul"
    And "Ghost" is at base
    And "Shade" is in the trash

  Scenario: The Academy
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And "Giant" is a unit with 9 Might
    And "Ridge" is a battlefield
    And Nic controls "Guard" at "The Academy"
    And Tyler controls "Giant" at "Ridge"
    And Nic holds 2 "Incinerate"
    When the turn ends
    And Nic plays "Incinerate" with Repeat targeting "Giant" and "Giant"
    Then "Giant" has 4 damage
    When Nic plays "Incinerate" targeting "Giant"
    Then Nic is not offered "The Academy"
    And Nic is not offered "Incinerate"
    And "Giant" has 6 damage

  Scenario: Thermo Beam
    Given a game of Riftbound between Tyler and Nic
    And "Lantern" is a gear
    And "Scout" is a unit with 2 Might
    And "Kettle" is a gear
    And "Stray" is a unit with 2 Might
    And Tyler controls "Lantern" and "Scout"
    And Nic controls "Kettle" and "Stray"
    And Tyler holds "Thermo Beam"
    When Tyler plays "Thermo Beam"
    Then "Lantern" is in the trash
    And "Kettle" is in the trash
    And Tyler controls "Scout"
    And Nic controls "Stray"

  Scenario: Tornado Warrior
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Ridge" is a battlefield
    And "Porter" is a unit with 2 Might
    And Tyler controls "Scout" at "Ridge"
    And Tyler controls "Porter"
    And Tyler has "Tornado Warrior" hidden at "Ridge"
    When Tyler plays "Tornado Warrior"
    And Tyler uses "Tornado Warrior"
    And Tyler chooses "Scout"
    Then Tyler cannot choose "Porter"
    And "Scout" is empowered
    When the turn ends
    Then "Scout" is not empowered

  Scenario: Trifarian War Camp
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And "Stray" is a unit with 2 Might
    And "Scout" is a unit with 2 Might
    And Nic controls "Guard" at "Trifarian War Camp"
    And Nic controls "Stray"
    And Tyler controls "Scout"
    Then "Guard" has 4 Might
    And "Stray" has 2 Might
    And "Scout" has 2 Might
    When Tyler moves "Scout" to "Trifarian War Camp"
    Then "Scout" has 3 Might

  Scenario: Ultrasoft Poro
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And Tyler controls "Ultrasoft Poro" at "Ridge"
    And Nic controls "Ultrasoft Poro"
    When Tyler activates Tyler's "Ultrasoft Poro"
    Then Tyler controls 2 "Bird"
    And "Bird" has 1 Might
    And "Bird" has deflect 1
    And Tyler's "Ultrasoft Poro" is exhausted
    When the turn ends
    Then Nic cannot activate Nic's "Ultrasoft Poro"

  Scenario: Valley of Idols
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Porter" is a unit with 2 Might
    And "Squire" is a unit with 3 Might
    And Tyler controls "Scout" at "Valley of Idols"
    And Tyler holds "Porter" and "Squire"
    And Tyler has 2 energy
    When Tyler plays "Porter" to base
    Then Tyler is not offered "Valley of Idols"
    When Tyler plays "Squire" to "Valley of Idols"
    And Tyler uses "Valley of Idols"
    Then "Squire" is buffed
    And "Scout" is not buffed
    And Tyler has 1 energy

  Scenario: Veteran Poro
    Given a game of Riftbound between Tyler and Nic
    And Tyler controls "Doran's Blade"
    And Tyler holds "Veteran Poro"
    And Tyler has 2 energy
    And Tyler has 0 power
    When Tyler plays "Veteran Poro"
    And Tyler uses "Veteran Poro"
    And Tyler chooses "Doran's Blade"
    Then "Doran's Blade" is attached to "Veteran Poro"
    And "Veteran Poro" has 4 Might

  Scenario: Viktor, Innovator
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Whistle" is a spell
    And "Retort" is a spell with reaction
    And Tyler controls "Viktor, Innovator"
    And Nic controls "Viktor, Innovator" at "Ridge"
    And Tyler holds "Whistle"
    And Nic holds "Retort"
    When Tyler plays "Whistle"
    And in response, Nic plays "Retort"
    Then Nic controls 1 "Recruit" at base
    And Tyler controls no "Recruit"

  Scenario: Volibear, Imposing
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Scout" is a unit with 2 Might
    And "Porter" is a unit with 2 Might
    And "Vale" is a battlefield
    And Nic controls "Volibear, Imposing" at "Ridge"
    And Tyler controls "Scout" and "Porter"
    When Tyler moves "Scout" to "Vale"
    And combat resolves
    Then Nic has 1 card in hand
    When Tyler moves "Porter" to "Ridge"
    Then Nic has 1 card in hand
    And "Volibear, Imposing" has 13 Might

  Scenario: Wielder of Water
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And Tyler controls "Wielder of Water"
    And Nic controls "Wielder of Water" and "Guard" at "Ridge"
    Then Tyler's "Wielder of Water" has 2 Might
    When Tyler moves Tyler's "Wielder of Water" to "Ridge"
    Then Tyler's "Wielder of Water" has 4 Might
    And Nic's "Wielder of Water" has 2 Might

  Scenario: Wuju Apprentice
    Given a game of Riftbound between Tyler and Nic
    And Tyler holds "Wuju Apprentice"
    And Nic holds "Wuju Apprentice"
    And Tyler has 6 XP
    And Nic has 5 XP
    When Tyler plays Tyler's "Wuju Apprentice"
    Then Tyler has 1 card in hand
    When the turn ends
    And Nic plays Nic's "Wuju Apprentice"
    Then Nic has 1 card in hand

  Scenario: Zaun Punk
    Given a game of Riftbound between Tyler and Nic
    And "Lantern" is a gear
    And "Kettle" is a gear
    And "Anvil" is a gear
    And Tyler controls "Lantern"
    And Nic controls "Kettle" and "Anvil"
    And Tyler holds "Zaun Punk"
    When Tyler plays "Zaun Punk" with its additional cost
    And Tyler chooses "Kettle"
    Then "Lantern" is in the trash
    And "Kettle" is in the trash
    And Nic controls "Anvil"
