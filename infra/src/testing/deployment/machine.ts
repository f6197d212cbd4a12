import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { dirname, join } from 'node:path';
import { clamdProgram } from '../../clamav/programs.ts';
import { identify } from '../../installation/process-identity.ts';
import { Secrets } from '../../installation/secrets.ts';
import { type ProcessRecord, writeState } from '../../installation/state.ts';
import { probe } from '../../launcher/health.ts';
import { freePort } from '../../launcher/ports.ts';
import { Supervisor } from '../../launcher/supervisor.ts';
import { obtain } from '../../programs/obtain.ts';
import { mailpitProgram } from '../../servers/mailpit.ts';
import { natsProgram } from '../../servers/nats.ts';
import { postgres } from '../../servers/postgres.ts';
import { redisProgram } from '../../servers/redis.ts';
import { LOOPBACK } from '../../servers/server.ts';
import { run } from '../../setup/run.ts';
import { workspaceRoot } from '../../setup/workspace.ts';
import type { Image } from './image.ts';
import { TOOLS } from './tools.ts';
import type { Workload } from './workload.ts';

const STORES = {
  nats: natsProgram,
  valkey: redisProgram,
  s3: TOOLS.weed,
  mailpit: mailpitProgram,
  clamav: clamdProgram,
};
// Compose checks these with programs of their own images.
const UNPROBED: Record<string, number> = { valkey: 6379, mailpit: 1025 };
// How this machine reaches the speech model.
const PASSED_ON = /^(HF_|NODE_EXTRA_CA_CERTS$|NODE_USE_|SSL_CERT_|(HTTPS?|NO)_PROXY$)/i;

async function answers(process: ProcessRecord): Promise<void> {
  if (!process.address.startsWith('tcp:')) return probe(process);
  const { hostname, port } = new URL(process.address);
  const socket = connect(Number(port), hostname);
  await once(socket, 'connect').finally(() => socket.destroy());
}

/**
 * Runs workloads as plain processes. Each gets a loopback address and a folder of its own, in place of a container's
 * network and volumes; nothing else in its command or settings is changed.
 */
export class Machine {
  readonly #folder: string;
  readonly #image: Image;
  readonly #supervisor: Supervisor;
  readonly #hosts = new Map<string, string>();
  #postgres = '';
  processes: ProcessRecord[] = [];
  /** A line for each process that died. */
  readonly deaths: string[] = [];

  constructor(folder: string, image: Image, names: string[]) {
    [this.#folder, this.#image] = [folder, image];
    mkdirSync(folder, { recursive: true });
    const network = `127.${randomInt(1, 255)}.${randomInt(1, 255)}`;
    names.forEach((name, index) => this.#hosts.set(name, `${network}.${index + 1}`));
    this.#supervisor = new Supervisor({
      logDirectory: folder,
      probe: answers,
      onChange: (processes) => (this.processes = processes),
      report: (line) => this.deaths.push(line),
    });
  }

  urlOf = (name: string, port: number): string => `http://${this.#hosts.get(name)}:${port}`;

  /** The image of PostgreSQL has a start of its own, so the launcher's stands in. */
  async startPostgres({ env }: Workload): Promise<void> {
    const [secrets, port, directory] = [
      new Secrets(this.#folder),
      await freePort(),
      join(this.#folder, 'postgres'),
    ];
    secrets.set('postgres', env.POSTGRES_PASSWORD ?? '');
    mkdirSync(directory);
    await this.#supervisor.start({
      name: 'postgres',
      ...(await postgres.prepare({ directory, port, secrets })),
    });
    this.#postgres = `${LOOPBACK}:${port}`;
  }

  /** With the cluster's clamd.conf, and this signed database in place of those that freshclam would fetch. */
  async startClamd(daily: string): Promise<void> {
    const directory = this.#directoryOf('clamav');
    cpSync(daily, join(directory, 'daily.cvd'));
    const settings = readFileSync(join(workspaceRoot, 'k8s/components/clamav/clamd.conf'), 'utf8');
    const here = settings
      .replace('/var/lib/clamav', '/data')
      .split(/(?= )/)
      .map((part) => this.#localise('clamav', part));
    writeFileSync(join(directory, 'clamd.conf'), here.join(''));
    const command = ['clamd', '--config-file=/data/clamd.conf'];
    await this.start({ name: 'clamav', image: 'clamav', command, env: { TZ: 'UTC' }, ready: { port: 3310 } });
  }

  async start(workload: Workload): Promise<void> {
    for (const first of workload.before ?? []) await this.run(first);
    const { name, ready = { port: UNPROBED[name] ?? 0 } } = workload;
    const url = this.urlOf(name, ready.port);
    const address = ready.path ? url + ready.path : url.replace('http', 'tcp');
    // The names of the launcher's own servers would be probed in their own ways.
    await this.#supervisor.start({
      name: `${name}.pod`,
      address,
      ...(await this.#commandOf(workload)),
      readyLimitMs: 600_000,
    });
  }

  /** Runs it to its end, or another command with its settings, and gives the output. */
  async run(workload: Workload, ...command: string[]): Promise<string> {
    const { program, args, ...options } = await this.#commandOf(
      command.length > 0 ? { ...workload, command } : workload,
    );
    return run(program, args, options);
  }

  /** Lets the tests' helpers take this for a running installation. Gives its folder. */
  asInstallation(operatorKey: string, timeZone: string): string {
    const [launcher, url] = [identify(process.pid), this.urlOf('gateway', 8080)];
    const facts = { url, operatorKey, timeZone, servers: {}, databases: {} };
    if (launcher) writeState(this.#folder, { launcher, url, processes: [], external: [], facts });
    return this.#folder;
  }

  stop(names?: string[]): Promise<void> {
    return names ? this.#supervisor.stop(names.map((name) => `${name}.pod`)) : this.#supervisor.close();
  }

  #directoryOf(name: string): string {
    const directory = join(this.#folder, 'volumes', name);
    mkdirSync(directory, { recursive: true });
    chmodSync(directory, 0o777);
    return directory;
  }

  #localise(name: string, text: string): string {
    return text
      .replace(/\b(0\.0\.0\.0|127\.0\.0\.1|localhost(?=:8080))\b/g, this.#hosts.get(name) ?? LOOPBACK)
      .replace(/(?<=^|@|\/\/)([a-z][a-z\d-]+):(\d+)\b/g, (whole, host: string, port: string) =>
        host === 'postgres'
          ? this.#postgres
          : this.#hosts.has(host)
            ? `${this.#hosts.get(host)}:${port}`
            : whole,
      )
      .replace(/(?<=^|[= ])\/(data|backups)\b/, (_, volume) =>
        this.#directoryOf(volume === 'data' ? name : 'backups'),
      );
  }

  async #commandOf({ name, image, command, env: own }: Workload): Promise<{
    program: string;
    args: string[];
    cwd: string;
    env: NodeJS.ProcessEnv;
    uid?: number;
    gid?: number;
  }> {
    const ours = /(^|\/)upheld(:|$)/.test(image);
    const given = { ...(ours && this.#image.env), ...own };
    const env = {
      ...Object.fromEntries(Object.entries(process.env).filter(([key]) => PASSED_ON.test(key))),
      ...Object.fromEntries(Object.entries(given).map(([key, value]) => [key, this.#localise(name, value)])),
      PATH: `${this.#image.directory}/bin:${dirname(process.execPath)}:/usr/bin:/bin`,
    };
    const [first = '', ...rest] = command.map((word) => this.#localise(name, word));
    if (!ours) {
      const program = await obtain(STORES[name as keyof typeof STORES]);
      return {
        program,
        args: first.startsWith('-') ? [first, ...rest] : rest,
        cwd: this.#directoryOf(name),
        env,
      };
    }
    const [uid, gid] = this.#image.user.split(':').map(Number);
    return {
      program: first,
      args: rest,
      cwd: this.#image.directory,
      env,
      ...(process.getuid?.() === 0 && { uid, gid }),
    };
  }
}
