"""What players do to cards: moving, searching, interrupting, counters, tokens, and delays."""

from typing import Any

from engine.games.wow.characters import DAMAGE_TYPES
from engine.games.wow.grammar.amounts import where_x_is
from engine.games.wow.grammar.facts import tags_in
from engine.games.wow.grammar.nouns import CHOSEN
from engine.text.english import effects as shared
from engine.text.english.continuous import later
from engine.text.english.events import done_by, happens_to
from engine.text.english.sequences import provided
from engine.text.grammar import Grammar
from engine.text.meanings import (
    CARD,
    THIS,
    Noun,
    Piece,
    Quoted,
    combined,
    moved,
    nouns_in,
    outcome,
    related,
    require,
    times,
    verb_of,
)

grammar = Grammar()
Steps = list[Piece]


def put(noun: Noun, destination: Piece) -> Steps:
    return [{"put": {"cards": moved(noun), **destination}}]


def _back(noun: Noun, destination: Piece) -> Steps:
    """From a graveyard, if it has stayed there since it arrived (415.9b)."""
    there = {"each": {"is": related(moved(noun), "now", CARD), "zone": "graveyard"}}
    return [{"put": {"cards": there, **destination}}]


def _shuffled_in(noun: Noun, player: Noun) -> Steps:
    return [*put(noun, {"to": "deck"}), {"shuffle": {"who": player}}]


def _search(player: Noun, noun: Noun) -> Steps:
    """A search may fail to find a card of some description, and the deck is then shuffled (413)."""
    require(noun.how == "a" and "zone" not in noun.query and player.how not in ("a", "each"))
    options = dict(noun.options)
    if noun.query and not options.keys() & {"up_to", "any_number"}:
        options["up_to"] = options.pop("count", 1)
    found = noun.having(options=options).narrowed({"zone": "deck", "owner": player})
    return [{"pick": found}, {"shuffle": {"who": player}}]


def _look_and_choose(player: Noun, noun: Noun) -> Steps:
    require(noun.how == "a" and "zone" not in noun.query and player.how not in ("a", "each"))
    hand = {"zone": "hand", "owner": player}
    return [{"look": {"each": hand}}, {"pick": noun.narrowed(hand)}]


def _on_the_chain(noun: Noun) -> Noun:
    return noun if noun.is_definite or "on_chain" in noun.query else noun.narrowed({"on_chain": "card"})


def _remove_all(name: str, noun: Noun | None) -> Steps:
    require(noun is None or noun.is_definite)
    total = {"counters": name, "of": noun or THIS}
    return [{"measure": total}, *shared.counters({"minus": total}, name, noun or THIS)]


def _scaled(steps: Steps, factor: Any) -> Steps:
    """ "Discards a card for each …" multiplies the cards that are picked."""
    require(len(steps) == 1)
    verb = verb_of(steps[0])
    body = steps[0][verb]
    if isinstance(body, Noun):
        require(body.how == "a" and not body.options.keys() & {"up_to", "any_number"})
        count = times(body.options.get("count", 1), factor)
        return [{verb: body.having(options=body.options | {"count": count}, plural=True)}]
    return shared.scaled(steps, factor)


def _or_else(first: Steps, second: Steps) -> Steps:
    """Nobody can choose what cannot be done (709.2b), so "pay 4 or destroy this" is an "unless"."""
    require(verb_of(first[0]) in ("pay", "discard"))
    return [{"may": {"cost": first, "else": second}}]


def _only_if(steps: Steps, condition: Any) -> Steps:
    """ "Put an ally … if its cost is": the card is picked before it is asked about."""
    picks = [noun for noun, around in nouns_in(steps) if noun.how == "a" and not around]
    is_asked_about = any(noun.how == "pronoun" for noun, _ in nouns_in(condition))
    if len(picks) == 1 and is_asked_about and verb_of(steps[0]) == "put":
        return [{"pick": picks[0].having(moves="")}, *provided(condition, steps)]
    return provided(condition, steps)


def _delayed(pattern: Piece, steps: Steps) -> Steps:
    return later({"when": [pattern], "do": steps}, "forever", uses=1)


def _next_time(patterns: list[Piece], until: str, steps: Steps) -> Steps:
    return later({"when": patterns, "do": steps}, until, uses=1)


def _instead_of_drawing(patterns: list[Piece], steps: Steps) -> Piece:
    require(all(each["event"] == "draw" for each in patterns))
    return {"replace": patterns, "do": [{"cancel": {}}, *steps]}


def _chosen(cards: Noun | None, player: Noun | None) -> Steps:
    noun = cards or player
    require(noun and all(each.how in ("a", "target") for each in noun.parts or [noun]))
    return [{"pick": cards.narrowed({CHOSEN: True}) if cards and not cards.parts else noun}]


def _face(noun: Noun, face: str) -> Steps:
    return [{"turn": {"cards": noun, "face": face}}]


grammar.define(
    "no_draw",
    {
        "he skips drawing (it|that card) instead": [],
        "[you] draw <NUMBER> instead": lambda amount: [{"draw": {"amount": amount}}],
    },
)
grammar.define("replacement", {"if <coming_event> , <no_draw>": lambda *parts: [_instead_of_drawing(*parts)]})
grammar.define(
    "replacement",
    {
        "if you would draw a card , you may skip drawing it instead": [
            {"replace": [{"event": "draw", "player": "you"}], "optional": True, "do": [{"skip_draw": {}}]}
        ]
    },
)
grammar.define("owners", {"his": True, "(his|her|its) owner(s) 's": True})
grammar.define("face", {"face up": "up", "face down": "down"})
grammar.define(
    "destination",
    {
        "into hand": {"to": "hand"},
        "on top of your deck in any order": {"to": "deck", "position": "top"},
        "on top": {"to": "deck", "position": "top"},
        "on the bottom": {"to": "deck", "position": "bottom"},
        "(into play [under your control]|into your/his party)": {"to": "play"},
        "into play exhausted": {"to": "play", "exhausted": True},
        "into play with damage [on it] equal to its health minus/- <NUMBER>": lambda less: {
            "to": "play",
            "damage": {"sum": [{"stat": "health", "of": "it"}, -less]},
        },
        "into/in <row> face down [and ready]": lambda row: {**row, "face": "down"},
        "into/in <row> face down (and exhausted|, then exhaust it)": lambda row: {
            **row,
            "face": "down",
            "exhausted": True,
        },
    },
)
grammar.define(
    "row",
    {
        "your/his resource row(s)": {"to": "resources"},
        "its/her owner 's resource row": {"to": "resources", "under": "owner"},
    },
)
grammar.define(
    "action",
    {
        "put(s)/return(s)/place(s) <cards> <destination>": None,
        "put(s) <pile_cards> <destination>": put,
        "put(s) <definite> from play <destination>": put,
        "put(s) <definite> from (<owners>|the|that) graveyard <destination>": lambda noun, _, to: _back(noun, to),
        "put(s) <cards> <destination> and <cards> <destination>": lambda one, to, other, elsewhere: [
            *put(one, to),
            *put(other, elsewhere),
        ],
        "remove(s) <pile_cards> from the game": lambda noun: put(noun, {"to": "removed"}),
        "remove(s) <cards> from combat": lambda noun: [{"remove_from_combat": noun}],
        "shuffle(s) <pile_cards> into <whose> deck(s)": _shuffled_in,
        "search/searches <whose> deck for <indefinite>": _search,
        "look at <whose> hand and choose <indefinite>": _look_and_choose,
        "draw(s) another (card|one)": [{"draw": {"amount": 1}}],
        "draw(s) cards until you reach your maximum hand size": [
            {
                "draw": {
                    "amount": {"sum": [{"hand_size": "you"}, {"minus": {"count": {"zone": "hand", "owner": "you"}}}]}
                }
            }
        ],
        "interrupt <cards>": lambda noun: [{"counter": moved(_on_the_chain(noun))}],
        "attach to <cards>": lambda noun: [{"attach": {"to": noun}}],
        "ready or exhaust <indefinite>": lambda noun: [
            {"pick": noun},
            {"either": {"ready": [{"ready": noun}], "exhaust": [{"exhaust": noun}]}},
        ],
        "choose(s) (<cards>|<player>)": _chosen,
        "choose <words>": lambda words: [{"choose_word": words}],
        "say <QUOTE>": lambda _: [{"say": {}}],
        "flip <definite>": lambda noun: [{"flip": noun}],
        "turn(s) <cards> <face>": _face,
        "target <indefinite>": lambda noun: _targeted(noun),
        "add <count> <counter> counter(s)": shared.counters,
        "add <count> <counter> counter(s) to <cards>": shared.counters,
        "remove <count> <counter> counter(s)": lambda amount, name: shared.counters(times(amount, -1), name),
        "remove all <counter> counters [from <cards>]": _remove_all,
        "take(s) an extra turn after this one": [{"extra_turn": {}}],
        "skip(s) your/his next turn": [{"skip_turn": {}}],
        "double <card_s> atk <duration>": lambda noun, until: [
            {"modify": {"cards": noun, "add": {"atk": {"stat": "atk", "of": "it"}}, "until": until}}
        ],
        "<action> <per>": _scaled,
    },
)


def _targeted(noun: Noun) -> Steps:
    require(noun.how == "a")
    return [{"pick": noun.having(how="target")}]


grammar.define("word", {word: word for word in (*DAMAGE_TYPES, "ability", "ally", "equipment", "quest")})
grammar.define(
    "words",
    {"<word> [,] or <word>": lambda *words: list(words), "<word> , <words>": lambda word, rest: [word, *rest]},
)
grammar.define("duration", {"this combat": "this combat", "until the start of your next turn": "your next turn"})
grammar.define(
    "duration",
    {
        "while (this|this ally/armor/weapon) remains (in your party|under your control)": "this leaves",
        "while this remains exhausted": "this readies",
    },
)
grammar.define(
    "step",
    {
        "<order> or <order>": None,
        "<order> [,] or <step>": _or_else,
        "<order> <later>": lambda steps, pattern: _delayed(pattern, steps),
        "draw <count> card(s) , or <NUMBER> cards if <condition>": lambda amount, more, condition: [
            {"draw": {"amount": {"if": condition, "then": more, "else": amount}}}
        ],
    },
)
grammar.define(
    "steps",
    {
        "<step> if <condition>": _only_if,
        "<steps> , where x is/was <value>": where_x_is,
    },
)
grammar.define(
    "open_step",
    {
        "<later> [,] <steps>": _delayed,
        "at the end of the next turn , <steps>": lambda steps: _delayed(
            {"event": "turn start"}, _delayed({"event": "turn end"}, steps)
        ),
        "the next time <coming_event> <duration> , <no_draw>": lambda patterns, until, steps: later(
            _instead_of_drawing(patterns, steps), until, uses=1
        ),
        "when <player> next <deeds> <duration> , <steps>": lambda player, deeds, until, steps: _next_time(
            done_by(player, deeds), until, steps
        ),
        "when <cards> next <happenings> <duration> , <steps>": lambda noun, happenings, until, steps: _next_time(
            happens_to(noun, happenings), until, steps
        ),
        "for each damage dealt this way , <steps>": lambda steps: [
            {"repeat": {"times": outcome("deal").having(kinds=("amount",)), "do": steps}}
        ],
    },
)
grammar.define(
    "cost", {"{activate}": [{"exhaust": "this"}], "<NUMBER>": lambda number: [{"pay": {"resources": number}}]}
)

# Tokens (404.2). A `token` is the start of a card script.


def _token(unique: list[str], tags: str, kind: str, name: str | None) -> Piece:
    words = [word for word in tags.split() if word not in ("Alliance", "Horde", "Unique")]
    return {
        "name": name or " ".join(words),
        "types": [kind, *(["unique"] if "unique" in unique else []), *tags_in(tags)],
    }


def _attack(amount: int, kind: str | None) -> Piece:
    return {"atk": amount, "types": [f"{kind} damage"] if kind else []}


def _make(amount: Any, *parts: Piece | None) -> Steps:
    card: Piece = {}
    for part in filter(None, parts):
        card = combined(card, part)
    require("ally" not in card["types"] or card.keys() >= {"atk", "health"})
    return [
        {"token": {"card": {"name": card["name"], **card}, "amount": amount}, "as": Noun("made", plural=amount != 1)}
    ]


grammar.define("token_kind", {kind: kind for kind in ("ally", "armor", "item")})
grammar.define("token", {"<ALL> [unique] <QUOTE> <token_kind> token(s) [named <QUOTE>]": _token})
grammar.define(
    "token_trait",
    {
        "<NUMBER> [<damage_kind>] atk": _attack,
        "<NUMBER> health": lambda amount: {"health": amount},
        "<NUMBER> def": lambda amount: {"def": amount},
        "<keyword>": lambda keyword: {"keywords": [keyword]},
        "<QUOTE>": lambda text: {"abilities": [Quoted(text)]},
    },
)
grammar.define(
    "token_traits",
    {
        "<token_trait>": lambda trait: trait,
        "<token_trait> (<and>|/) <token_traits>": lambda first, _, rest: combined(first, rest),
    },
)
grammar.define(
    "token_stats",
    {"<NUMBER> <damage_kind> / <NUMBER> health": lambda atk, kind, health: _attack(atk, kind) | {"health": health}},
)
grammar.define(
    "action",
    {
        "put(s) <count> [<token_stats>] <token> [with <token_traits>] into play [with <token_traits>]": (
            lambda amount, stats, token, early, late: _make(amount, token, stats, early, late)
        ),
    },
)
