"""What is so for a while, or for as long as a card is in play.

`_until` on an ability is a duration that its own words gave, and `_uses` says that it ends when it is used.
"""

from typing import Any

from engine.games.wow.characters import CARD_TYPES
from engine.games.wow.grammar.amounts import X, about_each, where_x_is
from engine.games.wow.grammar.nouns import IN_PLAY
from engine.text.english.continuous import Predicate, only_while, per
from engine.text.grammar import Grammar
from engine.text.meanings import (
    THIS,
    Fitting,
    Noun,
    Piece,
    anyone,
    combined,
    nouns_in,
    outcome,
    present,
    require,
    times,
)

grammar = Grammar()
Steps = list[Piece]
CHOSEN_RESISTANCE = "the chosen resistance"  # `completing` spells out each that can be chosen.


def static(change: Piece) -> Predicate:
    def about(noun: Noun) -> list[Piece]:
        if noun.how == "a":  # "A character dealt damage this way"
            require("is" in noun.query and not noun.options)
            noun = noun.having(how="each", plural=True)
        require("_card" not in noun.query or noun.query.keys() & {"zone", "_in_play"})
        values = {key: about_each(change[key], noun) for key in ("add",) if key in change}
        return [{"static": {"cards": noun, **change, **values}}]

    return about


def _is_a_group(cards: Any) -> bool:
    """A modifier of "allies in your party" goes on looking for them, but one of "those allies" does not (714.3e)."""
    if not isinstance(cards, Noun):
        return True
    return any(part.how == "each" and "is" not in part.query for part in cards.parts or [cards])


def timed(abilities: list[Piece], until: str | None = None) -> Steps:
    steps: Steps = []
    for each in abilities:
        ability = {key: value for key, value in each.items() if key not in ("_until", "_uses")}
        duration = each.get("_until", until)
        require(duration and (until is None or duration == until or duration.endswith("ready step")))
        if list(ability) == ["static"] and not _is_a_group(ability["static"]["cards"]):
            steps.append({"modify": {**ability["static"], "until": duration}})
            continue
        require(duration not in ("its next ready step", "this readies"))
        steps += _with_numbers_fixed(ability, {"until": duration, **present(uses=each.get("_uses"))})
    return steps


def _with_numbers_fixed(ability: Piece, lasting: Piece) -> Steps:
    """What a resolving link reads from the game is locked in (709.2d)."""
    body = ability.get("static", ability)
    keys = [key for key in ("add", "keyword_values", "less", "more") if key in body]
    moving = [value for key in keys for value in body[key].values() if not isinstance(value, int) and value != X]
    moving = [value for value in moving if value != {"minus": X}]
    if not moving:
        return [{"lasting": {"abilities": [ability], **lasting}}]
    require(all(value == moving[0] for value in moving) and not _reads_the_card_at_hand(moving[0]))
    locked = outcome("measure").having(kinds=("amount",))
    body = body | {key: {name: locked if v == moving[0] else v for name, v in body[key].items()} for key in keys}
    ability = {**ability, "static": body} if "static" in ability else body
    return [{"measure": {"value": moving[0]}}, {"lasting": {"abilities": [ability], **lasting}}]


def _reads_the_card_at_hand(value: Any) -> bool:
    return any(noun.path == "it" for noun, _ in nouns_in(value))


def _until(predicate: Predicate, until: str) -> Predicate:
    def about(noun: Noun) -> list[Piece]:
        abilities = predicate(noun)
        require(not any("_until" in each for each in abilities))
        return [{**each, "_until": until} for each in abilities]

    return about


def _while(predicate: Predicate, query: Piece) -> Predicate:
    def about(noun: Noun) -> list[Piece]:
        (ability, *others) = predicate(noun)
        require(not others and "static" in ability and isinstance(cards := ability["static"]["cards"], Noun))
        is_described = cards.how == "each" and "is" not in cards.query
        narrowed = cards.narrowed(query) if is_described else {"each": {"is": cards, **query}}
        return [{**ability, "static": {**ability["static"], "cards": narrowed}}]

    return about


def _on(turn: Any, predicate: Predicate) -> Predicate:
    return lambda noun: only_while({"turn_of": turn}, predicate(noun))


def _scaled(change: Piece, factor: Any) -> Piece:
    numbered = [keyword.rpartition(" ") for keyword in change.get("keywords", [])]
    require(change.keys() <= {"add", "keywords"} and all(number.isdecimal() for _, _, number in numbered))
    values = {name: times(int(number), factor) for name, _, number in numbered}
    return present(add=per(change["add"], factor) if "add" in change else None, keyword_values=values or None)


def _flag(name: str, amount: int) -> Piece:
    return {"flags": [f"{name} {amount}"]}


def _sides(attacker: Noun, defender: Noun | None) -> Piece:
    return present(attacker=Fitting(attacker), defender=defender and Fitting(defender))


def _forbid(defender: Noun | None, toll: int | None = None) -> Predicate:
    return lambda noun: [{"forbid": _sides(noun, defender), **present(unless_paid=toll)}]


def _only(defender: Noun) -> Predicate:
    return lambda noun: [{"forbid": {"attacker": Fitting(noun), "defender": {"not": Fitting(defender)}}}]


def _lure(defender: Noun) -> Predicate:
    return lambda noun: [{"lure": _sides(noun, defender)}]


def _can_protect(**parts: Noun | None) -> Predicate:
    queries = {key: Fitting(noun) for key, noun in parts.items() if noun}
    return lambda noun: [{"can": [{"event": "protect", "subject": Fitting(noun), **queries}]}]


def _sees_the_elusive(noun: Noun) -> list[Piece]:
    return [{"can": [{"event": "propose", "source": Fitting(noun)}]}]


def _hidden(noun: Noun) -> list[Piece]:
    pattern = {"event": "choose", "subject": {"all": [Fitting(noun), IN_PLAY]}, "player": "opponents"}
    return [{"cannot": [pattern]}]


def _enters(arrival: Piece) -> Predicate:
    def about(noun: Noun) -> list[Piece]:
        require(noun.path == THIS.path)
        return [{"enters": arrival}]

    return about


grammar.define(
    "gain",
    {
        "<signed> / <signed>": lambda atk, health: {"add": {"atk": atk, "health": health}},
        "the chosen resistance": {"keywords": [CHOSEN_RESISTANCE]},
        "<keyword_name> x": lambda keyword: {"keyword_values": {keyword: X}},
    },
)
grammar.define("gain_list", {"<gain> / <gain_list>": combined})
grammar.define("gains", {"<gain_list> <per>": _scaled})
grammar.define(
    "quality",
    {
        **{keyword: {"keywords": [keyword]} for keyword in ("elusive", "untargetable", "stealthed", "irradiated")},
        "(a protector|protectors)": {"keywords": ["protector"]},
        "in <form>": lambda forms: _one_form(forms),
        "instant": {"types": ["instant"]},
        "a/an <WORD>": lambda word: _tag(word),
        "sheep": {"types": ["sheep"]},
    },
)


def _one_form(forms: list[str]) -> Piece:
    require(len(forms) == 1)
    return {"keywords": forms}


def _tag(word: str) -> Piece:
    """A further tag takes none away (202.3). A card type would."""
    require(word not in (*CARD_TYPES, "protector", "equipment", "resource", "totem"))
    return {"types": [word]}


grammar.define(
    "keyword_names",
    {
        "<keyword_name>": lambda keyword: [keyword],
        "<keyword_name> (<and>|or) <keyword_names>": lambda keyword, _, rest: [keyword, *rest],
    },
)
_STAYS_DOWN = static({"flags": ["cannot ready"]})
grammar.define(
    "predicate",
    {
        "have/has/get(s)/gain(s) <gains>": None,
        "[also] have/has <gains>": static,
        "have/has <gain_list> <duration> <per>": lambda change, until, factor: _until(
            static(_scaled(change, factor)), until
        ),
        "have/has <gain_list> while <attribute> <per>": lambda change, query, factor: _while(
            static(_scaled(change, factor)), query
        ),
        "is/are [also] <quality> [and <quality>]": lambda one, other: static(combined(one, other or {})),
        "becomes a copy of <indefinite>": lambda noun: static({"copy": noun}),
        "lose(s) all powers": lambda: static({"silence": True}),
        "lose(s) and can't have powers": lambda: static({"silence": True, "cannot_regain": True}),
        "lose(s) and can't have <keyword_names>": lambda keywords: static({"lose": keywords, "cannot_regain": True}),
        "can't ready during (its controller 's|their controllers 's|your) ready step": lambda: _STAYS_DOWN,
        "can't ready during its controller 's next ready step": lambda: _until(_STAYS_DOWN, "its next ready step"),
        "can't ready during your next ready step": lambda: _until(_STAYS_DOWN, "next ready step"),
        "can't attack <cards>": _forbid,
        "can't attack [<cards>] unless their controller pays <NUMBER> for each attacker": _forbid,
        "can attack only <cards>": _only,
        "(can attack only|can only attack) <cards> if able": _lure,
        "must attack if able": lambda: static({"flags": ["must attack"]}),
        "must attack <duration> if able": lambda until: _until(static({"flags": ["must attack"]}), until),
        "can protect <cards>": lambda noun: _can_protect(place=noun),
        "can attack elusive heroes and allies": lambda: _sees_the_elusive,
        "can protect against <cards>": lambda noun: _can_protect(source=noun),
        "can't be targeted by opponents": lambda: _hidden,
        "can't be interrupted": lambda: lambda noun: [{"cannot": [{"event": "counter", "subject": Fitting(noun)}]}],
        "enters play exhausted": lambda: _enters({"exhausted": True}),
        "enters play with <number> damage": lambda amount: _enters({"damage": amount}),
        "enters play with <count> <counter> counter(s) [on it] [<per>]": lambda amount, name, factor: _enters(
            {"counters": per({name: amount}, factor)}
        ),
        "<predicate> while <attribute>": _while,
        "<predicate> on/during its controller 's turn": lambda predicate: _while(
            predicate, {"where": {"turn_of": "it"}}
        ),
        "<predicate> during each opponent 's turn": lambda predicate: _on("opponents", predicate),
    },
)
for _rule in (
    "cost(s) <resources> less [to play] [<per>]",
    "cost(s) <resources> more [to play] [<per>]",
):
    grammar.define("predicate", {_rule: None})

# What things cost. A `purchase` is a `costs` ability that lacks its player and its amount.


def _purchase(deed: str, noun: Noun | None = None, **notes: Any) -> Piece:
    require(noun is None or noun.is_definite or noun.how == "each" or "_uses" in notes)
    return {"costs": deed, "_cards": noun or Noun("each", plural=True), **notes}


def _as_a_weapon(noun: Noun) -> Noun:
    return noun.narrowed({"type": "weapon"}) if noun.how == "pronoun" else noun


def _pays(player: Noun, change: Piece, purchase: Piece, factor: Any, floor: int | None) -> list[Piece]:
    ability = {key: value for key, value in purchase.items() if key != "_cards"}
    noun = purchase["_cards"]
    if noun.path != THIS.path or "_uses" in ability:
        ability["cards"] = {"all": [Fitting(noun, counted=not noun.is_definite)], "controller": anyone(player)}
        if not noun.is_definite:
            ability["cards"] = Fitting(noun.narrowed({"controller": anyone(player)}), counted=True)
    else:
        require(player.path == "you")
    amounts = {key: per(value, factor) for key, value in change.items()}
    return [{**ability, **amounts, **present(minimum=floor and {"resources": floor})}]


grammar.define(
    "change", {"<resources> less": lambda less: {"less": less}, "<resources> more": lambda more: {"more": more}}
)
grammar.define(
    "purchase",
    {
        "to play <cards>": lambda noun: _purchase("play", noun),
        "to strike with <cards>": lambda noun: _purchase("strike", _as_a_weapon(noun)),
        "to complete quests": _purchase("complete"),
        "to complete <definite>": lambda noun: _purchase("complete", noun),
        "to play your next <described> <duration>": lambda noun, until: _purchase("play", noun, _uses=1, _until=until),
        "to complete your next quest <duration>": lambda until: _purchase("complete", _uses=1, _until=until),
        "the next time you strike with <cards> <duration>": lambda noun, until: _purchase(
            "strike", noun, _uses=1, _until=until
        ),
    },
)


def _from_graveyard(noun: Noun) -> list[Piece]:
    """Your own graveyard."""
    if noun.path == THIS.path:
        return [{"can": [{"event": "play", "subject": "this", "player": "you"}], "zone": "graveyard"}]
    require(noun.how in ("each", "target") and noun.query.get("zone") == "graveyard")
    return [{"can": [{"event": "play", "subject": Fitting(noun), "player": "you"}]}]


grammar.define(
    "lasts",
    {
        "<player> pay(s) <change> <purchase> [<per>] [, to a minimum of <NUMBER>]": _pays,
        "<player> pay(s) <change> <per> <purchase>": lambda player, change, factor, purchase: _pays(
            player, change, purchase, factor, None
        ),
        "as (this|this ability/ally/location) enters play , choose <words>": lambda words: [
            {"enters": {"choosing": words}}
        ],
        "you control <cards>": lambda noun: static({"controller": "you"})(noun),
        "you can have/control an additional pet": [{"static": {"cards": "you", **_flag("extra pet", 1)}}],
        "you have no maximum hand size": [{"static": {"cards": "you", "flags": ["unlimited hand"]}}],
        "<whose> maximum hand size is increased by <NUMBER>": lambda player, amount: [
            {"static": {"cards": anyone(player), **_flag("larger hand", amount)}}
        ],
        "<whose> maximum hand size is reduced by <NUMBER>": lambda player, amount: [
            {"static": {"cards": anyone(player), **_flag("smaller hand", amount)}}
        ],
        "you can play (<every>|<indefinite>|this from your graveyard)": lambda every, one: _from_graveyard(
            every or one or THIS
        ),
        "you may choose not to ready this during your ready step": [{"static": {"flags": ["may stay exhausted"]}}],
    },
)
grammar.define(
    "standing",
    {
        "<lasts> , where x is <value>": where_x_is,
        "<lasts> on your turn": lambda abilities: only_while({"turn_of": "you"}, abilities),
        "<lasts> [,] and <lasts>": lambda first, second: first + second,
        "while <condition> , <lasts> [,] and <lasts>": lambda condition, first, second: only_while(
            condition, first + second
        ),
    },
)


def _until_you_play(abilities: list[Piece], noun: Noun) -> Steps:
    so_far = {"times": {"event": "play", "player": "you", "subject": Fitting(noun.having(at=None), counted=True)}}
    no_more = {"equal": [so_far, outcome("measure").having(kinds=("amount",))]}
    return [{"measure": {"value": so_far}}, *timed(only_while(no_more, abilities), "turn")]


grammar.define(
    "step",
    {
        "<lasts>": timed,
        "while <condition> , <lasts> <duration>": lambda condition, abilities, until: timed(
            only_while(condition, abilities), until
        ),
        "while <condition> <duration> , <lasts> [, and <lasts>]": lambda condition, until, first, second: timed(
            only_while(condition, first + (second or [])), until
        ),
        "<lasts> <duration>": timed,
        "<lasts> this turn until you play a/an <nominal>": _until_you_play,
        "<definite> <feats> and <predicate> <duration>": lambda noun, feat, predicate, until: [
            *feat(noun),
            *timed(predicate(noun), until),
        ],
        "<duration> , <lasts>": lambda until, abilities: timed(abilities, until),
        "<duration> , <lasts> , and <lasts>": lambda until, first, second: timed(first + second, until),
    },
)
