import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import staticFiles from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import document from './generated/openapi.json';

/** Its links are relative, because a proxy may serve Ropeline under a path. */
const page = (root: string) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Ropeline API reference</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="${root}docs/swagger-ui.css">
<nav class="swagger-ui"><p class="wrapper"><a href="${root}./">← Dashboard</a></p></nav>
<main id="reference"></main>
<script src="${root}docs/swagger-ui-bundle.js"></script>
<script src="${root}docs/start.js"></script>
</html>`;

const START = `SwaggerUIBundle({ url: new URL('../openapi.json', document.currentScript.src).href, dom_id: '#reference', deepLinking: true, tryItOutEnabled: true, defaultModelsExpandDepth: 0, validatorUrl: null });`;
const NOTHING_FROM_ELSEWHERE =
  "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'";

/** Every process serves the whole API's document, whichever apps it runs, and a reference made of local files. */
export async function serveApiReference(fastify: FastifyInstance, publicUrl = ''): Promise<void> {
  const root = dirname(createRequire(import.meta.url).resolve('swagger-ui-dist/package.json'));
  await fastify.register(staticFiles, { root, serve: false, preCompressed: true });

  const open = { config: { isPublic: true } } as const;
  const servers = document.servers.map((server) => ({ ...server, url: URL.parse(publicUrl)?.pathname ?? server.url }));
  const json = JSON.stringify({ ...document, servers });
  fastify.get('/openapi.json', open, (_, reply) => reply.type('application/json; charset=utf-8').send(json));
  fastify.get('/docs', open, ({ url }, reply) =>
    reply
      .header('content-security-policy', NOTHING_FROM_ELSEWHERE)
      .type('text/html')
      .send(page(url.startsWith('/docs/') ? '../' : '')),
  );
  fastify.get('/docs/start.js', open, (_, reply) => reply.type('text/javascript').send(START));
  for (const file of ['swagger-ui.css', 'swagger-ui-bundle.js'])
    fastify.get(`/docs/${file}`, open, (_, reply) => reply.sendFile(file));
}
