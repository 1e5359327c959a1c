"""Which cards an attachment can be on (400)."""

from __future__ import annotations

from functools import lru_cache

from engine.kernel.objects import Card, Definition
from engine.script.abilities import Play
from engine.script.filters import AnyType
from engine.script.verbs.cards import Attach


@lru_cache(maxsize=1024)
def _host_types(definition: Definition) -> frozenset[str] | None:
    """The card types in a printed "attach to ...", which outlasts any loss of powers. None if there is none."""
    plays = (ability for ability in definition.abilities if isinstance(ability, Play))
    for part in (part for play in plays for part in play.parts()):
        if isinstance(part, Attach) and repr(part.cards) == "this":
            return frozenset(word for each in part.to.parts() if isinstance(each, AnyType) for word in each.types)
    return None


def is_attachment(card: Card) -> bool:
    return card.attached_to is not None or _host_types(card.definition) is not None


def can_host(host: Card, attachment: Card) -> bool:
    """A Totem can be targeted as an ally but is not one, so nothing meant for an ally stays on it."""
    types = _host_types(attachment.definition)
    return host.zone == "play" and host is not attachment and not (types and host.look.types.isdisjoint(types))
