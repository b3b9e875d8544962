import type { Ropeline } from './client';
import type { Subscriber } from './generated/resources';

const BATCH_SIZE = 200;

/**
 * Makes a lead of each subscriber, with their answers as its metadata. Someone who is a lead already is left as they are. The
 * key needs `leads:write`.
 */
export async function addToLeads(
  client: Ropeline,
  subscribers: readonly Pick<Subscriber, 'email' | 'name' | 'phone' | 'metadata'>[],
  { source = 'waitlist', tags = [] }: { source?: string; tags?: string[] } = {},
): Promise<{ added: number; existing: number; failed: { email: string; message: string }[] }> {
  const summary: Awaited<ReturnType<typeof addToLeads>> = { added: 0, existing: 0, failed: [] };
  for (let start = 0; start < subscribers.length; start += BATCH_SIZE) {
    const operations = subscribers.slice(start, start + BATCH_SIZE).map(({ email, name, phone, metadata }) => ({
      op: 'create' as const,
      data: { email, name, phone, metadata, source, tags },
    }));
    const { results } = await client.leads.batch({ operations });
    for (const [index, { error }] of results.entries()) {
      if (!error) summary.added += 1;
      else if (error.code === 'DUPLICATE_LEAD') summary.existing += 1;
      else summary.failed.push({ email: operations[index]!.data.email, message: error.message });
    }
  }
  return summary;
}
