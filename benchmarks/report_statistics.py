"""Check the report's intervals, tests and alerts on simulated reviews: the tests' simulations, with many more runs.

python -m benchmarks.report_statistics [--runs 200] [--reviews 600] [--only intervals spikes noise]
"""

import argparse

from tests.report.simulation import SCENARIOS, alert_rate, rates

PARTS = ("intervals", "spikes", "noise")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--reviews", type=int, default=600, help="for the intervals")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    args = parser.parse_args()
    if "intervals" in args.only:
        for name, rate in rates(args.runs, args.reviews).items():
            print(f"{name:<40}{rate:7.1%}", flush=True)
    for scenario in SCENARIOS:
        if ("noise" if scenario.startswith("nothing") else "spikes") in args.only:
            print(f"alert: {scenario:<33}{alert_rate(scenario, args.runs):7.1%}", flush=True)


if __name__ == "__main__":
    main()
