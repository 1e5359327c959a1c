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

  Scenario: Cindra hits a marked hero
    Given Ann is playing as "Cindra"
    And Bob is marked
    And Ann holds "Jab"
    When Ann attacks Bob with "Jab"
    And combat resolves
    Then Ann controls 1 "Fealty"

  Scenario: Defang the Dragon
    Given Bob is playing as "Fang"
    And Bob is marked
    And Ann holds "Defang the Dragon"
    When Ann attacks Bob with "Defang the Dragon"
    And combat resolves
    Then Ann has 1 card in hand

  Scenario: Arakni, Trap-Door
    Given Ann is playing as "Arakni, Web of Deceit"
    And Bob is marked
    And Ann has "Inertia Trap" on top of the deck
    When the turn ends
    And Ann chooses "Arakni, Trap-Door"
    And Ann uses "Arakni, Web of Deceit"
    And Ann chooses "Inertia Trap"
    Then "Inertia Trap" is in the banished zone
    And "Inertia Trap" is face down

  Scenario: Heart of Fyendal and Vestige of Sol
    Given Ann has 0 resources
    And Ann has 10 life
    And "Lunge" is an attack with 3 power and 1 cost
    And Ann holds "Lunge" and "Heart of Fyendal"
    And Ann controls "Vestige of Sol"
    When Ann attacks Bob with "Lunge"
    Then Ann has 11 life
    And Ann has 2 resources

  Scenario: Beaten Trackers
    Given Ann controls "Beaten Trackers"
    And Ann holds "Savage Swing" and "Ogre"
    When Ann attacks Bob with "Savage Swing"
    And Ann uses "Beaten Trackers"
    Then Ann has 1 action point
    And "Beaten Trackers" is in the graveyard

  Scenario: Blaze, Firemind opts
    Given Ann is playing as "Blaze, Firemind"
    And Ann holds "Whisper of the Oracle (red)"
    When Ann plays "Whisper of the Oracle"
    And Ann chooses nothing
    Then "Blaze, Firemind" has 4 energy counters

  Scenario: Taylor equips Crown of Dominion
    Given Bob is playing as "Taylor"
    And "Cap" is an equipment with the type head
    And Bob controls "Cap"
    And Bob has "Crown of Dominion" in the inventory
    When the turn ends
    And Bob uses "Taylor"
    Then Bob controls 1 "Gold"

  Scenario: Taylor equips Cogwerx Base Arms
    Given Bob is playing as "Taylor"
    And "Glove" is an equipment with the type arms
    And Bob controls "Glove"
    And Bob has "Cogwerx Base Arms" in the inventory
    When the turn ends
    And Bob uses "Taylor"
    Then "Cogwerx Base Arms" has 1 steam counter

  Scenario: Crow's Nest and Head Shot
    Given Ann is playing as "Azalea"
    And Ann controls "Crow's Nest"
    And Ann has "Jab" in the arsenal
    And Ann has "Head Shot (red)" on top of the deck
    When Ann activates "Azalea"
    And Ann uses "Crow's Nest"
    Then "Head Shot" has 6 power
    And "Head Shot" has 1 aim counter

  Scenario: Spire Sniping
    Given Ann is playing as "Azalea"
    And Ann has "Chant" in the arsenal
    And Ann has "Spire Sniping (red)", "Jab" and "Ogre" on top of the deck
    When Ann activates "Azalea"
    Then "Spire Sniping" triggered 1 time

  Scenario: Data Doll MKII
    Given Ann is playing as "Data Doll MKII"
    And "Gadget" is an item with 2 cost and the type mechanologist
    And Ann has "Gadget" on top of the deck
    And Ann holds "Zero to Sixty (red)"
    When Ann attacks Bob with "Zero to Sixty" with its additional cost
    Then Ann controls 1 "Gadget"

  Scenario: Hadron Collider and Hooves of the Shadowbeast
    Given Ann controls "Hadron Collider (red)" and "Hooves of the Shadowbeast"
    And "Hadron Collider" has 3 steam counters
    And Ann has "Ogre" on top of the deck
    And Ann holds "Zero to Sixty (red)"
    When Ann attacks Bob with "Zero to Sixty" with its additional cost
    And Ann uses "Hooves of the Shadowbeast"
    Then "Zero to Sixty" has 7 power
    And "Hadron Collider" is in the graveyard
    And Ann has 1 action point

  Scenario: Graven Call
    Given Ann has "Graven Call" in the graveyard
    And Ann controls 2 "Silver"
    When Ann activates "Graven Call"
    Then Ann controls 1 "Graven Call"
    And "Graven Call" has 1 +1 power counter

  Scenario: Guardian of the Shadowrealm
    Given Ann has "Guardian of the Shadowrealm" in the banished zone
    When Ann activates "Guardian of the Shadowrealm"
    Then "Guardian of the Shadowrealm" is in hand

  Scenario: Minerva Themis
    Given Bob has "Minerva Themis" in the arsenal
    And Bob controls "Knife"
    When the turn ends
    And Bob uses "Minerva Themis"
    And Bob attacks Ann with "Knife"
    And combat resolves
    Then "Minerva Themis" has 1 lesson counter

  Scenario: Insidious Chill
    Given Ann controls "Insidious Chill"
    And "Insidious Chill" has 3 frost counters
    And "Icicle" is an action with the type ice
    And Ann holds "Snow Under (red)" and "Icicle"
    And Bob holds "Jab"
    And Bob has 0 resources
    When Ann attacks Bob with "Snow Under" fusing "Icicle"
    And Ann chooses Bob
    Then "Insidious Chill" has 2 frost counters
    And "Jab" is in the graveyard

  Scenario: Koi Blessed Kimono
    Given Bob controls "Koi Blessed Kimono"
    And Bob has 1 life
    And Bob has "Inner Chi" on top of the deck
    When the turn ends
    And Bob uses "Koi Blessed Kimono"
    And Bob chooses "Inner Chi"
    Then "Koi Blessed Kimono" is in the graveyard
    And "Inner Chi" is in hand

  Scenario: Prism, Advent of Thrones
    Given Ann is playing as "Prism, Advent of Thrones"
    And "Wisp" is an instant with the type figment
    And Ann has "Wisp" on top of the deck
    And Ann holds "Wartune Herald (red)"
    When Ann attacks Bob with "Wartune Herald"
    And Ann uses "Prism, Advent of Thrones"
    And Ann chooses "Wisp"
    And combat resolves
    Then Ann controls 1 "Wisp"

  Scenario: Puffin
    Given Ann is playing as "Puffin"
    And Ann holds "Hadron Collider (red)" and "Autosave Script"
    When Ann plays "Hadron Collider"
    And Ann uses "Hadron Collider"
    And Ann plays "Autosave Script"
    And Ann uses "Autosave Script"
    Then Ann has 1 card in hand

  Scenario: Riptide
    Given Bob is playing as "Riptide"
    And Bob has "Tarpit Trap" in the arsenal
    And "Quick" is an attack with 1 power and go again
    And Ann holds "Quick"
    When Ann attacks Bob with "Quick"
    And Bob plays "Tarpit Trap"
    Then Ann has 19 life

  Scenario: Skull Crushers on a 1
    Given Ann controls "Skull Crushers" and "Barkbone Strapping"
    When Ann activates "Barkbone Strapping"
    And Ann rolls 1
    Then "Skull Crushers" is in the graveyard

  Scenario: Skull Crushers on a 6
    Given Ann controls "Skull Crushers" and "Barkbone Strapping"
    And "Maul" is an attack with 3 power and the type brute
    And Ann holds "Maul"
    When Ann activates "Barkbone Strapping"
    And Ann rolls 6
    And Ann attacks Bob with "Maul"
    Then "Maul" has 4 power

  Scenario: Spirit of Eirina
    Given Ann holds "Bolt of Courage (red)" and "Spirit of Eirina"
    When Ann attacks Bob with "Bolt of Courage" with its additional cost
    Then Ann controls 1 "Spirit of Eirina"

  Scenario: Vestige of Sol
    Given Ann has 0 resources
    And Ann controls "Vestige of Sol"
    And "Ray" is an action with 2 pitch and the type light
    And "Flash" is an instant with 1 cost
    And Ann holds "Bolt of Courage (red)", "Jab", "Ray" and "Flash"
    When Ann attacks Bob with "Bolt of Courage" with its additional cost
    And Ann chooses "Jab"
    And Ann plays "Flash"
    Then Ann has 2 resources

  Scenario: The Librarian
    Given Ann has "The Librarian" in the arsenal
    And "The Librarian" is face up
    And Ann holds "Prismatic Shield (blue)"
    When Ann plays "Prismatic Shield"
    Then Ann has 1 card in hand
    And "The Librarian" has 1 lesson counter

  Scenario: Twelve Petal Kāṣāya
    Given Ann controls "Twelve Petal Kāṣāya"
    And Ann has 0 resources
    And "Azure" is an attack with 1 power and 3 pitch
    And Ann holds "Azure" and "A Drop in the Ocean"
    When Ann attacks Bob with "Azure"
    And Ann plays "A Drop in the Ocean" targeting "Azure"
    And Ann uses "Twelve Petal Kāṣāya"
    Then Ann has 1 resources

  Scenario: Brutus, Summa Rudis settles a tie
    Given Ann is playing as "Brutus, Summa Rudis"
    And Ann holds "Jab"
    And Bob holds "Test of Strength"
    When Ann attacks Bob with "Jab"
    And Bob defends with "Test of Strength"
    And Ann chooses Ann
    Then Ann won the clash
    And Ann controls 1 "Gold"

  Scenario: Amulet of Earth
    Given Ann controls "Amulet of Earth"
    And "Clod" is an action with the type earth
    And Ann holds "Entwine Earth (red)" and "Clod"
    Then Ann cannot activate "Amulet of Earth"
    When Ann attacks Bob with "Entwine Earth" fusing "Clod"
    And Ann activates "Amulet of Earth"
    Then "Entwine Earth" has 9 power

  Scenario: Doomsday
    Given "Debt" is an attack with 1 power and blood debt
    And Ann has 6 "Debt" in the banished zone
    And Ann holds "Doomsday"
    When Ann plays "Doomsday"
    Then Ann controls 1 "Blasmophet, the Soul Harvester"

  Scenario: Evo Heartdrive
    Given "Frame" is an equipment with the type base and the type chest
    And "Lunge" is an attack with 3 power, 1 cost and the type action
    And Ann controls "Frame"
    And Ann holds "Evo Heartdrive" and "Lunge"
    And Ann has 0 resources
    When Ann plays "Evo Heartdrive"
    Then Ann can attack Bob with "Lunge"

  Scenario: Flight Path
    Given Ann controls "Longbow" and "Flight Path"
    And Ann has "Head Shot (red)" in the arsenal
    And "Head Shot" has 1 aim counter
    When Ann attacks Bob with "Head Shot"
    And Ann activates "Flight Path" targeting "Head Shot"
    Then "Head Shot" has go again

  Scenario: Hunt to the Ends of Rathe
    Given Bob is playing as "Arakni, Web of Deceit"
    And Ann holds "Hunt to the Ends of Rathe"
    When Ann attacks Bob with "Hunt to the Ends of Rathe"
    Then Bob is marked

  Scenario: Walk the Plank
    Given Bob is playing as "Puffin"
    And Ann holds "Walk the Plank (red)"
    When Ann attacks Bob with "Walk the Plank"
    And combat resolves
    Then Bob is tapped

  Scenario: Banneret of Resilience
    Given Ann holds "Bolt of Courage (red)" and "Banneret of Resilience"
    When Ann attacks Bob with "Bolt of Courage" with its additional cost
    Then "Banneret of Resilience" triggered 1 time

  Scenario: Extinguish the Flames
    Given Bob is playing as "Cindra"
    And Bob is marked
    And Ann holds "Extinguish the Flames"
    When Ann attacks Bob with "Extinguish the Flames"
    And combat resolves
    Then Ann has 1 card in hand

  Scenario: Amulet of Lightning
    Given Ann controls "Amulet of Lightning"
    And "Spark" is an action with the type lightning
    And Ann holds "Arcanic Shockwave (red)" and "Spark"
    When Ann attacks Bob with "Arcanic Shockwave" fusing "Spark"
    And Ann chooses Bob
    And Ann activates "Amulet of Lightning" targeting "Arcanic Shockwave"
    Then "Arcanic Shockwave" has go again

  Scenario: Astral Etchings
    Given Ann controls "Spectral Shield"
    And Ann holds "Astral Etchings (red)"
    When Ann plays "Astral Etchings" targeting "Spectral Shield"
    Then "Spectral Shield" has 3 +1 power counters

  Scenario: Banksy
    Given Ann controls "Banksy"
    And Ann holds "Hadron Collider (red)"
    When Ann plays "Hadron Collider"
    And Ann uses "Hadron Collider"
    And Ann attacks Bob with "Banksy"
    And combat resolves
    Then "Hadron Collider" has 4 steam counters

  Scenario: Chief Ruk'utan
    Given Ann has "Chief Ruk'utan" in the arsenal
    And "Chief Ruk'utan" is face up
    And Ann holds "Ogre"
    And Bob holds "Jab"
    When Ann attacks Bob with "Ogre"
    And Ann chooses Bob
    Then "Chief Ruk'utan" has 1 lesson counter
    And Bob has 0 cards in hand

  Scenario: Evo Recall
    Given "Frame" is an equipment with the type base and the type head
    And Ann controls "Frame"
    And Ann holds "Evo Recall"
    And Ann has "Zero to Sixty (red)" in the banished zone
    When Ann plays "Evo Recall"
    And Ann chooses "Zero to Sixty"
    Then "Zero to Sixty" is in the deck

  Scenario: Evo Speedslip
    Given "Frame" is an equipment with the type base and the type legs
    And Ann controls "Frame"
    And Ann holds "Evo Speedslip" and "Snatch (red)"
    And Ann has "Zero to Sixty (red)" on top of the deck
    When Ann plays "Evo Speedslip"
    And Ann attacks Bob with "Snatch"
    And Ann uses "Snatch"
    Then "Snatch" has go again

  Scenario: Evo Zoom Call
    Given "Frame" is an equipment with the type base and the type head
    And Ann controls "Frame"
    And Ann holds "Evo Zoom Call" and "Jab"
    When Ann plays "Evo Zoom Call"
    And Ann uses "Evo Zoom Call"
    Then "Jab" is in the banished zone
    And Ann has 1 card in hand

  Scenario: Hala Goldenhelm
    Given Ann has "Hala Goldenhelm" in the arsenal
    And "Hala Goldenhelm" is face up
    And Ann controls "Dawnblade"
    When Ann attacks Bob with "Dawnblade"
    And combat resolves
    Then "Hala Goldenhelm" has 1 lesson counter
    And Ann has 1 action point

  Scenario: Hand of Vengeance
    Given Bob is playing as "Arakni, Web of Deceit"
    And Ann controls "Hand of Vengeance"
    And Ann holds "Jab"
    When Ann attacks Bob with "Jab"
    And Ann activates "Hand of Vengeance" targeting "Jab"
    Then "Jab" has 4 power

  Scenario: Kayo, Armed and Dangerous
    Given Ann is playing as "Kayo, Armed and Dangerous"
    And Ann holds "Savage Swing" and "Ogre"
    When Ann attacks Bob with "Savage Swing"
    Then Ann controls 1 "Might"

  Scenario: Lay to Rest
    Given Bob is playing as "Levia"
    And Ann holds "Lay to Rest (red)"
    And Bob has "Jab" in the banished zone
    When Ann attacks Bob with "Lay to Rest"
    And Ann uses "Lay to Rest"
    And combat resolves
    Then "Lay to Rest" triggered 2 times
    And "Jab" is face down

  Scenario: Mark of the Black Widow
    Given Bob is marked
    And Bob holds "Jab"
    And Ann holds "Mark of the Black Widow (red)"
    When Ann attacks Bob with "Mark of the Black Widow"
    And combat resolves
    Then "Jab" is in the banished zone

  Scenario: Shift the Tide of Battle
    Given Ann controls "Dawnblade"
    And "Dawnblade" has 1 +1 power counter
    And Ann holds "Shift the Tide of Battle"
    When Ann attacks Bob with "Dawnblade"
    And Ann plays "Shift the Tide of Battle" targeting "Dawnblade"
    And combat resolves
    Then Ann has 1 action point
    And Ann controls 1 "Agility"

  Scenario: Smelting of the Old Ones
    Given Bob is playing as "Bravo"
    And "Plate" is an equipment with 2 defense
    And Bob controls "Plate"
    And "Plate" has 1 -1 defense counter
    And Ann holds "Smelting of the Old Ones"
    When Ann attacks Bob with "Smelting of the Old Ones"
    And combat resolves
    Then "Plate" is in the graveyard

  Scenario: Yendurai
    Given Bob controls "Yendurai"
    And "Yendurai" has 1 endurance counter
    And Ann holds "Jab"
    When Ann attacks "Yendurai" with "Jab"
    And combat resolves
    Then "Yendurai" has 0 endurance counters
    And "Yendurai" was dealt damage 0 times
