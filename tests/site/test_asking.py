"""Questions in a player's own words. All are made up here."""

import html
import re

import pytest
from bs4 import BeautifulSoup
from wordfreq import zipf_frequency

from rulings.models import Card, Ruling, SearchMiss
from rulings.search.jargon import commonness
from rulings.web.table_links import table_url
from tests.site.helpers import FAILS, add_card, add_ruling, ask, change_url, ruling, submit

UNRULED = "Does Iron Ballista hit twice as hard on a Tuesday with Gust?"


def named(client, q, **more):
    return [card["name"] for card in ask(client, q, **more)["named_cards"]]


@pytest.mark.parametrize(
    ("question", "names"),
    [
        ("can hidden blade hit my own unit", ["Hidden Blade"]),
        ("CAN I DEFY A HIDDEN BLADE ON MY UNIT", ["Defy", "Hidden Blade"]),
        ("does ballista work in a showdown", ["Iron Ballista"]),
        ("can I switcharoo a token", ["Switcheroo"]),
        ("Can Hidden Blame hit a unit in base?", ["Hidden Blade"]),
        ("does Blue Ahri stack", ["Ahri, Inquisitive"]),
        ("is green ahri a may", ["Ahri, Alluring"]),
        ("does the ahri legend stack", ["Ahri, Nine-Tailed Fox"]),
        ("does 4 cost kai sa draw", ["Kai'Sa, Survivor"]),
        ("does ttw affect units that enter later", ["Thousand-Tailed Watcher"]),
        ("can cnc be defended from arsenal", ["Command and Conquer"]),
        ("Is Immortal Phoenix safe? The phoenix is at a battlefield", ["Immortal Phoenix"]),
        ("can I play Block on a unit in base", ["Block"]),
        ("can I flash my unit back to base", ["Flash"]),
        ("does a gold token count as gear", ["Gold"]),
        ("can a unit block another unit at a battlefield", []),
        ("what happens to my leftover gold when the market is empty", []),
        ("Does Assault add to Might at a battlefield?", []),
        ("can a unit be played twice", []),
        ("when resolving Sabotage must I take a non-unit card", ["Sabotage"]),
        ("is a band on a unit a spell", []),
    ],
)
def test_cards_are_found_as_players_name_them_and_ordinary_words_are_not(client, question, names):
    assert named(client, question) == names


def test_it_asks_which_card_is_meant_and_takes_a_correction(client):
    question = "can Ahri be hit by Gust on a Tuesday"
    first = ask(client, question)["named_cards"][0]
    assert first["typed"] == "Ahri" and len(first["alternatives"]) == 2
    page = client.get("/search/", {"q": question}).text
    assert "Which “Ahri” do you mean?" in page
    link = html.unescape(re.search(r'href="(\?[^"]*ahri-nine-tailed-fox)"', page)[1])
    assert "Which “Ahri”" not in client.get(f"/search/{link}").text
    assert named(client, question, means=["ahri:ahri-nine-tailed-fox", "gust:"]) == ["Ahri, Nine-Tailed Fox"]
    assert named(client, "can a unit block at a battlefield", means="block:block") == ["Block"]


def test_a_manager_adds_a_nickname(client, manager):
    question = "does the egg timer save a unit twice"
    assert "Zhonya's Hourglass" not in named(client, question)
    url = change_url(Card.objects.get(slug="zhonyas-hourglass"))
    assert submit(manager, url, nicknames="Sandglass; egg timer").status_code == 302
    assert named(client, question) == ["Zhonya's Hourglass"]
    assert ask(client, "egg timer", typing="1")["results"][0]["slug"] == "zhonyas-hourglass"
    first = next(hit for hit in ask(client, "egg timer")["results"] if hit["type"] == "ruling")
    assert ruling(first["slug"]).cards.filter(slug="zhonyas-hourglass").exists()


def test_the_game_follows_from_its_name_the_cards_the_words_or_the_page(client):
    assert ask(client, "does Switcheroo last")["game"] == "riftbound"
    assert ask(client, "may I pitch from my arsenal")["game"] == "fab"
    assert ask(client, "cleave", near="wow")["named_cards"][0]["game"] == "wow"
    for typed in ("Flesh & Blood", "damage in flesh and blood", "FaB: damage"):
        assert {hit["game_name"] for hit in ask(client, typed)["results"]} == {"Flesh and Blood"}


def test_a_games_page_hides_no_other_game(client):
    page = client.get("/wow/").text
    assert 'name="near" value="wow"' in page and 'name="game"' not in page
    assert ask(client, "who wins a tied clash", near="wow")["results"][0]["slug"] == "clash-winner"


def test_go_again_is_one_term(client):
    add_ruling("both-words", question="May I go first again and again?")
    add_ruling("keyword", question="Does a xylophone have go again?")
    found = [hit["slug"] for hit in ask(client, "go again")["results"]]
    assert "keyword" in found and "both-words" not in found


def test_a_ruling_is_the_answer_only_for_its_own_cards_and_question(client):
    question = "Does Iron Ballista deal its damage on a Tuesday?"
    record = add_ruling(game="riftbound", question=question, cards=["Iron Ballista"])
    found = ask(client, "does ballista deal damage on tuesdays")
    assert found["answered"] and found["results"][0]["slug"] == "new"
    assert "The answer" in client.get("/search/", {"q": question}).text
    for other in (
        "Does Hextech Ray deal its damage on a Tuesday?",
        "Does a gear deal its damage on a Tuesday?",
        "Does Iron Ballista deal its damage to Vilemaw on a Tuesday?",
        "Can Iron Ballista be sold?",
    ):
        assert not ask(client, other)["answered"], other
    Ruling.objects.filter(pk=record.pk).update(status="superseded")
    assert not ask(client, question)["answered"]


def test_a_ruling_that_settles_one_part_of_a_question_is_not_its_answer(client):
    add_ruling(question="May a xylophone be played twice on a Tuesday in a meadow?")
    assert ask(client, "can I play a xylophone twice on Tuesday in a meadow")["answered"]
    found = ask(client, "can I play a xylophone twice on Tuesday in a meadow, and is it loud?")
    assert found["results"][0]["slug"] == "new" and not found["answered"]


def test_a_close_fit_is_the_answer_though_another_ruling_ranks_nearly_as_well(client):
    assert ask(client, "do units heal before kogmaws deathknell")["answered"]


def test_a_question_that_names_no_card_gets_the_general_ruling_first(client):
    about = {"game": "riftbound", "cards": ["Iron Ballista"]}
    add_ruling("particular", question="May Iron Ballista hum a xylophone tune twice?", **about)
    add_ruling("general", game="riftbound", question="May something hum a xylophone tune more than once?")
    assert ask(client, "may it hum a xylophone tune twice")["results"][0]["slug"] == "general"
    assert ask(client, "may ballista hum a xylophone tune twice")["results"][0]["slug"] == "particular"


def test_the_answer_comes_with_its_explanation(client):
    question = "May a xylophone be played twice?"
    add_ruling(question=question, explanation="Only with *two* mallets.")
    assert "Only with <em>two</em> mallets." in client.get("/search/", {"q": question}).text


def test_a_question_that_two_games_answer_is_answered_once_the_game_is_known(client):
    question = "May a xylophone be played twice?"
    add_ruling("in-fab", question=question)
    add_ruling("in-wow", game="wow", question=question, answer="No.")
    found = ask(client, question)
    assert not found["answered"] and {hit["slug"] for hit in found["results"][:2]} == {"in-fab", "in-wow"}
    assert not ask(client, "is there a max hand size")["answered"]
    for found in (ask(client, question, near="wow"), ask(client, f"WoW: {question}")):
        assert found["answered"] and found["results"][0]["slug"] == "in-wow"


@pytest.mark.parametrize("word", ["Ash", "gold", "Block", "ambush"])
def test_a_word_that_is_also_a_cards_name_crowds_no_ruling_out(client, word):
    add_ruling(question=f"May a xylophone {word} twice?")
    assert "ruling" in [hit["type"] for hit in ask(client, word, typing="1")["results"][:3]]
    assert ask(client, f"xylophone {word}")["results"][0]["slug"] == "new"


def test_few_cards_stand_before_the_rulings_on_the_page(client):
    before, after = client.get("/search/", {"q": "Gold"}).text.split(">Rulings</h2>")
    assert before.count("/cards/gold/") == 3 and "/cards/golden" not in before and "/cards/golden" in after


def test_a_ruling_whose_example_fails_answers_nothing(client):
    add_ruling(question="May a xylophone be played twice?", examples=[FAILS])
    found = ask(client, "May a xylophone be played twice?")
    assert found["results"][0]["slug"] == "new" and not found["answered"]


def test_with_no_answer_the_cards_are_on_the_table(client):
    found = ask(client, UNRULED)
    assert not found["answered"] and '"Iron Ballista"' in found["setup"] and '"Gust"' in found["setup"]
    played = client.post("/api/v1/play/", {"setup": found["setup"]}, content_type="application/json").json()
    assert any("Iron Ballista" in option["label"] for option in played["prompt"]["options"])
    page = client.get("/search/", {"q": UNRULED}).text
    assert html.escape(Card.objects.get(slug="gust").summary) in page
    link = BeautifulSoup(page, "html.parser").find("a", string="Play it out")["href"]
    assert client.get(link)["Location"] == table_url(found["setup"])
    add_card("Xylophone Knight")
    assert ask(client, "may Xylophone Knight be played twice")["setup"] is None


def test_unanswered_questions_are_grouped_by_cards_and_leave_once_answered(client, manager):
    for question in (UNRULED, "is gust legal against a ballista made of wood", ruling("clash-winner").question):
        client.get("/search/", {"q": question})
    ask(client, "does ballista bou", typing="1")
    assert SearchMiss.objects.count() == 2
    dashboard = manager.get("/admin/").text
    link = re.search(r'href="([^"]*)">Gust \+ Iron Ballista, 2 questions', dashboard)[1]
    assert "made of wood" in manager.get(link).text
    add_ruling(game="riftbound", question=UNRULED)
    assert "Tuesday" not in manager.get("/admin/").text
    assert [miss.query for miss in SearchMiss.objects.all()] == ["is gust legal against a ballista made of wood"]


def test_a_repeated_question_is_not_searched_again_and_is_still_counted(client, django_assert_max_num_queries):
    url = "/search/?q=can+a+wombat+referee+my+match"
    first = client.get(url).text
    with django_assert_max_num_queries(2):
        assert client.get(url).text == first
    assert SearchMiss.objects.get().count == 2


def test_how_common_a_word_is_agrees_with_wordfreq():
    for word in ("the", "block", "charm", "gust", "switcheroo"):
        assert commonness(word) == zipf_frequency(word, "en", wordlist="small")
