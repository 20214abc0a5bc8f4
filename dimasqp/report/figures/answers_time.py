"""The answers that need dates: what is new, and what is getting worse."""

from .sentences import (
    NAMED,
    Figures,
    Parts,
    amount,
    counted,
    days_of,
    headlines,
    link,
    listing,
    name_of,
    of_tested,
    percent,
    quoted,
    too_rare,
)

IN_FULL = 2  # risers that get a sentence each
LISTED = 5  # further ones that are named
ALERTS = 5  # that get a sentence each


def alert_sentence(alert: Figures, recent: Figures) -> Parts:
    opening = ("New" if alert["kind"] == "new" else "Spike") + (" in praise" if alert["side"] == "praise" else "")
    when = "" if alert["period"] == recent["period"]["name"] else f" in {alert['span']['label']}"
    name = name_of(alert["topic"], alert["reviews"], days=days_of(alert["span"]))
    usual = f"usually {percent(alert['usual'])}" if alert["usual"] else "usually none"
    words = " or ".join(f"“{word}”" for word in alert.get("words", []))
    behind = counted(alert["reviews"]) + (f" that complain and say {words}" if words else "")
    return [f"{opening}{when}: ", name, f", in {behind} ({percent(alert['share'])}; {usual})."]


def alert_sentences(view: Figures) -> Parts:
    recent = view["recent"]
    current = [alert for alert in recent["alerts"] if alert["current"]]
    parts: Parts = []
    for place, alert in enumerate(current[:ALERTS]):
        parts += [*alert_sentence(alert, recent), *(quoted(alert) if place < NAMED else []), "\n"]
    if len(current) > ALERTS:
        parts.append(f"The alerts below have {len(current) - ALERTS} more.\n")
    if not current and recent["tested"]:
        tested = counted(recent["tested"], "theme")
        parts.append(f"No spike and nothing new among {tested} tested. Under five reviews are too few to tell.\n")
    elif not current:
        parts.append("There are too few reviews to tell whether a theme spikes or is new.\n")
    return parts


def earlier_alerts(recent: Figures) -> Parts:
    earlier = [alert for alert in recent["alerts"] if not alert["current"]]
    items: list[Parts] = [
        [name_of(alert["topic"], alert["reviews"], days=days_of(alert["span"])), f" ({alert['span']['label']})"]
        for alert in earlier[:NAMED]
    ]
    if len(earlier) > NAMED:
        items.append([f"{len(earlier) - NAMED} more"])
    return ["Earlier alerts: ", *listing(items), ".\n"] if earlier else []


def rating_sentences(view: Figures) -> Parts:
    recent, rating = view["recent"], view["rating"]
    moved = recent["rating"]
    if moved is None:
        return ["There are too few ratings to tell whether they changed.\n"]
    subject = "The Net Promoter Score" if "nps" in rating else "The average rating"
    now, usual = (amount(moved[span]["mean"], rating) for span in ("period", "usual"))
    if not moved["significant"]:
        return [f"{subject} is {now}, against {usual}; chance could explain the difference.\n"]
    sentence = f"{subject} {'rose' if moved['change'] > 0 else 'fell'} from {usual} to {now}."
    causes = [part for part in moved["parts"] if part["clear"] and part["part"] * moved["change"] > 0][:NAMED]
    if not causes:
        return [f"{sentence} No single theme clearly accounts for it.\n"]

    def described(part: Figures) -> Parts:
        more, fewer = ("more complaints about", "fewer complaints about")
        if part["side"] != "complaint":
            more, fewer = ("more praise for", "less praise for") if part["side"] == "praise" else ("more on", "less on")
        name = name_of(part, days=days_of(recent["period"]), rated=True)
        return [f"{more if part['share'] > part['usual'] else fewer} ", name, f" ({amount(part['part'], rating, '+')})"]

    return [f"{sentence} What accounts for most: ", *listing(map(described, causes)), ".\n"]


def news(view: Figures) -> Parts:
    recent = view["recent"]
    period, usual = recent["period"], recent["usual"]
    if not period["reviews"] or not usual["reviews"]:
        return [f"None of these reviews is of {usual['label'] if period['reviews'] else period['label']}."]
    parts = alert_sentences(view)
    if view.get("rating"):
        parts += rating_sentences(view)
    size = {"text": counted(period["reviews"]), "reviews": period["reviews"], "selection": {"days": days_of(period)}}
    parts += ["This compares ", size, f" up to {recent['until']}" if recent["until"] else ""]
    parts.append(f" with the {usual['reviews']:,} of {usual['label']}.")
    for every in (entry for entry in view["sides"] if entry["name"] == "complaint"):
        latest = every["latest"]
        share = link(percent(latest["share"]), every, latest["reviews"], days=days_of(period))
        parts += [" ", share, f" hold a complaint, against {percent(latest['usual'])}."]
    if later := recent["later"]:
        parts.append(f" {later['label']} has only {counted(later['reviews'])} so far.")
    return [*parts, "\n", *earlier_alerts(recent)]


def movement(entry: Figures, time: Figures) -> Parts:
    trend = entry["trend"]

    def share(span: str) -> Figures:
        return link(percent(trend[span]["share"]), entry, trend[span]["reviews"], days=days_of(time[span]))

    subject = "Complaints about " if entry["side"] == "complaint" else "Praise for "
    opening: Parts = ["Complaints of any kind"] if entry["kind"] == "side" else [subject, name_of(entry)]
    verb = "rose" if trend["change"] > 0 else "fell"
    return [*opening, f" {verb} from ", share("earlier"), " to ", share("later"), " of reviews.\n"]


def movers(view: Figures, side: str, sign: int) -> list[Figures]:
    """The largest first. A category is left out if its themes tell at least half of its change."""

    def change(entry: Figures) -> float:
        return sign * entry["trend"]["change"] if entry["trend"]["significant"] else 0

    themes = [entry for entry in headlines(view, "themes", side) if change(entry) > 0]

    def is_told(topic: Figures) -> bool:
        told = sum(change(theme) for theme in themes if theme["category"] == topic["name"])
        return told >= change(topic) / 2 or any(
            theme["label"].casefold() == topic["label"].casefold() for theme in themes
        )

    topics = [entry for entry in headlines(view, "topics", side) if change(entry) > 0 and not is_told(entry)]
    return sorted(themes + topics, key=change, reverse=True)


def risers(view: Figures) -> Parts:
    risen = movers(view, "complaint", 1)
    parts = [part for entry in risen[:IN_FULL] for part in movement(entry, view["time"])]
    if more := risen[IN_FULL:]:
        names = listing([name_of(entry)] for entry in more[:LISTED])
        parts += [f"{len(more)} more rose{', led by' if len(more) > LISTED else ':'} ", *names, ".\n"]
    if risen:
        return parts
    tested = sum(entry["trend"]["tested"] for kind in ("topics", "themes") for entry in headlines(view, kind))
    if not tested:
        return ["There are too few reviews to tell whether a particular complaint has risen.\n"]
    return [f"{of_tested(tested)}, none rose by more than chance would explain.{too_rare(view, tested)}\n"]


def changes(view: Figures, is_chosen: bool) -> Parts:
    time = view["time"]
    if time is None:
        return [
            "These reviews are not of both spans." if is_chosen else "These reviews do not have two different dates."
        ]
    overall = [each for each in view["sides"] if each["name"] == "complaint" and each["trend"]["significant"]]
    parts = [part for entry in overall for part in movement(entry, time)] + risers(view)
    less_praise = [] if movers(view, "complaint", 1) else movers(view, "praise", -1)
    for entry in less_praise[:1] + movers(view, "complaint", -1)[:1]:
        parts += movement(entry, time)
    earlier, later = time["earlier"]["label"], time["later"]["label"]
    if is_chosen:
        return [*parts, f"This compares {later} with {earlier}."]
    return [*parts, f"This compares the later half of the reviews ({later}) with the earlier ({earlier})."]
