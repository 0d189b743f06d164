"""The checks that the other browser tests rely on can fail."""

import pytest

from tests.support.browser import app_url, check_screen, watch
from tests.web.pages import wait_until

PAGE = """<!doctype html><html lang="en"><title>Sample</title>
<meta name="viewport" content="width=device-width"><main>{}</main>"""


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        ("<button></button>", "button-name"),
        ('<p style="color: #ccc">Faint</p>', "color-contrast"),
        ('<p style="width: 400px">Wide</p>', "scrolls sideways"),
    ],
)
def test_a_faulty_screen_is_refused(phone, body, complaint):
    page = phone()
    page.set_content(PAGE.format(body))
    with pytest.raises(AssertionError, match=complaint):
        check_screen(page, "harness-faulty")


def test_the_app_opens_outside_a_secure_context(phone):
    page = phone()
    page.goto("/")
    assert page.evaluate("isSecureContext") is False


def test_page_errors_blocked_scripts_and_other_hosts_are_noticed(browser, stack):
    with browser.new_context() as context:
        faults = watch(context, app_url(stack))
        page = context.new_page()
        page.goto(app_url(stack))
        page.evaluate("""() => {
          document.head.append(Object.assign(document.createElement("script"), { text: "1" }));
          setTimeout(() => { throw new Error("uncaught"); });
        }""")
        wait_until(page, lambda: len(faults) >= 2)
        page.goto(f"{stack.url}/config.json")
    kinds = {fault.partition(":")[0] for fault in faults}
    assert kinds == {"blocked", "page error", "request to another host"}
