"""Simulated reviews, in which the truth is known, and how often the report's intervals and tests find it."""

from collections import defaultdict
from datetime import date, timedelta
from typing import Any

import numpy as np
from scipy.special import expit, logit

from dimasqp.data import Quad, Record
from dimasqp.report.analysis import build_analysis
from dimasqp.report.options import ReportOptions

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


def report(records: list[Record], **options: Any) -> dict[str, Any]:
    return build_analysis(records, ReportOptions(date="date", **options), "").figures


def rates(runs: int, size: int) -> dict[str, float]:
    """How often each thing happened."""
    happened = defaultdict(list)
    for seed in range(runs):
        figures = report(simulate(seed, size, planted=True), rating="stars", rating_scale=SCALE)
        topics = {topic["name"]: topic for topic in figures["topics"]}
        for name, (_, change, stars) in TOPICS.items():
            trend, impact = topics[name]["trend"], topics[name]["impact"]
            happened["a change's interval holds the truth"].append(trend["low"] <= change <= trend["high"])
            if impact:
                happened["the stars' interval holds the truth"].append(impact["low"] <= stars <= impact["high"])
        happened["the rise from 5% to 20% is found"].append(topics["wifi"]["trend"]["significant"])
        happened["the costliest topic is named"].append("about staff" in figures["answers"][3]["text"])
        happened["the bystander is given a cost"].append(topics[BYSTANDER]["impact"]["overall"] is not None)

        figures = report(simulate(runs + seed, size, planted=False), by="shop", rating="stars", rating_scale=SCALE)
        entries = figures["sides"] + figures["topics"] + figures["themes"]
        cells = [cell for group in figures["by"][0]["groups"] for cell in group["cells"]]
        costs = [each["impact"]["overall"] or 0 for each in figures["topics"] + figures["themes"] if each["impact"]]
        happened["nothing planted: any trend"].append(any(entry["trend"]["significant"] for entry in entries))
        happened["nothing planted: any marked cell"].append(any(cell["differs"] for cell in cells))
        happened["nothing planted: any cost"].append(min(costs) < 0)
    return {name: float(np.mean(outcomes)) for name, outcomes in happened.items()}


# The alerts: 40 themes, from 15% of the reviews down to under 1%. The planted one is usually in 2%.
MONTHS, A_MONTH = 13, 170
SHARES = np.array([0.02, *(0.15 / np.arange(1, 40) ** 0.8)])
VOCABULARY = [f"w{number}" for number in range(2_000)]
FREQUENCIES = 1 / np.arange(1, len(VOCABULARY) + 1)
# Each with the arguments of `simulate_months`. Its rate is that of the planted alert or, without one, of any alert.
SCENARIOS: dict[str, dict[str, Any]] = {
    "2% to 10% in the last month": {"last": 0.1},
    "the same, where shares wander": {"last": 0.1, "wandering": 0.3},
    "the same, with half a month": {"last": 0.1, "days": 14},
    "a new theme in 5%": {"usual": 0, "last": 0.05},
    "a word goes from 1% to 10%": {"word": 0.1},
    "nothing planted": {},
    "nothing planted, shares wander": {"wandering": 0.3},
    "nothing planted, half a month": {"days": 14},
}


def simulate_months(
    seed: int, usual: float = 0.02, last: float | None = None, wandering: float = 0, days: int = 28, word: float = 0.01
) -> list[Record]:
    """`wandering` is the standard deviation of a theme's log odds from month to month.

    `last`, `days` and `word` are the last month's: the planted theme's share, its length, and a word's share.
    """
    chance = np.random.default_rng(seed)
    shares = np.tile([usual, *SHARES[1:]], (MONTHS, 1))
    shares = expit(logit(shares) + wandering * chance.normal(size=shares.shape))
    if last is not None:
        shares[-1, 0] = last
    records: list[Record] = []
    for month, share in enumerate(shares):
        length = days if month == MONTHS - 1 else 28
        size = A_MONTH * length // 28
        texts = chance.choice(VOCABULARY, (size, 20), p=FREQUENCIES / FREQUENCIES.sum()).tolist()
        for words, present in zip(texts, chance.random((size, len(share))) < share, strict=True):
            words += ["tablet"] * (chance.random() < (word if month == MONTHS - 1 else 0.01))
            quads: list[Quad] = [{"theme": f"theme {theme}", "valence": 2} for theme in np.flatnonzero(present)]
            day = date(2025 + month // 12, 1 + month % 12, 1 + len(records) % length)
            records.append(Record(str(len(records)), " ".join(words), quads, {"date": day.isoformat()}))
    return records


def alert_rate(scenario: str, runs: int) -> float:
    settings = SCENARIOS[scenario]
    alerted = 0
    for seed in range(runs):
        alerts = report(simulate_months(seed, **settings))["alerts"]
        latest = [alert["name"] for alert in alerts if alert["period"] == "2026-01"]
        planted = "theme 0" if "last" in settings else "tablet" if "word" in settings else None
        alerted += planted in latest if planted else bool(alerts)
    return alerted / runs
