import type { Ropeline } from '@ropeline/sdk';

const OWNER = 'amara@summit.example';
const OTHERS = {
  'jonas@summit.example': 'owner',
  'priya@summit.example': 'member',
  'wen@summit.example': 'viewer',
} as const;

/** Invites a team, of whom the last has not come yet. Gives a link that signs in as its first owner. */
export async function gatherTeam(owner: Ropeline, { admin }: Ropeline): Promise<string> {
  const { id } = (await owner.status.get()).workspace;
  const linkFor = async (member: string) => (await admin.workspaces.signInLink(id, { member })).url;
  await owner.members.create({ email: OWNER, role: 'owner' });
  for (const [email, role] of Object.entries(OTHERS)) {
    await owner.members.create({ email, role });
    if (role === 'viewer') continue;
    const [server, token] = (await linkFor(email)).split(/#code=|&/);
    await fetch(`${server}session`, { method: 'POST', headers: { authorization: `Bearer ${token}` } });
  }
  return linkFor(OWNER);
}
