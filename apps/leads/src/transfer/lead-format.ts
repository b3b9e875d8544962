import { ApiError, check } from '@ropeline/errors';
import { type Contact, CONTACT_HEADINGS, type Format, readList } from '@ropeline/transfer';
import { z } from 'zod';
import { editableFields, leadStatus, type NewLead } from '../leads/lead.schemas';
import { matchKeyOf } from '../writing/lead-rules';

/** `exported_id` is the id that a row of our own export had where it came from. */
export type ImportedLead = NewLead & { exported_id?: string };

const STATUSES = new Map(leadStatus.options.map((status) => [status.replace('_', ''), status]));
const FACEBOOK_COLUMNS = ['form_id', 'ad_id', 'is_organic', 'created_time'];
const EXPORTED_ID = /^lead_[\da-f]{32}$/;

const fieldsSchema = z.object(editableFields);

type Field = Exclude<keyof typeof editableFields, 'metadata'>;

interface Column {
  /** Besides the field's own name, which comes first. Letter case, spaces and punctuation do not matter. */
  headings?: readonly string[];
  /** Default: the cell's text. */
  read?: (row: Contact<Field>) => unknown;
}

/** Each field's column, in the order of an export. */
const COLUMNS: Record<Field, Column> = {
  name: { headings: CONTACT_HEADINGS.name, read: (row) => row.name() },
  email: { headings: CONTACT_HEADINGS.email, read: (row) => row.single('email') },
  phone: { headings: CONTACT_HEADINGS.phone, read: (row) => row.phone() },
  company: {
    headings: [
      'company name',
      'company / account',
      'organization name',
      'organization 1 - name',
      'organization',
      'organisation',
      'account name',
      'associated company',
    ],
  },
  source: { headings: ['lead source', 'original source', 'original traffic source'] },
  status: { headings: ['lead status'], read: (row) => row.choice('status', STATUSES) },
  tags: {
    headings: ['tag'],
    read: (row) => row.value('tags', (cell) => (readList(cell).length > 0 ? readList(cell) : undefined)),
  },
  external_id: {},
};
const FIELDS = Object.keys(COLUMNS) as Field[];

export const EXPORT_COLUMNS = ['id', ...FIELDS, 'metadata', 'created_at', 'updated_at'] as const;

export const LEAD_FORMAT: Format<Field | 'id' | 'created_at', ImportedLead> = {
  headings: {
    ...CONTACT_HEADINGS,
    id: ['id'],
    ...(Object.fromEntries(FIELDS.map((field) => [field, [field, ...(COLUMNS[field].headings ?? [])]])) as Record<
      Field,
      string[]
    >),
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
  signatureColumns: 'id name email phone company source status tags external_id metadata created_at updated_at'.split(
    ' ',
  ),
  derivedColumns: ['updated_at'],
  // Another tool's id is not ours, and Facebook's status tells how a form was filled in.
  foreignColumns: (keys) => (keys.some((key) => FACEBOOK_COLUMNS.includes(key)) ? ['id', 'lead_status'] : ['id']),

  identify: (row) =>
    row.text('id') ??
    row.value('external_id', (id) => `#${id}`) ??
    row.single('email')?.toLowerCase() ??
    matchKeyOf({ name: row.name(), phone: row.phone(), company: row.text('company') }),

  read(row) {
    const exported_id = row.value('id', (id) => (EXPORTED_ID.test(id) ? id : undefined));
    const created_at = row.date('created_at');
    const cells: Record<string, unknown> = {};
    for (const field of FIELDS) cells[field] = COLUMNS[field].read ? COLUMNS[field].read(row) : row.text(field);
    cells.metadata = row.metadata();
    const lead = check(fieldsSchema, cells);
    return lead instanceof ApiError ? lead : Object.assign(lead, { created_at, exported_id });
  },
};
