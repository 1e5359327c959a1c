Feature: WoW TCG, blind sample 1

  Scenario: A Donation of Mageweave
    Given a game of WoW TCG between Tyler and Nic
    And "Recruit" is an ally with 1 ATK and 1 health
    And "Ash" is an ally with 1 ATK and 1 health
    And "Birch" is an ally with 1 ATK and 1 health
    And "Cedar" is an ally with 1 ATK and 1 health
    And Tyler controls "A Donation of Mageweave"
    And Tyler has 3 resources
    And Tyler holds "Recruit"
    And Tyler has "Ash", "Birch" and "Cedar" on top of the deck
    When Tyler completes "A Donation of Mageweave"
    And Tyler chooses "Recruit", "Ash" and "Cedar"
    Then Tyler holds "Birch"
    And Tyler has 1 card in hand
    And Tyler has 3 cards in the graveyard
    And Tyler has 0 resources

  Scenario: Aknot Whetstone
    Given a game of WoW TCG between Tyler and Nic
    And "Squire" is an ally with 1 ATK and 3 health
    And "Blade" is a weapon with 2 ATK
    And Tyler controls "Aknot Whetstone" and "Squire"
    And Tyler has 2 resources
    And Nic controls "Blade"
    And Nic holds "Fire Blast"
    When Tyler activates "Aknot Whetstone" targeting "Blade"
    And Tyler chooses "Squire"
    And Nic plays "Fire Blast" targeting "Aknot Whetstone"
    Then "Blade" is in the graveyard
    And "Squire" is in the graveyard
    And Tyler has 0 resources
    And "Aknot Whetstone" has 1 damage
    And "Aknot Whetstone" has protector

  Scenario: Anchorite Viluaa
    Given a game of WoW TCG between Tyler and Nic
    And "Squire" is an ally with 1 ATK and 3 health
    And Tyler controls "Anchorite Viluaa" and "Squire"
    And Tyler's hero is exhausted
    And "Squire" is exhausted
    When the turn ends
    And Tyler uses "Anchorite Viluaa"
    Then Tyler's hero is ready
    And "Squire" is exhausted

  Scenario: Arcane Guardian
    Given a game of WoW TCG between Tyler and Nic
    And "Recruit" is an ally with 1 ATK and 1 health
    And "Ash" is an ally with 1 ATK and 1 health
    And Tyler holds 3 "Recruit"
    And Nic holds "Ash"
    And Tyler controls "Arcane Guardian"
    Then "Arcane Guardian" has 3 ATK
    And "Arcane Guardian" has 3 health
    And "Arcane Guardian" has protector
    When Tyler plays "Recruit"
    Then "Arcane Guardian" has 2 ATK
    And "Arcane Guardian" has 2 health

  Scenario: Armwraps of Disdain
    Given a game of WoW TCG between Tyler and Nic
    And Tyler controls "Armwraps of Disdain" and "Mana Agate"
    When Tyler activates "Armwraps of Disdain"
    And Tyler chooses "Mana Agate"
    Then "Mana Agate" is in the graveyard
    And Tyler's hero has 0 ATK
    When Tyler attacks Nic with their hero
    And combat resolves
    Then Nic has 1 damage

  Scenario: Azjol-anak Acidspewer
    Given a game of WoW TCG between Tyler and Nic
    And "Helm" is an armor with 2 DEF
    And "Fallen" is an ally with 1 ATK and 1 health
    And "Blade" is a weapon with 2 ATK
    And Tyler controls "Azjol-anak Acidspewer" and "Helm"
    And Tyler has "Fallen" in the graveyard
    And Nic has "Blade" in the graveyard
    And Tyler holds "Shattering Blow"
    Then "Azjol-anak Acidspewer" has 5 ATK
    And "Azjol-anak Acidspewer" has 5 health
    When Tyler plays "Shattering Blow" targeting "Helm"
    Then "Azjol-anak Acidspewer" has 6 ATK
    And "Azjol-anak Acidspewer" has 6 health

  Scenario: "Batter Brains" McGillicutty
    Given a game of WoW TCG between Tyler and Nic
    And "Recruit" is an ally with 1 ATK and 1 health
    And "Ash" is an ally with 1 ATK and 1 health
    And Nic controls "'Batter Brains' McGillicutty"
    And Tyler holds "Vanquish" and "Recruit"
    And Nic holds "Ash"
    When Tyler plays "Vanquish" targeting "'Batter Brains' McGillicutty"
    And Nic chooses Tyler
    Then "Recruit" is in the graveyard
    And "Ash" is in hand

  Scenario: Bizzik Sparkcog
    Given a game of WoW TCG between Tyler and Nic
    And "Squire" is an ally with 1 ATK and 3 health
    And Tyler controls "Bizzik Sparkcog" and "Squire"
    When Tyler activates "Bizzik Sparkcog"
    And Tyler chooses "Squire"
    Then "Squire" is in the graveyard
    And "Bizzik Sparkcog" is exhausted
    And Tyler has 1 card in hand

  Scenario: Blessing of Sacrifice
    Given a game of WoW TCG between Tyler and Nic
    And "Squire" is an ally with 1 ATK and 3 health
    And "Grunt" is an ally with 3 ATK and 4 health
    And Tyler controls "Squire"
    And Nic controls "Grunt"
    And Tyler holds "Blessing of Sacrifice"
    And Nic holds "Fire Blast"
    Then Tyler cannot play "Blessing of Sacrifice" targeting "Grunt"
    When Tyler plays "Blessing of Sacrifice" targeting "Squire"
    And Nic plays "Fire Blast" targeting "Squire"
    Then "Squire" has 0 damage
    And Tyler has 2 damage

  Scenario: Bloodsea Brigand's Vest
    Given a game of WoW TCG between Tyler and Nic
    And Tyler controls "Bloodsea Brigand's Vest"
    And Tyler has 3 resources
    When Tyler activates "Bloodsea Brigand's Vest"
    Then "Bloodsea Brigand's Vest" is in the graveyard
    And Tyler has 5 cards in the resource row
    And Tyler has 1 resource
    And Tyler has 8 cards in the deck

  Scenario: "Bonewall" Simms
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And "Grunt" is an ally with 3 ATK and 4 health
    And Nic is playing as "'Bonewall' Simms"
    And Nic has 2 resources
    And Nic controls "Ox"
    And Tyler controls "Grunt"
    When Nic activates "'Bonewall' Simms" targeting "Ox"
    And Tyler attacks Nic with "Grunt"
    And Nic protects with "Ox"
    And combat resolves
    Then "Ox" has 3 damage
    And Nic has 0 damage
    And Nic's hero is face down
    When the turn ends
    Then "Ox" does not have protector

  Scenario: Brother Against Brother
    Given a game of WoW TCG between Tyler and Nic
    And Tyler controls "Brother Against Brother" and 2 "Mana Agate"
    And Tyler has 4 resources
    And Tyler holds "Battle Shout"
    Then Tyler cannot complete "Brother Against Brother"
    When Tyler plays "Battle Shout"
    And Tyler completes "Brother Against Brother"
    Then Tyler has 1 card in hand
    And Tyler has 0 resources

  Scenario: Cat Form
    Given a game of WoW TCG between Tyler and Nic
    And Tyler holds "Cat Form" and "Fire Blast"
    And Tyler has 5 resources
    When Tyler plays "Cat Form"
    And Tyler attacks Nic with their hero
    And combat resolves
    Then Nic has 1 damage
    When Tyler plays "Fire Blast" targeting Nic
    And Tyler uses "Cat Form"
    Then "Cat Form" is in the graveyard
    And Tyler has 0 resources
    When the turn ends
    Then "Cat Form" is in hand

  Scenario: "Chipper" Ironbane
    Given a game of WoW TCG between Tyler and Nic
    And Tyler controls "'Chipper' Ironbane"
    And Tyler has 2 resources
    And Nic controls "Mana Agate" and "Battle Shout"
    Then Tyler cannot activate "'Chipper' Ironbane" targeting "Battle Shout"
    When Tyler activates "'Chipper' Ironbane" targeting "Mana Agate"
    Then "Mana Agate" is in the graveyard
    And "'Chipper' Ironbane" is in the graveyard
    And Tyler has 0 resources

  Scenario: Collateral Damage
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And "Ox" is an ally with 0 ATK and 9 health
    And "Yak" is an ally with 0 ATK and 9 health
    And Tyler holds "Collateral Damage"
    And Tyler controls "Grunt"
    And Nic controls "Ox" and "Yak"
    When Tyler plays "Collateral Damage" targeting Nic
    And the turn ends
    Then "Ox" has 0 damage
    When the turn ends
    Then "Ox" has 1 damage
    And "Yak" has 1 damage
    And "Grunt" has 0 damage
    And Nic has 0 damage

  Scenario: Counterspell
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And Tyler holds "Fire Blast" and "Grunt"
    And Nic holds "Counterspell"
    When Tyler plays "Grunt"
    Then in response, Nic cannot play "Counterspell" targeting "Grunt"
    When Tyler plays "Fire Blast" targeting Nic
    And in response, Nic plays "Counterspell" targeting "Fire Blast"
    Then Nic has 0 damage
    And "Fire Blast" is in the graveyard

  Scenario: Crushing Shadows
    Given a game of WoW TCG between Tyler and Nic
    And "Recruit" is an ally with 1 ATK and 1 health
    And Tyler holds "Crushing Shadows" and "Recruit"
    And Nic holds "Vanquish"
    When Tyler plays "Crushing Shadows"
    Then "Vanquish" is in the graveyard
    And Nic has 4 damage
    And Tyler has 0 damage
    And "Recruit" is in hand

  Scenario: Darkest Before the Light
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler holds "Darkest Before the Light"
    And Tyler controls "Ox"
    And Tyler has 25 damage
    And "Ox" has 8 damage
    And Nic has 5 damage
    When Tyler plays "Darkest Before the Light"
    Then Tyler has 0 damage
    And "Ox" has 0 damage
    And Nic has 5 damage

  Scenario: Defender Kaniya
    Given a game of WoW TCG between Tyler and Nic
    And Nic controls "Defender Kaniya"
    And Tyler holds "Wrath" and "Fire Blast"
    When Tyler plays "Wrath" targeting "Defender Kaniya"
    Then "Defender Kaniya" has 0 damage
    And "Defender Kaniya" has protector
    When Tyler plays "Fire Blast" targeting "Defender Kaniya"
    Then "Defender Kaniya" has 2 damage

  Scenario: Dire Bear Form
    Given a game of WoW TCG between Tyler and Nic
    And "Squire" is an ally with 1 ATK and 3 health
    And "Grunt" is an ally with 3 ATK and 4 health
    And Tyler holds "Dire Bear Form" and "Fire Blast"
    And Tyler controls 2 "Squire"
    And Nic controls "Grunt"
    When Tyler plays "Dire Bear Form"
    Then Tyler's hero has 40 health
    And Tyler has protector
    When Tyler plays "Fire Blast" targeting Nic
    Then "Dire Bear Form" is in the graveyard
    And Tyler's hero has 30 health

  Scenario: Dorn the Tranquil
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler is playing as "Dorn the Tranquil"
    And Tyler controls "Ox"
    And Tyler has 5 damage
    And "Ox" has 3 damage
    And Nic has 5 damage
    When Tyler activates "Dorn the Tranquil"
    Then Tyler has 3 damage
    And "Ox" has 1 damage
    And Nic has 5 damage
    And Tyler's hero is face down

  Scenario: Durga Gravestone
    Given a game of WoW TCG between Tyler and Nic
    And "Mark" is an ally with 1 ATK, 9 health and 2 cost
    And Tyler is playing as "Durga Gravestone"
    And Tyler has "Gouge", "Backstab" and "Fire Blast" in the graveyard
    And Nic controls "Mark"
    When Tyler activates "Durga Gravestone" targeting "Mark"
    And Tyler chooses "Gouge" and "Backstab"
    Then "Mark" is in the graveyard
    And "Gouge" is removed from the game
    And "Backstab" is removed from the game
    And "Fire Blast" is in the graveyard
    And Tyler's hero is face down

  Scenario: Elder Valdar of the Exodar
    Given a game of WoW TCG between Tyler and Nic
    And Tyler controls "Elder Valdar of the Exodar"
    And Tyler holds "Fire Blast"
    When Tyler plays "Fire Blast" targeting Nic
    Then Nic has 3 damage
    And "Elder Valdar of the Exodar" has protector
    When Tyler attacks Nic with "Elder Valdar of the Exodar"
    And combat resolves
    Then Nic has 6 damage

  Scenario: Equal Opportunity
    Given a game of WoW TCG between Tyler and Nic
    And "Squire" is an ally with 1 ATK and 3 health
    And "Grunt" is an ally with 3 ATK and 4 health
    And "Ox" is an ally with 0 ATK and 9 health
    And "Yak" is an ally with 0 ATK and 9 health
    And Tyler holds "Equal Opportunity"
    And Tyler controls "Squire" and "Grunt"
    And Nic controls "Ox" and "Yak"
    When Tyler plays "Equal Opportunity"
    And Tyler chooses "Squire"
    And Nic chooses "Yak"
    Then Tyler holds "Squire"
    And Nic holds "Yak"
    And "Grunt" is in play
    And "Ox" is in play

  Scenario: Exorcism
    Given a game of WoW TCG between Tyler and Nic
    And "Fiend" is an ally with 1 ATK, 9 health and the type demon
    And "Zombie" is an ally with 1 ATK, 9 health and the type undead
    And "Grunt" is an ally with 3 ATK and 4 health
    And Tyler holds 2 "Exorcism"
    And Nic controls "Fiend", "Zombie" and "Grunt"
    Then Tyler cannot play "Exorcism" targeting "Grunt"
    When Tyler plays "Exorcism" targeting "Fiend"
    And Tyler plays "Exorcism" targeting "Zombie"
    Then "Fiend" is in the graveyard
    And "Zombie" is in the graveyard

  Scenario: Far Sight
    Given a game of WoW TCG between Tyler and Nic
    And "Recruit" is an ally with 1 ATK and 1 health
    And "Prize" is an ally with 1 ATK and 1 health
    And "Deep" is an ally with 1 ATK and 1 health
    And Tyler holds "Far Sight"
    And Tyler has an empty deck
    And Tyler has 4 "Recruit", "Prize" and "Deep" on top of the deck
    When Tyler plays "Far Sight"
    And Tyler chooses "Prize"
    Then Tyler cannot choose "Deep"
    And Tyler has 6 cards in the deck
    And Tyler has 0 cards in hand
    When the turn ends
    And the turn ends
    Then Tyler holds "Prize"

  Scenario: Fight or Blight
    Given a game of WoW TCG between Tyler and Nic
    And "Knife" is a weapon with 1 ATK
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler holds 2 "Fight or Blight"
    And Tyler controls "Knife"
    And Nic controls "Ox"
    When Tyler plays "Fight or Blight" targeting Tyler
    And Tyler chooses mode 1
    Then Tyler has stealth
    When Tyler attacks "Ox" with their hero
    And Tyler strikes with "Knife"
    And combat resolves
    And Tyler plays "Fight or Blight" targeting "Ox"
    And Tyler chooses mode 2
    And the turn ends
    And the turn ends
    Then "Ox" has 2 damage
    And Tyler has 0 damage

  Scenario: Fletcher's Gloves of the Phoenix
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And Tyler has "Fletcher's Gloves of the Phoenix" in the graveyard
    And Tyler controls "Grunt"
    And Nic holds "Fire Blast"
    When Tyler plays "Fletcher's Gloves of the Phoenix"
    And Tyler activates "Fletcher's Gloves of the Phoenix" targeting "Grunt"
    And Nic plays "Fire Blast" targeting "Grunt"
    Then "Fletcher's Gloves of the Phoenix" is exhausted
    And "Grunt" has 0 damage
    And "Grunt" has long-range
    When the turn ends
    Then "Grunt" does not have long-range

  Scenario: Frostbolt
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And "Scout" is an ally with 1 ATK and 4 health
    And Tyler controls "Grunt" and "Scout"
    And Nic holds "Frostbolt"
    When Nic plays "Frostbolt" targeting "Grunt"
    Then "Grunt" has 3 damage
    And Tyler cannot attack Nic with "Grunt"
    And Tyler can attack Nic with "Scout"

  Scenario: Ghost Wolf
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And Tyler controls "Grunt"
    And Nic controls "Ghost Wolf"
    When Tyler attacks Nic with "Grunt"
    And play moves on to the defender window
    And Nic activates "Ghost Wolf"
    And combat resolves
    Then Nic has 0 damage
    And Nic's hero is exhausted
    And "Grunt" is exhausted

  Scenario: Gladiator's Regalia
    Given a game of WoW TCG between Tyler and Nic
    And "Sentry" is an ally with 1 ATK, 9 health and protector
    And "Guard" is an ally with 1 ATK, 9 health and protector
    And Tyler controls "Gladiator's Regalia" and "Sentry"
    And Nic controls "Guard"
    Then "Guard" does not have protector
    And "Sentry" has protector
    When Tyler activates "Gladiator's Regalia" targeting Nic
    Then Nic has 2 damage
    And "Gladiator's Regalia" is exhausted

  Scenario: Greatsword of the Ebon Blade
    Given a game of WoW TCG between Tyler and Nic
    And Tyler holds 2 "Greatsword of the Ebon Blade"
    And Tyler has 5 resources
    When Tyler plays "Greatsword of the Ebon Blade"
    Then Tyler controls 1 "Greatsword of the Ebon Blade"
    When the turn ends
    Then Tyler controls no "Greatsword of the Ebon Blade"
    And Tyler has 1 "Greatsword of the Ebon Blade" in the graveyard
    When the turn ends
    And Tyler plays "Greatsword of the Ebon Blade"
    And the turn ends
    And Tyler uses "Greatsword of the Ebon Blade"
    Then Tyler controls 1 "Greatsword of the Ebon Blade"
    And Tyler has 0 resources

  Scenario: Gushing Totem
    Given a game of WoW TCG between Tyler and Nic
    And "Recruit" is an ally with 1 ATK and 1 health
    And Nic controls "Gushing Totem"
    And Tyler holds "Recruit" and "Fire Blast"
    When Tyler plays "Fire Blast" targeting Nic
    Then Nic is not offered "Gushing Totem"
    When Tyler plays "Recruit"
    And Nic uses "Gushing Totem"
    Then Nic has 1 card in hand

  Scenario: Hauberk of Karabor
    Given a game of WoW TCG between Tyler and Nic
    And "Blade" is a weapon with 2 ATK
    And "Grunt" is an ally with 3 ATK and 4 health
    And "Helm" is an armor with 2 DEF
    And Tyler controls "Hauberk of Karabor", "Mana Agate", "Blade" and "Grunt"
    And Nic controls "Helm"
    Then Tyler's hero has 33 health
    And Nic's hero has 30 health

  Scenario: Heroic Strike
    Given a game of WoW TCG between Tyler and Nic
    And "Blade" is a weapon with 2 ATK
    And "Knife" is a weapon with 1 ATK
    And Tyler holds "Heroic Strike"
    And Tyler controls "Blade"
    And Nic controls "Knife"
    When Tyler plays "Heroic Strike"
    Then "Blade" has 5 ATK
    And "Knife" has 1 ATK
    When the turn ends
    Then "Blade" has 2 ATK

  Scenario: Horatio Plaguetouch
    Given a game of WoW TCG between Tyler and Nic
    And Tyler controls "Horatio Plaguetouch"
    When Tyler attacks Nic with "Horatio Plaguetouch"
    And combat resolves
    Then Nic has 5 damage
    When the turn ends
    Then "Horatio Plaguetouch" has 3 ATK

  Scenario: Icy Blast Amulet
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And Nic controls "Icy Blast Amulet"
    And Nic has 2 resources
    And Tyler controls "Grunt"
    And Tyler holds 2 "Fire Blast"
    When Tyler plays "Fire Blast" targeting Nic
    And Nic uses "Icy Blast Amulet"
    And Nic chooses "Grunt"
    Then "Grunt" has 1 damage
    And Nic has 1 resource
    When the turn ends
    And Tyler plays "Fire Blast" targeting Nic
    Then Nic is not offered "Icy Blast Amulet"

  Scenario: Instructor Antheol
    Given a game of WoW TCG between Tyler and Nic
    And "Guard" is an ally with 1 ATK, 9 health and protector
    And Nic controls "Instructor Antheol"
    And Tyler controls "Guard"
    When Nic activates "Instructor Antheol" targeting "Guard"
    Then Tyler cannot attack Nic with "Guard"
    And "Guard" does not have protector
    And "Guard" has the type "Boar"
    And Nic cannot activate "Instructor Antheol" targeting "Guard"
    When the turn ends
    Then "Guard" has protector

  Scenario: Jaedan Sunshot
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And Tyler controls "Jaedan Sunshot"
    And Tyler holds "Fire Blast"
    And Nic controls "Grunt"
    Then "Jaedan Sunshot" does not have long-range
    When Tyler plays "Fire Blast" targeting Nic
    And Tyler attacks "Grunt" with "Jaedan Sunshot"
    And combat resolves
    Then "Grunt" has 2 damage
    And "Jaedan Sunshot" is in play
    And "Jaedan Sunshot" has 0 damage

  Scenario: Judgement of Light
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And Tyler holds "Judgement of Light"
    And Tyler controls "Grunt"
    And "Grunt" has 3 damage
    And Tyler has 3 damage
    Then Tyler cannot play "Judgement of Light" targeting "Grunt"
    When Tyler plays "Judgement of Light" targeting Nic
    And Tyler attacks Nic with "Grunt"
    And combat resolves
    Then Nic has 3 damage
    And "Grunt" has 1 damage
    And Tyler has 3 damage

  Scenario: Karrok Scarrend
    Given a game of WoW TCG between Tyler and Nic
    And Tyler holds "Karrok Scarrend"
    And Tyler has 5 resources
    When Tyler plays "Karrok Scarrend"
    Then "Karrok Scarrend" is in play
    And "Karrok Scarrend" has 5 ATK
    And "Karrok Scarrend" has 4 health
    And Tyler has 0 resources

  Scenario: Kindara Mindflayer
    Given a game of WoW TCG between Tyler and Nic
    And Tyler controls "Kindara Mindflayer"
    And Nic is playing as "Warrax"
    Then "Kindara Mindflayer" has 5 ATK
    And "Kindara Mindflayer" has 5 health
    When Nic activates "Warrax"
    Then "Kindara Mindflayer" has 3 ATK
    And "Kindara Mindflayer" has 3 health

  Scenario: Kurao Stormheart
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And Nic controls "Kurao Stormheart"
    And "Kurao Stormheart" is exhausted
    And Tyler controls "Grunt"
    When the turn ends
    And Nic uses "Kurao Stormheart"
    And Nic chooses "Grunt"
    Then "Grunt" has 1 damage
    When the turn ends
    And the turn ends
    Then Nic is not offered "Kurao Stormheart"

  Scenario: Legplates of Ten Storms
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And "Yak" is an ally with 0 ATK and 9 health
    And Tyler controls "Legplates of Ten Storms"
    And Tyler has 5 resources
    And Tyler holds "Fire Blast" and "Lightning Bolt"
    And Nic controls "Ox" and "Yak"
    When Tyler plays "Fire Blast" targeting Nic
    Then Tyler is not offered "Legplates of Ten Storms"
    When Tyler plays "Lightning Bolt" targeting Nic
    And Tyler uses "Legplates of Ten Storms"
    And Tyler chooses "Ox" and "Yak"
    Then "Ox" has 1 damage
    And "Yak" has 1 damage
    And Tyler has 0 resources

  Scenario: Life of the Land
    Given a game of WoW TCG between Tyler and Nic
    And Tyler controls "Life of the Land"
    And Tyler has 3 resources
    And Tyler has 7 damage
    When Tyler activates "Life of the Land" targeting Tyler
    Then Tyler has 2 damage
    And Tyler has 2 cards in the resource row
    And "Life of the Land" is exhausted

  Scenario: Lord Alexander's Battle Axe
    Given a game of WoW TCG between Tyler and Nic
    And Tyler holds "Lord Alexander's Battle Axe"
    And Tyler has 5 resources
    When Tyler plays "Lord Alexander's Battle Axe"
    And Tyler attacks Nic with their hero
    And Tyler strikes with "Lord Alexander's Battle Axe"
    And combat resolves
    Then Nic has 3 damage
    And Tyler has 0 resources

  Scenario: Magistrix Maelnerana
    Given a game of WoW TCG between Tyler and Nic
    And Tyler holds "Magistrix Maelnerana"
    And Tyler has 3 resources
    When Tyler plays "Magistrix Maelnerana" for its alternative cost
    Then "Magistrix Maelnerana" is in play
    And Tyler has 1 card in the resource row
    And Tyler has 1 resource

  Scenario: Marka Addington
    Given a game of WoW TCG between Tyler and Nic
    And Nic controls "Marka Addington"
    When the turn ends
    Then "Marka Addington" has 3 damage
    When the turn ends
    Then "Marka Addington" has 3 damage

  Scenario: Mazar
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And Nic is playing as "Mazar"
    And Nic has "Bloodclaw" in the graveyard
    And Tyler controls "Ox"
    Then Nic cannot activate "Mazar" targeting "Ox"
    When the turn ends
    And Nic activates "Mazar" targeting "Ox"
    Then "Ox" is in the graveyard
    And "Bloodclaw" is removed from the game
    And Nic's hero is face down

  Scenario: Mind-numbing Poison
    Given a game of WoW TCG between Tyler and Nic
    And "Knife" is a weapon with 1 ATK
    And Tyler holds "Mind-numbing Poison"
    And Tyler controls "Knife"
    And Nic has 3 resources
    Then Tyler cannot play "Mind-numbing Poison" targeting Nic
    When Tyler attacks Nic with their hero
    And Tyler strikes with "Knife"
    And combat resolves
    And Tyler plays "Mind-numbing Poison" targeting Nic
    And the turn ends
    Then Nic has 2 resources

  Scenario: Mooncaller Jynalla Nightpath
    Given a game of WoW TCG between Tyler and Nic
    And Tyler controls "Mooncaller Jynalla Nightpath"
    And Tyler holds "Battle Shout"
    Then "Mooncaller Jynalla Nightpath" has 5 ATK
    And "Mooncaller Jynalla Nightpath" does not have protector
    When Tyler plays "Battle Shout"
    Then "Mooncaller Jynalla Nightpath" has 9 ATK
    And "Mooncaller Jynalla Nightpath" has 8 health
    And "Mooncaller Jynalla Nightpath" has protector

  Scenario: Mutilate
    Given a game of WoW TCG between Tyler and Nic
    And "Dirk" is a weapon with 2 ATK and the type dagger
    And "Bow" is a weapon with 2 ATK and the type ranged
    And "Stiletto" is a weapon with 3 ATK and the type dagger
    And Tyler holds "Mutilate"
    And Tyler controls "Dirk", "Stiletto" and "Bow"
    When Tyler plays "Mutilate" targeting Nic
    Then Nic has 6 damage

  Scenario: Nature's Guidance
    Given a game of WoW TCG between Tyler and Nic
    And it is turn 1
    And Tyler holds "Nature's Guidance", "Travel Form" and "Prowl"
    And Tyler has 2 resources
    When Tyler plays "Nature's Guidance" for its alternative cost
    Then Tyler has 2 resources
    When Tyler plays "Travel Form"
    Then Tyler has 1 resource
    When Tyler plays "Prowl"
    Then Tyler has 0 resources

  Scenario: Niyore of the Watch
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And Nic controls "Niyore of the Watch"
    And Tyler controls "Grunt"
    When Tyler attacks Nic with "Grunt"
    And combat resolves
    Then Nic has 0 damage
    And "Niyore of the Watch" has 3 damage
    And "Grunt" has 2 damage

  Scenario: Optimize
    Given a game of WoW TCG between Tyler and Nic
    And Tyler controls "Optimize"
    And Nic controls "Blueleaf Tubers"
    When Tyler activates "Optimize" targeting "Blueleaf Tubers"
    And Tyler uses "Optimize"
    Then "Blueleaf Tubers" is exhausted
    And "Optimize" is exhausted

  Scenario: Papa Hummel's Old-Fashioned Pet Biscuit
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And Tyler holds "Papa Hummel's Old-Fashioned Pet Biscuit"
    And Tyler has 4 resources
    And Tyler controls "Bloodclaw" and "Grunt"
    Then Tyler cannot play "Papa Hummel's Old-Fashioned Pet Biscuit" targeting "Grunt"
    When Tyler plays "Papa Hummel's Old-Fashioned Pet Biscuit" targeting "Bloodclaw"
    And Tyler chooses 3
    Then "Papa Hummel's Old-Fashioned Pet Biscuit" has 3 growth counters
    And "Bloodclaw" has 6 ATK
    And "Bloodclaw" has 4 health
    And Tyler has 1 resource

  Scenario: Plasma Rat's Hyper-Scythe
    Given a game of WoW TCG between Tyler and Nic
    And "Helm" is an armor with 2 DEF
    And Tyler controls "Plasma Rat's Hyper-Scythe" and "Helm"
    And Tyler has 2 resources
    And Tyler holds "Mana Agate"
    When Tyler plays "Mana Agate"
    Then Tyler has 0 resources
    When Tyler activates "Plasma Rat's Hyper-Scythe"
    And Tyler chooses "Helm"
    Then Tyler has 1 resource
    And "Helm" is exhausted
    And "Plasma Rat's Hyper-Scythe" is ready

  Scenario: Prince Kael'thas Sunstrider
    Given a game of WoW TCG between Tyler and Nic
    And Tyler controls "Prince Kael'thas Sunstrider"
    And Tyler has 2 resources
    And Nic has 4 resources
    And Nic holds "Fire Blast"
    When Nic plays "Fire Blast" targeting Tyler
    And the turn ends
    Then Tyler has 5 resources
    And Nic has 1 resource

  Scenario: Raesa Morningstar
    Given a game of WoW TCG between Tyler and Nic
    And Nic is playing as "Raesa Morningstar"
    And Tyler controls "Mana Agate"
    Then Nic cannot activate "Raesa Morningstar" targeting "Mana Agate"
    When the turn ends
    And Nic activates "Raesa Morningstar" targeting "Mana Agate"
    Then Tyler holds "Mana Agate"
    And Nic's hero is face down

  Scenario: Raztu'jor
    Given a game of WoW TCG between Tyler and Nic
    And "Blade" is a weapon with 2 ATK
    And Tyler controls "Raztu'jor"
    And Nic controls "Blade"
    When Tyler attacks Nic with "Raztu'jor"
    And Tyler uses "Raztu'jor"
    And Tyler chooses "Blade"
    And combat resolves
    Then "Blade" is in the graveyard
    And Nic has 5 damage

  Scenario: Retainer Kai
    Given a game of WoW TCG between Tyler and Nic
    And "Recruit" is an ally with 1 ATK and 1 health
    And "Grunt" is an ally with 3 ATK and 4 health
    And "Guard" is an ally with 1 ATK, 9 health and protector
    And Tyler holds "Retainer Kai", "Arcane Guardian" and "Recruit"
    And Tyler controls "Grunt"
    And Nic controls "Guard"
    When Tyler plays "Retainer Kai"
    And Tyler attacks Nic with "Grunt"
    Then Nic cannot protect with "Guard"
    When combat resolves
    And the turn ends
    And the turn ends
    And Tyler plays "Recruit"
    And Tyler attacks Nic with "Grunt"
    Then Nic can protect with "Guard"
    When combat resolves
    And Tyler plays "Arcane Guardian"
    And Tyler attacks Nic with "Retainer Kai"
    Then Nic cannot protect with "Guard"

  Scenario: Ripper
    Given a game of WoW TCG between Tyler and Nic
    And Tyler controls "Ripper"
    And Tyler has 6 resources
    When Tyler activates "Ripper"
    Then "Ripper" has 2 ATK
    When Tyler activates "Ripper"
    Then "Ripper" has 4 ATK
    And Tyler has 0 resources
    When the turn ends
    Then "Ripper" has 1 ATK

  Scenario: Run to Ground
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And "Scout" is an ally with 1 ATK and 4 health
    And "Ox" is an ally with 0 ATK and 9 health
    And Nic controls "Run to Ground", "Grunt" and "Scout"
    And Tyler controls "Ox"
    When the turn ends
    And Nic chooses "Ox"
    And Nic attacks "Ox" with "Grunt"
    And combat resolves
    And Nic attacks Tyler with "Scout"
    And combat resolves
    Then "Ox" has 6 damage
    And Tyler has 1 damage

  Scenario: Sarmoth
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And "Grunt" is an ally with 3 ATK and 4 health
    And Nic controls "Sarmoth" and "Ox"
    And Tyler controls "Grunt"
    Then Tyler cannot attack Nic with "Grunt"
    And Tyler cannot attack "Ox" with "Grunt"
    And Tyler cannot attack Nic with their hero
    And Tyler can attack "Sarmoth" with "Grunt"

  Scenario: Seal of Sanctity
    Given a game of WoW TCG between Tyler and Nic
    And "Blade" is a weapon with 2 ATK
    And Tyler controls "Seal of Sanctity" and "Blade"
    And Tyler has 5 damage
    When Tyler attacks Nic with their hero
    And Tyler strikes with "Blade"
    And combat resolves
    Then "Seal of Sanctity" has 1 purity counter
    When the turn ends
    And the turn ends
    And Tyler uses "Seal of Sanctity"
    And Tyler chooses Tyler
    Then Tyler has 4 damage

  Scenario: Shadow Word: Anguish
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler holds "Shadow Word: Anguish"
    And Nic controls "Ox"
    Then Tyler cannot play "Shadow Word: Anguish" targeting Nic
    When Tyler plays "Shadow Word: Anguish" targeting "Ox"
    Then "Ox" has 5 damage
    And Tyler has 5 damage

  Scenario: Shield Slam
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler holds 2 "Shield Slam"
    And Tyler has 3 resources
    And Tyler controls "Observer's Shield"
    And Nic controls "Ox" and "Mana Agate"
    When Tyler plays "Shield Slam" for its alternative cost targeting "Ox"
    Then "Ox" has 3 damage
    And "Observer's Shield" is exhausted
    And Tyler has 3 resources
    When Tyler plays "Shield Slam" targeting Nic
    And Tyler uses "Shield Slam"
    And Tyler chooses "Mana Agate"
    Then Nic has 3 damage
    And "Mana Agate" is in the graveyard

  Scenario: Skewer
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And "Scout" is an ally with 1 ATK and 4 health
    And "Brute" is an ally with 3 ATK and 9 health
    And Tyler holds "Skewer"
    And Tyler controls "Grunt" and "Scout"
    And Nic controls "Brute"
    When Tyler plays "Skewer" targeting "Brute"
    And Tyler chooses "Grunt"
    Then "Brute" has 3 damage
    And "Grunt" has 0 damage

  Scenario: Soul-Eater's Handwraps
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And "Scout" is an ally with 1 ATK and 4 health
    And Tyler controls "Soul-Eater's Handwraps"
    And Nic controls "Grunt" and "Scout"
    And "Grunt" is exhausted
    And Nic's hero is exhausted
    When the turn ends
    Then Nic has 2 cards in the graveyard
    And Nic has 7 cards in the deck
    And Tyler has 0 cards in the graveyard

  Scenario: Sprint
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And Nic controls "Sprint"
    And Tyler controls "Grunt"
    When Tyler attacks Nic with "Grunt"
    And play moves on to the defender window
    And Nic activates "Sprint"
    And Nic chooses mode 2
    And combat resolves
    Then Nic has 0 damage
    When the turn ends
    And Nic attacks Tyler with their hero
    And combat resolves
    And Nic activates "Sprint"
    And Nic chooses mode 1
    Then Nic's hero is ready
    And "Sprint" is exhausted

  Scenario: Strength of Arms
    Given a game of WoW TCG between Tyler and Nic
    And "Blade" is a weapon with 2 ATK
    And "Helm" is an armor with 2 DEF
    And "Knife" is a weapon with 1 ATK
    And "Boots" is an armor with 1 DEF
    And Tyler holds "Strength of Arms"
    And Tyler controls "Blade" and "Helm"
    And Nic controls "Knife" and "Boots"
    When Tyler plays "Strength of Arms"
    Then "Blade" has 4 ATK
    And "Helm" has 4 DEF
    And "Knife" has 1 ATK
    And "Boots" has 1 DEF

  Scenario: Suspended Curse
    Given a game of WoW TCG between Tyler and Nic
    And "Helm" is an armor with 2 DEF
    And Tyler holds "Suspended Curse"
    And Nic controls "Helm"
    When Tyler plays "Suspended Curse" targeting "Helm"
    And the turn ends
    Then "Helm" is in play
    When the turn ends
    Then "Helm" is removed from the game
    And "Suspended Curse" is in the graveyard

  Scenario: Tanglevine
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And "Scout" is an ally with 1 ATK and 4 health
    And Tyler holds "Tanglevine"
    And Nic controls "Grunt" and "Scout"
    And "Grunt" is exhausted
    And "Scout" is exhausted
    When Tyler plays "Tanglevine" targeting "Grunt"
    And the turn ends
    Then "Grunt" is exhausted
    And "Scout" is ready

  Scenario: Thangal
    Given a game of WoW TCG between Tyler and Nic
    And Tyler is playing as "Thangal"
    And Tyler's hero is exhausted
    And Tyler holds "Bear Form"
    Then Tyler cannot activate "Thangal"
    When Tyler plays "Bear Form"
    And Tyler activates "Thangal"
    Then Tyler's hero is ready
    And Tyler's hero is face down

  Scenario: The Lobotomizer
    Given a game of WoW TCG between Tyler and Nic
    And Tyler holds "The Lobotomizer"
    And Tyler has 5 resources
    And Nic has 3 resources
    When Tyler plays "The Lobotomizer"
    Then Tyler has 4 cards in the resource row
    And Nic has 2 cards in the resource row
    And "The Lobotomizer" is in play

  Scenario: The Unstoppable Force
    Given a game of WoW TCG between Tyler and Nic
    And "Helm" is an armor with 2 DEF
    And Tyler controls "The Unstoppable Force"
    And Nic controls "The Immovable Object" and "Helm"
    When Tyler activates "The Unstoppable Force"
    Then "The Unstoppable Force" is in the graveyard
    And "The Immovable Object" is in the graveyard
    And "Helm" is in play

  Scenario: Tiny
    Given a game of WoW TCG between Tyler and Nic
    And Tyler controls "Tiny"
    And Tyler has 2 resources
    And Tyler holds "Your Fortune Awaits You"
    Then Tyler cannot attack Nic with "Tiny"
    When Tyler places "Your Fortune Awaits You" as a resource
    And Tyler completes "Your Fortune Awaits You"
    Then Tyler has 2 resources
    And Tyler has 1 card in hand

  Scenario: Travel Form
    Given a game of WoW TCG between Tyler and Nic
    And Tyler controls "Travel Form", "Your Fortune Awaits You" and "Blueleaf Tubers"
    And Tyler has 5 resources
    When Tyler activates "Travel Form"
    And Tyler completes "Your Fortune Awaits You"
    Then Tyler has 3 resources
    And Tyler's hero is exhausted
    When Tyler completes "Blueleaf Tubers"
    Then Tyler has 1 resource

  Scenario: Two-Handed Weapon Specialization
    Given a game of WoW TCG between Tyler and Nic
    And "Bow" is a weapon with 2 ATK and the type ranged
    And Tyler holds "Two-Handed Weapon Specialization"
    And Tyler controls "Lord Alexander's Battle Axe" and "Bow"
    And Nic controls "Gorehowl"
    When Tyler plays "Two-Handed Weapon Specialization"
    Then "Lord Alexander's Battle Axe" has 8 ATK
    And "Bow" has 2 ATK
    And "Gorehowl" has 15 ATK

  Scenario: Valanos
    Given a game of WoW TCG between Tyler and Nic
    And Tyler holds "Valanos"
    And Tyler has 4 resources
    When Tyler plays "Valanos"
    Then "Valanos" is in play
    And "Valanos" has 2 ATK
    And "Valanos" has 5 health
    And Tyler has 0 resources

  Scenario: Veteran's Dreadweave Belt
    Given a game of WoW TCG between Tyler and Nic
    And Tyler controls "Veteran's Dreadweave Belt"
    And Tyler has 5 resources
    And Nic has 5 resources
    And Tyler holds "Fire Blast"
    And Nic holds "Frostbolt"
    When Tyler plays "Fire Blast" targeting Nic
    And Nic plays "Frostbolt" targeting Nic
    Then Tyler has 2 resources
    And Nic has 0 resources

  Scenario: Voidwalkers Gone Wild
    Given a game of WoW TCG between Tyler and Nic
    And "Knife" is a weapon with 1 ATK
    And "Grunt" is an ally with 3 ATK and 4 health
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler controls "Voidwalkers Gone Wild", "Knife" and "Grunt"
    And Nic controls "Ox"
    When Tyler attacks "Ox" with "Grunt"
    And combat resolves
    Then Tyler cannot complete "Voidwalkers Gone Wild"
    When Tyler attacks "Ox" with their hero
    And Tyler strikes with "Knife"
    And combat resolves
    And Tyler completes "Voidwalkers Gone Wild"
    Then Tyler has 1 card in hand

  Scenario: Warden Tonarin
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And Nic controls "Warden Tonarin"
    And Tyler controls "Grunt"
    Then Tyler cannot attack "Warden Tonarin" with "Grunt"
    When Tyler attacks Nic with "Grunt"
    And Nic protects with "Warden Tonarin"
    And combat resolves
    Then Nic has 0 damage
    And "Warden Tonarin" is in the graveyard
    And "Grunt" has 1 damage

  Scenario: Whitemane's Chapeau
    Given a game of WoW TCG between Tyler and Nic
    And "Fallen" is an ally with 1 ATK and 1 health
    And Tyler holds "Whitemane's Chapeau"
    And Tyler has "Fire Blast", "Vanquish" and "Fallen" in the graveyard
    When Tyler plays "Whitemane's Chapeau"
    And Tyler uses "Whitemane's Chapeau"
    And Tyler chooses "Fire Blast"
    Then Tyler cannot choose "Fallen"
    And Tyler holds "Fire Blast"
    And "Fallen" is in the graveyard

  Scenario: Wrath
    Given a game of WoW TCG between Tyler and Nic
    And Tyler holds 2 "Wrath"
    And Nic controls "Defender Kaniya"
    When Tyler plays "Wrath" targeting Nic
    And Tyler plays "Wrath" targeting "Defender Kaniya"
    Then Nic has 3 damage
    And "Defender Kaniya" is in play
    And "Defender Kaniya" has 0 damage

  Scenario: Zaritha
    Given a game of WoW TCG between Tyler and Nic
    And "Ox" is an ally with 0 ATK and 9 health
    And Tyler is playing as "Zaritha"
    And Tyler has 2 resources
    And Tyler controls "Ox"
    And "Ox" has 7 damage
    When Tyler activates "Zaritha" targeting "Ox"
    Then "Ox" has 2 damage
    And Tyler has 0 resources
    And Tyler's hero is face down
