Feature: Abilities whose moment seldom comes in a random game

  Background:
    Given a game of Flesh and Blood between Ann and Bob
    And "Jab" is an attack with 3 power and 2 defense
    And "Ogre" is an attack with 6 power and 1 defense
    And "Chant" is an action with go again
    And "Zap" is an instant with the type wizard
    And "Knife" is a weapon with 1 power and the type dagger
    And "Longbow" is a bow

  Scenario: Sigil of Sanctuary
    Given Ann holds "Scalding Rain (red)"
    And Bob controls "Sigil of Sanctuary"
    When Ann plays "Scalding Rain" targeting Bob
    Then Bob has 17 life
    And Bob controls 1 "Embodiment of Earth"

  Scenario: Reincarnate, Rhinar and Romping Club
    Given Ann is playing as "Rhinar"
    And Ann controls "Romping Club"
    And Ann holds "Savage Swing" and "Reincarnate"
    And Bob holds "Jab"
    When Ann attacks Bob with "Savage Swing"
    And Ann chooses Bob
    Then "Reincarnate" is in the deck
    And "Romping Club" has 5 power
    And Bob has 0 cards in hand

  Scenario: Skull Crack and Run Roughshod
    Given Ann has 1 resource
    And Ann has 2 action points
    And Ann holds "Savage Swing" and "Skull Crack"
    And Ann has "Run Roughshod" in the arsenal
    Then Ann cannot attack Bob with "Run Roughshod"
    When Ann attacks Bob with "Savage Swing"
    And combat resolves
    Then Ann has 1 resource
    And Ann can attack Bob with "Run Roughshod"

  Scenario: Fool's Gold
    Given Ann holds "Savage Swing" and "Fool's Gold"
    When Ann attacks Bob with "Savage Swing"
    Then Ann controls 1 "Gold"

  Scenario: Swift Shot
    Given Ann is playing as "Azalea"
    And Ann controls "Longbow"
    And Ann has "Jab" in the arsenal
    And Ann has "Swift Shot" on top of the deck
    When Ann activates "Azalea"
    And Ann attacks Bob with "Swift Shot"
    And combat resolves
    Then Ann has 1 action point

  Scenario: Gorganian Tome, Captain's Coat and Balance of Justice
    Given Ann holds "Gorganian Tome"
    And Ann controls "Captain's Coat"
    And Bob controls "Balance of Justice"
    And Bob has "Gorganian Tome" in the graveyard
    Then Ann cannot activate "Captain's Coat"
    And Bob cannot activate "Balance of Justice"
    When Ann plays Ann's "Gorganian Tome"
    Then Ann has 2 cards in hand
    And Ann can activate "Captain's Coat"
    And Bob can activate "Balance of Justice"

  Scenario: Dawnblade
    Given Ann is playing as "Dorinthea"
    And Ann has 2 action points
    And Ann controls "Dawnblade"
    When Ann attacks Bob with "Dawnblade"
    And combat resolves
    Then "Dawnblade" has 0 +1 power counters
    When Ann attacks Bob with "Dawnblade"
    And combat resolves
    Then "Dawnblade" has 1 +1 power counter

  Scenario: Inertia Trap
    Given Ann holds "Come to Fight (red)" and "Jab"
    And Bob holds "Inertia Trap"
    When Ann plays "Come to Fight"
    And Ann attacks Bob with "Jab"
    And Bob plays "Inertia Trap"
    Then Ann controls 1 "Inertia"

  Scenario: Graphene Chelicera
    Given Ann controls "Graphene Chelicera"
    And Bob is marked
    When Ann attacks Bob with "Graphene Chelicera"
    And combat resolves
    Then Ann has 1 action point

  Scenario: Kyloria
    Given "Gizmo" is an item
    And Ann controls "Kyloria" and "Storm of Sandikai"
    And Bob controls "Gizmo"
    When Ann attacks Bob with "Kyloria"
    And combat resolves
    Then Ann controls 1 "Gizmo"
    And Ann has 0 cards in hand

  Scenario: Wallop
    Given Ann holds "Jab"
    And Bob holds "Test of Might"
    And Bob has "Wallop" on top of the deck
    When Ann attacks Bob with "Jab"
    And Bob defends with "Test of Might"
    Then Bob controls 1 "Vigor" and 1 "Might"

  Scenario: Phantasmal Haze, Phantasmal Footsteps and Frightmare
    Given Ann holds "Phantasmal Haze (red)" and "Frightmare"
    And Ann controls "Phantasmal Footsteps"
    And Bob holds "Ogre"
    Then Ann cannot attack Bob with "Frightmare"
    When Ann attacks Bob with "Phantasmal Haze"
    And Bob defends with "Ogre"
    And Ann uses "Phantasmal Footsteps"
    Then Ann controls 1 "Spectral Shield"
    And Ann can attack Bob with "Frightmare"

  Scenario: Swing Big
    Given "Wall" is a block with 8 defense
    And Ann holds "Swing Big"
    And Bob holds "Wall"
    When Ann attacks Bob with "Swing Big"
    And Bob defends with "Wall"
    And the combat chain closes
    Then Bob controls 1 "Quicken"

  Scenario: Goldfin Harpoon
    Given Ann controls "Longbow"
    And Ann has "Goldfin Harpoon" in the arsenal
    When Ann attacks Bob with "Goldfin Harpoon"
    And the combat chain closes
    Then Ann has 0 cards in the graveyard

  Scenario: Banneret of Courage
    Given Ann holds "Bolt of Courage (red)" and "Banneret of Courage"
    When Ann attacks Bob with "Bolt of Courage" with its additional cost
    Then "Banneret of Courage" is in the soul
    And Ann controls 1 "Courage"

  Scenario: Apex Bonebreaker
    Given Ann holds "Jab"
    And Bob controls "Apex Bonebreaker"
    And Bob holds "Ogre"
    When Ann attacks Bob with "Jab"
    And Bob defends with "Ogre" and "Apex Bonebreaker"
    Then Bob controls 1 "Might"

  Scenario: Mind's Desire
    Given Ann holds "Mind's Desire"
    And Bob has "Chant" on top of the deck
    When Ann attacks Bob with "Mind's Desire"
    And combat resolves
    Then Ann has 21 life

  Scenario: Rewind
    Given Ann holds "Scalding Rain (red)"
    And Bob holds "Rewind"
    When Ann plays "Scalding Rain" targeting Bob
    And in response, Bob plays "Rewind"
    Then Ann holds "Scalding Rain"
    And Ann has 1 action point
    And Bob has 20 life

  Scenario: Pyroglyphic Protection and Ring of Roses
    Given Ann holds "Scalding Rain (red)"
    And Ann controls "Ring of Roses"
    And Bob controls "Pyroglyphic Protection (red)"
    When Ann plays "Scalding Rain" targeting Bob
    Then Bob has 19 life
    And Ann has 21 life

  Scenario: Take the Upper Hand
    Given Ann holds "Wage Gold (red)" and "Take the Upper Hand (red)"
    When Ann attacks Bob with "Wage Gold"
    And Ann uses "Wage Gold"
    Then Ann can play "Take the Upper Hand"

  Scenario: Promising Terrain
    Given Ann controls "Promising Terrain"
    And Ann holds "Seismic Stir (blue)"
    When Ann plays "Seismic Stir"
    Then Ann controls 2 "Seismic Surge"

  Scenario: Waxing Specter
    Given "Plum" is a block with 3 pitch and the type blue
    And Ann has 0 resources
    And Ann holds "Waxing Specter (red)" and "Plum"
    When Ann plays "Waxing Specter"
    Then "Waxing Specter" has 1 +1 power counter

  Scenario: Regicide
    Given Ann holds "Regicide"
    When Ann attacks Bob with "Regicide"
    And the combat chain closes
    Then Ann is defeated

  Scenario: Sigil of Parapets
    Given Ann holds "Ogre"
    And Bob holds "Sigil of Parapets" and "Zap"
    When Ann attacks Bob with "Ogre"
    And Bob plays "Sigil of Parapets"
    And Bob plays "Zap"
    And combat resolves
    Then Bob has 18 life

  Scenario: Chains of Mephetis
    Given Bob controls "Chains of Mephetis"
    And Ann holds "Gorganian Tome"
    And Ann has "Jab" on top of the deck
    When Ann plays "Gorganian Tome"
    Then "Jab" is in the banished zone
    And Ann can attack Bob with "Jab"

  Scenario: Mangle
    Given "Plate" is an equipment with 2 defense
    And Ann holds "Mangle"
    And Bob controls "Plate"
    And "Plate" has 1 -1 defense counter
    When Ann attacks Bob with "Mangle"
    And combat resolves
    Then "Plate" is in the graveyard

  Scenario: Slay the Scholars
    Given Ann holds "Slay the Scholars"
    And Bob has "Chant" on top of the deck
    When Ann attacks Bob with "Slay the Scholars"
    And combat resolves
    Then Ann controls 1 "Silver"

  Scenario: Lord Sutcliffe
    Given Ann has "Lord Sutcliffe" in the arsenal
    And "Lord Sutcliffe" is face up
    And Ann holds "Chant"
    When Ann plays "Chant"
    Then Bob has 19 life
    And "Lord Sutcliffe" has 2 lesson counters

  Scenario: Evo Command Center
    Given "Cap" is an equipment with the type base and the type head
    And Ann has 2 action points
    And Ann controls "Cap" and "Knife"
    And Ann holds "Evo Command Center"
    When Ann plays "Evo Command Center"
    And Ann activates "Evo Command Center"
    And Ann attacks Bob with "Knife"
    And combat resolves
    Then Ann has 1 card in hand
