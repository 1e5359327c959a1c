Feature: Riftbound's cards in combinations that no ruling shows

  Background:
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Tower" is a battlefield
    And "Scout" is a unit with 2 Might
    And "Guard" is a unit with 3 Might
    And "Brute" is a unit with 5 Might
    And "Giant" is a unit with 9 Might
    And "Spare" is a spell

  # Deathknell and replaced deaths

  Scenario: A defending Kog'Maw hits his own allies, and not units at base
    Given Tyler controls "Guard" and "Scout"
    And Nic controls "Kog'Maw, Caustic" and "Giant" at "Ridge"
    When Tyler moves "Guard" to "Ridge"
    And Tyler assigns 1 damage to "Kog'Maw, Caustic"
    And combat resolves
    Then "Giant" has 4 damage
    And "Scout" has 0 damage

  Scenario: Kog'Maw dying at base has no battlefield
    Given Tyler controls "Kog'Maw, Caustic" and "Giant"
    And Tyler controls "Baited Hook"
    When Tyler activates "Baited Hook" targeting "Kog'Maw, Caustic"
    Then "Giant" has 0 damage

  Scenario: A Deathknell that clears the battlefield denies the conquer
    Given Tyler controls "Guard"
    And Nic controls "Kog'Maw, Caustic" at "Ridge"
    When Tyler moves "Guard" to "Ridge"
    And combat resolves
    Then Tyler has 0 points
    And nobody controls "Ridge"

  Scenario: Each Karthus adds one trigger, and only for his own side
    Given Tyler controls 2 "Karthus, Eternal" and "Watchful Sentry"
    And Nic controls "Watchful Sentry" at "Ridge"
    When Tyler moves "Watchful Sentry" to "Ridge"
    And combat resolves
    Then Tyler has 3 cards in hand
    And Nic has 1 card in hand

  Scenario: Karthus does not double a trigger that is not a Deathknell
    Given Tyler controls "Karthus, Eternal", "Viktor, Leader", "Scout" and "Baited Hook"
    When Tyler activates "Baited Hook" targeting "Scout"
    Then Tyler controls 1 "Recruit"
    And "Recruit" is exhausted

  Scenario: A saved unit has no Deathknell, and gives Viktor nothing
    Given Tyler controls "Kog'Maw, Caustic", "Zhonya's Hourglass" and "Viktor, Leader"
    And Nic controls "Brute" at "Ridge"
    When Tyler moves "Kog'Maw, Caustic" to "Ridge"
    And combat resolves
    Then "Kog'Maw, Caustic" is at base
    And "Brute" has 0 damage
    And Tyler controls no "Recruit"

  Scenario Outline: One Hourglass saves the one of two units that its player picks
    Given Tyler controls "Scout", "Guard" and "Zhonya's Hourglass"
    And Nic controls "Giant" at "Ridge"
    When Tyler moves "Scout" and "Guard" to "Ridge"
    And Tyler chooses "<saved>"
    And combat resolves
    Then "<saved>" is at base
    And "<lost>" is in the trash

    Examples:
      | saved | lost  |
      | Scout | Guard |
      | Guard | Scout |

  Scenario: Sett first leaves the Hourglass unused
    Given Nic is playing as "Sett, The Boss"
    And Nic controls "Scout" at "Ridge"
    And Nic controls "Zhonya's Hourglass"
    And "Scout" is buffed
    And Tyler holds "Hextech Ray"
    When Tyler plays "Hextech Ray" targeting "Scout"
    And Nic applies "Sett, The Boss" first
    And Nic uses "Sett, The Boss"
    Then "Scout" is at base
    And "Zhonya's Hourglass" is in play
    And "Sett, The Boss" is exhausted

  Scenario: The Hourglass leaves Baited Hook with no killed unit
    Given Tyler controls "Baited Hook", "Zhonya's Hourglass" and "Brute"
    And Tyler has "Scout" on top of the deck
    When Tyler activates "Baited Hook" targeting "Brute"
    And Tyler uses "Baited Hook"
    Then "Brute" is in play
    And "Scout" is in the deck

  Scenario: Baited Hook reads the Might that the unit had, and the new unit's play effect triggers
    Given Tyler controls "Baited Hook" and "Brute"
    And "Brute" is buffed
    And Tyler has "Thousand-Tailed Watcher" on top of the deck
    And Nic controls "Giant"
    When Tyler activates "Baited Hook" targeting "Brute"
    And Tyler uses "Baited Hook"
    Then "Giant" has 6 Might

  Scenario: The Fan's cost is paid even if the Hourglass replaces it
    Given Tyler controls "Brute"
    And Nic controls "Overzealous Fan" at "Ridge"
    And Nic controls "Zhonya's Hourglass"
    When Tyler moves "Brute" to "Ridge"
    And Nic uses "Overzealous Fan"
    Then "Overzealous Fan" is at base
    And "Brute" is at base

  # Deflect and costs

  Scenario: Without Power for Deflect, the Fan has no target and lives
    Given Tyler controls "Irelia, Fervent"
    And Nic controls "Overzealous Fan" at "Ridge"
    And Nic has 0 power
    When Tyler moves "Irelia, Fervent" to "Ridge"
    And Nic uses "Overzealous Fan"
    Then "Overzealous Fan" is at "Ridge"
    And "Irelia, Fervent" is attacking

  Scenario: The Refuge adds no second Deflect, and an enemy's choice does not grow Irelia
    Given Nic controls "Irelia, Fervent" at "Ridge"
    And Nic controls 2 "Spirit's Refuge"
    And "Irelia, Fervent" is buffed
    And Tyler holds "Hextech Ray"
    And Tyler has 2 power
    When Tyler plays "Hextech Ray" targeting "Irelia, Fervent"
    Then Tyler has 0 power
    And "Irelia, Fervent" has 5 Might

  Scenario: Damage that chooses nothing pays no Deflect
    Given Tyler controls "Giant"
    And Nic controls "Irelia, Fervent" at "Ridge"
    And Tyler holds "Cannon Barrage"
    And Tyler has 1 power
    When Tyler moves "Giant" to "Ridge"
    And Tyler plays "Cannon Barrage"
    Then "Irelia, Fervent" has 2 damage
    And "Giant" has 0 damage

  Scenario: A player may refuse the Deflect that a mandatory trigger incurs
    Given Tyler controls "Leona, Determined"
    And Nic controls "Irelia, Fervent" at "Ridge"
    When Tyler moves "Leona, Determined" to "Ridge"
    And Tyler declines "Leona, Determined"
    Then "Irelia, Fervent" is not stunned

  Scenario: Accelerate costs 1 Energy and 1 Power more
    Given Tyler holds "Kai'Sa, Survivor"
    And Tyler has 5 energy
    And Tyler has 1 power
    When Tyler plays "Kai'Sa, Survivor"
    And Tyler uses "Kai'Sa, Survivor"
    Then "Kai'Sa, Survivor" is ready
    And Tyler has 0 energy
    And Tyler has 0 power

  Scenario: Repeat can be taken with uses, and its targets given with chooses
    Given Tyler controls "Giant"
    And Nic controls "Guard" and "Brute" at "Ridge"
    And Tyler holds "Marching Orders"
    And Tyler has 6 energy
    When Tyler plays "Marching Orders" targeting "Giant" and "Guard"
    And Tyler uses "Marching Orders"
    And Tyler chooses "Giant" and "Brute"
    Then "Giant" has 8 damage
    And Nic has 2 cards in the trash
    And Tyler has 0 energy

  Scenario: Marching Orders deals nothing once one of its two units has left
    Given Tyler controls "Giant"
    And Nic controls "Guard" at "Ridge"
    And Tyler holds "Marching Orders"
    And Nic holds "Flash"
    When Tyler plays "Marching Orders" targeting "Giant" and "Guard"
    And in response, Nic plays "Flash" targeting "Guard"
    Then "Giant" has 0 damage
    And "Guard" has 0 damage

  Scenario: Sky Splitter's discount is one unit's Might, even in a tie
    Given Tyler controls 2 "Guard"
    And Nic controls "Giant" at "Ridge"
    And Tyler holds "Sky Splitter"
    And Tyler has 8 energy
    When Tyler plays "Sky Splitter" targeting "Giant"
    Then Tyler has 3 energy

  Scenario: One rune pays both Energy and Power, and two are channeled next turn
    Given Tyler controls "Fury Rune"
    And Nic controls "Giant" at "Ridge"
    And Nic has 3 "Calm Rune" in the rune deck
    And Tyler holds "Hextech Ray" and "Cleave"
    When Tyler plays "Hextech Ray" targeting "Giant"
    Then "Fury Rune" is in the rune deck
    And Tyler cannot play "Cleave"
    When the turn ends
    Then Nic controls 2 "Calm Rune"

  Scenario: Energy from a rune cannot be reacted to, and is lost at the end of the turn
    Given Tyler controls "Fury Rune"
    When Tyler activates "Fury Rune"
    Then before anything resolves, Tyler has 1 energy
    When the turn ends
    Then Tyler has 0 energy

  Scenario: Kai'Sa's spell stays in the trash without its Power
    Given Tyler controls "Kai'Sa, Evolutionary"
    And Tyler has "Hextech Ray" in the trash
    And Tyler has 3 points
    And Tyler has 0 power
    When Tyler moves "Kai'Sa, Evolutionary" to "Ridge"
    And Tyler uses "Kai'Sa, Evolutionary"
    And combat resolves
    Then "Hextech Ray" is in the trash
    And "Kai'Sa, Evolutionary" has 0 damage

  # Entering the board

  Scenario: Sun Disc cannot be activated without Legion (727.1.c.3)
    Given Tyler controls "Sun Disc"
    Then Tyler cannot activate "Sun Disc"

  Scenario: An accelerated unit uses up Sun Disc
    Given Tyler controls "Sun Disc"
    And Tyler holds "Spare", "Kai'Sa, Survivor" and "Scout"
    When Tyler plays "Spare"
    And Tyler activates "Sun Disc"
    And Tyler plays "Kai'Sa, Survivor" with Accelerate
    And Tyler plays "Scout"
    Then "Scout" is exhausted

  Scenario: Entering ready is not being readied
    Given Tyler controls "Sun Disc"
    And Tyler holds "Spare" and "Irelia, Fervent"
    When Tyler plays "Spare"
    And Tyler activates "Sun Disc"
    And Tyler plays "Irelia, Fervent"
    Then "Irelia, Fervent" is ready
    And "Irelia, Fervent" has 4 Might

  Scenario Outline: The Zealot enters ready against an opponent close to winning
    Given Tyler holds "Leona, Zealot"
    And Nic has <points> points
    When Tyler plays "Leona, Zealot"
    Then "Leona, Zealot" is <state>

    Examples:
      | points | state     |
      | 4      | exhausted |
      | 5      | ready     |

  Scenario: A unit can be played to a battlefield that its player controls
    Given Tyler controls "Guard" at "Ridge"
    And Tyler holds "Scout"
    Then Tyler cannot play "Scout" to "Tower"
    When Tyler plays "Scout"
    And Tyler chooses "Ridge"
    Then Tyler controls "Scout" and "Guard" at "Ridge"

  Scenario: Scrapheap draws when it is played, and the target of a play effect can be named with the card
    Given Tyler holds "Scrapheap" and "Blastcone Fae"
    And Nic controls "Brute"
    When Tyler plays "Scrapheap"
    Then Tyler cannot play "Blastcone Fae" targeting "Scrapheap"
    When Tyler plays "Blastcone Fae" targeting "Brute"
    Then Tyler has 1 card in hand
    And "Brute" has 3 Might

  Scenario: Chompers discarded by an opponent's spell can be played on that turn
    Given Tyler holds "Invert Timelines"
    And Nic holds "Flame Chompers"
    And Nic has 1 power
    And Nic has 0 energy
    When Tyler plays "Invert Timelines"
    And Nic uses "Flame Chompers"
    Then Nic controls "Flame Chompers" at base
    And Nic has 0 power

  Scenario: A Reflection has the abilities that it copies but not the buff, and dies before it can hold
    Given Tyler is playing as "LeBlanc, Deceiver"
    And Tyler controls "Watchful Sentry"
    And "Watchful Sentry" is buffed
    And Tyler holds "Spare"
    When Tyler moves "Watchful Sentry" to "Ridge"
    And Tyler uses "LeBlanc, Deceiver"
    And combat resolves
    Then "Reflection" has 1 Might
    When the turn ends
    And the turn ends
    Then Tyler controls no "Reflection"
    And Tyler has 2 cards in hand
    And Tyler has 0 "Reflection" in the trash

  # Hidden

  Scenario: A hidden card waits a turn, then is a free Reaction that targets only there
    Given Tyler controls "Guard" at "Ridge"
    And Tyler controls "Scout" at "Tower"
    And Tyler holds "Block"
    And Tyler has 1 power
    And Tyler has 0 energy
    And Nic holds "Hextech Ray"
    When Tyler hides "Block" at "Ridge"
    Then Tyler has "Block" hidden at "Ridge"
    And Tyler cannot play "Block"
    When the turn ends
    And Nic plays "Hextech Ray" targeting "Scout"
    Then in response, Tyler cannot play "Block" targeting "Scout"
    When in response, Tyler plays "Block"
    Then "Guard" has Tank

  Scenario: A hidden card is lost with its battlefield
    Given Tyler controls "Guard" at "Ridge"
    And Tyler has "Block" hidden at "Ridge"
    When Tyler moves "Guard" to base
    Then "Block" is in the trash

  Scenario: An Hourglass from hiding saves a unit elsewhere
    Given Nic controls "Guard" at "Ridge"
    And Nic controls "Scout" at "Tower"
    And Nic has "Zhonya's Hourglass" hidden at "Ridge"
    And Tyler holds "Hextech Ray"
    When Tyler plays "Hextech Ray" targeting "Scout"
    And in response, Nic plays "Zhonya's Hourglass"
    Then before "Hextech Ray" resolves, "Zhonya's Hourglass" is at base
    And "Scout" is at base

  # Might

  Scenario: Assault adds up, and Shield does nothing for an attacker
    Given Tyler controls "Jinx, Demolitionist"
    And Nic controls "Stalwart Poro" at "Ridge"
    And Tyler holds 2 "Cleave" and "Block"
    When Tyler plays "Cleave" targeting "Jinx, Demolitionist"
    And Tyler plays "Cleave" targeting "Jinx, Demolitionist"
    And Tyler plays "Block" targeting "Jinx, Demolitionist"
    And Tyler moves "Jinx, Demolitionist" to "Ridge"
    Then "Jinx, Demolitionist" has 12 Might
    And "Stalwart Poro" has 3 Might

  Scenario: A snapshot that met its minimum stays small
    Given Nic controls "Scout"
    And Tyler holds "Thousand-Tailed Watcher" and "Discipline"
    When Tyler plays "Thousand-Tailed Watcher"
    And Tyler plays "Discipline" targeting "Scout"
    Then "Scout" has 3 Might

  Scenario: The Zealot's minimum is applied after a snapshot
    Given Tyler controls "Leona, Zealot"
    And Nic controls "Brute" at "Ridge"
    And Tyler holds "Thousand-Tailed Watcher" and "Rune Prison"
    When Tyler plays "Thousand-Tailed Watcher"
    And Tyler plays "Rune Prison" targeting "Brute"
    And Tyler moves "Leona, Zealot" to "Ridge"
    Then "Brute" has 1 Might

  Scenario: Lowering Might to the damage kills
    Given Nic controls "Brute"
    And "Brute" has 2 damage
    And Tyler holds "Thousand-Tailed Watcher"
    When Tyler plays "Thousand-Tailed Watcher"
    Then "Brute" is in the trash

  Scenario: Units heal before this turn's Might and stuns expire
    Given Tyler controls "Guard" at "Ridge"
    And "Guard" is stunned
    And Tyler holds "Last Stand" and "Void Seeker"
    When Tyler plays "Last Stand" targeting "Guard"
    And Tyler plays "Void Seeker" targeting "Guard"
    And the turn ends
    Then "Guard" has 3 Might
    And "Guard" has 0 damage
    And "Guard" is at "Ridge"
    And "Guard" is not stunned

  Scenario: The Wielder's bonus needs it to be alone
    Given Tyler controls "Wielder of Water" and "Scout"
    And Nic controls "Giant" at "Ridge"
    And Tyler holds "Flash"
    When Tyler moves "Wielder of Water" and "Scout" to "Ridge"
    Then "Wielder of Water" has 2 Might
    When Tyler plays "Flash" targeting "Scout"
    Then "Wielder of Water" has 4 Might

  Scenario: The Cape goes home when its wearer dies, and can be equipped again
    Given Tyler controls "Scout", "Guard" and "Forgefire Cape"
    And "Forgefire Cape" is attached to "Scout"
    And Nic controls "Giant" at "Ridge"
    When Tyler moves "Scout" to "Ridge"
    Then "Forgefire Cape" is at "Ridge"
    When combat resolves
    Then "Forgefire Cape" is at base
    When Tyler activates "Forgefire Cape" targeting "Guard"
    Then "Guard" has 6 Might

  # Combat and showdowns

  Scenario: Leona stuns nothing if she leaves in response
    Given Tyler controls "Leona, Determined"
    And Tyler holds "Flash"
    And Nic controls "Guard" at "Ridge"
    When Tyler moves "Leona, Determined" to "Ridge"
    And in response, Tyler plays "Flash" targeting "Leona, Determined"
    Then "Guard" is not stunned

  Scenario: An attack trigger fires once in a combat, however often the unit comes back
    Given Tyler controls "Guard" and "Forgefire Cape"
    And "Forgefire Cape" is attached to "Guard"
    And Tyler holds "Flash" and "Ride The Wind"
    And Nic controls "Giant" at "Ridge"
    When Tyler moves "Guard" to "Ridge"
    And Tyler plays "Flash" targeting "Guard"
    And Tyler plays "Ride The Wind" targeting "Guard" and "Ridge"
    Then "Guard" is attacking
    And "Giant" has 2 damage

  Scenario: A Charmed Leona attacks, and her trigger goes under the turn player's
    Given Tyler controls "Guard" at "Fortified Position"
    And Nic controls "Leona, Determined"
    And Tyler holds "Charm"
    When Tyler plays "Charm" targeting "Leona, Determined" and "Fortified Position"
    And Tyler chooses "Guard"
    Then "Fortified Position" resolved before "Leona, Determined" resolved
    And "Guard" is stunned

  Scenario: An uncontrolled battlefield's defend trigger belongs to nobody
    Given "Fortified Position" is a battlefield
    And Tyler controls "Irresistible Faefolk"
    And Nic controls "Guard"
    When Tyler moves "Irresistible Faefolk" to "Fortified Position"
    And Tyler uses "Irresistible Faefolk"
    Then "Fortified Position" triggered 0 times
    When combat resolves
    Then Nic has 1 point

  Scenario: Shield for this combat ends with it
    Given Tyler controls "Scout"
    And Nic controls "Guard" at "Fortified Position"
    When Tyler moves "Scout" to "Fortified Position"
    And Nic chooses "Guard"
    And combat resolves
    Then "Guard" does not have Shield

  Scenario: Combat heals units at other locations too
    Given Tyler controls "Scout" and "Giant"
    And "Giant" has 4 damage
    And Nic controls "Guard" at "Ridge"
    When Tyler moves "Scout" to "Ridge"
    And combat resolves
    Then "Giant" has 0 damage

  Scenario: Kayn takes no damage, so the Decree does not kill him
    Given Tyler controls "Kayn, Unleashed" at "Ridge"
    And Nic controls "Giant" at "Tower"
    And Tyler holds "Imperial Decree" and "Flash"
    When Tyler plays "Imperial Decree"
    And Tyler plays "Flash" targeting "Kayn, Unleashed"
    And Tyler moves "Kayn, Unleashed" to "Tower"
    And combat resolves
    Then "Kayn, Unleashed" is at base
    And "Giant" is in the trash
    And Tyler has 0 points

  Scenario: Damage may be wasted on an immune Kayn
    Given Tyler controls "Kayn, Unleashed" at "Ridge"
    And Tyler controls "Scout"
    And Nic controls "Guard" at "Tower"
    And Tyler holds "Flash"
    When Tyler plays "Flash" targeting "Kayn, Unleashed"
    And Tyler moves "Kayn, Unleashed" and "Scout" to "Tower"
    And Nic assigns 3 damage to "Kayn, Unleashed"
    And combat resolves
    Then "Scout" is at "Tower"

  Scenario: Assignments may come in any order
    Given Tyler controls "Brute"
    And Nic controls "Guard" and "Giant" at "Ridge"
    When Tyler moves "Brute" to "Ridge"
    And Tyler assigns 2 damage to "Giant"
    And Tyler assigns 3 damage to "Guard"
    And combat resolves
    Then "Guard" is in the trash

  Scenario: Assignments may leave out the excess
    Given Tyler controls "Giant"
    And Nic controls "Guard" and "Scout" at "Ridge"
    When Tyler moves "Giant" to "Ridge"
    And Tyler assigns 2 damage to "Scout"
    And Tyler assigns 3 damage to "Guard"
    And combat resolves
    Then Tyler has 1 point

  Scenario: Stunning a stunned unit does not trigger the legend
    Given Tyler is playing as "Leona, Radiant Dawn"
    And Tyler controls "Scout"
    And Nic controls "Brute"
    And "Brute" is stunned
    And Tyler holds "Rune Prison"
    When Tyler plays "Rune Prison" targeting "Brute"
    Then "Scout" is not buffed

  # Scoring

  Scenario: A battlefield is scored once a turn
    Given Tyler controls "Kai'Sa, Survivor" and "Scout"
    And Tyler holds "Flash"
    When Tyler moves "Kai'Sa, Survivor" to "Ridge"
    And combat resolves
    And Tyler plays "Flash" targeting "Kai'Sa, Survivor"
    And Tyler moves "Scout" to "Ridge"
    And combat resolves
    Then Tyler conquered 1 time
    And Tyler has 1 point
    And Tyler controls "Ridge"

  Scenario: The final point needs every battlefield
    Given Tyler has 7 points
    And Tyler controls "Scout" and "Guard"
    When Tyler moves "Scout" to "Ridge"
    And combat resolves
    Then Tyler has 7 points
    And Tyler has 1 card in hand
    When Tyler moves "Guard" to "Tower"
    And combat resolves
    Then Nic is defeated

  Scenario: A hold gives the final point
    Given Nic has 7 points
    And Nic controls "Scout" at "Ridge"
    When the turn ends
    Then Tyler is defeated

  Scenario: Ivern scores an extra point with all four tags
    Given "Gull" is a unit with 1 Might and the type Bird
    And Tyler controls "Gull", "Scout" and "Stalwart Poro"
    And "Scout" has the tag Dog
    And Tyler holds "Ivern, Friend to All" and "Ride The Wind"
    When Tyler plays "Ivern, Friend to All"
    And Tyler chooses "Cat"
    And Tyler plays "Ride The Wind" targeting "Ivern, Friend to All" and "Ridge"
    And combat resolves
    Then Tyler has 2 points

  Scenario: Conquering readies the legends that say so
    Given Tyler is playing as "Irelia, Blade Dancer"
    And "Irelia, Blade Dancer" is exhausted
    And Tyler controls "Scout"
    When Tyler moves "Scout" to "Ridge"
    And Tyler uses "Irelia, Blade Dancer"
    And combat resolves
    Then "Irelia, Blade Dancer" is ready

  Scenario: Drawing from an empty deck recycles the trash and gives away a point
    Given Nic has an empty deck
    And Nic has "Cleave" in the trash
    When the turn ends
    Then Tyler has 1 point
    And Nic holds "Cleave"

  Scenario: With an empty trash too, burning out loses the game
    Given Nic has an empty deck
    When the turn ends
    Then Nic is defeated
