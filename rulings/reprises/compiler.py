"""A script: a reprise's JSON on standard input, its PDF on standard output."""

import os
import sys
from pathlib import Path

import typst

if __name__ == "__main__":
    os.nice(10)  # Pages come first.
    template = Path(__file__).with_name("reprise.typ")
    sys.stdout.buffer.write(typst.compile(str(template), sys_inputs={"data": sys.stdin.read()}))
