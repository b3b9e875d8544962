import type { Waitlist } from '@ropeline/sdk';
import { useQuery } from '@tanstack/react-query';
import { Code, Send, Settings } from 'lucide-react';
import { Link, useLocation } from 'wouter';
import { ConfirmButton, Copyable, DialogButton } from '../components/dialog';
import { Field, Form } from '../components/form';
import { Loaded } from '../components/loaded';
import { PageHeader } from '../components/page';
import { BASE_URL, useWorkbench } from '../session/session';
import { Subscribers } from './subscribers';
import { WaitlistForm } from './waitlist-form';
import { WaitlistStats } from './waitlist-stats';

export function WaitlistPage({ waitlistKey: key }: { waitlistKey: string }) {
  const { api, can } = useWorkbench();
  const query = useQuery({ queryKey: ['waitlist', key], queryFn: () => api.waitlists.get(key) });
  return (
    <Loaded query={query}>
      {(waitlist) => (
        <>
          <PageHeader
            title={waitlist.name}
            about={
              <>
                <Link href="/waitlists">Waitlists</Link> / <code>{key}</code>
              </>
            }
          >
            <DialogButton
              label={
                <>
                  <Code /> Get the form
                </>
              }
              title="Put the form on your page"
            >
              {() => <Snippet waitlist={waitlist} />}
            </DialogButton>
            {can('subscribers:write') && <Actions waitlist={waitlist} />}
          </PageHeader>
          <WaitlistStats waitlistKey={key} />
          <Subscribers waitlistKey={key} />
        </>
      )}
    </Loaded>
  );
}

function Actions({ waitlist }: { waitlist: Waitlist }) {
  const { api } = useWorkbench();
  const [, navigate] = useLocation();
  const { key, name } = waitlist;
  return (
    <>
      <DialogButton
        label={
          <>
            <Settings /> Settings
          </>
        }
        title="Settings"
      >
        {(close) => (
          <>
            <WaitlistForm waitlist={waitlist} save={(settings) => api.waitlists.update(key, settings).then(close)} />
            <div className="row">
              <ConfirmButton
                verb="Delete"
                thing={name}
                warning="All its subscribers and figures go with it."
                action={() => api.waitlists.delete(key).then(() => navigate('/waitlists'))}
              />
            </div>
          </>
        )}
      </DialogButton>
      <DialogButton
        label={
          <>
            <Send /> Invite
          </>
        }
        className="primary"
        title="Invite from the front of the line"
      >
        {(close) => (
          <Form
            submit="Invite"
            action={(fields) => api.subscribers.invite(key, { count: fields.number('count') ?? 0 }).then(close)}
          >
            <p>
              They are marked as invited and everyone else moves up. Send your own mail from the subscriber.invited
              webhook.
            </p>
            <Field label="How many">
              <input name="count" type="number" min={1} max={10_000} defaultValue={100} required />
            </Field>
          </Form>
        )}
      </DialogButton>
    </>
  );
}

function Snippet({ waitlist: { key, form_enabled } }: { waitlist: Waitlist }) {
  const address = `${BASE_URL}s/${key}`;
  const snippet = `<meta name="referrer" content="no-referrer-when-downgrade">
<form method="post" action="${address}">
  <input type="email" name="email" aria-label="Email" required>
  <input name="_gotcha" autocomplete="off" hidden>
  <button>Join the waitlist</button>
</form>`;
  return (
    <>
      {!form_enabled && <p className="notice warn">The public form is off. Open it under Settings.</p>}
      <p>
        Link to <a href={address}>the hosted form</a>, or paste this and add your site under Settings. It needs no
        JavaScript.
      </p>
      <Copyable text={snippet} name="snippet" />
    </>
  );
}
