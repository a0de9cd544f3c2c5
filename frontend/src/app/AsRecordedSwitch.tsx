import { isReport } from "../api/report";
import { Icon } from "../shared/components/Icon";

const MEANING =
  "The profiler slows down the program that it records. Off: that cost is taken off, to estimate " +
  "the times without the profiler. On: the times exactly as they were recorded.";

interface Props {
  isOn: boolean;
  /** Given where there is no choice. A label then stands in for the switch. */
  reason: string | undefined;
  onChoose: (isOn: boolean) => void;
}

export function AsRecordedSwitch({ isOn, reason, onChoose }: Props) {
  if (reason) {
    return (
      <span
        class="as-recorded hint"
        title={`These times include the profiler's own cost. ${reason}`}
      >
        <Icon name="info" />
        As recorded
      </span>
    );
  }
  if (isReport) return null;
  return (
    <label class="as-recorded" title={MEANING}>
      <input
        type="checkbox"
        role="switch"
        checked={isOn}
        onChange={(event) => onChoose(event.currentTarget.checked)}
      />
      As recorded
    </label>
  );
}
