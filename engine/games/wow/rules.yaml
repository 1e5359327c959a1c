# Numbers are those of the Comprehensive Rules, version 7.4 (2013). Where the FAQ of 2006 differs, a summary
# gives the FAQ's rule, and then the change.
starting: {number: "101.1", summary: "A game starts with each hero in play, each deck shuffled, and seven cards in each hand. Chance settles who picks the first player."}
defeat: {number: "102.1a", summary: "A player loses when their hero is destroyed, or when they are decked."}
conceding: {number: "102.1b", summary: "A player may concede, and so leave the game, at any time."}
leaving-the-game: {number: "102.2", summary: "When a player loses and others play on, that player's cards and links leave the game."}
cannot: {number: "103.2", summary: "An effect that says something can't happen beats any rule or effect that would make it happen."}
heroes: {number: "301.1", summary: "Each player begins with one hero in play, ready."}
flipping: {number: "301.2", summary: "A hero starts face up. Its flip power turns it face down, where that power is no longer showing."}
new-allies: {number: "302.2", summary: "An ally can attack or use an activated power only after being in its party without a break since its controller's latest turn began. Protecting is not held back."}
mounts: {number: "302.3", summary: "A Mount can be proposed neither as an attacker nor as a defender."}
striking: {number: "303.2", summary: "Striking costs exhausting the weapon and paying its strike cost; the hero may be ready or exhausted. In 2006 it is done in the defender window, with the hero in combat, and uses the chain. Later rules strike off the chain, as the hero starts to attack or defend."}
strike-bonus: {number: "303.2b", summary: "A strike gives the hero the weapon's ATK and damage type for the combat. In 2006 they are fixed as the strike resolves; later rules keep following the weapon."}
one-weapon: {number: "303.2c", summary: "A player strikes with no more than one weapon in a combat."}
abilities: {number: "305.1", summary: "An ability that is not ongoing goes to its owner's graveyard once it has resolved."}
totems: {number: "305.3a", summary: "A Totem is a character that cannot attack. In 2006 it has no ATK and is not an ally, though it can be targeted as one while in play. Later rules make it an ally in every zone."}
quests: {number: "306.1", summary: "A quest or a location is never played. It is placed as a resource."}
attach: {number: "400.2", summary: "An attachment that names a target enters play on that target."}
no-host: {number: "400.3", summary: "An attachment that finds no host as it resolves goes to the graveyard, and never enters play."}
moving-attachments: {number: "400.7a", summary: "A moved attachment must go to a card that its attach description allows, or else it stays put. The FAQ of 2006 asks only for the right card type; later rules ask for the whole description."}
control: {number: "401.3", summary: "A card that changes controller is still the same card, and keeps its attachments."}
cost: {number: "403.1", summary: "A cost is paid in full or not at all."}
counters: {number: "404.1", summary: "A counter is a marker that an effect puts on a card. Those with the same name are all alike."}
create: {number: "404.2", summary: "A token stands for a card that an effect puts into play. Its cost is 0, and unless it is given a name, its tags are its name."}
damage: {number: "405.1", summary: "Damage stays on a character until it is healed or the character leaves play."}
put-damage: {number: "405.3", summary: "Damage that is dealt can be replaced or prevented, and can go beyond a character's health. Damage that is put on a character can do neither."}
heal: {number: "407.1", summary: "Healing takes damage off a character. Any healing beyond that damage is lost."}
no-healing: {number: "407.3", summary: "Healing may be aimed at a character that is undamaged or can't be healed. It then heals nothing."}
playing: {number: "409.1", summary: "Playing a card moves it from hand to the chain. An instant needs only priority; any other card needs your own action phase, outside combat, with the chain empty."}
priority: {number: "410.1", summary: "Only the player with priority can add a link. They keep priority after adding one, or pass it clockwise."}
fatal-damage: {number: "410.6a", summary: "Before anyone gets priority, each character with damage at or above its health is destroyed."}
decked: {number: "410.6b", summary: "A player who had to draw from an empty deck is decked before anyone gets priority."}
lost-host: {number: "410.6c", summary: "Before anyone gets priority, an attachment that is not on a suitable card is destroyed."}
one-location: {number: "410.6g", summary: "Before anyone gets priority, a player with several locations keeps one and turns the others face down."}
exhaust: {number: "411.1", summary: "Only a ready card in play can be exhausted, and only an exhausted one readied."}
placing: {number: "412.1", summary: "Once on each of your turns, you may place a card from your hand as a resource."}
placing-timing: {number: "412.1a", summary: "A resource is placed in your own action phase, outside combat, on an empty chain. It goes on the chain, cannot be interrupted, and resolves into your resource row."}
face-down-resources: {number: "412.1b", summary: "Any card can be placed face down, and a quest or a location face up instead. A face-down resource is blank."}
resources: {number: "412.2", summary: "A resource cost is paid by exhausting that many resources, face up or face down, at the time of paying and never in advance."}
uniqueness: {number: "414.2", summary: "A player who controls cards that cannot be controlled together, such as two Melee weapons, destroys them one at a time until the rest can."}
shuffle: {number: "415.3b", summary: "A deck is shuffled after it has been searched."}
destroy: {number: "415.9d", summary: "Destroying a card moves it from play to its owner's graveyard."}
discard: {number: "415.9e", summary: "Discarding a card moves it from hand to its owner's graveyard."}
draw: {number: "415.9f", summary: "Drawing moves the top card of a deck to its owner's hand, one card at a time."}
turn: {number: "500.1", summary: "Turns go clockwise. Each has a start phase, an action phase and an end phase."}
extra-turns: {number: "500.3", summary: "An extra turn comes straight after the current one. Of several, the newest is taken first."}
skipped-turns: {number: "500.4", summary: "A skipped turn does not happen at all. Two such effects skip two turns."}
ready-step: {number: "501.1a", summary: "A turn opens with its player readying their cards, off the chain. Start-of-turn powers then trigger, and a priority window opens."}
inspire: {number: "501.1b", summary: "As another player readies their cards, each inspire power lets you ready one exhausted card of its kind, off the chain."}
draw-step: {number: "501.2a", summary: "After the ready step's window, the turn player draws a card, off the chain. Another window follows."}
first-draw: {number: "501.2b", summary: "The first turn of a game has no draw step."}
end-phase: {number: "503.1", summary: "The end phase opens with a priority window, and the wrap-up step follows it."}
wrap-up: {number: "503.2a", summary: "Nobody has priority in the wrap-up step. The turn player discards down to their hand size, normally seven, and this turn's effects end."}
must-attack: {number: "600.2", summary: "While a character that must attack could be proposed, its controller cannot pass on an empty chain in their action phase."}
attack-costs: {number: "600.3", summary: "A payment needed to attack is a cost of proposing the combat. Nobody is forced to pay it, even for a character that must attack."}
proposing: {number: "601.1", summary: "A combat is proposed in your own action phase, outside combat, on an empty chain. The proposal goes on the chain."}
attackers: {number: "601.2a", summary: "A proposed attacker is a ready character of yours that is able to attack. A new ally needs ferocity."}
defenders: {number: "601.2b", summary: "A proposed defender is an opposing character that is not elusive and that the attacker is allowed to attack."}
only-if-able: {number: "601.2c", summary: "A character that can attack only a certain defender if able may attack others only when it cannot attack that one."}
proposal-recheck: {number: "601.3", summary: "A proposal is checked again as it resolves. If it has become illegal it is interrupted, and no combat step starts."}
attacker-window: {number: "602.1", summary: "The combat step starts with the attacker exhausting, and a priority window opens. Later rules have the attacking hero strike here; in 2006 it waits for the defender window."}
protecting: {number: "602.2", summary: "Between the two windows of a combat, the attacked side may exhaust a protector to take the proposed defender's place. This is off the chain, and is the only time to protect."}
stealth: {number: "602.2a", summary: "Nobody can protect against an attacker that has stealth."}
protecting-limits: {number: "602.2b", summary: "Only one character protects in a combat, and the proposed defender cannot protect itself."}
defender-window: {number: "602.3", summary: "After the protection point the proposed defender starts defending, and a second priority window opens."}
removal-from-combat: {number: "602.4", summary: "A character leaves combat when it leaves play, changes controller or is removed by an effect. The combat step still runs to its end."}
combat-damage: {number: "603.1", summary: "As a combat concludes, attacker and defender deal damage equal to their ATK to each other at once. Nobody has priority. A sabotage deals no damage."}
long-range: {number: "603.1a", summary: "An attacker with long-range takes no combat damage from the defender."}
no-combatant: {number: "603.1b", summary: "Without both an attacker and a defender there is no combat damage. The attacker stays exhausted."}
combat-ends: {number: "603.3", summary: "The combat's effects end, the action phase resumes, and waiting triggers go on the chain."}
powers-in-play: {number: "700.2", summary: "A power works only while its card is in play, unless it says otherwise."}
condition: {number: "701.1", summary: "A payment power has a cost before its arrow and an effect after it, and may limit when it is used."}
using-powers: {number: "701.2", summary: "A card's controller may use its payment power whenever they have priority and can pay. The effect goes on the chain."}
activated-powers: {number: "701.3", summary: "An activated power is one whose cost includes the activate symbol, paid by exhausting its card."}
limit: {number: "701.4", summary: "A limit on how often a power is used binds that one power of that one card."}
completing-quests: {number: "702.2", summary: "A quest's controller may complete it whenever they have priority. Its reward goes on the chain, and it turns face down but stays a resource."}
trigger: {number: "703.1", summary: "A power that says when or at triggers each time that its event happens."}
double-check: {number: "703.2", summary: "A trigger with an if-condition needs it to be true both as it triggers and as it resolves."}
target: {number: "706.1", summary: "Targets are chosen as a link is added, must fit its description, and cannot be untargetable cards in play. A link cannot target itself."}
adding-links: {number: "707.1", summary: "A link is added in fixed steps, and cannot be begun while an effect or its own text forbids it."}
modes: {number: "707.1c", summary: "A link's modes are chosen as it is added, and no mode can be chosen twice."}
split: {number: "707.1d", summary: "Targets are chosen as a link is added, and so is each one's share of divided damage, which is at least 1."}
cost-change: {number: "707.1e", summary: "A link's whole cost, with any additional costs, is worked out and paid as it is added to the chain."}
independent-effects: {number: "707.3", summary: "An effect on the chain does not depend on its source. If the source has left, it is read as it last was."}
waiting-triggers: {number: "708.1", summary: "Triggered effects wait, and go on the chain just before a player gets priority: the turn player's first."}
trigger-targets: {number: "708.2", summary: "A triggered effect that needs a target and has none is never added to the chain."}
resolving: {number: "709.1", summary: "When everyone passes in a row, the top link of the chain tries to resolve."}
illegal-targets: {number: "709.2a", summary: "Targets are checked again as a link resolves. If none is still legal, the whole link is interrupted."}
entering-play: {number: "709.2g", summary: "A resolving ally, piece of equipment or ongoing ability ends up in play."}
entering-with: {number: "710.1b", summary: "A card that enters play exhausted, or with counters or damage, is that way from its first moment there."}
counter: {number: "711.1", summary: "An interrupted link leaves the chain. If it is a card, it goes to its owner's graveyard."}
modify: {number: "714.3", summary: "A continuous effect made by a resolving link lasts for the time that it states."}
replace: {number: "716.1", summary: "An effect that says would and instead swaps an event for a changed one, off the chain."}
prevent: {number: "717.2", summary: "A prevention effect reduces a packet of damage before it is dealt."}
hearthing: {number: "800.1c", summary: "Hearthing uses no link, so nobody can respond. Each player picks equipment of their own to keep, and then the game ends and its links are interrupted."}
between-games: {number: "800.1d", summary: "Kept cards stay in play for the next game, with their counters, and all others go back into decks. In a match's final game, hearthing only ends the game."}
kept-uniqueness: {number: "800.1e", summary: "If kept cards cannot be controlled together, that is repaired just before the next game's first turn."}
