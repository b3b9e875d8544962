import { Injectable, Logger } from '@nestjs/common';
import { Authenticator, type Caller, presentedSecret, sessionTokenOf, SignIns } from '@ropeline/auth';
import { ACCOUNT, type Category, DASHBOARD } from '@ropeline/plans';
import { Limiter, PlanThrottlerGuard } from '@ropeline/throttler';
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
    private readonly signIns: SignIns,
    private readonly throttler: PlanThrottlerGuard,
    private readonly limiter: Limiter,
  ) {}

  async admit(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    // A request that matches no route is counted, and then left to the router's 404.
    const rules = request.is404 ? undefined : (request.routeOptions.config.rules ?? UNDECLARED_ROUTE);
    const { headers } = request;
    if (headers['x-forwarded-for'] !== undefined) this.hintAtProxy(request);
    const access = rules?.access;
    if (access === 'public') return;

    let category = rules?.category ?? ACCOUNT;
    const key = presentedSecret(headers);
    const secret = (request.secret = key ?? sessionTokenOf(headers));
    if (key !== undefined) {
      if (access === 'operator' && (await this.authenticator.isOperator(key))) return;
      request.caller = await this.authenticator.findCaller(key);
    } else if (secret !== undefined) {
      const signedIn = await this.signIns.find(secret);
      if (signedIn === 'operator' && access === 'operator') return;
      if (typeof signedIn === 'object') {
        request.caller = await this.signIns.inRequestedEnvironment(signedIn, headers);
        if (request.method === 'GET' && !rules?.givesFile && this.planIncludes(request.caller, category))
          category = DASHBOARD;
      }
    }

    request.category = category;
    await this.throttler.admit(request, reply, { category });

    const denial = access && this.authenticator.denial(access, secret, request.caller);
    if (denial) throw denial;
  }

  /** Looking around the dashboard spends no quota, but does not open what the plan lacks. */
  private planIncludes({ quota }: Caller, category: Category): boolean {
    return !this.limiter
      .policies(quota)
      .some(({ limit, mode, categories }) => limit === 0 && mode === 'enforce' && categories?.includes(category));
  }

  private hintAtProxy({ ip, ips = [] }: FastifyRequest): void {
    if (this.hasHintedAtProxy || ips.length > 1) return;
    this.hasHintedAtProxy = true;
    new Logger('Request').warn(
      `Ignoring X-Forwarded-For from ${ip}. If that is your proxy, add it to ROPELINE_TRUST_PROXY.`,
    );
  }
}
