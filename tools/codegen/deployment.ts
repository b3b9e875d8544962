import { DEFAULT_APP } from './projects';

/** Each app's paths, like `/v1/leads/:id`. */
export type PathsByApp = Record<string, string[]>;

const variableOf = (app: string) => app.toUpperCase().replaceAll('-', '_');

/** Gives each app a service, and tells the gateway of it. */
export function withServices(compose: string, apps: string[]): string {
  return withRegions(compose, {
    services: apps.flatMap((app) => [`${app}:`, '  <<: *app', `  command: [ropeline, serve, ${app}]`]),
    addresses: apps.map((app) => `${variableOf(app)}: ${app}:3000`),
    dependencies: apps.map((app) => `${app}: { condition: service_healthy }`),
  });
}

/** Sends each path to the app that has it, and any other to the default app. */
export function withLocations(gateway: string, paths: PathsByApp): string {
  const all = Object.entries(paths).flatMap(([app, own]) => own.map((path) => ({ app, pattern: patternOf(path) })));
  // A path that several apps serve goes to the first.
  const routes = all.filter(({ pattern }, index) => all.findIndex((other) => other.pattern === pattern) === index);
  const isWithin = (pattern: string, start: string) =>
    new RegExp(`^${start}(/|$)`).test(pattern.replaceAll(ANY_SEGMENT, ':'));
  // nginx takes the first that matches, so a path comes before any that it begins with, and a word before a parameter.
  const length = ({ pattern }: { pattern: string }) => pattern.replaceAll(ANY_SEGMENT, ':').split('/').length;
  const parameters = ({ pattern }: { pattern: string }) => pattern.split(ANY_SEGMENT).length;
  routes.sort(
    (a, b) => length(b) - length(a) || parameters(a) - parameters(b) || a.pattern.localeCompare(b.pattern, 'en'),
  );
  const needed = routes.filter(({ app, pattern }, index) => {
    const next = routes.slice(index + 1).find((other) => other.pattern && isWithin(pattern, other.pattern));
    return pattern && app !== (next?.app ?? DEFAULT_APP);
  });

  return withRegions(gateway, {
    upstreams: Object.keys(paths).map(
      (app) => `upstream ${app} { zone ${app} 256k; server \${${variableOf(app)}} resolve max_fails=0; keepalive 64; }`,
    ),
    locations: needed.map(
      ({ app, pattern }) => `location ~ ^${pattern.replace(/^\/v1\//, '(/api)?$&')}(/|$) { proxy_pass http://${app}; }`,
    ),
  });
}

const ANY_SEGMENT = '[^/]+';

function patternOf(path: string): string {
  return path.replace(/\/[{]?\*.*/, '').replace(/:\w+/g, ANY_SEGMENT);
}

/** Replaces what stands between each `# Generated NAME` and the `# End` after it. */
function withRegions(text: string, regions: Record<string, string[]>): string {
  return Object.entries(regions).reduce((result, [name, lines]) => {
    const region = new RegExp(`^( *)(# Generated ${name}\\b.*\\n)[^]*?(?= *# End$)`, 'm');
    if (!region.test(result)) throw new Error(`The comments "# Generated ${name}" and "# End" are missing.`);
    return result.replace(
      region,
      (_, indent: string, start: string) => indent + start + lines.map((line) => `${indent}${line}\n`).join(''),
    );
  }, text);
}
