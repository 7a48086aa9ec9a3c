"""A program for the strategy `program`. Its argument says how it goes wrong, if it does."""

import json
import os
import sys
import time

HOW = sys.argv[1] if sys.argv[1:] else ""
CARE = {"default": 1, "type": "float", "low": 0, "high": 1, "help": "How often it plays well"}


def say(**message):
    print(json.dumps(message), flush=True)


def misbehave():
    if HOW == "exit":
        sys.exit(3)
    if HOW == "silence":
        time.sleep(600)
    while HOW == "endless":
        print("x" * 10_000, end="")
    print({"junk": "Hello", "number": '{"action": 7}', "illegal": '{"action": "fly"}'}[HOW])
    sys.stdout.flush()


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "describe" and not HOW:
        say(description="A test.", parameters={"care": CARE})
    elif message["type"] == "choose":
        print("pid", os.getpid(), file=sys.stderr, flush=True)
        if HOW:
            misbehave()
            continue
        careful = message["seed"] % 100 < 100 * message["parameters"]["care"]
        action = message["candidates"][0] if careful else message["actions"][-1]
        say(action=action, values={action: 0.25})
