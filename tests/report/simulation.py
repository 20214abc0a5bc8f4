"""Simulated reviews, in which the truth is known, and how often the report's intervals and tests find it."""

from collections import defaultdict
from datetime import date, timedelta
from typing import Any

import numpy as np

from dimasqp.data import Quad, Record
from dimasqp.data.sides import Cutoffs
from dimasqp.report.columns import Columns
from dimasqp.report.figures import build_figures
from dimasqp.report.reviews import Reviews

# Each topic's share of the earlier reviews, its change in the later ones, and the stars that it costs.
TOPICS = {
    "staff": (0.20, 0.0, -1.5),
    "wifi": (0.05, 0.15, -0.5),
    "noise": (0.25, -0.12, -0.8),
    "price": (0.30, 0.0, -0.2),
    "lift": (0.03, 0.0, -1.0),
    "parking": (0.10, 0.0, 0.0),
    "pool": (0.06, 0.02, 0.0),
}
BYSTANDER = "queue"  # comes with 70% of the complaints about staff and 5% of other reviews, and costs nothing
SHOPS = 5
SCALE = (-20, 20)  # wide enough for all the noise


def simulate(seed: int, size: int, planted: bool) -> list[Record]:
    chance = np.random.default_rng(seed)
    records = []
    for number in range(size):
        is_later = number >= size // 2
        topics = [
            name for name, (share, change, _) in TOPICS.items() if chance.random() < share + planted * is_later * change
        ]
        spread = 1.0 if "staff" in topics else 0.6  # angry guests' ratings vary more
        stars = 8 + planted * sum(TOPICS[name][2] for name in topics) + spread * chance.normal()
        if chance.random() < (0.7 if "staff" in topics else 0.05):
            topics.append(BYSTANDER)
        quads: list[Quad] = [
            {"aspect": f"{name} {chance.integers(2)}", "category": name, "valence": 2} for name in topics
        ]
        day = date(2026, 1, 1) + timedelta(days=number * 360 // size)
        fields = {"date": day.isoformat(), "stars": round(stars), "shop": int(chance.integers(SHOPS))}
        records.append(Record(str(number), "", quads, fields))
    return records


def report(records: list[Record], columns: Columns) -> dict[str, Any]:
    reviews = Reviews(Cutoffs(), columns)
    reviews.read(records)
    return build_figures(reviews, "", "", 20)


def rates(runs: int, size: int) -> dict[str, float]:
    """How often each thing happened."""
    happened = defaultdict(list)
    for seed in range(runs):
        figures = report(simulate(seed, size, planted=True), Columns(date="date", rating="stars", rating_scale=SCALE))
        topics = {topic["name"]: topic for topic in figures["topics"]}
        for name, (_, change, stars) in TOPICS.items():
            trend, impact = topics[name]["trend"], topics[name]["impact"]
            happened["a change's interval holds the truth"].append(trend["low"] <= change <= trend["high"])
            if impact:
                happened["the stars' interval holds the truth"].append(impact["low"] <= stars <= impact["high"])
        happened["the rise from 5% to 20% is found"].append(topics["wifi"]["trend"]["significant"])
        happened["the costliest topic is named"].append("about staff" in figures["answers"][3]["text"])
        happened["the bystander is given a cost"].append(topics[BYSTANDER]["impact"]["overall"] is not None)

        figures = report(
            simulate(runs + seed, size, planted=False), Columns(["shop"], "date", "stars", rating_scale=SCALE)
        )
        entries = figures["sides"] + figures["topics"] + figures["themes"]
        cells = [cell for group in figures["by"][0]["groups"] for cell in group["cells"]]
        costs = [each["impact"]["overall"] or 0 for each in figures["topics"] + figures["themes"] if each["impact"]]
        happened["nothing planted: any trend"].append(any(entry["trend"]["significant"] for entry in entries))
        happened["nothing planted: any marked cell"].append(any(cell["differs"] for cell in cells))
        happened["nothing planted: any cost"].append(min(costs) < 0)
    return {name: float(np.mean(outcomes)) for name, outcomes in happened.items()}
