import { Button, Code, Group } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';
import { Check, Copy } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { openDialog, useDialog } from './dialog';
import { Form, type FormProps } from './form';
import { Notice } from './page';
import { useUnsaved } from './unsaved';

export function Copyable({
  text,
  name,
  onCopy,
  children,
}: {
  text: string;
  name: string;
  onCopy?: () => void;
  children?: ReactNode;
}) {
  const { copy, copied, error } = useClipboard();
  useEffect(() => {
    if (copied) onCopy?.();
  }, [copied, onCopy]);
  return (
    <>
      <Code block onCopy={onCopy}>
        {text}
      </Code>
      {error && <Notice tone="bad">The browser would not copy it. Select it, and copy it by hand.</Notice>}
      <Group justify="end">
        {/* Without HTTPS there is no clipboard, and the text can still be selected. */}
        {isSecureContext && (
          <Button leftSection={copied ? <Check /> : <Copy />} data-autofocus onClick={() => copy(text)}>
            {copied ? 'Copied' : `Copy ${name}`}
          </Button>
        )}
        {children}
      </Group>
    </>
  );
}

export function notCopied(name: string): string {
  return `You have not copied the ${name}, and it will not be shown again.`;
}

function Secret({ secret, name }: { secret: string; name: string }) {
  const [isCopied, setCopied] = useState(false);
  useUnsaved(true, isCopied ? undefined : notCopied(name));
  return (
    <>
      <Notice tone="warn">Copy this {name} now. It is shown only this once.</Notice>
      <Copyable text={secret} name={name} onCopy={() => setCopied(true)}>
        <Button variant="filled" onClick={useDialog()!.cancel}>
          Done
        </Button>
      </Copyable>
    </>
  );
}

export function showSecret(title: string, secret: string, name = 'secret'): void {
  openDialog(title, <Secret secret={secret} name={name} />);
}

/** A form whose result is a secret. That gets a dialog of its own, which opens even if the form was closed meanwhile. */
export function SecretForm<Values extends object>({
  secretTitle,
  run,
  ...form
}: FormProps<Values, { secret: string }> & { secretTitle: string }) {
  return (
    <Form<Values, { secret: string }>
      {...form}
      run={async (...input) => {
        const result = await run(...input);
        showSecret(secretTitle, result.secret);
        return result;
      }}
    />
  );
}
