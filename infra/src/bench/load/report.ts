import { columns, counted } from '../../cli/outcome.ts';
import type { LoadResult } from './measure.ts';

export const TARGETS = { saveRatio: 0.35, dayRatio: 0.2, reportSpeedup: 10, growth: 1.5 };

const ms = (value: number): string => `${value.toFixed(0)} ms`;

export function loadLines(result: LoadResult): string[] {
  const { steady, days, reports, overload, rebuild } = result;
  const verdicts = (Object.keys(TARGETS) as (keyof typeof TARGETS)[]).map((name) => {
    const [value, target] = [result[name], TARGETS[name]];
    if (value === null) return [name, 'not measured: it needs ten schools'];
    return [
      name,
      `${value.toFixed(2)}, which ${(name === 'growth' ? value <= target : value >= target) ? 'meets' : 'misses'} the target of ${target}`,
    ];
  });
  return [
    `${counted(result.schools, 'school')} and ${counted(result.slots, 'slot')}. ${counted(result.savesStored, 'save')}, all found in the database.`,
    '',
    ...columns([
      ...verdicts,
      [
        'Saves a second',
        `${result.savesPerSecond.toFixed(0)}; the floor's ${result.floorSavesPerSecond.toFixed(0)}`,
      ],
      ['Days a second', `${days.perSecond.toFixed(0)}; the floor's ${days.floorPerSecond.toFixed(0)}`],
      ['Compliance by school', `${ms(reports.gatewayMs)}; plain SQL ${ms(reports.plainMs)}`],
      [
        'p95 at a steady rate',
        `save ${ms(steady.save.p95Ms)}, day ${ms(steady.day.p95Ms)}, case load ${ms(steady.caseLoad.p95Ms)}`,
      ],
      ['Save to screen, p95', ms(steady.screenDelay.p95Ms)],
      ['Save beside huge reports, p95', ms(result.savesBesideHugeReports.p95Ms)],
      [
        'Overload',
        `${overload.answered} answered, ${overload.refused} refused in ${ms(overload.refusalP95Ms)} at p95`,
      ],
      [
        'Peak memory, MB',
        Object.entries(result.peakMb)
          .map(([name, mb]) => `${name} ${mb.toFixed(0)}`)
          .join(', '),
      ],
      ['Bytes for a slot', result.bytesPerSlot.toFixed(0)],
      ['Evidence packet', `${result.packetSeconds.toFixed(1)} s`],
      ...(rebuild
        ? [['Rebuild', `${rebuild.seconds.toFixed(0)} s for ${counted(rebuild.slots, 'slot')}`]]
        : []),
    ]),
  ];
}
