import { dataOf } from '@ropeline/testing';

let people = 0;

/** An inbox's allowance is shared by all workspaces, so each test needs addresses of its own. */
export const someone = () => `person${++people}@example.com`;

export const pathOf = (url) => new URL(url).pathname;

/** A new workspace with one waitlist, whose form is open. */
export async function openLaunch(server, settings = {}, api?) {
  api ??= await server.workspace();
  const waitlist = await dataOf(api.post('/v1/waitlists', { name: 'Summit', form_enabled: true, ...settings }));
  const { key } = waitlist;
  const base = `/v1/waitlist/${key}`;
  const visitor = server.anonymous;
  return {
    api,
    key,
    base,
    waitlist,
    visitor,
    path: `/s/${key}`,
    configure: (patch) => api.patch(`/v1/waitlists/${key}`, patch),
    signUp: (email = someone(), more = {}) => dataOf(api.post(`${base}/sign-up`, { email, ...more })),
    postForm: (fields) => visitor.post(`/s/${key}`).type('form').send(fields),
    open: (url) => visitor.get(pathOf(url)).accept('html'),
    press: (url) => visitor.post(pathOf(url)),
    get: (who) => dataOf(api.get(`${base}/subscribers/${who}`)),
    update: (who, patch) => api.patch(`${base}/subscribers/${who}`, patch),
    mails: (query = {}) => api.all('/v1/mails', { sort_dir: 'asc', ...query }),
  };
}
