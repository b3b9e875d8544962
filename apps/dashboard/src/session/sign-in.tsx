import { Field, Form } from '../components/form';
import { requestSession, type Session } from './session';

export function SignIn({ problem, onSignedIn }: { problem?: string; onSignedIn: (session: Session | null) => void }) {
  return (
    <main className="sign-in">
      <div className="card">
        <h1 className="brand">Sign in to Ropeline</h1>
        <p className="soft">Use an API key that has the account:read scope, or the operator’s token.</p>
        {problem && (
          <p className="notice bad" role="alert">
            {problem}
          </p>
        )}
        <Form
          submit="Sign in"
          action={async (fields) => onSignedIn(await requestSession('POST', fields.text('secret')))}
        >
          <Field label="API key or token">
            <input name="secret" type="password" autoComplete="off" pattern="\s*[!-~]+\s*" required autoFocus />
          </Field>
        </Form>
      </div>
    </main>
  );
}
