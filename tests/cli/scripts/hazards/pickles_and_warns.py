"""Pickles classes of its own for a Python without tb_modtime, and warns from one place."""

import io
import pickle
import warnings

import cloudpickle
import torch
from training import model, train


class OwnModel(torch.nn.Linear):
    pass


class OwnOptimizer(torch.optim.SGD):
    def step(self):
        super().step()


class WithoutModtime(pickle.Unpickler):
    def find_class(self, module, name):
        assert not module.startswith("tb_modtime"), (module, name)
        return super().find_class(module, name)


def send(thing):
    print("sent", type(WithoutModtime(io.BytesIO(cloudpickle.dumps(thing))).load()).__name__)


def warn():
    warnings.warn("only once", stacklevel=1)


warnings.showwarning = lambda message, *_: print("warning:", message)
own = OwnModel(2, 2)
for _ in range(11):
    warn()
    own(torch.ones(2))
send(own)
optimizer = OwnOptimizer(model.parameters(), lr=0.01)
warnings.filterwarnings("default", "only once")
for step in range(11):
    warn()
    if step == 3:
        send(optimizer)
    train(1, optimizer)
