import { hash, randomUUID } from 'node:crypto';
import { Body, Controller, Get, NotFoundException, Param, Post, Req } from '@nestjs/common';
import { newId } from '@ropeline/database';
import { searchTextOf } from '@ropeline/fields';
import { DataSource, type EntityManager } from 'typeorm';
import { z } from 'zod';
// eslint-disable-next-line @nx/enforce-module-boundaries -- the comparison needs the very same position structure
import { rankKeyOf } from '../../../../apps/subscribers/src/ranking/rank-key';
import type { AuthedRequest } from '../serve-baseline';
import { publish, Subscriber, Waitlist } from './entities';

const signUpSchema = z.strictObject({ email: z.email().toLowerCase() });
const viewSchema = z.strictObject({ visitor_id: z.string().max(500) });

@Controller('v1/waitlist/:key')
export class WaitlistController {
  constructor(private readonly dataSource: DataSource) {}

  @Get('subscribers/:id')
  async get(@Req() { account }: AuthedRequest, @Param('key') key: string, @Param('id') id: string) {
    const { manager } = this.dataSource;
    const waitlist = await findWaitlist(manager, account.tenant, key);
    const subscriber = await manager.getRepository(Subscriber).findOneBy({ id, waitlist_id: waitlist.id });
    if (!subscriber) throw new NotFoundException();
    return { success: true, data: await placed(manager, subscriber) };
  }

  @Post('sign-up')
  signUp(
    @Req() { account }: AuthedRequest,
    @Param('key') key: string,
    @Body({ schema: signUpSchema }) { email }: z.infer<typeof signUpSchema>,
  ) {
    return this.dataSource.transaction(async (manager) => {
      const waitlist = await findWaitlist(manager, account.tenant, key, { mode: 'for_no_key_update' });
      const subscribers = manager.getRepository(Subscriber);
      const known = await subscribers.findOneBy({ email, waitlist_id: waitlist.id });
      if (known) return { success: true, data: await placed(manager, known) };

      const now = new Date();
      const standing = {
        waitlist_id: waitlist.id,
        status: 'waiting',
        points: waitlist.signup_points,
        joined_at: now,
        join_number: waitlist.last_join_number + 1,
      };
      const codes = { referral_code: randomUUID().slice(-12), status_token: randomUUID() };
      const subscriber = {
        ...standing,
        ...codes,
        id: newId('sub'),
        email,
        mailbox: email,
        rank_key: rankKeyOf(standing),
        referral_count: 0,
        metadata: {},
        updated_at: now,
      };
      await manager.getRepository(Waitlist).update({ id: waitlist.id }, { last_join_number: standing.join_number });
      await subscribers.insert({ ...subscriber, search_text: searchTextOf(subscriber) });
      await manager.query(`SELECT rank_move(ARRAY[$1], '{1}')`, [subscriber.rank_key]);
      await manager.query(
        `INSERT INTO sign_up_counts VALUES ($1, 'day', $2, 1), ($1, 'domain', '', 1)
         ON CONFLICT (waitlist_id, dimension, value) DO UPDATE SET subscribers = sign_up_counts.subscribers + 1`,
        [waitlist.id, now.toISOString().slice(0, 10)],
      );
      const data = await placed(manager, subscriber);
      await publish(manager, account.tenant, 'subscriber.created', data);
      return { success: true, data };
    });
  }

  @Post('log-view')
  async logView(
    @Req() { account }: AuthedRequest,
    @Param('key') key: string,
    @Body({ schema: viewSchema }) { visitor_id }: z.infer<typeof viewSchema>,
  ) {
    const { id, salt } = await findWaitlist(this.dataSource.manager, account.tenant, key);
    await this.dataSource.query(`SELECT log_views(ARRAY[$1::int], ARRAY[$2], ARRAY[''])`, [
      id,
      hash('sha256', salt + visitor_id, 'base64url').slice(0, 22),
    ]);
    return { success: true, data: { logged: true } };
  }
}

async function findWaitlist(
  manager: EntityManager,
  tenant_id: number,
  key: string,
  lock?: { mode: 'for_no_key_update' },
): Promise<Waitlist> {
  const waitlist = await manager.getRepository(Waitlist).findOne({ where: { key, tenant_id }, lock });
  if (!waitlist) throw new NotFoundException();
  return waitlist;
}

async function placed(manager: EntityManager, subscriber: Subscriber) {
  const [rank] = await manager.query<[{ position: number }]>('SELECT rank_position($1) AS position', [
    subscriber.rank_key,
  ]);
  return Object.assign(subscriber, rank);
}
