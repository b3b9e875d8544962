import { useMutation } from '@tanstack/react-query';
import { type ReactNode, type SubmitEvent, useEffect, useState } from 'react';
import { words } from '../format';
import { Problem } from './loaded';

export class Fields {
  constructor(private readonly data: FormData) {}

  text(name: string): string {
    return this.all(name)[0]?.trim() ?? '';
  }

  /** Undefined where the field was left blank. */
  number(name: string): number | undefined {
    return this.text(name) ? Number(this.text(name)) : undefined;
  }

  checked(name: string): boolean {
    return this.data.has(name);
  }

  all<Value extends string>(name: string): Value[] {
    return this.data.getAll(name) as Value[];
  }
}

export interface FormProps {
  /** The button's words. */
  submit: string;
  isDangerous?: boolean;
  action: (fields: Fields) => Promise<unknown>;
  /** Goes beside the button. */
  extra?: ReactNode;
  resets?: boolean;
  children?: ReactNode;
}

/** Shows its own progress and errors. When its action succeeds, everything on the page is fetched again. */
export function Form({ submit, isDangerous, action, extra, resets, children }: FormProps) {
  const { mutate, isPending, error } = useMutation({ mutationFn: action });
  const onSubmit = (event: SubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    event.stopPropagation();
    const form = event.currentTarget;
    mutate(new Fields(new FormData(form)), { onSuccess: () => resets && form.reset() });
  };
  return (
    <form className="stack" onSubmit={onSubmit}>
      {children}
      <Problem error={error} />
      <div className="row end">
        {extra}
        <button className={isDangerous ? 'danger' : 'primary'} disabled={isPending}>
          {submit}
        </button>
      </div>
    </form>
  );
}

export function Field({ label, children }: { label: string; children: ReactNode }) {
  return (
    <label className="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

export function Check({
  label,
  name,
  value,
  checked,
}: {
  label: string;
  name: string;
  value?: string;
  checked?: boolean;
}) {
  return (
    <label className="check">
      <input type="checkbox" name={name} value={value} defaultChecked={checked} />
      {label}
    </label>
  );
}

export function Checks({
  legend,
  name,
  options,
  checked,
}: {
  legend: string;
  name: string;
  options: readonly string[];
  checked: readonly string[];
}) {
  return (
    <fieldset className="pairs">
      <legend>{legend}</legend>
      {options.map((option) => (
        <Check key={option} label={option} name={name} value={option} checked={checked.includes(option)} />
      ))}
    </fieldset>
  );
}

export function Options({ of }: { of: readonly string[] }) {
  return of.map((value) => (
    <option key={value} value={value}>
      {words(value)}
    </option>
  ));
}

const TYPING_PAUSE_MS = 250;

export function Search({ label, onSearch }: { label: string; onSearch: (text: string | undefined) => void }) {
  const [text, setText] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => onSearch(text.trim() || undefined), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text, onSearch]);
  return (
    <input
      className="grow"
      type="search"
      aria-label={label}
      placeholder={label}
      maxLength={100}
      value={text}
      onChange={({ target }) => setText(target.value)}
    />
  );
}

export function Filter<Value extends string>({
  label,
  options,
  onChoose,
}: {
  label: string;
  options: readonly Value[];
  onChoose: (value: Value | undefined) => void;
}) {
  return (
    <select aria-label={label} onChange={({ target }) => onChoose((target.value as Value | '') || undefined)}>
      <option value="">Any {label.toLowerCase()}</option>
      <Options of={options} />
    </select>
  );
}
