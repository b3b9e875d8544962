import { Badge, Button, Checkbox, Group, Popover, Stack, Text } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import type { Lead } from '@ropeline/sdk';
import { Link } from '@tanstack/react-router';
import { Columns3 } from 'lucide-react';
import { type Address, useAddress } from '../components/address';
import { valueAt } from '../components/changes';
import type { Column } from '../components/table';
import { Time } from '../components/time';
import { excerpt, valueInWords } from '../format';
import { titleOf } from './lead-fields';
import { LeadStatusBadge } from './lead-status';

const METADATA = 'metadata.';
const MAX_KEYS_OFFERED = 100;

const nameColumn = (address: Address): Column<Lead> => ({
  name: 'Name',
  sort: 'name',
  cell: (lead) => (
    <Link to="/leads/$id" params={{ id: lead.id }} state={{ list: address }}>
      {titleOf(lead)}
    </Link>
  ),
});

const FIELDS: Record<string, Column<Lead>> = {
  email: { name: 'Email', cell: ({ email }) => email, isSoft: true },
  phone: { name: 'Phone', cell: ({ phone }) => phone, isSoft: true },
  company: { name: 'Company', cell: ({ company }) => company },
  status: { name: 'Status', cell: ({ status }) => <LeadStatusBadge status={status} /> },
  tags: {
    name: 'Tags',
    cell: ({ tags }) =>
      tags.length > 0 && (
        <Group gap={4}>
          {tags.map((tag) => (
            <Badge key={tag} title={tag}>
              {excerpt(tag, 18)}
            </Badge>
          ))}
        </Group>
      ),
  },
  source: { name: 'Source', cell: ({ source }) => source, isSoft: true },
  external_id: { name: 'External id', cell: ({ external_id }) => external_id, isSoft: true },
  created_at: { name: 'Created', sort: 'created_at', cell: ({ created_at }) => <Time at={created_at} />, isSoft: true },
  updated_at: { name: 'Updated', sort: 'updated_at', cell: ({ updated_at }) => <Time at={updated_at} />, isSoft: true },
};

function columnFor(id: string): Column<Lead> {
  const key = id.slice(METADATA.length);
  return (
    FIELDS[id] ?? {
      name: excerpt(key),
      cell: ({ metadata }) => <Text lineClamp={3}>{valueInWords(valueAt(metadata, [key]))}</Text>,
    }
  );
}

/** The columns that this browser has chosen for the workspace, and the button that changes them. */
export function useLeadColumns(leads: Lead[], sortedBy: string) {
  const [address] = useAddress();
  const [chosen, setChosen] = useLocalStorage({
    key: `lead columns of ${address.workspace}`,
    defaultValue: ['email', 'company', 'status', 'tags', 'created_at'],
    getInitialValueInEffect: false,
  });
  const keys = [...new Set(leads.flatMap(({ metadata }) => Object.keys(metadata)))].slice(0, MAX_KEYS_OFFERED);
  const extras = [...new Set([...chosen, ...keys.map((key) => METADATA + key)])]
    .filter((id) => id.startsWith(METADATA))
    .sort();
  const shown = [...Object.keys(FIELDS), ...extras].filter((id) => chosen.includes(id) || id === sortedBy);
  const check = (id: string) => <Checkbox key={id} size="xs" value={id} label={columnFor(id).name} />;

  const chooser = (
    <Popover position="bottom-end" shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <Button leftSection={<Columns3 />}>Columns</Button>
      </Popover.Target>
      <Popover.Dropdown mah="70vh" style={{ overflowY: 'auto' }}>
        <Checkbox.Group aria-label="Columns" value={chosen} onChange={setChosen}>
          <Stack gap="xs">
            {Object.keys(FIELDS).map(check)}
            {extras.length > 0 && (
              <Text c="dimmed" size="xs">
                Metadata
              </Text>
            )}
            {extras.map(check)}
          </Stack>
        </Checkbox.Group>
      </Popover.Dropdown>
    </Popover>
  );
  return { columns: [nameColumn(address), ...shown.map(columnFor)], chooser };
}
