import { Button, Skeleton } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Problem } from './problem';
import { Time } from './time';

export function Loading() {
  return <Skeleton height={110} role="status" aria-label="Loading" aria-busy />;
}

/** Shows a query's data, or that it is on its way, or why it is not. Data that could not be refreshed says how old it is. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}) {
  const { data, error, dataUpdatedAt, refetch } = query;
  return (
    <>
      <Problem error={error} action={<Button onClick={() => void refetch()}>Try again</Button>}>
        {data !== undefined && (
          <>
            What you see was loaded <Time at={new Date(dataUpdatedAt).toISOString()} />.
          </>
        )}
      </Problem>
      {data === undefined ? !error && <Loading /> : children(data)}
    </>
  );
}
