Feature: Riftbound, blind sample 8

  Scenario: Ahri, Inquisitive
    Given a game of Riftbound between Tyler and Nic
    And "Brute" is a unit with 5 Might
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And "Stray" is a unit with 2 Might
    And Tyler controls "Ahri, Inquisitive"
    And Nic controls "Brute" and "Guard" at "Ridge"
    And Nic controls "Stray"
    When Tyler moves "Ahri, Inquisitive" to "Ridge"
    And Tyler chooses "Brute"
    Then Tyler cannot choose "Stray"
    And "Brute" has 3 Might
    And "Guard" has 3 Might

  Scenario: Altar of Memories
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Ridge" is a battlefield
    And "Lantern" is a gear
    And "Ogre" is a unit with 6 Might
    And Tyler controls "Altar of Memories"
    And Tyler controls "Scout" at "Ridge"
    And Tyler holds "Incinerate" and "Lantern"
    And Tyler has "Ogre" on top of the deck
    When Tyler plays "Incinerate" targeting "Scout"
    And Tyler uses "Altar of Memories"
    And Tyler chooses "Lantern"
    Then Tyler holds "Ogre"
    And Tyler has 1 card in hand
    And "Lantern" is in the deck
    And "Altar of Memories" is exhausted

  Scenario: Annie, Dark Child
    Given a game of Riftbound between Tyler and Nic
    And Tyler is playing as "Annie, Dark Child"
    And Tyler controls "Fury Rune", "Calm Rune" and "Mind Rune"
    And "Fury Rune" is exhausted
    And "Calm Rune" is exhausted
    And "Mind Rune" is exhausted
    When the turn ends
    And Tyler chooses "Fury Rune" and "Calm Rune"
    Then "Fury Rune" is ready
    And "Calm Rune" is ready
    And "Mind Rune" is exhausted

  Scenario: Arise!
    Given a game of Riftbound between Tyler and Nic
    And "Lantern" is a gear
    And "Ridge" is a battlefield
    And Tyler controls "Doran's Blade", "B.F. Sword", "Long Sword" and "Lantern"
    And Tyler holds "Arise!"
    When Tyler plays "Arise!"
    And Tyler chooses "Sand Soldier" and "Sand Soldier"
    Then Tyler controls 3 "Sand Soldier"
    And Tyler can move 2 "Sand Soldier" to "Ridge"
    And Tyler cannot move 3 "Sand Soldier" to "Ridge"

  Scenario: Azir, Emperor of the Sands
    Given a game of Riftbound between Tyler and Nic
    And "Lantern" is a gear
    And Tyler is playing as "Azir, Emperor of the Sands"
    And Tyler holds "Lantern" and "Doran's Blade"
    And Tyler has 4 energy
    When Tyler plays "Lantern"
    Then Tyler cannot activate "Azir, Emperor of the Sands"
    When Tyler plays "Doran's Blade"
    And Tyler activates "Azir, Emperor of the Sands"
    Then Tyler controls 1 "Sand Soldier" at base
    And "Sand Soldier" has weaponmaster
    And Tyler has 1 energy
    And "Azir, Emperor of the Sands" is exhausted

  Scenario: Bandle Tree
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Lurker" is a unit with 2 Might and hidden
    And "Sneak" is a unit with 2 Might and hidden
    And "Prowler" is a unit with 2 Might and hidden
    And Tyler controls "Scout" at "Bandle Tree"
    And Tyler holds "Lurker", "Sneak" and "Prowler"
    When Tyler hides "Lurker" at "Bandle Tree"
    And Tyler hides "Sneak" at "Bandle Tree"
    Then Tyler has "Lurker" hidden at "Bandle Tree"
    And Tyler has "Sneak" hidden at "Bandle Tree"
    And Tyler cannot hide "Prowler" at "Bandle Tree"

  Scenario: Blade of the Ruined King
    Given a game of Riftbound between Tyler and Nic
    And "Brute" is a unit with 5 Might
    And "Scout" is a unit with 2 Might
    And Tyler controls "Blade of the Ruined King", "Brute" and "Scout"
    When Tyler activates "Blade of the Ruined King" targeting "Brute"
    And Tyler chooses "Scout"
    Then "Scout" is in the trash
    And "Blade of the Ruined King" is attached to "Brute"
    And "Brute" has 9 Might

  Scenario: Blood Money
    Given a game of Riftbound between Tyler and Nic
    And "Stray" is a unit with 2 Might
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And "Scout" is a unit with 2 Might
    And "Vale" is a battlefield
    And Nic controls "Stray" and "Guard" at "Ridge"
    And Tyler controls "Scout" at "Vale"
    And Tyler holds 2 "Blood Money"
    Then Tyler cannot play "Blood Money" targeting "Guard"
    When Tyler plays "Blood Money" targeting "Stray"
    Then "Stray" is in the trash
    And Tyler controls 1 "Gold"
    And "Gold" is exhausted
    When Tyler plays "Blood Money" targeting "Scout"
    Then Tyler controls 3 "Gold"
    And Nic controls no "Gold"

  Scenario: Breakneck Mech
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Robot" is a unit with 3 Might and the type Mech
    And Tyler controls "Robot" and "Scout"
    And Tyler holds "Breakneck Mech"
    And Nic holds "Breakneck Mech"
    When Tyler plays Tyler's "Breakneck Mech"
    Then Tyler's "Breakneck Mech" is ready
    And "Robot" has deflect 1
    And "Robot" has ganking
    And "Scout" does not have ganking
    When the turn ends
    And Nic plays Nic's "Breakneck Mech"
    Then Nic's "Breakneck Mech" is exhausted
    And Nic's "Breakneck Mech" has ganking

  Scenario: Call to Battle
    Given a game of Riftbound between Tyler and Nic
    And "Keeper" is a unit with 4 Might
    And "Ridge" is a battlefield
    And "Scout" is a unit with 2 Might
    And "Stray" is a unit with 2 Might
    And "Guard" is a unit with 3 Might
    And Tyler controls "Keeper" at "Ridge"
    And Tyler controls "Scout"
    And Nic controls "Stray" and "Guard"
    And Tyler holds "Call to Battle"
    When Tyler plays "Call to Battle" targeting "Scout"
    And Tyler chooses "Ridge"
    And Nic chooses "Stray"
    Then "Scout" is at "Ridge"
    And "Stray" is at "Ridge"
    And "Guard" is at base

  Scenario: Cemetery Attendant
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Porter" is a unit with 2 Might
    And "Lantern" is a gear
    And "Stray" is a unit with 2 Might
    And Tyler has "Scout", "Porter" and "Lantern" in the trash
    And Nic has "Stray" in the trash
    And Tyler holds "Cemetery Attendant"
    When Tyler plays "Cemetery Attendant"
    And Tyler chooses "Scout"
    Then Tyler cannot choose "Lantern" and "Stray"
    And Tyler holds "Scout"
    And "Porter" is in the trash

  Scenario: Clockwork Keeper
    Given a game of Riftbound between Tyler and Nic
    And Tyler holds 2 "Clockwork Keeper"
    And Tyler has 4 energy
    And Tyler has 1 power
    When Tyler plays "Clockwork Keeper"
    Then Tyler drew 0 times
    And Tyler has 1 power
    When Tyler plays "Clockwork Keeper" with its additional cost
    Then Tyler has 1 card in hand
    And Tyler holds no "Clockwork Keeper"
    And Tyler has 0 power

  Scenario: Convergent Mutation
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Brute" is a unit with 5 Might
    And Tyler controls "Scout" and "Brute"
    And Tyler holds "Convergent Mutation"
    When Tyler plays "Convergent Mutation" targeting "Scout" and "Brute"
    Then "Scout" has 5 Might
    And "Brute" has 5 Might
    When the turn ends
    Then "Scout" has 2 Might

  Scenario: Cruel Patron
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Stray" is a unit with 2 Might
    And Tyler holds "Cruel Patron" and "Scout"
    And Nic controls "Stray"
    Then Tyler cannot play "Cruel Patron"
    When Tyler plays "Scout"
    And Tyler plays "Cruel Patron"
    Then "Scout" is in the trash
    And "Cruel Patron" is at base
    And Nic controls "Stray"

  Scenario: Dangerous Duo
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And Tyler controls "Scout"
    And Tyler holds 2 "Dangerous Duo"
    When Tyler plays "Dangerous Duo"
    Then "Scout" has 2 Might
    And "Dangerous Duo" has 3 Might
    When Tyler plays "Dangerous Duo"
    And Tyler chooses "Scout"
    Then "Scout" has 4 Might

  Scenario: Deathgrip
    Given a game of Riftbound between Tyler and Nic
    And "Squire" is a unit with 3 Might
    And "Scout" is a unit with 2 Might
    And Tyler controls "Squire" and "Scout"
    And Tyler holds "Deathgrip"
    When Tyler plays "Deathgrip" targeting "Squire" and "Scout"
    Then "Squire" is in the trash
    And "Scout" has 5 Might
    And Tyler has 1 card in hand

  Scenario: Demacian Diplomat
    Given a game of Riftbound between Tyler and Nic
    And Tyler holds "Demacian Diplomat"
    When Tyler plays "Demacian Diplomat"
    Then Tyler has 1 XP
    And Nic has 0 XP

  Scenario: Disintegrate
    Given a game of Riftbound between Tyler and Nic
    And "Brute" is a unit with 5 Might
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And Nic controls "Brute" and "Guard" at "Ridge"
    And Tyler holds 2 "Disintegrate"
    When Tyler plays "Disintegrate" targeting "Brute"
    Then "Brute" has 3 damage
    And Tyler drew 0 times
    When Tyler plays "Disintegrate" targeting "Guard"
    Then "Guard" is in the trash
    And Tyler has 1 card in hand

  Scenario: Dr. Mundo, Expert
    Given a game of Riftbound between Tyler and Nic
    And "Stray" is a unit with 2 Might
    And "Scout" is a unit with 2 Might
    And Nic controls "Dr. Mundo, Expert"
    And Nic has 4 "Stray" in the trash
    And Tyler has "Scout" in the trash
    Then "Dr. Mundo, Expert" has 10 Might
    When the turn ends
    Then Nic has 1 card in the trash
    And "Dr. Mundo, Expert" has 7 Might
    And Tyler has 1 card in the trash

  Scenario: Dredge Up
    Given a game of Riftbound between Tyler and Nic
    And Tyler holds "Dredge Up"
    And Tyler has 5 energy
    When Tyler plays "Dredge Up"
    Then Tyler has 1 card in hand
    When Tyler plays "Dredge Up" with Flow
    Then Tyler has 2 cards in hand
    And "Dredge Up" is in banishment
    And Tyler has 1 energy

  Scenario: Edge of Night
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Ridge" is a battlefield
    And "Porter" is a unit with 2 Might
    And Tyler controls "Scout" at "Ridge"
    And Tyler controls "Porter"
    And Tyler has "Edge of Night" hidden at "Ridge"
    When Tyler plays "Edge of Night"
    Then "Edge of Night" is attached to "Scout"
    And "Scout" has 4 Might
    And "Porter" has 2 Might

  Scenario: Enthusiastic Promoter
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And "Stray" is a unit with 2 Might
    And Nic controls "Enthusiastic Promoter" and "Guard" at "Ridge"
    And Nic controls "Stray"
    When the turn ends
    Then "Enthusiastic Promoter" is buffed
    And "Guard" is buffed
    And "Stray" is not buffed

  Scenario: Ezreal, Prodigy
    Given a game of Riftbound between Tyler and Nic
    And "Lantern" is a gear
    And Tyler holds "Ezreal, Prodigy", "Lantern" and "Feral Strength"
    And Tyler has 6 energy
    When Tyler plays "Ezreal, Prodigy"
    And Tyler chooses "Lantern"
    Then "Lantern" is in the trash
    And Tyler has 3 cards in hand
    When Tyler plays "Feral Strength" with Repeat targeting "Ezreal, Prodigy" and "Ezreal, Prodigy"
    Then "Ezreal, Prodigy" has 7 Might
    And Tyler has 0 energy

  Scenario: Feral Strength
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Squire" is a unit with 3 Might
    And Tyler controls "Scout" and "Squire"
    And Tyler holds "Feral Strength"
    And Tyler has 5 energy
    When Tyler plays "Feral Strength" with Repeat targeting "Scout" and "Squire"
    Then "Scout" has 4 Might
    And "Squire" has 5 Might
    And Tyler has 1 energy

  Scenario: First Mate
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Porter" is a unit with 2 Might
    And Tyler controls "Scout" and "Porter"
    And "Scout" is exhausted
    And "Porter" is exhausted
    And Tyler holds "First Mate"
    When Tyler plays "First Mate"
    And Tyler chooses "Scout"
    Then Tyler cannot choose "First Mate"
    And "Scout" is ready
    And "Porter" is exhausted
    And "First Mate" is exhausted

  Scenario: Forgotten Library
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Ditty" is a spell with 3 Energy cost
    And "Aria" is a spell with 4 Energy cost
    And Tyler controls "Scout" at "Forgotten Library"
    And Tyler holds "Ditty" and "Aria"
    And Tyler has 7 energy
    When Tyler plays "Ditty"
    Then "Forgotten Library" triggered 0 times
    When Tyler plays "Aria"
    Then "Forgotten Library" triggered 1 time

  Scenario: Frigid Touch
    Given a game of Riftbound between Tyler and Nic
    And "Brute" is a unit with 5 Might
    And Nic controls "Brute"
    And Tyler holds "Frigid Touch"
    And Tyler has 5 energy
    When Tyler plays "Frigid Touch" with Repeat targeting "Brute" and "Brute"
    Then "Brute" has 1 Might
    And Tyler has 1 energy
    When the turn ends
    Then "Brute" has 5 Might

  Scenario: Garen, Might of Demacia
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Porter" is a unit with 2 Might
    And "Ridge" is a battlefield
    And "Vale" is a battlefield
    And Tyler is playing as "Garen, Might of Demacia"
    And Tyler controls 3 "Scout" and 4 "Porter"
    When Tyler moves 3 "Scout" to "Ridge"
    And combat resolves
    Then Tyler has 0 cards in hand
    When Tyler moves 4 "Porter" to "Vale"
    And combat resolves
    Then Tyler has 2 cards in hand

  Scenario: Gold
    Given a game of Riftbound between Tyler and Nic
    And Tyler controls "Gold"
    And Tyler has 0 energy
    And Tyler has 0 power
    When Tyler activates "Gold"
    Then Tyler has 1 power
    And Tyler has 0 energy
    And Tyler controls no "Gold"

  Scenario: Gust Monk
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Stray" is a unit with 2 Might
    And Tyler controls "Scout"
    And Nic has "Stray" in the trash
    And Tyler holds "Gust Monk"
    And Tyler has 3 energy
    When Tyler plays "Gust Monk" with its additional cost
    And Tyler chooses "Scout"
    Then "Stray" is in banishment
    And "Scout" has assault 2
    And Tyler has 0 energy

  Scenario: Heart of the Tempest
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And Tyler is playing as "Heart of the Tempest"
    And Tyler holds "Scout"
    And Tyler has "Dredge Up" in the trash
    When Tyler plays "Scout"
    Then "Heart of the Tempest" is not empowered
    When Tyler plays "Dredge Up" with Flow
    Then "Heart of the Tempest" is empowered
    When Tyler activates "Heart of the Tempest" targeting "Scout"
    Then "Scout" has assault 2
    And "Heart of the Tempest" is not empowered
    And "Heart of the Tempest" is exhausted

  Scenario: Hextech Disc
    Given a game of Riftbound between Tyler and Nic
    And Tyler controls "Hextech Disc"
    When Tyler activates "Hextech Disc"
    Then "Hextech Disc" is empowered
    And "Hextech Disc" is exhausted
    And Tyler controls no "Mech"
    When the turn ends
    And the turn ends
    And Tyler activates "Hextech Disc"
    Then Tyler controls 1 "Mech" at base
    And "Mech" has 3 Might
    And "Hextech Disc" is not empowered
    And "Hextech Disc" is exhausted

  Scenario: Hunter's Machete
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Ridge" is a battlefield
    And Tyler controls "Hunter's Machete" and "Scout"
    When Tyler activates "Hunter's Machete" targeting "Scout"
    And Tyler moves "Scout" to "Ridge"
    And combat resolves
    Then "Scout" has 4 Might
    And Tyler has 1 XP

  Scenario: Insightful Investigator
    Given a game of Riftbound between Tyler and Nic
    And "Stray" is a unit with 2 Might
    And "Lantern" is a gear
    And Nic holds "Stray" and "Lantern"
    And Tyler holds "Insightful Investigator"
    And Tyler has 3 XP
    When Tyler plays "Insightful Investigator"
    And Tyler uses "Insightful Investigator"
    And Tyler chooses "Stray"
    Then "Stray" is in the trash
    And Nic holds "Lantern"
    And Nic has 2 cards in hand
    And Tyler has 1 XP
    And Tyler has 0 cards in hand

  Scenario: Ivern, Green Father
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Ridge" is a battlefield
    And "Fluff" is a unit with 1 Might and the type Poro
    And Tyler is playing as "Ivern, Green Father"
    And Tyler controls "Fluff" and "Scout"
    When Tyler moves "Fluff" and "Scout" to "Ridge"
    And combat resolves
    And Tyler uses "Ivern, Green Father"
    Then "Fluff" is at "Brush"
    And "Fluff" has 2 Might
    And "Scout" has 2 Might
    And "Ivern, Green Father" is exhausted
    And Tyler has 1 point

  Scenario: Jayce, Hammer in Hand
    Given a game of Riftbound between Tyler and Nic
    And Tyler controls "Jayce, Hammer in Hand"
    And "Jayce, Hammer in Hand" is exhausted
    And Tyler holds "On the Hunt"
    When Tyler plays "On the Hunt"
    And Tyler chooses mode 2
    Then "Jayce, Hammer in Hand" has deflect 2
    And "Jayce, Hammer in Hand" does not have assault
    And "Jayce, Hammer in Hand" does not have ganking
    When the turn ends
    Then "Jayce, Hammer in Hand" does not have deflect

  Scenario: Kai'Sa, Evolutionary
    Given a game of Riftbound between Tyler and Nic
    And "Brute" is a unit with 5 Might
    And "Vale" is a battlefield
    And "Ridge" is a battlefield
    And Tyler controls "Kai'Sa, Evolutionary"
    And Nic controls "Brute" at "Vale"
    And Tyler has "Incinerate" and "Void Seeker" in the trash
    And Tyler has 2 points
    And Tyler has 0 energy
    When Tyler moves "Kai'Sa, Evolutionary" to "Ridge"
    And combat resolves
    And Tyler uses "Kai'Sa, Evolutionary"
    And Tyler chooses "Incinerate"
    And Tyler chooses "Brute"
    Then Tyler cannot choose "Void Seeker"
    And "Brute" has 2 damage
    And "Incinerate" is in the deck
    And "Void Seeker" is in the trash

  Scenario: Kennen, Keeper of Balance
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And Tyler controls "Kennen, Keeper of Balance"
    And Nic controls "Guard" at "Ridge"
    And Tyler has 3 energy
    When Tyler moves "Kennen, Keeper of Balance" to "Ridge"
    And Tyler uses "Kennen, Keeper of Balance"
    And Tyler chooses "Guard"
    Then "Guard" is stunned
    And "Kennen, Keeper of Balance" has 4 Might
    And Tyler has 1 energy

  Scenario: Kinkou Temple
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Bulwark" is a unit with 3 Might and tank
    And "Rampart" is a unit with 3 Might and tank
    And Tyler controls "Bulwark" and "Scout" at "Kinkou Temple"
    And Tyler controls "Rampart"
    Then "Bulwark" has 4 Might
    And "Scout" has 2 Might
    And "Rampart" has 3 Might

  Scenario: LeBlanc, Fragmented
    Given a game of Riftbound between Tyler and Nic
    And "Vale" is a battlefield
    And "Ridge" is a battlefield
    And Tyler controls "LeBlanc, Fragmented" at "Vale"
    And Nic controls "LeBlanc, Fragmented" at "Ridge"
    And Tyler holds "Hextech Ray" and "Fading Memories"
    When Tyler plays "Fading Memories" targeting Nic's "LeBlanc, Fragmented"
    And Tyler plays "Hextech Ray" targeting Tyler's "LeBlanc, Fragmented"
    Then Tyler has 1 card in hand
    When the turn ends
    Then Nic has "LeBlanc, Fragmented" in the trash
    And Nic has 3 cards in hand

  Scenario: Lightning Rush
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Lantern" is a gear
    And "Whistle" is a spell
    And "Ogre" is a unit with 6 Might
    And Tyler has "Scout", "Lantern", "Whistle" and "Ogre" on top of the deck
    And Tyler holds "Lightning Rush"
    When Tyler plays "Lightning Rush"
    And Tyler uses "Lightning Rush"
    And Tyler chooses "Lantern"
    Then Tyler holds "Lantern"
    And Tyler has 1 card in hand
    And Tyler has "Scout" and "Whistle" in the trash
    And "Ogre" is in the deck

  Scenario: Lucian, Gunslinger
    Given a game of Riftbound between Tyler and Nic
    And "Giant" is a unit with 9 Might
    And "Ridge" is a battlefield
    And "Stray" is a unit with 2 Might
    And Tyler controls "Lucian, Gunslinger"
    And Nic controls "Giant" at "Ridge"
    And Nic controls "Stray"
    And Tyler holds "Cleave"
    When Tyler plays "Cleave" targeting "Lucian, Gunslinger"
    And Tyler moves "Lucian, Gunslinger" to "Ridge"
    Then "Giant" has 4 damage
    And "Stray" has 0 damage

  Scenario: Mageseeker Warden
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Scout" is a unit with 2 Might
    And "Vale" is a battlefield
    And "Porter" is a unit with 2 Might
    And Nic controls "Mageseeker Warden" at "Ridge"
    And Tyler controls "Scout" at "Vale"
    And "Scout" is exhausted
    And Tyler holds "Porter" and "On the Hunt"
    Then Tyler cannot play "Porter" to "Vale"
    And Tyler can play "Porter" to base
    When Tyler plays "On the Hunt"
    Then "Scout" is exhausted
    When the turn ends
    And the turn ends
    Then "Scout" is ready

  Scenario: Master Yi, Meditative
    Given a game of Riftbound between Tyler and Nic
    And Tyler controls "Master Yi, Meditative" and 8 "Calm Rune"
    And Nic controls "Master Yi, Meditative" and 7 "Calm Rune"
    Then Tyler's "Master Yi, Meditative" has 8 Might
    And Nic's "Master Yi, Meditative" has 4 Might

  Scenario: Mel, Soul's Reflection
    Given a game of Riftbound between Tyler and Nic
    And "Brute" is a unit with 5 Might
    And "Ridge" is a battlefield
    And "Stray" is a unit with 2 Might
    And Tyler is playing as "Mel, Soul's Reflection"
    And Tyler controls "Serene Ascetic"
    And Nic controls "Brute" at "Ridge"
    And Nic controls "Stray"
    Then Tyler cannot activate "Mel, Soul's Reflection" targeting "Brute"
    When Tyler activates "Serene Ascetic"
    Then "Mel, Soul's Reflection" is empowered
    And Tyler cannot activate "Mel, Soul's Reflection" targeting "Stray"
    When Tyler activates "Mel, Soul's Reflection" targeting "Brute"
    Then "Brute" has 3 Might
    And "Mel, Soul's Reflection" is not empowered
    And "Mel, Soul's Reflection" is exhausted

  Scenario: Miss Fortune, Captain
    Given a game of Riftbound between Tyler and Nic
    And "Lantern" is a gear
    And "Scout" is a unit with 2 Might
    And "Ridge" is a battlefield
    And Tyler controls "Miss Fortune, Captain", "Lantern" and "Scout"
    And "Lantern" is exhausted
    And "Scout" is exhausted
    And Tyler holds "Flash"
    When Tyler moves "Miss Fortune, Captain" to "Ridge"
    And Tyler uses "Miss Fortune, Captain"
    And Tyler chooses "Lantern"
    And combat resolves
    Then Tyler cannot choose "Miss Fortune, Captain"
    And "Lantern" is ready
    And "Scout" is exhausted
    When Tyler plays "Flash" targeting "Miss Fortune, Captain"
    Then "Miss Fortune, Captain" is at base
    And Tyler is not offered "Miss Fortune, Captain"

  Scenario: Mosstomper
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And Tyler controls "Mosstomper"
    When Tyler moves "Mosstomper" to "Ridge"
    And combat resolves
    Then Tyler has 2 XP
    And "Mosstomper" has 3 Might
    And "Mosstomper" does not have deflect
    When the turn ends
    And the turn ends
    Then Tyler has 4 XP
    And "Mosstomper" has 4 Might
    And "Mosstomper" has deflect 1

  Scenario: Nasus, Guardian of Knowledge
    Given a game of Riftbound between Tyler and Nic
    And "Pawn" is a unit with 1 Might
    And "Runt" is a unit with 1 Might
    And "Ridge" is a battlefield
    And "Stray" is a unit with 2 Might
    And "Vale" is a battlefield
    And Tyler controls "Nasus, Guardian of Knowledge"
    And Nic controls "Pawn" and "Runt" at "Ridge"
    And Nic controls "Stray" at "Vale"
    And Tyler has 3 "Mind Rune" in the rune deck
    And Tyler holds 3 "Incinerate"
    And Tyler has 6 energy
    When Tyler plays "Incinerate" targeting "Stray"
    Then Tyler controls no "Mind Rune"
    When Tyler moves "Nasus, Guardian of Knowledge" to "Ridge"
    And Tyler plays "Incinerate" targeting "Pawn"
    Then Tyler controls 1 "Mind Rune"
    And "Mind Rune" is exhausted
    When Tyler plays "Incinerate" targeting "Runt"
    Then Tyler controls 1 "Mind Rune"

  Scenario: Noxian Guillotine
    Given a game of Riftbound between Tyler and Nic
    And "Giant" is a unit with 9 Might
    And "Hulk" is a unit with 9 Might
    And "Ridge" is a battlefield
    And Nic controls "Giant" and "Hulk" at "Ridge"
    And Tyler holds 2 "Noxian Guillotine" and "Incinerate"
    When Tyler plays "Noxian Guillotine" targeting "Giant"
    Then "Giant" is at "Ridge"
    When Tyler plays "Incinerate" targeting "Giant"
    Then "Giant" is in the trash
    When Tyler plays "Noxian Guillotine" targeting "Hulk"
    Then "Hulk" is in the trash

  Scenario: Ornn's Forge
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Tongs" is a gear with 2 Energy cost
    And "Bellows" is a gear with 2 Energy cost
    And Tyler controls "Scout" at "Ornn's Forge"
    And Tyler holds "Tongs" and "Bellows"
    And Tyler has 4 energy
    When Tyler plays "Tongs"
    Then Tyler has 3 energy
    When Tyler plays "Bellows"
    Then Tyler has 1 energy

  Scenario: Patched Porobot
    Given a game of Riftbound between Tyler and Nic
    And "Lantern" is a gear
    And "Kettle" is a gear
    And "Anvil" is a gear
    And Tyler controls "Lantern" and "Kettle"
    And Tyler holds 2 "Patched Porobot" and "Anvil"
    When Tyler plays "Patched Porobot"
    Then Tyler drew 0 times
    When Tyler plays "Anvil"
    And Tyler plays "Patched Porobot"
    Then Tyler has 1 card in hand
    And Tyler holds no "Patched Porobot"

  Scenario: Pirate's Haven
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Porter" is a unit with 2 Might
    And Tyler controls "Pirate's Haven", "Scout" and "Porter"
    And "Scout" is exhausted
    And Tyler holds "On the Hunt"
    When Tyler plays "On the Hunt"
    Then "Scout" has 3 Might
    And "Porter" has 2 Might
    When the turn ends
    Then "Scout" has 2 Might

  Scenario: Poro Snax
    Given a game of Riftbound between Tyler and Nic
    And Tyler holds "Poro Snax"
    And Tyler has 2 energy
    And Tyler has 2 power
    When Tyler plays "Poro Snax"
    Then Tyler has 1 card in hand
    When Tyler activates "Poro Snax"
    Then Tyler has 2 cards in hand
    And "Poro Snax" is in the trash
    And Tyler has 0 energy
    And Tyler has 0 power

  Scenario: Progress Day
    Given a game of Riftbound between Tyler and Nic
    And Tyler holds "Progress Day"
    When Tyler plays "Progress Day"
    Then Tyler has 4 cards in hand
    And Nic has 0 cards in hand

  Scenario: Rabadon's Deathcrown
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Giant" is a unit with 9 Might
    And "Hulk" is a unit with 9 Might
    And "Ridge" is a battlefield
    And Tyler controls "Rabadon's Deathcrown" and "Scout"
    And Nic controls "Giant" and "Hulk" at "Ridge"
    And Tyler holds 2 "Incinerate"
    When Tyler plays "Incinerate" targeting "Giant"
    And Tyler activates "Rabadon's Deathcrown" targeting "Scout"
    And Tyler plays "Incinerate" targeting "Hulk"
    Then "Giant" has 2 damage
    And "Hulk" has 5 damage
    And "Scout" has 5 Might

  Scenario: Rebuke
    Given a game of Riftbound between Tyler and Nic
    And "Giant" is a unit with 9 Might
    And "Ridge" is a battlefield
    And "Stray" is a unit with 2 Might
    And Nic controls "Giant" at "Ridge"
    And Nic controls "Stray"
    And Tyler holds "Rebuke"
    Then Tyler cannot play "Rebuke" targeting "Stray"
    When Tyler plays "Rebuke" targeting "Giant"
    Then Nic holds "Giant"

  Scenario: Relentless Pursuit
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Ridge" is a battlefield
    And Tyler controls "Scout" and "Doran's Blade"
    And Tyler holds "Relentless Pursuit"
    When Tyler plays "Relentless Pursuit" targeting "Scout" and "Doran's Blade"
    And Tyler chooses "Ridge"
    And Tyler uses "Relentless Pursuit"
    Then "Scout" is at "Ridge"
    And "Doran's Blade" is attached to "Scout"
    When combat resolves
    And Tyler uses "Relentless Pursuit"
    Then Tyler has 1 point
    And "Scout" is at base

  Scenario: Rengar, Trophy Hunter
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And "Whistle" is a spell
    And "Vale" is a battlefield
    And Nic controls "Guard" at "Ridge"
    And Tyler holds "Rengar, Trophy Hunter" and "Whistle"
    Then Tyler cannot play "Rengar, Trophy Hunter" to "Vale"
    When Tyler plays "Whistle"
    And in response, Tyler plays "Rengar, Trophy Hunter" to "Ridge"
    Then "Rengar, Trophy Hunter" is at "Ridge"
    And "Rengar, Trophy Hunter" is attacking

  Scenario: Right of Conquest
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Porter" is a unit with 2 Might
    And "Ridge" is a battlefield
    And "Guard" is a unit with 3 Might
    And "Vale" is a battlefield
    And Tyler controls "Scout" and "Porter" at "Ridge"
    And Nic controls "Guard" at "Vale"
    And Tyler holds "Right of Conquest"
    When Tyler plays "Right of Conquest"
    Then Tyler has 2 cards in hand

  Scenario: Ruin Runner
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Stray" is a unit with 2 Might
    And Nic controls "Ruin Runner" at "Ridge"
    And Nic controls "Stray"
    And Tyler holds "Discipline"
    And Nic holds "Cleave"
    Then Tyler cannot play "Discipline" targeting "Ruin Runner"
    And Tyler can play "Discipline" targeting "Stray"
    When the turn ends
    And Nic plays "Cleave" targeting "Ruin Runner"
    Then "Ruin Runner" has assault 3

  Scenario: Safety Inspector
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Stray" is a unit with 2 Might
    And "Guard" is a unit with 3 Might
    And "Brute" is a unit with 5 Might
    And Tyler controls "Scout"
    And Nic controls "Stray", "Guard" and "Brute"
    And Tyler holds 2 "Safety Inspector"
    And Tyler has 4 XP
    When Tyler plays "Safety Inspector" with its additional cost
    And Nic chooses "Stray"
    Then "Stray" is in the trash
    And Tyler has 0 cards in the trash
    And Tyler has 1 XP
    When Tyler plays "Safety Inspector"
    And Tyler chooses "Scout"
    And Nic chooses "Guard"
    Then "Scout" is in the trash
    And "Guard" is in the trash
    And Nic controls "Brute"

  Scenario: Scryer's Bloom
    Given a game of Riftbound between Tyler and Nic
    And Tyler holds "Scryer's Bloom"
    When Tyler plays "Scryer's Bloom"
    Then "Scryer's Bloom" is exhausted
    And Tyler cannot activate "Scryer's Bloom"
    When the turn ends
    And the turn ends
    And Tyler activates "Scryer's Bloom"
    Then "Scryer's Bloom" is in the trash
    And Tyler has 2 cards in hand
    And Tyler has 1 XP

  Scenario: Serene Ascetic
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Stray" is a unit with 2 Might
    And Tyler controls "Serene Ascetic" at "Ridge"
    And Nic controls "Stray"
    And Tyler has 4 energy
    Then "Serene Ascetic" does not have shield
    When Tyler activates "Serene Ascetic"
    Then Tyler has 1 energy
    And "Serene Ascetic" has deflect 1
    And "Serene Ascetic" has 3 Might
    When the turn ends
    And Nic moves "Stray" to "Ridge"
    Then "Serene Ascetic" has 6 Might

  Scenario: Shadow Watcher
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Ridge" is a battlefield
    And Tyler controls "Scout" at "Ridge"
    And Nic controls "Sprite"
    And Tyler holds "Shadow Watcher" and "Incinerate"
    And Nic holds "Shadow Watcher"
    When Tyler plays "Incinerate" targeting "Scout"
    And Tyler plays Tyler's "Shadow Watcher" to base
    Then Tyler's "Shadow Watcher" is exhausted
    When the turn ends
    And Nic plays Nic's "Shadow Watcher" to base
    Then Nic's "Shadow Watcher" is ready

  Scenario: Shen, Scourge of Shadows
    Given a game of Riftbound between Tyler and Nic
    And "Stray" is a unit with 2 Might
    And "Ridge" is a battlefield
    And "Guard" is a unit with 3 Might
    And "Scout" is a unit with 2 Might
    And "Porter" is a unit with 2 Might
    And "Vale" is a battlefield
    And Nic controls "Shen, Scourge of Shadows" and "Stray" at "Ridge"
    And Nic controls "Guard"
    And Tyler controls "Shen, Scourge of Shadows", "Scout" and "Porter" at "Vale"
    When the turn ends
    Then Nic has 2 cards in hand
    When the turn ends
    Then Tyler has 1 card in hand

  Scenario: Sinister Poro
    Given a game of Riftbound between Tyler and Nic
    And "Brute" is a unit with 5 Might
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And Tyler controls "Sinister Poro"
    And Nic controls "Brute" and "Guard" at "Ridge"
    And Tyler has 2 energy
    When Tyler moves "Sinister Poro" to "Ridge"
    And Tyler uses "Sinister Poro"
    And Tyler chooses "Brute"
    Then "Brute" is at base
    And "Guard" is at "Ridge"
    And Tyler has 1 energy

  Scenario: Smoke and Mirrors
    Given a game of Riftbound between Tyler and Nic
    And "Porter" is a unit with 2 Might
    And "Ridge" is a battlefield
    And "Scout" is a unit with 2 Might
    And Tyler controls "Sprite" and "Porter" at "Ridge"
    And Tyler controls "Scout"
    And Tyler holds 2 "Smoke and Mirrors"
    When Tyler plays "Smoke and Mirrors" targeting "Porter" and "Scout"
    Then "Porter" is at "Ridge"
    And "Scout" is at base
    And Tyler has 2 cards in hand
    When Tyler plays "Smoke and Mirrors" targeting "Sprite" and "Scout"
    Then "Sprite" is at base
    And "Scout" is at "Ridge"

  Scenario: Soul Shepherd
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And Tyler controls "Soul Shepherd", "Recruit" and "Scout"
    And Nic controls "Recruit"
    Then Tyler's "Recruit" has 2 Might
    And Nic's "Recruit" has 1 Might
    And "Scout" has 2 Might
    And "Soul Shepherd" has 3 Might

  Scenario: Spoils of War
    Given a game of Riftbound between Tyler and Nic
    And "Stray" is a unit with 2 Might
    And "Ridge" is a battlefield
    And Nic controls "Stray" at "Ridge"
    And Tyler holds 2 "Spoils of War" and "Incinerate"
    And Tyler has 9 energy
    When Tyler plays "Spoils of War"
    Then Tyler has 5 energy
    And Tyler has 4 cards in hand
    When Tyler plays "Incinerate" targeting "Stray"
    And Tyler plays "Spoils of War"
    Then Tyler has 1 energy
    And Tyler has 4 cards in hand

  Scenario: Stand United
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Porter" is a unit with 2 Might
    And "Squire" is a unit with 3 Might
    And "Stray" is a unit with 2 Might
    And Tyler controls "Scout", "Porter" and "Squire"
    And Nic controls "Stray"
    And "Porter" is buffed
    And "Stray" is buffed
    And Tyler holds "Stand United"
    When Tyler plays "Stand United" targeting "Scout"
    Then "Scout" has 4 Might
    And "Porter" has 4 Might
    And "Squire" has 3 Might
    And "Stray" has 3 Might
    When the turn ends
    Then "Scout" has 3 Might

  Scenario: Stormbringer
    Given a game of Riftbound between Tyler and Nic
    And "Keeper" is a unit with 4 Might
    And "Giant" is a unit with 9 Might
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And "Brute" is a unit with 5 Might
    And "Vale" is a battlefield
    And Tyler controls "Keeper"
    And Nic controls "Giant" and "Guard" at "Ridge"
    And Nic controls "Brute" at "Vale"
    And Tyler holds "Stormbringer"
    When Tyler plays "Stormbringer" targeting "Keeper" and "Ridge"
    Then "Giant" has 4 damage
    And "Guard" is in the trash
    And "Brute" has 0 damage
    And "Keeper" is at "Ridge"
    And "Keeper" has 0 damage

  Scenario: Swain, Visionary
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Lantern" is a gear
    And "Whistle" is a spell
    And "Stray" is a unit with 2 Might
    And "Chant" is a spell
    And "Ridge" is a battlefield
    And "Vale" is a battlefield
    And Tyler controls "Swain, Visionary"
    And Nic controls "Swain, Visionary"
    And Tyler holds "Scout", "Lantern" and "Whistle"
    And Nic holds "Stray" and "Chant"
    When Tyler plays "Scout"
    And Tyler plays "Lantern"
    And Tyler plays "Whistle"
    And Tyler moves Tyler's "Swain, Visionary" to "Ridge"
    And combat resolves
    Then Tyler has 2 points
    When the turn ends
    And Nic plays "Stray"
    And Nic plays "Chant"
    And Nic moves Nic's "Swain, Visionary" to "Vale"
    And combat resolves
    Then Nic has 1 point

  Scenario: Teemo, Strategist
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Lantern" is a gear
    And "Whistle" is a spell
    And "Stray" is a unit with 2 Might
    And "Brute" is a unit with 5 Might
    And "Lurker" is a unit with 2 Might and hidden
    And "Sneak" is a unit with 2 Might and hidden
    And "Prowler" is a unit with 2 Might and hidden
    And Nic controls "Teemo, Strategist" at "Ridge"
    And Nic has "Lurker", "Lantern", "Whistle", "Stray", "Sneak" and "Prowler" on top of the deck
    And Tyler controls "Brute"
    When Tyler moves "Brute" to "Ridge"
    Then "Brute" has 2 damage
    When combat resolves
    And the turn ends
    Then Nic holds "Prowler"

  Scenario: The List
    Given a game of Riftbound between Tyler and Nic
    And "Brute" is a unit with 5 Might
    And "Fluff" is a unit with 5 Might and the type Poro
    And Nic controls "Fluff" and "Brute"
    And Tyler holds "The List"
    When Tyler plays "The List"
    And Tyler names "Poro"
    Then Tyler cannot activate "The List" targeting "Brute"
    When Tyler activates "The List" targeting "Fluff"
    Then "Fluff" has 3 Might
    And "The List" is exhausted

  Scenario: Tibbers
    Given a game of Riftbound between Tyler and Nic
    And "Brute" is a unit with 5 Might
    And "Vale" is a battlefield
    And "Giant" is a unit with 9 Might
    And "Ridge" is a battlefield
    And "Stray" is a unit with 2 Might
    And Tyler controls "Brute" at "Vale"
    And Nic controls "Giant" at "Ridge"
    And Nic controls "Stray"
    And Tyler holds "Tibbers"
    When Tyler plays "Tibbers" to base
    Then "Brute" has 3 damage
    And "Giant" has 3 damage
    And "Stray" has 0 damage
    And "Tibbers" has 0 damage

  Scenario: Treasure Hunter
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Ridge" is a battlefield
    And Tyler controls "Treasure Hunter" and "Scout"
    When Tyler moves "Treasure Hunter" to "Ridge"
    And combat resolves
    And Tyler moves "Scout" to "Ridge"
    Then Tyler controls 1 "Gold"
    And "Gold" is exhausted

  Scenario: Twilight Reveler
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Porter" is a unit with 2 Might
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And Tyler controls "Twilight Reveler", "Scout" and "Porter"
    And "Scout" is exhausted
    And "Porter" is exhausted
    And Nic controls "Guard" at "Ridge"
    When Tyler moves "Twilight Reveler" to "Ridge"
    And Tyler chooses "Scout"
    Then Tyler cannot choose "Twilight Reveler" and "Guard"
    And "Scout" is ready
    And "Porter" is exhausted

  Scenario: Unlicensed Armory
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Ridge" is a battlefield
    And "Lantern" is a gear
    And Tyler controls "Unlicensed Armory"
    And Tyler controls "Scout" at "Ridge"
    And Tyler holds "Lantern" and "Incinerate"
    And Tyler has 2 energy
    And Tyler has 1 power
    When Tyler activates "Unlicensed Armory" targeting "Scout"
    And Tyler chooses "Lantern"
    Then "Lantern" is in the trash
    And "Unlicensed Armory" is exhausted
    When Tyler plays "Incinerate" targeting "Scout"
    And Tyler uses "Unlicensed Armory"
    Then "Scout" is at base
    And "Scout" is exhausted
    And "Scout" has 0 damage
    And Tyler has 0 power

  Scenario: Vault Breaker
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Vale" is a battlefield
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And Tyler controls "Scout" at "Vale"
    And Nic controls "Guard" at "Ridge"
    And Tyler holds "Vault Breaker"
    When Tyler plays "Vault Breaker" targeting "Scout"
    Then "Scout" has 2 Might
    When Tyler moves "Scout" to "Ridge"
    Then "Scout" has 4 Might

  Scenario: Vi, Hotheaded
    Given a game of Riftbound between Tyler and Nic
    And Tyler controls "Vi, Hotheaded"
    And "Vi, Hotheaded" is buffed
    And Tyler has 4 energy
    And Tyler has 2 power
    When Tyler activates "Vi, Hotheaded"
    Then "Vi, Hotheaded" has 8 Might
    And Tyler has 2 energy
    And Tyler has 1 power
    When the turn ends
    Then "Vi, Hotheaded" has 4 Might

  Scenario: Void Gate
    Given a game of Riftbound between Tyler and Nic
    And "Giant" is a unit with 9 Might
    And "Hulk" is a unit with 9 Might
    And "Ridge" is a battlefield
    And Nic controls "Giant" at "Void Gate"
    And Nic controls "Hulk" at "Ridge"
    And Tyler holds 2 "Hextech Ray"
    When Tyler plays "Hextech Ray" targeting "Giant"
    And Tyler plays "Hextech Ray" targeting "Hulk"
    Then "Giant" has 4 damage
    And "Hulk" has 3 damage

  Scenario: Warmog's Armor
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Ridge" is a battlefield
    And Tyler controls "Warmog's Armor" and "Scout"
    When Tyler activates "Warmog's Armor" targeting "Scout"
    Then "Scout" has 3 Might
    When Tyler moves "Scout" to "Ridge"
    And combat resolves
    Then "Scout" is buffed
    And "Scout" has 4 Might

  Scenario: Windsinger
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And "Stray" is a unit with 2 Might
    And "Keeper" is a unit with 4 Might
    And "Ridge" is a battlefield
    And "Pawn" is a unit with 1 Might
    And Nic controls "Guard", "Stray" and "Keeper" at "Ridge"
    And Nic controls "Pawn"
    And Tyler holds "Windsinger"
    When Tyler plays "Windsinger"
    And Tyler uses "Windsinger"
    And Tyler chooses "Guard"
    Then Tyler cannot choose "Keeper" and "Pawn"
    And Nic holds "Guard"
    And "Stray" is at "Ridge"

  Scenario: Yeti Brawler
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And "Keeper" is a unit with 4 Might
    And "Vale" is a battlefield
    And Tyler controls "Yeti Brawler"
    And Nic controls "Yeti Brawler"
    And Nic controls "Guard" at "Ridge"
    And Tyler controls "Keeper" at "Vale"
    When Tyler moves Tyler's "Yeti Brawler" to "Ridge"
    And combat resolves
    Then Tyler controls 2 "Gold"
    And "Gold" is exhausted
    When the turn ends
    And Nic moves Nic's "Yeti Brawler" to "Vale"
    And combat resolves
    Then Nic has 1 point
    And Nic controls no "Gold"

  Scenario: Zenith Blade
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Guard" is a unit with 3 Might
    And "Stray" is a unit with 2 Might
    And "Ridge" is a battlefield
    And "Pawn" is a unit with 1 Might
    And Tyler controls "Scout"
    And Nic controls "Guard" and "Stray" at "Ridge"
    And Nic controls "Pawn"
    And Tyler holds "Zenith Blade"
    When Tyler plays "Zenith Blade" targeting "Guard" and "Scout"
    And Tyler uses "Zenith Blade"
    Then "Guard" is stunned
    And "Stray" is not stunned
    And "Scout" is at "Ridge"
