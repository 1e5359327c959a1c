name: Double Toll
types: [action]
abilities: [{play: [draw: 1], cost: [discards: 1, discards: 1]}]
---
name: Toll
types: [action]
cost: 2
abilities: [{play: [gain: {life: 1}], cost: [discard: {choose: {zone: hand, owner: you}}]}]
---
name: Brace
types: [action, attack]
defense: 1
abilities:
  - {activate: [], timing: instant, if: {exists: {is: this, state: defending}}, do: [modify: {add: {defense: 2}}]}
  - {static: {add: {defense: 1}}, if: {exists: {type: equipment, controller: you}}}
  - {static: {cards: attacks, add: {power: -3}}}
---
name: Conscript
types: [instant]
abilities: [play: [put: {cards: {choose: {zone: graveyard, owner: you}}, to: combat chain}]]
---
name: Lofty
types: [action, attack]
power: 3
abilities: [{static: {keywords: dominate}, if: {more: [{stat: power}, {stat: base power}]}}]
---
name: Whet
types: [attack reaction]
abilities: [play: [modify: {cards: {target: attacks}, add: {power: 2}, until: this attack}]]
---
name: Gadget
types: [action, item]
keywords: [crank]
abilities:
  - on_entry: [counters: {name: steam, amount: 2}]
  - {when_state: {equal: [{counters: steam}, 0]}, do: [destroy: this]}
  - {activate: [counters: {name: steam, amount: -1}], timing: instant}
---
name: Peek
types: [instant]
abilities: [play: [opt: 3, draw: 1]]
---
name: Roar
types: [instant]
abilities: [play: [intimidate: {target: {type: hero}}]]
---
name: Zap
types: [instant]
abilities: [play: [amp: 2, deal: {amount: 1, kind: arcane, to: {target: {living: true}}}]]
---
name: Dice
types: [instant]
abilities: [play: [{roll: {}, as: rolled}, gain: {life: {half: rolled}}]]
---
name: Prayer
types: [action, attack]
power: 1
abilities: [optional_cost: [charge]]
---
name: Summon
types: [action, invocation]
abilities: [play: [transform: {cards: {target: {type: ash, controller: you}}, into: Wyrm}]]
---
name: Wyrm
types: [dragon, ally]
power: 4
life: 2
---
name: Cinder
types: [token, ash]
abilities: [{static: {cards: this.host, keywords: phantasm}, zone: under}]
---
name: Meditate
types: [instant]
abilities: [play: [transcend: Calm]]
---
name: Calm
types: [resource, chi]
pitch: 3
---
name: Focus
types: [equipment, head]
abilities: [{activate: [pay: {chi: 2}], timing: instant, do: [gain: {life: 1}]}]
---
name: Encore
types: [instant]
abilities: [play: [lasting: {uses: 1, abilities: [can: {event: activate again, tag: attack}]}]]
---
name: Chill
types: [action]
abilities:
  - play:
      - modify: {cards: {target: {type: ally}}, flags: frozen, until: your next turn starts}
      - next_turn: {of: opponents, do: [lasting: [cannot: {event: draw}]]}
---
name: Rearm
types: [instant]
abilities: [play: [equip: {choose: {zone: graveyard, owner: you}}]]
