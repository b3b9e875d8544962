import { describeWith, OPERATIONS, useBrowser, useServer } from '@ropeline/testing';

it('documents Idempotency-Key on every POST that has not opted out, and on nothing else', () => {
  for (const { id, method, responses, takesIdempotencyKey } of OPERATIONS) {
    // Programs rely on these being safe to repeat.
    const mayOptOut = !/^(?:admin\.)?(?:leads|waitlists|subscribers|keys|webhooks|workspaces)\./.test(id);
    const isIdempotent = method === 'post' && (takesIdempotencyKey || !mayOptOut);
    expect([id, takesIdempotencyKey, '422' in responses]).toEqual([id, isIdempotent, isIdempotent]);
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
