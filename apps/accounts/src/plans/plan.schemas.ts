import { text } from '@ropeline/fields';
import { planSchema } from '@ropeline/plans';
import { z } from 'zod';
import { priceSchema } from '../billing/billing.schemas';

export const namedPlanSchema = z
  .object({
    name: z.string(),
    ...planSchema.shape,
    price: priceSchema.optional().describe('Of `stripe_price`, as Stripe last gave it.'),
  })
  .meta({ id: 'Plan' });

export const listedCatalogueSchema = z
  .object({
    default_plan: z.string(),
    upgrade_url: z.string().optional(),
    past_due_grace_days: z.number(),
    plans: z.array(namedPlanSchema),
  })
  .meta({ id: 'Catalogue' });
export type ListedCatalogue = z.output<typeof listedCatalogueSchema>;

export const planChoiceSchema = z.strictObject({ plan: text(200).describe("The plan's name.") });
export type PlanChoice = z.output<typeof planChoiceSchema>;
