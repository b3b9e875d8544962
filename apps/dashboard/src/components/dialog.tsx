import { Check, Copy, Plus, X } from 'lucide-react';
import { type ComponentProps, type ReactNode, useRef, useState } from 'react';
import { type Fields, Form, type FormProps } from './form';

interface DialogButtonProps {
  label: ReactNode;
  className?: string;
  title: string;
  isHidden?: boolean;
  children: (close: () => void) => ReactNode;
}

/** A button and the dialog that it opens. The browser's own dialog traps focus, closes on Escape and gives focus back. */
export function DialogButton({ label, className, title, isHidden, children }: DialogButtonProps) {
  const [isOpen, setOpen] = useState(false);
  const dialog = useRef<HTMLDialogElement>(null);
  const close = () => dialog.current?.close();
  const show = (element: HTMLDialogElement | null) => {
    if (element && element !== dialog.current) (dialog.current = element).showModal();
  };

  return (
    <>
      {!isHidden && (
        <button type="button" className={className} onClick={() => setOpen(true)}>
          {label}
        </button>
      )}
      {isOpen && (
        <dialog
          ref={show}
          aria-label={title}
          onClose={({ target, currentTarget }) => target === currentTarget && setOpen(false)}
        >
          <div className="stack">
            <div className="row apart">
              <h2>{title}</h2>
              <button type="button" className="plain" aria-label="Close" onClick={close}>
                <X />
              </button>
            </div>
            {children(close)}
          </div>
        </dialog>
      )}
    </>
  );
}

/** For what cannot be undone. */
export function ConfirmButton({
  verb,
  thing,
  warning,
  action,
}: {
  verb: string;
  thing: string;
  warning: string;
  action: () => Promise<unknown>;
}) {
  return (
    <DialogButton label={verb} className="small danger" title={`${verb} ${thing}?`}>
      {(close) => (
        <Form submit={verb} isDangerous action={() => action().then(close)}>
          <p>{warning}</p>
        </Form>
      )}
    </DialogButton>
  );
}

export function Copyable({ text, name }: { text: string; name: string }) {
  const [isCopied, setCopied] = useState(false);
  return (
    <>
      <pre>{text}</pre>
      {/* Without HTTPS there is no clipboard, and the text can still be selected. */}
      {isSecureContext && (
        <button type="button" onClick={() => void navigator.clipboard.writeText(text).then(() => setCopied(true))}>
          {isCopied ? <Check /> : <Copy />} {isCopied ? 'Copied' : `Copy ${name}`}
        </button>
      )}
    </>
  );
}

/** A form whose result is a secret, which then takes its place. */
export function SecretForm({
  create,
  ...form
}: Omit<FormProps, 'action'> & { create: (fields: Fields) => Promise<{ secret: string }> }) {
  const [secret, setSecret] = useState<string>();
  if (!secret) return <Form {...form} action={async (fields) => setSecret((await create(fields)).secret)} />;
  return (
    <>
      <p className="notice warn" role="status">
        Copy this secret now. It is shown only this once.
      </p>
      <Copyable text={secret} name="secret" />
    </>
  );
}

/** A page's main action. */
export function CreateButton({ title, children }: Pick<ComponentProps<typeof DialogButton>, 'title' | 'children'>) {
  return (
    <DialogButton
      label={
        <>
          <Plus /> {title}
        </>
      }
      className="primary"
      title={title}
    >
      {children}
    </DialogButton>
  );
}
