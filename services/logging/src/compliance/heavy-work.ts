import { Injectable } from '@nestjs/common';
import { AppError } from '@upheld/platform';
import PQueue from 'p-queue';
import type { Filter } from './filter.ts';

const AT_ONCE = 2;
const WAITING = 20;

/** Work that reads every slot of a school or of the district takes turns, so that it leaves the database room for saves. */
@Injectable()
export class HeavyWork {
  private readonly queue = new PQueue({ concurrency: AT_ONCE });

  async run<T>({ classId, studentId, teacherId }: Filter, work: () => Promise<T>): Promise<T> {
    if (classId || studentId || teacherId) return work();
    if (this.queue.size >= WAITING)
      throw new AppError('UNAVAILABLE', 'Too many large reports are being made. Try again in a few minutes.');
    return this.queue.add(work);
  }
}
