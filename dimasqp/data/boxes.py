"""Text columns that asked for one side, as "Pros" and "What did you dislike?" do."""

import re
from collections.abc import Sequence

COMPLAINT = re.compile(
    r"\b(?:cons|dislike[ds]?|negatives?|disadvantages?|drawbacks?|downsides?|complaints?"
    r"|(?:not|didn t|don t) (?:you )?liked?|(?:(?:did|do) you )?liked? (?:\w+ )*least|least liked?"
    r"|(?:could|can|should) (?:\w+ ){0,2}(?:improved?|better))\b"
)
PRAISE = re.compile(r"\b(?:pros|liked|likes|(?:did|do) you like|positives?|advantages?|upsides?|compliments?)\b")
# "Did you like it?" asks for a verdict, and "What did you like?" for praise.
YES_OR_NO = re.compile(r"^(?:how )?(?:much )?(?:did|do) you\b")


def side_asked_for(heading_words: Sequence[str]) -> str | None:
    """`complaint` or `praise`, by an English heading. `None` if it asks for both or for neither."""
    heading = " ".join(heading_words)
    if YES_OR_NO.search(heading) or re.search(r"\b(?:and|or)\b", heading):
        return None
    if COMPLAINT.search(heading):
        return None if PRAISE.search(COMPLAINT.sub("", heading)) else "complaint"
    return "praise" if PRAISE.search(heading) else None
