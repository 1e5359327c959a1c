"""Says any card script back in plain words. A word declares its own wording: see `Node.says` and `terms.Said`."""

from engine.ruleset import Ruleset
from engine.script.loader import load_card
from engine.script.terms import Said, shared
from engine.script.vocabulary import Vocabulary
from engine.text.saying import amounts, events, nouns, steps  # noqa: F401
from engine.text.saying.abilities import lines_of
from engine.text.saying.speaker import wording_of


def say_back(script: str, ruleset: Ruleset) -> list[str]:
    """A line for the keywords and one for each ability. A line that only some variants have begins with their names.

    Raises `ScriptError` if the script is not valid.
    """
    variants = load_card(script, ruleset.vocabulary).variants
    said = {name: lines_of(card, ruleset.vocabulary) for name, card in variants.items()}
    lines = []
    for place in range(max(map(len, said.values()))):
        holders: dict[str, list[str]] = {}
        for name, own in said.items():
            for line in own[place : place + 1]:
                holders.setdefault(line, []).append(name)
        for line, names in holders.items():
            if line:
                lines.append(line if len(names) == len(said) else f"({', '.join(names).capitalize()}) {line}")
    return lines


def unworded(vocabulary: Vocabulary) -> list[str]:
    """The words that have no wording, and so are said plainly, key by key."""
    own = vocabulary.terms
    found = [
        f"{family} {key}"
        for family in own.nodes
        for key, node in vocabulary.nodes(family).items()
        if not wording_of(node, vocabulary)
    ]
    references, relations = (
        shared.reference_wordings | own.reference_wordings,
        shared.relation_wordings | own.relation_wordings,
    )
    found += [f"reference {key}" for key in vocabulary.references() if not references.get(key)]
    found += [f"relation {key}" for key in vocabulary.relations() if not relations.get(key)]
    for kind in ("events", "flags", "durations"):
        found += [f"{kind[:-1]} {key}" for key, each in getattr(vocabulary, kind).items() if not isinstance(each, Said)]
    return found
