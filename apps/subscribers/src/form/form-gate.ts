import { Injectable } from '@nestjs/common';
import { ApiError, type ErrorBody, notFound } from '@ropeline/errors';
import { isStorable } from '@ropeline/fields';
import { FormLimits, type KeylessGate, PublicUrl } from '@ropeline/platform';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Waitlist } from '../waitlists/waitlist.entity';
import { WaitlistsService } from '../waitlists/waitlists.service';
import { CONTENT_POLICY } from './layout';
import { errorPage } from './pages';

const TOO_BUSY = 'Too many requests just now. Please try again in a minute.';

/** The way in for the keyless routes: find the waitlist, count the request, and check where it comes from. */
@Injectable()
export class FormGate implements KeylessGate {
  private readonly admitted = new WeakMap<FastifyRequest, Waitlist>();

  constructor(
    private readonly waitlists: WaitlistsService,
    private readonly limits: FormLimits,
    private readonly publicUrl: PublicUrl,
  ) {}

  async admit(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const { key, token } = request.params as { key: string; token?: string };
    const waitlist = isStorable(key) ? await this.waitlists.find(key) : undefined;
    // A subscriber's own page works with the form off.
    if (!waitlist || !(waitlist.form_enabled || token)) {
      await this.limits.admitStranger(request, reply);
      throw notFound('form');
    }
    this.admitted.set(request, waitlist);

    const { origin } = request.headers;
    const isWelcome = origin === undefined || this.isOwn(origin, request) || waitlist.allowed_origins.includes(origin);
    reply.header('vary', 'origin');
    if (origin && isWelcome)
      reply.header('access-control-allow-origin', origin).header('access-control-expose-headers', 'Retry-After');
    if (request.method === 'OPTIONS') return;

    const isSignUp = request.method === 'POST' && request.routeOptions.url === '/s/:key';
    await this.limits.admit(request, reply, key, isSignUp ? 'sign_ups' : 'views');
    if (isWelcome || token || request.method === 'GET') return;
    throw new ApiError('INSUFFICIENT_SCOPE', 'This site may not post to this waitlist.', {
      suggestion: "Add the site's origin to the waitlist's allowed_origins.",
    });
  }

  waitlistOf(request: FastifyRequest): Waitlist {
    return this.admitted.get(request)!;
  }

  errorPage(reply: FastifyReply, { error, message, status_code }: ErrorBody): string | undefined {
    if (!reply.request.headers.accept?.includes('text/html')) return undefined;
    return this.asPage(reply, errorPage(error, status_code === 429 ? TOO_BUSY : message));
  }

  /** Sets a page's headers, and gives it back. A status page's address is a secret, so no page tells other sites its own. */
  asPage(reply: FastifyReply, page: string): string {
    const framers = ["'self'", ...(this.admitted.get(reply.request)?.allowed_origins ?? [])].filter(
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
