"""The desk, as a rules manager uses it."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import SHARED, needs_shared

pytestmark = pytest.mark.xdist_group("managers")

EXAMPLE = "Scenario: Life\n  Given a game of Flesh and Blood between Tyler and Nic\n  Then Nic has 19 life"


def save(page, button="Save and continue editing"):
    page.get_by_role("button", name=button, exact=True).first.click()


def pick(page, field, typed, option):
    page.locator(f".field-{field} .select2-selection").first.click()
    page.locator(".select2-container--open .select2-search__field").last.press_sequentially(typed)
    page.locator(".select2-results__option--highlighted", has_text=option).click()


def open_record(page, kind, typed):
    page.goto(f"/admin/rulings/{kind}/?q={typed}")
    page.locator("#result_list tbody th a").first.click()


def upload(page, screen, path, game=None, **fields):
    page.goto("/admin/")
    page.get_by_role("link", name=screen).click()
    if game:
        page.get_by_label("Game:").select_option(label=game)
    for name, value in fields.items():
        field = page.locator(f"#id_{name}")
        field.select_option(label=value) if field.evaluate("each => each.tagName") == "SELECT" else field.fill(value)
    page.locator("#id_file").set_input_files(path)
    page.get_by_role("button", name="Preview").click()


def confirm(page):
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.get_by_role("heading", name="Done")).to_be_visible(timeout=120_000)


def test_a_ruling_is_written_replayed_published_and_reverted(new_page):
    page = new_page(manager="ann")
    page.get_by_role("link", name="Write a ruling").click()
    page.get_by_label("Game:").select_option(label="Flesh and Blood")
    page.get_by_label("Question:").fill("How much life does a blank hero have?")
    page.get_by_label("Answer:").fill("Twenty.")
    explanation = page.get_by_label("Explanation:")
    explanation.press_sequentially("**Even** with [[bet b")
    page.get_by_role("option", name="Bet Big").click()
    explanation.press_sequentially(" (rule 8.5.4")
    page.get_by_role("option", name=re.compile(r"^8\.5\.45 ")).click()
    expect(page.locator(".preview")).to_have_text("Even with Bet Big (rule 8.5.45")
    expect(page.locator(".preview a")).to_have_count(2)
    pick(page, "rules", "8.5.45", "8.5.45")
    pick(page, "mentions", "betsy", "Betsy")
    page.get_by_label("Example 1").fill(EXAMPLE)
    expect(page.locator(".examples .findings").first).to_contain_text("Line 3: Expected: Nic has 19 life")
    page.get_by_label("Status:").select_option("published")
    save(page)
    expect(page.locator(".errorlist")).to_contain_text("cannot be published")
    page.get_by_label("Example 1").fill(EXAMPLE.replace("19", "20"))
    save(page)
    page.get_by_label("Answer:").fill("Forty.")
    save(page)
    page.get_by_role("link", name="History").click()
    expect(page.locator("ins").first).to_have_text("Forty.")
    page.get_by_role("button", name="Revert to revision 1").click()
    page.get_by_role("button", name="Revert", exact=True).click()
    page.goto("/search/?q=life of a blank hero")
    expect(page.locator(".rulings li").first).to_contain_text("Twenty.")


def test_the_second_editor_is_told(new_page):
    ann, bob = new_page(manager="ann"), new_page(manager="bob")
    for page, answer in ((ann, "Ann's answer."), (bob, "Bob's answer.")):
        open_record(page, "ruling", "windup-discard")
        page.get_by_label("Answer:").fill(answer)
    save(ann)
    expect(ann.locator(".messagelist")).to_contain_text("changed successfully")
    save(bob)
    expect(bob.locator(".clash")).to_contain_text("ann saved this while you were editing")
    expect(bob.get_by_label("Answer:")).to_have_value("Bob's answer.")


def test_a_card_script_shows_its_faults_and_what_it_would_break(new_page):
    page = new_page(manager="ann")
    page.goto("/admin/rulings/card/?q=fire blast")
    page.get_by_role("row").filter(has_text="WoW").get_by_role("link", name="Fire Blast", exact=True).click()
    script = page.locator("#id_versions-0-script")
    original = script.input_value()
    script.fill(original.replace("deal", "deel"))
    expect(page.locator(".mirror .marked")).to_contain_text("deel")
    script.fill(original.replace("amount: 2", "amount: 3"))
    expect(page.locator(".field-script .findings")).to_contain_text(
        "Would break “Who orders several damage replacements?”"
    )


def test_a_sheet_and_an_article_are_previewed_and_imported(new_page, tmp_path):
    page, sheet = new_page(manager="ann"), tmp_path / "rulings.csv"
    sheet.write_text("Game;Question;Answer\nwow;Is it imported?;Yes\nwow;And this?;\n")
    upload(page, "Import rulings", sheet)
    expect(page.locator(".errorlist")).to_contain_text("Row 3, answer")
    sheet.write_text("Game;Question;Answer\nwow;Is it imported?;Yes\n")
    upload(page, "Import rulings", sheet)
    expect(page.get_by_role("status")).to_contain_text("1 ruling added")
    confirm(page)

    page.goto("/admin/")
    page.get_by_role("link", name="Paste an FAQ article").click()
    page.get_by_label("Game:").select_option(label="Flesh and Blood")
    page.get_by_label("Text:").fill("Is it pasted?\n\nYes.\n\nDestroy a Gold.")
    page.get_by_role("button", name="Split into questions").click()
    page.get_by_label("Gold").check()
    page.get_by_role("button", name="Create the drafts").click()
    page.goto("/admin/")
    expect(page.locator(".trays section", has_text="Drafts")).to_contain_text(
        re.compile("Is it pasted.*Is it imported", re.S)
    )


def test_a_reprise_is_picked_and_exported(new_page):
    page = new_page(manager="ann")
    page.get_by_role("link", name="Make a reprise").click()
    page.get_by_label("Game:").select_option(label="WoW TCG")
    page.get_by_label("Title:").fill("Regionals")
    pick(page, "ruling", "polymorphed ally", "Polymorphed")
    save(page)
    expect(page.locator(".field-export")).to_contain_text("1 ruling")
    assert (
        page.request.get(page.get_by_role("link", name="PDF, Letter").get_attribute("href")).body().startswith(b"%PDF")
    )


@needs_shared
def test_release_day_from_1_3_to_1_4_on_the_real_files(new_page, tmp_path):
    page, data = new_page(manager="ann"), SHARED / "data/riftbound"

    def adopt(edition):
        page.goto("/admin/release/")
        page.get_by_role("link", name=f"Compare and adopt {edition}").click()
        expect(page.get_by_role("link", name=re.compile(r"4\d\d moved"))).to_be_visible()
        page.get_by_role("link", name=f"Go on to adopt {edition}").click()
        page.get_by_role("button", name="Preview").click()
        page.get_by_role("button", name=f"Adopt {edition}").click()
        page.get_by_role("link", name="Open the review queue").click()

    def waiting():
        return int(page.get_by_text("to read again").inner_text().split()[0])

    def confirm_all():
        """From the last page, since a ruling whose example does not hold stays at the front."""
        for number in range(waiting() // 50 + 1, 0, -1):
            page.goto(f"/admin/reviews/?page={number}")
            page.get_by_label("Select all").check()
            page.get_by_role("button", name="The selected are still correct").click()
            expect(page.locator(".messagelist")).to_be_visible()

    for edition in ("1.3", "1.4"):
        upload(page, "Import a rulebook", data / f"rules-{edition}.txt", "Riftbound", edition=edition)
        confirm(page)
    # The bundled rulings are for 1.4, so first go back to the eve of its release.
    adopt("1.3")
    confirm_all()
    (sheet := tmp_path / "old.csv").write_text(
        "game,question,answer,rules\nriftbound,Is damage assigned in full?,Yes,460.2.c.3\n"
    )
    upload(page, "Import rulings", sheet)
    confirm(page)

    upload(page, "Import a card list", data / "cards.json", "Riftbound", edition="Riftbound 1.4")
    confirm(page)
    adopt("1.4")
    item = page.locator("section", has_text="Is damage assigned in full?")
    for number in range(1, waiting() // 50 + 2):
        page.goto(f"/admin/reviews/?page={number}")
        if item.count():
            break
    expect(item).to_contain_text("Rule 465.2.c.5 is new")
    item.get_by_role("button", name="Still correct").click()
    expect(item).to_have_count(0)
    confirm_all()
    assert waiting() == 0
    page.goto("/riftbound/rulings/charm-pulled-unit-attacks/")
    expect(page.locator("aside")).to_contain_text("reviewed it against edition 1.4")


def test_an_article_pasted_from_a_web_page_keeps_its_links(new_page):
    page = new_page(manager="ann")
    page.goto("/admin/import/article/")
    page.get_by_label("Game:").select_option(label="Flesh and Blood")
    page.get_by_label("Text:").focus()
    page.get_by_label("Text:").evaluate(
        """(box, html) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/html", html);
            box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
        }""",
        '<h2>Is a pasted token real?</h2><p>Yes.</p><p>BET BIG makes gold. See<a href="https://a.example/x"> this</a>.</p>',
    )
    page.get_by_role("button", name="Split into questions").click()
    expect(page.locator(".preview").get_by_role("link", name="this")).to_have_attribute("href", "https://a.example/x")
    page.get_by_label("Tick all cards").check()
    page.get_by_role("button", name="Create the drafts").click()
    open_record(page, "ruling", "pasted")
    expect(page.locator("#id_explanation")).to_have_value(
        "[[Bet Big]] makes [[Gold]]. See [this](https://a.example/x)."
    )
