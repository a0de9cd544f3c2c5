"""Keeps the modules of a capture in another file apart from others that only share their name.

Modules of two traces are joined by their paths, but each trace names its top-level modules on its
own. From stacks, the first `Linear` that any trace calls is `Linear_0`. So such a module is never
taken for one of the replay's trace, and for one of another capture only if the same modules lie
below both, as in captures for several batch sizes. A module that the handler named is joined if its
class and its number of parameters agree.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from itertools import count

from tb_modtime.attribute.cuda_graphs.captures import Capture
from tb_modtime.model.rows import Row, Rows

NewNames = dict[tuple[Rows, int], str]  # by the rows of a capture, and a top-level module of them


def names_apart(rows: Rows, captures: Iterable[Capture]) -> NewNames:
    """`rows` are those of the replay's trace. A module that can keep its name is left out."""
    holders: dict[str, Hashable] = {
        row.path: _description(row) for row in rows.modules.values() if row.parent is None
    }
    used_roots: defaultdict[tuple[Rows, bool], set[int]] = defaultdict(set)
    for capture in dict.fromkeys(captures):
        if capture.rows is not rows:
            roots = capture.rows.root[list(capture.used_rows)]
            used_roots[capture.rows, capture.has_stack_names].update(roots.tolist())
    new_names = {}
    for (theirs, has_stack_names), roots_of_file in used_roots.items():
        paths_below = defaultdict(set)
        for index, module in theirs.modules.items():
            paths_below[int(theirs.root[index])].add(module.path)
        for root in sorted(roots_of_file.intersection(paths_below)):
            module = theirs[root]
            identity = frozenset(paths_below[root]) if has_stack_names else _description(module)
            names = (_numbered(module.path, number) for number in count())
            name = next(each for each in names if holders.setdefault(each, identity) == identity)
            if name != module.path:
                new_names[theirs, root] = name
    return new_names


def _description(module: Row) -> tuple[str | None, int | None]:
    return module.class_name, module.parameters


def _numbered(name: str, number: int) -> str:
    return [name, f"{name} (captured)", f"{name} (captured)#{number}"][min(number, 2)]
