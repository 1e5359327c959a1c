title: Toy
other_names: [plaything]
starter: |
  Scenario: A creature joins the yard
    Given a game of Toy between Ann and Bob
    And "Bear" is a creature with 2 power and 3 health
    And Ann holds "Bear"
    And Bob has "Bear" in the graveyard
    When Ann plays "Bear"
    Then Ann controls "Bear"
style: {accent: "#7a1f6e", dark_accent: "#f0a8e8", deep: "#4a1242"}
table:
  home: yard
  chain: pile
  between: [{zone: graveyard, label: toy box}]
  stat_names: {power: Oomph}
card_list:
  columns:
    text: [blurb]
  stats: {oomph: power, health: health}
  icons: ['%(\w+)%']
