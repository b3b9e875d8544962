import { CONTACT_HEADINGS, type Format, readList } from '@ropeline/csv';
import { ApiError, check } from '@ropeline/errors';
import { z } from 'zod';
import { editableFields, leadStatus, type NewLead } from '../leads/lead.schemas';
import { likenessOf } from '../writing/lead-book';

export const EXPORT_COLUMNS = [
  'id',
  'name',
  'email',
  'phone',
  'company',
  'source',
  'status',
  'tags',
  'external_id',
  'metadata',
  'created_at',
  'updated_at',
] as const;

/** `exported_id` is the id that a row of our own export had where it came from. */
export type ImportedLead = NewLead & { exported_id?: string };

const STATUSES = new Map(leadStatus.options.map((status) => [status.replace('_', ''), status]));
const FACEBOOK_COLUMNS = ['form_id', 'ad_id', 'is_organic', 'created_time'];
const EXPORTED_ID = /^lead_[\da-f]{32}$/;

const fieldsSchema = z.object(editableFields);

export const LEAD_FORMAT: Format<
  'id' | 'company' | 'source' | 'status' | 'tags' | 'external_id' | 'created_at',
  ImportedLead
> = {
  headings: {
    ...CONTACT_HEADINGS,
    id: ['id'],
    company: [
      'company',
      'company name',
      'company / account',
      'organization name',
      'organization 1 - name',
      'organization',
      'organisation',
      'account name',
      'associated company',
    ],
    source: ['source', 'lead source', 'original source', 'original traffic source'],
    status: ['status', 'lead status'],
    tags: ['tags', 'tag'],
    external_id: ['external id'],
    created_at: [
      'created at',
      'created',
      'create date',
      'created date',
      'created time',
      'created on',
      'date created',
      'date added',
      'optin time',
    ],
  },
  essential: ['email', 'name', 'first_name', 'last_name', 'phone', 'external_id'],
  dateField: 'created_at',
  exportColumns: EXPORT_COLUMNS,
  derivedColumns: ['updated_at'],
  // Another tool's id is not ours, and Facebook's status tells how a form was filled in.
  foreignColumns: (keys) => (keys.some((key) => FACEBOOK_COLUMNS.includes(key)) ? ['id', 'lead_status'] : ['id']),

  identify: (row) =>
    row.text('id') ??
    row.value('external_id', (id) => `#${id}`) ??
    row.single('email')?.toLowerCase() ??
    likenessOf({ name: row.name(), phone: row.phone(), company: row.text('company') }),

  read(row) {
    const exported_id = row.value('id', (id) => (EXPORTED_ID.test(id) ? id : undefined));
    const created_at = row.date('created_at');
    const lead = check(fieldsSchema, {
      name: row.name(),
      email: row.single('email'),
      phone: row.phone(),
      company: row.text('company'),
      source: row.text('source'),
      status: row.choice('status', STATUSES),
      tags: row.value('tags', (cell) => (readList(cell).length > 0 ? readList(cell) : undefined)),
      external_id: row.text('external_id'),
      metadata: row.metadata(),
    });
    return lead instanceof ApiError ? lead : Object.assign(lead, { created_at, exported_id });
  },
};
