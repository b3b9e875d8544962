import { Injectable } from '@nestjs/common';
import { Authenticator } from '@ropeline/auth';
import type { ApiError } from '@ropeline/errors';
import { FailedRequests } from '@ropeline/usage';
import type { FastifyRequest } from 'fastify';
import { documentedPath } from '../http/route';

/** Keeps what each error said. Only the error filter calls it, so it costs a successful request nothing. */
@Injectable()
export class FailureRecorder {
  private readonly paths = new Map<string, string>();

  constructor(
    private readonly failed: FailedRequests,
    private readonly authenticator: Authenticator,
  ) {}

  record(request: FastifyRequest, error: ApiError): void {
    const { secret } = request;
    const { url, config } = request.routeOptions;
    const isOfSession = config.route?.access === 'anyone';
    // That is how the dashboard learns that nobody is signed in.
    if (isOfSession && request.method === 'GET') return;
    // What a person does for themselves is no business of the workspace that happens to be their first.
    const context = isOfSession && request.context?.principal.type === 'member' ? undefined : request.context;
    const principal = context?.principal;
    this.failed.note({
      request_id: request.id,
      tenant_id: context?.tenantId ?? null,
      key_id: principal?.type === 'key' ? principal.id : null,
      member_id: principal?.type === 'member' ? principal.id : null,
      secret_hash: (!principal && secret && this.authenticator.hashIfIssued(secret)) || null,
      method: request.method,
      route: url === undefined ? null : this.pathOf(url),
      status: error.kind.status,
      code: error.code,
      message: error.message,
    });
  }

  private pathOf(url: string): string {
    if (!this.paths.has(url)) this.paths.set(url, documentedPath(url));
    return this.paths.get(url)!;
  }
}
