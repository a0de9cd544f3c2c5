"""Two runs side by side. All of it works from summaries."""
