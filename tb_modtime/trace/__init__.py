"""From bytes to frozen columns: reading, repair and the quirks of each torch version."""
