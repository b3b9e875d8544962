/** A form's edits as a list of changed leaves, so that two people's edits of one record can be told apart and merged. */

export interface Change {
  path: string[];
  /** Undefined where it was removed. */
  value: unknown;
  was?: unknown;
}

type Tree = Record<string, unknown>;

/** A list is a leaf. The forms' lists are all sets, such as tags, so two changes of one merge. */
function isTree(value: unknown): value is Tree {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export function valueAt(tree: unknown, path: string[]): unknown {
  return path.reduce((node, key) => (isTree(node) && Object.hasOwn(node, key) ? node[key] : undefined), tree);
}

export function changesBetween(before: unknown, after: unknown, path: string[] = []): Change[] {
  // A branch that is new is compared leaf by leaf, since someone else may have begun it too.
  if (before === undefined && isTree(after)) return changesBetween({}, after, path);
  if (!isTree(before) || !isTree(after)) return isSame(before, after) ? [] : [{ path, value: after, was: before }];
  const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])];
  return keys.flatMap((key) => changesBetween(valueAt(before, [key]), valueAt(after, [key]), [...path, key]));
}

export function withChanges<Values>(values: Values, changes: Change[]): Values {
  return changes.reduce<unknown>(withChange, values) as Values;
}

function withChange(node: unknown, { path: [key, ...path], value, was }: Change): unknown {
  if (key === undefined) return mergedList(node, was, value) ?? value;
  const changed = { ...(isTree(node) && node), [key]: withChange(valueAt(node, [key]), { path, value, was }) };
  return Object.fromEntries(Object.entries(changed).filter(([, each]) => each !== undefined));
}

/** The list as it now is, with what a change from `was` to `value` added and removed. */
function mergedList(now: unknown, was: unknown, value: unknown): unknown[] | undefined {
  if (!Array.isArray(now) || !Array.isArray(was) || !Array.isArray(value)) return undefined;
  if (isSame(now, was)) return value as unknown[];
  const added = (value as unknown[]).filter((item) => !was.includes(item) && !now.includes(item));
  return [...(now as unknown[]).filter((item) => value.includes(item) || !was.includes(item)), ...added];
}

/** As the API's partial updates have it, where `null` removes a key. */
export function toPatch<Values>(changes: Change[]): Partial<Values> {
  return withChanges(
    {},
    changes.map(({ path, value }) => ({ path, value: value ?? null })),
  );
}

/** Those of my changes that someone else has changed too, to something else. */
export function clashes(mine: Change[], theirs: unknown): Change[] {
  return mine.filter(({ path, value, was }) => {
    const their = valueAt(theirs, path);
    return !isSame(their, was) && !isSame(their, value) && !mergedList(their, was, value);
  });
}

/** Those of these changes that the values have already. */
export function alreadyIn(values: unknown, changes: Change[]): Change[] {
  return changes.filter(({ path, value }) => isSame(valueAt(values, path), value));
}
