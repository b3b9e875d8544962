import { Injectable } from '@nestjs/common';
import type { WriteContext } from '@ropeline/database';
import { ApiError } from '@ropeline/errors';
import { isStorable } from '@ropeline/fields';
import { Caps } from '@ropeline/platform';
import { LRUCache } from 'lru-cache';
import { EntityManager } from 'typeorm';
import { tokenFor } from '../subscribers/links';
import type { SignedUp } from '../subscribers/subscriber.schemas';
import { SubscribersService } from '../subscribers/subscribers.service';
import type { Waitlist } from '../waitlists/waitlist.entity';
import { isKnownTo } from '../writing/operations';
import { looksLikeCode } from '../writing/referrals';
import { SubscriberWriter } from '../writing/subscriber-writer';
import { newcomerFrom, type Submission, textOf } from './submission';

/** What is known of whoever sent a form. */
export interface Sender {
  address: string;
  rememberedToken: string | undefined;
}

/** A subscriber, for the browser that signed them up. */
export type OwnPlace = SignedUp & { statusToken: string };

/** How long the form may be wrong about its list being full. A sign-up never is. */
const FULLNESS_MS = 1_000;

@Injectable()
export class FormSignUps {
  private readonly fullness = new LRUCache<number, boolean>({
    max: 10_000,
    ttl: FULLNESS_MS,
    fetchMethod: async (tenantId) =>
      (await this.caps.usage(this.manager, tenantId, ['max_subscribers'])).some(({ used, limit }) => used >= limit),
  });

  constructor(
    private readonly manager: EntityManager,
    private readonly caps: Caps,
    private readonly subscribers: SubscribersService,
    private readonly writer: SubscriberWriter,
  ) {}

  async isFull({ tenant_id }: Waitlist): Promise<boolean> {
    return this.caps.isInCatalogue('max_subscribers') && this.fullness.forceFetch(tenant_id);
  }

  async isFriends(waitlist: Waitlist, ref: string | undefined): Promise<boolean> {
    return ref !== undefined && isStorable(ref) && this.subscribers.hasCode(waitlist, ref);
  }

  /** Other sites put their own name in `ref`, as in `?ref=producthunt`. Gives that name, and nothing for a referral code. */
  async sourceIn(waitlist: Waitlist, ref: string | undefined): Promise<string | undefined> {
    return ref === undefined || looksLikeCode(ref) || (await this.isFriends(waitlist, ref)) ? undefined : ref;
  }

  /** Anyone can type an address, so a repeat from another browser gives nothing. The error is a fault in the fields. */
  async signUp(
    context: WriteContext,
    waitlist: Waitlist,
    submission: Submission,
    { address, rememberedToken }: Sender,
  ): Promise<OwnPlace | ApiError | undefined> {
    const { ref, nonce, answers } = submission;
    const source = await this.sourceIn(waitlist, ref);
    const origin = source
      ? { ref: source, referring_domain: textOf(answers.referring_domain) ?? source }
      : ref && { referred_by: ref };
    const data = newcomerFrom(submission, { ...answers, ...origin }, address);
    if (data instanceof ApiError) return data;

    const visitor = { statusToken: nonce && tokenFor(waitlist, 'status', nonce, data.email), rememberedToken };
    return this.writer
      .one(context, waitlist.id, { op: 'sign_up', data, visitor }, (outcome) => {
        const { status_token: statusToken } = outcome.subscriber;
        const isTheirs = outcome.effect === 'created' || isKnownTo(visitor, outcome.subscriber);
        return isTheirs ? { ...this.subscribers.present(outcome), statusToken } : undefined;
      })
      .catch(inVisitorsWords);
  }
}

/** A visitor has nothing to do with the owner's plan. */
function inVisitorsWords(error: unknown): never {
  const details = error instanceof ApiError && error.detailsOf('PLAN_LIMIT_REACHED');
  if (!details) throw error;
  const { cap, limit } = details;
  throw new ApiError('PLAN_LIMIT_REACHED', 'This waitlist is full for now.', {
    details: { cap, limit },
    suggestion: 'Please try again in a few days.',
  });
}
