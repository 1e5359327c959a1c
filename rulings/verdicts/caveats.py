"""What a reader must know beside a ruling's verdict. Its page, a reprise's page and a PDF all say the same."""

from collections.abc import Iterable, Mapping
from typing import Any

AWAITING_REVIEW = "This ruling awaits a rules manager's review after a change to its cards or rules."


def caveats(results: Iterable[Mapping[str, Any]], is_awaiting_review: bool) -> list[str]:
    """`results` are those of its examples, as stored."""
    untaught = (
        f"The engine has not been taught edition {result['edition']}. "
        f"It replayed that edition's cards under the rules of {result['rules_edition']}."
        for result in results
        if result["edition"] != result["rules_edition"]
    )
    return [*dict.fromkeys(untaught), *([AWAITING_REVIEW] if is_awaiting_review else [])]


def omits(results: Iterable[Mapping[str, Any]]) -> list[str]:
    """What the scripts that any of them used leave out."""
    return sorted({omitted for result in results for omitted in result.get("omits", ())})
