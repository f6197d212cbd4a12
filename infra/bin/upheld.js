#!/usr/bin/env node
// Plain JavaScript, because this runs on Node 20 before any package is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import module from 'node:module';
import { sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { unpack } from './unpack.js';

const here = fileURLToPath(new URL('../../', import.meta.url));
const root = here.split(sep).includes('node_modules') ? unpack(here) : pathToFileURL(here);
const modified = (path) => statSync(new URL(path, root), { throwIfNoEntry: false })?.mtimeMs ?? 0;

// npm writes its own copy of the lock file last, so an interrupted install is noticed too.
const installed = modified('node_modules/.package-lock.json');
const builds =
  ['start', 'dev', 'test', 'bench', 'drill', 'exec'].includes(process.argv[2]) &&
  !process.argv.includes('--no-build');

if (!installed || (builds && installed < modified('package-lock.json'))) {
  const install = existsSync(new URL('node_modules', root)) ? ['install', '--no-save'] : ['ci'];
  console.error('Installing packages …');
  const npm = spawnSync('npm', [...install, '--include=dev', '--loglevel=error'], {
    cwd: root,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (npm.status !== 0) {
    console.error(
      `upheld: "npm ${install.join(' ')}" failed. ${npm.error?.message ?? 'Its reason is above.'}`,
    );
    process.exit(1);
  }
}

if (Number.parseInt(process.versions.node) >= 24) {
  module.enableCompileCache();
  await import(new URL('infra/src/cli/main.ts', root));
} else {
  const command = new URL('infra/bin/upheld.js', root);
  await module.createRequire(command)('jiti').createJiti(command.href).import('../src/cli/relaunch.ts');
}
