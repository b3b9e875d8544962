import type { Access, Caller } from '@ropeline/auth';
import type { Category } from '@ropeline/plans';

/** What the request pipeline needs to know of a route. A route without it is open to the operator alone. */
export interface RouteRules {
  access: Access | 'public';
  category?: Category;
  /** How the handler's result goes into the success envelope. Absent where the handler shapes its own reply. */
  envelope?: 'data' | 'page';
  creates?: true | ((result: never) => boolean);
  bodyLimit?: number;
  refusesQuery?: boolean;
  refusesBody?: boolean;
}

declare module 'fastify' {
  interface FastifyContextConfig {
    rules?: RouteRules;
  }

  interface FastifyRequest {
    caller: Caller | undefined;
  }
}
