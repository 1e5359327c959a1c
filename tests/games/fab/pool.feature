Feature: Compiled cards whose scripts lean on a fine point of the engine

  Background:
    Given a game of Flesh and Blood between Ann and Bob
    And "Jab" is an attack with 3 power and 2 defense
    And "Ogre" is an attack with 6 power and 1 defense
    And "Knife" is a weapon with 1 power and the type dagger
    And "Lemon" is a block with 2 pitch

  Scenario: the target of "instead" is declared once
    Given Ann controls "Knife"
    And Ann holds "To the Point (red)"
    And Bob is marked
    When Ann attacks Bob with "Knife"
    And Ann plays "To the Point (red)"
    And combat resolves
    Then Bob has 15 life

  Scenario: a target pays before the step that names it
    Given Ann holds "Winter's Bite (red)"
    And Bob holds "Jab"
    When Ann plays "Winter's Bite (red)" targeting Bob
    And Bob declines "Winter's Bite"
    Then "Jab" is in the graveyard

  Scenario: a defense reaction is still "this" when the chain closes
    Given Ann holds "Jab"
    And Bob holds "Soul Shield"
    When Ann attacks Bob with "Jab"
    And Bob plays "Soul Shield"
    And the combat chain closes
    Then "Soul Shield" is in the soul

  Scenario: a card turned face down is remembered as it was
    Given Ann holds "Sea Floor Salvage"
    And Bob has "Rout" in the graveyard
    And Ann has "Soul Shield" in the graveyard
    When Ann plays "Sea Floor Salvage"
    And Ann chooses "Soul Shield"
    Then Ann controls 1 "Gold"

  Scenario: a token that has ceased to exist deals its damage
    Given Ann controls "Bloodrot Pox"
    And Ann has 0 resources
    When the turn ends
    Then Ann has 18 life

  Scenario: counters are counted on a card that its cost destroyed
    Given Ann holds "Ogre"
    And Bob controls "Dissipation Shield"
    And "Dissipation Shield" has 4 steam counters
    When Ann attacks Bob with "Ogre"
    And Bob activates "Dissipation Shield"
    And combat resolves
    Then Bob has 18 life

  Scenario: a weapon has attacked when the chain closes
    Given Ann controls "Hell Hammer"
    When Ann attacks Bob with "Hell Hammer"
    And the combat chain closes
    Then "Hell Hammer" is in the banished zone

  Scenario: heroes dealt damage are counted
    Given Ann holds "Aether Arc"
    When Ann plays "Aether Arc"
    Then Ann controls 1 "Ponder"

  Scenario: one choice spans an arsenal and the arena
    Given Ann holds "Cold Snap (red)"
    And Bob has 0 resources
    And Bob has "Jab" in the arsenal
    When Ann plays "Cold Snap (red)" targeting Bob
    Then "Jab" is frozen

  Scenario: another's card is put into the arena under your control
    Given Ann holds "Heist"
    And Bob has "Energy Potion" in the banished zone
    When Ann attacks Bob with "Heist"
    And Ann declines "Heist"
    And combat resolves
    And Ann uses "Heist"
    Then Ann controls 1 "Energy Potion"

  Scenario: another's banished card is played
    Given Ann has 2 action points
    And Ann holds "Infiltrate"
    And Bob has "Ogre" on top of the deck
    When Ann attacks Bob with "Infiltrate"
    And combat resolves
    And Ann attacks Bob with "Ogre"
    And combat resolves
    Then Bob has 11 life

  Scenario: damage is life lost
    Given Ann holds "Jab" and "Funeral Moon"
    When Ann attacks Bob with "Jab"
    And combat resolves
    And Ann plays "Funeral Moon"
    Then Ann controls 1 "Runechant"

  Scenario: a cost knows the target of the attack
    Given Bob is playing as "Arakni"
    And Ann has 0 resources
    And Ann controls "Heart of Vengeance" and "Edge of Autumn"
    When Ann activates "Heart of Vengeance"
    And Ann attacks Bob with "Edge of Autumn"
    And combat resolves
    Then "Edge of Autumn" hit

  Scenario: a cost knows that an attack is the first
    Given Ann is playing as "Enigma"
    And Ann has 1 resource
    And Ann controls "Reality Refractor" and "Spectral Shield"
    When Ann attacks Bob with "Spectral Shield"
    And combat resolves
    Then Bob has 15 life

  Scenario: an arrow triggers as it is put in the arsenal
    Given Ann controls "Redspine Manta"
    And Ann holds "Dry Powder Shot"
    When Ann activates "Redspine Manta"
    Then "Dry Powder Shot" has 5 power

  Scenario: a discard triggers in your action phase
    Given Ann is playing as "Rhinar"
    And Ann holds "Savage Swing (red)" and "Ogre"
    And Bob holds "Jab"
    When Ann attacks Bob with "Savage Swing (red)"
    And Ann chooses Bob
    Then "Jab" is in the banished zone

  Scenario: a card in the deck triggers as it wins a clash
    Given Ann holds "Jab"
    And Bob holds "Clash of Agility (red)"
    And Bob has "Thunk (red)" on top of the deck
    And Ann has "Lemon" on top of the deck
    When Ann attacks Bob with "Jab"
    And Bob defends with "Clash of Agility (red)"
    Then Bob controls 1 "Might" and 1 "Agility"

  Scenario: a card triggers as it is charged
    Given Ann holds "Cross the Line (red)" and "Banneret of Courage"
    When Ann attacks Bob with "Cross the Line (red)"
    And Ann uses "Cross the Line"
    Then Ann controls 1 "Courage"

  Scenario: a card is played after the discard that it asks for
    Given Ann has 2 action points
    And Ann holds "Savage Swing (red)" and "Ogre"
    And Ann has "Run Roughshod" in the arsenal
    Then Ann cannot play "Run Roughshod"
    When Ann attacks Bob with "Savage Swing (red)"
    And combat resolves
    Then Ann can play "Run Roughshod"

  Scenario: a card under an Evo pays for its ability
    Given "Boots" is an equipment with the type legs and the type base
    And Ann controls "Boots"
    And Ann holds "Evo Charging Rods"
    When Ann plays "Evo Charging Rods"
    And Ann activates "Evo Charging Rods"
    Then Ann controls 1 "Quicken"
    And "Boots" is in the graveyard

  Scenario: equipment triggers as it is turned face up
    Given Bob has 1 life
    And Bob controls "Koi Blessed Kimono"
    When the turn ends
    And Bob uses "Koi Blessed Kimono"
    Then "Koi Blessed Kimono" is in the graveyard

  Scenario: a face-down card's other abilities do nothing
    Given Bob controls "Aqua Seeing Shell"
    When the turn ends
    Then Bob controls 1 "Aqua Seeing Shell"

  Scenario: a roll triggers by its number
    Given Ann controls "Skull Crushers" and "Scabskin Leathers"
    When Ann activates "Scabskin Leathers"
    And Ann rolls 1
    Then "Skull Crushers" is in the graveyard

  Scenario: a condition on a mentor covers its whole paragraph
    Given Ann has "Minerva Themis" in the arsenal
    And "Minerva Themis" is face up
    And Ann controls "Knife"
    When Ann attacks Bob with "Knife"
    And combat resolves
    Then "Minerva Themis" has 1 lesson counter

  Scenario: an aura that shelters you leaves the arena
    Given Ann holds "Scalding Rain (red)"
    And Bob controls "Sigil of Sanctuary"
    When Ann plays "Scalding Rain (red)" targeting Bob
    Then Bob has 17 life
    And Bob controls 1 "Embodiment of Earth"

  Scenario: a marked hero is attacked, and hit
    Given Ann is playing as "Fang"
    And Ann holds "For the Dracai"
    And Bob is marked
    When Ann attacks Bob with "For the Dracai"
    And combat resolves
    Then Ann controls 2 "Fealty"

  Scenario: equipment defends together with a strong card
    Given Ann holds "Jab"
    And Bob controls "Apex Bonebreaker"
    And Bob holds "Ogre"
    When Ann attacks Bob with "Jab"
    And Bob defends with "Apex Bonebreaker" and "Ogre"
    Then Bob controls 1 "Might"

  Scenario: a created card is an attack reaction
    Given Ann controls "Undertow Stilettos"
    And Ann holds "Jab"
    When Ann attacks Bob with "Jab"
    And Ann activates "Undertow Stilettos"
    And Ann plays "Slither"
    And combat resolves
    Then Ann has 1 action point

  Scenario: a dragon attacks and deals arcane damage
    Given Ann controls "Storm of Sandikai" and "Vynserakai"
    When Ann attacks Bob with "Vynserakai"
    And combat resolves
    Then Bob has 11 life

  Scenario: the card that is played goes again, and not the token
    Given Ann controls "Eloquence"
    And Ann holds "Healing Balm (red)"
    When Ann plays "Healing Balm (red)"
    Then Ann has 1 action point

  Scenario: the second attack with a weapon is counted
    Given Ann has 2 action points
    And Ann controls "Dawnblade, Resplendent"
    And Ann holds "Twinning Blade"
    When Ann attacks Bob with "Dawnblade, Resplendent"
    And Ann plays "Twinning Blade"
    And combat resolves
    And Ann attacks Bob with "Dawnblade, Resplendent"
    And combat resolves
    Then Bob has 15 life

  Scenario: a draw in the action phase triggers
    Given Ann is playing as "Marlynn"
    And Ann controls "Gold"
    And Ann holds "Endless Arrow"
    When Ann activates "Gold"
    And Ann uses "Marlynn"
    Then "Endless Arrow" is in the arsenal

  Scenario: "if it's" asks about the card, not the token made in between
    Given Bob controls "Genesis"
    And Bob holds "Herald of Judgment"
    When the turn ends
    And Bob uses "Genesis"
    Then Bob controls 1 "Spectral Shield"
    And Bob has 1 card in hand

  Scenario: the defending hero is still meant in their next turn
    Given Ann holds "Herald of Judgment"
    And Bob has "Seeds of Agony" in the banished zone
    When Ann attacks Bob with "Herald of Judgment"
    And combat resolves
    And the turn ends
    Then Bob cannot play "Seeds of Agony"

  Scenario: each boost banishes a card
    Given Ann holds "Twin Drive"
    When Ann attacks Bob with "Twin Drive"
    And Ann uses "Twin Drive"
    And Ann uses "Twin Drive"
    Then Ann has 2 cards in the banished zone

  Scenario: one card is not scrapped twice
    Given "Gizmo" is an item
    And Ann has 0 resources
    And Ann has "Gizmo" in the graveyard
    And Ann holds "Scrap Trader"
    When Ann plays "Scrap Trader"
    And Ann uses "Scrap Trader"
    Then Ann has 2 resources

  Scenario: the last attack this turn may be of an earlier combat chain
    Given Ann has 2 action points
    And Ann controls "Hatchet of Body" and "Hatchet of Mind"
    When Ann attacks Bob with "Hatchet of Mind"
    And the combat chain closes
    Then Bob has 18 life
    When Ann attacks Bob with "Hatchet of Body"
    And combat resolves
    Then Bob has 15 life

  Scenario: your second attack this turn
    Given Ann has 3 action points
    And Ann holds "Chart a Course (yellow)" and 3 "Jab"
    When Ann plays "Chart a Course"
    And Ann attacks Bob with "Jab"
    And combat resolves
    Then Bob has 17 life
    When Ann attacks Bob with "Jab"
    And combat resolves
    Then Bob has 11 life
    When Ann attacks Bob with "Jab"
    And combat resolves
    Then Bob has 8 life

  Scenario: a card that banishes itself still goes again
    Given "Moss" is an action with the type earth
    And Ann has "Moss" in the graveyard
    And Ann has "Sow Tomorrow" in the arsenal
    When Ann plays "Sow Tomorrow"
    Then Ann has 1 action point
    And Ann has 1 card in hand
