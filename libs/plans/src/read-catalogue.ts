import { readFileSync } from 'node:fs';
import { StartupError } from '@ropeline/errors';
import { findPlanFaults } from '@ropeline/throttler';
import { type Document, isMap, isScalar, LineCounter, parseDocument } from 'yaml';
import type { z } from 'zod';
import { BUILT_IN_POLICIES, Catalogue, pricesOf } from './catalogue';
import { ALL_CATEGORIES, catalogueSchema } from './catalogue-schema';
import { DEFAULT_CATALOGUE } from './default-catalogue';

interface Fault {
  path: readonly PropertyKey[];
  message: string;
}

/** The catalogue in the file at `path`, or without one the default. */
export function readCatalogue(path: string | undefined, subject = 'ROPELINE_PLANS'): Catalogue {
  if (path === undefined) return new Catalogue(catalogueSchema.parse(DEFAULT_CATALOGUE), true);
  let source: string;
  try {
    source = new TextDecoder().decode(readFileSync(path));
  } catch (error) {
    throw new StartupError(`${subject}: cannot read the file: ${(error as Error).message}`);
  }
  return parseCatalogue(source, path, subject);
}

/** Reads YAML, and so JSON too. Its error names the line and field of every fault. */
export function parseCatalogue(source: string, fileName: string, subject = 'ROPELINE_PLANS'): Catalogue {
  const lineCounter = new LineCounter();
  // YAML allows a lone CR as a line end, but the parser does not.
  const document = parseDocument(source.replace(/\r\n?/g, '\n'), { lineCounter, merge: true, prettyErrors: false });
  const at = (offset: number) => `${fileName}, line ${lineCounter.linePos(offset).line}`;
  const failure = (lines: string[]) =>
    new StartupError([`${subject}: the catalogue is not valid.`, ...lines].join('\n  '));
  const failureOf = (faults: Fault[]) =>
    failure(
      faults.map(({ path, message }) => `${at(offsetOf(document, path))}: ${path.join('.') || 'the file'}: ${message}`),
    );

  if (document.errors.length > 0) throw failure(document.errors.map(({ pos, message }) => `${at(pos[0])}: ${message}`));

  let content: unknown;
  try {
    content = document.toJS({ maxAliasCount: 10_000 });
  } catch (error) {
    throw failure([`${fileName}: ${(error as Error).message}`]);
  }
  const parsed = catalogueSchema.safeParse(content);
  if (!parsed.success) throw failureOf(parsed.error.issues.flatMap(shapeFaults));

  const catalogue = new Catalogue(parsed.data);
  const faults = [...meaningFaults(catalogue)];
  if (faults.length > 0) throw failureOf(faults);
  return catalogue;
}

function shapeFaults(issue: z.core.$ZodIssue): Fault[] {
  if (issue.code !== 'unrecognized_keys') return [issue];
  return issue.keys.map((key) => ({ path: [...issue.path, key], message: 'is not a known field' }));
}

/** What is wrong with a catalogue that has the right shape. */
export function* meaningFaults(catalogue: Catalogue): Generator<Fault> {
  if (!catalogue.find(catalogue.defaultPlan)) {
    yield { path: ['default_plan'], message: `must be one of the plans: ${catalogue.names.join(', ')}` };
  }
  if (catalogue.find(catalogue.defaultPlan)?.stripe_price) {
    yield { path: ['default_plan'], message: 'must have no stripe_price: it is the plan of those who do not pay' };
  }
  for (const plan of catalogue.plans) {
    const { name, policies } = plan;
    for (const price of pricesOf(plan)) {
      const first = catalogue.soldAt(price)!.name;
      const field = price === plan.stripe_price ? 'stripe_price' : 'former_stripe_prices';
      if (first !== name) yield { path: ['plans', name, field], message: `is a price of plan "${first}" already` };
    }
    for (const policy of Object.keys(BUILT_IN_POLICIES)) {
      if (policy in policies)
        yield {
          path: ['plans', name, 'policies', policy],
          message: 'is the built-in policy of that name; choose another',
        };
    }
  }
  for (const { path, message } of findPlanFaults(catalogue.toLimiterPlans(), ALL_CATEGORIES)) {
    yield { path: ['plans', ...path.map((step) => (step === 'sandboxLimit' ? 'sandbox_limit' : step))], message };
  }
}

/** Where the field is written or, if it is missing, the nearest field above it. */
function offsetOf(document: Document, path: Fault['path']): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const step of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step) : undefined;
    if (!isScalar(pair?.key)) break;
    offset = pair.key.range?.[0] ?? offset;
    node = pair.value;
  }
  return offset;
}
