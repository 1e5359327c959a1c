"""The list's icons and line breaks as sentences, with a paragraph for each ability."""

from __future__ import annotations

import re

from anyascii import anyascii

from engine.games.hero_realms.factions import printed_name
from engine.text.printed import Printed

CAMPAIGN, DUEL = "{campaign}", "{duel}"
_KEYWORD = r"(Focus|Support|Elite|Tough|Unaware)"
# Some brackets hold rules, such as what a card does between players, so only these kinds are dropped.
_REMINDER = re.compile(
    r" ?\((including this one|from anywhere|such as |for example|or back on top|(expended )?guards do not "
    r"|this (causes|deals) [^()]*enemy boss|when playing (against a )?boss|put this card into your starting deck"
    r"|you have this item for|\w+ \w+ are not in the market)[^()]*\)",
    re.IGNORECASE,
)
_SPELLINGS = [
    (r"\{Expand\b", "{Expend"),
    (r"\{Expend and pay (\d+) gold\}", r"{Expend} and pay \1 gold"),
    (r"\{healthneg(\d+)\}", r"{Lose \1 health}"),
    (r"(\{Gain [^{}]*)\} \{Gain ", r"\1 and "),
    (r"(\{Gain [^{}]*)\} \{Gain ", r"\1 and "),
    (r"\s+\+\{", " plus {"),
    (r"\s(?:<or>|or)\s+(?=[A-Z]|\{Gain)", " {or} "),
    (r"\.? \{or\}", " {or}"),
    (r"(\{or\}[^\n.]*)\. If you do,", r"\1; if you do,"),
    (r"\{((?:Gain|Lose) [^{}]*)\}(?= \{or\}| plus)", r"\1"),
    (r"\{((?:Gain|Lose) [^{}]*)\}", r"\1."),
    (r"\{(\w+) Ally\}", r"\1 {ally}"),
    (r"\{(?!Expend|Sacrifice|or\}|ally|campaign|duel)([^{}]*)\}", r"\1"),
    (r"(?m)^\(?(In (?:PVP|campaigns),[^()]*)\)", r"\1"),
    (r"\((In (?:PVP|campaigns),[^()]*)\)", r"\1"),
    (r"In PVP, \+", "In PVP, plus "),
]
_BEGINS_AN_ABILITY = re.compile(r"\{(Expend|Sacrifice)\}|\w+ \{ally\}|When(ever)? |To acquire:|Replaces:")


def tidy(text: str, card: Printed) -> str:
    text = _REMINDER.sub("", anyascii(text))
    keywords = re.findall(rf"\b{_KEYWORD} \(", text)
    text = re.sub(rf"\b{_KEYWORD} \([^()]*\)", "", text)
    name = re.escape(anyascii(printed_name(card.name)))
    text = re.sub(rf"\banother {name}\b", "another {namesake}", text)
    text = re.sub(rf"(?<![\w{{])(?:{name}(?= has | gains )|[Tt]his (?:card|champion|minion)\b)", "this", text)
    text = text.replace("{namesake}", "namesake")
    for pattern, spelling in _SPELLINGS:
        text = re.sub(pattern, spelling, text)
    paragraphs = _paragraphs([line.strip() for line in text.splitlines() if line.strip()])
    return "\n".join([*keywords, *(f"{{goal}} {each}" if "quest" in card.types else each for each in paragraphs)])


def _paragraphs(lines: list[str]) -> list[str]:
    """The list's rules between abilities are lost on the way here, so a line goes on with the one before it."""
    paragraphs: list[str] = []
    side, is_open = "", False
    for line in lines:
        if line in (CAMPAIGN, DUEL):
            side, is_open = f"{line} ", False
        elif is_open and not _BEGINS_AN_ABILITY.match(line):
            paragraphs[-1] += f" {line}"
        else:
            paragraphs.append(side + line)
            is_open = not line.startswith(("To acquire:", "Replaces:"))
    return paragraphs
