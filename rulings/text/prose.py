"""Markdown to safe HTML, with `[[Card]]` and rule numbers as links."""

import re
from collections.abc import Iterable
from xml.etree.ElementTree import Element, SubElement

import nh3
from django.db.models import F, Q, QuerySet
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe
from markdown import Markdown
from markdown.blockprocessors import ReferenceProcessor
from markdown.extensions.tables import TableProcessor
from markdown.inlinepatterns import LINK_RE, InlineProcessor, LinkInlineProcessor, SimpleTextInlineProcessor
from markdown.util import AtomicString

from engine.names import face_names, name_key, split_variant
from rulings.models import Card, Edition, Game, Ruling
from rulings.models.games import rule_anchor
from rulings.models.prepared import Prepared
from rulings.models.slugs import slug_of
from rulings.text import citations

CARD_LINK = r"\[\[([^\[\]|\n]{1,200}?)(?:\\?\|([^\[\]\n]{1,200}))?\]\]"  # In a table, people may escape the bar.
_TAGS = {
    "a", "blockquote", "br", "code", "em", "h2", "h3", "h4", "h5", "h6", "hr", "li", "ol", "p", "pre", "span",
    "strong", "table", "tbody", "td", "th", "thead", "tr", "ul",
}  # fmt: skip
_HEADINGS = {"toc": {"baselevel": 2, "marker": ""}}
_NUMBER, _STAR = r"[+-]?[\dX]{1,3}", r"(?:[\dX]{0,3}[+-])?\*(?:[+-]\d{1,3})?"
# Signs of card games that Markdown would take for emphasis: `*/*`, `1+*/2`, `2*3`, and a blank to fill in.
_NO_EMPHASIS = rf"((?<![\w*])(?:{_STAR}/(?:{_STAR}|{_NUMBER})|{_NUMBER}/{_STAR}|_{{3,}})(?![\w*])|(?<=\d)\*(?=\d))"
_ADDRESS = re.compile(r"[a-z]+:\S|[/#?]|\.\.?/|[a-z][\w-]*(?:\.[a-z]{2}|/\S*$)", re.IGNORECASE)
_MOST_BRACKET_WORK = 500_000
_CLEANER = nh3.Cleaner(
    tags=_TAGS,
    attributes={"a": {"href"}, "ol": {"start"}},
    allowed_classes={"a": {"card-link", "rule-link"}, "span": {"unknown-card"}},
    url_schemes={"http", "https", "mailto"},
    link_rel=None,
)


def card_names(text: str) -> list[str]:
    return [match[1].strip() for match in re.finditer(CARD_LINK, text)]


def plain(text: str) -> str:
    """With card links as their names."""
    return re.sub(CARD_LINK, lambda match: match[2] or match[1], text)


@Prepared
def _called(game: int, folded: str, slugs: str) -> QuerySet[Card]:
    cards = Card.objects.filter(Q(folded__in=[folded]) | Q(former_slugs__slug__in=[slugs]), game=game)
    return cards.annotate(former=F("former_slugs__slug"))


class Prose:
    """Renders any number of one game's texts, with a fixed number of queries."""

    def __init__(self, game: Game, texts: Iterable[str], editions: Iterable[Edition] | None = None) -> None:
        self.game = game
        names = {name for text in texts for name in card_names(text)}
        folded = {name_key(each) for name in names for each in (name, split_variant(name)[0])}
        slugs = {slug_of(name) for name in folded}
        self._cards: dict[str, Card] = {}
        for card in _called.records(game.pk, folded, slugs):
            card.game = game
            self._cards.setdefault((vars(card)["former"] or "").replace("-", " "), card)
            self._cards[card.folded] = card
        unknown = {name_key(split_variant(name)[0]) for name in names if not self.card(name)} - {""}
        everyone = list(game.cards.all()) if unknown else []
        for part in unknown:  # `[[deja vu]]` is enough, when only one card is called so.
            called_so = [card for card in everyone if f" {part} " in f" {card.folded} "]
            called_so = [card for card in called_so if part in map(name_key, face_names(card.name))] or called_so
            if len(called_so) == 1:
                self._cards[part] = called_so[0]
        self.editions = {edition.name for edition in (game.editions.all() if editions is None else editions)}

    def card(self, name: str) -> tuple[Card, str] | None:
        """The card that a link means, and the variant that it picks."""
        for bare, variant in ((name, ""), split_variant(name)):
            if bare.strip() and name_key(bare) in self._cards:
                return self._cards[name_key(bare)], variant
        return None

    def linked_cards(self, text: str) -> list[Card]:
        return list(dict.fromkeys(found[0] for found in map(self.card, card_names(text)) if found))

    def explanation(self, ruling: Ruling) -> SafeString:
        """Load the ruling with `in_full`."""
        return self.html(ruling.explanation, ruling.edition.name if ruling.edition else None, pinned_numbers(ruling))

    def html(self, text: str, edition: str | None, pinned: dict[str, str] | None = None) -> SafeString:
        if _bracket_work(text) > _MOST_BRACKET_WORK:
            return _as_typed(text)
        markdown = Markdown(extensions=["fenced_code", "sane_lists", "toc"], extension_configs=_HEADINGS)
        # HTML that someone types is shown as they typed it, and an image is not fetched.
        markdown.preprocessors.deregister("html_block")
        for pattern in ("html", "image_link", "image_reference", "short_image_ref"):
            markdown.inlinePatterns.deregister(pattern)
        markdown.inlinePatterns.register(_CardLinks(self), "cards", 175)
        markdown.inlinePatterns.register(_Links(LINK_RE, markdown), "link", 160)
        markdown.inlinePatterns.register(SimpleTextInlineProcessor(_NO_EMPHASIS), "signs", 75)
        markdown.inlinePatterns.register(_RuleLinks(self, edition, pinned or {}), "rules", 5)
        markdown.parser.blockprocessors.register(_Tables(markdown.parser, {"use_align_attribute": False}), "table", 75)
        markdown.ESCAPED_CHARS.append("|")
        markdown.parser.blockprocessors.register(_LinkDefinitions(markdown.parser), "reference", 15)
        try:
            return mark_safe(_CLEANER.clean(markdown.convert(text)))
        except (RecursionError, ValueError):  # Hundreds of nested lists, or an entity with thousands of digits.
            return _as_typed(text)


def _as_typed(text: str) -> SafeString:
    return mark_safe(f"<pre>{nh3.escape(text)}</pre>")


def _bracket_work(text: str) -> int:
    """Markdown reads a paragraph again for each bracket in it, so thousands of them would take a minute."""
    return sum(len(paragraph) * paragraph.count("[") for paragraph in plain(text).split("\n\n"))


class _LinkDefinitions(ReferenceProcessor):
    """Only those that give an address: `[Reaction]: Draw.` is a card's text."""

    RE = re.compile(rf"(?=^ *\[[^\[\]]*\]:\s*<?(?:https?:|mailto:|[/#])){ReferenceProcessor.RE.pattern}", re.MULTILINE)


class _Tables(TableProcessor):
    """The bar in `[[Card|label]]` ends no cell."""

    def _split(self, row: str) -> list[str]:
        """A line break, which no row has of its own, stands in for it meanwhile."""
        hidden = re.sub(CARD_LINK, lambda link: re.sub(r"\\?\|", "\n", link[0]), row)
        return [cell.replace("\n", "|") for cell in super()._split(hidden)]  # type: ignore[misc]


class _Links(LinkInlineProcessor):
    """Only those that give an address: `[Shield](while defending)` is a card's text."""

    def getLink(self, data: str, index: int) -> tuple[str, str | None, int, bool]:
        href, title, end, is_link = super().getLink(data, index)
        return href, title, end, is_link and bool(_ADDRESS.match(href))


def pinned_numbers(ruling: Ruling) -> dict[str, str]:
    """Numbers that the ruling cites only from another edition than its own, each with that edition."""
    own = {rule.number for rule in ruling.rules.all() if rule.edition_id == ruling.edition_id}
    return {rule.number: rule.edition.name for rule in ruling.rules.all() if rule.number not in own}


class _CardLinks(InlineProcessor):
    def __init__(self, prose: Prose) -> None:
        super().__init__(CARD_LINK)
        self.prose = prose

    def handleMatch(self, match: re.Match[str], data: str) -> tuple[Element, int, int]:  # type: ignore[override]
        found = self.prose.card(match[1].strip())
        element, text = Element("span", {"class": "unknown-card"}), match[1]
        if found:
            card, variant = found
            url = reverse("card", args=[self.prose.game.slug, card.slug]) + (f"#{slug_of(variant)}" if variant else "")
            element, text = (
                Element("a", {"class": "card-link", "href": url}),
                card.name + f" ({variant})" * bool(variant),
            )
        element.text = AtomicString(match[2] or text)
        return element, match.start(), match.end()


class _RuleLinks(InlineProcessor):
    ANCESTOR_EXCLUDES = ("a",)

    def __init__(self, prose: Prose, edition: str | None, pinned: dict[str, str]) -> None:
        super().__init__(citations.PATTERN)
        self.prose, self.edition, self.pinned = prose, edition, pinned

    def handleMatch(  # type: ignore[override]
        self, match: re.Match[str], data: str
    ) -> tuple[Element, int, int] | tuple[None, None, None]:
        mention, editions = citations.read(match), self.prose.editions
        edition = mention.edition or self.pinned.get(mention.number) or self.edition
        if edition not in editions or mention.number in editions:
            return None, None, None
        page = reverse("rules", args=[self.prose.game.slug, edition])
        span = Element("span")
        parts = [(mention.number, mention.number), *([(mention.last, match["end"])] if mention.last else [])]
        for number, text in parts:
            link = SubElement(span, "a", {"class": "rule-link", "href": f"{page}#{rule_anchor(number)}"})
            link.text = AtomicString(text)
        span[0].tail = match["dash"] if mention.last else None
        return span, match.start(), match.end("end" if mention.last else "number")
