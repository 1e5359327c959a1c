import gc
import shutil
import weakref

import pytest
from django.db import transaction
from whoosh import index as whoosh
from whoosh.query import Term

from benchmarks import players, search_quality
from rulings.models import SearchMiss
from rulings.search import embedding, index, reader
from rulings.web import rates
from tests.site.helpers import add_card, add_ruling, ruling


def hits(client, q, kind=None, **filters):
    response = client.get("/api/v1/search/", {"q": q, **filters})
    assert response.status_code == 200
    return [hit["slug"] for hit in response.json()["results"] if kind in (None, hit["type"])]


@pytest.mark.parametrize("typed", ["Zhonya’s", "zhonya's", "zhonyas", "ZHONYA", "zhonias hourglas", "hourglass"])
def test_a_card_is_found_however_it_is_typed(client, typed):
    assert hits(client, typed, "card")[0] == "zhonyas-hourglass"
    assert ruling(hits(client, typed, "ruling")[0]).cards.filter(slug="zhonyas-hourglass").exists()
    assert client.get("/api/v1/cards/", {"q": typed}).json()["results"][0]["slug"] == "zhonyas-hourglass"


@pytest.mark.parametrize(("typed", "name"), [("deja vu", "Potion of Déjà Vu"), ("vetreidi", "Jarl Vetreiði")])
def test_accents_fold_in_search_and_in_the_admin(client, manager, typed, name):
    card = add_card(name)
    assert hits(client, typed)[0] == card.slug
    asked = {
        "term": typed,
        "app_label": "rulings",
        "model_name": "ruling",
        "field_name": "cards",
        "for_game": card.game_id,
    }
    assert manager.get("/admin/autocomplete/", asked).json()["results"][0]["text"] == name


@pytest.mark.parametrize(
    ("typed", "slug"),
    [
        ("karthus kog maw", "karthus-dies-with-kogmaw"),
        ("charm kai'sa", "kaisa-charm-healed-before-next-combat"),
        ("wager", "wagers"),
        ("clash tie in flesh and blood", "clash-winner"),
    ],
)
def test_two_cards_or_a_keyword_find_their_ruling(client, typed, slug):
    assert hits(client, typed, "ruling")[0] == slug


def test_a_slip_is_respelt(client):
    assert hits(client, "villanous attack", "ruling")[0] == "villainous-attacks"
    assert hits(client, "polymroph", "ruling")[0] == "polymorph"


def test_a_rule_number_gives_the_rule_and_the_rulings_that_cite_it(client):
    found = hits(client, "rule 323.4.")
    assert found[0] == "323.4" and "karthus-dies-with-kogmaw" in found


def test_a_superseded_ruling_ranks_below_its_successor(client):
    found = hits(client, "Does Kog'Maw's combat damage add to his Deathknell to kill a 5-Might unit?", "ruling")
    assert found[:2] == ["kogmaw-deathknell-after-heal", "kogmaw-deathknell-before-heal"]


def test_filters(client):
    assert hits(client, "cleave", "ruling", game="wow") == ["cleave"]
    assert hits(client, "deathknell", "ruling", card="karthus-eternal") == ["karthus-dies-with-kogmaw"]
    assert hits(client, "", "ruling", game="fab", topic="clash") == ["clash-winner"]
    assert hits(client, "clash", game="nope") == []


def test_with_no_ruling_it_says_so_offers_cards_and_tells_the_managers(client):
    add_card("Dorinthea Ironsong")
    page = client.get("/search/", {"q": "How much is a foil Dorinthea Ironsong worth?"}).text
    assert "No ruling covers this" in page and "/fab/cards/dorinthea-ironsong/" in page
    assert SearchMiss.objects.get().query == "how much is a foil dorinthea ironsong worth?"


@pytest.mark.parametrize(
    "typed",
    ["NOT NOT card", "card^0", '"', "*", "a:b AND (", "\x00", "🃏", "1.", "%", "x" * 5000, "a " * 2000, " "],
    ids=lambda q: repr(q[:12]),
)
def test_no_query_gives_an_error(client, typed):
    for url in ("/search/", "/api/v1/search/", "/api/v1/cards/"):
        assert client.get(url, {"q": typed}).status_code == 200


def test_a_saved_ruling_is_found_at_once(client):
    record = add_ruling(question="May a xylophone block?")
    assert hits(client, "xylophone", "ruling") == ["new"]
    record.question = "May a trombone block?"
    record.save()
    assert (hits(client, "xylophone", "ruling"), hits(client, "trombone", "ruling")) == ([], ["new"])


def test_a_replaced_index_is_freed_without_waiting_for_the_garbage_collector(client):
    assert hits(client, "wager", "ruling")
    old = reader.using(lambda opened: weakref.ref(opened.rulings))
    add_ruling(question="May a xylophone block?")
    index.update()
    gc.disable()
    try:
        assert reader.using(lambda opened: opened.rulings.has("xylophon")) and old() is None
    finally:
        gc.enable()


def test_an_edit_changes_only_its_own_rulings_meaning(client):
    if not embedding.is_installed():
        pytest.skip("the search model could not be fetched")
    record = add_ruling(question="May a xylophone block?")
    index.update()
    before = index.load_vectors()
    record.question = "When is the tide highest?"
    record.save()
    index.update()
    after = index.load_vectors()
    assert list(after) == list(before)
    assert [pk for pk in after if (after[pk][1] != before[pk][1]).any()] == [record.pk]
    assert after[record.pk][1][0] @ embedding.model().meaning(record.question) > 0.99


@pytest.mark.parametrize("pattern", [None, "*.seg", "*.toc", "vectors", "state.json"])
def test_a_deleted_or_corrupt_index_rebuilds_itself(client, pattern, monkeypatch):
    monkeypatch.setattr(rates, "WORK_AT_ONCE", 1000)  # With no server, the rebuild runs in the request and counts.
    damaged = list(index.folder().glob(pattern)) if pattern else []
    assert damaged or not pattern or not embedding.is_installed()
    for path in damaged:
        size = path.stat().st_size
        path.unlink()
        path.write_bytes(b"\xff" * size)
    if not pattern:
        shutil.rmtree(index.folder())
    add_ruling(question="May a xylophone block?")
    assert hits(client, "xylophone", "ruling") == ["new"]
    assert hits(client, "wager", "ruling")[0] == "wagers"


def test_without_the_model_keywords_alone_answer_and_setup_says_so(client, settings, tmp_path, command):
    settings.SEARCH_MODEL_DIR = tmp_path
    assert command("setup", "--no-model")[1]["search_model"] is False
    assert hits(client, "who wins a tied clash", "ruling")[0] == "clash-winner"
    status, document = command("setup", "--model", tmp_path / "empty")
    assert status == 2 and "tokenizer.json" in document["error"]


def test_held_out_questions_find_their_ruling():
    if not embedding.is_installed():
        pytest.skip("the search model could not be fetched")
    score = search_quality.score(search_quality.ours, "held out")
    assert score.first >= 0.9 * score.asked
    assert score.in_three >= 0.97 * score.asked
    assert score.declined >= 0.8 * score.uncovered


def test_real_players_get_their_cards_and_only_true_answers():
    if not (embedding.is_installed() and players.QUESTIONS.exists()):
        pytest.skip("the search model or the players' questions are absent")
    score = players.score("held out")
    assert score.found >= 0.9 * score.named and score.shown_right >= 0.9 * score.shown
    assert score.answered_truly >= 0.9 * score.answered > 0


def test_a_word_that_was_edited_away_is_respelt_like_any_other(client):
    record = add_ruling(question="May a zanzibarr block?")
    assert hits(client, "zanzibarr", "ruling") == ["new"]
    record.question = "May a zanzibar block?"
    record.save()
    assert hits(client, "zanzibarr", "ruling") == ["new"]


def test_scores_read_by_the_block_are_whooshs_own():
    for number in range(2):  # A deleted document, and a second segment.
        record = add_ruling(f"new-{number}", question="May a xylophone unit block?")
        index.update()
    record.delete()
    keywords = reader.using(lambda opened: opened.rulings)
    with whoosh.open_dir(index.folder(), "rulings").searcher() as searcher:
        for term in ("unit", "xylophon", "wager", "unheard"):
            expected = {hit.docnum: hit.score for hit in searcher.search(Term("words", term), limit=None)}
            assert dict(zip(*keywords.postings(term), strict=True)) == pytest.approx(expected, rel=1e-4)
    assert len(keywords.postings("unit")[0]) > 128 and len(keywords.postings("xylophon")[0]) == 1


def test_suggestions_finish_the_last_word_and_name_their_game(client):
    first = client.get("/api/v1/search/", {"q": "who wins a tied cla", "typing": "1"}).json()["results"][0]
    assert (first["slug"], first["game_name"]) == ("clash-winner", "Flesh and Blood")
    assert "reacting-to-a-move" in hits(client, "can i react to a mo", typing="1")
    assert hits(client, "zhonyas hourg", typing="1")[0] == "zhonyas-hourglass"


def test_an_older_copy_of_the_index_is_read_whole_when_it_is_put_back(client, tmp_path):
    shutil.copytree(index.folder(), tmp_path / "older")
    with transaction.atomic():
        ruling("wagers").save()
        assert hits(client, "wager", "ruling")[0] == "wagers"
        transaction.set_rollback(True)
    shutil.rmtree(index.folder())
    shutil.copytree(tmp_path / "older", index.folder())
    assert hits(client, "a wager", "ruling")[0] == "wagers"
