"""A host in the browser."""

from uuid import uuid4

from tests.support.people import ok
from tests.web.pages import open_with, press

# supabase-js names it for the first part of the host name.
SAVED_SESSION = "sb-party-auth-token"


def open_tab(page, name):
    page.get_by_role("navigation").get_by_role("link", name=name).click()


class Host:
    """An account that can call the API, and use the pages."""

    def __init__(self, people):
        self.email, self.password = f"{uuid4().hex}@example.com", uuid4().hex
        login = {"email": self.email, "password": self.password}
        self.session = ok(people.nobody.post("/auth/v1/signup", login))
        self.api = people.with_token(self.session["access_token"], self.session["user"]["id"])

    def visit(self, page, path):
        """Already signed in."""
        return open_with(page, path, SAVED_SESSION, self.session)

    def sign_in(self, page):
        """On the sign-in page."""
        page.get_by_label("Email").fill(self.email)
        page.get_by_label("Password").fill(self.password)
        press(page, "Sign in")
        page.wait_for_url(lambda url: "/signin" not in url)
