import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { pick, seededRandom } from '../bench/random.ts';
import { until } from '../client/quiet.ts';
import { type Installation, readInstallation } from '../installation/installation.ts';
import { CLAMD, GATEWAY, SERVICES } from '../launcher/services.ts';
import { readStatus } from '../launcher/status.ts';
import { hasCode } from '../setup/failure.ts';

const TARGETS = [...SERVICES, GATEWAY, 'postgres', 'nats', 'redis', CLAMD];

export interface Fault {
  action: 'kill' | 'freeze' | 'wipe';
  target: string;
  /** How long a freeze lasts, or how long the next fault waits. */
  ms: number;
  /** Whether the next waits until all is up again. Otherwise the two overlap. */
  recover: boolean;
}

const KINDS = [
  ...TARGETS.flatMap((target) => [
    { action: 'kill', target } as const,
    { action: 'freeze', target } as const,
  ]),
  ...['nats', 'redis'].map((target) => ({ action: 'wipe', target }) as const),
];

/** Every kind comes once before any comes again. A few freezes outlast the leases of messages and jobs. */
export function planFaults(seed: number, count: number): Fault[] {
  const random = seededRandom(seed);
  const faults: Fault[] = [];
  for (let left: typeof KINDS = []; faults.length < count;) {
    if (left.length === 0) left = KINDS;
    const kind = pick(random, left);
    left = left.filter((each) => each !== kind);
    const long = kind.action === 'freeze' && random() < 0.1;
    faults.push({ ...kind, ms: Math.round(long ? 27_000 : 500 + 2500 * random()), recover: random() < 0.6 });
  }
  return faults;
}

function signal(pids: number[], name: NodeJS.Signals): void {
  for (const pid of pids) {
    try {
      process.kill(pid, name);
    } catch (error) {
      if (!hasCode(error, 'ESRCH')) throw error;
    }
  }
}

/** Stops a process and its children, such as PostgreSQL's backends, and gives their ids. */
function suspend(pid: number): number[] {
  signal([pid], 'SIGSTOP');
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8')
    .split(' ')
    .filter(Boolean)
    .map(Number);
  signal(children, 'SIGSTOP');
  return [pid, ...children];
}

export const allHealthy = ({ home }: Installation): Promise<void> =>
  until(180_000, async () => {
    const down = (await readStatus(home)).processes.filter(({ healthy }) => !healthy);
    return down.length > 0 && `${down.map(({ name }) => name).join(', ')} did not come back.`;
  });

export async function inflict(
  installation: Installation,
  { action, target, ms, recover }: Fault,
): Promise<void> {
  const { home, servers } = installation;
  const pidOf = (): number | undefined => readInstallation(home).pids[target];
  await until(60_000, async () => !pidOf() && `${target} was not restarted.`);

  if (action === 'wipe' && target === 'redis') {
    // While its clients stay connected. A kill wipes it too, since it saves nothing.
    const redis = new Redis(servers.REDIS_URL ?? '').on('error', () => undefined);
    await redis.flushall().finally(() => redis.disconnect());
  } else {
    const pids = suspend(pidOf() as number);
    try {
      if (action === 'freeze') await sleep(ms);
      if (action === 'wipe') rmSync(join(home, 'nats/jetstream'), { recursive: true, force: true });
    } finally {
      signal(pids, action === 'freeze' ? 'SIGCONT' : 'SIGKILL');
    }
  }
  if (action !== 'freeze') await sleep(ms);
  if (recover) await allHealthy(installation);
}
