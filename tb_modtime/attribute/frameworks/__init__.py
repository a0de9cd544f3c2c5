"""Work that torch.compile, FSDP and checkpointing move out of a module's own call."""
