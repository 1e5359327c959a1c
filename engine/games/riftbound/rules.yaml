# The rules that the engine cites. An edition is left out where its text has no such rule.
attach:
  summary: Attaching links two cards on the board, so that one lends its effect to the other.
  numbers: {"1.2": "421.1", "1.3": "434.1", "1.4": "434.1"}
condition:
  summary: An ability that sets a condition on its use cannot be activated unless that condition is true.
  numbers: {"1.3": "377.2.b", "1.4": "377.2.b"}
cost:
  summary: A card's Energy and Power costs are paid together, after its choices are made.
  numbers: {"1.0": "561.1", "1.1": "354.1", "1.2": "354.1", "1.3": "357.1", "1.4": "357.1"}
create:
  summary: A token is played like a card, although it is not one.
  numbers: {"1.0": "555.2", "1.1": "347.2", "1.2": "347.2", "1.3": "350.2", "1.4": "350.2"}
damage:
  summary: Damage that is dealt to a unit is marked on it.
  numbers: {"1.0": "139.3.a", "1.1": "404.1.b", "1.2": "404.1.b", "1.3": "417.1.b", "1.4": "417.1.b"}
defeat:
  summary: A player who reaches the Victory Score, ahead of every opponent, wins.
  numbers: {"1.0": "633", "1.1": "445", "1.2": "449", "1.3": "467", "1.4": "472"}
destroy:
  summary: A killed permanent goes from the board to the trash.
  numbers: {"1.0": "604.1", "1.1": "415.1", "1.2": "415.1", "1.3": "428.1", "1.4": "428.1"}
discard:
  summary: A discarded card goes from the hand straight to the trash.
  numbers: {"1.0": "598.1", "1.1": "409.1", "1.2": "409.1", "1.3": "422.1", "1.4": "422.1"}
draw:
  summary: Drawing puts the top card of the Main Deck into the hand.
  numbers: {"1.0": "591.1", "1.1": "400.1", "1.2": "400.1", "1.3": "413.1", "1.4": "413.1"}
exhaust:
  summary: Exhausting marks something on the board as spent.
  numbers: {"1.0": "592.1", "1.1": "401.1", "1.2": "401.1", "1.3": "414.1", "1.4": "414.1"}
heal:
  summary: Healing clears the damage from a unit.
  numbers: {"1.1": "405.1", "1.2": "405.1", "1.3": "418.1", "1.4": "418.1"}
modify:
  summary: Effects change a unit's traits, abilities and Might through layers.
  numbers: {"1.0": "635", "1.1": "447", "1.2": "451", "1.3": "469", "1.4": "474"}
prevent:
  summary: Preventing damage reduces how much of it is dealt.
  numbers: {"1.3": "437.1", "1.4": "437.1"}
priority:
  summary: Only the player with priority can take an action of their own choosing.
  numbers: {"1.0": "512.1", "1.1": "312.1", "1.2": "312.1", "1.3": "312.1", "1.4": "312.1"}
ready:
  summary: Readying makes something on the board available again.
  numbers: {"1.0": "593.1", "1.1": "402.1", "1.2": "402.1", "1.3": "415.1", "1.4": "415.1"}
replace:
  summary: A replacement effect steps in as something is about to happen, and changes it.
  numbers: {"1.0": "573", "1.1": "366", "1.2": "366", "1.3": "369", "1.4": "369"}
reveal:
  summary: Revealing shows a card to every player.
  numbers: {"1.0": "600.1", "1.1": "411.1", "1.2": "411.1", "1.3": "424.1", "1.4": "424.1"}
target:
  summary: Targets are chosen as a spell or an ability goes on the chain, not as it resolves.
  numbers: {"1.0": "559.3", "1.1": "352.4", "1.2": "352.4", "1.3": "355.5", "1.4": "355.5"}
trigger:
  summary: A triggered ability goes on the chain when its condition is met.
  numbers: {"1.0": "583.3", "1.1": "376.3", "1.2": "376.3", "1.3": "383.3", "1.4": "383.3"}
accelerate:
  summary: Accelerate is an optional extra cost of 1 Energy and 1 Power that has the unit enter ready.
  numbers: {"1.0": "717.1.a", "1.1": "721.1.a", "1.2": "731.1.a", "1.3": "805.1.a", "1.4": "805.1.a"}
activate:
  summary: An activated ability goes on the chain.
  numbers: {"1.0": "577.3", "1.1": "370.2", "1.2": "370.2", "1.3": "377.3", "1.4": "377.3"}
assign:
  summary: Each side assigns damage equal to its total Might among the other side's units, the attacker first.
  numbers: {"1.0": "626.1.d", "1.1": "439.1.d", "1.2": "443.1.d", "1.3": "460.2.c", "1.4": "465.2.c"}
assign-immune:
  summary: No damage is lethal to a unit that cannot be dealt any, and none has to be assigned to it.
  numbers: {"1.1": "439.1.d.9", "1.2": "443.1.d.9", "1.3": "460.2.c.9", "1.4": "465.2.c.10"}
assign-lethal:
  summary: One unit must be assigned lethal damage before another is assigned any.
  numbers: {"1.0": "626.1.d.2", "1.1": "439.1.d.3", "1.2": "443.1.d.3", "1.3": "460.2.c.3", "1.4": "465.2.c.3"}
assign-no-excess:
  summary: A unit is assigned no more than lethal damage while there is another to assign to.
  numbers: {"1.1": "439.1.d.4", "1.2": "443.1.d.4", "1.3": "460.2.c.4", "1.4": "465.2.c.4"}
attached-inactive:
  summary: While a card is attached, its own printed rules text does nothing.
  numbers: {"1.2": "718.2", "1.3": "718.2", "1.4": "718.2"}
attacker:
  summary: The attacker is the player whose units contested the battlefield.
  numbers: {"1.0": "625.1.a.1", "1.1": "438.1.a.1", "1.2": "442.1.a.1", "1.3": "459.2.b.1", "1.4": "464.2.c.1"}
attackers-recalled:
  summary: If defenders survive the combat damage, the surviving attackers are recalled.
  numbers: {"1.0": "627.2", "1.1": "440.1.a.2", "1.2": "444.1.a.2", "1.3": "461.1.a.2", "1.4": "466.1.a.2"}
awaken:
  summary: A turn starts with its player readying everything that they control.
  numbers: {"1.0": "515.1.a", "1.1": "315.1.a", "1.2": "315.1.a", "1.3": "315.1.b", "1.4": "315.1.b"}
banish:
  summary: A banished card goes to banishment.
  numbers: {"1.0": "603.1", "1.1": "414.1", "1.2": "414.1", "1.3": "427.1", "1.4": "427.1"}
buff:
  summary: Buffing gives a unit a buff counter if it has none.
  numbers: {"1.0": "602.1.b", "1.1": "413.1.b", "1.2": "413.1.b", "1.3": "426.1.b", "1.4": "426.1.b"}
burn-out:
  summary: A player who must draw from an empty deck recycles their trash and gives an opponent a point.
  numbers: {"1.0": "607.2", "1.1": "418.2", "1.2": "418.2", "1.3": "431.2", "1.4": "431.2"}
channel:
  summary: The turn player channels two runes.
  numbers: {"1.0": "515.3.b", "1.1": "315.3.b", "1.2": "315.3.b", "1.3": "315.3.b", "1.4": "315.3.b"}
closed-state:
  summary: While there is a chain, only Reactions can be played or activated.
  numbers: {"1.0": "509.1.a", "1.1": "309.1.a", "1.2": "309.1.a", "1.3": "309.1.a", "1.4": "309.1.a"}
combat-chain:
  summary: As combat opens, the attacker's triggers go on the chain first and the defender's last.
  numbers: {"1.0": "551.1.a", "1.1": "438.1.b.1", "1.2": "442.1.b.1", "1.3": "459.2.d.1", "1.4": "464.2.e.1"}
combat-damage:
  summary: Each unit is dealt the combat damage that was assigned to it.
  numbers: {"1.1": "439.1.e", "1.2": "443.1.e", "1.3": "460.2.d", "1.4": "465.2.d"}
combat-heal:
  summary: Every unit, wherever it is, heals as combat is resolved.
  numbers: {"1.0": "627.5", "1.1": "440.1.a.1", "1.2": "444.1.a.1", "1.3": "461.1.a.1", "1.4": "466.1.a.1"}
conquer:
  summary: Gaining control of a battlefield that you have not scored this turn is a conquer.
  numbers: {"1.0": "630.1", "1.1": "442.1", "1.2": "446.1", "1.3": "464.1", "1.4": "469.1"}
contest-ends:
  summary: A battlefield stops being contested if its contester has left before a showdown begins.
  numbers: {"1.4": "323.11"}
contested:
  summary: A battlefield becomes contested when a unit arrives whose controller does not control it.
  numbers: {"1.0": "181.3.a", "1.1": "181.3.a", "1.2": "184.3.a", "1.3": "187.3.a", "1.4": "190.3.a"}
control-after-combat:
  summary: After combat, the player who still has units at the battlefield controls it.
  numbers: {"1.0": "627.3", "1.1": "440.2", "1.2": "444.2", "1.3": "461.5", "1.4": "466.5"}
control-after-showdown:
  summary: After a showdown without combat, the only player with units at the battlefield controls it.
  numbers: {"1.0": "181.4.a", "1.1": "345.2.a", "1.2": "345.2.a", "1.3": "348.2.a", "1.4": "348.2.a"}
control-lost:
  summary: A cleanup takes a battlefield from a player with no unit there, unless it is being fought over.
  numbers: {"1.0": "181.4.d", "1.1": "322.4", "1.2": "322.6", "1.3": "323.6", "1.4": "323.6"}
damage-step:
  summary: There is combat damage only if both attackers and defenders are still at the battlefield.
  numbers: {"1.0": "626.1.a", "1.1": "439.1.a", "1.2": "443.1.a", "1.3": "460.1", "1.4": "465.1"}
deathknell:
  summary: A Deathknell triggers when its permanent dies.
  numbers: {"1.0": "720.1.c", "1.1": "724.1.c", "1.2": "734.1.c", "1.3": "808.1.c", "1.4": "808.1.c"}
deathknell-noted:
  summary: In a cleanup, Deathknells trigger while the dying units are still on the board.
  numbers: {"1.2": "322.3", "1.3": "323.4", "1.4": "323.4"}
deflect:
  summary: An opponent's spell or ability costs extra Power to choose a unit with Deflect.
  numbers: {"1.0": "721.1.c", "1.1": "725.1.c", "1.2": "735.1.c", "1.3": "809.1.c", "1.4": "809.1.c"}
designation:
  summary: As combat opens, the units at the battlefield become attackers or defenders.
  numbers: {"1.0": "625.1.a", "1.1": "438.1.a.3", "1.2": "442.1.a.3", "1.3": "459.2.b.3", "1.4": "464.2.c.3"}
designation-late:
  summary: A unit that joins a combat takes its controller's side in the next cleanup.
  numbers: {"1.1": "322.3.a", "1.2": "322.5.a", "1.3": "323.2.a", "1.4": "323.2.a"}
designation-lost:
  summary: A unit that has left the combat stops being an attacker or a defender in the next cleanup.
  numbers: {"1.0": "521", "1.1": "322.3.c", "1.2": "322.5.c", "1.3": "323.2.c", "1.4": "323.2.c"}
designations-end:
  summary: Units stop being attackers and defenders.
  numbers: {"1.1": "440.1.a.3", "1.2": "444.1.a.3", "1.3": "461.7.a", "1.4": "466.7.a"}
destination:
  summary: Where a move will go is chosen as the spell or ability is played.
  numbers: {"1.1": "352.3", "1.2": "352.3", "1.3": "355.4", "1.4": "355.4"}
detach:
  summary: When a card leaves the board, whatever was attached to it is detached and stays.
  numbers: {"1.2": "719.5", "1.3": "719.5", "1.4": "719.5"}
end-of-turn-heal:
  summary: Every unit heals at the end of the turn.
  numbers: {"1.0": "517.2.a", "1.1": "317.2.b", "1.2": "317.2.b", "1.3": "317.2.b", "1.4": "317.2.b"}
ending-phase:
  summary: Effects that wait for the end of the turn happen in the Ending Step.
  numbers: {"1.0": "517.1.a", "1.1": "317.1.a", "1.2": "317.1.a", "1.3": "317.1.a", "1.4": "317.1.a"}
expiry:
  summary: Effects that last this turn all expire together at its end.
  numbers: {"1.0": "517.2.b", "1.1": "317.3.a", "1.2": "317.3.a", "1.3": "317.2.c", "1.4": "317.2.c"}
final-point:
  summary: A conquer gives the final point only to a player who has scored every battlefield this turn. Otherwise they draw.
  numbers: {"1.0": "632.1.b.2", "1.1": "444.1.b.2", "1.2": "448.1.b.2", "1.3": "466.1.b.2", "1.4": "471.1.b.1"}
ganking:
  summary: Only a unit with Ganking can make a standard move from one battlefield to another.
  numbers: {"1.0": "140.4.c.1", "1.1": "141.4.c.1", "1.2": "143.4.c.1", "1.3": "144.4.c.1", "1.4": "144.4.c.1"}
gear-recalled:
  summary: Gear that is loose at a battlefield is recalled in the next cleanup.
  numbers: {"1.0": "619.1", "1.1": "431.1", "1.2": "435.1", "1.3": "452.1", "1.4": "457.1"}
hidden:
  summary: For 1 Power, a Hidden card goes facedown at a battlefield that you control. From the next turn it is a free Reaction.
  numbers: {"1.0": "723.1.b", "1.1": "727.1.b", "1.2": "737.1.b", "1.3": "811.1.b", "1.4": "811.1.b"}
hidden-location:
  summary: A hidden permanent is played to the battlefield where it was hidden.
  numbers: {"1.1": "727.1.d.1", "1.2": "737.1.d.1", "1.3": "811.1.d.1", "1.4": "811.1.d.1"}
hidden-lost:
  summary: A hidden card goes to the trash once its player has lost the battlefield.
  numbers: {"1.0": "523", "1.1": "322.5", "1.2": "322.7", "1.3": "323.7", "1.4": "323.7"}
hidden-targets:
  summary: A card played from hiding chooses its targets at that battlefield.
  numbers: {"1.0": "723.1.d", "1.1": "727.1.d.2", "1.2": "737.1.d.2", "1.3": "811.1.d.2", "1.4": "811.1.d.2"}
hold:
  summary: Still controlling a battlefield in your Beginning Phase is a hold.
  numbers: {"1.0": "630.2", "1.1": "442.2", "1.2": "446.2", "1.3": "464.2", "1.4": "469.2"}
illegal-target:
  summary: A target that has become illegal is unaffected, and the rest of the effect goes ahead.
  numbers: {"1.0": "563.2.c.5", "1.1": "356.3.e.5", "1.2": "356.3.e.5", "1.3": "359.3.e.5", "1.4": "359.3.e.5"}
lethal-damage:
  summary: In a cleanup, every unit whose damage has reached its Might is killed.
  numbers: {"1.0": "520", "1.1": "322.2", "1.2": "322.4", "1.3": "323.5", "1.4": "323.5"}
move-by-effect:
  summary: Spells and abilities can move units.
  numbers: {"1.0": "612", "1.1": "423", "1.2": "427", "1.3": "444", "1.4": "449"}
neutral-open:
  summary: With no chain and no showdown, only the turn player can play cards or activate abilities.
  numbers: {"1.0": "510.1.a", "1.1": "310.1.a", "1.2": "310.1.a", "1.3": "310.1.a", "1.4": "310.1.a"}
passive:
  summary: A passive ability is a standing rule, which needs no chain.
  numbers: {"1.0": "568", "1.1": "361", "1.2": "361", "1.3": "364", "1.4": "364"}
permanent-enters:
  summary: A permanent leaves the chain at once. A unit enters exhausted, and a gear ready.
  numbers: {"1.0": "563.1", "1.1": "356.2", "1.2": "356.2", "1.3": "359.2", "1.4": "359.2"}
play:
  summary: Playing a card starts with putting it on the chain.
  numbers: {"1.0": "558", "1.1": "351", "1.2": "351", "1.3": "354", "1.4": "354"}
play-by-effect:
  summary: An effect can play a card as part of its resolution.
  numbers: {"1.0": "595.3", "1.1": "406.3", "1.2": "406.3", "1.3": "419.3", "1.4": "419.3"}
play-from-hand:
  summary: A card is played from the hand or the Champion Zone, unless an effect says otherwise.
  numbers: {"1.3": "419.1.a", "1.4": "419.1.a"}
points-by-effect:
  summary: The limit on the final point does not apply to points that an effect gives.
  numbers: {"1.0": "632.1.a.1", "1.1": "444.1.a.1", "1.2": "448.1.a.1", "1.3": "466.1.a.1", "1.4": "471.1.a.1"}
pool-empties:
  summary: Every rune pool empties before the Main Phase and at the end of the turn.
  numbers: {"1.0": "160", "1.1": "160", "1.2": "163", "1.3": "166", "1.4": "167"}
recall:
  summary: A recall sends a permanent to its base, and is not a move.
  numbers: {"1.0": "617", "1.1": "429", "1.2": "433", "1.3": "450", "1.4": "455"}
recycle:
  summary: A recycled card goes to the bottom of its deck.
  numbers: {"1.0": "594.1", "1.1": "403.1", "1.2": "403.1", "1.3": "416.1", "1.4": "416.1"}
reflexive:
  summary: A reflexive trigger becomes a new pending item on the chain.
  numbers: {"1.1": "381.1", "1.2": "381.1", "1.3": "388.1", "1.4": "388.1"}
repeat:
  summary: Paying for Repeat has the instructions carried out once more within the same resolution.
  numbers: {"1.2": "746.1.d", "1.3": "820.1.d", "1.4": "820.1.d"}
resolve:
  summary: The newest item on the chain resolves, and in full.
  numbers: {"1.0": "543.1", "1.1": "336.1", "1.2": "336.1", "1.3": "340.1", "1.4": "340.1"}
runes:
  summary: A basic rune is exhausted for 1 Energy, or recycled for 1 Power.
  numbers: {"1.0": "157.2", "1.1": "157.2", "1.2": "160.2", "1.3": "163.2", "1.4": "164.2"}
score:
  summary: Conquering or holding gives a point.
  numbers: {"1.0": "632.1", "1.1": "444.1", "1.2": "448.1", "1.3": "466.1", "1.4": "471.1"}
score-once:
  summary: A player scores each battlefield at most once a turn.
  numbers: {"1.0": "631", "1.1": "443", "1.2": "447", "1.3": "465", "1.4": "470"}
showdown:
  summary: A battlefield that is contested with no enemy there has a showdown of its own.
  numbers: {"1.0": "548.2", "1.1": "340.2", "1.2": "340.2", "1.3": "344.2", "1.4": "344.2"}
showdown-closes:
  summary: A showdown ends only when every player has passed in a row.
  numbers: {"1.0": "553.4.a", "1.1": "344.3.a", "1.2": "344.3.a", "1.3": "347.3.a", "1.4": "347.2.a"}
showdown-state:
  summary: During a showdown, only Actions and Reactions can be played or activated.
  numbers: {"1.0": "508.1.a", "1.1": "308.1.a", "1.2": "308.1.a", "1.3": "308.1.a", "1.4": "308.1.a"}
spell-resolves:
  summary: A spell goes to the trash once it has had its effect.
  numbers: {"1.0": "556.2", "1.1": "348.2", "1.2": "348.2", "1.3": "351.2", "1.4": "351.2"}
spend-buff:
  summary: Spending a buff takes one off the unit.
  numbers: {"1.0": "702.2.b", "1.1": "702.2.b", "1.2": "702.2.b", "1.3": "702.2.b", "1.4": "702.2.b"}
standard-move:
  summary: A standard move goes from base to a battlefield, or from a battlefield to base.
  numbers: {"1.0": "140.4", "1.1": "141.4", "1.2": "143.4", "1.3": "144.4", "1.4": "144.4"}
standard-move-cost:
  summary: The cost of a standard move is exhausting the unit.
  numbers: {"1.0": "140.2", "1.1": "141.2", "1.2": "143.2", "1.3": "144.2", "1.4": "144.2"}
standard-move-timing:
  summary: A standard move is made in your own Main Phase, with no chain and no showdown.
  numbers: {"1.0": "140.1", "1.1": "141.1", "1.2": "143.1", "1.3": "144.1", "1.4": "144.1"}
stun:
  summary: Stunning a unit leaves it stunned for the turn.
  numbers: {"1.0": "599.1", "1.1": "410.1", "1.2": "410.1", "1.3": "423.1", "1.4": "423.1"}
stunned:
  summary: A stunned unit adds no Might to its side's combat damage.
  numbers: {"1.0": "599.1.b", "1.1": "410.1.b", "1.2": "410.1.b", "1.3": "423.1.b", "1.4": "423.1.b"}
tank:
  summary: Combat damage has to be enough to kill every Tank before any goes to the other units on that side.
  numbers: {"1.0": "727.1.b", "1.1": "731.1.b", "1.2": "741.1.b", "1.3": "815.1.b", "1.4": "815.1.b"}
temporary:
  summary: Temporary kills a permanent as its controller's Beginning Phase opens, too early for it to hold.
  numbers: {"1.0": "728.1.b", "1.1": "732.1.b", "1.2": "742.1.b", "1.3": "816.1.b", "1.4": "816.1.b"}
trigger-cost:
  summary: A cost at the start of a trigger's effect is paid to put the trigger on the chain.
  numbers: {"1.3": "383.3.b", "1.4": "383.3.b"}
trigger-no-target:
  summary: A trigger without legal choices is removed from the chain.
  numbers: {"1.1": "390.3", "1.2": "390.3", "1.3": "402.3", "1.4": "402.4"}
trigger-optional:
  summary: A trigger that starts with "you may" is taken or declined before anyone can respond to it.
  numbers: {"1.3": "383.3.a", "1.4": "383.3.a"}
trigger-order:
  summary: Players put simultaneous triggers on the chain in turn order, from the turn player.
  numbers: {"1.0": "583.3.b.1", "1.1": "376.3.b.1", "1.2": "376.3.b.1", "1.3": "383.3.d.1", "1.4": "383.3.d.1"}
trigger-unpaid:
  summary: A player may refuse to pay a cost that a trigger has incurred, and it leaves the chain.
  numbers: {"1.1": "392.2", "1.2": "392.2", "1.3": "404.2", "1.4": "404.2"}
two-players-only:
  summary: A unit cannot move to a battlefield where two other players have units.
  numbers: {"1.0": "612.2", "1.1": "423.2", "1.2": "427.2", "1.3": "444.2", "1.4": "449.2"}
unit-location:
  summary: A unit is played to its controller's base, or to a battlefield that they control.
  numbers: {"1.0": "559.2", "1.1": "352.2", "1.2": "352.2.a", "1.3": "355.2.a", "1.4": "355.2.a"}
add:
  summary: Adding puts resources into a rune pool.
  numbers: {"1.1": "416.1", "1.2": "416.1", "1.3": "429.1", "1.4": "429.1"}
add-while-paying:
  summary: A Reaction that adds resources can be used whenever a payment is due.
  numbers: {"1.1": "416.3", "1.2": "416.3", "1.3": "429.3", "1.4": "429.3"}
additional-turn:
  summary: An additional turn comes straight after the current one.
  numbers: {"1.3": "735", "1.4": "735"}
ambush:
  summary: Ambush lets a unit be played as a Reaction to a battlefield where you have units.
  numbers: {"1.3": "822.1.b", "1.4": "822.1.b"}
backline:
  summary: A unit with Backline gets combat damage only after the others on its side have lethal damage.
  numbers: {"1.3": "826.3", "1.4": "826.3"}
bonus-damage:
  summary: All Bonus Damage is added up and applied once.
  numbers: {"1.1": "714", "1.2": "714", "1.3": "714", "1.4": "714"}
burn:
  summary: Burning puts the top cards of a deck into the trash.
  numbers: {"1.4": "440.1"}
cannot:
  summary: What a card forbids outweighs what another allows.
  numbers: {"1.1": "054.1", "1.2": "054.1", "1.3": "054.1", "1.4": "054.1"}
channel-by-effect:
  summary: Channeling puts the top runes of the rune deck on the board.
  numbers: {"1.1": "417.1", "1.2": "417.1", "1.3": "430.1", "1.4": "430.1"}
combat-result:
  summary: The only side with units left at the battlefield has won the combat.
  numbers: {"1.3": "461.3.a", "1.4": "466.3.a"}
control:
  summary: Control says which player has influence over a game object.
  numbers: {"1.1": "180", "1.2": "183", "1.3": "186", "1.4": "189"}
cost-change:
  summary: A discount can come from the card being played, or from any other effect.
  numbers: {"1.1": "353.4.a", "1.2": "353.4.a", "1.3": "356.4.a", "1.4": "356.4.a"}
counter:
  summary: What is countered leaves the chain and does nothing.
  numbers: {"1.1": "412.1.a", "1.2": "412.1.a", "1.3": "425.1.a", "1.4": "425.1.a"}
counters:
  summary: Counters are given to game objects on the board.
  numbers: {"1.4": "742"}
creating:
  summary: Creating brings a new game object into the game.
  numbers: {"1.3": "439.1", "1.4": "439.1"}
disempower:
  summary: Disempowering ends the Empowered status.
  numbers: {"1.4": "442.1"}
empower:
  summary: Empower is an activated ability for a card that is not Empowered.
  numbers: {"1.4": "827.1.c.1"}
empowering:
  summary: Empowering makes a game object Empowered.
  numbers: {"1.4": "441.1"}
end-main-phase:
  summary: A player with nothing more to do in their Main Phase ends the turn.
  numbers: {"1.1": "316.6", "1.2": "316.6", "1.3": "316.6", "1.4": "316.9"}
equip:
  summary: Equip is an activated ability that attaches the gear to one of your units.
  numbers: {"1.2": "744.1.c.2", "1.3": "818.1.c.2", "1.4": "818.1.c.2"}
flow:
  summary: Flow lets a spell be played from the trash for its own cost, and then banishes it.
  numbers: {"1.4": "829.1.b"}
hunt:
  summary: Hunt gives XP when its unit conquers or holds.
  numbers: {"1.3": "823.1.c.1", "1.4": "823.1.c.1"}
limit:
  summary: An ability cannot be activated once a limit on its use is reached.
  numbers: {"1.3": "377.2.b", "1.4": "377.2.b"}
modes:
  summary: Modes are chosen as a spell or an ability is played.
  numbers: {"1.3": "355.3", "1.4": "355.3"}
naming:
  summary: An effect can have a player name a card, a type or a tag.
  numbers: {"1.4": "760"}
power-domain:
  summary: Power has a domain, and pays costs of that domain.
  numbers: {"1.1": "156.2.a", "1.2": "159.2.a", "1.3": "162.2.a", "1.4": "163.2.a"}
predict:
  summary: Predicting is looking at the top of your deck, and recycling it if you wish.
  numbers: {"1.3": "436.1", "1.4": "436.1"}
quick-draw:
  summary: Quick-Draw is Reaction, and attaches the gear to a unit of yours when it is played.
  numbers: {"1.2": "745.1.d", "1.3": "819.1.d", "1.4": "819.1.d"}
replacing:
  summary: A token that replaces something takes over its statuses and effects.
  numbers: {"1.3": "438.1", "1.4": "438.1"}
split:
  summary: Split damage is shared out among its targets on resolution.
  numbers: {"1.1": "352.14.e", "1.2": "352.14.e", "1.3": "355.14.e", "1.4": "355.14.e"}
swap:
  summary: Swapping raises one value and lowers the other, so that they change places.
  numbers: {"1.2": "420.1", "1.3": "433.1", "1.4": "433.1"}
vision:
  summary: Vision has its player predict when the permanent is played.
  numbers: {"1.1": "733.1.b", "1.2": "743.1.b", "1.3": "817.1.b", "1.4": "817.1.b"}
weaponmaster:
  summary: Weaponmaster attaches an Equipment of yours for a reduced Equip cost when the unit is played.
  numbers: {"1.2": "747.1.b", "1.3": "821.1.b", "1.4": "821.1.b"}
