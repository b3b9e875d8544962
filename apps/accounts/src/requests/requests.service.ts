import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import type { Principal, RequestContext } from '@ropeline/auth';
import { Conditions, type Page, type PageQuery, paginate } from '@ropeline/database';
import { ApiError } from '@ropeline/errors';
import { FailedRequest, FailedRequests, IN_WORKSPACE, nameOfCaller, OWNER_COLUMNS } from '@ropeline/usage';
import type { Repository } from 'typeorm';
import { REQUEST_SORTS, type RequestQuery } from './request.schemas';

const COMPUTED = `${nameOfCaller('coalesce(key_id, member_id)')} AS name, ${OWNER_COLUMNS}`;

/** A key or a member sees its own workspace and environment, and the operator all. */
@Injectable()
export class RequestsService {
  constructor(
    @InjectRepository(FailedRequest) private readonly requests: Repository<FailedRequest>,
    private readonly noted: FailedRequests,
  ) {}

  list(context: RequestContext<Principal>, query: RequestQuery): Promise<Page<FailedRequest>> {
    const where = visibleIn(context)
      .match(IN_WORKSPACE, query.workspace_id)
      .match('key_id = ?', query.key_id)
      .match('status = ?', query.status)
      .match('code = ?', query.code);
    return this.page(context, where, query);
  }

  async get(context: RequestContext<Principal>, requestId: string): Promise<FailedRequest> {
    const where = visibleIn(context).match('request_id = ?', requestId);
    const [request] = (await this.page(context, where, { limit: 1, sort_by: 'created_at' })).data;
    if (request) return request;
    throw new ApiError('NOT_FOUND', 'No failed request is kept under that id.', {
      suggestion:
        'It may have succeeded, be over 7 days or under a second old, be of the other environment, or repeat a failure that is listed.',
    });
  }

  private async page(context: RequestContext<Principal>, where: Conditions, query: PageQuery<'created_at'>) {
    // This process's latest are shown at once. If they cannot be written, the rest can still be read.
    await this.noted.save().catch(() => undefined);
    return paginate(context, this.requests, { computed: COMPUTED, where, sorts: REQUEST_SORTS }, query);
  }
}

function visibleIn({ tenantId }: RequestContext<Principal>): Conditions {
  return new Conditions().match('tenant_id = ?', tenantId);
}
