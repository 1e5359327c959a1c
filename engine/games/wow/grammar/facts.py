"""A card's types and stats, from the columns of the card list."""

import re

from engine.games.wow.characters import DAMAGE_TYPES, EQUIPMENT
from engine.games.wow.vocabulary import CLASSES
from engine.text.meanings import Piece, Unreadable
from engine.text.printed import Printed

# The tags of several words that rules and cards refer to (202.1a).
LONG_TAGS = (
    "air totem", "earth totem", "fire totem", "water totem", "blood elf", "night elf", "death knight", "finishing move",
    "two-handed", "off-hand", "master hero", "fishing pole", "beast mastery", "argent crusade", "flight master",
    "repair bot", "warp stalker", "wind rider", "shadow silhouette", "keeper of the grove", "ghost cow",
)  # fmt: skip
# Pieces of longer tags, and tags that are also everyday words of card text.
NOT_TAGS = frozenset({"two", "handed", "move", "finishing", "other", "set", "master", "required", "hands", "damage"})
_CUT_OFF = range(254, 258)
_TAG = re.compile(rf"{'|'.join(LONG_TAGS)}|[a-z][a-z'-]*")
_CLASS_CODES = dict(zip(("Dk", "Dr", "Hu", "Mg", "Pa", "Pr", "Ro", "Sh", "Wk", "Wr"), CLASSES, strict=True))


def tags_in(words: str) -> list[str]:
    return _TAG.findall(words.lower().replace("two handed", "two-handed"))


def types_of(card: Printed) -> list[str]:
    facts, text = card.facts, card.text or ""
    line = re.sub(r"\w+ Hero Required", "", facts.get("type line", ""))
    on_the_line = tags_in(line)
    pieces = {word for tag in (*on_the_line, *tags_in(facts.get("type line", ""))) for word in re.split("[ -]", tag)}
    others = [tag for each in card.types if each not in pieces for tag in tags_in(each)]
    types = [*card.types[:1], *on_the_line, *others]
    if types[:1] == ["item"] and "weapon" in on_the_line:  # The list files a few weapons under items.
        types = ["weapon", *(each for each in types if each != "item")]
    types += ["totem"] if any(tag.endswith(" totem") for tag in types) else []
    if "ability" in types:
        types += ["ongoing"] if "Ongoing" in text or "totem" in types else []
        types += tags_in(facts.get("talent") or facts.get("talent restrictions", ""))
        types += ["finishing move"] if re.search(r"^Finishing Move", text, re.MULTILINE) else []
    if {"ability", "pet", "mount", *EQUIPMENT} & set(types):
        types += [f"{name} icon" for name in _classes(card)]
    elif types[:1] in (["hero"], ["ally"]) and facts.get("class", "Any") != "Any":
        types += tags_in(facts["class"]) if " " in facts["class"] or facts["class"][1:].islower() else []
    if types[:1] in (["ally"], ["weapon"]):
        types += [f"{kind} damage" for kind in tags_in(facts.get("damage type", "")) if kind in DAMAGE_TYPES]
    types += ["traitor"] if facts.get("talent") == "Traitor" else []
    sides = (facts.get(column, "Neutral") for column in ("faction", "ally faction"))
    types += [side.lower() for side in sides if side != "Neutral"]
    return list(dict.fromkeys(types))


def _classes(card: Printed) -> list[str]:
    listed = card.facts.get("class", "")
    if listed.lower() in CLASSES:
        return [listed.lower()]
    return [name for code, name in _CLASS_CODES.items() if code in listed]


def of(card: Printed, plain: Piece) -> Piece:
    """`plain` has the stats that the card's type calls for."""
    types, text = types_of(card), card.text or ""
    script = {**plain, "types": types}
    if "master hero" in types:
        raise Unreadable("It is a Master Hero, which is not modelled.")
    if len(text.strip()) in _CUT_OFF and text.strip()[-1].isalpha():
        raise Unreadable("The card list cuts its text short.")
    if "token" in types and not script.get("health"):
        raise Unreadable("The card list does not give its health.")
    if "totem" in types:
        health = card.stats.get("health", "0")
        if not re.fullmatch("[1-9][0-9]{0,2}", health):
            raise Unreadable("The card list does not give its health.")
        script["health"] = int(health)
    if "weapon" in types and "strike" not in script:
        raise Unreadable("The card list does not give its strike cost.")
    if "item" in types and re.fullmatch("[1-9]", card.stats.get("def", "")):
        raise Unreadable("It is an item with DEF, which is not modelled.")
    if "item" in types and re.fullmatch("[1-9]", card.stats.get("strike", "")):
        raise Unreadable("The card list calls it an item, but gives it a strike cost.")
    if types[0] in ("ability", "item", "quest", "location") and "totem" not in types and not text.strip():
        raise Unreadable("The card list does not give its text.")
    if types[0] in ("quest", "location"):
        script.pop("cost", None)
    if "location" in types and "counter" in text:
        script["omits"] = "Its capacity, which the card list does not give."
    if script.get("atk") and "token" not in types and not any(f"{kind} damage" in types for kind in DAMAGE_TYPES):
        script["omits"] = "Its damage type, which the card list does not give. It deals melee damage here."
    if "ability" in types and _classes(card) and not card.facts.keys() & {"talent", "talent restrictions"}:
        script["omits"] = "Its talent tag, which the card list does not give."
    return script
