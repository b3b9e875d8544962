import { notifications } from '@mantine/notifications';
import { APIError, type Ropeline } from '@ropeline/sdk';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { useWorkbench } from '../session/workbench';
import { reportFailure } from './problem';

export interface ActionOptions<Input, Result> {
  /**
   * @param signal Aborts when the component goes, for work that takes many requests.
   * @param checkpoint Says that a second try will carry on from here, and not repeat the requests so far.
   */
  run: (api: Ropeline, input: Input, signal: AbortSignal, checkpoint: () => void) => Promise<Result>;
  /** What to say afterwards. It is said even if the person has moved on. */
  done?: string | ((result: Result) => string);
  /** These two are called only while the component is there. After that, a failure is shown as a notification. */
  onDone?: (result: Result, input: Input) => void;
  onError?: (error: Error) => void;
  /** Lets other pages see that it is running. */
  name?: string;
}

/**
 * One intent, done at most once. It cannot be started while it runs, and nothing repeats it but its user. Until the server has
 * given a final answer, every try has the same `Idempotency-Key`, so that trying again after a lost reply is safe.
 */
export function useAction<Input = void, Result = unknown>(options: ActionOptions<Input, Result>) {
  const { run, done, onDone, onError, name } = options;
  const { clientWith } = useWorkbench();
  const intent = useRef(newIntent());
  const isRunning = useRef(false);
  const presence = useRef(new AbortController());
  useEffect(() => {
    const controller = (presence.current = new AbortController());
    return () => controller.abort();
  }, []);

  const { mutate, isPending, error, reset } = useMutation({
    mutationKey: [name],
    mutationFn(input: Input) {
      let requests = 0;
      const api = clientWith({ maxRetries: 0, newIdempotencyKey: () => `${intent.current}-${requests++}` });
      return run(api, input, presence.current.signal, () => {
        intent.current = newIntent();
        requests = 0;
      });
    },
    onSuccess(result, input) {
      if (done) notifications.show({ message: typeof done === 'string' ? done : done(result), ...SUCCESS });
      if (!presence.current.signal.aborted) onDone?.(result, input);
    },
    onError: (failure) => (presence.current.signal.aborted ? reportFailure(failure) : onError?.(failure)),
    onSettled(_, failure) {
      isRunning.current = false;
      if (!failure || isFinal(failure)) intent.current = newIntent();
    },
  });

  function start(input: Input): void {
    if (isRunning.current) return;
    isRunning.current = true;
    mutate(input);
  }
  return { start, isPending, error, clearError: reset };
}

const SUCCESS = { color: 'var(--good)', role: 'status', closeButtonProps: { 'aria-label': 'Dismiss' } };

/** Pages that are not served over HTTPS have no `randomUUID`. */
function newIntent(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

/** Any other failure leaves open whether an earlier try went through. */
function isFinal(error: Error): boolean {
  if (!(error instanceof APIError) || error.code === 'IDEMPOTENCY_IN_PROGRESS') return false;
  return error.status < 500 && ![401, 408, 429].includes(error.status);
}
