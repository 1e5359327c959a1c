"""An import or an adoption is undone as a whole, and later work stays."""

import pytest
from django.core.serializers import serialize

from rulings import models
from rulings.content import rows
from rulings.models import Batch, Card, Game, Reprise, Review, Revision, Ruling
from tests.forms import fields_of
from tests.site.helpers import HOLDS, add_ruling, change_url, ruling, submit

OLD = "10. Units exhaust when they move.\n11. A tie has no winner at all.\n"
NEW = "10. Shuffle first.\n11. Units exhaust when they move.\n12. A tie has one winner at all.\n"


@pytest.fixture
def toy(command, file):
    game = Game.objects.create(slug="toy", name="Toy")
    command("import_rules", "toy", "1", file(OLD))
    command("adopt_edition", "toy", "1")
    command("import_cards", "toy", file("name,text\nPebble,Draw a card.\n"))
    add_ruling(game="toy", rules=["10", "11"], mentions=["Pebble"], explanation="See rule 10.")
    Reprise.objects.create(slug="toy", title="Toy", game=game, introduction="Read rule 10.")
    return game


def whole(game):
    """Read without the code under test."""
    fields = ["slug", "question", "answer", "explanation", "status", "edition", "rules", "mentions", "topics"]
    records = [
        Game.objects.filter(pk=game.pk),
        game.editions.all(),
        game.topics.all(),
        game.reprises.all(),
        models.RuleSection.objects.filter(edition__game=game),
        models.CardVersion.objects.filter(card__game=game),
        models.Example.objects.filter(ruling__game=game),
        Review.objects.all(),
    ]
    cards = list(game.cards.values_list("name", "slug"))
    return [cards, serialize("json", game.rulings.all(), fields=fields), *(serialize("json", each) for each in records)]


def test_every_step_of_a_release_day_is_undone_in_turn(toy, command, file):
    rulings = (
        "game,slug,question,answer,topics,status,successor\ntoy,new,Q?,A,Ties,superseded,b\ntoy,b,B?,B,,published,\n"
    )
    steps = [
        ("import_cards", "toy", file("name,text\nPebble,Draw two cards.\nStone,\n", "cards.csv")),
        ("import_rules", "toy", "2", file(NEW, "new.txt")),
        ("adopt_edition", "toy", "2"),
        ("import_rules", "toy", "2", file(NEW.replace("exhaust", "ready"), "mended.txt")),
        ("import_rulings", file(rulings)),
    ]
    states = [whole(toy)]
    for step in steps:
        assert command(*step)[0] == 0
        states.append(whole(toy))
    for _ in steps:
        command("undo", "--dry-run")
        assert whole(toy) == states.pop() != states[-1]
        status, report = command("undo")
        assert status == 0 and whole(toy) == states[-1], report
    assert ruling("new").revisions.first().reason == "Undid: Adoption of Toy 2"


def test_what_was_edited_or_put_to_use_since_is_kept(client, manager, command, file):
    add_ruling(examples=[HOLDS])
    sheet = "".join(f"fab,{slug},Q {slug}?,Zyzzyva.,published\n" for slug in ("new", "edited", "picked", "spare"))
    command("import_rulings", file(f"game,slug,question,answer,status\n{sheet}"))
    submit(manager, change_url(ruling("edited")), answer="Later.")
    Reprise.objects.get(slug="heavy-hitters").items.create(ruling=ruling("picked"))
    preview = manager.post("/admin/undo/", {"batch": Batch.objects.get().pk}).text
    assert "edited since, and kept: Q edited?" in preview and "later work: Q picked?" in preview
    assert "<del>Zyzzyva.</del><ins>Yes.</ins>" in preview and ruling("spare")
    manager.post("/admin/undo/", fields_of(preview))
    assert (ruling("new").answer, ruling("edited").answer) == ("Yes.", "Later.")
    assert [each["slug"] for each in client.get("/api/v1/search/?q=zyzzyva").json()["results"]][:1] == ["picked"]
    assert not Ruling.objects.filter(slug="spare").exists()
    assert "undone already" in manager.post("/admin/undo/", fields_of(preview), follow=True).text


def test_the_rulebook_of_an_adopted_edition_waits_for_its_adoption_to_be_undone(toy, command, file):
    command("import_rules", "toy", "2", file(NEW))
    staging = Batch.objects.first()
    command("adopt_edition", "toy", "2")
    assert "Undo that adoption first" in command("undo", staging.pk)[1]["error"]


def test_new_cards_need_no_revision_and_a_repeat_needs_no_batch(command, file, writer):
    revisions, cards = Revision.objects.count(), file("name\nPebble\nStone\n")
    for _ in range(2):
        command("import_cards", "fab", cards)
    assert (Revision.objects.count(), Batch.objects.get().size) == (revisions, 2)
    assert writer.post("/admin/undo/", {"batch": Batch.objects.get().pk, "confirm": 1}).status_code == 403
    assert Card.objects.filter(name="Pebble").exists()


def test_every_table_is_either_undone_or_bookkeeping():
    bookkeeping = {
        "Batch", "Bundled", "CardUse", "Change", "ProblemReport", "Revision", "RulingRequest", "SearchMiss",
            "SiteState", "Touched",
    }  # fmt: skip
    for model in Game._meta.app_config.get_models(include_auto_created=True):
        assert model.__name__ in bookkeeping or rows.model_of(model._meta.model_name) is model
