"""A host in the browser."""

from uuid import uuid4

from tests.support.people import ok


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def open_tab(page, name):
    page.get_by_role("navigation", name="Event").get_by_role("link", name=name).click()


class Host:
    """An account that can call the API, and sign in through the page."""

    def __init__(self, people):
        self.email, self.password = f"{uuid4().hex}@example.com", uuid4().hex
        login = {"email": self.email, "password": self.password}
        signed_up = ok(people.nobody.post("/auth/v1/signup", login))
        self.api = people.with_token(signed_up["access_token"], signed_up["user"]["id"])

    def visit(self, page, path):
        page.goto(path)
        page.get_by_label("Email").fill(self.email)
        page.get_by_label("Password").fill(self.password)
        press(page, "Sign in")
        page.wait_for_url(f"**{path}")
        return page
