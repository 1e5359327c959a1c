"""Which cards an attachment can be on (400)."""

from __future__ import annotations

from functools import lru_cache

from engine.games.wow.characters import CARD_TYPES
from engine.kernel.abilities import Context, Outcome
from engine.kernel.objects import Card, Definition
from engine.script.abilities import Play
from engine.script.filters import AnyType
from engine.script.nodes import Selector
from engine.script.selectors import Choose, Target
from engine.script.syntax import Path, Query
from engine.script.verbs.cards import Attach


@lru_cache(maxsize=1024)
def _printed_host(definition: Definition) -> Selector | None:
    """What follows a printed "attach to", which outlasts any loss of powers."""
    for play in (ability for ability in definition.abilities if isinstance(ability, Play)):
        for part in play.parts():
            if isinstance(part, Attach) and repr(part.cards) == "this":
                name = part.to.text if isinstance(part.to, Path) else None
                named = (slot for slot in play.slots if name in (slot.name, "target"))
                return next(named, part.to) if name else part.to
    return None


def _description(attachment: Definition) -> Query | None:
    host = _printed_host(attachment)
    if isinstance(host, Target):
        return host.target
    return host.choose if isinstance(host, Choose) else None


@lru_cache(maxsize=1024)
def _host_types(attachment: Definition) -> frozenset[str]:
    if repr(_printed_host(attachment)) == "you":
        return frozenset({"hero"})
    description = _description(attachment)
    filters = description.filters if description else []
    return frozenset(word for each in filters if isinstance(each, AnyType) for word in each.types if word in CARD_TYPES)


def is_attachment(card: Card) -> bool:
    return card.attached_to is not None or _printed_host(card.definition) is not None


def can_host(host: Card, attachment: Card) -> bool:
    """In 2006 a Totem can be targeted as an ally but is not one, so nothing meant for an ally stays on it."""
    types = _host_types(attachment.definition)
    is_in_play = host.zone in host.table.play_zones and not host.gone
    return is_in_play and host is not attachment and not (types and host.look.types.isdisjoint(types))


def fits_description(ctx: Context, host: Card, attachment: Card) -> bool:
    """The whole attach description, read by the attachment's controller, with X as 0 (400.7b)."""
    you = attachment.controller if attachment.zone == "play" else ctx.you
    if description := _description(attachment.definition):
        return description.matches(Context(ctx.game, attachment, you, bound={"x": Outcome()}), host)
    return repr(_printed_host(attachment.definition)) != "you" or host is you.hero
