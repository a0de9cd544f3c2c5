"""Gives every host instant and device event an owner, a phase and a step.

`attribution.py` runs the passes, which are sorted by the question that they answer:

    time/         When did it happen, and in which step?
    owners/       Whose is it? Module calls and their backward nodes decide.
    frameworks/   Whose is the work that compiling, sharding or checkpointing moved elsewhere?
    cuda_graphs/  Whose is each kernel of a graph replay?
    critical/     Did the step wait for it?

Two more packages work on the result, and only when they are asked:

    calls/        What is known of each single call? `events.py` keeps these answers.
    summarize/    What does it all add up to, for each row?
"""
