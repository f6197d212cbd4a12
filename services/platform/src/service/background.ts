import { Injectable, type BeforeApplicationShutdown } from '@nestjs/common';
import { ServiceConfig } from './config.ts';
import { Loop } from './loop.ts';
import { endsWithin, patienceMs } from './stopping.ts';

/** The service's loops. Every worker runs each of them, so a step must be safe beside itself. */
@Injectable()
export class Background implements BeforeApplicationShutdown {
  private readonly loops: { loop: Loop; awaited: boolean }[] = [];
  private stopped?: Promise<unknown>;

  constructor(private readonly config: ServiceConfig) {}

  /** Call it in `onApplicationBootstrap`. A step that is not `awaited` may be cut off when the process stops. */
  run(name: string, step: () => Promise<number>, { awaited = true } = {}): void {
    if (this.config.works && !this.stopped) this.loops.push({ loop: new Loop(name, step), awaited });
  }

  async stop(): Promise<void> {
    const steps = this.loops.flatMap(({ loop, awaited }) => {
      const ended = loop.stop();
      return awaited ? [ended] : [];
    });
    await (this.stopped ??= endsWithin(patienceMs(this.config.settings), Promise.all(steps)));
  }

  beforeApplicationShutdown(): Promise<void> {
    return this.stop();
  }
}
