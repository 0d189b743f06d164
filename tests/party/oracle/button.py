"""The button game's promises. A replay deletes results, so plays are judged as they were shown."""

from collections import Counter
from datetime import datetime
from itertools import pairwise

from .evidence import grouped

EARLY_SECONDS, SLOWEST_MS = 0.15, 10_000


def check(evidence):
    stored = evidence.stored
    yield from evidence.made_once(["join_game"], "participants", "name")
    for kind, table in (("create_game", "games"), ("create_round", "rounds")):
        if len(stored[table]) != len(evidence.of(kind)):
            yield "done once", f"{len(evidence.of(kind))} {table} made {len(stored[table])}"

    shown = []
    for operation in evidence.of("game", "start", "stop", "round", "click", "heartbeat"):
        for view in _rounds_in(operation):
            shown.append(view)
            others = {each["participant_id"] for each in view["results"]}
            if view["status"] != "completed" and others - {operation.about.get("seat")}:
                yield "private", f"{operation} showed others' times in a running round"

    results = grouped(stored["results"], "round_id")
    last_plays = [{**row, "results": results[row["id"]]} for row in stored["rounds"]]
    clicks = grouped(evidence.of("click"), lambda click: (click.about["round"], click.body["play"]))
    ended = []
    for play, views in grouped(shown + last_plays, lambda view: (view["id"], view["play"])).items():
        if endings := [view for view in views if view["status"] == "completed"]:
            ended.append(endings[-1])
            lineup = views[0].get("participant_ids")
            for promise, what in _check_play(endings, lineup, clicks[play]):
                yield promise, f"round {play[0]}, play {play[1]}: {what}"
        elif clicks[play]:
            yield "stored", f"round {play[0]}, play {play[1]} has clicks and no end"
    yield from _check_turns(ended)
    yield from _check_tallies(ended, stored["tallies"])


def _rounds_in(operation):
    for attempt in operation.granted:
        reply = attempt.reply
        yield from reply["game"]["rounds"] if "game" in reply else filter(None, [reply["round"]])


def _time(text):
    return datetime.fromisoformat(text).timestamp()


def _score(result):
    return result["participant_id"], result["reaction_time"], result["elimination_reason"]


def _winners(play):
    return sorted(result["participant_id"] for result in play["results"] if result["is_winner"])


def _check_play(endings, lineup, clicks):
    play, results = endings[-1], endings[-1]["results"]
    stories = {
        (view["outcome"], *_winners(view), frozenset(map(_score, view["results"])))
        for view in endings
    }
    if len(stories) > 1:
        yield "right winners", f"it ended in {len(stories)} ways"

    is_cancelled = play["outcome"] == "cancelled"
    counts = Counter(result["participant_id"] for result in results)
    if any(count > 1 for count in counts.values()) or (
        lineup and not is_cancelled and set(counts) != set(lineup)
    ):
        yield "one result a player", f"{lineup} have {dict(counts)}"

    times = {each["participant_id"]: each["reaction_time"] for each in results}
    best = min((time for time in times.values() if time is not None), default=None)
    fastest = sorted(seat for seat, time in times.items() if best is not None and time == best)
    outcome = ("no_winner", "winner", "tie")[min(len(fastest), 2)]
    expected = ([], "cancelled") if is_cancelled else (fastest, outcome)
    if (_winners(play), play["outcome"]) != expected:
        yield "right winners", f"{times} gave {play['outcome']} for {_winners(play)}"

    by_seat = grouped(clicks, lambda click: click.about["seat"])
    for result in results:
        yield from _check_result(play, result, by_seat[result["participant_id"]])
    yield from _check_clicks(play, lineup, by_seat)


def _check_result(play, result, clicks):
    """A result is what one of its player's clicks earns, given when that can have arrived."""
    too_early = _time(play["started_at"]) + play["countdown_duration"] / 1000 - EARLY_SECONDS
    recorded_by = min((click.acknowledged for click in clicks), default=float("inf"))
    fair = set() if any(click.granted for click in clicks) else {(None, "no_click")}
    for click in clicks:
        claimed = click.body.get("reaction_time")
        if claimed is None or click.began < too_early:
            fair.add((None, "false_start"))
        if claimed is not None and recorded_by > too_early:
            fair.add((claimed, None) if claimed <= SLOWEST_MS else (None, "no_click"))
    if _score(result)[1:] not in fair:
        yield "right winners", f"{_score(result)} is none of {fair}"


def _check_clicks(play, lineup, by_seat):
    scores, ended = set(map(_score, play["results"])), _time(play["completed_at"])
    for click in (click for clicks in by_seat.values() for click in clicks):
        for attempt in click.attempts:
            if attempt.is_granted and _score(attempt.reply["result"]) not in scores:
                yield "stored", f"{click} was told {_score(attempt.reply['result'])}"
            elif attempt.is_refused and attempt.ended < ended:
                yield "fair refusal", f"{click} was refused before the round ended"
    if lineup and all(by_seat[seat] for seat in lineup):
        all_in = max(min(click.acknowledged for click in by_seat[seat]) for seat in lineup)
        if ended > all_in:
            yield "ends with the last click", f"it went on for {ended - all_in:.2f} s"


def _check_turns(plays):
    for game, its_plays in grouped(plays, "game_id").items():
        spans = sorted(
            (_time(each["started_at"]), _time(each["completed_at"])) for each in its_plays
        )
        if any(later[0] < earlier[1] for earlier, later in pairwise(spans)):
            yield "one round at a time", f"game {game} ran two at once"


def _check_tallies(plays, tallies):
    won = Counter(seat for play in plays for seat in _winners(play))
    tallied = Counter({tally["participant_id"]: tally["wins"] for tally in tallies})
    for seat in (won - tallied) + (tallied - won):
        yield "paid once", f"player {seat} won {won[seat]} times and has {tallied[seat]} wins"
