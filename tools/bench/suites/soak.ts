import { OPERATOR_TOKEN } from '@ropeline/testing';
import { load, median, printTable } from '../measure';
import { Stage } from '../stage';
import { populate, requestFor } from './api';

const MINUTES = 10;
const MIX = [
  'Get a lead',
  'Create a lead with an Idempotency-Key',
  'List 20 leads',
  'Sign up',
  'Update a lead',
  'Log a view',
];

export async function benchSoak(): Promise<void> {
  const stage = await Stage.start('postgres');
  const { url } = stage.server;
  const setUp = await populate(stage);
  const rows = [];
  for (let minute = 1; minute <= MINUTES; minute++) {
    const megabytes = [];
    let requests = 0;
    for (const work of MIX) {
      requests += (await load({ url, setUp, request: requestFor(work), seconds: 60 / MIX.length })).requests;
      const metrics = await (await fetch(`${url}/metrics`, { headers: { 'x-api-key': OPERATOR_TOKEN } })).text();
      megabytes.push(Number(/^process_resident_memory_bytes (\d+)/m.exec(metrics)![1]) / 2 ** 20);
    }
    rows.push({ Minute: minute, Requests: requests, 'Resident MB': median(megabytes) });
  }
  printTable('Memory under ten minutes of mixed load', rows);
  await stage.stop();
}
