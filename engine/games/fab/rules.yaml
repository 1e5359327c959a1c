# Numbers are from the Comprehensive Rules of June 2026. Those of 2021 are unverified, so none is given.

# Game concepts
cannot:
  numbers: {"2026": "1.0.2"}
  summary: What an effect forbids cannot be done, and what it requires must be done if it can.
attack-card:
  numbers: {"2026": "1.4.1"}
  summary: An attack is an attack card or a weapon's attack, on the stack or the combat chain.
attack-target:
  numbers: {"2026": "1.4.5"}
  summary: An attack must target something that an opponent controls, and that has life or is made attackable.
several-targets:
  numbers: {"2026": "1.4.5c"}
  summary: An effect can give an attack several targets, which must be different and each legal.
functional:
  numbers: {"2026": "1.7.4"}
  summary: An ability works while its card is face up in the arena, with a few exceptions.
defending-abilities:
  numbers: {"2026": "1.7.4a"}
  summary: The abilities of a defending card that is not a permanent are off, unless they speak of defending.
functional-by-cost:
  numbers: {"2026": "1.7.4b"}
  summary: An ability whose cost can only be paid outside the arena works where that cost can be paid.
modes:
  numbers: {"2026": "1.7.5a"}
  summary: Modes are declared as the layer goes on the stack.
target:
  numbers: {"2026": "1.8.5"}
  summary: Targets are declared as a layer goes on the stack, and must fit the description.
empty-event:
  numbers: {"2026": "1.9.1b"}
  summary: An event that would do nothing does not occur, so nothing can replace it or trigger from it.
living-dies:
  numbers: {"2026": "1.10.2b"}
  summary: A living object with no life left is cleared, and has died.
priority:
  numbers: {"2026": "1.11.3"}
  summary: Players get priority only in the action phase, and not while the combat chain closes.
action-point-off-turn:
  numbers: {"2026": "1.13.2b"}
  summary: A player gains action points only in their own action phase.
cost:
  numbers: {"2026": "1.14.1"}
  summary: A cost is paid in full, in assets such as resources and action points, or by carrying out an effect.
pitch:
  numbers: {"2026": "1.14.3"}
  summary: Pitching moves a card from hand to the pitch zone for resources, and only to pay a cost.
effect-cost:
  numbers: {"2026": "1.14.4b"}
  summary: All of a cost's effects must be able to happen, so one card cannot pay for two of them.

# Zones
sub-card:
  numbers: {"2026": "3.0.14b"}
  summary: A card under another is a new object, and is not in the arena.
sub-card-cleared:
  numbers: {"2026": "3.0.14e"}
  summary: When a card ceases to exist, the cards under it are cleared.

# The turn
start-phase:
  numbers: {"2026": "4.2.2"}
  summary: The turn starts, and what triggers then resolves with no player getting priority.
action-phase:
  numbers: {"2026": "4.3.2"}
  summary: The turn player begins the action phase with one action point.
end-phase:
  numbers: {"2026": "4.4.2"}
  summary: The end phase begins, and what triggers then resolves with no player getting priority.
end-allies:
  numbers: {"2026": "4.4.3a"}
  summary: At the end of each turn, allies go back to their base life.
end-arsenal:
  numbers: {"2026": "4.4.3b"}
  summary: At the end of their turn a player may put a card from hand into an empty arsenal.
end-pitch:
  numbers: {"2026": "4.4.3c"}
  summary: At the end of each turn, pitched cards go to the bottom of their owner's deck in any order.
end-points:
  numbers: {"2026": "4.4.3e"}
  summary: At the end of each turn, everyone loses their action points and resources.
end-draw:
  numbers: {"2026": "4.4.3f"}
  summary: The turn player ends the turn by drawing until their hand matches their hero's intellect.
leave-game:
  numbers: {"2026": "4.5.1a"}
  summary: When a player loses and the game goes on, that player and their cards leave it.
defeat:
  numbers: {"2026": "4.5.3a"}
  summary: A player whose hero has no life left loses.
lose-by-effect:
  numbers: {"2026": "4.5.3b"}
  summary: A player loses the game if an effect says so.

# Playing and resolving
play:
  numbers: {"2026": "5.1.1"}
  summary: To play a card, put it on the stack, declare its costs and targets, and pay.
split-card:
  numbers: {"2026": "9.2.3"}
  summary: A split-card is played as one of its sides, and has only that side's types and abilities on the stack.
meld:
  numbers: {"2026": "5.3.4d"}
  summary: A melded card resolves twice, its right side first, and players get priority in between.
play-from:
  numbers: {"2026": "5.1.1a"}
  summary: A player plays cards from their own hand or arsenal.
next-card:
  numbers: {"2026": "5.1.2a"}
  summary: An effect on the next card played takes hold as that card is announced.
legal-play:
  numbers: {"2026": "5.1.5"}
  summary: A card cannot be played if a rule or an effect stands in the way.
cost-change:
  numbers: {"2026": "5.1.6a"}
  summary: A cost is set, then raised, then reduced, and stops at zero.
limit:
  numbers: {"2026": "5.2.1a"}
  summary: An ability with a limit can be activated only that many times.
condition:
  numbers: {"2026": "5.2.1e"}
  summary: An ability that sets a condition for its use is unavailable while that condition is false.
activate:
  numbers: {"2026": "5.2.2"}
  summary: Activating an ability of your own card puts a layer on the stack, in the same steps as playing a card.
resolve:
  numbers: {"2026": "5.3.1"}
  summary: A full round of passes resolves the newest layer on the stack.
state-trigger-fails:
  numbers: {"2026": "5.3.2a"}
  summary: A trigger on a state of the game fails to resolve once that state has passed.
defense-reaction-fails:
  numbers: {"2026": "5.3.2b"}
  summary: A defense reaction that can no longer defend fails to resolve.
permanent:
  numbers: {"2026": "5.3.6a"}
  summary: An aura, an item or any other permanent enters the arena as it resolves.
clear:
  numbers: {"2026": "5.3.7"}
  summary: A card that is still on the stack after resolving goes to the graveyard.

# Effects
conditional-effect:
  numbers: {"2026": "6.1.3"}
  summary: The condition of a one-off effect is checked once, at the moment the effect would happen.
modify:
  numbers: {"2026": "6.2.2"}
  summary: A layer can leave a continuous effect behind, which lasts for its stated time or else for the turn.
future-object:
  numbers: {"2026": "6.2.4"}
  summary: An effect that waits for a future object applies to the next one that fits.
replace:
  numbers: {"2026": "6.4.1"}
  summary: A replacement effect changes an event before it occurs.
prevent:
  numbers: {"2026": "6.4.10"}
  summary: Prevention takes damage off a damage event, and counts as a kind of replacement.
select-player:
  numbers: {"2026": "6.5.2"}
  summary: The turn player picks who goes first. Each type of replacement effect then goes round the players, who order their own.
prevention-last:
  numbers: {"2026": "6.5.5"}
  summary: Prevention effects apply after every player's standard replacement effects.
select-player-for-all:
  numbers: {"2021": "Tales of Aria Rules Reprise"}
  summary: The turn player picks the order of the players, and each applies all of their replacement effects, prevention included.
trigger:
  numbers: {"2026": "6.6.5"}
  summary: An effect triggers when its trigger condition is met, and creates a layer for the stack.
trigger-targets:
  numbers: {"2026": "6.6.6a"}
  summary: A trigger's targets are declared as it goes on the stack. With no legal target, it ceases to exist.
trigger-order:
  numbers: {"2026": "6.6.6b"}
  summary: The turn player picks who adds their triggers to the stack first, and each player orders their own.

# Combat
action-in-combat:
  numbers: {"2026": "7.0.1a"}
  summary: While the combat chain is open, the only actions allowed are attacks in the resolution step.
new-attack:
  numbers: {"2026": "7.0.4a"}
  summary: A card put on a chain link as its attacking card is a new attack, on the same target.
attack-fails:
  numbers: {"2026": "7.2.2c"}
  summary: An attack with no legal target left, or whose source is gone, is cleared and the combat chain closes.
attack:
  numbers: {"2026": "7.2.3"}
  summary: In the attack step the attack has become a chain link, and effects trigger from attacking.
defend:
  numbers: {"2026": "7.3.2"}
  summary: Defending cards are declared together at the start of the defend step. They are not played.
defend-with:
  numbers: {"2026": "7.3.2a"}
  summary: The attacked hero may defend with equipment, and with cards from hand other than defense reactions.
defend-needs:
  numbers: {"2026": "7.3.2b"}
  summary: To be declared, a card needs a defense value, even 0, and must not be defending already.
defend-each-target:
  numbers: {"2026": "7.3.2f"}
  summary: With several targets, cards are declared for each in turn, clockwise from the attacker, and defend only that one.
damage-step:
  numbers: {"2026": "7.5.2"}
  summary: The attack deals the amount by which its power exceeds the total defense.
damage-each-target:
  numbers: {"2026": "7.5.2c"}
  summary: With several targets, damage is worked out and dealt for one at a time, in clockwise order.
hit:
  numbers: {"2026": "7.5.5"}
  summary: An attack hits when it deals its damage in the damage step.
not-a-hit:
  numbers: {"2026": "7.5.5a"}
  summary: Life lost in any other way does not make the attack a hit.
hit-prevented:
  numbers: {"2026": "7.5.5b"}
  summary: An attack whose damage is all prevented does not hit.
hit-suppressed:
  numbers: {"2026": "7.5.5c"}
  summary: An effect that stops triggers on a hit stops those on its damage too.
resolution-step:
  numbers: {"2026": "7.6.2"}
  summary: The chain link resolves, effects trigger from that, and go again gives an action point.
attack-gone:
  numbers: {"2026": "7.7.2c"}
  summary: The combat chain closes if its attack is gone before the damage has been worked out.
close-step:
  numbers: {"2026": "7.7.3"}
  summary: As the combat chain closes, effects trigger from that, and attacks and reactions leave the stack.
close-permanents:
  numbers: {"2026": "7.7.5"}
  summary: Equipment and weapons go back from the combat chain to their zones.
close-clear:
  numbers: {"2026": "7.7.6"}
  summary: Everything else on the combat chain goes to the graveyard.

# Keywords
action-empty-stack:
  numbers: {"2026": "8.1.1a"}
  summary: An action can be played or activated only when the stack is empty.
action-point:
  numbers: {"2026": "8.1.1c"}
  summary: An action costs an action point.
as-instant:
  numbers: {"2026": "8.1.1d"}
  summary: An action played as though it were an instant needs only priority, and costs no action point.
attack-reaction:
  numbers: {"2026": "8.1.2a"}
  summary: Only the attack's controller can use an attack reaction, and only in the reaction step.
defense-reaction:
  numbers: {"2026": "8.1.3a"}
  summary: Only the attacked hero's player can use a defense reaction, and only in the reaction step.
defense-reaction-defends:
  numbers: {"2026": "8.1.3b"}
  summary: A defense reaction becomes a defending card as it resolves.
block:
  numbers: {"2026": "8.1.12a"}
  summary: A block card cannot be played.
arrow:
  numbers: {"2026": "8.2.6a"}
  summary: An arrow is played only from the arsenal, by a player who controls a bow.
landmark:
  numbers: {"2026": "8.2.9b"}
  summary: A new landmark clears every other.
dominate:
  numbers: {"2026": "8.3.4"}
  summary: At most one card from hand can defend an attack with dominate.
go-again:
  numbers: {"2026": "8.3.5"}
  summary: Go again gives its controller an action point once the card, ability or chain link resolves.
boost:
  numbers: {"2026": "8.3.9"}
  summary: Boost is an optional cost of banishing the deck's top card. A Mechanologist card gives go again.
fusion:
  numbers: {"2026": "8.3.17"}
  summary: Fusion is an optional additional cost of revealing a card of the named element from hand.
overpower:
  numbers: {"2026": "8.3.22"}
  summary: At most one action card can defend an attack with overpower.
rune-gate:
  numbers: {"2026": "8.3.27"}
  summary: With enough Runechants, a card with rune gate can be played from the banished zone for nothing.
protect:
  numbers: {"2026": "8.3.31"}
  summary: A card with protect can defend any hero that an opponent attacks.
scrap:
  numbers: {"2026": "8.3.32"}
  summary: Scrap is an optional cost of banishing an item or equipment from the graveyard.
beat-chest:
  numbers: {"2026": "8.3.33"}
  summary: Beat chest is an optional cost of discarding a card with at least 6 power.
banish:
  numbers: {"2026": "8.5.1"}
  summary: A banished card goes to its owner's banished zone.
create:
  numbers: {"2026": "8.5.2"}
  summary: Creating a token puts it into the arena.
damage:
  numbers: {"2026": "8.5.3"}
  summary: A hero or an ally that is dealt damage loses that much life.
damage-living:
  numbers: {"2026": "8.5.3c"}
  summary: Only something with life can be dealt damage.
destroy:
  numbers: {"2026": "8.5.4"}
  summary: A destroyed card goes to its owner's graveyard.
discard:
  numbers: {"2026": "8.5.5"}
  summary: Discarding moves a card from a hand to the graveyard.
draw:
  numbers: {"2026": "8.5.6"}
  summary: A player who draws takes their deck's top card into their hand.
intimidate:
  numbers: {"2026": "8.5.10"}
  summary: An intimidated player banishes a random card from hand, face down, and gets it back in the end phase.
counters:
  numbers: {"2026": "8.5.14"}
  summary: A counter is put on an object.
reveal:
  numbers: {"2026": "8.5.17"}
  summary: A revealed card is shown to everyone, and stays where it is.
roll:
  numbers: {"2026": "8.5.18"}
  summary: A roll gives the number on the die.
shuffle:
  numbers: {"2026": "8.5.20"}
  summary: Shuffling leaves a zone in an order that nobody knows.
naming:
  numbers: {"2026": "8.5.21"}
  summary: To name a card is to declare a card's full name.
opt:
  numbers: {"2026": "8.5.22"}
  summary: To opt is to look at the deck's top cards, and put each back on the top or the bottom.
reload:
  numbers: {"2026": "8.5.23"}
  summary: To reload is to put a card from hand face down into an empty arsenal, if the player likes.
face-down:
  numbers: {"2026": "8.5.24"}
  summary: Turning a card face up makes it public, and turning it face down makes it private.
become:
  numbers: {"2026": "8.5.25"}
  summary: An object that becomes a copy has the other's printed properties in place of its own.
counter:
  numbers: {"2026": "8.5.26"}
  summary: A negated layer leaves the stack without resolving.
charge:
  numbers: {"2026": "8.5.29"}
  summary: To charge is to move a card from hand to the hero's soul.
add-defender:
  numbers: {"2026": "8.5.32"}
  summary: An effect can put a card on a chain link as a defending card.
freeze:
  numbers: {"2026": "8.5.34"}
  summary: A frozen card cannot be played, and its abilities cannot be activated.
control:
  numbers: {"2026": "8.5.35"}
  summary: A player who gains control of an object controls it in place of its last controller.
transform:
  numbers: {"2026": "8.5.36"}
  summary: What transforms into a permanent is put under it.
demi-hero:
  numbers: {"2026": "8.1.11b"}
  summary: A demi-hero that enters the arena in place of a hero is its player's hero for the rest of the game.
new-targets:
  numbers: {"2026": "1.8.5f"}
  summary: A new target must be a legal one. With no other, the target stays as it is.
attack-with:
  numbers: {"2026": "8.5.38"}
  summary: An effect can have a card attack without its being played.
create-card:
  numbers: {"2026": "8.5.40"}
  summary: A created card comes into being in the stated zone.
equip:
  numbers: {"2026": "8.5.41"}
  summary: A card is equipped to an empty zone of its kind, as a permanent.
awaken:
  numbers: {"2026": "8.5.43"}
  summary: An awakened card has its back-face active.
clash:
  numbers: {"2026": "8.5.45"}
  summary: In a clash each player reveals the top card of their deck, and the greatest power wins.
clash-winner:
  numbers: {"2026": "8.5.45a"}
  summary: The player who revealed the card with the greatest power has won the clash.
clash-no-power:
  numbers: {"2026": "8.5.45b"}
  summary: Any power, even 0, beats a card without power and beats revealing nothing.
clash-no-winner:
  numbers: {"2026": "8.5.45c"}
  summary: If no card has more power than all the others, nobody wins the clash.
clash-fails:
  numbers: {"2026": "8.5.45d"}
  summary: A clash needs at least two heroes.
wager:
  numbers: {"2026": "8.5.46"}
  summary: A wager is settled when the chain link resolves. The attacker takes the prize if the attack hit, and else the other player does.
wager-winner:
  numbers: {"2026": "8.5.46a"}
  summary: An attack has wagered once the effect is made. The winner is decided as the wager's trigger resolves.
amp:
  numbers: {"2026": "8.5.47"}
  summary: Amp adds to the next arcane damage that the player would deal this turn.
transcend:
  numbers: {"2026": "8.5.48"}
  summary: A card that transcends goes to its owner's hand with its back-face active.
mark:
  numbers: {"2026": "8.5.50"}
  summary: A hero can be given the marked condition.
exhaust:
  numbers: {"2026": "8.5.55"}
  summary: Tapping turns an untapped permanent.
ready:
  numbers: {"2026": "8.5.56"}
  summary: Untapping turns a tapped permanent back.
crowd:
  numbers: {"2026": "8.5.57"}
  summary: A hero that the crowd cheers or boos counts as cheered or booed.
sharpen:
  numbers: {"2026": "8.5.58"}
  summary: Sharpening adds a +1 power counter, and all of those are removed in the end phase.

# Additional rules
mark-removed:
  numbers: {"2026": "9.3.3"}
  summary: A hit by an opponent's source removes the mark, as part of the hit.
