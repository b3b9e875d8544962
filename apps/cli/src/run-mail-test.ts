import 'reflect-metadata';
import { StartupError } from '@ropeline/errors';
import { email } from '@ropeline/fields';
import { testRelay } from '@ropeline/mail';
import { readConfig } from '@ropeline/platform';
import { UsageError } from './connection';

/** Needs no server, so that a set-up can be proved before the first start. */
export async function runMailTest(address: string): ReturnType<typeof testRelay> {
  const { data: recipient } = email.safeParse(address);
  if (!recipient) throw new UsageError(`${address} is not an email address.`);
  try {
    return await testRelay(readConfig(process.env), recipient);
  } catch (error) {
    throw error instanceof StartupError ? new UsageError(error.message) : error;
  }
}
