import { Injectable, Logger } from '@nestjs/common';
import { ExecutionContextHost } from '@nestjs/core/helpers/execution-context-host';
import {
  Authenticator,
  LiveCatalogue,
  presentedSecret,
  type Principal,
  sessionTokenOf,
  SignIns,
  type WorkspacePrincipal,
} from '@ropeline/auth';
import { ApiError } from '@ropeline/errors';
import { ACCOUNT, DASHBOARD, dashboardCaller } from '@ropeline/plans';
import { type Caller, PlanThrottlerGuard, RATE_LIMIT_HEADERS } from '@ropeline/throttler';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Quotas } from '../limits/quotas';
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
    private readonly catalogue: LiveCatalogue,
    private readonly quotas: Quotas,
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
    const signIn = presented === undefined && secret !== undefined ? await this.signIns.find(secret) : undefined;
    request.signIn = signIn;
    let principal: Principal | undefined;
    if (presented !== undefined) principal = await this.authenticator.identify(presented, mayBeOperator);
    else if (signIn) principal = await this.signIns.principalOf(signIn, headers);
    if (principal?.type === 'operator' && mayBeOperator) return enter(request, principal);

    let insider = principal?.type === 'operator' ? undefined : principal;
    let category = route?.category ?? ACCOUNT;
    let denial: ApiError | undefined;
    let isLookingAround = false;
    if (insider && signIn && access !== 'anyone') {
      const switched = await this.signIns.enter(insider, headers);
      if (switched) insider = switched;
      else denial = new ApiError('INSUFFICIENT_SCOPE', 'This sign-in cannot use that environment.');
      isLookingAround = request.method === 'GET' && route?.endpoint?.returns !== 'csv';
    }
    if (insider) {
      enter(request, insider);
      request.caller = callerFor(insider, category, isLookingAround);
    }
    if (isLookingAround && category === ACCOUNT) category = DASHBOARD;
    request.category = category;

    if (request.caller && !this.catalogue.isCurrent(request.caller.plan)) await this.catalogue.refresh();
    try {
      await this.quotas.around(request, () =>
        route
          ? this.throttler.canActivate(
              new ExecutionContextHost([request, reply], route.controller, route.handler),
              category,
            )
          : this.throttler.admit(request, reply, { category }),
      );
    } catch (refusal) {
      if (!insider?.workspace.suspended) throw refusal;
      // Waiting would not help, so nothing may tell the client to wait.
      for (const name of RATE_LIMIT_HEADERS) reply.removeHeader(name);
      throw this.authenticator.denial('any-key', secret, insider)!;
    }

    if (!route) refuseWrongMethod(request, reply);
    if (access !== 'anyone') denial ??= this.authenticator.denial(access, secret, insider);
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

function callerFor({ type, id, caller }: WorkspacePrincipal, category: string, isLookingAround: boolean): Caller {
  if (category !== ACCOUNT) return isLookingAround ? dashboardCaller(caller) : caller;
  // Members share the plan's counters but not the account's, or one could keep an owner from removing them.
  return type === 'member' ? { ...caller, key: id } : caller;
}

function enter(request: FastifyRequest, principal: Principal): void {
  request.context = {
    principal,
    tenantId: principal.tenantId,
    workspaceId: principal.type === 'operator' ? undefined : principal.workspace.id,
    requestId: request.id,
    signInHash: request.signIn?.token_hash,
    commitWith: [],
  };
}
