import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { Child, eventually, freePort, scratchFolder } from './child';
import { findProgram } from './programs';

const SLOTS = 16_384;

export interface SentinelGroup {
  name: string;
  primary: RedisServer;
  replica: RedisServer;
  sentinel: RedisServer;
}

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

  /** Primaries that share the slots. */
  static async startCluster(size = 3, ...settings: string[]): Promise<RedisServer[]> {
    const nodes: RedisServer[] = [];
    for (let index = 0; index < size; index++) {
      const busPort = await freePort();
      const node = await RedisServer.start('--cluster-enabled', 'yes', '--cluster-port', String(busPort), ...settings);
      const firstSlot = (share: number) => Math.floor((share * SLOTS) / size);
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

  /** A primary, its replica, and a Sentinel that is ready to fail over within about a second. */
  static async startSentinelGroup(): Promise<SentinelGroup> {
    const name = 'limits';
    const primary = await RedisServer.start('--repl-diskless-sync-delay', '0');
    const replica = await RedisServer.start(
      '--repl-diskless-sync-delay',
      '0',
      '--replicaof',
      '127.0.0.1',
      String(primary.port),
    );
    await replica.process.printed(/sync: Finished with success/);

    const sentinel = new RedisServer(await freePort(), ['--sentinel']);
    const settings = [
      `monitor ${name} 127.0.0.1 ${primary.port} 1`,
      `down-after-milliseconds ${name} 1000`,
      `failover-timeout ${name} 3000`,
    ];
    writeFileSync(sentinel.configFile, settings.map((line) => `sentinel ${line}\n`).join(''));
    await sentinel.launch();
    await eventually(async () => {
      if (!/master-link-status,ok/.test(String(await sentinel.call('SENTINEL', 'REPLICAS', name))))
        throw new Error('Sentinel has not met the replica.');
    });
    return { name, primary, replica, sentinel };
  }

  private get configFile(): string {
    return join(this.folder, 'redis.conf');
  }

  get url(): string {
    return `redis://127.0.0.1:${this.port}`;
  }

  /** Also starts it again, on the same port, after `process` was stopped. */
  async launch(): Promise<void> {
    // A Sentinel keeps its state there.
    writeFileSync(this.configFile, '', { flag: 'a' });
    const args = [
      this.configFile,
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
    await this.process.printed(/Ready to accept connections|\+monitor master/);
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
