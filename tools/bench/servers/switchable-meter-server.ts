/** Ropeline's leads app, in which each SIGUSR2 turns metering off or on again. The product itself has no such switch. */
import { leadsApp } from '@ropeline/leads';
import { serve, UsageRecorder } from '@ropeline/platform';

let other: UsageRecorder['record'] = () => undefined;
process.on('SIGUSR2', () => {
  // eslint-disable-next-line @typescript-eslint/unbound-method -- it goes back on the prototype
  [UsageRecorder.prototype.record, other] = [other, UsageRecorder.prototype.record];
});

await serve([leadsApp]);
