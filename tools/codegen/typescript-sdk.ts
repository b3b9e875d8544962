import {
  allResources,
  type Document,
  type Method,
  pascalCase,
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
  return (method.body ?? method.query) ? [`export type ${parametersName(method)} = ${type};`] : [];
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

    ${resource.methods.map(methodSource).join('\n\n')}
  }`;
}

function methodSource(method: Method): string {
  const { body, query, uploads, result } = method;
  const argument = (name: string) => name.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase());
  const fields = body ?? query;
  const fieldsName = body ? 'body' : 'query';

  const parameters = [
    ...method.pathParameters.map((name) => `${argument(name)}: string`),
    uploads && 'upload: Upload',
    fields && `${fieldsName}: ${parametersName(method)}${fields.required?.length ? '' : ' = {}'}`,
    'options?: RequestOptions',
  ];
  const path = method.path.replace(/\{(\w+)\}/g, (_, name: string) => `\${${argument(name)}}`);
  const operation = [
    `method: '${method.verb}'`,
    `path: ${path === method.path ? `'${path}'` : `path\`${path}\``}`,
    `category: '${method.category}'`,
    fields && fieldsName,
    uploads && 'upload',
  ];
  const [send, type] =
    result.kind === 'download'
      ? ['download', 'APIPromise<ReadableStream<Uint8Array>>']
      : result.kind === 'page'
        ? ['list', `PagePromise<${referencedName(result.schema)}>`]
        : ['call', `APIPromise<${referencedName(result.schema)}>`];

  return `/**\n${method.documentation.replace(/^/gm, ' * ')}\n */
    ${method.name}(${parameters.filter(Boolean).join(', ')}): ${type} {
      return this.transport.${send}({ ${operation.filter(Boolean).join(', ')} }, options);
    }`;
}
