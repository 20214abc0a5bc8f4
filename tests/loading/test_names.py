"""A shipped model through transformers' own calls. A tiny checkpoint stands in for the merged weights."""

import shutil

import pytest
from transformers import AutoTokenizer, pipeline

import configuration_dimasqp
import dimasqp
import modeling_dimasqp
from dimasqp.loading.shipped import SHIPPED
from tests.model.kinds import CHECKPOINTS, answers, assert_same, load, pipeline_of, tokenizer_of

KIND = "v2-names"


@pytest.fixture
def merges(monkeypatch):
    asked = []

    def merged_folder(parts, **options):
        asked.append((parts.name, options))
        return CHECKPOINTS / KIND

    monkeypatch.setattr("dimasqp.loading.opening.merged_folder", merged_folder)
    return asked


def test_the_package_has_the_model_and_its_config():
    assert dimasqp.DimASQPModel is modeling_dimasqp.DimASQPModel
    assert dimasqp.DimASQPConfig is configuration_dimasqp.DimASQPConfig


@pytest.mark.parametrize("name", SHIPPED)
def test_our_classes_load_a_shipped_model_by_name(name, merges):
    model = dimasqp.DimASQPModel.from_pretrained(name, local_files_only=True)
    assert merges[0] == (name, {"local_files_only": True})
    assert_same(model.state_dict(), load(KIND).state_dict())
    assert AutoTokenizer.from_pretrained(model.name_or_path).get_vocab() == tokenizer_of(KIND).get_vocab()
    config = dimasqp.DimASQPConfig.from_pretrained(name, threshold=0.9)
    assert (config.categories, config.threshold) == (model.config.categories, 0.9)


def test_a_folder_of_that_name_wins(merges, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(CHECKPOINTS / "v2-one_asqp", "general")
    assert dimasqp.DimASQPModel.from_pretrained("general").config.extractor == "one_asqp" and not merges


def test_the_pipelines_default_is_general_which_is_prepared_only_then(merges, tmp_path):
    expected = answers(KIND, pipeline_of(KIND, load(KIND)))
    assert not merges
    analyse = pipeline("dimasqp")
    assert answers(KIND, analyse) == expected and merges == [("general", {})]
    analyse.save_pretrained(tmp_path)
    assert answers(KIND, pipeline("dimasqp", model=str(tmp_path))) == expected


def test_the_tagger_has_no_default():
    with pytest.raises(ValueError, match=r'pipeline\("aspect-terms", model='):
        pipeline("aspect-terms")
