import { Injectable } from '@nestjs/common';
import { TenantCache } from '@ropeline/auth';
import type { WriteContext } from '@ropeline/database';
import { ApiError, type ErrorBody, notFound } from '@ropeline/errors';
import { isStorable } from '@ropeline/fields';
import { FORM_PLAN, type FormCategory, perWaitlist } from '@ropeline/plans';
import { addHook, PublicUrl, type RoutePlugin } from '@ropeline/platform';
import { Limiter, PlanThrottlerGuard } from '@ropeline/throttler';
import type { FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import type { Waitlist } from '../waitlists/waitlist.entity';
import { WaitlistsService } from '../waitlists/waitlists.service';
import { readFormBody } from './form-body';
import { CONTENT_POLICY } from './layout';
import { errorPage } from './pages';

const MAX_FORM_BYTES = 64 * 1024;
const TOO_BUSY = 'Too many requests just now. Please try again in a minute.';

/** The way in for the keyless routes: find the waitlist, count the request, and check where it comes from. */
@Injectable()
export class FormAccess implements RoutePlugin {
  private readonly admitted = new WeakMap<FastifyRequest, { waitlist: Waitlist; workspaceId: string }>();

  constructor(
    private readonly waitlists: WaitlistsService,
    private readonly tenants: TenantCache,
    private readonly limiter: Limiter,
    private readonly throttler: PlanThrottlerGuard,
    private readonly publicUrl: PublicUrl,
  ) {}

  readonly readBody = readFormBody;

  applyTo(options: RouteOptions): void {
    options.bodyLimit = MAX_FORM_BYTES;
    addHook(options, 'preParsing', (request, reply, payload, done) => {
      this.admit(request, reply).then(() => done(null, payload), done);
    });
    addHook(options, 'onSend', (request, reply, payload, done) => {
      const isError = reply.statusCode >= 400 && String(reply.getHeader('content-type')).includes('json');
      if (!isError || !request.headers.accept?.includes('text/html')) return done(null, payload);
      const { error, message, status_code } = JSON.parse(payload as string) as ErrorBody;
      done(null, this.asPage(reply, errorPage(error, status_code === 429 ? TOO_BUSY : message)));
    });
  }

  private async admit(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const { key, token } = request.params as { key: string; token?: string };
    const waitlist = isStorable(key) ? await this.waitlists.find(key) : undefined;
    const tenant = waitlist && (await this.tenants.find(waitlist.tenant_id));
    // A subscriber's own page works with the form off, and during a suspension: people can always leave.
    if (!waitlist || !tenant || !(waitlist.form_enabled || token)) {
      await this.throttler.admit(request, reply);
      throw notFound('form');
    }
    this.admitted.set(request, { waitlist, workspaceId: tenant.workspace_id });

    const { origin } = request.headers;
    const isWelcome = origin === undefined || this.isOwn(origin, request) || waitlist.allowed_origins.includes(origin);
    reply.header('vary', 'origin');
    if (origin && isWelcome)
      reply.header('access-control-allow-origin', origin).header('access-control-expose-headers', 'Retry-After');
    if (request.method === 'OPTIONS') return;

    await this.count(request, reply, tenant.workspace_id, key);
    if (tenant.suspended && !token)
      throw new ApiError('WORKSPACE_SUSPENDED', "This form is closed, because its owner's workspace is suspended.");
    if (isWelcome || token || request.method === 'GET') return;
    throw new ApiError('INSUFFICIENT_SCOPE', 'This site may not post to this waitlist.', {
      suggestion: "Add the site's origin to the waitlist's allowed_origins.",
    });
  }

  /**
   * An address has one allowance for all of a workspace's waitlists, and none that workspaces share: a crowd behind one address
   * at one launch must not close it to the others. It is charged first, so that its flood takes nothing from the waitlist.
   */
  private async count(request: FastifyRequest, reply: FastifyReply, workspaceId: string, key: string): Promise<void> {
    const isSignUp = request.method === 'POST' && request.routeOptions.url === '/s/:key';
    const category: FormCategory = isSignUp ? 'sign_ups' : 'views';
    request.caller = { key: `${workspaceId} ${await this.throttler.getTracker(request)}`, plan: FORM_PLAN };
    await this.throttler.admit(request, reply, { category });

    request.caller = { key, plan: FORM_PLAN };
    const { outcome } = await this.limiter.consume(request.caller, perWaitlist(category));
    // The guard is asked only to word a refusal, so that otherwise the headers stay the address's.
    if (outcome !== 'admitted') await this.throttler.admit(request, reply, { category: perWaitlist(category) });
  }

  waitlistOf(request: FastifyRequest): Waitlist {
    return this.admitted.get(request)!.waitlist;
  }

  /** A visitor's write that has to wait does so in the share of the waitlist's workspace. */
  contextOf(request: FastifyRequest): WriteContext {
    return { workspaceId: this.admitted.get(request)!.workspaceId, commitWith: [] };
  }

  /** Sets a page's headers, and gives it back. A status page's address is a secret, so no page tells other sites its own. */
  asPage(reply: FastifyReply, page: string): string {
    const framers = ["'self'", ...(this.admitted.get(reply.request)?.waitlist.allowed_origins ?? [])].filter(
      (origin) => !/[;,]/.test(origin),
    );
    reply.type('text/html; charset=utf-8').headers({
      'content-security-policy': `${CONTENT_POLICY}; frame-ancestors ${framers.join(' ')}`,
      'referrer-policy': 'same-origin',
      'cache-control': 'no-store',
      'x-robots-tag': 'noindex',
    });
    return page;
  }

  private isOwn(origin: string, { headers }: FastifyRequest): boolean {
    return origin === new URL(this.publicUrl.origin).origin || URL.parse(origin)?.host === headers.host;
  }
}

/** A script says so by sending JSON or by asking for it. */
export function wantsPage({ headers }: FastifyRequest): boolean {
  return !`${headers['content-type']} ${headers.accept}`.includes('application/json');
}
