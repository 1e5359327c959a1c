Feature: Riftbound, blind sample 4

  Scenario: Adaptatron
    Given a game of Riftbound between Tyler and Nic
    And "Lantern" is a gear
    And "Kettle" is a gear
    And "Ridge" is a battlefield
    And Tyler controls "Adaptatron"
    And Nic controls "Lantern" and "Kettle"
    When Tyler moves "Adaptatron" to "Ridge"
    And combat resolves
    And Tyler uses "Adaptatron"
    And Tyler chooses "Lantern"
    Then "Lantern" is in the trash
    And Nic controls "Kettle"
    And "Adaptatron" is buffed

  Scenario: Allay, Eager Admirer
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Ridge" is a battlefield
    And "Porter" is a unit with 2 Might
    And "Squire" is a unit with 3 Might
    And "Vale" is a battlefield
    And Tyler controls "Allay, Eager Admirer" and "Scout" at "Ridge"
    And Tyler controls "Porter"
    And Tyler controls "Squire" at "Vale"
    Then "Scout" has deflect 1
    And "Allay, Eager Admirer" has deflect 1
    And "Porter" does not have deflect
    And "Squire" does not have deflect
    When Tyler moves "Allay, Eager Admirer" to base
    Then "Scout" does not have deflect
    And "Porter" does not have deflect

  Scenario: Ancient Warmonger
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Pawn" is a unit with 1 Might
    And "Stray" is a unit with 2 Might
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And "Runt" is a unit with 1 Might
    And Tyler controls "Ancient Warmonger" and "Scout"
    And Nic controls "Pawn", "Stray" and "Guard" at "Ridge"
    And Nic controls "Runt"
    Then "Ancient Warmonger" has 4 Might
    When Tyler moves "Ancient Warmonger" and "Scout" to "Ridge"
    Then "Ancient Warmonger" has 7 Might
    And "Ancient Warmonger" has assault 3

  Scenario: Arachnoid Horror
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And "Pawn" is a unit with 1 Might
    And "Stray" is a unit with 2 Might
    And "Vale" is a battlefield
    And "Scout" is a unit with 2 Might
    And Nic controls "Guard" at "Ridge"
    And Nic controls "Pawn" and "Stray" at "Vale"
    And Tyler holds "Arachnoid Horror" and "Scout"
    Then Tyler cannot play "Scout" to "Ridge"
    And Tyler cannot play "Arachnoid Horror" to "Vale"
    And Tyler can play "Arachnoid Horror" to "Ridge"
    When Tyler plays "Arachnoid Horror" to base
    Then Tyler cannot play "Scout" to "Vale"
    When Tyler plays "Scout" to "Ridge"
    Then "Scout" is at "Ridge"

  Scenario: Atakhan
    Given a game of Riftbound between Tyler and Nic
    And "Stray" is a unit with 2 Might
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And "Pawn" is a unit with 1 Might
    And "Victim" is a unit with 2 Might, 4 Energy cost and 1 Power cost
    And Tyler controls "Victim"
    And Tyler holds "Atakhan"
    And Tyler has 10 energy
    And Tyler has 3 power
    And Nic controls "Stray" and "Guard" at "Ridge"
    And Nic controls "Pawn"
    When Tyler plays "Atakhan" with its additional cost
    Then "Victim" is in the trash
    And Tyler has 4 energy
    And Tyler has 1 power
    When the turn ends
    And the turn ends
    And Tyler moves "Atakhan" to "Ridge"
    And Nic chooses "Stray"
    Then Nic cannot choose "Pawn"
    And "Stray" is in the trash
    And "Guard" is at "Ridge"

  Scenario: Back to Back
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Squire" is a unit with 3 Might
    And "Porter" is a unit with 2 Might
    And "Stray" is a unit with 2 Might
    And Tyler controls "Scout", "Squire" and "Porter"
    And Nic controls "Stray"
    And Tyler holds "Back to Back"
    Then Tyler cannot play "Back to Back" targeting "Scout" and "Stray"
    When Tyler plays "Back to Back" targeting "Scout" and "Squire"
    Then "Scout" has 4 Might
    And "Squire" has 5 Might
    And "Porter" has 2 Might

  Scenario: Bilgewater Bully
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Vale" is a battlefield
    And Tyler controls "Bilgewater Bully" at "Ridge"
    And Tyler is playing as "Lee Sin, Blind Monk"
    Then Tyler cannot move "Bilgewater Bully" to "Vale"
    When Tyler activates "Lee Sin, Blind Monk" targeting "Bilgewater Bully"
    Then "Bilgewater Bully" has ganking
    And Tyler can move "Bilgewater Bully" to "Vale"

  Scenario: Blighted Battleaxe
    Given a game of Riftbound between Tyler and Nic
    And "Keeper" is a unit with 4 Might
    And "Ridge" is a battlefield
    And Tyler controls "Keeper" and "Blighted Battleaxe"
    And "Blighted Battleaxe" is attached to "Keeper"
    When Tyler moves "Keeper" to "Ridge"
    And combat resolves
    And the turn ends
    And the turn ends
    Then "Blighted Battleaxe" is attached to "Keeper"
    And "Keeper" has 8 Might
    When the turn ends
    Then "Keeper" is in the trash
    And "Blighted Battleaxe" is in play
    And "Blighted Battleaxe" is not attached

  Scenario: Boneshiver
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Ridge" is a battlefield
    And Tyler controls "Scout" and "Boneshiver"
    And Tyler has 2 "Body Rune" in the rune deck
    And Tyler has 1 energy
    And Tyler has 1 power
    When Tyler activates "Boneshiver" targeting "Scout"
    And Tyler moves "Scout" to "Ridge"
    And combat resolves
    Then "Scout" has 4 Might
    And Tyler controls 1 "Body Rune"
    And "Body Rune" is exhausted
    And Tyler has 0 energy

  Scenario: Bullet Time
    Given a game of Riftbound between Tyler and Nic
    And "Brute" is a unit with 5 Might
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And "Ogre" is a unit with 6 Might
    And "Vale" is a battlefield
    And Nic controls "Brute" and "Guard" at "Ridge"
    And Nic controls "Ogre" at "Vale"
    And Tyler holds "Bullet Time"
    And Tyler has 1 energy
    And Tyler has 4 power
    When Tyler plays "Bullet Time" targeting "Ridge"
    And Tyler chooses 3
    Then "Brute" has 3 damage
    And "Guard" is in the trash
    And "Ogre" has 0 damage
    And Tyler has 1 power

  Scenario: Carnivorous Snapvine
    Given a game of Riftbound between Tyler and Nic
    And "Keeper" is a unit with 4 Might
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And "Stray" is a unit with 2 Might
    And Nic controls "Keeper" and "Guard" at "Ridge"
    And Nic controls "Stray"
    And Tyler holds "Carnivorous Snapvine"
    When Tyler plays "Carnivorous Snapvine"
    And Tyler chooses "Keeper"
    Then Tyler cannot choose "Stray"
    And "Keeper" is in the trash
    And "Carnivorous Snapvine" has 4 damage
    And "Guard" has 0 damage

  Scenario: Cithria of Cloudfield
    Given a game of Riftbound between Tyler and Nic
    And "Lantern" is a gear
    And "Scout" is a unit with 2 Might
    And Tyler holds "Cithria of Cloudfield", "Lantern" and "Scout"
    When Tyler plays "Cithria of Cloudfield"
    And Tyler plays "Lantern"
    Then "Cithria of Cloudfield" is not buffed
    When Tyler plays "Scout"
    Then "Cithria of Cloudfield" is buffed
    And "Scout" is not buffed

  Scenario: Confront
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Porter" is a unit with 2 Might
    And "Squire" is a unit with 3 Might
    And Tyler holds "Confront", "Scout", "Porter" and "Squire"
    When Tyler plays "Confront"
    And Tyler plays "Scout"
    And Tyler plays "Porter"
    Then "Scout" is ready
    And "Porter" is ready
    And Tyler has 2 cards in hand
    When the turn ends
    And the turn ends
    And Tyler plays "Squire"
    Then "Squire" is exhausted

  Scenario: Crescent Guardian
    Given a game of Riftbound between Tyler and Nic
    And "Whistle" is a spell
    And Tyler holds "Crescent Guardian" and "Whistle"
    And Tyler has 4 energy
    And Tyler has 1 power
    Then Tyler cannot play "Crescent Guardian" with its additional cost
    When Tyler plays "Whistle"
    And Tyler plays "Crescent Guardian" with its additional cost
    Then "Crescent Guardian" is ready
    And Tyler has 0 power

  Scenario: Daisy!
    Given a game of Riftbound between Tyler and Nic
    And "Giant" is a unit with 9 Might
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And "Finch" is a unit with 1 Might and the type Bird
    And "Tabby" is a unit with 1 Might and the type Cat
    And "Pup" is a unit with 1 Might and the type Dog
    And "Fluff" is a unit with 1 Might and the type Poro
    And "Mutt" is a unit with 1 Might and the type Dog
    And Tyler controls "Finch", "Tabby", "Pup", "Mutt" and "Fluff"
    And Nic controls "Giant" and "Guard" at "Ridge"
    And Tyler holds "Daisy!"
    And Tyler has 9 energy
    When Tyler plays "Daisy!"
    Then "Daisy!" is ready
    And Tyler has 4 energy
    When Tyler moves "Daisy!" to "Ridge"
    And Tyler chooses "Giant"
    Then "Giant" is stunned
    And "Guard" is not stunned

  Scenario: Deadbloom Predator
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And "Vale" is a battlefield
    And Nic controls "Guard" at "Ridge"
    And Tyler holds "Deadbloom Predator"
    Then Tyler cannot play "Deadbloom Predator" to "Vale"
    When Tyler plays "Deadbloom Predator" to "Ridge"
    Then "Deadbloom Predator" is at "Ridge"
    And "Deadbloom Predator" is attacking

  Scenario: Decree of Unity
    Given a game of Riftbound between Tyler and Nic
    And Nic controls "Ember Monk", "Seal of Discord", "Pakaa Cub" and "Seal of Strength"
    And Tyler holds 2 "Decree of Unity"
    Then Tyler cannot play "Decree of Unity" targeting "Pakaa Cub"
    And Tyler cannot play "Decree of Unity" targeting "Seal of Strength"
    When Tyler plays "Decree of Unity" targeting "Ember Monk"
    And Tyler plays "Decree of Unity" targeting "Seal of Discord"
    Then "Ember Monk" is in the trash
    And "Seal of Discord" is in the trash

  Scenario: Direwing
    Given a game of Riftbound between Tyler and Nic
    And "Wyrm" is a unit with 5 Might and the type Dragon
    And Tyler controls "Wyrm"
    And Tyler holds "Direwing"
    And Nic holds "Direwing"
    When Tyler plays Tyler's "Direwing"
    Then Tyler's "Direwing" is ready
    When the turn ends
    And Nic plays Nic's "Direwing"
    Then Nic's "Direwing" is exhausted

  Scenario: Doran's Shield
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And "Pawn" is a unit with 1 Might
    And "Ridge" is a battlefield
    And "Squire" is a unit with 3 Might
    And Nic controls "Guard" and "Pawn" at "Ridge"
    And Nic controls "Doran's Shield"
    And "Doran's Shield" is attached to "Guard"
    And Tyler controls "Squire"
    When Tyler moves "Squire" to "Ridge"
    And combat resolves
    Then "Guard" has 4 Might
    And "Guard" has tank
    And Nic controls "Guard" and "Pawn" at "Ridge"

  Scenario: Draven, Audacious
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And "Giant" is a unit with 9 Might
    And Tyler controls "Draven, Audacious"
    And Nic controls "Guard" at "Ridge"
    And Nic controls "Giant"
    When Tyler moves "Draven, Audacious" to "Ridge"
    And combat resolves
    Then Tyler has 2 points
    And Nic has 0 points
    When the turn ends
    And Nic moves "Giant" to "Ridge"
    And combat resolves
    Then "Draven, Audacious" is in the trash
    And Nic has 2 points
    And Tyler has 2 points

  Scenario: Eager Drakehound
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And Tyler holds "Eager Drakehound" and "Scout"
    When Tyler plays "Eager Drakehound"
    And Tyler plays "Scout"
    Then "Eager Drakehound" is ready
    And "Scout" is exhausted

  Scenario: En Garde
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Ridge" is a battlefield
    And "Porter" is a unit with 2 Might
    And "Squire" is a unit with 3 Might
    And Tyler controls "Scout" at "Ridge"
    And Tyler controls "Porter" and "Squire"
    And Tyler holds 2 "En Garde"
    When Tyler plays "En Garde" targeting "Scout"
    And Tyler plays "En Garde" targeting "Porter"
    Then "Scout" has 4 Might
    And "Porter" has 3 Might

  Scenario: Eye of the Herald
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Ridge" is a battlefield
    And Tyler controls "Scout" and "Eye of the Herald"
    And "Eye of the Herald" is attached to "Scout"
    When Tyler moves "Scout" to "Ridge"
    And combat resolves
    Then Tyler controls 1 "Recruit" at "Ridge"
    And Tyler controls no "Recruit" at base
    And "Scout" has 2 Might

  Scenario: Fallen Feline
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Ridge" is a battlefield
    And "Stray" is a unit with 2 Might
    And Tyler controls "Scout" at "Ridge"
    And Tyler holds "Fallen Feline" and "Discipline"
    And Nic controls "Stray"
    And Nic holds "Discipline" and "Cleave"
    When Tyler plays "Fallen Feline" to "Ridge"
    And Tyler names "Discipline"
    Then Tyler can play Tyler's "Discipline" targeting "Scout"
    When the turn ends
    Then Nic cannot play Nic's "Discipline" targeting "Stray"
    And Nic can play "Cleave" targeting "Stray"

  Scenario: Fiora, Peerless
    Given a game of Riftbound between Tyler and Nic
    And "Brute" is a unit with 5 Might
    And "Ridge" is a battlefield
    And "Pawn" is a unit with 1 Might
    And "Runt" is a unit with 1 Might
    And Tyler controls "Fiora, Peerless"
    And Nic controls "Brute" at "Ridge"
    And Nic controls "Pawn" and "Runt"
    When Tyler moves "Fiora, Peerless" to "Ridge"
    Then "Fiora, Peerless" has 6 Might
    When combat resolves
    Then "Brute" is in the trash
    And "Fiora, Peerless" has 3 Might
    When the turn ends
    And Nic moves "Pawn" and "Runt" to "Ridge"
    Then "Fiora, Peerless" has 3 Might

  Scenario: Forecaster
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Robot" is a unit with 3 Might and the type Mech
    And "Drone" is a unit with 3 Might and the type Mech
    And Tyler controls "Forecaster", "Robot" and "Scout"
    And Nic controls "Drone"
    Then "Robot" has vision
    And "Forecaster" has vision
    And "Scout" does not have vision
    And "Drone" does not have vision

  Scenario: Fresh Beans
    Given a game of Riftbound between Tyler and Nic
    And "Squire" is a unit with 3 Might
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And "Scout" is a unit with 2 Might
    And "Lurker" is a unit with 2 Might and ambush
    And Tyler controls "Fresh Beans" and "Squire"
    And Nic controls "Guard" at "Ridge"
    And Tyler holds "Scout" and "Lurker"
    When Tyler plays "Scout" to base
    Then Tyler is not offered "Fresh Beans"
    When Tyler moves "Squire" to "Ridge"
    And Tyler plays "Lurker" to "Ridge"
    And Tyler uses "Fresh Beans"
    Then Tyler has 1 card in hand
    And "Fresh Beans" is exhausted

  Scenario: Gangplank, Naval
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And Nic controls "Gangplank, Naval" at "Ridge"
    And "Gangplank, Naval" is empowered
    And Tyler holds "Rune Prison", "Rebuke" and "Frigid Touch"
    When Tyler plays "Rune Prison" targeting "Gangplank, Naval"
    Then "Gangplank, Naval" is not stunned
    And "Gangplank, Naval" has 9 Might
    When Tyler plays "Rebuke" targeting "Gangplank, Naval"
    And Tyler plays "Frigid Touch" targeting "Gangplank, Naval"
    Then "Gangplank, Naval" is at "Ridge"
    And "Gangplank, Naval" has 15 Might
    When the turn ends
    Then "Gangplank, Naval" has 6 Might

  Scenario: Gentlemen's Duel
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Keeper" is a unit with 4 Might
    And "Guard" is a unit with 3 Might
    And Tyler controls "Scout"
    And Nic controls "Keeper" and "Guard"
    And Tyler holds "Gentlemen's Duel"
    When Tyler plays "Gentlemen's Duel" targeting "Scout" and "Keeper"
    Then "Keeper" is in the trash
    And "Scout" has 5 Might
    And "Scout" has 4 damage
    And "Guard" has 0 damage

  Scenario: Guardian of the Passage
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Lantern" is a gear
    And "Stray" is a unit with 2 Might
    And "Whistle" is a spell
    And Nic controls "Guardian of the Passage" at "Ridge"
    And Nic has "Lantern", "Stray" and "Whistle" in the trash
    When the turn ends
    And Nic uses "Guardian of the Passage"
    And Nic chooses "Lantern"
    Then Nic cannot choose "Whistle"
    And Nic holds "Lantern"
    And "Stray" is in the trash

  Scenario: Hard Bargain
    Given a game of Riftbound between Tyler and Nic
    And "Giant" is a unit with 9 Might
    And "Ridge" is a battlefield
    And Nic controls "Giant" at "Ridge"
    And Tyler holds "Hextech Ray" and "Incinerate"
    And Nic holds 2 "Hard Bargain"
    And Tyler has 6 energy
    When Tyler plays "Hextech Ray" targeting "Giant"
    And in response, Nic plays "Hard Bargain" targeting "Hextech Ray"
    And Tyler uses "Hard Bargain"
    Then "Giant" has 3 damage
    And Tyler has 3 energy
    When Tyler plays "Incinerate" targeting "Giant"
    And in response, Nic plays "Hard Bargain" targeting "Incinerate"
    Then "Giant" has 3 damage
    And Tyler has 1 energy
    And "Incinerate" is in the trash

  Scenario: Here to Help
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Ridge" is a battlefield
    And "Helper" is a unit with 4 Might and 5 Energy cost
    And Tyler controls "Scout" at "Ridge"
    And Tyler holds "Here to Help" and "Helper"
    And Tyler has 5 energy
    When Tyler plays "Here to Help"
    And Tyler uses "Here to Help"
    And Tyler chooses "Helper"
    Then "Helper" is at "Ridge"
    And Tyler has 1 energy

  Scenario: Honeyfruit
    Given a game of Riftbound between Tyler and Nic
    And Tyler controls "Honeyfruit"
    And Nic holds "Honeyfruit"
    And Tyler has 5 XP
    And Tyler has 0 energy
    And Tyler has 0 power
    When Tyler activates Tyler's "Honeyfruit"
    Then Tyler has 1 power
    And Tyler has 0 energy
    When the turn ends
    And Nic plays Nic's "Honeyfruit"
    Then Nic's "Honeyfruit" is exhausted

  Scenario: Imperial Decree
    Given a game of Riftbound between Tyler and Nic
    And "Giant" is a unit with 9 Might
    And "Hulk" is a unit with 9 Might
    And "Ridge" is a battlefield
    And "Brute" is a unit with 5 Might
    And "Vale" is a battlefield
    And Nic controls "Giant" and "Hulk" at "Ridge"
    And Tyler controls "Brute" at "Vale"
    And Tyler holds "Imperial Decree" and 2 "Incinerate"
    When Tyler plays "Imperial Decree"
    And Tyler plays "Incinerate" targeting "Giant"
    And Tyler plays "Incinerate" targeting "Brute"
    Then "Giant" is in the trash
    And "Brute" is in the trash
    And "Hulk" is at "Ridge"

  Scenario: Irresistible Faefolk
    Given a game of Riftbound between Tyler and Nic
    And "Stray" is a unit with 2 Might
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And Tyler controls "Irresistible Faefolk"
    And Nic controls "Stray" and "Guard"
    When Tyler moves "Irresistible Faefolk" to "Ridge"
    And Tyler uses "Irresistible Faefolk"
    And Tyler chooses "Stray"
    Then "Stray" is at "Ridge"
    And "Guard" is at base

  Scenario: Jax, Unmatched
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And "Lantern" is a gear
    And Tyler controls "Jax, Unmatched" and "Scout"
    And Nic controls "Guard" at "Ridge"
    And Tyler holds "Doran's Blade" and "Lantern"
    When Tyler moves "Scout" to "Ridge"
    Then Tyler cannot play "Lantern"
    When Tyler plays "Doran's Blade"
    And Tyler chooses "Scout"
    Then "Doran's Blade" is attached to "Scout"
    And "Scout" has 4 Might
    And "Scout" is attacking

  Scenario: Jinx, Loose Cannon
    Given a game of Riftbound between Tyler and Nic
    And "Stray" is a unit with 2 Might
    And Nic is playing as "Jinx, Loose Cannon"
    And Nic holds "Stray"
    When the turn ends
    Then Nic has 3 cards in hand
    When Nic plays "Stray"
    And the turn ends
    And the turn ends
    Then Nic has 3 cards in hand
    And Tyler has 1 card in hand

  Scenario: Kayn, Unleashed
    Given a game of Riftbound between Tyler and Nic
    And "Porter" is a unit with 2 Might
    And "Ridge" is a battlefield
    And "Scout" is a unit with 2 Might
    And "Vale" is a battlefield
    And Tyler controls "Kayn, Unleashed" and "Porter" at "Ridge"
    And Tyler controls "Scout" at "Vale"
    And Tyler holds "Ride The Wind" and 2 "Incinerate"
    When Tyler plays "Ride The Wind" targeting "Kayn, Unleashed"
    And Tyler chooses "Vale"
    And Tyler plays "Incinerate" targeting "Kayn, Unleashed"
    Then "Kayn, Unleashed" has 2 damage
    When Tyler moves "Kayn, Unleashed" to "Ridge"
    And Tyler plays "Incinerate" targeting "Kayn, Unleashed"
    Then "Kayn, Unleashed" is at "Ridge"
    And "Kayn, Unleashed" has 2 damage

  Scenario: King's Edict
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Stray" is a unit with 2 Might
    And "Brute" is a unit with 5 Might
    And Tyler controls "Scout"
    And Nic controls "Stray" and "Brute"
    And Tyler holds "King's Edict"
    When Tyler plays "King's Edict"
    And Nic chooses "Stray"
    Then Nic cannot choose "Scout"
    And "Stray" is in the trash
    And Nic controls "Brute"
    And Tyler controls "Scout"

  Scenario: Laurent Bladekeeper
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Ridge" is a battlefield
    And "Vale" is a battlefield
    And Tyler controls "Laurent Bladekeeper" and "Scout" at "Ridge"
    Then Tyler cannot move "Scout" to "Vale"
    When Tyler moves "Laurent Bladekeeper" to "Vale"
    Then "Laurent Bladekeeper" is at "Vale"

  Scenario: Legion Rearguard
    Given a game of Riftbound between Tyler and Nic
    And Tyler holds "Legion Rearguard"
    And Tyler has 3 energy
    And Tyler has 1 power
    When Tyler plays "Legion Rearguard" with Accelerate
    Then "Legion Rearguard" is ready
    And Tyler has 0 energy
    And Tyler has 0 power

  Scenario: Lord Broadmane
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Porter" is a unit with 2 Might
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And Tyler controls "Scout" and "Porter"
    And Nic controls "Guard" at "Ridge"
    And Tyler holds "Lord Broadmane"
    When Tyler moves "Scout" to "Ridge"
    And Tyler plays "Lord Broadmane" to "Ridge"
    Then "Scout" has 3 Might
    And "Scout" has assault 1
    And "Lord Broadmane" has 5 Might
    And "Porter" does not have assault
    And "Guard" does not have assault

  Scenario: Machine Evangel
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And Nic controls "Machine Evangel" and "Guard" at "Ridge"
    And Tyler holds "Void Seeker"
    When Tyler plays "Void Seeker" targeting "Machine Evangel"
    Then Nic controls 3 "Recruit" at base
    And Nic controls no "Recruit" at "Ridge"
    And Tyler controls no "Recruit"

  Scenario: Mask of Foresight
    Given a game of Riftbound between Tyler and Nic
    And "Keeper" is a unit with 4 Might
    And "Scout" is a unit with 2 Might
    And "Porter" is a unit with 2 Might
    And "Pawn" is a unit with 1 Might
    And "Ridge" is a battlefield
    And "Runt" is a unit with 1 Might
    And "Vale" is a battlefield
    And Tyler controls "Mask of Foresight", "Keeper", "Scout" and "Porter"
    And Nic controls "Pawn" at "Ridge"
    And Nic controls "Runt" at "Vale"
    When Tyler moves "Keeper" to "Ridge"
    Then "Keeper" has 5 Might
    And "Pawn" has 1 Might
    When combat resolves
    And Tyler moves "Scout" and "Porter" to "Vale"
    Then "Scout" has 2 Might
    And "Porter" has 2 Might
    And "Keeper" has 5 Might

  Scenario: Mega-Mech
    Given a game of Riftbound between Tyler and Nic
    And Tyler holds "Mega-Mech"
    And Tyler has 7 energy
    And Tyler has 0 power
    When Tyler plays "Mega-Mech"
    Then "Mega-Mech" has 8 Might
    And "Mega-Mech" has the tag Mech
    And Tyler has 0 energy

  Scenario: Mirror Image
    Given a game of Riftbound between Tyler and Nic
    And "Brute" is a unit with 5 Might
    And "Ridge" is a battlefield
    And Nic controls "Brute" at "Ridge"
    And "Brute" is buffed
    And Tyler holds "Mirror Image"
    When Tyler plays "Mirror Image" targeting "Brute"
    Then Tyler controls 1 "Brute" at base
    And Tyler's "Brute" has 5 Might
    And Tyler's "Brute" is ready
    And Tyler's "Brute" has temporary
    And Nic's "Brute" does not have temporary

  Scenario: Moonfall
    Given a game of Riftbound between Tyler and Nic
    And "Squire" is a unit with 3 Might
    And "Ridge" is a battlefield
    And "Brute" is a unit with 5 Might
    And "Guard" is a unit with 3 Might
    And Tyler controls "Squire" at "Ridge"
    And Nic controls "Brute" and "Guard"
    And Tyler holds "Moonfall"
    When Tyler plays "Moonfall" targeting "Ridge" and "Brute"
    And Tyler uses "Moonfall"
    Then "Brute" is at "Ridge"
    And "Brute" has 3 Might
    And "Squire" has 3 Might
    And "Guard" has 3 Might

  Scenario: Mystic Vortex
    Given a game of Riftbound between Tyler and Nic
    And "Giant" is a unit with 9 Might
    And "Scout" is a unit with 2 Might
    And Nic controls "Giant" at "Mystic Vortex"
    And Tyler controls "Scout"
    And Tyler holds 2 "Discipline" and "Cleave"
    And Tyler has 5 energy
    And Tyler has 2 power
    When Tyler plays "Discipline" targeting "Scout"
    Then Tyler has 2 power
    When Tyler moves "Scout" to "Mystic Vortex"
    And Tyler plays "Discipline" targeting "Scout"
    Then Tyler has 1 power
    When Tyler plays "Cleave" targeting "Scout"
    Then Tyler has 1 power
    And Tyler has 0 energy

  Scenario: Not So Fast
    Given a game of Riftbound between Tyler and Nic
    And "Brute" is a unit with 5 Might
    And "Ridge" is a battlefield
    And Nic controls "Brute" at "Ridge"
    And Tyler holds "Void Seeker"
    And Nic holds "Not So Fast"
    When Tyler plays "Void Seeker" targeting "Brute"
    And in response, Nic plays "Not So Fast" targeting "Void Seeker"
    Then "Brute" has 0 damage
    And "Void Seeker" is in the trash
    And Tyler has 0 cards in hand

  Scenario: On the Hunt
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Lantern" is a gear
    And "Porter" is a unit with 2 Might
    And "Ridge" is a battlefield
    And "Stray" is a unit with 2 Might
    And Tyler controls "Scout" and "Lantern"
    And Tyler controls "Porter" at "Ridge"
    And Nic controls "Stray"
    And "Scout" is exhausted
    And "Porter" is exhausted
    And "Lantern" is exhausted
    And "Stray" is exhausted
    And Tyler holds "On the Hunt"
    When Tyler plays "On the Hunt"
    Then "Scout" is ready
    And "Porter" is ready
    And "Lantern" is exhausted
    And "Stray" is exhausted

  Scenario: Pack of Wonders
    Given a game of Riftbound between Tyler and Nic
    And "Lantern" is a gear
    And "Scout" is a unit with 2 Might
    And "Ridge" is a battlefield
    And "Stray" is a unit with 2 Might
    And "Lurker" is a unit with 2 Might and hidden
    And Tyler controls "Pack of Wonders" and "Lantern"
    And Tyler controls "Scout" at "Ridge"
    And Tyler has "Lurker" hidden at "Ridge"
    And Nic controls "Stray"
    Then Tyler cannot activate "Pack of Wonders" targeting "Pack of Wonders"
    And Tyler cannot activate "Pack of Wonders" targeting "Stray"
    And Tyler can activate "Pack of Wonders" targeting "Lantern"
    And Tyler can activate "Pack of Wonders" targeting "Scout"
    When Tyler activates "Pack of Wonders" targeting "Lurker"
    Then Tyler holds "Lurker"
    And "Pack of Wonders" is exhausted

  Scenario: Petty Officer
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And Tyler controls "Petty Officer"
    And Nic controls "Guard" at "Ridge"
    Then "Petty Officer" has 5 Might
    When Tyler moves "Petty Officer" to "Ridge"
    Then "Petty Officer" has 6 Might

  Scenario: Poppy, Defender of the Meek
    Given a game of Riftbound between Tyler and Nic
    And Tyler holds "Poppy, Defender of the Meek"
    And Tyler has 4 XP
    And Tyler has 6 energy
    When Tyler plays "Poppy, Defender of the Meek" with its additional cost
    Then "Poppy, Defender of the Meek" is at base
    And Tyler has 1 XP
    And Tyler has 3 energy

  Scenario: Primal Strength
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And Tyler controls "Scout"
    And Tyler holds "Primal Strength"
    When Tyler plays "Primal Strength" targeting "Scout"
    Then "Scout" has 9 Might
    When the turn ends
    Then "Scout" has 2 Might

  Scenario: Pyke, Dockside Butcher
    Given a game of Riftbound between Tyler and Nic
    And Tyler holds "Pyke, Dockside Butcher"
    And Nic holds "Pyke, Dockside Butcher"
    And Tyler has 3 energy
    And Tyler has 1 power
    When Tyler plays Tyler's "Pyke, Dockside Butcher" with its additional cost
    Then Tyler's "Pyke, Dockside Butcher" is ready
    And Tyler's "Pyke, Dockside Butcher" has 4 Might
    And Tyler has 0 power
    When the turn ends
    And Nic plays Nic's "Pyke, Dockside Butcher"
    Then Nic's "Pyke, Dockside Butcher" is exhausted
    And Nic's "Pyke, Dockside Butcher" has 2 Might
    And Tyler's "Pyke, Dockside Butcher" has 2 Might

  Scenario: Ravenbloom Prefect
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Lantern" is a gear
    And Nic controls "Ravenbloom Prefect"
    And Tyler holds "Scout" and "Lantern"
    When Tyler plays "Scout"
    Then Nic is not offered "Ravenbloom Prefect"
    When Tyler plays "Lantern"
    And Nic uses "Ravenbloom Prefect"
    Then "Lantern" is in banishment
    And "Ravenbloom Prefect" is in banishment

  Scenario: Reinforce
    Given a game of Riftbound between Tyler and Nic
    And "Whistle" is a spell
    And "Chant" is a spell
    And "Lantern" is a gear
    And "Kettle" is a gear
    And "Scout" is a unit with 2 Might
    And "Helper" is a unit with 4 Might and 7 Energy cost
    And Tyler has "Whistle", "Chant", "Lantern", "Kettle", "Helper" and "Scout" on top of the deck
    And Tyler holds "Reinforce"
    And Tyler has 8 energy
    When Tyler plays "Reinforce"
    And Tyler uses "Reinforce"
    And Tyler chooses "Helper"
    Then "Helper" is at base
    And Tyler has 1 energy
    When the turn ends
    And the turn ends
    Then Tyler holds "Scout"

  Scenario: Renekton, Butcher of the Sands
    Given a game of Riftbound between Tyler and Nic
    And "Helper" is a unit with 2 Might and 2 Energy cost
    And "Ditty" is a spell with 1 Energy cost
    And Tyler is playing as "Renekton, Butcher of the Sands"
    And Tyler holds "Helper" and "Ditty"
    And Tyler has 0 energy
    And Tyler has 3 power
    When Tyler activates "Renekton, Butcher of the Sands"
    Then Tyler has 1 power
    And "Renekton, Butcher of the Sands" is exhausted
    And Tyler cannot play "Ditty"
    When Tyler plays "Helper"
    Then "Helper" is at base
    And Tyler has 0 energy

  Scenario: Rhasa the Sunderer
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Lantern" is a gear
    And "Whistle" is a spell
    And "Stray" is a unit with 2 Might
    And Tyler has "Scout", "Lantern" and "Whistle" in the trash
    And Nic has "Stray" in the trash
    And Tyler holds "Rhasa the Sunderer"
    And Tyler has 10 energy
    When Tyler plays "Rhasa the Sunderer"
    Then "Rhasa the Sunderer" is at base
    And Tyler has 3 energy

  Scenario: Rockfall Path
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Porter" is a unit with 2 Might
    And "Ridge" is a battlefield
    And "Keeper" is a unit with 4 Might
    And "Squire" is a unit with 3 Might
    And Tyler controls "Scout" at "Rockfall Path"
    And Tyler controls "Porter" at "Ridge"
    And Tyler controls "Keeper"
    And Tyler holds "Squire"
    Then Tyler cannot play "Squire" to "Rockfall Path"
    And Tyler can play "Squire" to "Ridge"
    And Tyler can move "Keeper" to "Rockfall Path"

  Scenario: Sabotage
    Given a game of Riftbound between Tyler and Nic
    And "Stray" is a unit with 2 Might
    And "Whistle" is a spell
    And "Lantern" is a gear
    And Nic holds "Stray", "Whistle" and "Lantern"
    And Tyler holds "Sabotage"
    When Tyler plays "Sabotage"
    And Tyler chooses "Whistle"
    Then Tyler cannot choose "Stray"
    And Nic has "Whistle" in the deck
    And Nic holds "Stray" and "Lantern"
    And Nic has 2 cards in hand

  Scenario: Scorchclaw
    Given a game of Riftbound between Tyler and Nic
    And Tyler holds "Scorchclaw"
    And Nic holds "Scorchclaw"
    And Tyler has 3 XP
    And Nic has 2 XP
    When Tyler plays Tyler's "Scorchclaw"
    Then Tyler's "Scorchclaw" is ready
    And Tyler's "Scorchclaw" has 4 Might
    When the turn ends
    And Nic plays Nic's "Scorchclaw"
    Then Nic's "Scorchclaw" is exhausted
    And Nic's "Scorchclaw" has 3 Might

  Scenario: Seal of Strength
    Given a game of Riftbound between Tyler and Nic
    And Tyler controls "Seal of Strength"
    And Tyler has 0 energy
    And Tyler has 0 power
    When Tyler activates "Seal of Strength"
    Then Tyler has 1 Body power
    And Tyler has 0 energy
    And "Seal of Strength" is exhausted

  Scenario: Shadow Dash
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Squire" is a unit with 3 Might
    And "Ridge" is a battlefield
    And "Porter" is a unit with 2 Might
    And "Brute" is a unit with 5 Might
    And Tyler controls "Scout" and "Squire" at "Ridge"
    And Tyler controls "Porter"
    And Nic controls "Brute"
    And Tyler holds "Shadow Dash"
    When Tyler plays "Shadow Dash" targeting "Brute"
    And Tyler chooses "Ridge"
    Then "Brute" is at "Ridge"
    And "Scout" has 3 Might
    And "Squire" has 4 Might
    And "Porter" has 2 Might
    And "Brute" has 5 Might

  Scenario: Sharkling
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And Tyler controls "Sharkling"
    And Nic controls "Guard" at "Ridge"
    Then "Sharkling" has 1 Might
    When Tyler moves "Sharkling" to "Ridge"
    Then "Sharkling" has 5 Might

  Scenario: Shuriken Flip
    Given a game of Riftbound between Tyler and Nic
    And "Brute" is a unit with 5 Might
    And "Ridge" is a battlefield
    And "Scout" is a unit with 2 Might
    And "Porter" is a unit with 2 Might
    And "Vale" is a battlefield
    And Nic controls "Brute" at "Ridge"
    And Tyler controls "Scout"
    And Tyler controls "Porter" at "Vale"
    And Tyler holds "Shuriken Flip"
    When Tyler plays "Shuriken Flip" targeting "Brute" and "Scout"
    And Tyler chooses "Vale"
    Then "Brute" has 2 damage
    And "Scout" is at "Vale"
    And "Scout" is ready

  Scenario: Sky Splitter
    Given a game of Riftbound between Tyler and Nic
    And "Brute" is a unit with 5 Might
    And "Scout" is a unit with 2 Might
    And "Giant" is a unit with 9 Might
    And "Ridge" is a battlefield
    And Tyler controls "Brute" and "Scout"
    And Nic controls "Giant" at "Ridge"
    And Tyler holds "Sky Splitter"
    And Tyler has 8 energy
    When Tyler plays "Sky Splitter" targeting "Giant"
    Then "Giant" has 5 damage
    And Tyler has 5 energy

  Scenario: Solari Sunhawk
    Given a game of Riftbound between Tyler and Nic
    And Tyler controls "Solari Sunhawk"
    And Tyler has 3 energy
    Then "Solari Sunhawk" has 3 Might
    And "Solari Sunhawk" does not have deflect
    When Tyler activates "Solari Sunhawk"
    Then "Solari Sunhawk" has 4 Might
    And "Solari Sunhawk" has deflect 2
    And Tyler has 1 energy

  Scenario: Spiderling
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Ridge" is a battlefield
    And "Vale" is a battlefield
    And Tyler controls 3 "Spiderling" and "Scout" at "Ridge"
    And Nic controls "Spiderling" at "Vale"
    Then Tyler's "Spiderling" has 3 Might
    And Nic's "Spiderling" has 1 Might

  Scenario: Square Up
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Lantern" is a gear
    And Tyler controls "Scout"
    And Tyler holds "Square Up" and "Lantern"
    And Tyler has 4 energy
    When Tyler plays "Square Up" with Repeat targeting "Scout" and "Scout"
    Then "Scout" has assault 8
    And "Lantern" is in the trash
    When the turn ends
    Then "Scout" does not have assault

  Scenario: Stealthy Pursuer
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Porter" is a unit with 2 Might
    And "Squire" is a unit with 3 Might
    And "Ridge" is a battlefield
    And Tyler controls "Stealthy Pursuer" and "Scout"
    And Tyler controls "Porter" and "Squire" at "Ridge"
    When Tyler moves "Porter" to base
    Then Tyler is not offered "Stealthy Pursuer"
    When Tyler moves "Scout" to "Ridge"
    And Tyler uses "Stealthy Pursuer"
    Then "Stealthy Pursuer" is at "Ridge"
    And "Stealthy Pursuer" is ready

  Scenario: Sunken Temple
    Given a game of Riftbound between Tyler and Nic
    And "Pawn" is a unit with 1 Might
    And "Brute" is a unit with 5 Might
    And Nic controls "Pawn" at "Sunken Temple"
    And Tyler controls "Brute"
    And Tyler has 2 energy
    When Tyler moves "Brute" to "Sunken Temple"
    And combat resolves
    And Tyler uses "Sunken Temple"
    Then Tyler has 1 card in hand
    And Tyler has 1 energy

  Scenario: Targonian Visionary
    Given a game of Riftbound between Tyler and Nic
    And Tyler controls "Targonian Visionary"
    And Nic controls "Targonian Visionary"
    And Tyler has 11 XP
    And Nic has 10 XP
    Then Tyler's "Targonian Visionary" has 10 Might
    And Nic's "Targonian Visionary" has 6 Might

  Scenario: The Candlelit Sanctum
    Given a game of Riftbound between Tyler and Nic
    And "Pawn" is a unit with 1 Might
    And "Brute" is a unit with 5 Might
    And "Lantern" is a gear
    And "Kettle" is a gear
    And "Scout" is a unit with 2 Might
    And Nic controls "Pawn" at "The Candlelit Sanctum"
    And Tyler controls "Brute"
    And Tyler has "Lantern", "Kettle" and "Scout" on top of the deck
    When Tyler moves "Brute" to "The Candlelit Sanctum"
    And combat resolves
    And Tyler uses "The Candlelit Sanctum"
    And Tyler chooses "Lantern" and "Kettle"
    And the turn ends
    And the turn ends
    Then Tyler holds "Scout"
    And "Lantern" is in the deck
    And "Kettle" is in the deck

  Scenario: Threshold of the Gray
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And "Scout" is a unit with 2 Might
    And Nic controls "Guard" at "Threshold of the Gray"
    And Tyler controls "Scout"
    And Tyler has 0 energy
    And Nic has 0 energy
    When Tyler moves "Scout" to "Threshold of the Gray"
    Then Tyler has 1 energy
    And Nic has 1 energy

  Scenario: Towering Pairofant
    Given a game of Riftbound between Tyler and Nic
    And "Stray" is a unit with 2 Might
    And "Ridge" is a battlefield
    And Nic controls "Stray" at "Ridge"
    And Tyler holds "Towering Pairofant" and "Incinerate"
    And Nic holds "Towering Pairofant"
    When Tyler plays "Incinerate" targeting "Stray"
    And Tyler plays Tyler's "Towering Pairofant"
    Then Tyler's "Towering Pairofant" is ready
    When the turn ends
    And Nic plays Nic's "Towering Pairofant"
    Then Nic's "Towering Pairofant" is exhausted

  Scenario: Trove Golem
    Given a game of Riftbound between Tyler and Nic
    And Tyler holds "Trove Golem"
    When Tyler plays "Trove Golem"
    Then Tyler controls 4 "Gold"
    And "Gold" is exhausted
    And Nic controls no "Gold"

  Scenario: Undercover Agent
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Stray" is a unit with 2 Might
    And "Lantern" is a gear
    And "Whistle" is a spell
    And Nic controls "Undercover Agent" at "Ridge"
    And Nic holds "Stray", "Lantern" and "Whistle"
    And Tyler holds "Falling Comet"
    When Tyler plays "Falling Comet" targeting "Undercover Agent"
    And Nic chooses "Stray" and "Lantern"
    Then Nic has "Stray" and "Lantern" in the trash
    And Nic holds "Whistle"
    And Nic has 3 cards in hand

  Scenario: Vanguard Attendant
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And Tyler holds "Vanguard Attendant" and "Scout"
    When Tyler plays "Vanguard Attendant"
    And Tyler plays "Scout"
    Then "Vanguard Attendant" is ready
    And "Scout" is exhausted

  Scenario: Vex, Cheerless
    Given a game of Riftbound between Tyler and Nic
    And "Giant" is a unit with 9 Might
    And "Ridge" is a battlefield
    And Tyler controls "Vex, Cheerless"
    And Nic controls "Giant" at "Ridge"
    And Tyler holds "Void Seeker" and "Cleave"
    And Nic holds "Discipline"
    And Tyler has 5 energy
    And Tyler has 1 power
    And Nic has 3 energy
    And Nic has 1 power
    When Tyler moves "Vex, Cheerless" to "Ridge"
    And Tyler plays "Void Seeker" targeting "Giant"
    Then Tyler has 3 energy
    And Tyler has 1 power
    When Nic plays "Discipline" targeting "Giant"
    Then Nic has 0 energy
    And Nic has 0 power
    When Tyler plays "Cleave" targeting "Vex, Cheerless"
    Then Tyler has 2 energy

  Scenario: Vilemaw
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Brute" is a unit with 5 Might
    And "Keeper" is a unit with 4 Might
    And "Giant" is a unit with 9 Might
    And Nic controls "Vilemaw" at "Ridge"
    And Tyler controls "Brute", "Keeper" and "Giant"
    When Tyler moves "Brute" and "Keeper" to "Ridge"
    And combat resolves
    Then "Vilemaw" is at "Ridge"
    And "Vilemaw" was dealt damage 0 times
    When Tyler moves "Giant" to "Ridge"
    And combat resolves
    Then "Vilemaw" is in the trash

  Scenario: Voracious Gromp
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And Tyler controls "Voracious Gromp"
    When Tyler moves "Voracious Gromp" to "Ridge"
    And combat resolves
    Then Tyler has 3 XP
    When the turn ends
    And the turn ends
    Then Tyler has 6 XP

  Scenario: Wildclaw Shaman
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And Tyler controls "Scout"
    And "Scout" is buffed
    And Tyler holds "Wildclaw Shaman"
    When Tyler plays "Wildclaw Shaman"
    And Tyler uses "Wildclaw Shaman"
    Then "Wildclaw Shaman" is buffed
    And "Wildclaw Shaman" is ready
    And "Scout" is not buffed

  Scenario: Xin Zhao, Vigilant
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Porter" is a unit with 2 Might
    And "Stray" is a unit with 2 Might
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And Tyler controls "Scout" and "Porter"
    And Nic controls "Stray"
    And Nic controls "Guard" at "Ridge"
    And Tyler holds "Xin Zhao, Vigilant"
    And Nic holds "Xin Zhao, Vigilant"
    When Tyler plays Tyler's "Xin Zhao, Vigilant" to base
    Then Tyler's "Xin Zhao, Vigilant" is ready
    When the turn ends
    And Nic plays Nic's "Xin Zhao, Vigilant" to base
    Then Nic's "Xin Zhao, Vigilant" is exhausted

  Scenario: Zaunite Bouncer
    Given a game of Riftbound between Tyler and Nic
    And "Giant" is a unit with 9 Might
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And "Stray" is a unit with 2 Might
    And "Scout" is a unit with 2 Might
    And "Vale" is a battlefield
    And Nic controls "Giant" and "Guard" at "Ridge"
    And Nic controls "Stray"
    And Tyler controls "Scout" at "Vale"
    And Tyler holds "Zaunite Bouncer"
    When Tyler plays "Zaunite Bouncer" to "Vale"
    And Tyler chooses "Giant"
    Then Tyler cannot choose "Stray" and "Zaunite Bouncer"
    And Nic holds "Giant"
    And "Guard" is at "Ridge"
