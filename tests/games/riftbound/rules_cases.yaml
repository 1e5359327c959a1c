# Each case has any made-up cards, and steps that follow the table in support.py. A line with no keyword starts with "And".
Power is paid by a rune of its domain:
  Bolt: {types: [spell, fury], cost: 1, power: 1}
  steps: |
    Tyler controls "Calm Rune" and "Fury Rune"
    Tyler holds 2 "Bolt"
    When Tyler plays "Bolt"
    Then Tyler controls "Calm Rune" and no "Fury Rune"
    "Calm Rune" is ready
    Tyler cannot play "Bolt"
    When Tyler recycles "Calm Rune"
    Then Tyler has 1 Calm power
    Tyler has 1 power
Add abilities are used while paying:
  Hut: {types: gear, cost: 1, power: 1}
  Still: {types: gear, abilities: {activate: {exhaust: this}, keywords: reaction, do: [{pay_any: power, as: n}, add: {energy: n}]}}
  steps: |
    Tyler controls 2 "Gold" and "Still"
    Tyler has 0 energy
    Tyler has 0 power
    Tyler holds 2 "Hut"
    When Tyler plays "Hut"
    Then Tyler controls "Hut" and no "Gold"
    Tyler cannot play "Hut"
Resources can be limited to some uses:
  Well: {types: gear, abilities: {activate: {exhaust: this}, keywords: reaction, do: {add: {energy: 2, to_play: {type: spell}}}}}
  Bolt: {types: spell, cost: 2}
  Hut: {types: gear, cost: 1}
  steps: |
    Tyler controls "Well"
    Tyler has 0 energy
    Tyler holds "Bolt" and "Hut"
    When Tyler activates "Well"
    Then Tyler has 2 energy
    Tyler cannot play "Hut"
    When Tyler plays "Bolt"
    Then Tyler has 0 energy
A discount reaches Deflect:
  Shop: {types: gear, abilities: {costs: play, cards: {controller: you}, less: {power: 1}}}
  steps: |
    Tyler controls "Shop"
    Nic controls "Bird"
    Tyler has 0 power
    Tyler holds "Cleave"
    Then Tyler can play "Cleave" targeting "Bird"
A trigger may choose a unit whose Deflect goes unpaid:
  Imp: {might: 1, abilities: {when: play, do: {kill: {target: {type: unit, not: this}}}}}
  steps: |
    Tyler controls "Scout"
    Nic controls "Bird"
    Tyler has 0 power
    Tyler holds "Imp"
    When Tyler plays "Imp"
    Tyler chooses "Bird"
    Then Tyler controls "Scout"
    Nic controls "Bird"
A declined trigger keeps its limit, and a mandatory cost can be declined:
  Owl: {might: 1, abilities: {when: {event: play}, optional: true, limit: 1, do: {draw: 1}}}
  Tax: {types: gear, abilities: {when: {event: play}, cost: {exhaust: this}, do: {gain: {xp: 1}}}}
  steps: |
    Tyler controls "Owl" and "Tax"
    Tyler holds 2 "Spare"
    When Tyler plays "Spare"
    Tyler declines "Tax"
    Then "Tax" is ready
    When Tyler plays "Spare"
    Tyler uses "Owl"
    Then "Owl" triggered 1 time
    Tyler has 1 card in hand
    Tyler has 1 XP
A spell that is moved off the chain does not resolve:
  Nope: {types: spell, keywords: reaction, abilities: {play: {put: {cards: {target: {on_chain: card}}, to: hand}}}}
  steps: |
    Tyler controls "Scout"
    Tyler holds "Discipline"
    Nic holds "Nope"
    When Tyler plays "Discipline"
    in response, Nic plays "Nope"
    Then "Scout" has 2 Might
    Tyler holds "Discipline"
Here can be the base:
  Mum: {might: 1, abilities: [{when: play, do: {play_token: {token: Mech, at: here}}}, {static: {cards: {each: {located: here, not: this}}, add: {might: 1}}}]}
  steps: |
    Tyler controls "Scout" at "Ridge"
    Nic controls "Guard"
    Tyler holds "Mum"
    When Tyler plays "Mum" to base
    Then Tyler controls "Mech" at base
    "Mech" has 4 Might
    "Scout" has 2 Might
    "Guard" has 3 Might
Another player plays a card:
  Blink: {types: spell, abilities: {play: [{banish: {target: {type: unit}}, as: gone}, play: {cards: gone, by: it.owner, at: base, ignoring: cost}, banish: this]}}
  steps: |
    Nic controls "Guard" at "Ridge"
    Tyler holds "Blink"
    When Tyler plays "Blink"
    Then Nic controls "Guard" at base
    "Blink" is in banishment
Flow plays from the trash, and banishes even what is countered:
  Echo: {types: spell, cost: 9, keywords: {flow: {pay: {energy: 2}}}, abilities: {play: {draw: 1}}}
  steps: |
    Tyler has 2 "Echo" and "Spare" in the trash
    Tyler has 4 energy
    Nic holds "Wind Wall"
    Then Tyler cannot play "Spare"
    When Tyler plays "Echo" with Flow
    Then Tyler has 2 energy
    When Tyler plays "Echo"
    in response, Nic plays "Wind Wall"
    Then Tyler has 2 "Echo" in banishment
    Tyler has 1 card in hand
Empower works once, and Might that it gives can make a unit Mighty:
  Ox:
    might: 3
    keywords: {empower: {pay: {energy: 3}}}
    abilities:
      - {costs: empower, less: {energy: 1}}
      - {static: {add: {might: 2}}, if: {empowered: true}}
      - {static: {keywords: ganking}, if: {exists: {is: this, state: mighty}}}
      - {when: become mighty, do: {draw: 1}}
  steps: |
    Tyler controls "Ox"
    Tyler has 9 energy
    Then "Ox" does not have ganking
    When Tyler activates "Ox"
    Then "Ox" is empowered
    "Ox" has ganking
    Tyler has 7 energy
    Tyler has 1 card in hand
    Tyler cannot activate "Ox"
Hunt gives XP, which Level reads and a cost spends:
  Fox: {might: 1, keywords: hunt 2, abilities: [{static: {add: {might: 1}}, if: {level: 3}}, {activate: {pay: {xp: 2}}, do: {draw: 1}}]}
  steps: |
    Tyler controls "Fox"
    Tyler has 1 XP
    Then Tyler cannot activate "Fox"
    When Tyler moves "Fox" to "Ridge"
    Then Tyler has focus
    When Tyler passes
    Then Nic has focus
    When combat resolves
    Then "Fox" has 2 Might
    When Tyler activates "Fox"
    Then Tyler has 1 XP
    "Fox" has 1 Might
Ambush joins a combat, and Backline is hit last:
  steps: |
    "Cat" is a unit with 1 Might, Ambush and Backline
    Tyler controls "Guard"
    Nic controls "Brute" at "Ridge"
    Nic holds "Cat"
    When Tyler moves "Guard" to "Ridge"
    Then Nic cannot play "Cat" to base
    When Nic plays "Cat"
    combat resolves
    Then "Cat" is at "Ridge"
    Nic won a combat 1 time
Weaponmaster, Quick-Draw and the Might bonus:
  Pike: {types: [gear, equipment, fury], bonus: 2, keywords: [temporary, equip: {pay: {energy: 1, own power: 1}}]}
  Dart: {types: [gear, equipment], bonus: 1, keywords: quick-draw}
  steps: |
    "Smith" is a unit with 1 Might and Weaponmaster
    Tyler controls "Pike"
    Tyler holds "Smith" and "Dart"
    Nic holds "Spare"
    Tyler has 1 energy
    Tyler has 0 power
    When Tyler plays "Smith"
    Tyler uses "Smith"
    Then "Smith" has 3 Might
    Tyler has 0 energy
    When the turn ends
    Nic plays "Spare"
    in response, Tyler plays "Dart"
    the turn ends
    Then "Smith" has 4 Might
Vision, burning and channeling:
  Seer: {might: 1, keywords: vision, abilities: {activate: [], do: [burn: 1, channel: {amount: 2, exhausted: true}]}}
  steps: |
    Tyler has "Scout" and "Guard" on top of the deck
    Tyler has "Calm Rune" in the rune deck
    Tyler has "Seer" in the Champion Zone
    When Tyler plays "Seer"
    Tyler chooses "Scout"
    Tyler activates "Seer"
    Then "Guard" is in the trash
    "Calm Rune" is exhausted
Bonus Damage is added once to what is split, and never to a unit's own damage:
  Lens: {types: gear, abilities: {bonus_damage: 1, to: {event: damage, player: you}}}
  Rain: {types: spell, abilities: {play: {deal: {amount: 2, split: true, to: {target: {type: unit}, up_to: {with_bonus: 2}}}}}}
  steps: |
    Tyler controls "Lens" and "Scout"
    Nic controls "Guard", "Brute" and "Giant" at "Ridge"
    Tyler holds "Rain" and "Marching Orders"
    When Tyler plays "Rain" targeting "Guard", "Brute" and "Giant"
    Then "Giant" has 1 damage
    When Tyler plays "Marching Orders" targeting "Scout" and "Giant"
    Then "Giant" has 3 damage
Prevention raises what is lethal in combat:
  Wall: {might: 2, keywords: tank, abilities: {replace: damage, do: {prevent: 2}}}
  steps: |
    Tyler controls "Brute"
    Nic controls "Wall" and "Scout" at "Ridge"
    When Tyler moves "Brute" to "Ridge"
    combat resolves
    Then "Wall" is in the trash
    "Scout" is at "Ridge"
A kill by damage belongs to the spell, and a conquer knows its excess damage:
  Zap: {types: spell, abilities: {play: [deal: {amount: 2, to: {target: {type: unit}}}, lasting: {uses: 1, abilities: {when: {event: kill, subject: target, via: this}, do: {draw: 1}}}]}}
  Drum: {types: gear, abilities: {when: {event: conquer, player: you, tag: after attack}, do: {gain: {xp: amount}}}}
  steps: |
    Tyler controls "Giant" and "Drum"
    Nic controls "Scout" and "Guard" at "Ridge"
    Tyler holds "Zap"
    When Tyler plays "Zap" targeting "Scout"
    Tyler moves "Giant" to "Ridge"
    combat resolves
    Then Tyler has 1 card in hand
    Tyler has 6 XP
Permissions and restrictions say where a unit goes:
  Spy: {might: 1, abilities: [can: {event: play to, subject: this, place: {state: open}}, cannot: {event: move, subject: this, tag: to base}, {replace: arrive, do: enter_ready}]}
  steps: |
    Nic controls "Guard" at "Ridge"
    Tyler holds "Spy"
    Then Tyler cannot play "Spy" to "Ridge"
    When Tyler plays "Spy" to "Tower"
    combat resolves
    Then Tyler has 1 point
    "Spy" is ready
    Tyler cannot move "Spy" to base
A battlefield's ability can be another player's:
  Inn: {types: battlefield, abilities: {when: {event: play, subject: {type: spell}}, controlled_by: actor, do: {draw: 1}}}
  steps: |
    Nic controls "Guard" at "Inn"
    Tyler holds "Spare"
    When Tyler plays "Spare"
    Then Tyler has 1 card in hand
    Nic has 0 cards in hand
Battlefields are replaced and added:
  Seed: {types: spell, abilities: {play: [replace_with: {cards: {target: {type: battlefield}}, token: Brush}, add_battlefield: Baron Pit]}}
  steps: |
    Tyler controls "Bird" at "Ridge"
    Tyler holds "Seed"
    When Tyler plays "Seed" targeting "Ridge"
    Then "Bird" is at "Brush"
    "Bird" has 2 Might
    Tyler can move "Bird" to "Baron Pit"
    Tyler cannot move "Bird" to "Tower"
An additional turn, a skipped draw, and hold effects that trigger again or not at all:
  Clock:
    types: gear
    abilities:
      - {activate: [], do: extra_turn}
      - {replace: {event: draw phase, player: you}, do: cancel}
      - trigger_again: {event: hold}
      - cannot: {event: trigger, tag: temporary}
  steps: |
    "Fox" is a unit with Hunt and Temporary
    Tyler controls "Clock"
    Tyler controls "Fox" at "Ridge"
    When Tyler activates "Clock"
    the turn ends
    Then it is Tyler's turn
    Tyler has 2 XP
    Tyler has 0 cards in hand
    When the turn ends
    Then it is Nic's turn
One effect sets off another's, and a card borrows text:
  Horn: {types: gear, abilities: {activate: {exhaust: this}, do: {trigger_effects: {cards: {each: {type: unit}}, of: conquer}}}}
  Ape: {types: gear, abilities: {text_of: {each: {type: gear}}, exhausting: true}}
  steps: |
    Tyler controls "Horn", "Ape" and "Kai'Sa, Survivor"
    When Tyler activates "Ape"
    Then Tyler has 1 card in hand
    "Horn" is ready
Units swap Might and places:
  Trade: {types: spell, abilities: {play: [swap_might: {target: {type: unit}, count: 2}, swap_places: target]}}
  steps: |
    Tyler controls "Scout" at "Ridge"
    Tyler controls "Giant"
    Tyler holds "Trade"
    When Tyler plays "Trade"
    Then "Scout" has 9 Might
    "Giant" has 2 Might
    "Giant" is at "Ridge"
    "Scout" is at base
A stolen spell gets new targets:
  steps: |
    Tyler controls "Scout"
    Nic controls "Guard"
    Tyler holds "Discipline"
    Nic holds "Mystic Reversal"
    When Tyler plays "Discipline" targeting "Scout"
    in response, Nic plays "Mystic Reversal"
    Nic chooses "Guard"
    Then "Guard" has 5 Might
    Nic has 1 card in hand
Repeat is granted, and each execution has its own mode:
  Gate: {types: gear, abilities: {optional_cost: {pay: {energy: {printed: cost}}}, called: repeat, cards: {type: spell}}}
  Menu: {types: spell, cost: 2, abilities: {play: {modes: {each_once: true, of: [[draw: 1], [gain: {xp: 1}]]}}}}
  steps: |
    Tyler controls "Gate"
    Tyler holds "Menu"
    Tyler has 5 energy
    When Tyler plays "Menu" with Repeat
    Then Tyler has 1 energy
    Tyler has 1 XP
    Tyler has 1 card in hand
Hiding and moving can cost otherwise:
  Den: {types: gear, abilities: [hide_for: {}, {toll: {power: amount}, for: {event: move, place: {type: battlefield}}}]}
  steps: |
    Tyler controls "Den" and "Scout"
    Tyler controls "Guard" at "Ridge"
    Tyler has 0 power
    Tyler holds "Block"
    Then Tyler can hide "Block" at "Ridge"
    Tyler cannot move "Scout" to "Ridge"
Optional, alternative and reduced costs:
  steps: |
    Tyler holds "Clockwork Keeper" and "Discipline"
    Tyler controls "Eager Apprentice" at "Ridge"
    Tyler has "Undying Legion" in the trash
    Tyler has 6 energy
    Then Tyler cannot play "Undying Legion"
    When Tyler plays "Clockwork Keeper" with its additional cost
    Tyler plays "Undying Legion" for its alternative cost
    Tyler plays "Discipline" targeting "Eager Apprentice"
    Then Tyler has 0 energy
    Tyler has 2 cards in hand
Modes, a named tag, any amount, and a unit that cannot be chosen:
  Ledger: {types: gear, abilities: [play: {name: tag}, {activate: [], do: {modify: {cards: {target: {named: true}}, add: {might: -2}}}}]}
  steps: |
    Tyler holds "Rocket Barrage", "Ledger" and "Bullet Time"
    Nic controls "Ruin Runner", "Mech" and "Gold"
    Nic controls "Giant" at "Ridge"
    Then Tyler cannot play "Rocket Barrage" targeting "Ruin Runner"
    When Tyler plays "Rocket Barrage"
    Tyler chooses mode 2
    Tyler plays "Ledger"
    Tyler names "Mech"
    Tyler activates "Ledger"
    Tyler plays "Bullet Time" targeting "Ridge"
    Tyler chooses 3
    Then Nic controls no "Gold"
    "Mech" has 1 Might
    "Giant" has 3 damage
Split damage, and a permission to enter:
  steps: |
    Tyler controls "Volibear, Furious"
    Tyler holds "Sneaky Deckhand"
    Nic controls "Giant" and "Brute" at "Ridge"
    Then Tyler can play "Sneaky Deckhand" to "Tower"
    When Tyler moves "Volibear, Furious" to "Ridge"
    Tyler chooses "Giant" and "Brute"
    Tyler splits 4 damage to "Giant"
    Then "Brute" has 1 damage
A unit that watches friendly deaths does not see its own:
  Crow: {might: 1, abilities: {when: {event: destroy, subject: {controller: you}}, do: {draw: 1}}}
  steps: |
    Nic controls "Crow" at "Ridge"
    Tyler holds "Hextech Ray"
    When Tyler plays "Hextech Ray"
    Then "Crow" triggered 0 times
A unit with nowhere to move to is no target for a move:
  Call: {types: spell, abilities: {play: {move: {cards: {target: {type: unit}}, among: {type: battlefield, controller: you}}}}}
  steps: |
    Tyler controls "Guard" at "Ridge"
    Tyler controls "Scout"
    Tyler holds 2 "Call"
    When Tyler plays "Call"
    Then "Scout" is at "Ridge"
    Tyler cannot play "Call"
A card is recycled by its owner, whoever is told to:
  Purge: {types: spell, abilities: {play: {recycle: {each: {zone: trash}}}}}
  Bin: {types: gear, abilities: {when: {event: recycle, player: you, subject: {}}, do: {draw: 1}}}
  steps: |
    Tyler controls "Bin"
    Nic controls "Bin"
    Nic has "Spare" in the trash
    Tyler holds "Purge"
    When Tyler plays "Purge"
    Then Tyler has 0 cards in hand
    Nic has 1 card in hand
Each player is the killer of what they are told to kill:
  Tithe: {types: spell, abilities: {play: {kill: {each_picks: {choose: {type: unit, controller: you}}, who: players}}}}
  Skull: {types: gear, abilities: {when: {event: kill, player: you, subject: {type: unit}}, do: {draw: 1}}}
  steps: |
    Tyler controls "Skull"
    Nic controls "Skull" and "Scout"
    Tyler holds "Tithe"
    When Tyler plays "Tithe"
    Then Tyler has 0 cards in hand
    Nic has 1 card in hand
A copied ability has a limit of its own:
  Monk: {might: 2, abilities: {when: {event: play, subject: {type: spell}}, limit: 1, do: {draw: 1}}}
  steps: |
    Tyler controls "Monk" and "Svellsongur"
    "Svellsongur" is attached to "Monk"
    Tyler holds 2 "Spare"
    When Tyler plays "Spare"
    Tyler plays "Spare"
    Then Tyler has 2 cards in hand
A target that must stay in place is missed if it moves, even to a free location:
  Volley: {types: spell, abilities: {play: {deal: {amount: 1, to: {target: {type: unit}, up_to: 2, in_place: true}}}}}
  steps: |
    Nic controls "Scout" at "Ridge"
    Nic controls "Guard" at "Tower"
    Nic holds "Flash"
    Tyler holds "Volley"
    When Tyler plays "Volley" targeting "Scout" and "Guard"
    in response, Nic plays "Flash" targeting "Scout"
    Then "Scout" has 0 damage
    "Guard" has 1 damage
A player need not play a kind of card from their hand:
  Muster: {types: spell, abilities: {play: {play: {cards: {choose: {type: unit, zone: hand, owner: you}}}}}}
  steps: |
    Tyler holds 2 "Muster" and "Scout"
    When Tyler plays "Muster"
    Tyler chooses nothing
    Then Tyler holds "Scout"
    When Tyler plays "Muster"
    Then "Scout" is at base
A keyword granted twice to an attached card that has it printed triggers once:
  Relic: {types: gear, keywords: temporary}
  Rust: {types: spell, abilities: {play: {modify: {cards: {target: {type: gear}}, keywords: temporary, until: forever}}}}
  steps: |
    Nic controls "Guard" and "Relic"
    "Relic" is attached to "Guard"
    Tyler holds 2 "Rust"
    When Tyler plays "Rust"
    Tyler plays "Rust"
    the turn ends
    Then "Rust" triggered 1 time
    "Relic" is in the trash
A replacement effect has one run over simultaneous deaths:
  Medic:
    might: 1
    abilities: {replace: {event: destroy, subject: {type: unit, located: here, not: this}}, do: [cancel, {recall: it}]}
  steps: |
    Nic controls "Medic", "Scout" and "Guard" at "Ridge"
    Nic controls "Brute" and "Guardian Angel"
    "Guardian Angel" is attached to "Medic"
    Tyler holds "The Ruination"
    When Tyler plays "The Ruination"
    Nic applies "Medic" first
    Then Nic controls "Medic", "Scout" and "Guard" at base
    "Brute" is in the trash
