"""A time per token is right, or is not shown. The models are transformers' own, tiny and random.

A recorded step is checked by the calls in it, which the way of generating fixes.
"""

import weakref

import pytest
import torch
from torch import nn

from tb_modtime import ModtimeError, load, measure

from support.scripts import TinyLanguageModel, having_imported, run_recorded
from support.trees import Result

pytestmark = pytest.mark.slow

PROMPT = torch.arange(3, 15)[None]
TOKENS = {"min_new_tokens": 12, "max_new_tokens": 12, "do_sample": False}


def llama(layers=2):
    from transformers import LlamaConfig, LlamaForCausalLM

    torch.manual_seed(layers)
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_attention_heads": 2}
    return LlamaForCausalLM(LlamaConfig(vocab_size=32, num_hidden_layers=layers, **sizes)).eval()


def whisper():
    from transformers import WhisperConfig, WhisperForConditionalGeneration

    torch.manual_seed(0)
    sizes = {
        f"{side}_{name}": size
        for side in ("encoder", "decoder")
        for name, size in (("layers", 1), ("attention_heads", 2), ("ffn_dim", 16))
    }
    tokens = {
        "decoder_start_token_id": 50,
        "pad_token_id": 49,
        "bos_token_id": 49,
        "eos_token_id": 49,
    }
    config = WhisperConfig(
        vocab_size=60, d_model=16, num_mel_bins=8, max_source_positions=20, **sizes, **tokens
    )
    model = WhisperForConditionalGeneration(config).eval()
    model.generation_config.update(
        suppress_tokens=list(range(49, 60)), begin_suppress_tokens=None, _from_model_config=False
    )
    vars(model.generation_config).update(
        is_multilingual=True,
        lang_to_id={"<|en|>": 51, "<|de|>": 52},
        task_to_id={"transcribe": 53},
        no_timestamps_token_id=59,
    )
    features = torch.randn(1, 8, 40)
    return lambda: model.generate(features, max_new_tokens=12)


def generating(**options):
    model = llama()
    return lambda: model.generate(PROMPT, **TOKENS, **options)


def plain():
    return generating()


def beams():
    return generating(num_beams=3)


def without_a_cache():
    return generating(use_cache=False)


def guidance():
    return generating(guidance_scale=2.0)


def guidance_with_a_negative_prompt():
    return generating(guidance_scale=2.0, negative_prompt_ids=PROMPT[:, :5], use_cache=False)


def speculation():
    return generating(assistant_model=llama(layers=1))


def prompt_lookup():
    return generating(prompt_lookup_num_tokens=3)


def classification(make_ids=lambda length: torch.randint(32, (2, length))):
    from transformers import BertConfig, BertForSequenceClassification

    sizes = {"hidden_size": 8, "intermediate_size": 8, "num_attention_heads": 2}
    model = BertForSequenceClassification(BertConfig(vocab_size=32, num_hidden_layers=1, **sizes))
    return sorted_batches(model.eval(), make_ids)


def classification_of_ones():
    return classification(lambda length: torch.ones(2, length, dtype=torch.long))


def perplexity():
    return sorted_batches(llama(), lambda length: torch.randint(32, (1, length)))


def prefixes_of_a_text():
    model, text = llama(), torch.arange(20)[None]
    return torch.no_grad(lambda: [model(text[:, :end]) for end in range(4, 20)] and None)


def sorted_batches(model, make_ids):
    batches = [make_ids(length) for length in range(4, 20)]
    return torch.no_grad(lambda: [model(ids, torch.ones_like(ids)) for ids in batches] and None)


def twice(make):
    work = make()
    for _ in range(2):  # from one place, so that the stack does not tell the two apart
        work()


@pytest.fixture(scope="module")
def run_with_transformers():
    """tests/cli/test_run.py has a script that imports transformers after the recorder's start."""
    models = (
        f"transformers.models.{name}.modeling_{name}" for name in ("llama", "bert", "whisper")
    )
    with having_imported(*models) as run:
        yield run


@pytest.fixture(params=["measure", "run"])
def profile_of(request, tmp_path, run_with_transformers):
    if request.param == "measure":
        return lambda make: measure(make())
    return lambda make: load(run_with_transformers(tmp_path, twice, make).folder)


def calls_in(profile, stage, path):
    tree = profile.generation().to_dict()[stage]
    (row,) = (row for row in tree["modules"] if row["path"] == path)
    return row["calls"] / len(tree["steps"])


@pytest.mark.parametrize(
    ("make", "path", "in_prefill", "per_token"),
    [
        (whisper, "WhisperForConditionalGeneration.model.encoder", 2, 0),
        (guidance, "LlamaForCausalLM", 2, 2),
        (guidance_with_a_negative_prompt, "LlamaForCausalLM", 2, 2),
        (plain, "LlamaForCausalLM", 1, 1),
        (beams, "LlamaForCausalLM", 1, 1),
        (without_a_cache, "LlamaForCausalLM", 1, 1),
    ],
)
def test_each_token_has_all_its_calls(profile_of, make, path, in_prefill, per_token):
    profile = profile_of(make)
    found = [calls_in(profile, stage, path) for stage in ("prefill", "decode")]
    assert found == [in_prefill, per_token]
    assert len(profile.generation().to_dict()["decode"]["steps"]) == 3


@pytest.mark.parametrize(
    ("make", "generates"),
    [
        (speculation, True),
        (prompt_lookup, True),
        (classification, False),
        (classification_of_ones, False),
        (perplexity, False),
        (prefixes_of_a_text, False),
    ],
)
def test_calls_that_are_no_tokens_are_shown_as_calls(profile_of, make, generates):
    profile = profile_of(make)
    with pytest.raises(ModtimeError, match="no step is known as prefill"):
        profile.generation()
    assert "sampling" not in repr(profile)
    assert ("unclear_tokens" in Result(profile.path).notes) == generates


def with_own_guidance(model, count):
    token = model(PROMPT % 8)[:, -1:].argmax(-1)
    model(PROMPT[:, :4])
    for _ in range(count):
        token = (2 * model(token) - model(token)).argmax(-1)


@pytest.mark.parametrize("mode", [torch.no_grad, torch.inference_mode])
def test_two_calls_with_one_token_are_one_step(mode):
    model = TinyLanguageModel()
    profile = measure(mode()(lambda: with_own_guidance(model, 8)))
    assert [calls_in(profile, stage, "TinyLanguageModel") for stage in ("prefill", "decode")] == [
        2,
        2,
    ]


@torch.no_grad()
def with_calls_per_token(model, calls):
    tokens = PROMPT % 8
    model(tokens)
    for _ in range(10):
        for _ in range(calls):
            token = model(tokens[:, -1:]).argmax(-1)
        tokens = torch.cat([tokens, token], 1)
    return tokens


@pytest.mark.parametrize("calls", [1, 3])
def test_the_count_is_checked_against_what_the_function_returned(calls):
    model = TinyLanguageModel()
    profile = measure(lambda: with_calls_per_token(model, calls))
    assert ("first token" in repr(profile)) == (calls == 1)


def drop_a_corpus():
    model, corpus = TinyLanguageModel(), torch.zeros(1, 1 << 20, dtype=torch.long)
    storage = weakref.ref(corpus.untyped_storage())
    with torch.no_grad():
        model(corpus[:, :4])
    del corpus
    assert storage() is None


def test_a_slice_of_tokens_does_not_keep_its_corpus_alive(tmp_path):
    run = run_recorded(tmp_path, drop_a_corpus)
    assert run.status == 0, run.output


class Draft(nn.Embedding):
    pass


@torch.no_grad()
def speculate(drafts):
    draft, target = Draft(8, 2), TinyLanguageModel()
    draft(PROMPT % 8), target(PROMPT % 8)
    for _ in range(12):
        for _ in range(drafts):
            draft(torch.zeros(1, 1, dtype=torch.long))
        target(torch.zeros(1, drafts + 1, dtype=torch.long))


@pytest.mark.parametrize("drafts", [1, 4])
def test_speculation_that_is_written_by_hand_claims_no_tokens(tmp_path, drafts):
    for profile in (
        measure(lambda: speculate(drafts)),
        load(run_recorded(tmp_path, speculate, drafts).folder),
    ):
        assert "first token" not in repr(profile)
