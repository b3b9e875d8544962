import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import staticFiles from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import document from './generated/openapi.json';

const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Ropeline API reference</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/docs/swagger-ui.css">
<main id="reference"></main>
<script src="/docs/swagger-ui-bundle.js"></script>
<script src="/docs/start.js"></script>
</html>`;

const START = `SwaggerUIBundle({ url: '/openapi.json', dom_id: '#reference', deepLinking: true, validatorUrl: null });`;
const NOTHING_FROM_ELSEWHERE =
  "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'";

/** Every process serves the whole API's document, whichever apps it runs, and a reference made of local files. */
export async function serveApiReference(fastify: FastifyInstance): Promise<void> {
  const root = dirname(createRequire(import.meta.url).resolve('swagger-ui-dist/package.json'));
  await fastify.register(staticFiles, { root, serve: false });

  const open = { config: { isPublic: true } } as const;
  const json = JSON.stringify(document);
  fastify.get('/openapi.json', open, (_, reply) => reply.type('application/json; charset=utf-8').send(json));
  fastify.get('/docs', open, (_, reply) =>
    reply.header('content-security-policy', NOTHING_FROM_ELSEWHERE).type('text/html').send(PAGE),
  );
  fastify.get('/docs/start.js', open, (_, reply) => reply.type('text/javascript').send(START));
  for (const file of ['swagger-ui.css', 'swagger-ui-bundle.js'])
    fastify.get(`/docs/${file}`, open, (_, reply) => reply.sendFile(file));
}
