"""Runnable examples. Installed as `tb_modtime.samples`, for `modtime demo`."""
