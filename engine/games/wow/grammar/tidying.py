"""The card list's markup, and the many ways in which a card's text spells its own name."""

import re
from collections.abc import Collection

from anyascii import anyascii
from rapidfuzz import fuzz

from engine.games.wow.characters import DAMAGE_TYPES
from engine.games.wow.grammar.facts import LONG_TAGS
from engine.games.wow.keywords import KEYWORDS
from engine.text.printed import Printed

_KINDS = "|".join(DAMAGE_TYPES)
_CAPITALISED = r"[A-Z][\w'-]*"
_NAME = rf"{_CAPITALISED}(?:,? (?:of |the )*{_CAPITALISED})*"
_LIKENESS = 82  # Of 100. The list misspells many names, in one column or the other.
_SEVERAL_WORDS = "|".join(each for each in (*KEYWORDS, *LONG_TAGS, "death rattle") if " " in each)

# The list's slips of the pen that can mean only one thing.
_SLIPS = {
    "ach": "each", "aly": "ally", "atatched": "attached", "Choese": "Choose", "compete this": "complete this",
    "enxt": "next", "fatugue": "fatigue", "form the game": "from the game", "her or ally": "hero or ally",
    "in to play": "into play", "intro your": "into your", "it owner's": "its owner's", "itselt": "itself",
    "its controllers": "its controller's", "on of your": "one of your", "Opponent's can't": "Opponents can't",
    "Py": "Pay", "was destroy": "was destroyed", "Whem": "When", "wth": "with", "you deck": "your deck",
    "you graveyard": "your graveyard", "you hand": "your hand", "You're hero": "Your hero",
    "amoung": "among", "damag": "damage", "dealth": "dealt", "dual-wield": "dual wield", "equal the": "equal to the",
    "Fllip": "Flip", "heath": "health", "in to your": "into your", "its owners deck": "its owner's deck",
    "must attach if": "must attack if", "remov": "remove", "resouces": "resources", "resourcs": "resources",
    "yoru": "your",
}  # fmt: skip

_MARKUP = [
    (rf"\b(?:{'|'.join(_SLIPS)})\b", lambda slip: _SLIPS[slip[0]]),
    (r"\b(a|draw|while) \1\b", r"\1"),
    (r"\bhad(?= [+-]\d)", "has"),
    (r"^Protector;", "Protector\n"),
    (r"(?<=\w)\ufffd(?=s\b)", "'"),
    (r"\ufffd", " "),
    (r"<br>|\r|(?<=\.);", "\n"),
    # A keyword's reminder text ends its line.
    (rf"(?m)^({_CAPITALISED}(?: [\w-]+)?) \([^()]*\.\) +(?=[A-Z])", r"\1\n"),
    # Reminder text, but not the number in "Pet (1)".
    (r" ?\((?!\d\))(?:[^()]|\([^()]*\))*\)", " "),
    # Limits on building a deck are no powers (100.2).
    (r"(?m)^ *(?:[A-Za-z ]+ (?:Hero Required|Reputation)\b,?|(?:Traitor Faction|Deckbuilding):.*|Totem *$)", ""),
    (r'"(ability|ally|equipment|quest)([,.]?)"', r"\1\2"),
    (r"\[Activate\]", "{activate}"),
    (r"\[Health\]", "health"),
    (r"\[Defense\]", "DEF"),
    (rf"(?i)\b({_KINDS}) (?:or )?\[\1\](?= damage)", r"\1"),
    (rf"(?i)(\d) \[({_KINDS})\]", r"\1 \2"),
    (r"\[([A-Za-z ]+)\]", lambda icon: f"{{{icon[1].lower().replace(' ', '_')}}}"),
    (
        rf"(?!Put |Health )\b((?:(?!X |Health ){_CAPITALISED} )+)(?=(?:ally|armor|item) tokens? (?:named|into|with))",
        lambda tags: f'"{tags[1][:-1]}" ',
    ),
    (rf"\bnamed ({_NAME})", r'named "\1"'),
    (r"Ongoing:? *", "Ongoing:"),
    (r"(?m)(?:^|(?<=\.)) *Ongoing:", "\nOngoing.\n"),
    (r"Ongoing:", "Ongoing "),
    (r"\s*Reward:(?s:(.*))", lambda reward: " Reward:" + reward[1].replace("\n", " ")),
    (r"(?m): *$", ""),
    (r",? *>>>", " >>> "),
]


def tidy(text: str, card: Printed, common_words: Collection[str]) -> str:
    name = anyascii(card.name)
    text = text.replace(f"named {name}", 'named "' + name.replace('"', "") + '"')
    if '"' in name:
        text = text.replace(name, "this")
    for pattern, replacement in _MARKUP:
        text = re.sub(pattern, replacement, text)  # type: ignore[call-overload]
    # Inside a quoted power, the card's own name does not mean the card that has that power.
    pieces = re.split(r'("[^"]*")', anyascii(text))
    for token in re.findall(r'tokens? named "([^"]*)"', text):
        pieces[::2] = [re.sub(rf"\b{re.escape(token)}\b", "that token", piece) for piece in pieces[::2]]
    pieces[::2] = [_with_this(piece, card, common_words) for piece in pieces[::2]]
    text = re.sub(rf'(?<!")\b(?:{_SEVERAL_WORDS})', lambda words: words[0].lower(), "".join(pieces), flags=re.I)
    return re.sub(r"[ \t]+", " ", text)


def _with_this(text: str, card: Printed, common_words: Collection[str]) -> str:
    """A card's name, or any part of it, means that very card (200.1)."""
    name = anyascii(card.name)
    if name.lower() in common_words:
        return re.sub(rf"(?<!has )(?<!in )\b{re.escape(name)}\b(?= is| 's| >>>| enters|,|\.)", "this", text)
    text = re.sub(rf"(?<!\w)(?=[A-Z])(?i:{re.escape(name)})(?!\w)", "this", text)
    words = name.lower().replace(",", "").split(" ")
    # People go by any one of their names. Of a thing's, one word is as likely to be a tag.
    shortest = 1 if card.types[:1] in (["hero"], ["ally"]) or len(words) == 1 else 2
    parts = [
        " ".join(words[start:end]) for start in range(len(words)) for end in range(start + shortest, len(words) + 1)
    ]
    parts.append(name.lower().partition(",")[0])
    return re.sub(_NAME, lambda run: _shortened(run[0].split(" "), parts, common_words), text)


def _is_a_term(said: str, common_words: Collection[str]) -> bool:
    return said in common_words or all(word in common_words for word in said.split(" "))


def _shortened(words: list[str], parts: list[str], common_words: Collection[str]) -> str:
    """With `this` for the longest run of these words that is all but one of the `parts` of a name."""
    for size in range(len(words), 0, -1):
        for start in range(len(words) - size + 1):
            run, end = " ".join(words[start : start + size]), start + size
            said = run.lower().removesuffix(",").removesuffix("'s")
            if not (run[0].isupper() and words[end - 1][0].isupper()) or _is_a_term(said, common_words):
                continue
            is_plural = said not in parts and said.removesuffix("s") in parts and size == 1
            alike = (part for part in parts if part.count(" ") == size - 1 and fuzz.ratio(said, part) >= _LIKENESS)
            if not is_plural and any(alike):
                rest = _shortened(words[end:], parts, common_words)
                return " ".join([*words[:start], f"this{run[len(said) :]}", rest]).strip()
    return " ".join(words)
