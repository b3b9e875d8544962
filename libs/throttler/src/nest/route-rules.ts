import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { DiscoveryService, MetadataScanner, Reflector } from '@nestjs/core';
import { isCost, MAX_COST } from '../counters/counter-store';
import { PLAN_THROTTLER_OPTIONS, type PlanThrottlerOptions } from './options';
import { rateLimitOf, type RateLimitOptions } from './rate-limit.decorator';
import { watchIfMessageHandler } from './slot-release';

// @nestjs/throttler does not export its metadata keys.
const THROTTLE_DEFAULT = 'THROTTLER:LIMITdefault';
const SKIP_DEFAULT = 'THROTTLER:SKIPdefault';

type Target = Parameters<Reflector['get']>[1];

export interface RouteRule extends RateLimitOptions {
  skipsPlan: boolean;
  usesStockThrottlers: boolean;
}

/** Each route's decorators, read once. */
@Injectable()
export class RouteRules implements OnModuleInit {
  /** By controller first, because controllers that inherit a method share the function. */
  private readonly rules = new WeakMap<Target, WeakMap<Target, RouteRule>>();

  constructor(
    @Inject(PLAN_THROTTLER_OPTIONS) private readonly options: PlanThrottlerOptions,
    @Inject(Reflector) private readonly reflector: Reflector,
    @Inject(DiscoveryService) private readonly discovery: DiscoveryService,
    @Inject(MetadataScanner) private readonly scanner: MetadataScanner,
  ) {
    // Gateways and microservices are bound before `onModuleInit`.
    for (const { owner, name, handler } of this.methods())
      watchIfMessageHandler(owner.prototype as object, name, handler);
  }

  /** A mistyped category would leave a route unlimited, so it stops the start. */
  onModuleInit(): void {
    for (const { owner, handler } of this.methods()) this.of(owner, handler);
  }

  of(controller: Target, handler: Target): RouteRule {
    let handlers = this.rules.get(controller);
    if (!handlers) this.rules.set(controller, (handlers = new WeakMap()));
    let rule = handlers.get(handler);
    if (!rule) handlers.set(handler, (rule = this.compile(controller, handler)));
    return rule;
  }

  /** Resolvers and gateways are providers. */
  private *methods(): Generator<{ owner: Target; name: string; handler: Target }> {
    for (const { metatype: owner } of [...this.discovery.getControllers(), ...this.discovery.getProviders()]) {
      const prototype = owner?.prototype as Record<string, Target> | undefined;
      if (!owner || !prototype) continue;
      for (const name of this.scanner.getAllMethodNames(prototype)) yield { owner, name, handler: prototype[name]! };
    }
  }

  private compile(controller: Target, handler: Target): RouteRule {
    const { categories = [], throttlers = [] } = this.options;
    const { category, cost = 1 } = rateLimitOf(controller, handler);

    const place = `@RateLimit on ${controller.name}.${handler.name}`;
    if (category !== undefined && !categories.includes(category)) {
      throw new Error(`${place} names the category "${category}", which is not in the module's categories.`);
    }
    if (typeof cost !== 'function' && !isCost(cost, 1))
      throw new Error(`${place} needs a cost that is a whole number from 1 to ${MAX_COST}, or a function.`);

    const stock = (key: string) => this.reflector.getAllAndOverride<unknown>(key, [handler, controller]);
    return {
      category,
      cost,
      skipsPlan: stock(SKIP_DEFAULT) === true,
      usesStockThrottlers: throttlers.length > 0 || stock(THROTTLE_DEFAULT) !== undefined,
    };
  }
}
