import re
from html import unescape

import pytest

from rulings.models import Game
from rulings.text import citations
from rulings.text.prose import Prose
from tests.site.helpers import add_card


def links(text, game="fab", edition="2026"):
    html = Prose(Game.objects.get(slug=game), [text]).html(text, edition)
    return re.findall(r'<a [^>]*href="([^"]*)"[^>]*>([^<]*)</a>', html), re.sub("<[^>]*>", "", html)


@pytest.mark.parametrize(
    ("text", "expected", "shown"),
    [
        ("[[potion of deja vu]]", [("/fab/cards/potion-of-deja-vu/", "Potion of Déjà Vu")], "Potion of Déjà Vu"),
        ("[[jarl vetreidi]]", [("/fab/cards/jarl-vetreidi/", "Jarl Vetreiði")], "Jarl Vetreiði"),
        ("[[Dash I/O]]: no", [("/fab/cards/dash-i-o/", "Dash I/O")], "Dash I/O: no"),
        ("[[Bet Big]]'s cost", [("/fab/cards/bet-big/", "Bet Big")], "Bet Big's cost"),
        (
            "[[Wounding Blow (blue)]]",
            [("/fab/cards/wounding-blow/#blue", "Wounding Blow (blue)")],
            "Wounding Blow (blue)",
        ),
        ("[[Gold|two Gold]](sic)", [("/fab/cards/gold/", "two Gold")], "two Gold(sic)"),
        ("[Reaction] and `[[Gold]]`", [], "[Reaction] and [[Gold]]"),
        ("8.5.45a–c", [("/fab/rules/2026/#8.5.45a", "8.5.45a"), ("/fab/rules/2026/#8.5.45c", "c")], "8.5.45a–c"),
        ("rule 6.5.", [("/fab/rules/2026/#6.5", "6.5")], "rule 6.5."),
        ("6.5.4 (edition 2021)", [("/fab/rules/2021/#6.5.4", "6.5.4")], "6.5.4 (edition 2021)"),
        ("2.5 times, the rules 2021 had", [], "2.5 times, the rules 2021 had"),
        ("<b>bold</b>", [], "&lt;b&gt;bold&lt;/b&gt;"),
    ],
)
def test_links(text, expected, shown):
    for name in ("Potion of Déjà Vu", "Jarl Vetreiði", "Dash I/O"):
        add_card(name)
    assert links(text) == (expected, shown)


def test_part_of_a_name_links_when_only_one_card_has_it():
    add_card("Potion of Déjà Vu"), add_card("Jarl Vetreiði")
    assert [url for url, _ in links("[[deja vu]] [[vetreidi]] [[Windup]]")[0]] == [
        "/fab/cards/potion-of-deja-vu/",
        "/fab/cards/jarl-vetreidi/",
    ]


def test_a_rule_is_linked_without_its_last_dot():
    assert links("(See rule 359.3.e.12.)", "riftbound", "1.4")[0] == [
        ("/riftbound/rules/1.4/#359.3.e.12", "359.3.e.12")
    ]


def test_a_link_follows_a_renamed_card():
    card = add_card("Old Name")
    card.name, card.slug = "New Name", "new-name"
    card.save()
    assert links("[[Old Name]]")[0] == [("/fab/cards/new-name/", "New Name")]


def test_renumbering_does_not_chain_and_pins_what_was_removed():
    moved = {"10": "11", "11": "12", "8.5.45a": "8.5.46a", "8.5.45c": "8.5.46c"}.get
    text = "Rule 10, rule 11 and rule 13; 8.5.45a–c; 627.5 (edition 0)."
    assert (
        citations.renumber(text, moved, "1", ())
        == "Rule 11, rule 12 and rule 13 (edition 1); 8.5.46a–8.5.46c; 627.5 (edition 0)."
    )


def test_a_cards_text_is_not_a_link_definition_but_an_address_is():
    text = "[Reaction]: Draw.\n\n[Action]: Kill (this turn)\n\nSee [the FAQ][1].\n\n[1]: https://a.example/faq"
    assert links(text) == (
        [("https://a.example/faq", "the FAQ")],
        "[Reaction]: Draw.\n[Action]: Kill (this turn)\nSee the FAQ.",
    )


@pytest.mark.parametrize("text", ["[a](" * 5000, "[a](b) " * 2800, f"# &#{'9' * 5000};"], ids=lambda text: text[:7])
def test_what_markdown_cannot_bear_is_shown_as_typed(text):
    assert unescape(Prose(Game.objects.first(), [text]).html(text, None)) == f"<pre>{text}</pre>"


def test_many_card_links_in_one_list_stay_links():
    assert len(links("- [[Gold]], [Reaction]\n" * 100)[0]) == 100
