import { toJsonSchema } from '@ropeline/fields';
import { z } from 'zod';
import type { App } from '../app';

const HEADERS = {
  'webhook-id': "The event's id.",
  'webhook-timestamp': 'When this attempt was signed, in seconds since 1970.',
  'webhook-signature': 'As Standard Webhooks has it.',
};

/** `lead.created` as `LeadCreated`. */
function nameOf(type: string): string {
  return type.replace(/(?:^|[\W_])(\w)/g, (_, letter: string) => letter.toUpperCase());
}

/** The document's `webhooks`, from the events that these apps declare, and the schemas that they need. */
export function describeWebhooks(apps: readonly App[]) {
  const declared = new Map(apps.flatMap(({ events }) => events.flatMap((each) => Object.entries(each.declared))));
  const events = Array.from(declared, ([type, { payload }]) =>
    z
      .object({
        id: z.string().describe('The same in every delivery of one event.'),
        type: z.enum([type]),
        timestamp: z.iso.datetime().meta({ pattern: undefined }),
        data: payload.meta()?.id ? payload : payload.meta({ id: `${nameOf(type)}Data` }),
      })
      .meta({ id: `${nameOf(type)}Event` }),
  );
  const { $defs } = toJsonSchema(z.union(events), 'output');

  const operationFor = (type: string) => ({
    operationId: `event.${type}`,
    summary: type,
    security: [],
    parameters: Object.entries(HEADERS).map(([name, description]) => ({
      name,
      in: 'header',
      required: true,
      description,
      schema: { type: 'string' },
    })),
    requestBody: { content: { 'application/json': { schema: { $ref: `#/components/schemas/${nameOf(type)}Event` } } } },
    responses: { '2XX': { description: 'Received.' }, '4XX': { description: 'Not received. It is sent again later.' } },
  });
  const schemas = JSON.stringify($defs ?? {}).replaceAll('"#/$defs/', '"#/components/schemas/');
  return {
    webhooks: Object.fromEntries(Array.from(declared.keys(), (type) => [type, { post: operationFor(type) }])),
    schemas: JSON.parse(schemas) as object,
  };
}
