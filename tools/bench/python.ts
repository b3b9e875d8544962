import { Child, findProgram } from '@ropeline/testing';

/** Runs a measure of sdk_client.py, and gives what it printed. */
export async function runPython<Result>(measure: string, url: string, key: string, argument: string): Promise<Result> {
  const python = findProgram('python');
  if (!python) throw new Error('This suite needs the Python tools: see CONTRIBUTING.md.');
  const env = { PYTHONPATH: 'libs/sdk-python/src' };
  const child = new Child(python, ['tools/bench/sdk_client.py', measure, url, key, argument], { env });
  return JSON.parse(await child.succeeded()) as Result;
}
