import { Button, type ButtonProps, Text } from '@mantine/core';
import { NotFoundError, type Ropeline } from '@ropeline/sdk';
import { type LinkOptions, useNavigate } from '@tanstack/react-router';
import { Download, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from './action';
import { DialogButton } from './dialog';
import { Form, type FormProps } from './form';
import { reportFailure } from './problem';

/** A page's main action. */
export function CreateButton({ title, children }: { title: string; children: ReactNode }) {
  return (
    <DialogButton title={title} variant="filled" leftSection={<Plus />}>
      {children}
    </DialogButton>
  );
}

interface ConfirmProps<Result> extends Pick<FormProps<object, Result>, 'run' | 'done' | 'onDone'> {
  verb: string;
  thing: string;
  warning: string;
  size?: ButtonProps['size'];
}

/** For what cannot be undone. */
export function ConfirmButton<Result>({ verb, thing, warning, size, ...action }: ConfirmProps<Result>) {
  return (
    <DialogButton label={verb} title={`${verb} ${thing}?`} color="bad" size={size}>
      <Form submit={verb} isDangerous {...action}>
        <Text>{warning}</Text>
      </Form>
    </DialogButton>
  );
}

/** Deletes the open record, and leaves its page. */
export function DeleteButton({
  thing,
  warning,
  run,
  thenGo,
}: {
  thing: string;
  warning: string;
  run: (api: Ropeline) => Promise<unknown>;
  thenGo: LinkOptions;
}) {
  const navigate = useNavigate();
  return (
    <ConfirmButton
      verb="Delete"
      thing={thing}
      warning={warning}
      // After a lost reply, the second try finds it gone.
      run={(api) =>
        run(api).catch((error: Error) => (error instanceof NotFoundError ? undefined : Promise.reject(error)))
      }
      done={`Deleted ${thing}.`}
      onDone={() => void navigate({ ...thenGo, replace: true, ignoreBlocker: true })}
    />
  );
}

export function DownloadButton({
  label = 'Export',
  file,
  download,
  size,
}: {
  label?: string;
  file: string;
  download: (api: Ropeline) => Promise<ReadableStream<Uint8Array> | string>;
  size?: ButtonProps['size'];
}) {
  const { start, isPending } = useAction({
    async run(api) {
      const href = URL.createObjectURL(await new Response(await download(api)).blob());
      Object.assign(document.createElement('a'), { href, download: file }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
    done: `Downloaded ${file}.`,
    onError: reportFailure,
  });
  return (
    <Button
      size={size}
      leftSection={<Download />}
      aria-busy={isPending}
      onClick={({ detail }) => detail < 2 && start()}
    >
      {label}
    </Button>
  );
}
