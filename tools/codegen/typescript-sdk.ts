import { pascalCase } from '@ropeline/fields';
import {
  allResources,
  type Document,
  type Method,
  modificationOf,
  MODIFY_DOCUMENTATION,
  referencedName,
  type Resource,
  resourceTree,
  typeName,
} from './api-model';

/** The TypeScript SDK's methods, and short names for the types that openapi-typescript makes. */
export function typescriptResources(document: Document): string {
  const resources = allResources(resourceTree(document));
  const uploads = resources.some(({ methods }) => methods.some((method) => method.uploads));
  return [
    `import type { RequestOptions } from '../options';
     import { path${uploads ? ', type Upload' : ''} } from '../transport/operation';
     import type { APIPromise, PagePromise } from '../transport/results';
     import type { Transport } from '../transport/transport';
     import type { components, operations } from './schema';`,
    Object.keys(document.components.schemas)
      .map((name) => `export type ${typeName(name)} = components['schemas']['${name}'];`)
      .join('\n'),
    resources.flatMap(({ methods }) => methods.flatMap(parametersType)).join('\n'),
    ...resources.map(resourceClass),
  ].join('\n\n');
}

function parametersName({ id }: Method): string {
  return `${pascalCase(id)}Params`;
}

function parametersType(method: Method): string[] {
  const operation = `operations['${method.id}']`;
  const type = method.body
    ? `NonNullable<${operation}['requestBody']>['content']['application/json']`
    : `NonNullable<${operation}['parameters']['query']>`;
  if (!(method.body ?? method.query)) return [];
  const name = parametersName(method);
  const ofBatch = `export type ${pascalCase(method.id)}Operation = ${name}['operations'][number];`;
  return [`export type ${name} = ${type};`, ...(method.body?.properties?.operations ? [ofBatch] : [])];
}

function className({ path }: Resource): string {
  return path.length === 0 ? 'Resources' : `${pascalCase(path.join('.'))}Resource`;
}

function resourceClass(resource: Resource): string {
  const children = resource.children.map((child) => ({ field: child.path.at(-1), type: className(child) }));
  return `export class ${className(resource)} {
    ${children.map(({ field, type }) => `readonly ${field}: ${type};`).join('\n')}

    constructor(protected readonly transport: Transport) {
      ${children.map(({ field, type }) => `this.${field} = new ${type}(transport);`).join('\n')}
    }

    ${[...resource.methods.map(methodSource), modifySource(resource)].join('\n\n')}
  }`;
}

function camelCase(name: string): string {
  return name.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase());
}

function comment(text: string): string {
  return `/**\n${text.replace(/^/gm, ' * ')}\n */`;
}

function pathParametersOf({ pathParameters }: Method): string[] {
  return pathParameters.map((name) => `${camelCase(name)}: string`);
}

function operationSource(method: Method, ...more: (string | false | undefined)[]): string {
  const path = method.path.replace(/\{(\w+)\}/g, (_, name: string) => `\${${camelCase(name)}}`);
  const fields = [
    `method: '${method.verb}'`,
    `path: ${path === method.path ? `'${path}'` : `path\`${path}\``}`,
    `category: '${method.category}'`,
    ...more,
  ];
  return `{ ${fields.filter(Boolean).join(', ')} }`;
}

function modifySource(resource: Resource): string {
  const calls = modificationOf(resource);
  if (!calls) return '';
  const { read, write } = calls;
  const [before, after] = [read, write].map(({ result }) => referencedName(result.schema!));
  const patch = parametersName(write);
  const change = `change: (current: ${before}) => ${patch} | Promise<${patch}>`;
  return `${comment(MODIFY_DOCUMENTATION)}
    modify(${[...pathParametersOf(write), change, 'options?: RequestOptions'].join(', ')}): APIPromise<${after}> {
      return this.transport.modify(${operationSource(read)}, change, ${operationSource(write)}, options);
    }`;
}

function methodSource(method: Method): string {
  const { body, query, uploads, result } = method;

  const fields = body ?? query;
  const fieldsName = body ? 'body' : 'query';

  const parameters = [
    ...pathParametersOf(method),
    uploads && 'upload: Upload',
    fields && `${fieldsName}: ${parametersName(method)}${fields.required?.length ? '' : ' = {}'}`,
    'options?: RequestOptions',
  ];
  const operation = operationSource(method, fields && fieldsName, uploads && 'upload');
  const [send, type] =
    result.kind === 'download'
      ? ['download', 'APIPromise<ReadableStream<Uint8Array>>']
      : result.kind === 'page'
        ? ['list', `PagePromise<${referencedName(result.schema)}>`]
        : ['call', `APIPromise<${referencedName(result.schema)}>`];

  return `${comment(method.documentation)}
    ${method.name}(${parameters.filter(Boolean).join(', ')}): ${type} {
      return this.transport.${send}(${operation}, options);
    }`;
}
