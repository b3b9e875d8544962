import { useQuery } from '@tanstack/react-query';
import { Notice } from '../components/page';
import { Time } from '../components/time';
import { counted } from '../format';
import { useWorkbench } from '../session/workbench';

export function useMailStatus() {
  const { api } = useWorkbench();
  return useQuery({ queryKey: ['mail status'], queryFn: () => api.mails.status() });
}

export function MailDelay() {
  const { delay, queued = 0 } = useMailStatus().data ?? {};
  if (!delay || queued === 0) return null;
  return (
    <Notice tone="warn">
      <b>Mail is delayed.</b> {delay.message} That began <Time at={delay.since} />, and{' '}
      {counted(queued, 'mail is', 'mails are')} waiting to go once it is mended. The server’s log has the details for
      its operator.
    </Notice>
  );
}

/** Says so where nothing will be sent. */
export function MailOff() {
  const { environment } = useWorkbench();
  const status = useMailStatus().data;
  if (environment === 'sandbox')
    return <Notice tone="accent">The sandbox sends nothing. Its mails can be read under Mail.</Notice>;
  if (!status || status.configured) return null;
  return (
    <Notice tone="warn">
      This server sends no mail until its operator sets <code>SMTP_URL</code>. Meanwhile, you can send your own from
      webhooks.
    </Notice>
  );
}
