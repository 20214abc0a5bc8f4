from collections import Counter
from dataclasses import replace

import pytest
import yaml
from sklearn.metrics import adjusted_rand_score

from dimasqp.codebook.discovery import lacking_themes, with_found_themes
from dimasqp.codebook.filing import Filer
from dimasqp.data.codebook import Codebook
from dimasqp.data.sides import PLAIN_DISLIKING, Cutoffs
from tests.codebook.world import PROBLEMS, TOPICS, Model, filed, filer, opinions, remarks


def found(texts, start=None, is_private=lambda text: False):
    start = start or Filer(Codebook(), Model(), Cutoffs())
    return replace(start, codebook=with_found_themes(opinions(*texts), start, is_private, any(start.codebook.themes())))


def themes_of(own, texts):
    return [keys.get("theme") for keys in filed(own, *texts)]


@pytest.mark.parametrize(("problems", "count"), [(3, 40), (7, 100), (5, 600), (7, 2000)])
def test_the_planted_problems_are_found_however_many_and_in_any_wording(problems, count):
    truth = remarks(list(PROBLEMS)[:problems], count)
    own = found(truth)
    assert len(list(own.codebook.themes())) == problems
    later = remarks(list(PROBLEMS)[:problems], 200, seed=1)
    assert adjusted_rand_score(list(later.values()), list(map(str, themes_of(own, later)))) == 1


def test_a_name_says_the_thing_and_what_is_wrong_and_verdicts_are_plain():
    truth = remarks(list(PROBLEMS), 300)
    names = dict(zip(truth.values(), themes_of(found(truth), truth), strict=True))
    assert names.pop("plain") == PLAIN_DISLIKING
    for problem, name in names.items():
        assert {TOPICS[word] for word in name.split() if word in TOPICS} == {words[0] for words in PROBLEMS[problem]}


def test_what_fits_nothing_is_left_over():
    oddities = [f"something else number {number}" for number in range(30)]
    own = found([*remarks(list(PROBLEMS), 300), *oddities])
    assert set(themes_of(own, oddities)) == {None}


def test_the_written_codebook_files_alike_and_lacks_nothing():
    truth = remarks(list(PROBLEMS), 300)
    own = found(truth)
    again = found(truth, filer(yaml.safe_load(own.codebook.to_yaml())))
    assert again.codebook == own.codebook == found(truth).codebook


def test_what_is_new_is_proposed_beside_the_old_themes():
    old = remarks(["lost bags", "low pay", "rude crew"], 200)
    first = found(old)
    new = remarks(["cold soup"], 15, seed=1)
    second = found([*old, *new], first)
    (proposed,) = (theme.name for _, theme in second.codebook.themes() if theme.new)
    assert Counter(themes_of(second, new)) == {proposed: 15}
    assert themes_of(second, old) == themes_of(first, old)


def test_themes_lie_within_the_users_categories_and_those_that_they_lack_are_named():
    truth = remarks(["lost bags", "slow bags", "rude crew", "low pay"], 300)
    start = filer(["luggage", "crew"])
    own = found(truth, start)
    keys = filed(own, *truth)
    assert [each["category"] for each in keys] == [each["category"] for each in filed(start, *truth)]
    assert Counter(category.name for category, _ in own.codebook.themes()) == {"luggage": 2, "crew": 1, "other": 1}
    about_pay = {each["theme"] for each, problem in zip(keys, truth.values(), strict=True) if problem == "low pay"}
    assert {name for _, name in lacking_themes(opinions(*truth), own)} == about_pay


def test_no_private_text_gives_an_example_or_a_name():
    own = found(remarks(list(PROBLEMS), 300), is_private=lambda text: "salary" in text)
    assert "salary" not in own.codebook.to_yaml()
    assert themes_of(own, ["salary low"]) != [None]


@pytest.mark.parametrize("texts", [["soup cold"], ["soup cold"] * 50, [f"soup cold {number}" for number in range(4)]])
def test_few_or_equal_opinions_give_a_codebook_that_files_them(texts):
    own = found(texts)
    assert len(set(themes_of(own, texts))) == 1
    assert filer(own.codebook.to_dict()).codebook == own.codebook
