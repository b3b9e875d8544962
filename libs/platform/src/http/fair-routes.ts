import type { Socket } from 'node:net';
import { Injectable } from '@nestjs/common';
import { KeyedSemaphore, type Shares, sharesOf } from '@ropeline/database';
import { ACCOUNT } from '@ropeline/plans';
import type { FastifyReply, RouteOptions } from 'fastify';
import { DataSource } from 'typeorm';
import { addHook, type Route } from './route';

const LARGE_BODIES_EACH = 2;
const EXPORTS_EACH = 4;
/** A socket's own buffers take a reply that is shorter. */
const LARGE_REPLY = 64 * 1024;
const VISITORS = 'visitors';

/** Bounds what one workspace's requests hold in memory: large bodies, running exports, and replies that wait for their client. */
@Injectable()
export class FairRoutes {
  private readonly largeBodies = new KeyedSemaphore(LARGE_BODIES_EACH);
  private readonly exports = new KeyedSemaphore(EXPORTS_EACH);
  /** Requests that waited for replies to be read go on one at a time, so that they cannot all pass the bound together. */
  private readonly heldBack = new KeyedSemaphore(1);
  private readonly shares: Shares;

  constructor(dataSource: DataSource) {
    this.shares = sharesOf(dataSource);
  }

  applyTo(options: RouteOptions, { endpoint, category, access, plugin }: Route): void {
    // Not the account's routes: a key that leaves its replies unread must not be able to put off its own revocation.
    if (category !== ACCOUNT) {
      addHook(options, 'preParsing', ({ context }, reply, payload, done) => {
        const workspaceId = context?.workspaceId;
        if (workspaceId === undefined || !this.shares.hasTooMuchUnsent(workspaceId)) return done(null, payload);
        occupy(this.heldBack, workspaceId, reply)
          .then(() => this.shares.untilRepliesAreTaken(workspaceId))
          .then(() => done(null, payload), done);
      });
    }

    const places = endpoint?.returns === 'csv' ? this.exports : endpoint?.bodyLimit && this.largeBodies;
    if (places) {
      addHook(options, 'preParsing', ({ context }, reply, payload, done) => {
        occupy(places, context?.workspaceId ?? '', reply).then(() => done(null, payload), done);
      });
    }

    const keyless = access === 'public' && plugin ? VISITORS : undefined;
    addHook(options, 'onSend', ({ context }, reply, payload, done) => {
      const who = context?.workspaceId ?? keyless;
      if (who !== undefined) {
        this.shares.notice(who);
        if (typeof payload === 'string' && payload.length > LARGE_REPLY && category !== ACCOUNT)
          whenOver(reply, this.shares.holdReply(who, payload.length));
      }
      done(null, payload);
    });
  }
}

async function occupy(places: KeyedSemaphore, workspaceId: string, reply: FastifyReply): Promise<void> {
  whenOver(reply, await places.enter(workspaceId));
}

const endings = new WeakMap<Socket, Set<() => void>>();

/** Once the reply is sent or its client has gone. A pipelined request's reply never closes if its turn does not come. */
function whenOver({ raw, request }: FastifyReply, end: () => void): void {
  const { socket } = request.raw;
  if (socket.destroyed) return end();
  const pending = endings.get(socket) ?? new Set();
  if (!endings.has(socket))
    endings.set(
      socket.once('close', () => pending.forEach((each) => each())),
      pending,
    );
  const once = () => pending.delete(once) && end();
  pending.add(once);
  raw.once('close', once);
}
