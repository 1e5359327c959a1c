Feature: Flesh and Blood, blind sample 1

  Scenario: 10,000 Year Reunion
    Given a game of Flesh and Blood between Tyler and Nic
    And "Charm" is an aura
    And "Giant" is an attack with 12 power
    And Tyler has 0 resources
    And Tyler controls "Charm"
    And "Charm" has 3 +1 power counters
    And Tyler holds "10,000 Year Reunion"
    And Nic holds "Giant"
    When Tyler plays "10,000 Year Reunion" for its alternative cost
    Then Tyler controls 1 "10,000 Year Reunion"
    And "Charm" has 0 +1 power counters
    When the turn ends
    And Nic attacks Tyler with "Giant"
    And combat resolves
    Then Tyler has 18 life
    And "10,000 Year Reunion" is in the graveyard

  Scenario: Agility Stance
    Given a game of Flesh and Blood between Tyler and Nic
    And "Knife" is a weapon with 1 power and the type dagger
    And "Dirk" is a weapon with 1 power and the type dagger
    And "Club" is a weapon with 4 power
    And Tyler controls "Knife", "Dirk" and "Club"
    And Tyler holds "Agility Stance"
    When Tyler plays "Agility Stance"
    Then Tyler has 1 action point
    When the turn ends
    And the turn ends
    And Tyler attacks Nic with "Knife"
    And combat resolves
    And Tyler attacks Nic with "Dirk"
    And combat resolves
    Then Tyler has 1 action point
    And "Agility Stance" is in the graveyard
    When Tyler attacks Nic with "Club"
    And combat resolves
    Then Tyler has 0 action points

  Scenario: Aqua Seeing Shell
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler controls "Aqua Seeing Shell"
    And "Aqua Seeing Shell" is face down
    And Tyler has 6 resources
    When Tyler activates "Aqua Seeing Shell"
    Then Tyler has 1 card in hand
    And Tyler has 3 resources
    And "Aqua Seeing Shell" is face up
    And Tyler cannot activate "Aqua Seeing Shell"
    When the turn ends
    Then Tyler controls 1 "Aqua Seeing Shell"
    When the turn ends
    Then "Aqua Seeing Shell" is in the graveyard

  Scenario: Arknight Ascendancy
    Given a game of Flesh and Blood between Tyler and Nic
    And "Guard" is a block with 2 defense
    And Tyler has 4 resources
    And Tyler controls 2 "Runechant"
    And Tyler holds "Arknight Ascendancy"
    And Nic holds "Guard"
    When Tyler attacks Nic with "Arknight Ascendancy"
    Then Tyler has 0 resources
    And "Arknight Ascendancy" has dominate
    And Nic has 18 life
    When Nic defends with "Guard"
    And combat resolves
    Then Nic has 15 life
    And Tyler controls 3 "Runechant"

  Scenario: Azalea
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler is playing as "Azalea"
    And "Stash" is a block with 1 defense
    And "Bolt" is an attack with 3 power and the type arrow
    And "Longbow" is a bow
    And Tyler controls "Longbow"
    And Tyler has "Stash" in the arsenal
    And Tyler has "Bolt" on top of the deck
    When Tyler activates "Azalea"
    Then "Stash" is in the deck
    And "Bolt" is in the arsenal
    And "Bolt" is face up
    And Tyler cannot activate "Azalea"
    When Tyler attacks Nic with "Bolt"
    Then "Bolt" has dominate

  Scenario: Barnacle
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 3 power
    And Tyler has 2 action points
    And Tyler controls "Barnacle"
    And Nic holds "Jab"
    When Tyler attacks Nic with "Barnacle"
    And combat resolves
    Then Nic has 16 life
    And "Barnacle" is tapped
    And Tyler cannot attack Nic with "Barnacle"
    When the turn ends
    And Nic attacks "Barnacle" with "Jab"
    And combat resolves
    Then "Barnacle" is in the graveyard
    And "Barnacle" is face down

  Scenario: Beseech the Demigon
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 3 power
    And "Cross" is an attack with 3 power
    And Tyler has "Jab" and "Cross" in the banished zone
    And Tyler holds "Beseech the Demigon"
    When Tyler plays "Beseech the Demigon"
    And Tyler chooses "Jab"
    Then "Jab" has 6 power
    And "Cross" has 3 power
    And Tyler has 1 action point
    When the turn ends
    Then "Jab" has 3 power

  Scenario: Blade Flash
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 1 power and go again
    And "Sword" is a weapon with 3 power and the type sword
    And Tyler controls "Sword"
    And Tyler holds "Jab" and "Blade Flash"
    When Tyler attacks Nic with "Jab"
    Then Tyler cannot play "Blade Flash" targeting "Jab"
    When combat resolves
    And Tyler attacks Nic with "Sword"
    And Tyler plays "Blade Flash" targeting "Sword"
    And combat resolves
    Then Tyler has 1 action point
    And Nic has 16 life

  Scenario: Blink
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler holds "Blink"
    When Tyler plays "Blink"
    Then Tyler has 2 action points
    And "Blink" is in the graveyard

  Scenario: Blow for a Blow
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler has 15 life
    And Tyler holds 2 "Blow for a Blow"
    When Tyler attacks Nic with "Blow for a Blow"
    And Tyler chooses Nic
    And combat resolves
    Then Nic has 15 life
    And Tyler has 1 action point
    When Tyler attacks Nic with "Blow for a Blow"
    And Tyler chooses Nic
    And combat resolves
    Then Nic has 10 life
    And Tyler has 0 action points

  Scenario: Brandish
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 2 power and go again
    And "Club" is a weapon with 4 power
    And Tyler controls "Club"
    And Tyler holds "Brandish" and "Jab"
    When Tyler attacks Nic with "Brandish"
    And combat resolves
    And Tyler attacks Nic with "Jab"
    And combat resolves
    Then Nic has 15 life
    When Tyler attacks Nic with "Club"
    And combat resolves
    Then Nic has 10 life

  Scenario: Buckle
    Given a game of Flesh and Blood between Tyler and Nic
    And "Slam" is an attack with 4 power and the type guardian
    And "Dented" is an equipment with 2 defense
    And "Plate" is an equipment with 2 defense
    And Nic controls "Dented" and "Plate"
    And "Dented" has 1 -1 defense counter
    And Tyler holds "Buckle" and "Slam"
    When Tyler plays "Buckle"
    And Tyler attacks Nic with "Slam"
    Then "Slam" has dominate
    When combat resolves
    Then Nic has 15 life
    And "Dented" is in the graveyard
    And Nic controls 1 "Plate"

  Scenario: Cartilage Crush
    Given a game of Flesh and Blood between Tyler and Nic
    And "Chant" is an action with 0 cost and go again
    And "Jab" is an attack with 1 power and 0 cost
    And "Fuel" is a block with 3 pitch
    And Tyler holds "Cartilage Crush"
    And Nic has 0 resources
    And Nic holds "Chant", "Jab" and "Fuel"
    When Tyler attacks Nic with "Cartilage Crush"
    And combat resolves
    And the turn ends
    And Nic plays "Chant"
    Then Nic has 13 life
    And Nic has 2 resources
    When Nic attacks Tyler with "Jab"
    Then Nic has 2 resources

  Scenario: Chivalry
    Given a game of Flesh and Blood between Tyler, Nic and Sam
    And "Jab" is an attack with 4 power
    And Tyler holds "Jab"
    And Sam holds "Chivalry"
    When Tyler attacks Nic with "Jab"
    And Sam defends with "Chivalry"
    And combat resolves
    Then Nic has 19 life
    And Sam has 20 life

  Scenario: Cloud City Steamboat
    Given a game of Flesh and Blood between Tyler and Nic
    And "Brass Cog" is an item with the type cog
    And "Iron Cog" is an item with the type cog
    And "Tin Cog" is an item with the type cog
    And Tyler controls "Brass Cog", "Iron Cog" and "Tin Cog"
    And Tyler holds "Cloud City Steamboat"
    When Tyler attacks Nic with "Cloud City Steamboat"
    And Tyler activates "Cloud City Steamboat"
    And Tyler chooses "Brass Cog"
    Then "Cloud City Steamboat" has 7 power
    When Tyler activates "Cloud City Steamboat"
    And Tyler chooses "Iron Cog"
    Then "Cloud City Steamboat" has 8 power
    And Tyler cannot activate "Cloud City Steamboat"
    When Tyler uses "Cloud City Steamboat"
    And Tyler chooses "Brass Cog"
    And combat resolves
    Then Nic has 12 life
    And "Tin Cog" is tapped
    And "Brass Cog" has 1 steam counter

  Scenario: Combustible Courier
    Given a game of Flesh and Blood between Tyler and Nic
    And "Part" is an action with the type mechanologist
    And "Jab" is an attack with 1 power and go again
    And Tyler has 2 "Part" on top of the deck
    And Tyler holds "Combustible Courier", "Jab" and "Zero to Fifty"
    When Tyler attacks Nic with "Combustible Courier" with its additional cost
    And combat resolves
    And Tyler attacks Nic with "Jab"
    And combat resolves
    Then Nic has 15 life
    When Tyler attacks Nic with "Zero to Fifty" with its additional cost
    Then "Zero to Fifty" has 6 power

  Scenario: Courage of Bladehold
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler has 0 resources
    And Tyler controls "Courage of Bladehold" and "Edge of Autumn"
    Then Tyler cannot attack Nic with "Edge of Autumn"
    When Tyler activates "Courage of Bladehold"
    And Tyler attacks Nic with "Edge of Autumn"
    And combat resolves
    Then Nic has 19 life
    And "Courage of Bladehold" is in the graveyard

  Scenario: Crumble to Eternity
    Given a game of Flesh and Blood between Tyler and Nic
    And "Plate" is an equipment with 2 defense
    And "Helm" is an equipment with 2 defense
    And "Jab" is an attack with 3 power
    And Nic controls "Plate" and "Helm"
    And Tyler holds "Crumble to Eternity" and "Jab"
    When Tyler plays "Crumble to Eternity"
    And Tyler uses "Crumble to Eternity"
    And Tyler chooses "Plate"
    Then "Plate" has 1 defense
    And "Helm" has 2 defense
    When the turn ends
    And the turn ends
    And Tyler attacks Nic with "Jab"
    Then "Jab" has dominate
    And "Crumble to Eternity" is in the graveyard

  Scenario: Dawnblade, Resplendent
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler is playing as "Dorinthea Ironsong"
    And Tyler has 2 action points
    And Tyler controls "Dawnblade, Resplendent"
    When Tyler attacks Nic with "Dawnblade, Resplendent"
    And combat resolves
    Then Nic has 18 life
    When Tyler attacks Nic with "Dawnblade, Resplendent"
    And combat resolves
    Then Nic has 15 life
    When the turn ends
    Then "Dawnblade, Resplendent" has 2 power

  Scenario: Destructive Aethertide
    Given a game of Flesh and Blood between Tyler and Nic
    And "Stash" is a block with 1 defense
    And Tyler has 2 action points
    And Tyler controls "Crucible of Aetherweave"
    And Tyler holds 2 "Destructive Aethertide"
    And Nic has "Stash" in the arsenal
    When Tyler plays "Destructive Aethertide" targeting Nic
    Then Nic has 19 life
    And "Stash" is in the arsenal
    When Tyler activates "Crucible of Aetherweave"
    And Tyler plays "Destructive Aethertide" targeting Nic
    Then Nic has 17 life
    And "Stash" is in the graveyard

  Scenario: Dorinthea Ironsong
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler is playing as "Dorinthea Ironsong"
    And Tyler controls "Edge of Autumn"
    When Tyler attacks Nic with "Edge of Autumn"
    And combat resolves
    And Tyler attacks Nic with "Edge of Autumn"
    And combat resolves
    Then Nic has 18 life
    And Tyler has 1 action point
    And Tyler cannot attack Nic with "Edge of Autumn"

  Scenario: Drop the Anchor
    Given a game of Flesh and Blood between Tyler and Nic
    And "Longbow" is a bow
    And "Bolt" is an attack with 3 power and the type arrow
    And Tyler controls "Longbow"
    And Tyler has "Bolt" in the arsenal
    And Tyler holds "Drop the Anchor"
    And Nic controls "Barnacle"
    When Tyler plays "Drop the Anchor"
    And Tyler attacks Nic with "Bolt"
    And combat resolves
    Then Nic has 14 life
    And Nic is tapped
    And "Barnacle" is tapped
    And Tyler is not tapped

  Scenario: Edge of Autumn
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler has 2 resources
    And Tyler controls "Edge of Autumn"
    When Tyler attacks Nic with "Edge of Autumn"
    And combat resolves
    Then Nic has 19 life
    And Tyler has 1 action point
    And Tyler has 1 resource
    And Tyler cannot attack Nic with "Edge of Autumn"

  Scenario: Encore
    Given a game of Flesh and Blood between Tyler and Nic
    And "Ballad" is an attack with 2 power and the type bard
    And "Jab" is an attack with 3 power
    And "Hum" is an action with the type bard
    And Tyler has "Ballad", "Jab" and "Hum" in the graveyard
    And Tyler holds "Encore"
    When Tyler plays "Encore"
    Then Tyler holds 1 "Ballad", no "Jab" and no "Hum"
    And Tyler has 1 action point

  Scenario: Etchings of Arcana
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler has 2 action points
    And Tyler controls "Crucible of Aetherweave"
    And Tyler has "Sigil of Protection" and "Sigil of Solace" in the graveyard
    And Tyler holds 2 "Etchings of Arcana"
    When Tyler plays "Etchings of Arcana" targeting Nic
    Then Nic has 17 life
    And Tyler is not offered "Etchings of Arcana"
    When Tyler activates "Crucible of Aetherweave"
    And Tyler plays "Etchings of Arcana" targeting Nic
    And Tyler uses "Etchings of Arcana"
    Then Nic has 13 life
    And "Sigil of Protection" is in hand
    And "Sigil of Solace" is in the graveyard

  Scenario: Evo Sentry Base Legs
    Given a game of Flesh and Blood between Tyler and Nic
    And "Old Boots" is an equipment with 0 defense, the type base and the type legs
    And "Jab" is an attack with 3 power
    And Tyler controls "Old Boots"
    And Tyler holds "Evo Sentry Base Legs"
    And Nic holds "Jab"
    When Tyler plays "Evo Sentry Base Legs"
    Then Tyler controls 1 "Evo Sentry Base Legs"
    And "Evo Sentry Base Legs" has "Old Boots" under it
    When the turn ends
    And Nic attacks Tyler with "Jab"
    And Tyler defends with "Evo Sentry Base Legs"
    And the combat chain closes
    Then Tyler has 19 life
    And "Evo Sentry Base Legs" has 1 defense

  Scenario: Fabric of Spring
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler has 2 action points
    And Tyler has "Fyendal's Spring Tunic" in the inventory
    And Tyler holds 2 "Fabric of Spring"
    When Tyler plays "Fabric of Spring"
    Then Tyler controls 1 "Fyendal's Spring Tunic"
    When Tyler plays "Fabric of Spring"
    Then Tyler controls 1 "Fyendal's Spring Tunic"
    And "Fabric of Spring" is in the graveyard

  Scenario: Figment of Protection
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler holds "Figment of Protection"
    When Tyler plays "Figment of Protection"
    Then Tyler controls 1 "Figment of Protection" and 1 "Spectral Shield"
    And Nic controls no "Spectral Shield"

  Scenario: Flash of Brilliance
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 3 power
    And "Spark" is an action with the type lightning
    And "Charm" is an aura
    And Tyler holds "Jab"
    And Nic controls "Flash of Brilliance" and "Charm"
    And Nic holds "Spark"
    When Tyler attacks Nic with "Jab"
    And Nic defends with "Flash of Brilliance"
    And Nic uses "Flash of Brilliance"
    Then "Spark" is in the graveyard
    And Nic holds 1 "Charm"
    When the combat chain closes
    Then Nic has 18 life
    And "Flash of Brilliance" is in the graveyard

  Scenario: Flying Kick
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 1 power and go again
    And Tyler has 2 action points
    And Tyler holds "Jab" and 2 "Flying Kick"
    When Tyler attacks Nic with "Jab"
    And combat resolves
    And Tyler attacks Nic with "Flying Kick"
    And combat resolves
    Then Nic has 14 life
    When Tyler attacks Nic with "Flying Kick"
    And combat resolves
    Then Nic has 7 life

  Scenario: Frostbite
    Given a game of Flesh and Blood between Tyler and Nic
    And "Chant" is an action with 1 cost and go again
    And Tyler has 4 resources
    And Tyler controls "Frostbite"
    And Nic controls "Frostbite"
    And Tyler holds 2 "Chant"
    When Tyler plays "Chant"
    Then Tyler has 2 resources
    And Tyler controls no "Frostbite"
    When Tyler plays "Chant"
    Then Tyler has 1 resource
    When the turn ends
    Then Nic controls 1 "Frostbite"
    When the turn ends
    Then Nic controls no "Frostbite"

  Scenario: Glaring Impact
    Given a game of Flesh and Blood between Tyler and Nic
    And "Parry" is an action with 1 defense
    And Tyler has 2 action points
    And Tyler holds 2 "Glaring Impact", "Head Jab (red)" and "Wounding Blow (yellow)"
    And Nic holds 2 "Parry"
    When Tyler attacks Nic with "Glaring Impact" with its additional cost
    And Tyler chooses "Head Jab (red)"
    Then Nic can defend with 2 "Parry"
    When combat resolves
    And Tyler attacks Nic with "Glaring Impact" with its additional cost
    Then "Wounding Blow (yellow)" is in the soul
    And Nic cannot defend with 2 "Parry"
    And Nic can defend with "Parry"

  Scenario: Graphene Chelicera
    Given a game of Flesh and Blood between Tyler and Nic
    And Nic is marked
    And Tyler controls "Graphene Chelicera"
    When Tyler attacks Nic with "Graphene Chelicera"
    And combat resolves
    Then Nic has 19 life
    And Tyler has 1 action point
    And "Graphene Chelicera" has stealth
    And Tyler cannot attack Nic with "Graphene Chelicera"
    When the turn ends
    And the turn ends
    And Tyler attacks Nic with "Graphene Chelicera"
    And combat resolves
    Then Nic has 18 life
    And Tyler has 0 action points

  Scenario: Hamstring Shot
    Given a game of Flesh and Blood between Tyler and Nic
    And "Longbow" is a bow
    And "Jab" is an attack with 1 power, 0 cost and go again
    And "Fuel" is a block with 3 pitch
    And Tyler controls "Longbow"
    And Tyler has "Hamstring Shot" in the arsenal
    And Nic has 0 resources
    And Nic holds 2 "Jab" and "Fuel"
    When Tyler attacks Nic with "Hamstring Shot"
    And combat resolves
    And the turn ends
    And Nic attacks Tyler with "Jab"
    And combat resolves
    Then Nic has 15 life
    And Nic has 2 resources
    When Nic attacks Tyler with "Jab"
    Then Nic has 2 resources

  Scenario: Heat Seeker
    Given a game of Flesh and Blood between Tyler and Nic
    And "Longbow" is a bow
    And "Fresh" is a block with 1 defense
    And Tyler controls "Longbow"
    And Tyler has "Heat Seeker" in the arsenal
    And Tyler has "Fresh" on top of the deck
    When Tyler attacks Nic with "Heat Seeker"
    And combat resolves
    Then Nic has 15 life
    And "Fresh" is in the deck
    When the turn ends
    Then "Fresh" is in the arsenal
    And "Fresh" is face up

  Scenario: Herald of Ravages
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler holds "Herald of Ravages"
    When Tyler attacks Nic with "Herald of Ravages"
    Then "Herald of Ravages" has phantasm
    When Tyler chooses Nic
    And combat resolves
    Then Nic has 12 life
    And "Herald of Ravages" is in the soul

  Scenario: Homage to Ancestors
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler holds 2 "Homage to Ancestors"
    When Tyler plays "Homage to Ancestors"
    Then Tyler has 21 life
    And Tyler holds no "Inner Chi"
    When Tyler plays "Homage to Ancestors"
    Then Tyler has 22 life
    And Tyler holds 1 "Inner Chi"
    And Tyler has 1 card in the graveyard

  Scenario: Hyper Scrapper
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler has 3 resources
    And Tyler has 3 "Hyper Driver (red)" in the graveyard
    And Tyler holds "Hyper Scrapper"
    When Tyler attacks Nic with "Hyper Scrapper"
    And Tyler chooses 3
    Then "Hyper Scrapper" has 5 power
    And Tyler has 3 cards in the banished zone
    And Tyler has 6 resources
    When combat resolves
    Then Nic has 15 life
    And Tyler has 1 action point

  Scenario: Infiltrate
    Given a game of Flesh and Blood between Tyler and Nic
    And "Loot" is an attack with 4 power
    And Nic has "Loot" on top of the deck
    And Tyler holds "Infiltrate"
    When Tyler attacks Nic with "Infiltrate"
    And combat resolves
    Then Nic has 1 "Loot" in the banished zone
    When the turn ends
    And the turn ends
    And Tyler attacks Nic with "Loot"
    And combat resolves
    Then Nic has 13 life

  Scenario: Ira, Scarlet Revenger
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler is playing as "Ira, Scarlet Revenger"
    And "Jab" is an attack with 2 power and go again
    And Tyler holds 3 "Jab"
    When Tyler attacks Nic with "Jab"
    And combat resolves
    Then Nic has 18 life
    When Tyler attacks Nic with "Jab"
    And combat resolves
    Then Nic has 15 life
    When Tyler attacks Nic with "Jab"
    And combat resolves
    Then Nic has 13 life

  Scenario: Jittery Bones
    Given a game of Flesh and Blood between Tyler and Nic
    And "Drowned" is an action with watery grave
    And Tyler has 2 action points
    And Tyler holds 2 "Jittery Bones" and "Drowned"
    And Tyler has "Drowned" on top of the deck
    When Tyler attacks Nic with "Jittery Bones"
    And combat resolves
    Then Tyler has 1 action point
    When Tyler attacks Nic with "Jittery Bones"
    And Tyler uses "Jittery Bones"
    And combat resolves
    Then Tyler has 1 "Drowned" in the graveyard
    And Tyler has 1 action point

  Scenario: Koi Blessed Kimono
    Given a game of Flesh and Blood between Tyler and Nic
    And Nic has 1 life
    And Nic controls "Koi Blessed Kimono"
    And "Koi Blessed Kimono" is face down
    And Nic has "Inner Chi" in the deck
    When the turn ends
    And Nic uses "Koi Blessed Kimono"
    And Nic chooses "Inner Chi"
    Then "Koi Blessed Kimono" is in the graveyard
    And Nic holds 1 "Inner Chi"

  Scenario: Leg Tap
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler has 1 resource
    And Tyler holds "Leg Tap"
    When Tyler attacks Nic with "Leg Tap"
    And combat resolves
    Then Nic has 16 life
    And Tyler has 1 action point
    And Tyler has 0 resources

  Scenario: Looming Doom
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler controls 2 "Runechant"
    And Tyler holds "Looming Doom"
    When Tyler plays "Looming Doom"
    Then Tyler controls no "Runechant"
    And "Looming Doom" has 2 doom counters
    When the turn ends
    And Tyler chooses Nic
    Then Nic has 18 life
    And "Looming Doom" has 1 doom counter
    When the turn ends
    And the turn ends
    And Tyler chooses Nic
    Then Nic has 16 life
    And Tyler controls 1 "Looming Doom"
    When the turn ends
    And the turn ends
    Then Nic has 16 life
    And "Looming Doom" is in the graveyard

  Scenario: Mark of the Beast
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler holds "Mark of the Beast"
    When Tyler attacks Nic with "Mark of the Beast"
    And the combat chain closes
    Then Nic has 14 life
    And "Mark of the Beast" is in the banished zone
    And Tyler has 0 cards in the graveyard
    When the turn ends
    Then Tyler has 19 life

  Scenario: Mechanical Strength
    Given a game of Flesh and Blood between Tyler and Nic
    And "Visor" is an equipment with the type evo and the type head
    And "Boots" is an equipment with the type evo and the type legs
    And "Plate" is an equipment with the type chest
    And Tyler controls "Visor", "Boots" and "Plate"
    And Tyler holds "Mechanical Strength"
    When Tyler attacks Nic with "Mechanical Strength"
    And combat resolves
    Then Nic has 13 life

  Scenario: Miragai
    Given a game of Flesh and Blood between Tyler and Nic
    And "Ogre" is an attack with 6 power and 1 defense
    And Tyler has 2 action points
    And Tyler controls "Miragai", "Aether Ashwing" and "Storm of Sandikai"
    And "Miragai" has "Ash" under it
    And "Aether Ashwing" has "Ash" under it
    And Nic holds 2 "Ogre"
    When Tyler attacks Nic with "Miragai"
    And Nic defends with "Ogre"
    And combat resolves
    Then Nic has 19 life
    And Tyler controls 1 "Miragai"
    When Tyler attacks Nic with "Aether Ashwing"
    And Nic defends with "Ogre"
    And combat resolves
    Then Tyler controls no "Aether Ashwing"

  Scenario: Nekria
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 2 power
    And Tyler holds "Jab"
    And Nic controls "Nekria" and "Storm of Sandikai"
    When Tyler attacks "Nekria" with "Jab"
    And combat resolves
    And the turn ends
    Then Nic controls 1 "Ash"
    And "Nekria" has 6 life
    When Nic attacks Tyler with "Nekria"
    And combat resolves
    And the turn ends
    Then Tyler has 16 life
    And Nic controls 2 "Ash"
    And "Nekria" has 5 life

  Scenario: Obsidian Fire Vein
    Given a game of Flesh and Blood between Tyler and Nic
    And "Flare" is an instant with the type draconic
    And Tyler controls "Obsidian Fire Vein"
    And Tyler holds "Flare"
    When Tyler attacks Nic with "Obsidian Fire Vein"
    Then "Obsidian Fire Vein" has 1 power
    And "Obsidian Fire Vein" does not have go again
    When Tyler plays "Flare"
    And combat resolves
    Then Nic has 18 life
    And Tyler has 1 action point

  Scenario: Outland Skirmish
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler controls "Edge of Autumn" and "Cintari Saber"
    And Tyler holds "Outland Skirmish"
    When Tyler plays "Outland Skirmish"
    And Tyler attacks Nic with "Edge of Autumn"
    And combat resolves
    Then Nic has 19 life
    And Tyler controls 1 "Copper"
    When Tyler attacks Nic with "Cintari Saber"
    And combat resolves
    Then Nic has 14 life
    And Tyler controls 1 "Copper"

  Scenario: Pay Day
    Given a game of Flesh and Blood between Tyler and Nic
    And "Pricey" is an action with 3 cost
    And Tyler has 3 action points
    And Tyler holds 2 "Pay Day" and "Rob the Rich"
    And Nic has "Pricey" on top of the deck
    When Tyler plays "Pay Day"
    Then Tyler controls no "Silver"
    When Tyler attacks Nic with "Rob the Rich"
    And combat resolves
    Then Tyler controls 1 "Silver"
    When Tyler plays "Pay Day"
    Then Tyler controls 5 "Silver"

  Scenario: Pick Up the Point
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler has 1 resource
    And Tyler has "Harmonized Kodachi" in the graveyard
    And Tyler holds "Pick Up the Point"
    When Tyler attacks Nic with "Pick Up the Point"
    And Tyler uses "Pick Up the Point"
    And combat resolves
    Then Tyler controls 1 "Harmonized Kodachi"
    And Tyler has 0 resources
    And Tyler has 1 action point
    And Nic has 17 life

  Scenario: Polarity Reversal Script
    Given a game of Flesh and Blood between Tyler and Nic
    And "Ram" is an attack with 6 power and the type mechanologist
    And "Parry" is an action with 3 defense
    And "Guard" is a block with 2 defense
    And Tyler holds "Polarity Reversal Script" and "Ram"
    And Nic holds "Parry" and "Guard"
    When Tyler plays "Polarity Reversal Script"
    And Tyler uses "Polarity Reversal Script"
    And Tyler attacks Nic with "Ram"
    And Nic defends with "Parry" and "Guard"
    And combat resolves
    Then Nic has 18 life
    And "Polarity Reversal Script" has 0 steam counters
    When the turn ends
    And the turn ends
    Then "Polarity Reversal Script" is in the graveyard

  Scenario: Primed to Fight
    Given a game of Flesh and Blood between Tyler and Nic
    And "Fuel" is a block with 3 pitch
    And Nic has 0 resources
    And Nic controls "Vigor" and "Might"
    And Nic holds "Primed to Fight" and "Fuel"
    When the turn ends
    Then Nic controls no "Vigor" and no "Might"
    And Nic has 1 resource
    When Nic attacks Tyler with "Primed to Fight"
    And combat resolves
    Then Nic has 0 resources
    And Tyler has 9 life

  Scenario: Pulse of Candlehold
    Given a game of Flesh and Blood between Tyler and Nic
    And "Root" is an action with the type earth
    And "Spark" is an attack with 3 power and the type lightning
    And "Chant" is an action
    And Tyler has "Root", "Spark" and "Chant" in the graveyard
    And Tyler holds "Pulse of Candlehold"
    Then Tyler cannot play "Pulse of Candlehold" targeting "Chant"
    When Tyler plays "Pulse of Candlehold" targeting "Root" and "Spark"
    Then "Pulse of Candlehold" is in the banished zone
    And Tyler has 1 action point
    When the turn ends
    Then Tyler holds 1 "Root", 1 "Spark" and no "Chant"

  Scenario: Quicken
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 3 power
    And Tyler controls "Quicken"
    And Tyler holds 2 "Jab"
    When Tyler attacks Nic with "Jab"
    And combat resolves
    Then Tyler controls no "Quicken"
    And Tyler has 1 action point
    When Tyler attacks Nic with "Jab"
    And combat resolves
    Then Tyler has 0 action points

  Scenario: Ravenous Rabble
    Given a game of Flesh and Blood between Tyler and Nic
    And "Fuel" is a block with 2 pitch
    And Tyler has "Fuel" on top of the deck
    And Tyler holds "Ravenous Rabble"
    When Tyler attacks Nic with "Ravenous Rabble"
    And combat resolves
    Then Nic has 17 life
    And Tyler has 1 action point
    And "Fuel" is in the deck

  Scenario: Red in the Ledger
    Given a game of Flesh and Blood between Tyler and Nic
    And "Longbow" is a bow
    And "Chant" is an action with go again
    And "Jab" is an attack with 3 power
    And "Trick" is an instant
    And Tyler controls "Longbow"
    And Tyler has "Red in the Ledger" in the arsenal
    And Nic holds "Chant", "Jab" and "Trick"
    And Nic controls "Gold"
    When Tyler attacks Nic with "Red in the Ledger"
    And combat resolves
    And the turn ends
    And Nic plays "Chant"
    Then Nic has 1 action point
    And Nic cannot attack Tyler with "Jab"
    And Nic cannot activate "Gold"
    And Nic can play "Trick"

  Scenario: Rewind
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler holds "Zap"
    And Nic holds "Rewind"
    When Tyler plays "Zap" targeting Nic
    And in response, Nic plays "Rewind" targeting "Zap"
    Then Nic has 20 life
    And Tyler holds 1 "Zap"
    And Tyler has 1 action point

  Scenario: Rising Speed
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler has 2 action points
    And Tyler controls "Gold"
    And Tyler holds 2 "Rising Speed"
    When Tyler attacks Nic with "Rising Speed"
    And combat resolves
    Then Tyler has 1 action point
    When Tyler activates "Gold"
    And Tyler attacks Nic with "Rising Speed"
    And combat resolves
    Then Tyler has 1 action point
    And Nic has 10 life

  Scenario: Rugged Roller
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler controls "Rugged Roller" and 2 "Barkbone Strapping"
    When Tyler activates "Barkbone Strapping"
    And Tyler rolls 5
    Then Tyler cannot attack Nic with "Rugged Roller"
    When Tyler activates "Barkbone Strapping"
    And Tyler rolls 6
    And Tyler attacks Nic with "Rugged Roller"
    And combat resolves
    Then Nic has 14 life

  Scenario: Sanctuary of Aria
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 3 power
    And Tyler holds "Jab"
    And Nic controls "Sanctuary of Aria"
    And Nic has 2 resources
    When Tyler attacks Nic with "Jab"
    And Nic activates "Sanctuary of Aria"
    And Nic chooses "Jab"
    And combat resolves
    Then Nic has 18 life
    And Nic has 0 resources
    And Nic controls 1 "Sanctuary of Aria"
    When the turn ends
    Then Nic controls no "Sanctuary of Aria"

  Scenario: Scowling Flesh Bag
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 4 power
    And "Spare" is a block with 1 defense
    And Tyler holds "Jab" and "Spare"
    And Nic controls "Scowling Flesh Bag"
    When Tyler attacks Nic with "Jab"
    And Nic defends with "Scowling Flesh Bag"
    And Nic chooses Tyler
    Then "Spare" is in the banished zone
    When the turn ends
    Then Nic has 18 life
    And "Spare" is in hand
    And "Scowling Flesh Bag" is in the graveyard

  Scenario: Sedate
    Given a game of Flesh and Blood between Tyler and Nic
    And "Guard" is a block with 3 defense
    And Tyler has 2 action points
    And Tyler holds 2 "Sedate"
    And Nic holds "Guard"
    When Tyler attacks Nic with "Sedate"
    And Nic defends with "Guard"
    And combat resolves
    Then Nic controls no "Inertia"
    When Tyler attacks Nic with "Sedate"
    And combat resolves
    Then Nic controls 1 "Inertia"
    And Tyler controls no "Inertia"

  Scenario: Shadow of Blasmophet
    Given a game of Flesh and Blood between Tyler and Nic
    And "Giant" is an attack with 6 power
    And "Debt" is an attack with 2 power and blood debt
    And Tyler has "Giant" and "Debt" on top of the deck
    And Tyler holds "Shadow of Blasmophet"
    When Tyler attacks Nic with "Shadow of Blasmophet"
    And Tyler chooses "Debt"
    And combat resolves
    Then "Giant" is in the graveyard
    And "Debt" is in the banished zone
    And Tyler has 0 cards in hand
    And Nic has 14 life

  Scenario: Sift
    Given a game of Flesh and Blood between Tyler and Nic
    And "Junk" is a block with 1 defense
    And "Dross" is a block with 1 defense
    And "Keeper" is a block with 1 defense
    And "Fresh" is a block with 1 defense
    And Tyler holds "Sift", "Junk", "Dross" and "Keeper"
    And Tyler has 3 "Fresh" on top of the deck
    When Tyler plays "Sift"
    And Tyler chooses "Junk" and "Dross"
    Then Tyler holds 1 "Keeper", 2 "Fresh", no "Junk" and no "Dross"
    And "Junk" is in the deck
    And Tyler has 1 action point

  Scenario: Silver the Tip
    Given a game of Flesh and Blood between Tyler and Nic
    And "Junk" is a block with 1 defense
    And "Bolt" is an attack with 3 power and the type arrow
    And "Fifth" is a block with 1 defense
    And Tyler has 3 "Junk", "Bolt" and "Fifth" on top of the deck
    And Tyler holds "Silver the Tip"
    When Tyler plays "Silver the Tip"
    And Tyler uses "Silver the Tip"
    And Tyler chooses "Bolt"
    Then "Bolt" is in the arsenal
    And "Bolt" is face up
    And Tyler has 1 action point
    When the turn ends
    Then Tyler holds 1 "Fifth" and no "Junk"

  Scenario: Skyward Serenade
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler has "Skyzyk" in the deck
    And Tyler holds "Skyward Serenade"
    When Tyler plays "Skyward Serenade"
    And Tyler chooses mode 2
    And Tyler chooses mode 3
    And Tyler chooses "Skyzyk"
    Then "Skyzyk" is in the banished zone
    And Tyler controls no "Embodiment of Lightning"
    When Tyler attacks Nic with "Skyzyk"
    And combat resolves
    Then Nic has 16 life

  Scenario: Snuff Out
    Given a game of Flesh and Blood between Tyler and Nic
    And "Charm" is an aura
    And "Spare" is a block with 1 defense
    And Tyler has 2 action points
    And Tyler controls "Charm"
    And Tyler holds 2 "Snuff Out"
    And Nic holds "Spare"
    When Tyler attacks Nic with "Snuff Out"
    And combat resolves
    Then "Spare" is in hand
    When Tyler attacks Nic with "Snuff Out"
    And Tyler uses "Snuff Out"
    And combat resolves
    Then "Charm" is in the graveyard
    And "Spare" is in the graveyard

  Scenario: Spears of Surreality
    Given a game of Flesh and Blood between Tyler and Nic
    And "Ogre" is an attack with 6 power and 1 defense
    And Tyler holds 2 "Spears of Surreality"
    And Nic holds "Ogre"
    When Tyler attacks Nic with "Spears of Surreality"
    And combat resolves
    Then Nic has 15 life
    And Tyler has 1 action point
    When Tyler attacks Nic with "Spears of Surreality"
    And Nic defends with "Ogre"
    And combat resolves
    Then Nic has 15 life
    And "Spears of Surreality" is in the graveyard

  Scenario: Splintering Deadwood
    Given a game of Flesh and Blood between Tyler and Nic
    And "Charm" is an aura
    And Tyler controls 2 "Charm"
    And Tyler holds "Splintering Deadwood"
    When Tyler attacks Nic with "Splintering Deadwood"
    And Tyler uses "Splintering Deadwood"
    Then Tyler controls 1 "Charm" and 1 "Runechant"
    When Tyler uses "Splintering Deadwood"
    And Tyler chooses "Charm"
    And combat resolves
    Then Tyler controls no "Charm" and 2 "Runechant"
    And Nic has 13 life

  Scenario: Steadfast
    Given a game of Flesh and Blood between Tyler and Nic
    And "Giant" is an attack with 8 power and go again
    And "Jab" is an attack with 2 power and go again
    And "Cross" is an attack with 3 power
    And Tyler holds "Giant", "Jab" and "Cross"
    And Nic holds 2 "Steadfast"
    When Tyler attacks Nic with "Giant"
    And Nic plays "Steadfast"
    And Nic chooses "Giant"
    And combat resolves
    Then Nic has 18 life
    When Tyler attacks Nic with "Jab"
    And Nic plays "Steadfast"
    And Nic chooses "Jab"
    And combat resolves
    And Tyler attacks Nic with "Cross"
    And combat resolves
    Then Nic has 15 life

  Scenario: Stroke of Foresight
    Given a game of Flesh and Blood between Tyler and Nic
    And "Sword" is a weapon with 3 power
    And "Guard" is a block with 2 defense
    And "Spare" is a block with 1 defense
    And "Fresh" is a block with 1 defense
    And Tyler controls "Sword"
    And Tyler holds "Stroke of Foresight" and "Spare"
    And Tyler has "Fresh" on top of the deck
    And Nic holds "Guard"
    When Tyler attacks Nic with "Sword"
    And Nic defends with "Guard"
    And Tyler plays "Stroke of Foresight" targeting "Sword"
    And Tyler chooses "Spare"
    And combat resolves
    Then Nic has 16 life
    And "Fresh" is in hand
    And "Spare" is in the deck

  Scenario: Sworn Vengeance
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 1 power and go again
    And "Knife" is a weapon with 1 power and the type dagger
    And Tyler controls "Knife"
    And Tyler holds "Sworn Vengeance" and "Jab"
    When Tyler plays "Sworn Vengeance"
    And Tyler attacks Nic with "Jab"
    And combat resolves
    Then Nic has 19 life
    And Nic is not marked
    When Tyler attacks Nic with "Knife"
    And combat resolves
    Then Nic has 15 life
    And Nic is marked

  Scenario: Tectonic Plating
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 3 power
    And Tyler has 2 resources
    And Tyler controls "Tectonic Plating"
    And Nic holds "Jab"
    When Tyler activates "Tectonic Plating"
    Then Tyler controls 1 "Seismic Surge"
    And Tyler has 1 resource
    And Tyler has 1 action point
    And Tyler cannot activate "Tectonic Plating"
    When the turn ends
    And Nic attacks Tyler with "Jab"
    And Tyler defends with "Tectonic Plating"
    And the combat chain closes
    Then "Tectonic Plating" has 1 defense

  Scenario: Test of Vigor
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 5 power
    And "Giant" is an attack with 6 power
    And "Runt" is an attack with 2 power
    And Tyler has "Giant" on top of the deck
    And Nic has "Runt" on top of the deck
    And Tyler holds "Jab"
    And Nic holds "Test of Vigor"
    When Tyler attacks Nic with "Jab"
    And Nic defends with "Test of Vigor"
    And combat resolves
    Then Tyler won the clash
    And Tyler controls 1 "Vigor"
    And Nic controls no "Vigor"
    And Nic has 19 life

  Scenario: Tidal Surge
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler has 2 action points
    And Tyler holds 2 "Tidal Surge"
    When Tyler attacks Nic with "Tidal Surge"
    And combat resolves
    Then Nic has 15 life
    When Tyler attacks Nic with "Tidal Surge"
    And combat resolves
    Then Nic has 8 life

  Scenario: Tome of Imperial Flame
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler is playing as "Fang"
    And "Spare" is a block with 1 defense
    And Tyler has 0 resources
    And Tyler has 2 "Wounding Blow (red)" on top of the deck
    And Tyler holds "Tome of Imperial Flame" and "Spare"
    And Nic holds "Tome of Imperial Flame" and "Spare"
    When Tyler plays Tyler's "Tome of Imperial Flame"
    And Tyler uses Tyler's "Tome of Imperial Flame"
    Then Tyler has 2 "Wounding Blow (red)" in the pitch zone
    And Tyler has 2 resources
    And Tyler holds 1 "Spare"
    And Tyler has 1 action point
    When the turn ends
    And Nic plays Nic's "Tome of Imperial Flame"
    Then Nic has 0 cards in hand
    And Nic has 2 cards in the banished zone

  Scenario: Trip the Light Fantastic
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 5 power
    And Tyler holds "Jab"
    And Nic holds "Trip the Light Fantastic"
    When Tyler attacks Nic with "Jab"
    And Nic activates "Trip the Light Fantastic"
    And combat resolves
    Then Nic has 17 life
    And "Trip the Light Fantastic" is in the graveyard

  Scenario: Up Sticks and Run
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler has 2 resources
    And Tyler has "Harmonized Kodachi" in the graveyard
    And Tyler holds "Up Sticks and Run"
    When Tyler plays "Up Sticks and Run"
    And Tyler uses "Up Sticks and Run"
    Then Tyler controls 1 "Harmonized Kodachi"
    And Tyler has 1 resource
    When Tyler attacks Nic with "Harmonized Kodachi"
    And combat resolves
    Then Nic has 15 life

  Scenario: Victoria, Archangel of Triumph
    Given a game of Flesh and Blood between Tyler and Nic
    And "Offering" is a block with 1 defense
    And "Giant" is an attack with 7 power
    And Tyler controls "Victoria, Archangel of Triumph"
    And Tyler has "Offering" in the soul
    And Nic holds "Giant"
    When Tyler attacks Nic with "Victoria, Archangel of Triumph"
    And Tyler uses "Victoria, Archangel of Triumph"
    And combat resolves
    Then Nic has 16 life
    And "Offering" is in the banished zone
    When the turn ends
    And Nic attacks Tyler with "Giant"
    Then "Giant" has 6 power
    When combat resolves
    Then Tyler has 18 life
    And Tyler controls no "Victoria, Archangel of Triumph"

  Scenario: Wage Gold
    Given a game of Flesh and Blood between Tyler and Nic
    And "Wall" is a block with 7 defense
    And Tyler has 2 action points
    And Tyler holds 2 "Wage Gold"
    And Nic holds "Wall"
    When Tyler attacks Nic with "Wage Gold"
    And Tyler uses "Wage Gold"
    And combat resolves
    Then Tyler controls 1 "Gold"
    And Nic controls no "Gold"
    When Tyler attacks Nic with "Wage Gold"
    And Tyler uses "Wage Gold"
    And Nic defends with "Wall"
    And combat resolves
    Then Tyler controls 1 "Gold"
    And Nic controls 1 "Gold"

  Scenario: Wax On
    Given a game of Flesh and Blood between Tyler and Nic
    And "Jab" is an attack with 6 power, 0 cost and go again
    And "Cross" is an attack with 6 power and 1 cost
    And Tyler holds "Jab" and "Cross"
    And Nic holds 2 "Wax On"
    When Tyler attacks Nic with "Jab"
    And Nic plays "Wax On"
    And combat resolves
    Then Nic has 19 life
    When Tyler attacks Nic with "Cross"
    And Nic plays "Wax On"
    And combat resolves
    Then Nic has 16 life

  Scenario: Winter's Grasp
    Given a game of Flesh and Blood between Tyler and Nic
    And Tyler has 2 resources
    And Tyler holds "Winter's Grasp"
    When Tyler attacks Nic with "Winter's Grasp"
    And combat resolves
    Then Nic has 14 life
    And Tyler has 0 resources
    And Tyler has 0 action points

  Scenario: Zero to Fifty
    Given a game of Flesh and Blood between Tyler and Nic
    And "Part" is an action with the type mechanologist
    And "Junk" is an action
    And Tyler has "Part" and "Junk" on top of the deck
    And Tyler holds 2 "Zero to Fifty"
    When Tyler attacks Nic with "Zero to Fifty" with its additional cost
    And combat resolves
    Then "Part" is in the banished zone
    And Tyler has 1 action point
    When Tyler attacks Nic with "Zero to Fifty" with its additional cost
    And combat resolves
    Then "Junk" is in the banished zone
    And Tyler has 0 action points
    And Nic has 14 life
