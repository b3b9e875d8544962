/** Opens a page that takes no key or, given fields, posts its form. */
export async function openPage(url: string, fields?: Record<string, string>): Promise<string> {
  const body = fields && new URLSearchParams(fields);
  const response = await fetch(url, { method: body ? 'POST' : 'GET', body, redirect: 'manual' });
  if (response.status >= 400) throw new Error(`${url} answered ${response.status}.`);
  return response.text();
}
