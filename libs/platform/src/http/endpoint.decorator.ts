import { applyDecorators, createParamDecorator, HttpCode, Param, SetMetadata } from '@nestjs/common';
import { ROUTE_ARGS_METADATA } from '@nestjs/common/constants';
import { RouteParamtypes } from '@nestjs/common/enums/route-paramtypes.enum';
import { RouteConfig, RouteSchema } from '@nestjs/platform-fastify';
import type { Access } from '@ropeline/auth';
import { paginationSchema } from '@ropeline/database';
import type { ErrorCode } from '@ropeline/errors';
import { text, toJsonSchema } from '@ropeline/fields';
import { ACCOUNT, type Category } from '@ropeline/plans';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { RouteRules } from './route';

export interface EndpointSpec {
  /** The operation's id, which is also its place in the SDKs: `leads.create`. */
  id: string;
  summary: string;
  description?: string;
  access: Access;
  /** Default: the resource that the scope names, or else `account`. */
  category?: Category;
  /** The reply's `data`. Fields that it does not name are never sent. */
  returns: z.ZodType | { pageOf: z.ZodType } | 'csv';
  /** Keeps a replay of the reply for the key that first asked. */
  revealsSecret?: boolean;
  /** The body is a CSV file: see `UploadedCsv`. */
  takesFile?: boolean;
  /** Whether the reply is a 201 and not a 200: always, or as the handler's result tells. */
  creates?: RouteRules['creates'];
  /** In bytes. Default: 1 MB. */
  bodyLimit?: number;
  /** Beyond those that every route of its kind can give. */
  errors?: ErrorCode[];
}

/** What `@Endpoint` leaves on a handler under `DECLARATION`, for the OpenAPI document. */
export interface Declaration extends EndpointSpec {
  category: Category;
  /** Absent for a CSV file. */
  reply: z.ZodType | undefined;
  takesBody: boolean;
  takesId: boolean;
}

export const DECLARATION = Symbol('Declaration');

/** Declares a route's access, limits, reply and OpenAPI entry in one place, so that they cannot disagree. */
export function Endpoint(spec: EndpointSpec): MethodDecorator {
  return (controller, method, descriptor) => {
    const { access, returns, creates, bodyLimit, revealsSecret, takesFile } = spec;
    // Parameter decorators have run by now.
    const parameters = Object.keys(
      (Reflect.getMetadata(ROUTE_ARGS_METADATA, controller.constructor, method) ?? {}) as object,
    );
    const takes = (type: RouteParamtypes) => parameters.some((parameter) => parameter.startsWith(`${type}:`));

    const category = spec.category ?? categoryOf(access);
    const rules: RouteRules = {
      access,
      category,
      creates,
      bodyLimit,
      revealsSecret,
      takesFile,
      givesFile: returns === 'csv',
      envelope: returns !== 'csv' && 'pageOf' in returns ? 'page' : 'data',
      refusesQuery: !takes(RouteParamtypes.QUERY),
      refusesBody: !takesFile && !takes(RouteParamtypes.BODY),
    };
    const reply = returns === 'csv' ? undefined : envelopeFor(returns);
    const declaration: Declaration = {
      ...spec,
      category,
      reply,
      takesBody: !rules.refusesBody,
      takesId: takes(RouteParamtypes.PARAM),
    };

    applyDecorators(
      HttpCode(creates === true ? 201 : 200),
      SetMetadata(DECLARATION, declaration),
      RouteConfig({ rules }),
      RouteSchema(reply ? { response: { '2xx': toJsonSchema(reply, 'output') } } : {}),
    )(controller, method, descriptor);
  };
}

/** For the `PUT` twin of a `PATCH` route. */
export function putAlias(update: EndpointSpec): EndpointSpec {
  return { ...update, id: update.id.replace(/update$/, 'put'), description: 'The same partial update as `PATCH`.' };
}

/** Opens a route to everyone, outside the limits. */
export function Public(): MethodDecorator {
  return RouteConfig({ rules: { access: 'public' } satisfies RouteRules });
}

export const CurrentCaller = createParamDecorator(
  (_, context) => context.switchToHttp().getRequest<FastifyRequest>().caller,
);

/** For the operator's routes, which have no caller to carry them. */
export const Riders = createParamDecorator(
  (_, context) => context.switchToHttp().getRequest<FastifyRequest>().riders ?? [],
);

export function PathParam(name: string): ParameterDecorator {
  return Param(name, { schema: text(1_000) });
}

function envelopeFor(returns: Exclude<EndpointSpec['returns'], 'csv'>): z.ZodType {
  const content =
    'pageOf' in returns ? { data: z.array(returns.pageOf), pagination: paginationSchema } : { data: returns };
  return z.object({ success: z.literal(true), ...content });
}

function categoryOf(access: Access): Category {
  const [resource] = access.split(':');
  return resource === 'leads' || resource === 'subscribers' ? resource : ACCOUNT;
}
