"""The pool on a site: loading it, importing over it, and showing what plays."""

import json
import shutil

import pytest

import engine
from engine.library import UNSCRIPTED
from rulings.files.card_lists import read_printings
from rulings.importers import bundle, plain_scripts
from rulings.models import Bundled, Card, Game, Review, SiteState
from rulings.pool.making import make_pool
from rulings.verdicts.library import SiteLibrary
from tests.site.helpers import add_card, add_ruling, change_url, open_form, revert, submit
from tests.support import FIXTURES

DRAWS = "When you play me, draw {}."
YAWN = "Yawn at the moon until the morning comes up."


def unit(name, text, **more):
    return {"name": name, "text": text, "type": "Unit", "set": "OGN", "energy": 2, "might": 2, **more}


CARDS = [
    unit("Reader", DRAWS.format(1), tags=["Bookish"]),
    unit("Yawner", YAWN),
    unit("Mended", DRAWS.format(3)),
    unit("Latecomer", "", set="UNL"),
    unit("Scribbled", "Scribble."),
]
ERRATA = [{"cardName": "Mended", "release": "Spiritforged", "oldText": DRAWS.format(3), "newText": DRAWS.format(2)}]
SCRIBBLED = "name: Scribbled\ntypes: unit\ncost: 2\nmight: 2\nalso_called: Scribbled Note\nomits: Its scribbling.\n"


@pytest.fixture
def release(tmp_path):
    """Loads a bundle that has a pool of made-up cards, and gives the loader's tally."""
    folder = tmp_path / "fixtures" / "riftbound"
    (folder / "cards").mkdir(parents=True)
    for name in ("game.yaml", "pool.yaml", "rules.yaml"):
        shutil.copy(FIXTURES / "riftbound" / name, folder)
    (folder / "reprises.yaml").write_text("[]")

    def load(cards=CARDS, written=SCRIBBLED):
        files = {"cards": cards, "cards-current": cards, "equipment": [], "errata-full": {"records": ERRATA}}
        for name, content in files.items():
            (tmp_path / f"{name}.json").write_text(json.dumps(content))
        (folder / "cards" / "scribbled.yaml").unlink(missing_ok=True)
        if written:
            (folder / "cards" / "scribbled.yaml").write_text(written)
        make_pool(folder, tmp_path)
        loader = bundle.Loader(folder.parent)
        loader.load()
        return +loader.tally

    return load


@pytest.fixture
def imports(command, file):
    return lambda cards, *flags: command("import_cards", "riftbound", file(json.dumps(cards)), *flags)[1]


def card(name):
    return Card.objects.get(game__slug="riftbound", name=name)


def playing(name, then="Tyler has 0 points"):
    return f"""Scenario: x
      Given a game of Riftbound between Tyler and Nic
      And Tyler holds "{name}"
      When Tyler plays "{name}"
      Then {then}"""


def draws(name, edition=None):
    """How many cards playing it draws, or why that cannot be run."""
    results = [
        engine.replay(playing(name, f"Tyler has {n} cards in hand"), SiteLibrary(), edition)[0] for n in range(8)
    ]
    return next((n for n, each in enumerate(results) if each.verdict == "holds"), results[0].message)


def test_an_improved_pool_updates_compiled_scripts_and_never_an_edit(release):
    release()
    assert (draws("Reader"), draws("Mended", "1.1"), draws("Mended")) == (1, 3, 2)
    assert release() == {}
    edited, switched_off = card("Reader").versions.get(), card("Latecomer").versions.get()
    edited.script, switched_off.script = edited.script.replace("cost: 2", "cost: 1"), UNSCRIPTED
    edited.save(), switched_off.save(), card("Mended").delete()

    release([each | {"text": DRAWS.format(4)} if each["name"] != "Mended" else each | {"might": 3} for each in CARDS])
    assert (draws("Reader"), card("Reader").origin) == (1, "written")
    assert (draws("Yawner"), card("Yawner").origin, draws("Scribbled")) == (4, "compiled", 0)
    assert "no script" in draws("Latecomer") and "has no card" in draws("Mended")


def test_a_card_passes_between_a_written_script_and_the_pool(release):
    cards = [*CARDS[:-1], unit("Scribbled", DRAWS.format(5))]
    for written, expected in [(SCRIBBLED, 0), (None, 5), (SCRIBBLED, 0)]:
        release(cards, written)
        assert draws("Scribbled") == expected


def test_what_release_0_1_imported_is_kept_and_compiled(release):
    game = Game.objects.get(slug="riftbound")
    texts = {"Reader": DRAWS.format(6), "Mended": DRAWS.format(2), "Yawner": YAWN}
    for name, text in texts.items():
        game.cards.create(name=name).versions.create(official_text=text, type_line="Unit")
    release()
    assert {name: card(name).official_text for name in texts} == texts
    assert (draws("Reader"), draws("Mended", "1.1"), draws("Mended")) == (6, 3, 2)


def test_a_list_that_the_pool_knows_adds_text_and_whole_clauses_and_nothing_else(release, imports):
    release()
    assert YAWN not in draws("Yawner") and "cannot read" in draws("Yawner")
    count, report = Card.objects.count(), imports([{k: v for k, v in each.items() if k != "tags"} for each in CARDS])
    assert report["engine"] == {"complete": 3, "partial": 1, "none": 1} and not report["changes"]
    assert "3 will play fully, 1 in part and 1 not yet" in report["notes"][0]
    assert Card.objects.count() == count and not Review.objects.exists()
    assert YAWN in draws("Yawner") and "bookish" in card("Reader").in_force.loaded.default.types
    assert [each.official_text for each in card("Mended").versions.all()] == [DRAWS.format(3), ""]
    assert draws("Mended") == 2 and len(imports(CARDS)["outcomes"]["unchanged"]) == 4


def test_an_erratum_is_compiled_with_the_stored_facts_and_outlives_the_next_pool(release, imports):
    release()
    erratum = [{"name": "Reader", "text": DRAWS.format(2)}, {"name": "Latecomer", "text": YAWN}]
    preview = imports(erratum, "--dry-run")
    assert preview["engine"] == {"complete": 1, "partial": 0, "none": 1} and draws("Reader") == 1
    assert f"Latecomer cannot be read: {YAWN}" in preview["notes"]
    imports(erratum)
    release([each | {"might": 2, "set": "OGS"} for each in CARDS])
    assert draws("Reader") == 2 and YAWN in draws("Latecomer")


def test_a_changed_stat_is_never_played_by_the_old_script(release, imports):
    release()
    imports([{"name": "Latecomer", "might": 5}, {"name": "Reader", "might": 5}])
    assert card("Latecomer").in_force.loaded.default.stats == {"cost": 2, "might": 5}
    assert "does not give its text" in draws("Reader")


def test_printings_that_would_play_differently_do_not_play(imports):
    imports([unit("Twin", DRAWS.format(1)), unit("Twin", DRAWS.format(2))])
    assert "worded differently" in draws("Twin")


def test_a_new_compiler_runs_again_on_what_was_imported(imports, command):
    imports([unit("Novel", DRAWS.format(2))])
    version = card("Novel").versions.get()
    version.take_compiled("name: Novel\nunread: All of it.")
    version.save()
    SiteState.objects.update(engine="older")
    assert command("setup")[1]["bundled"] == {"imported cards compiled anew": 1} and draws("Novel") == 2


def test_changed_text_under_a_written_script_is_queued_until_the_script_is_edited(release, imports, manager, client):
    release()
    report = imports([unit("Scribbled", DRAWS.format(1))])
    assert report["outcomes"]["changed under a written script, which is queued for review"] == ["Scribbled"]
    assert card("Scribbled").in_force.script == SCRIBBLED.strip()
    assert "awaits a manager" in client.get("/riftbound/cards/scribbled/").text
    assert (
        ">Scribbled<" in manager.get("/admin/").text
        and ">Scribbled<" in manager.get("/admin/rulings/card/?engine=review").text
    )
    submit(manager, change_url(card("Scribbled")), **{"versions-0-script": SCRIBBLED + "summary: Seen to."})
    assert not Card.objects.with_outdated_script()


def test_release_0_1s_functions_still_give_a_script():
    printings = read_printings(json.dumps([unit("Plain", ""), unit("Odd", YAWN)]).encode())
    ruleset = Game.objects.get(slug="riftbound").ruleset
    script = plain_scripts.plain_script(printings[:1], ruleset)
    assert plain_scripts.is_untouched(script) and not plain_scripts.is_untouched(script + "\ncost: 1")
    assert plain_scripts.plain_script(printings[1:], ruleset) is None


def test_pages_the_api_and_the_command_agree_on_what_plays(release, client, command):
    release()
    expected = {"Reader": ("complete", "compiled"), "Scribbled": ("partial", "written"), "Yawner": ("none", "compiled")}
    document = command("coverage", "riftbound")[1]
    covered = {each["name"]: each for each in document["cards"]}
    assert len(document["cards"]) == len(covered) == Card.objects.filter(game__slug="riftbound").count()
    for name, (plays, origin) in expected.items():
        found = client.get("/api/v1/cards/", {"game": "riftbound", "q": name.lower()[:-1] + "x"}).json()["results"]
        assert (name, plays, origin) in [(each["name"], each["engine"], each["origin"]) for each in found]
        assert (covered[name]["engine"], covered[name]["origin"], bool(covered[name]["unread"])) == (
            plays,
            origin,
            plays == "none",
        )
        assert f">{name}<" in client.get("/riftbound/cards/", {"engine": plays, "letter": name[0].lower()}).text
    assert ">Yawner<" not in client.get("/riftbound/cards/", {"engine": "complete", "name": "yawner"}).text
    reader, scribbled, yawner = (client.get(card(name).get_absolute_url()).text for name in expected)
    assert (
        "Plays fully" in reader
        and "compiled from the printed text" in reader
        and "draw" in card("Reader").summary.lower()
    )
    assert "Plays in part" in scribbled and "written for this card" in scribbled
    assert "Does not play yet" in yawner and covered["Yawner"]["unread"][0] in yawner
    assert f"{document['counts']['complete']:,} of {len(covered):,}" in client.get("/riftbound/coverage/").text


def test_a_manager_types_a_card_and_sees_what_was_understood(manager):
    def read(text, facts="type: Unit\nenergy: 2\nmight: 2"):
        sent = {"game": "riftbound", "name": "Typed", "text": text, "facts": facts}
        return manager.post("/admin/rulings/card/read/", sent).json()["findings"]

    outcome, unread, understood = read(f"{DRAWS.format(2)}\n\n{YAWN}")
    assert "will not play" in outcome["message"] and "draw" in understood["message"].lower()
    assert (unread["message"], unread["line"]) == (f"Not understood: {YAWN}", 3)
    assert "play fully" in read("[NO TEXT]")[0]["message"] and "give the card's type" in read(YAWN, "")[0]["message"]
    assert 'no "mihgt"' in read(YAWN, "mihgt: 2")[0]["message"] and "limit" in read("a" * 20_000)[0]["message"]

    typed = {"versions-0-official_text": DRAWS.format(2), "versions-0-facts": "type: Unit\ncost: 1\nmight: 1"}
    submit(manager, "/admin/rulings/card/add/", game=Game.objects.get(slug="riftbound").pk, name="Typed", **typed)
    assert (draws("Typed"), card("Typed").origin) == (2, "compiled")
    url = change_url(card("Typed"))
    submit(manager, url, **{"versions-0-official_text": DRAWS.format(3)})
    assert (draws("Typed"), card("Typed").origin) == (3, "compiled")
    submit(manager, url, **{"versions-0-script": open_form(manager, url)["versions-0-script"][0] + "\n# Mine."})
    submit(manager, url, **{"versions-0-official_text": DRAWS.format(4)})
    assert (draws("Typed"), card("Typed").origin, card("Typed").in_force.script_outdated) == (3, "written", True)
    revert(manager, card("Typed"), 1)
    assert (draws("Typed"), card("Typed").origin) == (2, "compiled")


@pytest.mark.parametrize(("word", "is_refused"), [("bookish", False), ("poro", False), ("bookihs", True)])
def test_a_filter_on_a_type_that_no_card_has_is_refused(release, manager, word, is_refused):
    release()
    script = f"{SCRIBBLED}abilities:\n  - when: {{event: conquer}}\n    do: [ready: {{choose: {{type: {word}}}}}]"
    response = submit(manager, change_url(card("Scribbled")), **{"versions-0-script": script})
    assert response.status_code == (200 if is_refused else 302)
    assert is_refused == ("ine 9: No card of Riftbound has the type" in response.text)


def test_another_name_is_one_query_and_its_verdicts_stay_fresh(release, client, django_assert_num_queries):
    release()
    with django_assert_num_queries(1):
        assert [each.name for each in SiteLibrary().also_called("riftbound", "scribbled note")] == ["Scribbled"]
    add_ruling(game="riftbound", examples=[playing("Reader Rabbit")])
    version = card("Reader").versions.get()
    script, verdicts = version.script, []
    for version.script in (script, f"{script}\nalso_called: Reader Rabbit", script):
        version.save()
        verdicts.append(client.get("/api/v1/rulings/riftbound/new/").json()["verdict"])
    assert verdicts == ["error", "holds", "error"]


def test_no_edition_holds_before_a_card_was_printed(release, client):
    release()
    add_ruling(game="riftbound", examples=[playing("Latecomer"), playing("Reader")])
    by_edition = client.get("/api/v1/rulings/riftbound/new/").json()["by_edition"]
    assert by_edition == {"1.0": "none", "1.1": "none", "1.2": "none", "1.3": "holds", "1.4": "holds"}
    assert "needs a card not yet printed from 1.0 to 1.2, then holds" in client.get("/riftbound/rulings/new/").text
    assert "had not been printed by edition 1.1" in client.get("/riftbound/rulings/new/editions/1.1/").text


@pytest.mark.parametrize("word", ["Gold", "Ash", "clash", "wager", "deflect", "dominate"])
def test_card_names_do_not_crowd_rulings_out(client, word):
    add_ruling(question=f"How does {word} work?", answer=f"{word} just works.")
    kinds = [each["type"] for each in client.get("/api/v1/search/", {"q": word}).json()["results"]]
    assert "ruling" in kinds[:3]


def test_a_legend_that_was_imported_under_its_title_alone_becomes_the_pools_card(command):
    Card.objects.filter(name="Akali, Rogue Assassin").delete()
    Bundled.objects.filter(key="riftbound/pool/akali rogue assassin").delete()
    imported = add_card("Rogue Assassin", "riftbound")
    assert command("setup", "--no-model")[0] == 0
    (card,) = Card.objects.filter(name__endswith="Rogue Assassin")
    assert (card.pk, card.slug, card.name) == (imported.pk, "rogue-assassin", "Akali, Rogue Assassin")
    assert card.engine == "complete"


def test_a_list_that_misspells_a_card_by_one_of_its_other_names_adds_no_second(command, file):
    before = Card.objects.count()
    assert command("import_cards", "wow", file("name,type\nKaal Souldreaper,Ally\n"))[0] == 0
    assert Card.objects.count() == before and Card.objects.get(name__startswith="Kaal Soul").name == "Kaal Soulreaper"
