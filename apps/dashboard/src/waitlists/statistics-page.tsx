import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Loaded } from '../components/loaded';
import { Card, Figures, Notice } from '../components/page';
import { Table } from '../components/table';
import { TimeChart } from '../components/time-chart';
import { count, percent } from '../format';
import { useWorkbench } from '../session/workbench';
import { WaitlistFrame } from './waitlist-frame';

const DAYS_SHOWN = 30;
const ROWS_SHOWN = 5;

function conversion({ views, conversion_rate }: { views: number; conversion_rate: number | null }): string {
  return views === 0 || conversion_rate === null ? '–' : percent(conversion_rate);
}

export function StatisticsPage() {
  return <WaitlistFrame>{({ row }) => <Statistics waitlistKey={row.key} />}</WaitlistFrame>;
}

function Statistics({ waitlistKey: key }: { waitlistKey: string }) {
  const { api } = useWorkbench();
  const stats = useQuery({ queryKey: ['waitlist stats', key], queryFn: () => api.waitlists.stats(key) });
  const referrers = useQuery({
    queryKey: ['referrers', key],
    queryFn: () => api.subscribers.list(key, { sort_by: 'referral_count', limit: ROWS_SHOWN }),
  });

  return (
    <Loaded query={stats}>
      {({ subscribers, waiting, views, unique_visitors, conversion_rate, by_day, by_referring_domain }) => (
        <>
          <Figures
            of={{
              Subscribers: count(subscribers),
              Waiting: count(waiting),
              Views: count(views),
              Visitors: count(unique_visitors),
              Conversion: conversion({ views, conversion_rate }),
            }}
          />
          {conversion_rate === null && (
            <Notice tone="soft">
              Conversion is unknown, because there are more sign-ups than counted visitors. The snippet under “Get the
              form” counts them.
            </Notice>
          )}
          {by_day.length > 0 && (
            <Card title={`The last ${DAYS_SHOWN} days`}>
              <TimeChart
                name="Visitors and sign-ups by day"
                from={Date.now() - (DAYS_SHOWN - 1) * 86_400_000}
                interval="day"
                points={by_day}
                timeOf={({ date }) => date}
                series={[
                  { field: 'unique_visitors', name: 'Visitors', colour: 1 },
                  { field: 'subscribers', name: 'Sign-ups', colour: 4 },
                ]}
              />
            </Card>
          )}
          <div className="halves">
            <Card title="Top referrers">
              <Loaded query={referrers}>
                {({ data }) => (
                  <Table
                    name="Top referrers"
                    rows={data.filter(({ referral_count }) => referral_count > 0)}
                    empty="Nobody has referred a friend yet."
                    columns={[
                      {
                        name: 'Subscriber',
                        cell: ({ id, email }) => (
                          <Link to="/waitlists/$key/subscribers/$id" params={{ key, id }}>
                            {email}
                          </Link>
                        ),
                      },
                      { name: 'Referrals', cell: ({ referral_count }) => referral_count },
                    ]}
                  />
                )}
              </Loaded>
            </Card>
            <Card title="Where people come from">
              <Table
                name="Referring domains"
                rows={by_referring_domain.slice(0, ROWS_SHOWN)}
                empty="No views or sign-ups yet."
                columns={[
                  { name: 'Site', cell: (row) => row.referring_domain ?? 'Direct' },
                  { name: 'Views', cell: (row) => row.views },
                  { name: 'Sign-ups', cell: (row) => row.subscribers },
                  { name: 'Conversion', cell: conversion },
                ]}
              />
            </Card>
          </div>
        </>
      )}
    </Loaded>
  );
}
