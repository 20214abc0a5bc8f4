"""What transformers' common tests ask of a model, asked of each of ours."""

import pickle

import pytest
import torch
from transformers import CONFIG_MAPPING, AutoModel, AutoTokenizer

from dimasqp.model.text_windows import encode
from tests.model.kinds import (
    ENSEMBLES,
    QUAD_MODELS,
    SINGLE,
    TEXTS,
    WITH_ENCODER,
    answers,
    assert_same,
    labelled_batch,
    load,
    pipeline_of,
    tokenizer_of,
)
from tests.tiny import FAMILIES


def each(kinds):
    return pytest.mark.parametrize("kind", kinds)


def start(kind, **options):
    model = load(kind, **options)
    return model, labelled_batch(kind, model.config)


def test_every_registered_model_is_among_these():
    ours = {name for name, config in CONFIG_MAPPING._extra_content.items() if config.__module__.startswith("dimasqp.")}
    assert {load(kind).config.model_type for kind in SINGLE + ENSEMBLES} == ours


@each(SINGLE + ENSEMBLES)
def test_saving_and_pickling_change_nothing(kind, tmp_path):
    model = load(kind)
    model.save_pretrained(tmp_path, max_shard_size="50KB")
    loaded, info = load(kind, tmp_path, output_loading_info=True)
    assert not any(info.values())
    assert_same(loaded.state_dict(), model.state_dict())
    assert answers(kind, pickle.loads(pickle.dumps(pipeline_of(kind, loaded)))) == answers(
        kind, pipeline_of(kind, model)
    )


@each(SINGLE)
def test_a_tuple_holds_what_the_output_does(kind):
    model, batch = start(kind)
    expected = model(**batch, return_dict=True).to_tuple()
    assert expected[0].ndim == 0  # the loss
    for found in (model(**batch, return_dict=False), load(kind, return_dict=False)(**batch)):
        assert type(found) is tuple
        torch.testing.assert_close(found, expected)


@each(SINGLE)
def test_the_pipeline_works_whatever_the_config_has_forward_return(kind):
    model = load(kind, return_dict=False, output_hidden_states=True)
    assert answers(kind, pipeline_of(kind, model)) == answers(kind, pipeline_of(kind, load(kind)))


@each(WITH_ENCODER)
def test_hidden_states_and_attentions_are_the_encoders(kind):
    model, batch = start(kind, attn_implementation="eager")
    flags = {"output_hidden_states": True, "output_attentions": True}
    expected = model.encoder(batch["input_ids"], attention_mask=batch["attention_mask"], **flags)
    layers = model.config.encoder_config.num_hidden_layers
    assert (len(expected.hidden_states), len(expected.attentions)) == (layers + 1, layers)
    by_config = load(kind, **flags)
    for found in (model(**batch, **flags), by_config(**batch)):
        assert list(found)[-2:] == ["hidden_states", "attentions"]
        torch.testing.assert_close(found[-2:], (expected.hidden_states, expected.attentions))
    for plain in (model(**batch), by_config(**batch, **dict.fromkeys(flags, False))):
        assert plain.hidden_states is plain.attentions is None
    found.hidden_states[0].retain_grad()
    found.loss.backward()
    assert found.hidden_states[0].grad.any()


def test_word_vectors_are_the_only_hidden_states_of_a_model_without_an_encoder():
    model, batch = start("v1-bidtree-words")
    output = model(**batch, output_hidden_states=True, output_attentions=True)
    torch.testing.assert_close(output[-2:], ((model.word_table.weight[batch["input_ids"]],), ()))


@each(SINGLE)
def test_embeddings_stand_in_for_ids(kind):
    model, batch = start(kind)
    ids = batch.pop("input_ids")
    embeddings = model.get_input_embeddings()(ids)
    assert_same(model(inputs_embeds=embeddings, **batch), model(ids, **batch), 1e-5)
    assert model(inputs_embeds=embeddings.flip(-1), **batch).loss != model(ids, **batch).loss
    for inputs in ({}, {"input_ids": ids, "inputs_embeds": embeddings}):
        with pytest.raises(ValueError, match="either input_ids or inputs_embeds"):
            model(**inputs, **batch)


def test_token_types_and_positions_reach_the_encoder_and_a_wrong_keyword_is_named():
    model, batch = start("v2-rater")
    ones, loss = torch.ones_like(batch["input_ids"]), model(**batch).loss
    assert model(**batch, token_type_ids=0 * ones).loss == loss
    assert loss not in (model(**batch, token_type_ids=ones).loss, model(**batch, position_ids=ones).loss)
    with pytest.raises(TypeError, match=r"Rater.forward\(\) takes no argument 'label'"):
        model(**batch, label=ones)


@each(SINGLE + ENSEMBLES)
def test_a_tokenizers_own_output_is_refused_with_the_right_call(kind):
    model, tokenizer = load(kind), tokenizer_of(kind)
    for inputs in (tokenizer(TEXTS[0]), tokenizer(TEXTS, padding=True, return_tensors="pt")):
        with pytest.raises(ValueError, match=rf'pipeline\("{model.task}", '):
            model(**inputs)


@each(QUAD_MODELS)
def test_encoded_texts_give_the_pipelines_best_quad(kind):
    model, text = load(kind), "The soup was cold."
    output = model(**model.encode_texts(["", text], tokenizer_of(kind)))
    (quad,) = pipeline_of(kind, model)(text)
    assert output.window_ids.tolist() == [1]
    assert model.config.categories[output.categories[0, 0]] == quad["category"]
    assert output.va[0, 0].tolist() == pytest.approx([quad["valence"], quad["arousal"]], abs=0.006)


@each(SINGLE)
@pytest.mark.parametrize("options", [{}, {"pad_to_multiple_of": 64, "mean_resizing": False}])
def test_added_tokens_survive_saving(kind, options, tmp_path):
    model, batch = start(kind)
    before, tokenizer = model(**batch), tokenizer_of(kind)
    assert tokenizer.add_tokens(["tiramisu"]) == 1
    embeddings = model.resize_token_embeddings(len(tokenizer), **options)
    assert embeddings is model.get_input_embeddings() and embeddings.num_embeddings >= len(tokenizer)
    model.save_pretrained(tmp_path)
    tokenizer.save_pretrained(tmp_path)
    loaded = load(kind, tmp_path)
    assert torch.equal(loaded.get_input_embeddings().weight, embeddings.weight)
    assert_same(loaded(**batch), before)
    (window,) = encode(["cold tiramisu"], AutoTokenizer.from_pretrained(tmp_path), loaded.config)
    assert len(tokenizer) - 1 in window.input_ids
    with pytest.raises(ValueError, match="tokenizer=tokenizer"):  # the one that it was loaded with lacks the token
        model.own_tokenizer()


@each(WITH_ENCODER)
def test_checkpointing_of_activations_keeps_the_gradients(kind):
    gradients = []
    for checkpoints in (False, True):
        model, batch = start(kind)
        if checkpoints:
            model.activation_checkpointing_enable()
        torch.manual_seed(0)
        model.train()(**batch).loss.backward()
        gradients.append({name: parameter.grad for name, parameter in model.named_parameters()})
    assert_same(*gradients, 1e-5)


@each(SINGLE + ENSEMBLES)
def test_bfloat16_is_loaded_run_and_saved(kind, tmp_path):
    model = load(kind, dtype=torch.bfloat16)
    model.save_pretrained(tmp_path)
    for loaded in (model, load(kind, tmp_path)):
        assert {parameter.dtype for parameter in loaded.parameters()} == {torch.bfloat16}
    assert {parameter.dtype for parameter in load(kind, tmp_path, dtype="float32").parameters()} == {torch.float32}
    found, expected = (answers(kind, pipeline_of(kind, one))[0][0] for one in (model, load(kind)))
    assert found["aspect"] == expected["aspect"]
    assert found.get("valence") == pytest.approx(expected.get("valence"), abs=0.2)


@each(ENSEMBLES)
def test_an_ensemble_passes_on_its_attention_and_refuses_new_tokens(kind):
    def attentions(model):
        return {member.encoder.config._attn_implementation for member in model.members}

    model = load(kind)
    assert "sdpa" in attentions(model) and attentions(load(kind, attn_implementation="eager")) == {"eager"}
    with pytest.raises(ValueError, match="dimasqp ensemble again"):
        model.resize_token_embeddings(1000)


@each(["v2-one_asqp", "v2-rater", "v2-bidtree-encoder"])
def test_from_encoder_takes_the_options_of_from_pretrained(kind, encoders):
    model_class, folder = type(load(kind)), encoders("bert")
    options = {"attn_implementation": "eager", "dtype": "bfloat16", "local_files_only": True, "revision": "main"}
    model = model_class.from_encoder(folder.parent, subfolder=folder.name, **options)
    assert model.encoder.config._attn_implementation == "eager"
    assert {parameter.dtype for parameter in model.parameters()} == {torch.bfloat16}
    assert model.own_tokenizer().get_vocab() == AutoTokenizer.from_pretrained(folder).get_vocab()


@pytest.mark.parametrize("family", FAMILIES)
def test_every_family_of_encoders_takes_new_tokens_and_the_usual_arguments(family, encoders, tmp_path):
    model_class, tokenizer = type(load("v2-names")), AutoTokenizer.from_pretrained(encoders(family))
    model = model_class.from_encoder(encoders(family), attn_implementation="eager")
    tokenizer.add_tokens(["tiramisu"])
    model.resize_token_embeddings(len(tokenizer), mean_resizing=False)
    model.save_pretrained(tmp_path)
    model = AutoModel.from_pretrained(tmp_path, attn_implementation="eager")
    inputs = model.encode_texts("Lovely tiramisu", tokenizer)
    embeddings = model.get_input_embeddings()(inputs.pop("input_ids"))
    output = model(inputs_embeds=embeddings, **inputs, output_hidden_states=True, output_attentions=True)
    assert (len(output.hidden_states), len(output.attentions)) == (3, 2)
    with pytest.raises(ValueError, match="encode_texts"):
        model(**tokenizer("Lovely tiramisu", return_tensors="pt"))
