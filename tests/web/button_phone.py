"""A player of the button game in the browser."""

from playwright.sync_api import expect

from tests.support.button import Participant
from tests.web.guests import person_on
from tests.web.pages import press

WRONG_CLOCK = "{ const now = Date.now; Date.now = () => now() + 5000; }"

# Notes the true time at which each phase shows, and taps `window.finger` ms after green.
WATCHER = """
window.shownAt = {};
new MutationObserver(() => {
  const button = document.querySelector("[data-testid=the-button]");
  const phase = button?.dataset.phase;
  if (!phase) window.shownAt.last = null;
  if (!phase || phase === window.shownAt.last) return;
  window.shownAt.last = phase;
  window.shownAt[phase] = performance.timeOrigin + performance.now();
  const tap = () => button.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
  if (phase !== "green" || !window.finger) return;
  requestAnimationFrame(() => setTimeout(tap, window.finger));
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-phase"] });
"""


def join(page, game, name):
    """Joins through the pages, and returns once the phone hears the game's topic."""
    page.add_init_script(WATCHER)
    page.goto(f"/j/{game.token}")
    page.get_by_label("Your name").fill(name)
    press(page, "Join")
    expect(page.get_by_text("You are in!")).to_be_visible()
    expect(page.get_by_text("Connecting")).to_have_count(0)
    person = person_on(page, game.people)
    (joined,) = (row for row in game.state()["participants"] if row["user_id"] == person.id)
    return Participant(person, joined)


def expect_phase(page, phase):
    expect(page.get_by_test_id("the-button")).to_have_attribute("data-phase", phase)
