"""Telling a printing from before an erratum, whose text belongs to an earlier version of its card."""

from collections.abc import Sequence

from engine import plain_yaml
from engine.names import fold
from rulings.files.card_facts import is_among
from rulings.files.printings import Printing
from rulings.importers import official_text
from rulings.models import CardVersion


def outdated(
    printings: Sequence[Printing], versions: Sequence[CardVersion], is_for_a_new_version: bool
) -> dict[CardVersion, list[Printing]]:
    """The printings that have the text of an earlier one of `versions` than the last, under that version."""
    found: dict[CardVersion, list[Printing]] = {}
    # A further erratum may take the last one's words out again.
    may_be_newer = is_for_a_new_version and all(each.official_text for each in versions)
    for printing in printings if len(versions) > 1 else ():
        own = _known_to_the_pool(printing, versions) or _with_its_text(printing, versions)
        own = own or (None if may_be_newer else _by_new_words(printing, versions))
        if printing.text and own and own != versions[-1]:
            found.setdefault(own, []).append(printing)
    return found


def is_undated(printing: Printing, versions: Sequence[CardVersion]) -> bool:
    """Whether its text was corrected before any edition had the card, so that no version has it."""
    is_corrected = any(is_among(printing, each.outdated_wordings) for each in versions)
    return is_corrected and not _known_to_the_pool(printing, versions)


def _known_to_the_pool(printing: Printing, versions: Sequence[CardVersion]) -> CardVersion | None:
    return next((each for each in reversed(versions) if is_among(printing, each.wordings)), None)


def _with_its_text(printing: Printing, versions: Sequence[CardVersion]) -> CardVersion | None:
    """Of several, the last. A version that has no text of its own goes on with it, unless it says otherwise."""
    found = None
    for previous, version in zip([None, *versions], versions, strict=False):
        if version.official_text:
            found = found if official_text.differs([printing], version.official_text) else version
        elif found and found == previous and _has_new_words(printing, version):
            found = version
    return found


def _by_new_words(printing: Printing, versions: Sequence[CardVersion]) -> CardVersion:
    return next((each for each in reversed(versions[1:]) if _has_new_words(printing, each)), versions[0])


def _has_new_words(printing: Printing, version: CardVersion) -> bool:
    words = (
        plain_yaml.load(version.script).get("new_words", "") if "new_words" in version.script and version.loaded else ""
    )
    return fold(str(words)) in fold(printing.text or "")
