"""Back, reload, double clicks and signing out, in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.served.browser.test_managers import EXAMPLE, open_record, pick, save
from tests.sites import PASSWORD

pytestmark = pytest.mark.xdist_group("managers")

EARLIER = "This is what you typed earlier"


def test_back_brings_the_text_again_and_saving_it_warns_of_the_other_edit(new_page):
    ann, bob = new_page(manager="ann"), new_page(manager="bob")
    for page, answer in ((ann, "Ann's answer."), (bob, "Bob's answer.")):
        open_record(page, "ruling", "clash-winner")
        page.get_by_label("Answer:").fill(answer)
    bob.get_by_label("Source:").fill("Bob's source")
    save(bob)
    expect(bob.locator(".messagelist")).to_contain_text("changed successfully")
    ann.get_by_role("link", name="Home").click()
    ann.go_back(wait_until="commit")
    expect(ann.get_by_text(EARLIER)).to_be_visible()
    save(ann)
    expect(ann.locator(".clash")).to_contain_text("bob saved this")
    expect(ann.locator(".clash")).to_contain_text("Bob's")
    expect(ann.get_by_label("Answer:")).to_have_value("Ann's answer.")
    save(ann)
    expect(ann.locator(".messagelist")).to_contain_text("changed successfully")
    ann.reload()
    expect(ann.get_by_label("Source:")).to_have_value("Bob's source")
    expect(ann.get_by_text(EARLIER)).to_be_hidden()


def test_a_new_ruling_outlives_a_reload_and_being_signed_out_and_is_saved_once(new_page, server):
    page, examples = new_page(manager="ann"), [EXAMPLE.replace("19", "20").replace("Life", name) for name in "AB"]

    def expect_everything():
        expect(page.get_by_text(EARLIER)).to_be_visible()
        expect(page.get_by_label("Question:")).to_have_value("Is it kept?")
        expect(page.get_by_label("Example 2")).to_have_value(examples[1])
        expect(page.locator(".field-mentions .select2-selection")).to_contain_text("Betsy")

    page.get_by_role("link", name="Write a ruling").click()
    page.get_by_label("Game:").select_option(label="Flesh and Blood")
    page.get_by_label("Question:").fill("Is it kept?")
    page.get_by_label("Answer:").fill("Yes.")
    for number, example in enumerate(examples, 1):
        page.get_by_label(f"Example {number}").fill(example)
    page.get_by_label("Status:").select_option("published")
    pick(page, "mentions", "betsy", "Betsy")
    page.reload(wait_until="commit")
    expect_everything()

    page.context.clear_cookies(name="sessionid")
    save(page)
    page.get_by_label("Username").fill("ann")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()
    expect_everything()

    page.wait_for_load_state()
    page.evaluate(  # The first click's request, whose answer the second click abandons.
        "fetch('', {method: 'POST', redirect: 'manual', body: new FormData(document.forms.ruling_form)}).then(() => 0)"
    )
    save(page)
    expect(page.locator(".messagelist")).to_contain_text("is saved")
    assert server.json("/api/v1/rulings/fab/is-it-kept/")["status"] == "published"
    assert page.request.get("/fab/rulings/is-it-kept-2/").status == 404
    page.goto("/admin/rulings/ruling/add/")
    expect(page.get_by_label("Question:")).to_have_value("")


def test_a_cards_new_version_comes_back_is_checked_for_its_edition_and_can_be_discarded(new_page):
    page = new_page(manager="ann")
    open_record(page, "card", "kog'maw, caustic")
    script = page.locator("#id_versions-0-script").input_value()
    page.get_by_text("Add another Version").click()
    version = page.locator(".dynamic-versions").last
    version.get_by_label("Script:").fill(script.replace("amount: 4", "amount: 3"))
    with page.expect_request(lambda request: "/try/" in request.url and "since=1.4" in request.post_data):
        version.get_by_label("From edition:").select_option(label="Riftbound 1.4")
    page.reload(wait_until="commit")
    expect(page.get_by_text(EARLIER)).to_be_visible()
    expect(version.locator(".field-script .findings")).to_contain_text("Would break")
    page.get_by_role("button", name="Discard it").click()
    expect(page.get_by_text(EARLIER)).to_be_hidden()
    expect(page.locator("#id_versions-0-script")).to_have_value(script)
