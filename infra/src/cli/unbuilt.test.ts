import { expect, it } from '@jest/globals';
import { run } from '../setup/run.ts';
import { workspaceRoot } from '../setup/workspace.ts';

it('loads the commands that begin in a fresh clone without any built package', async () => {
  const program = `
    import { registerHooks } from 'node:module';
    registerHooks({ resolve(name, context, next) {
      if (name.startsWith('@upheld/')) throw new Error(context.parentURL + ' needs the build');
      return next(name, context);
    } });
    for (const name of ['start', 'dev', 'stop', 'status', 'test', 'bench', 'drill', 'exec', 'secrets', 'signatures', 'rotate-key'])
      await import('./infra/src/commands/' + name + '.ts');`;
  await expect(
    run(process.execPath, ['--input-type=module', '--eval', program], { cwd: workspaceRoot }),
  ).resolves.toBe('');
});
