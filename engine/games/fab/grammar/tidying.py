"""Ten years of printed wordings, brought to one before they are parsed."""

import re

from engine.games.fab.keywords import LABELS
from engine.text.printed import Printed

_MISPRINTS = {
    "Atttack": "Attack",
    "as thought it": "as though it",
    "were and instant": "were an instant",
    "this turns ": "this turn ",
    "you hero's": "your hero's",
    "from you hand": "from your hand",
    "You next ": "Your next ",
    "it's owner's": "its owner's",
    "its owners hand": "its owner's hand",
    "its owner deck": "its owner's deck",
    "twice it's base": "twice its base",
    " ore more": " or more",
    "Dragonic": "Draconic",
    "Siesmic": "Seismic",
    "controler": "controller",
    "defendend": "defended",
    "an opponents turn": "an opponent's turn",
    "target hero control": "target hero's control",
    "other hero's,": "other heroes,",
    "{r]": "{r}",
    "{d)": "{d}",
}
_LABEL = re.compile(rf"^(?:(?:Earth|Ice|Lightning) )?({'|'.join(LABELS)})(?: Earth| Ice| Lightning)? +- +", re.I | re.M)
_TRIGGER_VERBS = "hits|defends an?|is destroyed|is put|is discarded"

# In order. Each says the same in the words that the grammar knows.
_WORDINGS = [
    (r"'?\b([Nn]on-attack)(?: action)?' (?:action)?", r"\1 action"),
    (r"(face)[ -]?(up|down)\b", r"\1-\2"),
    (r"\b(Attack|Defense) Reaction", lambda match: match[0].lower()),
    (r"\bOff-Hand", "off-hand"),
    (r"\bthis(?: card)?'s?(?= )", "this's"),
    (r"\b([Tt])his (?:card|attack|weapon)\b(?! action| reaction)", r"\1his"),
    (r"\b(?:him|her|[Hh]e|[Ss]he)\b", "this"),
    (r"cost \{r\} or", "cost 1 or"),
    (r"(greater than (?:twice )?its base) \{p\}", r"\1"),
    (r"(?i)^You may (?:only )?(?:have [^.]* in your deck|start the game with [^.]*)\.$", ""),  # Examples begin later.
    (r", otherwise,? (?!X)", ". Otherwise, "),
    (r",? and it (gains|can't be defended)", r" and \1"),
    (r"\bchooses? and ", ""),
    (r"(choose \d)\. Otherwise, (choose \d)", r"\1, or else \2"),
    (r"(are weapons with [^\"\n]*? and) (Once per Turn .*)", r'\1 "\2"'),
    (r"\b[Yy]our hero deals\b", "you deal with your hero"),
    (r"where X the", "where X is the"),
    (r"(would be dealt) (\d+ damage)", r"\1 exactly \2"),
    (r"less life than", "less {h} than"),
    (r"(attacks) (go again)", r"\1 get \2"),
    (r",( unless| and it's)", r"\1"),
    (r"\{r\} cost", "cost"),
    (r"\bX resource points", "X{r}"),
    (r"\{r\} \{r\}", "{r}{r}"),
    (r"(?<![\dX}])(\{[rc]\})(\1*)(?! equal)", lambda match: f"{len(match[0]) // 3}{match[1]}"),
    (r"(?<=pay )\{h\}|(?<=- )\{h\}(?=[:,])", "1{h}"),
    (r"\b(\d+|X) ?(\{\w\})", r"\1 \2"),
    (r"\b6[ -]sided die|\b6 die", "die"),
    (r" (?:in any order|in addition to its other (?:card|class)(?: types)?)", ""),
    (r"^(?:.* )?Specialization$", lambda match: "legendary, " * match[0].startswith("Legendary") + "specialization"),
    (r"^Essence of [A-Za-z, ]+$", "essence"),
    (r"^Legend of the Watery Grave$", "legendary, watery grave"),
    (r"\b(you|they)'re\b", r"\1 are"),
    (r"(If you do) and ([^,]+),", r"\1, if \2,"),
    (r"^Pairs with [a-z -]+$", "pairs"),
    (r"\b(Earth|Ice) and/or (Ice|Lightning) Fusion", r"\1 fusion, \2 fusion"),
    (r"^[*] ", "- "),
    (r"(?i)once per turn effect - ", "Once per turn, "),
    (
        r"You are contracted to (.*?)\. Whenever you complete this contract,",
        r"Whenever you \1, complete the contract, then",
    ),
    (rf"\b[Ii]f (this (?:{_TRIGGER_VERBS})|you defend with this)\b", r"When \1"),
    (r"(for each \w+ counter on) it\b", r"\1 this"),
    (r"If damage is dealt this way, the dagger has hit", "That is a hit"),
    (r"\b(If you do|If they don't)(?= [a-z]+ (?:a|next) )", r"\1,"),
    (r"(your end phase|this attacks)(?= (?:destroy|draw|it) )", r"\1,"),
    (r"(to play this)(?= (?:discard|you may) )", r"\1,"),
    (r"(Instant - 1 \{r\}): destroy", r"\1, destroy"),
    (r"(?<=[^.\n])(?<!\"),? (?=Go again$)", ". "),
    (r",\"+$", '"'),
    (r",$", ""),
    (r"\"\.$", '"'),
]
_FURTHER_STEP = re.compile(r"(?:(?<=\n)- |(?<=[.\"] ))(?:If you [a-z/ ]+? )?(\d+|six) or more,")
_FIRST_STEP = re.compile(r"If ([a-z' /]*?)(?:\d+|three) or more ([^,]+),")


def mended(text: str) -> str:
    text = text.replace("*(", "(").replace(")*", ")").replace("**", "")
    for misprint, meant in _MISPRINTS.items():
        text = text.replace(misprint, meant)
    return text.replace("hero's control's", "hero's control")


def reworded(text: str, card: Printed) -> str:
    """Labels move to a line of keywords at the end."""
    labels = dict.fromkeys(match.lower() for match in _LABEL.findall(text))
    lines = (line.strip() for line in _LABEL.sub("", text).splitlines())
    text = "\n".join(line.removesuffix('"') if line.count('"') == 1 else line for line in lines)
    for pattern, replacement in _WORDINGS:
        text = re.sub(pattern, replacement, text, flags=re.M)  # type: ignore[call-overload]
    if "attack" in card.types:
        text = re.sub(r"\bIf (this deals)", r"When \1", text).replace("defending it", "defending this")
    if not {"weapon", "ally"}.isdisjoint(card.types):
        text = re.sub(r"^((?:If|While) [^.]*), the attack (gets|has)", r"\1, this's attacks \2", text, flags=re.M)
        text = re.sub(r"^(If [^.]* this turn, this [^.]*) until end of turn", r"\1", text, flags=re.M)
    if re.search(r"^Choose \d;\n[^-]", text, re.M) and "\n-" not in text:
        text = re.sub(r"(?<=\n)(?!Go again)(?=.)", "- ", text)
    return "\n".join([_with_steps_spelled_out(text), ", ".join(labels)])


def _with_steps_spelled_out(text: str) -> str:
    """In "If you have 1 or more X, A. 2 or more, B", each further number repeats the condition (rule 1.8.4d)."""
    first = _FIRST_STEP.search(text)
    if not first:
        return text
    rest = _FURTHER_STEP.sub(lambda match: f"If {first[1]}{match[1]} or more {first[2]},", text[first.end() :])
    return text[: first.end()] + rest
