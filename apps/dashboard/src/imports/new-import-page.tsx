import { Button, Group, Progress, Text } from '@mantine/core';
import type { ImportSummary, LeadsImportParams, RequestOptions, Ropeline } from '@ropeline/sdk';
import { useQuery } from '@tanstack/react-query';
import { Link, useNavigate } from '@tanstack/react-router';
import { FileUp } from 'lucide-react';
import { useState } from 'react';
import { useDropzone } from 'react-dropzone';
import { useAction } from '../components/action';
import { useAddress } from '../components/address';
import { Card, Notice, PageHeader } from '../components/page';
import { Problem } from '../components/problem';
import { useUnsaved } from '../components/unsaved';
import { count, counted } from '../format';
import { LEAD_STATUSES } from '../leads/lead-status';
import { useWorkbench } from '../session/workbench';
import { IMPORTED_STATUSES } from '../waitlists/subscriber-status';
import { ImportPreview } from './import-preview';
import { ImportSettings, Refusal } from './import-settings';
import { IMPORTING } from './import-state';

type Send = (api: Ropeline, settings: LeadsImportParams, options?: RequestOptions) => Promise<ImportSummary>;

/** Of leads, or of the subscribers of the waitlist that the address names. */
export function NewImportPage() {
  const [{ waitlist: key }] = useAddress();
  const [{ file, number }, setChoice] = useState<{ file?: File; number: number }>({ number: 0 });
  const { getRootProps, getInputProps, isDragActive, open } = useDropzone({
    multiple: false,
    noClick: true,
    noKeyboard: true,
    onDrop: ([dropped]) => dropped && setChoice({ file: dropped, number: number + 1 }),
  });
  const send: Send = (api, ...rest) =>
    key ? api.subscribers.import(key, file!, ...rest) : api.leads.import(file!, ...rest);

  return (
    <>
      <PageHeader
        title={key ? 'Import subscribers' : 'Import leads'}
        about={
          <>
            Into{' '}
            {key ? (
              <Link to="/waitlists/$key" params={{ key }}>
                the waitlist {key}
              </Link>
            ) : (
              <Link to="/leads">Leads</Link>
            )}
            . Nothing is written until you have seen how the file is read.
          </>
        }
      />
      <div
        {...getRootProps({ className: 'dropzone' })}
        data-chosen={file && true}
        data-active={isDragActive || undefined}
      >
        <input {...getInputProps({ 'aria-label': 'File to import', accept: '.csv,.tsv,.txt,.xlsx' })} />
        {!file && <FileUp />}
        <Text fw={file && 550}>{file?.name ?? 'Drop a CSV file or an Excel workbook here.'}</Text>
        <Button variant={file ? 'default' : 'filled'} onClick={open}>
          {file ? 'Choose another file' : 'Choose a file'}
        </Button>
      </div>
      {file && <Importer key={`${key} ${number}`} send={send} statuses={key ? IMPORTED_STATUSES : LEAD_STATUSES} />}
    </>
  );
}

function Importer({ send, statuses }: { send: Send; statuses: readonly string[] }) {
  const [settings, setSettings] = useState<LeadsImportParams>({});
  const { summary, error, isCurrent, retry } = usePreview(send, settings);
  const [percent, setPercent] = useState<number>();
  const navigate = useNavigate();
  const importing = useAction({
    name: IMPORTING,
    async run(api) {
      // Once the server has the whole file, it finishes with or without this tab.
      const uploading = new AbortController();
      addEventListener('beforeunload', (event) => event.preventDefault(), { signal: uploading.signal });
      const onProgress: RequestOptions['onProgress'] = (progress) => {
        uploading.abort();
        if (progress.phase === 'import') setPercent(progress.percent);
      };
      return send(api, settings, { onProgress }).finally(() => uploading.abort());
    },
    done: ({ created, updated, failed }) =>
      `The import is complete: ${count(created)} new, ${count(updated)} updated, ${count(failed)} failed.`,
    onDone: ({ id }) => void navigate({ to: '/imports/$id', params: { id: id! }, replace: true, ignoreBlocker: true }),
  });
  useUnsaved(!importing.isPending, 'This file has not been imported.');

  if (importing.isPending) {
    return (
      <Card title={percent === undefined ? 'Sending the file' : 'Importing'}>
        <Progress aria-label="Progress" value={percent ?? 100} animated={percent === undefined} />
        <Text c="dimmed">
          You can leave this page, and follow it under <Link to="/imports">Imports</Link>.
        </Text>
      </Card>
    );
  }
  const change = (changed: LeadsImportParams) => setSettings({ ...settings, ...changed });
  const isReady = summary && isCurrent && !error;
  return (
    <>
      <Problem error={importing.error} isChange />
      {!isCurrent && (
        <Notice tone="accent">
          <span aria-busy>Reading the file…</span>
        </Notice>
      )}
      {isCurrent && error && <Refusal error={error} change={change} retry={retry} />}
      <ImportSettings summary={summary} error={error} settings={settings} statuses={statuses} change={change} />
      {summary && !error && (
        <>
          <ImportPreview summary={summary} isStale={!isCurrent} />
          <Group justify="end">
            <Button
              variant="filled"
              size="md"
              disabled={!isReady || summary.rows === summary.failed}
              onClick={() => importing.start()}
            >
              Import {counted(summary.rows - summary.failed, 'row')}
            </Button>
          </Group>
        </>
      )}
    </>
  );
}

/** A dry run for the latest settings. Each reads the whole file, so they go one at a time, and those in between are skipped. */
function usePreview(send: Send, settings: LeadsImportParams) {
  const { api } = useWorkbench();
  const [id] = useState(Math.random);
  const [asked, setAsked] = useState(settings);
  const [summary, setSummary] = useState<ImportSummary>();
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ['import preview', id, asked],
    queryFn: () => send(api, { ...asked, dry_run: true }),
    staleTime: 'static',
    gcTime: 0,
    refetchInterval: false,
  });
  if (!isFetching && asked !== settings) setAsked(settings);
  // The last one stays, since its columns are the way out of a choice that fails.
  if (data && data !== summary) setSummary(data);
  return { summary, error, isCurrent: !isFetching && asked === settings, retry: () => void refetch() };
}
