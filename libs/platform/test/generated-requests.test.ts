import {
  exampleOf,
  FurnishedWorkspace,
  inBothModes,
  OPENAPI,
  OPERATIONS,
  resolved,
  useServerWithOwnToken,
  useStripe,
} from '@ropeline/testing';
import Ajv from 'ajv/dist/2020';
import addFormats from 'ajv-formats';
import fc from 'fast-check';
import { z } from 'zod';

const ajv = addFormats(new Ajv({ strict: false }));

const awkward = fc.oneof(
  fc.constantFrom(
    '',
    ' ',
    '\0',
    '\ud800',
    '__proto__',
    'constructor',
    "'; --",
    '%',
    '0000-00-00',
    '9999-12-31T23:59:59-23:00',
    'x'.repeat(600),
    -1,
    0.5,
    2 ** 31,
    2 ** 53,
    1e300,
    null,
    true,
    [],
    {},
  ),
  fc.jsonValue({ maxDepth: 2 }),
);
const text = fc.oneof(fc.string({ unit: 'grapheme', minLength: 1, maxLength: 12 }), fc.constantFrom('hourly', 'roomy'));

/** Few, so that they meet again. */
const email = fc.nat(20).map((n) => `p${n}@example.com`);

function stringsOf(schema, name, known) {
  if (name === 'cursor') return fc.constant(undefined);
  if (name === 'email') return email;
  if (schema.format === 'date-time')
    return fc
      .date({ min: new Date('1970'), max: new Date('2100'), noInvalidDate: true })
      .map((date) => date.toISOString());
  // Random text would never pass for these. It also keeps webhooks to the one URL that the server refuses.
  if (schema.format || schema.pattern || known(name) || /(?:email|url)s?$/.test(name))
    return fc.constant(exampleOf(schema, name, known));
  // A length is in code points.
  return text.map((value) =>
    [...value, ...'x'.repeat(Math.max(0, (schema.minLength ?? 0) - [...value].length))]
      .slice(0, schema.maxLength)
      .join(''),
  );
}

function numbersOf(schema) {
  const example = exampleOf(schema);
  const fits = ajv.compile(schema);
  const [min, max] = [Math.ceil(schema.minimum ?? 0), Math.floor(Math.min(schema.maximum ?? 100, 1e9))];
  return fc.integer({ min, max: Math.max(min, max) }).map((value) => (fits(value) ? value : example));
}

/** Values that fit the schema and, if `spoiled`, now and then one that does not. */
function valuesOf(given, spoiled, known, name = '') {
  const schema = resolved(given === true ? {} : given);
  const child = (each, field = name) => valuesOf(each, spoiled, known, field);
  const ofType = {
    null: () => fc.constant(null),
    boolean: () => fc.boolean(),
    integer: () => numbersOf(schema),
    number: () => numbersOf(schema),
    string: () => stringsOf(schema, name, known),
    array: () =>
      schema.prefixItems
        ? fc.tuple(...schema.prefixItems.map((each) => child(each)))
        : fc.array(child(schema.items), {
            minLength: schema.minItems,
            maxLength: Math.min(schema.maxItems ?? Infinity, (schema.minItems ?? 0) + 4),
          }),
    object: () =>
      schema.properties
        ? fc.record(
            Object.fromEntries(Object.entries(schema.properties).map(([field, each]) => [field, child(each, field)])),
            { requiredKeys: schema.required ?? [] },
          )
        : fc.dictionary(text, child(schema.additionalProperties, ''), { maxKeys: 2 }),
    any: () => fc.jsonValue({ maxDepth: 2 }),
  };
  const choices =
    ('const' in schema ? [schema.const] : (schema.enum ?? schema.examples))?.map((value) => fc.constant(value)) ??
    (schema.anyOf ?? schema.oneOf)?.map((each) => child(each)) ??
    [schema.type ?? 'any'].flat().map((type) => ofType[type]());
  return spoiled ? fc.oneof({ weight: 4, arbitrary: fc.oneof(...choices) }, awkward) : fc.oneof(...choices);
}

const csv = fc
  .array(fc.array(fc.oneof(email, text, awkward.map(String)), { maxLength: 6 }), { maxLength: 5 })
  .map((rows) => ['email,name,points,created,metadata,tags', ...rows.map((row) => row.join(','))].join('\n'));

function requestsTo({ parameters, requestBody }, spoiled, known) {
  const inQuery = parameters.filter((each) => each.in === 'query');
  const query = Object.fromEntries(
    inQuery.map(({ name, schema, content }) => [
      name,
      fc.option(valuesOf(schema ?? content['application/json'].schema, spoiled, known, name), {
        freq: 2,
        nil: undefined,
      }),
    ]),
  );
  const json = requestBody?.content['application/json'];
  return fc.record({
    // Few parameters at a time, or hardly a request would be valid.
    query: fc.record(query, { requiredKeys: [] }),
    body: json
      ? valuesOf(json.schema, spoiled, known).map((body) => JSON.stringify(body))
      : requestBody
        ? csv
        : fc.constant(undefined),
    id: spoiled ? fc.option(awkward, { freq: 2, nil: undefined }) : fc.constant(undefined),
  });
}

const inUrl = (value) => encodeURIComponent((typeof value === 'string' ? value : JSON.stringify(value)).toWellFormed());

it('makes valid values for the fields that an app may gain', () => {
  const body = z.strictObject({
    code: z.string().length(3),
    summary: z.string().min(40),
    slug: z.string().regex(/^[a-z]+-\d{2}$/),
    contact: z.email(),
    link: z.url(),
    reference: z.uuid(),
    due_on: z.iso.date(),
    due_at: z.iso.datetime(),
    priority: z.enum(['low', 'high']),
    kind: z.literal('ticket'),
    seats: z.int().min(500).multipleOf(7),
    debt: z.int().negative(),
    price: z.number().positive(),
    share: z.number().gt(0).lt(1),
    urgent: z.boolean(),
    note: z.string().nullable(),
    labels: z.array(z.string().min(1)).min(6),
    place: z.tuple([z.number(), z.number()]),
    owner: z.object({ age: z.int().min(18) }),
    counts: z.record(z.string(), z.int()),
    even: z
      .int()
      .refine((value) => value % 2 === 0)
      .meta({ examples: [2] }),
  });
  const schema = z.toJSONSchema(body);
  for (const value of [
    exampleOf(schema),
    ...fc.sample(
      valuesOf(schema, false, () => undefined),
      { seed: 8, numRuns: 20 },
    ),
  ])
    expect(body.safeParse(value).error).toBeUndefined();
});

inBothModes('generated requests', (mode) => {
  const roomy = { self_serve: true, policies: { hourly: { scope: 'key', limit: 1e9, window: 3600 } } };
  const plans = { default_plan: 'roomy', plans: { roomy, paid: { stripe_price: 'price_pro', policies: {} } } };
  const env = { REDIS_URL: undefined };
  useStripe(env);
  const running = useServerWithOwnToken(mode, { plans, env });
  /** Bodies that chance would not find. They go last, so the catalogue is this one again afterwards. */
  const lastBodies = { 'admin.plans.apply': plans, 'billing.checkout': { plan: 'paid' } };

  it.each(OPERATIONS)('to $id can succeed, never get a 500, and every reply fits its schema', async (operation) => {
    const workspace = await FurnishedWorkspace.on(running.server);
    const checks = new Map();
    const refusals = [];
    const requests = [false, true].flatMap((spoiled) =>
      fc.sample(requestsTo(operation, spoiled, workspace.known), { seed: 8, numRuns: spoiled ? 25 : 10 }),
    );

    if (operation.id in lastBodies)
      requests.push({ query: {}, body: JSON.stringify(lastBodies[operation.id]), id: undefined });
    if (operation.id === 'billing.portal')
      await workspace.api.post('/v1/billing/checkout', { plan: 'paid' }).expect(200);

    for (const { query, body, id } of requests) {
      const path =
        id === undefined ? workspace.pathOf(operation) : operation.path.replace(/\{\w+\}/g, () => inUrl(id) || 'x');
      const url = `${path}?${Object.entries(query)
        .flatMap(([name, value]) => (value === undefined ? [] : `${name}=${inUrl(value)}`))
        .join('&')}`;
      const reply = await workspace.send(operation, url, body);

      const about = `${url} ${body} gave ${reply.status} ${reply.text.slice(0, 300)}`;
      if (!reply.ok) refusals.push(about);
      const content = reply.status < 500 && operation.responses[reply.status]?.content[reply.type];
      if (!content) throw new Error(`Undocumented: ${about}`);
      if (reply.type !== 'application/json') continue;
      if (!checks.has(reply.status))
        checks.set(reply.status, ajv.compile({ ...content.schema, components: OPENAPI.components }));
      const fits = checks.get(reply.status);
      expect(fits(reply.body) || `${ajv.errorsText(fits.errors)}: ${about}`).toBe(true);
    }
    // Refusals alone would say nothing of the handler, or of its reply's schema.
    expect(refusals.length < requests.length || `None succeeded. The first: ${refusals[0]}`).toBe(true);
  });
});
