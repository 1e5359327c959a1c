"""Riftbound's events and their tags: what each means, and how a card says it."""

from engine.script.terms import Said

EVENTS = {
    "activate": Said(
        "An activated ability of `subject`, with a base Energy cost of `amount`, has resolved.",
        "{player} <use> an activated ability of {subject}",
    ),
    "activation": Said(
        "`player` has made the choices and paid the costs for an activated ability of `subject`.",
        "{player} <activate> an ability of {subject}",
    ),
    "add": Said("An ability of `source` adds to `player`'s rune pool.", "{player} <add> resources[ with {source}]"),
    "ambush": Said(
        "Only for `can`: `subject` is played to `place` as a Reaction.",
        "{subject} <be> played as a Reaction to {place}",
    ),
    "arrive": Said(
        "`subject`, which `player` plays, is about to enter the board. Replace it with `enter_ready`.",
        "{subject} <enter> the board",
    ),
    "attach": Said("`player` attaches `subject` to the card `place`.", "{player} <attach> {subject}[ to {place}]"),
    "attack": Said(
        "The unit `subject` first attacks in this combat, or `player` attacks the battlefield `subject`.",
        "[{this_battlefield}{player:a player} <attack> at {subject}|"
        "{player} <attack> at {subject}|{player} <attack>|{subject} <attack>|someone <attack>]",
    ),
    "banish": Said(
        "`player` banishes `subject`.",
        "[{player} <banish> {subject}|{player} <banish> a card|{subject} <be> banished|a card <be> banished]",
    ),
    "beginning phase": Said("`player`'s Beginning Phase starts, before scoring.", "{player} <start> a Beginning Phase"),
    "buff": Said(
        "`player` buffs `subject`.",
        "[{player} <buff> {subject}|{player} <buff> a unit|{subject} <be> buffed|a unit <be> buffed]",
    ),
    "burn": Said(
        "`player` burns `subject`, which is now in the trash.",
        "[{player} <burn> {subject}|{player} <burn> a card|{subject} <be> burned|a card <be> burned]",
    ),
    "channel phase": Said(
        "`player` is about to channel `amount` runes for the turn.", "{player} <channel> runes for the turn"
    ),
    "choose": Said(
        "`player` has targeted `subject` with `source`. It happens once for each choice.",
        "{player} <target> {subject}[ with {source}]",
    ),
    "combat begins": Said(
        "Combat begins at the battlefield `subject`, with `player` attacking.", "a combat <begin>[ at {subject}]"
    ),
    "combat ends": Said(
        "A combat ends that the unit `subject` was in, or that was at the battlefield `subject`.",
        "a combat <end>[ that involved {subject}]",
    ),
    "conquer": Said(
        "The unit `subject`, or `player` at the battlefield `subject`, conquers; `amount` is excess damage.",
        "[{this_battlefield}{player:a player} <conquer> at {subject}|"
        "{player} <conquer> at {subject}|{player} <conquer>|{subject} <conquer>|someone <conquer>]",
    ),
    "contest": Said("`player` contests the battlefield `subject`.", "{player} <contest> {subject:a battlefield}"),
    "deathknell": Said("`subject` is being killed, and its death was not replaced.", "{subject} <die>"),
    "defend": Said(
        "The unit `subject` first defends in this combat, or `player` defends the battlefield `subject`.",
        "[{this_battlefield}{player:a player} <defend> at {subject}|"
        "{player} <defend> at {subject}|{player} <defend>|{subject} <defend>|someone <defend>]",
    ),
    "detach": Said("`subject` is detached from the card `place`.", "{subject} <be> detached"),
    "disempower": Said(
        "`player` disempowers `subject`.",
        "[{player} <disempower> {subject}|{player} <disempower> a card|"
        "{subject} <be> disempowered|a card <be> disempowered]",
    ),
    "draw phase": Said(
        "`player`'s Draw Phase is about to begin. Cancel it to skip it.", "{player} <start> a Draw Phase"
    ),
    "empower": Said(
        "`player` makes `subject` Empowered.",
        "[{player} <empower> {subject}|{player} <empower> a card|{subject} <be> empowered|a card <be> empowered]",
    ),
    "end of turn": Said("`player`'s turn is ending.", "{player} <end> a turn"),
    "finalize": Said(
        "`player` has made the choices and paid the costs for the card or token `subject`.",
        "{player} <finalize> {subject}",
    ),
    "hide": Said(
        "`player` hides `subject` at `place`.",
        "[{player} <hide> {subject}|{player} <hide> a card|{subject} <be> hidden|a card <be> hidden]",
    ),
    "hold": Said(
        "The unit `subject` holds, or `player` holds the battlefield `subject`.",
        "[{this_battlefield}{player:a player} <hold> at {subject}|"
        "{player} <hold> at {subject}|{player} <hold>|{subject} <hold>|someone <hold>]",
    ),
    "ignore deflect": Said(
        "Only for `can`: `player` targets `subject`, at `place`, with `source` and owes no Deflect.",
        "{player} <ignore> the Deflect of {subject}[ for {source}]",
    ),
    "ignore tank": Said(
        "Only for `can`: `player` assigns damage at `place` as if `subject` had no Tank.",
        "{player} <ignore> the Tank of {subject:a unit}",
    ),
    "kill": Said(
        "`player` is responsible for killing `subject`, with `source`, by the effect of `via`.",
        "{player} <kill> {subject}[ with {source}]",
    ),
    "look": Said("`player` looks at `subject`.", "{player} <look> at {subject}"),
    "lose combat": Said(
        "`player` loses the combat at the battlefield `subject`.", "{player} <lose> a combat[ at {subject}]"
    ),
    "main phase": Said("`player`'s Main Phase starts.", "{player} <start> a Main Phase"),
    "might rises": Said(
        "The Might of `subject` has risen to `amount`. See the condition `reaches`.", "{subject:a unit} <gain> Might"
    ),
    "move": Said(
        "`player` moves the unit `subject` from `origin` to `place`.",
        "[{player} <move> {subject}|{player} <move> a unit|"
        "{subject} <move>|a unit <move>][ from {origin}][ to {place}]",
    ),
    "play to": Said(
        "Only for `can` and `cannot`: `player` plays `subject` to `place`, a battlefield or a base.",
        "[{player} <play> {subject}|{player} <play> a card|{subject} <be> played|a card <be> played] to {place}",
    ),
    "play token": Said(
        "`player` is about to play `amount` of the token `subject`.", "{player} <play> {subject} as a token"
    ),
    "play": Said(
        "`player` has played `subject`: a permanent has entered, or a spell has resolved.",
        "[{player} <play> {subject}|{player} <play> a card|{subject} <be> played|a card <be> played]",
    ),
    "recall": Said("`subject` is recalled.", "{subject} <be> recalled"),
    "recycle": Said(
        "`player` recycles `subject`.",
        "[{player} <recycle> {subject}|{player} <recycle> a card|{subject} <be> recycled|a card <be> recycled]",
    ),
    "reduce might": Said(
        "`player`'s effect of `source` is about to give `subject` `amount` less Might.",
        "{subject:a unit} <lose> Might to an effect",
    ),
    "return": Said(
        "`player`'s effect of `source` is about to put `subject` into its owner's hand.",
        "{subject} <be> put into a hand",
    ),
    "reveal from deck": Said(
        "`player` is about to reveal cards from the top of a deck.", "{player} <reveal> cards from a deck"
    ),
    "score": Said(
        "The unit `subject`, or `player` at the battlefield `subject`, conquers or holds.",
        "[{this_battlefield}{player:a player} <score> at {subject}|"
        "{player} <score> at {subject}|{player} <score>|{subject} <score>|someone <score>]",
    ),
    "showdown": Said(
        "A showdown begins at the battlefield `subject`, which `player` contested.", "a showdown <begin>[ at {subject}]"
    ),
    "spend buff": Said("`player` spends a buff from `subject`.", "{player} <spend> a buff[ from {subject}]"),
    "spend": Said(
        "`player` pays `amount` of the tagged pool; if it is to play a card, that is `subject`.",
        "{player} <spend> {tag:resources}[ to play {subject}]",
    ),
    "stun": Said(
        "`player` stuns `subject`.",
        "[{player} <stun> {subject}|{player} <stun> a unit|{subject} <be> stunned|a unit <be> stunned]",
    ),
    "tie": Said(
        "The attackers of `player` at the battlefield `subject` are about to be recalled.",
        "{player} <tie> a combat as the attacker",
    ),
    "trash": Said(
        "Only for `replace`: `subject` is about to go to the trash of `player`.", "{subject} <be> put into a trash"
    ),
    "trigger": Said("Only for `cannot`: an ability of `subject` triggers.", "{subject} <trigger> an ability"),
    "win combat": Said(
        "The unit `subject`, or `player` at the battlefield `subject`, wins a combat.",
        "[{player}|{subject}|someone] <win> a combat",
    ),
}

TAGS = {
    "combat": "On `damage`: it is combat damage.",
    "hidden": Said("On `play`: the card was played from hiding.", "from hiding"),
    "to base": Said("On `move`: the unit moves to its base.", "to base"),
    "to battlefield": Said("On `move`: the unit moves to a battlefield, which is `there`.", "to a battlefield"),
    "points": "On `gain`: points are gained.",
    "scoring": Said("On `gain`: the point is for a `conquer` or a `hold`, which is a tag too.", "by scoring"),
    "conquer": Said("On `gain`: the point is for conquering.", "points for conquering"),
    "hold": Said("On `gain`: the point is for holding.", "points for holding"),
    "xp": "On `gain` and `spend`: it is XP.",
    "energy": "On `spend`: it is Energy.",
    "power": "On `spend`: it is Power.",
    "effect": Said("On `damage` and `move`: a spell or an ability does it.", "through a spell or an ability"),
    "standard": Said("On `move`: it is a standard move.", "with a standard move"),
    "chosen": Said(
        "The spell or ability that is resolving targets the event's subject.", "by an effect that targets it"
    ),
    "beginning phase": Said(
        "On an event that can be replaced, such as `destroy`: it is in a Beginning Phase.", "in a Beginning Phase"
    ),
    "uncontrolled": Said("On `conquer`: nobody controlled the battlefield.", "where nobody had control"),
    "after attack": Said("On `conquer`: its player was the attacker in a combat.", "after an attack"),
    "hand": "On `leave`: the card goes to a hand.",
    "temporary": "On `trigger`: it is that keyword's.",
    "deathknell": "On `trigger`: it is that keyword's.",
}
