import {
  Building2,
  Contact,
  FileUp,
  Gauge,
  KeyRound,
  Layers,
  ListOrdered,
  type LucideIcon,
  Mail,
  ShieldCheck,
  Webhook,
} from 'lucide-react';
import type { useWorkbench } from '../session/workbench';

interface Section {
  path: string;
  name: string;
  Icon: LucideIcon;
  isOpenTo: (workbench: ReturnType<typeof useWorkbench>) => boolean;
}

export const SECTIONS = [
  { path: '/overview', name: 'Overview', Icon: Gauge, isOpenTo: () => true },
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
  { path: '/webhooks', name: 'Webhooks', Icon: Webhook, isOpenTo: ({ can }) => can('account:read') },
  { path: '/plans', name: 'Plans', Icon: Layers, isOpenTo: () => true },
] as const satisfies Section[];
