import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Child, scratchFolder } from '@ropeline/testing';

export const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);

/** Runs once and gives its figure. */
export type Trial = () => Promise<number>;

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

/** Each trial's median over alternating rounds, after one round of warming up. */
export async function alternate<Name extends string>(
  trials: Record<Name, Trial>,
  rounds = ROUNDS,
): Promise<Record<Name, number>> {
  const results = Object.entries<Trial>(trials).map(([name, trial]) => ({ name, trial, figures: [] as number[] }));
  for (let round = 0; round <= rounds; round++) {
    for (const { trial, figures } of round % 2 ? results : results.toReversed()) figures.push(await trial());
  }
  return Object.fromEntries(results.map(({ name, figures }) => [name, median(figures.slice(1))])) as Record<
    Name,
    number
  >;
}

/** Calls a second, with so many in flight. Each call gets the next number from 0. */
export async function rate(inFlight: number, call: (number: number) => unknown, seconds = 1): Promise<number> {
  const started = performance.now();
  let calls = 0;
  let isOver = false;
  const work = async () => {
    while (!isOver) {
      await call(calls++);
      // Reading the clock costs as much as some of the calls.
      if (calls % 64 === 0) isOver = performance.now() - started > seconds * 1000;
    }
  };
  await Promise.all(Array.from({ length: inFlight }, work));
  return (calls * 1000) / (performance.now() - started);
}

export async function milliseconds(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** The memory that a process holds now, or the most that it has held. 0 once it has ended. */
export function megabytes({ pid }: Child, figure: 'VmRSS' | 'VmHWM'): number {
  try {
    return Number(new RegExp(`${figure}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1024;
  } catch {
    return 0;
  }
}

export interface Load {
  url: string;
  /** The Lua source of wrk's `request` function, in which `n` counts the requests. */
  request: string;
  /** Lua that runs once, before. */
  setUp?: string;
  connections?: number;
  seconds?: number;
  /** Default: every reply must be a success. */
  refused?: boolean;
}

export interface LoadResult {
  perSecond: number;
  p99: number;
  requests: number;
}

/** A bounded run of wrk against a server on loopback. */
export async function load({
  url,
  request,
  setUp = '',
  connections = 64,
  seconds = 2,
  refused = false,
}: Load): Promise<LoadResult> {
  const script = `
    ${setUp}
    local n = 0
    function request() n = n + 1; ${request} end
    function done(summary, latency)
      local e = summary.errors
      print(string.format('RESULT %d %d %d %d %d', summary.requests, summary.duration, latency:percentile(99), e.status, e.connect + e.read + e.write))
    end`;
  const file = join(scratchFolder(), 'load.lua');
  writeFileSync(file, script);
  const output = await new Child('wrk', [
    '-t1',
    `-c${connections}`,
    `-d${seconds}s`,
    '--timeout=30s',
    '-s',
    file,
    url,
  ]).succeeded();

  const [requests = 0, duration = 0, p99 = 0, failures = 0, broken = 0] = /RESULT (.*)/
    .exec(output)![1]!
    .split(' ')
    .map(Number);
  if (broken > 0 || failures !== (refused ? requests : 0))
    throw new Error(`Unexpected replies from ${url} to ${request}:\n${output}`);
  return { perSecond: (requests * 1e6) / duration, p99: p99 / 1000, requests };
}

export function printTable(title: string, rows: Record<string, string | number>[]): void {
  const headings = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  const cell = (value: string | number = '') =>
    typeof value === 'string' ? value : value.toLocaleString('en', { maximumSignificantDigits: 3 });
  const lines = [
    headings,
    headings.map(() => '---'),
    ...rows.map((row) => headings.map((heading) => cell(row[heading]))),
  ];
  console.log(`\n### ${title}\n\n${lines.map((line) => `| ${line.join(' | ')} |`).join('\n')}`);
}

export function ratio(figure: number, base: number): string {
  return `${(figure / base).toFixed(2)}x`;
}
