Feature: Heroes, demi-heroes and tokens that need rules of their own

  Background:
    Given a game of Flesh and Blood between Ann, Bob and Cy
    And "Jab" is an attack with 3 power and 2 defense
    And "Ogre" is an attack with 6 power and 1 defense
    And "Quick" is an attack with 1 power and go again
    And "Debt" is an attack with 1 power, go again and blood debt
    And "Arrears" is an attack with 2 power and blood debt
    And "Knife" is a weapon with 1 power and the type dagger

  Scenario: Briar makes one Embodiment of Earth in each turn
    Given Ann is playing as "Briar"
    And Ann holds "Quick" and "Jab"
    When Ann attacks Bob with "Quick"
    And Ann attacks Bob with "Jab"
    And combat resolves
    Then Ann controls 1 "Embodiment of Earth"

  Scenario: Valda triggers once for cards drawn together (1.9.2a)
    Given Bob is playing as "Valda Brightaxe"
    And Ann holds "Tome of Fyendal"
    When Ann plays "Tome of Fyendal"
    Then Bob controls 2 "Seismic Surge"
    And "Valda Brightaxe" triggered 1 time

  Scenario: The Emperor attacks in the resolution step (7.6.3a)
    Given Ann is playing as "Emperor, Dracai of Aesir"
    And Ann holds "Quick"
    And Ann has "Command and Conquer" on top of the deck
    When Ann attacks Bob with "Quick"
    And the resolution step begins
    And Ann activates "Emperor, Dracai of Aesir" targeting Bob
    And Ann chooses "Command and Conquer"
    And the damage step begins
    Then the combat chain has 2 links
    And Bob has 13 life

  Scenario: Ruu'di takes a Gem Mint card
    Given Ann is playing as "Ruu'di, Gem Keeper"
    And Ann has "Jab" on top of the deck
    And "Jab" is gem mint
    When Ann activates "Ruu'di, Gem Keeper"
    Then "Jab" is in hand
    And Bob has 0 cards in hand

  Scenario: Ruu'di lets opponents draw for any other
    Given Ann is playing as "Ruu'di, Gem Keeper"
    And Ann has "Jab" on top of the deck
    When Ann activates "Ruu'di, Gem Keeper"
    And Bob uses "Ruu'di, Gem Keeper"
    Then "Jab" is in the deck
    And Bob has 1 card in hand

  Scenario: Shiyana's life follows the base life that she copies (2.5.3c)
    Given Ann is playing as "Kano"
    And Bob is playing as "Shiyana, Diamond Gemini"
    And Bob has 15 life
    When the turn ends
    And Bob chooses Ann
    Then Bob has 10 life

  Scenario: Shiyana's cards gain the copied class
    Given Ann is playing as "Bravo"
    And Bob is playing as "Shiyana, Diamond Gemini"
    And Bob controls "Seismic Surge"
    And "Lunge" is an attack with 3 power, 1 cost and the type action
    And Bob holds "Lunge"
    And Bob has 0 resources
    When the turn ends
    And Bob chooses Ann
    Then Bob can attack Ann with "Lunge"

  Scenario: Victor fixes a clash that would be a tie
    Given Cy is playing as "Victor Goldmane, Match Fixer"
    And Ann holds "Ogre"
    And Bob holds "Test of Strength"
    And Ann has "Jab" on top of the deck
    And Bob has "Jab" on top of the deck
    When Cy activates "Victor Goldmane, Match Fixer"
    And Cy chooses Bob
    And Ann attacks Bob with "Ogre"
    And Bob defends with "Test of Strength"
    Then Bob won the clash
    And Cy controls 1 "Gold"

  Scenario: Victor gets nothing if the other hero wins
    Given Cy is playing as "Victor Goldmane, Match Fixer"
    And Ann holds "Jab"
    And Bob holds "Test of Strength"
    And Ann has "Ogre" on top of the deck
    And Bob has "Quick" on top of the deck
    When Cy activates "Victor Goldmane, Match Fixer"
    And Cy chooses Bob
    And Ann attacks Bob with "Jab"
    And Bob defends with "Test of Strength"
    Then Ann won the clash
    And Cy controls 0 "Gold"
    And "Quick" has 1 power

  Scenario: Bait is the one card that its controller does not own
    Given Ann controls "Bait"
    And "Bait" is owned by Bob
    And Ann holds "Jab"
    Then Ann cannot attack Bob with "Jab"
    When Ann attacks Bob with "Bait"
    And the reaction step begins
    And Ann activates "Bait"
    And combat resolves
    Then Bob has 19 life
    And Ann controls 0 "Bait"

  Scenario: Bait stops its owner from activating it
    Given Ann controls "Bait"
    Then Ann cannot attack Bob with "Bait"

  Scenario: Kox reorders the event deck
    Given Ann is playing as "Fightmaster Kox"
    And Ann controls "Gold"
    And the event deck has "Jab", "Ogre", "Quick" and "Debt"
    When Ann activates "Fightmaster Kox"
    And Ann chooses "Quick"
    Then "Quick" is on top of the event deck
    And Ann controls 0 "Gold"
    And Ann has 1 action point

  Scenario: Bolfar may leave it at one hero
    Given Ann is playing as "Bolfar, Bear Hands"
    And "Slam" is an attack with 3 power, crush and the type action
    And Ann holds "Slam"
    When Ann activates "Bolfar, Bear Hands"
    And Ann attacks Bob with "Slam"
    And Ann declines "Bolfar, Bear Hands"
    And combat resolves
    Then Bob has 17 life
    And Cy has 20 life

  Scenario: Taipanis turns a lethal attack on another opponent of the attacker
    Given Cy is playing as "Taipanis, Dracai of Judgement"
    And Cy holds "Snatch (red)"
    And Bob has 6 life
    And Ann holds "Ogre"
    When Ann attacks Bob with "Ogre"
    And Cy uses "Taipanis, Dracai of Judgement"
    And combat resolves
    Then Bob has 6 life
    And Cy has 14 life
    And Ann has 20 life

  Scenario: Taipanis ignores an attack that is not lethal
    Given Cy is playing as "Taipanis, Dracai of Judgement"
    And Cy holds "Snatch (red)"
    And Bob has 7 life
    And Ann holds "Ogre"
    When Ann attacks Bob with "Ogre"
    And combat resolves
    Then Bob has 1 life
    And "Taipanis, Dracai of Judgement" triggered 0 times

  Scenario: Taipanis turns lethal arcane damage on its dealer
    Given Cy is playing as "Taipanis, Dracai of Judgement"
    And Cy holds "Snatch (red)"
    And Bob has 4 life
    And Ann holds "Scalding Rain (red)"
    When Ann plays "Scalding Rain" targeting Bob
    And Cy uses "Taipanis, Dracai of Judgement"
    And Cy chooses Ann
    Then Bob has 4 life
    And Ann has 16 life

  Scenario: Blasmophet comes at 13 life, and the next blood debt banishes instead
    Given Ann has "Blasmophet, Levia Consumed" in the inventory
    And Ann has 14 life
    And Ann has "Debt" and "Arrears" in the banished zone
    And Ann has "Jab" on top of the deck
    When the turn ends
    And Ann uses "Blasmophet, Levia Consumed"
    Then Ann has 13 life
    And "Jab" is in the banished zone
    And "Jab" is face down

  Scenario: Blasmophet plays one banished card a turn
    Given Ann is playing as "Blasmophet, Levia Consumed"
    And Ann has "Debt" and "Arrears" in the banished zone
    Then Ann can attack Bob with "Arrears"
    When Ann attacks Bob with "Debt"
    And combat resolves
    Then Bob has 19 life
    And Ann cannot attack Bob with "Arrears"

  Scenario: Singularity keeps the hero's life, and a Steel Soul triggers twice
    Given "Part" is an equipment with the type evo
    And Ann controls "Knife", 3 "Part" and "Evo Steel Soul Tower"
    And Ann holds "Singularity"
    And Ann has 9 life
    When Ann plays "Singularity"
    Then Ann has 9 life
    And Ann has 2 action points
    And Ann controls 0 "Part"

  Scenario: Singularity fails with three Evos (8.5.36d)
    Given "Part" is an equipment with the type evo
    And Ann controls "Knife" and 3 "Part"
    And Ann holds "Singularity"
    When Ann plays "Singularity"
    Then Ann controls 3 "Part"
    And "Singularity" is in the graveyard

  Scenario: The Mechropotent attacks
    Given Ann is playing as "Teklovossen, the Mechropotent"
    And Ann has "Jab" and "Quick" in the soul
    And Bob holds "Ogre"
    When Ann attacks Bob with "Teklovossen, the Mechropotent"
    And combat resolves
    Then Bob has 14 life
    And "Ogre" is in the graveyard
    And "Jab" is in the banished zone

  Scenario: The Mechropotent defends, and wears
    Given Bob is playing as "Teklovossen, the Mechropotent"
    And Ann holds "Ogre"
    When Ann attacks Bob with "Ogre"
    And Bob defends with "Teklovossen, the Mechropotent"
    And the combat chain closes
    Then Bob has 20 life
    And "Teklovossen, the Mechropotent" has 5 defense

  Scenario: The Mechropotent counts as four Evos, and gives go again
    Given Ann is playing as "Teklovossen, the Mechropotent"
    And Ann holds "Mechanical Strength (red)"
    When Ann attacks Bob with "Mechanical Strength"
    And combat resolves
    Then Bob has 11 life
    And Ann has 1 action point

  Scenario: Brevant protects another hero
    Given Cy is playing as "Brevant, Civic Protector"
    And Cy controls "Bastion of Duty"
    And Ann holds "Jab"
    When Ann attacks Bob with "Jab"
    And Cy defends with "Bastion of Duty"
    Then Cy controls 1 "Might"

  Scenario: Reya protects with any equipment
    Given Cy is playing as "Reya, the Unyielding"
    And "Plate" is an equipment with 2 defense
    And Cy controls "Plate"
    And Ann holds "Jab"
    When Ann attacks Bob with "Jab"
    And Cy defends with "Plate"
    Then Cy controls 1 "Gold"

  Scenario: Impenetrable Belief does not add up the cards of two opponents
    Given Ann holds "Dimenxxional Vortex" and "Zero to Sixty"
    And Ann has 2 action points
    And Ann has "Jab" in the arsenal
    And Cy has "Quick" in the arsenal
    And Bob holds "Impenetrable Belief"
    When Ann plays "Dimenxxional Vortex"
    And Ann attacks Bob with "Zero to Sixty" with its additional cost
    And Bob defends with "Impenetrable Belief"
    And combat resolves
    Then Bob has 18 life
