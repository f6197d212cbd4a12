import {
  chownSync,
  existsSync,
  globSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import pg from 'pg';
import { writePrivate } from '../installation/private-file.ts';
import { obtain } from '../programs/obtain.ts';
import type { Account, Program } from '../programs/program.ts';
import { step } from '../setup/progress.ts';
import { run } from '../setup/run.ts';
import { LOOPBACK, PROBE_TIMEOUT_MS, type Server } from './server.ts';

const OLDEST = 15;
const NEWEST = 18;
// Sorting stays bytewise, which no system upgrade can change under an index, but "É" must lower to "é".
const CHARACTER_CLASSES = process.platform === 'linux' ? 'C.UTF-8' : 'en_US.UTF-8';
const NOBODY: Account = { uid: 65_534, gid: 65_534 };

/** PostgreSQL refuses to run as root. Root uses the data's owner, else `postgres`, else `nobody`. */
async function accountFor(directory: string): Promise<Account | undefined> {
  if (process.getuid?.() !== 0) return undefined;
  const { uid, gid } = statSync(directory);
  if (uid !== 0) return { uid, gid };
  const id = async (flag: string): Promise<number> => Number(await run('id', [flag, 'postgres']));
  return Promise.all([id('-u'), id('-g')]).then(
    ([uid, gid]) => ({ uid, gid }),
    () => NOBODY,
  );
}

/** Data can be opened only by the major version that wrote it. */
function programFor(directory: string, account: Account | undefined): Program {
  const file = join(directory, 'data/PG_VERSION');
  const written = existsSync(file) ? Number(readFileSync(file, 'utf8')) : undefined;
  return {
    title: written ? `PostgreSQL ${written}` : `PostgreSQL ${OLDEST} or later`,
    commands: ['postgres'],
    directories: globSync(['/usr/lib/postgresql/*/bin', '/usr/pgsql-*/bin']).sort().reverse(),
    suits: (major) => (written ? major === written : major >= OLDEST),
    account,
    conda: `postgresql=${written ?? NEWEST}`,
    debian: {
      packages: [written ? `postgresql-${written}` : 'postgresql'],
      executables: ['usr/lib/postgresql/*/bin/{postgres,initdb}'],
    },
    otherwise: 'set DATABASE_URL to a server on which you may create databases and roles',
  };
}

interface Access {
  /** The server's folder, as the server must name it. */
  path: string;
  descriptors: number[];
}

/**
 * Another account cannot pass through root's private folders, of which the installation is one.
 * So it inherits its own folder already open, and reaches that by the descriptor's name.
 */
function accessTo(directory: string, account: Account | undefined): Access {
  if (!account) return { path: directory, descriptors: [] };
  if (process.platform !== 'linux') throw new Error('On this system, run Upheld as a user other than root.');
  chownSync(directory, account.uid, account.gid);
  return { path: '/proc/self/fd/3', descriptors: [openSync(directory, 'r')] };
}

export const postgres: Server = {
  name: 'postgres',
  variable: 'DATABASE_URL',
  schemes: ['postgres', 'postgresql'],

  async prepare({ directory, port, secrets }) {
    const password = secrets.password('postgres');
    const account = await accountFor(directory);
    const program = await obtain(programFor(directory, account));
    const { path, descriptors } = accessTo(directory, account);
    const options = { ...account, cwd: '/', env: { PATH: process.env.PATH, LC_ALL: 'C' } };

    if (!existsSync(join(directory, 'data'))) {
      // Made under another name, so that an interrupted first start leaves nothing that looks like data.
      const [draft, passwordFile] = [join(directory, 'data.new'), join(directory, 'password')];
      rmSync(draft, { recursive: true, force: true });
      writePrivate(passwordFile, password);
      if (account) chownSync(passwordFile, account.uid, account.gid);
      const args = [
        `--pgdata=${path}/data.new`,
        `--pwfile=${path}/password`,
        `--lc-ctype=${CHARACTER_CLASSES}`,
        ...['--username=upheld', '--auth=scram-sha-256', '--encoding=UTF8', '--locale=C', '--data-checksums'],
      ];
      await step('Creating the database cluster', () =>
        run(join(dirname(realpathSync(program)), 'initdb'), args, {
          ...options,
          stdio: ['ignore', 'pipe', 'pipe', ...descriptors],
        }),
      );
      rmSync(passwordFile);
      renameSync(draft, join(directory, 'data'));
    }

    const settings = [
      `listen_addresses=${LOOPBACK}`,
      `port=${port}`,
      'unix_socket_directories=',
      'max_connections=200',
      'shared_buffers=512MB',
      'timezone=UTC',
      'jit=off',
      // The detail of an error quotes the row, which may name a student.
      'log_error_verbosity=terse',
    ];
    return {
      ...options,
      program,
      args: ['-D', `${path}/data`, ...settings.flatMap((setting) => ['-c', setting])],
      descriptors,
      // SIGTERM would wait for every client to leave.
      stopSignal: 'SIGINT',
      address: `postgres://upheld:${password}@${LOOPBACK}:${port}/postgres`,
    };
  },

  probe: (address) =>
    withPostgres(address, async (client) => void (await client.query('SELECT 1')), PROBE_TIMEOUT_MS),
};

export async function withPostgres<T>(
  address: string,
  work: (client: pg.Client) => Promise<T>,
  timeoutMs = 60_000,
): Promise<T> {
  const client = new pg.Client({
    connectionString: address,
    connectionTimeoutMillis: timeoutMs,
    query_timeout: timeoutMs,
  });
  // A lost connection also fails the query in hand, and an event with no listener would end the process.
  client.on('error', () => undefined);
  try {
    await client.connect();
    return await work(client);
  } finally {
    await client.end();
  }
}
