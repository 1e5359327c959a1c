"""What a new edition does to one ruling's citations, and why a person should read it again. Nothing is stored here."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass

from rulings.models import Review, RuleSection, Ruling
from rulings.models.games import sort_key
from rulings.release.matching import EDITED, MOVED, REMOVED, Difference, Pair
from rulings.release.reviews import Concern, change_of_rule
from rulings.text import citations
from rulings.text.prose import pinned_numbers

PROSE = ("question", "answer", "explanation")


@dataclass(frozen=True)
class Citing:
    """How a ruling uses the rules of its edition."""

    tied: Collection[RuleSection]
    texts: Mapping[str, str]  # By field.
    kept: Collection[str]  # What looks like a number of this edition, but is another's, or an edition's name.
    replayed: Collection[tuple[str, str]]  # The edition and number of each rule that its examples apply.

    def named(self, rules: Mapping[str, RuleSection]) -> list[RuleSection]:
        """Those of `rules`, by number, that its words cite."""
        found: list[RuleSection] = []
        for number, last in self._numbers():
            if last:
                found += [rule for rule in rules.values() if sort_key(number) <= rule.sort_key <= sort_key(last)]
            elif number in rules:
                found.append(rules[number])
        return list(dict.fromkeys(found))

    def _numbers(self) -> Iterator[tuple[str, str | None]]:
        mentions = (mention for text in self.texts.values() for mention in citations.mentions(text))
        return ((each.number, each.last) for each in mentions if not each.edition and each.number not in self.kept)


def citing_of(ruling: Ruling, edition_names: Iterable[str]) -> Citing:
    """Load the ruling with `in_full`."""
    results = (result for example in ruling.examples.all() for result in example.results)
    return Citing(
        tied=[rule for rule in ruling.rules.all() if rule.edition_id == ruling.edition_id],
        texts={field: getattr(ruling, field) for field in PROSE},
        kept={*pinned_numbers(ruling), *edition_names},
        replayed={(r["edition"], entry["rule"]["number"]) for r in results for entry in r["trace"] if entry["rule"]},
    )


@dataclass(frozen=True)
class Remapped:
    tied: set[RuleSection]
    texts: dict[str, str]
    concerns: list[Concern]


def remap(citing: Citing, difference: Difference) -> Remapped | None:
    """None when there is no text to tell what became of a rule that it is tied to."""
    named = citing.named(difference.old_rules)
    pairs = {rule: difference.of(rule) for rule in (*citing.tied, *named)}
    if not all(pairs[rule] for rule in citing.tied):
        return None
    concerns = []
    for rule, pair in pairs.items():
        if not pair:
            concerns.append(Concern(Review.Reason.RULE_CHANGED, f"Rule {rule.number} cannot be compared"))
            continue
        sides = [(difference.old.name, rule.number), (difference.new.name, pair.new.number if pair.new else "")]
        is_relied_on = rule in named or len(pairs) == 1 or any(side in citing.replayed for side in sides)
        concerns += _concerns(rule, pair, difference, is_relied_on)
    texts = dict(citing.texts)
    for field, text in citing.texts.items():
        if (new := renumbered(text, Ruling._meta.get_field(field), difference, citing.kept)) is not None:
            texts[field] = new
        else:
            subject = f"Its {field} has no room for the new rule numbers."
            concerns.append(Concern(Review.Reason.RULE_CHANGED, subject, is_relied_on=True))
    # A removed rule stays cited in the edition that had it: its number may now be another rule's.
    tied = {pair.new or rule for rule in citing.tied if (pair := pairs[rule])}
    return Remapped(tied, texts, list(dict.fromkeys(concerns)))


def renumbered(text: str, field: object, difference: Difference, kept: Collection[str]) -> str | None:
    """None if the new numbers would take the text past its field's limit."""
    new = citations.renumber(text, difference.new_number, difference.old.name, kept)
    return new if len(new) <= max(getattr(field, "max_length", 0), len(text)) else None


def _concerns(old: RuleSection, pair: Pair, difference: Difference, is_relied_on: bool) -> Iterator[Concern]:
    new = pair.new
    subject = f"Rule {old.number}" + (f", now {new.number}" if new and new.number != old.number else "")
    if pair.kind in (EDITED, REMOVED):
        yield change_of_rule(f"{subject}: {pair.kind}", old.wording, new.wording if new else "", is_relied_on)
    elif pair.kind == MOVED:
        yield Concern(Review.Reason.RENUMBERED, subject)
    for added in difference.added_beside(new) if new else ():
        yield Concern(Review.Reason.NEW_NEIGHBOUR, f"Rule {added.number} is new", "", added.wording)
