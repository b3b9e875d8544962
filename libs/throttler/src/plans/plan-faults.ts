import { isDate } from 'node:util/types';
import { algorithmOf, ALGORITHMS, type Block, type Caller, MODES, type Plans, type Policy, SCOPES } from './plan';

export const MAX_LIMIT = 1e9;
export const MAX_WINDOW = 366 * 24 * 60 * 60;

/** Policy names appear unescaped in headers and counter names. */
const POLICY_NAME = /^[a-z\d][\w.-]{0,63}$/i;

export interface PlanFault {
  /** The way to the faulty value, starting at the plan's name. */
  path: string[];
  message: string;
}

/** Everything that would keep these plans from being enforced as written. */
export function* findPlanFaults(plans: Plans, categories: readonly string[]): Generator<PlanFault> {
  const firstUses = new Map<string, { planName: string; policy: Policy }>();

  for (const [planName, plan] of Object.entries(plans)) {
    if (plan.block) yield* blockFaults([planName, 'block'], plan.block);

    if (!isObject(plan.policies)) yield { path: [planName, 'policies'], message: 'must be an object' };

    for (const [name, given] of Object.entries({ ...plan.policies })) {
      const path = [planName, 'policies', name];
      if (!POLICY_NAME.test(name)) {
        yield { path, message: 'must be named with up to 64 letters, digits, "-", "_" or "."' };
      }
      yield* policyFaults(path, { ...given }, categories);

      const policy = { ...given, algorithm: algorithmOf({ ...given }) };

      const first = firstUses.get(name) ?? { planName, policy };
      firstUses.set(name, first);
      for (const field of ['scope', 'window', 'algorithm'] as const) {
        const expected = first.policy[field];
        if (policy[field] === expected) continue;
        yield {
          path: [...path, field],
          message: `must be ${expected}, as in plan "${first.planName}": policies that share a name share their counters`,
        };
      }
    }
  }
}

export function* policyFaults(path: string[], policy: Policy, categories: readonly string[]): Generator<PlanFault> {
  yield* rangeFaults([...path, 'limit'], policy.limit, 0, MAX_LIMIT);
  yield* rangeFaults([...path, 'sandboxLimit'], policy.sandboxLimit ?? 0, 0, MAX_LIMIT);
  yield* choiceFaults([...path, 'scope'], policy.scope, SCOPES);
  yield* choiceFaults([...path, 'algorithm'], algorithmOf(policy), ALGORITHMS);
  yield* choiceFaults([...path, 'mode'], policy.mode ?? 'enforce', MODES);
  if (policy.window !== 'month') {
    yield* rangeFaults([...path, 'window'], policy.window, 1, MAX_WINDOW);
  } else if (algorithmOf(policy) !== 'fixed') {
    yield { path: [...path, 'algorithm'], message: 'must be fixed or left out, since a month resets whole' };
  }
  for (const category of policy.categories ?? []) {
    if (categories.includes(category)) continue;
    yield {
      path: [...path, 'categories'],
      message: `names "${category}", which is not one of: ${categories.join(', ')}`,
    };
  }
}

/** A caller's terms often come from a database, which no compiler has checked. */
export function* callerFaults({ overrides, periodStart }: Caller): Generator<PlanFault> {
  for (const [name, override] of Object.entries(overrides ?? {})) {
    const { limit, sandboxLimit, mode } = { ...override };
    yield* rangeFaults(['overrides', name, 'limit'], limit ?? 0, 0, Number.MAX_SAFE_INTEGER);
    yield* rangeFaults(['overrides', name, 'sandboxLimit'], sandboxLimit ?? 0, 0, Number.MAX_SAFE_INTEGER);
    yield* choiceFaults(['overrides', name, 'mode'], mode ?? 'enforce', MODES);
  }
  if (periodStart && !(isDate(periodStart) && Number.isFinite(periodStart.getTime())))
    yield { path: ['periodStart'], message: 'must be a valid Date' };
}

export function refuseFaults(title: string, faults: Iterable<PlanFault>): void {
  const lines = Array.from(faults, ({ path, message }) => `${path.join('.')} ${message}`);
  if (lines.length > 0) throw new Error([`${title}:`, ...lines].join('\n'));
}

function isObject(value: unknown): boolean {
  return typeof value === 'object' && value !== null;
}

function* choiceFaults(path: string[], value: string, choices: readonly string[]): Generator<PlanFault> {
  if (!choices.includes(value)) yield { path, message: `must be one of: ${choices.join(', ')}` };
}

function* blockFaults(path: string[], block: Block): Generator<PlanFault> {
  yield* rangeFaults([...path, 'after'], block.after, 1, MAX_LIMIT);
  yield* rangeFaults([...path, 'within'], block.within, 1, MAX_WINDOW);
  yield* rangeFaults([...path, 'for'], block.for, 1, MAX_WINDOW);
}

function* rangeFaults(path: string[], value: number, min: number, max: number): Generator<PlanFault> {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  yield { path, message: `must be a whole number from ${min} to ${max}` };
}
