"""Gives every host instant and device event an owner, a phase and a step."""
