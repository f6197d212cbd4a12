import { currentTrace, inSpan, joinTrace } from './spans.ts';

/** For transactions and prepared statements. A span for every statement would drown an import's trace. */
export function traceSql<T>(name: string, work: () => Promise<T>): Promise<T> {
  const parent = currentTrace();
  if (!parent) return work();
  return inSpan(
    joinTrace(parent, `sql ${name}`, { kind: 'CLIENT', attributes: { 'db.system.name': 'postgresql' } }),
    work,
  );
}
