Feature: Riftbound in the basic phrases, with outcomes worked out from the rules and card text

  Scenario: Baited Hook finds nothing once its target is bounced
    Given a game of Riftbound between Tyler and Nic
    And "Ally 3" is a unit with 3 Might
    And "Cub 1" is a unit with 1 Might
    And "Foe 2" is a unit with 2 Might
    And Tyler controls "Baited Hook" and "Ally 3"
    And Nic controls "Foe 2"
    And Nic holds "Star-Crossed"
    And Tyler has "Cub 1" on top of the deck
    When Tyler activates "Baited Hook" targeting "Ally 3"
    And in response, Nic plays "Star-Crossed" targeting "Foe 2" and "Ally 3"
    Then "Ally 3" is in hand
    And "Foe 2" is in hand
    And "Cub 1" is in the deck
    And "Baited Hook" is exhausted

  Scenario: Star-Crossed takes its targets in either order
    Given a game of Riftbound between Tyler and Nic
    And "Ally 3" is a unit with 3 Might
    And "Foe 2" is a unit with 2 Might
    And Tyler controls "Baited Hook" and "Ally 3"
    And Nic controls "Foe 2"
    And Nic holds "Star-Crossed"
    When Tyler activates "Baited Hook" targeting "Ally 3"
    And in response, Nic plays "Star-Crossed" targeting "Ally 3" and "Foe 2"
    Then "Ally 3" is in hand

  Scenario: Baited Hook plays a unit named by chooses alone
    Given a game of Riftbound between Tyler and Nic
    And "Ally 3" is a unit with 3 Might
    And "Cub 4" is a unit with 4 Might
    And Tyler controls "Baited Hook" and "Ally 3"
    And Tyler has "Cub 4" on top of the deck
    When Tyler activates "Baited Hook" targeting "Ally 3"
    And Tyler chooses "Cub 4"
    Then "Cub 4" is in play
    And "Ally 3" is in the trash

  Scenario: Baited Hook counts a buff, with uses and chooses
    Given a game of Riftbound between Tyler and Nic
    And "Ally 3" is a unit with 3 Might
    And "Cub 5" is a unit with 5 Might
    And Tyler controls "Baited Hook" and "Ally 3"
    And "Ally 3" is buffed
    And Tyler has "Cub 5" on top of the deck
    When Tyler activates "Baited Hook"
    And Tyler chooses "Ally 3"
    And Tyler uses "Baited Hook"
    And Tyler chooses "Cub 5"
    Then "Cub 5" is at base

  Scenario: Baited Hook finds nothing when the Hourglass saves its target
    Given a game of Riftbound between Tyler and Nic
    And "Ally 3" is a unit with 3 Might
    And "Cub 1" is a unit with 1 Might
    And Tyler controls "Baited Hook", "Zhonya's Hourglass" and "Ally 3"
    And Tyler has "Cub 1" on top of the deck
    When Tyler activates "Baited Hook" targeting "Ally 3"
    Then "Ally 3" is in play
    And "Zhonya's Hourglass" is in the trash
    And "Cub 1" is in the deck

  Scenario: Baited Hook sets off a Deathknell
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Ally 5" is a unit with 5 Might
    And Tyler controls "Baited Hook"
    And Tyler controls "Kog'Maw, Caustic" and "Ally 5" at "Ridge"
    When Tyler activates "Baited Hook" targeting "Kog'Maw, Caustic"
    Then "Ally 5" has 4 damage

  Scenario: Star-Crossed needs a friendly unit
    Given a game of Riftbound between Tyler and Nic
    And "Ally 3" is a unit with 3 Might
    And Tyler controls "Ally 3"
    And Tyler holds "Star-Crossed"
    Then Tyler cannot play "Star-Crossed"

  Scenario: A Charmed unit that wins conquers on the other turn
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Ally 2" is a unit with 2 Might
    And "Foe 4" is a unit with 4 Might
    And Tyler controls "Ally 2" at "Ridge"
    And Nic controls "Foe 4"
    And Tyler holds "Charm"
    When Tyler plays "Charm" targeting "Foe 4"
    And Tyler chooses "Ridge"
    And combat resolves
    Then Nic has 1 point
    And "Foe 4" is at "Ridge"

  Scenario: Charm takes its destination among the targets
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Ally 5" is a unit with 5 Might
    And "Foe 4" is a unit with 4 Might
    And Tyler controls "Ally 5" at "Ridge"
    And Nic controls "Foe 4"
    And Tyler holds "Charm"
    When Tyler plays "Charm" targeting "Foe 4" and "Ridge"
    And combat resolves
    Then "Foe 4" is in the trash
    And Tyler has 0 points

  Scenario: A Charmed Leona stuns as the attacker
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Ally 5" is a unit with 5 Might
    And Tyler controls "Ally 5" at "Ridge"
    And Nic controls "Leona, Determined"
    And Tyler holds "Charm"
    When Tyler plays "Charm" targeting "Leona, Determined"
    And Tyler chooses "Ridge"
    And combat resolves
    Then "Ally 5" is stunned
    And "Leona, Determined" is at base

  Scenario: Charm cannot be played in a showdown
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Ally 5" is a unit with 5 Might
    And "Foe 2" is a unit with 2 Might
    And Tyler controls "Ally 5"
    And Nic controls "Foe 2" at "Ridge"
    And Tyler holds "Charm"
    When Tyler moves "Ally 5" to "Ridge"
    Then Tyler cannot play "Charm" targeting "Foe 2"

  Scenario: Flash keeps an exhausted unit exhausted
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Ally 2" is a unit with 2 Might
    And "Cub 1" is a unit with 1 Might
    And Tyler controls "Ally 2" and "Cub 1" at "Ridge"
    And "Cub 1" is exhausted
    And Tyler holds "Flash"
    When Tyler plays "Flash" targeting "Ally 2" and "Cub 1"
    Then "Ally 2" is ready
    And "Cub 1" is exhausted
    And "Cub 1" is at base

  Scenario: Flash dodges Void Seeker, which still draws
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Foe 2" is a unit with 2 Might
    And Nic controls "Foe 2" at "Ridge"
    And Tyler holds "Void Seeker"
    And Nic holds "Flash"
    When Tyler plays "Void Seeker" targeting "Foe 2"
    And in response, Nic plays "Flash" targeting "Foe 2"
    Then "Foe 2" has 0 damage
    And Tyler has 1 card in hand

  Scenario: The Cape burns when its wearer attacks
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Ally 3" is a unit with 3 Might
    And "Foe 2" is a unit with 2 Might
    And "Foe 5" is a unit with 5 Might
    And Tyler controls "Forgefire Cape" and "Ally 3"
    And Nic controls "Foe 2" and "Foe 5" at "Ridge"
    When Tyler activates "Forgefire Cape" targeting "Ally 3"
    And Tyler moves "Ally 3" to "Ridge"
    Then "Foe 2" is in the trash
    And "Foe 5" has 2 damage

  Scenario: The Cape burns when its wearer defends
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Ally 3" is a unit with 3 Might
    And "Foe 5" is a unit with 5 Might
    And Tyler controls "Forgefire Cape"
    And Tyler controls "Ally 3" at "Ridge"
    And Nic controls "Foe 5"
    When Tyler activates "Forgefire Cape" targeting "Ally 3"
    And the turn ends
    And Nic moves "Foe 5" to "Ridge"
    Then "Foe 5" has 2 damage

  Scenario: The Reflection copies a unit at the conquered battlefield
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Ally 3" is a unit with 3 Might
    And "Ally 7" is a unit with 7 Might
    And Tyler is playing as "LeBlanc, Deceiver"
    And Tyler controls "Ally 3" and "Ally 7"
    And Tyler holds "Charm"
    When Tyler moves "Ally 3" to "Ridge"
    And Tyler uses "LeBlanc, Deceiver"
    And combat resolves
    Then Tyler controls 2 "Ally 3"
    And Tyler controls 1 "Ally 7"
    And "Charm" is in the trash
    And "LeBlanc, Deceiver" is exhausted

  Scenario: The Reflection is found by its own name
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Ally 3" is a unit with 3 Might
    And Tyler is playing as "LeBlanc, Deceiver"
    And Tyler controls "Ally 3"
    And Tyler holds "Charm"
    When Tyler moves "Ally 3" to "Ridge"
    And Tyler uses "LeBlanc, Deceiver"
    And Tyler chooses "Ally 3"
    And combat resolves
    Then "Reflection" is at "Ridge"
    And "Reflection" has 3 Might
    And "Reflection" has Temporary
    And "Reflection" is ready

  Scenario: Under 1.2 the Fan is kept after Flash
    Given a game of Riftbound between Tyler and Nic
    And the rules of edition 1.2
    And "Ridge" is a battlefield
    And "Ally 3" is a unit with 3 Might
    And Tyler controls "Ally 3"
    And Nic controls "Overzealous Fan" at "Ridge"
    And Tyler holds "Flash"
    When Tyler moves "Ally 3" to "Ridge"
    And in response, Tyler plays "Flash" targeting "Ally 3"
    And combat resolves
    Then "Overzealous Fan" is at "Ridge"

  Scenario: From 1.3 the Fan is dead before Flash
    Given a game of Riftbound between Tyler and Nic
    And the rules of edition 1.3
    And "Ridge" is a battlefield
    And "Ally 3" is a unit with 3 Might
    And Tyler controls "Ally 3"
    And Nic controls "Overzealous Fan" at "Ridge"
    And Tyler holds "Flash"
    When Tyler moves "Ally 3" to "Ridge"
    And Nic uses "Overzealous Fan"
    And in response, Tyler plays "Flash" targeting "Ally 3"
    And combat resolves
    Then "Overzealous Fan" is in the trash

  Scenario: The Fan pays Deflect
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And Tyler controls "Irelia, Fervent"
    And Nic controls "Overzealous Fan" at "Ridge"
    And Nic has 1 power
    When Tyler moves "Irelia, Fervent" to "Ridge"
    And Nic uses "Overzealous Fan"
    And Nic chooses "Irelia, Fervent"
    And combat resolves
    Then Nic has 0 power
    And "Irelia, Fervent" is at base
    And "Irelia, Fervent" has 4 Might
    And Tyler has 0 points

  Scenario: The Fan without power cannot turn Irelia away
    Given a game of Riftbound between Tyler and Nic
    And the rules of edition 1.2
    And "Ridge" is a battlefield
    And Tyler controls "Irelia, Fervent"
    And Nic controls "Overzealous Fan" at "Ridge"
    And Nic has 0 power
    When Tyler moves "Irelia, Fervent" to "Ridge"
    And combat resolves
    Then "Irelia, Fervent" is at "Ridge"
    And Tyler has 1 point

  Scenario: One target named takes all of Icathian Rain
    Given a game of Riftbound between Tyler and Nic
    And "Foe 12" is a unit with 12 Might
    And Nic controls "Foe 12"
    And Tyler holds "Icathian Rain"
    When Tyler plays "Icathian Rain" targeting "Foe 12"
    Then "Foe 12" is in the trash

  Scenario: Icathian Rain is split by six targets
    Given a game of Riftbound between Tyler and Nic
    And "Foe 4" is a unit with 4 Might
    And "Foe 9" is a unit with 9 Might
    And Nic controls "Foe 4" and "Foe 9"
    And Tyler holds "Icathian Rain"
    When Tyler plays "Icathian Rain" targeting "Foe 4", "Foe 4", "Foe 9", "Foe 9", "Foe 9" and "Foe 9"
    Then "Foe 4" is in the trash
    And "Foe 9" has 8 damage

  Scenario: The old Icathian Rain is split by six targets
    Given a game of Riftbound between Tyler and Nic
    And the rules of edition 1.1
    And "Foe 4" is a unit with 4 Might
    And "Foe 9" is a unit with 9 Might
    And Nic controls "Foe 4" and "Foe 9"
    And Tyler holds "Icathian Rain"
    When Tyler plays "Icathian Rain" targeting "Foe 4", "Foe 4", "Foe 9", "Foe 9", "Foe 9" and "Foe 9"
    Then "Foe 4" is in the trash
    And "Foe 9" has 8 damage

  Scenario: A big unit outlasts the old Rain after Sett's rescue
    Given a game of Riftbound between Tyler and Nic
    And the rules of edition 1.1
    And "Foe 7" is a unit with 7 Might
    And Nic is playing as "Sett, The Boss"
    And Nic controls "Foe 7"
    And "Foe 7" is buffed
    And Tyler holds "Icathian Rain"
    When Tyler plays "Icathian Rain"
    And Nic uses "Sett, The Boss"
    Then "Foe 7" has 4 damage
    And "Foe 7" is not buffed
    And "Foe 7" is exhausted

  Scenario: Deflect is owed six times
    Given a game of Riftbound between Tyler and Nic
    And "Foe 3" is a unit with 3 Might
    And Nic controls "Spirit's Refuge" and "Foe 3"
    And "Foe 3" is buffed
    And Tyler holds "Icathian Rain"
    And Tyler has 9 power
    When Tyler plays "Icathian Rain"
    Then Tyler has 0 power
    And "Foe 3" is in the trash

  Scenario: Eight power is too little for six Deflects
    Given a game of Riftbound between Tyler and Nic
    And "Foe 3" is a unit with 3 Might
    And Nic controls "Spirit's Refuge" and "Foe 3"
    And "Foe 3" is buffed
    And Tyler holds "Icathian Rain"
    And Tyler has 8 power
    Then Tyler cannot play "Icathian Rain"

  Scenario: The Refuge adds no second Deflect
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And Nic controls "Spirit's Refuge"
    And Nic controls "Irelia, Fervent" at "Ridge"
    And "Irelia, Fervent" is buffed
    And Tyler holds "Hextech Ray"
    And Tyler has 2 power
    When Tyler plays "Hextech Ray" targeting "Irelia, Fervent"
    Then Tyler has 0 power
    And "Irelia, Fervent" has 3 damage

  Scenario: The Refuge is played with its trigger's target
    Given a game of Riftbound between Tyler and Nic
    And "Ally 2" is a unit with 2 Might
    And "Ally 3" is a unit with 3 Might
    And Tyler controls "Ally 2" and "Ally 3"
    And Tyler holds "Spirit's Refuge"
    When Tyler plays "Spirit's Refuge" targeting "Ally 2"
    Then "Ally 2" has Deflect
    And "Ally 3" does not have Deflect

  Scenario: All four die under the Decree
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Ally 3" is a unit with 3 Might
    And "Foe 1" is a unit with 1 Might
    And Tyler controls "Ally 3"
    And Nic controls 3 "Foe 1" at "Ridge"
    And Tyler holds "Imperial Decree"
    When Tyler plays "Imperial Decree"
    And Tyler moves "Ally 3" to "Ridge"
    And combat resolves
    Then Nic controls no "Foe 1"
    And "Ally 3" is in the trash
    And Tyler has 0 points

  Scenario: The Decree kills a giant healed after combat
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Ally 1" is a unit with 1 Might
    And "Foe 9" is a unit with 9 Might
    And Tyler controls "Ally 1"
    And Nic controls "Foe 9" at "Ridge"
    And Tyler holds "Imperial Decree"
    When Tyler plays "Imperial Decree"
    And Tyler moves "Ally 1" to "Ridge"
    And combat resolves
    Then "Foe 9" is in the trash

  Scenario: The Decree ends with the turn
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Ally 9" is a unit with 9 Might
    And Tyler controls "Ally 9" at "Ridge"
    And Tyler holds "Imperial Decree"
    And Nic holds "Hextech Ray"
    When Tyler plays "Imperial Decree"
    And the turn ends
    And Nic plays "Hextech Ray" targeting "Ally 9"
    Then "Ally 9" has 3 damage

  Scenario: Both players' Scrapheaps draw
    Given a game of Riftbound between Tyler and Nic
    And Tyler holds "Invert Timelines" and "Scrapheap"
    And Nic holds 2 "Scrapheap"
    When Tyler plays "Invert Timelines"
    Then Tyler has 5 cards in hand
    And Nic has 6 cards in hand

  Scenario: Chompers come back on the other player's turn
    Given a game of Riftbound between Tyler and Nic
    And Tyler holds "Invert Timelines"
    And Nic holds "Flame Chompers"
    When Tyler plays "Invert Timelines"
    And Nic uses "Flame Chompers"
    Then "Flame Chompers" is at base
    And Nic has 4 cards in hand

  Scenario: A ready Irelia gains only 1 from Ride The Wind
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And Tyler controls "Irelia, Fervent"
    And Tyler holds "Ride The Wind"
    When Tyler plays "Ride The Wind" targeting "Irelia, Fervent"
    And Tyler chooses "Ridge"
    Then "Irelia, Fervent" has 5 Might

  Scenario: Irelia is bounced before her trigger resolves
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Vale" is a battlefield
    And "Foe 1" is a unit with 1 Might
    And Tyler controls "Irelia, Fervent" at "Ridge"
    And "Irelia, Fervent" has 2 damage
    And Tyler holds "Ride The Wind"
    And Nic controls "Foe 1" at "Vale"
    And Nic holds "Star-Crossed"
    When Tyler plays "Ride The Wind" targeting "Irelia, Fervent"
    And in response, Nic plays "Star-Crossed" targeting "Foe 1" and "Irelia, Fervent"
    Then "Irelia, Fervent" is in hand

  Scenario: Blade Dancer readies without choosing
    Given a game of Riftbound between Tyler and Nic
    And Tyler is playing as "Irelia, Blade Dancer"
    And Tyler controls "Irelia, Fervent"
    And "Irelia, Fervent" is exhausted
    And Tyler holds "Cleave"
    When Tyler plays "Cleave" targeting "Irelia, Fervent"
    And Tyler uses "Irelia, Blade Dancer"
    Then "Irelia, Fervent" has 6 Might
    And "Irelia, Fervent" is ready
    And "Irelia, Blade Dancer" is exhausted

  Scenario: Irelia grows as she readies in the Awaken Phase
    Given a game of Riftbound between Tyler and Nic
    And Nic controls "Irelia, Fervent"
    And "Irelia, Fervent" is exhausted
    When the turn ends
    Then "Irelia, Fervent" has 5 Might

  Scenario: Marching Orders is repeated with uses
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Brute 6" is a unit with 6 Might
    And "Foe 6" is a unit with 6 Might
    And Tyler controls "Irelia, Fervent"
    And Nic controls "Foe 6" and "Brute 6" at "Ridge"
    And Tyler holds "Marching Orders"
    When Tyler plays "Marching Orders" targeting "Irelia, Fervent", "Foe 6", "Irelia, Fervent" and "Brute 6"
    And Tyler uses "Marching Orders"
    Then "Foe 6" is in the trash
    And "Brute 6" is in the trash
    And "Irelia, Fervent" is in the trash

  Scenario: Four targets mean that Marching Orders is repeated
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Brute 6" is a unit with 6 Might
    And "Foe 6" is a unit with 6 Might
    And Tyler controls "Irelia, Fervent"
    And Nic controls "Foe 6" and "Brute 6" at "Ridge"
    And Tyler holds "Marching Orders"
    When Tyler plays "Marching Orders" targeting "Irelia, Fervent", "Foe 6", "Irelia, Fervent" and "Brute 6"
    Then "Brute 6" is in the trash

  Scenario: Marching Orders is repeated on the same pair
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Ally 3" is a unit with 3 Might
    And "Foe 6" is a unit with 6 Might
    And Tyler controls "Ally 3"
    And Nic controls "Foe 6" at "Ridge"
    And Tyler holds "Marching Orders"
    When Tyler plays "Marching Orders" targeting "Ally 3" and "Foe 6"
    And Tyler uses "Marching Orders"
    Then "Foe 6" is in the trash

  Scenario: Faefolk attacks the unit that it pulls
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And Tyler controls "Irresistible Faefolk"
    And Nic controls "Stalwart Poro"
    When Tyler moves "Irresistible Faefolk" to "Ridge"
    And Tyler uses "Irresistible Faefolk"
    And Tyler chooses "Stalwart Poro"
    Then "Irresistible Faefolk" is attacking
    And "Stalwart Poro" is defending
    And "Stalwart Poro" has 3 Might
    When combat resolves
    Then Nic has 1 point

  Scenario: Ivern is played without naming a tag
    Given a game of Riftbound between Tyler and Nic
    And Tyler holds "Ivern, Friend to All"
    When Tyler plays "Ivern, Friend to All"
    Then "Ivern, Friend to All" is at base
    And "Ivern, Friend to All" is exhausted

  Scenario: Jinx enters ready and the Chompers exhausted
    Given a game of Riftbound between Tyler and Nic
    And "Cub 1" is a unit with 1 Might
    And Tyler controls "Sun Disc"
    And Tyler holds "Cub 1", "Jinx, Demolitionist", "Flame Chompers" and "Charm"
    When Tyler plays "Cub 1"
    And Tyler activates "Sun Disc"
    And Tyler plays "Jinx, Demolitionist"
    And Tyler uses "Flame Chompers"
    Then "Jinx, Demolitionist" is ready
    And "Flame Chompers" is exhausted
    And "Flame Chompers" is at base

  Scenario: An accelerated Kai'Sa with Cleave survives Void Seeker
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And Tyler holds "Kai'Sa, Survivor" and "Cleave"
    And Nic controls "Watchful Sentry" at "Ridge"
    And Nic holds "Void Seeker"
    When Tyler plays "Kai'Sa, Survivor"
    And Tyler uses "Kai'Sa, Survivor"
    And Tyler plays "Cleave" targeting "Kai'Sa, Survivor"
    And Tyler moves "Kai'Sa, Survivor" to "Ridge"
    And Nic plays "Void Seeker" targeting "Kai'Sa, Survivor"
    And combat resolves
    Then "Kai'Sa, Survivor" has 4 Might
    And "Kai'Sa, Survivor" has 0 damage
    And Tyler has 1 card in hand
    And Nic has 2 cards in hand

  Scenario: Kai'Sa draws before the Warrens
    Given a game of Riftbound between Tyler and Nic
    And "Zaun Warrens" is a battlefield
    And Tyler controls "Kai'Sa, Survivor"
    And Tyler has "Charm" and "Flash" on top of the deck
    When Tyler moves "Kai'Sa, Survivor" to "Zaun Warrens"
    And Tyler resolves "Kai'Sa, Survivor" first
    And combat resolves
    Then "Charm" is in the trash
    And Tyler has 1 card in hand

  Scenario: The Warrens go first, named only where a unit stands
    Given a game of Riftbound between Tyler and Nic
    And "Foe 1" is a unit with 1 Might
    And Nic controls "Foe 1" at "Zaun Warrens"
    And Tyler controls "Kai'Sa, Survivor"
    When Tyler moves "Kai'Sa, Survivor" to "Zaun Warrens"
    And Tyler resolves "Zaun Warrens" first
    And combat resolves
    Then Tyler has 2 cards in hand

  Scenario: Kai'Sa counts the point that she has just scored
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And Tyler controls "Kai'Sa, Evolutionary"
    And Tyler has 1 point
    And Tyler has "Cleave" in the trash
    When Tyler moves "Kai'Sa, Evolutionary" to "Ridge"
    And Tyler uses "Kai'Sa, Evolutionary"
    And Tyler chooses "Cleave"
    And combat resolves
    Then "Kai'Sa, Evolutionary" has Assault
    And "Cleave" is in the deck

  Scenario: Kai'Sa is healed before the Charmed unit attacks
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Brute 5" is a unit with 5 Might
    And "Foe 4" is a unit with 4 Might
    And Tyler controls "Kai'Sa, Evolutionary"
    And Tyler has 3 points
    And Tyler has "Charm" in the trash
    And Nic controls "Foe 4" at "Ridge"
    And Nic controls "Brute 5"
    When Tyler moves "Kai'Sa, Evolutionary" to "Ridge"
    And Tyler uses "Kai'Sa, Evolutionary"
    And Tyler chooses "Charm"
    And Tyler chooses "Brute 5"
    And Tyler chooses "Ridge"
    And combat resolves
    And combat resolves
    Then "Kai'Sa, Evolutionary" is at "Ridge"
    And "Brute 5" is in the trash
    And Tyler has 4 points

  Scenario: Kai'Sa is healed first under 1.0 too
    Given a game of Riftbound between Tyler and Nic
    And the rules of edition 1.0
    And "Ridge" is a battlefield
    And "Brute 5" is a unit with 5 Might
    And "Foe 4" is a unit with 4 Might
    And Tyler controls "Kai'Sa, Evolutionary"
    And Tyler has 3 points
    And Tyler has "Charm" in the trash
    And Nic controls "Foe 4" at "Ridge"
    And Nic controls "Brute 5"
    When Tyler moves "Kai'Sa, Evolutionary" to "Ridge"
    And Tyler uses "Kai'Sa, Evolutionary"
    And Tyler chooses "Ridge"
    And combat resolves
    And combat resolves
    Then "Kai'Sa, Evolutionary" is at "Ridge"
    And "Brute 5" is in the trash

  Scenario: Assault is off at an empty battlefield
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And Tyler controls "Kai'Sa, Survivor"
    And Tyler holds "Cleave"
    And Nic holds "Void Seeker"
    When Tyler plays "Cleave" targeting "Kai'Sa, Survivor"
    And Tyler moves "Kai'Sa, Survivor" to "Ridge"
    And Nic plays "Void Seeker" targeting "Kai'Sa, Survivor"
    And combat resolves
    Then "Kai'Sa, Survivor" is in the trash
    And Tyler has 0 points

  Scenario: Viktor makes no Recruit as he dies alongside
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Ally 1" is a unit with 1 Might
    And "Foe 9" is a unit with 9 Might
    And Tyler controls "Viktor, Leader" and "Ally 1"
    And Nic controls "Foe 9" at "Ridge"
    When Tyler moves "Viktor, Leader" and "Ally 1" to "Ridge"
    And combat resolves
    Then Tyler controls no "Recruit"

  Scenario: Karthus doubles a defender's Deathknell from base
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Ally 3" is a unit with 3 Might
    And Tyler controls "Ally 3"
    And Nic controls "Karthus, Eternal" and "Viktor, Leader"
    And Nic controls "Watchful Sentry" at "Ridge"
    When Tyler moves "Ally 3" to "Ridge"
    And combat resolves
    Then Nic has 2 cards in hand
    And Nic controls 1 "Recruit"

  Scenario: Kayn returns to the Row as a defender
    Given a game of Riftbound between Tyler and Nic
    And "Ally 9" is a unit with 9 Might
    And Tyler controls "Ally 9"
    And Nic controls "Kayn, Unleashed" at "Reaver's Row"
    And Nic holds "Ride The Wind"
    When Tyler moves "Ally 9" to "Reaver's Row"
    And Nic uses "Reaver's Row"
    And Nic plays "Ride The Wind" targeting "Kayn, Unleashed"
    And Nic chooses "Reaver's Row"
    Then "Kayn, Unleashed" is defending
    When combat resolves
    Then "Kayn, Unleashed" is at "Reaver's Row"
    And "Ally 9" is at base

  Scenario: Kayn is recalled to base, ready
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Vale" is a battlefield
    And "Foe 9" is a unit with 9 Might
    And Tyler controls "Kayn, Unleashed"
    And Nic controls "Foe 9" at "Vale"
    And Tyler holds "Ride The Wind"
    When Tyler moves "Kayn, Unleashed" to "Ridge"
    And combat resolves
    And Tyler plays "Ride The Wind" targeting "Kayn, Unleashed"
    And Tyler chooses "Vale"
    And combat resolves
    Then "Kayn, Unleashed" is at base
    And "Kayn, Unleashed" is ready
    And Tyler can move "Kayn, Unleashed" to "Vale"

  Scenario: Yasuo moves Kayn out again
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Vale" is a battlefield
    And "Foe 9" is a unit with 9 Might
    And Tyler is playing as "Yasuo, Unforgiven"
    And Tyler controls "Kayn, Unleashed" at "Ridge"
    And Nic controls "Foe 9" at "Vale"
    When Tyler moves "Kayn, Unleashed" to base
    And Tyler activates "Yasuo, Unforgiven" targeting "Kayn, Unleashed"
    And Tyler chooses "Vale"
    And combat resolves
    Then "Kayn, Unleashed" is at base
    And "Kayn, Unleashed" is exhausted

  Scenario: An immune Tank is passed over
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Vale" is a battlefield
    And "Ally 2" is a unit with 2 Might
    And "Foe 9" is a unit with 9 Might
    And Tyler controls "Kayn, Unleashed" at "Ridge"
    And Tyler controls "Ally 2"
    And Nic controls "Foe 9" at "Vale"
    And Tyler holds "Ride The Wind" and "Block"
    When Tyler moves "Kayn, Unleashed" to base
    And Tyler plays "Block" targeting "Kayn, Unleashed"
    And Tyler plays "Ride The Wind" targeting "Kayn, Unleashed"
    And Tyler chooses "Ridge"
    And Tyler moves "Kayn, Unleashed" and "Ally 2" to "Vale"
    And Nic assigns 9 damage to "Ally 2"
    And combat resolves
    Then "Ally 2" is in the trash
    And "Kayn, Unleashed" is at base

  Scenario: Teemo kills Kog'Maw in the showdown
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And Tyler controls "Kog'Maw, Caustic"
    And Nic controls "Teemo, Strategist" and "Thousand-Tailed Watcher" at "Ridge"
    And Nic has "Block" on top of the deck
    When Tyler moves "Kog'Maw, Caustic" to "Ridge"
    Then "Thousand-Tailed Watcher" has 4 damage
    And "Teemo, Strategist" is in the trash
    When combat resolves
    Then "Thousand-Tailed Watcher" has 0 damage

  Scenario: Cannon Barrage in the showdown is healed before the Deathknell
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Foe 5" is a unit with 5 Might
    And Tyler controls "Kog'Maw, Caustic"
    And Nic controls "Foe 5" at "Ridge"
    And Tyler holds "Cannon Barrage"
    When Tyler moves "Kog'Maw, Caustic" to "Ridge"
    And Tyler plays "Cannon Barrage"
    And combat resolves
    Then "Foe 5" has 4 damage

  Scenario: A defending Kog'Maw denies the conquest
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Ally 4" is a unit with 4 Might
    And Tyler controls "Ally 4"
    And Nic controls "Kog'Maw, Caustic" at "Ridge"
    When Tyler moves "Ally 4" to "Ridge"
    And combat resolves
    Then "Ally 4" is in the trash
    And Tyler has 0 points

  Scenario: A buffed Wielder outlasts the Deathknell, then dies as combat ends
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And Tyler controls "Kog'Maw, Caustic"
    And Nic controls "Wielder of Water" at "Ridge"
    And "Wielder of Water" is buffed
    When Tyler moves "Kog'Maw, Caustic" to "Ridge"
    Then "Wielder of Water" has 5 Might
    When combat resolves
    Then "Wielder of Water" is in the trash

  Scenario: Last Stand leaves damage alone
    Given a game of Riftbound between Tyler and Nic
    And "Ally 4" is a unit with 4 Might
    And Tyler controls "Ally 4"
    And "Ally 4" has 3 damage
    And Tyler holds "Last Stand"
    When Tyler plays "Last Stand" targeting "Ally 4"
    Then "Ally 4" has 8 Might
    And "Ally 4" has 3 damage
    When the turn ends
    Then "Ally 4" has 4 Might
    When the turn ends
    Then "Ally 4" is in the trash

  Scenario: The Hourglass saves Lee Sin from Temporary once
    Given a game of Riftbound between Tyler and Nic
    And Tyler controls "Lee Sin, Ascetic" and "Zhonya's Hourglass"
    And Tyler holds "Last Stand"
    When Tyler activates "Lee Sin, Ascetic"
    And Tyler plays "Last Stand" targeting "Lee Sin, Ascetic"
    And the turn ends
    And the turn ends
    Then "Lee Sin, Ascetic" has 6 Might
    And "Lee Sin, Ascetic" has Temporary
    And "Lee Sin, Ascetic" is exhausted
    And "Zhonya's Hourglass" is in the trash
    When the turn ends
    And the turn ends
    Then "Lee Sin, Ascetic" is in the trash

  Scenario: Sett is applied before the Hourglass
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Foe 2" is a unit with 2 Might
    And Nic is playing as "Sett, The Boss"
    And Nic controls "Zhonya's Hourglass"
    And Nic controls "Foe 2" at "Ridge"
    And "Foe 2" is buffed
    And Tyler holds "Hextech Ray"
    When Tyler plays "Hextech Ray" targeting "Foe 2"
    And Nic applies "Sett, The Boss" first
    And Nic uses "Sett, The Boss"
    Then "Zhonya's Hourglass" is in play
    And "Foe 2" is at base

  Scenario: The old Hourglass heals
    Given a game of Riftbound between Tyler and Nic
    And the rules of edition 1.0
    And "Ridge" is a battlefield
    And "Foe 2" is a unit with 2 Might
    And Nic controls "Zhonya's Hourglass"
    And Nic controls "Foe 2" at "Ridge"
    And Tyler holds "Hextech Ray"
    When Tyler plays "Hextech Ray" targeting "Foe 2"
    Then "Foe 2" has 0 damage
    And "Foe 2" is at base

  Scenario: Fight or Flight takes the aura away
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Foe 2" is a unit with 2 Might
    And Nic controls "Lee Sin, Centered" and "Foe 2" at "Ridge"
    And "Foe 2" is buffed
    And Tyler holds "Hextech Ray" and "Fight or Flight"
    When Tyler plays "Hextech Ray" targeting "Foe 2"
    And Tyler plays "Fight or Flight" targeting "Lee Sin, Centered"
    Then "Foe 2" is in the trash

  Scenario: Leona and Fortified Position both choose
    Given a game of Riftbound between Tyler and Nic
    And "Foe 1" is a unit with 1 Might
    And "Foe 3" is a unit with 3 Might
    And Tyler controls "Leona, Determined"
    And Nic controls "Foe 3" and "Foe 1" at "Fortified Position"
    When Tyler moves "Leona, Determined" to "Fortified Position"
    And Tyler chooses "Foe 3"
    And Nic chooses "Foe 3"
    Then "Foe 3" is stunned
    And "Foe 3" has 5 Might

  Scenario: Leona's target leaves by the Row
    Given a game of Riftbound between Tyler and Nic
    And "Foe 1" is a unit with 1 Might
    And "Foe 3" is a unit with 3 Might
    And Tyler controls "Leona, Determined"
    And Nic controls "Foe 3" and "Foe 1" at "Reaver's Row"
    When Tyler moves "Leona, Determined" to "Reaver's Row"
    And Tyler chooses "Foe 3"
    And Nic uses "Reaver's Row"
    And Nic chooses "Foe 3"
    Then "Foe 3" is not stunned
    And "Foe 1" is not stunned
    And "Foe 3" is at base

  Scenario: Radiant Dawn buffs and the showdown goes on
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Ally 4" is a unit with 4 Might
    And "Foe 4" is a unit with 4 Might
    And Nic is playing as "Leona, Radiant Dawn"
    And Tyler controls "Ally 4"
    And Nic controls "Foe 4" at "Ridge"
    And Nic holds "Rune Prison"
    And Tyler holds "Hextech Ray"
    When Tyler moves "Ally 4" to "Ridge"
    And Nic plays "Rune Prison" targeting "Ally 4"
    Then "Foe 4" is buffed
    And Tyler can play "Hextech Ray" targeting "Foe 4"
    When combat resolves
    Then "Ally 4" is in the trash

  Scenario: The Zealot's reduction is recomputed
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Foe 8" is a unit with 8 Might
    And Tyler controls "Leona, Zealot"
    And Nic controls "Foe 8" at "Ridge"
    And Tyler holds "Rune Prison"
    And Nic holds 2 "Discipline"
    When Tyler moves "Leona, Zealot" to "Ridge"
    And Tyler plays "Rune Prison" targeting "Foe 8"
    And Nic plays "Discipline" targeting "Foe 8"
    Then "Foe 8" has 2 Might

  Scenario: The Zealot enters ready late in the game
    Given a game of Riftbound between Tyler and Nic
    And Tyler holds "Leona, Zealot"
    And Nic has 5 points
    When Tyler plays "Leona, Zealot"
    Then "Leona, Zealot" is ready

  Scenario: A unit is played to a battlefield by chooses
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Ally 2" is a unit with 2 Might
    And "Foe 4" is a unit with 4 Might
    And Tyler controls "Ally 2" at "Ridge"
    And Nic controls "Foe 4"
    And Tyler holds "Blastcone Fae"
    When Tyler plays "Blastcone Fae" targeting "Foe 4"
    And Tyler chooses "Ridge"
    Then "Blastcone Fae" is at "Ridge"
    And "Foe 4" has 2 Might

  Scenario: Holding scores and wins
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Foe 2" is a unit with 2 Might
    And Nic controls "Foe 2" at "Ridge"
    And Nic has 7 points
    When the turn ends
    Then Nic has 8 points
    And Tyler is defeated

  Scenario: The last point needs every battlefield
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Vale" is a battlefield
    And "Ally 2" is a unit with 2 Might
    And "Foe 1" is a unit with 1 Might
    And Tyler controls "Ally 2"
    And Tyler has 7 points
    And Nic controls "Foe 1" at "Vale"
    When Tyler moves "Ally 2" to "Ridge"
    And combat resolves
    Then Tyler has 7 points
    And Tyler has 1 card in hand

  Scenario: Moving between battlefields needs Ganking
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Vale" is a battlefield
    And "Ally 2" is a unit with 2 Might
    And "Foe 1" is a unit with 1 Might
    And Tyler controls "Ally 2" and "Kai'Sa, Evolutionary" at "Ridge"
    And Nic controls "Foe 1" at "Vale"
    Then Tyler cannot move "Ally 2" to "Vale"
    And Tyler can move "Kai'Sa, Evolutionary" to "Vale"

  Scenario: Both players have the same card
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And Tyler controls "Stalwart Poro"
    And Nic controls "Stalwart Poro" at "Ridge"
    When Tyler moves Tyler's "Stalwart Poro" to "Ridge"
    And combat resolves
    Then Tyler's "Stalwart Poro" is in the trash
    And Nic's "Stalwart Poro" is at "Ridge"

  Scenario: An empty deck burns out
    Given a game of Riftbound between Tyler and Nic
    And Nic has an empty deck
    And Nic has "Charm" in the trash
    When the turn ends
    Then Tyler has 1 point
    And Nic has 1 card in hand

  Scenario: A stand-in has keywords
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Ally 3" is a unit with 3 Might
    And "Foe 1" is a unit with 1 Might
    And "Wall" is a unit with 3 Might and Tank
    And Tyler controls "Ally 3"
    And Nic controls "Wall" and "Foe 1" at "Ridge"
    When Tyler moves "Ally 3" to "Ridge"
    And combat resolves
    Then "Wall" is in the trash
    And "Foe 1" is at "Ridge"

  Scenario: A stand-in has numbered keywords
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Ally 3" is a unit with 3 Might
    And "Wall" is a unit with 3 Might, Shield 2 and Deflect
    And Tyler controls "Ally 3"
    And Nic controls "Wall" at "Ridge"
    When Tyler moves "Ally 3" to "Ridge"
    Then "Wall" has 5 Might

  Scenario: All damage is assigned to the only defender
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Ally 5" is a unit with 5 Might
    And "Foe 3" is a unit with 3 Might
    And Tyler controls "Ally 5"
    And Nic controls "Foe 3" at "Ridge"
    When Tyler moves "Ally 5" to "Ridge"
    And Tyler assigns 5 damage to "Foe 3"
    And combat resolves
    Then "Foe 3" is in the trash

  Scenario: Lethal damage is named and the rest follows
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Ally 5" is a unit with 5 Might
    And "Foe 3" is a unit with 3 Might
    And "Foe 4" is a unit with 4 Might
    And Tyler controls "Ally 5"
    And Nic controls "Foe 3" and "Foe 4" at "Ridge"
    When Tyler moves "Ally 5" to "Ridge"
    And Tyler assigns 1 damage to "Foe 3"
    And Tyler assigns 4 damage to "Foe 4"
    And combat resolves
    Then "Foe 4" is in the trash
    And "Foe 3" is in play

  Scenario: A target is chosen for the Cape by chooses
    Given a game of Riftbound between Tyler and Nic
    And "Ally 2" is a unit with 2 Might
    And "Ally 3" is a unit with 3 Might
    And Tyler controls "Forgefire Cape", "Ally 3" and "Ally 2"
    When Tyler activates "Forgefire Cape"
    And Tyler chooses "Ally 3"
    Then "Ally 3" has 6 Might

  Scenario: A real battlefield is declared like a stand-in
    Given a game of Riftbound between Tyler and Nic
    And "Ally 3" is a unit with 3 Might
    And "Reaver's Row" is a battlefield
    And Tyler controls "Ally 3"
    When Tyler moves "Ally 3" to "Reaver's Row"
    And combat resolves
    Then Tyler has 1 point
    And Tyler controls "Reaver's Row"

  Scenario: Flash is played with chooses
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Ally 2" is a unit with 2 Might
    And "Ally 3" is a unit with 3 Might
    And Tyler controls "Ally 3" and "Ally 2" at "Ridge"
    And Tyler holds "Flash"
    When Tyler plays "Flash"
    And Tyler chooses "Ally 3" and "Ally 2"
    Then "Ally 3" is at base
    And "Ally 2" is at base

  Scenario: Charm takes target and destination from one chooses
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Foe 2" is a unit with 2 Might
    And "Foe 3" is a unit with 3 Might
    And Nic controls "Foe 3" and "Foe 2"
    And Tyler holds "Charm"
    When Tyler plays "Charm"
    And Tyler chooses "Foe 3" and "Ridge"
    Then "Foe 3" is at "Ridge"

  Scenario: Base is chosen without quotes
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Vale" is a battlefield
    And "Foe 2" is a unit with 2 Might
    And "Foe 3" is a unit with 3 Might
    And Nic controls "Foe 3" at "Ridge"
    And Nic controls "Foe 2" at "Vale"
    And Tyler holds "Charm"
    When Tyler plays "Charm" targeting "Foe 3"
    And Tyler chooses base
    Then "Foe 3" is at base

  Scenario: Base is chosen in quotes
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Vale" is a battlefield
    And "Foe 2" is a unit with 2 Might
    And "Foe 3" is a unit with 3 Might
    And Nic controls "Foe 3" at "Ridge"
    And Nic controls "Foe 2" at "Vale"
    And Tyler holds "Charm"
    When Tyler plays "Charm" targeting "Foe 3"
    And Tyler chooses "base"
    Then "Foe 3" is at base

  Scenario: Star-Crossed takes chooses in either order
    Given a game of Riftbound between Tyler and Nic
    And "Ally 2" is a unit with 2 Might
    And "Ally 3" is a unit with 3 Might
    And "Foe 2" is a unit with 2 Might
    And "Foe 3" is a unit with 3 Might
    And Nic controls "Foe 3" and "Foe 2"
    And Tyler controls "Ally 2" and "Ally 3"
    And Tyler holds "Star-Crossed"
    When Tyler plays "Star-Crossed"
    And Tyler chooses "Foe 3" and "Ally 2"
    Then "Foe 3" is in hand
    And "Ally 2" is in hand

  Scenario: Marching Orders takes chooses in either order
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Ally 2" is a unit with 2 Might
    And "Ally 5" is a unit with 5 Might
    And "Foe 2" is a unit with 2 Might
    And "Foe 3" is a unit with 3 Might
    And Nic controls "Foe 3" and "Foe 2" at "Ridge"
    And Tyler controls "Ally 2" and "Ally 5"
    And Tyler holds "Marching Orders"
    When Tyler plays "Marching Orders"
    And Tyler chooses "Foe 3" and "Ally 5"
    Then "Foe 3" is in the trash

  Scenario: The repeat's targets come from chooses
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Ally 2" is a unit with 2 Might
    And "Brute 6" is a unit with 6 Might
    And "Foe 6" is a unit with 6 Might
    And Tyler controls "Irelia, Fervent" and "Ally 2"
    And Nic controls "Foe 6" and "Brute 6" at "Ridge"
    And Tyler holds "Marching Orders"
    When Tyler plays "Marching Orders" targeting "Irelia, Fervent" and "Foe 6"
    And Tyler uses "Marching Orders"
    And Tyler chooses "Irelia, Fervent" and "Brute 6"
    Then "Foe 6" is in the trash
    And "Brute 6" is in the trash

  Scenario: The old Rain finds its targets gone
    Given a game of Riftbound between Tyler and Nic
    And the rules of edition 1.1
    And "Ally 9" is a unit with 9 Might
    And "Foe 2" is a unit with 2 Might
    And Nic controls "Foe 2"
    And Tyler controls "Ally 9"
    And Tyler holds "Icathian Rain"
    When Tyler plays "Icathian Rain" targeting "Foe 2", "Foe 2", "Foe 2", "Foe 2", "Foe 2" and "Foe 2"
    Then "Ally 9" has 0 damage

  Scenario: The old Rain pays Deflect six times
    Given a game of Riftbound between Tyler and Nic
    And the rules of edition 1.1
    And Nic controls "Irelia, Fervent"
    And Tyler holds "Icathian Rain"
    And Tyler has 9 power
    When Tyler plays "Icathian Rain"
    Then Tyler has 0 power

  Scenario: Sett needs power
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Foe 2" is a unit with 2 Might
    And Nic is playing as "Sett, The Boss"
    And Nic controls "Foe 2" at "Ridge"
    And "Foe 2" is buffed
    And Nic has 0 power
    And Tyler holds "Hextech Ray"
    When Tyler plays "Hextech Ray" targeting "Foe 2"
    Then "Foe 2" is in the trash

  Scenario: Sett saves an attacker and prevents its Deathknell
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Foe 5" is a unit with 5 Might
    And Tyler is playing as "Sett, The Boss"
    And Tyler controls "Kog'Maw, Caustic"
    And "Kog'Maw, Caustic" is buffed
    And Nic controls "Foe 5" at "Ridge"
    When Tyler moves "Kog'Maw, Caustic" to "Ridge"
    And Tyler uses "Sett, The Boss"
    And combat resolves
    Then "Kog'Maw, Caustic" is at base
    And "Foe 5" has 0 damage
    And "Sett, The Boss" is exhausted

  Scenario: Sett saves a unit from the Decree
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Foe 9" is a unit with 9 Might
    And Nic is playing as "Sett, The Boss"
    And Nic controls "Foe 9" at "Ridge"
    And "Foe 9" is buffed
    And Tyler holds "Imperial Decree" and "Hextech Ray"
    When Tyler plays "Imperial Decree"
    And Tyler plays "Hextech Ray" targeting "Foe 9"
    And Nic uses "Sett, The Boss"
    Then "Foe 9" is at base

  Scenario: The Decree and a Deathknell clear the battlefield
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Foe 8" is a unit with 8 Might
    And "Foe 9" is a unit with 9 Might
    And Tyler controls "Kog'Maw, Caustic"
    And Nic controls "Foe 9" and "Foe 8" at "Ridge"
    And Tyler holds "Imperial Decree"
    When Tyler plays "Imperial Decree"
    And Tyler moves "Kog'Maw, Caustic" to "Ridge"
    And combat resolves
    Then "Foe 9" is in the trash
    And "Foe 8" is in the trash

  Scenario: The Decree kills one of three equal defenders
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Ally 3" is a unit with 3 Might
    And "Foe 3" is a unit with 3 Might
    And Tyler controls "Ally 3"
    And Nic controls 3 "Foe 3" at "Ridge"
    And Tyler holds "Imperial Decree"
    When Tyler plays "Imperial Decree"
    And Tyler moves "Ally 3" to "Ridge"
    And combat resolves
    Then Nic controls 2 "Foe 3"

  Scenario: The Decree spares Kayn
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Vale" is a battlefield
    And "Foe 9" is a unit with 9 Might
    And Tyler controls "Kayn, Unleashed" at "Ridge"
    And Nic controls "Foe 9" at "Vale"
    And Tyler holds "Imperial Decree" and "Ride The Wind"
    When Tyler plays "Imperial Decree"
    And Tyler moves "Kayn, Unleashed" to base
    And Tyler plays "Ride The Wind" targeting "Kayn, Unleashed" and "Vale"
    And combat resolves
    Then "Kayn, Unleashed" is in play
    And "Foe 9" is in the trash

  Scenario: Kog'Maw dying at base hits nothing
    Given a game of Riftbound between Tyler and Nic
    And "Ally 2" is a unit with 2 Might
    And Tyler controls "Kog'Maw, Caustic", "Ally 2" and "Baited Hook"
    When Tyler activates "Baited Hook" targeting "Kog'Maw, Caustic"
    Then "Ally 2" has 0 damage

  Scenario: Two Kog'Maws trade
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Ally 9" is a unit with 9 Might
    And Tyler controls "Kog'Maw, Caustic" and "Ally 9"
    And Nic controls "Kog'Maw, Caustic" at "Ridge"
    When Tyler moves Tyler's "Kog'Maw, Caustic" and "Ally 9" to "Ridge"
    And Nic assigns 1 damage to Tyler's "Kog'Maw, Caustic"
    And combat resolves
    Then "Ally 9" has 8 damage
    And Tyler has 1 point

  Scenario: Two Karthuses make three Deathknells
    Given a game of Riftbound between Tyler and Nic
    And Tyler controls 2 "Karthus, Eternal", "Watchful Sentry" and "Baited Hook"
    When Tyler activates "Baited Hook" targeting "Watchful Sentry"
    Then Tyler has 3 cards in hand

  Scenario: An enemy Karthus doubles nothing
    Given a game of Riftbound between Tyler and Nic
    And Nic controls "Karthus, Eternal"
    And Tyler controls "Watchful Sentry" and "Baited Hook"
    When Tyler activates "Baited Hook" targeting "Watchful Sentry"
    Then Tyler has 1 card in hand

  Scenario: Baited Hook plays Jinx for the Chompers
    Given a game of Riftbound between Tyler and Nic
    And "Ally 3" is a unit with 3 Might
    And Tyler controls "Baited Hook" and "Ally 3"
    And Tyler has "Jinx, Demolitionist" on top of the deck
    And Tyler holds "Flame Chompers"
    When Tyler activates "Baited Hook" targeting "Ally 3"
    And Tyler uses "Baited Hook"
    And Tyler uses "Flame Chompers"
    Then "Jinx, Demolitionist" is in play
    And "Flame Chompers" is in play

  Scenario: Baited Hook reads the doubled Might
    Given a game of Riftbound between Tyler and Nic
    And "Ally 3" is a unit with 3 Might
    And "Foe 5" is a unit with 5 Might
    And Tyler controls "Baited Hook" and "Ally 3"
    And Tyler has "Thousand-Tailed Watcher" on top of the deck
    And Tyler holds "Last Stand"
    And Nic controls "Foe 5"
    When Tyler plays "Last Stand" targeting "Ally 3"
    And Tyler activates "Baited Hook" targeting "Ally 3"
    And Tyler uses "Baited Hook"
    Then "Foe 5" has 2 Might

  Scenario: The Hourglass saves the Fan, whose cost is still paid
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Ally 3" is a unit with 3 Might
    And Tyler controls "Ally 3"
    And Nic controls "Overzealous Fan" at "Ridge"
    And Nic controls "Zhonya's Hourglass"
    When Tyler moves "Ally 3" to "Ridge"
    And Nic uses "Overzealous Fan"
    And combat resolves
    Then "Overzealous Fan" is at base
    And "Ally 3" is at base

  Scenario: Blade Dancer answers Fortified Position
    Given a game of Riftbound between Tyler and Nic
    And "Ally 3" is a unit with 3 Might
    And Nic is playing as "Irelia, Blade Dancer"
    And Tyler controls "Ally 3"
    And Nic controls "Irelia, Fervent" at "Fortified Position"
    And "Irelia, Fervent" is exhausted
    When Tyler moves "Ally 3" to "Fortified Position"
    And Nic chooses "Irelia, Fervent"
    And Nic uses "Irelia, Blade Dancer"
    Then "Irelia, Fervent" has 8 Might

  Scenario: Leona's stun sets off her legend
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Foe 4" is a unit with 4 Might
    And Tyler is playing as "Leona, Radiant Dawn"
    And Tyler controls "Leona, Determined"
    And Nic controls "Foe 4" at "Ridge"
    When Tyler moves "Leona, Determined" to "Ridge"
    And combat resolves
    Then "Leona, Determined" is buffed
    And Tyler has 1 point

  Scenario: A unit stunned twice sets off the legend once
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Foe 4" is a unit with 4 Might
    And Tyler is playing as "Leona, Radiant Dawn"
    And Tyler controls "Leona, Determined"
    And Nic controls "Foe 4" at "Ridge"
    And "Foe 4" is stunned
    When Tyler moves "Leona, Determined" to "Ridge"
    And combat resolves
    Then "Leona, Determined" is not buffed

  Scenario: The Zealot kills a damaged unit by stunning it
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Foe 8" is a unit with 8 Might
    And Tyler controls "Leona, Zealot" and "Leona, Determined"
    And Nic controls "Foe 8" at "Ridge"
    And "Foe 8" has 1 damage
    When Tyler moves "Leona, Zealot" and "Leona, Determined" to "Ridge"
    Then "Foe 8" is in the trash

  Scenario: The Watcher's reduction stays frozen
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Ally 2" is a unit with 2 Might
    And Tyler controls "Ally 2"
    And Nic controls "Stalwart Poro" at "Ridge"
    And Nic holds "Discipline"
    And Tyler holds "Thousand-Tailed Watcher"
    When Tyler plays "Thousand-Tailed Watcher"
    And Tyler moves "Ally 2" to "Ridge"
    And Nic plays "Discipline" targeting "Stalwart Poro"
    Then "Stalwart Poro" has 4 Might

  Scenario: Enemies set up at one battlefield fight
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Ally 3" is a unit with 3 Might
    And "Foe 2" is a unit with 2 Might
    And Tyler controls "Ally 3" at "Ridge"
    And Nic controls "Foe 2" at "Ridge"
    When combat resolves
    Then "Foe 2" is in the trash

  Scenario: Might is set in a Given
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And Tyler controls "Kai'Sa, Survivor"
    And "Kai'Sa, Survivor" has 5 Might
    And Nic holds "Void Seeker"
    When Tyler moves "Kai'Sa, Survivor" to "Ridge"
    And Nic plays "Void Seeker" targeting "Kai'Sa, Survivor"
    And combat resolves
    Then "Kai'Sa, Survivor" has 4 damage
    And Tyler has 1 point

  Scenario: A stun ends with the turn
    Given a game of Riftbound between Tyler and Nic
    And "Foe 3" is a unit with 3 Might
    And Nic controls "Foe 3"
    And Tyler holds "Rune Prison"
    When Tyler plays "Rune Prison" targeting "Foe 3"
    And the turn ends
    Then "Foe 3" is not stunned

  Scenario: LeBlanc copies on holding
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And Nic is playing as "LeBlanc, Deceiver"
    And Nic controls "Stalwart Poro" at "Ridge"
    And Nic holds "Charm"
    When the turn ends
    And Nic uses "LeBlanc, Deceiver"
    Then Nic controls 1 "Reflection"
    And Nic has 1 point

  Scenario: Kai'Sa's spell and its target share a chooses
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Vale" is a battlefield
    And "Foe 4" is a unit with 4 Might
    And Tyler controls "Kai'Sa, Evolutionary"
    And Tyler has 3 points
    And Tyler has "Void Seeker" and "Cleave" in the trash
    And Nic controls "Foe 4" at "Vale"
    When Tyler moves "Kai'Sa, Evolutionary" to "Ridge"
    And Tyler uses "Kai'Sa, Evolutionary"
    And Tyler chooses "Void Seeker" and "Foe 4"
    And combat resolves
    Then "Foe 4" is in the trash
    And Tyler has 1 card in hand

  Scenario: Sky Splitter is discounted
    Given a game of Riftbound between Tyler and Nic
    And "Vale" is a battlefield
    And "Foe 5" is a unit with 5 Might
    And Tyler controls "Kai'Sa, Evolutionary"
    And Tyler holds "Sky Splitter"
    And Tyler has 2 energy
    And Nic controls "Foe 5" at "Vale"
    When Tyler plays "Sky Splitter" targeting "Foe 5"
    Then Tyler has 0 energy

  Scenario: Jinx's discards are chosen
    Given a game of Riftbound between Tyler and Nic
    And Tyler holds "Jinx, Demolitionist", "Scrapheap", "Flame Chompers" and "Charm"
    When Tyler plays "Jinx, Demolitionist"
    And Tyler chooses "Scrapheap" and "Flame Chompers"
    And Tyler uses "Flame Chompers"
    And Tyler resolves "Flame Chompers" first
    Then Tyler has 2 cards in hand
    And "Flame Chompers" is in play

  Scenario: A Fae from hand cannot answer Leona
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Foe 3" is a unit with 3 Might
    And Tyler controls "Leona, Determined"
    And Nic controls "Foe 3" at "Ridge"
    And Nic holds "Blastcone Fae"
    When Tyler moves "Leona, Determined" to "Ridge"
    Then Nic cannot play "Blastcone Fae"

  Scenario: The Fan is set off by a Charmed unit
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Foe 5" is a unit with 5 Might
    And Tyler controls "Overzealous Fan" at "Ridge"
    And Nic controls "Foe 5"
    And Tyler holds "Charm"
    When Tyler plays "Charm" targeting "Foe 5"
    And Tyler chooses "Ridge"
    And Tyler uses "Overzealous Fan"
    And combat resolves
    Then "Foe 5" is at base
    And "Overzealous Fan" is in the trash
    And Nic has 0 points

  Scenario: Both sides die under 1.0
    Given a game of Riftbound between Tyler and Nic
    And the rules of edition 1.0
    And "Ridge" is a battlefield
    And "Ally 3" is a unit with 3 Might
    And "Foe 3" is a unit with 3 Might
    And Tyler controls "Ally 3"
    And Nic controls "Foe 3" at "Ridge"
    When Tyler moves "Ally 3" to "Ridge"
    And combat resolves
    Then Tyler has 0 points
    And Nic controls no "Ridge"

  Scenario: Under 1.0 a unit dies with Lee Sin's aura
    Given a game of Riftbound between Tyler and Nic
    And the rules of edition 1.0
    And "Ridge" is a battlefield
    And "Ally 9" is a unit with 9 Might
    And "Foe 2" is a unit with 2 Might
    And Tyler controls "Ally 9"
    And Nic controls "Lee Sin, Centered" and "Foe 2" at "Ridge"
    And "Foe 2" is buffed
    When Tyler moves "Ally 9" to "Ridge"
    And Tyler assigns 6 damage to "Lee Sin, Centered"
    And combat resolves
    Then "Foe 2" is in the trash

  Scenario: The Cape stays when its wearer dies
    Given a game of Riftbound between Tyler and Nic
    And "Ally 3" is a unit with 3 Might
    And Tyler controls "Forgefire Cape", "Ally 3" and "Baited Hook"
    When Tyler activates "Forgefire Cape" targeting "Ally 3"
    And Tyler activates "Baited Hook" targeting "Ally 3"
    Then "Forgefire Cape" is at base

  Scenario: An enemy Irelia gains nothing from being chosen
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And Nic controls "Irelia, Fervent" at "Ridge"
    And Tyler holds "Void Seeker"
    When Tyler plays "Void Seeker" targeting "Irelia, Fervent"
    Then "Irelia, Fervent" is in the trash

  Scenario: Lee Sin stacks buffs
    Given a game of Riftbound between Tyler and Nic
    And Tyler controls "Lee Sin, Ascetic"
    And "Lee Sin, Ascetic" is buffed
    When Tyler activates "Lee Sin, Ascetic"
    Then "Lee Sin, Ascetic" has 7 Might

  Scenario: Yasuo cannot move between battlefields
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Vale" is a battlefield
    And "Foe 1" is a unit with 1 Might
    And Tyler is playing as "Yasuo, Unforgiven"
    And Tyler controls "Kayn, Unleashed" at "Ridge"
    And Nic controls "Foe 1" at "Vale"
    Then Tyler cannot activate "Yasuo, Unforgiven" targeting "Kayn, Unleashed" and "Vale"

  Scenario: Taric's Shield adds to a printed one
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Ally 3" is a unit with 3 Might
    And "Foe 2" is a unit with 2 Might
    And Tyler controls "Ally 3"
    And Nic controls "Taric, Protector" and "Stalwart Poro" at "Ridge"
    And Nic controls "Foe 2"
    When Tyler moves "Ally 3" to "Ridge"
    Then "Stalwart Poro" has 4 Might
    And "Taric, Protector" has 5 Might
    And "Foe 2" does not have Shield

  Scenario: Taric shields the units at base with him
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Ally 2" is a unit with 2 Might
    And "Foe 2" is a unit with 2 Might
    And "Foe 3" is a unit with 3 Might
    And Nic controls "Taric, Protector" and "Foe 2"
    And Nic controls "Foe 3" at "Ridge"
    And Tyler controls "Ally 2"
    Then "Foe 2" has Shield
    And "Foe 3" does not have Shield
    And "Ally 2" does not have Shield

  Scenario: A unit that loses Taric's Shield is healed before it could die
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Ally 7" is a unit with 7 Might
    And "Foe 2" is a unit with 2 Might
    And Tyler controls "Ally 7"
    And Nic controls "Taric, Protector" and "Foe 2" at "Ridge"
    When Tyler moves "Ally 7" to "Ridge"
    And combat resolves
    Then "Taric, Protector" is in the trash
    And "Foe 2" is at "Ridge"

  Scenario: Under 1.0 a unit dies with Taric's Shield
    Given a game of Riftbound between Tyler and Nic
    And the rules of edition 1.0
    And "Ridge" is a battlefield
    And "Ally 7" is a unit with 7 Might
    And "Foe 2" is a unit with 2 Might
    And Tyler controls "Ally 7"
    And Nic controls "Taric, Protector" and "Foe 2" at "Ridge"
    When Tyler moves "Ally 7" to "Ridge"
    And combat resolves
    Then "Foe 2" is in the trash

  Scenario: The old Baited Hook plays a unit named by chooses alone
    Given a game of Riftbound between Tyler and Nic
    And the rules of edition 1.0
    And "Ally 3" is a unit with 3 Might
    And "Cub 2" is a unit with 2 Might
    And "Cub 4" is a unit with 4 Might
    And Tyler controls "Baited Hook" and "Ally 3"
    And Tyler has "Cub 4" and "Cub 2" on top of the deck
    When Tyler activates "Baited Hook" targeting "Ally 3"
    And Tyler chooses "Cub 2"
    Then "Cub 2" is in play
    And "Cub 4" is in the deck

  Scenario: Baited Hook is declined when only its victim is chosen
    Given a game of Riftbound between Tyler and Nic
    And "Ally 2" is a unit with 2 Might
    And "Ally 3" is a unit with 3 Might
    And Tyler controls "Baited Hook", "Ally 3" and "Ally 2"
    And Tyler has "Ally 3" on top of the deck
    When Tyler activates "Baited Hook"
    And Tyler chooses "Ally 3"
    Then Tyler controls no "Ally 3"

  Scenario: Icathian Rain is split by one chooses
    Given a game of Riftbound between Tyler and Nic
    And "Foe 4" is a unit with 4 Might
    And "Foe 9" is a unit with 9 Might
    And Nic controls "Foe 4" and "Foe 9"
    And Tyler holds "Icathian Rain"
    When Tyler plays "Icathian Rain"
    And Tyler chooses "Foe 4", "Foe 4", "Foe 9", "Foe 9", "Foe 9" and "Foe 9"
    Then "Foe 4" is in the trash
    And "Foe 9" has 8 damage

  Scenario: An assignment that is illegal in one combat waits for the next
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Ally 2" is a unit with 2 Might
    And "Ally 5" is a unit with 5 Might
    And "Foe 3" is a unit with 3 Might
    And "Foe 4" is a unit with 4 Might
    And Tyler controls "Ally 2" and "Ally 5"
    And Nic controls "Foe 3" and "Foe 4" at "Ridge"
    When Tyler moves "Ally 2" to "Ridge"
    And combat resolves
    And Tyler moves "Ally 5" to "Ridge"
    And Tyler assigns 4 damage to "Foe 4"
    And combat resolves
    Then "Foe 4" is in the trash
