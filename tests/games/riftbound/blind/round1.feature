Feature: Riftbound, blind sample 0

  Scenario: Abandon
    Given a game of Riftbound between Tyler and Nic
    And "Brute" is a unit with 5 Might
    And "Ridge" is a battlefield
    And Nic controls "Brute" at "Ridge"
    And Tyler holds "Hextech Ray"
    And Nic holds "Abandon"
    When Tyler plays "Hextech Ray" targeting "Brute"
    And in response, Nic plays "Abandon" targeting "Hextech Ray"
    Then "Brute" has 0 damage
    And Tyler holds "Hextech Ray"
    And Tyler has 0 cards in the trash
    And "Abandon" is in the trash
    And Nic has 0 cards in hand

  Scenario: Akali, Rogue Assassin
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Porter" is a unit with 2 Might
    And "Brute" is a unit with 5 Might
    And "Ridge" is a battlefield
    And Tyler is playing as "Akali, Rogue Assassin"
    And "Akali, Rogue Assassin" is empowered
    And Tyler controls "Scout" and "Porter"
    And Nic controls "Brute" at "Ridge"
    When Tyler moves "Scout" to "Ridge"
    Then Tyler cannot activate "Akali, Rogue Assassin" targeting "Porter"
    And Tyler cannot activate "Akali, Rogue Assassin" targeting "Brute"
    When Tyler activates "Akali, Rogue Assassin" targeting "Scout"
    Then "Scout" is at base
    And "Scout" is ready
    And "Akali, Rogue Assassin" is exhausted

  Scenario: Ambessa, Matriarch of War
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And Tyler is playing as "Ambessa, Matriarch of War"
    And Tyler controls "Frostcoat Mother" and "Scout"
    And "Scout" is exhausted
    And Tyler has 12 energy
    And Tyler has 1 power
    Then Tyler cannot activate "Ambessa, Matriarch of War" targeting "Scout"
    When Tyler activates "Frostcoat Mother"
    Then "Ambessa, Matriarch of War" is empowered
    When Tyler activates "Ambessa, Matriarch of War" targeting "Scout"
    Then "Scout" is ready
    And "Ambessa, Matriarch of War" is not empowered
    And "Ambessa, Matriarch of War" is exhausted
    And Tyler has 0 power

  Scenario: Aphelios, Exalted
    # The second mode is left open: whichever it is, it cannot be the same again.
    Given a game of Riftbound between Tyler and Nic
    And Tyler controls "Aphelios, Exalted", "Doran's Blade" and "B.F. Sword"
    And Tyler has 3 "Calm Rune" in the rune deck
    And Tyler has 5 energy
    And Tyler has 5 power
    When Tyler activates "Doran's Blade" targeting "Aphelios, Exalted"
    And Tyler chooses mode 2
    Then Tyler controls 1 "Calm Rune"
    And "Calm Rune" is exhausted
    And "Aphelios, Exalted" is not buffed
    When Tyler activates "B.F. Sword" targeting "Aphelios, Exalted"
    Then Tyler controls 1 "Calm Rune"
    And "B.F. Sword" is attached to "Aphelios, Exalted"

  Scenario: Aspirant's Climb
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And Nic controls "Guard" at "Aspirant's Climb"
    And Nic has 7 points
    When the turn ends
    Then Nic has 8 points
    And Tyler is not defeated
    When the turn ends
    And the turn ends
    Then Nic has 9 points
    And Tyler is defeated

  Scenario: Baccai Reaper
    Given a game of Riftbound between Tyler and Nic
    And "Giant" is a unit with 9 Might
    And "Ridge" is a battlefield
    And Tyler controls "Baccai Reaper"
    And Nic controls "Giant" at "Ridge"
    And Tyler has 2 power
    When Tyler moves "Baccai Reaper" to "Ridge"
    And Tyler uses "Baccai Reaper"
    Then "Baccai Reaper" has 6 Might
    And "Baccai Reaper" has assault 2
    And Tyler has 1 power

  Scenario: Battering Ram
    Given a game of Riftbound between Tyler and Nic
    And "Whistle" is a spell
    And "Scout" is a unit with 2 Might
    And Tyler holds "Whistle", "Scout" and "Battering Ram"
    And Tyler has 5 energy
    When Tyler plays "Whistle"
    And Tyler plays "Scout"
    And Tyler plays "Battering Ram"
    Then "Battering Ram" is at base
    And Tyler has 2 energy

  Scenario: Blast Corps Cadet
    Given a game of Riftbound between Tyler and Nic
    And "Brute" is a unit with 5 Might
    And "Ridge" is a battlefield
    And Nic controls "Brute" at "Ridge"
    And Tyler holds 2 "Blast Corps Cadet"
    And Tyler has 5 energy
    And Tyler has 1 power
    When Tyler plays "Blast Corps Cadet"
    Then "Brute" has 0 damage
    And Tyler has 3 energy
    When Tyler plays "Blast Corps Cadet" with its additional cost
    And Tyler chooses "Brute"
    Then "Brute" has 2 damage
    And Tyler has 0 energy
    And Tyler has 0 power

  Scenario: Blue Sentinel
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And Nic controls "Blue Sentinel" at "Ridge"
    And Nic has 0 power
    When the turn ends
    Then Nic has 2 power
    And Nic has 1 point

  Scenario: Brutalizer
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And Tyler controls "Brutalizer" and "Scout"
    When Tyler activates "Brutalizer" targeting "Scout"
    Then "Brutalizer" is attached to "Scout"
    And "Scout" has 5 Might
    When the turn ends
    Then "Scout" has 3 Might

  Scenario: Calm Rune
    Given a game of Riftbound between Tyler and Nic
    And Tyler controls "Calm Rune"
    And Tyler has 0 energy
    And Tyler has 0 power
    When Tyler activates "Calm Rune"
    Then Tyler has 1 energy
    And "Calm Rune" is exhausted
    When Tyler recycles "Calm Rune"
    Then Tyler has 1 Calm power
    And Tyler has 0 Fury power
    And "Calm Rune" is in the rune deck

  Scenario: Chaos Rune
    Given a game of Riftbound between Tyler and Nic
    And Tyler controls "Chaos Rune"
    And Tyler has 0 energy
    And Tyler has 0 power
    When Tyler activates "Chaos Rune"
    Then Tyler has 1 energy
    And "Chaos Rune" is exhausted
    When Tyler recycles "Chaos Rune"
    Then Tyler has 1 Chaos power
    And Tyler has 0 Fury power
    And "Chaos Rune" is in the rune deck

  Scenario: Combat Chef
    Given a game of Riftbound between Tyler and Nic
    And Tyler controls "Doran's Blade"
    And Tyler holds "Combat Chef"
    And Tyler has 5 energy
    And Tyler has 0 power
    When Tyler plays "Combat Chef"
    And Tyler uses "Combat Chef"
    And Tyler chooses "Doran's Blade"
    Then "Doran's Blade" is attached to "Combat Chef"
    And "Combat Chef" has 7 Might

  Scenario: Corrupted Dragon
    Given a game of Riftbound between Tyler and Nic
    And "Brute" is a unit with 5 Might
    And "Scout" is a unit with 2 Might
    And "Ogre" is a unit with 6 Might
    And "Ridge" is a battlefield
    And Tyler holds "Corrupted Dragon"
    And Tyler has 4 points
    And Nic controls "Brute", "Scout" and "Ogre" at "Ridge"
    When Tyler plays "Corrupted Dragon"
    Then "Corrupted Dragon" is ready
    When Tyler moves "Corrupted Dragon" to "Ridge"
    And Tyler uses "Corrupted Dragon"
    And Tyler chooses "Brute" and "Scout"
    Then Tyler cannot choose "Ogre"
    And "Brute" is at base
    And "Scout" is at base
    And "Ogre" is at "Ridge"

  Scenario: Cull the Weak
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Brute" is a unit with 5 Might
    And "Stray" is a unit with 2 Might
    And "Ogre" is a unit with 6 Might
    And Tyler controls "Scout" and "Brute"
    And Nic controls "Stray" and "Ogre"
    And Tyler holds "Cull the Weak"
    When Tyler plays "Cull the Weak"
    And Tyler chooses "Scout"
    And Nic chooses "Ogre"
    Then "Scout" is in the trash
    And "Ogre" is in the trash
    And Tyler controls "Brute"
    And Nic controls "Stray"

  Scenario: Darius, Hand of Noxus
    Given a game of Riftbound between Tyler and Nic
    And "Whistle" is a spell
    And Tyler is playing as "Darius, Hand of Noxus"
    And Tyler holds "Whistle"
    And Tyler has 0 energy
    Then Tyler cannot activate "Darius, Hand of Noxus"
    When Tyler plays "Whistle"
    And Tyler activates "Darius, Hand of Noxus"
    Then Tyler has 1 energy
    And "Darius, Hand of Noxus" is exhausted

  Scenario: Decree of Focus
    Given a game of Riftbound between Tyler and Nic
    And "Brute" is a unit with 5 Might
    And "Scout" is a unit with 2 Might
    And "Porter" is a unit with 2 Might
    And "Pawn" is a unit with 1 Might
    And "Ridge" is a battlefield
    And "Vale" is a battlefield
    And Tyler controls "Brute", "Scout" and "Porter"
    And Nic controls "Pawn" at "Ridge"
    And Nic controls "Pouty Poro" at "Vale"
    And Tyler holds "Decree of Focus"
    When Tyler moves "Brute" to "Ridge"
    Then Tyler cannot play "Decree of Focus" targeting "Brute"
    When combat resolves
    And Tyler moves "Scout" to "Vale"
    Then Tyler cannot play "Decree of Focus" targeting "Porter"
    When Tyler plays "Decree of Focus" targeting "Scout"
    Then "Scout" has 6 Might

  Scenario: Detonate
    Given a game of Riftbound between Tyler and Nic
    And "Lantern" is a gear
    And "Kettle" is a gear
    And Nic controls "Lantern" and "Kettle"
    And Tyler holds "Detonate"
    When Tyler plays "Detonate" targeting "Lantern"
    Then "Lantern" is in the trash
    And Nic controls "Kettle"
    And Nic has 2 cards in hand
    And Tyler has 0 cards in hand

  Scenario: Divining Shells
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And Tyler controls "Divining Shells" and "Scout"
    And Nic controls "Guard" at "Ridge"
    When Tyler moves "Scout" to "Ridge"
    And Tyler activates "Divining Shells" targeting "Scout"
    Then "Scout" has 4 Might
    And "Divining Shells" is in the trash
    When combat resolves
    And the turn ends
    Then "Guard" is in the trash
    And "Scout" has 2 Might

  Scenario: Dragon Roost
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And "Scout" is a unit with 2 Might
    And "Wyrm" is a unit with 5 Might and the type Dragon
    And Nic controls "Guard" at "Dragon Roost"
    And Tyler holds "Wyrm" and "Scout"
    And Tyler has 3 power
    Then Tyler cannot play "Scout" to "Dragon Roost"
    When Tyler plays "Wyrm"
    And Tyler uses "Dragon Roost"
    Then "Wyrm" is at "Dragon Roost"
    And Tyler has 1 power

  Scenario: Dune Surfer
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Ridge" is a battlefield
    And "Bulwark" is a unit with 5 Might and tank
    And Tyler controls "Dune Surfer"
    And Nic controls "Bulwark" and "Scout" at "Ridge"
    When Tyler moves "Dune Surfer" to "Ridge"
    And Tyler assigns 2 damage to "Scout"
    And combat resolves
    Then "Scout" is in the trash
    And "Bulwark" is at "Ridge"

  Scenario: Ember Monk
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And "Lurker" is a unit with 2 Might and hidden
    And "Sneak" is a unit with 2 Might and hidden
    And Tyler controls "Ember Monk"
    And Tyler controls "Guard" at "Ridge"
    And Tyler has "Lurker" hidden at "Ridge"
    And Tyler holds "Sneak"
    When Tyler plays "Sneak" to base
    Then "Ember Monk" has 4 Might
    When Tyler plays "Lurker"
    Then "Ember Monk" has 6 Might
    When the turn ends
    Then "Ember Monk" has 4 Might

  Scenario: Evelynn, Entrancing
    Given a game of Riftbound between Tyler and Nic
    And "Keeper" is a unit with 4 Might
    And "Ridge" is a battlefield
    And "Stray" is a unit with 2 Might
    And "Guard" is a unit with 3 Might
    And Tyler controls "Keeper" at "Ridge"
    And Tyler has "Evelynn, Entrancing" hidden at "Ridge"
    And Nic controls "Stray" and "Guard"
    When Tyler plays "Evelynn, Entrancing"
    And Tyler uses "Evelynn, Entrancing"
    And Tyler chooses "Stray"
    Then "Evelynn, Entrancing" is at "Ridge"
    And "Stray" is at "Ridge"
    And "Stray" is attacking
    And "Guard" is at base

  Scenario: Fading Memories
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And "Stray" is a unit with 2 Might
    And "Lantern" is a gear
    And Nic controls "Guard" at "Ridge"
    And Nic controls "Stray" and "Lantern"
    And Tyler holds 2 "Fading Memories"
    Then Tyler cannot play "Fading Memories" targeting "Stray"
    When Tyler plays "Fading Memories" targeting "Guard"
    And Tyler plays "Fading Memories" targeting "Lantern"
    Then "Guard" has temporary
    And "Guard" is at "Ridge"
    When the turn ends
    Then "Guard" is in the trash
    And "Lantern" is in the trash
    And Nic controls "Stray"
    And Nic has 0 points

  Scenario: Fight or Flight
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And "Brute" is a unit with 5 Might
    And "Ridge" is a battlefield
    And "Stray" is a unit with 2 Might
    And Nic controls "Guard" and "Brute" at "Ridge"
    And Nic controls "Stray"
    And Tyler holds "Fight or Flight"
    Then Tyler cannot play "Fight or Flight" targeting "Stray"
    When Tyler plays "Fight or Flight" targeting "Guard"
    Then Nic controls "Guard" at base
    And "Brute" is at "Ridge"

  Scenario: Flash
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Porter" is a unit with 2 Might
    And "Squire" is a unit with 3 Might
    And "Ridge" is a battlefield
    And "Guard" is a unit with 3 Might
    And "Vale" is a battlefield
    And Tyler controls "Scout", "Porter" and "Squire" at "Ridge"
    And Nic controls "Guard" at "Vale"
    And Tyler holds "Flash"
    Then Tyler cannot play "Flash" targeting "Guard"
    When Tyler plays "Flash" targeting "Scout" and "Porter"
    Then "Scout" is at base
    And "Porter" is at base
    And "Scout" is ready
    And "Squire" is at "Ridge"

  Scenario: Forgotten Signpost
    Given a game of Riftbound between Tyler and Nic
    And "Keeper" is a unit with 4 Might
    And "Ridge" is a battlefield
    And "Guard" is a unit with 3 Might
    And "Vale" is a battlefield
    And "Scout" is a unit with 2 Might
    And Tyler controls "Keeper" at "Ridge"
    And Nic controls "Guard" at "Vale"
    And Tyler controls "Forgotten Signpost" and "Scout"
    And "Scout" is exhausted
    When Tyler activates "Forgotten Signpost" targeting "Scout"
    Then "Scout" is at "Ridge"
    And "Keeper" is at "Ridge"
    And "Keeper" is exhausted
    And "Forgotten Signpost" is exhausted

  Scenario: Frostcoat Mother
    Given a game of Riftbound between Tyler and Nic
    And Tyler controls "Frostcoat Mother", "Calm Rune", "Fury Rune" and "Mind Rune"
    And "Calm Rune" is exhausted
    And "Fury Rune" is exhausted
    And "Mind Rune" is exhausted
    And Nic controls "Body Rune"
    And Tyler has 10 energy
    Then "Frostcoat Mother" has 3 Might
    When Tyler activates "Frostcoat Mother"
    Then "Frostcoat Mother" is empowered
    And "Frostcoat Mother" has 6 Might
    And Tyler has 1 energy

  Scenario: Gem Jammer
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Porter" is a unit with 2 Might
    And "Ridge" is a battlefield
    And "Vale" is a battlefield
    And Tyler controls "Scout" and "Porter" at "Ridge"
    And Tyler holds "Gem Jammer"
    When Tyler plays "Gem Jammer" to base
    And Tyler chooses "Scout"
    Then Tyler can move "Scout" to "Vale"
    And Tyler cannot move "Porter" to "Vale"
    When the turn ends
    Then "Scout" does not have ganking

  Scenario: Grim Resolve
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Brute" is a unit with 5 Might
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And "Pawn" is a unit with 1 Might
    And "Vale" is a battlefield
    And Tyler controls "Scout" and "Brute"
    And Nic controls "Guard" at "Ridge"
    And Nic controls "Pawn" at "Vale"
    And Tyler holds "Grim Resolve"
    When Tyler plays "Grim Resolve" targeting "Scout"
    Then "Scout" has 5 Might
    When Tyler moves "Brute" to "Vale"
    And combat resolves
    Then Tyler has 0 XP
    When Tyler moves "Scout" to "Ridge"
    And combat resolves
    Then "Guard" is in the trash
    And Tyler has 2 XP

  Scenario: Guttural Roar
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Porter" is a unit with 2 Might
    And Tyler controls "Scout" and "Porter"
    And "Porter" is empowered
    And Tyler holds 2 "Guttural Roar"
    When Tyler plays "Guttural Roar" targeting "Scout"
    And Tyler plays "Guttural Roar" targeting "Porter"
    Then "Scout" has 4 Might
    And "Porter" has 6 Might
    When the turn ends
    Then "Porter" has 2 Might

  Scenario: Heisho, Shell of the World
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Warded" is a unit with 5 Might and deflect
    And "Veiled" is a unit with 5 Might and deflect
    And Nic controls "Warded" at "Heisho, Shell of the World"
    And Nic controls "Veiled" at "Ridge"
    And Tyler holds "Incinerate"
    And Tyler has 2 energy
    And Tyler has 0 power
    Then Tyler cannot play "Incinerate" targeting "Veiled"
    When Tyler plays "Incinerate" targeting "Warded"
    Then "Warded" has 2 damage

  Scenario: Hextech Ray
    Given a game of Riftbound between Tyler and Nic
    And "Brute" is a unit with 5 Might
    And "Ridge" is a battlefield
    And "Stray" is a unit with 2 Might
    And Nic controls "Brute" at "Ridge"
    And Nic controls "Stray"
    And Tyler holds "Hextech Ray"
    Then Tyler cannot play "Hextech Ray" targeting "Stray"
    When Tyler plays "Hextech Ray" targeting "Brute"
    Then "Brute" has 3 damage

  Scenario: Icathian Rain
    Given a game of Riftbound between Tyler and Nic
    And "Giant" is a unit with 9 Might
    And "Ridge" is a battlefield
    And "Brute" is a unit with 5 Might
    And "Stray" is a unit with 2 Might
    And Nic controls "Giant" at "Ridge"
    And Nic controls "Brute" and "Stray"
    And Tyler holds "Icathian Rain"
    When Tyler plays "Icathian Rain" targeting "Giant", "Giant", "Giant", "Giant", "Brute" and "Brute"
    Then "Giant" has 8 damage
    And "Brute" has 4 damage
    And "Stray" has 0 damage

  Scenario: Irelia, Blade Dancer
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Ridge" is a battlefield
    And Tyler is playing as "Irelia, Blade Dancer"
    And Tyler controls "Scout"
    And "Scout" is exhausted
    And Tyler holds "Cleave"
    And Tyler has 2 energy
    And Tyler has 1 power
    When Tyler plays "Cleave" targeting "Scout"
    And Tyler uses "Irelia, Blade Dancer"
    Then "Scout" is ready
    And "Irelia, Blade Dancer" is exhausted
    And Tyler has 0 power
    And Tyler has 1 energy
    When Tyler moves "Scout" to "Ridge"
    And combat resolves
    And Tyler uses "Irelia, Blade Dancer"
    Then "Irelia, Blade Dancer" is ready
    And Tyler has 0 energy

  Scenario: Jagged Cutlass
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And Nic controls "Guard" at "Ridge"
    And Nic controls "Jagged Cutlass"
    And "Jagged Cutlass" is attached to "Guard"
    And Tyler holds "Fight or Flight"
    And Nic holds "Flash"
    When Tyler plays "Fight or Flight" targeting "Guard"
    Then "Guard" is at "Ridge"
    And "Guard" has 5 Might
    When the turn ends
    And Nic plays "Flash" targeting "Guard"
    Then "Guard" is at base

  Scenario: Jhin, Meticulous Killer
    Given a game of Riftbound between Tyler and Nic
    And "Ditty" is a spell with 3 Energy cost
    And "Aria" is a spell with 4 Energy cost
    And Tyler holds "Ditty", "Aria" and "Jhin, Meticulous Killer"
    And Tyler has 7 energy
    And Tyler has 1 power
    When Tyler plays "Ditty"
    Then Tyler cannot play "Jhin, Meticulous Killer" for its alternative cost
    When Tyler plays "Aria"
    And Tyler plays "Jhin, Meticulous Killer" for its alternative cost
    Then "Jhin, Meticulous Killer" is at base
    And Tyler has 0 energy
    And Tyler has 0 power

  Scenario: Karthus, Eternal
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Vale" is a battlefield
    And Nic controls "Karthus, Eternal"
    And Nic controls "Watchful Sentry" at "Ridge"
    And Tyler controls "Soaring Scout" at "Vale"
    And Tyler has 3 "Order Rune" in the rune deck
    And Tyler holds 2 "Incinerate"
    When Tyler plays "Incinerate" targeting "Watchful Sentry"
    Then Nic has 2 cards in hand
    When Tyler plays "Incinerate" targeting "Soaring Scout"
    Then Tyler controls 1 "Order Rune"

  Scenario: Kha'Zix, Mutating Horror
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And "Pawn" is a unit with 1 Might
    And "Runt" is a unit with 1 Might
    And Tyler controls "Kha'Zix, Mutating Horror"
    And Nic controls "Guard" at "Ridge"
    And Nic controls "Pawn" and "Runt"
    When Tyler moves "Kha'Zix, Mutating Horror" to "Ridge"
    Then "Kha'Zix, Mutating Horror" has 6 Might
    And Tyler has 2 XP
    When combat resolves
    And the turn ends
    And Nic moves "Pawn" and "Runt" to "Ridge"
    Then "Kha'Zix, Mutating Horror" is defending
    And "Kha'Zix, Mutating Horror" has 4 Might
    And Tyler has 2 XP

  Scenario: Lacerate
    Given a game of Riftbound between Tyler and Nic
    And "Keeper" is a unit with 4 Might
    And Nic controls "Frostcoat Mother" and "Keeper"
    And "Frostcoat Mother" is empowered
    And "Keeper" is empowered
    And Tyler holds "Lacerate"
    When Tyler plays "Lacerate" targeting "Frostcoat Mother"
    Then "Frostcoat Mother" is in the trash
    When Tyler plays "Lacerate" with Flow targeting "Keeper"
    Then "Keeper" is in play
    And "Keeper" is not empowered
    And "Lacerate" is in banishment

  Scenario: Lee Sin, Blind Monk
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Stray" is a unit with 2 Might
    And Tyler is playing as "Lee Sin, Blind Monk"
    And Tyler controls "Scout"
    And Nic controls "Stray"
    And Tyler has 2 energy
    Then Tyler cannot activate "Lee Sin, Blind Monk" targeting "Stray"
    When Tyler activates "Lee Sin, Blind Monk" targeting "Scout"
    Then "Scout" is buffed
    And "Scout" has 3 Might
    And Tyler has 1 energy
    And "Lee Sin, Blind Monk" is exhausted

  Scenario: Lillia, Protector of Dreams
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And Tyler controls "Lillia, Protector of Dreams"
    And Nic controls "Recruit"
    And Tyler holds "Scout" and "Sprite Call"
    When Tyler plays "Scout"
    Then "Lillia, Protector of Dreams" has 4 Might
    When Tyler plays "Sprite Call"
    Then "Lillia, Protector of Dreams" has 5 Might
    And "Sprite" has tank
    And "Scout" does not have tank
    And "Recruit" does not have tank

  Scenario: Lunar Boon
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Brute" is a unit with 5 Might
    And "Ogre" is a unit with 6 Might
    And Tyler holds "Lunar Boon" and "Scout"
    And Tyler has "Brute" and "Ogre" on top of the deck
    When Tyler plays "Lunar Boon"
    Then "Scout" is in the trash
    And Tyler holds "Brute" and "Ogre"
    And Tyler has 2 cards in hand

  Scenario: Marai Spire
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And Tyler controls "Scout" at "Marai Spire"
    And Tyler holds 2 "Feral Strength"
    And Tyler has 6 energy
    When Tyler plays "Feral Strength" with Repeat targeting "Scout" and "Scout"
    Then "Scout" has 6 Might
    And Tyler has 3 energy
    When Tyler plays "Feral Strength" targeting "Scout"
    Then Tyler has 1 energy

  Scenario: Master Yi, Wuju Bladesman
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And "Keeper" is a unit with 4 Might
    And "Stray" is a unit with 2 Might
    And "Vale" is a battlefield
    And "Scout" is a unit with 2 Might
    And "Porter" is a unit with 2 Might
    And Nic is playing as "Master Yi, Wuju Bladesman"
    And Nic controls "Guard" at "Ridge"
    And Nic controls "Keeper" and "Stray" at "Vale"
    And Tyler controls "Scout" and "Porter"
    Then "Guard" has 3 Might
    When Tyler moves "Scout" to "Ridge"
    Then "Guard" has 5 Might
    And "Scout" has 2 Might
    When combat resolves
    And Tyler moves "Porter" to "Vale"
    Then "Keeper" has 4 Might
    And "Guard" has 3 Might

  Scenario: Mind Rune
    Given a game of Riftbound between Tyler and Nic
    And Tyler controls "Mind Rune"
    And Tyler has 0 energy
    And Tyler has 0 power
    When Tyler activates "Mind Rune"
    Then Tyler has 1 energy
    And "Mind Rune" is exhausted
    When Tyler recycles "Mind Rune"
    Then Tyler has 1 Mind power
    And Tyler has 0 Fury power
    And "Mind Rune" is in the rune deck

  Scenario: Mobilize
    Given a game of Riftbound between Tyler and Nic
    And Tyler holds 2 "Mobilize"
    And Tyler has "Body Rune" in the rune deck
    And Tyler has 4 energy
    When Tyler plays "Mobilize"
    Then Tyler controls 1 "Body Rune"
    And "Body Rune" is exhausted
    And Tyler drew 0 times
    When Tyler plays "Mobilize"
    Then Tyler has 1 card in hand
    And Tyler holds no "Mobilize"

  Scenario: Mushroom Pouch
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And "Lurker" is a unit with 2 Might and hidden
    And Tyler controls "Mushroom Pouch"
    And Nic controls "Mushroom Pouch"
    And Nic controls "Guard" at "Ridge"
    And Nic has "Lurker" hidden at "Ridge"
    When the turn ends
    Then Nic has 2 cards in hand
    And Tyler has 0 cards in hand
    When the turn ends
    Then Tyler has 1 card in hand

  Scenario: Needlessly Large Yordle
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And "Stray" is a unit with 2 Might
    And "Vale" is a battlefield
    And Nic controls "Guard" at "Ridge"
    And Nic controls "Stray" at "Vale"
    And Nic controls 6 "Calm Rune"
    And Nic holds "Needlessly Large Yordle"
    And Nic has 0 energy
    And Nic has 0 power
    When the turn ends
    And Nic activates "Calm Rune"
    And Nic activates "Calm Rune"
    And Nic activates "Calm Rune"
    And Nic activates "Calm Rune"
    And Nic activates "Calm Rune"
    And Nic activates "Calm Rune"
    And Nic recycles "Calm Rune"
    And Nic plays "Needlessly Large Yordle" to base
    Then "Needlessly Large Yordle" is at base
    And Nic has 2 points
    And Nic has 0 energy
    And Nic has 0 power
    And Nic controls 5 "Calm Rune"

  Scenario: Oasis Raider
    Given a game of Riftbound between Tyler and Nic
    And Tyler controls "Oasis Raider" and 2 "Fury Rune"
    And Nic controls "Oasis Raider" and "Calm Rune"
    And Nic has "Calm Rune" in the rune deck
    When the turn ends
    Then Nic's "Oasis Raider" has 6 Might
    And Nic's "Oasis Raider" has ganking
    And Tyler's "Oasis Raider" has 4 Might
    When the turn ends
    Then Nic's "Oasis Raider" has 4 Might
    And Tyler's "Oasis Raider" has 4 Might
    And Tyler's "Oasis Raider" does not have ganking

  Scenario: Ornn, Forge God
    Given a game of Riftbound between Tyler and Nic
    And "Lantern" is a gear
    And "Kettle" is a gear
    And "Anvil" is a gear
    And Tyler controls "Ornn, Forge God", "Lantern" and "Kettle"
    And Nic controls "Anvil"
    Then "Ornn, Forge God" has 6 Might
    And "Ornn, Forge God" has deflect 2

  Scenario: Perched Grimwyrm
    Given a game of Riftbound between Tyler and Nic
    And "Keeper" is a unit with 4 Might
    And "Vale" is a battlefield
    And "Scout" is a unit with 2 Might
    And "Ridge" is a battlefield
    And Tyler controls "Keeper" at "Vale"
    And Tyler controls "Scout"
    And Tyler holds "Perched Grimwyrm"
    Then Tyler cannot play "Perched Grimwyrm"
    When Tyler moves "Scout" to "Ridge"
    And combat resolves
    Then Tyler cannot play "Perched Grimwyrm" to base
    And Tyler cannot play "Perched Grimwyrm" to "Vale"
    When Tyler plays "Perched Grimwyrm" to "Ridge"
    Then "Perched Grimwyrm" is at "Ridge"

  Scenario: Platewyrm Egg
    Given a game of Riftbound between Tyler and Nic
    And Tyler controls "Platewyrm Egg"
    And Tyler's "Platewyrm Egg" is empowered
    And Nic holds "Platewyrm Egg"
    And Tyler has 0 energy
    When Tyler activates Tyler's "Platewyrm Egg"
    Then Tyler has 2 energy
    And Tyler's "Platewyrm Egg" is exhausted
    When the turn ends
    And Nic plays Nic's "Platewyrm Egg"
    Then Nic's "Platewyrm Egg" is exhausted

  Scenario: Pouty Poro
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And Nic controls "Pouty Poro" and "Guard"
    And Tyler holds 2 "Cleave"
    And Tyler has 2 energy
    And Tyler has 1 power
    When Tyler plays "Cleave" targeting "Pouty Poro"
    Then Tyler has 0 power
    And Tyler cannot play "Cleave" targeting "Pouty Poro"
    And Tyler can play "Cleave" targeting "Guard"

  Scenario: Public Execution
    Given a game of Riftbound between Tyler and Nic
    And "Keeper" is a unit with 4 Might
    And "Guard" is a unit with 3 Might
    And "Raider" is a unit with 4 Might
    And "Scout" is a unit with 2 Might
    And Tyler controls "Keeper"
    And Nic controls "Guard", "Raider" and "Scout"
    And Tyler holds "Public Execution"
    Then Tyler cannot play "Public Execution" targeting "Keeper" and "Raider"
    When Tyler plays "Public Execution" targeting "Keeper" and "Guard"
    Then "Guard" is in the trash
    And Tyler controls "Keeper"
    And Nic controls "Raider"
    When Tyler plays "Public Execution" with Flow targeting "Keeper" and "Scout"
    Then "Scout" is in the trash
    And "Public Execution" is in banishment

  Scenario: Raging Soul
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And Tyler controls "Raging Soul"
    And Tyler holds "Lunar Boon" and "Scout"
    Then "Raging Soul" does not have assault
    And "Raging Soul" does not have ganking
    When Tyler plays "Lunar Boon"
    Then "Raging Soul" has assault 1
    And "Raging Soul" has ganking
    When the turn ends
    Then "Raging Soul" does not have ganking

  Scenario: Recruit
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And Nic controls "Recruit" at "Ridge"
    And Tyler holds "Incinerate"
    Then "Recruit" has 1 Might
    And "Recruit" has the tag Recruit
    When Tyler plays "Incinerate" targeting "Recruit"
    Then Nic controls no "Recruit"
    And Nic has 0 cards in the trash

  Scenario: Renata Glasc, Chem-Baroness
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And Nic is playing as "Renata Glasc, Chem-Baroness"
    And Nic controls "Guard" at "Ridge"
    And Nic has 3 points
    And Nic has 0 energy
    And Nic has 0 power
    When the turn ends
    And Nic uses "Renata Glasc, Chem-Baroness"
    Then Nic controls 1 "Gold"
    And "Gold" is exhausted
    And "Renata Glasc, Chem-Baroness" is exhausted
    And Nic has 4 points
    When the turn ends
    And the turn ends
    And Nic activates "Gold"
    Then Nic has 5 points
    And Nic has 1 power
    And Nic has 1 energy
    And Nic controls no "Gold"

  Scenario: Repulse
    Given a game of Riftbound between Tyler and Nic
    And "Brute" is a unit with 5 Might
    And "Ridge" is a battlefield
    And Nic controls "Brute" at "Ridge"
    And Tyler holds "Void Seeker"
    And Nic holds "Repulse"
    When Tyler plays "Void Seeker" targeting "Brute"
    And in response, Nic plays "Repulse" targeting "Brute" and "Void Seeker"
    Then "Brute" has 0 damage
    And "Void Seeker" is in the trash
    And Tyler has 0 cards in hand

  Scenario: Riptide Rex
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
    And Tyler holds "Riptide Rex"
    When Tyler plays "Riptide Rex" to base
    And Tyler chooses "Giant"
    Then Tyler cannot choose "Stray" and "Scout"
    And "Giant" has 6 damage
    And "Guard" has 0 damage

  Scenario: Rumble, Mechanized Menace
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And "Robot" is a unit with 3 Might and the type Mech
    And "Drone" is a unit with 3 Might and the type Mech
    And Nic is playing as "Rumble, Mechanized Menace"
    And Nic controls "Robot" and "Guard" at "Ridge"
    And Tyler controls "Drone"
    Then "Robot" has 3 Might
    And "Drone" does not have shield
    When Tyler moves "Drone" to "Ridge"
    Then "Robot" has 4 Might
    And "Guard" has 3 Might

  Scenario: Sanction
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Guard" is a unit with 3 Might
    And Tyler controls "Scout"
    And Nic controls "Guard"
    And "Guard" is empowered
    And Tyler holds 2 "Sanction"
    When Tyler plays "Sanction" targeting "Scout"
    And Tyler chooses mode 1
    Then "Scout" is empowered
    When Tyler plays "Sanction" targeting "Guard"
    And Tyler chooses mode 2
    Then "Guard" is not empowered
    When the turn ends
    Then "Scout" is not empowered
    And "Guard" is empowered

  Scenario: Seal of Discord
    Given a game of Riftbound between Tyler and Nic
    And Tyler controls "Seal of Discord"
    And Tyler has 0 energy
    And Tyler has 0 power
    When Tyler activates "Seal of Discord"
    Then Tyler has 1 Chaos power
    And Tyler has 0 energy
    And "Seal of Discord" is exhausted

  Scenario: Sett, Kingpin
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Porter" is a unit with 2 Might
    And "Squire" is a unit with 3 Might
    And "Ridge" is a battlefield
    And "Keeper" is a unit with 4 Might
    And Tyler controls "Sett, Kingpin", "Scout", "Porter" and "Squire" at "Ridge"
    And Tyler controls "Keeper"
    And "Scout" is buffed
    And "Porter" is buffed
    And "Keeper" is buffed
    Then "Sett, Kingpin" has 7 Might
    And "Sett, Kingpin" has tank

  Scenario: Shadows of the Past
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Lantern" is a gear
    And "Guard" is a unit with 3 Might
    And "Stray" is a unit with 2 Might
    And Tyler has "Scout" and "Lantern" in the trash
    And Nic has "Guard" and "Stray" in the trash
    And Tyler holds "Shadows of the Past"
    Then Tyler cannot play "Shadows of the Past" targeting "Lantern"
    When Tyler plays "Shadows of the Past" targeting "Scout" and "Guard"
    Then Tyler holds "Scout"
    And Nic holds "Guard"
    And "Stray" is in the trash

  Scenario: Shock Blast
    Given a game of Riftbound between Tyler and Nic
    And "Lantern" is a gear
    And "Giant" is a unit with 9 Might
    And "Ridge" is a battlefield
    And "Stray" is a unit with 2 Might
    And Tyler controls "Lantern"
    And "Lantern" is empowered
    And Nic controls "Giant" at "Ridge"
    And Nic controls "Stray"
    And Tyler holds "Shock Blast"
    And Tyler has 3 energy
    And Tyler has 1 power
    Then Tyler cannot play "Shock Blast" targeting "Stray"
    When Tyler plays "Shock Blast" targeting "Giant"
    Then "Giant" has 4 damage
    And Tyler has 2 energy

  Scenario: Sivir, Ambitious
    Given a game of Riftbound between Tyler and Nic
    And "Stray" is a unit with 2 Might
    And "Ridge" is a battlefield
    And "Giant" is a unit with 9 Might
    And Tyler controls "Sivir, Ambitious"
    And Nic controls "Stray" at "Ridge"
    And Nic controls "Giant"
    When Tyler moves "Sivir, Ambitious" to "Ridge"
    And combat resolves
    And Tyler uses "Sivir, Ambitious"
    And Tyler chooses "Giant"
    Then Tyler has 1 point
    And "Giant" has 5 damage

  Scenario: Soaring Scout
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And Nic controls "Soaring Scout" at "Ridge"
    And Nic has 2 "Order Rune" in the rune deck
    And Tyler holds "Incinerate"
    When Tyler plays "Incinerate" targeting "Soaring Scout"
    Then "Soaring Scout" is in the trash
    And Nic controls 1 "Order Rune"
    And "Order Rune" is exhausted

  Scenario: Soulgorger
    Given a game of Riftbound between Tyler and Nic
    And "Ghost" is a unit with 4 Might, 5 Energy cost and 1 Power cost
    And Tyler has "Ghost" in the trash
    And Tyler holds "Soulgorger"
    And Tyler has 8 energy
    And Tyler has 3 power
    When Tyler plays "Soulgorger"
    And Tyler uses "Soulgorger"
    And Tyler chooses "Ghost"
    Then "Ghost" is at base
    And Tyler has 0 energy
    And Tyler has 0 power

  Scenario: Sprite Call
    Given a game of Riftbound between Tyler and Nic
    And Tyler holds "Sprite Call"
    When Tyler plays "Sprite Call"
    Then Tyler controls 1 "Sprite"
    And "Sprite" is ready
    And "Sprite" has 3 Might
    When the turn ends
    Then Tyler controls 1 "Sprite"
    When the turn ends
    Then Tyler controls no "Sprite"

  Scenario: Stare Down
    Given a game of Riftbound between Tyler and Nic
    And "Keeper" is a unit with 4 Might
    And "Guard" is a unit with 3 Might
    And "Stray" is a unit with 2 Might
    And "Raider" is a unit with 4 Might
    And "Ridge" is a battlefield
    And "Pawn" is a unit with 1 Might
    And "Vale" is a battlefield
    And Tyler controls "Keeper"
    And Nic controls "Guard", "Stray" and "Raider" at "Ridge"
    And Nic controls "Pawn" at "Vale"
    And Tyler holds "Stare Down"
    When Tyler plays "Stare Down" targeting "Keeper" and "Ridge"
    Then "Guard" is at base
    And "Stray" is at base
    And "Raider" is at "Ridge"
    And "Pawn" is at "Vale"
    And Tyler has 1 XP

  Scenario: Stupefy
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And "Pawn" is a unit with 1 Might
    And Nic controls "Guard" and "Pawn"
    And Tyler holds 2 "Stupefy"
    When Tyler plays "Stupefy" targeting "Guard"
    And Tyler plays "Stupefy" targeting "Pawn"
    Then "Guard" has 2 Might
    And "Pawn" has 1 Might
    And Tyler has 2 cards in hand
    When the turn ends
    Then "Guard" has 3 Might

  Scenario: Syndra, Transcendent
    Given a game of Riftbound between Tyler and Nic
    And "Giant" is a unit with 9 Might
    And "Ridge" is a battlefield
    And Tyler controls "Syndra, Transcendent"
    And Nic controls "Giant" at "Ridge"
    And Tyler holds 2 "Incinerate"
    And Tyler has 6 energy
    And Tyler has 1 power
    When Tyler plays "Incinerate" targeting "Giant"
    Then Tyler is not offered "Syndra, Transcendent"
    And Tyler is not offered "Incinerate"
    And "Giant" has 2 damage
    When Tyler moves "Syndra, Transcendent" to "Ridge"
    And Tyler plays "Incinerate" with Repeat targeting "Giant" and "Giant"
    Then "Giant" has 6 damage
    And Tyler has 0 energy
    And Tyler has 0 power

  Scenario: Temporal Portal
    Given a game of Riftbound between Tyler and Nic
    And "Giant" is a unit with 9 Might
    And "Ridge" is a battlefield
    And Tyler controls "Temporal Portal"
    And Nic controls "Giant" at "Ridge"
    And Tyler holds "Hextech Ray"
    And Tyler has 3 energy
    And Tyler has 4 power
    When Tyler activates "Temporal Portal"
    And Tyler plays "Hextech Ray" with Repeat targeting "Giant" and "Giant"
    Then "Giant" has 6 damage
    And Tyler has 1 energy
    And Tyler has 1 power
    And "Temporal Portal" is exhausted

  Scenario: The Syren
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Porter" is a unit with 2 Might
    And "Ridge" is a battlefield
    And "Guard" is a unit with 3 Might
    And "Vale" is a battlefield
    And Tyler controls "The Syren"
    And Tyler controls "Scout" and "Porter" at "Ridge"
    And Nic controls "Guard" at "Vale"
    And Tyler has 2 energy
    Then Tyler cannot activate "The Syren" targeting "Guard"
    When Tyler activates "The Syren" targeting "Scout"
    Then "Scout" is at base
    And "Porter" is at "Ridge"
    And Tyler has 1 energy
    And "The Syren" is exhausted

  Scenario: Tomb-Raider Barbara
    Given a game of Riftbound between Tyler and Nic
    And "Lantern" is a gear
    And "Kettle" is a gear
    And Tyler controls 7 "Calm Rune"
    And Nic controls "Lantern" and "Kettle"
    And "Kettle" is empowered
    And Tyler holds 2 "Tomb-Raider Barbara"
    And Tyler has 8 energy
    When Tyler plays "Tomb-Raider Barbara"
    And Tyler chooses "Lantern"
    Then "Lantern" is in the trash
    And "Kettle" is empowered
    When Tyler plays "Tomb-Raider Barbara"
    And Tyler chooses "Kettle"
    Then "Kettle" is in play
    And "Kettle" is not empowered

  Scenario: Tricksy Tentacles
    Given a game of Riftbound between Tyler and Nic
    And "Brute" is a unit with 5 Might
    And "Guard" is a unit with 3 Might
    And "Keeper" is a unit with 4 Might
    And "Pawn" is a unit with 1 Might
    And "Ridge" is a battlefield
    And Nic controls "Brute", "Guard" and "Keeper"
    And Nic controls "Pawn" at "Ridge"
    And Tyler holds "Tricksy Tentacles"
    Then Tyler cannot play "Tricksy Tentacles" targeting "Brute" and "Keeper"
    When Tyler plays "Tricksy Tentacles" targeting "Brute" and "Guard"
    And Tyler chooses "Ridge"
    Then "Brute" is at "Ridge"
    And "Guard" is at "Ridge"
    And "Keeper" is at base

  Scenario: Twisted Fate, Gambler
    Given a game of Riftbound between Tyler and Nic
    And "Brute" is a unit with 5 Might
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And "Stray" is a unit with 2 Might
    And Tyler controls "Twisted Fate, Gambler"
    And Tyler has "Fury Rune" in the rune deck
    And Nic controls "Brute" and "Guard" at "Ridge"
    And Nic controls "Stray"
    When Tyler moves "Twisted Fate, Gambler" to "Ridge"
    And Tyler chooses "Brute"
    Then "Brute" has 2 damage
    And "Guard" has 1 damage
    And "Stray" has 0 damage
    And "Brute" is not stunned
    And Tyler has 0 cards in hand
    And "Fury Rune" is in the rune deck

  Scenario: Up from the Deep
    Given a game of Riftbound between Tyler and Nic
    And Tyler holds "Up from the Deep"
    And Tyler has 6 energy
    When Tyler plays "Up from the Deep"
    Then Tyler controls 2 "Tentacle"
    And "Tentacle" has 1 Might
    When Tyler plays "Up from the Deep" with Flow
    Then Tyler controls 4 "Tentacle"
    And "Up from the Deep" is in banishment
    And Tyler has 0 energy

  Scenario: Veiled Temple
    Given a game of Riftbound between Tyler and Nic
    And "Brute" is a unit with 5 Might
    And "Pawn" is a unit with 1 Might
    And Tyler controls "Brute" and "Doran's Blade"
    And "Doran's Blade" is attached to "Brute"
    And "Doran's Blade" is exhausted
    And Nic controls "Pawn" at "Veiled Temple"
    When Tyler moves "Brute" to "Veiled Temple"
    And combat resolves
    And Tyler uses "Veiled Temple"
    And Tyler chooses "Doran's Blade"
    And Tyler uses "Veiled Temple"
    Then "Doran's Blade" is ready
    And "Doran's Blade" is not attached
    And "Brute" has 5 Might

  Scenario: Vicious Snapjaws
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Ridge" is a battlefield
    And "Stray" is a unit with 2 Might
    And "Vale" is a battlefield
    And Tyler controls "Vicious Snapjaws"
    And Tyler controls "Scout" at "Ridge"
    And Nic controls "Stray" at "Vale"
    And Tyler holds 2 "Incinerate"
    When Tyler plays "Incinerate" targeting "Stray"
    Then Tyler has 0 XP
    When Tyler plays "Incinerate" targeting "Scout"
    Then Tyler has 1 XP

  Scenario: Void Seeker
    Given a game of Riftbound between Tyler and Nic
    And "Brute" is a unit with 5 Might
    And "Ridge" is a battlefield
    And "Stray" is a unit with 2 Might
    And Nic controls "Brute" at "Ridge"
    And Nic controls "Stray"
    And Tyler holds "Void Seeker"
    Then Tyler cannot play "Void Seeker" targeting "Stray"
    When Tyler plays "Void Seeker" targeting "Brute"
    Then "Brute" has 4 damage
    And Tyler has 1 card in hand

  Scenario: Whirlwind
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Porter" is a unit with 2 Might
    And "Guard" is a unit with 3 Might
    And "Stray" is a unit with 2 Might
    And Tyler controls "Scout" and "Porter"
    And Nic controls "Guard" and "Stray"
    And Tyler holds "Whirlwind"
    When Tyler plays "Whirlwind"
    And Nic uses "Whirlwind"
    And Nic chooses "Scout"
    And Tyler uses "Whirlwind"
    And Tyler chooses "Guard"
    Then Tyler holds "Scout"
    And Nic holds "Guard"
    And Tyler controls "Porter"
    And Nic controls "Stray"
    And "Scout" left play before "Guard" left play

  Scenario: World Atlas
    Given a game of Riftbound between Tyler and Nic
    And "Guard" is a unit with 3 Might
    And "Ridge" is a battlefield
    And Nic controls "Guard" at "Ridge"
    And Nic controls "World Atlas"
    And "World Atlas" is attached to "Guard"
    When the turn ends
    Then "Guard" has 5 Might
    And Nic controls 2 "Gold"
    And "Gold" is exhausted
    And Tyler controls no "Gold"

  Scenario: Kennen, Heart of the Tempest
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And Tyler is playing as "Kennen, Heart of the Tempest"
    And Tyler holds "Scout"
    And Tyler has "Up from the Deep" in the trash
    When Tyler plays "Scout"
    Then "Kennen, Heart of the Tempest" is not empowered
    When Tyler plays "Up from the Deep" with Flow
    Then "Kennen, Heart of the Tempest" is empowered
    When Tyler activates "Kennen, Heart of the Tempest" targeting "Scout"
    Then "Scout" has assault 2
    And "Kennen, Heart of the Tempest" is not empowered
    And "Kennen, Heart of the Tempest" is exhausted

  Scenario: Zilean, Time Mage
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And Tyler controls "Zilean, Time Mage" at "Ridge"
    And Tyler holds 2 "Sprite Call"
    When Tyler plays "Sprite Call"
    And Tyler uses "Zilean, Time Mage"
    Then Tyler controls 2 "Sprite"
    When Tyler plays "Sprite Call"
    Then Tyler is not offered "Zilean, Time Mage"
    And Tyler controls 3 "Sprite"
