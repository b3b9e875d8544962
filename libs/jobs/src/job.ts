import type { z } from 'zod';

/** A kind of work outside the database. It may run more than once, so running it again must do no harm. */
export interface JobType<Payload> {
  /** Stored with each job, so it must not change. */
  name: string;
  payload: z.ZodType<Payload>;
  /** An attempt that takes longer has failed. */
  timeoutSeconds: number;
  /** The pause after each failed attempt. When these run out, the job is given up. */
  retrySeconds: readonly number[];
  /** How many a handler that runs them together may get, in place of 20, for as long as they are quick. */
  largestRound?: number;
}

/** In place of a tenant's id, for a job that belongs to no workspace, or that must outlive its own. It is stored as null. */
export const NO_TENANT = 0;

/** One attempt, as its handler gets it. */
export interface Job<Payload> {
  id: string;
  tenantId: number;
  queue: string;
  payload: Payload;
  /** The pause if this attempt fails, or null if it is the last. */
  retryInSeconds: number | null;
  /** Aborts at the timeout. */
  signal: AbortSignal;
}

/** A failure that the handler expects, and that is therefore not logged. */
export class RetryLater extends Error {}

/** Puts the job off, without using up an attempt. */
export class Postponed extends Error {
  constructor(readonly seconds: number) {
    super(`Postponed for ${Math.ceil(seconds)} seconds.`);
  }
}
