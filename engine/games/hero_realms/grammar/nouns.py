"""Cards, players, areas and amounts."""

from typing import Any

from engine.games.hero_realms.vocabulary import FACTIONS
from engine.text.english.nouns import THAT_PLAYER, picked, singular
from engine.text.grammar import Grammar
from engine.text.meanings import OPPONENTS, PLAYER, YOU, Fitting, Noun, Piece, combined, fixed, outcome, require

grammar = Grammar()

PLAYERS = ["hero", "master"]
ANYONE = Noun("target", {"type": PLAYERS}, kinds=(PLAYER,))
NEARBY = "you.nearby"
MARKET_ROW = {"zone": "market", "not": {"keyword": "own pile"}}


def _named(player: Noun) -> Noun:
    require(player.how in ("fixed", "target"))
    return player


grammar.define("stat", {"cost": "cost", "defense": "defense"})
grammar.define("pool", {name: name for name in ("gold", "combat", "health")})
grammar.define("pile", {"discard pile(s)": "discard"})
grammar.define(
    "resources",
    {
        "<number> <pool>": lambda amount, pool: {pool: amount},
        "<number> <pool> and <resources>": lambda amount, pool, rest: combined({pool: amount}, rest),
    },
)
grammar.define("faction", {word: word for word in FACTIONS})
grammar.define(
    "head",
    {
        "guard": Noun(query={"type": "champion", "keyword": "guard"}),
        "guards": Noun(query={"type": "champion", "keyword": "guard"}, plural=True),
        "namesake": Noun(query={"namesake": "this"}),
        "<type> (or|and) player": lambda word: Noun(query={"type": [word, *PLAYERS]}),
        "player or <nominal>": lambda noun: Noun(query={"any": [{"type": PLAYERS}, singular(noun).query]}),
    },
)
grammar.define("adjective", {"guard": {"keyword": "guard"}, "non - guard": {"not": {"keyword": "guard"}}})
grammar.define("adjective", {"nearby": {"area": NEARBY}})
grammar.define("they", {"they": THAT_PLAYER.having(possessive=True)})
grammar.define("price", {"<number> [gold]": lambda number: number})
grammar.define(
    "cost_bound",
    {
        "<price> or <or_more>": lambda number, test: {test: {"cost": number}},
        "<price>": lambda number: {"equal": {"cost": number}},
    },
)
grammar.define(
    "qualifier",
    {
        "in play": {},
        "<they> control": lambda player: {"controller": player},
        "<player> control(s)": lambda player: {"controller": _named(player)},
        "you have in play": {"controller": YOU},
        "(of cost|that costs) <cost_bound>": lambda query: query,
        "with cost <NUMBER> gold or <or_more>": lambda number, test: {test: {"cost": number}},
        "without a cost": {"not": {"at_least": {"cost": 0}}},
        "in <area>": lambda area: {"area": area},
        "(not|that isn't) in <area>": lambda area: {"not": {"area": area}},
        "that 's been damaged this turn": {"more": {"damage": 0}},
        "in the market": MARKET_ROW,
        "from the market row": MARKET_ROW,
        "of your choice": {"_options": {"by": YOU}},
    },
)
grammar.define(
    "area",
    {
        "your area": YOU,
        "a nearby area": NEARBY,
        "target area": ANYONE,
        "that area": Noun("pronoun", kinds=(PLAYER,)),
    },
)
grammar.define("zone", {"your hand (or|and / or) discard pile": {"zone": ["hand", "discard"], "owner": YOU}})
grammar.define(
    "indefinite",
    {
        "any <described>": lambda noun: picked(singular(noun)),
        "<how_many> total <described>": lambda options, noun: picked(noun, **options),
        "any of <group>": lambda group: picked(Noun(query={"is": group}), any_number=True),
        "the top card of <whose> decks": lambda players: Noun(
            "selector", options={"top": 1, "of": players}, plural=True
        ),
        "the top <number> cards of the market deck": lambda count: Noun(
            "selector", options={"top": count, "of": "market", "zone": "market deck"}, plural=True
        ),
    },
)


def you_and(player: Noun) -> Noun:
    return Noun("both", parts=(YOU, player), kinds=(PLAYER,), plural=True)


grammar.define(
    "player",
    {
        "target player": ANYONE,
        "another target player": ANYONE.narrowed({"not": "you"}),
        "target master": Noun("target", {"type": "master"}, kinds=(PLAYER,)),
        "[<how_many>] target nearby player(s)": lambda options: picked(
            Noun(query={"is": NEARBY}, kinds=(PLAYER,)), "target", **options or {}
        ),
        "each nearby player": fixed(NEARBY, PLAYER),
        "each opposing player": OPPONENTS,
        "the active player": fixed("turn_player", PLAYER),
        "the master": fixed("master", PLAYER),
        "those players": Noun("pronoun", kinds=(PLAYER,), plural=True),
        "you and <player>": you_and,
    },
)


def deeds_this_turn(event: str, query: Piece) -> Piece:
    return {"times": {"event": event, "player": "you", "subject": query}}


def _already_played(noun: Noun) -> Piece:
    require(not noun.other and "not" not in noun.query)
    return deeds_this_turn("play", {**singular(noun).query, "not": "this"})


grammar.define(
    "per",
    {
        "for each <nominal> you stunned this turn": lambda noun: deeds_this_turn("destroy", singular(noun).query),
        "for each <nominal> you 've already played this turn": _already_played,
        "for each faction you have in play": {"factions": {"controller": "you"}},
    },
)
grammar.define(
    "term",
    {
        "the starting size of the party": {"party_of": "you"},
        "the total cost of <group>": lambda group: {"printed": "cost", "of": group.having(possessive=True)},
    },
)
grammar.define("deed", {"stun(s)/stunned <cards>": lambda noun: {"event": "destroy", "subject": Fitting(noun, "it")}})
grammar.define(
    "deed", {"acquire(s)/acquired <cards>": lambda noun: {"event": "acquire", "subject": Fitting(noun, "it")}}
)
grammar.define(
    "happening",
    {
        "becomes stunned": {"event": "destroy", "_moves": True},
        "goes to your discard pile": {"event": "to_discard", "player": "you"},
    },
)


def _combat_this_turn(test: tuple[str, Any]) -> Piece:
    """What is in the pool, and what has been spent from it."""
    return {test[0]: [{"sum": [{"pool": "combat"}, {"total": {"event": "attack", "player": "you"}}]}, test[1]]}


grammar.define(
    "fact",
    {
        "there are any <described>": lambda noun: {"exists": Fitting(noun, counted=True)},
        "you can target <player>": lambda player: {"can_target": player},
        "you have all four factions in play": {"at_least": [{"factions": {"controller": "you"}}, len(FACTIONS)]},
        "playing this would give you <bound> combat this turn": _combat_this_turn,
        "that card has no cost": {"exists": {"is": outcome("discards"), "not": {"at_least": {"cost": 0}}}},
        "<fact> when you play this": lambda fact: fact,
    },
)
grammar.define("duration", {"until the end of your next turn": "end of your next turn"})
