"""When things happened: intervals, steps, slices, launches and collectives."""
