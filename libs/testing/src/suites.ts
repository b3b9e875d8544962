/// <reference types="jest" />
import { Installation, type InstallationOptions, type Mode, type Server } from './installation';
import { hasPrograms, type Program } from './programs';

/** `describe`, or `describe.skip` where a program is missing. The run's last lines then say so. */
export function describeWith(...programs: Program[]): jest.Describe {
  return hasPrograms(...programs) ? describe : describe.skip;
}

export function describeMode(mode: Mode): jest.Describe {
  return mode === 'embedded' ? describe : describeWith('initdb', 'redis-server');
}

/** Runs a suite on the embedded database with counters in memory, and on PostgreSQL with Redis. */
export function inBothModes(title: string, suite: (mode: Mode) => void): void {
  for (const mode of ['embedded', 'postgres'] as const) describeMode(mode)(`${title} (${mode})`, () => suite(mode));
}

export interface Running {
  installation: Installation;
  server: Server;
}

/** Starts a server before the suite's tests, and ends it after them. */
export function useServer(mode: Mode, options?: InstallationOptions): Running {
  const running = {} as Running;
  beforeAll(async () => {
    running.installation = await Installation.create(mode, options);
    running.server = await running.installation.serve();
  });
  afterAll(() => running.installation.destroy());
  return running;
}
