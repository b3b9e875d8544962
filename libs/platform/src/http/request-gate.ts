import { Injectable, Logger } from '@nestjs/common';
import { Authenticator, presentedSecret } from '@ropeline/auth';
import { ACCOUNT } from '@ropeline/plans';
import { PlanThrottlerGuard } from '@ropeline/throttler';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { RouteRules } from './route';

const UNDECLARED_ROUTE: RouteRules = { access: 'operator' };

/**
 * The way in for every request: key, limiter, access. Nest runs its guards only after routing and parsing, so this runs
 * before both. That way an unknown path or a broken body is counted too, and no body is read for a request that is refused.
 */
@Injectable()
export class RequestGate {
  private hasHintedAtProxy = false;

  constructor(
    private readonly authenticator: Authenticator,
    private readonly throttler: PlanThrottlerGuard,
  ) {}

  async admit(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    // A request that matches no route is counted, and then left to the router's 404.
    const rules = request.is404 ? undefined : (request.routeOptions.config.rules ?? UNDECLARED_ROUTE);
    if (request.headers['x-forwarded-for'] !== undefined) this.hintAtProxy(request);
    const access = rules?.access;
    if (access === 'public') return;

    const secret = presentedSecret(request.headers);
    if (secret !== undefined) {
      if (access === 'operator' && (await this.authenticator.isOperator(secret))) return;
      request.caller = await this.authenticator.findCaller(secret);
    }

    await this.throttler.admit(request, reply, { category: rules?.category ?? ACCOUNT });

    const denial = access && this.authenticator.denial(access, secret, request.caller);
    if (denial) throw denial;
  }

  private hintAtProxy({ ip, ips = [] }: FastifyRequest): void {
    if (this.hasHintedAtProxy || ips.length > 1) return;
    this.hasHintedAtProxy = true;
    new Logger('Request').warn(
      `Ignoring X-Forwarded-For from ${ip}. If that is your proxy, add it to ROPELINE_TRUST_PROXY.`,
    );
  }
}
