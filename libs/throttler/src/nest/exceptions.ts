import { ForbiddenException, type HttpException, ServiceUnavailableException } from '@nestjs/common';
import { ThrottlerException } from '@nestjs/throttler';
import type { Refusal, Unavailability } from '../limiter/decision';
import { describePeriod } from '../plans/describe-period';

export function defaultException(decision: Refusal | Unavailability): HttpException {
  if (decision.outcome === 'unavailable')
    return new ServiceUnavailableException('Rate limits cannot be checked at the moment.');

  const { policy } = decision.cause;
  const { name, limit } = policy;
  switch (decision.outcome) {
    case 'limited':
      return new ThrottlerException(`Too many requests: the "${name}" limit is ${limit} ${describePeriod(policy)}.`);
    case 'blocked':
      return new ThrottlerException('Temporarily blocked after too many refused requests.');
    case 'not-in-plan':
      return new ForbiddenException(`This request is more than the plan's "${name}" limit of ${limit} allows.`);
  }
}

/** Under a flood, capturing a stack for each refusal would cost more than deciding it. */
export function withoutStack<Made extends Error | undefined>(create: () => Made): Made {
  const { stackTraceLimit } = Error;
  // With a limit of 0, V8 still decodes the top frame.
  Error.stackTraceLimit = undefined as never;
  try {
    const error = create();
    if (error instanceof Error) error.stack ??= `${error.name}: ${error.message}`;
    return error;
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}
