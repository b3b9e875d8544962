import { TEST_EVENT } from '@ropeline/events';
import { pascalCase } from '@ropeline/fields';
import { z } from 'zod';
import type { App } from '../app';
import { namedSchemas, referenceTo } from './named-schemas';

const HEADERS = {
  'webhook-id': "The event's id.",
  'webhook-timestamp': 'When this attempt was signed, in seconds since 1970.',
  'webhook-signature': 'As Standard Webhooks has it.',
};

/** The document's `webhooks`, from the events that these apps declare, and the schemas that they need. */
export function describeWebhooks(apps: readonly App[]) {
  const declared = new Map<string, { payload: z.ZodType }>([
    ...apps.flatMap(({ events }) => events.flatMap((each) => Object.entries(each.declared))),
    [TEST_EVENT.type, TEST_EVENT],
  ]);
  const events = Array.from(declared, ([type, { payload }]) =>
    z
      .object({
        id: z.string().describe('The same in every delivery of one event.'),
        type: z.enum([type]),
        timestamp: z.iso.datetime().meta({ pattern: undefined }),
        data: payload.meta()?.id ? payload : payload.meta({ id: `${pascalCase(type)}Data` }),
      })
      .meta({ id: `${pascalCase(type)}Event` }),
  );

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
    requestBody: { content: { 'application/json': { schema: referenceTo(`${pascalCase(type)}Event`) } } },
    responses: { '2XX': { description: 'Received.' }, '4XX': { description: 'Not received. It is sent again later.' } },
  });
  return {
    webhooks: Object.fromEntries(Array.from(declared.keys(), (type) => [type, { post: operationFor(type) }])),
    schemas: namedSchemas(events),
  };
}
