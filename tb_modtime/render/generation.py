"""A generation's times per token, as headlines and as CSV."""

from tb_modtime.analysis.generation import Generation, token_time_us
from tb_modtime.model.summary import Summary
from tb_modtime.render.formats.sheet import Sheet
from tb_modtime.wording import duration


def headlines(summary: Summary) -> tuple[str, str]:
    """Of the prefill and of decoding."""
    return token_headlines(token_time_us(summary, "prefill"), token_time_us(summary, "decode"))


def token_headlines(first_token_us: float, per_token_us: float) -> tuple[str, str]:
    return (
        f"Prefill: {duration(first_token_us)} to the first token",
        f"Decode: {duration(per_token_us)} per token",
    )


def generation_csv(result: Generation) -> Sheet:
    rows = [
        ["prefill", len(result.prefill.steps), result.first_token_us, None],
        ["decode", len(result.decode.steps), result.per_token_us, result.unrecorded_per_token_us],
    ]
    return Sheet(["stage", "steps", "per_token_us", "unrecorded_per_token_us"], rows)
