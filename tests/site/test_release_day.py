import io
import re

import pytest
from pypdf import PdfReader

from rulings.files.rulebook_text import parse_rulebook
from rulings.models import Card, Edition, Game, Reprise, Review, RuleMatch
from rulings.release import reviews
from tests.forms import fields_of
from tests.site.helpers import FAILS, HOLDS, add_ruling, change_url, open_form, ruling, submit, unpool
from tests.support import SHARED, needs_shared

OLD = "10. Units exhaust when they move.\n11. Spells go to the trash.\n12. A tie has no winner at all.\n13. Gear stays home.\n"
NEW = "10. Shuffle before the game.\n11. Units exhaust when they move.\n12. Spells go to the trash.\n13. A tie has one winner at all.\n"
DATA = SHARED / "data"


@pytest.fixture
def staged(command, file):
    Game.objects.create(slug="toy", name="Toy")
    command("import_rules", "toy", "1", file(OLD))
    command("adopt_edition", "toy", "1")
    command("import_rules", "toy", "2", file(NEW))
    return Edition.objects.get(game__slug="toy", name="2")


def cited(slug):
    return sorted((rule.edition.name, rule.number) for rule in ruling(slug).rules.all())


def reasons(slug):
    return sorted({review.get_reason_display() for review in ruling(slug).reviews.filter(is_open=True)})


def test_a_wrapped_rulebook_keeps_examples_and_reports_what_is_left():
    book = parse_rulebook(
        "My Rules\n100. Moving\n101. A unit moves when it is told to by a card or by a player, as it says in rule\n"
        "103. Limits apply. It can take\n3 damage on the way.\nExample: One\nunit.\n101.1. * First.\n102. Second.\n103. Limits\n"
    )
    assert book.rules == {
        "100": "Moving",
        "101": "A unit moves when it is told to by a card or by a player, as it says in rule 103. Limits apply. It can take 3 damage on the way.\nExample: One unit.",
        "101.1": "First.",
        "102": "Second.",
        "103": "Limits",
    }
    assert book.unparsed == [(1, 1, "My Rules")]


@needs_shared
@pytest.mark.parametrize(
    ("name", "count"),
    [
        ("riftbound/rules-1.1", 1616),
        ("riftbound/rules-1.2", 1795),
        ("riftbound/rules-1.4", 2381),
        ("fab/rules-2026-02", 1166),
        ("fab/rules-2026-06", 1182),
        ("wow/rules-7.4", 508),
    ],
)
def test_the_real_rulebooks_give_all_their_rules(name, count):
    rules = parse_rulebook((DATA / f"{name}.txt").read_text("utf-8")).rules
    assert sum(number.count(".") == 2 or number[:3].isdigit() and len(number) > 2 for number in rules) == count


def test_renumbering_does_not_chain_and_a_second_adoption_changes_nothing(staged, command):
    add_ruling(game="toy", rules=["10", "11"], answer="Yes, by rule 11.", explanation="See rule 10 and rule 11.")
    command("adopt_edition", "toy", "2", "--dry-run")
    assert cited("new") == [("1", "10"), ("1", "11")] and not Review.objects.exists()
    for _ in range(2):
        assert command("adopt_edition", "toy", "2")[0] == 0
        assert cited("new") == [("2", "11"), ("2", "12")]
        assert (ruling("new").explanation, ruling("new").revision) == ("See rule 11 and rule 12.", 2)
        assert ruling("new").answer == "Yes, by rule 12."


def test_the_queue_is_ranked_and_records_who_confirms(staged, command, manager, client):
    for slug, number in (("moved", "11"), ("neighbour", "10"), ("edited", "12"), ("removed", "13")):
        add_ruling(slug, "toy", question=f"Is it {slug}?", rules=[number])
    command("adopt_edition", "toy", "2")
    assert (reasons("moved"), cited("removed")) == ([], [("1", "13")])
    page = manager.get("/admin/reviews/").text
    assert page.index("Is it removed?") < page.index("Is it edited?") < page.index("Is it neighbour?")
    assert "<del>no </del><ins>one </ins>" in page and "Is it moved?" not in page
    assert "awaits a rules manager" in client.get("/toy/rulings/edited/").text
    manager.post("/admin/reviews/", {"ruling": [ruling("edited").pk, ruling("removed").pk]})
    assert (ruling("edited").reviewed_by.username, ruling("edited").reviewed_edition, reasons("edited")) == (
        "manager",
        staged,
        [],
    )
    assert reasons("neighbour") == ["New rule beside a cited one"]


def test_a_manager_corrects_a_match(staged, manager):
    add_ruling(game="toy", rules=["13"])
    assert "Gear stays home" in manager.get(f"/admin/release/{staged.pk}/?kind=removed").text
    manager.post(f"/admin/release/{staged.pk}/", {"old": "13", "new": "99"})
    assert not RuleMatch.objects.exists()
    manager.post(f"/admin/release/{staged.pk}/", {"old": "13", "new": "10"})
    manager.post(f"/admin/release/{staged.pk}/adopt/", {"confirm": "1"})
    assert cited("new") == [("2", "10")]


def test_an_untaught_edition_replays_under_the_newest_rules_with_its_own_cards(client, manager, command, file):
    unpool("Bet Big")
    command("import_cards", "fab", file("name,text\nBet Big,Old words.\n"))
    command("import_rules", "fab", "2027", file("1.0.1 A rule.\n"))
    command("import_cards", "fab", file("name,text\nBet Big,New words.\n"), "--edition", "2027")
    card = ruling("wagers").cards.get(name="Bet Big")
    form = open_form(manager, change_url(card))
    manager.post(
        change_url(card), form | {"versions-1-script": form["versions-0-script"][0].replace("power: 8", "power: 9")}
    )
    assert "New words" not in client.get(card.get_absolute_url()).text and reasons("wagers") == []
    add_ruling(examples=[HOLDS])

    notes = command("adopt_edition", "fab", "2027")[1]["notes"]
    assert any("not been taught 2027" in note for note in notes)
    assert {"Example now fails", "Card text changed"} <= set(reasons("wagers"))
    page = client.get("/fab/rulings/new/").text
    assert "has not been taught edition 2027" in page and "Expected:" not in page
    assert "does not hold" in manager.post("/admin/reviews/", {"only": ruling("wagers").pk}, follow=True).text
    assert reasons("wagers")


@needs_shared
def test_release_day_on_the_real_files(client, command):
    for name in ("1.3", "1.4"):
        assert command("import_rules", "riftbound", name, DATA / f"riftbound/rules-{name}.txt")[0] == 0
    add_ruling("movement", "riftbound", edition="1.3", rules=["441.1"], explanation="Rule 441.1.")
    add_ruling("lethal", "riftbound", edition="1.3", rules=["460.2.c.3"])
    command("adopt_edition", "riftbound", "1.4")
    assert cited("movement") == [("1.4", "446.1")] and "441.1" not in client.get("/riftbound/rulings/movement/").text
    assert cited("lethal") == [("1.4", "465.2.c.3")]
    assert ruling("lethal").reviews.get(is_open=True).subject == "Rule 465.2.c.5 is new"


def test_questions_and_introductions_are_renumbered_where_there_is_room(staged, command):
    reprise = staged.game.reprises.create(slug="toy", title="Toy", introduction="See rule 10 and rule 13.")
    add_ruling(game="toy", question="Does rule 10 apply?", answer="By rule 13, yes.".ljust(1000, "!"), rules=["10"])
    command("adopt_edition", "toy", "2")
    reprise.refresh_from_db()
    assert reprise.introduction == "See rule 11 and rule 13 (edition 1)."
    assert (ruling("new").question, len(ruling("new").answer)) == ("Does rule 11 apply?", 1000)
    assert ruling("new").reviews.filter(is_open=True, subject__startswith="Its answer has no room").exists()


def test_a_staged_card_list_shows_nowhere_until_it_is_adopted(client, command, file):
    command("import_rules", "fab", "2027", file("1.0.1 A rule.\n"))
    unpool("Bet Big")
    command("import_cards", "fab", file("name,text\nBet Big,Spoiler.\nNovelty,Spoiler.\n"), "--edition", "2027")
    first, staged = Card.objects.get(game__slug="fab", name="Gold").versions.get(), Edition.objects.get(name="2027")
    first.card.versions.create(since=staged, script=first.script.replace("summary: ", "summary: Spoiler. "))
    reprise = Reprise.objects.create(slug="news", title="News", game=staged.game)
    reprise.items.create(ruling=add_ruling(mentions=["Bet Big", "Gold", "Novelty"]))

    def spoilers():
        pages = [
            "/fab/cards/bet-big/",
            "/fab/cards/novelty/",
            "/api/v1/cards/fab/novelty/",
            "/fab/rulings/new/",
            "/reprises/news/",
        ]
        printed = PdfReader(io.BytesIO(client.get("/reprises/news.pdf").content)).pages[-1].extract_text()
        return {"Spoiler" in text for text in (printed, *(client.get(page).text for page in pages))}

    assert spoilers() == {False}
    command("adopt_edition", "fab", "2027")
    assert spoilers() == {True}
    assert set(Review.objects.filter(reason=Review.Reason.CARD_CHANGED).values_list("subject", flat=True)) == {"Gold"}


def test_a_failing_draft_is_not_still_correct(manager):
    draft = add_ruling(status="draft", examples=[FAILS])
    assert "does not hold" in manager.post("/admin/reviews/", {"only": draft.pk}, follow=True).text
    assert ruling("new").reviewed_by is None


def subjects(slug):
    return sorted(ruling(slug).reviews.filter(is_open=True).values_list("subject", flat=True))


def test_a_rule_that_only_the_words_cite_queues_its_ruling(staged, command, file):
    add_ruling("named", "toy", explanation="By rule 12.")
    add_ruling("ranged", "toy", explanation="By rules 11–13.")
    add_ruling("pinned", "toy", explanation="Once, by rule 12 (edition 1). Now by rule 11.")
    command("adopt_edition", "toy", "2")
    assert (subjects("named"), subjects("pinned")) == (["Rule 12, now 13: edited"], [])
    assert subjects("ranged") == ["Rule 12, now 13: edited", "Rule 13: removed"]
    command("import_rules", "toy", "2", file("12. Spells go to the hand."))
    assert subjects("pinned") == ["Rule 12"]


@pytest.mark.parametrize("url", ["/admin/reviews/", "/admin/rulings/ruling/"])
def test_still_correct_closes_only_the_reasons_that_there_were(staged, manager, url):
    queued = add_ruling(game="toy")
    reviews.queue([queued], staged, Review.Reason.RULE_CHANGED, "Seen")
    form = {"seen": re.search(r'name="seen" value="(\d+)"', manager.get(url).text)[1]}
    reviews.queue([queued], staged, Review.Reason.CARD_CHANGED, "Later")
    form |= {"only": queued.pk, "action": "still_correct", "_selected_action": queued.pk}
    assert "got a new reason" in manager.post(url, form, follow=True).text
    assert (subjects("new"), ruling("new").reviewed_by) == (["Later"], None)


def test_a_corrected_rulebook_replaces_a_staged_one_but_an_excerpt_does_not(staged, command, file):
    def numbers():
        return list(staged.sections.exclude(text="").values_list("number", flat=True))

    add_ruling(game="toy", status="draft", edition="2", rules=["13"])
    assert "an excerpt" in command("import_rules", "toy", "2", file("11. Units exhaust."))[1]["notes"][0]
    assert numbers() == ["10", "11", "12", "13"]
    command("import_rules", "toy", "2", file("10. Shuffle before the game.\n11. Units exhaust when they move."))
    assert (numbers(), staged.sections.count(), subjects("new")) == (["10", "11"], 3, ["Rule 13: removed"])
    assert command("import_rules", "toy", "1", file(OLD.partition("13.")[0]))[1]["outcomes"][
        "missing from this file, and kept"
    ] == ["13"]


def test_a_match_that_is_corrected_after_adoption_mends_what_it_moved(staged, command, manager):
    for slug in ("moved", "edited"):
        add_ruling(slug, "toy", question=f"Is it {slug}?", rules=["12"], explanation="By rule 12.")
    command("adopt_edition", "toy", "2")
    add_ruling("later", "toy", question="Is it later?", rules=["13"], explanation="By rule 13.")
    submit(manager, change_url(ruling("edited")), explanation="Surely by rule 13.", without_example="on")

    def correct(to):
        manager.post(f"/admin/release/{staged.pk}/?from=1", {"old": "12", "new": to})
        return cited("moved"), ruling("moved").explanation, subjects("moved")

    assert correct("10") == ([("2", "10")], "By rule 10.", ["Rule 12, now 10: edited"])
    assert (cited("edited"), ruling("edited").explanation) == ([("2", "10")], "Surely by rule 13.")
    assert any("check its numbers" in subject for subject in subjects("edited"))
    assert (cited("later"), ruling("later").explanation, subjects("later")) == ([("2", "13")], "By rule 13.", [])
    assert correct("") == ([("1", "12")], "By rule 12 (edition 1).", ["Rule 12: removed"])


def test_adopting_an_older_edition_warns(staged, command, manager, file):
    assert not command("adopt_edition", "toy", "2")[1]["notes"]
    command("import_rules", "toy", "0.9", file(OLD))
    for older in staged.game.editions.exclude(name="2"):
        assert "is older than 2" in manager.get(f"/admin/release/{older.pk}/adopt/").text
        assert "is older than 2" in command("adopt_edition", "toy", older.name, "--dry-run")[1]["notes"][0]


def test_rules_that_an_answer_rests_on_come_first_and_rewordings_clear_in_bulk(staged, command, manager, file):
    command("import_rules", "toy", "2", file(NEW.replace("trash.", "trash.\nExample: A spell goes there.")))
    add_ruling("reworded", "toy", question="Is it reworded?", rules=["11"])
    add_ruling("listed", "toy", question="Is it listed?", rules=["11", "12"])
    add_ruling("resting", "toy", question="Is it resting?", rules=["11", "12"], answer="No, by rule 12.")
    add_ruling("removed", "toy", question="Is it removed?", rules=["11", "13"])
    command("adopt_edition", "toy", "2")
    headings = re.findall(r'Is it (\w+)\?|class="tier">(\w+)', manager.get("/admin/reviews/").text)
    assert list(map("".join, headings)) == ["Their", "removed", "resting", "Less", "listed", "reworded"]

    page = manager.get("/admin/reviews/rules/").text
    slightest, _ = re.findall(r'name="only"\s+value="(\d+)"', page)
    removal = ruling("removed").reviews.get(new_text="", is_open=True).pk
    done = manager.post("/admin/reviews/rules/", fields_of(page) | {"change": [slightest, removal]}, follow=True)
    assert "Cleared 4 reasons, and 1 ruling left the queue." in done.text
    assert (subjects("reworded"), subjects("listed")) == ([], ["Rule 12, now 13: edited"])
    assert (ruling("reworded").reviewed_by, ruling("reworded").reviews.get().closed_by.username) == (None, "manager")


def test_an_example_that_still_holds_but_ends_differently_is_queued(command, file):
    command("import_cards", "fab", file('name,types,cost,power,text\nJab,"Action, Attack",0,3,\n'))
    command("import_rules", "fab", "2027", file("1.0.1 A rule.\n"))
    card = Card.objects.get(name="Jab")
    card.versions.create(
        since=Edition.objects.get(name="2027"), script="name: Jab\ntypes: [action, attack]\ncost: 0\npower: 4"
    )
    steps = HOLDS.replace(
        "Then Nic has 20", 'And Tyler holds "Jab"\n  When Tyler attacks Nic with "Jab"\n  Then Tyler has 20'
    )
    add_ruling(examples=[steps])
    command("adopt_edition", "fab", "2027")
    assert ruling("new").verdict == "holds" and reasons("new") == ["Card text changed", "Example ends differently"]
    assert Review.objects.filter(reason=Review.Reason.ENDS_DIFFERENTLY).count() == 1
