// `npx nx g @ropeline/tools:app NAME`
import { join } from 'node:path';
import {
  formatFiles,
  generateFiles,
  getProjects,
  logger,
  names,
  readJson,
  updateJson,
  visitNotIgnoredFiles,
} from '@nx/devkit';
import pluralize from 'pluralize';

const NAME = /^[a-z][a-z\d]*(?:-[a-z][a-z\d]*)*$/;
/** Leaves room for the names that PostgreSQL derives from the table's. */
const MAX_NAME_LENGTH = 40;
/** Compose's other services and variables, the platform's categories, and what an SDK's client or Nx has already. */
const RESERVED = 'gateway postgres redis listen account dashboard views sign-ups log-view apps transport options'.split(
  ' ',
);
/** What the templates import or declare, and what the SDKs' generated code does. */
const RESERVED_TYPES =
  'App Column Condition Date Entity Error Index Model Module Operation Page Promise Record Repository Resource Upload'.split(
    ' ',
  );
/** These may name a type, but not a variable. */
const KEYWORDS =
  'case class context default export field function id import manager package patch query return switch write'.split(
    ' ',
  );

/**
 * @param {import('@nx/devkit').Tree} tree
 * @param {{ name: string }} options
 */
export default async function generateApp(tree, options) {
  const many = names(options.name);
  const one = names(pluralize.singular(many.fileName));
  const table = many.constantName.toLowerCase();
  if (!NAME.test(many.fileName) || many.fileName.length > MAX_NAME_LENGTH)
    throw new Error(
      `Name the app with up to ${MAX_NAME_LENGTH} letters, digits and dashes, like tickets or support-tickets.`,
    );

  const { tables, latestMigration } = readSources(tree);
  /** @type {{ paths: object, tags: { name: string }[], components: { schemas: object } }} */
  const api = readJson(tree, 'libs/platform/src/openapi/generated/openapi.json');
  const paths = Object.keys(api.paths).map((path) => path.split('/')[2]);
  if (
    [...RESERVED, ...paths, ...getProjects(tree).keys()].includes(many.fileName) ||
    [...RESERVED_TYPES, ...Object.keys(api.components.schemas)].includes(one.className) ||
    tables.includes(table)
  )
    throw new Error(`The name ${many.fileName} is taken. Choose a more particular one, like support-${many.fileName}.`);

  const words = one.fileName.replaceAll('-', ' ');
  generateFiles(tree, join(import.meta.dirname, 'files'), `apps/${many.fileName}`, {
    name: many.fileName,
    many: many.propertyName,
    Many: many.className,
    file: one.fileName,
    one: KEYWORDS.includes(one.propertyName) ? 'record' : one.propertyName,
    prefix: one.propertyName,
    One: one.className,
    ONE: one.constantName,
    event: one.constantName.toLowerCase(),
    table,
    words,
    aWord: `${/^[aeio]/.test(words) ? 'an' : 'a'} ${words}`,
    manyWords: many.fileName.replaceAll('-', ' '),
    time: Math.max(Date.now(), latestMigration + 1),
  });
  updateJson(tree, 'tsconfig.base.json', (/** @type {{ compilerOptions: { paths: object } }} */ json) => {
    Object.assign(json.compilerOptions.paths, {
      [`@ropeline/${many.fileName}`]: [`./apps/${many.fileName}/src/index.ts`],
    });
    return json;
  });
  await formatFiles(tree);
  return () =>
    logger.info('\nNow run `npm run generate`, and then `npm start`. docs/building-an-app.md goes on from there.');
}

/** @param {import('@nx/devkit').Tree} tree */
function readSources(tree) {
  /** @type {string[]} */
  const tables = [];
  let latestMigration = 0;
  for (const parent of ['apps', 'libs']) {
    visitNotIgnoredFiles(tree, parent, (path) => {
      if (!/[\\/]src[\\/].*\.ts$/.test(path)) return;
      latestMigration = Math.max(latestMigration, Number(/migrations[\\/](\d{13})-/.exec(path)?.[1] ?? 0));
      tables.push(...(tree.read(path, 'utf8')?.match(/(?<=@Entity\(')\w+/g) ?? []));
    });
  }
  return { tables, latestMigration };
}
