"""Prints a checkout's `python-names.txt`: `python tests/python_names.py FOLDER`."""

import ast
import sys
from pathlib import Path

PACKAGES = ("engine", "faqsite", "rulings")


def names_in(module):
    for node in module.body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        if isinstance(node, ast.ClassDef):
            yield from (f"{node.name}.{each.name}" for each in node.body if isinstance(each, ast.FunctionDef))
        elif isinstance(node, ast.Assign | ast.AnnAssign) and "TypeVar(" not in ast.unparse(node):
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                yield from (each.id for each in getattr(target, "elts", [target]) if isinstance(each, ast.Name))
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "__all__":
            yield from ast.literal_eval(node.value)


def lines(root):
    for path in sorted(path for package in PACKAGES for path in (root / package).rglob("*.py")):
        parts = path.relative_to(root).with_suffix("").parts
        if "migrations" not in parts:
            names = dict.fromkeys(names_in(ast.parse(path.read_text("utf-8"))))
            public = [name for name in names if not any(part.startswith("_") for part in name.split("."))]
            yield " ".join([f"{'.'.join(parts).removesuffix('.__init__')}:", *public])


if __name__ == "__main__":
    print("\n".join(lines(Path(sys.argv[1]))))
