"""Cards of the toy game."""

from tests.support import with_cards

CARDS = with_cards(
    "toy",
    "name: Bolt\ntypes: spell\nabilities: [play: [deal: {amount: 2, to: {target: {type: [hero, creature]}}}]]",
    "name: Slay\ntypes: spell\nabilities: [play: [destroy: {target: {type: creature}}, draw: 1]]",
    "name: Wrath\ntypes: spell\nabilities: [play: [destroy: {each: {type: creature}}]]",
    "name: Fork\ntypes: spell\nabilities: [play: [deal: {amount: 1, to: {target: {type: creature}, up_to: 2}}]]",
    "name: Hail\ntypes: spell\nabilities: [play: [deal: {amount: 1, to: {target: {type: creature}, count: 3, repeats: true}}]]",
    "name: Mix\ntypes: spell\nabilities: [play: [shuffle: you]]",
    "name: Peek\ntypes: spell\nabilities: [play: [draw: 1]]",
    "name: Hush\ntypes: spell\nabilities: [play: [modify: {cards: {target: {type: creature}}, silence: true}]]",
    "name: Wings\ntypes: spell\nabilities: [play: [modify: {cards: {target: {type: creature}}, keywords: flying}]]",
    "name: Shrink\ntypes: spell\nabilities: [play: [modify: {cards: {target: {type: creature}}, add: {power: -3}, minimum: 1}]]",
    "name: Blink\ntypes: spell\nabilities: [play: [{put: {cards: {target: {type: creature}}, to: hand}, as: held}, put: {cards: held, to: play}]]",
    "name: Plus\ntypes: relic\nabilities: [{replace: {event: damage}, do: [change: {add: 1}]}]",
    "name: Double\ntypes: relic\nabilities: [{replace: {event: damage}, do: [change: {times: 2}]}]",
    "name: Shield\ntypes: relic\nabilities: [{replace: {event: damage, subject: you}, optional: true, cost: [exhaust: this], do: [prevent: 1]}]",
    "name: Ward\ntypes: spell\nabilities: [play: [lasting: {capacity: 3, abilities: [{replace: {event: damage, subject: you}, do: [prevent]}]}]]",
    "name: Mourner\ntypes: creature\nhealth: 1\nabilities: [{when: {event: destroy}, do: [gain: {life: 1}]}]",
    "name: Captain\ntypes: creature\nhealth: 1\npower: 1\nabilities: [static: {cards: {each: {type: creature, controller: you, not: this}}, add: {power: 2}}]",
    "name: Wand\ntypes: relic\nabilities: [{activate: [pay: {coins: 2}], limit: 1, do: [deal: {amount: 1, to: opponents}]}]",
    "name: Echo\ntypes: relic\nabilities: [{when: {event: gain}, do: [gain: {life: 1}]}]",
    "name: Cure\ntypes: spell\nabilities: [play: [gain: {life: 1}]]",
    "name: Orb\ntypes: spell\nabilities: [play: [gain: {life: n}]]\nvariants: {red: {numbers: {n: 3}}, blue: {numbers: {n: 1}}}",
    "name: Déjà Vu's Urn\ntypes: relic",
)
OPENING = 'Given a game of Toy between Ann and Bob\nAnd "Ox" is a creature with 2 power and 3 health\n'
