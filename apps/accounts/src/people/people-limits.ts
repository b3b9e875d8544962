import { Injectable } from '@nestjs/common';
import { ApiError } from '@ropeline/errors';
import { FORM_PLAN, type PeopleCategory } from '@ropeline/plans';
import { Limiter } from '@ropeline/throttler';
import type { FastifyReply } from 'fastify';

const REFUSALS: Record<PeopleCategory, string> = {
  'sign_in.address': 'Too many sign-ins have been asked for from your network.',
  'sign_in.inbox_from_address': 'Too many sign-ins have been asked for with this email from your network.',
  'sign_in.inbox': 'Too many sign-ins have been asked for with this email.',
  invitations: 'This workspace has mailed as many invitations as it may in a day.',
  webhook_tests: 'This workspace has sent as many test events as it may for now.',
};

/** Limits the mail and the test events that a caller can have sent to those who did not ask for them. */
@Injectable()
export class PeopleLimits {
  constructor(private readonly limiter: Limiter) {}

  async charge(reply: FastifyReply, category: PeopleCategory, who: string): Promise<void> {
    const decision = await this.limiter.consume({ key: `${category} ${who}`, plan: FORM_PLAN }, category);
    // An outage that lets everything through must not let codes be guessed without end.
    if (decision.outcome === 'unavailable' || decision.usage.length === 0)
      throw new ApiError('SERVICE_UNAVAILABLE', 'Rate limits cannot be checked at the moment.');
    if (decision.outcome === 'admitted') return;

    const { policy, resetIn, resetTime } = decision.cause;
    const retry_after = Math.max(1, resetIn);
    reply.header('retry-after', retry_after);
    throw new ApiError('RATE_LIMIT_EXCEEDED', REFUSALS[category], {
      details: { policy: policy.name, limit: policy.limit, reset_time: resetTime, retry_after },
    });
  }
}
