"""`python -m engine FILE…` prints the trace of each scenario in `.feature` or ruling files, with no site."""

import re
import sys
from pathlib import Path

from engine import FolderLibrary, Verdict, replay


def main(paths: list[str]) -> int:
    library, status = FolderLibrary(Path("fixtures")), 0
    for path in paths:
        text = Path(path).read_text("utf-8")
        for example in re.findall(r"```gherkin\n(.*?)```", text, re.DOTALL) or [text]:
            for result in replay(example, library):
                print(f"\n{result.verdict.upper()}: {result.name} ({result.branches} branches) {result.message}")
                for entry in result.trace:
                    number = entry["rule"] and entry["rule"]["number"]
                    print(f"  {entry['line'] or '':>3} {entry['text']}{f'  [{number}]' if number else ''}")
                status |= result.verdict is not Verdict.HOLDS
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
