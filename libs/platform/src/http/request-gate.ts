import { Injectable, Logger } from '@nestjs/common';
import { ExecutionContextHost } from '@nestjs/core/helpers/execution-context-host';
import { Authenticator, presentedSecret, type Principal, sessionTokenOf, SignIns } from '@ropeline/auth';
import { ApiError } from '@ropeline/errors';
import { ACCOUNT, DASHBOARD, dashboardCaller } from '@ropeline/plans';
import { PlanThrottlerGuard, RATE_LIMIT_HEADERS } from '@ropeline/throttler';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { refuseWrongMethod } from './client-errors';

/**
 * The way in for every request: principal, limiter, access. Nest runs its guards only after routing and parsing, so this runs
 * before both. That way an unknown path or a broken body is counted too, and no body is read for a request that is refused.
 */
@Injectable()
export class RequestGate {
  private hasHintedAtProxy = false;

  constructor(
    private readonly authenticator: Authenticator,
    private readonly signIns: SignIns,
    private readonly throttler: PlanThrottlerGuard,
  ) {}

  async admit(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const { headers } = request;
    const { route, isPublic } = request.routeOptions.config;
    if (headers['x-forwarded-for'] !== undefined) this.hintAtProxy(request);
    // A request that matches no route is counted, and then gets a 405 or the router's 404.
    const access = route?.access ?? 'anyone';
    if (access === 'public' || isPublic) return;

    const presented = presentedSecret(headers);
    const secret = (request.secret = presented ?? sessionTokenOf(headers));
    const mayBeOperator = route !== undefined && (access === 'operator' || access === 'anyone');
    let principal: Principal | undefined;
    if (presented !== undefined) principal = await this.authenticator.identify(presented, mayBeOperator);
    else if (secret !== undefined) principal = await this.signIns.find(secret, headers);
    if (principal?.type === 'operator' && mayBeOperator) return enter(request, principal);

    let key = principal?.type === 'key' ? principal : undefined;
    let category = route?.category ?? ACCOUNT;
    let denial: ApiError | undefined;
    let isLookingAround = false;
    if (key && presented === undefined && access !== 'anyone') {
      const switched = await this.signIns.inRequestedEnvironment(key, headers);
      if (switched) key = switched;
      else denial = new ApiError('INSUFFICIENT_SCOPE', 'This sign-in cannot use that environment.');
      isLookingAround = request.method === 'GET' && route?.endpoint?.returns !== 'csv';
    }
    if (key) enter(request, key);
    request.caller = key?.caller;
    if (key && isLookingAround) {
      if (category === ACCOUNT) category = DASHBOARD;
      else request.caller = dashboardCaller(key.caller);
    }
    request.category = category;

    try {
      if (route)
        await this.throttler.canActivate(
          new ExecutionContextHost([request, reply], route.controller, route.handler),
          category,
        );
      else await this.throttler.admit(request, reply, { category });
    } catch (refusal) {
      if (!key?.workspace.suspended) throw refusal;
      // Waiting would not help, so nothing may tell the client to wait.
      for (const name of RATE_LIMIT_HEADERS) reply.removeHeader(name);
      throw this.authenticator.denial('any-key', secret, key)!;
    }

    if (!route) refuseWrongMethod(request, reply);
    if (access !== 'anyone') denial ??= this.authenticator.denial(access, secret, key);
    if (denial) throw denial;
  }

  private hintAtProxy({ ip, ips = [], headers }: FastifyRequest): void {
    // `ips` has the socket's address and those that were believed. Any more came from a proxy that is not trusted.
    if (this.hasHintedAtProxy || ips.length > String(headers['x-forwarded-for']).split(',').length) return;
    this.hasHintedAtProxy = true;
    new Logger('Request').warn(
      `Ignoring X-Forwarded-For from ${ip}. If that is your proxy, add it to ROPELINE_TRUST_PROXY.`,
    );
  }
}

function enter(request: FastifyRequest, principal: Principal): void {
  request.context = {
    principal,
    tenantId: principal.tenantId,
    workspaceId: principal.type === 'key' ? principal.workspace.id : undefined,
    commitWith: [],
  };
}
