import { cpSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join, matchesGlob, resolve } from 'node:path';
import { run } from '../../setup/run.ts';
import { workspaceRoot } from '../../setup/workspace.ts';

export interface Image {
  /** The last stage's working folder. */
  directory: string;
  env: Record<string, string>;
  user: string;
}

const linesOf = (path: string): string[] =>
  readFileSync(join(workspaceRoot, path), 'utf8')
    .split('\n')
    .filter((line) => line && !line.startsWith('#'));

async function copyContext(to: string): Promise<void> {
  const ignored = linesOf('.dockerignore');
  const listed = await run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: workspaceRoot,
  });
  for (const path of listed.split('\0').filter((each) => each && existsSync(join(workspaceRoot, each)))) {
    if (!ignored.some((pattern) => matchesGlob(path, `${pattern}{,/**}`)))
      cpSync(join(workspaceRoot, path), join(to, path));
  }
}

/**
 * Follows the Dockerfile without an engine: each stage is a folder, and this machine's Node stands in for the base
 * image's. A step that names an absolute path would act on this machine, and is left out.
 */
export async function buildImage(folder: string): Promise<Image> {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_registry)|NODE_(OPTIONS|ENV|COMPILE)|NX_)/.test(name),
  );
  const env = { ...Object.fromEntries(inherited), PATH: `${dirname(process.execPath)}:/usr/bin:/bin` };
  let [root, image]: [string, Image] = [folder, { directory: folder, env: {}, user: 'root' }];

  for (const line of linesOf('infra/Dockerfile')) {
    const [instruction, ...words] = line.split(' ');
    const [first = '', second = '', third = ''] = words;
    if (instruction === 'FROM') {
      root = join(folder, third || 'final');
      image = { directory: root, env: {}, user: 'root' };
    } else if (instruction === 'WORKDIR') {
      mkdirSync((image.directory = join(root, first)), { recursive: true });
    } else if (instruction === 'COPY' && first.startsWith('--from=')) {
      await run('cp', ['-a', `${join(folder, first.slice(7), second)}/.`, resolve(image.directory, third)]);
    } else if (line === 'COPY . .') {
      await copyContext(image.directory);
    } else if (instruction === 'RUN') {
      if (!line.includes(' /')) await run('sh', ['-c', words.join(' ')], { cwd: image.directory, env });
    } else if (instruction === 'ENV') {
      Object.assign(image.env, Object.fromEntries(words.map((word) => word.split('='))));
    } else if (instruction === 'USER') {
      image.user = first;
    } else if (!['EXPOSE', 'ENTRYPOINT', 'CMD'].includes(instruction ?? '')) {
      throw new Error(`This line of the Dockerfile cannot be followed here: ${line}`);
    }
  }
  return image;
}
