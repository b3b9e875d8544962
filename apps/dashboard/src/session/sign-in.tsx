import { Button, Divider, Text } from '@mantine/core';
import { useStore } from '@mantine/store';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { useState } from 'react';
import { Loaded } from '../components/loaded';
import { Notice } from '../components/page';
import { explain } from '../components/problem';
import { useDestination } from './destination';
import { link, spendLink } from './link';
import { Panel, Question } from './panel';
import { callSession, type Identity, sessionIn, SIGN_IN_OPTIONS, signIn, workspaceOf } from './session';

interface Asked {
  email: string;
  challenge: string;
}

/** @param elsewhere Whom the browser is signed in as, where that does not open this page. */
export function SignIn({ elsewhere, wantsSignUp }: { elsewhere?: Identity; wantsSignUp?: boolean }) {
  const options = useQuery(SIGN_IN_OPTIONS);
  const { problem } = useStore(link);
  const [asked, setAsked] = useState<Asked>();
  const { to, next } = useDestination();
  const isOpen = options.data?.is_sign_up_open;
  const isSignUp = wantsSignUp && isOpen;

  async function ask(email: string) {
    const { challenge } = await callSession<Pick<Asked, 'challenge'>>('POST', '/email', { json: { email, next } });
    link.setState({});
    setAsked({ email, challenge });
  }

  if (asked) return <CodeStep {...asked} isSureToBeSent={isOpen} onBack={() => setAsked(undefined)} />;
  return (
    <Panel title={isSignUp ? 'Sign up for Ropeline' : 'Sign in to Ropeline'}>
      {elsewhere && !isSignUp && <Elsewhere identity={elsewhere} />}
      {problem && <Notice tone="bad">{explain(problem, { isSigningIn: true })}</Notice>}
      {wantsSignUp && isOpen === false && (
        <Notice tone="warn">
          This server takes no sign-ups. Ask its operator, or a workspace’s owner, to invite you.
        </Notice>
      )}
      <Loaded query={options}>
        {({ has_mail }) => (
          <>
            {isSignUp && <Text c="dimmed">You get a workspace and an API key. There is no password.</Text>}
            {has_mail && (
              <Question label="Email" inputMode="email" autoComplete="email" autoFocus submit="Continue" run={ask} />
            )}
            {has_mail && !isSignUp && <Divider label={<Text c="dimmed">or</Text>} />}
            {!isSignUp && <ByKey isOnlyWay={!has_mail} />}
            {isOpen && (
              <Text c="dimmed">
                {isSignUp ? 'Been here before? ' : 'New here? '}
                <Link
                  to={isSignUp ? to : '/sign-up'}
                  search={{ workspace: undefined, sandbox: undefined, next: isSignUp ? undefined : next }}
                >
                  {isSignUp ? 'Sign in' : 'Sign up'}
                </Link>
              </Text>
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}

function ByKey({ isOnlyWay }: { isOnlyWay: boolean }) {
  return (
    <>
      <Question
        label="API key or token"
        description="A key with the account:read scope, or the operator’s token."
        type="password"
        autoComplete="off"
        pattern="\s*[!-~]+\s*"
        autoFocus={isOnlyWay}
        submit="Sign in"
        variant={isOnlyWay ? 'filled' : 'default'}
        run={signIn}
      />
      {isOnlyWay && (
        <Text c="dimmed">
          Locked out? The operator gets you a link with <code>ropeline sign-in</code>.
        </Text>
      )}
    </>
  );
}

function CodeStep({
  email,
  challenge,
  isSureToBeSent,
  onBack,
}: Asked & { isSureToBeSent?: boolean; onBack: () => void }) {
  return (
    <Panel title="Check your email">
      <Text role="status" className="shrinks">
        {isSureToBeSent ? 'A mail is on its way to ' : 'If that address is a member here, a mail is on its way to '}
        <strong>{email}</strong>. Open its link, or type its code.
      </Text>
      <Question
        label="Code"
        inputMode="numeric"
        autoComplete="one-time-code"
        maxLength={20}
        autoFocus
        submit="Continue"
        run={(code) => signIn({ challenge, code })}
      />
      <Button variant="subtle" onClick={onBack}>
        Start again
      </Button>
    </Panel>
  );
}

function Elsewhere({ identity }: { identity: Identity }) {
  const home = sessionIn(identity);
  if (!home) {
    const who = identity.role === 'person' ? identity.email : 'This browser';
    return <Notice tone="warn">{who} is not a member of any workspace. Ask an owner to invite you.</Notice>;
  }
  const name = home.role === 'operator' ? 'the operator’s console' : home.workspace;
  return (
    <Notice tone="warn">
      This page belongs to another workspace, and this browser is signed in to {name}. Sign in to that one, or{' '}
      <Link to="/overview" search={{ workspace: workspaceOf(home), sandbox: undefined }}>
        go to {name}
      </Link>
      .
    </Notice>
  );
}

export function ConfirmLink({ token }: { token: string }) {
  const { mutate, isPending } = useMutation({ mutationFn: () => spendLink(token) });
  return (
    <Panel title="Sign in to Ropeline">
      <Text c="dimmed">This link signs you in once, on this browser.</Text>
      <Button variant="filled" autoFocus aria-busy={isPending} onClick={() => !isPending && mutate()}>
        Continue
      </Button>
    </Panel>
  );
}
