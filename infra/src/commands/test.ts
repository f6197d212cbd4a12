import { spawn } from 'node:child_process';
import { columns, print } from '../cli/outcome.ts';
import { obtainChromium } from '../programs/chromium.ts';
import { ensureBuilt } from '../setup/build.ts';
import { reasonOf } from '../setup/failure.ts';
import { say } from '../setup/progress.ts';
import { exitCodeOf } from '../setup/run.ts';
import { stopRequested } from '../setup/stop-request.ts';
import { toolEnvironment, workspaceRoot } from '../setup/workspace.ts';
import { Fixtures } from '../testing/fixtures.ts';
import { chosenSuites, type Suite } from '../testing/suites.ts';

interface TestOptions {
  home?: string;
  containers?: boolean;
  build: boolean;
  json?: boolean;
}

interface Run {
  args: string[];
  signal: AbortSignal;
  output: NodeJS.WriteStream;
}

interface Lane extends Run {
  name: string;
  home: string | undefined;
  containers: boolean | undefined;
}

interface Result {
  name: string;
  passed: boolean;
  seconds: number;
}

async function passes(
  { needs, browser, command }: Suite,
  fixtures: Fixtures,
  { args, signal, output }: Run,
): Promise<boolean> {
  const [program, ...own] = command;
  const jestOptions = '--experimental-vm-modules --disable-warning=ExperimentalWarning';
  const env = {
    ...toolEnvironment(),
    ...(program === 'jest' && { NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} ${jestOptions}`.trim() }),
    ...(browser && { UPHELD_CHROMIUM: await obtainChromium() }),
    ...(await fixtures.environmentFor(needs)),
  };
  const child = spawn(program, [...own, ...args], {
    cwd: workspaceRoot,
    env,
    signal,
    stdio: ['inherit', output, 'inherit'],
  });
  return (await exitCodeOf(child)) === 0;
}

async function runInTurn(suites: Suite[], { home, containers, name, ...run }: Lane): Promise<Result[]> {
  const fixtures = new Fixtures({ home, containers, signal: run.signal, replicas: suites[0]?.replicas });
  const results: Result[] = [];
  for (const suite of suites) {
    if (run.signal.aborted) break;
    say(`\nRunning the ${suite.name} tests …`);
    const began = performance.now();
    const passed = await passes(suite, fixtures, run).catch((error: unknown) => {
      say(`upheld: ${reasonOf(error)}`);
      return false;
    });
    results.push({ name: suite.name, passed, seconds: Math.round((performance.now() - began) / 1000) });
  }
  const passed = !run.signal.aborted && results.every((result) => result.passed);
  await fixtures.close({ keepLogsAs: passed ? undefined : name });
  return results;
}

/** Every suite runs although an earlier one failed, so that one run shows all that is wrong. */
export async function test(
  only: string | undefined,
  args: string[],
  { home, containers, build, json }: TestOptions,
): Promise<void> {
  // Building would replace the programs under an installation that is running.
  if (build && !home) await ensureBuilt();

  const interruption = new AbortController();
  void stopRequested().then(() => interruption.abort());
  const { signal } = interruption;
  const run = { args, signal, home, containers, output: json ? process.stderr : process.stdout };

  // Jest's suites mostly wait for servers, so the browser's run beside them, on an installation of their own.
  const chosen = chosenSuites(only, args);
  const lanes = Map.groupBy(chosen, ({ command: [program] }) => (home ? 'all' : program));
  const runLane = async ([name, lane]: [string, Suite[]]): Promise<Result[]> => {
    const results: Result[] = [];
    for (const [replicas, sharing] of Map.groupBy(lane, (suite) => suite.replicas))
      results.push(...(await runInTurn(sharing, { ...run, name: replicas ? 'replicas' : name })));
    return results;
  };
  const suites = (await Promise.all([...lanes].map(runLane))).flat();

  const passed = !signal.aborted && suites.every((suite) => suite.passed);
  const rows = suites.map((suite) => [suite.name, suite.passed ? 'passed' : 'FAILED', `${suite.seconds} s`]);
  print({ json: { passed, suites }, lines: ['', ...columns(rows)] }, json);
  if (!passed) process.exitCode = 1;
}
