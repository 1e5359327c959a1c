"""Words that reach further than the place where they stand in a sentence."""

from typing import Any

from engine.text.meanings import Fitting, Noun, nouns_in, require, rewritten, verb_of

_COMPARISONS = ("more", "less", "at_least", "at_most", "equal")


def chosen_later(value: Any) -> Any:
    """In "you may … at end of turn", nothing is decided until then (715.1)."""
    if isinstance(value, list):
        return [chosen_later(each) for each in value]
    if not isinstance(value, dict):
        return value
    piece = {key: chosen_later(each) for key, each in value.items()}
    offer = piece.get("may", {})
    steps = offer.get("cost") or offer.get("do")
    if not steps or verb_of(steps[0]) != "lasting" or steps[0]["lasting"]["until"] != "forever":
        return piece
    require(list(piece) == ["may"] and list(offer) == ["do"] and len(steps) == 1)
    lasting = steps[0]["lasting"]
    abilities = [{**each, "do": [{"may": {"do": each["do"]}}]} for each in lasting["abilities"]]
    return {"lasting": {**lasting, "abilities": abilities}}


def for_some_opponent(value: Any) -> Any:
    """A total over "an opponent's party" is compared for one opponent at a time, and not for all together."""
    if isinstance(value, list):
        return [for_some_opponent(each) for each in value]
    if not isinstance(value, dict):
        return value
    compared = [each for key in _COMPARISONS if isinstance(each := value.get(key), list)]
    someone = [player for noun, _ in nouns_in(compared) if (player := _some_player(noun))]
    if not someone:
        return {key: for_some_opponent(each) for key, each in value.items()}
    require(len(someone) == 1)

    def of_that_one(noun: Noun) -> Noun:
        return noun.having(query={**noun.query, "controller": "it"}) if _some_player(noun) else noun

    return {"exists": {"is": someone[0], "where": rewritten(value, of_that_one)}}


def _some_player(noun: Noun) -> Fitting | None:
    player = noun.query.get("controller")
    return player if isinstance(player, Fitting) and player.noun.how == "a" else None
