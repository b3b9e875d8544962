import { z } from 'zod';

const AS_DATE_TIME = { type: 'string', format: 'date-time' };

/** A time in a reply. */
export const timestamp = z.date().meta(AS_DATE_TIME);

/** A time in a request: ISO 8601 with a zone, or a date, which is taken as midnight UTC. */
export const instant = z
  .union([z.iso.datetime({ offset: true }), z.iso.date()], 'Must be an ISO 8601 time with its zone, or a date')
  .transform((value) => new Date(value))
  .refine((date) => date.getUTCFullYear() >= 1000 && date.getUTCFullYear() <= 9999, 'Must be in the years 1000 to 9999')
  .meta({ ...AS_DATE_TIME, anyOf: undefined });
