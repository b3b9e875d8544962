import { fileURLToPath } from 'node:url';
import { Controller, Get, Res } from '@nestjs/common';
import { PathParam, Public } from '@ropeline/platform';
import type { FastifyReply } from 'fastify';

/** Every app is built into a folder beside the dashboard's. */
const BUILT = fileURLToPath(new URL('../dashboard/', import.meta.url));

const CONTENT_POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

@Controller()
export class DashboardController {
  @Get()
  @Public()
  page(@Res() reply: FastifyReply): unknown {
    return reply
      .headers({ 'content-security-policy': CONTENT_POLICY, 'referrer-policy': 'same-origin' })
      .sendFile('index.html', BUILT);
  }

  /** Their names change with their content. */
  @Get('assets/:file')
  @Public()
  asset(@PathParam('file') file: string, @Res() reply: FastifyReply): unknown {
    return reply.sendFile(file, `${BUILT}assets`, { maxAge: '1y', immutable: true });
  }
}
