import { Button } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { APIConnectionError, APIError, type FieldFault, RateLimitError } from '@ropeline/sdk';
import type { ReactNode } from 'react';
import { relativeTime, words } from '../format';
import { Notice } from './page';

/** A message may end with the parameter that mends it, which is for programs. */
const PARAMETER = / \((?:date_order|status_mapping|header_row|mapping|encoding)\b[^)]*\)/g;

export function inPlainWords(message: string): string {
  return message.replace(PARAMETER, '').replace(/(?<![.?!])$/, '.');
}

export function validationDetailsOf(error: unknown) {
  return error instanceof APIError && error.code === 'VALIDATION_FAILED' ? error.details : undefined;
}

export function faultsOf(error: Error | null): FieldFault[] {
  return validationDetailsOf(error)?.fields ?? [];
}

/** What went wrong, for a person. The API's own suggestions are for programmers. */
export function explain(error: Error, { isChange = false, isSigningIn = false } = {}): string {
  const advice = isChange ? ' This may or may not have gone through. Trying again will not do it twice.' : '';
  if (error instanceof APIConnectionError) return `The server cannot be reached.${advice}`;
  if (!(error instanceof APIError)) return error.message;
  if (error instanceof RateLimitError)
    return `${error.message} Try again ${relativeTime(error.retryAfter ?? 1, 'in a moment')}.`;
  if (error.status === 401 && !isSigningIn) return 'This browser is no longer signed in to this workspace.';
  if (error.status >= 500)
    return `The server has a problem${error.requestId ? ` (reference ${error.requestId})` : ''}.${advice}`;

  switch (error.code) {
    case 'VALIDATION_FAILED':
      return faultsOf(error).map(describeFault).join(' ');
    case 'NOT_FOUND':
      return `${error.message} It may have been deleted.`;
    case 'IDEMPOTENCY_IN_PROGRESS':
      return 'Your last try is still running. Try again in a moment.';
    case 'IDEMPOTENCY_MISMATCH':
      return 'Your last try did reach the server, before you changed this. Look at what it did: sending again will do it a second time.';
    default:
      return error.message;
  }
}

export function describeFault({ path, message }: FieldFault): string {
  return inPlainWords(path ? `${words(path.split('.')[0]!)}: ${message}` : message);
}

export function Problem({
  error,
  isChange,
  action,
  children,
}: {
  error: Error | null;
  isChange?: boolean;
  action?: ReactNode;
  children?: ReactNode;
}) {
  if (!error) return null;
  // In another tab, so that nothing here is lost.
  const signIn = error instanceof APIError && error.status === 401 && (
    <Button component="a" href={location.href} target="_blank">
      Sign in again in a new tab
    </Button>
  );
  return (
    <Notice
      tone="bad"
      action={
        <>
          {signIn}
          {error instanceof APIError && <UpgradeButton url={error.details.upgrade_url as string | undefined} />}
          {action}
        </>
      }
    >
      {explain(error, { isChange })} {children}
    </Notice>
  );
}

/** In another tab, so that what was refused can be tried again here. */
export function UpgradeButton({ url }: { url: string | undefined }) {
  return (
    url && (
      <Button component="a" href={url} target="_blank">
        See higher plans
      </Button>
    )
  );
}

/** For a failure that has no form to be shown in. It stays until it is dismissed. */
export function reportFailure(error: Error): void {
  notifications.show({
    title: 'That did not finish',
    message: explain(error),
    color: 'var(--bad)',
    autoClose: false,
    closeButtonProps: { 'aria-label': 'Dismiss' },
  });
}
