import { pascalCase } from '@ropeline/fields';
import { type Document, referencedName, type Schema, typeName } from './api-model';

const KEYWORDS = new Set(['for', 'from', 'import', 'in', 'is', 'class', 'global', 'return']);
/** A model is a dict, whose methods hide fields of their names. */
const DICT_METHODS = new Set(['clear', 'copy', 'get', 'items', 'keys', 'pop', 'update', 'values']);
const SCALARS: Record<string, string> = {
  string: 'str',
  integer: 'int',
  number: 'float',
  boolean: 'bool',
  null: 'None',
};

export function pythonName(name: string): string {
  const snake = name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  return KEYWORDS.has(snake) ? `${snake}_` : snake;
}

/** A field of a reply as an attribute: `from_`, `keys_`. */
function attributeName(field: string): string {
  return KEYWORDS.has(field) || DICT_METHODS.has(field) ? `${field}_` : field;
}

export function docstring(text: string): string {
  return `"""${text.replace(/["\\]/g, '\\$&')}${text.includes('\n') ? '\n' : ''}"""`;
}

export function indent(text: string): string {
  return text.replace(/^(?=.)/gm, '    ');
}

/** Replies are models with attributes. What is sent is plain dicts, which `TypedDict`s describe. */
export class PythonTypes {
  private readonly definitions = new Map<string, string>();

  constructor(private readonly document: Document) {
    // An alias is evaluated where it stands, so the models go first.
    const isAlias = ([, schema]: [string, Schema]) => Number(!schema.properties);
    const schemas = Object.entries(document.components.schemas).sort((a, b) => isAlias(a) - isAlias(b));
    for (const [name, schema] of schemas) this.define(typeName(name), schema);
  }

  /** The name of what makes this model from a reply. */
  maker(reference: Schema): string {
    return `${referencedName(reference)}${this.resolved(reference)?.['x-tag'] ? 'Variants' : ''}`;
  }

  /** Names the type of something that is sent. */
  alias(name: string, type: string): void {
    this.definitions.set(name, `${name}: TypeAlias = ${type}`);
  }

  source(): string {
    const imports =
      'from collections.abc import Mapping\nfrom datetime import date\nfrom typing import Any, Literal, TypeAlias, TypedDict';
    return `from __future__ import annotations\n\n${imports}\n\nfrom .._models import Model, Variants\n\n\n${[...this.definitions.values()].join('\n\n\n')}\n`;
  }

  /** @param name For the `TypedDict`, if it needs one. */
  input(schema: Schema, name: string, prefix = ''): string {
    const target = this.resolved(schema);
    if (target)
      return target.properties
        ? this.input(target, `${referencedName(schema)}Param`, prefix)
        : `${prefix}${referencedName(schema)}`;

    return union(
      schema,
      (member, index) => this.input(member, `${name}${variantName(member, index)}`, prefix),
      (type) => {
        if (type === 'array') return `list[${this.input(schema.items!, name, prefix)}]`;
        if (type === 'object' && schema.properties) return prefix + this.defineInput(name, schema);
        if (type === 'object') return `Mapping[str, ${valuesOf(schema, (values) => this.input(values, name, prefix))}]`;
        return schema.format === 'date-time' && type === 'string' ? 'str | date' : undefined;
      },
    );
  }

  private resolved({ $ref }: Schema): Schema | undefined {
    return $ref ? this.document.components.schemas[$ref.split('/').at(-1)!] : undefined;
  }

  private output(schema: Schema, inDict = false): string {
    const name = referencedName(schema);
    const isModel = this.resolved(schema)?.properties;
    // The values of a dict stay plain dicts.
    if (name) return isModel && inDict ? 'dict[str, Any]' : name;

    return union(
      schema,
      (member) => this.output(member),
      (type) => {
        if (type === 'array') return `list[${this.output(schema.items!)}]`;
        return type === 'object' ? `dict[str, ${valuesOf(schema, (values) => this.output(values, true))}]` : undefined;
      },
    );
  }

  private define(name: string, schema: Schema): void {
    if (schema['x-tag']) return this.defineVariants(name, schema['x-tag'], schema);
    if (!schema.properties) return this.alias(name, this.output(schema));

    const fields = Object.entries(schema.properties);
    const lines = fields.map(([field, each]) => {
      // The schema `false` says that the field is never there.
      if ((each as Schema | false) === false) return `${attributeName(field)}: None`;
      const type = `${this.output(each)}${schema.required?.includes(field) ? '' : ' | None'}`;
      return `${attributeName(field)}: ${type}${each.description ? `\n${docstring(each.description)}` : ''}`;
    });
    const nested = fields.flatMap(([field, each]) => {
      const kind = referencedName(each.items ?? each.anyOf?.[0] ?? each);
      return kind ? `"${field}": "${kind}"` : [];
    });
    if (nested.length > 0) lines.push('', `_nested = {${nested.join(', ')}}  # noqa: RUF012`);
    this.definitions.set(name, `class ${name}(Model):\n${indent(lines.join('\n') || 'pass')}`);
  }

  /** The last variant also takes any value that a newer server has. */
  private defineVariants(name: string, tag: string, schema: Schema): void {
    const members = schema.oneOf!;
    const byValue = members
      .slice(0, -1)
      .flatMap((member) =>
        this.resolved(member)!.properties![tag]!.enum!.map((value) => `${literal(value)}: ${referencedName(member)}`),
      );
    const variants = `Variants("${name}", "${tag}", {${byValue.join(', ')}}, ${referencedName(members.at(-1)!)})`;
    this.alias(name, `${this.output(schema)}\n${name}Variants: Variants[${name}] = ${variants}`);
  }

  /** Python 3.10 has no `Required`, so required fields go in a base class. */
  private defineInput(name: string, { properties = {}, required = [] }: Schema): string {
    const fields = (isRequired: boolean) =>
      Object.entries(properties)
        .filter(([field]) => required.includes(field) === isRequired)
        .map(([field, each]) => [field, this.input(each, `${name}${pascalCase(field)}`)] as const);
    const [must, may] = [fields(true), fields(false)];
    if (must.length > 0) this.defineDict(`_${name}`, [], must, '');
    this.defineDict(name, must.length > 0 ? [`_${name}`] : [], may, ', total=False');
    return name;
  }

  /** A class cannot spell a field such as `for`, so those go in a base that is made by a call. */
  private defineDict(name: string, bases: string[], fields: (readonly [string, string])[], totality: string): void {
    const reserved = fields.filter(([field]) => KEYWORDS.has(field));
    const keywords = `_${name.replace(/^_/, 'Required')}Keywords`;
    if (reserved.length > 0)
      this.definitions.set(
        keywords,
        `${keywords} = TypedDict("${keywords}", ${JSON.stringify(Object.fromEntries(reserved))}${totality})`,
      );
    const parents = [...bases, ...(reserved.length > 0 ? [keywords] : [])].join(', ') || 'TypedDict';
    const lines = fields.filter(([field]) => !KEYWORDS.has(field)).map(([field, type]) => `${field}: ${type}`);
    this.definitions.set(name, `class ${name}(${parents}${totality}):\n${indent(lines.join('\n') || 'pass')}`);
  }
}

function union(
  schema: Schema,
  ofMember: (member: Schema, index: number) => string,
  ofType: (type: string) => string | undefined,
): string {
  const members = schema.anyOf ?? schema.oneOf;
  if (members) return members.map(ofMember).join(' | ');
  if (schema.enum) return `Literal[${schema.enum.map(literal).join(', ')}]`;
  return [schema.type ?? 'any']
    .flat()
    .map((type) => ofType(type) ?? SCALARS[type] ?? 'Any')
    .join(' | ');
}

function valuesOf({ additionalProperties: values }: Schema, typeOf: (values: Schema) => string): string {
  return typeof values === 'object' ? typeOf(values) : 'Any';
}

function literal(value: unknown): string {
  return typeof value === 'boolean' ? pascalCase(String(value)) : JSON.stringify(value);
}

/** A batch's operations are told apart by `op`. */
function variantName({ properties }: Schema, index: number): string {
  const op = properties?.op?.enum?.[0];
  return typeof op === 'string' ? pascalCase(op) : String(index || '');
}
