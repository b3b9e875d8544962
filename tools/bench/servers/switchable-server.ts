/**
 * Ropeline's leads app, in which each SIGUSR2 turns off or on again the recording of `usage` or of `failures`, as its argument
 * says. The product itself has no such switch.
 */
import { leadsApp } from '@ropeline/leads';
import { FailureRecorder, serve, UsageRecorder } from '@ropeline/platform';

const recorder: { record: unknown } = (process.argv[2] === 'failures' ? FailureRecorder : UsageRecorder).prototype;
let other: unknown = () => undefined;
process.on('SIGUSR2', () => ([recorder.record, other] = [other, recorder.record]));

await serve([leadsApp]);
