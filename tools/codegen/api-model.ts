/** The OpenAPI document, reduced to what an SDK's methods are made from. */

export interface Schema {
  $ref?: string;
  title?: string;
  type?: string | string[];
  description?: string;
  enum?: unknown[];
  format?: string;
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
  dependentSchemas?: Record<string, Schema>;
  /** Of a union of objects: the field whose value tells them apart. */
  'x-tag'?: string;
}

type Content = Record<string, { schema: Schema } | undefined>;

interface OperationObject {
  operationId: string;
  summary: string;
  description: string;
  'x-category'?: string;
  parameters: {
    name: string;
    in: string;
    required: boolean;
    description?: string;
    schema?: Schema;
    content?: Content;
  }[];
  requestBody?: { content: Content };
  responses: Record<string, { content: Content } | undefined>;
}

export interface Document {
  paths: Record<string, Record<string, OperationObject>>;
  webhooks?: Record<string, { post: Pick<OperationObject, 'requestBody'> }>;
  components: { schemas: Record<string, Schema> };
}

export interface Method {
  /** The operation's id, like `admin.keys.create`. */
  id: string;
  name: string;
  documentation: string;
  verb: string;
  path: string;
  category: string;
  pathParameters: string[];
  /** The query's parameters, as an object's schema. */
  query?: Schema;
  body?: Schema;
  uploads: boolean;
  takesIfMatch: boolean;
  result: { kind: 'data' | 'page'; schema: Schema } | { kind: 'download'; schema?: undefined };
}

export interface Resource {
  /** The way to it from the client, like `['admin', 'keys']`. */
  path: string[];
  methods: Method[];
  children: Resource[];
}

/** The SDKs send an object in a query as JSON themselves, so to their callers it is an ordinary parameter. Of the webhooks they need only a union. */
export function readDocument(json: string): Document {
  const document = JSON.parse(json) as Document;
  for (const parameter of Object.values(document.paths).flatMap((verbs) =>
    Object.values(verbs).flatMap(({ parameters }) => parameters),
  )) {
    parameter.schema ??= parameter.content?.['application/json']?.schema;
    delete parameter.content;
  }
  const events = Object.values(document.webhooks ?? {}).map(
    ({ post }) => post.requestBody!.content['application/json']!.schema,
  );
  document.components.schemas.WebhookEvent = { anyOf: events };
  delete document.webhooks;
  splitIntoVariants(document.components.schemas);
  return document;
}

export function resourceTree(document: Document): Resource {
  const root: Resource = { path: [], methods: [], children: [] };
  for (const [path, verbs] of Object.entries(document.paths)) {
    for (const [verb, operation] of Object.entries(verbs)) {
      const resource = operation.operationId.split('.').slice(0, -1).reduce(childOf, root);
      resource.methods.push(methodOf(path, verb, operation));
    }
  }
  return root;
}

/** The two calls that a resource's `modify` makes, if its records can be written conditionally. */
export function modificationOf({ methods }: Resource): { read: Method; write: Method } | undefined {
  const write = methods.find(({ verb, body, takesIfMatch }) => verb === 'PATCH' && body && takesIfMatch);
  const read = methods.find(
    ({ verb, path, result }) => verb === 'GET' && path === write?.path && result.kind === 'data',
  );
  return read && write && { read, write };
}

export const MODIFY_DOCUMENTATION = `Read the record, and write the fields that \`change\` gives for it, unless it has been edited in between.

Then it is read again and \`change\` is called again, up to 10 times in all.`;

export function allResources(resource: Resource): Resource[] {
  return [...resource.children.flatMap(allResources), resource];
}

/** `Error` would shadow a built-in name. */
export function typeName(schemaName: string): string {
  return schemaName === 'Error' ? 'ErrorBody' : schemaName;
}

export function referencedName({ $ref }: Schema): string | undefined {
  return $ref && typeName($ref.split('/').at(-1)!);
}

/** An object whose fields depend on one of them becomes a union, which type checkers can narrow. */
function splitIntoVariants(schemas: Record<string, Schema>): void {
  const shared = new Set<string>();
  for (const [name, { dependentSchemas, ...whole }] of Object.entries(schemas)) {
    if (!dependentSchemas) continue;
    const [tag, cases] = Object.entries(dependentSchemas)[0]!;
    const target = referencedName(cases);
    if (target) shared.add(target);
    const variants = (target ? schemas[target]! : cases).oneOf!.map(({ title, properties, required = [] }) => {
      const variant = `${title}${typeName(name)}`;
      schemas[variant] = {
        ...whole,
        properties: { ...whole.properties, ...properties },
        required: [...new Set([...(whole.required ?? []), ...required])],
      };
      return { $ref: `#/components/schemas/${variant}` };
    });
    schemas[name] = { oneOf: variants, 'x-tag': tag };
  }
  for (const name of shared) Reflect.deleteProperty(schemas, name);
}

function childOf(parent: Resource, name: string): Resource {
  let child = parent.children.find(({ path }) => path.at(-1) === name);
  if (!child) parent.children.push((child = { path: [...parent.path, name], methods: [], children: [] }));
  return child;
}

function methodOf(path: string, verb: string, operation: OperationObject): Method {
  const { operationId: id, parameters, requestBody, responses } = operation;
  const inQuery = parameters.filter((parameter) => parameter.in === 'query');
  const query: Schema = {
    type: 'object',
    properties: Object.fromEntries(inQuery.map(({ name, description, schema }) => [name, { description, ...schema }])),
    required: inQuery.filter(({ required }) => required).map(({ name }) => name),
  };
  const envelope = (responses[200] ?? responses[201] ?? responses[202])?.content['application/json']?.schema.properties;

  return {
    id,
    name: id.split('.').at(-1)!,
    documentation: `${operation.summary}.\n\n${operation.description}`,
    verb: verb.toUpperCase(),
    path,
    category: operation['x-category'] ?? 'operator',
    pathParameters: Array.from(path.matchAll(/\{(\w+)\}/g), ([, name]) => name!),
    query: inQuery.length > 0 ? query : undefined,
    body: requestBody?.content['application/json']?.schema,
    uploads: requestBody?.content['text/csv'] !== undefined,
    takesIfMatch: parameters.some(({ name }) => name === 'If-Match'),
    result: resultOf(envelope),
  };
}

function resultOf(envelope: Schema['properties']): Method['result'] {
  if (!envelope?.data) return { kind: 'download' };
  return envelope.pagination ? { kind: 'page', schema: envelope.data.items! } : { kind: 'data', schema: envelope.data };
}
