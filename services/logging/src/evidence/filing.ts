import { addDays, datesThrough } from '@upheld/platform/core';
import { closuresAmong, schoolDayOn } from '../calendars/school-calendar.ts';
import { count, figuresOf, noCounts, type Figures } from '../compliance/figures.ts';
import { localTime } from '../reports/formats/local-time.ts';
import { FOREVER, holdsOn, type Class, type Period } from '../roster/roster.ts';
import type { Item } from '../slots/item.ts';
import type {
  Accommodation,
  FiledClass,
  FiledClosure,
  FiledEntry,
  FiledFollowUp,
  FiledSlot,
  LedgerFile,
  Person,
  Span,
} from './ledger-file.ts';
import type { EntryRow, FollowUpRow, LedgerRows, SlotRow } from './ledger-rows.ts';
import { Redactor } from './redactor.ts';

export const spanOf = ({ starts, ends }: Period): Span => ({
  from: starts,
  through: ends === FOREVER ? null : addDays(ends, -1),
});

/** True if all of them hold on some one day. */
export const meet = (...periods: Period[]): boolean =>
  periods.every(({ starts }) => periods.every(({ ends }) => starts < ends));

const keyOf = (row: { class_id: string; date: string }): string => `${row.class_id} ${row.date}`;
const totalsOf = (slots: readonly SlotRow[]): Figures =>
  figuresOf(slots.filter(({ expected }) => expected).reduce(count, noCounts()));

/** Turns stored rows into what may leave the district. Everything that a person wrote passes the redactor here. */
export class Filing {
  private readonly redactor: Redactor;
  private readonly wordings = new Map<string, string>();
  private readonly entries: Map<string, EntryRow[]>;

  constructor(readonly rows: LedgerRows) {
    this.redactor = new Redactor(rows.student, rows.others);
    this.entries = Map.groupBy(rows.entries, keyOf);
  }

  ledger(): LedgerFile {
    const { student, slots, classes, caseLoads, followUps, now } = this.rows;
    const { id, studentNumber, firstName, lastName, school } = student;
    return {
      student: { id, number: studentNumber, firstName, lastName, school },
      timeZone: student.timeZone,
      ledgerOpensOn: student.opensOn,
      asOf: this.time(now),
      totals: totalsOf(slots),
      caseManagers: caseLoads.map((place) => ({ ...this.person(place.manager_id), ...spanOf(place) })),
      classes: classes.map((klass) => this.class(klass)),
      closures: this.closures(),
      slots: slots.filter(({ expected }) => expected).map((slot) => this.slot(slot)),
      noLongerExpected: slots.filter(({ expected }) => !expected).map((slot) => this.slot(slot)),
      followUps: followUps.map((row) => this.followUp(row)),
      redactions: this.redactor.count,
    };
  }

  person(id: string): Person {
    return { id, name: this.rows.names.get(id) ?? (id === 'operator' ? 'Operator' : `User ${id}`) };
  }

  time(instant: Date): string {
    return localTime(this.rows.student.timeZone, instant);
  }

  accommodation({ id, applies, subjects }: Item): Accommodation {
    return { id, text: this.wording(id), applies, subjects };
  }

  private wording(id: string): string {
    const text = this.wordings.get(id) ?? this.redactor.wording(this.rows.student.wordings[id] ?? '');
    this.wordings.set(id, text);
    return text;
  }

  private note(text: string | null | undefined): string | null {
    return text ? this.redactor.note(text) : null;
  }

  private class({ id, name, subject, room, school, schedules }: Class): FiledClass {
    const { period, enrollments, assignments } = this.rows;
    const enrolled = enrollments.filter((row) => row.class_id === id);
    const slots = this.rows.slots.filter((row) => row.class_id === id);
    const matters = (span: Period): boolean =>
      enrolled.some((seat) => meet(span, seat, period)) || slots.some(({ date }) => holdsOn(span, date));
    return {
      id,
      name,
      subject,
      room,
      school: school.name,
      enrolled: enrolled.map(spanOf),
      schedules: schedules
        .filter(matters)
        .map(({ starts, ends, ...hours }) => ({ ...spanOf({ starts, ends }), ...hours })),
      teachers: assignments
        .filter((row) => row.class_id === id && matters(row))
        .map((row) => ({ ...this.person(row.teacher_id), ...spanOf(row), substitute: row.substitute })),
      totals: totalsOf(slots),
    };
  }

  /** They tell a reader why a weekday has no slot. */
  private closures(): FiledClosure[] {
    const { classes, enrollments, period } = this.rows;
    const schools = new Map(classes.map((klass) => [klass.school.id, klass]));
    return [...schools.values()].flatMap(({ school, calendar }) => {
      const seats = enrollments.filter((seat) =>
        classes.some((klass) => klass.id === seat.class_id && klass.school.id === school.id),
      );
      const attended = (school.opensOn ? datesThrough(school.opensOn, school.slotsThrough) : []).filter(
        (date) => holdsOn(period, date) && seats.some((seat) => holdsOn(seat, date)),
      );
      return closuresAmong(calendar, attended).map(({ name, firstDay, lastDay }) => ({
        school: school.name,
        name: this.redactor.wording(name),
        from: firstDay,
        through: lastDay,
      }));
    });
  }

  private slot(row: SlotRow): FiledSlot {
    const calendar = this.rows.classes.find(({ id }) => id === row.class_id)?.calendar;
    const taught = this.rows.assignments.filter(
      (one) => one.class_id === row.class_id && holdsOn(one, row.date),
    );
    return {
      date: row.date,
      classId: row.class_id,
      cycleDay: (calendar && schoolDayOn(calendar, row.date)?.cycleDay) ?? null,
      teachers: [...new Set(taught.map((one) => one.teacher_id))].map((id) => this.person(id)),
      dueAt: this.time(row.due_at),
      status: row.status,
      late: row.late,
      planTypes: row.plan_types,
      planVersionIds: row.plan_version_ids,
      accommodations: row.items.map((item) => this.accommodation(item)),
      entries: (this.entries.get(keyOf(row)) ?? []).map((entry) => this.entry(entry, row.items)),
    };
  }

  private entry({ version, absent, outcomes, words, ...row }: EntryRow, items: readonly Item[]): FiledEntry {
    return {
      version,
      author: this.person(row.author_id),
      bySubstitute: row.by_substitute,
      recordedAt: this.time(row.recorded_at),
      ...(row.device_time && { deviceTime: this.time(row.device_time) }),
      absent,
      items: items.flatMap(({ id }, index) => {
        const outcome = outcomes[index];
        return outcome ? [{ accommodationId: id, outcome, reason: this.note(words?.itemReasons?.[id]) }] : [];
      }),
      note: this.note(words?.note),
      reason: this.note(words?.reason),
      additionalSupports: (words?.additionalSupports ?? []).map((text) => this.redactor.note(text)),
    };
  }

  private followUp({ id, issue, action, status, date, ...row }: FollowUpRow): FiledFollowUp {
    return {
      id,
      issue,
      action,
      status,
      meeting: date && row.class_id ? { date, classId: row.class_id, className: row.class_name ?? '' } : null,
      accommodations: row.accommodation_ids.map((ticked) => this.wording(ticked)),
      owner: this.person(row.owner_id),
      dueOn: row.due_on,
      note: this.note(row.note),
      openedBy: this.person(row.created_by),
      openedAt: this.time(row.created_at),
      closedBy: row.closed_by ? this.person(row.closed_by) : null,
      closedAt: row.closed_at && this.time(row.closed_at),
      resolution: this.note(row.resolution),
    };
  }
}
