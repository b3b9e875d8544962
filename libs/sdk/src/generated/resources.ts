// Generated from the OpenAPI document by `npm run generate`. Do not edit.

import type { RequestOptions } from '../options';
import { path, type Upload } from '../transport/operation';
import type { APIPromise, PagePromise } from '../transport/results';
import type { Transport } from '../transport/transport';
import type { components, operations } from './schema';

export type Status = components['schemas']['Status'];
export type RateLimitStatus = components['schemas']['RateLimitStatus'];
export type LeadStatus = components['schemas']['LeadStatus'];
export type Lead = components['schemas']['Lead'];
export type Pagination = components['schemas']['Pagination'];
export type LeadChange = components['schemas']['LeadChange'];
export type LeadStats = components['schemas']['LeadStats'];
export type Activity = components['schemas']['Activity'];
export type LeadBatch = components['schemas']['LeadBatch'];
export type LeadBatchResult = components['schemas']['LeadBatchResult'];
export type OperationError = components['schemas']['OperationError'];
export type ImportSummary = components['schemas']['ImportSummary'];
export type ImportNote = components['schemas']['ImportNote'];
export type ImportColumn = components['schemas']['ImportColumn'];
export type Waitlist = components['schemas']['Waitlist'];
export type SignUp = components['schemas']['SignUp'];
export type SubscriberStatus = components['schemas']['SubscriberStatus'];
export type Invitation = components['schemas']['Invitation'];
export type Subscriber = components['schemas']['Subscriber'];
export type SubscriberBatch = components['schemas']['SubscriberBatch'];
export type SubscriberBatchResult = components['schemas']['SubscriberBatchResult'];
export type LoggedView = components['schemas']['LoggedView'];
export type WaitlistStats = components['schemas']['WaitlistStats'];
export type DayStats = components['schemas']['DayStats'];
export type DomainStats = components['schemas']['DomainStats'];
export type IssuedKey = components['schemas']['IssuedKey'];
export type Key = components['schemas']['Key'];
export type Catalogue = components['schemas']['Catalogue'];
export type Plan = components['schemas']['Plan'];
export type Policy = components['schemas']['Policy'];
export type CreatedWorkspace = components['schemas']['CreatedWorkspace'];
export type Override = components['schemas']['Override'];
export type Workspace = components['schemas']['Workspace'];
export type OperatorToken = components['schemas']['OperatorToken'];
export type Usage = components['schemas']['Usage'];
export type UsageCounts = components['schemas']['UsageCounts'];
export type UsagePoint = components['schemas']['UsagePoint'];
export type UsageGroup = components['schemas']['UsageGroup'];
export type Alert = components['schemas']['Alert'];
export type EventType = components['schemas']['EventType'];
export type CreatedWebhook = components['schemas']['CreatedWebhook'];
export type Webhook = components['schemas']['Webhook'];
export type Delivery = components['schemas']['Delivery'];
export type ErrorBody = components['schemas']['Error'];

export type LeadsCreateParams = NonNullable<operations['leads.create']['requestBody']>['content']['application/json'];
export type LeadsListParams = NonNullable<operations['leads.list']['parameters']['query']>;
export type LeadsUpsertParams = NonNullable<operations['leads.upsert']['requestBody']>['content']['application/json'];
export type LeadsUpdateParams = NonNullable<operations['leads.update']['requestBody']>['content']['application/json'];
export type LeadsPutParams = NonNullable<operations['leads.put']['requestBody']>['content']['application/json'];
export type LeadsChangesParams = NonNullable<operations['leads.changes']['parameters']['query']>;
export type LeadsAddNoteParams = NonNullable<operations['leads.addNote']['requestBody']>['content']['application/json'];
export type LeadsActivityParams = NonNullable<operations['leads.activity']['parameters']['query']>;
export type LeadsBatchParams = NonNullable<operations['leads.batch']['requestBody']>['content']['application/json'];
export type LeadsImportParams = NonNullable<operations['leads.import']['parameters']['query']>;
export type LeadsExportParams = NonNullable<operations['leads.export']['parameters']['query']>;
export type WaitlistsCreateParams = NonNullable<
  operations['waitlists.create']['requestBody']
>['content']['application/json'];
export type WaitlistsListParams = NonNullable<operations['waitlists.list']['parameters']['query']>;
export type WaitlistsUpdateParams = NonNullable<
  operations['waitlists.update']['requestBody']
>['content']['application/json'];
export type WaitlistsPutParams = NonNullable<operations['waitlists.put']['requestBody']>['content']['application/json'];
export type WaitlistsLogViewParams = NonNullable<
  operations['waitlists.logView']['requestBody']
>['content']['application/json'];
export type SubscribersSignUpParams = NonNullable<
  operations['subscribers.signUp']['requestBody']
>['content']['application/json'];
export type SubscribersInviteParams = NonNullable<
  operations['subscribers.invite']['requestBody']
>['content']['application/json'];
export type SubscribersListParams = NonNullable<operations['subscribers.list']['parameters']['query']>;
export type SubscribersUpdateParams = NonNullable<
  operations['subscribers.update']['requestBody']
>['content']['application/json'];
export type SubscribersPutParams = NonNullable<
  operations['subscribers.put']['requestBody']
>['content']['application/json'];
export type SubscribersBatchParams = NonNullable<
  operations['subscribers.batch']['requestBody']
>['content']['application/json'];
export type SubscribersImportParams = NonNullable<operations['subscribers.import']['parameters']['query']>;
export type SubscribersExportParams = NonNullable<operations['subscribers.export']['parameters']['query']>;
export type KeysCreateParams = NonNullable<operations['keys.create']['requestBody']>['content']['application/json'];
export type KeysListParams = NonNullable<operations['keys.list']['parameters']['query']>;
export type KeysRotateParams = NonNullable<operations['keys.rotate']['requestBody']>['content']['application/json'];
export type PlansChangeParams = NonNullable<operations['plans.change']['requestBody']>['content']['application/json'];
export type AdminWorkspacesCreateParams = NonNullable<
  operations['admin.workspaces.create']['requestBody']
>['content']['application/json'];
export type AdminWorkspacesListParams = NonNullable<operations['admin.workspaces.list']['parameters']['query']>;
export type AdminWorkspacesUpdateParams = NonNullable<
  operations['admin.workspaces.update']['requestBody']
>['content']['application/json'];
export type AdminWorkspacesPutParams = NonNullable<
  operations['admin.workspaces.put']['requestBody']
>['content']['application/json'];
export type AdminKeysCreateParams = NonNullable<
  operations['admin.keys.create']['requestBody']
>['content']['application/json'];
export type AdminKeysListParams = NonNullable<operations['admin.keys.list']['parameters']['query']>;
export type AdminUsageGetParams = NonNullable<operations['admin.usage.get']['parameters']['query']>;
export type AdminAlertsListParams = NonNullable<operations['admin.alerts.list']['parameters']['query']>;
export type UsageGetParams = NonNullable<operations['usage.get']['parameters']['query']>;
export type AlertsListParams = NonNullable<operations['alerts.list']['parameters']['query']>;
export type WebhooksCreateParams = NonNullable<
  operations['webhooks.create']['requestBody']
>['content']['application/json'];
export type WebhooksListParams = NonNullable<operations['webhooks.list']['parameters']['query']>;
export type WebhooksUpdateParams = NonNullable<
  operations['webhooks.update']['requestBody']
>['content']['application/json'];
export type WebhooksPutParams = NonNullable<operations['webhooks.put']['requestBody']>['content']['application/json'];
export type WebhooksDeliveriesParams = NonNullable<operations['webhooks.deliveries']['parameters']['query']>;

export class StatusResource {
  constructor(protected readonly transport: Transport) {}

  /**
   * Show the key's plan and what is left of its limits.
   *
   * It is outside the plan's limits, so it answers a key that is out of quota or blocked.
   *
   * Needs any valid key.
   */
  get(options?: RequestOptions): APIPromise<Status> {
    return this.transport.call({ method: 'GET', path: '/v1/status', category: 'account' }, options);
  }
}

export class LeadsResource {
  constructor(protected readonly transport: Transport) {}

  /**
   * Create a lead.
   *
   * It needs one of `name`, `email` and `phone`.
   *
   * Needs the scope `leads:write`.
   */
  create(body: LeadsCreateParams = {}, options?: RequestOptions): APIPromise<Lead> {
    return this.transport.call({ method: 'POST', path: '/v1/leads', category: 'leads', body }, options);
  }

  /**
   * List, filter and search leads.
   *
   * Needs the scope `leads:read`.
   */
  list(query: LeadsListParams = {}, options?: RequestOptions): PagePromise<Lead> {
    return this.transport.list({ method: 'GET', path: '/v1/leads', category: 'leads', query }, options);
  }

  /**
   * Create a lead, or update the one that matches.
   *
   * Matches on `external_id`, or else on `email` where that lead has no other external id.
   *
   * Needs the scope `leads:write`.
   */
  upsert(body: LeadsUpsertParams = {}, options?: RequestOptions): APIPromise<Lead> {
    return this.transport.call({ method: 'POST', path: '/v1/leads/upsert', category: 'leads', body }, options);
  }

  /**
   * Get a lead.
   *
   * Needs the scope `leads:read`.
   */
  get(id: string, options?: RequestOptions): APIPromise<Lead> {
    return this.transport.call({ method: 'GET', path: path`/v1/leads/${id}`, category: 'leads' }, options);
  }

  /**
   * Update a lead.
   *
   * An omitted field stays, `null` clears it, and `metadata` merges by key.
   *
   * Needs the scope `leads:write`.
   */
  update(id: string, body: LeadsUpdateParams = {}, options?: RequestOptions): APIPromise<Lead> {
    return this.transport.call({ method: 'PATCH', path: path`/v1/leads/${id}`, category: 'leads', body }, options);
  }

  /**
   * Update a lead.
   *
   * The same partial update as `PATCH`.
   *
   * Needs the scope `leads:write`.
   */
  put(id: string, body: LeadsPutParams = {}, options?: RequestOptions): APIPromise<Lead> {
    return this.transport.call({ method: 'PUT', path: path`/v1/leads/${id}`, category: 'leads', body }, options);
  }

  /**
   * Delete a lead.
   *
   * Its notes and activity go with it.
   *
   * Needs the scope `leads:write`.
   */
  delete(id: string, options?: RequestOptions): APIPromise<Lead> {
    return this.transport.call({ method: 'DELETE', path: path`/v1/leads/${id}`, category: 'leads' }, options);
  }

  /**
   * Follow every lead that is written or deleted.
   *
   * Apply the items in order, and keep `next_cursor`, which is always there, for the next call. A cursor lasts 30 days.
   *
   * Needs the scope `leads:read`.
   */
  changes(query: LeadsChangesParams = {}, options?: RequestOptions): PagePromise<LeadChange> {
    return this.transport.list({ method: 'GET', path: '/v1/leads/changes', category: 'leads', query }, options);
  }

  /**
   * Count leads by status and by source.
   *
   * Needs the scope `leads:read`.
   */
  stats(options?: RequestOptions): APIPromise<LeadStats> {
    return this.transport.call({ method: 'GET', path: '/v1/leads/stats', category: 'leads' }, options);
  }

  /**
   * Add a note to a lead.
   *
   * Needs the scope `leads:write`.
   */
  addNote(id: string, body: LeadsAddNoteParams, options?: RequestOptions): APIPromise<Activity> {
    return this.transport.call({ method: 'POST', path: path`/v1/leads/${id}/notes`, category: 'leads', body }, options);
  }

  /**
   * List a lead's notes and status changes.
   *
   * Needs the scope `leads:read`.
   */
  activity(id: string, query: LeadsActivityParams = {}, options?: RequestOptions): PagePromise<Activity> {
    return this.transport.list(
      { method: 'GET', path: path`/v1/leads/${id}/activity`, category: 'leads', query },
      options,
    );
  }

  /**
   * Create, upsert, update and delete up to 1,000 leads.
   *
   * It counts as one request. Each operation follows the rules of its single call, and one that fails does so alone.
   *
   * Needs the scope `leads:write`.
   */
  batch(body: LeadsBatchParams, options?: RequestOptions): APIPromise<LeadBatch> {
    return this.transport.call({ method: 'POST', path: '/v1/batches/leads', category: 'leads', body }, options);
  }

  /**
   * Import leads from a CSV file.
   *
   * Rows are upserted. An empty cell never erases a value, and importing the same file again changes nothing. It counts as one request.
   *
   * Needs the scope `leads:write`.
   */
  import(upload: Upload, query: LeadsImportParams = {}, options?: RequestOptions): APIPromise<ImportSummary> {
    return this.transport.call({ method: 'POST', path: '/v1/leads/import', category: 'leads', query, upload }, options);
  }

  /**
   * Export leads as a CSV file.
   *
   * Streams every lead that matches, oldest first. Notes and activity are not in it.
   *
   * Needs the scope `leads:read`.
   */
  export(query: LeadsExportParams = {}, options?: RequestOptions): APIPromise<ReadableStream<Uint8Array>> {
    return this.transport.download({ method: 'GET', path: '/v1/leads/export', category: 'leads', query }, options);
  }
}

export class WaitlistsResource {
  constructor(protected readonly transport: Transport) {}

  /**
   * Create a waitlist.
   *
   * Needs the scope `subscribers:write`.
   */
  create(body: WaitlistsCreateParams, options?: RequestOptions): APIPromise<Waitlist> {
    return this.transport.call({ method: 'POST', path: '/v1/waitlists', category: 'subscribers', body }, options);
  }

  /**
   * List waitlists.
   *
   * Needs the scope `subscribers:read`.
   */
  list(query: WaitlistsListParams = {}, options?: RequestOptions): PagePromise<Waitlist> {
    return this.transport.list({ method: 'GET', path: '/v1/waitlists', category: 'subscribers', query }, options);
  }

  /**
   * Get a waitlist.
   *
   * Needs the scope `subscribers:read`.
   */
  get(key: string, options?: RequestOptions): APIPromise<Waitlist> {
    return this.transport.call({ method: 'GET', path: path`/v1/waitlists/${key}`, category: 'subscribers' }, options);
  }

  /**
   * Change a waitlist's settings.
   *
   * New point values hold from now on. Nobody loses or gains what they already have.
   *
   * Needs the scope `subscribers:write`.
   */
  update(key: string, body: WaitlistsUpdateParams = {}, options?: RequestOptions): APIPromise<Waitlist> {
    return this.transport.call(
      { method: 'PATCH', path: path`/v1/waitlists/${key}`, category: 'subscribers', body },
      options,
    );
  }

  /**
   * Change a waitlist's settings.
   *
   * The same partial update as `PATCH`.
   *
   * Needs the scope `subscribers:write`.
   */
  put(key: string, body: WaitlistsPutParams = {}, options?: RequestOptions): APIPromise<Waitlist> {
    return this.transport.call(
      { method: 'PUT', path: path`/v1/waitlists/${key}`, category: 'subscribers', body },
      options,
    );
  }

  /**
   * Delete a waitlist.
   *
   * Its subscribers and figures go with it, for good.
   *
   * Needs the scope `subscribers:write`.
   */
  delete(key: string, options?: RequestOptions): APIPromise<Waitlist> {
    return this.transport.call(
      { method: 'DELETE', path: path`/v1/waitlists/${key}`, category: 'subscribers' },
      options,
    );
  }

  /**
   * Count a view of the landing page.
   *
   * Needs the scope `subscribers:write`.
   */
  logView(key: string, body: WaitlistsLogViewParams = {}, options?: RequestOptions): APIPromise<LoggedView> {
    return this.transport.call(
      { method: 'POST', path: path`/v1/waitlist/${key}/log-view`, category: 'log-view', body },
      options,
    );
  }

  /**
   * Show sign-ups, views and conversion.
   *
   * Needs the scope `subscribers:read`.
   */
  stats(key: string, options?: RequestOptions): APIPromise<WaitlistStats> {
    return this.transport.call(
      { method: 'GET', path: path`/v1/waitlist/${key}/stats`, category: 'subscribers' },
      options,
    );
  }
}

export class SubscribersResource {
  constructor(protected readonly transport: Transport) {}

  /**
   * Sign someone up.
   *
   * A repeat is a 200 that changes nothing.
   *
   * Needs the scope `subscribers:write`.
   */
  signUp(key: string, body: SubscribersSignUpParams, options?: RequestOptions): APIPromise<SignUp> {
    return this.transport.call(
      { method: 'POST', path: path`/v1/waitlist/${key}/sign-up`, category: 'subscribers', body },
      options,
    );
  }

  /**
   * Invite the first so many who are waiting.
   *
   * Everyone else moves up. Ropeline sends no mail: send yours from the reply or from webhooks.
   *
   * Needs the scope `subscribers:write`.
   */
  invite(key: string, body: SubscribersInviteParams, options?: RequestOptions): APIPromise<Invitation> {
    return this.transport.call(
      { method: 'POST', path: path`/v1/waitlist/${key}/invite`, category: 'subscribers', body },
      options,
    );
  }

  /**
   * List and search subscribers.
   *
   * Needs the scope `subscribers:read`.
   */
  list(key: string, query: SubscribersListParams = {}, options?: RequestOptions): PagePromise<Subscriber> {
    return this.transport.list(
      { method: 'GET', path: path`/v1/waitlist/${key}/subscribers`, category: 'subscribers', query },
      options,
    );
  }

  /**
   * Get a subscriber by id or email.
   *
   * Needs the scope `subscribers:read`.
   */
  get(key: string, idOrEmail: string, options?: RequestOptions): APIPromise<Subscriber> {
    return this.transport.call(
      { method: 'GET', path: path`/v1/waitlist/${key}/subscribers/${idOrEmail}`, category: 'subscribers' },
      options,
    );
  }

  /**
   * Update a subscriber.
   *
   * A change of `points` or `status` moves them in line at once.
   *
   * Needs the scope `subscribers:write`.
   */
  update(
    key: string,
    idOrEmail: string,
    body: SubscribersUpdateParams = {},
    options?: RequestOptions,
  ): APIPromise<Subscriber> {
    return this.transport.call(
      { method: 'PATCH', path: path`/v1/waitlist/${key}/subscribers/${idOrEmail}`, category: 'subscribers', body },
      options,
    );
  }

  /**
   * Update a subscriber.
   *
   * The same partial update as `PATCH`.
   *
   * Needs the scope `subscribers:write`.
   */
  put(
    key: string,
    idOrEmail: string,
    body: SubscribersPutParams = {},
    options?: RequestOptions,
  ): APIPromise<Subscriber> {
    return this.transport.call(
      { method: 'PUT', path: path`/v1/waitlist/${key}/subscribers/${idOrEmail}`, category: 'subscribers', body },
      options,
    );
  }

  /**
   * Delete a subscriber.
   *
   * Those behind them move up. Whoever referred them keeps the credit.
   *
   * Needs the scope `subscribers:write`.
   */
  delete(key: string, idOrEmail: string, options?: RequestOptions): APIPromise<Subscriber> {
    return this.transport.call(
      { method: 'DELETE', path: path`/v1/waitlist/${key}/subscribers/${idOrEmail}`, category: 'subscribers' },
      options,
    );
  }

  /**
   * Sign up, update and delete up to 1,000 subscribers.
   *
   * It counts as one request. An operation that fails does so alone. Positions are as they stand after the whole batch.
   *
   * Needs the scope `subscribers:write`.
   */
  batch(body: SubscribersBatchParams, options?: RequestOptions): APIPromise<SubscriberBatch> {
    return this.transport.call(
      { method: 'POST', path: '/v1/batches/subscribers', category: 'subscribers', body },
      options,
    );
  }

  /**
   * Import subscribers from a CSV file.
   *
   * Join dates and points are kept, and so the order. Nobody who unsubscribed is brought back. It counts as one request.
   *
   * Needs the scope `subscribers:write`.
   */
  import(
    key: string,
    upload: Upload,
    query: SubscribersImportParams = {},
    options?: RequestOptions,
  ): APIPromise<ImportSummary> {
    return this.transport.call(
      { method: 'POST', path: path`/v1/waitlist/${key}/subscribers/import`, category: 'subscribers', query, upload },
      options,
    );
  }

  /**
   * Export subscribers as a CSV file.
   *
   * Streams everyone who matches, in the order that they joined. Each position is as it stood when its row was read.
   *
   * Needs the scope `subscribers:read`.
   */
  export(
    key: string,
    query: SubscribersExportParams = {},
    options?: RequestOptions,
  ): APIPromise<ReadableStream<Uint8Array>> {
    return this.transport.download(
      { method: 'GET', path: path`/v1/waitlist/${key}/subscribers/export`, category: 'subscribers', query },
      options,
    );
  }
}

export class KeysResource {
  constructor(protected readonly transport: Transport) {}

  /**
   * Make a key.
   *
   * A key can neither make nor manage a key with more than it has, or one that outlives it.
   *
   * Needs the scope `account:write`.
   */
  create(body: KeysCreateParams, options?: RequestOptions): APIPromise<IssuedKey> {
    return this.transport.call({ method: 'POST', path: '/v1/keys', category: 'account', body }, options);
  }

  /**
   * List the workspace's keys.
   *
   * Revoked and expired keys are included. A sandbox key sees only sandbox keys.
   *
   * Needs the scope `account:read`.
   */
  list(query: KeysListParams = {}, options?: RequestOptions): PagePromise<Key> {
    return this.transport.list({ method: 'GET', path: '/v1/keys', category: 'account', query }, options);
  }

  /**
   * Replace a key with a new one.
   *
   * The new key has the old one's name, scopes, expiry and rate-limit counters.
   *
   * Needs the scope `account:write`.
   */
  rotate(id: string, body: KeysRotateParams = {}, options?: RequestOptions): APIPromise<IssuedKey> {
    return this.transport.call(
      { method: 'POST', path: path`/v1/keys/${id}/rotate`, category: 'account', body },
      options,
    );
  }

  /**
   * Revoke a key.
   *
   * By the time of the reply, every process refuses it.
   *
   * Needs the scope `account:write`.
   */
  revoke(id: string, options?: RequestOptions): APIPromise<Key> {
    return this.transport.call({ method: 'DELETE', path: path`/v1/keys/${id}`, category: 'account' }, options);
  }
}

export class PlansResource {
  constructor(protected readonly transport: Transport) {}

  /**
   * Show the plan catalogue.
   *
   * Needs the scope `account:read`.
   */
  list(options?: RequestOptions): APIPromise<Catalogue> {
    return this.transport.call({ method: 'GET', path: '/v1/plans', category: 'account' }, options);
  }

  /**
   * Move the workspace to another plan.
   *
   * Both plans must be self-serve. The very next request has the new limits, and what was used stays used.
   *
   * Needs the scope `account:write`.
   */
  change(body: PlansChangeParams, options?: RequestOptions): APIPromise<Plan> {
    return this.transport.call({ method: 'PUT', path: '/v1/plan', category: 'account', body }, options);
  }
}

export class AdminPlansResource {
  constructor(protected readonly transport: Transport) {}

  /**
   * Show the plan catalogue.
   *
   * Needs the operator's token.
   */
  list(options?: RequestOptions): APIPromise<Catalogue> {
    return this.transport.call({ method: 'GET', path: '/v1/admin/plans', category: 'operator' }, options);
  }
}

export class AdminWorkspacesResource {
  constructor(protected readonly transport: Transport) {}

  /**
   * Make a workspace.
   *
   * It comes with its first key, which has every scope.
   *
   * Needs the operator's token.
   */
  create(body: AdminWorkspacesCreateParams, options?: RequestOptions): APIPromise<CreatedWorkspace> {
    return this.transport.call({ method: 'POST', path: '/v1/admin/workspaces', category: 'operator', body }, options);
  }

  /**
   * List workspaces.
   *
   * Needs the operator's token.
   */
  list(query: AdminWorkspacesListParams = {}, options?: RequestOptions): PagePromise<Workspace> {
    return this.transport.list({ method: 'GET', path: '/v1/admin/workspaces', category: 'operator', query }, options);
  }

  /**
   * Get a workspace.
   *
   * Needs the operator's token.
   */
  get(id: string, options?: RequestOptions): APIPromise<Workspace> {
    return this.transport.call(
      { method: 'GET', path: path`/v1/admin/workspaces/${id}`, category: 'operator' },
      options,
    );
  }

  /**
   * Change a workspace's name, plan, overrides or suspension.
   *
   * By the time of the reply, the change holds in every process.
   *
   * Needs the operator's token.
   */
  update(id: string, body: AdminWorkspacesUpdateParams = {}, options?: RequestOptions): APIPromise<Workspace> {
    return this.transport.call(
      { method: 'PATCH', path: path`/v1/admin/workspaces/${id}`, category: 'operator', body },
      options,
    );
  }

  /**
   * Change a workspace's name, plan, overrides or suspension.
   *
   * The same partial update as `PATCH`.
   *
   * Needs the operator's token.
   */
  put(id: string, body: AdminWorkspacesPutParams = {}, options?: RequestOptions): APIPromise<Workspace> {
    return this.transport.call(
      { method: 'PUT', path: path`/v1/admin/workspaces/${id}`, category: 'operator', body },
      options,
    );
  }

  /**
   * Delete a workspace.
   *
   * Its keys and all its data go with it, for good.
   *
   * Needs the operator's token.
   */
  delete(id: string, options?: RequestOptions): APIPromise<Workspace> {
    return this.transport.call(
      { method: 'DELETE', path: path`/v1/admin/workspaces/${id}`, category: 'operator' },
      options,
    );
  }
}

export class AdminKeysResource {
  constructor(protected readonly transport: Transport) {}

  /**
   * Make a key for a workspace.
   *
   * The plan's `max_keys` does not bind the operator.
   *
   * Needs the operator's token.
   */
  create(id: string, body: AdminKeysCreateParams, options?: RequestOptions): APIPromise<IssuedKey> {
    return this.transport.call(
      { method: 'POST', path: path`/v1/admin/workspaces/${id}/keys`, category: 'operator', body },
      options,
    );
  }

  /**
   * List a workspace's keys.
   *
   * Needs the operator's token.
   */
  list(id: string, query: AdminKeysListParams = {}, options?: RequestOptions): PagePromise<Key> {
    return this.transport.list(
      { method: 'GET', path: path`/v1/admin/workspaces/${id}/keys`, category: 'operator', query },
      options,
    );
  }

  /**
   * Revoke a workspace's key.
   *
   * Needs the operator's token.
   */
  revoke(id: string, keyId: string, options?: RequestOptions): APIPromise<Key> {
    return this.transport.call(
      { method: 'DELETE', path: path`/v1/admin/workspaces/${id}/keys/${keyId}`, category: 'operator' },
      options,
    );
  }
}

export class AdminTokenResource {
  constructor(protected readonly transport: Transport) {}

  /**
   * Replace the operator's token.
   *
   * The old one stops working. A token set by `ROPELINE_ADMIN_TOKEN` can be changed only there.
   *
   * Needs the operator's token.
   */
  reset(options?: RequestOptions): APIPromise<OperatorToken> {
    return this.transport.call({ method: 'POST', path: '/v1/admin/token', category: 'operator' }, options);
  }
}

export class AdminUsageResource {
  constructor(protected readonly transport: Transport) {}

  /**
   * Show requests over time, across workspaces.
   *
   * Needs the operator's token.
   */
  get(query: AdminUsageGetParams = {}, options?: RequestOptions): APIPromise<Usage> {
    return this.transport.call({ method: 'GET', path: '/v1/admin/usage', category: 'operator', query }, options);
  }
}

export class AdminAlertsResource {
  constructor(protected readonly transport: Transport) {}

  /**
   * List alerts across workspaces.
   *
   * Needs the operator's token.
   */
  list(query: AdminAlertsListParams = {}, options?: RequestOptions): PagePromise<Alert> {
    return this.transport.list({ method: 'GET', path: '/v1/admin/alerts', category: 'operator', query }, options);
  }
}

export class AdminResource {
  readonly plans: AdminPlansResource;
  readonly workspaces: AdminWorkspacesResource;
  readonly keys: AdminKeysResource;
  readonly token: AdminTokenResource;
  readonly usage: AdminUsageResource;
  readonly alerts: AdminAlertsResource;

  constructor(protected readonly transport: Transport) {
    this.plans = new AdminPlansResource(transport);
    this.workspaces = new AdminWorkspacesResource(transport);
    this.keys = new AdminKeysResource(transport);
    this.token = new AdminTokenResource(transport);
    this.usage = new AdminUsageResource(transport);
    this.alerts = new AdminAlertsResource(transport);
  }
}

export class UsageResource {
  constructor(protected readonly transport: Transport) {}

  /**
   * Show requests over time.
   *
   * For the leads, subscribers and log-view categories, in the key's environment. Figures show within five seconds.
   *
   * Needs the scope `account:read`.
   */
  get(query: UsageGetParams = {}, options?: RequestOptions): APIPromise<Usage> {
    return this.transport.call({ method: 'GET', path: '/v1/usage', category: 'account', query }, options);
  }
}

export class AlertsResource {
  constructor(protected readonly transport: Transport) {}

  /**
   * List the alerts of the last 90 days.
   *
   * Needs the scope `account:read`.
   */
  list(query: AlertsListParams = {}, options?: RequestOptions): PagePromise<Alert> {
    return this.transport.list({ method: 'GET', path: '/v1/alerts', category: 'account', query }, options);
  }
}

export class WebhooksResource {
  constructor(protected readonly transport: Transport) {}

  /**
   * Add a webhook.
   *
   * Deliveries follow Standard Webhooks. Each event also needs its resource's read scope.
   *
   * Needs the scope `account:write`.
   */
  create(body: WebhooksCreateParams, options?: RequestOptions): APIPromise<CreatedWebhook> {
    return this.transport.call({ method: 'POST', path: '/v1/webhooks', category: 'account', body }, options);
  }

  /**
   * List webhooks.
   *
   * Needs the scope `account:read`.
   */
  list(query: WebhooksListParams = {}, options?: RequestOptions): PagePromise<Webhook> {
    return this.transport.list({ method: 'GET', path: '/v1/webhooks', category: 'account', query }, options);
  }

  /**
   * Get a webhook.
   *
   * Needs the scope `account:read`.
   */
  get(id: string, options?: RequestOptions): APIPromise<Webhook> {
    return this.transport.call({ method: 'GET', path: path`/v1/webhooks/${id}`, category: 'account' }, options);
  }

  /**
   * Change a webhook, or turn it on or off.
   *
   * Turning it on again resumes the deliveries that were still queued.
   *
   * Needs the scope `account:write`.
   */
  update(id: string, body: WebhooksUpdateParams = {}, options?: RequestOptions): APIPromise<Webhook> {
    return this.transport.call({ method: 'PATCH', path: path`/v1/webhooks/${id}`, category: 'account', body }, options);
  }

  /**
   * Change a webhook, or turn it on or off.
   *
   * The same partial update as `PATCH`.
   *
   * Needs the scope `account:write`.
   */
  put(id: string, body: WebhooksPutParams = {}, options?: RequestOptions): APIPromise<Webhook> {
    return this.transport.call({ method: 'PUT', path: path`/v1/webhooks/${id}`, category: 'account', body }, options);
  }

  /**
   * Delete a webhook and its deliveries.
   *
   * Needs the scope `account:write`.
   */
  delete(id: string, options?: RequestOptions): APIPromise<Webhook> {
    return this.transport.call({ method: 'DELETE', path: path`/v1/webhooks/${id}`, category: 'account' }, options);
  }

  /**
   * List a webhook's deliveries of the last 7 days.
   *
   * Needs the scope `account:read`.
   */
  deliveries(id: string, query: WebhooksDeliveriesParams = {}, options?: RequestOptions): PagePromise<Delivery> {
    return this.transport.list(
      { method: 'GET', path: path`/v1/webhooks/${id}/deliveries`, category: 'account', query },
      options,
    );
  }

  /**
   * Send a delivery again, now.
   *
   * Needs the scope `account:write`.
   */
  resend(id: string, deliveryId: string, options?: RequestOptions): APIPromise<Delivery> {
    return this.transport.call(
      { method: 'POST', path: path`/v1/webhooks/${id}/deliveries/${deliveryId}/resend`, category: 'account' },
      options,
    );
  }
}

export class Resources {
  readonly status: StatusResource;
  readonly leads: LeadsResource;
  readonly waitlists: WaitlistsResource;
  readonly subscribers: SubscribersResource;
  readonly keys: KeysResource;
  readonly plans: PlansResource;
  readonly admin: AdminResource;
  readonly usage: UsageResource;
  readonly alerts: AlertsResource;
  readonly webhooks: WebhooksResource;

  constructor(protected readonly transport: Transport) {
    this.status = new StatusResource(transport);
    this.leads = new LeadsResource(transport);
    this.waitlists = new WaitlistsResource(transport);
    this.subscribers = new SubscribersResource(transport);
    this.keys = new KeysResource(transport);
    this.plans = new PlansResource(transport);
    this.admin = new AdminResource(transport);
    this.usage = new UsageResource(transport);
    this.alerts = new AlertsResource(transport);
    this.webhooks = new WebhooksResource(transport);
  }
}
