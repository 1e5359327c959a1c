title: Flesh and Blood
position: 1
other_names: [flesh blood, fab]
talk:
  phrases: [go again, blood debt]
  jargon: [arcane, arsenal, block, blitz, dreact, intellect, pitch, soul]
starter: |
  Scenario: Dominate lets only one card from hand defend
    Given a game of Flesh and Blood between Tyler and Nic
    And "Smash" is an attack with 6 power and dominate
    And "Parry" is a block with 3 defense
    And Tyler holds "Smash"
    And Nic holds 2 "Parry"
    When Tyler attacks Nic with "Smash"
    Then Nic cannot defend with 2 "Parry"
    When Nic defends with "Parry"
    And combat resolves
    Then Nic has 17 life
style:
  accent: "#9c2230"
  dark_accent: "#ff9aa2"
  deep: "#6e1622"
  pattern: "repeating-linear-gradient(115deg, #fff0 0 22px, #ffffff12 22px 24px)"
  variants: {red: "#c62f2f", yellow: "#e2b714", blue: "#2f6fd0"}
table:
  home: arena
  state_names: {exhausted: tapped}
  chain: stack
  between: [{zone: combat chain, label: combat chain}]
  in_play: [combat chain]
  unshown_stats: [cost, pitch, intellect]
card_list:
  columns:
    text: [functional text, functional text plain]
    type line: [type text]
    keywords: [card keywords]
    intellect: [intelligence]
    health: [life]
    set: [printings.set_id]
  stats: {cost: cost, pitch: pitch, power: power, defense: defense, health: life, intellect: intellect}
  facts: [arcane, traits]
  variants: [red, yellow, blue]
  variant_stat: pitch
  unlisted_backs: {transcend: Inner Chi}
  incomplete_keywords: [attack]
