title: Riftbound
position: 2
talk:
  colours: {red: fury, green: calm, blue: mind, orange: body, purple: chaos, yellow: order}
  seldom_meant: [legend]
  jargon: [battlefield, bf, champion, channel, conquer, domain, focus, hold, recall, recycle, rune, showdown, signature]
starter: |
  Scenario: The stronger unit wins the combat and conquers
    Given a game of Riftbound between Tyler and Nic
    And "Ridge" is a battlefield
    And "Raider" is a unit with 4 Might
    And "Sentry" is a unit with 2 Might and Shield
    And Tyler controls "Raider"
    And Nic controls "Sentry" at "Ridge"
    When Tyler moves "Raider" to "Ridge"
    And combat resolves
    Then "Sentry" is in the trash
    And Tyler has 1 point
style:
  accent: "#0b6670"
  dark_accent: "#6fd3dc"
  deep: "#0a444d"
  pattern: >-
    repeating-linear-gradient(60deg, #fff0 0 27px, #ffffff14 27px 28px),
    repeating-linear-gradient(-60deg, #fff0 0 27px, #ffffff14 27px 28px)
table:
  home: base
  chain: chain
  between: [{type: battlefield}]
  in_play: [legend]
  stat_names: {might: Might}
  unshown_stats: [cost, power, bonus]
card_list:
  columns:
    text: [effectiveText, text.rich, text.plain, textPlain]
    types: [classification.type]
    type line: [classification.type]
    supertypes: [classification.supertype]
    domains: [classification.domain]
    set: [set.set_id]
    cost: [attributes.energy, energy]
    power: [attributes.power]
    might: [attributes.might]
  stats: {cost: cost, power: power, might: might}
  facts: [might bonus, attached text]
  icons: [':rb_(\w+):']
  finishes: [Alternate Art, Overnumbered, Signature, Metal, Starter, Ultimate, Launch Exclusive, GG EZ, '\d+']
  titled_types: [legend]
  backs: [Buff]
  sets: {OGN: "1.0", OGS: "1.0", SFD: "1.2", UNL: "1.3", VEN: "1.4"}
  incomplete_keywords: [deathknell, empower, empowered, equip, flow, legion, level, repeat]
