"""Between a ruling in the database and the same ruling as a file: setup, imports, exports and history share it."""

from collections.abc import Sequence
from functools import cache

from django.core.exceptions import ValidationError
from django.db.models import Model, TextField

from engine.names import did_you_mean, fold, listed, name_key, split_variant
from rulings.content import journal
from rulings.files.errors import FieldError
from rulings.files.ruling_file import Citation, RulingFile, Source
from rulings.models import Card, Edition, Example, FormerSlug, Game, RuleSection, Ruling, Topic
from rulings.models.games import is_numeric
from rulings.models.slugs import slug_of


def as_file(ruling: Ruling) -> RulingFile:
    """Load the ruling with `in_full`."""
    return RulingFile(
        game=ruling.game.slug,
        slug=ruling.slug,
        question=ruling.question,
        answer=ruling.answer,
        also_asked=ruling.wordings,
        status=ruling.status,
        edition=ruling.edition.name if ruling.edition else "",
        topics=sorted(topic.name for topic in ruling.topics.all()),
        cards=sorted(card.name for card in ruling.cards.all()),
        mentions=sorted(card.name for card in ruling.mentions.all()),
        rules=[
            rule.number if rule.edition == ruling.edition else Citation(edition=rule.edition.name, number=rule.number)
            for rule in sorted(ruling.rules.all(), key=lambda rule: (rule.edition.position, rule.sort_key))
        ],
        source=Source(
            title=ruling.source_title,
            url=ruling.source_url,
            date=ruling.source_date,
            authority=ruling.authority,
        ),
        successor=ruling.successor.slug if ruling.successor else "",
        superseded_in=ruling.superseded_in.name if ruling.superseded_in else "",
        published_at=ruling.published_at,
        former_slugs=[former.slug for former in ruling.former_slugs.all()],
        explanation=ruling.explanation,
        examples=[example.text for example in ruling.examples.all()],
    )


def find_ruling(game: Game, slug: str) -> Ruling | None:
    """By its slug, or by one that it once had."""
    return Ruling.objects.filter(game=game).at(slug)


def find_card(game: Game, name: str) -> Card | None:
    bare = split_variant(name)[0]
    found = (game.cards.filter(folded=key).first() for key in dict.fromkeys(map(name_key, (name, bare))))
    return next(filter(None, found), None) or Card.objects.filter(game=game).with_face(bare)


def find_edition(game: Game, name: str, field: str = "edition") -> Edition:
    editions = {edition.name: edition for edition in game.editions.all()}
    # A spreadsheet turns 1.0 into 1, and 2026 into 2026.0.
    found = next((editions[each] for each in (name, f"{name}.0", name.removesuffix(".0")) if each in editions), None)
    if not found:
        raise FieldError(field, f'{game} has no edition "{name}": it has {listed(editions) or "none"}.')
    return found


class Lookups:
    """Remembers what names and numbers stand for, through one transaction that stores many rulings."""

    def __init__(self) -> None:
        self.edition, self.topic = cache(find_edition), cache(_topic)
        self._cards: dict[tuple[Game, str], Card | None] = {}
        self._sections: dict[tuple[int | None, str], RuleSection] = {}

    def card(self, game: Game, name: str) -> Card | None:
        if (game, name) not in self._cards:
            self._cards[game, name] = find_card(game, name)
        return self._cards[game, name]

    def section(self, edition: Edition | None, number: str) -> RuleSection:
        key = edition.pk if edition else None, number
        if key not in self._sections:
            self._sections[key] = _section(edition, number)
        return self._sections[key]

    def read_ahead(self, game: Game, files: Sequence[RulingFile]) -> None:
        """Finds together the cards and rules that these name exactly."""
        for names in journal.chunks({name for file in files for name in (*file.cards, *file.mentions)}):
            self._cards.update({(game, card.name): card for card in game.cards.filter(name__in=names)})
        for numbers in journal.chunks({each.number for file in files for each in file.citations}):
            sections = RuleSection.objects.filter(edition__game=game, number__in=numbers)
            self._sections.update({(each.edition_id, each.number): each for each in sections})


def store(file: RulingFile, game: Game, ruling: Ruling | None = None, known: Lookups | None = None) -> Ruling:
    """Make `ruling`, or a new one, say what `file` says, apart from its successor. Call it in `editing()`.

    A cited rule that the site does not have yet gets an empty section, which a rulebook import fills.
    """
    known, is_new = known or Lookups(), ruling is None
    ruling = ruling or Ruling(game=game, slug=file.slug)
    if ruling.published_at and file.status == "draft":
        raise FieldError("status", "A published ruling cannot go back to being a draft. Supersede it, or withdraw it.")
    ruling.question, ruling.answer, ruling.explanation = file.question, file.answer, file.explanation
    ruling.status, ruling.also_asked = file.status, "\n".join(file.also_asked)
    ruling.edition = known.edition(game, file.edition) if file.edition else game.current_edition
    ruling.superseded_in = find_edition(game, file.superseded_in, "superseded_in") if file.superseded_in else None
    ruling.source_title, ruling.source_url = file.source.title, file.source.url
    ruling.source_date, ruling.authority = file.source.date, file.source.authority
    ruling.published_at = ruling.published_at or (file.published_at if file.status != "draft" else None)
    _validate(ruling)
    ties: dict[str, Sequence[Model]] = {
        "cards": [_card(game, name, "cards", known) for name in file.cards],
        "mentions": [_card(game, name, "mentions", known) for name in file.mentions],
        "rules": [
            known.section(known.edition(game, each.edition, "rules") if each.edition else ruling.edition, each.number)
            for each in file.citations
        ],
        "topics": [known.topic(game, name) for name in file.topics],
    }
    ruling.save()
    for name, records in ties.items():
        if is_new:  # One query, where `set` makes three.
            through = getattr(Ruling, name).through
            through.objects.bulk_create([through(None, ruling.pk, each.pk) for each in dict.fromkeys(records)])
        else:
            getattr(ruling, name).set(records)
    for slug in file.former_slugs:
        FormerSlug.objects.get_or_create(ruling=ruling, slug=slug[:120])
    if is_new:  # Saving the ruling has marked it as due.
        Example.objects.bulk_create(
            Example(ruling=ruling, position=position, text=text) for position, text in enumerate(file.examples)
        )
    else:
        set_examples(ruling, file.examples)
    return ruling


def set_successor(ruling: Ruling, slug: str) -> None:
    """Apart from `store`, because a successor may come later in the same file."""
    successor = find_ruling(ruling.game, slug) if slug else None
    if slug and successor in (None, ruling):
        raise FieldError("successor", f'{ruling.game} has no other ruling "{slug}".')
    if successor != ruling.successor:
        ruling.successor = successor
        ruling.save(update_fields=["successor"])


def set_examples(ruling: Ruling, texts: Sequence[str]) -> None:
    """An example whose text is unchanged keeps its stored results."""
    spare = list(Example.objects.filter(ruling=ruling))
    for position, text in enumerate(texts):
        example = next((each for each in spare if each.text == text), None)
        if example:
            spare.remove(example)
        if not example or example.position != position:
            example = example or Example(ruling=ruling, text=text)
            example.position = position
            example.save()
    for example in spare:
        example.delete()


def _validate(ruling: Ruling) -> None:
    unchecked = [field.name for field in Ruling._meta.fields if field.is_relation or not field.editable]
    try:
        ruling.clean_fields(exclude=unchecked)
    except ValidationError as invalid:
        field, messages = next(iter(invalid.message_dict.items()))
        raise FieldError(field.removesuffix("_title"), messages[0]) from None
    for text_field in (field for field in Ruling._meta.fields if isinstance(field, TextField)):
        if text_field.max_length and len(getattr(ruling, text_field.name)) > text_field.max_length:
            raise FieldError(text_field.name, f"Past the limit of {text_field.max_length:,} characters.")


def _card(game: Game, name: str, field: str, known: Lookups) -> Card:
    # An old revision or export has the name that the card had then.
    card = known.card(game, name) or game.cards.filter(revisions__content__name=name).first()
    if not card:
        hint = did_you_mean(name, game.cards.values_list("name", flat=True))
        raise FieldError(field, f'{game} has no card "{name}".{hint} Import or add the card first.')
    return card


def _section(edition: Edition | None, number: str) -> RuleSection:
    if not edition:
        raise FieldError("rules", "This game has no current edition, so a rule cannot be cited yet.")
    if not fold(number):
        raise FieldError("rules", f'"{number[:120]}" is not a rule number.')
    chapter, *rest = number.partition(".")
    for spelling in (number, "".join([chapter.zfill(3), *rest])):  # A spreadsheet drops the zero of 052.
        if section := edition.sections.filter(number__iexact=spelling).first():
            return section
    if not is_numeric(number) and any(map(is_numeric, edition.sections.values_list("number", flat=True))):
        raise FieldError("rules", f'"{number[:120]}" is not a rule number.')
    if len(number) > 120 or edition.sections.filter(position__isnull=False).exists():
        raise FieldError("rules", f"The rulebook of {edition} has no rule {number[:120]}.")
    return edition.sections.create(number=number)


def _topic(game: Game, name: str) -> Topic:
    if not slug_of(name) or len(name) > 80:
        raise FieldError("topics", f'"{name[:80]}" is not a name of 1 to 80 letters.')
    renamed = game.topics.filter(name=name).first()  # It keeps its slug.
    return renamed or game.topics.get_or_create(slug=slug_of(name), defaults={"name": name})[0]
