"""The TensorBoard plugin and its routes."""
