"""`python -m engine FILE…` prints the trace of each scenario in `.feature` or ruling files, with no site."""

import argparse
import re
import sys
from pathlib import Path

from engine import FolderLibrary, Verdict, replay


def _examples(text: str) -> tuple[list[str], str | None]:
    """With the edition to replay them under, which for a superseded ruling is its own."""
    examples = re.findall(r"```gherkin\n(.*?)```", text, re.DOTALL)
    if not (front := re.match(r"---\n(.*?\n)---\n", text, re.DOTALL)):
        return examples or [text], None
    fields = dict(re.findall(r"""^(status|edition): ["']?([\w.]+)""", front[1], re.MULTILINE))
    return examples, fields.get("edition") if fields.get("status") == "superseded" else None


def main(texts: list[str]) -> int:
    library, status = FolderLibrary(Path("fixtures")), 0
    for examples, edition in map(_examples, texts):
        for example in examples:
            for result in replay(example, library, edition):
                print(f"\n{result.verdict.upper()}: {result.name} ({result.branches} branches) {result.message}")
                for entry in result.trace:
                    number = entry["rule"] and entry["rule"]["number"]
                    print(f"  {entry['line'] or '':>3} {entry['text']}{f'  [{number}]' if number else ''}")
                status |= result.verdict is not Verdict.HOLDS
    return status


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=argparse.FileType(encoding="utf-8"))
    sys.exit(main([file.read() for file in parser.parse_args().files]))
