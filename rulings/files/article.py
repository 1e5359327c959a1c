"""A pasted FAQ article, split at its questions."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from engine.names import fold
from rulings.files.errors import FileError

MOST_QUESTIONS = 300
_QUESTION = re.compile(r"(?:Q\d*[:.] ?(.{3,480}))|(.{3,400}\?(?: \([^()]{1,90}\))?)")
_SENTENCE_END = re.compile(r"(?<=[.!])\s+(?=[A-Z])")
_LONGEST_ANSWER = 300


@dataclass
class Passage:
    question: str
    answer: str
    explanation: str


def split_article(text: str) -> tuple[list[Passage], list[str]]:
    """Passages, and the paragraphs that belong to none: the introduction, and questions with no answer."""
    groups: list[list[str]] = [[]]
    for line in filter(None, map(str.strip, text.splitlines())):
        question = _QUESTION.fullmatch(line.strip("#* ")) if not line.startswith(("•", "- ", "A:")) else None
        if question:
            groups.append([question[1] or question[2]])
        else:
            groups[-1].append(re.sub(r"^A\d*: ?", "", re.sub(r"^• ?", "- ", line)))
    answered = [group for group in groups[1:] if len(group) > 1]
    if not answered:
        raise FileError("No question was found. Put each on a line of its own that ends with ? or starts with Q:.")
    if len(answered) > MOST_QUESTIONS:
        raise FileError(f"Past the limit of {MOST_QUESTIONS} questions in an article.")
    times_asked: Counter[str] = Counter()
    for group in answered:  # A follow-up such as "Why?" may come twice, and each needs its own ruling.
        times_asked[fold(group[0])] += 1
        if (times := times_asked[fold(group[0])]) > 1:
            group[0] += f" ({times})"
    return [_passage(*group) for group in answered], groups[0] + [group[0] for group in groups[1:] if len(group) == 1]


def _passage(question: str, first: str, *rest: str) -> Passage:
    if len(first) <= _LONGEST_ANSWER:
        return Passage(question, first, "\n\n".join(rest))
    return Passage(question, _SENTENCE_END.split(first)[0][:1000], "\n\n".join((first, *rest)))


def _name_pattern(names: Iterable[str]) -> re.Pattern[str]:
    spelt = (re.escape(name).replace("'", "['’]") for name in sorted(names, key=len, reverse=True))
    return re.compile(rf"(?<![\w\[])(?:{'|'.join(spelt) or '(?!)'})(?![\w\]])")


def suggest_cards(passages: list[Passage], names: Iterable[str]) -> list[dict[str, str]]:
    """For each passage, the names that it uses, each with the words around it. A person decides which are cards."""
    names = {name.replace("’", "'"): name for name in names}
    pattern, suggestions = _name_pattern(names), []
    for passage in passages:
        text = " ".join(f"{passage.question} {passage.answer} {passage.explanation}".split())
        found: dict[str, str] = {}
        for match in pattern.finditer(text):
            found.setdefault(names[match[0].replace("’", "'")], text[max(0, match.start() - 35) : match.end() + 35])
        suggestions.append(found)
    return suggestions


def link_cards(text: str, confirmed: Iterable[str]) -> str:
    return _name_pattern(name.replace("’", "'") for name in confirmed).sub(r"[[\g<0>]]", text)
