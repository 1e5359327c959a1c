"""A pasted FAQ article, in plain text or Markdown, split at its questions."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from engine.names import fold
from rulings.files.card_mentions import NameFinder
from rulings.files.errors import FileError

MOST_QUESTIONS = 300
_LONGEST_QUESTION, _LONGEST_ANSWER = 480, 300
_SHORTEST_WRAPPED_LINE, _LONGEST_TITLE, _MOST_LINES_ASKING = 50, 60, 6

_ADDRESS = r"(?:https?:|mailto:|[/#])[^()\s]{0,999}(?:\([^()\s]{0,99}\)[^()\s]{0,99})?"
_LINK = re.compile(rf'\[([^\[\]\n]{{1,300}})\]\({_ADDRESS}(?: "[^"\n]{{0,99}}")?\)')
_IMAGE = re.compile(r"!\[[^\[\]\n]{0,300}\]\([^()\n]{1,999}\)|<img [^<>]{1,999}>")
_DEFINITION = re.compile(r"^\[([^\[\]\n]{1,60})\]: *(https?://\S+)$", re.MULTILINE)
_HEADING = re.compile(r"(#{1,6}) (.*?)(?: ?[\[{]#[\w-]{1,200}[\]}]| #{1,6})?")
_ASKS = re.compile(r"[*_]{0,2}(?:Q|Question) ?\d{0,3}[*_]{0,2}[:.)](?:[*_]{2}|\*(?= ))? ?")
_ANSWERS = re.compile(r"[*_]{0,2}(?:A|Answer) ?\d{0,3}[*_]{0,2}(?::|[.)](?=[ *_]))(?:[*_]{2}|\*(?= ))? ?")
_ANSWER_ON_THE_SAME_LINE = re.compile(r"(?<=\?) (?=\**(?:A|Answer):)|(?<=\?\*\*) (?=[A-Z*])")
_ENDS_A_QUESTION = re.compile(r"\?[\"”')]?(?: \([^()]{1,90}\))?$")
_ENDS_A_SENTENCE = re.compile(r"[.!?:][*_\"”’')\]]{0,3}$")
_LISTED = re.compile(r"[-*+>] |\d{1,3}[.)] |\|")
_RULED = re.compile(r"[-=_*]{3,}")
_SENTENCE_END = re.compile(r"(?<=[.!])\s+(?=[A-Z])")


@dataclass
class Passage:
    question: str
    answer: str
    explanation: str


@dataclass
class _Group:
    """A question, or none, with the paragraphs after it. `level` is that of its heading."""

    question: str = ""
    level: int = 6
    paragraphs: list[str] = field(default_factory=list)


def split_article(text: str) -> tuple[list[Passage], list[str]]:
    """Passages, and what belongs to none: the introduction, titles, images, and questions with no answer."""
    text = unicodedata.normalize("NFC", text).replace("\r\n", "\n")
    groups = _groups(_IMAGE.sub("", _with_inline_links(text)))
    answered = [group for group in groups if group.question and group.paragraphs]
    if not answered:
        raise FileError("No question was found. Put each on a line of its own that ends with ? or starts with Q:.")
    if len(answered) > MOST_QUESTIONS:
        raise FileError(f"Past the limit of {MOST_QUESTIONS} questions in an article.")
    passages = [_passage(group.question, *group.paragraphs) for group in answered]
    times_asked: Counter[str] = Counter()
    for passage in passages:  # A follow-up such as "Why?" may come twice, and each needs its own ruling.
        times_asked[fold(passage.question)] += 1
        if (times := times_asked[fold(passage.question)]) > 1:
            passage.question += f" ({times})"
    unanswered = (group for group in groups if not (group.question and group.paragraphs))
    left_out = [each for group in unanswered for each in (group.question, *group.paragraphs) if each]
    return passages, left_out + _IMAGE.findall(text)


def _with_inline_links(text: str) -> str:
    """Addresses that are listed at the article's end would be parted from the passages that use them."""
    addresses = dict(_DEFINITION.findall(text))
    return re.sub(
        r"(\[[^\[\]\n]{1,300}\])\[([^\[\]\n]{1,60})\]",
        lambda link: f"{link[1]}({addresses[link[2]]})" if link[2] in addresses else link[0],
        _DEFINITION.sub("", text),
    )


def _groups(text: str) -> list[_Group]:
    groups = [_Group()]
    section_level = min(map(len, re.findall(r"^(#{2,6}) ", text, re.MULTILINE)), default=1)
    for block in _blocks(text):
        is_answered = bool(groups[-1].paragraphs) or not groups[-1].question
        if is_answered and _is_one_question(block):
            block = [" ".join(block)]
        for place, line in enumerate(block):
            group, heading = groups[-1], _HEADING.fullmatch(line)
            level, words = (len(heading[1]), heading[2]) if heading else (6, line)
            if place and not group.paragraphs and _goes_on_asking(group.question, block, place):
                group.question += f" {line}"
            elif question := _question(words):
                if len(group.paragraphs) > 1 and _is_a_title(group.paragraphs[-1]):
                    groups.append(_Group(paragraphs=[group.paragraphs.pop()]))
                groups.append(_Group(question, level))
            elif heading and (level < group.level or level <= section_level or not group.question):
                groups.append(_Group(paragraphs=[words]))
            elif not group.paragraphs and (marker := _ANSWERS.match(line)):
                group.paragraphs += filter(None, [line[marker.end() :]])
            elif place and group.paragraphs and _LISTED.match(line) and _LISTED.match(group.paragraphs[-1]):
                group.paragraphs[-1] += f"\n{line}"
            else:
                group.paragraphs.append(line)
    return groups


def _goes_on_asking(question: str, block: list[str], place: int) -> bool:
    """Whether a line stands between a question and the `A:` of its answer."""
    marked = next(filter(_is_marked, block[place : place + _MOST_LINES_ASKING]), "")
    return bool(question and not _is_marked(block[place]) and _ANSWERS.match(marked))


def _blocks(text: str) -> Iterator[list[str]]:
    """The lines between empty ones, each unwrapped."""
    block: list[list[str]] = []
    for typed in [*text.splitlines(), ""]:
        for line in _ANSWER_ON_THE_SAME_LINE.split(re.sub("^• ?", "- ", " ".join(typed.split()))):
            if not line or _RULED.fullmatch(line):
                if block:
                    yield [" ".join(parts) for parts in block]
                block = []
            elif block and _runs_on(block[-1][-1], line):
                block[-1].append(line)
            else:
                block.append([line])


def _is_marked(line: str) -> bool:
    return line.startswith("#") or any(marker.match(line) for marker in (_ASKS, _ANSWERS, _LISTED))


def _runs_on(previous: str, line: str) -> bool:
    if _is_marked(line) or previous.startswith(("#", "|")) or _ENDS_A_SENTENCE.search(previous[-5:]):
        return False
    return line[0].islower() or previous.endswith(",") or len(previous) >= _SHORTEST_WRAPPED_LINE


def _is_one_question(block: list[str]) -> bool:
    """Sentences that set a scene, and then what is asked about it."""
    *scene, last = block
    starts_plainly = bool(_ASKS.match(block[0])) or not _is_marked(block[0])
    is_plain = starts_plainly and not any(map(_is_marked, block[1:]))
    return is_plain and bool(_question(last)) and all(line.endswith(".") for line in scene)


def _is_a_title(paragraph: str) -> bool:
    is_short = len(paragraph) <= _LONGEST_TITLE and not _LINK.search(paragraph) and "://" not in paragraph
    return is_short and not _LISTED.match(paragraph) and not _ENDS_A_SENTENCE.search(paragraph)


def _question(line: str) -> str:
    """Without its marker or number. Empty if the line asks nothing."""
    if marker := _ASKS.match(line):
        return line[marker.end() :].strip("*_ ")
    words = re.sub(r"^\d{1,3}[.)] ", "", line.strip("*_ ")).lstrip("*_")
    return words if len(words) > 3 and not _is_marked(words) and _ENDS_A_QUESTION.search(words[-100:]) else ""


def _passage(question: str, first: str, *rest: str) -> Passage:
    """A question and an answer are short, plain text. Whatever they cannot hold goes in the explanation."""
    asked, answer, before = _plain(question), _plain(first), []
    if len(asked) > _LONGEST_QUESTION:
        asked, before = _SENTENCE_END.split(asked)[-1][-_LONGEST_QUESTION:], [question]
    if len(answer) > _LONGEST_ANSWER or "\n" in answer:
        answer = _SENTENCE_END.split(answer.partition("\n")[0])[0][:1000]
        before.append(first)
    elif _LINK.search(first):
        before.append(first)
    links = [] if question in before else [link[0] for link in _LINK.finditer(question)]
    return Passage(asked, answer, "\n\n".join((*before, *rest, *links)))


def _plain(markdown: str) -> str:
    text = re.sub(r"\[\[(?:[^\[\]|\n]{1,200}\|)?([^\[\]\n]{1,200})\]\]", r"\1", _LINK.sub(r"\1", markdown))
    return re.sub(r"(?<![\w*/])\*(\w[^*\n]{0,200})\*(?![\w/])", r"\1", text.replace("**", ""))


def suggest_cards(passages: list[Passage], names: Iterable[str]) -> list[dict[str, str]]:
    """For each passage, the names that it uses, each with the words around it. A person decides which are cards."""
    finder, suggestions = NameFinder(names), []
    for passage in passages:
        text = " ¶ ".join(" ".join(_plain(part).split()) for part in vars(passage).values() if part)
        found: dict[str, str] = {}
        for name, start, end in finder.find(text):
            found.setdefault(name, text[max(0, start - 35) : end + 35].replace(" ¶ ", " "))
        suggestions.append(found)
    return suggestions


def link_cards(text: str, confirmed: Iterable[str], finder: NameFinder | None = None) -> str:
    """With a `finder` for all of the game's names, none is linked inside a longer one."""
    confirmed = set(confirmed)
    for name, start, end in reversed((finder or NameFinder(confirmed)).find(text)):
        if name in confirmed:
            typed = text[start:end]
            text = f"{text[:start]}[[{name if fold(typed) == fold(name) else f'{name}|{typed}'}]]{text[end:]}"
    return text
