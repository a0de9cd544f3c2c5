"""What each table of memory says about its device."""

from tb_modtime.analysis.memory.devices import DeviceResult
from tb_modtime.options.common import TableOptions


def memory_heading(result: DeviceResult, options: TableOptions, covered: str) -> str:
    noun = f"Memory on {result.device}" if result.device else "Memory"
    return f"{options.title(noun)}, {covered}"


def other_devices(result: DeviceResult) -> list[str]:
    """A remark, if there are any."""
    others = [device for device in result.devices if device != result.device]
    return [f"Choose another device with --device ({', '.join(others)})."] if others else []
