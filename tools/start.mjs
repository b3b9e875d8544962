// `npm start`: serves from this process, so that signals reach the server itself.
import { prepare } from './prepare.mjs';

prepare();
process.argv.splice(2, 0, 'serve');
await import(new URL('../dist/apps/cli/main.mjs', import.meta.url).href);
