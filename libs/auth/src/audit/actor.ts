import { z } from 'zod';
import { type Environment, OPERATOR } from '../principal';

export const actorSchema = z
  .object({
    type: z.enum(['key', 'member', 'operator', 'billing']),
    id: z.string().nullable().describe('Of the key or the member.'),
    name: z.string().nullable().describe("The key's name or the member's address, as it was then."),
  })
  .meta({ id: 'Actor' });
export type Actor = z.infer<typeof actorSchema>;

/** Who makes a change, and in which request. A `RequestContext` is one. */
export interface Author {
  principal: { type: Actor['type']; id?: string; name?: string; environment?: Environment };
  requestId?: string;
  /** Of a key or a member. */
  workspaceId?: string;
}

export const BY_OPERATOR: Author = { principal: OPERATOR };

export function actorOf({ principal: { type, id, name } }: Author): Actor {
  return { type, id: id ?? null, name: name ?? null };
}
