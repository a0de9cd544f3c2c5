"""Two runs, or the ranks of one, side by side. All of it works from summaries."""
