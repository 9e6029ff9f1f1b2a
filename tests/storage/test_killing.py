import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import httpx

from tests.api.client import HOST_KEY, Caller, open_table, running_server

WRITERS, KILLS = 4, 4


def roll(label):
    return {"id": label, "type": "roll", "expression": "1d6", "label": label}


def write_until_killed(caller, prefix, acknowledged):
    """Returns the label of the command that was in flight."""
    for number in count():
        try:
            if caller.call("POST", "commands", roll(f"{prefix}-{number}")).status_code == 200:
                acknowledged.append(f"{prefix}-{number}")
        except httpx.TransportError:
            return f"{prefix}-{number}"
    return None


def test_every_acknowledged_command_is_there_exactly_once(tmp_path):
    chance, acknowledged, in_flight = random.Random(1), [], []
    with running_server(tmp_path) as (_, http):
        gm = open_table(http)
        seats = [gm.join(f"Joueur {number}") for number in range(WRITERS)]
    for life in range(KILLS + 1):
        with running_server(tmp_path) as (process, http), ThreadPoolExecutor(WRITERS) as threads:
            writers = [Caller(http, seat.token, seat.table) for seat in seats]
            # As a phone does: what got no answer is sent again, under the same id.
            for writer, label in zip(writers, in_flight, strict=False):
                acknowledged.append(writer.ok("POST", "commands", roll(label))["label"])
            logged = Counter(entry["label"] for entry in Caller(http, HOST_KEY, gm.table).log())
            assert logged == Counter(set(acknowledged))
            if life < KILLS:
                goal = len(acknowledged) + chance.randint(5, 40)
                runs = [
                    threads.submit(write_until_killed, x, f"{life}-{n}", acknowledged)
                    for n, x in enumerate(writers)
                ]
                while len(acknowledged) < goal and not any(run.done() for run in runs):
                    time.sleep(0.001)
                time.sleep(chance.random() / 100)
                process.kill()
                in_flight = [run.result() for run in runs]
    assert len(acknowledged) > 5 * KILLS
