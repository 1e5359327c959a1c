Feature: WoW TCG, blind sample 2

  Scenario: Acolyte Kemistra
    Given a game of WoW TCG between Tyler and Nic
    And Tyler controls "Acolyte Kemistra"
    And Tyler has 1 resource
    When Tyler activates "Acolyte Kemistra"
    Then "Acolyte Kemistra" has 2 damage
    And Tyler has 1 card in hand
    And Tyler has 0 resources
    And "Acolyte Kemistra" is ready

  Scenario: Amice of Brilliant Light
    Given a game of WoW TCG between Tyler and Nic
    And Tyler controls "Amice of Brilliant Light"
    And Tyler has 3 damage
    When the turn ends
    Then Tyler has 3 damage
    When the turn ends
    Then Tyler has 2 damage

  Scenario: Annihilator
    Given a game of WoW TCG between Tyler and Nic
    And "Tortoise" is an ally with 0 ATK, 9 health and hardiness
    And Tyler controls "Annihilator"
    And Tyler holds "Fire Blast"
    And Nic controls "Tortoise"
    When Tyler attacks "Tortoise" with their hero
    And Tyler strikes with "Annihilator"
    And combat resolves
    Then "Tortoise" has 3 damage
    When Tyler plays "Fire Blast" targeting "Tortoise"
    Then "Tortoise" has 4 damage

  Scenario: Archdruid Hamuul Runetotem
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And "Cub" is an ally with 2 ATK, 3 health and the type druid
    And Tyler controls "Archdruid Hamuul Runetotem", "Cub" and "Grunt"
    Then "Cub" has protector
    And "Grunt" does not have protector
    And "Cub" has 2 ATK
    When Tyler attacks Nic with "Cub"
    And combat resolves
    And Tyler attacks Nic with "Grunt"
    And combat resolves
    Then Nic has 6 damage

  Scenario: Astani Dawngrace
    Given a game of WoW TCG between Tyler and Nic
    And Nic controls "Astani Dawngrace"
    And Nic has 3 damage
    Then "Astani Dawngrace" has 1 ATK
    And "Astani Dawngrace" has protector
    When the turn ends
    And Nic uses "Astani Dawngrace"
    And Nic chooses Nic
    Then Nic has 2 damage
    And "Astani Dawngrace" has 2 ATK

  Scenario: Band of Sulfuras
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And "Cinderling" is an ally with 0 ATK, 9 health and the type elemental
    And Tyler controls "Band of Sulfuras"
    And Tyler holds 2 "Fire Blast"
    And Nic controls "Cinderling" and "Ox"
    When Tyler plays "Fire Blast" targeting "Cinderling"
    And Tyler plays "Fire Blast" targeting "Ox"
    Then "Cinderling" has 3 damage
    And "Ox" has 2 damage

  Scenario: Berserker Rage
    Given a game of WoW TCG between Tyler and Nic
    And Tyler holds "Berserker Rage" and "Power Word: Fortitude"
    And Tyler has 14 damage
    When Tyler plays "Power Word: Fortitude" targeting Tyler
    And Tyler plays "Berserker Rage"
    And Tyler uses "Berserker Rage"
    And Tyler chooses "Power Word: Fortitude"
    Then "Power Word: Fortitude" is in the graveyard
    And Tyler's hero has 0 ATK
    When Tyler attacks Nic with their hero
    And combat resolves
    Then Nic has 2 damage

  Scenario: Blaine Roberts
    Given a game of WoW TCG between Tyler and Nic
    And "Helm" is an armor with 2 DEF
    And "Blade" is a weapon with 2 ATK
    And Tyler is playing as "Blaine Roberts"
    And Nic controls "Helm", "Blade" and "Icy Blast Amulet"
    Then Tyler cannot activate "Blaine Roberts" targeting "Blade"
    And Tyler can activate "Blaine Roberts" targeting "Icy Blast Amulet"
    When Tyler activates "Blaine Roberts" targeting "Helm"
    Then "Helm" is in the graveyard
    And Tyler's hero is face down

  Scenario: Blood Knight Kyria
    Given a game of WoW TCG between Tyler and Nic
    And Tyler controls "Blood Knight Kyria"
    And Tyler has 6 damage
    And Tyler holds "Fire Blast"
    When Tyler plays "Fire Blast" targeting Nic
    And Tyler chooses Tyler
    Then Tyler has 2 damage
    And "Blood Knight Kyria" has protector

  Scenario: Bluffwatchers
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And Tyler controls 3 "Bluffwatchers" and "Grunt"
    Then "Bluffwatchers" has 4 health
    When Tyler attacks Nic with "Bluffwatchers"
    And combat resolves
    Then Nic has 4 damage

  Scenario: Brain Freeze
    Given a game of WoW TCG between Tyler and Nic
    And Tyler holds "Brain Freeze" and 2 "Innervate"
    When Tyler plays "Brain Freeze"
    And Tyler plays "Innervate" targeting Tyler
    And Tyler plays "Innervate" targeting Nic
    Then Tyler has 0 cards in hand
    And Nic has 0 cards in hand
    When the turn ends
    Then Nic has 1 card in hand

  Scenario: Buzz
    Given a game of WoW TCG between Tyler and Nic
    And "Helm" is an armor with 2 DEF
    And "Blade" is a weapon with 2 ATK
    And Tyler holds "Buzz" and "Vanquish"
    And Nic controls "Helm" and "Blade"
    When Tyler plays "Buzz"
    And Tyler uses "Buzz"
    And Tyler chooses "Helm"
    Then "Helm" is in the graveyard
    And "Blade" is in play
    When Tyler plays "Vanquish" targeting "Buzz"
    And Tyler uses "Buzz"
    And Tyler chooses "Blade"
    Then "Blade" is in the graveyard

  Scenario: Challenging Shout
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler controls "Grunt"
    And Nic controls "Ox"
    And Nic holds "Challenging Shout"
    When Nic plays "Challenging Shout"
    Then Tyler cannot attack "Ox" with "Grunt"
    When the turn ends
    Then Nic has 3 damage
    And "Ox" has 0 damage

  Scenario: Clinging Curse
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler holds "Clinging Curse"
    And Nic controls "Ox"
    And Nic holds "Dispel Magic"
    When Tyler plays "Clinging Curse" targeting "Ox"
    Then Nic cannot play "Dispel Magic" targeting "Clinging Curse"
    And "Ox" does not have untargetable
    When the turn ends
    And the turn ends
    Then "Ox" has 1 damage

  Scenario: Convalescence
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler holds "Convalescence" and "Tanglevine"
    And Tyler controls "Ox"
    And "Ox" has 8 damage
    When Tyler plays "Tanglevine" targeting "Ox"
    And Tyler plays "Convalescence" targeting "Ox"
    And Tyler uses "Convalescence"
    And Tyler chooses "Tanglevine"
    Then "Ox" has 0 damage
    And "Tanglevine" is in the graveyard

  Scenario: Crimson Shocker
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler holds "Crimson Shocker"
    And Nic controls "Ox"
    When Tyler plays "Crimson Shocker"
    And Tyler uses "Crimson Shocker"
    And Tyler chooses "Ox"
    Then "Ox" has 2 damage
    And "Crimson Shocker" is in play

  Scenario: Cyclone
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And "Guard" is an ally with 1 ATK, 9 health and protector
    And Tyler holds "Cyclone"
    And Tyler controls "Grunt"
    And Nic controls "Guard"
    When Tyler plays "Cyclone" targeting "Guard"
    And Tyler attacks Nic with "Grunt"
    Then Nic cannot protect with "Guard"
    When combat resolves
    And the turn ends
    Then Nic cannot attack Tyler with "Guard"
    When the turn ends
    And the turn ends
    And the turn ends
    Then "Cyclone" has 1 wind counter
    When the turn ends
    And the turn ends
    Then "Cyclone" is in the graveyard

  Scenario: Deadly Poison
    Given a game of WoW TCG between Tyler and Nic
    And "Knife" is a weapon with 1 ATK
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler holds "Deadly Poison"
    And Tyler controls "Knife"
    And Nic controls "Ox"
    When Tyler attacks "Ox" with their hero
    And Tyler strikes with "Knife"
    And combat resolves
    Then Tyler cannot play "Deadly Poison" targeting Nic
    When Tyler plays "Deadly Poison" targeting "Ox"
    And the turn ends
    And the turn ends
    Then "Ox" has 3 damage

  Scenario: Demonslayer
    Given a game of WoW TCG between Tyler and Nic
    And "Fiend" is an ally with 1 ATK, 9 health and the type demon
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler controls "Demonslayer"
    And Nic controls "Fiend" and "Ox"
    When Tyler attacks Nic with their hero
    And Tyler strikes with "Demonslayer"
    And Tyler uses "Demonslayer"
    And Tyler chooses "Fiend"
    And combat resolves
    Then "Fiend" is in the graveyard
    And "Ox" is in play
    And Nic has 5 damage

  Scenario: Divine Shield
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And Tyler controls "Grunt"
    And Tyler holds "Fire Blast" and "Power Word: Fortitude"
    And Nic holds "Divine Shield" and "Flash Heal"
    When Tyler plays "Power Word: Fortitude" targeting Nic
    And Nic plays "Divine Shield"
    And Nic chooses "Power Word: Fortitude"
    Then "Power Word: Fortitude" is in the graveyard
    And Tyler cannot play "Fire Blast" targeting Nic
    And Nic can play "Flash Heal" targeting Nic
    When Tyler attacks Nic with "Grunt"
    And combat resolves
    Then Nic has 0 damage

  Scenario: Dragonstalker's Legguards
    Given a game of WoW TCG between Tyler and Nic
    And "Bow" is a weapon with 2 ATK and the type ranged
    And Tyler controls "Dragonstalker's Legguards" and "Bow"
    And Tyler has 7 resources
    And Tyler holds "Fire Blast" and "Run to Ground"
    When Tyler plays "Fire Blast" targeting Nic
    Then Tyler is not offered "Dragonstalker's Legguards"
    When Tyler plays "Run to Ground"
    And Tyler uses "Dragonstalker's Legguards"
    And Tyler chooses "Bow"
    Then "Bow" has 4 ATK
    And Tyler has 0 resources

  Scenario: Earthshaper Javuun
    Given a game of WoW TCG between Tyler and Nic
    And Nic controls "Earthshaper Javuun"
    And Nic has 5 damage
    And Tyler holds "Shadow Word: Anguish"
    When Tyler plays "Shadow Word: Anguish" targeting "Earthshaper Javuun"
    Then "Earthshaper Javuun" has 0 damage
    When the turn ends
    And Nic uses "Earthshaper Javuun"
    And Nic chooses Nic
    Then Nic has 3 damage

  Scenario: Emerson Zantides
    Given a game of WoW TCG between Tyler and Nic
    And "Curate" is an ally with 1 ATK, 1 health and the type priest
    And Tyler is playing as "Emerson Zantides"
    And Tyler holds "Curate"
    Then Tyler cannot activate "Emerson Zantides" targeting Nic
    When Tyler plays "Curate"
    And Tyler activates "Emerson Zantides" targeting Nic
    Then Nic has 2 damage
    And Tyler has 2 damage
    And Tyler's hero is face down

  Scenario: Establishing New Outposts
    Given a game of WoW TCG between Tyler and Nic
    And "Recruit" is an ally with 1 ATK and 1 health
    And "Deep" is an ally with 1 ATK and 1 health
    And Tyler controls "Establishing New Outposts"
    And Tyler has "Karrok Scarrend", "Recruit", "Kor Cindervein" and "Deep" on top of the deck
    When Tyler completes "Establishing New Outposts"
    Then Tyler holds "Kor Cindervein"
    And Tyler has 1 card in hand
    And "Karrok Scarrend" is in the deck
    When the turn ends
    And the turn ends
    Then Tyler holds "Deep"

  Scenario: Face Smash
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler holds "Face Smash"
    And Tyler controls "Grunt"
    And Nic controls "Ox"
    When Tyler plays "Face Smash" targeting "Grunt"
    And Tyler activates "Grunt" targeting "Ox"
    Then "Ox" is in the graveyard
    And "Grunt" is exhausted

  Scenario: Felbender Lara
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And "Yak" is an ally with 0 ATK and 9 health
    And "Cultist" is an ally with 1 ATK, 1 health and the type warlock
    And Tyler is playing as "Felbender Lara"
    And Tyler holds "Cultist" and "Tanglevine"
    And Nic controls "Ox" and "Yak"
    When Tyler plays "Tanglevine" targeting "Ox"
    Then Tyler cannot activate "Felbender Lara" targeting "Ox"
    When Tyler plays "Cultist"
    Then Tyler cannot activate "Felbender Lara" targeting "Yak"
    When Tyler activates "Felbender Lara" targeting "Ox"
    Then "Ox" has 3 damage

  Scenario: First to Fall
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And "Guard" is an ally with 1 ATK, 9 health and protector
    And Tyler holds "First to Fall"
    And Tyler controls "Grunt"
    And Nic controls "Guard"
    Then Tyler cannot play "First to Fall" targeting "Guard"
    When Tyler attacks Nic with "Grunt"
    And Nic protects with "Guard"
    And Tyler plays "First to Fall" targeting "Guard"
    And combat resolves
    Then "Guard" is in the graveyard
    And Nic has 0 damage
    And "Grunt" has 0 damage

  Scenario: Form of the Serpent
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler controls "Form of the Serpent"
    And "Form of the Serpent" has 2 poison counters
    And Nic controls "Ox"
    When Tyler attacks Nic with their hero
    And combat resolves
    Then Nic has 3 damage
    And "Form of the Serpent" has 3 poison counters
    And Tyler's hero has 0 ATK
    When Tyler activates "Form of the Serpent" targeting "Ox"
    Then "Ox" has 3 damage
    And "Form of the Serpent" has 0 poison counters

  Scenario: Galway Streamwhistle
    Given a game of WoW TCG between Tyler and Nic
    And "Blade" is a weapon with 2 ATK
    And Tyler controls "Galway Streamwhistle" and "Blade"
    And Tyler's hero is exhausted
    And "Blade" is exhausted
    When Tyler activates "Galway Streamwhistle"
    Then Tyler's hero is ready
    And "Blade" is ready
    And "Galway Streamwhistle" is exhausted

  Scenario: Gladiator Dorn
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And "Brawler" is an ally with 1 ATK, 1 health and the type arena
    And Tyler controls "Gladiator Dorn", "Brawler" and "Grunt"
    And Tyler has 5 damage
    When Tyler attacks Nic with "Brawler"
    And Tyler chooses Tyler
    And combat resolves
    Then Tyler has 4 damage
    When Tyler attacks Nic with "Grunt"
    And combat resolves
    Then Tyler has 4 damage

  Scenario: Gorehowl
    Given a game of WoW TCG between Tyler and Nic
    And Tyler holds "Gorehowl"
    And Tyler has 10 resources
    When Tyler plays "Gorehowl"
    And Tyler attacks Nic with their hero
    And Tyler strikes with "Gorehowl"
    And combat resolves
    Then Nic has 15 damage
    And Tyler has 0 resources

  Scenario: Grovemender Ash'lon
    Given a game of WoW TCG between Tyler and Nic
    And Nic controls "Grovemender Ash'lon"
    And Nic has 5 damage
    When the turn ends
    And Nic uses "Grovemender Ash'lon"
    And Nic chooses Nic
    And Nic uses "Grovemender Ash'lon"
    Then Nic has 2 damage
    And Nic has 2 cards in hand

  Scenario: Hammer of the Naaru
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And "Tortoise" is an ally with 0 ATK, 9 health and hardiness
    And "Guard" is an ally with 1 ATK, 9 health and protector
    And Tyler controls "Hammer of the Naaru" and "Grunt"
    And Nic controls "Tortoise" and "Guard"
    When Tyler attacks "Tortoise" with their hero
    And Tyler strikes with "Hammer of the Naaru"
    And combat resolves
    Then "Tortoise" has 6 damage
    And "Guard" is exhausted
    And Nic's hero is exhausted
    And "Grunt" is ready

  Scenario: Heartseeker
    Given a game of WoW TCG between Tyler and Nic
    And Tyler controls "Heartseeker"
    And Tyler holds "Fire Blast"
    When Tyler plays "Fire Blast" targeting Nic
    And Tyler attacks Nic with their hero
    And Tyler strikes with "Heartseeker"
    And combat resolves
    Then Nic has 5 damage
    When the turn ends
    And the turn ends
    And Tyler attacks Nic with their hero
    And Tyler strikes with "Heartseeker"
    And combat resolves
    Then Nic has 6 damage

  Scenario: Himul Longstrider
    Given a game of WoW TCG between Tyler and Nic
    And "Guard" is an ally with 1 ATK, 9 health and protector
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler controls "Himul Longstrider"
    And Nic controls "Guard" and "Ox"
    When Tyler attacks Nic with "Himul Longstrider"
    And Tyler uses "Himul Longstrider"
    And Tyler chooses "Guard"
    And combat resolves
    Then "Guard" is exhausted
    When the turn ends
    And Nic attacks "Himul Longstrider" with "Ox"
    And Tyler uses "Himul Longstrider"
    And Tyler chooses "Guard"
    And combat resolves
    Then "Guard" is exhausted

  Scenario: Huntress Xenia
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And Tyler controls "Huntress Xenia" and "Grunt"
    And Tyler holds "Fire Blast"
    When Tyler plays "Fire Blast" targeting Nic
    Then Nic has 3 damage
    When the turn ends
    And Tyler chooses "Grunt"
    Then "Grunt" has protector
    When the turn ends
    Then "Grunt" does not have protector

  Scenario: In Case of Emergency�
    Given a game of WoW TCG between Tyler and Nic
    And Tyler controls "In Case of Emergency�", "Blueleaf Tubers" and "Your Fortune Awaits You"
    And Tyler has 10 resources
    And Nic controls "A Donation of Wool"
    When Tyler completes "In Case of Emergency�"
    Then Tyler has 2 cards in hand
    And Tyler has 0 resources

  Scenario: Invocation
    Given a game of WoW TCG between Tyler and Nic
    And Tyler controls "Invocation" and "Blueleaf Tubers"
    And Tyler has 3 resources
    When Tyler activates "Invocation"
    Then "Invocation" is in the graveyard
    And Tyler has 0 cards in hand
    When Tyler activates "Blueleaf Tubers"
    Then Tyler has 1 card in hand
    And "Blueleaf Tubers" is exhausted
    And "Blueleaf Tubers" is face up

  Scenario: Jezbella of Karabor
    Given a game of WoW TCG between Tyler and Nic
    And "Squire" is an ally with 1 ATK and 3 health
    And "Grunt" is an ally with 3 ATK and 4 health
    And Tyler controls "Jezbella of Karabor" and "Squire"
    And Nic controls "Grunt"
    When Tyler activates "Jezbella of Karabor"
    And Tyler chooses "Squire"
    And Tyler attacks "Grunt" with "Jezbella of Karabor"
    And combat resolves
    Then "Squire" is exhausted
    And "Grunt" has 2 damage
    And "Jezbella of Karabor" is in play
    And "Jezbella of Karabor" has 0 damage

  Scenario: Kagella Shadowmark
    Given a game of WoW TCG between Tyler and Nic
    And "Squire" is an ally with 1 ATK and 3 health
    And "Grunt" is an ally with 3 ATK and 4 health
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler controls "Kagella Shadowmark", "Squire" and "Grunt"
    And Nic controls "Ox"
    And "Squire" is exhausted
    And "Ox" is exhausted
    Then "Kagella Shadowmark" has 2 ATK
    When Tyler attacks Nic with "Kagella Shadowmark"
    And combat resolves
    Then Nic has 3 damage

  Scenario: Kena Shadowbrand
    Given a game of WoW TCG between Tyler and Nic
    And Tyler controls "Kena Shadowbrand"
    When Tyler activates "Kena Shadowbrand"
    Then "Kena Shadowbrand" has 1 damage
    And "Kena Shadowbrand" is exhausted
    And Tyler has 1 card in hand

  Scenario: Kor Cindervein
    Given a game of WoW TCG between Tyler and Nic
    And Tyler holds "Kor Cindervein"
    And Tyler has 3 resources
    When Tyler plays "Kor Cindervein"
    Then "Kor Cindervein" is in play
    And "Kor Cindervein" has 3 ATK
    And "Kor Cindervein" has 3 health
    And Tyler has 0 resources

  Scenario: Last Laugh
    Given a game of WoW TCG between Tyler and Nic
    And Tyler holds "Last Laugh"
    When Tyler plays "Last Laugh"
    Then Nic controls "Last Laugh"
    When the turn ends
    Then Nic controls "Last Laugh"
    When the turn ends
    Then Tyler controls "Last Laugh"

  Scenario: Lesson of the Shadow
    Given a game of WoW TCG between Tyler and Nic
    And "Guard" is an ally with 1 ATK, 9 health and protector
    And "Cutpurse" is an ally with 1 ATK, 1 health and the type rogue
    And Tyler holds "Lesson of the Shadow"
    And Tyler controls "Cutpurse"
    And Tyler has 0 resources
    And Nic controls "Guard"
    When Tyler plays "Lesson of the Shadow" for its alternative cost targeting Tyler
    And Tyler attacks Nic with their hero
    Then "Cutpurse" is exhausted
    And Nic cannot protect with "Guard"
    When combat resolves
    Then Nic has 3 damage

  Scenario: Lilnas the Calm
    Given a game of WoW TCG between Tyler and Nic
    And "Helm" is an armor with 2 DEF
    And Tyler controls "Lilnas the Calm" and "Mana Agate"
    And Tyler has 3 resources
    And Nic controls "Battle Shout" and "Helm"
    When Tyler activates "Lilnas the Calm"
    Then "Lilnas the Calm" is in the graveyard
    And "Mana Agate" is in the graveyard
    And "Battle Shout" is in the graveyard
    And "Helm" is in play
    And Tyler has 0 resources

  Scenario: Lunira Swiftbreath
    Given a game of WoW TCG between Tyler and Nic
    And Tyler is playing as "Lunira Swiftbreath"
    And Tyler has 6 resources
    And Tyler holds "Gladiator Dorn", "Kor Cindervein" and "Valanos"
    When Tyler activates "Lunira Swiftbreath"
    And Tyler chooses "Gladiator Dorn"
    And Tyler plays "Kor Cindervein"
    Then "Gladiator Dorn" is in the graveyard
    And Tyler has 4 resources
    And Tyler's hero is face down
    When Tyler plays "Valanos"
    Then Tyler has 0 resources

  Scenario: Mana Burn
    Given a game of WoW TCG between Tyler and Nic
    And Tyler holds "Mana Burn"
    And Nic has 5 resources
    And Nic holds "Fire Blast"
    When Nic plays "Fire Blast" targeting Tyler
    And Tyler plays "Mana Burn" targeting Nic
    Then Nic has 4 damage
    And Nic has 0 resources

  Scenario: Massacre
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And "Yak" is an ally with 0 ATK and 9 health
    And "Grunt" is an ally with 3 ATK and 4 health
    And Tyler holds "Massacre"
    And Tyler has "Gouge" and "Backstab" in the graveyard
    And Nic controls "Ox", "Yak" and "Grunt"
    And "Ox" is exhausted
    And "Yak" is exhausted
    When Tyler plays "Massacre" targeting "Ox" and "Yak"
    And Tyler chooses "Gouge" and "Backstab"
    Then "Ox" is in the graveyard
    And "Yak" is in the graveyard
    And "Grunt" is in play
    And "Gouge" is removed from the game
    And "Backstab" is removed from the game

  Scenario: Mental Anguish
    Given a game of WoW TCG between Tyler and Nic
    And "Ash" is an ally with 1 ATK and 1 health
    And "Birch" is an ally with 1 ATK and 1 health
    And "Cedar" is an ally with 1 ATK and 1 health
    And Tyler holds "Mental Anguish"
    And Nic holds "Ash", "Birch" and "Cedar"
    When Tyler plays "Mental Anguish" targeting Nic
    And Nic chooses "Ash" and "Cedar"
    Then Nic holds "Birch"
    And Nic has 2 cards in the graveyard

  Scenario: Mogor
    Given a game of WoW TCG between Tyler and Nic
    And Nic controls "Mogor"
    And Nic has 3 resources
    And Tyler holds 2 "Vanquish"
    When Tyler plays "Vanquish" targeting "Mogor"
    And Nic uses "Mogor"
    Then Nic controls "Mogor"
    And Nic has 0 resources
    When Tyler plays "Vanquish" targeting "Mogor"
    Then "Mogor" is in the graveyard

  Scenario: Morova of the Sands
    Given a game of WoW TCG between Tyler and Nic
    And Tyler is playing as "Morova of the Sands"
    And Tyler has 10 resources
    When Tyler activates "Morova of the Sands" targeting Nic
    Then Nic has 7 damage
    And Tyler has 0 resources
    And Tyler's hero is face down

  Scenario: Naliss the Silencer
    Given a game of WoW TCG between Tyler and Nic
    And "Guard" is an ally with 1 ATK, 9 health and protector
    And "Sentry" is an ally with 1 ATK, 9 health and protector
    And Tyler holds "Naliss the Silencer"
    And Nic controls "Guard" and "Sentry"
    When Tyler plays "Naliss the Silencer"
    And Tyler chooses "Guard"
    Then "Guard" does not have protector
    And "Sentry" has protector
    When Tyler activates "Naliss the Silencer" targeting "Sentry"
    Then "Sentry" does not have protector
    When the turn ends
    Then "Guard" has protector
    And "Sentry" has protector

  Scenario: Nether Fracture
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And "Helm" is an armor with 2 DEF
    And Tyler holds "Grunt", "Helm" and "Fire Blast"
    And Nic holds 3 "Nether Fracture"
    When Tyler plays "Grunt"
    And in response, Nic plays "Nether Fracture" targeting "Grunt"
    And Tyler plays "Helm"
    And in response, Nic plays "Nether Fracture" targeting "Helm"
    And Tyler plays "Fire Blast" targeting Nic
    And in response, Nic plays "Nether Fracture" targeting "Fire Blast"
    Then "Grunt" is in the graveyard
    And "Helm" is in the graveyard
    And Nic has 0 damage

  Scenario: Observer's Shield
    Given a game of WoW TCG between Tyler and Nic
    And Tyler holds "Observer's Shield"
    When Tyler plays "Observer's Shield"
    Then "Observer's Shield" is in play
    And "Observer's Shield" is exhausted
    And "Observer's Shield" has 2 DEF

  Scenario: Ossandran, Crematorium Master
    Given a game of WoW TCG between Tyler and Nic
    And "Squire" is an ally with 1 ATK and 3 health
    And "Grunt" is an ally with 3 ATK and 4 health
    And "Helm" is an armor with 2 DEF
    And Tyler controls "Ossandran, Crematorium Master" and "Squire"
    And Tyler holds 2 "Vanquish" and "Shattering Blow"
    And Nic controls "Grunt" and "Helm"
    When Tyler plays "Vanquish" targeting "Grunt"
    And Tyler plays "Shattering Blow" targeting "Helm"
    And Tyler plays "Vanquish" targeting "Squire"
    Then "Grunt" is removed from the game
    And "Helm" is removed from the game
    And "Squire" is in the graveyard

  Scenario: Phosphus the Everburning
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And "Yak" is an ally with 0 ATK and 9 health
    And Nic is playing as "Phosphus the Everburning"
    And Tyler controls "Ox" and "Yak"
    Then Nic cannot activate "Phosphus the Everburning"
    When the turn ends
    And Nic activates "Phosphus the Everburning" targeting "Ox" and "Yak"
    And Nic chooses mode 2
    Then "Ox" has 2 damage
    And "Yak" has 2 damage
    And Nic's hero is face down

  Scenario: Power Word: Shield
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler holds 2 "Fire Blast"
    And Nic holds "Power Word: Shield"
    And Nic controls "Ox"
    When Nic plays "Power Word: Shield" targeting "Ox"
    And Tyler plays "Fire Blast" targeting "Ox"
    Then "Ox" has 0 damage
    And "Power Word: Shield" is in the graveyard
    When Tyler plays "Fire Blast" targeting "Ox"
    Then "Ox" has 2 damage

  Scenario: Purloin
    Given a game of WoW TCG between Tyler and Nic
    And "Blade" is a weapon with 2 ATK
    And "Recruit" is an ally with 1 ATK and 1 health
    And Tyler holds "Purloin"
    And Nic holds "Blade", "Fire Blast" and "Recruit"
    When Tyler plays "Purloin" targeting Nic
    And Tyler chooses "Blade"
    Then Tyler cannot choose "Recruit"
    And "Blade" is in the graveyard
    And Nic has 2 cards in hand

  Scenario: Randipan
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler controls "Randipan"
    And Nic controls "Ox"
    When Tyler attacks Nic with "Randipan"
    And combat resolves
    Then Tyler has 1 card in hand
    When the turn ends
    And the turn ends
    And Tyler attacks "Ox" with "Randipan"
    And combat resolves
    Then Tyler has 2 cards in hand

  Scenario: Rek'gar
    Given a game of WoW TCG between Tyler and Nic
    And "Pillar" is a totem with 2 health
    And Nic controls "Rek'gar" and "Pillar"
    And Tyler holds "Fire Blast"
    When Tyler plays "Fire Blast" targeting "Pillar"
    And Nic chooses Tyler
    Then "Pillar" is in the graveyard
    And Tyler has 1 damage
    And "Rek'gar" has protector

  Scenario: Rhuunom
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler controls "Rhuunom"
    And Tyler holds "Tanglevine"
    And Nic controls "Ox"
    When Tyler plays "Tanglevine" targeting "Ox"
    And the turn ends
    And Tyler uses "Rhuunom"
    And Tyler chooses "Tanglevine"
    Then "Tanglevine" is in the graveyard
    And Tyler has 1 card in hand

  Scenario: Roke the Ice Baron
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And "Scout" is an ally with 1 ATK and 4 health
    And Nic controls "Roke the Ice Baron" and "Himul Longstrider"
    And Tyler controls "Grunt" and "Scout"
    When Nic activates "Himul Longstrider" targeting "Grunt"
    Then "Himul Longstrider" is exhausted
    And Tyler cannot attack Nic with "Grunt"
    And Tyler can attack Nic with "Scout"
    And Tyler cannot attack "Roke the Ice Baron" with "Scout"

  Scenario: Safeguard
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And "Grunt" is an ally with 3 ATK and 4 health
    And Nic holds "Safeguard"
    And Nic's hero is exhausted
    And Nic controls "Ox"
    And Tyler controls "Grunt"
    When Nic plays "Safeguard"
    Then Nic's hero is ready
    When Tyler attacks "Ox" with "Grunt"
    And Nic protects with their hero
    And combat resolves
    Then Nic has 3 damage
    And "Ox" has 0 damage

  Scenario: Scorch
    Given a game of WoW TCG between Tyler and Nic
    And Tyler holds "Scorch"
    And Tyler has 0 resources
    When Tyler plays "Scorch" targeting Nic
    Then Nic has 1 damage
    And "Scorch" is in the graveyard

  Scenario: Sepirion the Poised
    Given a game of WoW TCG between Tyler and Nic
    And "Blade" is a weapon with 2 ATK
    And Tyler is playing as "Sepirion the Poised"
    And Tyler controls "Blade"
    And Tyler's hero is exhausted
    And "Blade" is exhausted
    When Tyler activates "Sepirion the Poised"
    Then Tyler's hero is ready
    And "Blade" is ready
    And Tyler's hero is face down

  Scenario: Shamanistic Dual Wield
    Given a game of WoW TCG between Tyler and Nic
    And Tyler controls "Shamanistic Dual Wield" and "Viking Warhammer"
    And Tyler holds "Annihilator"
    And Tyler has 4 resources
    When Tyler plays "Annihilator"
    And Tyler attacks Nic with their hero
    And Tyler strikes with "Viking Warhammer"
    And Tyler strikes with "Annihilator"
    And combat resolves
    Then Nic has 4 damage
    And Tyler has 1 resource

  Scenario: Silvermoon Sentinels
    Given a game of WoW TCG between Tyler and Nic
    And Tyler holds 2 "Silvermoon Sentinels"
    When Tyler plays "Silvermoon Sentinels"
    Then Tyler has 1 damage
    And Nic has 1 damage
    When Tyler plays "Silvermoon Sentinels"
    Then Tyler has 3 damage
    And Nic has 3 damage

  Scenario: Slay the Feeble
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And "Yak" is an ally with 0 ATK and 9 health
    And Tyler holds "Slay the Feeble"
    And Nic controls "Ox" and "Yak"
    And "Ox" is exhausted
    Then Tyler cannot play "Slay the Feeble" targeting "Yak"
    And Tyler cannot play "Slay the Feeble" targeting Nic
    When Tyler plays "Slay the Feeble" targeting "Ox"
    Then "Ox" has 3 damage

  Scenario: "Spider Legs" McGillicutty
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And "Scout" is an ally with 1 ATK and 4 health
    And Nic controls "'Spider Legs' McGillicutty"
    And Tyler controls "Grunt" and "Scout"
    When Tyler attacks Nic with "Grunt"
    And Nic protects with "'Spider Legs' McGillicutty"
    And combat resolves
    And Nic uses "'Spider Legs' McGillicutty"
    And Nic chooses "Scout"
    Then "'Spider Legs' McGillicutty" is in the graveyard
    And "Scout" is exhausted
    And Nic has 0 damage

  Scenario: Stellaris
    Given a game of WoW TCG between Tyler and Nic
    And "Squire" is an ally with 1 ATK and 3 health
    And Tyler controls "Stellaris" and "Squire"
    And Tyler has 2 resources
    When Tyler activates "Stellaris"
    And Tyler chooses "Squire"
    And Tyler attacks Nic with their hero
    And Tyler strikes with "Stellaris"
    And combat resolves
    Then "Squire" is exhausted
    And Tyler has 1 resource
    And Nic has 3 damage

  Scenario: Sunder Armor
    Given a game of WoW TCG between Tyler and Nic
    And "Helm" is an armor with 2 DEF
    And "Blade" is a weapon with 2 ATK
    And Tyler holds "Sunder Armor"
    And Nic controls "Helm" and "Blade"
    Then Tyler cannot play "Sunder Armor" targeting "Blade"
    When Tyler plays "Sunder Armor" targeting "Helm"
    Then "Helm" is in the graveyard

  Scenario: Swipe
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And "Yak" is an ally with 0 ATK and 9 health
    And Tyler holds "Swipe"
    And Nic controls "Ox" and "Yak"
    When Tyler plays "Swipe"
    And Tyler chooses "Ox", "Yak" and Nic
    Then "Ox" has 1 damage
    And "Yak" has 1 damage
    And Nic has 1 damage
    And Tyler has protector

  Scenario: Telescopic Sharprifle
    Given a game of WoW TCG between Tyler and Nic
    And "Brute" is an ally with 3 ATK and 9 health
    And Tyler controls "Telescopic Sharprifle"
    And Tyler has 4 resources
    And Nic controls "Brute"
    When Tyler activates "Telescopic Sharprifle"
    Then Tyler does not have long-range
    When Tyler attacks "Brute" with their hero
    And Tyler strikes with "Telescopic Sharprifle"
    And combat resolves
    Then "Brute" has 3 damage
    And Tyler has 0 damage
    And Tyler has 0 resources

  Scenario: The Essence Focuser
    Given a game of WoW TCG between Tyler and Nic
    And Tyler controls "The Essence Focuser"
    And Tyler has 9 damage
    And Nic has 9 damage
    And Tyler holds "Flash Heal"
    And Nic is playing as "Zaritha"
    When Tyler plays "Flash Heal" targeting Tyler
    And Nic activates "Zaritha" targeting Nic
    Then Tyler has 4 damage
    And Nic has 4 damage

  Scenario: The Ring of Blood: The Warmaul Champion
    Given a game of WoW TCG between Tyler and Nic
    And Tyler holds "The Ring of Blood: The Warmaul Champion"
    And Tyler has 2 resources
    When Tyler places "The Ring of Blood: The Warmaul Champion" as a resource
    Then Tyler has 3 cards in the graveyard
    And Tyler has 7 cards in the deck
    When Tyler completes "The Ring of Blood: The Warmaul Champion"
    Then Tyler has 1 card in hand
    And Tyler has 0 resources

  Scenario: Thurgood Steelwall
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And "Recruit" is an ally with 1 ATK and 1 health
    And Tyler controls "Thurgood Steelwall" and "Grunt"
    And Tyler holds "Recruit"
    And Nic holds "Shadow Word: Anguish"
    When Tyler activates "Thurgood Steelwall" targeting "Grunt"
    And Nic plays "Shadow Word: Anguish" targeting "Thurgood Steelwall"
    Then "Grunt" has protector
    And "Recruit" is in the graveyard
    And "Thurgood Steelwall" is in play
    And "Thurgood Steelwall" has 0 damage
    When the turn ends
    Then "Grunt" does not have protector

  Scenario: Totemic Mastery
    Given a game of WoW TCG between Tyler and Nic
    And "Pillar" is a totem with 2 health
    And "Grunt" is an ally with 3 ATK and 4 health
    And "Post" is a totem with 2 health
    And Tyler holds "Totemic Mastery"
    And Tyler controls "Pillar" and "Grunt"
    And Nic controls "Post"
    When Tyler plays "Totemic Mastery"
    Then "Pillar" has 5 health
    And "Grunt" has 4 health
    And "Post" has 2 health

  Scenario: Truesilver Breastplate
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And Nic controls "Truesilver Breastplate"
    And Nic has 5 damage
    And Tyler controls "Grunt"
    When Tyler attacks Nic with "Grunt"
    And play moves on to the defender window
    Then Nic has 4 damage
    When combat resolves
    Then Nic has 7 damage

  Scenario: Undercity
    Given a game of WoW TCG between Tyler and Nic
    And "Zombie" is an ally with 1 ATK, 9 health and the type undead
    And "Fallen" is an ally with 1 ATK and 1 health
    And Tyler controls "Undercity" and "Zombie"
    And "Zombie" has 3 damage
    And Nic has "Fallen" in the graveyard
    When Tyler activates "Undercity" targeting "Fallen"
    And Tyler uses "Undercity"
    Then "Fallen" is removed from the game
    And "Zombie" has 1 damage
    And "Undercity" is exhausted

  Scenario: Varanis Bitterstar
    Given a game of WoW TCG between Tyler and Nic
    And Nic is playing as "Varanis Bitterstar"
    Then Nic cannot activate "Varanis Bitterstar" targeting Tyler
    When the turn ends
    And Nic activates "Varanis Bitterstar" targeting Tyler
    Then Tyler has 2 damage
    And Nic has 2 cards in hand
    And Nic's hero is face down

  Scenario: Vindicator Kaldel
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And "Scout" is an ally with 1 ATK and 4 health
    And Tyler controls "Vindicator Kaldel", "Grunt" and "Scout"
    And "Grunt" is exhausted
    And "Scout" is exhausted
    When the turn ends
    And Tyler uses "Vindicator Kaldel"
    And Tyler chooses "Grunt"
    Then "Grunt" is ready
    And "Scout" is exhausted

  Scenario: Wand of Biting Cold
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And "Scout" is an ally with 1 ATK and 4 health
    And Nic holds "Wand of Biting Cold"
    And Tyler controls "Grunt" and "Scout"
    When Nic plays "Wand of Biting Cold"
    And Nic chooses "Grunt"
    Then "Wand of Biting Cold" is in play
    And Tyler cannot attack Nic with "Grunt"
    And Tyler can attack Nic with "Scout"

  Scenario: Water Elemental
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And Nic controls "Water Elemental"
    And Tyler controls "Grunt"
    When Nic activates "Water Elemental"
    Then Tyler has 1 damage
    And "Grunt" has 1 damage
    And Nic has 0 damage
    And Tyler cannot attack Nic with "Grunt"
    And Tyler cannot attack Nic with their hero

  Scenario: Winter's Grasp
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And "Scout" is an ally with 1 ATK and 4 health
    And Nic controls "Winter's Grasp"
    And Tyler controls "Grunt" and "Scout"
    And Tyler has 1 resource
    When Tyler attacks Nic with "Grunt"
    And combat resolves
    Then Nic has 3 damage
    And Tyler has 0 resources
    And Tyler cannot attack Nic with "Scout"
    And Tyler can attack Nic with their hero

  Scenario: Xerandaal, Shade Servitor
    Given a game of WoW TCG between Tyler and Nic
    And "Curate" is an ally with 1 ATK, 1 health and the type priest
    And Tyler is playing as "Xerandaal, Shade Servitor"
    And Tyler holds "Curate"
    Then Tyler cannot activate "Xerandaal, Shade Servitor" targeting Nic
    When Tyler plays "Curate"
    Then Tyler cannot activate "Xerandaal, Shade Servitor" targeting "Curate"
    When Tyler activates "Xerandaal, Shade Servitor" targeting Nic
    Then Nic has 3 damage
    And Tyler's hero is face down

  Scenario: Zorin of the Thunderhead
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And Nic is playing as "Zorin of the Thunderhead"
    And Tyler controls "Ox"
    Then Nic cannot activate "Zorin of the Thunderhead" targeting Tyler
    When the turn ends
    And Nic activates "Zorin of the Thunderhead" targeting "Ox" and Tyler
    And Nic splits 2 damage to "Ox"
    Then "Ox" has 2 damage
    And Tyler has 1 damage
    And Nic's hero is face down
