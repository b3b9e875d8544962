import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Root } from './root';
import { requestSession } from './session/session';

// The code is in the fragment, which reaches no server's log, and it leaves the address bar at once.
const code = new URLSearchParams(location.hash.slice(1)).get('code');
if (code) history.replaceState(null, '', location.pathname);

const start = await requestSession(code ? 'POST' : 'GET', code ?? undefined).then(
  (session) => ({ session }),
  async (error: Error) => ({ session: await requestSession('GET').catch(() => null), problem: error.message }),
);

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <Root {...start} />
  </StrictMode>,
);
