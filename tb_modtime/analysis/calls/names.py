"""What the name of an operator or a kernel tells."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import zip_longest

_LONGEST_SHORT_NAME = 64
_NODE_WRAPPER = "autograd::engine::evaluate_function: "
_CPP_SIGNATURE = re.compile(r"(?:void )?(?:(\w+)::)*(\w+)[<(]")
_MOST_TELLING_WORDS = 3
_LONGEST_WORD = 24
_WORD = re.compile(r"\b\w+\b(?!::)")  # but not a namespace
_PART_OF_LONG_WORD = re.compile(r"[A-Za-z]{1,12}[\dx]{0,12}|\d{1,12}")
_MANGLED_PART = re.compile(r"(\d{1,3})(?=[A-Za-z_])")
# Kernels that only run a functor, which is the part that says what they do.
_GENERIC_KERNEL = re.compile(r"elementwise_kernel|reduce_kernel|multi_tensor_apply|^Kernel\d?\Z")
_FUNCTOR = re.compile(
    r"\b(?!gpu_kernel|[AB]?(?:Unary|Binary)Functor)"
    r"(cutlass_\w+|launch_\w+|\w*[Ff]unctor\w*|\w+_kernel\w*|\w+Kernel\w*|\w+Ops\b|(?:plus|minus|multiplies|divides)\b)"
)


@lru_cache(maxsize=1 << 14)
def short_name(name: str) -> str:
    """Without a C++ signature's namespaces and arguments, and with its middle left out if long."""
    if name.startswith(_NODE_WRAPPER):
        name = name.removeprefix(_NODE_WRAPPER).removeprefix("torch::autograd::") + " (node)"
    elif name.startswith("_ZN"):
        name = _demangled(name)
    elif "::" in name or name.startswith(("void ", "nccl")):
        name = _without_signature(name.replace("(anonymous namespace)::", "")) or name
    if len(name) <= _LONGEST_SHORT_NAME:
        return name
    return f"{name[: _LONGEST_SHORT_NAME - 17]}…{name[-16:]}"


def distinct_short_names(names: Iterable[str]) -> dict[str, str]:
    """Returns a short name for each name, and never the same one for two of them.

    Names that would look alike are followed by the first words in which they differ, such as
    `norm [float]` and `norm [Half]`. If those do not tell them apart, they are numbered.
    """
    alike = defaultdict(list)
    for name in sorted(set(names)):
        alike[short_name(name)].append(name)
    distinct = {}
    for short, group in alike.items():
        for name, words in _telling_words(group, _MOST_TELLING_WORDS).items():
            distinct[name] = f"{short} [{', '.join(words)}]" if words else short
    return distinct


def _telling_words(names: list[str], most_words: int) -> dict[str, list[str]]:
    if len(names) == 1:
        return {names[0]: []}
    columns = zip_longest(*map(_words, names), fillvalue="")
    differing = next((column for column in columns if len(set(column)) > 1), None)
    if differing is None or not most_words:
        return {name: [f"#{number}"] for number, name in enumerate(names, 1)}
    by_word = defaultdict(list)
    for name, word in zip(names, differing, strict=True):
        by_word[word].append(name)
    return {
        name: [word, *more] if word else more
        for word, group in by_word.items()
        for name, more in _telling_words(group, most_words - 1).items()
    }


def _words(name: str) -> Iterator[str]:
    for word in _WORD.findall(name):
        yield from [word] if len(word) <= _LONGEST_WORD else _PART_OF_LONG_WORD.findall(word)


def _without_signature(name: str) -> str | None:
    signature = _CPP_SIGNATURE.match(name, _after_return_type(name))
    if signature is None:
        return None
    namespace, function = signature.groups()
    if namespace and function == "kernel":
        return f"{namespace}::kernel"
    functor = _GENERIC_KERNEL.search(function) and _FUNCTOR.search(name, signature.end(), 1000)
    if not functor:
        return function
    return functor[1] if function.startswith("Kernel") else f"{function}<{functor[1]}>"


def _after_return_type(name: str) -> int:
    """Where the function begins, behind a return type such as `std::enable_if<a, b>::type`."""
    if name.startswith("std::"):
        depth = 0
        for index, character in enumerate(name):
            depth += (character in "<(") - (character in ">)")
            if character == " " and not depth:
                return index + 1
    return 0


def _demangled(name: str) -> str:
    """The function's own name. A mangled name is a run of parts, each preceded by its length."""
    parts, end = [], len("_ZN")
    while length := _MANGLED_PART.match(name, end):
        end = length.end() + int(length[1])
        parts.append(name[length.end() : end])
    return parts[-1] if parts else name
