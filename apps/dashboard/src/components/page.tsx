import type { ReactNode } from 'react';

export type Tone = 'good' | 'warn' | 'bad' | 'accent';

export function PageHeader({ title, about, children }: { title: string; about?: ReactNode; children?: ReactNode }) {
  return (
    <div className="row apart">
      <title>{`${title} · Ropeline`}</title>
      <div>
        <h1>{title}</h1>
        <p className="soft">{about}</p>
      </div>
      <div className="row">{children}</div>
    </div>
  );
}

export function Card({ title, actions, children }: { title: string; actions?: ReactNode; children: ReactNode }) {
  return (
    <section className="card" aria-label={title}>
      <div className="row apart">
        <h2>{title}</h2>
        <div className="row">{actions}</div>
      </div>
      {children}
    </section>
  );
}

export function Figures({ of }: { of: Record<string, string> }) {
  return (
    <div className="tiles">
      {Object.entries(of).map(([name, value]) => (
        <div key={name} className="card tight">
          <p className="soft">{name}</p>
          <p className="figure">{value}</p>
        </div>
      ))}
    </div>
  );
}

export function Badge({ tone, children }: { tone?: Tone; children: ReactNode }) {
  return <span className={`badge ${tone ?? ''}`}>{children}</span>;
}

const UNITS = [
  ['day', 86_400],
  ['hour', 3_600],
  ['minute', 60],
] as const;

/** Relative within a week, and then the date. */
export function Time({ at, otherwise = '' }: { at: string | null; otherwise?: string }) {
  if (!at) return <span className="soft">{otherwise}</span>;
  const date = new Date(at);
  const seconds = (date.getTime() - Date.now()) / 1000;
  const [unit, length] = UNITS.find(([, each]) => Math.abs(seconds) >= each) ?? [];
  const relative = unit
    ? new Intl.RelativeTimeFormat('en').format(Math.trunc(seconds / length), unit)
    : seconds > 1
      ? 'shortly'
      : 'just now';
  return (
    <time className="soft" dateTime={at} title={date.toLocaleString()}>
      {Math.abs(seconds) < 7 * 86_400 ? relative : date.toLocaleDateString('en', { dateStyle: 'medium' })}
    </time>
  );
}
