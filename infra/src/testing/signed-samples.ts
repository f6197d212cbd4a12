import { globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../setup/run.ts';

/** Only ClamAV can sign a database. Its source has a few tiny signed ones, which stand in for the real three, as `test-N.cvd`. */
export async function fetchSignedSamples(folder: string): Promise<void> {
  const [, release] = /^VERSION_CODENAME=(.+)$/m.exec(readFileSync('/etc/os-release', 'utf8')) ?? [];
  const format = ['--no-release-info', '--format', 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)'];
  const lines = await run('apt-get', ['indextargets', ...format, `Release: ${release}`]);
  writeFileSync(join(folder, 'sources.list'), [...new Set(lines.split('\n'))].join('\n'));
  mkdirSync(join(folder, 'lists/partial'), { recursive: true });
  const options = [
    `Dir::Etc::SourceList=${folder}/sources.list`,
    'Dir::Etc::SourceParts=/dev/null',
    `Dir::State::Lists=${folder}/lists`,
    `Dir::Cache=${folder}`,
    'Debug::NoLocking=1',
  ].flatMap((option) => ['-o', option]);
  await run('apt-get', [...options, 'update']);
  await run('apt-get', [...options, 'source', '--download-only', 'clamav'], { cwd: folder });
  const [archive = ''] = globSync('clamav_*.orig.tar.xz', { cwd: folder });
  await run('tar', ['-xf', archive, '--wildcards', '--transform=s|.*/||', '*/test-?.cvd'], { cwd: folder });
}
