"""A photo bingo player in the browser."""

from playwright.sync_api import expect

from tests.support.bingo import Player, jpeg
from tests.web.guests import Guest, person_on
from tests.web.pages import press, wait_for_no_dialog


def open_board(page, event, name="Sam"):
    """Of a new player, whom it gives."""
    guest = Guest(event.people, event.code)
    player = event.join(name, guest.api)
    expect_score(guest.visit(page, f"/bingo/{player.id}"), 0)
    return player


def join(page, event, name="Sam"):
    """Joins through the pages, and gives the same player as the API sees them."""
    page.goto(f"/j/{event.code}")
    page.get_by_label("Your name").fill(name)
    press(page, "Join")
    expect_score(page, 0)
    person = person_on(page, event.people)
    return Player(person, {"id": page.url.rpartition("/")[2], "event_id": event.id})


def cell(page, position):
    return page.get_by_role("region", name="Your board").get_by_role("button").nth(position)


def choose_file(page, content, mime="image/jpeg"):
    file = {"name": "photo", "mimeType": mime, "buffer": content}
    page.get_by_label("Photo", exact=True).set_input_files(file)


def take_photo(page, position, content=None):
    cell(page, position).click()
    choose_file(page, content or jpeg())
    wait_for_no_dialog(page)


def expect_score(page, points):
    expect(page.get_by_test_id("score")).to_have_text(str(points))
