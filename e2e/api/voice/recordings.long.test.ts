import { beforeAll, describe, expect, it } from '@jest/globals';
import { eventually } from '@upheld/platform/testing';
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { WEEK_1, WEEK_2 } from '../support/dates.ts';
import { installation, operator, sql, startOn } from '../support/installation.ts';
import { absent, meetingOf, reread, save, slotOf } from '../support/meetings.ts';
import { download } from '../support/reports.ts';
import { School } from '../support/school.ts';
import {
  correctTranscript,
  draftLog,
  finished,
  readRecording,
  record,
  spokenNote,
  wavOf,
} from '../support/voice.ts';

const today = WEEK_2.tue;
const school = new School();
const silence = wavOf({ seconds: 2 });
const [TIME, SEAT, NOTES] = ['Extended time on assignments', 'Preferential seating', 'Copy of class notes'];
let teacher, coTeacher, meeting;

const idOf = (name) => slotOf(meeting, name).student.id;
const fileOf = (id) => join(installation.home, 'blobs/transcription', id.slice(0, 2), id);
const refusal = (code, message = /./) => ({ code, message: expect.stringMatching(message) });
const outcomesOf = ({ entries }) =>
  Object.fromEntries(
    entries.map(({ student, absent, items }) => [
      meeting.slots.find((slot) => slot.student.id === student.id).student.firstName,
      absent ? 'absent' : Object.fromEntries(items.map((item) => [item.accommodation.text, item.outcome])),
    ]),
  );

startOn(today);
beforeAll(async () => {
  [teacher, coTeacher] = [await school.staff('Tess'), await school.staff('Cole')];
  await school.import(WEEK_1.mon, {
    classes: [{ name: 'Algebra', teachers: [teacher, coTeacher], students: ['Ana', 'Minh', 'Zoë'] }],
    plans: [
      { student: 'Ana', fullName: 'Ana Reyes', accommodations: [TIME, SEAT] },
      { student: 'Minh', fullName: 'Minh Tran', accommodations: [NOTES], type: '504' },
      { student: 'Zoë', fullName: 'Zoë Walker' },
    ],
  });
  meeting = await meetingOf(teacher, 'Algebra', today);
});

it('stores a repeated upload once, also when the copies arrive together', async () => {
  const requestId = randomUUID();
  const upload = (by) => record(by, meeting, silence, requestId);
  const ids = [...(await Promise.all([teacher, teacher, teacher].map(upload))), await upload(teacher)];
  expect(new Set(ids).size).toBe(1);
  const theirs = await upload(coTeacher);
  expect(theirs).not.toBe(ids[0]);
  const remove = 'mutation ($id: ID!) { deleteRecording(id: $id) }';
  await teacher.graphql(remove, { id: ids[0] });
  await coTeacher.graphql(remove, { id: theirs });
});

describe('a spoken note', () => {
  let id, recording;
  beforeAll(async () => {
    id = await record(teacher, meeting, spokenNote());
    recording = await finished(teacher, id);
  }, 300_000);

  it('is drafted through real Whisper, and is no entry', async () => {
    expect(recording).toMatchObject({ status: 'READY', transcript: expect.stringMatching(/extended time/i) });
    expect(outcomesOf(recording.draft)).toEqual({
      Ana: { [TIME]: 'PROVIDED', [SEAT]: 'PROVIDED' },
      Minh: { [NOTES]: 'REFUSED' },
      Zoë: 'absent',
    });
    expect((await reread(teacher, meeting)).slots.map(({ version }) => version)).toEqual([0, 0, 0]);
  });

  it('carries its fields', () => {
    expect(recording).toMatchObject({
      retentionPeriod: 365,
      consentObtained: false,
      planTypes: ['IEP', '504'],
    });
    expect(recording.studentIds.toSorted()).toEqual(['Ana', 'Minh', 'Zoë'].map(idOf).toSorted());
    expect(Date.parse(recording.scheduledDeletionAt) - Date.parse(recording.recordedAt)).toBe(
      365 * 86_400_000,
    );
  });

  it('plays back as it was sent, and is stored with no sound or word in the clear', async () => {
    const { bytes, headers } = await download(teacher, recording.audioUrl);
    expect(bytes.equals(spokenNote())).toBe(true);
    expect(headers.get('content-type')).toBe('audio/wav');
    expect(readFileSync(fileOf(id)).includes(spokenNote().subarray(20_000, 20_064))).toBe(false);

    const stored = await sql(
      'transcription',
      'SELECT data || sealed AS bytes FROM events UNION ALL SELECT envelope FROM outbox',
    );
    const logs = ['transcription', 'speech'].map((name) =>
      readFileSync(join(installation.home, `logs/${name}.log`)),
    );
    for (const text of [...stored.map((row) => row.bytes), ...logs])
      expect(String(text)).not.toMatch(/xtended time|Reyes/);
  });

  it('is served in ranges, as Safari needs', async () => {
    const response = await teacher.fetch(recording.audioUrl, { headers: { range: 'bytes=8-11' } });
    expect([response.status, await response.text()]).toEqual([206, 'WAVE']);
    expect(response.headers.get('content-range')).toBe(`bytes 8-11/${spokenNote().length}`);
  });

  it('does not open for a co-teacher', async () => {
    await expect(readRecording(coTeacher, id)).rejects.toMatchObject(refusal('FORBIDDEN'));
    expect(await coTeacher.graphql('{ recordings { nodes { id } } }')).toEqual({ recordings: { nodes: [] } });
  });

  it('is drafted again when corrected, and keeps what the model wrote', async () => {
    const corrected = await correctTranscript(teacher, id, 'Minh was absent.');
    expect(corrected).toMatchObject({ transcript: 'Minh was absent.', originalText: recording.transcript });
    expect(outcomesOf(corrected.draft)).toEqual({ Minh: 'absent' });
  });

  it("is confirmed by its own teacher's save, and by no other", async () => {
    const requestId = randomUUID();
    await save(coTeacher, meeting, [absent(slotOf(meeting, 'Zoë'))], { recordingIds: [id] });
    await save(teacher, meeting, [absent(slotOf(meeting, 'Minh'))], {
      requestId,
      recordingIds: [id, randomUUID()],
    });
    await eventually(async () => expect((await readRecording(teacher, id)).dailyLogId).toBe(requestId));
    expect(await teacher.graphql('{ recordings(unconfirmed: true) { nodes { id } } }')).toEqual({
      recordings: { nodes: [] },
    });
  });

  it('loses its audio and its key when deleted, also after a rebuild, while the entry stays', async () => {
    await teacher.graphql(`mutation { deleteRecording(id: "${id}") }`);
    await operator.post('/operator/transcription/rebuild');

    await expect(readRecording(teacher, id)).rejects.toMatchObject(refusal('NOT_FOUND'));
    expect(await teacher.graphql('{ recordings { nodes { id } } }')).toEqual({ recordings: { nodes: [] } });
    expect(existsSync(fileOf(id))).toBe(false);
    const keys = await sql(
      'transcription',
      'SELECT length(wrapped) FROM subject_keys WHERE subject LIKE $1',
      [`%${id}`],
    );
    expect(keys).toEqual([{ length: 0 }]);
    expect(await operator.post('/operator/transcription/verify')).toMatchObject({ problems: [] });
    expect(slotOf(await reread(teacher, meeting), 'Minh').status).toBe('EXCUSED');
  });
});

it('hears nothing in silence', async () => {
  expect(await finished(teacher, await record(teacher, meeting, silence))).toMatchObject({
    status: 'FAILED',
    failure: expect.stringMatching(/Nothing was heard/),
    transcript: null,
    draft: null,
  });
});

it.each([
  ['no audio', () => Buffer.alloc(0), /empty/i],
  ['text', () => Buffer.from('This is no sound at all. '.repeat(100)), /audio/i],
  ['over ten minutes', () => wavOf({ seconds: 605 }), /10 minutes/],
  ['over 25 MB', () => Buffer.alloc(25 * 2 ** 20 + 1), /25 MB/],
])('refuses %s, and stores nothing', async (_name, audio, cause) => {
  const count = () => sql('transcription', 'SELECT count(*) FROM subject_keys');
  const before = await count();
  await expect(record(teacher, meeting, audio())).rejects.toMatchObject(refusal('BAD_USER_INPUT', cause));
  expect(await count()).toEqual(before);
});

it('refuses a meeting in the future, or one that does not exist', async () => {
  const future = await meetingOf(teacher, 'Algebra', WEEK_2.wed);
  await expect(record(teacher, future, silence)).rejects.toMatchObject(refusal('BAD_USER_INPUT', /future/));
  await expect(draftLog(teacher, { id: 'none' }, 'Ana was out')).rejects.toMatchObject(refusal('NOT_FOUND'));
});

it("takes words that name nobody to be about the sheet's student", async () => {
  const draft = await draftLog(teacher, meeting, "Didn't want the notes.", idOf('Minh'));
  expect(outcomesOf(draft)).toEqual({ Minh: { [NOTES]: 'REFUSED' } });
  await expect(draftLog(teacher, meeting, 'Absent', randomUUID())).rejects.toMatchObject(
    refusal('BAD_USER_INPUT'),
  );
});

it('remembers that a teacher accepted the notice', async () => {
  await teacher.graphql('mutation { acceptVoiceNotice { noticeAccepted } }');
  expect(await coTeacher.graphql('{ voice { noticeAccepted } }')).toEqual({
    voice: { noticeAccepted: false },
  });
  expect(await readRecording(teacher, await record(teacher, meeting, silence))).toMatchObject({
    consentObtained: true,
  });
});

it('refuses audio, but drafts typed text, while voice is off at the school', async () => {
  const turn = (enabled) =>
    operator.graphql(
      `mutation { school: setVoiceEnabled(schoolId: "${school.id}", enabled: ${enabled}) { voiceEnabled } }`,
    );
  expect(await turn(false)).toEqual({ school: { voiceEnabled: false } });
  await expect(record(teacher, meeting, silence)).rejects.toMatchObject(refusal('FORBIDDEN', /turned off/));
  expect(outcomesOf(await draftLog(teacher, meeting, 'Ana was out.'))).toEqual({ Ana: 'absent' });

  await turn(true);
  expect(await record(teacher, meeting, silence)).toEqual(expect.any(String));
});
