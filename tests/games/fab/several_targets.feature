Feature: An attack with several targets

  Background:
    Given a game of Flesh and Blood between Ann, Bob and Cy
    And Ann is playing as "Bolfar, Bear Hands"
    And "Slam" is an attack with 6 power and crush
    And "Bully" is an attack with 6 power, crush and dominate
    And "Jab" is an attack with 3 power and 2 defense
    And "Guard" is a block with 3 defense
    And "Wall" is a block with 6 defense
    And "Cover" is a block with 2 defense and protect
    And "Dodge" is a defense reaction with 4 defense
    And "Pal" is an ally with 9 life
    And Ann holds "Slam"

  Scenario: Each hero takes the whole of the power (7.5.2c)
    When Ann activates "Bolfar, Bear Hands"
    And Ann attacks Cy with "Slam"
    And Ann uses "Bolfar, Bear Hands"
    And combat resolves
    Then Bob has 14 life
    And Cy has 14 life
    And Bob was dealt damage before Cy was dealt damage
    And the combat chain has 1 link

  Scenario: Both are defending heroes (7.2.3b)
    When Ann activates "Bolfar, Bear Hands"
    And Ann attacks Bob with "Slam"
    And Ann uses "Bolfar, Bear Hands"
    And the reaction step begins
    Then Bob is defending
    And Cy is defending

  Scenario: An attack without crush has one target
    Given Ann holds "Jab"
    When Ann activates "Bolfar, Bear Hands"
    And Ann attacks Bob with "Jab"
    Then Ann is not offered "Bolfar, Bear Hands"

  Scenario: A card defends only the hero that it is declared for (7.3.2f)
    Given Bob holds "Guard"
    And Cy holds "Jab"
    When Ann activates "Bolfar, Bear Hands"
    And Ann attacks Bob with "Slam"
    And Ann uses "Bolfar, Bear Hands"
    And Bob defends with "Guard"
    And Cy defends with "Jab"
    And combat resolves
    Then Bob has 17 life
    And Cy has 16 life

  Scenario: Cards are declared clockwise from the attacker, whoever was targeted first (7.3.2f)
    Given Bob holds "Guard"
    And Cy holds "Jab"
    When Ann activates "Bolfar, Bear Hands"
    And Ann attacks Cy with "Slam"
    And Ann uses "Bolfar, Bear Hands"
    And Cy defends with "Jab"
    Then Bob cannot defend with "Guard"

  Scenario: The attack has hit if it hit either hero (7.5.5)
    Given Cy holds "Wall"
    When Ann activates "Bolfar, Bear Hands"
    And Ann attacks Bob with "Slam"
    And Ann uses "Bolfar, Bear Hands"
    And Cy defends with "Wall"
    And combat resolves
    Then "Slam" hit
    And Cy has 20 life

  Scenario: A defense reaction defends its player's hero (7.4.2d)
    Given Cy holds "Dodge"
    When Ann activates "Bolfar, Bear Hands"
    And Ann attacks Bob with "Slam"
    And Ann uses "Bolfar, Bear Hands"
    And Cy plays "Dodge"
    And combat resolves
    Then Bob has 14 life
    And Cy has 18 life

  Scenario: One target protects the other, and then defends themselves (7.3.2f)
    Given Cy holds "Cover" and "Guard"
    When Ann activates "Bolfar, Bear Hands"
    And Ann attacks Bob with "Slam"
    And Ann uses "Bolfar, Bear Hands"
    And Cy defends Bob with "Cover"
    And Cy defends with "Guard"
    And combat resolves
    Then Bob has 16 life
    And Cy has 17 life

  Scenario: Without protect, one target cannot defend the other (7.3.2a)
    Given Cy holds "Guard"
    When Ann activates "Bolfar, Bear Hands"
    And Ann attacks Bob with "Slam"
    And Ann uses "Bolfar, Bear Hands"
    Then Cy cannot defend Bob with "Guard"

  Scenario: Dominate counts the cards from hand on the whole chain link (8.3.4a)
    Given Ann holds "Bully"
    And Bob holds "Guard"
    And Cy holds "Jab"
    When Ann activates "Bolfar, Bear Hands"
    And Ann attacks Bob with "Bully"
    And Ann uses "Bolfar, Bear Hands"
    And Bob defends with "Guard"
    Then Cy cannot defend with "Jab"

  Scenario: Crush triggers for each hero who is dealt enough
    Given Ann holds "Crippling Crush"
    And Bob holds 2 "Guard"
    And Cy holds 2 "Jab"
    When Ann activates "Bolfar, Bear Hands"
    And Ann attacks Bob with "Crippling Crush"
    And Ann uses "Bolfar, Bear Hands"
    And combat resolves
    Then Bob has 0 cards in hand
    And Cy has 0 cards in hand

  Scenario: Crush spares the hero who is dealt too little
    Given Ann holds "Crippling Crush"
    And Bob holds "Wall" and 3 "Guard"
    And Cy holds 2 "Jab"
    When Ann activates "Bolfar, Bear Hands"
    And Ann attacks Bob with "Crippling Crush"
    And Ann uses "Bolfar, Bear Hands"
    And Bob defends with "Wall" and "Guard"
    And combat resolves
    Then Bob has 2 cards in hand
    And Cy has 0 cards in hand

  Scenario: An ally and its hero are attacked, and only the hero is defended (7.3.2a)
    Given Bob controls "Pal"
    And Bob holds "Guard"
    When Ann activates "Bolfar, Bear Hands"
    And Ann attacks "Pal" with "Slam"
    And Ann uses "Bolfar, Bear Hands"
    And Ann chooses Bob
    And Bob defends with "Guard"
    And combat resolves
    Then "Pal" has 3 life
    And Bob has 17 life
    And Cy has 20 life

  Scenario: The attack goes on while one target is left (8.3.14b)
    Given "Mirage" is an aura with spectra
    And Bob controls "Mirage"
    When Ann activates "Bolfar, Bear Hands"
    And Ann attacks "Mirage" with "Slam"
    And Ann uses "Bolfar, Bear Hands"
    And Ann chooses Cy
    And combat resolves
    Then "Mirage" is in the graveyard
    And Cy has 14 life

  Scenario: The controller of an effect that adds a defending card says for whom (7.0.5d)
    Given Cy controls "Quickdodge Flexors"
    When Ann activates "Bolfar, Bear Hands"
    And Ann attacks Bob with "Slam"
    And Ann uses "Bolfar, Bear Hands"
    And Cy activates "Quickdodge Flexors"
    And Cy chooses Bob
    And combat resolves
    Then Bob has 16 life
    And Cy has 14 life

  Scenario: One attack defeats both heroes
    Given Bob has 6 life
    And Cy has 5 life
    When Ann activates "Bolfar, Bear Hands"
    And Ann attacks Bob with "Slam"
    And Ann uses "Bolfar, Bear Hands"
    And combat resolves
    Then Bob is defeated
    And Cy is defeated
