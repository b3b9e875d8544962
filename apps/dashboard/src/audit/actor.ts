import type { Actor } from '@ropeline/sdk';

export function actorInWords({ type, name }: Actor): string {
  return { key: `The key “${name}”`, member: name ?? '', operator: 'The operator', billing: 'Billing' }[type];
}
