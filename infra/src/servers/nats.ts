import { join } from 'node:path';
import { connect } from 'nats';
import { writePrivate } from '../installation/private-file.ts';
import { obtain } from '../programs/obtain.ts';
import type { Program } from '../programs/program.ts';
import { LOOPBACK, PROBE_TIMEOUT_MS, type Server } from './server.ts';

export const natsProgram: Program = {
  title: 'NATS 2.9 or later',
  commands: ['nats-server'],
  directories: ['/usr/sbin'],
  suits: (major, minor) => major > 2 || (major === 2 && minor >= 9),
  conda: 'nats-server',
  debian: { packages: ['nats-server'], executables: ['usr/{bin,sbin}/nats-server'] },
  otherwise: 'set NATS_URL to a server that has JetStream',
};

export const nats: Server = {
  name: 'nats',
  variable: 'NATS_URL',
  schemes: ['nats', 'tls'],

  async prepare({ directory, port, secrets }) {
    const password = secrets.password('nats');
    writePrivate(
      join(directory, 'nats.conf'),
      `listen: "${LOOPBACK}:${port}"
authorization { user: "upheld", password: "${password}" }
jetstream { store_dir: "." }
`,
    );
    return {
      program: await obtain(natsProgram),
      args: ['--config', 'nats.conf'],
      cwd: directory,
      stopSignal: 'SIGINT',
      address: `nats://upheld:${password}@${LOOPBACK}:${port}`,
    };
  },

  async probe(address) {
    const url = new URL(address);
    const [user, pass] = [decodeURIComponent(url.username), decodeURIComponent(url.password)];
    const connection = await connect({
      servers: url.host,
      ...(pass ? { user, pass } : user && { token: user }),
      reconnect: false,
      timeout: PROBE_TIMEOUT_MS,
    });
    try {
      await connection.jetstreamManager({ timeout: PROBE_TIMEOUT_MS }).catch((cause: unknown) => {
        throw new Error('JetStream is not available', { cause });
      });
    } finally {
      await connection.close();
    }
  },
};
