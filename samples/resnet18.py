"""Profiles a few training steps of a ResNet-18 with in-place ReLU, on random data.

Run `python samples/resnet18.py`, then `tensorboard --logdir result`.
"""

import torch
from torch import Tensor, nn
from torch.profiler import profile, schedule
from torch.utils.data import DataLoader, TensorDataset

from tb_modtime import modtime_handler


class BasicBlock(nn.Module):
    def __init__(self, inputs: int, outputs: int, stride: int = 1) -> None:
        super().__init__()
        self.conv1 = nn.Conv2d(inputs, outputs, 3, stride, padding=1, bias=False)
        self.bn1 = nn.BatchNorm2d(outputs)
        self.relu = nn.ReLU(inplace=True)
        self.conv2 = nn.Conv2d(outputs, outputs, 3, padding=1, bias=False)
        self.bn2 = nn.BatchNorm2d(outputs)
        self.downsample = None
        if stride > 1:
            projection = nn.Conv2d(inputs, outputs, 1, stride, bias=False)
            self.downsample = nn.Sequential(projection, nn.BatchNorm2d(outputs))

    def forward(self, features: Tensor) -> Tensor:
        residual: Tensor = self.relu(self.bn1(self.conv1(features)))
        residual = self.bn2(self.conv2(residual))
        residual += features if self.downsample is None else self.downsample(features)
        output: Tensor = self.relu(residual)
        return output


class ResNet(nn.Module):
    """The 18-layer network of He et al. (2015), with the usual names for its 68 modules."""

    def __init__(self, classes: int = 1000) -> None:
        super().__init__()
        self.conv1 = nn.Conv2d(3, 64, 7, stride=2, padding=3, bias=False)
        self.bn1 = nn.BatchNorm2d(64)
        self.relu = nn.ReLU(inplace=True)
        self.maxpool = nn.MaxPool2d(3, stride=2, padding=1)
        self.layer1 = nn.Sequential(BasicBlock(64, 64), BasicBlock(64, 64))
        self.layer2 = nn.Sequential(BasicBlock(64, 128, stride=2), BasicBlock(128, 128))
        self.layer3 = nn.Sequential(BasicBlock(128, 256, stride=2), BasicBlock(256, 256))
        self.layer4 = nn.Sequential(BasicBlock(256, 512, stride=2), BasicBlock(512, 512))
        self.avgpool = nn.AdaptiveAvgPool2d(1)
        self.fc = nn.Linear(512, classes)

    def forward(self, images: Tensor) -> Tensor:
        features = self.maxpool(self.relu(self.bn1(self.conv1(images))))
        for stage in (self.layer1, self.layer2, self.layer3, self.layer4):
            features = stage(features)
        scores: Tensor = self.fc(self.avgpool(features).flatten(1))
        return scores


def train(logdir: str = "result") -> None:
    handler = modtime_handler(logdir)
    device = "cuda" if torch.cuda.is_available() else "cpu"
    batch, side = (32, 224) if device == "cuda" else (8, 112)
    steps = 5
    dataset = TensorDataset(
        torch.randn(steps * batch, 3, side, side), torch.randint(1000, (steps * batch,))
    )
    model = ResNet().to(device)
    criterion = nn.CrossEntropyLoss()
    optimizer = torch.optim.SGD(model.parameters(), lr=0.01, momentum=0.9)

    with profile(
        schedule=schedule(wait=1, warmup=1, active=3, repeat=1),
        record_shapes=True,
        profile_memory=True,
        on_trace_ready=handler,
    ) as profiler:
        for images, labels in DataLoader(dataset, batch_size=batch):
            optimizer.zero_grad()
            criterion(model(images.to(device)), labels.to(device)).backward()
            optimizer.step()
            profiler.step()


if __name__ == "__main__":
    train()
