import { Injectable } from '@nestjs/common';
import { TenantCache } from '@ropeline/auth';
import type { WriteContext } from '@ropeline/database';
import { ApiError, type ErrorBody, notFound } from '@ropeline/errors';
import { isStorable } from '@ropeline/fields';
import { FORM_PLAN, type FormCategory, perWaitlist } from '@ropeline/plans';
import { addHook, PublicUrl, type RoutePlugin } from '@ropeline/platform';
import { Limiter, PlanThrottlerGuard } from '@ropeline/throttler';
import { parseCookie, stringifySetCookie } from 'cookie';
import type { FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import { Links } from '../subscribers/links';
import type { Waitlist } from '../waitlists/waitlist.entity';
import { WaitlistsService } from '../waitlists/waitlists.service';
import { readFormBody } from './form-body';
import { errorPage } from './pages/error-pages';
import { contentPolicy } from './pages/layout';

export const SEE_OTHER = 303;

const MAX_FORM_BYTES = 64 * 1024;
const PLACE_COOKIE = 'ropeline_place';
const COOKIE_SECONDS = 365 * 86_400;

/** The POSTs that can set off a mail. */
const SIGN_UP_ROUTE = /^\/s\/:key$|\/(?:resend|rejoin)$/;

interface Visit {
  waitlist: Waitlist;
  workspaceId: string;
}

/** The way in for the keyless routes: find the waitlist, count the request, and check where it comes from. */
@Injectable()
export class FormAccess implements RoutePlugin {
  private readonly admitted = new WeakMap<FastifyRequest, Visit>();

  constructor(
    private readonly waitlists: WaitlistsService,
    private readonly tenants: TenantCache,
    private readonly limiter: Limiter,
    private readonly throttler: PlanThrottlerGuard,
    private readonly publicUrl: PublicUrl,
    private readonly links: Links,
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
      const { waitlist } = this.admitted.get(request) ?? {};
      const { token } = request.params as { token?: string };
      const formUrl =
        waitlist && (waitlist.landing_url ?? (waitlist.form_enabled ? this.links.form(waitlist) : undefined));
      done(
        null,
        this.asPage(reply, errorPage(JSON.parse(payload as string) as ErrorBody, { waitlist, token, formUrl })),
      );
    });
  }

  private async admit(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const { key, token } = request.params as { key: string; token?: string };
    const waitlist = isStorable(key) ? await this.waitlists.find(key) : undefined;
    const tenant = waitlist && (await this.tenants.find(waitlist.tenant_id));
    if (tenant) this.admitted.set(request, { waitlist, workspaceId: tenant.workspace_id });
    // A subscriber's own page works with the form off, and during a suspension: people can always leave.
    if (!tenant || !(waitlist.form_enabled || token)) {
      await this.throttler.admit(request, reply);
      throw notFound('form');
    }

    const { origin } = request.headers;
    const sites = sitesOf(waitlist);
    const isKnown = origin === undefined || this.isOwn(origin, request) || sites.includes(origin);
    reply.header('vary', 'origin');
    if (origin && isKnown)
      reply.header('access-control-allow-origin', origin).header('access-control-expose-headers', 'Retry-After');
    // An inbox sends all its users' one-click requests from a few addresses. That route counts only those that fail.
    if (
      request.method === 'OPTIONS' ||
      (request.method === 'POST' && request.routeOptions.url!.endsWith('/unsubscribe'))
    )
      return;

    await this.count(request, reply);
    if (tenant.suspended && !token)
      throw new ApiError('WORKSPACE_SUSPENDED', "This form is closed, because its owner's workspace is suspended.");
    // A page with `no-referrer` posts as the origin `null`. It may not read the answer.
    if (isKnown || token || request.method === 'GET' || (origin === 'null' && sites.length > 0)) return;
    throw new ApiError('INSUFFICIENT_SCOPE', 'This site may not post to this waitlist.', {
      suggestion: "Add the site's origin to the waitlist's allowed_origins.",
    });
  }

  /**
   * An address has one allowance for all of a workspace's waitlists, and none that workspaces share: a crowd behind one address
   * at one launch must not close it to the others. It is charged first, so that its flood takes nothing from the waitlist.
   */
  async count(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const { waitlist, workspaceId } = this.admitted.get(request)!;
    const isSignUp = request.method === 'POST' && SIGN_UP_ROUTE.test(request.routeOptions.url!);
    const category: FormCategory = isSignUp ? 'sign_ups' : 'views';
    request.caller = { key: `${workspaceId} ${await this.throttler.getTracker(request)}`, plan: FORM_PLAN };
    await this.throttler.admit(request, reply, { category });

    request.caller = { key: waitlist.key, plan: FORM_PLAN };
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
    const { waitlist } = this.admitted.get(reply.request) ?? {};
    const { token } = reply.request.params as { token?: string };
    const shown = waitlist?.form_enabled || token !== undefined ? waitlist : undefined;
    reply.type('text/html; charset=utf-8').headers({
      'content-security-policy': contentPolicy(shown, waitlist ? sitesOf(waitlist) : []),
      'referrer-policy': 'same-origin',
      'cache-control': 'no-store',
      'x-robots-tag': 'noindex',
    });
    return page;
  }

  /** Lets this browser back in to a subscriber's page. Over HTTPS, also from a form on another site. */
  remember(reply: FastifyReply, statusToken: string): void {
    const { pathname: path, protocol } = new URL(this.links.form(this.waitlistOf(reply.request)));
    const secure = protocol === 'https:';
    const cookie = { name: PLACE_COOKIE, value: statusToken, path, maxAge: COOKIE_SECONDS, httpOnly: true, secure };
    reply.header('set-cookie', stringifySetCookie({ ...cookie, sameSite: secure ? 'none' : 'lax' }));
  }

  rememberedToken({ headers }: FastifyRequest): string | undefined {
    return /^\w+$/.exec(parseCookie(headers.cookie ?? '')[PLACE_COOKIE] ?? '')?.[0];
  }

  private isOwn(origin: string, { headers }: FastifyRequest): boolean {
    return origin === new URL(this.publicUrl.origin).origin || URL.parse(origin)?.host === headers.host;
  }
}

/** The other sites that may post the form. */
function sitesOf({ allowed_origins, landing_url }: Waitlist): string[] {
  return landing_url ? [...allowed_origins, new URL(landing_url).origin] : allowed_origins;
}

/** A script says so by sending JSON or by asking for it. */
export function wantsPage({ headers }: FastifyRequest): boolean {
  return !`${headers['content-type']} ${headers.accept}`.includes('application/json');
}
