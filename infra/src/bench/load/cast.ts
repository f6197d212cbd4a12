import { createHash, randomUUID } from 'node:crypto';
import type { Installation } from '../../installation/installation.ts';
import type { Post } from '../drive.ts';
import { RECORD_LOG } from '../seed.ts';
import { query } from '../stored.ts';
import { readClasses, type TaughtClass } from './classes.ts';
import { LAST_BELL, OPEN_DAYS } from './reference.ts';

const SCHEDULE = `query Schedule($date: Date!) { schedule(date: $date) { id date class { id name } slots { status late version
  student { id studentNumber firstName lastName } items { outcome accommodation { id text } } } } }`;
const CASE_LOAD = `query CaseLoad { caseLoad { id firstName lastName } caseLoadFigures { recentCompletions students { studentId
  unansweredNotProvided openFollowUps overdueFollowUps compliance { rate totalLogs compliantLogs missingLogs } } } }`;

export interface ClassSave extends Post {
  requestId: string;
  slots: number;
}

/** The district's staff, each with a session, and the requests that they have yet to make. */
export class Cast {
  readonly #cookie: string;
  readonly #secret = randomUUID();
  readonly #teachers: string[];
  readonly #managers: string[];
  readonly #unsaved: [TaughtClass, string][];
  readonly #watched: [TaughtClass, string][];
  #reads = 0;
  readonly saved: ClassSave[] = [];
  readonly officerId: string;
  readonly studentId: string;
  /** No other save is of this case manager's students, so a change on their screen has one cause. */
  readonly watcherId: string;

  /** Accounts are opened and sessions written in identity's tables, because 3,400 sign-ins would take minutes. */
  static async of({ url, databases: { logging, identity } }: Installation): Promise<Cast> {
    const users = await query<{ id: string; roles: string[] }>(
      identity?.ownerUrl ?? '',
      'UPDATE users SET active = true RETURNING id, roles',
    );
    const officer = users.find(({ roles }) => roles.includes('COMPLIANCE_OFFICER'));
    const cast = new Cast(url, await readClasses(logging?.ownerUrl ?? ''), officer?.id ?? '');
    await query(
      identity?.ownerUrl ?? '',
      `INSERT INTO sessions (id, token_hash, user_id, created_at, last_active_at)
       SELECT gen_random_uuid(), hash, id, $3, $3 FROM unnest($1::text[], $2::uuid[]) AS given (hash, id)`,
      [
        users.map(({ id }) =>
          createHash('sha256')
            .update(cast.#secret + id)
            .digest('hex'),
        ),
        users.map(({ id }) => id),
        LAST_BELL,
      ],
    );
    return cast;
  }

  private constructor(url: string, classes: TaughtClass[], officerId: string) {
    this.#cookie = `upheld_session_${new URL(url).port}`;
    this.officerId = officerId;
    this.#managers = [
      ...new Set(classes.flatMap(({ students }) => students.map(({ managerId }) => managerId))),
    ];
    this.watcherId = this.#managers[0] ?? '';
    this.studentId = classes[0]?.students[0]?.id ?? '';

    const byTeacher = Map.groupBy(classes, ({ teacherId }) => teacherId);
    // Their ids are random, so this order mixes the schools.
    this.#teachers = [...byTeacher.keys()].sort();
    const meetings = OPEN_DAYS.flatMap((date) =>
      this.#teachers.flatMap((id) =>
        (byTeacher.get(id) ?? []).map((klass): [TaughtClass, string] => [klass, date]),
      ),
    );
    const isWatched = ([{ students }]: [TaughtClass, string]): boolean =>
      students.some(({ managerId }) => managerId === this.watcherId);
    [this.#watched, this.#unsaved] = [
      meetings.filter(isWatched),
      meetings.filter((each) => !isWatched(each)),
    ];
  }

  get unsaved(): number {
    return this.#unsaved.length;
  }

  /** The floor reads the second header. */
  headersOf = (id: string): Post['headers'] => ({
    cookie: `${this.#cookie}=${this.#secret}${id}`,
    'teacher-id': id,
  });

  post = (userId: string, text: string, variables: object = {}): Post => ({
    headers: this.headersOf(userId),
    body: Buffer.from(JSON.stringify({ query: text, variables })),
  });

  /** First entries. A teacher's six classes of a day follow one another. */
  saves = (count: number): ClassSave[] => this.#take(this.#unsaved, count);

  watchedSave = (): ClassSave => this.#take(this.#watched, 1)[0] as ClassSave;

  /** Each teacher in turn reads the two open days. */
  days = (count: number): Post[] =>
    Array.from({ length: count }, () => {
      const turn = this.#reads++;
      const teacherId = this.#teachers[Math.floor(turn / 2) % this.#teachers.length] ?? '';
      return this.post(teacherId, SCHEDULE, { date: OPEN_DAYS[turn % 2] });
    });

  caseLoad = (managerId: string): Post => this.post(managerId, CASE_LOAD);

  caseLoads = (count: number): Post[] =>
    Array.from({ length: count }, (_, turn) =>
      this.caseLoad(this.#managers[turn % this.#managers.length] ?? ''),
    );

  #take(from: [TaughtClass, string][], count: number): ClassSave[] {
    if (from.length < count)
      throw new Error(
        `This district has only ${from.length} more classes to save. Lower --saves or --rounds.`,
      );
    const saves = from.splice(0, count).map(([{ id, teacherId, students }, date]) => {
      const entries = students.map((student) => ({
        studentId: student.id,
        version: 0,
        items: student.items.map((item) => ({ accommodationId: item.id, outcome: 'PROVIDED' })),
      }));
      const input = { requestId: randomUUID(), meetingId: `${id}_${date}`, entries };
      return {
        ...this.post(teacherId, RECORD_LOG, { input }),
        requestId: input.requestId,
        slots: entries.length,
      };
    });
    this.saved.push(...saves);
    return saves;
  }
}
