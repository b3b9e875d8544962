import { Injectable } from '@nestjs/common';
import { FORM_PLAN, type FormCategory } from '@ropeline/plans';
import { PlanThrottlerGuard } from '@ropeline/throttler';
import type { FastifyReply, FastifyRequest } from 'fastify';

/** The limits of the keyless routes. */
@Injectable()
export class FormLimits {
  constructor(private readonly throttler: PlanThrottlerGuard) {}

  /** Charges the address and the waitlist together or not at all, so one address's flood takes nothing from the others. */
  async admit(
    request: FastifyRequest,
    reply: FastifyReply,
    waitlistKey: string,
    category: FormCategory,
  ): Promise<void> {
    request.quota = {
      key: `${waitlistKey} ${await this.throttler.getTracker(request)}`,
      workspace: waitlistKey,
      plan: FORM_PLAN,
    };
    await this.throttler.admit(request, reply, { category });
  }

  /** For a request that names no open form. */
  async admitStranger(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    await this.throttler.admit(request, reply);
  }
}
