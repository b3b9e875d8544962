import { z } from 'zod';
import { countFields } from './import.schemas';

/** Holds only counts, so the apps that import share the event. */
export const importCompletedSchema = z.object({
  id: z.string(),
  resource: z.string(),
  waitlist: z.string().optional(),
  ...countFields,
});
export type ImportCompleted = z.infer<typeof importCompletedSchema>;
