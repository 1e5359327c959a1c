Feature: Flesh and Blood, blind sample 2

  Scenario: Aether Flare
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler has 2 action points
    And Tyler holds "Aether Flare" and "Zap"
    And Nic controls "Spectral Shield"
    When Tyler plays "Aether Flare" targeting Nic
    Then Nic has 18 life
    When Tyler plays "Zap" targeting Nic
    Then Nic has 13 life

  Scenario: Ancestral Empowerment
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 1 power and go again
    And "Chop" is an attack with 3 power and the type ninja
    And Tyler holds "Jab", "Chop" and "Ancestral Empowerment"
    When Tyler attacks Nic with "Jab"
    Then Tyler cannot play "Ancestral Empowerment" targeting "Jab"
    When combat resolves
    And Tyler attacks Nic with "Chop"
    And Tyler plays "Ancestral Empowerment" targeting "Chop"
    And combat resolves
    Then Nic has 15 life
    And Tyler has 1 card in hand

  Scenario: Arakni, Web of Deceit
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler is playing as "Arakni, Web of Deceit"
    And Nic is marked
    And "Stab" is an attack with 3 power and stealth
    And Tyler holds 2 "Stab"
    When Tyler attacks Nic with "Stab"
    And combat resolves
    Then Nic has 16 life
    And Tyler has 1 action point
    When Tyler attacks Nic with "Stab"
    And combat resolves
    Then Nic has 13 life
    And Tyler has 0 action points

  Scenario: Aspect of Tiger: Body
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler has 2 action points
    And Tyler holds "Head Jab (blue)" and 2 "Aspect of Tiger: Body"
    When Tyler attacks Nic with "Head Jab (blue)"
    And combat resolves
    And Tyler attacks Nic with "Aspect of Tiger: Body"
    And combat resolves
    Then Tyler has 1 action point
    And Tyler has 0 cards in the banished zone
    When Tyler attacks Nic with "Aspect of Tiger: Body"
    And combat resolves
    Then Tyler has 1 action point
    And Tyler has 1 "Crouching Tiger" in the banished zone
    And Tyler can attack Nic with "Crouching Tiger"

  Scenario: Bandana of the Blue Beyond
    Given a game of Flesh and Blood between Tyler and Nic
    And "Spare" is a block with 1 defense
    And Tyler controls "Bandana of the Blue Beyond"
    And Tyler holds "Spare"
    And Tyler has "Wounding Blow (blue)" and "Head Jab (red)" in the graveyard
    When Tyler activates "Bandana of the Blue Beyond"
    Then "Wounding Blow (blue)" is in the deck
    And Tyler has 1 "Spare", 1 "Head Jab (red)" and 1 "Bandana of the Blue Beyond" in the graveyard
    And Tyler has 1 action point
    When the turn ends
    Then Tyler holds no "Wounding Blow (blue)"

  Scenario: Beaming Blade
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler has 2 action points
    And Tyler controls "Beaming Blade"
    And Tyler holds "Cross the Line" and "Wounding Blow (yellow)"
    Then "Beaming Blade" has 0 power
    When Tyler attacks Nic with "Cross the Line" with its additional cost
    And combat resolves
    Then Nic has 15 life
    When Tyler attacks Nic with "Beaming Blade"
    And combat resolves
    Then Nic has 10 life

  Scenario: Bios Update
    Given a game of Flesh and Blood between Tyler and Nic
    And "Gizmo" is an item with 2 cost and the type mechanologist
    And Tyler has "Gizmo" on top of the deck
    And Tyler holds "Bios Update" and "Zero to Fifty"
    When Tyler plays "Bios Update"
    And Tyler attacks Nic with "Zero to Fifty" with its additional cost
    And combat resolves
    Then Nic has 14 life
    And Tyler controls 1 "Gizmo"

  Scenario: Blessing of Focus
    Given a game of Flesh and Blood between Tyler and Nic
    And "Junk" is a block with 1 defense
    And "Dross" is a block with 1 defense
    And "Bolt" is an attack with 3 power and the type arrow
    And Nic controls "Blessing of Focus"
    And Nic has "Junk", "Dross" and "Bolt" on top of the deck
    When the turn ends
    And Nic chooses "Junk" and "Dross"
    Then "Blessing of Focus" is in the graveyard
    And "Bolt" is in the arsenal
    And "Bolt" is face up
    And "Bolt" has 1 aim counter

  Scenario: Blood Scent
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler has 0 resources
    And Tyler controls "Blood Scent"
    And Tyler holds "Crouching Tiger"
    Then Tyler cannot activate "Blood Scent"
    When Tyler attacks Nic with "Crouching Tiger"
    And combat resolves
    And Tyler activates "Blood Scent"
    Then Tyler has 1 resource
    And "Blood Scent" is in the graveyard

  Scenario: Bonebreaker Bellow
    Given a game of Flesh and Blood between Tyler and Nic
    And "Wallop Swing" is an attack with 2 power, go again and the type brute
    And "Giant" is an attack with 6 power
    And Tyler holds 2 "Bonebreaker Bellow", 2 "Wallop Swing" and "Giant"
    When Tyler plays "Bonebreaker Bellow"
    And Tyler attacks Nic with "Wallop Swing"
    And combat resolves
    Then Nic has 15 life
    When Tyler plays "Bonebreaker Bellow" with its additional cost
    And Tyler attacks Nic with "Wallop Swing"
    And combat resolves
    Then Nic has 8 life
    And "Giant" is in the graveyard

  Scenario: Breakneck Battery
    Given a game of Flesh and Blood between Tyler and Nic
    And "Giant" is an attack with 6 power
    And "Runt" is an attack with 5 power
    And Tyler holds "Breakneck Battery" and "Giant"
    And Nic holds "Breakneck Battery" and "Runt"
    When Tyler attacks Nic with Tyler's "Breakneck Battery"
    And combat resolves
    Then "Giant" is in the graveyard
    And Tyler has 1 action point
    When the turn ends
    And Nic attacks Tyler with Nic's "Breakneck Battery"
    And combat resolves
    Then "Runt" is in the graveyard
    And Nic has 0 action points

  Scenario: Buzz Bolt
    Given a game of Flesh and Blood between Tyler and Nic
    And "Longbow" is a bow
    And Tyler has 2 action points
    And Tyler controls "Longbow"
    And Tyler has "Buzz Bolt" in the arsenal
    And Tyler holds "Heaven's Claws"
    When Tyler attacks Nic with "Buzz Bolt" fusing "Heaven's Claws"
    And combat resolves
    Then Nic has 14 life
    When Tyler attacks Nic with "Heaven's Claws"
    And combat resolves
    Then Nic has 8 life

  Scenario: Chane
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler is playing as "Chane"
    And "Hex" is an attack with 2 power and the type runeblade
    And "Gloom" is an attack with 2 power and the type shadow
    And Tyler holds "Hex" and "Gloom"
    When Tyler activates "Chane"
    Then Tyler controls 1 "Soul Shackle"
    And Tyler cannot activate "Chane"
    When Tyler attacks Nic with "Gloom"
    And combat resolves
    Then Tyler has 1 action point
    When Tyler attacks Nic with "Hex"
    And combat resolves
    Then Tyler has 0 action points

  Scenario: Civic Peak
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 3 power
    And Tyler holds "Jab"
    And Nic controls "Civic Peak"
    When Tyler attacks Nic with "Jab"
    And Nic defends with "Civic Peak"
    And the combat chain closes
    Then Tyler has 1 card in hand
    And Nic has 0 cards in hand
    And Nic has 19 life
    And "Civic Peak" has 1 defense

  Scenario: Cogwerx Base Arms
    Given a game of Flesh and Blood between Tyler and Nic
    And "Part" is an action with the type mechanologist
    And "Ram" is an attack with 3 power and the type mechanologist
    And Tyler controls "Cogwerx Base Arms"
    And "Cogwerx Base Arms" has 1 steam counter
    And Tyler has "Part" on top of the deck
    And Tyler holds "Zero to Fifty" and "Ram"
    Then Tyler cannot activate "Cogwerx Base Arms"
    When Tyler attacks Nic with "Zero to Fifty" with its additional cost
    And combat resolves
    And Tyler activates "Cogwerx Base Arms"
    And Tyler attacks Nic with "Ram"
    And combat resolves
    Then Nic has 13 life
    And "Cogwerx Base Arms" has 0 steam counters

  Scenario: Confront Adversity
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 3 power
    And Tyler controls "Vigor"
    And Tyler holds 2 "Jab"
    And Nic controls "Confront Adversity"
    When Tyler attacks Nic with "Jab"
    Then Nic cannot defend with "Confront Adversity"
    When the turn ends
    And the turn ends
    And Tyler attacks Nic with "Jab"
    And Nic defends with "Confront Adversity"
    And the combat chain closes
    Then Nic has 16 life
    And "Confront Adversity" is in the graveyard

  Scenario: Crippling Crush
    Given a game of Flesh and Blood between Tyler and Nic
    And "Wall" is a block with 8 defense
    And "Spare" is a block with 1 defense
    And Tyler has 2 action points
    And Tyler holds 2 "Crippling Crush"
    And Nic holds "Wall" and 3 "Spare"
    When Tyler attacks Nic with "Crippling Crush"
    And Nic defends with "Wall"
    And combat resolves
    Then Nic has 17 life
    And Nic holds 3 "Spare"
    When Tyler attacks Nic with "Crippling Crush"
    And combat resolves
    Then Nic has 6 life
    And Nic holds 1 "Spare"

  Scenario: Cutty Shark, Quick Clip
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler has 2 action points
    And Tyler controls "Cutty Shark, Quick Clip" and "Barnacle"
    When Tyler attacks Nic with "Cutty Shark, Quick Clip"
    And combat resolves
    Then Nic has 17 life
    And "Cutty Shark, Quick Clip" is tapped
    When Tyler activates "Cutty Shark, Quick Clip"
    And Tyler attacks Nic with "Barnacle"
    And combat resolves
    Then Nic has 12 life

  Scenario: Debilitate
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 5 power and go again
    And Tyler holds "Debilitate"
    And Nic holds 2 "Jab"
    When Tyler attacks Nic with "Debilitate"
    And combat resolves
    And the turn ends
    And Nic attacks Tyler with "Jab"
    And combat resolves
    Then Nic has 12 life
    And Tyler has 17 life
    When Nic attacks Tyler with "Jab"
    And combat resolves
    Then Tyler has 12 life

  Scenario: Disable
    Given a game of Flesh and Blood between Tyler and Nic
    And "Wall" is a block with 6 defense
    And "Stash" is a block with 1 defense
    And Tyler has 2 action points
    And Tyler holds 2 "Disable"
    And Nic holds "Wall"
    And Nic has "Stash" in the arsenal
    When Tyler attacks Nic with "Disable"
    And Nic defends with "Wall"
    And combat resolves
    Then "Stash" is in the arsenal
    When Tyler attacks Nic with "Disable"
    And combat resolves
    Then Nic has 8 life
    And Nic has 1 "Stash" in the deck

  Scenario: Drawn to the Dark Dimension
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler has 2 resources
    And Tyler controls "Runechant"
    And Tyler holds "Drawn to the Dark Dimension"
    When Tyler attacks Nic with "Drawn to the Dark Dimension"
    And combat resolves
    Then Tyler has 1 resource
    And Tyler has 1 card in hand
    And Nic has 16 life

  Scenario: Dust from the Golden Plains
    Given a game of Flesh and Blood between Tyler and Nic
    And "Drake" is an ally with 2 power and 3 life
    And "Wyrm" is an ally with 2 power and 3 life
    And Tyler controls "Drake", "Wyrm" and "Themai"
    And "Drake" has "Dust from the Golden Plains" under it
    And "Themai" has "Dust from the Golden Plains" under it
    Then "Drake" has phantasm
    And "Wyrm" does not have phantasm
    And "Themai" does not have phantasm

  Scenario: Embrace Adversity
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 3 power
    And Tyler controls "Might"
    And Tyler holds 2 "Jab"
    And Nic controls "Embrace Adversity"
    When Tyler attacks Nic with "Jab"
    Then Nic cannot defend with "Embrace Adversity"
    When the turn ends
    And the turn ends
    And Tyler attacks Nic with "Jab"
    And Nic defends with "Embrace Adversity"
    And the combat chain closes
    Then Nic has 15 life
    And "Embrace Adversity" is in the graveyard

  Scenario: Enigma, New Moon
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler is playing as "Enigma, New Moon"
    And "Veil" is an equipment with ward 1 and the type head
    And "Boots" is an equipment with 1 defense and the type legs
    And Tyler controls "Veil" and "Boots"
    And "Veil" is face down
    And "Boots" is face down
    And Tyler has 6 chi
    When Tyler activates "Enigma, New Moon" targeting "Boots"
    Then "Boots" is face up
    And "Boots" has cloaked
    And Tyler controls no "Spectral Shield"
    When Tyler activates "Enigma, New Moon" targeting "Veil"
    Then "Veil" is face up
    And Tyler controls 3 "Spectral Shield"
    And Tyler has 0 chi

  Scenario: Evo Data Mine
    Given a game of Flesh and Blood between Tyler and Nic
    And "Old Cap" is an equipment with 0 defense, the type base and the type head
    And "Spare" is a block with 1 defense
    And "Fresh" is a block with 1 defense
    And Tyler controls "Old Cap"
    And Tyler holds "Evo Data Mine" and "Spare"
    And Tyler has "Fresh" on top of the deck
    When Tyler plays "Evo Data Mine"
    Then "Evo Data Mine" has "Old Cap" under it
    When Tyler activates "Evo Data Mine"
    And Tyler chooses "Spare"
    Then "Old Cap" is in the graveyard
    And Tyler holds 1 "Fresh" and no "Spare"
    When the turn ends
    Then "Spare" is in hand

  Scenario: Expedition to Horizon's Mantle
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler controls "Treasure Island"
    And Tyler holds "Expedition to Horizon's Mantle"
    When Tyler attacks Nic with "Expedition to Horizon's Mantle"
    And Tyler uses "Expedition to Horizon's Mantle"
    Then "Treasure Island" has 2 gold counters

  Scenario: Fate Foreseen
    Given a game of Flesh and Blood between Tyler and Nic
    And "Giant" is an attack with 6 power
    And "First" is a block with 1 defense
    And "Second" is a block with 1 defense
    And Tyler holds "Giant"
    And Nic holds "Fate Foreseen"
    And Nic has "First" and "Second" on top of the deck
    When Tyler attacks Nic with "Giant"
    And Nic plays "Fate Foreseen"
    And Nic chooses "First"
    And combat resolves
    Then Nic has 18 life
    When the turn ends
    And the turn ends
    Then Nic holds no "First" and 1 "Second"

  Scenario: Firewall
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 5 power and go again
    And "Junk" is a block with 1 defense
    And "Upgrade" is an action with the type evo
    And Tyler holds 2 "Jab"
    And Nic holds 2 "Firewall"
    And Nic has "Junk" and "Upgrade" on top of the deck
    When Tyler attacks Nic with "Jab"
    And Nic defends with "Firewall"
    And combat resolves
    And Tyler attacks Nic with "Jab"
    And Nic defends with "Firewall"
    And combat resolves
    And the turn ends
    And the turn ends
    Then Nic has 18 life
    And Nic holds no "Junk" and 1 "Upgrade"

  Scenario: Flick Knives
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 3 power
    And "Knife" is a weapon with 2 power and the type dagger
    And Nic is marked
    And Tyler controls "Flick Knives" and "Knife"
    And Tyler holds "Jab"
    When Tyler attacks Nic with "Jab"
    And Tyler activates "Flick Knives" targeting "Knife" and Nic
    Then Nic has 19 life
    And "Knife" is in the graveyard
    And Nic is not marked
    When combat resolves
    Then Nic has 16 life

  Scenario: Frailty Trap
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 4 power
    And "Cross" is an attack with 4 power and go again
    And Tyler has 2 action points
    And Tyler holds "Jab" and "Cross"
    And Nic holds 2 "Frailty Trap"
    When Tyler attacks Nic with "Jab"
    And Nic plays "Frailty Trap"
    And combat resolves
    Then Tyler controls no "Frailty"
    When Tyler attacks Nic with "Cross"
    And Nic plays "Frailty Trap"
    And combat resolves
    Then Tyler controls 1 "Frailty"
    And Nic controls no "Frailty"
    And Nic has 18 life

  Scenario: Galvanic Bender
    Given a game of Flesh and Blood between Tyler and Nic
    And "Suit" is an ally with 3 power and 3 life
    And "Pal" is an ally with 3 power and 3 life
    And Tyler controls "Suit" and "Pal"
    And "Suit" has "Galvanic Bender" under it
    Then "Suit" has 4 power
    And "Pal" has 3 power

  Scenario: Golden Cog
    Given a game of Flesh and Blood between Tyler and Nic
    And Nic controls "Golden Cog"
    And "Golden Cog" has 1 steam counter
    When the turn ends
    And Nic uses "Golden Cog"
    Then Nic controls 1 "Golden Cog"
    And "Golden Cog" has 0 steam counters
    And "Golden Cog" has crank
    When the turn ends
    And the turn ends
    Then Nic controls no "Golden Cog"

  Scenario: Grinding Gears
    Given a game of Flesh and Blood between Tyler and Nic
    And "Junk" is a block with 1 defense
    And Tyler holds "Grinding Gears"
    And Nic has "Junk" on top of the deck
    When Tyler plays "Grinding Gears"
    And Tyler uses "Grinding Gears"
    Then Tyler has 1 action point
    And "Grinding Gears" has 0 steam counters
    When Tyler activates "Grinding Gears" targeting Nic
    Then "Junk" is in the graveyard
    And Tyler has 0 action points
    When the turn ends
    And the turn ends
    Then "Grinding Gears" is in the graveyard

  Scenario: Head Jab
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler holds "Head Jab"
    When Tyler attacks Nic with "Head Jab"
    And combat resolves
    Then Nic has 17 life
    And Tyler has 1 action point

  Scenario: Heist
    Given a game of Flesh and Blood between Tyler and Nic
    And "Gizmo" is an item with 1 cost
    And "Motor" is an item with 2 cost
    And Tyler holds "Heist"
    And Nic has "Gizmo" and "Motor" in the banished zone
    When Tyler attacks Nic with "Heist"
    Then "Heist" has boost
    When Tyler uses "Heist"
    And combat resolves
    Then Nic has 15 life
    And Tyler controls 1 "Gizmo" and no "Motor"

  Scenario: High Striker
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 2 power and go again
    And Tyler holds "High Striker" and 2 "Jab"
    When Tyler plays "High Striker"
    Then Tyler controls no "Copper"
    When Tyler attacks Nic with "Jab"
    And combat resolves
    Then Tyler controls 6 "Copper"
    When Tyler attacks Nic with "Jab"
    And combat resolves
    Then Tyler controls 6 "Copper"

  Scenario: Hundred Winds
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler holds 3 "Hundred Winds"
    When Tyler attacks Nic with "Hundred Winds"
    And combat resolves
    Then Nic has 17 life
    When Tyler attacks Nic with "Hundred Winds"
    And combat resolves
    Then Nic has 13 life
    When Tyler attacks Nic with "Hundred Winds"
    And combat resolves
    Then Nic has 8 life

  Scenario: Imperial Seal of Command
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler is playing as "Fang"
    And "Jab" is an attack with 3 power
    And "Parry" is a defense reaction with 2 defense
    And "Stash" is a block with 1 defense
    And Tyler controls "Imperial Seal of Command"
    And Tyler holds "Jab"
    And Nic holds "Parry"
    And Nic has "Stash" in the arsenal
    When Tyler activates "Imperial Seal of Command"
    And Tyler attacks Nic with "Jab"
    Then Nic cannot play "Parry"
    When combat resolves
    Then "Stash" is in the graveyard
    And "Imperial Seal of Command" is in the graveyard

  Scenario: Invoke Azvolai
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler controls "Ash"
    And Tyler holds "Invoke Azvolai"
    When Tyler plays "Invoke Azvolai" targeting "Ash"
    Then Tyler controls 1 "Azvolai"
    And "Azvolai" has "Ash" under it
    And Tyler has 1 action point

  Scenario: Ironsong Pride
    Given a game of Flesh and Blood between Tyler and Nic
    And "Sword" is a weapon with 3 power and the type sword
    And Tyler controls "Sword"
    And Tyler holds "Ironsong Pride"
    When Tyler plays "Ironsong Pride"
    And Tyler attacks Nic with "Sword"
    And combat resolves
    And the turn ends
    Then Nic has 16 life
    And Tyler controls 1 "Ironsong Pride"
    And "Sword" has 1 +1 power counter
    When the turn ends
    And the turn ends
    Then "Ironsong Pride" is in the graveyard
    And "Sword" has 0 +1 power counters

  Scenario: Kassai of the Golden Sand
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler is playing as "Kassai of the Golden Sand"
    And Tyler has 3 resources
    And Tyler controls "Gold" and "Edge of Autumn"
    And Tyler has 2 "Wounding Blow (red)" and 2 "Wounding Blow (yellow)" in the graveyard
    When Tyler activates "Kassai of the Golden Sand"
    And Tyler activates "Gold"
    Then Tyler has 4 cards in the banished zone
    And Tyler controls no "Gold"
    When Tyler attacks Nic with "Edge of Autumn"
    And combat resolves
    Then Tyler has 1 resource
    And Tyler controls 1 "Gold"

  Scenario: Lay Down the Law
    Given a game of Flesh and Blood between Tyler and Nic
    And "Guard" is a block with 3 defense
    And "Plate" is an equipment with 2 defense
    And Tyler has 2 action points
    And Tyler holds 2 "Lay Down the Law" and "Sloggism"
    And Nic holds 2 "Guard"
    And Nic controls "Plate"
    When Tyler attacks Nic with "Lay Down the Law"
    And Nic defends with "Guard"
    And combat resolves
    Then Nic has 16 life
    When Tyler plays "Sloggism"
    And Tyler attacks Nic with "Lay Down the Law"
    And Nic defends with "Guard" and "Plate"
    And combat resolves
    Then Nic has 7 life

  Scenario: Lightning Greaves
    Given a game of Flesh and Blood between Tyler and Nic
    And "Trick" is an instant
    And Tyler controls "Lightning Greaves"
    And Tyler holds 3 "Trick"
    When Tyler plays "Trick"
    And Tyler activates "Lightning Greaves"
    Then Tyler has 1 action point
    And "Lightning Greaves" is in the graveyard
    When Tyler plays "Trick"
    And Tyler plays "Trick"
    Then Tyler has 3 action points

  Scenario: Lunging Press
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 3 power
    And Tyler holds "Jab" and "Lunging Press"
    When Tyler attacks Nic with "Jab"
    And Tyler plays "Lunging Press" targeting "Jab"
    And combat resolves
    Then Nic has 16 life

  Scenario: Mask of Recurring Nightmares
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 3 power
    And "Spare" is a block with 1 defense
    And Tyler has 6 chi
    And Tyler controls "Mask of Recurring Nightmares"
    And Tyler holds "Jab"
    And Nic holds 2 "Spare"
    When Tyler attacks Nic with "Jab"
    And Tyler activates "Mask of Recurring Nightmares" targeting Nic
    Then Nic has 1 "Spare" in the banished zone
    And Tyler has 3 chi
    And Tyler cannot activate "Mask of Recurring Nightmares"

  Scenario: MHz Script
    Given a game of Flesh and Blood between Tyler and Nic
    And "Ram" is an attack with 3 power and the type mechanologist
    And "Jab" is an attack with 3 power
    And Tyler holds "MHz Script", "Ram" and "Jab"
    When Tyler plays "MHz Script"
    And Tyler uses "MHz Script"
    And Tyler attacks Nic with "Ram"
    And combat resolves
    Then Tyler has 1 action point
    When Tyler attacks Nic with "Jab"
    And combat resolves
    Then Tyler has 0 action points
    When the turn ends
    And the turn ends
    Then "MHz Script" is in the graveyard

  Scenario: Mounting Anger
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 3 power and 0 cost
    And "Cross" is an attack with 3 power and 1 cost
    And Tyler holds "Mounting Anger", "Jab" and "Cross"
    When Tyler attacks Nic with "Mounting Anger"
    And Tyler uses "Mounting Anger"
    And combat resolves
    Then "Jab" is in the banished zone
    And "Cross" is in hand
    When Tyler attacks Nic with "Jab"
    And combat resolves
    Then Nic has 12 life

  Scenario: Nom de Plume
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler controls "Nom de Plume"
    When Tyler activates "Nom de Plume"
    Then Tyler has 1 card in hand
    And Nic has 1 card in hand
    And Tyler has 1 action point
    And "Nom de Plume" is in the graveyard

  Scenario: Open the Center
    Given a game of Flesh and Blood between Tyler and Nic
    And "Guard" is a block with 1 defense
    And Tyler has 2 action points
    And Tyler holds 2 "Open the Center" and "Head Jab"
    And Nic holds 2 "Guard"
    When Tyler attacks Nic with "Open the Center"
    And combat resolves
    Then Nic has 15 life
    And Tyler has 1 action point
    When Tyler attacks Nic with "Head Jab"
    And combat resolves
    And Tyler attacks Nic with "Open the Center"
    Then Nic cannot defend with 2 "Guard"
    When combat resolves
    Then Nic has 6 life
    And Tyler has 1 action point

  Scenario: Pack Call
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 4 power and go again
    And "Runt" is an attack with 5 power
    And "Giant" is an attack with 6 power
    And Tyler holds 2 "Jab"
    And Nic holds 2 "Pack Call"
    And Nic has "Runt" and "Giant" on top of the deck
    When Tyler attacks Nic with "Jab"
    And Nic defends with "Pack Call"
    And combat resolves
    And Tyler attacks Nic with "Jab"
    And Nic defends with "Pack Call"
    And combat resolves
    And the turn ends
    And the turn ends
    Then Nic has 18 life
    And Nic holds no "Runt" and 1 "Giant"

  Scenario: Perk Up
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler is playing as "Marlynn"
    And "Marlynn" is tapped
    And "Ram" is an attack with 3 power and the type mechanologist
    And Tyler holds "Perk Up" and "Ram"
    When Tyler plays "Perk Up"
    And Tyler uses "Perk Up"
    Then "Marlynn" is untapped
    When Tyler attacks Nic with "Ram"
    And combat resolves
    Then Nic has 13 life

  Scenario: Plow Under
    Given a game of Flesh and Blood between Tyler and Nic
    And "Leaf" is a block with 1 defense and the type earth
    And "Chant" is an action
    And "Stash" is a block with 1 defense
    And "Cache" is a block with 1 defense
    And Tyler has 2 "Leaf" in the banished zone
    And Tyler has 2 "Leaf" and "Chant" in the graveyard
    And Tyler has "Stash" in the arsenal
    And Nic has "Cache" in the arsenal
    And Tyler holds "Plow Under"
    When Tyler attacks Nic with "Plow Under"
    And Tyler uses "Plow Under"
    And combat resolves
    Then Tyler has 5 cards in the banished zone
    And "Stash" is in the deck
    And "Cache" is in the deck
    And Nic has 14 life

  Scenario: Pouncing Qi
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler has 2 action points
    And Tyler holds 2 "Pouncing Qi" and "Crouching Tiger"
    When Tyler attacks Nic with "Pouncing Qi"
    And combat resolves
    Then Nic has 17 life
    And Tyler has 1 action point
    When Tyler attacks Nic with "Crouching Tiger"
    And combat resolves
    And Tyler attacks Nic with "Pouncing Qi"
    And combat resolves
    Then Nic has 13 life
    And Tyler has 1 action point

  Scenario: Promise of Plenty
    Given a game of Flesh and Blood between Tyler and Nic
    And "Mine" is a block with 1 defense
    And "Theirs" is a block with 1 defense
    And "Stash" is a block with 1 defense
    And Tyler has "Promise of Plenty" in the arsenal
    And Tyler has "Mine" on top of the deck
    And Nic has "Stash" in the arsenal
    And Nic has "Theirs" on top of the deck
    When Tyler attacks Nic with "Promise of Plenty"
    And combat resolves
    Then "Mine" is in the arsenal
    And "Mine" is face down
    And "Theirs" is in the deck
    And Tyler has 1 action point

  Scenario: Push the Point
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 1 power and go again
    And "Guard" is a block with 3 defense
    And Tyler has 2 action points
    And Tyler holds "Jab" and 2 "Push the Point"
    And Nic holds "Guard"
    When Tyler attacks Nic with "Jab"
    And Nic defends with "Guard"
    And combat resolves
    And Tyler attacks Nic with "Push the Point"
    And combat resolves
    Then Nic has 16 life
    When Tyler attacks Nic with "Push the Point"
    And combat resolves
    Then Nic has 10 life

  Scenario: Rain Razors
    Given a game of Flesh and Blood between Tyler and Nic
    And "Longbow" is a bow
    And "Bolt" is an attack with 3 power, go again and the type arrow
    And "Jab" is an attack with 3 power
    And Tyler controls "Longbow"
    And Tyler has "Bolt" in the arsenal
    And Tyler holds "Rain Razors" and "Jab"
    When Tyler plays "Rain Razors"
    Then "Bolt" has 3 power
    When Tyler attacks Nic with "Bolt"
    And combat resolves
    And Tyler attacks Nic with "Jab"
    And combat resolves
    Then Nic has 12 life

  Scenario: Reality Refractor
    Given a game of Flesh and Blood between Tyler and Nic
    And "Charm" is an aura
    And Tyler has 2 action points
    And Tyler has 4 resources
    And Tyler controls "Reality Refractor", "Spectral Shield" and "Charm"
    When Tyler attacks Nic with "Spectral Shield"
    And combat resolves
    Then Nic has 15 life
    And Tyler has 2 resources
    And Tyler cannot attack Nic with "Spectral Shield"
    And Tyler cannot attack Nic with "Charm"

  Scenario: Reincarnate
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler controls "Bandana of the Blue Beyond"
    And Tyler holds 2 "Reincarnate" and "Savage Swing"
    When Tyler activates "Bandana of the Blue Beyond"
    And Tyler chooses "Reincarnate"
    Then Tyler has 1 "Reincarnate" in the graveyard
    When Tyler attacks Nic with "Savage Swing"
    Then Tyler has 1 "Reincarnate" in the graveyard
    And Tyler has 1 "Reincarnate" in the deck

  Scenario: Riled Up
    Given a game of Flesh and Blood between Tyler and Nic
    And "Giant" is an attack with 6 power
    And Tyler has 2 action points
    And Tyler controls "Bandana of the Blue Beyond"
    And Tyler holds 2 "Riled Up" and "Giant"
    When Tyler attacks Nic with "Riled Up"
    And combat resolves
    Then Nic has 13 life
    When Tyler activates "Bandana of the Blue Beyond"
    And Tyler chooses "Giant"
    And Tyler attacks Nic with "Riled Up"
    And combat resolves
    Then Nic has 5 life

  Scenario: Romping Club
    Given a game of Flesh and Blood between Tyler and Nic
    And "Giant" is an attack with 6 power
    And Tyler controls "Romping Club" and 2 "Bandana of the Blue Beyond"
    And Tyler holds 2 "Giant"
    When Tyler activates "Bandana of the Blue Beyond"
    Then "Romping Club" has 5 power
    When Tyler activates "Bandana of the Blue Beyond"
    And Tyler attacks Nic with "Romping Club"
    And combat resolves
    Then Nic has 15 life
    When the turn ends
    Then "Romping Club" has 4 power

  Scenario: Runic Reckoning
    Given a game of Flesh and Blood between Tyler and Nic
    And "Hex" is an attack with 3 power, 0 cost and the type runeblade
    And Tyler has 1 resource
    And Tyler controls "Runechant"
    And Tyler holds "Runic Reckoning" and "Hex"
    When Tyler plays "Runic Reckoning"
    Then Tyler has 1 resource
    When Tyler attacks Nic with "Hex"
    And combat resolves
    Then Nic has 13 life

  Scenario: Savor Bloodshed
    Given a game of Flesh and Blood between Tyler and Nic
    And "Knife" is a weapon with 1 power and the type dagger
    And Nic is marked
    And Tyler controls "Knife"
    And Tyler holds "Savor Bloodshed"
    When Tyler plays "Savor Bloodshed"
    And Tyler attacks Nic with "Knife"
    And combat resolves
    Then Nic has 15 life
    And Tyler has 1 card in hand

  Scenario: Sealace Sarong
    Given a game of Flesh and Blood between Tyler and Nic
    And "Longbow" is a bow
    And Tyler controls "Sealace Sarong" and "Longbow"
    And Tyler has "Rusty Harpoon" in the arsenal
    And "Rusty Harpoon" is face down
    When Tyler activates "Sealace Sarong"
    Then "Rusty Harpoon" is face up
    And "Sealace Sarong" is tapped
    When Tyler attacks Nic with "Rusty Harpoon"
    And combat resolves
    Then Nic has 19 life
    And Tyler has 1 action point

  Scenario: Seeker's Leggings
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 3 power
    And "First" is a block with 1 defense
    And "Second" is a block with 1 defense
    And Tyler holds "Jab"
    And Nic controls "Seeker's Leggings"
    And Nic has "First" and "Second" on top of the deck
    When Tyler attacks Nic with "Jab"
    And Nic activates "Seeker's Leggings"
    And Nic chooses "First"
    And combat resolves
    Then Nic has 18 life
    And "Seeker's Leggings" is in the graveyard
    When the turn ends
    And the turn ends
    Then Nic holds no "First" and 1 "Second"

  Scenario: Shimmers of Silver
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 3 power
    And Tyler controls "Shimmers of Silver", "Reality Refractor" and "Spectral Shield"
    And Nic holds "Jab"
    When Tyler attacks Nic with "Spectral Shield"
    And combat resolves
    Then "Spectral Shield" has 1 +1 power counter
    And Nic has 14 life
    When the turn ends
    And Nic attacks "Shimmers of Silver" with "Jab"
    And combat resolves
    Then "Shimmers of Silver" is in the graveyard

  Scenario: Sigil of Protection
    Given a game of Flesh and Blood between Tyler and Nic
    And "Giant" is an attack with 6 power
    And Tyler controls "Sigil of Protection"
    And Nic controls "Sigil of Protection"
    And Tyler holds "Giant"
    When Tyler attacks Nic with "Giant"
    And combat resolves
    Then Nic has 18 life
    And Nic controls no "Sigil of Protection"
    When the turn ends
    Then Tyler controls 1 "Sigil of Protection"
    When the turn ends
    Then Tyler controls no "Sigil of Protection"

  Scenario: Sizzling Steel
    Given a game of Flesh and Blood between Tyler and Nic
    And "Knife" is a weapon with 1 power and the type dagger
    And "Dirk" is a weapon with 1 power and the type dagger
    And "Ember" is an attack with 1 power, go again and the type draconic
    And Tyler has 2 action points
    And Tyler controls "Knife" and "Dirk"
    And Tyler holds 2 "Sizzling Steel" and 2 "Ember"
    When Tyler attacks Nic with "Ember"
    And combat resolves
    And Tyler attacks Nic with "Knife"
    And Tyler plays "Sizzling Steel" targeting "Knife"
    And combat resolves
    Then Nic has 15 life
    When Tyler attacks Nic with "Ember"
    And combat resolves
    And Tyler attacks Nic with "Dirk"
    And Tyler plays "Sizzling Steel" targeting "Dirk"
    And combat resolves
    Then Nic has 9 life

  Scenario: Smash Instinct
    Given a game of Flesh and Blood between Tyler and Nic
    And "Guard" is a block with 3 defense
    And Tyler holds "Smash Instinct"
    And Nic holds "Guard"
    When Tyler attacks Nic with "Smash Instinct"
    And Tyler chooses Nic
    Then "Guard" is in the banished zone
    When the turn ends
    Then Nic has 13 life
    And "Guard" is in hand

  Scenario: Song of Yesteryears
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 3 power
    And "Cross" is an attack with 3 power
    And "Chant" is an action
    And Tyler has "Cross" in the graveyard
    And Nic has "Jab" and "Chant" in the graveyard
    And Tyler holds "Song of Yesteryears"
    When Tyler plays "Song of Yesteryears"
    Then Nic has 1 "Jab" in the deck
    And "Chant" is in the graveyard
    And "Cross" is in the graveyard

  Scenario: Spellblade Strike
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler holds "Spellblade Strike"
    When Tyler attacks Nic with "Spellblade Strike"
    And combat resolves
    Then Tyler controls 1 "Runechant"
    And Nic has 16 life

  Scenario: Stacked in Your Favor
    Given a game of Flesh and Blood between Tyler and Nic
    And "Giant" is an attack with 9 power
    And "Brawler" is an attack with 3 power and 2 defense
    And "Parry" is an action with 2 defense
    And "Spare" is a block with 1 defense
    And "Fresh" is a block with 1 defense
    And Tyler holds "Giant"
    And Nic controls "Stacked in Your Favor"
    And Nic holds "Brawler", "Parry" and "Spare"
    And Nic has "Fresh" on top of the deck
    When Tyler attacks Nic with "Giant"
    And Nic defends with "Brawler" and "Parry"
    And combat resolves
    Then Nic has 18 life
    When the turn ends
    And Nic chooses "Spare"
    Then "Stacked in Your Favor" is in the graveyard
    And "Fresh" is in hand
    And "Spare" is in the deck

  Scenario: Stone Rain
    Given a game of Flesh and Blood between Tyler and Nic
    And "Longbow" is a bow
    And "Spare" is a block with 1 defense
    And Tyler controls "Longbow"
    And Tyler has "Stone Rain" in the arsenal
    And "Stone Rain" is face up
    And "Stone Rain" has 1 aim counter
    And Nic holds "Spare"
    When Tyler attacks Nic with "Stone Rain"
    Then "Stone Rain" has dominate
    When combat resolves
    And the turn ends
    Then "Spare" is in the banished zone
    And "Spare" is face down
    When the turn ends
    Then "Spare" is in hand

  Scenario: Surgical Extraction
    Given a game of Flesh and Blood between Tyler and Nic
    And "Spare" is a block with 1 defense
    And Tyler holds "Surgical Extraction"
    And Nic has "Wounding Blow (blue)" on top of the deck
    And Nic holds "Head Jab (blue)" and "Spare"
    When Tyler attacks Nic with "Surgical Extraction"
    And Tyler chooses "Head Jab (blue)"
    And combat resolves
    Then Nic has 1 "Wounding Blow (blue)" and 1 "Head Jab (blue)" in the banished zone
    And "Spare" is in hand
    And Tyler controls 2 "Silver"

  Scenario: Talisman of Cremation
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler controls "Talisman of Cremation"
    And Tyler has "Vile Inquisition" in the banished zone
    And Tyler has "Wounding Blow (red)" in the graveyard
    And Nic has "Wounding Blow (red)", "Wounding Blow (blue)" and "Head Jab" in the graveyard
    When Tyler plays "Vile Inquisition" targeting Nic
    And Tyler names "Wounding Blow"
    Then "Talisman of Cremation" is in the graveyard
    And Nic has 1 card in the graveyard
    And "Head Jab" is in the graveyard
    And Tyler has 1 "Wounding Blow (red)" in the graveyard

  Scenario: Teklo Pounder
    Given a game of Flesh and Blood between Tyler and Nic
    And "Part" is an action with the type mechanologist
    And Tyler has 2 action points
    And Tyler has 2 "Part" on top of the deck
    And Tyler holds "Teklo Pounder" and 2 "Zero to Fifty"
    When Tyler plays "Teklo Pounder"
    Then "Teklo Pounder" has 3 steam counters
    When Tyler attacks Nic with "Zero to Fifty" with its additional cost
    And combat resolves
    Then Nic has 15 life
    When Tyler attacks Nic with "Zero to Fifty" with its additional cost
    And combat resolves
    Then Nic has 12 life
    And "Teklo Pounder" has 2 steam counters

  Scenario: This Round's on Me
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 4 power
    And Tyler holds "This Round's on Me"
    And Nic holds 2 "Jab"
    When Tyler plays "This Round's on Me"
    Then Tyler has 1 card in hand
    And Nic has 3 cards in hand
    And Tyler has 1 action point
    When the turn ends
    And Nic attacks Tyler with "Jab"
    And combat resolves
    Then Tyler has 17 life
    When the turn ends
    And the turn ends
    And Nic attacks Tyler with "Jab"
    And combat resolves
    Then Tyler has 13 life

  Scenario: Timidity Point
    Given a game of Flesh and Blood between Tyler and Nic
    And "Longbow" is a bow
    And "Bully" is an attack with 5 power and dominate
    And "Guard" is a block with 2 defense
    And Tyler controls "Longbow"
    And Tyler has "Timidity Point" in the arsenal
    And Tyler holds 2 "Guard"
    And Nic holds "Bully"
    When Tyler attacks Nic with "Timidity Point"
    And combat resolves
    And the turn ends
    And Nic attacks Tyler with "Bully"
    Then "Bully" does not have dominate
    When Tyler defends with 2 "Guard"
    And combat resolves
    Then Tyler has 19 life

  Scenario: Toxicity
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 1 power and go again
    And "Stab" is an attack with 3 power and the type assassin
    And Tyler holds "Toxicity", "Jab" and "Stab"
    When Tyler plays "Toxicity"
    And Tyler attacks Nic with "Jab"
    And combat resolves
    Then Nic has 19 life
    When Tyler attacks Nic with "Stab"
    And combat resolves
    Then Nic has 11 life

  Scenario: Two Sides to the Blade
    Given a game of Flesh and Blood between Tyler and Nic
    And "Stab" is an attack with 3 power, stealth and go again
    And "Knife" is a weapon with 1 power and the type dagger
    And Tyler controls "Knife"
    And Tyler holds "Stab" and 2 "Two Sides to the Blade"
    When Tyler attacks Nic with "Stab"
    And Tyler plays "Two Sides to the Blade" targeting "Stab"
    And Tyler chooses mode 2
    And combat resolves
    Then Nic has 14 life
    And Nic is marked
    When Tyler attacks Nic with "Knife"
    And Tyler plays "Two Sides to the Blade" targeting "Knife"
    And Tyler chooses mode 1
    And combat resolves
    Then Nic has 10 life
    And Nic is not marked

  Scenario: Vantom Wraith
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler has 2 action points
    And Tyler has 0 resources
    And Tyler controls 2 "Runechant"
    And Tyler has 2 "Vantom Wraith" in the banished zone
    When Tyler attacks Nic with "Vantom Wraith"
    And the combat chain closes
    Then Nic has 12 life
    And Tyler cannot attack Nic with "Vantom Wraith"
    When the turn ends
    Then Tyler has 19 life

  Scenario: Visit the Blacksmith
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 1 power and go again
    And "Sword" is a weapon with 3 power and the type sword
    And Tyler controls "Sword"
    And Tyler holds "Visit the Blacksmith" and "Jab"
    When Tyler plays "Visit the Blacksmith"
    And Tyler attacks Nic with "Jab"
    And combat resolves
    Then Nic has 19 life
    When Tyler attacks Nic with "Sword"
    And combat resolves
    Then Nic has 15 life

  Scenario: War Machine
    Given a game of Flesh and Blood between Tyler and Nic
    And "Visor" is an equipment with the type evo and the type head
    And "Vest" is an equipment with the type evo and the type chest
    And "Mitts" is an equipment with the type evo and the type arms
    And "Boots" is an equipment with the type evo and the type legs
    And "Stash" is a block with 1 defense
    And Tyler controls "Visor", "Vest", "Mitts" and "Boots"
    And Tyler has 3 resources
    And Tyler holds "War Machine"
    And Nic has "Stash" in the arsenal
    When Tyler attacks Nic with "War Machine"
    Then "War Machine" has overpower
    And Tyler has 0 resources
    When combat resolves
    Then Nic has 11 life
    And "Stash" is in the graveyard

  Scenario: Widespread Annihilation
    Given a game of Flesh and Blood between Tyler and Nic
    And "Keeper" is a block with 1 defense
    And "Spare" is a block with 1 defense
    And Tyler holds "Widespread Annihilation" and "Keeper"
    And Nic holds "Spare"
    When Tyler attacks Nic with "Widespread Annihilation"
    And combat resolves
    Then Nic has 14 life
    And "Spare" is in hand
    When the combat chain closes
    Then "Spare" is in the banished zone
    And "Keeper" is in hand

  Scenario: Written in the Stars
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler has 3 action points
    And Tyler holds 2 "Written in the Stars" and "Zap"
    When Tyler plays "Written in the Stars"
    Then Tyler controls 1 "Embodiment of Lightning"
    And Tyler has 2 cards in hand
    When Tyler plays "Zap" targeting Nic
    And Tyler plays "Written in the Stars"
    Then Tyler controls 2 "Embodiment of Lightning"
    And Tyler has 1 card in hand
