# Made-up texts, as "card type | text". " / " is a line break.
reads:
  "spell | Deal 7 to an enemy unit, then stun it.":
    - play:
        - deal: {amount: 7, to: {target: {type: unit, controller: opponents}, as: the_unit}}
        - stun: the_unit
  "spell | Stun a unit. Deal 7 to all other units at its battlefield.":
    - play:
        - stun: {target: {type: unit}, as: the_unit}
        - deal: {amount: 7, to: {each: {type: unit, located: the_unit.battlefield, not: the_unit}}}
  "spell | Stun a friendly unit and an enemy unit at a different location.":
    - play:
        - stun:
            - {target: {type: unit, controller: you}, as: the_unit}
            - {target: {type: unit, controller: opponents, not: {located: the_unit}}, anywhere: true}
  "spell | Draw 7 if you control a spell.":
    - play: [{draw: {amount: 7}, if: {exists: {type: spell, controller: you, on_chain: card}}}]
  "spell | This can't be countered. / Burn 7.":
    - cannot: [{event: counter, subject: this}]
    - play: [burn: {amount: 7}]
  "spell | Starting with the next player, each player draws 7.":
    - play: [have: {who: from_next_player, do: [draw: {amount: 7}]}]
  "unit | Gear you play from your trash cost [7] less.":
    - {costs: play, cards: {type: gear, controller: you, owner: you, played_from: trash}, less: {energy: 7}}
  "unit | When you play a gear from your trash, burn 7.":
    - when: [{event: play, player: you, subject: {type: gear, owner: you, played_from: trash}}]
      do: [burn: {amount: 7}]
  "unit | When I hold, if you control a rune, you may pay [7] to buff me.":
    - when: [{event: hold, subject: this}]
      if: {exists: {type: rune, controller: you}}
      optional: true
      cost: [pay: {energy: 7}]
      do: [buff: this]
  "unit | If an opponent has 7 or more points, I have [Tank].":
    - static: {cards: this, keywords: [tank]}
      if: {exists: {is: opponents, where: {at_least: [{pool: points, of: it}, 7]}}}
  "gear | Enemy units have -7 [M]. If this is exhausted, they have -8 [M] instead.":
    - static: {cards: {each: {type: unit, controller: opponents}}, add: {might: -7}}
      if: {not: {exists: {is: this, state: exhausted}}}
    - static: {cards: {each: {type: unit, controller: opponents}}, add: {might: -8}}
      if: {exists: {is: this, state: exhausted}}
# Each with a twin that is read, to show that the difference is the cause.
unread:
  "unit | I have [Tank] and can't move unless I'm buffed.": "I can't move unless I'm buffed."
  "spell | Stun it.": "Stun a unit."
  "spell | Choose a friendly unit and an enemy unit. Stun it.": "Choose a friendly unit and an enemy unit. Stun them."
  "spell | Kill a unit, then buff it.": "Stun a unit, then buff it."
  "spell | Play a Gold gear token. Exhaust it.": "Play a Gold gear token. Then do this: Exhaust it."
  "spell | Stun a unit at another location.": "Stun a unit at a battlefield."
  "spell | Stun a unit here.": "Stun a unit."
  "spell | Deal 7 to a unit. If it dies this turn, draw 7.": "Deal 7 to a unit. If it moved this turn, draw 7."
  "spell | A unit can't move this turn.": "Choose a unit. It can't move this turn."
  "spell | Stun a unit. If you control a rune, kill a unit instead.": "Stun a unit. If you control a rune, draw 7 instead."
  "spell | Counter a unit.": "Counter a spell."
  "spell | Banish a card.": "Banish a card from your trash."
  "spell | Discard 7. If you do, draw 7.": "Discard 1. If you do, draw 7."
  "spell | Swap the Might of three units this turn.": "Swap the Might of two enemy units this turn."
  "spell | Choose one — / Draw 7. / Burn 7. / Banish this.": "Choose one — / Draw 7. / Burn 7."
  "spell | When you hold, draw 7.": "When you hold this turn, draw 7."
  "spell | Draw 7 if a unit died during combat this turn.": "Draw 7 if a unit died this turn."
  "unit | Draw 7.": "When I hold, draw 7."
  "unit | I can't attack.": "I can't be stunned."
  "unit | If you would recycle a card, draw 7 instead.": "If you would draw a card, burn 7 instead."
  "unit | While I'm in your trash, your units have [Tank].": "While I'm in your base, your units have [Tank]."
  "unit | Discard me: Draw 7.": "Kill me: Draw 7."
  "unit | Kill me: Stun a unit here.": "[E]: Stun a unit here."
  "unit | When I'm banished, draw 7.": "When I'm stunned, draw 7."
  "unit | When I deal damage, draw 7.": "When I take damage, draw 7."
  "unit | Units you play here cost [7] less.": "Units you play cost [7] less."
  "unit | Your units have [Ambush].": "Your units have [Tank]."
  "battlefield | When a player holds here, each other player burns 7.": "When a player holds here, they burn 7."
