# For the cards with an ability whose condition the staged random games do not meet.
Feature: Rare abilities

  Scenario: Crimson Pigeons
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Scout" is a unit with 2 Might
    And "Wall" is a unit with 20 Might
    And Tyler controls "Crimson Pigeons" and "Scout"
    And "Crimson Pigeons" has 3 Might
    And Nic controls "Wall" at "Ridge"
    When Tyler moves "Crimson Pigeons" and "Scout" to "Ridge"
    Then "Crimson Pigeons" has 5 Might

  Scenario: Drag Under
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Wall" is a unit with 9 Might
    And Tyler holds "Void Rush"
    And Tyler has "Drag Under" on top of the deck
    And Tyler has 3 energy
    And Nic controls "Wall" at "Ridge"
    When Tyler plays "Void Rush"
    And Tyler uses "Void Rush"
    And Tyler chooses "Drag Under"
    Then "Wall" is in the trash
    And Tyler has 0 energy

  Scenario: Fallen Feline
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Scout" is a unit with 2 Might
    And Tyler controls "Scout" at "Ridge"
    And Tyler holds "Fallen Feline"
    And Nic holds "Hextech Ray"
    When Tyler plays "Fallen Feline" to "Ridge"
    And Tyler names "Hextech Ray"
    And the turn ends
    Then Nic cannot play "Hextech Ray" targeting "Scout"

  Scenario: Flame Chompers
    Given a game of Riftbound between Tyler and Nic
    And Tyler holds "Flame Chompers" and "Chemtech Enforcer"
    When Tyler plays "Chemtech Enforcer"
    And Tyler uses "Flame Chompers"
    Then Tyler controls "Flame Chompers"

  Scenario: Forgotten Monument
    Given a game of Riftbound between Tyler and Nic
    And it is turn 3
    And "Scout" is a unit with 2 Might
    And "Forgotten Monument" is a battlefield
    And Tyler controls "Scout"
    When Tyler moves "Scout" to "Forgotten Monument"
    And combat resolves
    Then Tyler has 0 points

  Scenario: Fresh Beans
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Scout" is a unit with 2 Might
    And "Wall" is a unit with 9 Might
    And "Rescuer" is a unit with 1 Might and Reaction
    And Tyler controls "Scout" and "Fresh Beans"
    And Tyler holds "Rescuer"
    And Nic controls "Wall" at "Ridge"
    When Tyler moves "Scout" to "Ridge"
    And Tyler plays "Rescuer" to base
    And Tyler uses "Fresh Beans"
    Then Tyler has 1 card in hand

  Scenario: Gangplank, Naval
    Given a game of Riftbound between Tyler and Nic
    And Tyler controls "Gangplank, Naval"
    And "Gangplank, Naval" has 4 Might
    And "Gangplank, Naval" is empowered
    And Tyler holds "Stupefy"
    When Tyler plays "Stupefy" targeting "Gangplank, Naval"
    Then "Gangplank, Naval" has 7 Might

  Scenario: Garen, Might of Demacia
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "A" is a unit with 2 Might
    And "B" is a unit with 2 Might
    And "C" is a unit with 2 Might
    And "D" is a unit with 2 Might
    And Tyler is playing as "Garen, Might of Demacia"
    And Tyler controls "A", "B", "C" and "D"
    When Tyler moves "A", "B", "C" and "D" to "Ridge"
    And combat resolves
    Then Tyler has 2 cards in hand

  Scenario: Gutter Palace
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Scout" is a unit with 2 Might
    And Nic controls "Gutter Palace"
    And Nic controls 4 "Scout" at "Ridge"
    And Nic holds 4 "Scout"
    When the turn ends
    Then Tyler is defeated

  Scenario: Hallowed Tomb
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "Hallowed Tomb" is a battlefield
    And Nic controls "Scout" at "Hallowed Tomb"
    And Nic has "Yasuo, Windrider" in the trash
    And Nic has "Yasuo, Windrider" as their Chosen Champion
    When the turn ends
    And Nic uses "Hallowed Tomb"
    Then "Yasuo, Windrider" is in the Champion Zone

  Scenario: Kai'Sa, Evolutionary
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Brute" is a unit with 5 Might
    And Tyler controls "Kai'Sa, Evolutionary"
    And Tyler has 3 points
    And Tyler has "Stupefy" in the trash
    And Nic controls "Brute"
    When Tyler moves "Kai'Sa, Evolutionary" to "Ridge"
    And Tyler uses "Kai'Sa, Evolutionary"
    And Tyler chooses "Brute"
    And combat resolves
    Then "Brute" has 4 Might
    And "Stupefy" is in the deck

  Scenario: Kha'Zix, Voidreaver
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Scout" is a unit with 2 Might
    And Tyler is playing as "Kha'Zix, Voidreaver"
    And Tyler controls "Scout" at "Ridge"
    And "Scout" is exhausted
    And Tyler has 2 XP
    When Tyler activates "Kha'Zix, Voidreaver" targeting "Scout"
    And Tyler chooses mode 2
    Then "Scout" is at base
    And Tyler has 0 XP

  Scenario: Mask Mother
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And Tyler controls "Scout"
    And Tyler holds "Mask Mother" and "Chemtech Enforcer"
    When Tyler plays "Chemtech Enforcer"
    And Tyler uses "Mask Mother"
    And Tyler chooses "Scout"
    Then "Scout" has 4 Might

  Scenario: Mischievous Marai
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Scout" is a unit with 2 Might
    And "Brute" is a unit with 9 Might
    And Nic controls "Scout" at "Ridge"
    And Nic has "Mischievous Marai" hidden at "Ridge"
    And Tyler controls "Brute"
    When Tyler moves "Brute" to "Ridge"
    And Nic plays "Mischievous Marai"
    Then "Brute" has 2 damage

  Scenario: Mushroom Pouch
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Scout" is a unit with 2 Might
    And Nic controls "Mushroom Pouch"
    And Nic controls "Scout" at "Ridge"
    And Nic has "Mischievous Marai" hidden at "Ridge"
    When the turn ends
    Then Nic has 2 cards in hand

  Scenario: Nocturne, Horrifying
    Given a game of Riftbound between Tyler and Nic
    And Tyler holds "Stacked Deck"
    And Tyler has "Nocturne, Horrifying" on top of the deck
    When Tyler plays "Stacked Deck"
    And Tyler uses "Nocturne, Horrifying"
    And Tyler uses "Nocturne, Horrifying"
    Then Tyler controls "Nocturne, Horrifying"

  Scenario: Noxus Saboteur
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Scout" is a unit with 2 Might
    And Nic controls "Scout" at "Ridge"
    And Nic has "Mischievous Marai" hidden at "Ridge"
    And Tyler controls "Noxus Saboteur"
    When Tyler moves "Noxus Saboteur" to "Ridge"
    Then Nic cannot play "Mischievous Marai"

  Scenario: Obelisk of Power
    Given a game of Riftbound between Tyler and Nic
    And it is turn 1
    And "Obelisk of Power" is a battlefield
    And Nic has 5 "Fury Rune" in the rune deck
    When the turn ends
    Then Nic controls 4 "Fury Rune"

  Scenario: Ol' Poro
    Given a game of Riftbound between Tyler and Nic
    And it is turn 5
    And Tyler holds "Ol' Poro"
    Then Tyler cannot play "Ol' Poro"

  Scenario: Otterpus
    Given a game of Riftbound between Tyler and Nic
    And it is turn 3
    And "Ridge" is a battlefield
    And "Scout" is a unit with 2 Might
    And Tyler controls "Scout" and "Otterpus"
    When Tyler moves "Scout" to "Ridge"
    And combat resolves
    Then Tyler has 0 points
    And Tyler has 1 card in hand

  Scenario: Patched Porobot
    Given a game of Riftbound between Tyler and Nic
    And "Trinket" is a gear
    And Tyler controls 3 "Trinket"
    And Tyler holds "Patched Porobot"
    When Tyler plays "Patched Porobot"
    Then Tyler has 1 card in hand

  Scenario: Perched Grimwyrm
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Scout" is a unit with 2 Might
    And Tyler controls "Scout"
    And Tyler holds "Perched Grimwyrm"
    When Tyler moves "Scout" to "Ridge"
    And combat resolves
    Then Tyler cannot play "Perched Grimwyrm" to base
    When Tyler plays "Perched Grimwyrm" to "Ridge"
    Then "Perched Grimwyrm" is at "Ridge"

  Scenario: Renata Glasc, Chem-Baroness
    Given a game of Riftbound between Tyler and Nic
    And Tyler is playing as "Renata Glasc, Chem-Baroness"
    And Tyler has 5 points
    And Tyler has 0 energy
    And Tyler controls "Gold"
    When Tyler activates "Gold"
    Then Tyler has 1 energy

  Scenario: Renata Glasc, Mastermind
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And Tyler controls "Renata Glasc, Mastermind" at "Ridge"
    When Tyler activates "Renata Glasc, Mastermind"
    And Tyler chooses mode 2
    Then Tyler has 1 point

  Scenario: Sivir, Ambitious
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Scout" is a unit with 1 Might
    And "Brute" is a unit with 9 Might
    And Tyler controls "Sivir, Ambitious"
    And "Sivir, Ambitious" has 7 Might
    And Nic controls "Scout" at "Ridge"
    And Nic controls "Brute"
    When Tyler moves "Sivir, Ambitious" to "Ridge"
    And Tyler uses "Sivir, Ambitious"
    And combat resolves
    Then "Brute" has 6 damage

  Scenario: Sivir, Battle Mistress
    Given a game of Riftbound between Tyler and Nic
    And Tyler is playing as "Sivir, Battle Mistress"
    And Tyler controls "Fury Rune"
    When Tyler recycles "Fury Rune"
    And Tyler uses "Sivir, Battle Mistress"
    Then Tyler controls "Gold"
    And "Gold" is exhausted

  Scenario: Swain, Visionary
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Scout" is a unit with 2 Might
    And "Trinket" is a gear
    And "Trick" is a spell
    And Tyler controls "Swain, Visionary"
    And Tyler holds "Scout", "Trinket" and "Trick"
    When Tyler plays "Scout"
    And Tyler plays "Trinket"
    And Tyler plays "Trick"
    And Tyler moves "Swain, Visionary" to "Ridge"
    And combat resolves
    Then Tyler has 2 points

  Scenario: The Arena's Greatest
    Given a game of Riftbound between Tyler and Nic
    And it is turn 1
    And "The Arena's Greatest" is a battlefield
    When the turn ends
    Then Nic has 1 point

  Scenario: The Grand Plaza
    Given a game of Riftbound between Tyler and Nic
    And "Scout" is a unit with 2 Might
    And "The Grand Plaza" is a battlefield
    And Nic controls 7 "Scout" at "The Grand Plaza"
    When the turn ends
    Then Tyler is defeated

  Scenario: Undertitan
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And Tyler holds "Void Rush"
    And Tyler has 2 energy
    And Tyler has "Undertitan" on top of the deck
    When Tyler plays "Void Rush"
    And Tyler declines "Void Rush"
    Then Tyler has 2 energy

  Scenario: Unsung Hero
    Given a game of Riftbound between Tyler and Nic
    And Tyler controls "Unsung Hero"
    And "Unsung Hero" has 5 Might
    And Tyler holds "Vengeance"
    When Tyler plays "Vengeance" targeting "Unsung Hero"
    Then Tyler has 2 cards in hand

  Scenario: Void Drone
    Given a game of Riftbound between Tyler and Nic
    And Tyler has "Void Drone" in the Champion Zone
    And "Void Drone" has 3 Energy cost
    And Tyler has 3 energy
    When Tyler plays "Void Drone"
    Then Tyler has 2 energy

  Scenario: Yasuo, Windrider
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And Tyler controls "Yasuo, Windrider"
    And Tyler holds 2 "Ride the Wind"
    When Tyler moves "Yasuo, Windrider" to "Ridge"
    And combat resolves
    And Tyler plays "Ride the Wind" targeting "Yasuo, Windrider"
    And Tyler chooses base
    And Tyler moves "Yasuo, Windrider" to "Ridge"
    And combat resolves
    Then Tyler has 2 points
