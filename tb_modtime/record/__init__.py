"""The handler and the module markers. The only code that imports torch."""
