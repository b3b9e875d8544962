import { BillingAccounts1799071900002 } from './1799071900002-billing-accounts';

export const MIGRATIONS = [BillingAccounts1799071900002];
