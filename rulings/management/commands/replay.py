import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import engine
from rulings.files.reading import read_text
from rulings.management.base import EXIT_STATUS, SiteCommand
from rulings.verdicts.library import SiteLibrary
from rulings.verdicts.replaying import verdict_of


class Command(SiteCommand):
    help = "Replays .feature files with the site's cards. Exits 1 if an outcome does not hold, 2 if one cannot be run."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
        parser.add_argument("--edition", help="For scenarios that name none.")
        parser.add_argument("--trace", action="store_true", help="Print every trace, not only those that go wrong.")

    def run(self, **options: Any) -> None:
        library, lines = SiteLibrary(), []
        found = [
            (path, result)
            for path in options["files"]
            for result in engine.replay(read_text(path), library, options["edition"])
        ]
        for path, result in found:
            lines.append(f"{result.verdict:5}  {result.name}")
            if result.message:
                lines.append(f"       {path}:{result.line or 1}: {result.message}")
            lines += [f"       Left out of {omitted}" for omitted in result.omits]
            if result.message or options["trace"]:
                lines += [f"         {_told(entry)}" for entry in result.trace[-200:]]
        holding = sum(result.verdict is engine.Verdict.HOLDS for _, result in found)
        results = [{"file": str(path), **result.as_json()} for path, result in found]
        self.report({"results": results}, [*lines, f"{holding} of {len(found)} hold."])
        if status := EXIT_STATUS.get(verdict_of(result for _, result in found)):
            sys.exit(status)


def _told(entry: dict[str, Any]) -> str:
    number = entry["rule"] and entry["rule"]["number"]
    return f"{entry['text']} [{number}]" if number else str(entry["text"])
