import { join } from 'node:path';
import { Redis } from 'ioredis';
import { writePrivate } from '../installation/private-file.ts';
import { obtain } from '../programs/obtain.ts';
import type { Program } from '../programs/program.ts';
import { LOOPBACK, PROBE_TIMEOUT_MS, type Server } from './server.ts';

export const redisProgram: Program = {
  title: 'Valkey, or Redis 6.2 or later',
  commands: ['valkey-server', 'redis-server'],
  suits: (major, minor) => major > 6 || (major === 6 && minor >= 2),
  conda: 'valkey-server',
  debian: { packages: ['redis-server', 'redis-tools'], executables: ['usr/bin/redis-server'] },
  otherwise: 'set REDIS_URL to a Valkey or Redis server',
};

export const redis: Server = {
  name: 'redis',
  variable: 'REDIS_URL',
  schemes: ['redis', 'rediss'],

  async prepare({ directory, port, secrets }) {
    const password = secrets.password('redis');
    // Nothing is saved: the databases know every pending job, and Valkey and Redis cannot read each other's files.
    writePrivate(
      join(directory, 'redis.conf'),
      `bind ${LOOPBACK}
port ${port}
requirepass ${password}
maxmemory-policy noeviction
save ""
appendonly no
`,
    );
    return {
      program: await obtain(redisProgram),
      args: ['./redis.conf'],
      cwd: directory,
      env: { ...process.env, LC_ALL: 'C' },
      address: `redis://:${password}@${LOOPBACK}:${port}`,
    };
  },

  async probe(address) {
    const client = new Redis(address, {
      retryStrategy: () => null,
      connectTimeout: PROBE_TIMEOUT_MS,
      commandTimeout: PROBE_TIMEOUT_MS,
      disconnectTimeout: 0,
    });
    try {
      // The event has the cause; the command's own failure says only that the connection closed.
      await new Promise((resolve, reject) => client.on('error', reject).ping().then(resolve, reject));
    } finally {
      client.disconnect();
    }
  },
};
