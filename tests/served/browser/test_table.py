"""The table, on a small phone: from the home page to an answer, with no Gherkin typed."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.xdist_group("table")

SMALL_PHONE = {"width": 360, "height": 740}


class Touch:
    def __init__(self, page):
        self.page = page

    def find(self, name, role):
        expect(self.page.locator("[aria-busy=true]")).to_have_count(0)
        return self.page.get_by_role(role, name=name, exact=True).last

    def press(self, name, role="button"):
        self.find(name, role).tap()

    def type(self, label, text):
        self.page.get_by_label(label, exact=True).fill(text)


class Keyboard(Touch):
    def reach(self, control):
        expect(control).to_be_visible()
        for _ in range(80):
            if control.evaluate("each => each === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {control}")

    def press(self, name, role="button"):
        self.reach(self.find(name, role))
        self.page.keyboard.press("Enter")

    def type(self, label, text):
        self.reach(self.page.get_by_label(label, exact=True))
        self.page.keyboard.press("Control+A")
        self.page.keyboard.type(text)


@pytest.mark.parametrize(("hands", "scheme"), [(Touch, "light"), (Keyboard, "dark")], ids=["touch", "keyboard"])
def test_two_cards_are_played_out_from_the_home_page(new_page, faults_of, hands, scheme):
    page = new_page(SMALL_PHONE, has_touch=True, color_scheme=scheme, reduced_motion="reduce", bypass_csp=True)
    player = hands(page)

    def check(shown):
        expect(shown).to_be_visible()
        assert faults_of(page) == []

    page.goto("/")
    player.press("Play it out", "link")
    check(page.get_by_role("heading", name="Play it out"))
    player.press("Riftbound Set the table", "link")
    player.press("Add a card")
    player.type("Card name", "kogmaw caustc")
    check(page.get_by_role("button", name="Kog'Maw, Caustic"))
    player.press("Kog'Maw, Caustic")
    check(page.get_by_role("button", name="Tyler: In play"))
    player.press("Tyler: In play")
    player.press("Add a stand-in")
    player.type("Might", "5")
    check(page.get_by_role("button", name="Choose its place"))
    player.press("Choose its place")
    player.press("Nic: At Ridge")
    check(page.get_by_role("button", name="Unit A"))
    player.press("Play")
    player.press("Move Kog'Maw, Caustic to Ridge")

    expect(page.locator(".changes")).to_contain_text("Unit A has 4 damage.")
    expect(page.locator(".changes")).to_be_in_viewport()
    expect(page.get_by_role("button", name="End the turn")).to_be_in_viewport()
    expect(page.get_by_text("not an official answer")).to_be_visible()
    check(page.locator(".related").get_by_role("link", name=re.compile("Kog'Maw")).first)
    player.press("Show as an example")
    expect(page.locator("#example")).to_contain_text('"Unit A" has 4 damage')
    check(page.get_by_role("button", name="Copy it"))


def test_a_game_is_undone_reloaded_and_gone_back_through(new_page):
    page = new_page(SMALL_PHONE, has_touch=True)
    player, changes = Touch(page), page.locator(".changes")
    page.goto("/riftbound/cards/hextech-ray/")
    player.press("Try this card", "link")
    page.locator(".board").get_by_role("button", name="Sentry").tap()
    expect(page.get_by_role("dialog")).to_contain_text("It cannot be used now.")
    page.get_by_role("dialog").locator(".why summary").tap()
    expect(page.get_by_role("dialog").locator(".why p")).to_be_visible()
    player.press("Close")

    player.press("Play Hextech Ray")
    expect(changes).to_contain_text("Sentry is in the trash.")
    page.reload()
    expect(changes).to_contain_text("Sentry is in the trash.")
    player.press("Undo")
    expect(page.get_by_role("button", name="Play Hextech Ray tried")).to_be_visible()
    page.go_back()
    expect(changes).to_contain_text("Sentry is in the trash.")

    page.route("**/api/v1/play/", lambda route: route.abort())
    player.press("End the turn")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.unroute("**/api/v1/play/")
    player.press("Try again")
    expect(page.locator("#question")).to_have_text("What does Nic do?")

    page.goto(f"{page.url}.no-such-move")
    player.press("Go back to the last move that works")
    expect(page.locator("#question")).to_have_text("What does Nic do?")


def test_a_set_up_is_changed_by_tapping_a_player_and_a_card(new_page):
    page = new_page(SMALL_PHONE, has_touch=True)
    player, board = Touch(page), page.locator(".board")
    page.goto("/wow/rulings/protecting/")
    page.get_by_role("link", name="Play from here").first.tap()
    player.press("Change the set-up")
    expect(page.get_by_role("heading", name="Set the table")).to_be_visible()
    board.locator(".player", has_text="Nic").tap()
    player.type("Damage", "12")
    player.type("Resources", "3")
    player.press("Done")
    expect(board.locator(".player", has_text="Nic")).to_contain_text(re.compile("12 damage.*3 resources"))
    pieces = board.locator(".piece").count()
    board.locator(".piece").first.tap()
    player.press("Exhausted")
    board.locator(".piece.exhausted").tap()
    player.press("Take it off the table")
    expect(board.locator(".piece")).to_have_count(pieces - 1)


def test_a_question_goes_to_the_managers_and_one_click_makes_a_draft(new_page):
    page = new_page(SMALL_PHONE, has_touch=True)
    player, question = Touch(page), "Does <b>Hextech Ray</b> kill a unit with 3 Might?"
    page.goto("/table/?game=riftbound&card=Hextech Ray")
    player.press("Play Hextech Ray")
    expect(page.locator(".changes")).to_be_visible()
    player.press("Ask for a ruling")
    player.type("Your question", question)
    player.press("Send to the rules managers")
    expect(page.get_by_role("dialog")).to_contain_text("Thank you")

    desk = new_page(manager="ann")
    desk.get_by_role("button", name=f"Make a draft: {question}").click()
    expect(desk.locator("#id_question")).to_have_value(question)
    expect(desk.get_by_label("Example 1")).to_have_value(re.compile('When Tyler plays "Hextech Ray"'))
    expect(desk.locator(".examples .findings").first).to_contain_text("It holds")


def test_a_writer_builds_an_example_on_the_table(new_page):
    desk = new_page(manager="ann")
    desk.get_by_role("link", name="Write a ruling").click()
    desk.locator("#id_game").select_option(label="Flesh and Blood")
    with desk.expect_popup() as opened:
        desk.get_by_role("button", name="Build it on the table").click()
    table = opened.value
    for name in ("Add a stand-in", "Choose its place", "Tyler: In hand"):
        table.get_by_role("button", name=name).click()
    expect(table.locator(".piece")).to_have_count(1)
    for name in ("Play", "Attack Nic with Attack A"):
        table.get_by_role("button", name=name, exact=True).click()
    expect(table.locator(".changes")).to_contain_text("Nic has 16 life")
    table.get_by_role("button", name="Use this as the example").click()
    expect(desk.get_by_label("Example 1")).to_have_value(re.compile("Nic has 16 life"))
    expect(desk.locator(".examples .findings").first).to_contain_text("It holds")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_no_serious_fault_on_any_game_s_table(new_page, faults_of, scheme):
    page = new_page(SMALL_PHONE, color_scheme=scheme, reduced_motion="reduce", bypass_csp=True)
    for game, card in {"fab": "Bet Big", "wow": "Fire Blast", "hero-realms": "Spark"}.items():
        page.goto(f"/table/?game={game}&card={card}")
        page.locator(".dock").get_by_role("button", name=card).first.click()
        expect(page.locator("#last-move")).to_contain_text(card)
        assert faults_of(page) == []
