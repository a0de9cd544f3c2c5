import type { Clock } from "../api/types";

interface Props {
  clock: Clock;
  hasDevice: boolean;
  onChoose: (clock: Clock) => void;
}

export function ClockSwitch({ clock, hasDevice, onChoose }: Props) {
  return (
    <div class="switch" role="group" aria-label="Clock">
      <button
        type="button"
        aria-pressed={clock === "device"}
        disabled={!hasDevice}
        title={
          hasDevice
            ? "Time of the GPU's kernels, copies and sets (d)"
            : "device time not recorded: add ProfilerActivity.CUDA"
        }
        onClick={() => onChoose("device")}
      >
        Device
      </button>
      <button
        type="button"
        aria-pressed={clock === "host"}
        title="Wall time on the CPU (d)"
        onClick={() => onChoose("host")}
      >
        Host
      </button>
    </div>
  );
}
