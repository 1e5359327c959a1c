title: WoW TCG
position: 3
other_names: [world of warcraft, wow]
talk:
  jargon: [alliance, horde, protector, quest, totem]
starter: |
  Scenario: A protector takes the blow
    Given a game of WoW TCG between Tyler and Nic
    And "Grunt" is an ally with 3 ATK and 4 health
    And "Guardian" is an ally with 1 ATK, 5 health and protector
    And Tyler controls "Grunt"
    And Nic controls "Guardian"
    When Tyler attacks Nic with "Grunt"
    And Nic protects with "Guardian"
    And combat resolves
    Then "Guardian" has 3 damage
    And Nic has 0 damage
style:
  accent: "#24519c"
  dark_accent: "#9dbfff"
  deep: "#17346b"
  pattern: "repeating-radial-gradient(circle at 100% 0, #fff0 0 23px, #ffffff14 23px 25px)"
table:
  home: party and hero row
  chain: chain
  zone_names: {removed: removed from the game}
  stat_names: {atk: ATK, strike: to strike, def: DEF}
  unshown_stats: [cost]
card_list:
  columns:
    subtypes: [type tags]
    attack: [atk]
    set: [series]
  stats: {cost: cost, defense: def, health: health, attack: atk, strike cost: strike}
  facts:
    - talent
    - professions
    - cost modifier
    - ally faction
    - talent restrictions
    - race restrictions
    - profession restrictions
    - reputation restrictions
  stats_by_type:
    ally: [cost, atk, health]
    weapon: [cost, atk, strike]
    armor: [cost, def]
    hero: [health]
    "": [cost]
