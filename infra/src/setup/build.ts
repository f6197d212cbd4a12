import { createHash } from 'node:crypto';
import { existsSync, globSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { withLock } from './lock.ts';
import { step } from './progress.ts';
import { run } from './run.ts';
import { toolEnvironment, workspaceRoot } from './workspace.ts';

interface Manifest {
  workspaces?: string[];
  scripts?: { build?: string };
  nx?: { name: string };
}

export interface Project {
  name: string;
  directory: string;
  fingerprint: string;
}

/** Marks a copy that has the programs and none of the tools, such as the image's. */
export const PREBUILT = '.prebuilt';

const SHARED_INPUTS = ['package-lock.json', '.swcrc', 'nx.json', 'services/*/schema.graphql'];
const NOT_SOURCE = /^(node_modules|dist|generated|test-results)$|\.test\.ts$/;

// Kept inside the output, so that whatever replaces or removes a build removes its stamp too.
const stampOf = (project: Project): string => join(project.directory, 'dist/.fingerprint');
const readManifest = (path: string): Manifest => JSON.parse(readFileSync(path, 'utf8')) as Manifest;

function sourcesIn(directory: string): string[] {
  return readdirSync(directory, { withFileTypes: true })
    .filter((entry) => !NOT_SOURCE.test(entry.name))
    .flatMap((entry) => {
      const path = join(directory, entry.name);
      if (entry.isDirectory()) return sourcesIn(path);
      return entry.isFile() ? [path] : [];
    });
}

function hashOf(files: string[], seed = ''): string {
  const hash = createHash('sha256').update(seed);
  for (const file of files.toSorted()) hash.update(`${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}

/** The projects whose sources differ from those that they were last built from. */
export function staleProjects(root: string, except: string[] = []): Project[] {
  const find = (patterns: string[]): string[] =>
    globSync(patterns, { cwd: root }).map((path) => join(root, path));
  const shared = hashOf(find(SHARED_INPUTS));
  const { workspaces = [] } = readManifest(join(root, 'package.json'));

  return find(workspaces.map((pattern) => `${pattern}/package.json`))
    .flatMap((path) => {
      const { scripts, nx } = readManifest(path);
      if (!scripts?.build || !nx || except.includes(nx.name)) return [];
      const directory = dirname(path);
      return [{ name: nx.name, directory, fingerprint: hashOf(sourcesIn(directory), shared) }];
    })
    .filter((project) => {
      const stamp = stampOf(project);
      return !existsSync(stamp) || readFileSync(stamp, 'utf8') !== project.fingerprint;
    });
}

export function markBuilt(project: Project): void {
  writeFileSync(stampOf(project), project.fingerprint);
}

/** Builds what changed. Nx is not asked first, because it takes seconds to find that nothing did. */
export async function ensureBuilt({ except }: { except?: string[] } = {}): Promise<void> {
  if (existsSync(join(workspaceRoot, PREBUILT)) || staleProjects(workspaceRoot, except).length === 0) return;

  await withLock(join(workspaceRoot, 'node_modules/.upheld-build'), async () => {
    const projects = staleProjects(workspaceRoot, except);
    if (projects.length === 0) return;

    const names = projects.map((project) => project.name);
    await step(`Building ${names.join(', ')}`, () =>
      run(
        'nx',
        [
          'run-many',
          '--target',
          'build',
          '--projects',
          names.join(),
          '--output-style',
          'static-failures-only',
        ],
        {
          cwd: workspaceRoot,
          env: toolEnvironment(),
        },
      ),
    );
    projects.forEach(markBuilt);
  });
}
