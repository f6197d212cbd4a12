import { Injectable } from '@nestjs/common';
import {
  AppError,
  Clock,
  codeOf,
  Database,
  derivedId,
  EventStore,
  UNIQUE_VIOLATION,
  type Call,
} from '@upheld/platform';
import { keepCalendar, keptCalendarOf, withCalendars } from '../calendars/stored-calendars.ts';
import { noSuchMeeting, parseMeetingId } from '../meetings/meeting-sql.ts';
import { meetingView, type MeetingView } from '../meetings/meeting-view.ts';
import { takesPlace, type Meeting, type Stored } from '../meetings/meeting.ts';
import { requireTeacher } from '../meetings/visibility.ts';
import { CatchUp } from '../slots/catch-up.ts';
import { resultOf } from '../slots/slot-status.ts';
import { meetingLogged, slotOf } from './meeting-logged.ts';
import { recordLog, type RecordLog } from './meeting.decider.ts';
import { LOAD_FOR_SAVE, SAVE, type MeetingToSave } from './save-sql.ts';

export interface SaveRequest extends RecordLog {
  requestId: string;
  meetingId: string;
  recordingIds?: string[] | null;
  deviceTime?: string | null;
  authorId?: string | null;
}

// Another save of the meeting, or a change of its slots, came between the load and the write.
const RACES = [UNIQUE_VIOLATION, '40001', '40P01'];
// Each lost race is another writer's success, so this bounds the writers that one meeting can have at once.
const MAX_ATTEMPTS = 40;

@Injectable()
export class EntriesService {
  private readonly load: (values: unknown[]) => Promise<Stored<MeetingToSave> | undefined>;
  private readonly write: (values: unknown[]) => Promise<unknown>;

  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly catchUp: CatchUp,
    private readonly clock: Clock,
  ) {
    this.load = database.share(LOAD_FOR_SAVE);
    this.write = database.share(SAVE);
  }

  async record(call: Call, request: SaveRequest): Promise<MeetingView> {
    call.about('Meeting', request.meetingId);
    if ((request.authorId ?? call.principal.id) !== call.principal.id)
      throw new AppError(
        'UNAUTHENTICATED',
        'This log was written by someone else, who must sign in to send it.',
      );
    await this.catchUp.toToday();

    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      try {
        const meeting = await this.save(call.principal.id, request);
        call.saw(meeting.slots.map(({ student }) => student.id));
        return meetingView(meeting, true, this.clock.now());
      } catch (error) {
        if (!RACES.includes(codeOf(error))) throw error;
      }
    }
    throw new AppError('UNAVAILABLE', 'Too many saves of this class came at once. Try again.');
  }

  private async save(teacherId: string, request: SaveRequest): Promise<Meeting> {
    const { classId, date } = parseMeetingId(request.meetingId);
    const stream = `meeting/${request.meetingId}`;
    // The log is unique on event id, so a repeated request can never be stored twice.
    const id = derivedId('recordLog', teacherId, request.requestId);

    const loaded = await this.load([classId, date, teacherId, stream, id, keptCalendarOf(classId)]);
    if (!loaded) throw noSuchMeeting();
    const { calendarId } = loaded.class.school;
    if (calendarId && loaded.newCalendar) keepCalendar(calendarId, loaded.newCalendar);
    const [meeting] = await withCalendars(this.database, [loaded]);
    if (!meeting) throw noSuchMeeting();
    requireTeacher(meeting, teacherId);
    if (meeting.savedIn === stream) return meeting;
    if (meeting.savedIn) throw new AppError('BAD_USER_INPUT', 'This requestId was used for another meeting.');
    if (!takesPlace(meeting)) throw noSuchMeeting();

    // An erased student has no key. Their outcomes are kept, so that the rest of the class can still be saved.
    const attested = recordLog(meeting, request, this.clock.now()).map((entry) =>
      meeting.erasedIds.includes(entry.studentId) ? { ...entry, words: null } : entry,
    );
    const { head, author, bySubstitute } = meeting;
    const event = this.store.stamp(
      {
        id,
        stream,
        version: (head?.version ?? 0) + 1,
        ...meetingLogged(meeting, attested, request),
      },
      { actor: teacherId, tag: request.requestId },
    );
    const rows = attested.map((entry) => ({
      ...entry,
      result: resultOf(entry),
      itemSetId: slotOf(meeting, entry).itemSet.id,
    }));
    const stored = await this.store.single(event, head && Buffer.from(head.hash, 'hex'));
    await this.write([
      ...stored,
      classId,
      date,
      meeting.class.school.id,
      JSON.stringify(rows),
      bySubstitute,
      request.deviceTime,
    ]);

    const recordedAt = event.at.toISOString();
    for (const entry of attested)
      slotOf(meeting, entry).entries.push({
        ...entry,
        author,
        bySubstitute,
        recordedAt,
        deviceTime: request.deviceTime,
      });
    return meeting;
  }
}
