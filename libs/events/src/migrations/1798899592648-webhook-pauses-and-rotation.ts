import type { Migration } from '@ropeline/database';
import type { QueryRunner } from 'typeorm';

export class WebhookPausesAndRotation1798899592648 implements Migration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`ALTER TABLE "webhooks" ADD "previous_secret" text`);
    await runner.query(`ALTER TABLE "webhooks" ADD "previous_secret_expires_at" TIMESTAMP(3) WITH TIME ZONE`);
    await runner.query(`ALTER TABLE "webhooks" ADD "paused_until" TIMESTAMP(3) WITH TIME ZONE`);
  }
}
