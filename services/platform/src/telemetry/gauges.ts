import { Injectable } from '@nestjs/common';
import { Gauge, Registry } from 'prom-client';
import { log } from './log.ts';
import { patient } from './patient.ts';

export type Sample<Name extends string> = [name: Name, value: number, labels?: Record<string, string>];

/** Gauges that one reading sets. */
export interface GaugeSet<Name extends string> {
  gauges: Record<Name, { help: string; labels?: string[] }>;
  read(): Promise<Sample<NoInfer<Name>>[]>;
  /** What is reported when the reading fails or is slow. Without it, nothing is known. */
  otherwise?: Sample<NoInfer<Name>>[];
  /** How long a reading serves, for one that costs too much to take at every scrape. */
  keepMs?: number;
}

/** Reads the stores when Prometheus asks. A scrape neither fails nor waits long for a store that is down. */
@Injectable()
export class Gauges {
  private readonly sets: GaugeSet<string>[] = [];

  /** Call it in `onModuleInit`. Several sets may report one gauge, each with labels of its own. */
  define<Name extends string>(set: GaugeSet<Name>): void {
    this.sets.push({ ...set, read: patient(() => set.read(), set.keepMs) });
  }

  /** In Prometheus's text format. Nothing is carried over from the scrape before, so no figure is stale. */
  async scrape(processName: string): Promise<string> {
    const readings = await Promise.all(
      this.sets.map(({ gauges, read, otherwise = [] }) =>
        read().catch((err: unknown) => {
          log.debug({ err }, `${Object.keys(gauges)[0]} could not be measured`);
          return otherwise;
        }),
      ),
    );

    const registry = new Registry();
    registry.setDefaultLabels({ process: processName });
    const made = new Map<string, Gauge>();
    for (const [name, { help, labels = [] }] of this.sets.flatMap(({ gauges }) => Object.entries(gauges))) {
      if (made.has(name)) continue;
      const gauge = new Gauge({ name, help, labelNames: labels, registers: [registry] });
      // With no labels it would start at 0, which is good news.
      if (labels.length === 0) gauge.set(NaN);
      made.set(name, gauge);
    }
    for (const [name, value, labels = {}] of readings.flat()) made.get(name)?.set(labels, value);
    return registry.metrics();
  }
}

/** What has never happened is infinitely old, so that an alert on its age fires. */
export const secondsSince = (then: Date | null | undefined, now: Date): number =>
  then ? Math.max(0, Math.floor((now.getTime() - then.getTime()) / 1000)) : Infinity;
