"""The public site, as a player uses it."""

import re

import pytest
from playwright.sync_api import expect

from tests.served.browser.conftest import DESKTOP, PHONE

pytestmark = pytest.mark.xdist_group("players")

KOGMAW = "/riftbound/rulings/kogmaw-deathknell-after-heal/"
PAGES = [
    "/", "/riftbound/", KOGMAW, "/riftbound/rulings/kogmaw-deathknell-before-heal/editions/1.4/", f"{KOGMAW}report/",
    "/fab/cards/bet-big/", "/fab/cards/", "/hero-realms/rules/1/", "/wow/rulings/replacement-order/", "/search/?q=kogmaw&game=riftbound",
    "/search/?q=weather", "/sandbox/", "/sandbox/phrases/fab/", "/reprises/", "/reprises/tales-of-aria/", "/changes/", "/about/",
]  # fmt: skip


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_each_question_is_answered_in_one_search(new_page, viewport):
    page = new_page(viewport)
    for question, slug in {
        "who wins a tied clash": "clash-winner",
        "do units heal before kogmaws deathknell": "kogmaw-(deathknell-after-heal|damage-outlasts-combat)",
        "who picks the order of damage replacements": "replacement-order",
        "can armor prevent damage before it is increased": "prevention-after-replacement",
        "what does a guard protect": "guard-targeting",
        "how does the master spend its combat": "villainous-attacks",
    }.items():
        page.goto("/")
        page.get_by_role("combobox").fill(question)
        page.keyboard.press("Enter")
        expect(page.locator(".rulings > li").first).to_contain_text("Holds")
        page.locator(".rulings a").first.click()
        expect(page).to_have_url(re.compile(f"/rulings/{slug}/$"))
        expect(page.locator(".answer")).to_be_in_viewport()


def test_a_suggestion_is_picked_by_keyboard(new_page):
    page = new_page(PHONE)
    page.goto("/")
    page.get_by_role("combobox").press_sequentially("zhon")
    expect(page.get_by_role("option").first).to_contain_text("Zhonya's Hourglass")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Zhonya's Hourglass")


@pytest.mark.parametrize(
    ("url", "place"),
    [
        ("/fab/rulings/wagers/", "combat chain"),
        (KOGMAW, "base"),
        ("/wow/rulings/protecting/", "party"),
        ("/hero-realms/rulings/villainous-attacks/", "the Master"),
    ],
)
def test_a_replay_is_stepped_through_by_button_key_and_swipe(new_page, url, place):
    page = new_page(PHONE, has_touch=True)
    page.goto(url)
    viewer = page.locator(".viewer").first
    sentences = page.locator(".result").first.locator(".trace .sentence").all_text_contents()
    expect(viewer.locator(".table")).to_contain_text(place)
    for sentence in sentences[1:]:
        viewer.get_by_role("button", name="Next").click()
        expect(viewer.locator(".caption .sentence")).to_have_text(sentence)
    page.keyboard.press("ArrowLeft")
    expect(viewer.locator("output")).to_have_text(f"{len(sentences) - 1} / {len(sentences)}")
    page.keyboard.press("Home")
    for event, x in (("pointerdown", 300), ("pointerup", 100)):
        viewer.locator(".table").dispatch_event(event, {"pointerType": "touch", "clientX": x})
    expect(viewer.locator(".caption .sentence")).to_have_text(sentences[1])
    viewer.locator(".why summary").click()
    expect(viewer.locator(".why p")).to_be_visible()


def test_a_modified_number_shows_its_sum(new_page):
    page = new_page()
    page.goto("/riftbound/rulings/watcher-snapshot-after-aura/")
    page.locator(".viewer").first.press("End")
    expect(page.locator(".sums").first).to_contain_text(
        re.compile(r"Stalwart Poro: 2 .*\+ 2 \(Lee Sin, Centered\).* − 3 \(Thousand-Tailed Watcher\) = 2 Might")
    )


def test_without_javascript_the_trace_is_a_list_and_the_sandbox_runs(new_page):
    page = new_page(PHONE, java_script_enabled=False)
    page.goto(KOGMAW)
    expect(page.locator(".trace").first).to_contain_text("Kog'Maw, Caustic")
    page.get_by_role("link", name="What if").first.click()
    page.get_by_role("button", name="Run it").click()
    expect(page.locator("#results .verdict").first).to_have_text("Holds")


def test_typing_that_began_before_the_editor_loaded_goes_on(new_page):
    page, held = new_page(service_workers="block"), []
    page.goto(KOGMAW)
    address = page.get_by_role("link", name="What if").first.get_attribute("href")
    page.route("**/editor.js*", lambda route: held.append(route))
    page.goto(address, wait_until="commit")
    editor = page.get_by_label("Example", exact=True)
    expect(editor).to_have_value(re.compile("Then"))
    editor.fill(editor.input_value() + "\n  And Nic has 0 po")
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(page.get_by_role("option", name="points")).to_be_visible()
    page.keyboard.type("i")
    assert editor.input_value().endswith("0 poi")


def test_an_example_is_changed_rerun_and_shared(new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(KOGMAW)
    page.get_by_role("link", name="What if").first.click()
    editor = page.get_by_label("Example", exact=True)
    editor.fill(editor.input_value().replace("5 Might", "4 Might") + "\n")
    editor.press_sequentially("  And Nic has 0 po")
    page.get_by_role("option", name="points").click()
    editor.press_sequentially('\n  And Tyler controls no "kart')
    page.get_by_role("option", name="Karthus, Eternal").click()
    assert editor.input_value().endswith('And Nic has 0 points\n  And Tyler controls no "Karthus, Eternal"')
    expect(page.locator(".findings")).to_contain_text("Expected:")
    expect(page.locator(".mirror .marked")).to_contain_text('"Brute"')
    page.get_by_role("button", name="Run it", exact=True).click()
    page.get_by_role("link", name="Link to this result").click()
    expect(page.locator("#shared")).to_have_text("Link copied.")

    friend = new_page(PHONE)
    friend.goto(page.evaluate("navigator.clipboard.readText()"))
    expect(friend.locator("#results .verdict").first).to_have_text("Fails")
    expect(friend.locator(".viewer")).to_be_visible()


@pytest.mark.parametrize(
    ("viewport", "scheme"), [(PHONE, "dark"), (DESKTOP, "light")], ids=["phone, dark", "desktop, light"]
)
def test_axe_finds_no_serious_fault_and_nothing_overflows(new_page, faults_of, viewport, scheme):
    page, faults = new_page(viewport, color_scheme=scheme, bypass_csp=True), []
    for url in PAGES:
        page.goto(url, wait_until="networkidle")
        faults += faults_of(page)
    assert faults == []


@pytest.mark.parametrize(
    "url", ["/", KOGMAW, f"{KOGMAW}report/", "/sandbox/", "/search/?q=kogmaw", "/fab/cards/bet-big/", "/fab/"]
)
def test_tab_reaches_every_control(new_page, url):
    page = new_page()
    page.goto(url, wait_until="networkidle")
    expect(page.locator(".result[open] .playback > .trace")).to_have_count(0)  # The viewer folds the list away.
    page.evaluate("""() => {
        window.unreached = new Set([...document.querySelectorAll("a, button, summary, select, textarea, input")].filter(each => each.checkVisibility()));
        addEventListener("focusin", event => unreached.delete(event.target));
    }""")
    for _ in range(page.evaluate("unreached.size") + 5):
        page.keyboard.press("Tab")
    assert page.evaluate("[...unreached].map(each => each.outerHTML)") == []


def test_the_api_docs_draw_from_local_files(new_page):
    page = new_page()
    page.goto("/api/v1/docs/")
    expect(page.get_by_text("/api/v1/replay/").first).to_be_visible()


def test_an_edited_example_is_marked_out_of_date_and_its_link_has_what_is_on_screen(new_page):
    page = new_page(PHONE)
    page.goto(KOGMAW)
    page.get_by_role("link", name="What if").first.click()
    page.wait_for_load_state()
    editor, link = page.get_by_label("Example", exact=True), page.get_by_role("link", name="Link to this result")
    editor.fill(editor.input_value().replace("5 Might", "4 Might"))
    expect(page.get_by_text("Out of date")).to_be_visible()
    page.wait_for_timeout(300)
    page.goto(link.get_attribute("href"))
    expect(editor).to_have_value(re.compile("4 Might"))
    expect(page.get_by_text("Out of date")).to_be_hidden()
    expect(page.locator("#results .verdict").first).to_have_text("Fails")
    expect(page.locator("#results h2")).to_be_in_viewport()


def test_a_replay_whose_pictures_fail_to_load_can_be_tried_again_and_keeps_its_keys(new_page):
    page = new_page()
    page.route("**/examples/*.json", lambda route: route.abort())
    page.goto(KOGMAW)
    retry = page.get_by_role("button", name="Try again").first
    expect(retry).to_be_visible()
    page.unroute("**/examples/*.json")
    retry.click()
    viewer = page.locator(".viewer").first
    viewer.press("ArrowRight")
    viewer.locator(".why summary").click()
    for _ in range(2):
        page.keyboard.press("ArrowRight")
    expect(viewer.locator("output")).to_have_text(re.compile("^4 / "))
