import { Button, Group, Stack } from '@mantine/core';
import { useForm } from '@mantine/form';
import { APIError, type APIPromise, type RequestOptions, type Ropeline } from '@ropeline/sdk';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { valueInWords, words } from '../format';
import { alreadyIn, type Change, changesBetween, clashes, toPatch, valueAt, withChanges } from './changes';
import { Form, type FormProps } from './form';
import { Notice } from './page';
import { Table } from './table';

const MAX_TRIES = 3;

/** A record as it was read, and the way to read it again. */
export interface Stored<Row> {
  row: Row;
  etag: string;
  read: () => APIPromise<Row>;
}

async function versionOf<Row>(call: APIPromise<Row>): Promise<Omit<Stored<Row>, 'read'>> {
  const { data, response } = await call.withResponse();
  return { row: data, etag: response.headers.get('etag')! };
}

export function useStored<Row>(
  queryKey: unknown[],
  read: () => APIPromise<Row>,
  refresh?: { refetchInterval: number },
) {
  return useQuery({
    ...refresh,
    queryKey,
    queryFn: async (): Promise<Stored<Row>> => ({ ...(await versionOf(read())), read }),
  });
}

/** The state of a form that edits a record. It follows other people's changes, except in the fields that its user has edited. */
export function useEditor<Row, Values extends Record<string, unknown>>(
  stored: Stored<Row>,
  valuesOf: (row: Row) => Values,
) {
  const form = useForm({ initialValues: valuesOf(stored.row) });
  const etag = useRef(stored.etag);
  const edits = () => changesBetween(form.getInitialValues(), form.getValues());

  /** Starts from another version, with these edits on top. */
  function rebase(version: Omit<Stored<Row>, 'read'>, kept: Change[]): void {
    etag.current = version.etag;
    form.setInitialValues(valuesOf(version.row));
    form.setValues(withChanges(valuesOf(version.row), kept));
  }

  /** Rebases, unless that would hide a clash, which it then gives. */
  function follow(version: Omit<Stored<Row>, 'read'>): Change[] {
    const clashing = clashes(edits(), valuesOf(version.row));
    if (clashing.length === 0) rebase(version, edits());
    return clashing;
  }

  const onRefresh = useEffectEvent(() => stored.etag !== etag.current && follow(stored));
  useEffect(() => void onRefresh(), [stored]);

  return { form, etag, edits, rebase, follow, valuesOf, stored };
}

class Conflict<Row> extends Error {
  constructor(
    readonly theirs: Omit<Stored<Row>, 'read'>,
    readonly clashing: Change[],
  ) {
    super('Someone else changed the same fields, so your changes were not saved.');
  }
}

interface EditFormProps<Row, Values extends Record<string, unknown>> extends Pick<
  FormProps<Values, unknown>,
  'children' | 'errorsFor' | 'isReadOnly'
> {
  editor: ReturnType<typeof useEditor<Row, Values>>;
  /** @param options Has the `If-Match`. */
  save: (api: Ropeline, patch: Partial<Values>, options: RequestOptions) => APIPromise<Row>;
}

/** Sends only what was edited. If the record has changed meanwhile, it saves where the edits do not clash, and asks where they do. */
export function EditForm<Row, Values extends Record<string, unknown>>({
  editor,
  save,
  ...rest
}: EditFormProps<Row, Values>) {
  const { form, etag, edits, rebase, follow, valuesOf, stored } = editor;
  const { read } = stored;
  const [settled, setSettled] = useState<Error>();
  const unanswered = useRef<Change[]>([]);

  async function run(api: Ropeline): Promise<string> {
    // What a try with no answer did store is no longer the form's starting point, and may have been edited back since.
    if (unanswered.current.length > 0) {
      const landed = alreadyIn(valuesOf(await read()), unanswered.current);
      form.setInitialValues(withChanges(form.getInitialValues(), landed));
      unanswered.current = [];
    }
    for (let tries = 1; edits().length > 0; tries++) {
      const [sent, changes] = [form.getValues(), edits()];
      try {
        const saved = await versionOf(save(api, toPatch(changes), { headers: { 'If-Match': etag.current } }));
        rebase(saved, changesBetween(sent, form.getValues()));
        return tries > 1 ? 'Saved. Someone else’s changes to other fields were kept.' : 'Saved.';
      } catch (error) {
        if (!(error instanceof APIError) || error.status >= 500) unanswered.current = changes;
        if (!(error instanceof APIError) || error.status !== 412 || tries === MAX_TRIES) throw error;
        const theirs = await versionOf(read());
        const clashing = follow(theirs);
        if (clashing.length > 0) throw new Conflict(theirs, clashing);
      }
    }
    // Nothing was edited, or an earlier try went through and its reply was lost.
    return 'Saved.';
  }

  function noticeFor(error: Error) {
    if (!(error instanceof Conflict)) return undefined;
    const { theirs, clashing } = error as Conflict<Row>;
    const isClashing = ({ path }: Change) => clashing.some((each) => String(each.path) === String(path));
    const settle = (kept: Change[]) => {
      rebase(theirs, kept);
      setSettled(error);
    };
    return (
      settled !== error && (
        <Stack role="alert">
          <Notice tone="warn">Someone else changed this while you were editing. Nothing of yours is saved yet.</Notice>
          <Table
            name="Conflicts"
            rows={clashing}
            columns={[
              { name: 'Field', cell: ({ path }) => words(path.join(': ')) },
              { name: 'Theirs', cell: ({ path }) => valueInWords(valueAt(valuesOf(theirs.row), path)) || 'Empty' },
              { name: 'Yours', cell: ({ path }) => valueInWords(valueAt(form.getValues(), path)) || 'Empty' },
            ]}
          />
          <Group>
            <Button onClick={() => settle(edits().filter((edit) => !isClashing(edit)))}>Keep theirs</Button>
            <Button
              onClick={({ currentTarget }) => {
                settle(edits());
                currentTarget.form!.requestSubmit();
              }}
            >
              Save mine
            </Button>
          </Group>
        </Stack>
      )
    );
  }

  return (
    <Form
      {...rest}
      form={form}
      submit="Save"
      run={run}
      done={(message) => message}
      noticeFor={noticeFor}
      onDiscard={() => rebase(stored, [])}
    />
  );
}
