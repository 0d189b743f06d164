"""The button game's admin in the browser."""


def open_tab(page, name):
    page.get_by_role("navigation", name="Game").get_by_role("link", name=name).click()


def rows(page, name):
    return page.get_by_role("list", name=name, exact=True).get_by_role("listitem")


def tap_twice(page, name):
    """Both taps land before the page can disable the button."""
    button = page.get_by_role("button", name=name, exact=True, disabled=False)
    button.evaluate("button => { button.click(); button.click(); }")
