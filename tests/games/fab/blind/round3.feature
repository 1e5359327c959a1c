Feature: Flesh and Blood, blind sample 3

  Scenario: Aether Arc
    Given a game of Flesh and Blood between Tyler, Nic, Sam and Pat
    And Tyler holds "Aether Arc"
    And Pat controls "Spectral Shield"
    When Tyler plays "Aether Arc"
    Then Nic has 19 life
    And Sam has 19 life
    And Pat has 20 life
    And Tyler has 20 life
    And Tyler controls 2 "Ponder"

  Scenario: Amulet of Assertiveness
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 1 power and go again
    And "Cross" is an attack with 1 power and go again
    And "Loot" is an attack with 4 power
    And "Spare" is a block with 1 defense
    And Tyler controls 2 "Amulet of Assertiveness"
    And Tyler holds "Jab", "Cross" and 3 "Spare"
    And Tyler has "Loot" on top of the deck
    When Tyler attacks Nic with "Jab"
    And Tyler activates "Amulet of Assertiveness" targeting "Jab"
    And combat resolves
    And Tyler attacks Nic with "Cross"
    Then "Loot" is in the banished zone
    And Tyler cannot activate "Amulet of Assertiveness"
    When combat resolves
    And Tyler attacks Nic with "Loot"
    And combat resolves
    Then Nic has 14 life

  Scenario: Arakni, Marionette
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler is playing as "Arakni, Marionette"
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

  Scenario: Art of the Dragon: Blood
    Given a game of Flesh and Blood between Tyler and Nic
    And "Flare" is an instant with 1 cost and the type draconic
    And Tyler has 2 action points
    And Tyler has 4 resources
    And Tyler controls "Fealty"
    And Tyler holds 2 "Art of the Dragon: Blood" and 4 "Flare"
    When Tyler attacks Nic with "Art of the Dragon: Blood"
    And combat resolves
    Then Tyler has 1 action point
    When Tyler activates "Fealty"
    And Tyler attacks Nic with "Art of the Dragon: Blood"
    And combat resolves
    Then Tyler has 1 action point
    When Tyler plays "Flare"
    And Tyler plays "Flare"
    And Tyler plays "Flare"
    And Tyler plays "Flare"
    Then Tyler has 3 resources

  Scenario: Backup Protocol: YEL
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler has 2 resources
    And Tyler has "Zero to Fifty (yellow)", "Zero to Fifty (red)" and "Wounding Blow (yellow)" in the graveyard
    And Tyler holds "Backup Protocol: YEL"
    When Tyler plays "Backup Protocol: YEL"
    Then "Backup Protocol: YEL" has 1 steam counter
    When Tyler activates "Backup Protocol: YEL"
    Then "Zero to Fifty (yellow)" is in hand
    And Tyler has 1 card in hand
    And Tyler has 0 resources
    And "Backup Protocol: YEL" is in the graveyard

  Scenario: Battalion Barque
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler has 2 action points
    And Tyler has 5 resources
    And Tyler has "Head Jab (blue)" in the pitch zone
    And Tyler holds 2 "Battalion Barque" and "Wounding Blow (blue)"
    When Tyler attacks Nic with "Battalion Barque"
    And combat resolves
    Then Nic has 13 life
    When Tyler attacks Nic with "Battalion Barque"
    And Tyler pitches "Wounding Blow (blue)"
    And combat resolves
    Then Nic has 4 life

  Scenario: Big Bop
    Given a game of Flesh and Blood between Tyler and Nic
    And "Slam" is an attack with 3 power and the type guardian
    And Nic controls "Big Bop"
    And Nic holds "Slam"
    When the turn ends
    Then "Big Bop" is in the graveyard
    When Nic attacks Tyler with "Slam"
    And Nic uses "Big Bop"
    And combat resolves
    Then Tyler has 12 life
    And Nic controls 1 "Vigor"
    And Tyler controls no "Vigor"

  Scenario: Blaze Headlong
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler has 2 action points
    And Tyler holds 2 "Blaze Headlong"
    When Tyler attacks Nic with "Blaze Headlong"
    And combat resolves
    Then Tyler has 1 action point
    When Tyler attacks Nic with "Blaze Headlong"
    And combat resolves
    Then Tyler has 1 action point
    And Nic has 12 life

  Scenario: Blood Drop
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler has 2 resources
    And Tyler holds 2 "Blood Drop"
    When Tyler attacks Nic with "Blood Drop"
    And combat resolves
    Then Tyler has 1 resource
    When Tyler attacks Nic with "Blood Drop"
    And combat resolves
    Then Tyler has 1 resource
    And Nic has 16 life
    And Tyler has 1 action point

  Scenario: Bolting Blade
    Given a game of Flesh and Blood between Tyler and Nic
    And "Offering" is a block with 1 defense
    And Tyler has 2 action points
    And Tyler has 5 resources
    And Tyler holds "Cross the Line", "Offering" and "Bolting Blade"
    When Tyler attacks Nic with "Cross the Line" with its additional cost
    And Tyler chooses "Offering"
    And combat resolves
    Then Tyler has 4 resources
    When Tyler attacks Nic with "Bolting Blade"
    And combat resolves
    Then Tyler has 2 resources
    And Nic has 8 life

  Scenario: Break Ground
    Given a game of Flesh and Blood between Tyler and Nic
    And "Stash" is a block with 1 defense
    And "Fresh" is a block with 1 defense
    And Tyler has "Stash" in the arsenal
    And Tyler has "Fresh" on top of the deck
    And Tyler holds "Break Ground"
    When Tyler attacks Nic with "Break Ground"
    And Tyler uses "Break Ground"
    Then "Stash" is in the deck
    And "Fresh" is in hand
    And Tyler has 1 card in hand

  Scenario: Burly Bones
    Given a game of Flesh and Blood between Tyler and Nic
    And "Drowned" is an action with watery grave
    And "Parry" is an action with 1 defense
    And Tyler has 2 action points
    And Tyler holds 2 "Burly Bones" and "Drowned"
    And Tyler has "Drowned" on top of the deck
    And Nic holds 2 "Parry"
    When Tyler attacks Nic with "Burly Bones"
    Then Nic can defend with 2 "Parry"
    When combat resolves
    And Tyler attacks Nic with "Burly Bones"
    And Tyler uses "Burly Bones"
    Then Tyler has 1 "Drowned" in the graveyard
    And Nic cannot defend with 2 "Parry"

  Scenario: Censor
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler holds "Censor"
    And Nic holds "Wounding Blow" and "Head Jab"
    When Tyler attacks Nic with "Censor"
    And Tyler names "Wounding Blow"
    And combat resolves
    And the turn ends
    Then Nic cannot attack Tyler with "Wounding Blow"
    And Nic can attack Tyler with "Head Jab"
    When the turn ends
    And the turn ends
    Then Nic can attack Tyler with "Wounding Blow"

  Scenario: Cindra
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler is playing as "Cindra"
    And Nic is marked
    And "Ember" is an attack with 1 power, go again and the type draconic
    And Tyler has 3 resources
    And Tyler has "Claw of Vynserakai" and "Kunai of Retribution" in the graveyard
    And Tyler holds "Ember"
    When Tyler attacks Nic with "Ember"
    And combat resolves
    Then Tyler controls 1 "Fealty"
    When Tyler activates "Cindra"
    And Tyler chooses "Claw of Vynserakai" and "Kunai of Retribution"
    Then Tyler controls 1 "Claw of Vynserakai" and 1 "Kunai of Retribution"
    And Tyler has 1 resource

  Scenario: Codex of Bloodrot
    Given a game of Flesh and Blood between Tyler and Nic
    And "Mine" is a block with 1 defense
    And "Theirs" is a block with 1 defense
    And Tyler holds "Codex of Bloodrot" and "Mine"
    And Nic holds "Theirs"
    When Tyler plays "Codex of Bloodrot"
    Then Tyler has 1 "Mine" in the arsenal
    And Nic has 1 "Theirs" in the arsenal
    And "Theirs" is face down
    And Tyler controls 1 "Ponder" and no "Bloodrot Pox"
    And Nic controls no "Ponder" and 1 "Bloodrot Pox"
    And Tyler has 1 action point

  Scenario: Companion of the Claw
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler has 2 resources
    And Tyler holds 2 "Companion of the Claw" and "Wounding Blow (blue)"
    When Tyler attacks Nic with "Companion of the Claw"
    And combat resolves
    Then Tyler holds no "Crouching Tiger"
    When Tyler attacks Nic with "Companion of the Claw"
    And Tyler pitches "Wounding Blow (blue)"
    And combat resolves
    Then Tyler holds 1 "Crouching Tiger"
    And Tyler has 1 action point

  Scenario: Cranial Crush
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler holds "Cranial Crush"
    And Nic controls "Gold"
    When Tyler attacks Nic with "Cranial Crush"
    And combat resolves
    And the turn ends
    And Nic activates "Gold"
    Then Nic has 12 life
    And Nic has 0 cards in hand
    When the turn ends
    Then Nic has 4 cards in hand

  Scenario: Cut Down to Size
    Given a game of Flesh and Blood between Tyler and Nic
    And "Spare" is a block with 1 defense
    And Tyler has 2 action points
    And Tyler holds 2 "Cut Down to Size"
    And Nic holds 4 "Spare"
    When Tyler attacks Nic with "Cut Down to Size"
    And combat resolves
    Then Nic holds 3 "Spare"
    When Tyler attacks Nic with "Cut Down to Size"
    And combat resolves
    Then Nic holds 3 "Spare"
    And Nic has 8 life

  Scenario: Deadwood Rumbler
    Given a game of Flesh and Blood between Tyler and Nic
    And "Giant" is an attack with 6 power
    And "Bone" is a block with 1 defense
    And Tyler has "Giant" on top of the deck
    And Tyler holds "Deadwood Rumbler"
    And Nic has "Bone" in the graveyard
    When Tyler attacks Nic with "Deadwood Rumbler"
    And Tyler chooses "Bone"
    And combat resolves
    Then "Giant" is in the graveyard
    And "Bone" is in the banished zone
    And Nic has 12 life

  Scenario: Diamond Amulet
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler controls "Diamond Amulet"
    When Tyler activates "Diamond Amulet"
    Then Tyler has 2 action points
    And "Diamond Amulet" is in the graveyard
    And "Diamond Amulet" is face down

  Scenario: Dracona Optimai
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler controls "Dracona Optimai" and "Storm of Sandikai"
    And Tyler has "Wounding Blow (red)", "Wounding Blow (blue)", "Head Jab (red)" and "Leg Tap (red)" on top of the deck
    When Tyler attacks Nic with "Dracona Optimai"
    Then Nic has 16 life
    When combat resolves
    Then Nic has 10 life

  Scenario: Dunebreaker Cenipai
    Given a game of Flesh and Blood between Tyler and Nic
    And "Ogre" is an attack with 6 power and 1 defense
    And Tyler holds 2 "Dunebreaker Cenipai"
    And Nic holds "Ogre"
    When Tyler attacks Nic with "Dunebreaker Cenipai"
    And the combat chain closes
    Then Nic has 15 life
    And Tyler controls no "Ash"
    When Tyler attacks Nic with "Dunebreaker Cenipai"
    And Nic defends with "Ogre"
    And combat resolves
    Then Nic has 15 life
    And Tyler controls 1 "Ash"

  Scenario: Eloquent Eulogy
    Given a game of Flesh and Blood between Tyler and Nic
    And "Wall" is a block with 4 defense
    And Tyler has 2 action points
    And Tyler holds 2 "Eloquent Eulogy"
    And Nic holds "Wall"
    When Tyler attacks Nic with "Eloquent Eulogy"
    And Nic defends with "Wall"
    And the combat chain closes
    Then Tyler controls no "Eloquence"
    When Tyler attacks Nic with "Eloquent Eulogy"
    And the combat chain closes
    Then Nic has 16 life
    And Tyler controls 1 "Eloquence"

  Scenario: Engaged Swiftblade
    Given a game of Flesh and Blood between Tyler and Nic
    And "Slash" is an attack with 3 power and the type warrior
    And "Brawler" is an attack with 3 power and 2 defense
    And "Guard" is a block with 2 defense
    And Tyler holds 2 "Engaged Swiftblade" and 2 "Slash"
    And Nic holds "Brawler" and "Guard"
    When Tyler plays "Engaged Swiftblade"
    And Tyler attacks Nic with "Slash"
    And Nic defends with "Brawler"
    And combat resolves
    Then Nic has 16 life
    And Tyler has 1 action point
    When Tyler plays "Engaged Swiftblade"
    And Tyler attacks Nic with "Slash"
    And Nic defends with "Guard"
    And combat resolves
    Then Nic has 12 life
    And Tyler has 0 action points

  Scenario: Evo Battery Pack
    Given a game of Flesh and Blood between Tyler and Nic
    And "Old Vest" is an equipment with 0 defense, the type base and the type chest
    And "Gizmo" is an item
    And Tyler controls "Old Vest", "Golden Cog" and "Gizmo"
    And "Golden Cog" has 1 steam counter
    And Tyler holds "Evo Battery Pack"
    When Tyler plays "Evo Battery Pack"
    Then "Evo Battery Pack" has "Old Vest" under it
    When Tyler activates "Evo Battery Pack"
    Then "Golden Cog" has 2 steam counters
    And "Old Vest" is in the graveyard

  Scenario: Evo Zip Line
    Given a game of Flesh and Blood between Tyler and Nic
    And "Old Boots" is an equipment with 0 defense, the type base and the type legs
    And "Jab" is an attack with 3 power
    And Tyler controls "Old Boots"
    And Tyler holds "Jab" and "Evo Zip Line"
    When Tyler attacks Nic with "Jab"
    And Tyler plays "Evo Zip Line"
    And Tyler chooses "Jab"
    And combat resolves
    Then "Evo Zip Line" has "Old Boots" under it
    And Tyler has 1 action point

  Scenario: Falcon Wing
    Given a game of Flesh and Blood between Tyler and Nic
    And "Longbow" is a bow
    And Tyler controls "Longbow"
    And Tyler has "Falcon Wing" in the arsenal
    And "Falcon Wing" is face up
    And "Falcon Wing" has 1 aim counter
    When Tyler attacks Nic with "Falcon Wing"
    And combat resolves
    Then Nic has 16 life
    And Tyler has 1 action point

  Scenario: Final Act
    Given a game of Flesh and Blood between Tyler and Nic
    And "Fuel" is a block with 3 pitch
    And Tyler has 2 "Fuel" in the pitch zone
    And Nic has "Fuel" in the pitch zone
    And Tyler holds "Final Act"
    When Tyler attacks Nic with "Final Act"
    And combat resolves
    Then Nic has 13 life

  Scenario: Fletch a Blue Tail
    Given a game of Flesh and Blood between Tyler and Nic
    And "Longbow" is a bow
    And "Bolt" is an attack with 6 power and the type arrow
    And Tyler controls "Longbow"
    And Tyler has "Bolt" in the arsenal
    And "Bolt" is face up
    And "Bolt" has 1 aim counter
    And Tyler holds "Fletch a Blue Tail"
    And Nic holds "Wounding Blow (blue)" and "Wounding Blow (red)"
    When Tyler plays "Fletch a Blue Tail"
    And Tyler attacks Nic with "Bolt"
    And Nic defends with "Wounding Blow (blue)" and "Wounding Blow (red)"
    And combat resolves
    Then "Bolt" has 8 power
    And Nic has 17 life

  Scenario: Force of Nature
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 3 power and go again
    And Tyler holds "Force of Nature", "Autumn's Touch" and 2 "Jab"
    When Tyler plays "Force of Nature" fusing "Autumn's Touch"
    And Tyler attacks Nic with "Jab"
    And combat resolves
    Then Nic has 16 life
    And Tyler has 3 cards in hand
    When Tyler attacks Nic with "Jab"
    And combat resolves
    Then Nic has 13 life
    And Tyler has 2 cards in hand

  Scenario: Fulminate
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 2 power
    And Tyler has 2 action points
    And Tyler holds 2 "Fulminate", "Autumn's Touch", "Heaven's Claws" and 2 "Jab"
    When Tyler plays "Fulminate" fusing "Autumn's Touch"
    And Tyler attacks Nic with "Jab"
    And combat resolves
    Then Nic has 15 life
    And Tyler has 1 action point
    When Tyler plays "Fulminate" fusing "Heaven's Claws"
    And Tyler attacks Nic with "Jab"
    And combat resolves
    Then Nic has 10 life
    And Tyler has 1 action point

  Scenario: Gold
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler has 2 resources
    And Tyler controls "Gold"
    When Tyler activates "Gold"
    Then Tyler has 1 card in hand
    And Tyler has 0 resources
    And Tyler has 1 action point
    And Tyler controls no "Gold"

  Scenario: Graven Justaucorpse
    Given a game of Flesh and Blood between Tyler and Nic
    And "Fuel" is a block with 2 pitch
    And Tyler has 0 resources
    And Tyler controls "Graven Justaucorpse"
    And Tyler holds "Fuel"
    When Tyler activates "Graven Justaucorpse"
    Then Tyler has 2 resources
    And "Fuel" is in the graveyard
    And "Graven Justaucorpse" is in the graveyard

  Scenario: Harmony of the Hunt
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler has 1 resource
    And Tyler holds 2 "Harmony of the Hunt" and "Wounding Blow (blue)"
    When Tyler attacks Nic with "Harmony of the Hunt"
    And combat resolves
    Then Tyler holds no "Crouching Tiger"
    When Tyler attacks Nic with "Harmony of the Hunt"
    And Tyler pitches "Wounding Blow (blue)"
    And combat resolves
    Then Tyler holds 1 "Crouching Tiger"
    And Tyler has 1 action point

  Scenario: Heavy Industry Power Plant
    Given a game of Flesh and Blood between Tyler and Nic
    And "Part" is an action with the type mechanologist
    And Tyler has 1 resource
    And Tyler controls "Heavy Industry Power Plant"
    And Tyler has 2 "Part" on top of the deck
    And Tyler holds 2 "Zero to Fifty"
    When Tyler activates "Heavy Industry Power Plant"
    Then Tyler has 0 resources
    And "Heavy Industry Power Plant" is in the graveyard
    When Tyler attacks Nic with "Zero to Fifty" with its additional cost
    And combat resolves
    And Tyler attacks Nic with "Zero to Fifty" with its additional cost
    Then Tyler has 2 resources

  Scenario: Hidden Agenda
    Given a game of Flesh and Blood between Tyler and Nic
    And "Bolt" is an attack with 3 power and the type arrow
    And Tyler has 0 resources
    And Tyler controls "Hidden Agenda"
    And Tyler has "Bolt" in the arsenal
    And "Bolt" is face down
    When Tyler activates "Hidden Agenda"
    Then Tyler has 1 resource
    And "Bolt" is face up
    And Tyler controls 1 "Hidden Agenda"
    And Tyler cannot activate "Hidden Agenda"
    When the turn ends
    Then "Hidden Agenda" is in the graveyard

  Scenario: Hope Merchant's Hood
    Given a game of Flesh and Blood between Tyler and Nic
    And "Junk" is a block with 1 defense
    And "Keeper" is a block with 1 defense
    And Tyler controls "Hope Merchant's Hood"
    And Tyler holds "Junk" and "Keeper"
    When Tyler activates "Hope Merchant's Hood"
    And Tyler chooses "Junk"
    Then Tyler drew 1 time
    And Tyler has 2 cards in hand
    And "Keeper" is in hand
    And Tyler has 10 cards in the deck
    And "Hope Merchant's Hood" is in the graveyard

  Scenario: Icy Encounter
    Given a game of Flesh and Blood between Tyler and Nic
    And "Wall" is a block with 6 defense
    And Tyler has 2 action points
    And Tyler holds 2 "Icy Encounter"
    And Nic holds "Wall"
    When Tyler attacks Nic with "Icy Encounter"
    And Nic defends with "Wall"
    And combat resolves
    Then Nic controls no "Frostbite"
    When Tyler attacks Nic with "Icy Encounter"
    And combat resolves
    Then Nic controls 1 "Frostbite"
    And Tyler controls no "Frostbite"

  Scenario: Insidious Chill
    Given a game of Flesh and Blood between Tyler and Nic
    And "Sleet" is an attack with 1 power, go again and ice fusion
    And "Spare" is a block with 1 defense
    And Tyler has 2 action points
    And Tyler holds "Insidious Chill", 2 "Sleet" and "Winter's Grasp"
    And Nic holds 2 "Spare"
    And Nic has 2 resources
    When Tyler plays "Insidious Chill"
    And Tyler attacks Nic with "Sleet" fusing "Winter's Grasp"
    And Tyler chooses Nic
    And combat resolves
    Then "Insidious Chill" has 2 frost counters
    And Nic holds 1 "Spare"
    When Tyler attacks Nic with "Sleet" fusing "Winter's Grasp"
    And Tyler chooses Nic
    And Nic uses "Insidious Chill"
    And combat resolves
    Then "Insidious Chill" has 1 frost counter
    And Nic holds 1 "Spare"
    And Nic has 0 resources

  Scenario: Ironhide Plate
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 4 power
    And Tyler holds "Jab"
    And Nic controls "Ironhide Plate"
    And Nic has 1 resource
    When Tyler attacks Nic with "Jab"
    And Nic defends with "Ironhide Plate"
    And Nic uses "Ironhide Plate"
    And combat resolves
    Then Nic has 18 life
    And Nic has 0 resources
    When the combat chain closes
    Then "Ironhide Plate" is in the graveyard

  Scenario: Just a Nick
    Given a game of Flesh and Blood between Tyler and Nic
    And "Stab" is an attack with 1 power and stealth
    And "Junk" is a block with 1 defense
    And Tyler holds "Stab" and "Just a Nick"
    And Nic has "Junk" on top of the deck
    When Tyler attacks Nic with "Stab"
    And Tyler plays "Just a Nick"
    And Tyler chooses mode 1
    And Tyler chooses mode 2
    And combat resolves
    Then Nic has 14 life
    And "Junk" is in the banished zone

  Scenario: Lace with Inertia
    Given a game of Flesh and Blood between Tyler and Nic
    And "Longbow" is a bow
    And "Bolt" is an attack with 3 power and the type arrow
    And Tyler controls "Longbow"
    And Tyler has "Bolt" in the arsenal
    And Tyler holds "Lace with Inertia"
    When Tyler plays "Lace with Inertia"
    And Tyler attacks Nic with "Bolt"
    And combat resolves
    Then Nic has 14 life
    And Nic controls 1 "Inertia"
    And Tyler controls no "Inertia"

  Scenario: Lexi, Livewire
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler is playing as "Lexi, Livewire"
    And "Jab" is an attack with 3 power
    And Tyler has "Winter's Grasp" and "Heaven's Claws" in the arsenal
    And "Winter's Grasp" is face down
    And "Heaven's Claws" is face down
    And Tyler holds "Jab"
    When Tyler activates "Lexi, Livewire"
    And Tyler chooses "Winter's Grasp"
    And Tyler chooses Nic
    Then Nic controls 1 "Frostbite"
    And "Winter's Grasp" is face up
    And Tyler cannot activate "Lexi, Livewire"
    When the turn ends
    And the turn ends
    And Tyler activates "Lexi, Livewire"
    And Tyler attacks Nic with "Jab"
    And combat resolves
    Then Tyler has 1 action point
    And Nic controls no "Frostbite"

  Scenario: Loyalty Beyond the Grave
    Given a game of Flesh and Blood between Tyler and Nic
    And Nic has 2 "Loyalty Beyond the Grave" in the graveyard
    When the turn ends
    And Nic uses "Loyalty Beyond the Grave"
    Then Nic has 2 "Loyalty Beyond the Grave" in the banished zone
    And Nic has 1 card in hand

  Scenario: Marlynn
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler is playing as "Marlynn"
    And Tyler controls 2 "Gold"
    When Tyler activates "Marlynn"
    Then Tyler holds 1 "Goldfin Harpoon"
    And Tyler controls 1 "Gold"
    And "Marlynn" is tapped
    When Tyler activates "Gold"
    And Tyler uses "Marlynn"
    Then "Goldfin Harpoon" is in the arsenal
    And "Goldfin Harpoon" is face up

  Scenario: Memorial Ground
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 3 power and 2 cost
    And "Giant" is an attack with 6 power and 3 cost
    And Tyler has "Jab" and "Giant" in the graveyard
    And Tyler holds "Memorial Ground"
    Then Tyler cannot play "Memorial Ground" targeting "Giant"
    When Tyler plays "Memorial Ground" targeting "Jab"
    Then "Jab" is in the deck
    When the turn ends
    Then "Jab" is in hand

  Scenario: Monstrous Veil
    Given a game of Flesh and Blood between Tyler and Nic
    And "Fresh" is a block with 1 defense
    And Tyler controls "Monstrous Veil"
    And Tyler has "Fresh" on top of the deck
    When Tyler activates "Monstrous Veil"
    Then "Fresh" is in the graveyard
    And Tyler has 0 cards in hand
    And "Monstrous Veil" is in the graveyard
    And Tyler has 1 action point

  Scenario: Nimby
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler has "Nimblism" in the deck
    And Tyler holds "Nimby"
    When Tyler attacks Nic with "Nimby"
    And Tyler uses "Nimby"
    And Tyler chooses "Nimblism"
    And combat resolves
    Then "Nimblism" is in hand
    And Nic has 17 life

  Scenario: Ollin Ice Cap
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 5 power and go again
    And "Guard" is a block with 3 defense
    And Tyler holds 2 "Jab"
    And Nic controls 2 "Ollin Ice Cap"
    And Nic holds "Guard" and "Winter's Grasp"
    When Tyler attacks Nic with "Jab"
    And Nic defends with "Ollin Ice Cap" and "Guard"
    And the combat chain closes
    Then Tyler controls no "Frostbite"
    And Nic controls 1 "Ollin Ice Cap"
    When Tyler attacks Nic with "Jab"
    And Nic defends with "Ollin Ice Cap" and "Winter's Grasp"
    Then Tyler controls 1 "Frostbite"

  Scenario: Overcome Adversity
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 3 power
    And Tyler controls "Agility"
    And Tyler holds 2 "Jab"
    And Nic controls "Overcome Adversity"
    When Tyler attacks Nic with "Jab"
    Then Nic cannot defend with "Overcome Adversity"
    When the turn ends
    And the turn ends
    And Tyler attacks Nic with "Jab"
    And Nic defends with "Overcome Adversity"
    And the combat chain closes
    Then Nic has 16 life
    And "Overcome Adversity" is in the graveyard

  Scenario: Peg Leg
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 3 power and 0 cost
    And Tyler has 3 resources
    And Tyler controls "Peg Leg"
    And Tyler holds 2 "Jab"
    When Tyler activates "Peg Leg"
    And Tyler attacks Nic with "Jab"
    And combat resolves
    Then Tyler has 1 action point
    And Tyler has 0 resources
    And "Peg Leg" is in the graveyard
    When Tyler attacks Nic with "Jab"
    And combat resolves
    Then Tyler has 0 action points

  Scenario: Pitfall Trap
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 4 power, 0 cost and go again
    And "Cross" is an attack with 4 power
    And Tyler has 1 resource
    And Tyler holds 2 "Jab" and "Pitfall Trap"
    And Nic has 2 "Pitfall Trap" in the arsenal
    And Nic holds "Cross"
    When Tyler attacks Nic with "Jab"
    And Nic plays Nic's "Pitfall Trap"
    And combat resolves
    Then Tyler has 18 life
    When Tyler attacks Nic with "Jab"
    And Nic plays Nic's "Pitfall Trap"
    And Tyler uses Nic's "Pitfall Trap"
    And combat resolves
    Then Tyler has 18 life
    And Tyler has 0 resources
    When the turn ends
    And Nic attacks Tyler with "Cross"
    Then Tyler cannot play Tyler's "Pitfall Trap"

  Scenario: Potion of Ironhide
    Given a game of Flesh and Blood between Tyler and Nic
    And "Giant" is an attack with 8 power
    And "Brawler" is an attack with 3 power and 2 defense
    And "Parry" is an action with 2 defense
    And Tyler holds "Giant"
    And Nic controls "Potion of Ironhide"
    And Nic holds "Brawler" and "Parry"
    When Tyler attacks Nic with "Giant"
    And Nic defends with "Brawler" and "Parry"
    And Nic activates "Potion of Ironhide"
    And combat resolves
    Then Nic has 17 life
    And "Potion of Ironhide" is in the graveyard

  Scenario: Prismatic Leyline
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler holds "Prismatic Leyline", 2 "Head Jab (red)", "Head Jab (yellow)" and "Head Jab (blue)"
    When Tyler plays "Prismatic Leyline"
    And Tyler attacks Nic with "Head Jab (blue)"
    And combat resolves
    Then Nic has 16 life
    When Tyler attacks Nic with "Head Jab (red)"
    And combat resolves
    Then Nic has 12 life
    When Tyler attacks Nic with "Head Jab (yellow)"
    And combat resolves
    And Tyler attacks Nic with "Head Jab (red)"
    And combat resolves
    Then Nic has 5 life

  Scenario: Pummel
    Given a game of Flesh and Blood between Tyler and Nic
    And "Wallop Swing" is an attack with 3 power, 2 cost and go again
    And "Club" is a weapon with 2 power and the type club
    And "Spare" is a block with 1 defense
    And Tyler controls "Club"
    And Tyler holds "Wallop Swing" and 2 "Pummel"
    And Nic holds 2 "Spare"
    When Tyler attacks Nic with "Wallop Swing"
    And Tyler plays "Pummel" targeting "Wallop Swing"
    And Tyler chooses mode 2
    And combat resolves
    Then Nic has 13 life
    And Nic holds 1 "Spare"
    When Tyler attacks Nic with "Club"
    And Tyler plays "Pummel" targeting "Club"
    And Tyler chooses mode 1
    And combat resolves
    Then Nic has 7 life
    And Nic holds 1 "Spare"

  Scenario: Radiant Forcefield
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 3 power and go again
    And "Offering" is a block with 1 defense
    And Tyler holds 2 "Jab"
    And Nic has 2 "Offering" in the soul
    And Nic controls "Radiant Forcefield"
    When Tyler attacks Nic with "Jab"
    And combat resolves
    Then Nic has 18 life
    And Nic controls 1 "Radiant Forcefield"
    When Tyler attacks Nic with "Jab"
    And combat resolves
    Then Nic has 16 life
    And Nic has 2 "Offering" in the banished zone
    And "Radiant Forcefield" is in the graveyard

  Scenario: Razor's Edge
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 1 power and go again
    And "Stab" is an attack with 3 power and stealth
    And Tyler holds "Jab", "Stab" and "Razor's Edge"
    When Tyler attacks Nic with "Jab"
    Then Tyler cannot play "Razor's Edge" targeting "Jab"
    When combat resolves
    And Tyler attacks Nic with "Stab"
    And Tyler plays "Razor's Edge" targeting "Stab"
    And combat resolves
    Then Nic has 13 life

  Scenario: Reek of Corruption
    Given a game of Flesh and Blood between Tyler and Nic
    And "Spare" is a block with 1 defense
    And Tyler has 2 action points
    And Tyler holds 2 "Reek of Corruption" and "Sigil of Earth"
    And Nic holds "Spare"
    When Tyler attacks Nic with "Reek of Corruption"
    And combat resolves
    Then "Spare" is in hand
    When Tyler plays "Sigil of Earth"
    And Tyler attacks Nic with "Reek of Corruption"
    And combat resolves
    Then "Spare" is in the graveyard
    And Nic has 12 life

  Scenario: Ridge Rider Shot
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler is playing as "Azalea"
    And "Stash" is a block with 1 defense
    And "First" is a block with 1 defense
    And "Second" is a block with 1 defense
    And Tyler has "Stash" in the arsenal
    And Tyler has "Ridge Rider Shot", "First" and "Second" on top of the deck
    When Tyler activates "Azalea"
    And Tyler chooses "First"
    Then "Ridge Rider Shot" is in the arsenal
    When the turn ends
    Then Tyler holds no "First" and 1 "Second"

  Scenario: Rob the Rich
    Given a game of Flesh and Blood between Tyler and Nic
    And "Cheap" is an action with 1 cost
    And "Pricey" is an action with 2 cost
    And Tyler has 2 action points
    And Tyler holds 2 "Rob the Rich"
    And Nic has "Cheap" and "Pricey" on top of the deck
    When Tyler attacks Nic with "Rob the Rich"
    And the combat chain closes
    Then "Cheap" is in the banished zone
    And Tyler controls no "Silver"
    When Tyler attacks Nic with "Rob the Rich"
    And combat resolves
    Then "Pricey" is in the banished zone
    And Tyler controls 1 "Silver"

  Scenario: Runeblood Barrier
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 3 power and go again
    And Tyler holds "Runeblood Barrier"
    And Nic holds 2 "Jab"
    When Tyler plays "Runeblood Barrier"
    And the turn ends
    And Nic attacks Tyler with "Jab"
    And combat resolves
    Then Tyler has 20 life
    And Tyler controls 1 "Runechant"
    When Nic attacks Tyler with "Jab"
    And combat resolves
    Then Tyler has 18 life
    And Tyler controls no "Runechant"
    When the turn ends
    Then "Runeblood Barrier" is in the graveyard

  Scenario: Savage Beatdown
    Given a game of Flesh and Blood between Tyler and Nic
    And "Giant" is an attack with 6 power
    And Tyler controls "Bandana of the Blue Beyond"
    And Tyler holds "Savage Beatdown" and 2 "Giant"
    Then Tyler cannot attack Nic with "Savage Beatdown"
    When Tyler activates "Bandana of the Blue Beyond"
    And Tyler chooses "Giant"
    And Tyler attacks Nic with "Savage Beatdown"
    And combat resolves
    Then Nic has 8 life
    And Tyler has 2 "Giant" in the graveyard

  Scenario: Scrap Trader
    Given a game of Flesh and Blood between Tyler and Nic
    And "Gizmo" is an item
    And Tyler has 0 resources
    And Tyler has 2 "Gizmo" in the graveyard
    And Tyler holds "Scrap Trader"
    When Tyler plays "Scrap Trader"
    And Tyler uses "Scrap Trader"
    And Tyler uses "Scrap Trader"
    Then Tyler has 4 resources
    And Tyler has 2 "Gizmo" in the banished zone

  Scenario: Seek and Destroy
    Given a game of Flesh and Blood between Tyler and Nic
    And "Longbow" is a bow
    And "Bolt" is an attack with 3 power and the type arrow
    And "Spare" is a block with 1 defense
    And "Stash" is a block with 1 defense
    And Tyler controls "Longbow"
    And Tyler has "Bolt" in the arsenal
    And Tyler holds "Seek and Destroy"
    And Nic holds 2 "Spare"
    And Nic has "Stash" in the arsenal
    When Tyler plays "Seek and Destroy"
    And Tyler attacks Nic with "Bolt"
    And combat resolves
    And the turn ends
    Then Nic has 14 life
    And Nic holds 2 "Spare"
    When the turn ends
    Then Nic has 2 "Spare" and 1 "Stash" in the graveyard

  Scenario: Shelter from the Storm
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 3 power and go again
    And Tyler holds 4 "Jab"
    And Nic holds "Shelter from the Storm"
    When Tyler attacks Nic with "Jab"
    And Nic activates "Shelter from the Storm"
    And combat resolves
    Then Nic has 18 life
    And "Shelter from the Storm" is in the graveyard
    When Tyler attacks Nic with "Jab"
    And combat resolves
    And Tyler attacks Nic with "Jab"
    And combat resolves
    And Tyler attacks Nic with "Jab"
    And combat resolves
    Then Nic has 11 life

  Scenario: Sigil of Earth
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler holds "Sigil of Earth"
    When Tyler plays "Sigil of Earth"
    Then Tyler has 1 action point
    When the turn ends
    Then Tyler controls 1 "Sigil of Earth" and no "Embodiment of Earth"
    When the turn ends
    Then Tyler controls no "Sigil of Earth" and 1 "Embodiment of Earth"

  Scenario: Sink Below
    Given a game of Flesh and Blood between Tyler and Nic
    And "Giant" is an attack with 6 power
    And "Spare" is a block with 1 defense
    And "Fresh" is a block with 1 defense
    And Tyler holds "Giant"
    And Nic holds "Sink Below" and "Spare"
    And Nic has "Fresh" on top of the deck
    When Tyler attacks Nic with "Giant"
    And Nic plays "Sink Below"
    And Nic uses "Sink Below"
    And combat resolves
    Then Nic has 18 life
    And "Fresh" is in hand
    And "Spare" is in the deck

  Scenario: Sleep Dart
    Given a game of Flesh and Blood between Tyler and Nic
    And Nic is playing as "Ira, Crimson Haze"
    And "Longbow" is a bow
    And "Jab" is an attack with 2 power and go again
    And Tyler controls "Longbow"
    And Tyler has "Sleep Dart" in the arsenal
    And Nic holds 4 "Jab"
    When Tyler attacks Nic with "Sleep Dart"
    And combat resolves
    And the turn ends
    And Nic attacks Tyler with "Jab"
    And combat resolves
    And Nic attacks Tyler with "Jab"
    And combat resolves
    Then Tyler has 16 life
    When the turn ends
    And the turn ends
    And Nic attacks Tyler with "Jab"
    And combat resolves
    And Nic attacks Tyler with "Jab"
    And combat resolves
    Then Tyler has 11 life

  Scenario: Sonata Galaxia
    Given a game of Flesh and Blood between Tyler and Nic
    And "Hex" is an aura with 2 cost and the type runeblade
    And Tyler has 3 resources
    And Tyler controls "Runechant"
    And Tyler has "Hex" in the deck
    And Tyler holds "Sonata Galaxia"
    When Tyler plays "Sonata Galaxia"
    And Tyler chooses 2
    And Tyler chooses "Hex"
    Then Tyler controls 1 "Hex"
    And Tyler has 0 resources
    And Tyler has 1 action point

  Scenario: Spell Fray Cloak
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler holds "Zap"
    And Nic controls "Spell Fray Cloak"
    When Tyler plays "Zap" targeting Nic
    And Nic uses "Spell Fray Cloak"
    Then Nic has 18 life
    And "Spell Fray Cloak" is in the graveyard

  Scenario: Spring Tidings
    Given a game of Flesh and Blood between Tyler and Nic
    And "Poke" is an attack with 2 power and go again
    And "Jab" is an attack with 3 power and go again
    And Tyler holds 2 "Poke", "Jab" and "Spring Tidings"
    When Tyler attacks Nic with "Poke"
    And combat resolves
    And Tyler attacks Nic with "Jab"
    And combat resolves
    And Tyler attacks Nic with "Poke"
    And combat resolves
    And Tyler attacks Nic with "Spring Tidings"
    And combat resolves
    Then Tyler has 2 cards in hand
    And Tyler has 1 action point

  Scenario: Steelbraid Buckler
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 3 power and go again
    And Tyler holds 2 "Jab"
    And Nic controls "Steelbraid Buckler"
    When Tyler attacks Nic with "Jab"
    And Nic defends with "Steelbraid Buckler"
    And the combat chain closes
    Then Nic has 19 life
    And "Steelbraid Buckler" has 1 defense
    When Tyler attacks Nic with "Jab"
    And Nic defends with "Steelbraid Buckler"
    And the combat chain closes
    Then Nic has 17 life
    And "Steelbraid Buckler" is in the graveyard

  Scenario: Summerwood Shelter
    Given a game of Flesh and Blood between Tyler and Nic
    And "Giant" is an attack with 9 power
    And "Root" is an action with 2 defense and the type earth
    And "Parry" is an action with 2 defense
    And Tyler holds "Giant"
    And Nic holds "Root", "Parry" and "Summerwood Shelter"
    When Tyler attacks Nic with "Giant"
    And Nic defends with "Root" and "Parry"
    Then Nic cannot play "Summerwood Shelter" targeting "Parry"
    When Nic plays "Summerwood Shelter" targeting "Root"
    And combat resolves
    Then Nic has 19 life

  Scenario: Take Cover
    Given a game of Flesh and Blood between Tyler and Nic
    And "Giant" is an attack with 6 power
    And "Spare" is a block with 1 defense
    And Tyler holds "Giant"
    And Nic holds "Take Cover" and "Spare"
    When Tyler attacks Nic with "Giant"
    And Nic plays "Take Cover"
    And Nic uses "Take Cover"
    And combat resolves
    Then Nic has 18 life
    And "Spare" is in the arsenal
    And "Spare" is face down

  Scenario: Teklo Base Legs
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 3 power
    And Tyler holds "Jab"
    And Nic controls "Teklo Base Legs"
    When Tyler attacks Nic with "Jab"
    And Nic defends with "Teklo Base Legs"
    And the combat chain closes
    Then Nic has 18 life
    And "Teklo Base Legs" is in the graveyard

  Scenario: The Weakest Link
    Given a game of Flesh and Blood between Tyler and Nic
    And "Guard" is a block with 3 defense
    And Tyler holds "The Weakest Link"
    And Nic holds "Blink" and "Guard"
    When Tyler attacks Nic with "The Weakest Link"
    And Tyler chooses "Blink"
    And combat resolves
    Then "Blink" is in the graveyard
    And "Guard" is in hand
    And Tyler has 1 card in hand
    And Tyler cannot choose "Guard"

  Scenario: Tiger Swipe
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler holds 2 "Crouching Tiger" and "Tiger Swipe"
    When Tyler attacks Nic with "Crouching Tiger"
    And combat resolves
    And Tyler attacks Nic with "Crouching Tiger"
    And combat resolves
    And Tyler attacks Nic with "Tiger Swipe"
    And combat resolves
    Then Nic has 16 life
    And Tyler has 1 action point
    And Tyler has 2 "Crouching Tiger" in the banished zone
    And Tyler can attack Nic with "Crouching Tiger"

  Scenario: Torque Tuned
    Given a game of Flesh and Blood between Tyler and Nic
    And "Gizmo" is an item
    And Tyler controls "Gold"
    And Tyler holds "Torque Tuned"
    And Nic holds "Torque Tuned"
    And Nic controls "Gizmo"
    When Tyler activates "Gold"
    And Tyler attacks Nic with Tyler's "Torque Tuned"
    Then Tyler's "Torque Tuned" has overpower
    When Nic defends with Nic's "Torque Tuned"
    And Nic uses Nic's "Torque Tuned"
    And combat resolves
    Then Nic has 18 life
    And "Gizmo" is in the graveyard

  Scenario: Twin Drive
    Given a game of Flesh and Blood between Tyler and Nic
    And "Junk" is an action
    And "Part" is an action with the type mechanologist
    And Tyler has "Junk" and "Part" on top of the deck
    And Tyler holds "Twin Drive"
    When Tyler attacks Nic with "Twin Drive"
    And Tyler uses "Twin Drive"
    And Tyler uses "Twin Drive"
    And combat resolves
    Then Tyler has 1 "Junk" and 1 "Part" in the banished zone
    And Tyler has 1 action point
    And Nic has 15 life

  Scenario: Uzuri, Switchblade
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler is playing as "Uzuri, Switchblade"
    And "Stab" is an attack with 1 power and stealth
    And "Wallop Swing" is an attack with 6 power and 2 cost
    And Tyler holds "Stab" and "Wallop Swing"
    When Tyler attacks Nic with "Stab"
    And Tyler activates "Uzuri, Switchblade" targeting "Stab"
    Then "Stab" is in the deck
    And "Wallop Swing" is attacking
    When combat resolves
    Then Nic has 14 life

  Scenario: Vile Inquisition
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler has 2 action points
    And Tyler has 0 resources
    And Tyler has 3 "Vile Inquisition" in the banished zone
    And Nic has "Wounding Blow (red)" and "Wounding Blow (blue)" on top of the deck
    When Tyler plays "Vile Inquisition" targeting Nic
    Then Nic has 19 life
    When Tyler plays "Vile Inquisition" targeting Nic
    Then Nic has 19 life
    And Nic has 2 cards in the banished zone
    When the turn ends
    Then Tyler has 19 life

  Scenario: Wall of Meat and Muscle
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 4 power
    And "Brawler" is an attack with 3 power
    And Tyler holds "Jab"
    And Nic holds "Wall of Meat and Muscle"
    And Nic controls "Might"
    And Nic has "Brawler" in the graveyard
    When Tyler attacks Nic with "Jab"
    And Nic defends with "Wall of Meat and Muscle"
    And Nic uses "Wall of Meat and Muscle"
    And combat resolves
    Then Nic has 19 life
    And "Brawler" is in the deck
    When the turn ends
    And the turn ends
    Then "Brawler" is in hand

  Scenario: Well Grounded
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 5 power
    And "Leaf" is a block with 1 defense and the type earth
    And Tyler controls "Well Grounded"
    And Nic controls "Well Grounded"
    And Tyler has 3 "Leaf" in the banished zone
    And Nic has 4 "Leaf" in the banished zone
    And Tyler holds "Jab"
    Then Tyler cannot activate Tyler's "Well Grounded"
    When Tyler attacks Nic with "Jab"
    And Nic activates Nic's "Well Grounded"
    And combat resolves
    Then Nic has 17 life
    And Nic controls no "Well Grounded"

  Scenario: Wounding Blow
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler has 0 resources
    And Tyler holds "Wounding Blow"
    When Tyler attacks Nic with "Wounding Blow"
    And combat resolves
    Then Nic has 16 life
    And Tyler has 0 action points
