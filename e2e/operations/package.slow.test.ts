import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from '@jest/globals';
import { GatewayClient } from '@upheld/infra/client';
import { freePort, run, workspaceRoot } from '@upheld/infra/deployment';
import { MINUTES } from './support.ts';

const folder = mkdtempSync(join(tmpdir(), 'upheld-package-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }), 5 * MINUTES);

const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(npm_(?!config_registry)|NODE_(OPTIONS|ENV|COMPILE)|NX_|UPHELD_(?!CACHE))/.test(name),
);
const PATH = process.env.PATH.split(':')
  .filter((directory) => !directory.includes('node_modules'))
  .join(':');

async function tarball() {
  const options = { cwd: workspaceRoot, stdio: ['ignore', 'pipe', 'ignore'] };
  return join(folder, (await run('npm', ['pack', `--pack-destination=${folder}`], options)).trim());
}

it.each([
  ["npm pack's tarball", tarball],
  ['a git URL of HEAD', () => `git+file://${workspaceRoot}`],
])(
  'installed in an empty folder from %s, it runs the demo district',
  async (name, source) => {
    const cwd = join(folder, name.slice(0, 1));
    mkdirSync(cwd);
    const env = {
      ...Object.fromEntries(inherited),
      PATH,
      PORT: String(await freePort()),
      UPHELD_WHISPER: 'off',
    };
    await run('npm', ['install', await source()], { cwd, env });

    const npx = spawn('npx', ['upheld', 'start'], {
      cwd,
      env,
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const closed = once(npx, 'close');
    try {
      let output = '';
      const password = await new Promise((resolve, reject) => {
        void closed.then(() => reject(new Error(output)));
        for (const stream of [npx.stdout, npx.stderr]) {
          stream.on('data', (text) => {
            const printed = /^Password: (.+)\n/m.exec((output += text));
            if (printed) resolve(printed[1]);
          });
        }
      });
      const teacher = await GatewayClient.signIn(
        `http://localhost:${env.PORT}`,
        'teacher@demo.example',
        password,
      );
      expect(await teacher.graphql('{ planStats { studentsWithPlans } }')).toEqual({
        planStats: { studentsWithPlans: 14 },
      });
      expect(await (await teacher.fetch('/', { headers: { accept: 'text/html' } })).text()).toContain(
        '<script',
      );
      expect(await run('npx', ['upheld', 'verify'], { cwd, env })).toMatch(/logging: .* intact/);
      // A reinstall empties node_modules, so no record may be there.
      expect(
        ['.upheld/secrets.json', 'node_modules/upheld/.upheld'].map((path) => existsSync(join(cwd, path))),
      ).toEqual([true, false]);
    } finally {
      if (npx.exitCode === null) process.kill(-npx.pid, 'SIGINT');
      await closed;
    }
  },
  25 * MINUTES,
);
