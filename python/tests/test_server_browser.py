"""The site in a real Chromium, on a desk and on a phone. SCREENSHOTS names a folder to keep pictures in."""

import os
import re
import shutil
import signal

import pytest
from playwright.sync_api import expect, sync_playwright
from serving import OPTIONS, PASSWORD, ssh_command

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
DESK = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 760}, "device_scale_factor": 2, "is_mobile": True, "has_touch": True}

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs chromium")
expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def visit(browser, server):
    """Opens a page, as a player if one is given. No page may fail, or fetch from elsewhere."""
    faults, contexts = [], []

    def open_page(path, device=DESK, player=None):
        contexts.append(browser.new_context(**device))
        if player:
            name, value = player.headers["Cookie"].split("=")
            contexts[-1].add_cookies([{"name": name, "value": value, "url": server.url}])
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
        page.on("request", lambda request: request.url.startswith(server.url) or faults.append(request.url))
        page.goto(server.url + path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


def picture(page, name):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{name}.png")


def asks(page, kind):
    expect(page.locator("#game")).to_have_attribute("data-prompt", kind)


def answered(page, act):
    count = int(page.locator("#game").get_attribute("data-answered"))
    act()
    expect(page.locator("#game")).to_have_attribute("data-answered", str(count + 1))


def press(page, *keys):
    for key in keys:
        answered(page, lambda key=key: page.keyboard.press(key))


def settle(page):
    """Reads through whatever is said."""
    expect(page.locator("#game")).to_have_attribute("data-prompt", re.compile("."))
    while page.locator("#game").get_attribute("data-prompt") == "more":
        press(page, "Space")
    return page


def turn(page):
    return int(page.locator("#status").get_attribute("data-turn"))


def square_of(cell):
    return cell.evaluate(
        "it => [+it.style.getPropertyValue('--x'), [...it.closest('#map').children].indexOf(it.parentNode)]"
    )


def floor_at(page, steps):
    """A square of floor that many steps from the hero, if there is one, and else the farthest within that."""
    x, y = square_of(page.locator(".hero"))
    squares = [(cell, *square_of(cell)) for cell in page.locator(".floor").all()]
    distances = [(max(abs(x - east), abs(y - south)), cell) for cell, east, south in squares]
    return max((each for each in distances if each[0] <= steps), key=lambda each: each[0])[1]


def test_a_guest_plays_at_once_and_keeps_the_game_on_signing_up(visit):
    page = visit("/")
    picture(page, "desk-front")
    page.get_by_role("link", name="Play now").click()
    expect(page.locator("#answers")).to_contain_text("Yes")
    picture(page, "desk-opening")
    answered(page, page.get_by_role("button", name="No", exact=True).click)
    picture(page, "desk-roles")
    answered(page, page.get_by_role("button", name="Valkyrie").click)
    while not page.locator(".hero").count():
        answered(page, page.locator("#window button.entry").first.click)
    picture(page, "desk-greeting")
    press(settle(page), "s", "Escape", "s", "Escape")
    picture(page, "desk-first")
    before = turn(page), square_of(page.locator(".hero"))

    page.get_by_role("link", name="Sign up").click()
    page.get_by_label("Name").fill("Ada")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign up").click()
    expect(page.locator("#status")).to_contain_text("Ada the Stripling")
    assert (turn(page), square_of(page.locator(".hero"))) == before


def test_the_mouse_looks_travels_and_picks(visit, server):
    page = settle(visit("/play", player=server.player("Ada")))
    page.locator(".hero").hover()
    expect(page.locator("#tip")).to_have_text("dwarven valkyrie called Ada")
    page.locator(".wall").first.hover()
    expect(page.locator("#tip")).to_have_text("wall")
    start = square_of(page.locator(".hero"))
    answered(page, floor_at(page, 3).click)
    assert square_of(page.locator(".hero")) != start

    press(page, "Escape")
    answered(page, page.locator("#inventory").get_by_role("button", name="dagger").click)
    expect(page.locator("#window")).to_contain_text("Do what with the dagger")
    picture(page, "desk-actions")
    press(page, "Escape", "Escape", "D")
    answered(page, page.get_by_role("checkbox", name="Comestibles").click)
    expect(page.get_by_role("checkbox", name="Comestibles")).to_be_checked()
    answered(page, page.get_by_role("button", name="Done").click)
    answered(page, page.get_by_role("checkbox", name="food ration").click)
    press(page, "Enter")
    expect(page.locator("#inventory")).not_to_contain_text("food ration")
    expect(page.get_by_role("log")).to_contain_text("You drop")


def test_a_reload_or_a_dropped_connection_resumes_in_place(visit, server):
    page = settle(visit("/play", player=server.player()))
    press(page, *"#annotate", "Enter", *"<b>h")
    page.reload()
    expect(page.locator("#message")).to_contain_text("? <b>h")
    server.stop(signal.SIGKILL)
    expect(page.locator("#link")).to_contain_text("Reconnecting")
    server.start()
    expect(page.locator("#link")).to_be_empty()
    press(page, "i", "Enter", "Control+o")
    expect(page.locator("#window")).to_contain_text('"<b>hi"')


def test_a_phone_is_enough(visit, server):
    page = settle(visit("/play", PHONE, server.player("Ada")))

    def tap(name, within="#game"):
        answered(page, page.locator(within).get_by_role("button", name=name).first.tap)

    expect(page.locator(".hero")).to_be_in_viewport()
    picture(page, "phone-first")
    sizes = [button.bounding_box() for button in page.locator("#controls button").all()]
    assert all(min(size["width"], size["height"]) >= 44 for size in sizes)
    start = square_of(page.locator(".hero"))
    answered(page, floor_at(page, 1).tap)
    east, south = (a - b for a, b in zip(start, square_of(page.locator(".hero")), strict=True))
    tap("Esc")
    way = ["North", "", "South"][south + 1] + ["West", "", "East"][east + 1]
    answered(page, page.locator(f"[data-step={way}]").tap)
    assert (east or south) and square_of(page.locator(".hero")) == start
    tap("Esc")
    tap("Items")
    picture(page, "phone-inventory")
    tap("Cancel", "#window")

    page.get_by_role("button", name="More…").tap()
    picture(page, "phone-commands")
    tap("engrave")
    tap("Nothing")
    settle(page)
    page.get_by_label("What do you want to write").fill("Elbereth")
    picture(page, "phone-line")
    page.get_by_role("button", name="OK", exact=True).tap()
    expect(page.locator("#game")).not_to_have_attribute("data-prompt", "line")
    page.set_viewport_size({"width": 760, "height": 360})
    expect(page.locator(".hero")).to_be_in_viewport()
    picture(page, "phone-sideways")
    page.set_viewport_size(PHONE["viewport"])
    for path in ("/", "/scores", "/account", "/players/Ada"):
        page.goto(server.url + path)
        picture(page, "phone" + path.replace("/", "-"))


def test_a_game_is_watched_finished_and_replayed(visit, server):
    page = settle(visit("/play", player=server.player("Ada")))
    spectator = visit("/watch")
    spectator.get_by_role("main").get_by_role("link", name="Watch").click()
    press(page, "s", "Escape", "i")
    expect(spectator.locator("#window")).to_contain_text("long sword")
    press(page, "Escape")
    for _ in range(6):
        press(page, "~", "Escape")
    picture(page, "desk-explored")
    last = turn(page)
    page.keyboard.type("\n#quit\ny" + "\n" * 3)
    expect(page.locator("#farewell")).to_contain_text("The game is over")
    picture(page, "desk-over")
    page.get_by_role("link", name="Dumplog and replay").click()
    picture(page, "desk-dumplog")
    page.get_by_role("link", name="Replay").click()
    expect(page.locator("#status")).to_have_attribute("data-turn", "1")
    page.get_by_label("Keys a second").select_option("20")
    page.get_by_role("button", name="Play").click()
    expect(page.locator("#status")).to_have_attribute("data-turn", str(last))
    picture(page, "desk-replay")
    page.get_by_role("button", name="One key back").click()
    page.get_by_label("Position").fill("0")
    expect(page.locator("#status")).to_have_attribute("data-turn", "1")
    for path in ("/", "/scores", "/account"):
        page.goto(server.url + path)
        picture(page, "desk" + path.replace("/", "-"))


@pytest.mark.skipif(not shutil.which("ssh"), reason="needs ssh")
def test_one_game_goes_from_the_browser_to_ssh_and_back(visit, server, sit):
    page = settle(visit("/play", player=server.player("Ada", OPTIONS)))
    press(page, "s", "Escape", "d")
    terminal = sit(command=ssh_command(server, "Ada"))
    terminal.expect("password:")
    terminal.type(PASSWORD + "\r")
    terminal.see("What do you want to drop?")
    expect(page.locator("#farewell")).to_contain_text("taken up somewhere else")
    terminal.type("b")
    terminal.see("You drop")
    terminal.type("   Sy")
    terminal.expect("Be seeing you")
    page.get_by_role("button", name="Go on playing").click()
    expect(page.locator("#inventory")).not_to_contain_text("dagger")
    expect(page.locator("#inventory")).to_contain_text("long sword")
