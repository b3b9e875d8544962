import {
  Building2,
  CircleAlert,
  Contact,
  CreditCard,
  FileUp,
  Gauge,
  History,
  KeyRound,
  Layers,
  ListOrdered,
  type LucideIcon,
  Mail,
  ShieldCheck,
  Users,
  Webhook,
} from 'lucide-react';
import type { useWorkbench } from '../session/workbench';

interface Section {
  path: string;
  name: string;
  Icon: LucideIcon;
  isOpenTo: (workbench: ReturnType<typeof useWorkbench>) => boolean;
}

const seesAccounts: Section['isOpenTo'] = ({ session, can }) => session.role === 'operator' || can('account:read');

export const SECTIONS = [
  { path: '/overview', name: 'Overview', Icon: Gauge, isOpenTo: seesAccounts },
  { path: '/workspaces', name: 'Workspaces', Icon: Building2, isOpenTo: ({ session }) => session.role === 'operator' },
  { path: '/leads', name: 'Leads', Icon: Contact, isOpenTo: ({ can }) => can('leads:read') },
  { path: '/waitlists', name: 'Waitlists', Icon: ListOrdered, isOpenTo: ({ can }) => can('subscribers:read') },
  { path: '/mail', name: 'Mail', Icon: Mail, isOpenTo: ({ can }) => can('subscribers:read') },
  {
    path: '/imports',
    name: 'Imports',
    Icon: FileUp,
    isOpenTo: ({ can }) => can('leads:read') || can('subscribers:read'),
  },
  {
    path: '/privacy',
    name: 'Privacy',
    Icon: ShieldCheck,
    isOpenTo: ({ can }) => can('leads:read') && can('subscribers:read'),
  },
  { path: '/keys', name: 'Keys', Icon: KeyRound, isOpenTo: ({ can }) => can('account:read') },
  { path: '/requests', name: 'Failed requests', Icon: CircleAlert, isOpenTo: seesAccounts },
  { path: '/webhooks', name: 'Webhooks', Icon: Webhook, isOpenTo: ({ can }) => can('account:read') },
  { path: '/members', name: 'Members', Icon: Users, isOpenTo: ({ can }) => can('account:read') },
  { path: '/audit', name: 'Audit trail', Icon: History, isOpenTo: seesAccounts },
  { path: '/plans', name: 'Plans', Icon: Layers, isOpenTo: seesAccounts },
  { path: '/billing', name: 'Billing', Icon: CreditCard, isOpenTo: ({ can }) => can('account:read') },
] as const satisfies Section[];
