import { runNeighbour } from '../../neighbours/neighbour-run';
import { NEIGHBOURS } from '../../neighbours/neighbours';
import { printTable, ratio } from '../measure';
import { isChosen } from './api';

export async function benchNeighbours(): Promise<void> {
  for (const mode of ['postgres', 'embedded'] as const) {
    const rows = [];
    for (const name of Object.keys(NEIGHBOURS).filter(isChosen)) {
      const { failures, p99, importSeconds, extraMegabytes } = await runNeighbour(mode, name, { scale: 1, seconds: 6 });
      for (const failure of new Set(failures)) console.error(`${name}: ${failure}`);
      rows.push({
        'The neighbour': name,
        Failed: failures.length,
        'p99 ms': p99,
        'Import, to alone': ratio(importSeconds.beside, importSeconds.alone),
        'Extra MB': extraMegabytes,
      });
    }
    printTable(`A second workspace beside a busy neighbour, one run each (${mode})`, rows);
  }
}
