import { Controller, Get, Header, Injectable } from '@nestjs/common';
import { Limiter } from '@ropeline/throttler';
import type { FastifyReply } from 'fastify';
import { collectDefaultMetrics, Counter, Gauge, Histogram, prometheusContentType, Registry } from 'prom-client';
import { Requires } from '../http/decorators';

/** prom-client hashes its labels on every call, which for each request would cost as much as the rate limiter. */
const TIMED_ONE_IN = 16;

@Injectable()
export class Metrics {
  readonly registry = new Registry();

  private readonly replies = new Map<string, Map<number, number>>();
  private readonly durations = new Histogram({
    name: 'ropeline_request_duration_seconds',
    help: `Time to answer, for one request in ${TIMED_ONE_IN} of each endpoint and status`,
    labelNames: ['endpoint'],
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
    registers: [this.registry],
  });

  constructor(limiter: Limiter) {
    const { registry, replies } = this;
    collectDefaultMetrics({ register: registry });
    new Counter({
      name: 'ropeline_requests_total',
      help: 'Requests answered',
      labelNames: ['endpoint', 'status'],
      registers: [registry],
      collect() {
        this.reset();
        for (const [endpoint, counts] of replies)
          for (const [status, count] of counts) this.inc({ endpoint, status }, count);
      },
    });
    new Gauge({
      name: 'ropeline_rate_limits_degraded',
      help: '1 while Redis is away',
      registers: [registry],
      collect() {
        this.set(Number(limiter.degraded));
      },
    });
  }

  /** Gives the function that counts one endpoint's replies. */
  counterFor(endpoint: string): (reply: FastifyReply) => void {
    const counts = new Map<number, number>();
    this.replies.set(endpoint, counts);
    return (reply) => {
      const count = counts.get(reply.statusCode) ?? 0;
      counts.set(reply.statusCode, count + 1);
      if (count % TIMED_ONE_IN === 0) this.durations.observe({ endpoint }, reply.elapsedTime / 1000);
    };
  }
}

@Controller('metrics')
export class MetricsController {
  constructor(private readonly metrics: Metrics) {}

  @Get()
  @Requires('operator')
  @Header('content-type', prometheusContentType)
  get(): Promise<string> {
    return this.metrics.registry.metrics();
  }
}
