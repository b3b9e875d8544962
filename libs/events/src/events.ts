import { type EventType, MANIFEST } from '@ropeline/manifest';
import type { z } from 'zod';

export interface EventDeclaration {
  /** What a key needs, to have a webhook receive the event. */
  scope: string;
  /** Fields that it does not name are never sent. */
  payload: z.ZodType<object>;
}

export interface Event {
  tenantId: number;
  type: EventType;
  data: object;
  /** The record that it is about, so that it can be forgotten with it. `a/b` is also forgotten with `a`. */
  subject?: string;
}

export type Subject = Required<Pick<Event, 'tenantId' | 'subject'>>;

/** The events that an app declares, and the only way to make one. */
export class Events<Declared extends Record<string, EventDeclaration> = Record<string, EventDeclaration>> {
  constructor(readonly declared: Declared) {}

  create<Type extends keyof Declared & EventType>(
    type: Type,
    tenantId: number,
    data: z.input<Declared[Type]['payload']>,
    subject?: string,
  ): Event {
    if (!(type in MANIFEST.events))
      throw new Error(`No app declares the event ${type}. List it in its app's events, and run \`npm run generate\`.`);
    return { tenantId, type, data: this.declared[type]!.payload.parse(data), subject };
  }
}
