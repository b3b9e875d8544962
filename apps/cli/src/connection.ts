import { findLocalAccess } from '@ropeline/platform/local-access';
import { Ropeline } from '@ropeline/sdk';
import type { Command } from 'commander';

/** A search takes only so many, and these narrow it enough. */
const SEARCHED_WORDS = 10;

/** A mistake that the user can mend, shown without a stack. */
export class UsageError extends Error {}

export interface GlobalOptions {
  url?: string;
  json?: boolean;
}

/** The embedded server's own token goes only to the address that it wrote down with it. */
export function operatorClient(command: Command): Ropeline {
  const { url, local } = locate(command);
  const token = process.env.ROPELINE_ADMIN_TOKEN || (local?.url === url ? local.token : undefined);
  if (token) return new Ropeline({ apiKey: token, baseURL: url });
  throw new UsageError(
    'No embedded server is running from this folder or ROPELINE_DATA_DIR. Start it, or for another server set ROPELINE_ADMIN_TOKEN and ROPELINE_BASE_URL.',
  );
}

export function keyClient(command: Command): Ropeline {
  if (!process.env.ROPELINE_API_KEY) throw new UsageError('Set ROPELINE_API_KEY. `ropeline keys create` makes a key.');
  return new Ropeline({ baseURL: locate(command).url });
}

function locate(command: Command) {
  const { HOST, PORT, ROPELINE_DATA_DIR } = process.env;
  const local = findLocalAccess(ROPELINE_DATA_DIR || '.ropeline');
  const given = command.optsWithGlobals<GlobalOptions>().url?.replace(/\/$/, '');
  return { local, url: given || (local?.url ?? `http://${HOST || '127.0.0.1'}:${PORT || 3000}`) };
}

export async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}

/** The id of the workspace with this id or name or, given neither, of the only one. */
export async function chooseWorkspace(client: Ropeline, idOrName: string | undefined): Promise<string> {
  if (idOrName && /^ws_[\da-f]{32}$/.test(idOrName)) return idOrName;
  const { workspaces } = client.admin;
  const all =
    idOrName === undefined
      ? (await workspaces.list({ limit: 2 })).data
      : await collect(workspaces.list({ limit: 100, search: idOrName.split(/\s+/, SEARCHED_WORDS).join(' ') }));
  const [match, ...others] = all.filter(({ name }) => idOrName === undefined || name === idOrName);
  if (match && others.length === 0) return match.id;
  const problem = match ? 'There are several such workspaces: name one by its id' : 'There is no such workspace';
  throw new UsageError(`${problem}. \`ropeline workspaces list\` shows them.`);
}
