import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event as Signal

from tests.support.bingo import Event, upload
from tests.support.people import at_once, ok


def test_a_slow_upload_does_not_overwrite_the_one_that_overtook_it(people, host):
    player = Event(people, host).join()
    path, overtaken = f"{player.id}/photo.jpg", Signal()

    def slowly():
        yield b"the first half, "
        overtaken.wait(30)
        yield b"and the second"

    with ThreadPoolExecutor() as threads:
        slow = threads.submit(upload, player.person, path, slowly())
        time.sleep(0.3)  # Too short a head start only makes the test easier.
        ok(upload(player.person, path, b"quick"))
        overtaken.set()

    assert ok(slow.result(), 400)["statusCode"] == "409"
    assert host.get(f"/storage/v1/object/bingo-photos/{path}").content == b"quick"


def test_of_one_photo_sent_five_times_at_once_four_are_duplicates(people, host):
    player = Event(people, host).join()
    replies = at_once([lambda: upload(player.person, f"{player.id}/photo.jpg")] * 5)
    statuses = [int(reply.json().get("statusCode", reply.status_code)) for reply in replies]
    assert sorted(statuses) == [200, 409, 409, 409, 409]
