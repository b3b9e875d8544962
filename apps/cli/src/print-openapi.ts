import { describeApi } from '@ropeline/platform';
import { APPS } from './apps';

console.log(JSON.stringify(await describeApi(APPS)));
