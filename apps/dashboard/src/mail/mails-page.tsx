import { Group } from '@mantine/core';
import type { MailState } from '@ropeline/sdk';
import { useAddress } from '../components/address';
import { Filter, Search } from '../components/filters';
import { Card } from '../components/page';
import { words } from '../format';
import { MailFrame, SoughtByEmail } from './mail-frame';
import { MAIL_STATES, MailsTable } from './mails-table';

export function MailsPage() {
  // The server refuses a state that it does not know. To drop it would show every mail.
  const state = useAddress()[0].state as MailState | undefined;
  return (
    <MailFrame>
      <Card>
        <Group>
          <Search label="Find an email address" />
          <Filter name="state" options={MAIL_STATES} labelOf={words} />
        </Group>
        <SoughtByEmail>
          {(email) => (
            <MailsTable filters={{ email, state }} empty={(email ?? state) ? 'No mail matches.' : 'No mail yet.'} />
          )}
        </SoughtByEmail>
      </Card>
    </MailFrame>
  );
}
