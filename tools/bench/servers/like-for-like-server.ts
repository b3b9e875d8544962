/** Ropeline's work done by the book, on its own tables: the same lock, counts, indexes and events, with a transaction for each write. */
import { StandardSchemaValidationPipe } from '@nestjs/common';
import { ENTITIES } from '../baselines/like-for-like/entities';
import { LeadsController } from '../baselines/like-for-like/leads.controller';
import { WaitlistController } from '../baselines/like-for-like/waitlist.controller';
import { serveBaseline } from '../baselines/serve-baseline';

await serveBaseline({
  entities: ENTITIES,
  controllers: [LeadsController, WaitlistController],
  pipes: [new StandardSchemaValidationPipe()],
});
