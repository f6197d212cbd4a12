import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from '@jest/globals';
import { workspaceRoot } from './workspace.ts';

it.each(['package-lock.json', '.npmrc', '.gitignore'])(
  'the package carries a true copy of %s; "npm run packed" renews it',
  (name) => {
    const copy = readFileSync(join(workspaceRoot, 'infra/packed', `${name.replace(/^\./, '')}.copy`));
    expect(copy.equals(readFileSync(join(workspaceRoot, name)))).toBe(true);
  },
);
