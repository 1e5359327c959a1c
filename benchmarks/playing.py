"""`play/` beside `replay/` of the same game, through the whole Django stack."""

import random
import statistics
import time
from typing import Any

from django.test import Client

from rulings.web import ledger
from tests.play.walks import AMOUNTS, random_set_up

GAMES_EACH, TAPS, TRIES = 6, 25, 3


def _quickest(client: Client, route: str, body: dict[str, Any]) -> tuple[float, Any]:
    ledger.clear()  # Of rates.
    times = []
    for _ in range(TRIES):
        start = time.process_time()
        response = client.post(f"/api/v1/{route}/", body, content_type="application/json")
        times.append(time.process_time() - start)
        assert response.status_code == 200, response.content
    return min(times) * 1000, response.json()


def _high(values: list[float]) -> float:
    return statistics.quantiles(values, n=20)[-1]


def play() -> dict[str, float]:
    """Every position of seeded random games in all four pools, each beside a replay of the example that it gives."""
    client, pairs = Client(headers={"host": "127.0.0.1"}), []
    for game in AMOUNTS:
        for seed in range(GAMES_EACH):
            rng = random.Random(seed)
            body: dict[str, Any] = {"setup": random_set_up(game, rng), "choices": [], "seed": seed}
            for _ in range(TAPS):
                playing, position = _quickest(client, "play", body)
                replaying, _ = _quickest(client, "replay", {"example": position["example"]})
                pairs.append((playing, replaying))
                if not position["prompt"]:
                    break
                body["choices"] = [*position["choices"], rng.choice(position["prompt"]["options"])["id"]]
    return {
        "positions": len(pairs),
        "play": _high([playing for playing, _ in pairs]),
        "replay": _high([replaying for _, replaying in pairs]),
        "ratio": _high([playing / replaying for playing, replaying in pairs]),
    }
