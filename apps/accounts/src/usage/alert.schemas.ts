import { ENVIRONMENTS } from '@ropeline/auth';
import { BY_CREATION, pageParameters } from '@ropeline/database';
import { alertPayloadSchema } from '@ropeline/usage';
import { z } from 'zod';

export const alertSchema = alertPayloadSchema
  .extend({
    name: z.string().nullable().describe("The key's name, or the address of the member whose id is in `key_id`."),
    workspace_id: z.string(),
    workspace_name: z.string(),
    environment: z.enum(ENVIRONMENTS),
  })
  .meta({ id: 'Alert' });

export const alertQuerySchema = z.strictObject(pageParameters(BY_CREATION));
export type AlertQuery = z.output<typeof alertQuerySchema>;
