import type { Clock } from "../generated/wire";
import { Switch } from "../shared/components/Switch";
import type { Clocks } from "./clocks";

interface Props {
  clocks: Clocks;
  onChoose: (clock: Clock) => void;
}

export function ClockSwitch({ clocks: { current, offered, reasons }, onChoose }: Props) {
  return (
    <Switch<Clock>
      label="Clock"
      options={[
        ["device", "Device", reasons.device ?? "Time of the GPU's kernels, copies and sets (d)"],
        ["host", "Host", "Time that passes on the CPU, waits included (d)"],
        ["critical", "Critical", reasons.critical ?? "Time that holds the step up (d)"],
      ]}
      isOn={(clock) => clock === current}
      isDisabled={(clock) => !offered.includes(clock)}
      onChoose={onChoose}
    />
  );
}
