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
  /** With a certificate, the port for TLS. */
  sentinelPort: number;
}

/** The paths of a certificate that is its own authority, and of its key. */
interface Certificate {
  file: string;
  keyFile: string;
}

export async function certificateForLocalhost(): Promise<Certificate> {
  const folder = scratchFolder();
  const [file, keyFile] = [join(folder, 'certificate.pem'), join(folder, 'key.pem')];
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost';
  await new Child('openssl', [...request.split(' '), '-out', file, '-keyout', keyFile]).succeeded();
  return { file, keyFile };
}

/** Opens a port for TLS beside the plain one. */
export function tlsSettings(port: number, { file, keyFile }: Certificate): string[] {
  const files = ['--tls-cert-file', file, '--tls-key-file', keyFile, '--tls-ca-cert-file', file];
  return ['--tls-port', String(port), '--tls-auth-clients', 'no', ...files];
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

  /**
   * A primary, its replica, and a Sentinel that is ready to fail over within about a second.
   * @param host What the Sentinel calls the servers.
   * @param certificate Puts all three on TLS.
   */
  static async startSentinelGroup(host = '127.0.0.1', certificate?: Certificate): Promise<SentinelGroup> {
    const name = 'limits';
    const member = async (...settings: string[]) => {
      const port = await freePort();
      const groupPort = certificate ? await freePort() : port;
      const tls = certificate ? [...tlsSettings(groupPort, certificate), '--tls-replication', 'yes'] : [];
      return [new RedisServer(port, [...settings, ...tls]), groupPort] as const;
    };
    const replication = ['--repl-diskless-sync-delay', '0', '--replica-announce-ip', host];
    const [primary, primaryPort] = await member(...replication);
    await primary.launch();
    const [replica] = await member(...replication, '--replicaof', host, String(primaryPort));
    await replica.launch();
    await replica.process.printed(/sync: Finished with success/);

    const [sentinel, sentinelPort] = await member('--sentinel');
    const settings = [
      'resolve-hostnames yes',
      'announce-hostnames yes',
      `monitor ${name} ${host} ${primaryPort} 1`,
      `down-after-milliseconds ${name} 1000`,
      `failover-timeout ${name} 3000`,
    ];
    writeFileSync(sentinel.configFile, settings.map((line) => `sentinel ${line}\n`).join(''));
    await sentinel.launch();
    await eventually(async () => {
      if (!/master-link-status,ok/.test(String(await sentinel.call('SENTINEL', 'REPLICAS', name))))
        throw new Error('Sentinel has not met the replica.');
    });
    return { name, primary, replica, sentinel, sentinelPort };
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
