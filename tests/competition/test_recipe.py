"""`dimasqp recipe`, on tiny members."""

import json
import shutil
from pathlib import Path

import pytest
import torch
from transformers import AutoConfig, AutoModel, pipeline

from dimasqp import InputError
from dimasqp.cli import main
from dimasqp.competition import stages
from dimasqp.competition.definition import Recipe, find_recipe, read_recipe, shipped_recipes
from dimasqp.competition.results import Entry, Results, read_results
from dimasqp.data import CORPORA, load_splits
from dimasqp.training import settings
from dimasqp.training.ensemble import calibrate_ensemble, join

RECIPE = """
corpora: [rus_restaurant, ukr_restaurant]
subtasks: {subtasks}
settings:
  model_name_or_path: {encoder}
  max_steps: {steps}
  learning_rate: 5e-3
  head_learning_rate: 3e-3
  bf16: false
  eval_strategy: no
  save_strategy: no
  logging_strategy: no
members: {members}
refit: {{refit_epochs: 1}}
"""
SOUP = "The soup was cold."


@pytest.fixture(scope="module")
def run(encoders, made_up_dimabsa, tmp_path_factory):
    """Run a made-up recipe, and return the exit status."""
    file = tmp_path_factory.mktemp("recipe") / "tiny.yaml"

    def run(output, *flags, corpus="ukr_restaurant", subtasks="[2, 3]", members="{a: {}, b: {}}", steps=25):
        file.write_text(RECIPE.format(encoder=encoders("bert"), subtasks=subtasks, members=members, steps=steps))
        given = [corpus, "--recipe", file, "--data_dir", made_up_dimabsa, "-o", output, *flags]
        return main(["recipe", *map(str, given)])

    return run


@pytest.fixture(scope="module")
def finished(run, tmp_path_factory):
    folder = tmp_path_factory.mktemp("finished")
    assert run(folder) == 0
    return folder


def test_every_leaderboard_has_one_recipe():
    recipes = shipped_recipes().values()
    boards = [(name, subtask) for name, corpus in CORPORA.items() if name != "starter" for subtask in corpus.subtasks]
    assert sorted(board for recipe in recipes for board in recipe.boards) == sorted(boards) and len(boards) == 26
    assert [find_recipe(name, None)[1] for name in ("jpn_hotel", "jpn_finance")] == [3, 1]


@pytest.mark.parametrize("name", shipped_recipes())
def test_the_manual_has_a_shipped_recipes_refit_and_time(name):
    recipe, manual = shipped_recipes()[name], Path(__file__).parents[2] / "docs/benchmark.md"
    (row,) = [line for line in manual.read_text(encoding="utf-8").splitlines() if line.startswith(f"| `{name}` |")]
    *_, refit, minutes = row.strip("| ").split(" | ")
    assert refit.startswith("No" if recipe.refit is None else "Yes")
    assert int(minutes.partition(",")[0]) == recipe.minutes


@pytest.mark.parametrize("name", shipped_recipes())
def test_a_shipped_recipes_settings_are_accepted(name, tmp_path, monkeypatch):
    monkeypatch.setattr(settings, "load_config", lambda _: None)  # the encoders are on the Hub
    members = stages.plan(shipped_recipes()[name], 7, tmp_path)
    for seed, member in enumerate(members, 7):
        parsed = [stage.arguments()[2] for stage in member.stages]
        assert [args.train_on_validation for args in parsed] in ([False], [False, True])
        assert all(args.seed == seed and not args.do_predict for args in parsed)


@pytest.mark.parametrize("subtask", [1, 3])
def test_the_official_splits_keep_translations_together(dimabsa_dir, subtask):
    russian, *others = (
        {
            split: [record.id for record in records]
            for split, records in load_splits(
                name, data_dir=dimabsa_dir, splits=["train", "validation"], subtask=subtask
            ).items()
        }
        for name in find_recipe("rus_restaurant", subtask)[0].corpora
    )
    assert others == [russian, russian]


def test_the_model_has_refitted_weights_under_settings_from_before_the_refit(finished, made_up_dimabsa):
    members = [finished / f"_members/tiny/{name}" for name in ("a-seed42", "b-seed43")]
    splits = load_splits("rus_restaurant,ukr_restaurant", data_dir=made_up_dimabsa, splits=["train", "validation"])
    unrefitted = join(list(map(str, members)))
    scores = calibrate_ensemble(unrefitted, splits["train"], splits["validation"])
    model = AutoModel.from_pretrained(finished)
    assert read_results(finished).model.score("ukr_restaurant", 3) == pytest.approx(scores["cf1"], abs=0.02)
    assert scores["cf1"] > 0 and model.config.profiles["ukr_restaurant"]["triplet_threshold"]
    for member, own, before in zip(members, model.members, unrefitted.members, strict=True):
        refitted = AutoModel.from_pretrained(f"{member}-refit")
        first, second, third = (next(each.va_head.parameters()) for each in (own, refitted, before))
        assert first.equal(second) and not first.equal(third)
    card = (finished / "README.md").read_text()
    assert "also trained on validation data" in card and "far too high" not in card


def test_the_boards_corpus_is_the_default_profile(finished):
    analyse = pipeline("dimasqp", model=str(finished), threshold=0.01)
    assert analyse(SOUP) == analyse(SOUP, profile="ukr_restaurant") != analyse(SOUP, profile="rus_restaurant")


def test_finished_work_is_reported_or_shared_and_never_done_again(run, finished, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(stages, "train", None)
    assert run(finished, "--subtask", 2) == 0
    best = finished / read_results(finished).best_member("ukr_restaurant", 2).folder
    assert f"{best}, with --profile ukr_restaurant" in capsys.readouterr().out and best.name.endswith("-refit")
    assert run(finished, corpus="rus_restaurant") == 2 and "another model" in capsys.readouterr().err
    shared = ["--work", finished / "_members"]
    assert run(tmp_path, *shared, steps=26) == 2 and "other settings" in capsys.readouterr().err
    assert run(tmp_path, *shared, corpus="rus_restaurant") == 0
    assert AutoConfig.from_pretrained(tmp_path).default_profile == "rus_restaurant"


def test_members_are_shared_whatever_the_order_of_their_settings(finished, encoders, tmp_path):
    content = RECIPE.format(encoder=encoders("bert"), subtasks="[2, 3]", members="{a: {max_steps: 25}}", steps=25)
    (tmp_path / "tiny.yaml").write_text(content.replace("  max_steps: 25\n", ""))
    (member,) = stages.plan(read_recipe(tmp_path / "tiny.yaml"), 42, finished / "_members")
    for stage in member.stages:
        assert stage.is_done and list(stage.record()["settings"]) != list(stage.settings)
        stage.check()


def test_members_that_version_0_2_recorded_as_flags_are_recognised(tmp_path):
    flags = """--bf16_predict=True --learning_rate=5e-3 --max_steps=25 --dataset_name=jpn_hotel --subtask=3
        --do_predict=False --seed=42 --train_on_validation=False"""
    refit = " --refit_epochs=1 --num_train_epochs=0 --max_steps=-1 --train_on_validation=True"
    for name, own in [("a-seed42", flags), ("a-seed42-refit", flags + refit)]:
        (folder := tmp_path / "old" / name).mkdir(parents=True)
        (folder / "config.json").touch()
        (folder / "_stage.json").write_text(json.dumps({"flags": own.split(), "cpu_seconds": 7}))

    def member(steps):
        members = {"a": {"max_steps": steps, "learning_rate": "0.005"}}
        return stages.plan(Recipe("old", ["jpn_hotel"], [3], None, members, {"refit_epochs": "1"}), 42, tmp_path)[0]

    assert member("25").cpu_seconds() == 14
    for same, other in zip(member("25").stages, member("26").stages, strict=True):
        same.check()
        with pytest.raises(InputError, match="other settings"):
            other.check()


@pytest.mark.slow
def test_two_processes_finish_a_stopped_recipe_with_the_same_weights(run, finished, tmp_path):
    folder = shutil.copytree(finished, tmp_path / "stopped")
    for name in ("config.json", "model.safetensors", "_members/tiny/a-seed42-refit/config.json"):
        (folder / name).unlink()
    for name in ("a-seed42-refit", "b-seed43-refit"):
        shutil.rmtree(folder / "_members/tiny" / name)
    assert run(folder, "--jobs", 2) == 0
    ours, theirs = (AutoModel.from_pretrained(each).state_dict() for each in (folder, finished))
    assert all(ours[name].allclose(theirs[name], atol=1e-2) for name in theirs)


def test_one_member_is_the_model_and_a_failed_stages_time_counts(run, tmp_path, monkeypatch, capsys):
    def fail(*_):
        raise InputError("stopped")

    alone = {"subtasks": "[1]", "members": "{a: {}}", "steps": 2}
    with monkeypatch.context() as patch:
        patch.setattr(stages, "train", fail)
        assert run(tmp_path, **alone) == 2
    record = tmp_path / "_members/tiny/a-seed42/_stage.json"
    record.write_text(json.dumps(json.loads(record.read_text()) | {"cpu_seconds": 3600}))
    assert run(tmp_path, **alone) == 0 and "validation RMSE, before the refit" in capsys.readouterr().out
    assert 3600 < read_results(tmp_path).model.cpu_seconds < 3700
    rate = pipeline("dimasqp", model=str(tmp_path))
    assert rate.model.config.provenance["settings"]["max_steps"] == 2 and rate(SOUP, aspects=["soup"])


def test_a_finished_rater_is_refused_once_the_recipe_that_it_starts_from_has_changed(encoders, tmp_path, monkeypatch):
    def rater(steps):
        members = {"a": {"model_name_or_path": str(encoders("bert")), "max_steps": steps}}
        quads = Recipe("quads", ["jpn_hotel"], [3], None, members, None)
        return stages.plan(Recipe("ratings", ["jpn_hotel"], [1], None, {"b": {}}, {}, quads), 42, tmp_path)[0]

    monkeypatch.setattr(stages, "make_arguments", lambda settings: [Path(settings["output_dir"])])
    monkeypatch.setattr(stages, "train", lambda folder: (folder / "config.json").touch())
    rater("25").run({})
    for same, other in zip(rater("25").stages, rater("26").stages, strict=True):
        same.check()
        with pytest.raises(InputError, match="other settings"):
            other.check()


def test_raters_start_from_the_first_member_of_another_recipe_and_count_its_time(
    encoders, made_up_dimabsa, finished, tmp_path
):
    quads = RECIPE.format(encoder=encoders("bert"), subtasks="[2, 3]", members="{a: {}, b: {}}", steps=25)
    (tmp_path / "tiny.yaml").write_text(quads)
    ratings = {"corpora": ["rus_restaurant"], "subtasks": [1], "start": "tiny", "settings": {"num_train_epochs": 0}}
    ratings["members"] = {"c": {}, "d": {"model_name_or_path": str(encoders("bert"))}}
    (tmp_path / "ratings.yaml").write_text(json.dumps(ratings))
    flags = ["--recipe", tmp_path / "ratings.yaml", "--data_dir", made_up_dimabsa, "-o", tmp_path / "out"]
    assert main(["recipe", "rus_restaurant", *map(str, flags)]) == 0
    assert sorted(path.name for path in (tmp_path / "out/_members/tiny").iterdir()) == ["a-seed42", "a-seed42-refit"]
    raters, start = map(AutoModel.from_pretrained, [tmp_path / "out", finished / "_members/tiny/a-seed42-refit"])
    started, own = (rater.encoder for rater in raters.members)
    assert all(map(torch.equal, started.parameters(), start.encoder.parameters()))
    assert all(map(torch.equal, own.parameters(), AutoModel.from_pretrained(encoders("bert")).parameters()))
    results = read_results(tmp_path / "out")
    start_seconds = json.loads((tmp_path / "out/_members/tiny/a-seed42/_stage.json").read_text())["cpu_seconds"]
    assert results.model.cpu_seconds > results.members[0].cpu_seconds + start_seconds


def test_the_best_member_has_the_highest_cf1_or_the_lowest_error():
    figures = {"a": (0.9, 0.1), "b": (0.5, 0.7)}
    members = [Entry(name, name, 0, {"rmse_va": x, "cf1": x, "x_cf1": own}) for name, (x, own) in figures.items()]
    results = Results({}, members[0], members)
    assert [results.best_member(*board).name for board in [("y", 3), ("x", 3), ("y", 1)]] == ["a", "b", "b"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("- a", "needs corpora"),
        ("corpora: [\n", "line 2"),
        ("corpora: jpn_hotel\nsubtasks: [1]\nmembers: {a: {}}", "corpora must be a list"),
        ("corpora: [jpn_finance]\nsubtasks: [3]\nmembers: {a: {}}", "no subtask 3"),
        ("corpora: [jpn_hotel]\nsubtasks: [1, 3]\nmembers: {a: {}}", "subtasks must be"),
        ("corpora: [jpn_hotel]\nsubtasks: [1]\nmembers: {a:, b:, c:, d:, e:, f:}", "1 to 5 members"),
        ("corpora: [jpn_hotel]\nsubtasks: [1]\nmembers: {../a: {}}", "plain name"),
        ("corpora: [jpn_hotel]\nsubtasks: [1]\nmembers: {a: {}}\nrefits: {}", "no 'refits'"),
        ("corpora: [jpn_hotel]\nsubtasks: [1]\nmembers: {a: {}}\nstart: own", "only from a recipe for subtask 2"),
        ("corpora: [jpn_hotel]\nsubtasks: [1]\nmembers: {a: {}}\nstart: jpn", "no recipe 'jpn'; choose from"),
        ("corpora: [jpn_hotel]\nsubtasks: [3]\nmembers: {a: {}}\nstart: jpn_hotel", "only a recipe for subtask 1"),
        ("corpora: [jpn_hotel]\nsubtasks: [1]\nmembers: {a: {model_name_or_path: x}}\nstart: jpn_hotel", "no member"),
    ],
)
def test_a_bad_recipe_is_named(tmp_path, content, message):
    (tmp_path / "own.yaml").write_text(content)
    with pytest.raises(InputError, match=rf"own\.yaml: .*{message}"):
        read_recipe(tmp_path / "own.yaml")


def test_a_mistake_in_the_last_member_stops_the_recipe_before_the_first(run, tmp_path, capsys):
    assert run(tmp_path, members="{a: {}, b: {lerning_rate: 1}}") == 2
    assert "b-seed43: there is no setting" in capsys.readouterr().err and not list(tmp_path.iterdir())


def test_others_can_read_the_weights_of_the_model_and_its_members(finished):
    weights = list(finished.rglob("*.safetensors"))
    assert len(weights) == 5
    assert {path.stat().st_mode for path in weights} == {(finished / "README.md").stat().st_mode}
