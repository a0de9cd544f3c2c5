import type { TimeChange } from "../../generated/wire";
import { signedTime } from "../../shared/format";

/** A change that may be noise is pale, and has a `~` for those who cannot tell the colours apart. */
export function Delta({ change, withPercent }: { change: TimeChange; withPercent?: boolean }) {
  const { change_us: changeUs, base_us: baseUs, new_us: newUs, status } = change;
  const mayBeNoise = status === "same";
  const direction = changeUs > 0 ? "slower" : "faster";
  const percent = withPercent && baseUs && newUs !== null ? (100 * changeUs) / baseUs : null;
  return (
    <span
      class={mayBeNoise ? "hint" : direction}
      title={mayBeNoise ? "Very small, or may be noise" : status}
    >
      {mayBeNoise && changeUs !== 0 && "~ "}
      {signedTime(changeUs)}
      {percent !== null && ` (${signedPercent(percent)})`}
    </span>
  );
}

/** Empty with too few steps. */
export function intervalText(change: TimeChange | null): string {
  if (!change || change.low_us == null || change.high_us == null) return "";
  return `${signedTime(change.low_us)} to ${signedTime(change.high_us)}`;
}

export function signedPercent(percent: number): string {
  const text = percent.toLocaleString("en", {
    maximumFractionDigits: 0,
    signDisplay: "exceptZero",
  });
  return `${text.replace("-", "−")}%`;
}
