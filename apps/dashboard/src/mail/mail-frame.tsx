import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useAddress } from '../components/address';
import { Empty, PageHeader } from '../components/page';
import { MailDelay, MailOff, useMailStatus } from './mail-status';

const TABS = { Recent: '/mail', Suppressions: '/mail/suppressions' } as const;

export function MailFrame({ action, children }: { action?: ReactNode; children: ReactNode }) {
  const from = useMailStatus().data?.from;
  return (
    <>
      <PageHeader
        title="Mail"
        about={`What your waitlists have sent in the last 30 days${from ? `, from ${from}` : ''}.`}
      >
        {action}
      </PageHeader>
      <MailOff />
      <MailDelay />
      <nav className="tabs" aria-label="Mail">
        {Object.entries(TABS).map(([name, to]) => (
          <Link key={to} to={to} activeOptions={{ exact: true, includeSearch: false }}>
            {name}
          </Link>
        ))}
      </nav>
      {children}
    </>
  );
}

/** Holds a list back while the search box has only part of an address, which the API would refuse. */
export function SoughtByEmail({ children }: { children: (email: string | undefined) => ReactNode }) {
  const [{ search }] = useAddress();
  return search && !/^\S+@\S+\.[^\s.]+$/.test(search) ? <Empty>Type the whole address.</Empty> : children(search);
}
