"""Heroes, allies and Totems: what they have in common."""

from engine import limits
from engine.kernel.objects import Card, Player

DAMAGE_TYPES = ("arcane", "fire", "frost", "holy", "melee", "nature", "ranged", "shadow")
CARD_TYPES = ("hero", "ally", "ability", "weapon", "armor", "item", "quest", "location")
EQUIPMENT = ("armor", "item", "weapon")

MAXIMUM_HAND_SIZE = 7
NEWCOMER = "newcomer"  # The state of an ally that has joined its party since its controller's latest turn began.


def is_character(card: Card) -> bool:
    return card.zone == "play" and not card.gone and not card.look.types.isdisjoint(("hero", "ally", "totem"))


def goes_face_up(card: Card) -> bool:
    """Whether it can be a face-up resource."""
    return not card.definition.types.isdisjoint(("quest", "location"))


def atk(card: Card) -> int:
    return card.table.stat(card, "atk") or 0


def room_for_damage(card: Card) -> int:
    """How much more would be exactly fatal."""
    return max(0, (card.stat("health") or 0) - card.damage)


def damage_types(card: Card) -> list[str]:
    """The icon around a card's ATK is written among its types, as `frost damage`."""
    return [kind for kind in DAMAGE_TYPES if card.is_a(f"{kind} damage")]


def hand_size(player: Player) -> int:
    hero = player.hero
    if hero.flag("unlimited hand"):
        return limits.CARDS.most
    return max(0, MAXIMUM_HAND_SIZE + hero.flag("larger hand") - hero.flag("smaller hand"))
