"""Riftbound's instructions."""

from collections.abc import Sequence
from typing import Any

from engine.games.riftbound.grammar.finishing import up_front
from engine.games.riftbound.grammar.nouns import AT_A_BATTLEFIELD, ME, a_place, chosen
from engine.text.english.continuous import later
from engine.text.english.effects import deal, scaled, shield
from engine.text.english.nouns import IT, THEM, picked, singular
from engine.text.english.sequences import Steps, have, may
from engine.text.grammar import Grammar
from engine.text.meanings import (
    PLAYER,
    THIS,
    YOU,
    Fitting,
    Noun,
    Piece,
    anyone,
    combined,
    moved,
    nouns_in,
    outcome,
    present,
    require,
    verb_of,
)

grammar = Grammar()
_FROM_NEXT = Noun("each", {"is": "from_next_player"}, kinds=(PLAYER,))


def _in_digits(verb: str, amount: int, words: Sequence[str]) -> Steps:
    """In words, "draw one" is about cards that were looked at."""
    require(words[1].isdigit() or len(words) > 2)
    return [{verb: {"amount": amount}}]


def _drawn(noun: Noun) -> Steps:
    require(noun.is_definite or "is" in noun.query)
    return [{"draw_cards": moved(noun)}]


def _on_the_board(verb: str) -> Any:
    def act(noun: Noun) -> Steps:
        require("zone" not in noun.query)
        return [{verb: noun}]

    return act


def _move(noun: Noun, origin: Piece | None, destination: Piece | None) -> Steps:
    require(noun.types.isdisjoint({"gear", "equipment"}) and not (origin and noun.is_definite))
    require(destination or "located" not in noun.query)  # "There" may be where it goes.
    noun, destination = noun.narrowed(origin or {}).having(moves="place"), destination or {}
    together = {"together": True} if noun.plural and "among" in destination else {}
    return [{"move": {"cards": noun, **destination, **together}}]


def _play(noun: Noun, terms: Piece | None) -> Steps:
    require(noun.is_definite or not noun.query.keys().isdisjoint({"zone", "is"}))
    return [{"play": {"cards": moved(noun), **(terms or {})}}]


def _token(amount: Any, ready: Any, might: int | None, name: str, kind: str, extras: Piece | None) -> Steps:
    token = {"token": name, "amount": amount, **present(might=might, ready=ready)}
    made = Noun("made", {"type": kind}, plural=amount != 1)
    return [{"play_token": combined(token, extras or {}), "as": made}]


def give(noun: Noun, change: Piece, until: str | None, more: Piece | None = None) -> Steps:
    """`more` is a floor, or a number to multiply by."""
    more = dict(more or {})
    factor = more.pop("_per", None)
    steps = [{"modify": {"cards": noun, **change, "until": until or "forever", **more}}]
    return scaled(steps, factor) if factor else steps


def _fight(pair: Noun) -> Steps:
    other = {"each": {"is": pair, "not": "it"}}
    blow = {"deal": {"amount": {"stat": "might", "of": "it"}, "from": "it", "to": other}}
    return [{"for_each": {"cards": pair, "do": [blow]}}]


def _split(amount: int, noun: Noun) -> Steps:
    require(noun.options == {"any_number": True})
    return deal({"amount": amount, "split": True}, noun.having(options={"up_to": {"with_bonus": amount}}))


def reflexive(steps: Steps) -> Steps:
    return [{"do_this": up_front({"do": steps})}]


def _may_pay(player: Noun, cost: Steps, steps: Steps) -> Steps:
    if verb_of(steps[0]) == "play" and steps[0]["play"]["cards"].path == THIS.path and verb_of(cost[0]) == "pay":
        # What is paid "to play me" is all that is paid.
        steps = [{"play": {"ignoring": "cost", **steps[0]["play"]}}, *steps[1:]]
    offer = [may(steps, cost)[0] | {"_to": "may"}]
    return offer if player.path == YOU.path else have(player, offer)


def _must_pay(cost: Steps, steps: Steps) -> Steps:
    return [may(steps, cost)[0] | {"_to": "must"}]


def _triggered(trigger: Piece, steps: Steps) -> Piece:
    return {**trigger, "do": steps}


def _at_end_of_turn(steps: Steps) -> Steps:
    return later({"when": [{"event": "end of turn"}], "do": steps}, "turn", uses=1)


def _next_phase(phase: str, steps: Steps) -> Steps:
    require(all(noun.path != "here" for noun, _ in nouns_in(steps)))  # By then, it may be elsewhere.
    return later(up_front({"when": [{"event": phase, "player": anyone(YOU)}], "do": steps}), "forever", uses=1)


def _if_this_kills(noun: Noun, steps: Steps) -> Steps:
    require(verb_of(steps[0]) != "do_this")
    return later({"when": [{"event": "kill", "subject": Fitting(noun), "via": "this"}], "do": steps}, "turn", uses=1)


def _raise_to(noun: Noun, value: Any, until: str) -> Steps:
    gap = {"max": [0, {"sum": [value, {"minus": {"stat": "might", "of": "it"}}]}]}
    return give(noun.having(possessive=False), {"add": {"might": gap}}, until)


def _for_each(steps: Steps, factor: Any) -> Steps:
    require(verb_of(steps[0]) != "modify")  # "Give" reads its own "for each".
    made = steps[0].get("as")
    return scaled([{**steps[0], "as": made.having(plural=True)}] if isinstance(made, Noun) else steps, factor)


def _from_trash(amount: int, zone: Piece) -> Steps:
    return [{"recycle": moved(picked(Noun(query=zone), "choose", count=amount))}]


def _spend_buffs(options: Piece) -> Steps:
    buffed = Noun(query={"type": "unit", "controller": "you", "state": "buffed"})
    return [{"spend_buff": picked(buffed, "choose", **options)}]


grammar.define(
    "action",
    {
        "draw(s) <count> card(s)": None,
        "draw(s) <number> [card(s)] <ALL>": lambda amount, words: _in_digits("draw", amount, words),
        "draw(s) a card": [{"draw": {"amount": 1}}],
        "draw(s) <cards>": _drawn,
        "discard(s) <number> <ALL>": lambda amount, words: [
            _in_digits("discards", amount, words)[0] | {"as": Noun("made", plural=amount > 1, moves="zone")}
        ],
        "destroy(s) <cards>": None,
        "kill(s) <cards>": lambda noun: _on_the_board("kill")(moved(noun)),
        **{f"{verb}(s) <cards>": _on_the_board(verb) for verb in ("stun", "buff", "heal", "empower", "disempower")},
        "recall(s) <cards>": lambda noun: _on_the_board("recall")(noun.having(moves="place")),
        "detach(es)/unattach <cards>": _on_the_board("detach"),
        "recycle(s) <cards>": lambda noun: [{"recycle": moved(noun)}],
        "recycle(s) <NUMBER> from <zone>": _from_trash,
        "banish(es) <cards>": lambda noun: [{"banish": moved(noun)}],
        "counter(s) <cards>": lambda noun: [{"counter": moved(noun)}],
        "ready or exhaust <cards>": lambda noun: [
            {"pick": noun},
            {"either": {"ready": [{"ready": noun}], "exhaust": [{"exhaust": noun}]}},
        ],
        "put(s) <NUMBER> <destination>": lambda amount, place: [
            {"put": {"cards": moved(picked(Noun(query={"is": THEM}), count=amount)), **place}}
        ],
        "channel(s) <count> rune(s) [<exhausted>]": lambda amount, state: [
            {"channel": {"amount": amount, **present(exhausted=state)}}
        ],
        "predict(s) [<number>]": lambda amount: [{"predict": {"amount": amount or 1}}],
        "burn(s) <number>": lambda amount: [{"burn": {"amount": amount}}],
        "score(s)/gain(s) <number> point(s)": lambda amount: [{"score": {"amount": amount}}],
        "gain(s) <resources>": None,
        "lose(s) <resources>": None,
        "gain(s) <number> xp": lambda amount: [{"gain": {"xp": amount}}],
        "spend(s) <number> xp": lambda amount: [{"pay": {"xp": amount}}],
        "spend(s) a buff": _spend_buffs({}),
        "spend(s) any number of buffs": _spend_buffs({"any_number": True}),
        "spend(s) <card_s> buff": lambda noun: [{"spend_buff": noun}],
        "add(s) <symbols>": lambda amounts: [{"add": amounts}],
        "pay any amount of energy to add that much {any}": [
            {"pay_any": "energy", "as": "paid"},
            {"add": {"power": "paid"}},
        ],
        "pay any amount of {any} to add that much energy": [
            {"pay_any": "power", "as": "paid"},
            {"add": {"energy": "paid"}},
        ],
        "move(s) <cards> [<leaving>] [<going>]": _move,
        "play(s) <cards> [<play_terms>]": _play,
        "play(s) <count> [<ready>] [<NUMBER> {might}] <NAME> <type> token(s) [<token_terms>]": _token,
        "give(s) <cards> [each] <gain_list> [<duration>] [<given>]": give,
        "give(s) <cards> <gain_list> <duration> and <cards> <gain_list> <duration> [<given>]": lambda *parts: (
            give(*parts[:3]) + give(*parts[3:])
        ),
        "give(s) + {might} equal to <value> to <cards> <duration>": lambda amount, noun, until: give(
            noun, {"add": {"might": amount}}, until
        ),
        "give(s) <cards> + {might} equal to <value> <duration>": lambda noun, amount, until: give(
            noun, {"add": {"might": amount}}, until
        ),
        "double <card_s> might <duration>": lambda noun, until: give(
            noun.having(possessive=False), {"add": {"might": {"stat": "might", "of": "it"}}}, until
        ),
        "swap the might of <cards> <duration>": lambda noun, until: [{"swap_might": {"cards": noun, "until": until}}],
        "deal damage to <cards> equal to <value>": lambda noun, amount: deal({"amount": amount}, singular(noun)),
        "deal <number> damage split among <cards>": _split,
        "lose(s) control of <cards>": lambda noun: [{"lose_control": noun}],
        "move me to its location and it to my original location": [{"swap_places": [ME, IT]}],
        "replace <spot> with a/an <NAME> battlefield token": lambda spot, name: [
            {"replace_with": {"cards": spot, "token": name}}
        ],
        "increase <card_s> might to <value> <duration>": _raise_to,
        "double all damage that would be dealt to <definite> <duration>": lambda noun, until: later(
            {"replace": [{"event": "damage", "subject": Fitting(noun)}], "do": [{"change": {"times": 2}}]}, until
        ),
        "prevent all spell and ability damage <duration>": lambda until: shield({"tag": "effect"}, until),
        "pay any amount of {any} to deal that much damage to <cards>": lambda noun: [
            {"pay_any": "power", "as": "paid"},
            *deal({"amount": "paid"}, noun),
        ],
        "activate the <at_battlefield> effects of <cards>": lambda event, noun: [
            {"trigger_effects": {"cards": noun, "of": event}}
        ],
        "has you <order>": lambda steps: have(YOU, steps),
        "<action> <per>": _for_each,
        "take a turn after this one": [{"extra_turn": {}}],
    },
)


grammar.define("exhausted", {"exhausted": True})
grammar.define("ready", {"ready": True})
grammar.define("damage", {"(<number>|<value> as damage)": lambda number, value: {"amount": number or value}})
grammar.define(
    "given",
    {
        "[,] to a minimum of <NUMBER> {might}": lambda least: {"minimum": least},
        "<per>": lambda factor: {"_per": factor},
    },
)
grammar.define(
    "leaving",
    {
        "from a battlefield": AT_A_BATTLEFIELD,
        "from <spot>": lambda spot: {"located": spot},
        "from [your] base": {"not": {"at": "battlefields"}},
    },
)
grammar.define(
    "going",
    {
        "to [its/their/your] base": {"to": "base"},
        "to or from its base": {"to_or_from_base": True},
        "[to] <spot>": lambda spot: {"to": spot},
        "to a/an <described>": lambda noun: {"among": Fitting(a_place(noun), counted=True)},
        "to a different battlefield": {"among": {"type": "battlefield"}},
    },
)
grammar.define(
    "arriving",
    {
        "to/in/into/at your/their base": {"at": "base"},
        "[to] <spot>": lambda spot: {"at": spot},
        "to a/an/any <described>": lambda noun: {"at": Fitting(a_place(noun), counted=True, as_selector=True)},
    },
)
grammar.define(
    "token_term",
    {
        "<arriving>": lambda terms: terms,
        "with <keyword>": lambda keyword: {"keywords": [keyword]},
        "exhausted": {"exhausted": True},
        "from <type>": lambda region: {"tags": [region]},
    },
)
grammar.define(
    "play_term",
    {
        "<arriving>": lambda terms: terms,
        "[,] (ignoring|without paying) its/their cost(s)": {"ignoring": "cost"},
        "[,] (ignoring|without paying) its/their energy cost(s)": {"ignoring": "energy"},
        "[,] (ignoring|without paying) its/their power cost(s)": {"ignoring": "power"},
        ", ignoring any and all costs": {"ignoring": "all"},
        ", reducing its cost by <symbols>": lambda amounts: {"less": amounts},
        ", reducing its energy cost by {e} <NUMBER>": lambda amount: {"less": {"energy": amount}},
        "for <symbols>": lambda amounts: {"for": amounts},
    },
)
for _symbol in ("token_term", "play_term"):
    grammar.define(f"{_symbol}s", {f"<{_symbol}>": lambda terms: terms, f"<{_symbol}> <{_symbol}s>": combined})

grammar.define(
    "cost",
    {
        "<order>": lambda steps: chosen([{key: each for key, each in step.items() if key != "as"} for step in steps]),
        "{exhaust}": [{"exhaust": ME}],
        "<symbols>": lambda amounts: [{"pay": amounts}],
    },
)
grammar.define(
    "step",
    {
        "you [must] <order>": None,
        "you <order>": lambda steps: have(YOU, steps),
        "<player> must <order>": lambda player, steps: have(player, chosen(steps)),
        "<group> deal damage equal to their mights to each other": _fight,
        "we deal damage equal to our mights to each other": _fight(Noun("both", parts=(ME, IT), plural=True)),
        "<card_s> base might becomes <NUMBER> <duration>": lambda noun, might, until: give(
            noun.having(possessive=False), {"set": {"might": might}}, until
        ),
        "<definite> become(s) (a copy|copies) of <cards>": lambda noun, original: [
            {"modify": {"cards": noun, "copy": original, "until": "forever"}}
        ],
    },
)
grammar.define(
    "open_step",
    {
        "<player> may <costs> to <steps>": _may_pay,
        "do this : <steps>": reflexive,
        "starting with the next player , each player may <order>": lambda steps: have(_FROM_NEXT, may(steps)),
        "starting with the next player , each player <deeds_done>": lambda steps: have(_FROM_NEXT, steps),
        "the next time <definite> would be dealt damage <duration> , prevent it": lambda noun, until: later(
            {"replace": [{"event": "damage", "subject": Fitting(noun)}], "do": [{"prevent": {}}]}, until, uses=1
        ),
        "<order> the next time <event> <duration>": lambda steps, patterns, until: later(
            {"when": patterns, "do": steps}, until, uses=1
        ),
        "for each buff spent , <order>": lambda steps: scaled(steps, outcome("spend_buff")),
        "<plain_steps> at (end of turn|the end of this turn)": _at_end_of_turn,
        "at the start of your next <phase> , <steps>": _next_phase,
        "<plain_steps> at the start of your next <phase>": lambda steps, phase: _next_phase(phase, steps),
        "do this twice : <steps>": lambda steps: [{"do_this": {**up_front({"do": steps}), "times": 2}}],
        "if this kills <definite> , [do this :] <steps>": _if_this_kills,
        "choose one (that hasn't been|you 've not) chosen this turn [-]": [{"modes": {"of": [], "each_once": True}}],
    },
)


# A cost within the instructions of a trigger.
grammar.define("effect", {"<steps>": lambda steps: steps, "<costs> to <steps>": _must_pay})
grammar.define(
    "ability",
    {
        "<trigger> , <steps>": None,
        "<trigger> , <effect>": _triggered,
        "if <condition> at <moment> , <effect>": lambda condition, pattern, steps: {
            "when": [pattern],
            "if": condition,
            "do": steps,
        },
    },
)
