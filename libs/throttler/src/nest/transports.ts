import { type ExecutionContext, type HttpException, HttpStatus, IntrinsicException } from '@nestjs/common';
import type { HeaderTarget } from './headers';

export interface Exchange {
  req: object;
  res: HeaderTarget;
}

/** Apollo's and Mercurius's, and the usual ones that apps make. */
interface GraphqlContext {
  req?: { res?: HeaderTarget };
  request?: object;
  res?: HeaderTarget;
  reply?: HeaderTarget & { request?: object };
}

/** A message has no reply that could carry headers. */
const NO_RESPONSE: HeaderTarget = Object.freeze({});

/** What stands for the request on each transport: the GraphQL context's request, the socket, or the message's payload. */
export function exchangeOf(context: ExecutionContext): Exchange {
  const args = context.getArgs<unknown[]>();
  switch (context.getType<string>()) {
    case 'http':
      return { req: args[0] as object, res: args[1] as HeaderTarget };
    case 'graphql': {
      // A federation's reference resolver has no field arguments.
      const graphql = Object(args.at(-2)) as GraphqlContext;
      const { req, request, res, reply } = graphql;
      return { req: req ?? request ?? reply?.request ?? graphql, res: res ?? reply ?? req?.res ?? NO_RESPONSE };
    }
    default:
      return { req: Object(args[0]) as object, res: NO_RESPONSE };
  }
}

/** The refusal as the one kind of error that the transport passes to its client. Any other becomes an internal error. */
export async function forTransport(
  error: HttpException,
  context: ExecutionContext,
  retryAfter?: number,
): Promise<Error> {
  const { message } = error;
  const statusCode = error.getStatus();
  const details = { code: HttpStatus[statusCode], statusCode, retryAfter };
  switch (context.getType<string>()) {
    case 'graphql':
      // GraphQL takes over any error's extensions, and Nest does not log an intrinsic one.
      return Object.assign(new IntrinsicException(message), { extensions: details });
    case 'ws': {
      const WsException = await errorClass('@nestjs/websockets', 'WsException');
      return new WsException({
        status: 'error',
        message,
        ...details,
        cause: { pattern: context.switchToWs().getPattern() },
      });
    }
    case 'rpc': {
      const RpcException = await errorClass('@nestjs/microservices', 'RpcException');
      return new RpcException({ status: 'error', message, ...details });
    }
    default:
      return error;
  }
}

type ErrorClass = new (error: object) => Error;

/** Only an app that uses the transport has its package. */
async function errorClass(packageName: string, name: string): Promise<ErrorClass> {
  return ((await import(packageName)) as Record<string, ErrorClass>)[name]!;
}
