// Builds the workspace, and copies what runs, with only the packages that it needs, to the folder that is named.
import { cpSync, existsSync, globSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { ensureBuilt, PREBUILT } from '../setup/build.ts';
import { exitWith } from '../setup/failure.ts';
import { step } from '../setup/progress.ts';
import { run } from '../setup/run.ts';
import { workspaceRoot } from '../setup/workspace.ts';

const RUNNING = ['proto', 'services/*', 'gateway', 'speech', 'infra'];
const KEPT = [
  '{package.json,package-lock.json,.npmrc}',
  '{web,e2e}/package.json',
  'web/dist',
  ...RUNNING.map((project) => `${project}/{package.json,dist,generated,migrations,schema.graphql}`),
  // The command runs from source, and so do its readers of rosters and signatures.
  '{infra/bin,infra/src,proto/src,services/platform/src,services/rostering/src}',
];

const find = (cwd: string, patterns: string[]): string[] => globSync(patterns, { cwd });

/** ONNX Runtime ships its library for every system in one package. */
function removeOtherSystems(target: string): void {
  for (const path of find(target, ['node_modules/onnxruntime-node/bin/*/*/*']))
    if (!path.endsWith(`/${process.platform}/${process.arch}`))
      rmSync(join(target, path), { recursive: true });
}

async function assemble(given: string | undefined): Promise<void> {
  const target = given && resolve(given);
  if (!target || existsSync(target)) throw new Error('Name a folder that does not exist yet.');
  await ensureBuilt();

  for (const path of find(workspaceRoot, KEPT))
    cpSync(join(workspaceRoot, path), join(target, path), {
      recursive: true,
      filter: (from) => !from.endsWith('.test.ts'),
    });
  const projects = find(
    target,
    RUNNING.map((project) => `${project}/package.json`),
  );
  const workspaces = projects.map((manifest) => `--workspace=${dirname(manifest)}`);
  await step('Installing the packages that run', () =>
    run('npm', ['ci', '--omit=dev', ...workspaces], { cwd: target }),
  );
  removeOtherSystems(target);

  mkdirSync(join(target, 'bin'));
  symlinkSync('../infra/bin/upheld.js', join(target, 'bin/upheld'));
  writeFileSync(join(target, PREBUILT), '');
}

await assemble(process.argv[2]).catch(exitWith);
