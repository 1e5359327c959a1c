Feature: Heroes who share a deck and a graveyard

  Background:
    Given a game of Flesh and Blood between Ann, Bob and Cy
    And Bob is playing as "Yorick, Weaver of Tales"
    And "Jab" is an attack with 3 power and 2 defense
    And "Ogre" is an attack with 6 power and 1 defense
    And "Coin" is a resource with 3 pitch
    And "Gem" is a resource with 3 pitch
    And "Trick" is an instant with 1 cost

  Scenario: Every hero's deck is all of the decks
    Given Cy has "Jab" in the graveyard
    Then Ann has 30 cards in the deck
    And Cy has 30 cards in the deck
    And Ann has "Jab" in the graveyard

  Scenario: A hero draws another's card, and can play it
    Given Cy has "Jab" on top of the deck
    And Ann holds "Snatch"
    And Ann has 2 action points
    When Ann attacks Bob with "Snatch"
    And combat resolves
    Then Ann holds "Jab"
    And Cy has 0 cards in hand
    And Bob has 30 cards in the deck
    And Ann can attack Bob with "Jab"

  Scenario: Attack and defender go to the one graveyard
    Given Ann holds "Ogre"
    And Cy holds "Jab"
    When Ann attacks Cy with "Ogre"
    And Cy defends with "Jab"
    And the combat chain closes
    Then Bob has "Ogre" and "Jab" in the graveyard

  Scenario: "Your graveyard" has the cards of others
    Given Cy has "Jab" in the graveyard
    And Ann holds "Remembrance"
    When Ann plays "Remembrance"
    And Ann chooses "Jab"
    Then Cy has 0 cards in the graveyard
    And Bob has "Jab" in the deck

  Scenario: A card that is banished from your deck goes to your banished zone
    Given Cy has "Zipper Hit" on top of the deck
    And Ann holds "Throttle"
    When Ann attacks Bob with "Throttle" with its additional cost
    Then Ann has "Zipper Hit" in the banished zone
    And Cy has 0 cards in the banished zone
    And "Throttle" has go again

  Scenario: A card that is banished from their graveyard goes to their banished zone
    Given Ann has "Jab" in the graveyard
    And Ann holds "Gravekeeping"
    When Ann attacks Cy with "Gravekeeping"
    And Ann uses "Gravekeeping"
    Then Cy has "Jab" in the banished zone

  Scenario: The top card goes to the arsenal of the hero who takes it, whatever its last owner has there
    Given Ann is playing as "Azalea"
    And Ann has "Ogre" in the arsenal
    And Cy has "Coin" in the arsenal
    And Cy has "Jab" on top of the deck
    When Ann activates "Azalea"
    Then Ann has "Jab" in the arsenal

  Scenario: Both heroes of a clash reveal the same card, so nobody wins (8.5.45c)
    Given Cy has "Ogre" on top of the deck
    And Cy holds "Test of Strength"
    And Ann holds "Jab"
    When Ann attacks Cy with "Jab"
    And Cy defends with "Test of Strength"
    Then nobody won the clash
    And Cy controls 0 "Gold"

  Scenario: Another's discard is put into your graveyard, and you can play from there
    Given Ann is playing as "Gravy Bones"
    And Cy has "Barnacle" in the graveyard
    And "Tide" is an instant with the type blue
    And Cy holds "Tide"
    Then Ann cannot play "Barnacle"
    When Cy plays "Tide"
    And Ann plays "Barnacle"
    Then Ann controls "Barnacle"

  Scenario: A card's own "you" is the player who had it last (1.1.2b)
    Given Ann holds "Jab"
    And Cy holds "Fiddler's Green (red)"
    When Ann attacks Cy with "Jab"
    And Cy defends with "Fiddler's Green (red)"
    And the combat chain closes
    Then Cy has 21 life
    And Ann has 20 life

  Scenario: Pitched cards go under the deck clockwise from the turn player (1.9.2c)
    Given Ann has an empty deck
    And Ann has "Coin" in the pitch zone
    And Cy has "Gem" in the pitch zone
    And Ann holds 3 "Jab"
    When the turn ends
    Then Ann holds "Coin"
    And Bob has "Gem" in the deck

  Scenario: The zones stay shared once Yorick has lost (4.1.2a)
    Given Bob has 1 life
    And Bob has "Jab" on top of the deck
    And Ann holds "Snatch"
    When Ann attacks Bob with "Snatch"
    And combat resolves
    Then Bob is defeated
    And Ann holds "Jab"
    And Cy has 30 cards in the deck

  Scenario: Without Yorick, nothing is shared
    Given Bob is playing as "Azalea"
    Then Ann has 10 cards in the deck
