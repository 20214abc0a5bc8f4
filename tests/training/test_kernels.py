"""On a GPU, transformers downloads kernels unless it is told not to. The GPU is simulated."""

import pytest
from transformers import AutoModel, AutoTokenizer, Trainer, TrainingArguments, pipeline

import dimasqp
from modeling_dimasqp import DimASQPModel
from tests.tiny import CATEGORIES, records

kernels = pytest.importorskip("kernels")


class KernelDownloadError(Exception):
    pass


@pytest.fixture
def offline_gpu(monkeypatch):
    def download(repository):
        raise KernelDownloadError

    monkeypatch.delenv("USE_HUB_KERNELS", raising=False)
    monkeypatch.setattr("transformers.integrations.hub_kernels.get_device_type", lambda device: "cuda")
    monkeypatch.setattr("torch.cuda.get_device_capability", lambda device: (9, 0))
    monkeypatch.setattr(kernels.LayerRepository, "load", download)


def test_the_script_downloads_no_kernel(offline_gpu, train, tmp_path):
    assert train("--eval_strategy", "steps", "--eval_steps", 1) == 0
    assert train("--model_name_or_path", tmp_path / "run", "--output_dir", tmp_path / "further") == 0


def test_the_stock_trainer_downloads_no_kernel(offline_gpu, encoders, tmp_path):
    fresh = DimASQPModel.from_encoder(encoders("bert"), categories=CATEGORIES)
    tokenizer = AutoTokenizer.from_pretrained(encoders("bert"))
    fresh.save_pretrained(tmp_path)
    tokenizer.save_pretrained(tmp_path)
    features = dimasqp.encode_dataset(records(), tokenizer, fresh.config)
    args = TrainingArguments(tmp_path, max_steps=1, use_cpu=True, save_strategy="no")
    for model in (fresh, AutoModel.from_pretrained(tmp_path), pipeline("dimasqp", model=str(tmp_path)).model):
        trainer = Trainer(model, args, dimasqp.DimASQPCollator(tokenizer, model.config), features, features)
        trainer.train()
        assert trainer.evaluate()["eval_loss"] > 0


def test_an_encoder_that_was_loaded_before_the_move_to_the_gpu_downloads_no_kernel(encoders, request):
    config = DimASQPModel.from_encoder(encoders("bert"), categories=CATEGORIES).config
    model = DimASQPModel(config, AutoModel.from_pretrained(encoders("bert")))
    request.getfixturevalue("offline_gpu")
    assert not model.train().eval().encoder.use_kernels


def test_kernels_may_be_asked_for(offline_gpu, encoders, tmp_path):
    DimASQPModel.from_encoder(encoders("bert"), categories=CATEGORIES).save_pretrained(tmp_path)
    with pytest.raises(KernelDownloadError):
        AutoModel.from_pretrained(tmp_path, use_kernels=True)
