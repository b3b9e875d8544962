import { serve } from '@ropeline/platform';
import { accountsApp } from './index';

await serve([accountsApp]);
