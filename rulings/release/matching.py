"""What became of each rule between two editions: the same, moved, edited or removed, and what was added."""

import re
from collections import defaultdict
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property

import numpy as np
from rapidfuzz import fuzz, process

from rulings.models import Edition, RuleMatch, RuleSection

SAME, MOVED, EDITED, REMOVED, ADDED = "same", "moved", "edited", "removed", "added"
# How alike two texts must be, out of 100, to be one rule: where its neighbours put it, and anywhere else.
_ALIKE_IN_PLACE, _ALIKE_ELSEWHERE = 55, 80
_NEIGHBOURS_WITHIN = 2
_ASIDE = re.compile(r"Examples?\b[^:]{0,12}:|See (rule|section) ")


def essence(text: str) -> str:
    """Without what changes to no effect: case, spacing, punctuation, and the numbers of other rules."""
    text = re.sub(
        r"(?<=rule )\d+|(?<=section )\d+|\b\d{3}(?:\.\w+)+|\b\d+\.\d+\.\d+[a-z]?", "", re.sub(r"\s+", " ", text.lower())
    )
    text = re.sub(r"(?<=rule )(\.\w{1,2}\b)+", "", text)
    return " ".join(re.findall(r"\w+|[+<>=]|-(?=\d)", re.sub("['’]", "", text)))


def without_asides(text: str) -> str:
    """What a rule lays down, without its examples and its pointers to other rules."""
    return "\n".join(paragraph for paragraph in text.split("\n") if not _ASIDE.match(paragraph))


def parent_of(number: str) -> str:
    """`8.5.45a` is under `8.5.45`, and `323.4.a` under `323.4`."""
    lettered = re.fullmatch(r"(.*\d)[a-z]+", number)
    return lettered[1] if lettered else number.rpartition(".")[0]


@dataclass(frozen=True)
class Pair:
    old: RuleSection | None
    new: RuleSection | None
    kind: str
    corrected: bool = False


class Difference:
    """Compares official texts. Where either edition has none, it compares our summaries, which cover fewer rules."""

    def __init__(self, old: Edition, new: Edition) -> None:
        self.old, self.new = old, new
        olds, news = list(old.sections.all()), list(new.sections.all())
        self.is_complete = any(each.text for each in olds) and any(each.text for each in news)
        self._field = "text" if self.is_complete else "summary"
        self._olds, self._news = ([each for each in side if getattr(each, self._field)] for side in (olds, news))
        self._essence = {each: essence(getattr(each, self._field)) for each in (*self._olds, *self._news)}
        self.old_rules = {each.number: each for each in olds}
        self._corrected = {
            match.old: match.new
            for match in RuleMatch.objects.filter(old__edition=old, edition=new).select_related("old", "new")
        }
        self._became = self._match()

    def _match(self) -> dict[RuleSection, RuleSection | None]:
        taken = set(self._corrected.values())
        olds = [each for each in self._olds if each not in self._corrected]
        news = [each for each in self._news if each not in taken]
        # Runs of equal rules come first, so that a text which several rules share goes by its neighbours.
        before, after = ([self._essence[each] for each in side] for side in (olds, news))
        became: dict[RuleSection, RuleSection | None] = {}
        gaps: dict[RuleSection, int] = {}
        for gap, (kind, start, end, new_start, new_end) in enumerate(
            SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
        ):
            if kind == "equal":
                became.update(zip(olds[start:end], news[new_start:new_end], strict=True))
            else:
                gaps.update(dict.fromkeys([*olds[start:end], *news[new_start:new_end]], gap))
        became |= self._pair_up([each for each in olds if each in gaps], [each for each in news if each in gaps], gaps)
        if self.is_complete:
            became |= {each: None for each in olds if each not in became}
        return became | self._corrected

    def _pair_up(
        self, olds: list[RuleSection], news: list[RuleSection], gaps: dict[RuleSection, int]
    ) -> dict[RuleSection, RuleSection]:
        if not olds or not news:
            return {}
        texts = [[self._essence[each][:2000] for each in side] for side in (olds, news)]
        openings = [[text.partition(" example")[0] for text in side] for side in texts]
        whole, opening = (process.cdist(a, b, scorer=fuzz.ratio, dtype=np.uint8) for a, b in (texts, openings))
        # A rule that only gained or lost an example is still that rule.
        alike = np.maximum(whole, opening * 0.95) if self.is_complete else np.where(whole == 100, 100, 0)
        in_place = np.equal.outer([gaps[each] for each in olds], [gaps[each] for each in news])
        rows, columns = np.nonzero(alike >= np.where(in_place, _ALIKE_IN_PLACE, _ALIKE_ELSEWHERE))
        merit = alike[rows, columns] + 10 * in_place[rows, columns] + 20 * (whole[rows, columns] == 100)
        pairs: dict[RuleSection, RuleSection] = {}
        used: set[RuleSection] = set()
        for index in np.argsort(-merit, kind="stable"):
            old, new = olds[rows[index]], news[columns[index]]
            if old not in pairs and new not in used:
                pairs[old] = new
                used.add(new)
        return pairs

    def of(self, old: RuleSection) -> Pair | None:
        """None when there is no text to tell by."""
        if old not in self._became:
            return Pair(old, None, REMOVED) if self.is_complete else None
        new = self._became[old]
        if new is None:
            kind = REMOVED
        elif old in self._essence and self._essence[old] != self._essence.get(new):
            kind = EDITED
        else:
            kind = SAME if old.number == new.number else MOVED
        return Pair(old, new, kind, old in self._corrected)

    def new_number(self, number: str) -> str | None:
        new = self._became.get(self.old_rules[number]) if number in self.old_rules else None
        return new.number if new else None

    @cached_property
    def added(self) -> list[RuleSection]:
        continued = set(self._became.values())
        return [each for each in self._news if each not in continued] if self.is_complete else []

    def pairs(self) -> list[Pair]:
        return [*filter(None, map(self.of, self._olds)), *(Pair(None, each, ADDED) for each in self.added)]

    @cached_property
    def _children(self) -> dict[str, list[RuleSection]]:
        children = defaultdict(list)
        for each in self._news:
            children[parent_of(each.number)].append(each)
        return children

    def added_beside(self, rule: RuleSection) -> list[RuleSection]:
        """New rules directly under a rule of the new edition, or among its nearest siblings."""
        siblings = self._children.get(parent_of(rule.number), [])
        place, reach = (
            siblings.index(rule) if rule in siblings else -100,
            _NEIGHBOURS_WITHIN if parent_of(rule.number) else 1,
        )
        near = [each for index, each in enumerate(siblings) if abs(index - place) <= reach]
        return [each for each in (*near, *self._children.get(rule.number, ())) if each in self._added_set]

    @cached_property
    def _added_set(self) -> set[RuleSection]:
        return set(self.added)
