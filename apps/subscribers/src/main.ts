import { serve } from '@ropeline/platform';
import { subscribersApp } from './index';

await serve([subscribersApp]);
