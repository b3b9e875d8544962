// Generated from the OpenAPI document by `npm run generate`. Do not edit.

export interface paths {
  '/v1/status': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Show the key's plan and what is left of its limits
     * @description It is outside the plan's limits, so it answers a key that is out of quota or blocked.
     *
     *     Needs any valid key.
     */
    get: operations['status.get'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/leads': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List, filter and search leads
     * @description Needs the scope `leads:read`.
     */
    get: operations['leads.list'];
    put?: never;
    /**
     * Create a lead
     * @description It needs one of `name`, `email` and `phone`.
     *
     *     Needs the scope `leads:write`.
     */
    post: operations['leads.create'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/leads/upsert': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Create a lead, or update the one that matches
     * @description Matches on `external_id`, or else on `email` where that lead has no other external id.
     *
     *     Needs the scope `leads:write`.
     */
    post: operations['leads.upsert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/leads/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get a lead
     * @description Needs the scope `leads:read`.
     */
    get: operations['leads.get'];
    /**
     * Update a lead
     * @description The same partial update as `PATCH`.
     *
     *     Needs the scope `leads:write`.
     */
    put: operations['leads.put'];
    post?: never;
    /**
     * Delete a lead
     * @description Its notes and activity go with it.
     *
     *     Needs the scope `leads:write`.
     */
    delete: operations['leads.delete'];
    options?: never;
    head?: never;
    /**
     * Update a lead
     * @description An omitted field stays, `null` clears it, and `metadata` merges by key.
     *
     *     Needs the scope `leads:write`.
     */
    patch: operations['leads.update'];
    trace?: never;
  };
  '/v1/leads/changes': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Follow every lead that is written or deleted
     * @description Apply the items in order, and keep `next_cursor`, which is always there, for the next call. A cursor lasts 30 days.
     *
     *     Needs the scope `leads:read`.
     */
    get: operations['leads.changes'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/leads/stats': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Count leads by status and by source
     * @description Needs the scope `leads:read`.
     */
    get: operations['leads.stats'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/leads/{id}/notes': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Add a note to a lead
     * @description Needs the scope `leads:write`.
     */
    post: operations['leads.addNote'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/leads/{id}/activity': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List a lead's notes and status changes
     * @description Needs the scope `leads:read`.
     */
    get: operations['leads.activity'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/batches/leads': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Create, upsert, update and delete up to 1,000 leads
     * @description It counts as one request. Each operation follows the rules of its single call, and one that fails does so alone.
     *
     *     Needs the scope `leads:write`.
     */
    post: operations['leads.batch'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/leads/import': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Import leads from a CSV file
     * @description Rows are upserted. An empty cell never erases a value, and importing the same file again changes nothing. It counts as one request.
     *
     *     Needs the scope `leads:write`.
     */
    post: operations['leads.import'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/leads/export': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Export leads as a CSV file
     * @description Streams every lead that matches, oldest first. Notes and activity are not in it.
     *
     *     Needs the scope `leads:read`.
     */
    get: operations['leads.export'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/waitlists': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List waitlists
     * @description Needs the scope `subscribers:read`.
     */
    get: operations['waitlists.list'];
    put?: never;
    /**
     * Create a waitlist
     * @description Needs the scope `subscribers:write`.
     */
    post: operations['waitlists.create'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/waitlists/{key}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get a waitlist
     * @description Needs the scope `subscribers:read`.
     */
    get: operations['waitlists.get'];
    /**
     * Change a waitlist's settings
     * @description The same partial update as `PATCH`.
     *
     *     Needs the scope `subscribers:write`.
     */
    put: operations['waitlists.put'];
    post?: never;
    /**
     * Delete a waitlist
     * @description Its subscribers and figures go with it, for good.
     *
     *     Needs the scope `subscribers:write`.
     */
    delete: operations['waitlists.delete'];
    options?: never;
    head?: never;
    /**
     * Change a waitlist's settings
     * @description New point values hold from now on. Nobody loses or gains what they already have.
     *
     *     Needs the scope `subscribers:write`.
     */
    patch: operations['waitlists.update'];
    trace?: never;
  };
  '/v1/waitlist/{key}/sign-up': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Sign someone up
     * @description A repeat is a 200 that changes nothing.
     *
     *     Needs the scope `subscribers:write`.
     */
    post: operations['subscribers.signUp'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/waitlist/{key}/invite': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Invite the first so many who are waiting
     * @description Everyone else moves up. Ropeline sends no mail: send yours from the reply or from webhooks.
     *
     *     Needs the scope `subscribers:write`.
     */
    post: operations['subscribers.invite'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/waitlist/{key}/subscribers': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List and search subscribers
     * @description Needs the scope `subscribers:read`.
     */
    get: operations['subscribers.list'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/waitlist/{key}/subscribers/{id_or_email}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get a subscriber by id or email
     * @description Needs the scope `subscribers:read`.
     */
    get: operations['subscribers.get'];
    /**
     * Update a subscriber
     * @description The same partial update as `PATCH`.
     *
     *     Needs the scope `subscribers:write`.
     */
    put: operations['subscribers.put'];
    post?: never;
    /**
     * Delete a subscriber
     * @description Those behind them move up. Whoever referred them keeps the credit.
     *
     *     Needs the scope `subscribers:write`.
     */
    delete: operations['subscribers.delete'];
    options?: never;
    head?: never;
    /**
     * Update a subscriber
     * @description A change of `points` or `status` moves them in line at once.
     *
     *     Needs the scope `subscribers:write`.
     */
    patch: operations['subscribers.update'];
    trace?: never;
  };
  '/v1/batches/subscribers': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Sign up, update and delete up to 1,000 subscribers
     * @description It counts as one request. An operation that fails does so alone. Positions are as they stand after the whole batch.
     *
     *     Needs the scope `subscribers:write`.
     */
    post: operations['subscribers.batch'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/waitlist/{key}/subscribers/import': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Import subscribers from a CSV file
     * @description Join dates and points are kept, and so the order. Nobody who unsubscribed is brought back. It counts as one request.
     *
     *     Needs the scope `subscribers:write`.
     */
    post: operations['subscribers.import'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/waitlist/{key}/subscribers/export': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Export subscribers as a CSV file
     * @description Streams everyone who matches, in the order that they joined. Each position is as it stood when its row was read.
     *
     *     Needs the scope `subscribers:read`.
     */
    get: operations['subscribers.export'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/waitlist/{key}/log-view': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Count a view of the landing page
     * @description Needs the scope `subscribers:write`.
     */
    post: operations['waitlists.logView'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/waitlist/{key}/stats': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Show sign-ups, views and conversion
     * @description Needs the scope `subscribers:read`.
     */
    get: operations['waitlists.stats'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/keys': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the workspace's keys
     * @description Revoked and expired keys are included. A sandbox key sees only sandbox keys.
     *
     *     Needs the scope `account:read`.
     */
    get: operations['keys.list'];
    put?: never;
    /**
     * Make a key
     * @description A key can neither make nor manage a key with more than it has, or one that outlives it.
     *
     *     Needs the scope `account:write`.
     */
    post: operations['keys.create'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/keys/{id}/rotate': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Replace a key with a new one
     * @description The new key has the old one's name, scopes, expiry and rate-limit counters.
     *
     *     Needs the scope `account:write`.
     */
    post: operations['keys.rotate'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/keys/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post?: never;
    /**
     * Revoke a key
     * @description By the time of the reply, every process refuses it.
     *
     *     Needs the scope `account:write`.
     */
    delete: operations['keys.revoke'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/plans': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Show the plan catalogue
     * @description Needs the scope `account:read`.
     */
    get: operations['plans.list'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/admin/plans': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Show the plan catalogue
     * @description Needs the operator's token.
     */
    get: operations['admin.plans.list'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/plan': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    /**
     * Move the workspace to another plan
     * @description Both plans must be self-serve. The very next request has the new limits, and what was used stays used.
     *
     *     Needs the scope `account:write`.
     */
    put: operations['plans.change'];
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/admin/workspaces': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List workspaces
     * @description Needs the operator's token.
     */
    get: operations['admin.workspaces.list'];
    put?: never;
    /**
     * Make a workspace
     * @description It comes with its first key, which has every scope.
     *
     *     Needs the operator's token.
     */
    post: operations['admin.workspaces.create'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/admin/workspaces/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get a workspace
     * @description Needs the operator's token.
     */
    get: operations['admin.workspaces.get'];
    /**
     * Change a workspace's name, plan, overrides or suspension
     * @description The same partial update as `PATCH`.
     *
     *     Needs the operator's token.
     */
    put: operations['admin.workspaces.put'];
    post?: never;
    /**
     * Delete a workspace
     * @description Its keys and all its data go with it, for good.
     *
     *     Needs the operator's token.
     */
    delete: operations['admin.workspaces.delete'];
    options?: never;
    head?: never;
    /**
     * Change a workspace's name, plan, overrides or suspension
     * @description By the time of the reply, the change holds in every process.
     *
     *     Needs the operator's token.
     */
    patch: operations['admin.workspaces.update'];
    trace?: never;
  };
  '/v1/admin/workspaces/{id}/keys': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List a workspace's keys
     * @description Needs the operator's token.
     */
    get: operations['admin.keys.list'];
    put?: never;
    /**
     * Make a key for a workspace
     * @description The plan's `max_keys` does not bind the operator.
     *
     *     Needs the operator's token.
     */
    post: operations['admin.keys.create'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/admin/workspaces/{id}/keys/{key_id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post?: never;
    /**
     * Revoke a workspace's key
     * @description Needs the operator's token.
     */
    delete: operations['admin.keys.revoke'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/admin/token': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Replace the operator's token
     * @description The old one stops working. A token set by `ROPELINE_ADMIN_TOKEN` can be changed only there.
     *
     *     Needs the operator's token.
     */
    post: operations['admin.token.reset'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/usage': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Show requests over time
     * @description For the leads, subscribers and log-view categories, in the key's environment. Figures show within five seconds.
     *
     *     Needs the scope `account:read`.
     */
    get: operations['usage.get'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/alerts': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the alerts of the last 90 days
     * @description Needs the scope `account:read`.
     */
    get: operations['alerts.list'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/admin/usage': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Show requests over time, across workspaces
     * @description Needs the operator's token.
     */
    get: operations['admin.usage.get'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/admin/alerts': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List alerts across workspaces
     * @description Needs the operator's token.
     */
    get: operations['admin.alerts.list'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/webhooks': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List webhooks
     * @description Needs the scope `account:read`.
     */
    get: operations['webhooks.list'];
    put?: never;
    /**
     * Add a webhook
     * @description Deliveries follow Standard Webhooks. Each event also needs its resource's read scope.
     *
     *     Needs the scope `account:write`.
     */
    post: operations['webhooks.create'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/webhooks/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get a webhook
     * @description Needs the scope `account:read`.
     */
    get: operations['webhooks.get'];
    /**
     * Change a webhook, or turn it on or off
     * @description The same partial update as `PATCH`.
     *
     *     Needs the scope `account:write`.
     */
    put: operations['webhooks.put'];
    post?: never;
    /**
     * Delete a webhook and its deliveries
     * @description Needs the scope `account:write`.
     */
    delete: operations['webhooks.delete'];
    options?: never;
    head?: never;
    /**
     * Change a webhook, or turn it on or off
     * @description Turning it on again resumes the deliveries that were still queued.
     *
     *     Needs the scope `account:write`.
     */
    patch: operations['webhooks.update'];
    trace?: never;
  };
  '/v1/webhooks/{id}/deliveries': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List a webhook's deliveries of the last 7 days
     * @description Needs the scope `account:read`.
     */
    get: operations['webhooks.deliveries'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/webhooks/{id}/deliveries/{delivery_id}/resend': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Send a delivery again, now
     * @description Needs the scope `account:write`.
     */
    post: operations['webhooks.resend'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
}
export type webhooks = Record<string, never>;
export interface components {
  schemas: {
    Status: {
      /**
       * @description `degraded` while Redis is away and limits are not shared between processes.
       * @enum {string}
       */
      status: 'ok' | 'degraded';
      version: string;
      workspace: {
        id: string;
        name: string;
      };
      plan: string;
      /** @enum {string} */
      environment: 'production' | 'sandbox';
      rate_limits: components['schemas']['RateLimitStatus'][];
    };
    RateLimitStatus: {
      policy: string;
      /** @enum {string} */
      scope: 'key' | 'workspace';
      /** @enum {string} */
      mode: 'enforce' | 'monitor';
      limit: number;
      used: number;
      remaining: number;
      /** @description The Unix second at which the next slot frees. */
      reset_time: number;
      /** @description In seconds. */
      window_size: number;
    };
    /** @enum {string} */
    LeadStatus: 'new' | 'contacted' | 'qualified' | 'follow_up' | 'converted' | 'lost';
    Lead: {
      id: string;
      name: string | null;
      /** @description Unique, and kept in lower case. */
      email: string | null;
      phone: string | null;
      company: string | null;
      source: string | null;
      status: components['schemas']['LeadStatus'];
      tags: string[];
      /** @description Your own fields: JSON of at most 16 KB, nested at most 10 deep. */
      metadata: {
        [key: string]: unknown;
      };
      /** @description Unique. The lead's id in another system. */
      external_id: string | null;
      /** Format: date-time */
      created_at: string;
      /** Format: date-time */
      updated_at: string;
    };
    Pagination: {
      limit: number;
      has_more: boolean;
      /** @description Send it as `cursor`, with the same filters and sort, for the next page. */
      next_cursor: string | null;
      /** @description This and the next two are there when the request has `page`. */
      page?: number;
      pages?: number;
      total?: number;
    };
    LeadChange: {
      /** @description The lead's id. */
      id: string;
      deleted: boolean;
      /** @description The lead as it is now, unless it was deleted. */
      lead?: components['schemas']['Lead'];
    };
    LeadStats: {
      total: number;
      /** @description Every status, with 0 where no lead has it. */
      by_status: {
        [key: string]: number;
      };
      /** @description The 1,000 largest sources. */
      by_source: {
        [key: string]: number;
      };
      without_source: number;
    };
    Activity: {
      id: string;
      lead_id: string;
      /** @enum {string} */
      type: 'note' | 'status_change';
      /** @description Of a note. */
      text: string | null;
      from_status: ('new' | 'contacted' | 'qualified' | 'follow_up' | 'converted' | 'lost') | null;
      to_status: ('new' | 'contacted' | 'qualified' | 'follow_up' | 'converted' | 'lost') | null;
      /** Format: date-time */
      created_at: string;
    };
    LeadBatch: {
      /** @description One for each operation, in order. */
      results: components['schemas']['LeadBatchResult'][];
    };
    LeadBatchResult: {
      /** @description What a single call would have answered. */
      status: number;
      data?: components['schemas']['Lead'];
      error?: components['schemas']['OperationError'];
    };
    OperationError: {
      /** @enum {string} */
      code:
        | 'VALIDATION_FAILED'
        | 'MISSING_API_KEY'
        | 'INVALID_API_KEY'
        | 'INSUFFICIENT_SCOPE'
        | 'PLAN_REQUIRED'
        | 'WORKSPACE_SUSPENDED'
        | 'NOT_FOUND'
        | 'REQUEST_TIMEOUT'
        | 'DUPLICATE_LEAD'
        | 'IDEMPOTENCY_IN_PROGRESS'
        | 'IMPORT_IN_PROGRESS'
        | 'PAYLOAD_TOO_LARGE'
        | 'UNSUPPORTED_MEDIA_TYPE'
        | 'IDEMPOTENCY_MISMATCH'
        | 'RATE_LIMIT_EXCEEDED'
        | 'TEMPORARILY_BLOCKED'
        | 'INTERNAL_ERROR'
        | 'SERVICE_UNAVAILABLE';
      /** @description What went wrong with this request. */
      message: string;
      /** @description Facts for programs. Which ones depends on the code. */
      details: {
        [key: string]: unknown;
      };
    };
    ImportSummary: {
      dry_run: boolean;
      /** @description The sum of `created`, `updated`, `unchanged` and `failed`. */
      rows: number;
      created: number;
      updated: number;
      unchanged: number;
      failed: number;
      /** @description The rows that failed, up to 1,000 of them. */
      errors: components['schemas']['ImportNote'][];
      /** @description Values that were kept in `metadata` because they could not be used: the first of each column. */
      warnings: components['schemas']['ImportNote'][];
      /** @description How each column was read. */
      columns: components['schemas']['ImportColumn'][];
      encoding: string;
      separator: string;
    };
    ImportNote: {
      line: number;
      message: string;
    };
    ImportColumn: {
      column: string;
      /** @description A field, `metadata.KEY` or `ignore`. */
      field: string;
    };
    Waitlist: {
      /** @description Names the waitlist in paths. It is public: landing pages show it. */
      key: string;
      name: string;
      /** @description What everyone starts with. */
      signup_points: number;
      /** @description What a referrer earns for each friend. */
      referral_points: number;
      /** @description Opens the routes under `/s/{key}`, which need no API key. */
      form_enabled: boolean;
      /** @description Other sites that may post the form. */
      allowed_origins: string[];
      /** @description Where referral links lead. Default: the hosted form. */
      landing_url: string | null;
      /** @description Where the form sends people afterwards. Default: their status page. */
      redirect_url: string | null;
      /** Format: date-time */
      created_at: string;
      /** Format: date-time */
      updated_at: string;
    };
    SignUp: {
      id: string;
      /** @description Kept in lower case. */
      email: string;
      name: string | null;
      phone: string | null;
      status: components['schemas']['SubscriberStatus'];
      /** @description From 1, among those waiting: more points first, then who joined first. */
      position: number | null;
      points: number;
      referral_code: string;
      /** @description The link for this subscriber to share. */
      referral_url: string;
      /** @description This subscriber's own page, with a button to unsubscribe. Give it to nobody else. */
      status_url: string;
      /** @description The referrer's code. */
      referred_by: string | null;
      /** @description Referrals that were credited to this subscriber. */
      referral_count: number;
      /** @description Why this sign-up earned its referrer nothing. */
      referral_withheld:
        ('unknown_code' | 'self_referral' | 'same_address' | 'disposable_email' | 'already_signed_up') | null;
      referring_domain: string | null;
      /** @description Your own fields: JSON of at most 16 KB, nested at most 10 deep. */
      metadata: {
        [key: string]: unknown;
      };
      /** Format: date-time */
      joined_at: string;
      /** Format: date-time */
      updated_at: string;
      is_new_sign_up: boolean;
    };
    /** @enum {string} */
    SubscriberStatus: 'waiting' | 'invited' | 'unsubscribed';
    Invitation: {
      /** @description Fewer than asked, where fewer were waiting. */
      invited: number;
      subscribers: components['schemas']['Subscriber'][];
    };
    Subscriber: {
      id: string;
      /** @description Kept in lower case. */
      email: string;
      name: string | null;
      phone: string | null;
      status: components['schemas']['SubscriberStatus'];
      /** @description From 1, among those waiting: more points first, then who joined first. */
      position: number | null;
      points: number;
      referral_code: string;
      /** @description The link for this subscriber to share. */
      referral_url: string;
      /** @description This subscriber's own page, with a button to unsubscribe. Give it to nobody else. */
      status_url: string;
      /** @description The referrer's code. */
      referred_by: string | null;
      /** @description Referrals that were credited to this subscriber. */
      referral_count: number;
      /** @description Why this sign-up earned its referrer nothing. */
      referral_withheld:
        ('unknown_code' | 'self_referral' | 'same_address' | 'disposable_email' | 'already_signed_up') | null;
      referring_domain: string | null;
      /** @description Your own fields: JSON of at most 16 KB, nested at most 10 deep. */
      metadata: {
        [key: string]: unknown;
      };
      /** Format: date-time */
      joined_at: string;
      /** Format: date-time */
      updated_at: string;
    };
    SubscriberBatch: {
      /** @description One for each operation, in order. */
      results: components['schemas']['SubscriberBatchResult'][];
    };
    SubscriberBatchResult: {
      /** @description What a single call would have answered. */
      status: number;
      data?: components['schemas']['SignUp'];
      error?: components['schemas']['OperationError'];
    };
    LoggedView: {
      /** @enum {boolean} */
      logged: true;
    };
    WaitlistStats: {
      subscribers: number;
      views: number;
      unique_visitors: number;
      /** @description Subscribers for each unique visitor or, where no view named its visitor, for each view. 0 without views. */
      conversion_rate: number;
      waiting: number;
      /** @description Each UTC day with a view or a sign-up, oldest first. */
      by_day: components['schemas']['DayStats'][];
      /** @description The 100 with the most subscribers, then views. A visitor counts under the domain that first sent them. */
      by_referring_domain: components['schemas']['DomainStats'][];
    };
    DayStats: {
      date: string;
      subscribers: number;
      views: number;
      unique_visitors: number;
      /** @description Subscribers for each unique visitor or, where no view named its visitor, for each view. 0 without views. */
      conversion_rate: number;
    };
    DomainStats: {
      referring_domain: string | null;
      subscribers: number;
      views: number;
      unique_visitors: number;
      /** @description Subscribers for each unique visitor or, where no view named its visitor, for each view. 0 without views. */
      conversion_rate: number;
    };
    IssuedKey: {
      id: string;
      name: string;
      /** @description The secret's prefix and last characters, to tell keys apart. */
      hint: string;
      /** @enum {string} */
      environment: 'production' | 'sandbox';
      scopes: (
        'leads:read' | 'leads:write' | 'subscribers:read' | 'subscribers:write' | 'account:read' | 'account:write'
      )[];
      /** @description The id of the key that this one was rotated to. */
      replaced_by: string | null;
      /** Format: date-time */
      expires_at: string | null;
      /** Format: date-time */
      revoked_at: string | null;
      /**
       * Format: date-time
       * @description True to within a few seconds.
       */
      last_used_at: string | null;
      /** Format: date-time */
      created_at: string;
      /** @description Shown only this once: the server keeps just its hash. */
      secret: string;
    };
    Key: {
      id: string;
      name: string;
      /** @description The secret's prefix and last characters, to tell keys apart. */
      hint: string;
      /** @enum {string} */
      environment: 'production' | 'sandbox';
      scopes: (
        'leads:read' | 'leads:write' | 'subscribers:read' | 'subscribers:write' | 'account:read' | 'account:write'
      )[];
      /** @description The id of the key that this one was rotated to. */
      replaced_by: string | null;
      /** Format: date-time */
      expires_at: string | null;
      /** Format: date-time */
      revoked_at: string | null;
      /**
       * Format: date-time
       * @description True to within a few seconds.
       */
      last_used_at: string | null;
      /** Format: date-time */
      created_at: string;
    };
    Catalogue: {
      default_plan: string;
      plans: components['schemas']['Plan'][];
    };
    Plan: {
      name: string;
      /**
       * @description Whether a workspace may move itself to and from this plan.
       * @default false
       */
      self_serve: boolean;
      max_keys?: number;
      /** @description A key is blocked `for` seconds `after` so many refusals `within` so many seconds. */
      block?: {
        after: number;
        within: number;
        for: number;
      };
      policies: {
        [key: string]: components['schemas']['Policy'];
      };
    };
    Policy: {
      /** @enum {string} */
      scope: 'key' | 'workspace';
      limit: number;
      /** @description The limit for sandbox keys, where it differs. */
      sandbox_limit?: number;
      /** @description In seconds. */
      window: number;
      /**
       * @default sliding
       * @enum {string}
       */
      algorithm: 'sliding' | 'fixed';
      /**
       * @default enforce
       * @enum {string}
       */
      mode: 'enforce' | 'monitor';
      /**
       * @default [
       *       "leads",
       *       "subscribers",
       *       "log-view"
       *     ]
       */
      categories: ('leads' | 'subscribers' | 'log-view')[];
    };
    CreatedWorkspace: {
      id: string;
      name: string;
      plan: string;
      suspended: boolean;
      /** @description Departures from the plan's policies, by policy name. */
      overrides: {
        [key: string]: components['schemas']['Override'];
      };
      /** Format: date-time */
      created_at: string;
      /** Format: date-time */
      updated_at: string;
      key: components['schemas']['IssuedKey'];
    };
    Override: {
      limit?: number;
      sandbox_limit?: number;
      /** @enum {string} */
      mode?: 'enforce' | 'monitor';
    };
    Workspace: {
      id: string;
      name: string;
      plan: string;
      suspended: boolean;
      /** @description Departures from the plan's policies, by policy name. */
      overrides: {
        [key: string]: components['schemas']['Override'];
      };
      /** Format: date-time */
      created_at: string;
      /** Format: date-time */
      updated_at: string;
    };
    OperatorToken: {
      /** @description Shown only this once. */
      token: string;
    };
    Usage: {
      /** Format: date-time */
      from: string;
      /** Format: date-time */
      to: string;
      /** @enum {string} */
      interval: 'minute' | 'hour' | 'day';
      totals: components['schemas']['UsageCounts'];
      /** @description One for each interval, and group, that had requests. */
      series: components['schemas']['UsagePoint'][];
      /** @description With `group_by`, each group's totals, busiest first. */
      groups: components['schemas']['UsageGroup'][];
    };
    UsageCounts: {
      /** @description Within every limit. */
      allowed: number;
      /** @description Turned away by a limit, a block or the plan. */
      refused: number;
      /** @description Let through by a `monitor` policy that would have refused them. Not in `allowed`. */
      over_limit: number;
    };
    UsagePoint: {
      /** Format: date-time */
      time: string;
      key_id?: string;
      endpoint?: string;
      status?: number;
      /** @description Within every limit. */
      allowed: number;
      /** @description Turned away by a limit, a block or the plan. */
      refused: number;
      /** @description Let through by a `monitor` policy that would have refused them. Not in `allowed`. */
      over_limit: number;
    };
    UsageGroup: {
      key_id?: string;
      endpoint?: string;
      status?: number;
      /** @description Within every limit. */
      allowed: number;
      /** @description Turned away by a limit, a block or the plan. */
      refused: number;
      /** @description Let through by a `monitor` policy that would have refused them. Not in `allowed`. */
      over_limit: number;
    };
    Alert: {
      id: string;
      /** @enum {string} */
      type: 'usage.approaching_limit' | 'usage.limit_exceeded' | 'usage.unusual';
      workspace_id: string;
      /** @enum {string} */
      environment: 'production' | 'sandbox';
      key_id: string;
      /** @description Null for unusual traffic. */
      policy: string | null;
      message: string;
      /** Format: date-time */
      created_at: string;
    };
    /** @enum {string} */
    EventType:
      | 'lead.created'
      | 'lead.updated'
      | 'lead.deleted'
      | 'subscriber.created'
      | 'subscriber.updated'
      | 'subscriber.deleted'
      | 'subscriber.referred'
      | 'subscriber.invited'
      | 'import.completed'
      | 'plan.changed'
      | 'usage.approaching_limit'
      | 'usage.limit_exceeded'
      | 'usage.unusual';
    CreatedWebhook: {
      id: string;
      url: string;
      events: components['schemas']['EventType'][];
      /** @description While it is off, new events are not queued for it. */
      enabled: boolean;
      /** @description Why Ropeline turned it off. */
      disabled_reason: string | null;
      /**
       * Format: date-time
       * @description Since when no delivery has succeeded. After a day it is turned off.
       */
      failing_since: string | null;
      /** Format: date-time */
      created_at: string;
      /** Format: date-time */
      updated_at: string;
      /** @description Verifies the signatures. Shown only this once. */
      secret: string;
    };
    Webhook: {
      id: string;
      url: string;
      events: components['schemas']['EventType'][];
      /** @description While it is off, new events are not queued for it. */
      enabled: boolean;
      /** @description Why Ropeline turned it off. */
      disabled_reason: string | null;
      /**
       * Format: date-time
       * @description Since when no delivery has succeeded. After a day it is turned off.
       */
      failing_since: string | null;
      /** Format: date-time */
      created_at: string;
      /** Format: date-time */
      updated_at: string;
    };
    Delivery: {
      id: string;
      event_id: string;
      event_type: components['schemas']['EventType'];
      /** @enum {string} */
      status: 'pending' | 'succeeded' | 'failed';
      attempts: number;
      /** @description Of the last attempt. */
      response_status: number | null;
      error: string | null;
      /** @description The body as it was sent. Null once the person that it was about has been deleted. */
      payload: string | null;
      /** Format: date-time */
      last_attempt_at: string | null;
      /** Format: date-time */
      next_attempt_at: string | null;
      /** Format: date-time */
      created_at: string;
    };
    Error: {
      /** @constant */
      success: false;
      /** @description A short title, the same for every error of this code. */
      error: string;
      /** @description What went wrong with this request. */
      message: string;
      /** @enum {string} */
      code:
        | 'VALIDATION_FAILED'
        | 'MISSING_API_KEY'
        | 'INVALID_API_KEY'
        | 'INSUFFICIENT_SCOPE'
        | 'PLAN_REQUIRED'
        | 'WORKSPACE_SUSPENDED'
        | 'NOT_FOUND'
        | 'REQUEST_TIMEOUT'
        | 'DUPLICATE_LEAD'
        | 'IDEMPOTENCY_IN_PROGRESS'
        | 'IMPORT_IN_PROGRESS'
        | 'PAYLOAD_TOO_LARGE'
        | 'UNSUPPORTED_MEDIA_TYPE'
        | 'IDEMPOTENCY_MISMATCH'
        | 'RATE_LIMIT_EXCEEDED'
        | 'TEMPORARILY_BLOCKED'
        | 'INTERNAL_ERROR'
        | 'SERVICE_UNAVAILABLE';
      /** @enum {string} */
      type:
        | 'invalid_request_error'
        | 'authentication_error'
        | 'permission_error'
        | 'not_found_error'
        | 'conflict_error'
        | 'idempotency_error'
        | 'rate_limit_error'
        | 'api_error';
      status_code: number;
      /** @description Facts for programs. Which ones depends on the code. */
      details: {
        [key: string]: unknown;
      };
      request_id: string;
      suggestion: string;
    };
  };
  responses: never;
  parameters: never;
  requestBodies: never;
  headers: {
    /** @description This request's id, which the server's log uses too. */
    'X-Request-Id': string;
    /** @description The limit of the route's per-key policy with the fewest requests left. On a 429, of the refusing policy with the longest wait. */
    'X-RateLimit-Limit': number;
    /** @description How many requests that policy has left. */
    'X-RateLimit-Remaining': number;
    /** @description How many requests count against that policy now. */
    'X-RateLimit-Used': number;
    /** @description The Unix second at which that policy's next slot frees. */
    'X-RateLimit-Reset': number;
    /** @description The limit that all the workspace's keys share. */
    'X-Rate-Limit-Limit': number;
    /** @description How many requests the workspace has left. */
    'X-Rate-Limit-Remaining': number;
    /** @description Every enforced policy of the route, like `"hourly";q=1000;w=3600`. */
    'RateLimit-Policy': string;
    /** @description What each has left, and the seconds until its next slot frees, like `"hourly";r=653;t=120;a=653;w=120`. */
    RateLimit: string;
    /** @description Seconds to wait. */
    'Retry-After': number;
    /** @description The scheme to use: Bearer. */
    'WWW-Authenticate': string;
    /** @description `true` where this is the stored reply to an earlier request. */
    'Idempotent-Replayed': string;
    /** @description `false` where a retry cannot mend the error. */
    'X-Should-Retry': string;
  };
  pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
  'status.get': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Status'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'leads.list': {
    parameters: {
      query?: {
        status?: components['schemas']['LeadStatus'];
        source?: string;
        tag?: string;
        email?: string;
        external_id?: string;
        /** @description Part of the name, email or company, in any letter case. */
        search?: string;
        /** @description Leads updated at or after this time. To keep a copy in step, use the changes feed. */
        updated_since?: string;
        limit?: number;
        /** @description The last page's `next_cursor`. */
        cursor?: string;
        /** @description A page number from 1, in place of `cursor`. It also counts the rows, so it is slower. */
        page?: number;
        sort_by?: 'created_at' | 'updated_at' | 'name';
        /** @description Default: `desc` for `created_at`, `desc` for `updated_at`, `asc` for `name`. */
        sort_dir?: 'asc' | 'desc';
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Lead'][];
            pagination: components['schemas']['Pagination'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'leads.create': {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes the call safe to repeat for 24 hours: a repeat gets the first reply, with `Idempotent-Replayed: true`. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          name?: string | null;
          email?: string | null;
          phone?: string | null;
          company?: string | null;
          source?: string | null;
          status?: components['schemas']['LeadStatus'];
          tags?: string[] | null;
          /** @description Your own fields: JSON of at most 16 KB, nested at most 10 deep. */
          metadata?: {
            [key: string]: unknown;
          } | null;
          external_id?: string | null;
          /**
           * Format: date-time
           * @description For a lead that began elsewhere. Default: now.
           */
          created_at?: string;
        };
      };
    };
    responses: {
      /** @description Created */
      201: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Lead'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `REQUEST_TIMEOUT`: The request did not arrive whole in time. */
      408: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `IDEMPOTENCY_IN_PROGRESS`: The first request with this `Idempotency-Key` is still running.
       *
       *     `DUPLICATE_LEAD`: Another lead has this `email` or `external_id`. `details.id` is that lead.
       */
      409: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          'X-Should-Retry': components['headers']['X-Should-Retry'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `PAYLOAD_TOO_LARGE`: The body is over the route's limit: 1 MB, 10 MB for a batch, 500 MB for an import. */
      413: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `UNSUPPORTED_MEDIA_TYPE`: The route does not take a body of this `Content-Type`. */
      415: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `IDEMPOTENCY_MISMATCH`: This `Idempotency-Key` was used for another path, query or body. */
      422: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'leads.upsert': {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes the call safe to repeat for 24 hours: a repeat gets the first reply, with `Idempotent-Replayed: true`. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          name?: string | null;
          email?: string | null;
          phone?: string | null;
          company?: string | null;
          source?: string | null;
          status?: components['schemas']['LeadStatus'];
          tags?: string[] | null;
          /** @description Your own fields: JSON of at most 16 KB, nested at most 10 deep. */
          metadata?: {
            [key: string]: unknown;
          } | null;
          external_id?: string | null;
          /**
           * Format: date-time
           * @description For a lead that began elsewhere. Default: now.
           */
          created_at?: string;
        };
      };
    };
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Lead'];
          };
        };
      };
      /** @description Created */
      201: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Lead'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `REQUEST_TIMEOUT`: The request did not arrive whole in time. */
      408: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `IDEMPOTENCY_IN_PROGRESS`: The first request with this `Idempotency-Key` is still running.
       *
       *     `DUPLICATE_LEAD`: Another lead has this `email` or `external_id`. `details.id` is that lead.
       */
      409: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          'X-Should-Retry': components['headers']['X-Should-Retry'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `PAYLOAD_TOO_LARGE`: The body is over the route's limit: 1 MB, 10 MB for a batch, 500 MB for an import. */
      413: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `UNSUPPORTED_MEDIA_TYPE`: The route does not take a body of this `Content-Type`. */
      415: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `IDEMPOTENCY_MISMATCH`: This `Idempotency-Key` was used for another path, query or body. */
      422: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'leads.get': {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Lead'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `NOT_FOUND`: There is no such route, or no such record in the key's workspace and environment. */
      404: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'leads.put': {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          name?: string | null;
          email?: string | null;
          phone?: string | null;
          company?: string | null;
          source?: string | null;
          status?: components['schemas']['LeadStatus'];
          tags?: string[] | null;
          /** @description Your own fields: JSON of at most 16 KB, nested at most 10 deep. */
          metadata?: {
            [key: string]: unknown;
          } | null;
          external_id?: string | null;
        };
      };
    };
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Lead'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `NOT_FOUND`: There is no such route, or no such record in the key's workspace and environment. */
      404: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `REQUEST_TIMEOUT`: The request did not arrive whole in time. */
      408: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `DUPLICATE_LEAD`: Another lead has this `email` or `external_id`. `details.id` is that lead. */
      409: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'X-Should-Retry': components['headers']['X-Should-Retry'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `PAYLOAD_TOO_LARGE`: The body is over the route's limit: 1 MB, 10 MB for a batch, 500 MB for an import. */
      413: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `UNSUPPORTED_MEDIA_TYPE`: The route does not take a body of this `Content-Type`. */
      415: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'leads.delete': {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Lead'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `NOT_FOUND`: There is no such route, or no such record in the key's workspace and environment. */
      404: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'leads.update': {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          name?: string | null;
          email?: string | null;
          phone?: string | null;
          company?: string | null;
          source?: string | null;
          status?: components['schemas']['LeadStatus'];
          tags?: string[] | null;
          /** @description Your own fields: JSON of at most 16 KB, nested at most 10 deep. */
          metadata?: {
            [key: string]: unknown;
          } | null;
          external_id?: string | null;
        };
      };
    };
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Lead'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `NOT_FOUND`: There is no such route, or no such record in the key's workspace and environment. */
      404: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `REQUEST_TIMEOUT`: The request did not arrive whole in time. */
      408: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `DUPLICATE_LEAD`: Another lead has this `email` or `external_id`. `details.id` is that lead. */
      409: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'X-Should-Retry': components['headers']['X-Should-Retry'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `PAYLOAD_TOO_LARGE`: The body is over the route's limit: 1 MB, 10 MB for a batch, 500 MB for an import. */
      413: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `UNSUPPORTED_MEDIA_TYPE`: The route does not take a body of this `Content-Type`. */
      415: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'leads.changes': {
    parameters: {
      query?: {
        /** @description The last `next_cursor`. Without one, the feed starts with every lead there is. */
        cursor?: string;
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['LeadChange'][];
            pagination: components['schemas']['Pagination'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'leads.stats': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['LeadStats'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'leads.addNote': {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes the call safe to repeat for 24 hours: a repeat gets the first reply, with `Idempotent-Replayed: true`. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          text: string;
        };
      };
    };
    responses: {
      /** @description Created */
      201: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Activity'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `NOT_FOUND`: There is no such route, or no such record in the key's workspace and environment. */
      404: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `REQUEST_TIMEOUT`: The request did not arrive whole in time. */
      408: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `IDEMPOTENCY_IN_PROGRESS`: The first request with this `Idempotency-Key` is still running. */
      409: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          'X-Should-Retry': components['headers']['X-Should-Retry'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `PAYLOAD_TOO_LARGE`: The body is over the route's limit: 1 MB, 10 MB for a batch, 500 MB for an import. */
      413: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `UNSUPPORTED_MEDIA_TYPE`: The route does not take a body of this `Content-Type`. */
      415: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `IDEMPOTENCY_MISMATCH`: This `Idempotency-Key` was used for another path, query or body. */
      422: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'leads.activity': {
    parameters: {
      query?: {
        limit?: number;
        /** @description The last page's `next_cursor`. */
        cursor?: string;
        /** @description A page number from 1, in place of `cursor`. It also counts the rows, so it is slower. */
        page?: number;
        sort_by?: 'created_at';
        /** @description Default: `desc` for `created_at`. */
        sort_dir?: 'asc' | 'desc';
      };
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Activity'][];
            pagination: components['schemas']['Pagination'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `NOT_FOUND`: There is no such route, or no such record in the key's workspace and environment. */
      404: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'leads.batch': {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes the call safe to repeat for 24 hours: a repeat gets the first reply, with `Idempotent-Replayed: true`. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          /** @description Applied in order, each seeing those before it. */
          operations: (
            | {
                /** @enum {string} */
                op: 'create' | 'upsert';
                external_id?: string | null;
                data: {
                  name?: string | null;
                  email?: string | null;
                  phone?: string | null;
                  company?: string | null;
                  source?: string | null;
                  status?: components['schemas']['LeadStatus'];
                  tags?: string[] | null;
                  /** @description Your own fields: JSON of at most 16 KB, nested at most 10 deep. */
                  metadata?: {
                    [key: string]: unknown;
                  } | null;
                  external_id?: string | null;
                  /**
                   * Format: date-time
                   * @description For a lead that began elsewhere. Default: now.
                   */
                  created_at?: string;
                };
              }
            | {
                /** @enum {string} */
                op: 'update';
                id?: string;
                external_id?: string | null;
                data: {
                  name?: string | null;
                  email?: string | null;
                  phone?: string | null;
                  company?: string | null;
                  source?: string | null;
                  status?: components['schemas']['LeadStatus'];
                  tags?: string[] | null;
                  /** @description Your own fields: JSON of at most 16 KB, nested at most 10 deep. */
                  metadata?: {
                    [key: string]: unknown;
                  } | null;
                  external_id?: string | null;
                };
              }
            | {
                /** @enum {string} */
                op: 'delete';
                id?: string;
                external_id?: string | null;
              }
          )[];
        };
      };
    };
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['LeadBatch'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `REQUEST_TIMEOUT`: The request did not arrive whole in time. */
      408: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `IDEMPOTENCY_IN_PROGRESS`: The first request with this `Idempotency-Key` is still running. */
      409: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          'X-Should-Retry': components['headers']['X-Should-Retry'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `PAYLOAD_TOO_LARGE`: The body is over the route's limit: 1 MB, 10 MB for a batch, 500 MB for an import. */
      413: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `UNSUPPORTED_MEDIA_TYPE`: The route does not take a body of this `Content-Type`. */
      415: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `IDEMPOTENCY_MISMATCH`: This `Idempotency-Key` was used for another path, query or body. */
      422: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'leads.import': {
    parameters: {
      query?: {
        /** @description Reports what would happen, and writes nothing. */
        dry_run?: boolean;
        /** @description JSON, from column to field. `metadata` keeps a column there, and `ignore` or `null` leaves it out. */
        mapping?: {
          [key: string]: string | null;
        };
        /** @description For dates like 01/02/2026, where no other date in the file shows the order. */
        date_order?: 'dmy' | 'mdy';
      };
      header?: {
        /** @description Makes the call safe to repeat for 24 hours: a repeat gets the first reply, with `Idempotent-Replayed: true`. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'text/csv': string;
      };
    };
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['ImportSummary'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `REQUEST_TIMEOUT`: The request did not arrive whole in time. */
      408: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `IDEMPOTENCY_IN_PROGRESS`: The first request with this `Idempotency-Key` is still running.
       *
       *     `IMPORT_IN_PROGRESS`: The workspace's last import was still running after a wait of 20 seconds.
       */
      409: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          'X-Should-Retry': components['headers']['X-Should-Retry'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `PAYLOAD_TOO_LARGE`: The body is over the route's limit: 1 MB, 10 MB for a batch, 500 MB for an import. */
      413: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `UNSUPPORTED_MEDIA_TYPE`: The route does not take a body of this `Content-Type`. */
      415: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `IDEMPOTENCY_MISMATCH`: This `Idempotency-Key` was used for another path, query or body. */
      422: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'leads.export': {
    parameters: {
      query?: {
        status?: components['schemas']['LeadStatus'];
        source?: string;
        tag?: string;
        email?: string;
        external_id?: string;
        /** @description Part of the name, email or company, in any letter case. */
        search?: string;
        /** @description Leads updated at or after this time. To keep a copy in step, use the changes feed. */
        updated_since?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'text/csv': string;
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'waitlists.list': {
    parameters: {
      query?: {
        limit?: number;
        /** @description The last page's `next_cursor`. */
        cursor?: string;
        /** @description A page number from 1, in place of `cursor`. It also counts the rows, so it is slower. */
        page?: number;
        sort_by?: 'created_at';
        /** @description Default: `desc` for `created_at`. */
        sort_dir?: 'asc' | 'desc';
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Waitlist'][];
            pagination: components['schemas']['Pagination'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'waitlists.create': {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes the call safe to repeat for 24 hours: a repeat gets the first reply, with `Idempotent-Replayed: true`. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          name: string;
          /** @description Default: 50. */
          signup_points?: number;
          /** @description Default: 30. */
          referral_points?: number;
          /** @description Default: false. */
          form_enabled?: boolean;
          allowed_origins?: string[] | null;
          landing_url?: string | null;
          redirect_url?: string | null;
        };
      };
    };
    responses: {
      /** @description Created */
      201: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Waitlist'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `REQUEST_TIMEOUT`: The request did not arrive whole in time. */
      408: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `IDEMPOTENCY_IN_PROGRESS`: The first request with this `Idempotency-Key` is still running. */
      409: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          'X-Should-Retry': components['headers']['X-Should-Retry'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `PAYLOAD_TOO_LARGE`: The body is over the route's limit: 1 MB, 10 MB for a batch, 500 MB for an import. */
      413: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `UNSUPPORTED_MEDIA_TYPE`: The route does not take a body of this `Content-Type`. */
      415: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `IDEMPOTENCY_MISMATCH`: This `Idempotency-Key` was used for another path, query or body. */
      422: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'waitlists.get': {
    parameters: {
      query?: never;
      header?: never;
      path: {
        key: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Waitlist'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `NOT_FOUND`: There is no such route, or no such record in the key's workspace and environment. */
      404: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'waitlists.put': {
    parameters: {
      query?: never;
      header?: never;
      path: {
        key: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          name?: string;
          /** @description Default: 50. */
          signup_points?: number;
          /** @description Default: 30. */
          referral_points?: number;
          /** @description Default: false. */
          form_enabled?: boolean;
          allowed_origins?: string[] | null;
          landing_url?: string | null;
          redirect_url?: string | null;
        };
      };
    };
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Waitlist'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `NOT_FOUND`: There is no such route, or no such record in the key's workspace and environment. */
      404: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `REQUEST_TIMEOUT`: The request did not arrive whole in time. */
      408: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `PAYLOAD_TOO_LARGE`: The body is over the route's limit: 1 MB, 10 MB for a batch, 500 MB for an import. */
      413: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `UNSUPPORTED_MEDIA_TYPE`: The route does not take a body of this `Content-Type`. */
      415: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'waitlists.delete': {
    parameters: {
      query?: never;
      header?: never;
      path: {
        key: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Waitlist'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `NOT_FOUND`: There is no such route, or no such record in the key's workspace and environment. */
      404: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'waitlists.update': {
    parameters: {
      query?: never;
      header?: never;
      path: {
        key: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          name?: string;
          /** @description Default: 50. */
          signup_points?: number;
          /** @description Default: 30. */
          referral_points?: number;
          /** @description Default: false. */
          form_enabled?: boolean;
          allowed_origins?: string[] | null;
          landing_url?: string | null;
          redirect_url?: string | null;
        };
      };
    };
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Waitlist'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `NOT_FOUND`: There is no such route, or no such record in the key's workspace and environment. */
      404: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `REQUEST_TIMEOUT`: The request did not arrive whole in time. */
      408: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `PAYLOAD_TOO_LARGE`: The body is over the route's limit: 1 MB, 10 MB for a batch, 500 MB for an import. */
      413: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `UNSUPPORTED_MEDIA_TYPE`: The route does not take a body of this `Content-Type`. */
      415: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'subscribers.signUp': {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes the call safe to repeat for 24 hours: a repeat gets the first reply, with `Idempotent-Replayed: true`. */
        'Idempotency-Key'?: string;
      };
      path: {
        key: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          email: string;
          name?: string | null;
          phone?: string | null;
          /** @description Your own fields. `referred_by` (a code), `referring_domain` and `client_ip` are read from it. */
          metadata?: {
            [key: string]: unknown;
          } | null;
        };
      };
    };
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['SignUp'];
          };
        };
      };
      /** @description Created */
      201: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['SignUp'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `NOT_FOUND`: There is no such route, or no such record in the key's workspace and environment. */
      404: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `REQUEST_TIMEOUT`: The request did not arrive whole in time. */
      408: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `IDEMPOTENCY_IN_PROGRESS`: The first request with this `Idempotency-Key` is still running. */
      409: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          'X-Should-Retry': components['headers']['X-Should-Retry'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `PAYLOAD_TOO_LARGE`: The body is over the route's limit: 1 MB, 10 MB for a batch, 500 MB for an import. */
      413: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `UNSUPPORTED_MEDIA_TYPE`: The route does not take a body of this `Content-Type`. */
      415: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `IDEMPOTENCY_MISMATCH`: This `Idempotency-Key` was used for another path, query or body. */
      422: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'subscribers.invite': {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes the call safe to repeat for 24 hours: a repeat gets the first reply, with `Idempotent-Replayed: true`. */
        'Idempotency-Key'?: string;
      };
      path: {
        key: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          count: number;
        };
      };
    };
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Invitation'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `NOT_FOUND`: There is no such route, or no such record in the key's workspace and environment. */
      404: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `REQUEST_TIMEOUT`: The request did not arrive whole in time. */
      408: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `IDEMPOTENCY_IN_PROGRESS`: The first request with this `Idempotency-Key` is still running. */
      409: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          'X-Should-Retry': components['headers']['X-Should-Retry'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `PAYLOAD_TOO_LARGE`: The body is over the route's limit: 1 MB, 10 MB for a batch, 500 MB for an import. */
      413: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `UNSUPPORTED_MEDIA_TYPE`: The route does not take a body of this `Content-Type`. */
      415: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `IDEMPOTENCY_MISMATCH`: This `Idempotency-Key` was used for another path, query or body. */
      422: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'subscribers.list': {
    parameters: {
      query?: {
        status?: components['schemas']['SubscriberStatus'];
        /** @description Part of the email or name, in any letter case. */
        search?: string;
        limit?: number;
        /** @description The last page's `next_cursor`. */
        cursor?: string;
        /** @description A page number from 1, in place of `cursor`. It also counts the rows, so it is slower. */
        page?: number;
        sort_by?: 'date' | 'position' | 'points' | 'referral_count' | 'email';
        /** @description Default: `desc` for `date`, `asc` for `position`, `desc` for `points`, `desc` for `referral_count`, `asc` for `email`. */
        sort_dir?: 'asc' | 'desc';
      };
      header?: never;
      path: {
        key: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Subscriber'][];
            pagination: components['schemas']['Pagination'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `NOT_FOUND`: There is no such route, or no such record in the key's workspace and environment. */
      404: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'subscribers.get': {
    parameters: {
      query?: never;
      header?: never;
      path: {
        key: string;
        id_or_email: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Subscriber'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `NOT_FOUND`: There is no such route, or no such record in the key's workspace and environment. */
      404: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'subscribers.put': {
    parameters: {
      query?: never;
      header?: never;
      path: {
        key: string;
        id_or_email: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          name?: string | null;
          phone?: string | null;
          points?: number;
          status?: components['schemas']['SubscriberStatus'];
          /** @description Your own fields: JSON of at most 16 KB, nested at most 10 deep. */
          metadata?: {
            [key: string]: unknown;
          } | null;
        };
      };
    };
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Subscriber'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `NOT_FOUND`: There is no such route, or no such record in the key's workspace and environment. */
      404: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `REQUEST_TIMEOUT`: The request did not arrive whole in time. */
      408: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `PAYLOAD_TOO_LARGE`: The body is over the route's limit: 1 MB, 10 MB for a batch, 500 MB for an import. */
      413: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `UNSUPPORTED_MEDIA_TYPE`: The route does not take a body of this `Content-Type`. */
      415: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'subscribers.delete': {
    parameters: {
      query?: never;
      header?: never;
      path: {
        key: string;
        id_or_email: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Subscriber'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `NOT_FOUND`: There is no such route, or no such record in the key's workspace and environment. */
      404: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'subscribers.update': {
    parameters: {
      query?: never;
      header?: never;
      path: {
        key: string;
        id_or_email: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          name?: string | null;
          phone?: string | null;
          points?: number;
          status?: components['schemas']['SubscriberStatus'];
          /** @description Your own fields: JSON of at most 16 KB, nested at most 10 deep. */
          metadata?: {
            [key: string]: unknown;
          } | null;
        };
      };
    };
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Subscriber'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `NOT_FOUND`: There is no such route, or no such record in the key's workspace and environment. */
      404: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `REQUEST_TIMEOUT`: The request did not arrive whole in time. */
      408: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `PAYLOAD_TOO_LARGE`: The body is over the route's limit: 1 MB, 10 MB for a batch, 500 MB for an import. */
      413: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `UNSUPPORTED_MEDIA_TYPE`: The route does not take a body of this `Content-Type`. */
      415: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'subscribers.batch': {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes the call safe to repeat for 24 hours: a repeat gets the first reply, with `Idempotent-Replayed: true`. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          /** @description The waitlist's key. */
          waitlist: string;
          /** @description Applied in order, each seeing those before it. */
          operations: (
            | {
                /** @enum {string} */
                op: 'sign_up';
                data: {
                  email: string;
                  name?: string | null;
                  phone?: string | null;
                  /** @description Your own fields. `referred_by` (a code), `referring_domain` and `client_ip` are read from it. */
                  metadata?: {
                    [key: string]: unknown;
                  } | null;
                };
              }
            | {
                /** @enum {string} */
                op: 'update';
                /** @description The subscriber's id or email. */
                id?: string;
                email?: string;
                data: {
                  name?: string | null;
                  phone?: string | null;
                  points?: number;
                  status?: components['schemas']['SubscriberStatus'];
                  /** @description Your own fields: JSON of at most 16 KB, nested at most 10 deep. */
                  metadata?: {
                    [key: string]: unknown;
                  } | null;
                };
              }
            | {
                /** @enum {string} */
                op: 'delete';
                /** @description The subscriber's id or email. */
                id?: string;
                email?: string;
              }
          )[];
        };
      };
    };
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['SubscriberBatch'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `NOT_FOUND`: There is no such route, or no such record in the key's workspace and environment. */
      404: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `REQUEST_TIMEOUT`: The request did not arrive whole in time. */
      408: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `IDEMPOTENCY_IN_PROGRESS`: The first request with this `Idempotency-Key` is still running. */
      409: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          'X-Should-Retry': components['headers']['X-Should-Retry'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `PAYLOAD_TOO_LARGE`: The body is over the route's limit: 1 MB, 10 MB for a batch, 500 MB for an import. */
      413: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `UNSUPPORTED_MEDIA_TYPE`: The route does not take a body of this `Content-Type`. */
      415: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `IDEMPOTENCY_MISMATCH`: This `Idempotency-Key` was used for another path, query or body. */
      422: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'subscribers.import': {
    parameters: {
      query?: {
        /** @description Reports what would happen, and writes nothing. */
        dry_run?: boolean;
        /** @description JSON, from column to field. `metadata` keeps a column there, and `ignore` or `null` leaves it out. */
        mapping?: {
          [key: string]: string | null;
        };
        /** @description For dates like 01/02/2026, where no other date in the file shows the order. */
        date_order?: 'dmy' | 'mdy';
      };
      header?: {
        /** @description Makes the call safe to repeat for 24 hours: a repeat gets the first reply, with `Idempotent-Replayed: true`. */
        'Idempotency-Key'?: string;
      };
      path: {
        key: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'text/csv': string;
      };
    };
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['ImportSummary'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `NOT_FOUND`: There is no such route, or no such record in the key's workspace and environment. */
      404: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `REQUEST_TIMEOUT`: The request did not arrive whole in time. */
      408: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `IDEMPOTENCY_IN_PROGRESS`: The first request with this `Idempotency-Key` is still running.
       *
       *     `IMPORT_IN_PROGRESS`: The workspace's last import was still running after a wait of 20 seconds.
       */
      409: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          'X-Should-Retry': components['headers']['X-Should-Retry'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `PAYLOAD_TOO_LARGE`: The body is over the route's limit: 1 MB, 10 MB for a batch, 500 MB for an import. */
      413: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `UNSUPPORTED_MEDIA_TYPE`: The route does not take a body of this `Content-Type`. */
      415: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `IDEMPOTENCY_MISMATCH`: This `Idempotency-Key` was used for another path, query or body. */
      422: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'subscribers.export': {
    parameters: {
      query?: {
        status?: components['schemas']['SubscriberStatus'];
        /** @description Part of the email or name, in any letter case. */
        search?: string;
      };
      header?: never;
      path: {
        key: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'text/csv': string;
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `NOT_FOUND`: There is no such route, or no such record in the key's workspace and environment. */
      404: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'waitlists.logView': {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes the call safe to repeat for 24 hours: a repeat gets the first reply, with `Idempotent-Replayed: true`. */
        'Idempotency-Key'?: string;
      };
      path: {
        key: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          /** @description Any stable id. Only a hash of it is kept. Without one, the view counts but no visitor does. */
          visitor_id?: string | null;
          /** @description `referring_domain` is read from it, and nothing else is kept. */
          metadata?: {
            [key: string]: unknown;
          } | null;
        };
      };
    };
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['LoggedView'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `NOT_FOUND`: There is no such route, or no such record in the key's workspace and environment. */
      404: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `REQUEST_TIMEOUT`: The request did not arrive whole in time. */
      408: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `IDEMPOTENCY_IN_PROGRESS`: The first request with this `Idempotency-Key` is still running. */
      409: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          'X-Should-Retry': components['headers']['X-Should-Retry'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `PAYLOAD_TOO_LARGE`: The body is over the route's limit: 1 MB, 10 MB for a batch, 500 MB for an import. */
      413: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `UNSUPPORTED_MEDIA_TYPE`: The route does not take a body of this `Content-Type`. */
      415: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `IDEMPOTENCY_MISMATCH`: This `Idempotency-Key` was used for another path, query or body. */
      422: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'waitlists.stats': {
    parameters: {
      query?: never;
      header?: never;
      path: {
        key: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['WaitlistStats'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `NOT_FOUND`: There is no such route, or no such record in the key's workspace and environment. */
      404: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'keys.list': {
    parameters: {
      query?: {
        limit?: number;
        /** @description The last page's `next_cursor`. */
        cursor?: string;
        /** @description A page number from 1, in place of `cursor`. It also counts the rows, so it is slower. */
        page?: number;
        sort_by?: 'created_at';
        /** @description Default: `desc` for `created_at`. */
        sort_dir?: 'asc' | 'desc';
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Key'][];
            pagination: components['schemas']['Pagination'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'keys.create': {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes the call safe to repeat for 24 hours: a repeat gets the first reply, with `Idempotent-Replayed: true`. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          name: string;
          /**
           * @description Default: the calling key's, or `production` for the operator.
           * @enum {string}
           */
          environment?: 'production' | 'sandbox';
          /** @description Default: reading and writing leads and subscribers. */
          scopes?: (
            'leads:read' | 'leads:write' | 'subscribers:read' | 'subscribers:write' | 'account:read' | 'account:write'
          )[];
          /** Format: date-time */
          expires_at?: string | null;
        };
      };
    };
    responses: {
      /** @description Created */
      201: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['IssuedKey'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `REQUEST_TIMEOUT`: The request did not arrive whole in time. */
      408: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `IDEMPOTENCY_IN_PROGRESS`: The first request with this `Idempotency-Key` is still running. */
      409: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          'X-Should-Retry': components['headers']['X-Should-Retry'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `PAYLOAD_TOO_LARGE`: The body is over the route's limit: 1 MB, 10 MB for a batch, 500 MB for an import. */
      413: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `UNSUPPORTED_MEDIA_TYPE`: The route does not take a body of this `Content-Type`. */
      415: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `IDEMPOTENCY_MISMATCH`: This `Idempotency-Key` was used for another path, query or body. */
      422: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'keys.rotate': {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes the call safe to repeat for 24 hours: a repeat gets the first reply, with `Idempotent-Replayed: true`. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          /**
           * @description How long the old key keeps working. A key that rotates itself gets at least 60.
           * @default 0
           */
          grace_seconds?: number;
        };
      };
    };
    responses: {
      /** @description Created */
      201: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['IssuedKey'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `NOT_FOUND`: There is no such route, or no such record in the key's workspace and environment. */
      404: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `REQUEST_TIMEOUT`: The request did not arrive whole in time. */
      408: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `IDEMPOTENCY_IN_PROGRESS`: The first request with this `Idempotency-Key` is still running. */
      409: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          'X-Should-Retry': components['headers']['X-Should-Retry'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `PAYLOAD_TOO_LARGE`: The body is over the route's limit: 1 MB, 10 MB for a batch, 500 MB for an import. */
      413: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `UNSUPPORTED_MEDIA_TYPE`: The route does not take a body of this `Content-Type`. */
      415: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `IDEMPOTENCY_MISMATCH`: This `Idempotency-Key` was used for another path, query or body. */
      422: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'keys.revoke': {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Key'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `NOT_FOUND`: There is no such route, or no such record in the key's workspace and environment. */
      404: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'plans.list': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Catalogue'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'admin.plans.list': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Catalogue'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this. */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait. */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'plans.change': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          /** @description The plan's name. */
          plan: string;
        };
      };
    };
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Plan'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `REQUEST_TIMEOUT`: The request did not arrive whole in time. */
      408: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `PAYLOAD_TOO_LARGE`: The body is over the route's limit: 1 MB, 10 MB for a batch, 500 MB for an import. */
      413: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `UNSUPPORTED_MEDIA_TYPE`: The route does not take a body of this `Content-Type`. */
      415: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'admin.workspaces.list': {
    parameters: {
      query?: {
        limit?: number;
        /** @description The last page's `next_cursor`. */
        cursor?: string;
        /** @description A page number from 1, in place of `cursor`. It also counts the rows, so it is slower. */
        page?: number;
        sort_by?: 'created_at' | 'name';
        /** @description Default: `desc` for `created_at`, `asc` for `name`. */
        sort_dir?: 'asc' | 'desc';
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Workspace'][];
            pagination: components['schemas']['Pagination'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this. */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait. */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'admin.workspaces.create': {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes the call safe to repeat for 24 hours: a repeat gets the first reply, with `Idempotent-Replayed: true`. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          name: string;
          /** @description Default: the catalogue's `default_plan`. */
          plan?: string;
        };
      };
    };
    responses: {
      /** @description Created */
      201: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['CreatedWorkspace'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this. */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `REQUEST_TIMEOUT`: The request did not arrive whole in time. */
      408: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `IDEMPOTENCY_IN_PROGRESS`: The first request with this `Idempotency-Key` is still running. */
      409: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          'X-Should-Retry': components['headers']['X-Should-Retry'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `PAYLOAD_TOO_LARGE`: The body is over the route's limit: 1 MB, 10 MB for a batch, 500 MB for an import. */
      413: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `UNSUPPORTED_MEDIA_TYPE`: The route does not take a body of this `Content-Type`. */
      415: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `IDEMPOTENCY_MISMATCH`: This `Idempotency-Key` was used for another path, query or body. */
      422: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait. */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'admin.workspaces.get': {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Workspace'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this. */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `NOT_FOUND`: There is no such route, or no such record in the key's workspace and environment. */
      404: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait. */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'admin.workspaces.put': {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          name?: string;
          plan?: string;
          suspended?: boolean;
          /** @description Merges by policy name. `null` removes one override, or all of them. They stay when the plan changes. */
          overrides?: {
            [key: string]: components['schemas']['Override'] | null;
          } | null;
        };
      };
    };
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Workspace'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this. */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `NOT_FOUND`: There is no such route, or no such record in the key's workspace and environment. */
      404: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `REQUEST_TIMEOUT`: The request did not arrive whole in time. */
      408: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `PAYLOAD_TOO_LARGE`: The body is over the route's limit: 1 MB, 10 MB for a batch, 500 MB for an import. */
      413: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `UNSUPPORTED_MEDIA_TYPE`: The route does not take a body of this `Content-Type`. */
      415: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait. */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'admin.workspaces.delete': {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Workspace'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this. */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `NOT_FOUND`: There is no such route, or no such record in the key's workspace and environment. */
      404: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait. */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'admin.workspaces.update': {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          name?: string;
          plan?: string;
          suspended?: boolean;
          /** @description Merges by policy name. `null` removes one override, or all of them. They stay when the plan changes. */
          overrides?: {
            [key: string]: components['schemas']['Override'] | null;
          } | null;
        };
      };
    };
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Workspace'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this. */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `NOT_FOUND`: There is no such route, or no such record in the key's workspace and environment. */
      404: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `REQUEST_TIMEOUT`: The request did not arrive whole in time. */
      408: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `PAYLOAD_TOO_LARGE`: The body is over the route's limit: 1 MB, 10 MB for a batch, 500 MB for an import. */
      413: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `UNSUPPORTED_MEDIA_TYPE`: The route does not take a body of this `Content-Type`. */
      415: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait. */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'admin.keys.list': {
    parameters: {
      query?: {
        limit?: number;
        /** @description The last page's `next_cursor`. */
        cursor?: string;
        /** @description A page number from 1, in place of `cursor`. It also counts the rows, so it is slower. */
        page?: number;
        sort_by?: 'created_at';
        /** @description Default: `desc` for `created_at`. */
        sort_dir?: 'asc' | 'desc';
      };
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Key'][];
            pagination: components['schemas']['Pagination'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this. */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `NOT_FOUND`: There is no such route, or no such record in the key's workspace and environment. */
      404: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait. */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'admin.keys.create': {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes the call safe to repeat for 24 hours: a repeat gets the first reply, with `Idempotent-Replayed: true`. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          name: string;
          /**
           * @description Default: the calling key's, or `production` for the operator.
           * @enum {string}
           */
          environment?: 'production' | 'sandbox';
          /** @description Default: reading and writing leads and subscribers. */
          scopes?: (
            'leads:read' | 'leads:write' | 'subscribers:read' | 'subscribers:write' | 'account:read' | 'account:write'
          )[];
          /** Format: date-time */
          expires_at?: string | null;
        };
      };
    };
    responses: {
      /** @description Created */
      201: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['IssuedKey'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this. */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `NOT_FOUND`: There is no such route, or no such record in the key's workspace and environment. */
      404: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `REQUEST_TIMEOUT`: The request did not arrive whole in time. */
      408: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `IDEMPOTENCY_IN_PROGRESS`: The first request with this `Idempotency-Key` is still running. */
      409: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          'X-Should-Retry': components['headers']['X-Should-Retry'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `PAYLOAD_TOO_LARGE`: The body is over the route's limit: 1 MB, 10 MB for a batch, 500 MB for an import. */
      413: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `UNSUPPORTED_MEDIA_TYPE`: The route does not take a body of this `Content-Type`. */
      415: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `IDEMPOTENCY_MISMATCH`: This `Idempotency-Key` was used for another path, query or body. */
      422: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait. */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'admin.keys.revoke': {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
        key_id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Key'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this. */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `NOT_FOUND`: There is no such route, or no such record in the key's workspace and environment. */
      404: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait. */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'admin.token.reset': {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes the call safe to repeat for 24 hours: a repeat gets the first reply, with `Idempotent-Replayed: true`. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Created */
      201: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['OperatorToken'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this. */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `IDEMPOTENCY_IN_PROGRESS`: The first request with this `Idempotency-Key` is still running. */
      409: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          'X-Should-Retry': components['headers']['X-Should-Retry'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `IDEMPOTENCY_MISMATCH`: This `Idempotency-Key` was used for another path, query or body. */
      422: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait. */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'usage.get': {
    parameters: {
      query?: {
        /** @description Rounded down to the interval. Default: 24 hours before `to`. */
        from?: string;
        /** @description Default: now. */
        to?: string;
        /** @description Minutes are kept for 2 days, hours for 35 and days for 400. Default: one that suits the range. */
        interval?: 'minute' | 'hour' | 'day';
        key_id?: string;
        group_by?: 'key' | 'endpoint' | 'status';
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Usage'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'alerts.list': {
    parameters: {
      query?: {
        limit?: number;
        /** @description The last page's `next_cursor`. */
        cursor?: string;
        /** @description A page number from 1, in place of `cursor`. It also counts the rows, so it is slower. */
        page?: number;
        sort_by?: 'created_at';
        /** @description Default: `desc` for `created_at`. */
        sort_dir?: 'asc' | 'desc';
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Alert'][];
            pagination: components['schemas']['Pagination'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'admin.usage.get': {
    parameters: {
      query?: {
        /** @description Rounded down to the interval. Default: 24 hours before `to`. */
        from?: string;
        /** @description Default: now. */
        to?: string;
        /** @description Minutes are kept for 2 days, hours for 35 and days for 400. Default: one that suits the range. */
        interval?: 'minute' | 'hour' | 'day';
        key_id?: string;
        group_by?: 'key' | 'endpoint' | 'status';
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Usage'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this. */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait. */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'admin.alerts.list': {
    parameters: {
      query?: {
        limit?: number;
        /** @description The last page's `next_cursor`. */
        cursor?: string;
        /** @description A page number from 1, in place of `cursor`. It also counts the rows, so it is slower. */
        page?: number;
        sort_by?: 'created_at';
        /** @description Default: `desc` for `created_at`. */
        sort_dir?: 'asc' | 'desc';
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Alert'][];
            pagination: components['schemas']['Pagination'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this. */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait. */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'webhooks.list': {
    parameters: {
      query?: {
        limit?: number;
        /** @description The last page's `next_cursor`. */
        cursor?: string;
        /** @description A page number from 1, in place of `cursor`. It also counts the rows, so it is slower. */
        page?: number;
        sort_by?: 'created_at';
        /** @description Default: `desc` for `created_at`. */
        sort_dir?: 'asc' | 'desc';
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Webhook'][];
            pagination: components['schemas']['Pagination'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'webhooks.create': {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes the call safe to repeat for 24 hours: a repeat gets the first reply, with `Idempotent-Replayed: true`. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          url: string;
          /** @description Default: all. */
          events?: components['schemas']['EventType'][];
          enabled?: boolean;
        };
      };
    };
    responses: {
      /** @description Created */
      201: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['CreatedWebhook'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `REQUEST_TIMEOUT`: The request did not arrive whole in time. */
      408: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `IDEMPOTENCY_IN_PROGRESS`: The first request with this `Idempotency-Key` is still running. */
      409: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          'X-Should-Retry': components['headers']['X-Should-Retry'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `PAYLOAD_TOO_LARGE`: The body is over the route's limit: 1 MB, 10 MB for a batch, 500 MB for an import. */
      413: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `UNSUPPORTED_MEDIA_TYPE`: The route does not take a body of this `Content-Type`. */
      415: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `IDEMPOTENCY_MISMATCH`: This `Idempotency-Key` was used for another path, query or body. */
      422: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'webhooks.get': {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Webhook'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `NOT_FOUND`: There is no such route, or no such record in the key's workspace and environment. */
      404: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'webhooks.put': {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          url?: string;
          events?: components['schemas']['EventType'][];
          enabled?: boolean;
        };
      };
    };
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Webhook'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `NOT_FOUND`: There is no such route, or no such record in the key's workspace and environment. */
      404: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `REQUEST_TIMEOUT`: The request did not arrive whole in time. */
      408: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `PAYLOAD_TOO_LARGE`: The body is over the route's limit: 1 MB, 10 MB for a batch, 500 MB for an import. */
      413: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `UNSUPPORTED_MEDIA_TYPE`: The route does not take a body of this `Content-Type`. */
      415: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'webhooks.delete': {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Webhook'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `NOT_FOUND`: There is no such route, or no such record in the key's workspace and environment. */
      404: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'webhooks.update': {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          url?: string;
          events?: components['schemas']['EventType'][];
          enabled?: boolean;
        };
      };
    };
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Webhook'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `NOT_FOUND`: There is no such route, or no such record in the key's workspace and environment. */
      404: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `REQUEST_TIMEOUT`: The request did not arrive whole in time. */
      408: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `PAYLOAD_TOO_LARGE`: The body is over the route's limit: 1 MB, 10 MB for a batch, 500 MB for an import. */
      413: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `UNSUPPORTED_MEDIA_TYPE`: The route does not take a body of this `Content-Type`. */
      415: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'webhooks.deliveries': {
    parameters: {
      query?: {
        limit?: number;
        /** @description The last page's `next_cursor`. */
        cursor?: string;
        /** @description A page number from 1, in place of `cursor`. It also counts the rows, so it is slower. */
        page?: number;
        sort_by?: 'created_at';
        /** @description Default: `desc` for `created_at`. */
        sort_dir?: 'asc' | 'desc';
        status?: 'pending' | 'succeeded' | 'failed';
      };
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Delivery'][];
            pagination: components['schemas']['Pagination'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `NOT_FOUND`: There is no such route, or no such record in the key's workspace and environment. */
      404: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
  'webhooks.resend': {
    parameters: {
      query?: never;
      header?: {
        /** @description Makes the call safe to repeat for 24 hours: a repeat gets the first reply, with `Idempotent-Replayed: true`. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
        delivery_id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Success */
      200: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {boolean} */
            success: true;
            data: components['schemas']['Delivery'];
          };
        };
      };
      /** @description `VALIDATION_FAILED`: The request is malformed, or a value is not allowed. `details.fields` has a `path` and `message` for each fault. */
      400: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `MISSING_API_KEY`: The request has no key.
       *
       *     `INVALID_API_KEY`: The key is unknown, expired or revoked.
       */
      401: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'WWW-Authenticate': components['headers']['WWW-Authenticate'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `INSUFFICIENT_SCOPE`: The key is valid, but may not do this.
       *
       *     `PLAN_REQUIRED`: The workspace's plan does not include this.
       *
       *     `WORKSPACE_SUSPENDED`: The operator has suspended the workspace.
       */
      403: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `NOT_FOUND`: There is no such route, or no such record in the key's workspace and environment. */
      404: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `IDEMPOTENCY_IN_PROGRESS`: The first request with this `Idempotency-Key` is still running. */
      409: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Idempotent-Replayed': components['headers']['Idempotent-Replayed'];
          'X-Should-Retry': components['headers']['X-Should-Retry'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `IDEMPOTENCY_MISMATCH`: This `Idempotency-Key` was used for another path, query or body. */
      422: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /**
       * @description `RATE_LIMIT_EXCEEDED`: A policy is used up. `details` names it, and `Retry-After` says how long to wait.
       *
       *     `TEMPORARILY_BLOCKED`: The key kept sending after its refusals, and is shut out for a while.
       */
      429: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `INTERNAL_ERROR`: A fault in the server. Its log has the cause, under the reply's `request_id`. */
      500: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
      /** @description `SERVICE_UNAVAILABLE`: The server cannot serve this at the moment, as when its database is away. */
      503: {
        headers: {
          'X-Request-Id': components['headers']['X-Request-Id'];
          'X-RateLimit-Limit': components['headers']['X-RateLimit-Limit'];
          'X-RateLimit-Remaining': components['headers']['X-RateLimit-Remaining'];
          'X-RateLimit-Used': components['headers']['X-RateLimit-Used'];
          'X-RateLimit-Reset': components['headers']['X-RateLimit-Reset'];
          'X-Rate-Limit-Limit': components['headers']['X-Rate-Limit-Limit'];
          'X-Rate-Limit-Remaining': components['headers']['X-Rate-Limit-Remaining'];
          'RateLimit-Policy': components['headers']['RateLimit-Policy'];
          RateLimit: components['headers']['RateLimit'];
          'Retry-After': components['headers']['Retry-After'];
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Error'];
        };
      };
    };
  };
}
