import type { ServerResponse } from 'node:http';
import { type CallHandler, type ExecutionContext, type NestInterceptor, UseInterceptors } from '@nestjs/common';
import { INTERCEPTORS_METADATA } from '@nestjs/common/constants';
import { finalize, type Observable } from 'rxjs';
import type { Slots } from '../limiter/decision';
import type { Exchange } from './transports';

/** What marks a method of a gateway, a microservice or a resolver. Their packages may not be installed. */
const MESSAGE_HANDLER_METADATA = ['websockets:message_mapping', 'microservices:pattern', 'graphql:resolver_type'];
const WEBSOCKET_OPEN = 1;

/** By a call's arguments, which are the one object that its guards and its interceptors share. A guard may be bound twice. */
const slotsOfCalls = new WeakMap<object, Slots[]>();

const handlerEnd: NestInterceptor = {
  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const taken = slotsOfCalls.get(context.getArgs());
    if (!taken) return next.handle();
    for (const slots of taken) slots.keep();
    return next.handle().pipe(finalize(() => taken.forEach((slots) => void slots.free())));
  },
};

/**
 * A guard cannot see a message's handler end, so such a handler gets an interceptor. A global one would slow every HTTP
 * route. Call it before Nest binds the handler.
 */
export function watchIfMessageHandler(prototype: object, name: string, handler: object): void {
  if (!MESSAGE_HANDLER_METADATA.some((key) => Reflect.hasMetadata(key, handler))) return;
  const interceptors = Reflect.getMetadata(INTERCEPTORS_METADATA, handler) as unknown[] | undefined;
  if (!interceptors?.includes(handlerEnd)) UseInterceptors(handlerEnd)(prototype, name, { value: handler });
}

/** Holds the slots until the reply or the handler ends, or the client goes. */
export function freeWhenDone(slots: Slots, { req, res }: Exchange, context: ExecutionContext | undefined): void {
  const response = (res.raw ?? res) as Partial<ServerResponse>;
  if (response.req) freeAfterReply(slots, response as ServerResponse);
  else if (context?.getType() === 'ws' && hasLeft(req)) void slots.free();
  else if (context) slotsOfCalls.set(context.getArgs(), [...(slotsOfCalls.get(context.getArgs()) ?? []), slots]);
}

function freeAfterReply(slots: Slots, response: ServerResponse): void {
  const { socket } = response.req;
  if (socket.destroyed || response.writableEnded) return void slots.free();

  const free = () => {
    socket.off('close', free);
    void slots.free();
  };
  slots.keep();
  response.once('finish', free).once('close', free);
  // A pipelined reply that is waiting for its turn is not told that the connection has closed.
  if (!response.socket) socket.once('close', free);
}

/** For a Socket.IO client, or one of `ws`. */
function hasLeft({ disconnected, readyState }: { disconnected?: boolean; readyState?: number }): boolean {
  return disconnected ?? (readyState !== undefined && readyState > WEBSOCKET_OPEN);
}
