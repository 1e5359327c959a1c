"""Whether examples really exercise their cards: blank each card, and see if anything stops holding."""

from collections.abc import Iterable, Sequence

from engine import registry
from engine.examples.replay import replay
from engine.examples.results import Verdict
from engine.library import Library
from engine.names import fold
from engine.script.loader import load_card


def idle_cards(
    game: str,
    examples: Sequence[str],
    library: Library,
    edition: str | None = None,
    about: Iterable[str] = (),
    mentioned: Iterable[str] = (),
) -> list[str]:
    """Cards that the ruling is `about`, or that its examples name, whose script makes no difference.

    A card that is only `mentioned`, or that has no ability or keyword to blank, is passed over.
    """
    baseline = [replay(example, library, edition) for example in examples]
    named = {name for results in baseline for result in results for name in result.names}
    vocabulary, editions, idle = registry.ruleset(game).vocabulary, library.editions(game), []
    for folded in sorted((named | set(map(fold, about))) - set(map(fold, mentioned))):
        record = library.card(game, folded)
        scripts = {record.script(each, editions) for each in editions} - {""} if record else set()
        if not record or not any(load_card(script, vocabulary).has_effect for script in scripts):
            continue
        users = (
            text for text, results in zip(examples, baseline, strict=True) if any(folded in r.uses for r in results)
        )
        blanked = (result for text in users for result in replay(text, library, edition, blanked={folded}))
        if all(result.verdict is Verdict.HOLDS for result in blanked):
            idle.append(record.name)
    return idle
