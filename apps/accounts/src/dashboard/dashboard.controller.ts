import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { Controller, Get, Res } from '@nestjs/common';
import { PathParam, Public } from '@ropeline/platform';
import type { FastifyReply } from 'fastify';

/** Every app is built into a folder beside the dashboard's. */
const BUILT = fileURLToPath(new URL('../dashboard/', import.meta.url));

/** The nonce is for the style elements that the component library adds. A mail's preview shows a logo from anywhere. */
const contentPolicy = (nonce: string) =>
  `default-src 'none'; script-src 'self'; style-src 'self' 'nonce-${nonce}'; img-src 'self' data: https:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`;

@Controller()
export class DashboardController {
  @Get()
  @Public()
  async page(@Res() reply: FastifyReply): Promise<unknown> {
    const nonce = randomBytes(16).toString('base64');
    const page = await readFile(`${BUILT}index.html`, 'utf8');
    return reply
      .headers({ 'content-security-policy': contentPolicy(nonce), 'referrer-policy': 'same-origin' })
      .type('text/html; charset=utf-8')
      .send(page.replaceAll('CSP_NONCE', nonce));
  }

  /** Their names change with their content. */
  @Get('assets/:file')
  @Public()
  asset(@PathParam('file') file: string, @Res() reply: FastifyReply): unknown {
    return reply.sendFile(file, `${BUILT}assets`, { maxAge: '1y', immutable: true });
  }
}
