import { Argument, type Command, Option } from 'commander';
import { KEY_NAMES } from '../installation/keys.ts';
import { SERVICES } from '../launcher/services.ts';
import { building, operating, reporting } from './actions.ts';
import { parseCount } from './arguments.ts';

function addDeployment(program: Command): void {
  reporting(
    program
      .command('secrets')
      .description('print new keys and passwords, as the lines of an environment file')
      .option('--with-stores', 'also the passwords of the stores that Compose and the trial run'),
    async () => (await import('../commands/secrets.ts')).secrets,
  );
  building(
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
}

function addBackups(program: Command): void {
  reporting(
    program
      .command('backup')
      .description('save the databases, files and keys of the running installation')
      .argument('<dir>', 'a new or empty folder')
      .option(
        '--keep <count>',
        'write into a folder within it, named for the time, and keep only this many',
        parseCount,
      )
      .option('--without-keys', 'leave the keys out; the backup cannot be read without them'),
    async () => (await import('../commands/backup.ts')).backup,
  );
  building(
    program
      .command('restore')
      .description('make a new installation from a backup')
      .argument('<dir>')
      .option('--check', 'only check that the backup is whole, and that the keys open it'),
    async () => (await import('../commands/restore.ts')).restore,
  );
}

function addKeys(program: Command): void {
  const keys = program.command('keys').description('rotate keys');
  reporting(
    keys
      .command('rotate')
      .description("put a new key in a stopped installation's folder")
      .addArgument(new Argument('<key>').choices(KEY_NAMES)),
    async () => (await import('../commands/rotate-key.ts')).rotate,
  );
  operating(
    keys
      .command('rewrap')
      .description('move the keys of students and files under the master key that writes'),
    async () => (await import('../commands/keys.ts')).rewrap,
  );
  operating(
    keys.command('status').description('show what each version of the master key protects'),
    async () => (await import('../commands/keys.ts')).status,
  );
}

function addParked(program: Command): void {
  const parked = program.command('parked').description('manage the messages that kept failing');
  const service = new Option('--service <service>', 'only those of this service').choices(SERVICES);
  operating(
    parked.command('list').description('list them, oldest first').addOption(service),
    async () => (await import('../commands/parked.ts')).list,
  );
  operating(
    parked
      .command('replay')
      .description('hand them to their consumers again')
      .argument('[id...]')
      .option('--all', 'every one that is listed')
      .addOption(service),
    async () => (await import('../commands/parked.ts')).replay,
  );
}

export function addOperations(program: Command): void {
  for (const add of [addDeployment, addBackups, addKeys, addParked]) add(program);
}
