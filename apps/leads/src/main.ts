import { serve } from '@ropeline/platform';
import { leadsApp } from './index';

await serve([leadsApp]);
