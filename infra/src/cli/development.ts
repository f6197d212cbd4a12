import { Argument, type Command, Option } from 'commander';
import { SUITE_NAMES } from '../testing/suites.ts';
import { reporting } from './actions.ts';
import { parseCount, parseScale } from './arguments.ts';

export function addDevelopment(program: Command): void {
  program
    .command('dev')
    .description('start, serve the web app from its sources, and rebuild and restart what is edited')
    .action(async () => (await import('../commands/dev.ts')).dev());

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
    .option('--containers', 'take PostgreSQL, NATS, Valkey and S3 from Testcontainers, which needs Docker')
    .option('--no-build', 'test what is already installed and built')
    .option('--json', 'print which suites passed as JSON, and nothing else on standard output')
    .allowUnknownOption()
    .action(async (suite, args, options) => (await import('../commands/test.ts')).test(suite, args, options));

  const bench = program.command('bench').description('measure the product, on a temporary installation');
  reporting(
    bench
      .command('load')
      .description("a district's saves, days and reports through the gateway, beside a bare server")
      .option('--scale <share>', 'of the district of 40 schools', parseScale, 1)
      .option('--rebuild', 'time a rebuild of this district, and not of its tenth')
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

  reporting(
    program
      .command('drill')
      .description('kill, freeze and wipe parts of a temporary installation, and check that nothing is lost')
      .option('--faults <count>', 'how many', parseCount, 100)
      .option('--seed <number>', 'chooses the faults, and what the teachers log', parseCount, 1)
      .option(
        '--break-outbox',
        "drop some of logging's events from its outbox, to show that the drill can fail",
      )
      .option('--no-build', 'drill what is already installed and built'),
    async () => (await import('../commands/drill.ts')).drill,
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
