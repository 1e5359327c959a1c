Feature: Conditions that no generated game makes true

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

  Scenario: Surge gives go again
    Given Ann controls "Crucible of Aetherweave"
    And Ann holds "Aether Quickening"
    When Ann activates "Crucible of Aetherweave"
    And Ann plays "Aether Quickening" targeting Bob
    Then Bob has 15 life
    And Ann has 1 action point

  Scenario: Surge lets Eternal Inferno be played again
    Given Ann controls "Crucible of Aetherweave"
    And Ann holds "Eternal Inferno"
    And Ann has 2 action points
    When Ann activates "Crucible of Aetherweave"
    And Ann plays "Eternal Inferno" targeting Bob
    And Ann plays "Eternal Inferno" targeting Bob
    Then Bob has 11 life
    And "Eternal Inferno" is in the graveyard

  Scenario: Mind Warp
    Given Ann controls "Crucible of Aetherweave"
    And Ann holds "Mind Warp"
    And Bob holds 3 "Jab"
    When Ann activates "Crucible of Aetherweave"
    And Ann plays "Mind Warp" targeting Bob
    Then Bob has 2 cards in hand

  Scenario: Pop the Bubble
    Given Ann controls "Crucible of Aetherweave"
    And Ann holds "Pop the Bubble"
    And Bob controls "Might"
    When Ann activates "Crucible of Aetherweave"
    And Ann plays "Pop the Bubble" targeting Bob
    Then Bob controls 0 "Might"

  Scenario: Agile Engagement
    Given "Blade" is a weapon with 3 power and the type warrior
    And Ann controls "Blade"
    And Ann holds "Agile Engagement"
    And Bob holds "Jab"
    When Ann attacks Bob with "Blade"
    And Bob defends with "Jab"
    And Ann plays "Agile Engagement"
    Then Ann controls 1 "Agility"

  Scenario: Ancestral Harmony
    Given Ann holds "Ancestral Harmony"
    And Ann has "Crane Dance (red)" on top of the deck
    When Ann plays "Ancestral Harmony"
    And Ann attacks Bob with "Crane Dance"
    Then "Crane Dance" is attacking

  Scenario: Angry Bones
    Given Ann holds "Angry Bones"
    And Ann has "Barnacle" on top of the deck
    When Ann attacks Bob with "Angry Bones"
    And Ann uses "Angry Bones"
    And Ann chooses "destroy"
    Then "Barnacle" is in the graveyard
    And "Angry Bones" has 7 power

  Scenario: Annihilator Engine
    Given "Part" is an equipment with the type evo
    And Ann controls 4 "Part"
    And Ann holds "Annihilator Engine"
    And Ann has 3 resources
    And Bob controls "Plate"
    When Ann attacks Bob with "Annihilator Engine"
    And Bob defends with "Plate"
    And combat resolves
    Then Bob has 12 life
    And "Plate" is in the graveyard

  Scenario: Teklo Leveler
    Given "Part" is an equipment with the type evo
    And Ann controls 4 "Part" and "Teklo Leveler"
    And Ann has 1 resource
    When Ann attacks Bob with "Teklo Leveler"
    And combat resolves
    Then Bob has 17 life
    And Ann has 1 action point

  Scenario: Anthem of Spring
    Given Ann holds "Ogre"
    And Bob holds "Anthem of Spring" and "Jab"
    When Ann attacks Bob with "Ogre"
    And Bob defends with "Anthem of Spring" and "Jab"
    And Bob chooses Bob
    Then Bob controls 1 "Embodiment of Earth"

  Scenario: Backup Protocol keeps going while it has steam
    Given Bob controls "Backup Protocol: BLU"
    And "Backup Protocol: BLU" has 1 steam counter
    When the turn ends
    And Bob uses "Backup Protocol: BLU"
    Then Bob controls "Backup Protocol: BLU"
    And "Backup Protocol: BLU" has 0 steam counters

  Scenario: Dissipation Shield
    Given Bob controls "Dissipation Shield"
    And "Dissipation Shield" has 4 steam counters
    And Ann holds "Ogre"
    When Bob activates "Dissipation Shield"
    And Ann attacks Bob with "Ogre"
    And combat resolves
    Then Bob has 18 life

  Scenario: Bad Beats
    Given Ann holds "Bad Beats" and "Smash with Big Tree"
    When Ann plays "Bad Beats"
    And Ann rolls 4
    And Ann attacks Bob with "Smash with Big Tree"
    And combat resolves
    Then Bob has 8 life

  Scenario: Beaming Bravado
    Given Ann holds "Beaming Bravado" and "Zap (yellow)"
    When Ann attacks Bob with "Beaming Bravado" with its additional cost
    Then "Beaming Bravado" has 4 power

  Scenario: Light the Way
    Given Ann holds "Light the Way" and "Zap (yellow)"
    When Ann attacks Bob with "Light the Way" with its additional cost
    And combat resolves
    Then Ann has 1 action point

  Scenario: Charge of the Light Brigade
    Given Ann holds "Charge of the Light Brigade", "Cross the Line" and "Jab"
    When Ann plays "Charge of the Light Brigade"
    And Ann attacks Bob with "Cross the Line" with its additional cost
    Then "Cross the Line" has 8 power

  Scenario: Envelop in Darkness
    Given "Gate" is an attack with 3 power, 1 cost and rune gate
    And Ann holds "Envelop in Darkness"
    And Ann has "Gate" in the banished zone
    When Ann plays "Envelop in Darkness"
    And Ann attacks Bob with "Gate"
    Then "Gate" has 6 power

  Scenario: Wall Breaker
    Given Ann holds "Zero to Sixty" and "Wall Breaker"
    And Ann has "Ogre" on top of the deck
    And Ann has 2 action points
    When Ann attacks Bob with "Zero to Sixty" with its additional cost
    And Ann attacks Bob with "Wall Breaker"
    Then "Wall Breaker" has overpower

  Scenario: A card that is banished face down has been put into the banished zone (3.0.7a)
    Given Ann holds "Awakening Bellow" and "Jab"
    And Ann has "Tremor of íArathael" in the arsenal
    When Ann plays "Awakening Bellow" targeting Ann
    And Ann attacks Bob with "Tremor of íArathael"
    Then "Tremor of íArathael" has 6 power

  Scenario: Blaze, Firemind
    Given Ann is playing as "Blaze, Firemind"
    And "Blaze, Firemind" has 3 energy counters
    And Ann holds "Zap"
    And Ann has 0 action points
    When Ann activates "Blaze, Firemind"
    And Ann chooses 3
    And Ann plays "Zap" targeting Bob
    Then Bob has 17 life

  Scenario: Blessing of Salvation
    Given Ann holds "Cross the Line" and "Jab"
    And Ann has "Blessing of Salvation" in the arsenal
    When Ann attacks Bob with "Cross the Line" with its additional cost
    And Ann plays "Blessing of Salvation"
    Then Ann has 23 life

  Scenario: Bone Vizier
    Given Ann holds "Jab"
    And Bob controls "Bone Vizier"
    And Bob has "Ogre" on top of the deck
    And Bob holds "Snatch"
    When Ann attacks Bob with "Jab"
    And Bob defends with "Bone Vizier"
    And the turn ends
    And Bob attacks Ann with "Snatch"
    And combat resolves
    Then Bob holds "Ogre"

  Scenario: Bounding Demigon
    Given Ann holds "Chant"
    And Ann has "Bounding Demigon" in the banished zone
    When Ann plays "Chant"
    And Ann attacks Bob with "Bounding Demigon"
    Then "Bounding Demigon" has 4 power

  Scenario: Carrion Husk
    Given Bob controls "Carrion Husk"
    And Bob has 13 life
    When the turn ends
    Then "Carrion Husk" is in the banished zone

  Scenario: Chain Reaction
    Given Ann holds "Quick"
    And Bob holds "Chain Reaction"
    And Bob has "Zap" in the arsenal
    When Ann attacks Bob with "Quick"
    And Bob plays "Chain Reaction"
    And Bob uses "Chain Reaction"
    And Bob plays "Zap" targeting Ann
    Then Ann has 17 life

  Scenario: Chief Ruk'utan's second lesson
    Given Ann has "Chief Ruk'utan" in the arsenal
    And "Chief Ruk'utan" is face up
    And "Chief Ruk'utan" has 1 lesson counter
    And Ann holds "Ogre"
    And Ann has "Alpha Rampage" in the deck
    When Ann attacks Bob with "Ogre"
    And Ann chooses Bob
    And Ann chooses "Alpha Rampage"
    Then Ann has "Alpha Rampage" in the arsenal
    And "Alpha Rampage" is face up

  Scenario: Dash I/O
    Given Ann is playing as "Dash I/O"
    And "Gadget" is an item with the type mechanologist
    And Ann has 2 "Gadget" on top of the deck
    And Ann has 2 resources
    When Ann plays "Gadget"
    Then Ann controls 1 "Gadget"
    And Ann has 1 resource
    And Ann cannot play "Gadget"

  Scenario: Dense Blue Mist
    Given Ann holds "Snatch"
    And Bob holds "Dense Blue Mist" and "Inner Chi"
    And Bob has 0 resources
    And Bob controls "Frostbite"
    When Bob plays "Dense Blue Mist"
    And Ann attacks Bob with "Snatch"
    And combat resolves
    Then Bob has 17 life
    And Ann has 0 cards in hand

  Scenario: Dimenxxional Vortex
    Given Ann has "Dimenxxional Vortex" in the banished zone
    And Ann has 1 resource
    And Ann has "Ogre" in the arsenal
    And Bob has "Jab" in the arsenal
    When Ann plays "Dimenxxional Vortex"
    Then "Jab" is in the banished zone
    And "Ogre" is in the banished zone

  Scenario: Douse in Runeblood
    Given Ann holds 3 "Chant" and "Douse in Runeblood"
    When Ann plays "Chant"
    And Ann plays "Chant"
    And Ann plays "Chant"
    And Ann attacks Bob with "Douse in Runeblood"
    Then "Douse in Runeblood" has go again

  Scenario: Dreadbore
    Given Ann controls "Dreadbore"
    And Ann has "Dart" in the arsenal
    And Bob holds "Sink Below"
    And Bob has "Unmovable" in the arsenal
    When Ann attacks Bob with "Dart"
    Then Bob cannot play "Sink Below"
    And Bob can play "Unmovable"

  Scenario: Release the Tension
    Given Ann controls "Longbow"
    And Ann has "Dart" in the arsenal
    And Ann holds "Release the Tension"
    And Bob holds "Sink Below"
    And Bob has "Unmovable" in the arsenal
    When Ann plays "Release the Tension"
    And Ann attacks Bob with "Dart"
    Then Bob can play "Sink Below"
    And Bob cannot play "Unmovable"

  Scenario: A created aura counts for Runerager Swarm
    Given Ann holds "Read the Runes" and "Runerager Swarm"
    And Ann has 2 action points
    When Ann plays "Read the Runes"
    And Ann attacks Bob with "Runerager Swarm"
    Then "Runerager Swarm" has go again

  Scenario: Emeritus Scolding on the other turn
    Given Bob is playing as "Kano"
    And Bob has "Emeritus Scolding" on top of the deck
    When Bob activates "Kano"
    And Bob uses "Kano"
    And Bob plays "Emeritus Scolding" targeting Ann
    Then Ann has 14 life

  Scenario: Engulfing Flamewave
    Given Ann holds "Engulfing Flamewave"
    And Ann has "Jab" on top of the deck
    When Ann attacks Bob with "Engulfing Flamewave"
    And combat resolves
    Then "Jab" is in the banished zone
    And Ann can attack Bob with "Jab"

  Scenario: Fletch a Red Tail
    Given Ann controls "Longbow"
    And Ann has "Dart" in the arsenal
    And "Dart" has 1 aim counter
    And Ann holds "Fletch a Red Tail"
    And Bob holds "Snatch (red)"
    When Ann plays "Fletch a Red Tail"
    And Ann attacks Bob with "Dart"
    And Bob defends with "Snatch"
    And combat resolves
    Then Bob has 14 life

  Scenario: Flic Flak
    Given Ann holds "Quick" and "Ogre"
    And Bob holds "Flic Flak" and "Crane Dance"
    When Ann attacks Bob with "Quick"
    And Bob plays "Flic Flak"
    And Ann attacks Bob with "Ogre"
    And Bob defends with "Crane Dance"
    And combat resolves
    Then Bob has 19 life

  Scenario: Gauntlets of the Boreal Domain
    Given "Soil" is an action with 2 pitch and the type earth
    And Ann controls "Gauntlets of the Boreal Domain"
    And Ann holds "Soil"
    And Ann has 0 resources
    And Ann has "Mangle" in the arsenal
    And "Coin" is a resource with 4 pitch
    And Ann holds "Coin"
    When Ann activates "Gauntlets of the Boreal Domain"
    And Ann pitches "Soil"
    And Ann attacks Bob with "Mangle"
    Then "Mangle" has 10 power
    And "Mangle" does not have dominate

  Scenario: Heirloom of Rabbit Hide
    Given Bob controls "Heirloom of Rabbit Hide"
    And Bob has 1 life
    When the turn ends
    And Bob uses "Heirloom of Rabbit Hide"
    Then "Heirloom of Rabbit Hide" is face up

  Scenario: Hiss
    Given "Sneak" is an attack with 3 power and the type assassin
    And Ann holds "Sneak", "Hiss" and "Zap (blue)"
    And Ann has 0 resources
    When Ann attacks Bob with "Sneak"
    And Ann plays "Hiss"
    Then Ann holds "Slither"

  Scenario: Hook
    Given Ann holds "Hook"
    And Ann controls "Longbow"
    And Ann has "Dart" on top of the deck
    When Ann plays "Hook"
    And Ann uses "Hook"
    And Ann attacks Bob with "Dart"
    Then "Dart" has 4 power

  Scenario: Scrap Hopper
    Given Ann holds "Scrap Hopper"
    And Ann has "Plate" in the graveyard
    When Ann attacks Bob with "Scrap Hopper" with its additional cost
    Then Ann controls 1 "Quicken"

  Scenario: Katsu
    Given Ann is playing as "Katsu"
    And Ann holds "Quick" and "Jab"
    And Ann has "Crane Dance" in the deck
    When Ann attacks Bob with "Quick"
    And Ann uses "Katsu"
    And Ann chooses "Crane Dance"
    And combat resolves
    Then Ann can attack Bob with "Crane Dance"

  Scenario: Last Ditch Effort
    Given Ann has an empty deck
    And Ann holds "Last Ditch Effort"
    When Ann attacks Bob with "Last Ditch Effort"
    And combat resolves
    Then Bob has 12 life
    And Ann has 1 action point

  Scenario: Legacy of Ikaru
    Given "Kick" is an attack with 3 power and the type ninja
    And Ann controls "Edge of Autumn"
    And Ann holds "Kick" and "Legacy of Ikaru"
    When Ann attacks Bob with "Edge of Autumn"
    And Ann attacks Bob with "Kick"
    And Ann plays "Legacy of Ikaru" targeting "Kick"
    And combat resolves
    Then Ann has 1 card in hand

  Scenario: Levia
    Given Ann is playing as "Levia"
    And Ann holds "Zero to Sixty"
    And Ann has "Wall Breaker" on top of the deck
    When Ann attacks Bob with "Zero to Sixty" with its additional cost
    And the turn ends
    Then Ann has 20 life

  Scenario: Mandible Claw
    Given Ann controls "Mandible Claw"
    And Ann holds "Savage Swing" and "Ogre"
    And Ann has 2 action points
    When Ann attacks Bob with "Savage Swing"
    And Ann attacks Bob with "Mandible Claw"
    And combat resolves
    Then Ann has 1 action point

  Scenario: Meganetic Protocol
    Given "Part" is an equipment with the type evo
    And Ann controls "Part"
    And Ann holds "Meganetic Protocol"
    And Bob controls "Plate"
    And "Plate" has 1 -1 defense counter
    When Ann attacks Bob with "Meganetic Protocol"
    And the reaction step begins
    Then "Plate" is defending

  Scenario: Meganetic Shockwave
    Given Ann holds "Zero to Sixty" and "Meganetic Shockwave"
    And Ann has 2 action points
    And Bob controls "Plate"
    When Ann attacks Bob with "Zero to Sixty" with its additional cost
    And Ann attacks Bob with "Meganetic Shockwave"
    And the reaction step begins
    Then "Plate" is defending

  Scenario: Soup Up
    Given Ann controls "Gold"
    And Ann holds "Soup Up"
    When Ann activates "Gold"
    And Ann attacks Bob with "Soup Up"
    Then "Soup Up" has go again

  Scenario: Reaping Blade
    Given Ann controls "Reaping Blade"
    And Bob has 19 life
    And Ann holds "Sigil of Solace (red)"
    And Bob holds "Sigil of Solace (blue)"
    When Ann plays "Sigil of Solace (red)"
    And Bob plays "Sigil of Solace (blue)"
    Then Ann has 20 life
    And Bob has 20 life

  Scenario: Ray of Hope
    Given "Shade" is a hero with the type shadow
    And Bob is playing as "Shade"
    And Ann has 9 life
    And Ann holds "Ray of Hope" and "Jab"
    When Ann plays "Ray of Hope"
    And Ann attacks Bob with "Jab"
    Then "Jab" has 4 power
    And "Ray of Hope" is in the soul

  Scenario: Revel in Runeblood
    Given Ann holds "Quick", "Chant" and "Revel in Runeblood"
    When Ann attacks Bob with "Quick"
    And combat resolves
    And Ann plays "Chant"
    And Ann plays "Revel in Runeblood"
    Then Ann controls 4 "Runechant"
    When the turn ends
    Then Ann controls 0 "Runechant"

  Scenario: Rockslide Trap
    Given Ann holds "Ogre"
    And Bob has "Rockslide Trap" in the arsenal
    When Ann attacks Bob with "Ogre"
    And Bob plays "Rockslide Trap"
    And combat resolves
    Then Bob has 18 life

  Scenario: Saltwater Swell
    Given Ann holds "Saltwater Swell"
    And Ann has "Zap (blue)" on top of the deck
    And Ann has 1 resource
    When Ann attacks Bob with "Saltwater Swell"
    Then "Zap (blue)" is in the pitch zone
    And Ann has 3 resources

  Scenario: Send Packing
    Given Ann holds "Send Packing"
    And Bob has "Jab" in the arsenal
    And "Wall" is a block with 9 defense
    And Bob holds "Wall"
    When Ann attacks Bob with "Send Packing"
    And Bob defends with "Wall"
    And combat resolves
    Then Bob holds "Jab"

  Scenario: Shield Bash
    Given "Shield" is an equipment with 1 defense, the type guardian and the type off-hand
    And Bob controls "Shield"
    And Bob holds "Shield Bash"
    And Ann holds "Ogre"
    When Ann attacks Bob with "Ogre"
    And Bob defends with "Shield"
    And Bob plays "Shield Bash"
    Then Ann has 19 life

  Scenario: Silver Talons
    Given Ann controls "Fealty" and "Knife"
    And Ann holds "Silver Talons"
    When Ann activates "Fealty"
    And Ann attacks Bob with "Silver Talons"
    And Ann uses "Silver Talons"
    Then Bob has 19 life
    And "Knife" is in the graveyard

  Scenario: Stab Wound
    Given Ann controls "Knife"
    And Ann holds "Stab Wound"
    And Ann has 2 action points
    When Ann attacks Bob with "Knife"
    And Ann attacks Bob with "Stab Wound"
    And combat resolves
    Then Bob has 16 life

  Scenario: Starting Point
    Given Ann controls "Starting Point"
    And Ann holds "Jab" and "Lunging Press"
    When Ann attacks Bob with "Jab"
    And Ann plays "Lunging Press"
    And Ann activates "Starting Point"
    Then "Jab" has go again

  Scenario: Summit, the Unforgiving
    Given Ann controls "Summit, the Unforgiving"
    When Ann attacks Bob with "Summit, the Unforgiving"
    And combat resolves
    Then Bob has 14 life
    And Bob controls 1 "Frostbite"

  Scenario: Tiger Eye Reflex
    Given Ann holds "Jab"
    And Bob has "Tiger Eye Reflex" in the arsenal
    When Ann attacks Bob with "Jab"
    And Bob defends with "Tiger Eye Reflex"
    And the turn ends
    Then Bob can attack Ann with "Crouching Tiger"

  Scenario: Tome of the Arknight
    Given Ann holds "Tome of the Arknight"
    And Ann has "Jab" and "Chant" on top of the deck
    When Ann plays "Tome of the Arknight"
    Then Ann holds "Jab" and "Chant"

  Scenario: Uzuri
    Given Ann is playing as "Uzuri"
    And "Sneak" is an attack with 1 power and stealth
    And Ann holds "Sneak" and "Ogre"
    When Ann attacks Bob with "Sneak"
    And Ann activates "Uzuri"
    And combat resolves
    Then Bob has 14 life
    And "Sneak" is in the deck

  Scenario: Weave Earth
    Given "Soil" is an action with the type earth
    And Ann holds "Weave Earth", "Stir the Wildwood" and "Soil"
    When Ann plays "Weave Earth"
    And Ann attacks Bob with "Stir the Wildwood" fusing "Soil"
    Then "Stir the Wildwood" has 11 power

  Scenario: Red Fin Harpoon
    Given Ann controls "Longbow"
    And Ann has "Red Fin Harpoon" in the arsenal
    And Bob holds "Zap (red)"
    When Ann attacks Bob with "Red Fin Harpoon"
    And combat resolves
    Then "Zap" is in the graveyard
    And Ann controls 1 "Gold"

  Scenario: Jack Be Quick steals an ally that is untapped already (1.8.6)
    Given Ann holds "Jack Be Quick"
    And Bob controls "Pal"
    When Ann attacks Bob with "Jack Be Quick"
    And combat resolves
    Then Ann controls "Pal"

  Scenario: Impenetrable Belief
    Given Ann holds "Celestial Cataclysm"
    And Ann has 3 "Jab" in the soul
    And Bob holds "Impenetrable Belief"
    When Ann attacks Bob with "Celestial Cataclysm"
    And Bob defends with "Impenetrable Belief"
    And combat resolves
    Then Bob has 17 life
