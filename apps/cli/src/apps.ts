import { accountsApp } from '@ropeline/accounts';
import { leadsApp } from '@ropeline/leads';
import { subscribersApp } from '@ropeline/subscribers';

export const APPS = [leadsApp, subscribersApp, accountsApp];
