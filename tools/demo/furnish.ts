import type { LeadStatus, Ropeline } from '@ropeline/sdk';
import { chance, daysAgo, pick, someone } from './made-up';

const STATUSES: LeadStatus[] = ['new', 'contacted', 'qualified', 'follow_up', 'converted', 'lost'];
export const DOMAINS = ['news.example', 'social.example', 'search.example', 'blog.example', 'forum.example'];

export function newLead() {
  return {
    ...someone(),
    source: pick(['website', 'webinar', 'referral', 'conference'], 1.5),
    status: pick(STATUSES, 1.6),
  };
}

/** Fills the first workspace through the API, and adds a few more for the operator to see. */
export async function furnish(owner: Ropeline, operator: Ropeline) {
  const { id } = (await owner.status.get()).workspace;
  await operator.admin.workspaces.update(id, { name: 'Summit' });
  for (const [name, plan] of Object.entries({
    'Alder Labs': 'pro',
    Fernway: 'scale',
    'Harbor Analytics': 'enterprise',
  })) {
    const slug = name.replace(' ', '').toLowerCase();
    const other = await operator.admin.workspaces.create({ name, plan, external_id: `crm-${slug}` });
    await operator.admin.members.create(other.id, { email: `owner@${slug}.example`, role: 'owner' });
  }

  const operations = Array.from({ length: 400 }, () => ({
    op: 'upsert' as const,
    data: { ...newLead(), created_at: daysAgo(60 * chance() ** 1.5) },
  }));
  await owner.leads.batch({ operations });

  const { key: waitlist } = (await owner.waitlists.list()).data[0]!;
  await owner.waitlists.update(waitlist, {
    name: 'Summit early access',
    form_enabled: true,
    double_opt_in: true,
    description: 'Plan your next climb in minutes. We open this spring, a few hundred people at a time.',
    accent_color: '#0f766e',
    invitation_url: 'https://summit.example/start',
  });
  const rows = Array.from({ length: 1_500 }, (_, number) => {
    const { email, name } = someone();
    const referrer = number > 50 && chance() < 0.3 ? `code${Math.floor(50 * chance() ** 2)}` : '';
    return [email, name, `code${number}`, referrer, pick(DOMAINS, 2), daysAgo(29 * (1 - number / 1_500) ** 1.6)].join(
      ',',
    );
  });
  await owner.subscribers.import(
    waitlist,
    ['email,name,referral code,referred by,referring domain,joined at', ...rows].join('\n'),
  );

  const website = await owner.keys.create({ name: 'Website' });
  const sync = await owner.keys.create({ name: 'CRM sync', scopes: ['leads:read', 'leads:write'] });
  await owner.keys.create({ name: 'Staging', environment: 'sandbox', expires_at: daysAgo(-30) });
  return { waitlist, websiteKey: website.secret, syncKey: sync.secret };
}
