import { readFileSync } from 'node:fs';
import { describeWith, useBrowser, useServer } from '@ropeline/testing';

it('documents Idempotency-Key on every POST, and on nothing else', () => {
  const { paths } = JSON.parse(readFileSync('libs/platform/src/openapi/generated/openapi.json', 'utf8'));
  for (const [method, { operationId, parameters, responses }] of Object.values(paths).flatMap(Object.entries)) {
    const isDocumented = [parameters.some(({ name }) => name === 'Idempotency-Key'), '422' in responses];
    expect([operationId, ...isDocumented]).toEqual([operationId, method === 'post', method === 'post']);
  }
});

describeWith('chromium')('the API reference', () => {
  const running = useServer('embedded');
  const browser = useBrowser();

  it('shows the operations, with files from this server alone', async () => {
    const page = await browser.newPage();
    const origins = new Set();
    page.on('request', (request) => origins.add(new URL(request.url()).origin));
    await page.goto(`${running.server.url}/docs`);
    await page.getByText('Create a lead', { exact: true }).click();
    await page.getByText('X-RateLimit-Remaining').first().waitFor();
    expect([...origins]).toEqual([running.server.url]);
  });
});
