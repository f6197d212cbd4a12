export interface Suite {
  name: string;
  /** What must be running. */
  needs: 'nothing' | 'servers' | 'installation';
  browser?: true;
  /** Runs only when it, or `slow`, is asked for by name. */
  optional?: true;
  /** Of every process. The suite then has an installation to itself. */
  replicas?: number;
  command: [program: string, ...args: string[]];
}

// `--selectProjects` takes a list, so a flag must part it from the paths that a developer adds.
const jest = (project: string, ...flags: string[]): Suite['command'] => [
  'jest',
  `--selectProjects=${project}`,
  ...flags,
  '--no-watchman',
];

const playwright = (project: string): Suite['command'] => [
  'playwright',
  'test',
  // It takes a list too.
  `--project=${project}`,
  '--config=e2e/playwright.config.ts',
];

export const SUITES: Suite[] = [
  { name: 'unit', needs: 'nothing', command: jest('unit') },
  { name: 'integration', needs: 'servers', command: jest('integration', '--maxWorkers=2') },
  // In band, because its tests share one clock and kill shared processes.
  { name: 'system', needs: 'installation', command: jest('system', '--runInBand') },
  { name: 'browser', needs: 'installation', browser: true, command: playwright('browser') },
  { name: 'slow', needs: 'nothing', optional: true, command: jest('slow', '--runInBand') },
  { name: 'system-long', needs: 'installation', optional: true, command: jest('system-long', '--runInBand') },
  {
    name: 'browser-long',
    needs: 'installation',
    browser: true,
    optional: true,
    command: playwright('browser-long'),
  },
  {
    name: 'replicas',
    needs: 'installation',
    browser: true,
    optional: true,
    replicas: 2,
    command: playwright('replicas'),
  },
];

/** `slow` takes in the long suites, unless arguments pick some of its own tests. */
export function chosenSuites(only: string | undefined, args: string[]): Suite[] {
  if (only === 'slow' && args.length === 0) return SUITES.filter(({ optional }) => optional);
  return SUITES.filter(({ name, optional }) => (only ? name === only : !optional));
}

export const SUITE_NAMES = SUITES.map(({ name }) => name);
