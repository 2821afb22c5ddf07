import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import "./controls.css";

interface ChoiceProps<T extends string> {
  label: string;
  /** Each value, and how it is shown. */
  options: Record<T, ComponentChildren>;
  value: T;
  onChange: (value: T) => void;
}

/** One of a few values, side by side. */
export function Choice<T extends string>({ label, options, value, onChange }: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div class="choice-options">
        {(Object.keys(options) as T[]).map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {options[option]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SwitchProps {
  label: string;
  note?: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, note, on, onChange }: SwitchProps) {
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-checked={on}
      onClick={() => onChange(!on)}
    >
      <span>
        {label}
        {note && <small class="soft">{note}</small>}
      </span>
      <i class="switch-track" />
    </button>
  );
}
