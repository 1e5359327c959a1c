# Hero Realms has no rule numbers: a number here is a heading of the FAQ, or of a rulebook section that the FAQ names.

prepare:
  number: Why Champions Prepare at End of Turn
  summary: Your champions prepare as your own turn ends, so one that an opponent expends stays expended through your next turn.
exhaust:
  number: Expending Cards
  summary: An effect that expends a card only turns it sideways. Its expend ability is not used, and cannot be until the card is prepared.
guards:
  number: Guards and Non-Targeting Abilities
  summary: A prepared guard keeps attacks off its player, and attacks and targeting off their non-guard champions. It does nothing against an effect that does not target.
nothing-to-target:
  number: Nothing to Target
  summary: The part of an effect that has no target to take is skipped, and the rest still happens.
friends-and-enemies:
  number: Attack Enemies, Heal Friends
  summary: You may not attack your own side, and in the campaign you may not choose to give health to an enemy.
timing:
  number: Can I acquire cards, activate abilities, or otherwise act while something else is happening?
  summary: You act only in your own Main Phase, and only once everything else has finished, unless a card says otherwise.
defeated-players:
  number: Defeated Players
  summary: A player at 0 health is out. The Master's flipped cards finish resolving without affecting them, their turn ends, their minions and hazards pass to the next player, and their neighbours become nearby. The Master wins once nobody is left.
market-deck:
  number: When the Market Deck Runs Out
  summary: An empty Market deck is rebuilt by shuffling the sacrificed cards that came from the Market.
expended-guards:
  number: Villainous Attacks and Expended Guards
  summary: Only prepared guards come first in a villainous attack. An expended guard is treated like any other champion.
master-action:
  number: “Event” Misprint
  summary: An action that the Master flips is carried out, and then goes to the Master's discard pile.
giving-health:
  number: Giving Health to Other Players
  summary: While your area is clear, you may pass a whole gain of health to a nearby friend, unless the effect says who gains it.
new-character:
  number: Why Characters Start With Level 3 Abilities
  summary: A new character has a Level 1 skill and a Level 3 ability. Level 1 abilities are for buying later, as a second ability.
seating:
  number: When You Can Change Seating
  summary: Seats may change before any encounter, including another try at one that was lost.
opening-hands:
  number: 5-Card Opening Hands
  summary: In the campaign every player starts with five cards, whoever goes first.
damage:
  number: Masters “Deal Damage” Directly
  summary: Damage that an effect deals goes just where the effect says. It is not an attack, so guards do not stop it.
villainous-attack:
  number: Examples of Villainous Attacks
  summary: The Master stuns your prepared guards, highest affordable defense first. Once past them it defeats you if it can; if not, it stuns your other champions in the same way and damages you with the rest. You break ties.
combat-pool:
  number: Emptying the Master’s Combat Pool
  summary: The Master keeps no combat from one Master Step to the next.
masteries:
  number: Masteries and Leveling Up
  summary: Levelling up discards the Master's attached Masteries. Later ones still attach, even at its top level.
several-flips:
  number: When the Master Flips Multiple Cards
  summary: The Master's abilities for all the flipped cards resolve first and then the cards themselves, each in the order of flipping.
master-discards:
  number: When the Master Discards Multiple Cards
  summary: For each card that the Master must discard, look at the top of its deck and decide whether that card goes to its discard pile.
resetting:
  number: Resetting
  summary: Before the next encounter, or another try at a lost one, all cards go back to where they began and all health is reset.
encounters:
  number: Replaying Encounters
  summary: Each different result of an encounter is a separate version of your character, and you bring one version from the encounter before. Rewards never add up across replays.
promo-treasures:
  number: Earning Promo Treasures
  summary: In The Ruin of Thandar only, your class's promo may join the pool whenever you draw a random class treasure.
chapters:
  number: Replaying Chapters
  summary: You start a chapter with what you had after one completion of the chapter before, and the first chapter from scratch.
master-step:
  number: The Master Step
  summary: The part of a campaign turn in which the Master flips cards, uses its abilities and minions, and makes a villainous attack. This rulebook section was not checked.
upgrading:
  number: Upgrading Your Skills and Abilities
  summary: How a character gains better skills and abilities as the campaign goes on. This rulebook section was not checked.

# Rules that the FAQ takes for granted, and gives no heading.

turn:
  summary: A turn is a Main Phase, a Discard Phase that clears your pools, hand, actions and items, and a Draw Phase for five new cards.
play:
  summary: In your Main Phase you play cards from your hand for free. Champions stay in play; actions and items stay until the Discard Phase.
abilities:
  summary: In your Main Phase you may use the expend, ally and sacrifice abilities of your cards in play. An ally ability needs another card of the faction, and works once a turn.
gain:
  summary: Gold and combat go into pools that last for your turn. Health is added to your score at once, with no upper limit.
attack:
  summary: Combat equal to a champion's defense stuns it. Combat spent on a player takes away that much health.
acquire:
  summary: Pay a Market card's cost in gold to put it in your discard pile. The top card of the Market deck takes its place.
cost:
  summary: A cost in gold is paid from your pool, and must be paid in full.
condition:
  summary: An ability that sets a condition for its use is unavailable while that condition is false.
cannot:
  summary: What a card says cannot be done is not allowed, and what it says cannot happen does not.
limit:
  summary: An ability that says how often it works in a turn works no more often than that.
target:
  summary: You choose what an effect targets, from the cards or players that fit its description.
discard:
  summary: A discarded card goes to its owner's discard pile.
sacrifice:
  summary: A sacrificed card leaves its owner's deck for the Sacrifice Pile.
destroy:
  summary: A stunned champion or minion goes to its owner's discard pile. Damage in one turn equal to its defense stuns it.
draw:
  summary: You draw from the top of your own deck.
shuffle:
  summary: When a deck has too few cards, its discard pile is shuffled to make a new one.
defeat:
  summary: A player with no health left is out of the game.
areas:
  summary: In the campaign you can attack, target and heal in a nearby area or the Master's only while your own has no minions, unless the card has Focus. Nothing crosses into or out of a Blocked Off area.
