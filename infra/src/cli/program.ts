import { Argument, Command, Option } from 'commander';
import { CLAMD, GATEWAY, MAILPIT, SERVICES, SPEECH } from '../launcher/services.ts';
import { SUITE_NAMES } from '../testing/suites.ts';
import { parseCount, parseDate, parseName, ROLES } from './arguments.ts';
import { type Outcome, print } from './outcome.ts';

// Each command is loaded when it is run: that keeps the others quick, and some need the build that `start` makes.
type Loader<Args extends unknown[]> = () => Promise<(...args: Args) => Promise<Outcome>>;

function reporting<Args extends unknown[]>(command: Command, load: Loader<Args>): void {
  command.option('--json', 'print the result as JSON, and nothing else on standard output');
  command.action(async (...args) => {
    const outcome = await (await load())(...(args as Args));
    print(outcome, command.opts<{ json?: boolean }>().json);
    if (outcome.failed) process.exitCode = 1;
  });
}

/** These act through the gateway. Finding the installation first also waits for the build that they load. */
function operating<Args extends unknown[]>(command: Command, load: Loader<Args>): void {
  reporting(command, async () => {
    await (await import('../installation/target.ts')).awaitTarget();
    return load();
  });
}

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
      .command('migrate')
      .description(
        "make each service's database and role on the server at DATABASE_URL, and update the tables",
      )
      .addOption(
        new Option(
          '--wait <service>',
          "change nothing; wait until this service's database is up to date",
        ).choices(SERVICES),
      )
      .option(
        '--timeout <seconds>',
        'how long to wait for the server, or for that database',
        parseCount,
        600,
      ),
    async () => (await import('../commands/migrate.ts')).migrate,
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

function addDevelopment(program: Command): void {
  program
    .command('test')
    .description('set up whatever is missing, then run the tests')
    .addArgument(
      new Argument('[suite]', 'one suite (default: all but slow and the long ones)').choices(SUITE_NAMES),
    )
    .argument('[arguments...]', 'passed on to Jest or Playwright')
    .option(
      '--home <folder>',
      'use the installation that runs there; the tests add to its data and set its clock',
    )
    .option('--no-build', 'test what is already installed and built')
    .option('--json', 'print which suites passed as JSON, and nothing else on standard output')
    .allowUnknownOption()
    .action(async (suite, args, options) => (await import('../commands/test.ts')).test(suite, args, options));

  const bench = program.command('bench').description('measure the product, on a temporary installation');
  reporting(
    bench
      .command('load')
      .description('class saves a second through the gateway, beside a bare server that does the same writes')
      .option('--rounds <count>', 'measured rounds, after one that warms up', parseCount, 5)
      .option('--saves <count>', 'by each server in each round', parseCount, 2000)
      .option('--no-build', 'measure what is already installed and built'),
    async () => (await import('../commands/bench.ts')).load,
  );
  reporting(
    bench
      .command('voice')
      .description('how right and how quick the drafts of labelled notes are, from text and from speech')
      .addOption(
        new Option('--set <name>', 'which notes').choices(['tuning', 'held-out', 'all']).default('all'),
      )
      .option('--speech <count>', 'tuning notes that are also measured as speech', parseCount)
      .option('--no-build', 'measure what is already installed and built'),
    async () => (await import('../commands/bench.ts')).voice,
  );
  reporting(
    bench
      .command('documents')
      .description('the time and memory that a 100 MB file takes to upload, scan and download')
      .option('--no-build', 'measure what is already installed and built'),
    async () => (await import('../commands/bench.ts')).documents,
  );
  reporting(
    bench
      .command('export')
      .description('the time, peak memory and progress of exporting a large report in each format')
      .option('--rows <count>', 'in the report', parseCount, 1_000_000)
      .option('--no-build', 'measure what is already installed and built'),
    async () => (await import('../commands/bench.ts')).exportReport,
  );
  reporting(
    bench
      .command('import')
      .description(
        "the time and memory that a district's roster takes to import, and to import again unchanged",
      )
      .option('--students <count>', 'in the district', parseCount, 50_000)
      .option('--no-build', 'measure what is already installed and built'),
    async () => (await import('../commands/bench.ts')).importDistrict,
  );

  program
    .command('exec')
    .description("run one of the workspace's tools on Node 24, after a build")
    .argument('<tool>', 'such as eslint or tsc')
    .argument('[arguments...]')
    .option('--no-build', 'do not build first')
    .passThroughOptions()
    .action(async (tool, args, options) => (await import('../commands/exec.ts')).exec(tool, args, options));
}

export function createProgram(): Command {
  const program = new Command('upheld')
    .description('Runs and manages the installation in UPHELD_HOME (default: .upheld in the clone).')
    .enablePositionalOptions()
    .showHelpAfterError('Add --help to see how it is used.');
  for (const add of [addLifecycle, addUsers, addData, addDevelopment]) add(program);
  return program;
}
