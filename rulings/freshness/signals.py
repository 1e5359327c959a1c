"""What each kind of save makes out of date."""

from typing import Any

from django.db.models import Model
from django.db.models.signals import m2m_changed, post_delete, post_save, pre_delete, pre_save
from django.dispatch import receiver

from rulings.content import journal
from rulings.freshness import background
from rulings.models import (
    Card,
    CardVersion,
    Edition,
    Example,
    FormerSlug,
    Game,
    Reprise,
    RepriseItem,
    RuleSection,
    Ruling,
    Topic,
)

CONTENT = (Game, Edition, RuleSection, Topic, Card, CardVersion, Ruling, Example, Reprise, RepriseItem)


def record_change(instance: Model, created: bool = False, **_: Any) -> None:
    with journal.editing() as pending:
        pending.changed = True
        match instance:
            case Ruling():
                pending.rulings.add(instance.pk)
                pending.searchable.add(f"ruling:{instance.pk}")
            case Example():
                pending.rulings.add(instance.ruling_id)
                pending.searchable.add(f"ruling:{instance.ruling_id}")
            case CardVersion():
                pending.card_names[instance.card.game_id].update(instance.names_answered_to)
            case Card():
                pending.card_names[instance.game_id].add(instance.folded)
            case Edition():
                pending.games.add(instance.game_id)
            case Game():
                pending.games.add(instance.pk)
                pending.searchable.add(f"rules:{instance.pk}")
            case RuleSection():
                pending.searchable.add(f"rules:{instance.edition.game_id}")


def record_tied_rulings(instance: Card | Topic, created: bool = False, **_: Any) -> None:
    """A ruling is found by the names of its cards and topics."""
    if not created:
        rulings = Ruling.objects.about([instance]) if isinstance(instance, Card) else instance.rulings.all()
        with journal.editing() as pending:
            pending.searchable.update(f"ruling:{pk}" for pk in rulings.values_list("pk", flat=True))


for model in CONTENT:
    post_save.connect(record_change, model)
    post_delete.connect(record_change, model)
post_save.connect(record_tied_rulings, Topic)
for named in (Card, Topic):
    pre_delete.connect(record_tied_rulings, named)
for ties in (Ruling.cards, Ruling.mentions, Ruling.rules, Ruling.topics):
    m2m_changed.connect(record_change, ties.through)


@receiver(pre_save, sender=CardVersion)
def record_names_given_up(instance: CardVersion, **_: Any) -> None:
    """Examples that call the card by a name that it is losing are out of date too."""
    if instance.pk and (old := CardVersion.objects.filter(pk=instance.pk).exclude(other_names="").first()):
        record_change(old)


@receiver(pre_save, sender=Ruling)
@receiver(pre_save, sender=Card)
def keep_old_address(sender: type[Ruling | Card], instance: Ruling | Card, **_: Any) -> None:
    old = sender.objects.filter(pk=instance.pk).first() if instance.pk else None
    if isinstance(old, Card) and isinstance(instance, Card) and old.name != instance.name:
        record_change(old)  # Examples that use its old name are out of date too.
        record_tied_rulings(old)
    if old and old.slug != instance.slug:
        owner: dict[str, Any] = {"ruling" if sender is Ruling else "card": instance}
        FormerSlug.objects.filter(slug=instance.slug, **owner).delete()
        FormerSlug.objects.get_or_create(slug=old.slug, **owner)


journal.content_changed.connect(background.catch_up)
