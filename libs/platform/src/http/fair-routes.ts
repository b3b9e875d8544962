import { Injectable } from '@nestjs/common';
import { KeyedSemaphore, type Shares, sharesOf } from '@ropeline/database';
import type { FastifyReply, RouteOptions } from 'fastify';
import { DataSource } from 'typeorm';
import { addHook, type Route } from './route';

const LARGE_BODIES_EACH = 2;
const EXPORTS_EACH = 4;
/** A socket's own buffers take a reply that is shorter. */
const LARGE_REPLY = 64 * 1024;

/** Bounds what one workspace's requests hold in memory: large bodies, running exports, and replies that wait for their client. */
@Injectable()
export class FairRoutes {
  private readonly largeBodies = new KeyedSemaphore(LARGE_BODIES_EACH);
  private readonly exports = new KeyedSemaphore(EXPORTS_EACH);
  private readonly shares: Shares;

  constructor(dataSource: DataSource) {
    this.shares = sharesOf(dataSource);
  }

  applyTo(options: RouteOptions, { endpoint }: Route): void {
    const places = endpoint?.returns === 'csv' ? this.exports : endpoint?.bodyLimit && this.largeBodies;
    if (places) {
      addHook(options, 'preParsing', ({ context }, reply, payload, done) => {
        places.enter(context?.workspaceId ?? '').then((leave) => {
          whenOver(reply, leave);
          done(null, payload);
        }, done);
      });
    }

    addHook(options, 'onSend', ({ context }, reply, payload, done) => {
      const workspaceId = context?.workspaceId ?? '';
      this.shares.notice(workspaceId);
      if (typeof payload === 'string' && payload.length > LARGE_REPLY)
        whenOver(reply, this.shares.holdReply(workspaceId, payload.length));
      done(null, payload);
    });
  }
}

/** Once the reply is sent or its client has gone. A pipelined request's reply never closes if its turn does not come. */
function whenOver({ raw, request }: FastifyReply, end: () => void): void {
  const { socket } = request.raw;
  if (socket.destroyed) return end();
  const once = () => {
    raw.off('close', once);
    socket.off('close', once);
    end();
  };
  raw.on('close', once);
  socket.on('close', once);
}
