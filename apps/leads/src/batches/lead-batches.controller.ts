import { Body, Controller, Post } from '@nestjs/common';
import type { RequestContext } from '@ropeline/auth';
import {
  abridgeBatch,
  BATCH_BODY_LIMIT,
  batchPresenter,
  batchReplyOf,
  ifMatchField,
  operationsOf,
} from '@ropeline/batches';
import { withoutErrors } from '@ropeline/errors';
import { clearable, text } from '@ropeline/fields';
import { Context, Endpoint } from '@ropeline/platform';
import { z } from 'zod';
import { leadPatchSchema, leadSchema, newLeadSchema } from '../leads/lead.schemas';
import type { LeadOperation, LeadTarget } from '../writing/lead-rules';
import { LeadWriter } from '../writing/lead-writer';

const externalId = clearable(255).optional();
const target = { id: text(255).optional(), external_id: externalId, if_match: ifMatchField };

const operationSchema = z
  .discriminatedUnion('op', [
    z.strictObject({ op: z.literal('create'), external_id: externalId, data: newLeadSchema }),
    z.strictObject({ op: z.literal('upsert'), external_id: externalId, if_match: ifMatchField, data: newLeadSchema }),
    z.strictObject({ op: z.literal('update'), ...target, data: leadPatchSchema }),
    z.strictObject({ op: z.literal('delete'), ...target }),
  ])
  .transform((operation, { issues }): LeadOperation => {
    if (operation.op === 'create' || operation.op === 'upsert') {
      const { external_id } = operation;
      const data = external_id ? { external_id, ...operation.data } : operation.data;
      return operation.op === 'create' ? { op: 'create', data } : { op: 'upsert', data, ifMatch: operation.if_match };
    }
    const { id, external_id, if_match: ifMatch } = operation;
    if (!(id ?? external_id))
      issues.push({ code: 'custom', path: ['id'], message: 'Give the id or the external_id of the lead', input: id });
    const found: LeadTarget = id ? { by: 'id', value: id } : { by: 'external_id', value: external_id ?? '' };
    return operation.op === 'update'
      ? { op: 'update', target: found, data: operation.data, ifMatch }
      : { op: 'delete', target: found, ifMatch };
  });

const batchSchema = z.strictObject({ operations: operationsOf(operationSchema) });
type Batch = z.output<typeof batchSchema>;

@Controller('v1/batches/leads')
export class LeadBatchesController {
  constructor(private readonly writer: LeadWriter) {}

  @Post()
  @Endpoint({
    id: 'leads.batch',
    summary: 'Create, upsert, update and delete up to 1,000 leads',
    description:
      'It counts as one request. Each operation follows the rules of its single call, and one that fails does so alone.',
    access: 'leads:write',
    example: { operations: [{ op: 'upsert', data: { email: 'ada@example.com', name: 'Ada Lovelace' } }] },
    abridge: abridgeBatch,
    bodyLimit: BATCH_BODY_LIMIT,
    returns: batchReplyOf('LeadBatch', leadSchema),
  })
  run(@Context() context: RequestContext, @Body({ schema: batchSchema }) { operations }: Batch) {
    const request = { owner: context.tenantId, operations: withoutErrors(operations) };
    return this.writer.inParts(
      context,
      request,
      batchPresenter(operations, ({ lead }) => lead),
    );
  }
}
