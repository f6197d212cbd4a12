import { jest } from '@jest/globals';

export const MINUTES = 60_000;
/** These tests run at the real time, long after the days that they log. */
export const LATE = { reason: 'Entered from paper notes' };

/** The system tests' helpers, acting on the installation in `home`. They find it when they are loaded. */
export async function helpersFor(home: string) {
  process.env.UPHELD_HOME = home;
  jest.resetModules();
  return {
    ...(await import('../api/support/installation.ts')),
    ...(await import('../api/support/dates.ts')),
    ...(await import('../api/support/school.ts')),
    ...(await import('../api/support/meetings.ts')),
    ...(await import('../api/support/reports.ts')),
    ...(await import('../api/support/notifications.ts')),
    documents: await import('../api/support/documents.ts'),
    voice: await import('../api/support/voice.ts'),
  };
}

export type Helpers = Awaited<ReturnType<typeof helpersFor>>;

/** A class of two students with plans, whose first meeting has yet to be logged. */
export async function smallSchool({ School, WEEK_1, meetingOf }: Helpers) {
  const school = new School();
  const teacher = await school.staff('Tess');
  const caseManager = await school.staff('Cam', 'CASE_MANAGER');
  const admin = await school.staff('Ada', 'ADMIN');
  await school.import(WEEK_1.mon, {
    classes: [{ name: 'Algebra', teachers: [teacher], students: ['Ana', 'Ben'] }],
    plans: ['Ana', 'Ben'].map((student) => ({ student, caseManager })),
  });
  return { school, teacher, caseManager, admin, meeting: await meetingOf(teacher, 'Algebra', WEEK_1.mon) };
}

/** Amends the first student's entry again and again, until `stop`, which gives the last acknowledged version. */
export function keepSaving(
  { save, provided }: Helpers,
  { teacher, meeting }: Pick<Awaited<ReturnType<typeof smallSchool>>, 'teacher' | 'meeting'>,
) {
  let [going, latest] = [true, meeting];
  const version = () => latest.slots[0]?.version ?? 0;
  const saving = (async () => {
    while (going) {
      const entries = latest.slots
        .slice(0, 1)
        .map((slot) => ({ ...provided(slot), note: `Note ${slot.version}` }));
      latest = await save(teacher, latest, entries, LATE);
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  })();
  saving.catch(() => undefined);
  return { version, stop: () => ((going = false), saving.then(version)) };
}
