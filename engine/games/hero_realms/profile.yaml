title: Hero Realms
position: 4
talk:
  jargon: [boss, campaign, encounter, expend, faction, market, master, minion, treasure]
starter: |
  Scenario: A guard must be stunned first
    Given a game of Hero Realms between Tyler and Nic
    And "Watchman" is a guard with 3 defense
    And Nic controls "Watchman"
    And Tyler has 5 combat
    Then Tyler cannot attack Nic
    When Tyler attacks "Watchman"
    And Tyler attacks Nic
    Then Nic has 48 health
style:
  accent: "#5f3a9a"
  dark_accent: "#c9aefc"
  deep: "#3f2470"
  pattern: "repeating-conic-gradient(at 90% 110%, #fff0 0 6deg, #ffffff0e 6deg 12deg)"
  variants: {red: "#c62f2f", yellow: "#e2b714", blue: "#2f6fd0"}
table:
  state_names: {exhausted: expended}
  between: [{zone: market, label: Market, hidden_when_empty: true}]
  zone_names: {discard: discard pile, sacrifice: sacrifice pile}
  unshown_stats: [cost, masteries_needed, cards_to_play]
card_list:
  columns:
    faction: [faction / color]
  facts: [other, role]
  stats: {cost: cost, defense: defense, health: health}
  backs: ['Rules\b.*', 'Scorecard\b.*']
  quirks:
    column: qty
    face_separator: " | "
    blank_text_is_unknown: true
    keywords_after_stats: [guard]
    variants_as_factions: [blue, green, red, yellow, favored]
