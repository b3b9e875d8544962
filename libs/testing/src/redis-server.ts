import { rmSync } from 'node:fs';
import { Redis } from 'ioredis';
import { Child, eventually, freePort, scratchFolder } from './child';
import { findProgram } from './programs';

const SLOTS = 16_384;

/** A throw-away Redis on a free loopback port. */
export class RedisServer {
  process!: Child;

  private readonly folder = scratchFolder();

  private constructor(
    readonly port: number,
    private readonly settings: string[],
  ) {}

  static async start(...settings: string[]): Promise<RedisServer> {
    const server = new RedisServer(await freePort(), settings);
    await server.launch();
    return server;
  }

  /** Three primaries that share the slots. */
  static async startCluster(): Promise<RedisServer[]> {
    const nodes: RedisServer[] = [];
    for (const index of [0, 1, 2]) {
      const busPort = await freePort();
      const node = await RedisServer.start('--cluster-enabled', 'yes', '--cluster-port', String(busPort));
      const firstSlot = (share: number) => Math.floor((share * SLOTS) / 3);
      await node.call('CLUSTER', 'ADDSLOTSRANGE', firstSlot(index), firstSlot(index + 1) - 1);
      for (const other of nodes) await other.call('CLUSTER', 'MEET', '127.0.0.1', node.port, busPort);
      nodes.push(node);
    }
    await eventually(async () => {
      for (const node of nodes) {
        if (!String(await node.call('CLUSTER', 'INFO')).includes('cluster_state:ok'))
          throw new Error('The cluster did not form.');
      }
    });
    return nodes;
  }

  get url(): string {
    return `redis://127.0.0.1:${this.port}`;
  }

  /** Also starts it again, on the same port, after `process` was stopped. */
  async launch(): Promise<void> {
    const args = [
      '--bind',
      '127.0.0.1',
      '--port',
      String(this.port),
      '--save',
      '',
      '--dir',
      this.folder,
      ...this.settings,
    ];
    this.process = new Child(findProgram('redis-server')!, args);
    await this.process.printed(/Ready to accept connections/);
  }

  async call(command: string, ...args: (string | number)[]): Promise<unknown> {
    const client = new Redis(this.url);
    try {
      return await client.call(command, ...args);
    } finally {
      client.disconnect();
    }
  }

  /** How many script calls it has served. */
  async scriptCalls(): Promise<number> {
    const stats = String(await this.call('INFO', 'commandstats'));
    return Array.from(stats.matchAll(/cmdstat_eval(?:sha)?:calls=(\d+)/g)).reduce(
      (sum, [, calls]) => sum + Number(calls),
      0,
    );
  }

  async stop(): Promise<void> {
    await this.process.stop('SIGKILL');
    rmSync(this.folder, { recursive: true, force: true });
  }
}
