Feature: Abilities that no generated game brings to fire

  Background:
    Given a game of Flesh and Blood between Ann and Bob
    And "Jab" is an attack with 3 power and 2 defense
    And "Quick" is an attack with 1 power and go again
    And "Ogre" is an attack with 6 power and 1 defense
    And "Dart" is an attack with 3 power and the type arrow
    And "Chant" is an action with 2 defense and go again
    And "Knife" is a weapon with 1 power, the type dagger and the type 1h
    And "Sword" is a weapon with 3 power and the type sword
    And "Longbow" is a bow
    And "Plate" is an equipment with 1 defense
    And "Pal" is an ally with 3 life

  Scenario: Aether Bindings of the Third Age and Sigil of Conductivity
    Given Ann controls "Aether Bindings of the Third Age" and "Sigil of Conductivity"
    And Ann holds "Zap (red)" and "Zap (blue)"
    And Ann has 2 action points
    When Ann activates "Aether Bindings of the Third Age"
    And Ann plays "Zap (blue)" targeting Ann
    And Ann plays "Zap (red)" targeting Bob
    Then Ann has 20 life
    And Ann controls 1 "Embodiment of Lightning"
    And Bob has 16 life

  Scenario: Amulet of Havencall
    Given Bob controls "Amulet of Havencall"
    And Bob has "Rally the Rearguard" in the deck
    And Ann holds "Ogre"
    When Ann attacks Bob with "Ogre"
    And Bob activates "Amulet of Havencall"
    And Bob chooses "Rally the Rearguard"
    And combat resolves
    Then Bob has 16 life

  Scenario: Amulet of Ice and Isenhowl Weathervane
    Given Ann controls "Longbow"
    And Ann has "Chilling Icevein" in the arsenal
    And Ann controls "Amulet of Ice"
    And Ann holds "Isenhowl Weathervane" and "Winter's Grasp"
    And Bob holds "Jab"
    When Ann plays "Isenhowl Weathervane"
    And Ann attacks Bob with "Chilling Icevein" fusing "Winter's Grasp"
    And Ann chooses Bob
    And Ann activates "Amulet of Ice" targeting Bob
    Then Bob controls 4 "Frostbite"
    And "Jab" is in the graveyard
    And Bob has 20 life

  Scenario: Art of the Dragon: Claw
    Given Ann controls "Fealty"
    And Ann holds "Art of the Dragon: Claw"
    And Bob has "Jab" in the arsenal
    When Ann activates "Fealty"
    And Ann attacks Bob with "Art of the Dragon: Claw"
    And combat resolves
    Then "Jab" is in the graveyard

  Scenario: Art of the Dragon: Scale
    Given Ann controls "Fealty"
    And Ann holds "Art of the Dragon: Scale"
    And Bob controls "Plate"
    When Ann activates "Fealty"
    And Ann attacks Bob with "Art of the Dragon: Scale"
    And combat resolves
    Then "Plate" is in the graveyard

  Scenario: Azvolai
    Given Ann controls "Azvolai" and "Storm of Sandikai"
    And Bob controls "Pal"
    When Ann attacks Bob with "Azvolai"
    And Ann chooses Bob and "Pal"
    And Ann uses "Azvolai"
    And combat resolves
    Then Bob has 17 life
    And "Pal" has 2 life

  Scenario: Balance of Justice, Captain's Coat and Valda, Seismic Impact
    Given Bob is playing as "Valda, Seismic Impact"
    And Bob controls "Balance of Justice"
    And Ann controls "Captain's Coat"
    And Ann holds "Tome of Fyendal"
    And Ann has 2 action points
    And Ann has 1 resource
    When Ann plays "Tome of Fyendal"
    And Ann activates "Captain's Coat"
    And Bob activates "Balance of Justice"
    Then Bob controls 2 "Seismic Surge"
    And Bob has 1 card in hand
    And Ann has 1 resource
    And Ann has 1 action point

  Scenario: Bank Breaker and Puffin, Hightail
    Given Ann is playing as "Puffin, Hightail"
    And Ann controls "Bank Breaker" and "Gold"
    And "Bank Breaker" has "Jab" under it
    And Ann holds "Hadron Collider"
    When Ann activates "Puffin, Hightail"
    And Ann uses "Golden Cog"
    And Ann plays "Hadron Collider"
    And Ann uses "Hadron Collider"
    And Ann attacks Bob with "Bank Breaker"
    And Ann uses "Bank Breaker"
    Then Ann has 1 card in hand
    And "Bank Breaker" has overpower
    And "Bank Breaker" has go again
    And "Jab" is in the banished zone

  Scenario: Banneret of Gallantry
    Given Ann holds "Cross the Line" and "Banneret of Gallantry"
    When Ann attacks Bob with "Cross the Line" with its additional cost
    And combat resolves
    Then Ann controls 1 "Quicken"

  Scenario: Banneret of Protection
    Given Ann holds "Cross the Line" and "Banneret of Protection"
    When Ann attacks Bob with "Cross the Line" with its additional cost
    And combat resolves
    Then Ann controls 1 "Spellbane Aegis"

  Scenario: Banneret of Salvation
    Given Ann holds "Cross the Line" and "Banneret of Salvation"
    When Ann attacks Bob with "Cross the Line" with its additional cost
    And combat resolves
    Then Ann has 21 life

  Scenario: Banneret of Vigor
    Given Ann holds "Cross the Line" and "Banneret of Vigor"
    And Ann has 1 resource
    When Ann attacks Bob with "Cross the Line" with its additional cost
    And combat resolves
    Then Ann has 1 resource

  Scenario: Berserk
    Given Ann holds "Berserk", "Savage Swing" and "Ogre"
    And Ann has "Wreck Havoc" on top of the deck
    When Ann plays "Berserk"
    And Ann attacks Bob with "Savage Swing"
    Then "Ogre" is in the banished zone
    And Ann holds "Wreck Havoc"

  Scenario: Betsy, Skin in the Game and Take the Upper Hand
    Given Ann is playing as "Betsy, Skin in the Game"
    And Ann holds "Wage Gold" and "Take the Upper Hand"
    When Ann attacks Bob with "Wage Gold"
    And Ann uses "Wage Gold"
    And Ann uses "Betsy, Skin in the Game"
    And Ann plays "Take the Upper Hand"
    Then "Wage Gold" has 11 power
    And "Wage Gold" has overpower

  Scenario: Olympia, Prized Fighter
    Given Ann is playing as "Olympia, Prized Fighter"
    And Ann holds "Wage Gold"
    When Ann attacks Bob with "Wage Gold"
    And Ann uses "Wage Gold"
    And combat resolves
    Then Ann controls 2 "Gold"

  Scenario: Big Game Trophy Shot
    Given Ann controls "Longbow"
    And Ann has "Goldfin Harpoon" in the arsenal
    And Ann holds "Big Game Trophy Shot"
    When Ann plays "Big Game Trophy Shot"
    And Ann attacks Bob with "Goldfin Harpoon"
    And combat resolves
    Then Bob has 14 life
    And Ann controls 1 "Gold"

  Scenario: Blinding of the Old Ones
    Given "Keeper" is a hero with the type guardian
    And Bob is playing as "Keeper"
    And Ann holds "Blinding of the Old Ones"
    And Bob holds "Quick"
    When Ann attacks Bob with "Blinding of the Old Ones"
    And the turn ends
    And Bob attacks Ann with "Quick"
    And combat resolves
    Then Bob has 0 action points

  Scenario: Disenchantment of the Old Ones
    Given "Keeper" is a hero with the type guardian
    And Bob is playing as "Keeper"
    And Ann holds "Disenchantment of the Old Ones"
    And Bob controls "Might" and "Gold"
    When Ann attacks Bob with "Disenchantment of the Old Ones"
    And combat resolves
    Then Bob controls 0 "Might" and 1 "Gold"

  Scenario: Blossoming Spellblade
    Given "Soil" is an action with the type earth
    And "Spark" is an action with the type lightning
    And Ann holds "Blossoming Spellblade", "Soil" and "Spark"
    And Ann has "Read the Runes" in the graveyard
    When Ann attacks Bob with "Blossoming Spellblade" fusing "Soil" and "Spark"
    And Ann chooses Bob
    And Ann uses "Blossoming Spellblade"
    And Ann plays "Read the Runes"
    Then Ann controls 3 "Runechant"
    And "Read the Runes" is in the banished zone

  Scenario: Bolt'n' Shot
    Given Ann controls "Longbow"
    And Ann has "Bolt'n' Shot" in the arsenal
    And Ann holds "Nimblism" and "Jab"
    When Ann plays "Nimblism"
    And Ann attacks Bob with "Bolt'n' Shot"
    And Ann uses "Bolt'n' Shot"
    And combat resolves
    Then Ann has "Jab" in the arsenal
    And Ann has 1 action point

  Scenario: Boltyn
    Given Ann is playing as "Boltyn"
    And Ann has "Ogre" in the soul
    And Ann holds "Nimblism" and "Jab"
    When Ann plays "Nimblism"
    And Ann attacks Bob with "Jab"
    And Ann activates "Boltyn"
    And combat resolves
    Then Ann has 1 action point
    And "Ogre" is in the banished zone

  Scenario: Ser Boltyn, Breaker of Dawn
    Given Ann is playing as "Ser Boltyn, Breaker of Dawn"
    And Ann has "Ogre" in the soul
    And Ann holds "Nimblism" and "Jab"
    When Ann plays "Nimblism"
    And Ann attacks Bob with "Jab"
    And Ann activates "Ser Boltyn, Breaker of Dawn"
    And combat resolves
    Then Ann has 1 action point
    And "Ogre" is in the banished zone

  Scenario: Boulder Trap and Riptide, Lurker of the Deep
    Given Bob is playing as "Riptide, Lurker of the Deep"
    And Ann holds "Nimblism" and "Jab"
    And Ann controls "Plate"
    And Bob has "Boulder Trap" in the arsenal
    When Ann plays "Nimblism"
    And Ann attacks Bob with "Jab"
    And Bob plays "Boulder Trap"
    Then "Plate" has 0 defense
    And Ann has 19 life

  Scenario: Den of the Spider
    Given Ann holds "Nimblism" and "Jab"
    And Bob has "Den of the Spider" in the arsenal
    When Ann plays "Nimblism"
    And Ann attacks Bob with "Jab"
    And Bob plays "Den of the Spider"
    Then Ann is marked

  Scenario: Stonewall Gauntlet
    Given Ann holds "Nimblism" and "Jab"
    And Bob controls "Stonewall Gauntlet"
    When Ann plays "Nimblism"
    And Ann attacks Bob with "Jab"
    And Bob defends with "Stonewall Gauntlet"
    And combat resolves
    Then Bob has 16 life

  Scenario: Celestial Cataclysm
    Given Ann holds "Celestial Cataclysm"
    And Ann has 3 "Jab" in the soul
    When Ann attacks Bob with "Celestial Cataclysm"
    And combat resolves
    Then Bob has 13 life
    And Ann has 3 "Jab" in the banished zone

  Scenario: Chief Ruk'utan
    Given Bob has "Chief Ruk'utan" in the arsenal
    When the turn ends
    And Bob uses "Chief Ruk'utan"
    Then "Chief Ruk'utan" is face up

  Scenario: Hala Goldenhelm
    Given Bob has "Hala Goldenhelm" in the arsenal
    When the turn ends
    And Bob uses "Hala Goldenhelm"
    Then "Hala Goldenhelm" is face up

  Scenario: Lord Sutcliffe
    Given Bob has "Lord Sutcliffe" in the arsenal
    When the turn ends
    And Bob uses "Lord Sutcliffe"
    Then "Lord Sutcliffe" is face up

  Scenario: The Librarian
    Given Bob has "The Librarian" in the arsenal
    When the turn ends
    And Bob uses "The Librarian"
    Then "The Librarian" is face up

  Scenario: Lady Barthimont
    Given Bob has "Lady Barthimont" in the arsenal
    And Bob holds "Jab"
    And Bob has "Ogre" on top of the deck
    When the turn ends
    And Bob uses "Lady Barthimont"
    And Bob attacks Ann with "Jab"
    Then "Ogre" is in the banished zone
    And "Jab" has dominate
    And "Lady Barthimont" has 1 lesson counter

  Scenario: Cindra, Dracai of Retribution
    Given Ann is playing as "Cindra, Dracai of Retribution"
    And Bob is marked
    And Ann holds "Jab"
    When Ann attacks Bob with "Jab"
    And combat resolves
    Then Ann controls 1 "Fealty"

  Scenario: Fang, Dracai of Blades
    Given Ann is playing as "Fang, Dracai of Blades"
    And Bob is marked
    And Ann holds "Jab"
    When Ann attacks Bob with "Jab"
    And combat resolves
    Then Ann controls 1 "Fealty"

  Scenario: Coalescence Mirage
    Given Ann holds "Coalescence Mirage"
    And Bob holds "Ogre"
    And "Haze" is an aura with the type illusionist
    And Ann holds "Haze"
    When Ann attacks Bob with "Coalescence Mirage"
    And Bob defends with "Ogre"
    And Ann uses "Coalescence Mirage"
    Then Ann controls "Haze"

  Scenario: Embermaw Cenipai and Frightmare
    Given Ann holds "Embermaw Cenipai"
    And Bob holds "Ogre"
    And Ann holds "Frightmare"
    And Ann has 2 action points
    When Ann attacks Bob with "Embermaw Cenipai"
    And Bob defends with "Ogre"
    And Ann attacks Bob with "Frightmare"
    And combat resolves
    Then Ann controls 1 "Ash"
    And Bob has 7 life

  Scenario: Miraging Metamorph
    Given Ann holds "Miraging Metamorph"
    And Bob holds "Ogre"
    And Ann controls "Might"
    When Ann attacks Bob with "Miraging Metamorph"
    And Bob defends with "Ogre"
    Then Ann controls 2 "Might"

  Scenario: Cogwerx Base Chest
    Given Bob is playing as "Taylor"
    And "Old" is an equipment with the type chest
    And Bob controls "Old"
    And Bob has "Cogwerx Base Chest" in the inventory
    When the turn ends
    And Bob uses "Taylor"
    Then "Cogwerx Base Chest" has 1 steam counter

  Scenario: Cogwerx Base Head
    Given Bob is playing as "Taylor"
    And "Old" is an equipment with the type head
    And Bob controls "Old"
    And Bob has "Cogwerx Base Head" in the inventory
    When the turn ends
    And Bob uses "Taylor"
    Then "Cogwerx Base Head" has 1 steam counter

  Scenario: Cogwerx Base Legs
    Given Bob is playing as "Taylor"
    And "Old" is an equipment with the type legs
    And Bob controls "Old"
    And Bob has "Cogwerx Base Legs" in the inventory
    When the turn ends
    And Bob uses "Taylor"
    Then "Cogwerx Base Legs" has 1 steam counter

  Scenario: Seasoned Saviour
    Given Bob is playing as "Taylor"
    And "Old" is an equipment with the type off-hand
    And Bob controls "Old"
    And Bob has "Seasoned Saviour" in the inventory
    When the turn ends
    And Bob uses "Taylor"
    Then "Seasoned Saviour" has 1 defense

  Scenario: Colossal Bearing
    Given Ann holds "Sloggism" and "Colossal Bearing"
    And Bob controls "Plate"
    When Ann plays "Sloggism"
    And Ann attacks Bob with "Colossal Bearing"
    And combat resolves
    Then Bob has 6 life
    And "Plate" is in the graveyard

  Scenario: Smack of Reality
    Given Ann holds "Sloggism" and "Smack of Reality"
    And Bob controls "Might" and "Gold"
    When Ann plays "Sloggism"
    And Ann attacks Bob with "Smack of Reality"
    And combat resolves
    Then Bob controls 0 "Might" and 1 "Gold"

  Scenario: Thump
    Given Ann holds "Sloggism" and "Thump"
    And Bob holds "Jab"
    When Ann plays "Sloggism"
    And Ann attacks Bob with "Thump"
    And combat resolves
    Then "Thump" has dominate
    And "Jab" is in the graveyard

  Scenario: Conduit of Frostburn
    Given Ann controls "Conduit of Frostburn"
    And Ann holds "Zap"
    And Bob has "Jab" in the arsenal
    And "Jab" is frozen
    When Ann activates "Conduit of Frostburn"
    And Ann plays "Zap" targeting Bob
    Then "Jab" is in the graveyard

  Scenario: Consuming Volition
    Given Ann holds "Zap" and "Consuming Volition"
    And Ann has 2 action points
    And Bob holds "Jab"
    When Ann plays "Zap" targeting Bob
    And Ann attacks Bob with "Consuming Volition"
    And combat resolves
    Then "Jab" is in the graveyard

  Scenario: Cryptic Crossing
    Given "Cut" is an attack with 1 pitch
    And "Rite" is an action with 2 pitch
    And Ann has 0 resources
    And Ann holds "Cryptic Crossing", "Cut" and "Rite"
    And Bob holds "Jab"
    When Ann attacks Bob with "Cryptic Crossing"
    And combat resolves
    Then "Jab" is in the graveyard
    And Ann has 1 card in hand

  Scenario: Dead Eye
    Given Ann controls "Longbow"
    And Ann has "Dart" in the arsenal
    And "Dart" has 1 aim counter
    And Ann holds "Dead Eye"
    And Bob holds "Jab" and "Ogre"
    When Ann plays "Dead Eye"
    And Ann attacks Bob with "Dart"
    And Ann chooses "Ogre"
    And combat resolves
    Then Bob has 14 life
    And "Ogre" is in the graveyard
    And Bob holds "Jab"

  Scenario: Dorinthea, Quicksilver Prodigy
    Given Ann is playing as "Dorinthea, Quicksilver Prodigy"
    And Ann controls "Dawnblade, Resplendent" and "Quicken"
    When Ann attacks Bob with "Dawnblade, Resplendent"
    And combat resolves
    And Ann attacks Bob with "Dawnblade, Resplendent"
    And combat resolves
    Then Bob has 15 life

  Scenario: Eirina's Prayer
    Given Ann holds "Scalding Rain (red)"
    And Bob holds "Eirina's Prayer"
    And Bob has "Zap (blue)" on top of the deck
    When Bob plays "Eirina's Prayer"
    And Ann plays "Scalding Rain" targeting Bob
    Then Bob has 19 life

  Scenario: Enchanted Quiver
    Given Ann holds "Zap"
    And Bob controls "Enchanted Quiver"
    When Bob activates "Enchanted Quiver"
    And Ann plays "Zap" targeting Bob
    Then Bob has 18 life

  Scenario: Enchanted Quiver with a face-up arrow
    Given Ann holds "Zap"
    And Bob controls "Enchanted Quiver"
    And Bob has "Dart" in the arsenal
    And "Dart" is face up
    When Bob activates "Enchanted Quiver"
    And Ann plays "Zap" targeting Bob
    Then Bob has 19 life

  Scenario: Misfire Dampener
    Given Ann holds "Zap"
    And Bob controls "Misfire Dampener"
    When Bob activates "Misfire Dampener"
    And Ann plays "Zap" targeting Bob
    Then Bob has 18 life

  Scenario: Misfire Dampener after a boost
    Given Ann holds "Zap" and "Zero to Sixty"
    And Ann controls "Misfire Dampener"
    And Ann has 2 action points
    When Ann attacks Bob with "Zero to Sixty" with its additional cost
    And combat resolves
    And Ann activates "Misfire Dampener"
    And Ann plays "Zap" targeting Ann
    Then Ann has 19 life

  Scenario: Tremorshield Sabatons
    Given Ann holds "Zap"
    And Bob controls "Tremorshield Sabatons"
    When Bob activates "Tremorshield Sabatons"
    And Ann plays "Zap" targeting Bob
    Then Bob has 18 life

  Scenario: Tremorshield Sabatons with a Seismic Surge
    Given Ann holds "Zap"
    And Bob controls "Tremorshield Sabatons" and "Seismic Surge"
    When Bob activates "Tremorshield Sabatons"
    And Ann plays "Zap" targeting Bob
    Then Bob has 19 life

  Scenario: Essence of Ancestry: Body
    Given "Tinted" is an attack with 5 power and the type red
    And Ann holds "Quick" and "Tinted"
    And Bob controls "Essence of Ancestry: Body"
    When Ann attacks Bob with "Quick"
    And Ann attacks Bob with "Tinted"
    And combat resolves
    Then Bob has 20 life
    And "Essence of Ancestry: Body" is in the graveyard

  Scenario: Essence of Ancestry: Mind
    Given "Tinted" is an attack with 5 power and the type blue
    And Ann holds "Quick" and "Tinted"
    And Bob controls "Essence of Ancestry: Mind"
    When Ann attacks Bob with "Quick"
    And Ann attacks Bob with "Tinted"
    And combat resolves
    Then Bob has 20 life
    And "Essence of Ancestry: Mind" is in the graveyard

  Scenario: Essence of Ancestry: Soul
    Given "Tinted" is an attack with 5 power and the type yellow
    And Ann holds "Quick" and "Tinted"
    And Bob controls "Essence of Ancestry: Soul"
    When Ann attacks Bob with "Quick"
    And Ann attacks Bob with "Tinted"
    And combat resolves
    Then Bob has 20 life
    And "Essence of Ancestry: Soul" is in the graveyard

  Scenario: Entangling Shot
    Given Ann controls "Death Dealer"
    And Ann holds "Entangling Shot"
    When Ann activates "Death Dealer"
    And Ann uses "Death Dealer"
    And Ann chooses Bob
    And Ann uses "Entangling Shot"
    Then Bob is tapped

  Scenario: Nettling Shot
    Given Ann controls "Death Dealer"
    And Ann holds "Nettling Shot"
    And Bob controls "Pal"
    When Ann activates "Death Dealer"
    And Ann uses "Death Dealer"
    And Ann uses "Nettling Shot"
    Then "Pal" is tapped

  Scenario: Scouting Shot
    Given Ann controls "Death Dealer"
    And Ann holds "Scouting Shot"
    When Ann activates "Death Dealer"
    And Ann uses "Death Dealer"
    And Ann uses "Scouting Shot"
    Then Ann has "Scouting Shot" in the arsenal
    And Ann drew before "Scouting Shot" resolved

  Scenario: Evo Atom Breaker
    Given "Old" is an equipment with the type base and the type chest
    And Ann controls "Old"
    And Ann controls "Hyper Driver"
    And "Hyper Driver" has 3 steam counters
    And Ann holds "Evo Atom Breaker" and "Zap"
    When Ann plays "Evo Atom Breaker"
    And Ann chooses "Hyper Driver"
    And Ann plays "Zap" targeting Ann
    Then Ann has 19 life

  Scenario: Evo Circuit Breaker
    Given "Old" is an equipment with the type base and the type head
    And Ann controls "Old"
    And Ann controls "Hyper Driver"
    And "Hyper Driver" has 3 steam counters
    And Ann holds "Evo Circuit Breaker" and "Zap"
    When Ann plays "Evo Circuit Breaker"
    And Ann chooses "Hyper Driver"
    And Ann plays "Zap" targeting Ann
    Then Ann has 19 life

  Scenario: Evo Face Breaker
    Given "Old" is an equipment with the type base and the type arms
    And Ann controls "Old"
    And Ann controls "Hyper Driver"
    And "Hyper Driver" has 3 steam counters
    And Ann holds "Evo Face Breaker" and "Zap"
    When Ann plays "Evo Face Breaker"
    And Ann chooses "Hyper Driver"
    And Ann plays "Zap" targeting Ann
    Then Ann has 19 life

  Scenario: Evo Mach Breaker
    Given "Old" is an equipment with the type base and the type legs
    And Ann controls "Old"
    And Ann controls "Hyper Driver"
    And "Hyper Driver" has 3 steam counters
    And Ann holds "Evo Mach Breaker" and "Zap"
    When Ann plays "Evo Mach Breaker"
    And Ann chooses "Hyper Driver"
    And Ann plays "Zap" targeting Ann
    Then Ann has 19 life

  Scenario: Evo Buzz Hive
    Given "Old" is an equipment with the type base and the type chest
    And Ann controls "Old"
    And Ann holds "Evo Buzz Hive"
    And Ann has 0 resources
    When Ann plays "Evo Buzz Hive"
    Then Ann has 1 resource

  Scenario: Evo Shortcircuit
    Given "Old" is an equipment with the type base and the type arms
    And Ann controls "Old"
    And Ann holds "Evo Shortcircuit"
    When Ann plays "Evo Shortcircuit"
    And Ann chooses Bob
    Then Bob has 19 life

  Scenario: Evo Cogspitter
    Given Ann controls "Evo Cogspitter"
    And "Evo Cogspitter" has "Plate" under it
    And "Gadget" is an item
    And Ann holds "Gadget"
    When Ann activates "Evo Cogspitter"
    Then Ann controls "Gadget"
    And "Plate" is in the graveyard

  Scenario: Evo Engine Room
    Given Ann controls "Evo Engine Room"
    And "Evo Engine Room" has "Plate" under it
    And Ann controls "Dawnblade, Resplendent"
    And Ann has 0 resources
    When Ann activates "Evo Engine Room"
    And Ann attacks Bob with "Dawnblade, Resplendent"
    And combat resolves
    Then Bob has 18 life

  Scenario: Evo Smoothbore
    Given Ann controls "Evo Smoothbore"
    And "Evo Smoothbore" has "Plate" under it
    And Ann controls "Sword"
    When Ann activates "Evo Smoothbore"
    And Ann attacks Bob with "Sword"
    And combat resolves
    Then Bob has 16 life

  Scenario: Evo Thruster and In the Swing
    Given Ann controls "Evo Thruster"
    And "Evo Thruster" has "Plate" under it
    And Ann controls "Sword"
    And Ann holds "In the Swing"
    And Ann has 2 action points
    When Ann activates "Evo Thruster"
    And Ann attacks Bob with "Sword"
    And combat resolves
    And Ann attacks Bob with "Sword"
    And Ann plays "In the Swing"
    And combat resolves
    Then Bob has 11 life

  Scenario: Evo Steel Soul Controller
    Given "Old" is an equipment with the type base, the type evo and the type arms
    And Ann controls "Old"
    And Ann holds "Evo Steel Soul Controller"
    And Ann has "Ogre" in the graveyard
    When Ann plays "Evo Steel Soul Controller"
    And Ann uses "Evo Steel Soul Controller"
    Then "Ogre" is in the deck

  Scenario: Evo Steel Soul Controller becomes a hero
    Given "Part" is an equipment with the type evo
    And Ann controls "Knife", 3 "Part" and "Evo Steel Soul Controller"
    And Ann holds "Singularity"
    And Ann has 2 "Ogre" in the graveyard
    When Ann plays "Singularity"
    And Ann uses "Evo Steel Soul Controller"
    And Ann uses "Evo Steel Soul Controller"
    Then Ann has 2 "Ogre" in the deck

  Scenario: Evo Steel Soul Memory
    Given "Old" is an equipment with the type base, the type evo and the type head
    And Ann controls "Old"
    And Ann holds "Evo Steel Soul Memory"
    When Ann plays "Evo Steel Soul Memory"
    And the turn ends
    Then Ann has 5 cards in hand

  Scenario: Evo Steel Soul Memory becomes a hero
    Given "Part" is an equipment with the type evo
    And Ann controls "Knife", 3 "Part" and "Evo Steel Soul Memory"
    And Ann holds "Singularity"
    When Ann plays "Singularity"
    And the turn ends
    Then Ann has 5 cards in hand

  Scenario: Evo Steel Soul Processor
    Given "Old" is an equipment with the type base, the type evo and the type chest
    And Ann controls "Old"
    And Ann holds "Evo Steel Soul Processor"
    And Ann has 4 resources
    When Ann plays "Evo Steel Soul Processor"
    Then Ann has 3 resources

  Scenario: Evo Steel Soul Processor becomes a hero
    Given "Part" is an equipment with the type evo
    And Ann controls "Knife", 3 "Part" and "Evo Steel Soul Processor"
    And Ann holds "Singularity"
    And Ann has 6 resources
    When Ann plays "Singularity"
    Then Ann has 6 resources

  Scenario: Face Purgatory
    Given Ann holds "Ogre" and "Quick"
    And Bob controls "Face Purgatory"
    And Bob holds "Jab" and "Chant"
    When Ann attacks Bob with "Ogre"
    And Bob defends with "Face Purgatory", "Jab" and "Chant"
    Then "Quick" is in the graveyard
    And Bob has 1 card in hand

  Scenario: Florian
    Given Ann is playing as "Florian"
    And "Soil" is an action with the type earth
    And Ann has 4 "Soil" in the banished zone
    And Ann holds "Read the Runes"
    When Ann plays "Read the Runes"
    Then Ann controls 4 "Runechant"

  Scenario: Florian, Rotwood Harbinger
    Given Ann is playing as "Florian, Rotwood Harbinger"
    And "Soil" is an action with the type earth
    And Ann has 8 "Soil" in the banished zone
    And Ann holds "Read the Runes"
    When Ann plays "Read the Runes"
    Then Ann controls 4 "Runechant"

  Scenario: Verdance
    Given Ann is playing as "Verdance"
    And "Soil" is an action with the type earth
    And Ann has 4 "Soil" in the banished zone
    And Ann holds "Sigil of Solace"
    When Ann plays "Sigil of Solace"
    And Ann uses "Verdance"
    Then Bob has 19 life

  Scenario: Verdance, Thorn of the Rose
    Given Ann is playing as "Verdance, Thorn of the Rose"
    And "Soil" is an action with the type earth
    And Ann has 8 "Soil" in the banished zone
    And Ann holds "Sigil of Solace"
    When Ann plays "Sigil of Solace"
    And Ann uses "Verdance, Thorn of the Rose"
    Then Bob has 19 life

  Scenario: For the Emperor
    Given Bob is marked
    And Ann holds "For the Emperor"
    When Ann attacks Bob with "For the Emperor"
    Then Ann controls 1 "Fealty"

  Scenario: For the Realm
    Given Bob is marked
    And Ann holds "For the Realm"
    When Ann attacks Bob with "For the Realm"
    Then Ann controls 1 "Fealty"

  Scenario: Golden Glare
    Given "Amber" is a block with 1 defense and the type yellow
    And Ann holds "Ogre"
    And Bob controls "Golden Glare"
    And Bob holds 2 "Amber"
    When Ann attacks Bob with "Ogre"
    And Bob defends with "Golden Glare" and 2 "Amber"
    Then Bob controls 1 "Gold"

  Scenario: Graveling Growl
    Given Ann holds "Zero to Sixty" and "Graveling Growl"
    And Ann has "Ogre" on top of the deck
    And Ann has 2 action points
    When Ann attacks Bob with "Zero to Sixty" with its additional cost
    And Ann attacks Bob with "Graveling Growl"
    And combat resolves
    Then Bob has 9 life

  Scenario: Halo of Lumina Light
    Given "Glow" is an aura with the type yellow
    And Bob controls "Halo of Lumina Light"
    And Bob has "Glow" in the banished zone
    And Ann holds "Zap"
    When Ann plays "Zap" targeting Bob
    And Bob uses "Halo of Lumina Light"
    And Bob uses "Halo of Lumina Light"
    Then Bob has 19 life
    And Bob controls "Glow"

  Scenario: Hanabi Blaster and Maximum Velocity
    Given Ann controls "Hanabi Blaster"
    And Ann holds "Zero to Sixty (red)", "Zero to Sixty (yellow)", "Zero to Sixty (blue)" and "Maximum Velocity"
    And Ann has 4 action points
    When Ann attacks Bob with "Zero to Sixty (red)" with its additional cost
    And Ann attacks Bob with "Zero to Sixty (yellow)" with its additional cost
    And Ann attacks Bob with "Zero to Sixty (blue)" with its additional cost
    And Ann attacks Bob with "Maximum Velocity"
    Then "Hanabi Blaster" has 1 steam counter
    And the combat chain has 4 links

  Scenario: Smash and Grab
    Given Ann holds "Zero to Sixty (red)", "Zero to Sixty (blue)" and "Smash and Grab"
    And Ann has 3 action points
    And Bob controls "Gold"
    When Ann attacks Bob with "Zero to Sixty (red)" with its additional cost
    And Ann attacks Bob with "Zero to Sixty (blue)" with its additional cost
    And Ann attacks Bob with "Smash and Grab"
    And combat resolves
    Then Bob has 7 life
    And Ann controls 1 "Gold"

  Scenario: Helio's Mitre
    Given Ann holds "Jab"
    And Bob controls "Helio's Mitre"
    When Ann attacks Bob with "Jab"
    And Bob activates "Helio's Mitre"
    And Bob chooses "Jab"
    And combat resolves
    Then Bob has 18 life

  Scenario: Helm of Sharp Eye
    Given Ann controls "Helm of Sharp Eye" and "Knife"
    And "Knife" has 2 +1 power counters
    And Ann has "Sigil of Solace" on top of the deck
    When Ann attacks Bob with "Knife"
    And Ann activates "Helm of Sharp Eye"
    And Ann plays "Sigil of Solace"
    Then Ann has 23 life

  Scenario: Hemorrhage Bore
    Given Ann controls "Longbow"
    And Ann has "Hemorrhage Bore" in the arsenal
    And "Hemorrhage Bore" has 1 aim counter
    And Bob has "Jab" in the arsenal
    When Ann attacks Bob with "Hemorrhage Bore"
    And combat resolves
    Then "Jab" is in the graveyard

  Scenario: Judge, Jury, Executioner
    Given Ann controls "Longbow"
    And Ann has "Judge, Jury, Executioner" in the arsenal
    And "Judge, Jury, Executioner" has 1 aim counter
    And Bob holds 3 "Jab"
    When Ann attacks Bob with "Judge, Jury, Executioner"
    And combat resolves
    Then Bob has 1 card in hand

  Scenario: Melting Point and Target Totalizer
    Given Ann controls "Longbow"
    And Ann has "Dart" in the arsenal
    And "Dart" has 1 aim counter
    And Ann controls "Target Totalizer"
    And Ann holds "Melting Point"
    And Bob controls "Knife" and "Sword"
    When Ann activates "Target Totalizer"
    And Ann plays "Melting Point"
    And Ann attacks Bob with "Dart"
    And combat resolves
    Then Bob has 13 life
    And Bob controls 0 "Knife" and 1 "Sword"
    And Ann has 1 card in hand

  Scenario: Hide Tanner and Kayo
    Given Ann is playing as "Kayo"
    And Ann controls "Hide Tanner"
    And Ann holds "Savage Swing" and "Ogre"
    When Ann attacks Bob with "Savage Swing"
    And Ann uses "Hide Tanner"
    Then Ann controls 3 "Might"

  Scenario: Rhinar, Reckless Rampage and Sea Legs
    Given Ann is playing as "Rhinar, Reckless Rampage"
    And Ann holds "Savage Swing" and "Sea Legs"
    And Bob holds "Jab"
    When Ann attacks Bob with "Savage Swing"
    And Ann chooses Bob
    Then Bob has 0 cards in hand
    And Ann controls 1 "Goldkiss Rum"

  Scenario: Rumble Grunting and Run Roughshod
    Given Ann holds "Savage Swing" and "Ogre"
    And Ann has "Rumble Grunting" and "Run Roughshod" in the arsenal
    And Ann has 2 action points
    When Ann attacks Bob with "Savage Swing"
    And combat resolves
    And Ann plays "Rumble Grunting"
    And Ann attacks Bob with "Run Roughshod"
    And combat resolves
    Then Bob has 4 life

  Scenario: Hold the Line
    Given Ann holds "Tome of Fyendal" and "Ogre"
    And Ann has 2 action points
    And Bob holds "Hold the Line"
    When Ann plays "Tome of Fyendal"
    And Ann attacks Bob with "Ogre"
    And Bob plays "Hold the Line"
    And combat resolves
    Then Bob has 19 life

  Scenario: Hood of Red Sand and Kassai
    Given Ann is playing as "Kassai"
    And Ann controls "Hood of Red Sand" and "Sword"
    And Ann has 3 "Zap (red)" and 3 "Zap (yellow)" in the graveyard
    When Ann activates "Kassai"
    And Ann attacks Bob with "Sword"
    And Ann activates "Hood of Red Sand"
    And combat resolves
    Then Ann controls 1 "Gold"
    And Ann has 1 card in hand
    And Ann has 6 cards in the banished zone

  Scenario: Hunt's End
    Given Ann controls 3 "Fealty" and "Knife"
    And Ann holds "Hunt's End"
    When Ann attacks Bob with "Knife"
    And Ann plays "Hunt's End"
    And combat resolves
    Then Bob has 15 life

  Scenario: Ice Storm
    Given Ann controls "Longbow"
    And Ann has "Dart" in the arsenal
    And "Sleet" is an action with the type ice
    And "Spark" is an action with the type lightning
    And Ann holds "Ice Storm", "Sleet" and "Spark"
    When Ann plays "Ice Storm" fusing "Sleet" and "Spark"
    And Ann attacks Bob with "Dart"
    And combat resolves
    Then Bob has 13 life
    And Bob controls 7 "Frostbite"

  Scenario: Invigorating Light
    Given Ann holds "Invigorating Light"
    When Ann attacks Bob with "Invigorating Light"
    And the combat chain closes
    Then "Invigorating Light" is in the soul

  Scenario: Jubeel, Spellbane
    Given Ann controls "Jubeel, Spellbane"
    When Ann attacks Bob with "Jubeel, Spellbane"
    And combat resolves
    Then Ann controls 1 "Spellbane Aegis"

  Scenario: Knife Through Butter
    Given Bob is marked
    And Ann controls "Knife"
    And Ann holds "Knife Through Butter"
    When Ann plays "Knife Through Butter"
    And Ann attacks Bob with "Knife"
    And combat resolves
    Then Bob has 15 life
    And Ann has 1 action point

  Scenario: Lace with Bloodrot, Lace with Frailty and Poison the Tips
    Given Ann controls "Longbow"
    And Ann has "Dart" in the arsenal
    And Ann holds "Lace with Bloodrot", "Lace with Frailty" and "Poison the Tips"
    And Bob holds "Jab"
    When Ann plays "Lace with Bloodrot"
    And Ann plays "Lace with Frailty"
    And Ann plays "Poison the Tips"
    And Ann attacks Bob with "Dart"
    And combat resolves
    Then Bob has 11 life
    And Bob controls 1 "Bloodrot Pox" and 1 "Frailty"
    And "Jab" is in the graveyard

  Scenario: Liquefy
    Given Ann holds 3 "Quick", "Jab" and "Liquefy"
    And Bob controls "Plate"
    When Ann attacks Bob with "Quick"
    And Ann attacks Bob with "Quick"
    And Ann attacks Bob with "Quick"
    And Ann attacks Bob with "Jab"
    And Ann plays "Liquefy" targeting "Jab"
    And combat resolves
    Then "Plate" is in the graveyard

  Scenario: Mark of the Funnel Web
    Given Bob is marked
    And Ann holds "Mark of the Funnel Web"
    And Bob has "Jab" in the arsenal
    When Ann attacks Bob with "Mark of the Funnel Web"
    And combat resolves
    Then "Jab" is in the banished zone

  Scenario: Marlynn, Treasure Hunter
    Given Ann is playing as "Marlynn, Treasure Hunter"
    And Ann holds "Snatch" and "Dart"
    When Ann attacks Bob with "Snatch"
    And Ann uses "Marlynn, Treasure Hunter"
    And combat resolves
    Then Ann has "Dart" in the arsenal
    And "Dart" is face up

  Scenario: Maul
    Given Ann holds "Crouching Tiger" and "Maul"
    When Ann attacks Bob with "Crouching Tiger"
    And Ann plays "Maul"
    And Ann chooses mode 1
    And Ann chooses mode 2
    And combat resolves
    Then Bob has 17 life
    And Ann has 2 "Crouching Tiger" in the banished zone
    And Ann can attack Bob with "Crouching Tiger"

  Scenario: Moon Chakra after transcending
    Given "Tide" is an instant with the type blue
    And Ann holds "Tide" and "Homage to Ancestors"
    And Ann holds "Moon Chakra" and "Scalding Rain (red)"
    When Ann plays "Tide"
    And Ann plays "Homage to Ancestors"
    And Ann plays "Moon Chakra"
    And Ann plays "Scalding Rain" targeting Ann
    Then Ann has 21 life

  Scenario: Second Tenet of Chi: Moon
    Given "Tide" is an instant with the type blue
    And Ann holds "Tide" and "Homage to Ancestors"
    And Ann holds "Second Tenet of Chi: Moon"
    And Ann has "Jab" on top of the deck
    When Ann plays "Tide"
    And Ann plays "Homage to Ancestors"
    And Ann attacks Bob with "Second Tenet of Chi: Moon"
    And combat resolves
    Then Ann holds "Jab"

  Scenario: Mordred Tide and Oblivion
    Given Ann controls 2 "Runechant"
    And Ann holds "Mordred Tide", "Read the Runes" and "Oblivion"
    When Ann plays "Mordred Tide"
    And Ann plays "Read the Runes"
    And Ann plays "Oblivion"
    Then Ann controls 6 "Runechant" and 1 "Nasreth, the Soul Harrower"

  Scenario: Nitro Mechanoid
    Given Ann controls "Nitro Mechanoid"
    And "Nitro Mechanoid" has "Plate" under it
    When Ann attacks Bob with "Nitro Mechanoid"
    And combat resolves
    Then Bob has 15 life
    And "Plate" is in the banished zone

  Scenario: Nourishing Emptiness
    Given Ann holds "Nourishing Emptiness"
    When Ann attacks Bob with "Nourishing Emptiness"
    And the turn ends
    Then Ann has 5 cards in hand

  Scenario: Nuu
    Given Ann is playing as "Nuu"
    And "Sneak" is an attack with 3 power and stealth
    And Ann holds "Sneak"
    And Bob holds "Jab"
    And Bob controls "Plate"
    When Ann attacks Bob with "Sneak"
    And Bob defends with "Jab" and "Plate"
    And combat resolves
    Then "Jab" is in the banished zone
    And Bob controls "Plate"

  Scenario: Nuu, Alluring Desire
    Given Ann is playing as "Nuu, Alluring Desire"
    And "Sneak" is an attack with 3 power and stealth
    And Ann holds "Sneak"
    And Bob holds "Jab"
    And Bob controls "Plate"
    When Ann attacks Bob with "Sneak"
    And Bob defends with "Jab" and "Plate"
    And combat resolves
    Then "Jab" is in the banished zone
    And Bob controls "Plate"

  Scenario: Path of Vengeance and Vow of Vengeance
    Given Bob is playing as "Arakni, Marionette"
    And Ann controls "Path of Vengeance" and "Vow of Vengeance"
    And Ann holds "Jab"
    When Ann attacks Bob with "Jab"
    And Ann activates "Path of Vengeance"
    And Ann activates "Vow of Vengeance"
    Then "Jab" has go again
    And Bob is marked

  Scenario: Plow Through
    Given Ann controls "Sword"
    And Ann holds "Plow Through"
    And Bob holds "Jab"
    When Ann plays "Plow Through"
    And Ann attacks Bob with "Sword"
    And Bob defends with "Jab"
    And combat resolves
    Then Bob has 15 life

  Scenario: Point the Tip
    Given Ann controls "Longbow"
    And Ann has "Dart" in the arsenal
    And "Dart" is face up
    And Ann holds "Point the Tip"
    When Ann plays "Point the Tip"
    And Ann attacks Bob with "Dart"
    And combat resolves
    Then Bob has 14 life
    And "Dart" has 1 aim counter

  Scenario: Prism, Awakener of Sol
    Given Ann is playing as "Prism, Awakener of Sol"
    And Ann holds "Herald of Protection"
    And Ann has "Figment of Protection" in the deck
    When Ann attacks Bob with "Herald of Protection"
    And Ann uses "Prism, Awakener of Sol"
    And Ann chooses "Figment of Protection"
    And combat resolves
    Then Ann controls "Figment of Protection" and 2 "Spectral Shield"

  Scenario: Regicide
    Given "King" is a hero with the type royal
    And Bob is playing as "King"
    And Ann holds "Regicide"
    When Ann attacks Bob with "Regicide"
    And combat resolves
    Then Bob is defeated
    And Ann is not defeated

  Scenario: Root-Bound Trunks
    Given "Moss" is an aura with 2 defense
    And Ann holds "Ogre"
    And Bob controls "Root-Bound Trunks"
    And Bob holds "Moss"
    When Ann attacks Bob with "Ogre"
    And Bob defends with "Root-Bound Trunks" and "Moss"
    Then Bob controls 1 "Embodiment of Earth"

  Scenario: Scuttle the Canal
    Given Bob is marked
    And Ann holds "Scuttle the Canal"
    When Ann attacks Bob with "Scuttle the Canal"
    And combat resolves
    Then Ann has 1 action point

  Scenario: Whittle from Bone
    Given Bob is marked
    And Ann holds "Whittle from Bone"
    When Ann attacks Bob with "Whittle from Bone"
    Then Ann controls 1 "Graphene Chelicera"

  Scenario: Searing Gaze
    Given "Ember" is an attack with 1 power, go again and the type draconic
    And "Fang Blade" is a weapon with 1 power, the type dagger and the type draconic
    And Ann holds "Ember" and "Searing Gaze"
    And Ann controls "Fang Blade"
    When Ann attacks Bob with "Ember"
    And Ann attacks Bob with "Fang Blade"
    And Ann plays "Searing Gaze"
    And combat resolves
    Then Bob has 16 life
    And Bob is marked

  Scenario: Stabbing Pain
    Given "Ember" is an attack with 1 power, go again and the type draconic
    And "Fang Blade" is a weapon with 1 power, the type dagger and the type draconic
    And Ann holds "Ember" and "Stabbing Pain"
    And Ann controls "Fang Blade"
    When Ann attacks Bob with "Ember"
    And Ann attacks Bob with "Fang Blade"
    And Ann plays "Stabbing Pain"
    And combat resolves
    Then Bob has 15 life
    And Bob is marked

  Scenario: Sigil of Permafrost
    Given Ann holds "Jab"
    And Bob holds "Sigil of Permafrost", "Winter's Grasp" and "Null // Shock"
    When Ann attacks Bob with "Jab"
    And Bob plays "Sigil of Permafrost" fusing "Winter's Grasp"
    And Bob plays "Null // Shock" targeting Ann
    Then Ann has 19 life
    And Ann controls 1 "Frostbite"

  Scenario: Take a Stab
    Given Bob is marked
    And Ann controls "Knife"
    And Ann holds "Take a Stab"
    And Ann has 2 action points
    When Ann attacks Bob with "Knife"
    And Ann plays "Take a Stab"
    And combat resolves
    And Ann attacks Bob with "Knife"
    And combat resolves
    Then Bob has 15 life

  Scenario: Teklonetic Force Field
    Given "Brute Force" is an attack with 6 power and overpower
    And Ann holds "Brute Force"
    And Bob holds "Teklonetic Force Field"
    When Ann attacks Bob with "Brute Force"
    And Bob defends with "Teklonetic Force Field"
    And combat resolves
    Then Bob has 19 life

  Scenario: The Golden Son
    Given Ann holds "Jab"
    And Bob holds "Test of Strength"
    And Bob has "The Golden Son" on top of the deck
    When Ann attacks Bob with "Jab"
    And Bob defends with "Test of Strength"
    Then Bob controls 2 "Gold"

  Scenario: Theryon, Magister of Justice
    Given Bob is playing as "Theryon, Magister of Justice"
    And Ann holds "Command and Conquer"
    And Ann controls "Plate"
    And Bob has "Jab" in the arsenal
    When Ann attacks Bob with "Command and Conquer"
    And Bob uses "Theryon, Magister of Justice"
    And combat resolves
    Then "Plate" is in the graveyard

  Scenario: Victor Goldmane, High and Mighty
    Given Bob is playing as "Victor Goldmane, High and Mighty"
    And Bob controls "Gold"
    And Bob holds "Test of Strength"
    And Ann holds "Quick"
    And Ann has "Ogre" on top of the deck
    And Bob has "Jab" on top of the deck
    When Ann attacks Bob with "Quick"
    And Bob defends with "Test of Strength"
    And Bob uses "Victor Goldmane, High and Mighty"
    And Bob chooses "Ogre"
    Then Bob won the clash
    And Bob controls 1 "Gold"
    And Bob holds "Jab"

  Scenario: Withstand
    Given "Shield" is an equipment with 1 defense, the type guardian and the type off-hand
    And Bob controls "Shield"
    And Bob holds "Withstand"
    And Ann holds "Savage Swing" and "Jab"
    When Bob plays "Withstand"
    And Ann attacks Bob with "Savage Swing"
    And Bob defends with "Shield"
    And combat resolves
    Then Bob has 20 life
