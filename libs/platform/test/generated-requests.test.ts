import { readFileSync } from 'node:fs';
import { dataOf, inBothModes, useServer } from '@ropeline/testing';
import Ajv from 'ajv/dist/2020';
import addFormats from 'ajv-formats';
import fc from 'fast-check';

const document = JSON.parse(readFileSync('libs/platform/src/openapi/generated/openapi.json', 'utf8'));
const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ path, method, ...operation })),
);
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

/** What a field of that name needs, which its schema cannot say. Webhooks lead only to a refused loopback port. */
const BY_NAME = {
  email: fc.nat(20).map((n) => `p${n}@example.com`),
  url: fc.constant('http://127.0.0.1:9/'),
  plan: fc.constant('roomy'),
  cursor: fc.constant(undefined),
};

/** Values that fit the schema and, if `spoiled`, now and then one that does not. */
function valuesOf(schema, spoiled, name = '') {
  if (schema.$ref) return valuesOf(document.components.schemas[schema.$ref.split('/').at(-1)], spoiled, name);
  const child = (each, field?) => valuesOf(each, spoiled, field);
  const ofType = {
    null: () => fc.constant(null),
    boolean: () => fc.boolean(),
    integer: () => fc.integer({ min: schema.minimum ?? 0, max: Math.min(schema.maximum ?? 100, 1e9) }),
    string: () =>
      schema.format === 'date-time'
        ? fc
            .date({ min: new Date('1970'), max: new Date('2100'), noInvalidDate: true })
            .map((date) => date.toISOString())
        : (BY_NAME[name] ?? text),
    array: () => fc.array(child(schema.items), { minLength: schema.minItems, maxLength: 4 }),
    object: () =>
      schema.properties
        ? fc.record(
            Object.fromEntries(Object.entries(schema.properties).map(([field, each]) => [field, child(each, field)])),
            { requiredKeys: schema.required ?? [] },
          )
        : fc.dictionary(
            text,
            schema.additionalProperties === true ? fc.jsonValue({ maxDepth: 2 }) : child(schema.additionalProperties),
            { maxKeys: 2 },
          ),
  };
  const choices =
    schema.enum?.map((value) => fc.constant(value)) ??
    (schema.anyOf ?? schema.oneOf)?.map((each) => child(each, name)) ??
    [schema.type].flat().map((type) => ofType[type]());
  return spoiled ? fc.oneof({ weight: 4, arbitrary: fc.oneof(...choices) }, awkward) : fc.oneof(...choices);
}

const csv = fc
  .array(fc.array(fc.oneof(BY_NAME.email, text, awkward.map(String)), { maxLength: 6 }), { maxLength: 5 })
  .map((rows) => ['email,name,points,created,metadata,tags', ...rows.map((row) => row.join(','))].join('\n'));

function requestsTo({ parameters, requestBody }, spoiled) {
  const inQuery = parameters.filter((each) => each.in === 'query');
  const query = Object.fromEntries(
    inQuery.map(({ name, schema, content }) => [
      name,
      fc.option(valuesOf(schema ?? content['application/json'].schema, spoiled, name), { freq: 2, nil: undefined }),
    ]),
  );
  const json = requestBody?.content['application/json'];
  return fc.record({
    // Few parameters at a time, or hardly a request would be valid.
    query: fc.record(query, { requiredKeys: [] }),
    body: json ? valuesOf(json.schema, spoiled) : requestBody ? csv : fc.constant(undefined),
    id: spoiled ? fc.option(awkward, { freq: 2, nil: undefined }) : fc.constant(undefined),
  });
}

const inUrl = (value) => encodeURIComponent((typeof value === 'string' ? value : JSON.stringify(value)).toWellFormed());

inBothModes('generated requests', (mode) => {
  const running = useServer(mode, {
    plans: {
      default_plan: 'roomy',
      plans: { roomy: { self_serve: true, policies: { hourly: { scope: 'key', limit: 1e9, window: 3600 } } } },
    },
    env: { REDIS_URL: undefined },
  });

  async function furnish() {
    const api = await running.server.workspace();
    const made = (path, body) => dataOf(api.post(path, body));
    const webhook = await made('/v1/webhooks', { url: 'http://127.0.0.1:9/' });
    const [lead, spare, { key }] = [
      await made('/v1/leads', { name: 'Ada' }),
      await made('/v1/keys', { name: 'Spare' }),
      await made('/v1/waitlists', { name: 'Launch' }),
    ];
    const subscriber = await made(`/v1/waitlist/${key}/sign-up`, { email: 'ada@example.com' });
    const [delivery] = await dataOf(api.get(`/v1/webhooks/${webhook.id}/deliveries`));
    return {
      api,
      ids: {
        workspaces: api.id,
        leads: lead.id,
        keys: spare.id,
        waitlists: key,
        waitlist: key,
        subscribers: subscriber.id,
        webhooks: webhook.id,
        deliveries: delivery.id,
      },
    };
  }

  it.each(operations)('to $operationId never get a 500, and every reply fits its schema', async (operation) => {
    const { api, ids } = await furnish();
    const client = operation['x-access'] === 'operator' ? running.server.operator : api;
    const checks = new Map();

    for (const { query, body, id } of [false, true].flatMap((spoiled) =>
      fc.sample(requestsTo(operation, spoiled), { seed: 8, numRuns: spoiled ? 25 : 10 }),
    )) {
      const path = operation.path.replace(
        /(\w+)\/\{\w+\}/g,
        (_, name) => `${name}/${id === undefined ? ids[name] : inUrl(id) || 'x'}`,
      );
      const url = `${path}?${Object.entries(query)
        .flatMap(([name, value]) => (value === undefined ? [] : `${name}=${inUrl(value)}`))
        .join('&')}`;
      const reply = await (operation.requestBody?.content['text/csv']
        ? client.upload(url, body)
        : client.send(operation.method, url, JSON.stringify(body)));

      const about = `${url} ${JSON.stringify(body)} gave ${reply.status} ${reply.text.slice(0, 300)}`;
      const content = reply.status < 500 && operation.responses[reply.status]?.content[reply.type];
      if (!content) throw new Error(`Undocumented: ${about}`);
      if (reply.type !== 'application/json') continue;
      if (!checks.has(reply.status))
        checks.set(reply.status, ajv.compile({ ...content.schema, components: document.components }));
      const fits = checks.get(reply.status);
      expect(fits(reply.body) || `${ajv.errorsText(fits.errors)}: ${about}`).toBe(true);
    }
  });
});
