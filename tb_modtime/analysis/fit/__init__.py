"""Will it fit? Replays the allocations with checkpointing or another batch, and makes a plan."""
