Feature: Written scripts of cards that the grammar does not read

  Background:
    Given a game of Flesh and Blood between Ann and Bob
    And "Jab" is an attack with 3 power and 2 defense
    And "Ogre" is an attack with 6 power and 1 defense
    And "Knife" is a weapon with 1 power and the type dagger
    And "Plate" is an equipment with 1 defense and the type chest
    And "Squire" is an ally with 2 power and 4 life

  Scenario: Amulet of Ignition
    Given Ann has 0 resources
    And Ann controls "Amulet of Ignition" and "Edge of Autumn"
    When Ann activates "Amulet of Ignition"
    And Ann attacks Bob with "Edge of Autumn"
    And combat resolves
    Then Bob has 19 life

  Scenario: Anka, Drag Under
    Given Ann controls "Gold"
    And Bob controls "Anka, Drag Under"
    And Bob holds "Barnacle"
    When Ann activates "Gold"
    And in response, Bob activates "Anka, Drag Under"
    Then Ann has 0 cards in hand

  Scenario: Arknight Ascendancy
    Given Ann holds "Arknight Ascendancy"
    When Ann attacks Bob with "Arknight Ascendancy"
    And combat resolves
    Then Ann controls 5 "Runechant"

  Scenario: Attune with Cosmic Vibrations
    Given Ann holds "Ogre"
    And Bob holds "Attune with Cosmic Vibrations"
    And Ann has "Index (blue)" on top of the deck
    When Ann attacks Bob with "Ogre"
    And Bob defends with "Attune with Cosmic Vibrations"
    And combat resolves
    Then Bob has 19 life

  Scenario: Battering Bolt
    Given "Bow" is a bow
    And Ann controls "Bow"
    And Ann has "Battering Bolt" in the arsenal
    And Bob holds "Jab", "Rout" and "Blink"
    When Ann attacks Bob with "Battering Bolt"
    And combat resolves
    Then Bob holds "Jab"
    And Bob has 12 life

  Scenario: Blessing of Aether (red)
    Given Bob controls "Blessing of Aether (red)"
    And Bob holds "Scalding Rain (red)"
    When the turn ends
    And Bob plays "Scalding Rain (red)" targeting Ann
    Then Ann has 13 life

  Scenario: Blinding Beam (red)
    Given "Shade" is an attack with 5 power and the type shadow
    And Ann holds "Shade"
    And Bob has 0 resources
    And Bob holds "Blinding Beam (red)"
    When Ann attacks Bob with "Shade"
    And Bob plays "Blinding Beam (red)"
    And combat resolves
    Then Bob has 18 life

  Scenario: Bleed Out (red)
    Given Ann has 1 resource
    And Ann has 2 action points
    And Ann controls "Knife"
    And Ann holds "Bleed Out (red)"
    Then Ann cannot attack Bob with "Bleed Out (red)"
    When Ann attacks Bob with "Knife"
    And combat resolves
    Then Ann can attack Bob with "Bleed Out (red)"

  Scenario: Brainstorm
    Given Ann holds "Brainstorm"
    And Ann controls "Gold"
    When Ann plays "Brainstorm"
    And Ann activates "Gold"
    And Ann chooses Bob
    Then Bob has 19 life

  Scenario: Burn Them All
    Given Ann controls "Burn Them All", "Storm of Sandikai" and "Kyloria"
    When Ann attacks Bob with "Kyloria"
    And combat resolves
    Then Bob has 15 life
    And Ann has 1 card in hand
    When the turn ends
    Then "Burn Them All" is in the graveyard

  Scenario: Chart the High Seas
    Given Ann holds "Chart the High Seas"
    And Ann has "Index (blue)" and "Soul Shield" on top of the deck
    When Ann plays "Chart the High Seas"
    And Ann uses "Chart the High Seas"
    Then Ann controls 1 "Gold"
    And "Index" is in the pitch zone

  Scenario: Cleave
    Given "Axe" is a weapon with 1 power and the type axe
    And Ann controls "Axe"
    And Ann holds "Cleave"
    And Bob controls "Squire"
    When Ann plays "Cleave"
    And Ann attacks Bob with "Axe"
    And combat resolves
    And Ann uses "Cleave"
    Then "Squire" is in the graveyard

  Scenario: Cosmo, Scroll of Ancestral Tapestry
    Given Ann controls "Cosmo, Scroll of Ancestral Tapestry" and "Spectral Shield"
    And "Spectral Shield" has 1 +1 power counter
    When Ann attacks Bob with "Spectral Shield"
    And combat resolves
    Then Bob has 18 life
    And Ann has 1 action point

  Scenario: Crash Down the Gates (red)
    Given Ann holds "Crash Down the Gates (red)"
    And Bob has "Jab" on top of the deck
    When Ann attacks Bob with "Crash Down the Gates (red)"
    And combat resolves
    Then Bob has 12 life
    And "Jab" is in the graveyard

  Scenario: Crown of Reflection
    Given Ann controls "Crown of Reflection" and "Haze Bending"
    And Ann holds "Passing Mirage"
    When Ann activates "Crown of Reflection"
    And Ann uses "Crown of Reflection"
    Then Ann controls 1 "Passing Mirage" and 1 "Spectral Shield"

  Scenario: Dauntless (red)
    Given Ann controls "Knife"
    And Ann holds "Dauntless (red)"
    And Bob has 0 resources
    And Bob holds "Sink Below (red)"
    When Ann plays "Dauntless (red)"
    And Ann attacks Bob with "Knife"
    And the reaction step begins
    Then Bob cannot play "Sink Below (red)"

  Scenario: Dig Up Dinner
    Given Ann holds "Dig Up Dinner"
    And Ann has "Ogre" and "Jab" in the graveyard
    When Ann plays "Dig Up Dinner"
    Then Ann has 21 life
    And "Jab" is in the graveyard
    And "Dig Up Dinner" is in the banished zone

  Scenario: Dominia
    Given Ann controls "Dominia" and "Storm of Sandikai"
    And Ann has "Rout" on top of the deck
    And Bob holds "Jab"
    When Ann attacks Bob with "Dominia"
    Then "Jab" is in the banished zone

  Scenario: Dracona Optimai
    Given Ann controls "Dracona Optimai" and "Storm of Sandikai"
    And Ann has 2 "Rout" on top of the deck
    When Ann attacks Bob with "Dracona Optimai"
    Then Bob has 16 life

  Scenario: Drop the Anchor
    Given "Bow" is a bow
    And Ann controls "Bow"
    And Ann has "Endless Arrow" in the arsenal
    And Ann holds "Drop the Anchor"
    And Bob controls "Squire"
    When Ann plays "Drop the Anchor"
    And Ann attacks Bob with "Endless Arrow"
    And combat resolves
    Then Bob is tapped
    And "Squire" is tapped

  Scenario: Encase
    Given Ann holds "Encase" and "Polar Blast (red)"
    And Bob controls "Plate"
    When Ann plays "Encase" fusing "Polar Blast (red)" targeting Bob
    Then "Plate" is frozen
    And Bob is frozen

  Scenario: Escalate Bloodshed
    Given Ann controls "Escalate Bloodshed" and "Knife"
    When Ann attacks Bob with "Knife"
    And combat resolves
    And the turn ends
    Then Bob has 18 life
    And Ann has 20 life

  Scenario: Even Bigger Than That! (blue)
    Given Ann holds "Even Bigger Than That! (blue)" and "Jab"
    And Ann has "Ogre" on top of the deck
    When Ann attacks Bob with "Jab"
    And combat resolves
    And Ann plays "Even Bigger Than That! (blue)"
    And Ann chooses nothing
    Then Ann controls 1 "Quicken"

  Scenario: Freezing Point
    Given Ann holds "Freezing Point" and "Polar Blast (red)"
    And Bob controls 2 "Frostbite"
    When Ann plays "Freezing Point" fusing "Polar Blast (red)" targeting Bob
    Then Bob has 13 life

  Scenario: Index (blue)
    Given Ann holds "Index (blue)"
    And Ann controls "Gold"
    And Ann has 2 action points
    And Ann has "Jab", "Ogre" and "Rout" on top of the deck
    When Ann plays "Index (blue)"
    And Ann chooses "Ogre"
    And Ann activates "Gold"
    Then Ann holds "Ogre"

  Scenario: Invert Existence
    Given Ann holds "Invert Existence"
    And Bob has "Jab" and "Index (red)" in the graveyard
    When Ann plays "Invert Existence"
    And Ann chooses "Jab" and "Index"
    Then Bob has 18 life

  Scenario: Lightning Greaves
    Given Ann controls "Lightning Greaves"
    And Ann holds "Blink"
    When Ann activates "Lightning Greaves"
    And Ann plays "Blink"
    Then Ann has 3 action points

  Scenario: Merciful Retribution
    Given Ann controls "Merciful Retribution"
    And Ann holds "Herald of Protection (red)"
    And Bob holds "Ogre"
    When Ann attacks Bob with "Herald of Protection (red)"
    And Bob defends with "Ogre"
    And Ann chooses Bob
    Then Bob has 19 life
    And "Herald of Protection" is in the soul

  Scenario: Mutated Mass
    Given Ann holds "Mutated Mass"
    And Ann has "Rout", "Blink" and "Sink Below (red)" in the pitch zone
    When Ann attacks Bob with "Mutated Mass"
    And combat resolves
    Then Bob has 16 life

  Scenario: Mutiny on the Battalion Barque
    Given Ann holds "Mutiny on the Battalion Barque" and "Jab"
    And Bob controls "Gold"
    When Ann plays "Mutiny on the Battalion Barque"
    And Ann attacks Bob with "Jab"
    And combat resolves
    Then Ann controls 1 "Gold"
    And Bob has 15 life

  Scenario: Poison the Well
    Given Ann holds "Healing Balm (red)"
    And Bob holds "Poison the Well"
    When Ann plays "Healing Balm (red)"
    And in response, Bob plays "Poison the Well"
    Then Ann has 17 life

  Scenario: Provoke
    Given Ann controls "Knife"
    And Ann holds "Provoke"
    And Bob holds "Jab"
    When Ann attacks Bob with "Knife"
    And Ann plays "Provoke"
    Then "Jab" is defending

  Scenario: Pry (blue)
    Given Ann holds "Pry (blue)"
    And Bob holds "Jab"
    When Ann plays "Pry (blue)" targeting Bob
    And Ann uses "Pry (blue)"
    Then "Jab" is in the deck
    And Bob has 1 card in hand

  Scenario: Reaping Blade
    Given Bob controls "Reaping Blade"
    And Bob has 19 life
    And Ann holds "Healing Balm (red)"
    When Ann plays "Healing Balm (red)"
    Then Ann has 20 life

  Scenario: Rewind
    Given Ann holds "Healing Balm (red)"
    And Bob holds "Rewind"
    When Ann plays "Healing Balm (red)"
    And in response, Bob plays "Rewind"
    Then "Healing Balm" is in hand
    And Ann has 1 action point

  Scenario: Runeblood Barrier
    Given Ann holds "Jab"
    And Bob controls "Runeblood Barrier" and 2 "Runechant"
    When Ann attacks Bob with "Jab"
    And combat resolves
    Then Bob has 19 life
    And Bob controls no "Runechant"

  Scenario: Scepter of Pain
    Given Ann controls "Scepter of Pain"
    When Ann activates "Scepter of Pain"
    Then Bob has 19 life
    And Ann controls 1 "Runechant"

  Scenario: Silver the Tip (blue)
    Given Ann holds "Silver the Tip (blue)"
    And Ann has "Endless Arrow" and "Jab" on top of the deck
    When Ann plays "Silver the Tip (blue)"
    And Ann uses "Silver the Tip (blue)"
    Then "Endless Arrow" is in the arsenal
    And "Jab" is in the deck

  Scenario: Skittering Sands (red)
    Given Ann holds "Skittering Sands (red)"
    And Ann controls "Ash"
    When Ann plays "Skittering Sands (red)"
    Then "Aether Ashwing" has 4 power

  Scenario: Slice and Dice (red)
    Given Ann holds "Slice and Dice (red)"
    And Ann controls "Knife" and "Edge of Autumn"
    When Ann plays "Slice and Dice (red)"
    And Ann attacks Bob with "Edge of Autumn"
    And combat resolves
    And Ann attacks Bob with "Knife"
    And combat resolves
    Then Bob has 14 life

  Scenario: Soul Harvest
    Given Ann holds "Soul Harvest"
    And Ann has 4 "Jab" and 2 "Mutated Mass" in the graveyard
    And Bob has "Ogre" in the soul
    When Ann attacks Bob with "Soul Harvest"
    And combat resolves
    Then Bob has 11 life

  Scenario: Stir the Aetherwinds (red)
    Given Ann holds "Stir the Aetherwinds (red)" and "Scalding Rain (red)"
    When Ann plays "Stir the Aetherwinds (red)"
    And Ann plays "Scalding Rain (red)" targeting Bob
    Then Bob has 13 life

  Scenario: T-Bone (red)
    Given Ann holds "T-Bone (red)"
    And Bob controls "Plate"
    When Ann attacks Bob with "T-Bone (red)"
    And Ann uses "T-Bone (red)"
    And combat resolves
    Then Bob has 18 life

  Scenario: Tear Limb from Limb
    Given Ann holds "Tear Limb from Limb"
    And Ann has "Ogre" on top of the deck
    And Ann has "Pack Hunt (red)" in the arsenal
    When Ann plays "Tear Limb from Limb"
    And Ann attacks Bob with "Pack Hunt (red)"
    And combat resolves
    Then Bob has 8 life

  Scenario: Themai
    Given Ann controls "Themai"
    And Ann holds "Jab"
    And Bob holds "Blink"
    When Ann attacks Bob with "Jab"
    Then Bob cannot play "Blink"

  Scenario: Tome of Duplicity
    Given Ann holds "Tome of Duplicity"
    And Ann has "Healing Balm (red)" and "Jab" on top of the deck
    When Ann plays "Tome of Duplicity"
    And Ann chooses "Healing Balm"
    And Ann plays "Healing Balm"
    Then Ann has 23 life

  Scenario: Tomeltai
    Given Ann controls "Tomeltai" and "Storm of Sandikai"
    And Ann has "Rout" on top of the deck
    And Bob controls "Plate"
    When Ann attacks Bob with "Tomeltai"
    Then "Plate" is in the graveyard

  Scenario: Voltaire, Strike Twice
    Given Ann controls "Voltaire, Strike Twice"
    And Ann holds "Endless Arrow"
    When Ann activates "Voltaire, Strike Twice"
    And Ann uses "Voltaire, Strike Twice"
    And the choice is "power"
    Then "Endless Arrow" has 5 power

  Scenario: Yendurai
    Given Ann holds "Ogre"
    And Bob controls "Yendurai"
    And "Yendurai" has 1 endurance counter
    And Ann holds "Jab"
    When Ann attacks "Yendurai" with "Jab"
    And combat resolves
    Then "Yendurai" has 0 endurance counters
    And Bob controls 1 "Yendurai"

  Scenario: Thistle Bloom // Life
    Given Ann holds "Thistle Bloom // Life"
    When Ann plays "Thistle Bloom // Life" for its alternative cost
    Then Ann has 21 life
    And Ann controls 1 "Runechant"
    And Ann has 0 action points
    And "Thistle Bloom // Life" is in the graveyard

  Scenario: Comet Storm // Shock
    Given Ann has 3 resources
    And Ann holds "Comet Storm // Shock"
    Then Ann cannot play "Comet Storm // Shock" for its alternative cost
    When Ann plays "Comet Storm // Shock" targeting Bob
    And the choice is "Shock"
    Then Bob has 19 life
    And Ann has 1 action point
    And Ann has 1 resource

  Scenario: Pulsing Aether // Life
    Given Bob holds "Pulsing Aether // Life"
    And Ann holds "Jab"
    When Ann attacks Bob with "Jab"
    And Bob plays "Pulsing Aether // Life"
    And combat resolves
    Then Bob has 18 life

  Scenario: Regrowth // Shock
    Given Ann holds "Regrowth // Shock"
    And Ann has "Snatch (red)" in the graveyard
    When Ann plays "Regrowth // Shock" targeting Bob
    And the choice is "meld"
    Then Bob has 19 life
    And Ann holds "Snatch"
    And Ann has 1 action point

  Scenario: Null // Shock
    Given Ann holds "Blink"
    And Bob holds "Null // Shock"
    When Ann plays "Blink"
    And in response, Bob plays "Null // Shock" for its alternative cost targeting "Blink" and Ann
    Then Ann has 19 life
    And Ann has 1 action point

  Scenario: Burn Up // Shock
    Given Ann holds "Burn Up // Shock" and "Jab"
    When Ann plays "Burn Up // Shock"
    And the choice is "Burn Up"
    And Ann attacks Bob with "Jab"
    And combat resolves
    Then Bob has 13 life

  Scenario: Sonic Boom
    Given Ann has 2 resources
    And Ann holds "Sonic Boom"
    And Ann has "Scalding Rain (red)" on top of the deck
    When Ann plays "Sonic Boom"
    And Ann uses "Sonic Boom"
    And Ann plays "Scalding Rain" targeting Bob
    Then Bob has 13 life

  Scenario: Spike Pit Trap
    Given "Trick" is an attack reaction
    And Ann holds "Jab" and "Trick"
    And Ann has "Ogre" on top of the deck
    And Ann has 2 "Ogre" in the graveyard
    And Bob holds "Spike Pit Trap"
    When Ann attacks Bob with "Jab"
    And Ann plays "Trick"
    And Bob plays "Spike Pit Trap"
    And combat resolves
    Then Ann has 17 life

  Scenario: Levia, Redeemed
    Given "Debt" is an attack with blood debt
    And Ann is playing as "Levia"
    And Ann has "Levia, Redeemed" in the inventory
    And Ann has 13 "Debt" in the banished zone
    And Bob holds "Jab"
    When Ann activates "Levia, Redeemed"
    Then Ann has 8 life
    And "Levia, Redeemed" has "Levia" under it
    When the turn ends
    And Bob attacks Ann with "Jab"
    And combat resolves
    Then Ann has 5 life

  Scenario: Levia, Redeemed needs 13 cards
    Given "Debt" is an attack with blood debt
    And Ann has "Levia, Redeemed" in the inventory
    And Ann has 12 "Debt" in the banished zone
    Then Ann cannot activate "Levia, Redeemed"

  Scenario: Kayo has one weapon zone
    Given "Claw" is a weapon with 1 power and the type 1h
    And Ann is playing as "Kayo"
    And Ann controls "Claw"
    And Ann has "Graven Call" in the graveyard
    And Ann controls 2 "Silver"
    When Ann activates "Graven Call"
    Then "Graven Call" is in the graveyard

  Scenario: Olympia earns a Gold for each attack of one weapon
    Given "Blade" is a weapon with 2 power and the type warrior
    And Ann is playing as "Olympia"
    And Ann has 2 action points
    And Ann controls "Blade"
    And Ann holds 2 "Edge Ahead" and "Dusk Path Pilgrimage"
    When Ann plays "Dusk Path Pilgrimage"
    And Ann plays "Edge Ahead"
    And Ann attacks Bob with "Blade"
    And Ann uses "Edge Ahead"
    And combat resolves
    Then Ann controls 1 "Gold"
    When Ann plays "Edge Ahead"
    And Ann attacks Bob with "Blade"
    And Ann uses "Edge Ahead"
    And combat resolves
    Then Ann controls 2 "Gold"

  Scenario: Massacre pays for a Brute attack
    Given Ann holds "Savage Swing" and "Massacre"
    And Bob holds "Jab"
    When Ann attacks Bob with "Savage Swing"
    And Ann chooses Bob
    Then Bob has 0 cards in hand

  Scenario: Massacre is discarded by an effect
    Given Ann holds "Bare Fangs"
    And Ann has "Massacre" on top of the deck
    And Bob holds "Jab"
    When Ann attacks Bob with "Bare Fangs"
    Then "Massacre" is in the graveyard
    And Bob has 1 card in hand

  Scenario: Massacre attacks
    Given Ann holds "Agile Windup" and "Massacre"
    And Bob holds "Jab"
    When Ann activates "Agile Windup"
    And Ann attacks Bob with "Massacre"
    And Ann chooses Bob
    Then "Massacre" has 8 power
    And Bob has 0 cards in hand

  Scenario: Rage Specter
    Given Ann holds "Rage Specter"
    And Bob holds "Jab"
    When Ann plays "Rage Specter"
    Then Ann has 1 action point
    When the turn ends
    And Bob attacks Ann with "Jab"
    And combat resolves
    Then Ann has 18 life

  Scenario: Rage Specter in its own turn
    Given Ann controls "Rage Specter"
    And Ann holds "Scalding Rain (red)"
    When Ann plays "Scalding Rain" targeting Ann
    Then Ann has 20 life

  Scenario: Guardian of the Shadowrealm
    Given Ann has "Guardian of the Shadowrealm" in the banished zone
    When Ann activates "Guardian of the Shadowrealm"
    Then Ann holds "Guardian of the Shadowrealm"
    And Ann has 0 action points

  Scenario: Spire Sniping
    Given Ann has "Spire Sniping" in the arsenal
    And Ann has "Jab" and "Ogre" on top of the deck
    And Ann controls "Hidden Agenda"
    When Ann activates "Hidden Agenda"
    Then "Spire Sniping" triggered 1 time

  Scenario: New Horizon
    Given Ann controls "New Horizon"
    And Ann has "Jab" in the arsenal
    And "Jab" is face up
    And Ann holds "Ogre"
    And Bob holds "Snatch"
    When the turn ends
    And Ann puts "Ogre" in the arsenal
    Then Ann has 2 cards in the arsenal
    When Bob attacks Ann with "Snatch"
    And Ann defends with "New Horizon"
    And the combat chain closes
    Then Ann has 0 cards in the arsenal

  Scenario: Signal Jammer
    Given "Chant" is an action with go again
    And Bob controls "Signal Jammer"
    And Ann holds 2 "Chant" and "Jab"
    When Ann plays "Chant"
    Then Ann cannot play "Chant"
    And Ann can attack Bob with "Jab"

  Scenario: Singe
    Given Ann holds "Singe (blue)"
    And Bob controls "Squire"
    Then Ann cannot play "Singe" targeting Ann and "Squire"
    When Ann plays "Singe" targeting Bob and "Squire"
    Then Bob has 19 life
    And "Squire" has 3 life

  Scenario: Bonds of Ancestry
    Given Ann has 0 resources
    And Ann has 2 action points
    And Ann holds "Whelming Gustwave (red)" and "Bonds of Ancestry (red)"
    And Ann has "Fluster Fist (red)" in the graveyard
    And Ann has "Fluster Fist (blue)" on top of the deck
    Then Ann cannot attack Bob with "Bonds of Ancestry"
    When Ann attacks Bob with "Whelming Gustwave"
    And combat resolves
    And Ann attacks Bob with "Bonds of Ancestry"
    And Ann uses "Bonds of Ancestry"
    And Ann chooses "Fluster Fist (blue)"
    And combat resolves
    Then Ann can attack Bob with "Fluster Fist (blue)"
    And Ann cannot attack Bob with "Fluster Fist (red)"

  Scenario: Spirit of Eirina
    Given Ann controls "Halo of Illumination"
    And Ann holds "Spirit of Eirina" and "Lumina Ascension"
    And Ann has 0 action points
    Then Ann cannot play "Lumina Ascension"
    When Ann activates "Halo of Illumination"
    And Ann chooses "Spirit of Eirina"
    Then Ann controls 1 "Spirit of Eirina"
    And Ann can play "Lumina Ascension"
