interface Props<T> {
  label: string;
  options: [value: T, title: string][];
  isOn: (value: T) => boolean;
  onChoose: (value: T) => void;
}

export function Switch<T>({ label, options, isOn, onChoose }: Props<T>) {
  return (
    <div class="switch" role="group" aria-label={label}>
      {options.map(([value, title]) => (
        <button
          key={title}
          type="button"
          aria-pressed={isOn(value)}
          onClick={() => onChoose(value)}
        >
          {title}
        </button>
      ))}
    </div>
  );
}
