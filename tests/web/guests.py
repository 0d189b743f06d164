"""The guest that a browser keeps."""

import time

from tests.support.people import ok
from tests.web.pages import open_with

SAVED_GUEST = "partyline.guest.v1"


def saved_guest(page):
    return page.evaluate("key => JSON.parse(localStorage[key])", SAVED_GUEST)


def person_on(page, people):
    guest = saved_guest(page)
    return people.with_token(guest["access_token"], guest["user_id"])


class Guest:
    """Admitted through the API, for tests that are not about joining."""

    def __init__(self, people, code):
        admitted = ok(people.nobody.post("/api/guests", {"code": code}), 201)
        self.api = people.with_token(admitted["access_token"], admitted["user_id"])
        self._saved = {**admitted, "codes": [code], "saved_at": time.time() * 1000}

    def visit(self, page, path):
        return open_with(page, path, SAVED_GUEST, self._saved)
