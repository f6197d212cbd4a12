import type { Test } from '@jest/test-result';
import Sequencer from '@jest/test-sequencer';

/** These rebuild, verify or search the whole installation, which takes longer with every school that another file adds. */
const FIRST = [
  'access/table',
  'access/paths',
  'access/reach',
  'tokens/scopes',
  'event-log',
  'privacy/every-service',
  'faults',
  'privacy/erasure',
  'ledger/changes',
];

function rank({ path }: Test): number {
  const index = FIRST.findIndex((name) => path.endsWith(`/e2e/api/${name}.test.ts`));
  return index < 0 ? FIRST.length : index;
}

export default class WholeInstallationFirst extends Sequencer {
  override async sort(tests: Test[]): Promise<Test[]> {
    return (await super.sort(tests)).toSorted((a, b) => rank(a) - rank(b));
  }
}
