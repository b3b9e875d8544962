// `npm run dev`: serves everything, and reloads the server and the dashboard on a change.
import { rmSync } from 'node:fs';
import { watchDashboard } from './watch-dashboard.mjs';
import { watchServer } from './watch-server.mjs';

/** Apart from dist/apps, which tests and `npm start` may be using. */
const OUTPUT = 'dist/dev';

const parent = process.ppid;
// Vite changes NODE_ENV in this process.
const env = { ...process.env };

rmSync(OUTPUT, { recursive: true, force: true });
await watchDashboard(`${OUTPUT}/dashboard`);
const stopServer = await watchServer(`${OUTPUT}/cli`, env);

await new Promise((resolve) => {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
  // npm passes a signal only to its shell, which may end without passing it on.
  setInterval(() => {
    if (process.ppid !== parent) resolve(undefined);
  }, 100);
});
await stopServer();
process.exit();
