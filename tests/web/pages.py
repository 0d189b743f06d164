"""What tests do on any page."""

import json

from tests.support.stack import eventually


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def tap_twice(page, name):
    """Both taps land before the page can disable the button."""
    button = page.get_by_role("button", name=name, exact=True, disabled=False)
    button.evaluate("button => { button.click(); button.click(); }")


def rows(page, name):
    return page.get_by_role("list", name=name, exact=True).get_by_role("listitem")


def wait_for_no_dialog(page):
    page.wait_for_function("() => !document.querySelector('[role=dialog]')")


def wait_until(page, condition):
    """Events and routes reach the test only during a call to the browser."""
    eventually(lambda: page.evaluate("true") and condition())


def open_with(page, path, key, value):
    """Opens a page in a browser that has `value` in its localStorage from an earlier visit."""
    page.goto("/icon.svg")
    page.evaluate("([key, value]) => localStorage.setItem(key, value)", [key, json.dumps(value)])
    page.goto(path)
    return page


def lose_first_reply(context, pattern, stack):
    """The request reaches the server, and its reply does not reach the phone."""
    lost = []

    def forward_then_drop(route):
        path = route.request.url.split("/", 3)[3]
        lost.append(route.fetch(url=f"{stack.url}/{path}").status)
        route.abort()

    context.route(pattern, forward_then_drop, times=1)
    return lost
