import type { Ropeline } from './client';

/** All that a workspace holds on one person. The key needs `leads:read` and `subscribers:read`. */
export async function exportPerson(client: Ropeline, email: string) {
  const [as_lead, as_subscriber] = await Promise.all([
    client.leads.exportPerson({ email }),
    client.subscribers.exportPerson({ email }),
  ]);
  return { email, as_lead, as_subscriber };
}

/** Erases all of that, and gives the numbers of records deleted. The key needs `leads:write` and `subscribers:write`. */
export async function erasePerson(client: Ropeline, email: string): Promise<{ leads: number; subscribers: number }> {
  const leads = await client.leads.erasePerson({ email });
  const subscribers = await client.subscribers.erasePerson({ email });
  return { leads: leads.deleted, subscribers: subscribers.deleted };
}
