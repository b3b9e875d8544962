import { ApiError, check, invalid } from '@ropeline/errors';
import { normalizeEmail } from '@ropeline/fields';
import { type Contact, CONTACT_HEADINGS, type Format, readList, spellings } from '@ropeline/transfer';
import { z } from 'zod';
import { LEAD_STATUSES, type LeadStatus } from '../leads/lead.entity';
import { editableFields, MAX_TAGS, type NewLead } from '../leads/lead.schemas';
import { matchKeyOf } from '../writing/lead-rules';

/** `exported_id` is the id that a row of our own export had where it came from. */
export type ImportedLead = NewLead & { exported_id?: string };

const STATUSES: Record<LeadStatus, string[]> = {
  new: spellings(`new, new lead, open, not contacted, open - not contacted, neu, nouveau, nuevo, nuovo, novo, nieuw`),
  contacted:
    spellings(`contacted, working, working - contacted, in progress, connected, attempted to contact, kontaktiert,
    contacté, contactado, contattato`),
  qualified:
    spellings(`qualified, sales qualified, sales qualified lead, qualifiziert, qualifié, calificado, cualificado,
    qualificato`),
  follow_up: spellings('follow up, nurturing, nurture, call back, contact in future, wiedervorlage, à relancer'),
  converted: spellings(`converted, won, closed won, closed - converted, customer, gewonnen, gagné, converti, ganado,
    convertido, vinto`),
  lost: spellings(`lost, closed lost, lost lead, closed - not converted, unqualified, disqualified, not qualified,
    not interested, junk, junk lead, verloren, perdu, perdido, perso`),
};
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
  email: { headings: CONTACT_HEADINGS.email, read: (row) => row.email() },
  phone: { headings: CONTACT_HEADINGS.phone, read: (row) => row.phone() },
  company: {
    headings: spellings(`company name, company / account, organization name, organization 1 - name, organization,
      organisation, account name, associated company, firma, firmenname, unternehmen, entreprise, société, empresa, azienda,
      bedrijf, företag`),
  },
  source: { headings: spellings('lead source, original source, original traffic source, quelle, fuente, fonte, bron') },
  status: { headings: ['lead status', ...CONTACT_HEADINGS.status], read: readStatus },
  tags: { headings: spellings('tag, schlagwörter, étiquettes, etiquetas'), read: (row) => row.value('tags', readTags) },
  external_id: { read: (row) => row.identifier('external_id') },
};
const FIELDS = Object.keys(COLUMNS) as Field[];

/** Those that an import can set. */
export const IMPORTED_FIELDS = [...FIELDS, 'metadata', 'created_at'] as const;
export const EXPORT_COLUMNS = ['id', ...IMPORTED_FIELDS, 'updated_at'] as const;

export const LEAD_FORMAT: Format<Field | 'id' | 'created_at', ImportedLead> = {
  headings: {
    ...CONTACT_HEADINGS,
    id: ['id'],
    ...(Object.fromEntries(FIELDS.map((field) => [field, [field, ...(COLUMNS[field].headings ?? [])]])) as Record<
      Field,
      string[]
    >),
    created_at: spellings(`created at, created, create date, created date, created time, created on, date created,
      date added, optin time, erstellt am, date de création, fecha de creación`),
  },
  statuses: STATUSES,
  essential: ['email', 'name', 'first_name', 'last_name', 'phone', 'external_id'],
  dateField: 'created_at',
  signatureColumns: 'id name email phone company source status tags external_id metadata created_at updated_at'.split(
    ' ',
  ),
  derivedColumns: ['updated_at'],
  // Another tool's id is not ours, and Facebook's status tells how a form was filled in.
  foreignColumns: (keys) => (keys.some((key) => FACEBOOK_COLUMNS.includes(key)) ? ['id', 'lead_status'] : ['id']),

  // A name alone is no evidence, so a row with nothing more has no key.
  identify(row) {
    const [email, phone] = [row.email(), row.phone()];
    return [
      exportedId(row),
      row.identifier('external_id'),
      email && normalizeEmail(email),
      phone && matchKeyOf({ name: row.name(), phone, company: row.text('company') }),
    ];
  },

  combine(earlier, later) {
    if (!earlier.tags || !later.tags) return {};
    const tags = [...new Set([...earlier.tags, ...later.tags])];
    return tags.length > MAX_TAGS ? invalid('tags', `A lead may have at most ${MAX_TAGS} tags`) : { tags };
  },

  read(row) {
    const exported_id = exportedId(row);
    const created_at = row.date('created_at');
    const cells: Record<string, unknown> = {};
    for (const field of FIELDS) cells[field] = COLUMNS[field].read ? COLUMNS[field].read(row) : row.text(field);
    cells.metadata = row.metadata();
    const lead = check(fieldsSchema, cells);
    return lead instanceof ApiError ? lead : Object.assign(lead, { created_at, exported_id });
  },
};

function exportedId(row: Contact<'id'>): string | undefined {
  return row.value('id', (id) => (EXPORTED_ID.test(id) ? id : undefined));
}

function readTags(cell: string): string[] | undefined {
  const tags = readList(cell);
  return tags.length > 0 ? tags : undefined;
}

function readStatus(row: Contact): LeadStatus | undefined {
  const status = row.status(LEAD_STATUSES);
  if (status !== 'unknown') return status;
  row.warn('status', 'is not a known status: choose which it means (status_mapping)');
  return undefined;
}
