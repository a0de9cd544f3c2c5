"""Lightning's profiler with our handler. Needs `pip install lightning`."""

import lightning
import torch
from lightning.pytorch.profilers import PyTorchProfiler
from torch import Tensor, nn
from torch.utils.data import DataLoader, TensorDataset

from tb_modtime import modtime_handler


class AutoEncoder(lightning.LightningModule):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = nn.Sequential(nn.Linear(256, 64), nn.ReLU(), nn.Linear(64, 8))
        self.decoder = nn.Sequential(nn.Linear(8, 64), nn.ReLU(), nn.Linear(64, 256))

    def training_step(self, batch: list[Tensor], _: int) -> Tensor:
        return nn.functional.mse_loss(self.decoder(self.encoder(batch[0])), batch[0])

    def configure_optimizers(self) -> torch.optim.Optimizer:
        return torch.optim.Adam(self.parameters())


def fit(model: AutoEncoder, profiler: PyTorchProfiler) -> None:
    quiet = {"logger": False, "enable_checkpointing": False, "enable_progress_bar": False}
    trainer = lightning.Trainer(max_steps=8, profiler=profiler, **quiet)
    trainer.fit(model, DataLoader(TensorDataset(torch.randn(512, 256)), batch_size=32))


def train(logdir: str = "result") -> None:
    model = AutoEncoder()
    # training_step calls the model's parts and never the model, so the handler is told of it.
    fit(model, PyTorchProfiler(on_trace_ready=modtime_handler(logdir, model=model)))


if __name__ == "__main__":
    train()
