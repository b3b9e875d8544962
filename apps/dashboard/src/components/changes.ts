/** A form's edits as a list of changed leaves, so that two people's edits of one record can be told apart and merged. */

export interface Change {
  path: string[];
  /** Undefined where it was removed. */
  value: unknown;
}

type Tree = Record<string, unknown>;

/** A list is a leaf: it is changed as a whole. */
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
  if (!isTree(before) || !isTree(after)) return isSame(before, after) ? [] : [{ path, value: after }];
  const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])];
  return keys.flatMap((key) => changesBetween(valueAt(before, [key]), valueAt(after, [key]), [...path, key]));
}

export function withChanges<Values>(values: Values, changes: Change[]): Values {
  return changes.reduce<unknown>(withChange, values) as Values;
}

function withChange(node: unknown, { path: [key, ...path], value }: Change): unknown {
  if (key === undefined) return value;
  const changed = { ...(isTree(node) && node), [key]: withChange(valueAt(node, [key]), { path, value }) };
  return Object.fromEntries(Object.entries(changed).filter(([, each]) => each !== undefined));
}

/** As the API's partial updates have it, where `null` removes a key. */
export function toPatch<Values>(changes: Change[]): Partial<Values> {
  return withChanges(
    {},
    changes.map(({ path, value }) => ({ path, value: value ?? null })),
  );
}

/** Those of my changes to `base` that someone else has changed too, to something else. */
export function clashes(base: unknown, mine: Change[], theirs: unknown): Change[] {
  return mine.filter(({ path, value }) => {
    const their = valueAt(theirs, path);
    return !isSame(their, valueAt(base, path)) && !isSame(their, value);
  });
}
