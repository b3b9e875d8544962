import { Badge } from '@mantine/core';
import type { Key } from '@ropeline/sdk';
import { Card } from '../components/page';
import { PagedTable, useList } from '../components/paged-table';
import { Time } from '../components/time';
import type { Scope } from '../session/session';
import { useWorkbench } from '../session/workbench';
import { CallerName } from '../usage/requests';
import { KeyActions } from './key-actions';
import { hasEnded, keysOf } from './keys-api';
import { NewKeyButton } from './new-key';

/** @param workspaceId For the operator. */
export function KeysTable({ workspaceId }: { workspaceId?: string }) {
  const { api, session } = useWorkbench();
  const ownId = session.role === 'key' && session.key_id;
  const list = useList<Key>({
    key: ['keys', workspaceId],
    load: (paging, options) => keysOf(api, workspaceId).list(paging, options),
  });
  return (
    <Card title={workspaceId && 'Keys'} actions={<NewKeyButton workspaceId={workspaceId} />}>
      <PagedTable
        name="Keys"
        list={list}
        empty="No keys in this environment yet."
        columns={[
          {
            name: 'Name',
            cell: ({ id, name }) => (
              <span>
                <CallerName id={id} name={name} /> {id === ownId && <Badge color="accent">Signed in</Badge>}
              </span>
            ),
          },
          { name: 'Key', cell: ({ hint }) => <code>{hint}</code> },
          { name: 'Scopes', cell: ({ scopes }) => scopesInWords(scopes), isSoft: true },
          { name: 'State', cell: (key) => <KeyState {...key} /> },
          { name: 'Last used', cell: ({ last_used_at }) => <Time at={last_used_at} otherwise="Never" />, isSoft: true },
          { name: 'Actions', cell: (key) => <KeyActions apiKey={key} workspaceId={workspaceId} size="xs" /> },
        ]}
      />
    </Card>
  );
}

/** "leads, account (read)". */
export function scopesInWords(scopes: Scope[]): string {
  const resources = [...new Set(scopes.map((scope) => scope.split(':')[0]!))];
  return resources
    .map((resource) => {
      const [first, second] = scopes.filter((scope) => scope.startsWith(`${resource}:`));
      return second ? resource : `${resource} (${first!.split(':')[1]})`;
    })
    .join(', ');
}

export function KeyState(key: Key) {
  if (hasEnded(key)) return <Badge>{key.replaced_by ? 'Rotated' : key.revoked_at ? 'Revoked' : 'Expired'}</Badge>;
  return key.expires_at ? (
    <Badge color="warn">
      Ends <Time at={key.expires_at} />
    </Badge>
  ) : (
    <Badge color="good">Active</Badge>
  );
}
