import { spawn } from 'node:child_process';
import { watch } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { homeDirectory } from '../installation/home.ts';
import { readInstallation } from '../installation/installation.ts';
import { readSettings } from '../installation/settings.ts';
import { Launcher } from '../launcher/launcher.ts';
import { GATEWAY, SERVICES, SPEECH } from '../launcher/services.ts';
import { ensureBuilt, staleProjects } from '../setup/build.ts';
import { reasonOf } from '../setup/failure.ts';
import { say } from '../setup/progress.ts';
import { exitCodeOf, run } from '../setup/run.ts';
import { stopRequested } from '../setup/stop-request.ts';
import { toolEnvironment, workspaceRoot } from '../setup/workspace.ts';

const PROCESSES = [...SERVICES, GATEWAY, SPEECH];
const SHARED = ['platform', 'proto'];
const WATCHED = ['proto/upheld', 'gateway/src', 'speech/src', 'web/src', 'services'];
const NOT_SOURCE = /(^|\/)(node_modules|dist|generated)(\/|$)|\.test\.ts$/;
const web = join(workspaceRoot, 'web');

const viteOf = (): string =>
  join(createRequire(join(web, 'package.json')).resolve('vite/package.json'), '../bin/vite.js');

/** Vite reloads the web app by itself, and needs only the types of its operations made anew. */
async function applyChanges(home: string, paths: string[]): Promise<void> {
  const except = ['web', 'infra'];
  const names = staleProjects(workspaceRoot, except).map(({ name }) => name);
  await ensureBuilt({ except });
  if (paths.some((path) => path.endsWith('.graphql')))
    await run('npm', ['run', 'generate'], { cwd: web, env: toolEnvironment() });
  if (paths.some((path) => path.endsWith('.sql'))) return say('A migration changed. Start again to run it.');

  const affected = PROCESSES.filter(
    (name) => names.includes(name) || names.some((each) => SHARED.includes(each)),
  );
  const { pids } = readInstallation(home);
  // The launcher starts each again.
  for (const name of affected) if (pids[name]) process.kill(pids[name], 'SIGTERM');
}

async function followChanges(home: string): Promise<never> {
  const changed: string[] = [];
  for (const folder of WATCHED)
    watch(
      join(workspaceRoot, folder),
      { recursive: true },
      (_, path) => path && !NOT_SOURCE.test(path) && changed.push(path),
    );
  for (;;) {
    await sleep(300);
    if (changed.length > 0)
      await applyChanges(home, changed.splice(0)).catch((error: unknown) => say(reasonOf(error)));
  }
}

async function develop(launcher: Launcher, home: string): Promise<void> {
  const { url, demo } = await launcher.start({ empty: false, build: true, without: [], replicas: 1 });
  if (demo) say(`Sign in as ${demo.accounts.join(', ')}, with ${demo.password}`);
  const env = { ...toolEnvironment(), UPHELD_URL: url };
  const vite = spawn(process.execPath, [viteOf(), '--clearScreen=false'], {
    cwd: web,
    env,
    stdio: ['ignore', 'inherit', 'inherit'],
  });
  await Promise.race([exitCodeOf(vite), followChanges(home)]);
}

export async function dev(): Promise<void> {
  const home = homeDirectory();
  const launcher = await Launcher.claim(home, readSettings(process.env));
  await Promise.race([develop(launcher, home), stopRequested()]).finally(() => launcher.stop());
}
