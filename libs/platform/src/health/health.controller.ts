import { Controller, Get, Inject } from '@nestjs/common';
import { BatchedReader } from '@ropeline/database';
import { ApiError } from '@ropeline/errors';
import { Limiter } from '@ropeline/throttler';
import { DataSource } from 'typeorm';
import { CONFIG, type Config } from '../config';
import { Public } from '../http/decorators';

@Controller()
export class HealthController {
  /** Batched, because anyone may ask, without limit. */
  private readonly ping = new BatchedReader(() => this.dataSource.query<object[]>('SELECT 1'), String);

  constructor(
    @Inject(CONFIG) private readonly config: Config,
    private readonly dataSource: DataSource,
    private readonly limiter: Limiter,
  ) {}

  @Get('health')
  @Public()
  health(): object {
    return { success: true, data: { status: 'ok' } };
  }

  @Get('ready')
  @Public()
  async ready(): Promise<object> {
    await this.ping.read('');
    const { degraded } = this.limiter;
    if (degraded && this.config.ROPELINE_REDIS_OUTAGE === 'refuse')
      throw new ApiError('SERVICE_UNAVAILABLE', 'Redis cannot be reached.');
    return { success: true, data: { status: degraded ? 'degraded' : 'ok' } };
  }
}
