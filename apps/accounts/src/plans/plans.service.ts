import { Injectable } from '@nestjs/common';
import { LiveCatalogue, type Operator, type RequestContext } from '@ropeline/auth';
import { validationError } from '@ropeline/errors';
import { Catalogue, type CatalogueFile, meaningFaults } from '@ropeline/plans';
import { Prices } from '../billing/prices';
import type { ListedCatalogue } from './plan.schemas';

@Injectable()
export class PlansService {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly live: LiveCatalogue,
    private readonly prices: Prices,
  ) {}

  async list(): Promise<ListedCatalogue> {
    if (!this.live.isCurrent()) await this.live.refresh();
    const prices = await this.prices.known();
    const plans = this.catalogue.plans.map((plan) => ({ ...plan, price: prices.get(plan.stripe_price ?? '') }));
    return { ...this.catalogue.file, plans };
  }

  async replace(context: RequestContext<Operator>, file: CatalogueFile): Promise<ListedCatalogue> {
    const faults = Array.from(meaningFaults(new Catalogue(file)), ({ path, message }) => ({
      path: path.join('.'),
      message,
    }));
    if (faults.length > 0) throw validationError(faults);
    await this.live.replace(context, file);
    return this.list();
  }
}
