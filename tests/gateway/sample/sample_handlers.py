import json
import os
import re
import time
from pathlib import Path

ENVIRONMENT_AT_INIT = dict(os.environ)


def echo(event, context):
    return {
        "event": event,
        "environment": ENVIRONMENT_AT_INIT,
        "function": context.function_name,
        "request_id": context.aws_request_id,
        "remaining": context.get_remaining_time_in_millis(),
    }


def obey(event, context):
    order = json.loads(event["body"])
    started = time.monotonic()
    if "print" in order:
        print(order["print"])
    if "mark" in order:
        Path(order["mark"], str(os.getpid())).touch()
    while "until" in order and not Path(order["until"]).exists():
        time.sleep(0.01)
    if "spin" in order:
        re.match(r"(a+)+b", "a" * 64)  # never lets another thread run
    if "raise" in order:
        raise ValueError(order["raise"])
    if "exit" in order:
        os._exit(1)
    if "size" in order:
        return "x" * order["size"]
    time.sleep(order.get("sleep", 0))
    span = [started, time.monotonic()]
    return order.get("reply", {"pid": os.getpid(), "span": span, "tag": order.get("tag")})


def tick(event, context):
    print("tick")
    return {"source": event["source"], "type": event["detail-type"]}
