import { chmodSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { writePrivate } from '../installation/private-file.ts';
import { CLAMD } from '../launcher/services.ts';
import type { ProcessSpec } from '../launcher/supervisor.ts';
import { obtain } from '../programs/obtain.ts';
import { clamdProgram } from './programs.ts';
import { clamdDirectoryOf, settleTestSignature } from './signatures.ts';

// Linux has room for 108 bytes and macOS for 104, of which one ends the text.
const LONGEST_SOCKET_PATH = 103;

/**
 * Without the alerts, clamd calls clean whatever it could not read. A zip's member that expands past
 * MaxFileSize passes even with them, so that limit lies above the 300 MB that the documents service allows.
 */
export const SCANNING = `StreamMaxLength 110M
MaxFileSize 310M
PCREMaxFileSize 310M
MaxScanSize 1000M
MaxRecursion 17
MaxFiles 10000
MaxScanTime 120000
AlertExceedsMax yes
AlertEncrypted yes
HeuristicScanPrecedence no
`;

/** clamd has no password and obeys whoever reaches it, so it listens only inside a private folder. */
function socketFor(directory: string): { socket: string; afterStop?: () => void } {
  const beside = join(directory, 'clamd.sock');
  if (Buffer.byteLength(beside) <= LONGEST_SOCKET_PATH) return { socket: beside };
  // Not TMPDIR, which may be as long.
  const short = mkdtempSync('/tmp/upheld-clamd-');
  return {
    socket: join(short, 'clamd.sock'),
    afterStop: () => rmSync(short, { recursive: true, force: true }),
  };
}

/** Finds or fetches clamd, and writes its configuration. */
export async function prepareClamd(home: string): Promise<ProcessSpec> {
  const program = await obtain(clamdProgram);
  const directory = clamdDirectoryOf(home);
  const spool = join(directory, 'tmp');
  // A clamd that was killed leaves there, unencrypted, the files that it was scanning.
  const emptySpool = (): void => {
    rmSync(spool, { recursive: true, force: true });
    mkdirSync(spool, { recursive: true, mode: 0o700 });
  };
  emptySpool();
  chmodSync(directory, 0o700);
  settleTestSignature(home);

  const { socket, afterStop } = socketFor(directory);
  // Reloading beside the old signatures would take twice the memory, so scans wait for a reload instead.
  writePrivate(
    join(directory, 'clamd.conf'),
    `Foreground yes
LocalSocket "${socket}"
LocalSocketMode 600
DatabaseDirectory signatures
TemporaryDirectory tmp
ConcurrentDatabaseReload no
ExitOnOOM yes
${SCANNING}`,
  );
  return {
    name: CLAMD,
    address: `unix://${pathToFileURL(socket).pathname}`,
    program,
    args: ['--config-file=clamd.conf'],
    cwd: directory,
    // It parses strangers' files, so it is given none of the keys that the environment may hold.
    env: { PATH: process.env.PATH, TZ: 'UTC' },
    afterEnd: emptySpool,
    afterStop,
    // Real signatures take minutes to load on a slow machine.
    readyLimitMs: Infinity,
  };
}
