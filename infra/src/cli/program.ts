import { Argument, Command, Option } from 'commander';
import { CLAMD, GATEWAY, MAILPIT, SERVICES, SPEECH } from '../launcher/services.ts';
import { operating, reporting } from './actions.ts';
import { parseCount, parseDate, parseName, ROLES } from './arguments.ts';
import { addDevelopment } from './development.ts';
import { addOperations } from './operations.ts';
import type { Outcome } from './outcome.ts';

function addLifecycle(program: Command): void {
  program
    .command('start')
    .description('set up whatever is missing, then run everything until Ctrl-C')
    .option('--empty', 'leave the demo district out of a new installation')
    .option('--no-build', 'run what is already installed and built')
    .addOption(
      new Option('--without <process...>', 'neither build nor run these').choices([
        ...SERVICES,
        GATEWAY,
        SPEECH,
        CLAMD,
        MAILPIT,
      ]),
    )
    .option('--replicas <count>', 'of the gateway, each service and the speech server', parseCount, 1)
    .option('--servers-only', 'run only PostgreSQL, NATS, Redis and clamd')
    .option('--json', 'print one JSON object when ready, and nothing else on standard output')
    .action(async (options) => (await import('../commands/start.ts')).start(options));

  reporting(
    program
      .command('stop')
      .description('stop the running installation')
      .addOption(new Option('--leftovers', 'only what a killed launcher left running').hideHelp()),
    async () => (await import('../commands/stop.ts')).stop,
  );
  reporting(
    program.command('status').description('list the processes and their health'),
    async () => (await import('../commands/status.ts')).status,
  );
  reporting(
    program
      .command('signatures')
      .description("manage the virus scanner's signatures")
      .command('update')
      .description('fetch them with freshclam, and have a running clamd load them'),
    async () => (await import('../commands/signatures.ts')).update,
  );
}

function addUsers(program: Command): void {
  const user = program.command('user').description('manage accounts');
  const passwordStdin = new Option(
    '--password-stdin',
    'read the password from standard input',
  ).makeOptionMandatory();
  operating(
    user
      .command('add')
      .description('make an account, or take over one that an import made')
      .argument('<email>')
      .requiredOption('--name <name>', '"First Last", or "Last, First"', parseName)
      .addOption(
        new Option('--role <role>', 'an admin is of the whole district')
          .choices(Object.keys(ROLES))
          .makeOptionMandatory(),
      )
      .addOption(passwordStdin),
    async () => (await import('../commands/user.ts')).add,
  );
  operating(
    user
      .command('password')
      .description('set a password, and activate an account that an import made')
      .argument('<email>')
      .addOption(passwordStdin),
    async () => (await import('../commands/user.ts')).password,
  );
  operating(
    user.command('first-admin').description('print a one-time link that makes the first admin'),
    async () => (await import('../commands/user.ts')).firstAdmin,
  );
  operating(
    user
      .command('reset-sign-in')
      .description("turn off an account's two-factor sign-in, and forget its single sign-on identities")
      .argument('<email>'),
    async () => (await import('../commands/sign-in.ts')).reset,
  );
  operating(
    user.command('allow-passwords').description('accept passwords again, after an admin turned them off'),
    async () => (await import('../commands/sign-in.ts')).allowPasswords,
  );
}

async function verify(file: string | undefined, { key }: { key?: string }): Promise<Outcome> {
  if (file !== undefined) return (await import('../commands/verify-file.ts')).verifyFile(file, key);
  if (key !== undefined) throw new Error('--key is for checking a file: upheld verify FILE --key KEY.');
  await (await import('../installation/target.ts')).awaitTarget();
  return (await import('../commands/event-log.ts')).verify();
}

function addData(program: Command): void {
  reporting(
    program
      .command('check')
      .description('read roster and plan files with no server running, and print what was understood')
      .argument('<path...>', 'files, folders or zips'),
    async () => (await import('../commands/check.ts')).check,
  );
  operating(
    program
      .command('import')
      .description('import roster and plan files together, and wait until the ledger shows them')
      .argument('<path...>', 'files, folders or zips')
      .option(
        '--as-of <date>',
        'the first day of the rosters and case loads, as YYYY-MM-DD (default: today)',
        parseDate,
      )
      .option('--school <school>', 'the name or id of the school of rows that name none')
      .option('--source <name>', "the system that the files come from (default: a roster's format)")
      .option('--allow-many-endings', "go on even if that ends over 10% of a school's enrollments")
      .option('--dry-run', 'show what would change, and change nothing'),
    async () => (await import('../commands/import.ts')).importPaths,
  );
  operating(
    program
      .command('undo-import')
      .description('put back what an import wrote, except what has been changed since')
      .argument('<id>', "the import's id"),
    async () => (await import('../commands/undo-import.ts')).undo,
  );
  operating(
    program
      .command('rebuild')
      .description("remake a service's read models from its event log")
      .addArgument(new Argument('<service>').choices(SERVICES)),
    async () => (await import('../commands/event-log.ts')).rebuild,
  );
  reporting(
    program
      .command('verify')
      .description("check every service's event log, or with no server an evidence packet's signature")
      .argument('[file]', "an evidence packet's zip or PDF")
      .option('--key <file>', "the district's public keys, from /signing-keys (default: the installation's)"),
    async () => verify,
  );
}

export function createProgram(): Command {
  const program = new Command('upheld')
    .description('Runs and manages the installation in UPHELD_HOME (default: .upheld in the clone).')
    .enablePositionalOptions()
    .showHelpAfterError('Add --help to see how it is used.');
  for (const add of [addLifecycle, addUsers, addData, addOperations, addDevelopment]) add(program);
  return program;
}
