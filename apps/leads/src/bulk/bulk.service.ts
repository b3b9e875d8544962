import { Injectable } from '@nestjs/common';
import { missingScope, type RequestContext } from '@ropeline/auth';
import { batchPresenter } from '@ropeline/batches';
import type { Lead } from '../leads/lead.entity';
import { LeadsService } from '../leads/leads.service';
import type { LeadOperation } from '../writing/lead-rules';
import { LeadWriter } from '../writing/lead-writer';
import type { Bulk, BulkResult } from './bulk.schemas';

const PAGE = 250;
const MAX_LEADS = 5_000;

@Injectable()
export class BulkService {
  constructor(
    private readonly leads: LeadsService,
    private readonly writer: LeadWriter,
  ) {}

  /** It goes from the newest to the oldest, so a lead that arrives meanwhile is left alone. */
  async run(context: RequestContext, { filters, data, cursor }: Bulk): Promise<BulkResult> {
    // The counts would tell a key that cannot read what is stored.
    const denial = missingScope(context.principal, 'leads:read');
    if (denial) throw denial;

    const query = { ...(filters !== 'all' && filters), sort_by: 'created_at', limit: PAGE } as const;
    // The tag keeps a lead that has just stopped matching from being written.
    const operationOn = ({ id, etag: ifMatch }: Lead): LeadOperation => {
      const target = { by: 'id', value: id } as const;
      return data ? { op: 'update', target, data, ifMatch } : { op: 'delete', target, ifMatch };
    };
    const result: BulkResult = { matched: 0, failed: 0, next_cursor: cursor ?? null };
    do {
      const page = await this.leads.list(context, { ...query, cursor: result.next_cursor ?? undefined });
      const operations = page.data.map(operationOn);
      const { results } = await this.writer.inParts(
        // No one page is the request's write, so its reply is stored once it is known.
        { workspaceId: context.workspaceId, commitWith: [] },
        { owner: context.tenantId, operations },
        batchPresenter(operations, () => undefined),
      );
      const errors = results.flatMap(({ error }) => error ?? []);
      result.matched += operations.length;
      result.failed += errors.length;
      result.first_error ??= errors[0];
      result.next_cursor = page.pagination.next_cursor;
    } while (result.next_cursor && result.matched < MAX_LEADS);
    return result;
  }
}
