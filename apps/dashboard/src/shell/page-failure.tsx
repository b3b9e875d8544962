import { Button } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { Notice, PageHeader } from '../components/page';

/** In place of a page. With no reason given, its code did not load or did not run. */
export function PageFailure({ reason }: { reason?: string }) {
  // A browser does not ask again for a script that it failed to load.
  useWindowEvent('online', () => reason ?? location.reload());
  return (
    <>
      <PageHeader title="This page cannot be shown" />
      <Notice tone="bad" action={!reason && <Button onClick={() => location.reload()}>Reload</Button>}>
        {reason ?? 'You may be offline, or Ropeline has been upgraded since this tab was opened.'}
      </Notice>
    </>
  );
}
