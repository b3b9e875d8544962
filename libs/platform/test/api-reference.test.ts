import { describeWith, useBrowser, useServer } from '@ropeline/testing';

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
