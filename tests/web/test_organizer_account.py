"""Signing in, and the dashboard."""

from playwright.sync_api import expect

from tests.support.bingo import Event
from tests.support.browser import check_screen
from tests.support.people import ok
from tests.web.hosting import Host, press


def test_a_host_signs_in_after_a_wrong_password_and_leaves_nothing_behind(people, phone):
    host, page = Host(people), phone()
    event = Event(people, host.api, name="Private party")
    page.goto("/signin?next=//elsewhere.test/host")
    page.get_by_label("Email").fill(host.email)
    page.get_by_label("Password").fill("not the password")
    press(page, "Sign in")
    expect(page.get_by_role("alert")).to_contain_text("email or password")
    check_screen(page, "organizer-sign-in")

    page.get_by_label("Password").fill(host.password)
    press(page, "Sign in")
    expect(page.get_by_role("link", name="Private party")).to_be_visible()
    check_screen(page, "organizer-dashboard")

    press(page, "Sign out")
    expect(page.get_by_label("Email")).to_be_visible()
    Host(people).visit(page, f"/host/events/{event.id}")
    expect(page.get_by_role("alert")).to_be_visible()
    expect(page.get_by_text("Private party")).to_have_count(0)
    check_screen(page, "organizer-not-found")


def test_sign_up_says_when_the_address_must_be_confirmed(phone):
    page = phone()
    unconfirmed = {"id": "00000000-0000-4000-8000-000000000001", "email": "host@example.com"}
    page.route("**/auth/v1/signup*", lambda route: route.fulfill(json=unconfirmed))
    page.goto("/signin")
    press(page, "Create an account")
    page.get_by_label("Email").fill("host@example.com")
    page.get_by_label("Password").fill("a long password")
    press(page, "Create account")
    expect(page.get_by_text("We sent a link to host@example.com")).to_be_visible()
    check_screen(page, "organizer-confirm-address")


def test_a_double_tap_creates_one_event(people, phone):
    host = Host(people)
    page = host.visit(phone(), "/host")
    expect(page.get_by_text("No events yet")).to_be_visible()
    check_screen(page, "organizer-dashboard-empty")
    press(page, "New event")
    page.get_by_label("Event name").fill("Garden party")
    create = page.get_by_role("button", name="Create event")
    create.evaluate("button => { button.click(); button.click(); }")
    expect(page.get_by_role("heading", name="Garden party")).to_be_visible()
    assert len(ok(host.api.get("/api/events"))["events"]) == 1
