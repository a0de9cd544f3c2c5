"""The functions that write a checkpoint, besides `torch.save`. This imports no torch."""

SAVERS_BY_MODULE = {
    "safetensors.torch": ["save_file"],
    "torch.distributed.checkpoint.state_dict_saver": ["save", "async_save"],
    "lightning.fabric.utilities.cloud_io": ["_atomic_save"],
    "lightning_fabric.utilities.cloud_io": ["_atomic_save"],
}
