Feature: WoW TCG, blind sample 3

  Scenario: A Traitor Among Us
    Given a game of WoW TCG between Tyler and Nic
    And "Squire" is an ally with 1 ATK and 3 health
    And "Grunt" is an ally with 3 ATK and 4 health
    And Tyler controls "A Traitor Among Us" and "Squire"
    And Tyler holds 2 "Vanquish"
    And Nic controls "Grunt"
    When Tyler plays "Vanquish" targeting "Grunt"
    Then Tyler cannot complete "A Traitor Among Us"
    When Tyler plays "Vanquish" targeting "Squire"
    And Tyler completes "A Traitor Among Us"
    Then Tyler has 1 card in hand

  Scenario: Alexi Barov
    Given a game of WoW TCG between Tyler and Nic
    And Nic controls "Alexi Barov"
    And Tyler holds "Vanquish"
    When the turn ends
    Then Nic controls 3 "Peasant"
    When Nic attacks Tyler with "Peasant"
    And combat resolves
    And the turn ends
    And Tyler plays "Vanquish" targeting "Alexi Barov"
    Then Tyler has 1 damage
    And Nic controls 3 "Peasant"
    When the turn ends
    Then Nic controls no "Peasant"

  Scenario: Anesthetic Poison
    Given a game of WoW TCG between Tyler and Nic
    And "Knife" is a weapon with 1 ATK
    And "Ox" is an ally with 0 ATK and 9 health
    And "Recruit" is an ally with 1 ATK and 1 health
    And Tyler holds "Anesthetic Poison" and "Exhaustion"
    And Tyler controls "Knife"
    And Nic controls "Ox"
    And Nic holds "Recruit"
    Then Tyler cannot play "Anesthetic Poison" targeting "Ox"
    When Tyler attacks "Ox" with their hero
    And Tyler strikes with "Knife"
    And combat resolves
    And Tyler plays "Anesthetic Poison" targeting "Ox"
    And Tyler plays "Exhaustion" targeting "Ox"
    Then "Recruit" is in the graveyard

  Scenario: Arcane Spikes
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler holds "Arcane Spikes"
    And Tyler has 5 resources
    And Nic controls "Ox"
    Then Tyler cannot play "Arcane Spikes" targeting Nic
    When Tyler plays "Arcane Spikes" targeting "Ox"
    And Tyler chooses 4
    Then "Ox" has 4 damage
    And Tyler has 1 resource

  Scenario: Ashtongue Blade
    Given a game of WoW TCG between Tyler and Nic
    And "Helm" is an armor with 2 DEF
    And Nic controls "Ashtongue Blade" and "Helm"
    And Tyler holds "Shattering Blow"
    Then Tyler cannot play "Shattering Blow" targeting "Ashtongue Blade"
    And Tyler can play "Shattering Blow" targeting "Helm"
    And "Ashtongue Blade" has 1 ATK

  Scenario: Backstab
    Given a game of WoW TCG between Tyler and Nic
    And "Dirk" is a weapon with 2 ATK and the type dagger
    And "Ox" is an ally with 0 ATK and 9 health
    And "Yak" is an ally with 0 ATK and 9 health
    And Tyler holds "Backstab"
    And Tyler controls "Dirk"
    And Nic controls "Ox" and "Yak"
    And "Ox" is exhausted
    Then Tyler cannot play "Backstab" targeting "Yak"
    When Tyler plays "Backstab" targeting "Ox"
    Then "Ox" has 5 damage

  Scenario: Belt of Deep Shadow
    Given a game of WoW TCG between Tyler and Nic
    And "Knife" is a weapon with 1 ATK
    And "Guard" is an ally with 1 ATK, 9 health and protector
    And Tyler controls "Belt of Deep Shadow" and "Knife"
    And Tyler holds "Fire Blast"
    And Nic controls "Guard"
    When Tyler plays "Fire Blast" targeting "Guard"
    And Tyler attacks Nic with their hero
    Then Nic cannot protect with "Guard"
    When Tyler strikes with "Knife"
    And combat resolves
    Then Nic has 3 damage
    And "Guard" has 2 damage

  Scenario: Blade Flurry
    Given a game of WoW TCG between Tyler and Nic
    And "Blade" is a weapon with 2 ATK
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler controls "Blade Flurry" and "Blade"
    And Nic controls "Ox"
    When Tyler attacks "Ox" with their hero
    And Tyler strikes with "Blade"
    And combat resolves
    And Tyler uses "Blade Flurry"
    And Tyler chooses Nic
    Then "Ox" has 2 damage
    And Nic has 2 damage

  Scenario: Blizzazz
    Given a game of WoW TCG between Tyler and Nic
    And Tyler holds "Blizzazz"
    When Tyler plays "Blizzazz"
    Then "Blizzazz" is in play
    And Tyler has 1 card in hand
    And Tyler has 9 cards in the deck

  Scenario: Bloody Mary
    Given a game of WoW TCG between Tyler and Nic
    And "Squire" is an ally with 1 ATK and 3 health
    And "Grunt" is an ally with 3 ATK and 4 health
    And Nic is playing as "Bloody Mary"
    And Nic controls "Squire"
    And Tyler controls "Grunt"
    When Nic activates "Bloody Mary"
    Then "Grunt" has 2 ATK
    And "Squire" has 1 ATK
    And Nic's hero is face down
    When the turn ends
    Then "Grunt" has 3 ATK

  Scenario: Borlis Brode
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And Nic controls "Borlis Brode" and "Grunt"
    And "Borlis Brode" is exhausted
    And "Grunt" is exhausted
    When the turn ends
    Then "Borlis Brode" is exhausted
    And "Grunt" is ready

  Scenario: Bubula del Kissel
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And "Guard" is an ally with 1 ATK, 9 health and protector
    And Tyler controls "Bubula del Kissel" and "Grunt"
    And Nic controls "Guard"
    When Tyler activates "Bubula del Kissel" targeting "Grunt"
    And Tyler attacks Nic with "Grunt"
    Then Nic cannot protect with "Guard"
    And "Bubula del Kissel" has stealth
    And "Bubula del Kissel" is exhausted
    When combat resolves
    And the turn ends
    Then "Grunt" does not have stealth

  Scenario: Celestial Shard
    Given a game of WoW TCG between Tyler and Nic
    And Tyler holds "Celestial Shard"
    When Tyler plays "Celestial Shard" targeting Nic
    Then Nic has 3 damage
    And "Celestial Shard" is in play
    When the turn ends
    And the turn ends
    And Tyler uses "Celestial Shard"
    Then "Celestial Shard" is in hand
    And Nic has 3 damage

  Scenario: Circle of Healing
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler holds "Circle of Healing"
    And Tyler controls "Ox"
    And Tyler has 13 damage
    And "Ox" has 8 damage
    And Nic has 5 damage
    When Tyler plays "Circle of Healing"
    Then Tyler has 3 damage
    And "Ox" has 0 damage
    And Nic has 5 damage

  Scenario: Confessor Mildred
    Given a game of WoW TCG between Tyler and Nic
    And Tyler controls "Confessor Mildred"
    And Tyler has 2 resources
    And Nic controls "Mana Agate"
    When Tyler activates "Confessor Mildred" targeting "Mana Agate"
    Then "Mana Agate" is in the graveyard
    And "Confessor Mildred" is in the graveyard
    And Tyler has 0 resources

  Scenario: Crackling Purge
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And Tyler holds 2 "Crackling Purge"
    And Tyler controls "Grunt"
    And Nic controls "Battle Shout"
    And Nic holds "Mark of the Wild"
    When Tyler plays "Crackling Purge" targeting "Battle Shout"
    And Tyler uses "Crackling Purge"
    Then "Battle Shout" is in the graveyard
    And Nic has 3 damage
    When Nic plays "Mark of the Wild" targeting "Grunt"
    And Tyler plays "Crackling Purge" targeting "Mark of the Wild"
    Then Tyler is not offered "Crackling Purge"
    And "Mark of the Wild" is in the graveyard
    And Nic has 3 damage

  Scenario: Curse of Fatigue
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler holds "Curse of Fatigue"
    And Nic controls "Ox"
    When Tyler plays "Curse of Fatigue" targeting "Ox"
    And the turn ends
    Then "Ox" has 9 health
    When the turn ends
    And the turn ends
    And the turn ends
    Then "Curse of Fatigue" has 2 fatigue counters
    And "Ox" has 7 health

  Scenario: Darynus
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And Tyler controls "Darynus" and "Grunt"
    And "Darynus" is exhausted
    And "Grunt" is exhausted
    When the turn ends
    And Tyler uses "Darynus"
    And Tyler chooses "Darynus"
    Then "Darynus" is ready
    And "Grunt" is exhausted
    And "Darynus" has protector

  Scenario: Demolish
    Given a game of WoW TCG between Tyler and Nic
    And "Helm" is an armor with 2 DEF
    And "Blade" is a weapon with 2 ATK
    And "Grunt" is an ally with 3 ATK and 4 health
    And Tyler holds "Demolish"
    And Nic controls "Helm", "Blade" and "Grunt"
    Then Tyler cannot play "Demolish" targeting "Grunt"
    And Tyler can play "Demolish" targeting "Helm"
    When Tyler plays "Demolish" targeting "Blade"
    Then "Blade" is in the graveyard

  Scenario: Disperse Magic
    Given a game of WoW TCG between Tyler and Nic
    And Tyler holds "Disperse Magic"
    And Nic controls "Mana Agate"
    When Tyler plays "Disperse Magic"
    And Tyler activates "Disperse Magic" targeting "Mana Agate"
    Then "Mana Agate" is in the graveyard
    And "Disperse Magic" is in the graveyard

  Scenario: Dr. Boom!
    Given a game of WoW TCG between Tyler and Nic
    And Tyler controls "Dr. Boom!"
    And Tyler has "Vanquish" on top of the deck
    When Tyler completes "Dr. Boom!"
    Then Tyler has 4 damage
    And Tyler holds "Vanquish"

  Scenario: Eagle Eye
    Given a game of WoW TCG between Tyler and Nic
    And "Recruit" is an ally with 1 ATK and 1 health
    And "Prize" is an ally with 1 ATK and 1 health
    And "Deep" is an ally with 1 ATK and 1 health
    And Tyler holds "Eagle Eye"
    And Tyler has 3 "Recruit", "Prize" and "Deep" on top of the deck
    When Tyler plays "Eagle Eye"
    And Tyler chooses "Prize"
    Then Tyler holds "Prize"
    And Tyler has 1 card in hand
    And Tyler has 3 "Recruit" in the deck
    When the turn ends
    And the turn ends
    Then Tyler holds "Deep"

  Scenario: Elendril
    Given a game of WoW TCG between Tyler and Nic
    And "Bow" is a weapon with 2 ATK and the type ranged
    And "Blade" is a weapon with 2 ATK
    And Tyler is playing as "Elendril"
    And Tyler controls "Bow" and "Blade"
    When Tyler activates "Elendril"
    Then "Bow" has 5 ATK
    And "Blade" has 2 ATK
    And Tyler's hero is face down
    When the turn ends
    Then "Bow" has 2 ATK

  Scenario: E'sad
    Given a game of WoW TCG between Tyler and Nic
    And Tyler holds "E'sad"
    And Nic has 2 resources
    When Tyler plays "E'sad"
    Then Nic has 3 cards in the resource row
    And Nic has 3 resources
    And Nic has 9 cards in the deck
    And Tyler has 10 cards in the deck

  Scenario: Eye of Flame
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler controls "Eye of Flame"
    And Tyler holds "Fire Blast"
    And Nic controls "Ox"
    When Tyler plays "Fire Blast" targeting Nic
    And Tyler activates "Eye of Flame" targeting "Ox"
    Then "Ox" has 1 damage
    And Tyler's hero is exhausted
    When the turn ends
    And the turn ends
    And Tyler activates "Eye of Flame" targeting "Ox"
    Then "Ox" has 1 damage

  Scenario: Feint
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And Tyler controls "Grunt"
    And Nic holds "Feint"
    Then Nic cannot play "Feint" targeting "Grunt"
    When Tyler attacks Nic with "Grunt"
    And Nic plays "Feint" targeting "Grunt"
    And combat resolves
    Then Nic has 0 damage
    And "Grunt" is exhausted

  Scenario: Fire Elemental Totem
    Given a game of WoW TCG between Tyler and Nic
    And Tyler holds "Fire Elemental Totem"
    When Tyler plays "Fire Elemental Totem"
    Then "Fire Elemental Totem" is in play
    And Tyler controls 1 "Fire Elemental"
    And "Fire Elemental" has 1 health
    When Tyler attacks Nic with "Fire Elemental"
    And combat resolves
    Then Nic has 2 damage

  Scenario: Forbidden Knowledge
    Given a game of WoW TCG between Tyler and Nic
    And "Recruit" is an ally with 1 ATK and 1 health
    And "Prize" is an ally with 1 ATK and 1 health
    And Tyler holds "Forbidden Knowledge"
    And Tyler has an empty deck
    And Tyler has 3 "Recruit" and "Prize" on top of the deck
    When Tyler plays "Forbidden Knowledge"
    Then Tyler has 0 cards in the deck
    And "Prize" is removed from the game
    When the turn ends
    And the turn ends
    And Tyler chooses "Prize"
    Then Tyler holds "Prize"
    And Tyler has 1 card in hand
    And Tyler is not defeated

  Scenario: Furor
    Given a game of WoW TCG between Tyler and Nic
    And Tyler controls "Furor", "Blueleaf Tubers", "Your Fortune Awaits You" and "A Donation of Wool"
    And Tyler has 3 resources
    And Tyler holds "Fire Blast" and "Travel Form"
    When Tyler plays "Fire Blast" targeting Nic
    Then Tyler is not offered "Furor"
    When Tyler plays "Travel Form"
    And Tyler uses "Furor"
    And Tyler chooses "Blueleaf Tubers" and "Your Fortune Awaits You"
    Then Tyler has 2 resources
    And "A Donation of Wool" is exhausted

  Scenario: "Gigantique" Bag
    Given a game of WoW TCG between Tyler and Nic
    And "Recruit" is an ally with 1 ATK and 1 health
    And Tyler controls "'Gigantique' Bag"
    And Tyler holds 8 "Recruit"
    And Tyler has 9 resources
    When Tyler activates "'Gigantique' Bag"
    Then Tyler has 1 resource
    And Tyler has 9 cards in hand
    And "'Gigantique' Bag" is exhausted
    When the turn ends
    Then Tyler has 9 cards in hand

  Scenario: Gnomeregan Auto-Blocker 600
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And Tyler controls "Gnomeregan Auto-Blocker 600"
    And Nic controls "Grunt"
    When the turn ends
    Then Tyler controls 1 "Blocker"
    And "Blocker" has 0 ATK
    And "Blocker" has 1 health
    And "Blocker" has protector
    When the turn ends
    Then Tyler controls 1 "Blocker"

  Scenario: Grimdron
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And Nic controls "Grimdron"
    And Nic has 1 resource
    And Tyler controls "Grunt"
    When Nic activates "Grimdron" targeting "Grunt"
    Then "Grunt" has 1 damage
    And "Grimdron" is exhausted
    And Nic has 0 resources
    And Tyler cannot attack "Grimdron" with "Grunt"

  Scenario: Hail of Arrows
    Given a game of WoW TCG between Tyler and Nic
    And "Bow" is a weapon with 2 ATK and the type ranged
    And "Knife" is a weapon with 1 ATK
    And "Ox" is an ally with 0 ATK and 9 health
    And "Yak" is an ally with 0 ATK and 9 health
    And Tyler holds "Hail of Arrows"
    And Tyler controls "Bow" and "Knife"
    And Nic controls "Ox" and "Yak"
    When Tyler plays "Hail of Arrows" targeting "Ox", "Yak" and Nic
    Then "Ox" has 2 damage
    And "Yak" has 2 damage
    And Nic has 2 damage

  Scenario: Healing Stream Totem
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler controls "Healing Stream Totem" and "Ox"
    And Tyler has 3 damage
    And "Ox" has 3 damage
    And Nic has 3 damage
    When the turn ends
    Then Tyler has 2 damage
    And "Ox" has 2 damage
    When the turn ends
    Then Tyler has 1 damage
    And "Ox" has 1 damage
    And Nic has 3 damage

  Scenario: Hierophant Caydiem
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler controls "Hierophant Caydiem"
    And Tyler has 3 damage
    And Tyler has 3 resources
    And Nic controls "Ox"
    When Tyler activates "Hierophant Caydiem" targeting "Ox" and Tyler
    Then "Ox" has 1 damage
    And Tyler has 2 damage
    And Tyler has 0 resources

  Scenario: Hoxie Mettlemelt
    Given a game of WoW TCG between Tyler and Nic
    And Nic controls "Hoxie Mettlemelt", "Bizzik Sparkcog" and "Kor Cindervein"
    And Tyler controls "Grimdron"
    When the turn ends
    And Nic chooses Tyler
    Then Tyler has 4 damage

  Scenario: Illidari Blood Lord
    Given a game of WoW TCG between Tyler and Nic
    And Tyler holds "Illidari Blood Lord"
    And Tyler controls "Blueleaf Tubers"
    And Nic controls "Your Fortune Awaits You" and "A Donation of Wool"
    When Tyler plays "Illidari Blood Lord"
    And Nic chooses "A Donation of Wool"
    Then "Blueleaf Tubers" is face down
    And "A Donation of Wool" is face down
    And "Your Fortune Awaits You" is face up

  Scenario: Into the Fray
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler holds "Into the Fray" and "Grunt"
    And Nic controls "Ox"
    When Tyler plays "Grunt"
    Then Tyler cannot attack Nic with "Grunt"
    And Tyler cannot play "Into the Fray" targeting "Ox"
    When Tyler plays "Into the Fray" targeting "Grunt"
    And Tyler attacks Nic with "Grunt"
    And combat resolves
    Then Nic has 3 damage

  Scenario: Ja'zoona
    Given a game of WoW TCG between Tyler and Nic
    And Nic controls "Ja'zoona" and "Blueleaf Tubers"
    And Nic has 3 resources
    And Tyler controls "Your Fortune Awaits You"
    And Tyler has 4 resources
    When Tyler completes "Your Fortune Awaits You"
    And Nic completes "Blueleaf Tubers"
    Then Tyler has 0 resources
    And Nic has 1 resource

  Scenario: Justicar Maxwell Forthright
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And "Cutpurse" is an ally with 3 ATK, 4 health and the type rogue
    And "Footpad" is an ally with 3 ATK, 4 health and the type rogue
    And Tyler controls "Justicar Maxwell Forthright" and "Footpad"
    And Nic controls "Cutpurse" and "Grunt"
    Then "Cutpurse" has 1 ATK
    And "Cutpurse" has 2 health
    And "Footpad" has 3 ATK
    And "Grunt" has 3 ATK

  Scenario: Katsin Bloodoath
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And "Brute" is an ally with 3 ATK and 9 health
    And Tyler controls "Katsin Bloodoath" and "Grunt"
    And Nic controls "Brute"
    And Nic holds "Fire Blast"
    Then "Katsin Bloodoath" has protector
    And Tyler cannot activate "Katsin Bloodoath" targeting "Brute"
    When Tyler activates "Katsin Bloodoath" targeting "Grunt"
    And Tyler attacks "Brute" with "Grunt"
    And combat resolves
    And Nic plays "Fire Blast" targeting "Grunt"
    Then "Brute" has 0 damage
    And "Grunt" has 2 damage

  Scenario: Kinivus the Focused
    Given a game of WoW TCG between Tyler and Nic
    And "Recruit" is an ally with 1 ATK and 1 health
    And Nic is playing as "Kinivus the Focused"
    And Nic holds 2 "Recruit"
    And Tyler holds "Mental Anguish"
    When Nic activates "Kinivus the Focused"
    And Tyler plays "Mental Anguish" targeting Nic
    Then Nic holds 2 "Recruit"
    And Nic's hero is face down

  Scenario: Lady Jaina Proudmoore
    Given a game of WoW TCG between Tyler and Nic
    And "Scout" is an ally with 1 ATK and 4 health
    And "Grunt" is an ally with 3 ATK and 4 health
    And Nic controls "Lady Jaina Proudmoore" and "Scout"
    And Tyler controls "Grunt"
    Then Tyler cannot attack Nic with "Grunt"
    And Tyler can attack Nic with their hero
    When the turn ends
    Then Nic can attack Tyler with "Scout"

  Scenario: Lesson of the Beast
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler holds "Lesson of the Beast"
    And Tyler has 0 resources
    And Tyler controls "Bloodclaw" and "Valanos"
    And Nic controls "Ox"
    When Tyler plays "Lesson of the Beast" for its alternative cost targeting "Bloodclaw" and "Ox"
    And Tyler chooses "Valanos"
    Then "Ox" has 3 damage
    And "Valanos" is exhausted

  Scenario: Lightning Bolt
    Given a game of WoW TCG between Tyler and Nic
    And Tyler holds 2 "Lightning Bolt"
    And Nic controls "Defender Kaniya"
    When Tyler plays "Lightning Bolt" targeting Nic
    And Tyler plays "Lightning Bolt" targeting "Defender Kaniya"
    Then Nic has 4 damage
    And "Defender Kaniya" is in play
    And "Defender Kaniya" has 0 damage

  Scenario: Lose Control
    Given a game of WoW TCG between Tyler and Nic
    And "Ash" is an ally with 1 ATK and 1 health
    And "Birch" is an ally with 1 ATK and 1 health
    And Tyler holds "Lose Control"
    And Nic holds "Ash" and "Birch"
    When Tyler plays "Lose Control" targeting Nic
    Then Nic has 1 card in hand
    And Nic has 1 card in the graveyard

  Scenario: Maiev Shadowsong
    Given a game of WoW TCG between Tyler and Nic
    And "Brute" is an ally with 3 ATK and 9 health
    And "Guard" is an ally with 1 ATK, 9 health and protector
    And Tyler holds "Maiev Shadowsong"
    And Nic controls "Brute" and "Guard"
    And Nic holds "Fire Blast"
    When Tyler plays "Maiev Shadowsong"
    And Tyler attacks "Brute" with "Maiev Shadowsong"
    Then Nic cannot protect with "Guard"
    When combat resolves
    Then "Brute" has 5 damage
    And "Maiev Shadowsong" is in play
    And Nic cannot play "Fire Blast" targeting "Maiev Shadowsong"
    And "Maiev Shadowsong" has elusive
    And "Maiev Shadowsong" has protector

  Scenario: Marlowe the Felsworn
    Given a game of WoW TCG between Tyler and Nic
    And "Squire" is an ally with 1 ATK and 3 health
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler is playing as "Marlowe the Felsworn"
    And Tyler controls "Squire"
    And Nic controls "Ox"
    When Tyler activates "Marlowe the Felsworn" targeting "Ox"
    And Tyler chooses "Squire"
    Then "Squire" is in the graveyard
    And "Ox" has 6 health
    And Tyler's hero is face down
    When the turn ends
    Then "Ox" has 9 health

  Scenario: Melissa Gerrard
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler controls "Melissa Gerrard"
    And Nic controls "Ox"
    When Tyler attacks Nic with "Melissa Gerrard"
    And Tyler chooses "Ox"
    And combat resolves
    Then "Ox" has 8 health
    When the turn ends
    Then "Ox" has 9 health

  Scenario: Mioma Shadowflint
    Given a game of WoW TCG between Tyler and Nic
    And Nic controls "Mioma Shadowflint"
    And Nic has 5 damage
    And Tyler controls "Mana Agate"
    When the turn ends
    And Nic uses "Mioma Shadowflint"
    And Nic chooses Nic
    And Nic uses "Mioma Shadowflint"
    And Nic chooses "Mana Agate"
    Then Nic has 3 damage
    And "Mana Agate" is in the graveyard

  Scenario: Mordotz
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler controls "Mordotz" and "Grunt"
    And Tyler holds "Tanglevine", "Clinging Curse" and "Mark of the Wild"
    And Nic controls "Ox"
    When Tyler plays "Mark of the Wild" targeting "Grunt"
    Then "Mordotz" has 4 ATK
    When Tyler plays "Tanglevine" targeting "Ox"
    And Tyler plays "Clinging Curse" targeting Nic
    Then "Mordotz" has 6 ATK
    And "Mordotz" has 6 health

  Scenario: Mythen of the Wild
    Given a game of WoW TCG between Tyler and Nic
    And Tyler is playing as "Mythen of the Wild"
    And Tyler controls "Blueleaf Tubers" and "Your Fortune Awaits You"
    And Tyler has 5 resources
    And Tyler has 9 damage
    When Tyler activates "Mythen of the Wild" targeting Tyler
    Then Tyler has 5 damage
    And Tyler has 3 resources
    And Tyler's hero is face down

  Scenario: Needs More Cowbell
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler controls "Needs More Cowbell"
    And Nic controls "Ox"
    When Tyler completes "Needs More Cowbell"
    And the turn ends
    Then Tyler controls 1 "Bessy"
    And "Bessy" has 1 ATK
    When the turn ends
    And Tyler uses "Bessy"
    And Tyler chooses "Ox"
    Then Tyler controls no "Bessy"
    And "Ox" is removed from the game

  Scenario: Nurturing Spirit
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And "Curate" is an ally with 1 ATK, 1 health and the type priest
    And "Cub" is an ally with 1 ATK, 1 health and the type druid
    And Tyler controls "Curate" and "Grunt"
    And Tyler holds "Nurturing Spirit" and "Cub"
    And Tyler has 5 damage
    When Tyler plays "Nurturing Spirit"
    And the turn ends
    And the turn ends
    And Tyler uses "Nurturing Spirit"
    And Tyler chooses Tyler
    Then Tyler has 4 damage
    And "Nurturing Spirit" is attached to Tyler
    When Tyler plays "Cub"
    Then Tyler has mend 2

  Scenario: Orgrimmar Grunts
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And Tyler controls 3 "Orgrimmar Grunts" and "Grunt"
    Then "Orgrimmar Grunts" has 1 health
    When Tyler attacks Nic with "Orgrimmar Grunts"
    And combat resolves
    Then Nic has 3 damage

  Scenario: Perdition's Blade
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler holds "Perdition's Blade"
    And Nic controls "Ox"
    When Tyler plays "Perdition's Blade"
    And Tyler chooses "Ox"
    Then "Ox" has 1 damage
    And "Perdition's Blade" is in play

  Scenario: Portal
    Given a game of WoW TCG between Tyler and Nic
    And "Blade" is a weapon with 2 ATK
    And "Recruit" is an ally with 1 ATK and 1 health
    And "Prize" is an ally with 1 ATK and 1 health
    And Tyler holds "Portal"
    And Tyler has an empty deck
    And Tyler has "Blade", "Recruit" and "Prize" on top of the deck
    When Tyler plays "Portal"
    And Tyler chooses "Prize"
    Then Tyler cannot choose "Blade"
    And Tyler holds "Prize"
    And Tyler has 2 cards in the deck

  Scenario: Prowl
    Given a game of WoW TCG between Tyler and Nic
    And "Guard" is an ally with 1 ATK, 9 health and protector
    And Tyler controls "Prowl"
    And Tyler holds "Cat Form"
    And Nic controls "Guard"
    Then Tyler does not have stealth
    When Tyler plays "Cat Form"
    And Tyler attacks Nic with their hero
    Then Nic cannot protect with "Guard"
    When combat resolves
    Then Nic has 1 damage
    And "Prowl" is in hand

  Scenario: Rakasa Mournewind
    Given a game of WoW TCG between Tyler and Nic
    And "Brute" is an ally with 3 ATK and 9 health
    And "Scout" is an ally with 1 ATK and 4 health
    And Nic controls "Rakasa Mournewind"
    And Tyler controls "Brute" and "Scout"
    When Tyler attacks Nic with "Brute"
    And Nic protects with "Rakasa Mournewind"
    And combat resolves
    And Nic chooses "Scout"
    Then "Brute" has 3 damage
    And Tyler cannot attack Nic with "Scout"
    And Tyler can attack Nic with their hero

  Scenario: Reclaiming Holy Grounds
    Given a game of WoW TCG between Tyler and Nic
    And "Fallen" is an ally with 1 ATK and 1 health
    And Tyler controls "Reclaiming Holy Grounds"
    And Tyler has "Blueleaf Tubers" and "Fallen" in the graveyard
    Then Tyler cannot complete "Reclaiming Holy Grounds" targeting "Fallen"
    When Tyler completes "Reclaiming Holy Grounds" targeting "Blueleaf Tubers"
    Then Tyler holds "Blueleaf Tubers"

  Scenario: Retribution Aura
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And "Grunt" is an ally with 3 ATK and 4 health
    And "Scout" is an ally with 1 ATK and 4 health
    And Nic controls "Retribution Aura" and "Ox"
    And Tyler controls "Grunt" and "Scout"
    And Tyler holds "Fire Blast"
    When Tyler attacks Nic with "Grunt"
    And combat resolves
    And Tyler attacks "Ox" with "Scout"
    And combat resolves
    And Tyler plays "Fire Blast" targeting Nic
    Then "Grunt" has 1 damage
    And "Scout" has 1 damage
    And Tyler has 0 damage

  Scenario: Rockbiter Weapon
    Given a game of WoW TCG between Tyler and Nic
    And "Blade" is a weapon with 2 ATK
    And "Bow" is a weapon with 2 ATK and the type ranged
    And Tyler holds "Rockbiter Weapon"
    And Tyler controls "Blade" and "Bow"
    When Tyler plays "Rockbiter Weapon"
    Then "Rockbiter Weapon" is attached to "Blade"
    And "Blade" has 4 ATK
    And "Bow" has 2 ATK
    And Tyler has protector

  Scenario: Ryno the Short
    Given a game of WoW TCG between Tyler and Nic
    And Tyler holds "Ryno the Short"
    And Nic holds "Fire Blast"
    When Tyler plays "Ryno the Short"
    Then Tyler controls 1 "Felhunter Demon"
    When Nic plays "Fire Blast" targeting Tyler
    And in response, Tyler activates "Ryno the Short" targeting "Fire Blast"
    Then Tyler has 0 damage
    And "Fire Blast" is in the graveyard
    And Tyler controls no "Felhunter Demon"
    And "Ryno the Short" is in play

  Scenario: Scald
    Given a game of WoW TCG between Tyler and Nic
    And Tyler holds "Scald"
    And Nic controls "Hauberk of Karabor"
    Then Nic's hero has 31 health
    When Tyler plays "Scald" targeting "Hauberk of Karabor"
    Then Nic's hero has 30 health
    When the turn ends
    And the turn ends
    Then Nic has 2 damage
    And Tyler has 0 damage

  Scenario: Seeds of the Lashers
    Given a game of WoW TCG between Tyler and Nic
    And "Squire" is an ally with 1 ATK and 3 health
    And "Sapling" is an ally with 1 ATK, 1 health and 0 cost
    And Tyler controls "Seeds of the Lashers" and 4 "Squire"
    And Tyler holds "Sapling"
    Then Tyler cannot complete "Seeds of the Lashers"
    When Tyler plays "Sapling"
    And Tyler completes "Seeds of the Lashers"
    Then Tyler has 2 cards in hand
    And "Sapling" is exhausted
    And Tyler's hero is exhausted

  Scenario: Shadowmistress Jezebel Hawke
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And Tyler controls "Shadowmistress Jezebel Hawke", "Bloodclaw" and "Grunt"
    And Nic controls "Ripper"
    Then "Bloodclaw" has 3 health
    And "Grunt" has 4 health
    And "Ripper" has 1 health

  Scenario: Shred Soul
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler holds "Shred Soul"
    And Nic controls "Ox"
    When Tyler plays "Shred Soul" targeting "Ox"
    Then "Ox" is removed from the game
    And Nic has 0 cards in the graveyard

  Scenario: Sky-Hunter Swift Boots
    Given a game of WoW TCG between Tyler and Nic
    And "Helm" is an armor with 2 DEF
    And Nic controls "Sky-Hunter Swift Boots" and "Helm"
    And Tyler holds "Shattering Blow"
    Then Tyler cannot play "Shattering Blow" targeting "Sky-Hunter Swift Boots"
    And Tyler can play "Shattering Blow" targeting "Helm"
    And "Sky-Hunter Swift Boots" has 2 DEF

  Scenario: Soup for the Soul
    Given a game of WoW TCG between Tyler and Nic
    And Tyler holds "Soup for the Soul"
    And Tyler has 4 resources
    When Tyler places "Soup for the Soul" as a resource
    Then "Soup for the Soul" is exhausted
    When Tyler completes "Soup for the Soul"
    Then Tyler has 2 cards in hand
    And Tyler has 0 resources

  Scenario: Starshot
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler holds "Starshot"
    And Nic controls "Ox"
    Then Tyler cannot play "Starshot" targeting Nic
    When Tyler plays "Starshot" targeting "Ox"
    Then "Ox" has 3 damage
    And Tyler has 1 card in hand

  Scenario: Sublimate
    Given a game of WoW TCG between Tyler and Nic
    And "Knife" is a weapon with 1 ATK
    And "Helm" is an armor with 2 DEF
    And "Blade" is a weapon with 2 ATK
    And "Grunt" is an ally with 3 ATK and 4 health
    And Tyler holds "Sublimate"
    And Tyler controls "Knife"
    And Nic controls "Mana Agate", "Helm", "Blade" and "Grunt"
    When Tyler plays "Sublimate"
    Then Nic holds "Mana Agate", "Helm" and "Blade"
    And "Grunt" is in play
    And "Knife" is in play

  Scenario: Swift Hawkstrider
    Given a game of WoW TCG between Tyler and Nic
    And "Guard" is an ally with 1 ATK, 9 health and protector
    And Tyler controls "Swift Hawkstrider"
    And Tyler has 2 resources
    And Tyler holds "Your Fortune Awaits You"
    And Nic controls "Guard"
    When Tyler places "Your Fortune Awaits You" as a resource
    And Tyler chooses "Guard"
    Then "Guard" does not have protector
    When Tyler completes "Your Fortune Awaits You"
    Then Tyler has 1 resource
    And Tyler cannot attack Nic with "Swift Hawkstrider"

  Scenario: Tatulla the Reclaimer
    Given a game of WoW TCG between Tyler and Nic
    And "Blade" is a weapon with 2 ATK
    And "Grunt" is an ally with 3 ATK and 4 health
    And Tyler holds "Tatulla the Reclaimer"
    And Nic controls "Mana Agate", "Blade" and "Grunt"
    When Tyler plays "Tatulla the Reclaimer"
    And Tyler chooses Nic
    And Nic chooses "Blade"
    Then Nic cannot choose "Grunt"
    And "Blade" is in the graveyard
    And "Mana Agate" is in play

  Scenario: The Challenge
    Given a game of WoW TCG between Tyler and Nic
    And "Ash" is an ally with 1 ATK and 1 health
    And "Birch" is an ally with 1 ATK and 1 health
    And Tyler controls "The Challenge"
    And Tyler has 5 resources
    And Tyler has "Ash" and "Birch" on top of the deck
    When Tyler completes "The Challenge"
    Then Tyler holds "Birch"
    And Tyler has 6 cards in the resource row
    And Tyler has 0 resources

  Scenario: The Path of Conquest
    Given a game of WoW TCG between Tyler and Nic
    And "Squire" is an ally with 1 ATK and 3 health
    And "Grunt" is an ally with 3 ATK and 4 health
    And Tyler controls "The Path of Conquest" and "Squire"
    And Tyler holds "Vanquish"
    And Nic controls "Grunt"
    Then Tyler cannot complete "The Path of Conquest"
    When Tyler plays "Vanquish" targeting "Grunt"
    And Tyler completes "The Path of Conquest"
    Then Tyler has 1 card in hand

  Scenario: Thud!
    Given a game of WoW TCG between Tyler and Nic
    And "Blade" is a weapon with 2 ATK
    And Tyler holds "Thud!"
    And Nic controls "Blade"
    When Tyler plays "Thud!" targeting "Blade"
    And the turn ends
    Then "Blade" is exhausted
    When the turn ends
    And the turn ends
    Then "Blade" is ready

  Scenario: Topple
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And "Scout" is an ally with 1 ATK and 4 health
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler controls "Grunt" and "Scout"
    And Nic controls "Ox"
    And Nic holds "Topple"
    When Tyler attacks "Ox" with "Scout"
    And play moves on to the defender window
    Then Nic cannot play "Topple" targeting "Scout"
    When combat resolves
    And Tyler attacks Nic with "Grunt"
    And play moves on to the defender window
    And Nic plays "Topple" targeting "Grunt"
    And combat resolves
    Then "Grunt" is in the graveyard
    And Nic has 0 damage

  Scenario: Tricks of the Trade
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler holds "Fire Blast"
    And Nic holds "Tricks of the Trade" and "Flash Heal"
    And Nic controls "Ox"
    When Nic plays "Tricks of the Trade"
    Then Tyler cannot play "Fire Blast" targeting Nic
    And Tyler can play "Fire Blast" targeting "Ox"
    And Nic can play "Flash Heal" targeting Nic
    When the turn ends
    Then Tyler can play "Fire Blast" targeting Nic

  Scenario: Uglund Duskrider
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And "Guard" is an ally with 1 ATK, 9 health and protector
    And Tyler controls "Uglund Duskrider" and "Grunt"
    And Nic controls "Guard"
    When Tyler attacks Nic with "Uglund Duskrider"
    And Tyler chooses "Grunt"
    Then Nic cannot protect with "Guard"
    When combat resolves
    And Tyler attacks Nic with "Grunt"
    Then Nic cannot protect with "Guard"

  Scenario: Vampiric Tendrils
    Given a game of WoW TCG between Tyler and Nic
    And Tyler holds "Vampiric Tendrils"
    And Tyler has 8 damage
    And Nic holds "Vanquish", "Fire Blast" and "Frostbolt"
    When Tyler plays "Vampiric Tendrils" targeting Nic
    And Nic chooses "Vanquish" and "Fire Blast"
    Then Tyler has 3 damage
    And Nic holds "Frostbolt"
    And Nic has 2 cards in the graveyard

  Scenario: Viking Warhammer
    Given a game of WoW TCG between Tyler and Nic
    And Tyler holds "Viking Warhammer"
    And Tyler has 2 resources
    When Tyler plays "Viking Warhammer"
    And Tyler attacks Nic with their hero
    And Tyler strikes with "Viking Warhammer"
    And combat resolves
    Then Nic has 1 damage
    And Tyler has 0 resources

  Scenario: Vor'na the Disciplined
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And Nic is playing as "Vor'na the Disciplined"
    And Tyler controls "Grunt"
    When Nic activates "Vor'na the Disciplined"
    Then Tyler cannot attack Nic with "Grunt"
    And Tyler can attack Nic with their hero
    When the turn ends
    And the turn ends
    Then Tyler can attack Nic with "Grunt"

  Scenario: Warrax
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And "Grunt" is an ally with 3 ATK and 4 health
    And Nic is playing as "Warrax"
    And Nic controls "Ox"
    And Tyler controls "Grunt"
    When Nic activates "Warrax"
    And Tyler attacks "Ox" with "Grunt"
    And Nic protects with their hero
    And combat resolves
    Then Nic has 3 damage
    And "Ox" has 0 damage
    When the turn ends
    Then Nic does not have protector

  Scenario: Wimbly Tinkerton
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And Nic controls "Wimbly Tinkerton"
    And Tyler controls "Grunt"
    When Tyler attacks Nic with "Grunt"
    And Nic protects with "Wimbly Tinkerton"
    And combat resolves
    Then Nic has 1 card in hand
    And "Wimbly Tinkerton" has 3 damage
    And Nic has 0 damage

  Scenario: Wyndarr Shadefist
    Given a game of WoW TCG between Tyler and Nic
    And Tyler controls "Wyndarr Shadefist"
    And Tyler holds "Vanquish"
    And Nic controls "Valanos" and "Karrok Scarrend"
    Then "Wyndarr Shadefist" has stealth
    When Tyler plays "Vanquish" targeting "Valanos"
    Then "Wyndarr Shadefist" does not have stealth

  Scenario: Zi'mo the Empowered
    Given a game of WoW TCG between Tyler and Nic
    And Tyler is playing as "Zi'mo the Empowered"
    And Nic holds "Fire Blast"
    When Tyler activates "Zi'mo the Empowered"
    Then Tyler's hero has 0 ATK
    When Nic plays "Fire Blast" targeting Tyler
    Then Tyler's hero has 2 ATK
    When the turn ends
    Then Tyler's hero has 0 ATK
