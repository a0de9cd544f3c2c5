"""Spares Inductor its trials of the CPU, each of which compiles and starts a Python with torch."""

from torch._inductor import config, cpu_vec_isa


def skip_trials_of_the_cpu():
    """It then takes the vector instructions that the CPU lists, without their extensions."""
    config.cpp.vec_isa_ok = True
    cpu_vec_isa.VecISA.check_build = lambda *_: False
