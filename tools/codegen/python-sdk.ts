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
} from './api-model';
import { docstring, indent, pythonName, PythonTypes } from './python-types';

const IMPORTS = `from __future__ import annotations

import builtins
from collections.abc import Awaitable, Callable, Mapping
from datetime import date
from typing import Any, Literal

from .._async_transport import AsyncTransport
from .._downloads import AsyncDownload, Download
from .._models import NOT_GIVEN, NotGiven
from .._operation import ImportProgress, Operation, Upload, segment
from .._pages import AsyncPaginator, Page
from .._sync_transport import SyncTransport
from . import types`;

/** The Python SDK's types, and its methods in both their plain and their async form. */
export function pythonSdk(document: Document): { types: string; resources: string } {
  const types = new PythonTypes(document);
  const resources = allResources(resourceTree(document));
  for (const { id, body } of resources.flatMap(({ methods }) => methods)) {
    const operation = body?.properties?.operations?.items;
    if (operation) types.alias(`${pascalCase(id)}Operation`, types.input(operation, `${pascalCase(id)}Operations`));
  }
  const classes = ['', 'Async'].flatMap((flavour) =>
    resources.map((resource) => resourceClass(resource, flavour, types)),
  );
  return { resources: `${[IMPORTS, ...classes].join('\n\n\n')}\n`, types: types.source() };
}

function className({ path }: Resource, flavour: string): string {
  return flavour + (path.length === 0 ? 'Resources' : `${pascalCase(path.join('.'))}Resource`);
}

function resourceClass(resource: Resource, flavour: string, types: PythonTypes): string {
  const transport = `${flavour || 'Sync'}Transport`;
  const members = [
    resource.path.length === 0
      ? `_transport: ${transport}`
      : `def __init__(self, transport: ${transport}) -> None:\n    self._transport = transport`,
    ...resource.children.map((child) => {
      const name = className(child, flavour);
      return `@property\ndef ${pythonName(child.path.at(-1)!)}(self) -> ${name}:\n    return ${name}(self._transport)`;
    }),
    ...resource.methods.map((method) => methodSource(method, flavour, types)),
    ...modifySource(resource, flavour, types),
  ];
  return `class ${className(resource, flavour)}:\n${indent(members.join('\n\n'))}`;
}

function operationSource({ verb, path, pathParameters, category }: Method, ...more: string[]): string {
  const text = pathParameters.length > 0 ? `f"${path.replace(/\{(\w+)\}/g, '{segment($1)}')}"` : `"${path}"`;
  return `Operation(${[`"${verb}"`, text, `"${category}"`, ...more].join(', ')})`;
}

function modifySource(resource: Resource, flavour: string, types: PythonTypes): string[] {
  const calls = modificationOf(resource);
  if (!calls) return [];
  const { read, write } = calls;
  const [before, after] = [read, write].map(({ result }) => `types.${referencedName(result.schema!)}`);
  const patch = types.input(write.body!, pascalCase(write.id), 'types.');
  const change = `change: Callable[[${before}], ${patch}${flavour && ` | Awaitable[${patch}]`}]`;
  const parameters = ['self', ...write.pathParameters.map((name) => `${name}: str`), change];
  const sent = [before, operationSource(read), 'change', after, operationSource(write)];
  return [
    [
      `${flavour && 'async '}def modify(\n${indent(parameters.join(',\n'))},\n) -> ${after}:`,
      indent(docstring(MODIFY_DOCUMENTATION)),
      indent(`return ${flavour && 'await '}self._transport.modify(${sent.join(', ')})`),
    ].join('\n'),
  ];
}

function methodSource(method: Method, flavour: string, types: PythonTypes): string {
  const { properties = {}, required = [] } = method.body ?? method.query ?? {};
  const fields = Object.entries(properties);
  const keywords = fields.map(([name, schema]) => {
    // In a class with a method named `list`, that name is the method.
    const type = types
      .input(schema, pascalCase(`${method.id}.${name}`), 'types.')
      .replaceAll('list[', 'builtins.list[');
    return `${pythonName(name)}: ${required.includes(name) ? type : `NotGiven | ${type} = NOT_GIVEN`}`;
  });
  if (method.uploads) keywords.push('on_progress: Callable[[ImportProgress], object] | None = None');
  const positional = [
    ...method.pathParameters.map((name) => `${name}: str`),
    ...(method.uploads ? ['file: Upload'] : []),
  ];
  const parameters = ['self', ...positional, ...(keywords.length > 0 ? ['*', ...keywords] : [])];

  const sent = `${method.body ? 'body' : 'query'}={${fields.map(([name]) => `"${name}": ${pythonName(name)}`).join(', ')}}`;
  const operation = operationSource(
    method,
    ...(fields.length > 0 ? [sent] : []),
    ...(method.uploads ? ['upload=file', 'on_progress=on_progress'] : []),
  );

  const { result } = method;
  const model = result.kind === 'download' ? '' : `types.${referencedName(result.schema)}`;
  const returns = {
    download: `${flavour}Download`,
    page: `${flavour ? 'AsyncPaginator' : 'Page'}[${model}]`,
    data: model,
  }[result.kind];
  const maker = result.schema && `types.${types.maker(result.schema)}`;
  const send = { download: 'download(', page: `page(${maker}, `, data: `call(${maker}, ` }[result.kind];
  const isAsync = flavour !== '' && result.kind !== 'page';
  const described = fields.flatMap(([name, { description }]) =>
    description ? `${pythonName(name)}: ${description}` : [],
  );
  const documentation =
    method.documentation + (described.length > 0 ? `\n\nArgs:\n${indent(described.join('\n'))}` : '');

  return [
    `${isAsync ? 'async ' : ''}def ${pythonName(method.name)}(\n${indent(parameters.join(',\n'))},\n) -> ${returns}:`,
    indent(docstring(documentation)),
    indent(`return ${isAsync ? 'await ' : ''}self._transport.${send}${operation})`),
  ].join('\n');
}
