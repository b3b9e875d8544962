/** Prints what the apps say of themselves, as JSON. It is bundled anew for each question, since the answer to one is input to the next. */
import { APPS } from '@ropeline/apps';
import { StartupError } from '@ropeline/errors';
import { describeApi, listPaths, manifestOf } from '@ropeline/platform';

async function describeRoutes() {
  const common = await listPaths([]);
  const paths: Record<string, string[]> = {};
  for (const app of APPS) paths[app.name] = (await listPaths([app])).filter((path) => !common.includes(path));
  return { paths, document: await describeApi(APPS) };
}

try {
  console.log(JSON.stringify(process.argv[2] === 'manifest' ? manifestOf(APPS) : await describeRoutes()));
} catch (error) {
  console.error(error instanceof StartupError ? error.message : error);
  process.exitCode = 1;
}
