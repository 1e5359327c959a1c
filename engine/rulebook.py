"""The rules that an engine cites: a stable key, a summary in our words, and a number in each edition."""

from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from engine import plain_yaml


class Rule(BaseModel):
    """`number` serves every edition; `numbers` gives it by edition, leaving out those that lack the rule.

    Where a game has no numbers, the number is the heading of the section.
    """

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    summary: str
    number: str | None = None
    numbers: dict[str, str] = {}

    def number_in(self, edition: str) -> str | None:
        return self.numbers.get(edition, self.number)


def read_rules(path: Path, editions: Sequence[str]) -> dict[str, Rule]:
    rules = {key: Rule(**fields) for key, fields in (plain_yaml.load(path.read_text("utf-8")) or {}).items()}
    for key, rule in rules.items():
        if unknown := set(rule.numbers) - set(editions):
            raise ValueError(f"{path.name}: {key} names the unknown edition {unknown.pop()}.")
    return rules
