import { importLines, TARGETS as IMPORT_TARGETS } from '../bench/import/report.ts';
import type { LoadOptions } from '../bench/load/measure.ts';
import { loadLines, TARGETS as LOAD_TARGETS } from '../bench/load/report.ts';
import type { VoiceOptions } from '../bench/voice/measure.ts';
import { reportLines, TARGETS } from '../bench/voice/report.ts';
import type { Outcome } from '../cli/outcome.ts';
import { ensureBuilt } from '../setup/build.ts';

/** A missed target is reported, but is no failure: it depends on the machine, and on what else runs there. */
export async function load({ build, ...options }: LoadOptions & { build: boolean }): Promise<Outcome> {
  if (build) await ensureBuilt();
  // It imports platform, which exists only after the build.
  const result = await (await import('../bench/load/measure.ts')).measureLoad(options);
  return {
    json: { ...result, targets: LOAD_TARGETS, targetRatio: LOAD_TARGETS.saveRatio },
    lines: loadLines(result),
  };
}

export async function voice({ build, ...options }: VoiceOptions & { build: boolean }): Promise<Outcome> {
  if (options.speech && options.set === 'held-out')
    throw new Error('--speech counts tuning notes, so it needs --set tuning or all.');
  if (build) await ensureBuilt();
  const result = await (await import('../bench/voice/measure.ts')).measureVoice(options);
  return { json: { ...result, targets: TARGETS }, lines: reportLines(result.sets) };
}

export async function documents({ build }: { build: boolean }): Promise<Outcome> {
  if (build) await ensureBuilt();
  const { benchDocuments, documentsLines } = await import('../bench/documents.ts');
  const result = await benchDocuments();
  return { json: result, lines: documentsLines(result) };
}

export async function exportReport({ build, rows }: { build: boolean; rows: number }): Promise<Outcome> {
  if (build) await ensureBuilt();
  const { benchExport, exportLines } = await import('../bench/export/measure.ts');
  const result = await benchExport(rows);
  return { json: result, lines: exportLines(result) };
}

export async function importDistrict({
  build,
  students,
}: {
  build: boolean;
  students: number;
}): Promise<Outcome> {
  if (build) await ensureBuilt();
  const result = await (await import('../bench/import/measure.ts')).benchImport(students);
  return { json: { ...result, targets: IMPORT_TARGETS }, lines: importLines(result) };
}
