"""What a worker keeps or writes once must give what a fresh read would."""

import numpy as np
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rulings.content import catalogue, lookups
from rulings.models import Card, Game, Ruling
from rulings.models.prepared import Prepared
from rulings.search import cards, embedding, index, reader
from rulings.web import rates
from tests.site.helpers import KOGMAW, add_card, add_ruling, ask, ruling


@pytest.fixture
def model():
    if not embedding.is_installed():
        pytest.skip("the search model could not be fetched")
    return embedding.model()


@pytest.mark.parametrize("slugs", [[], ["wagers"], ["wagers", "clash-winner", "%s", "2000000001"]])
def test_a_prepared_query_gives_the_orms_rows(slugs):
    game = Game.objects.get(slug="fab").pk
    prepared = Prepared(lambda slugs, game: Ruling.objects.public().filter(game=game, slug__in=[slugs]))
    expected = Ruling.objects.public().filter(game=game, slug__in=slugs)
    assert len(expected) == min(len(slugs), 2)
    assert [(each.pk, each.by_edition, each.updated_at) for each in prepared.records(slugs, game)] == list(
        expected.values_list("pk", "by_edition", "updated_at")
    )


def test_looked_up_rulings_keep_their_order_and_need_no_further_query(django_assert_num_queries):
    old, draft = ruling("kogmaw-deathknell-before-heal"), add_ruling(status="draft")
    found = lookups.in_order(lookups.LISTED_RULINGS, [ruling("wagers").pk, draft.pk, 0, old.pk])
    edition = old.superseded_in.name
    with django_assert_num_queries(0):
        assert [each.game.slug for each in found] == ["fab", "riftbound"] and found[1].superseded_in.name == edition


def test_a_renamed_game_shows_at_once(client):
    assert "Riftbound" in client.get(KOGMAW).text
    game = Game.objects.get(slug="riftbound")
    game.name = "Riftloose"
    game.save()
    assert catalogue.game_at("riftbound").name == "Riftloose" and "Riftloose" in client.get(KOGMAW).text


def test_an_edit_of_a_ruling_reads_no_list_of_cards_again(client):
    ask(client, "wager")
    add_ruling()
    index.update()
    with CaptureQueriesContext(connection) as queries:
        ask(client, "wager")
    assert not [each["sql"] for each in queries if each["sql"].endswith('FROM "rulings_card"')]


def test_names_follow_every_change_to_cards(command, file):
    def found(name):
        return [Card.objects.get(pk=pk).name for pk, score in cards.by_name(name) if score == cards.EXACT]

    assert not found("Xylophonist")
    assert command("import_cards", "fab", file("Name,Functional Text\nXylophonist,\n"))[0] == 0
    assert found("Xylophonist") == ["Xylophonist"]
    card = Card.objects.get(name="Xylophonist")
    card.nicknames = "Plinker"
    card.save()
    assert found("Plinker") == ["Xylophonist"]
    card.delete()
    assert not found("Xylophonist")


def test_a_card_moves_up_while_a_public_ruling_is_about_it():
    short, long = add_card("Xylophone Bat"), add_card("Xylophone Hammer")
    assert [pk for pk, _ in cards.by_name("xylophone")] == [short.pk, long.pk]
    record = add_ruling()
    record.mentions.add(long)
    assert [pk for pk, _ in cards.by_name("xylophone")] == [long.pk, short.pk]
    record.status = "draft"
    record.save()
    assert [pk for pk, _ in cards.by_name("xylophone")] == [short.pk, long.pk]


def test_meanings_kept_over_edits_are_those_on_disk(model):
    meaning, record = model.meaning("When is the tide highest?"), ruling("wagers")
    before = reader.using(lambda opened: opened.cosines_of_asked(meaning).max())
    record.question, record.also_asked = "When is the tide highest?", ""
    record.save()
    add_ruling(question="May a xylophone block?")
    kept = reader.using(lambda opened: opened.cosines_of_asked(meaning))
    assert kept.max() > before and np.array_equal(kept, reader.Reader("").cosines_of_asked(meaning))


def test_vectors_that_are_overwritten_in_place_are_rebuilt(client, model, monkeypatch):
    monkeypatch.setattr(rates, "WORK_AT_ONCE", 1000)  # With no server, the rebuild runs in the request and counts.
    ask(client, "wager")
    index.vectors_file().write_bytes(b"\xff" * index.vectors_file().stat().st_size)
    assert ask(client, "who wins a tied clash")["results"][0]["slug"] == "clash-winner"
    assert ruling("clash-winner").pk in index.load_vectors()
