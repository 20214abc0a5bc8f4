"""`dimasqp ensemble`, on members with different encoders, tokenizers and extractors."""

import json
import shutil
import statistics

import pytest
from transformers import AutoModel, pipeline

import dimasqp
from dimasqp.cli import main
from tests.tiny import LABELLED


def ensemble(members, output, *flags):
    return main(["ensemble", *map(str, [*members, "-o", output, *flags])])


@pytest.fixture(scope="module")
def members(overfitted):
    return [overfitted("bert", "one_asqp"), overfitted("roberta"), overfitted("xlm-roberta")]


@pytest.fixture(scope="module")
def folder(members, held_out_file, tmp_path_factory):
    folder = tmp_path_factory.mktemp("ensemble")
    assert ensemble(members, folder, "--validation-file", held_out_file) == 0
    return folder


def test_an_ensemble_gives_the_mean_of_its_members(folder, members):
    together = pipeline("dimasqp", model=str(folder))(list(LABELLED))
    apart = [pipeline("dimasqp", model=str(member))(list(LABELLED)) for member in members]
    assert list(map(len, together)) == list(map(len, LABELLED.values()))
    for quads, *votes in zip(together, *apart, strict=True):
        for quad, *own in zip(quads, *votes, strict=True):
            weights = [vote["score"] for vote in own]
            means = {name: statistics.fmean([vote[name] for vote in own], weights) for name in ("valence", "arousal")}
            means["score"] = statistics.fmean(weights)
            assert quad == own[0] | {name: pytest.approx(mean, abs=0.03) for name, mean in means.items()}


def test_its_folder_holds_its_scores_and_no_local_path(folder, members):
    assert json.loads((folder / "eval_results.json").read_text())["eval_cf1"] > 0.9
    for path in [*folder.rglob("*.json"), folder / "README.md"]:
        assert str(members[0].parent) not in path.read_text(encoding="utf-8")


def test_it_is_saved_again_and_used_like_any_model(folder, tmp_path, capsys):
    analyse = dimasqp.load_pipeline(folder, precision="fp32")
    analyse.save_pretrained(tmp_path)
    assert AutoModel.from_pretrained(tmp_path).config.threshold == analyse.model.config.threshold
    assert dimasqp.load_pipeline(tmp_path, precision="fp32")(list(LABELLED)) == analyse(list(LABELLED))
    assert analyse("The soup was cold.", aspects=["soup"])[0]["valence"] == pytest.approx(3, abs=0.7)
    assert main(["predict", str(tmp_path), "--text", "The soup was cold."]) == 0
    assert '"Aspect": "soup"' in capsys.readouterr().out


def test_members_that_read_names_make_an_ensemble_that_does(names_model, held_out_file, tmp_path):
    assert ensemble([names_model] * 2, tmp_path, "--validation-file", held_out_file) == 0
    (quad,) = dimasqp.load_pipeline(tmp_path)("The soup was cold.", categories=["service", "food quality"])
    assert quad["category"] == "food quality"


def test_a_category_in_two_spellings_is_refused(members, held_out_file, tmp_path, capsys):
    config_file = shutil.copytree(members[1], tmp_path / "lower") / "config.json"
    config_file.write_text(config_file.read_text().replace('"service"', '"Service"'))
    assert ensemble([members[1], config_file.parent], tmp_path / "both", "--validation-file", held_out_file) == 2
    assert "as service and Service" in capsys.readouterr().err


def test_mistakes_get_one_message_and_leave_no_model(folder, members, names_model, held_out_file, tmp_path, capsys):
    data = ["--validation-file", held_out_file]
    for given, output, flags, message in [
        (members[:1], tmp_path, data, "from 2 to 20"),
        (members[:2], tmp_path, [], "--validation-file"),
        ([members[0], folder], tmp_path, data, "single quad models"),
        ([members[0], names_model], tmp_path, data, "different kinds of label"),
        (members, folder, data, "already holds a model"),
        (members, members[1], [*data, "--overwrite-output-dir"], "replace one of its members"),
    ]:
        assert ensemble(given, output, *flags) == 2
        assert message in capsys.readouterr().err.replace("_", "-")
    assert not (tmp_path / "config.json").exists()


def test_an_ensemble_is_not_trained_further(train, folder, capsys):
    assert train("--model_name_or_path", folder) == 2 and "train its members" in capsys.readouterr().err
