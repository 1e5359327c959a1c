"""Heroes, allies and Totems: what they have in common."""

from engine.kernel.objects import Card

DAMAGE_TYPES = ("arcane", "fire", "frost", "holy", "melee", "nature", "ranged", "shadow")

# States that the rules put on a card.
FACE_DOWN = "face down"
NEWCOMER = "newcomer"  # An ally that has joined its party since its controller's latest turn began.


def is_character(card: Card) -> bool:
    return card.zone == "play" and not card.gone and not card.look.types.isdisjoint(("hero", "ally", "totem"))


def atk(card: Card) -> int:
    return max(0, card.stat("atk") or 0)


def damage_types(card: Card) -> list[str]:
    """The icon around a card's ATK is written among its types, as `frost damage`."""
    return [kind for kind in DAMAGE_TYPES if card.is_a(f"{kind} damage")]
