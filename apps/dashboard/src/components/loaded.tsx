import { APIError } from '@ropeline/sdk';
import type { ReactNode } from 'react';

export function Problem({ error }: { error: Error | null }) {
  if (!error) return null;
  const advice = error instanceof APIError && error.status !== 400 ? error.suggestion : '';
  return (
    <p className="notice bad" role="alert">
      {error.message} {advice}
    </p>
  );
}

interface Query<Data> {
  data: Data | undefined;
  error: Error | null;
  refetch: () => unknown;
}

/** Shows a query's data, or that it is on its way, or why it is not. */
export function Loaded<Data>({
  query: { data, error, refetch },
  children,
}: {
  query: Query<Data>;
  children: (data: Data) => ReactNode;
}) {
  return (
    <>
      {error && (
        <div className="row apart">
          <Problem error={error} />
          <button onClick={() => void refetch()}>Try again</button>
        </div>
      )}
      {data === undefined ? !error && <div className="loading" role="status" aria-label="Loading" /> : children(data)}
    </>
  );
}
