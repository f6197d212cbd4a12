// In node_modules, Node runs no TypeScript and npm links no workspaces. So an installed package runs from a copy.
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

/** Gives the copy's root. There is one for each content, in the installation's folder. */
export function unpack(source) {
  const files = fs
    .readdirSync(source, { recursive: true })
    .filter((path) => !path.includes('node_modules') && fs.statSync(join(source, path)).isFile());
  const hash = createHash('sha256');
  for (const path of files.sort()) hash.update(path).update(fs.readFileSync(join(source, path)));

  process.env.UPHELD_HOME = resolve(process.env.UPHELD_HOME || '.upheld');
  const root = join(process.env.UPHELD_HOME, 'program', hash.digest('hex').slice(0, 12));
  if (!fs.existsSync(root)) {
    const draft = `${root}.${process.pid}`;
    fs.mkdirSync(draft, { recursive: true, mode: 0o700 });
    for (const path of files) fs.cpSync(join(source, path), join(draft, path));
    // npm leaves these out of every package.
    for (const name of ['package-lock.json', '.npmrc', '.gitignore'])
      fs.copyFileSync(join(source, 'infra/packed', `${name.replace(/^\./, '')}.copy`), join(draft, name));
    fs.renameSync(draft, root);
  }
  return pathToFileURL(`${root}/`);
}
