import { Radio, type RadioGroupProps, Stack } from '@mantine/core';
import type { Member } from '@ropeline/sdk';
import { words } from '../format';

const ROLES: Record<Member['role'], string> = {
  owner: 'Everything, with keys, webhooks, the plan and people.',
  member: 'Reads and changes leads, waitlists and other data.',
  viewer: 'Reads and exports that data.',
};

export function RoleInput(props: Omit<RadioGroupProps, 'children'>) {
  return (
    <Radio.Group label="Role" {...props}>
      <Stack gap="xs" mt={6}>
        {Object.entries(ROLES).map(([role, description]) => (
          <Radio key={role} value={role} label={words(role)} description={description} />
        ))}
      </Stack>
    </Radio.Group>
  );
}
