import {
  addUser,
  confirmImport,
  GatewayClient,
  previewImport,
  setPassword,
  upload,
} from '@upheld/infra/client';
import { randomUUID } from 'node:crypto';
import { FIRST_WEEK } from '../support/dates.ts';
import { installation } from '../support/installation.ts';
import { absent, meetingOf, save, slotOf } from '../support/meetings.ts';
import { PASSWORD, Person } from '../support/person.ts';
import {
  approveReport,
  download,
  exportOf,
  figures,
  generateReport,
  readReport,
  submitReport,
} from '../support/reports.ts';
import { draftLog, readRecording, record, wavOf } from '../support/voice.ts';
import { type Cast, today, uploadPlan } from './cast.ts';
import { OFFICE_FIELDS } from './office-table.ts';
import { ANALYTICS_FIELDS, ANALYTICS_ROUTES } from './analytics-table.ts';
import { DASHBOARD_FIELDS, DASHBOARD_ROUTES } from './dashboard-table.ts';
import { EVIDENCE_FIELDS, EVIDENCE_ROUTES } from './evidence-table.ts';
import { SIGN_IN_FIELDS } from './sign-in-table.ts';
import { INVITATION_FIELDS } from './invitations-table.ts';
import { PROFILE_FIELDS, PROFILE_ROUTES } from './profile-table.ts';
import { TOKEN_FIELDS } from './tokens-table.ts';
import { USER_FIELDS } from './users-table.ts';
import { TRAINING_FIELDS } from './training-table.ts';
import { AUDIT_FIELDS, AUDIT_ROUTES } from './audit-table.ts';
import { PRIVACY_FIELDS, PRIVACY_ROUTES } from './privacy-table.ts';
import { DOCUMENT_FIELDS, DOCUMENT_ROUTES } from './documents-table.ts';
import { NOTIFICATION_FIELDS } from './notifications-table.ts';
import { FOLLOW_UP_FIELDS } from './follow-ups-table.ts';
import { CALENDAR_FIELDS } from './calendars-table.ts';
import { CASE_FIELDS } from './cases-table.ts';
import { MAPPING_FIELDS, SCHOOL_YEAR_FIELDS } from './mappings-table.ts';
import { RUN_FIELDS, RUN_ROUTES } from './runs-table.ts';
import { ROSTER_FIELDS } from './roster-table.ts';
import {
  ADMINS,
  ANAS_ADMINS,
  ANAS_CLASS,
  ANAS_PEOPLE,
  ANYONE,
  asking,
  AUTHOR_AND_OVERSEERS,
  DISTRICT_ADMINS,
  type Rule,
  rule,
  STAFF,
  TEACHERS,
  UPLOADERS,
} from './rule.ts';

const WEEK = `{ from: "${FIRST_WEEK.from}", to: "${FIRST_WEEK.to}" }`;
const teachersReport = ({ callers }: Cast) => generateReport(callers.teacher, FIRST_WEEK);
const roster = ({ school, callers }: Cast) =>
  school.files({ classes: [{ name: 'Algebra', teachers: [callers.teacher], students: ['Ana', 'Sam'] }] });
const teachersImport = (cast: Cast) => previewImport(cast.callers.teacher, roster(cast));
const silence = wavOf({ seconds: 1 });
const teachersRecording = ({ callers, meeting }: Cast) => record(callers.teacher, meeting, silence);
const newUser = ({ school }: Cast) => {
  const name = randomUUID();
  return {
    email: school.emailOf(name),
    firstName: 'New',
    lastName: name,
    roles: ['TEACHER' as const],
    password: PASSWORD,
  };
};
/** So that ending it leaves the caller's usual session alone. */
const secondSession = async (caller: GatewayClient) =>
  caller instanceof Person ? GatewayClient.signIn(installation.url, caller.email, PASSWORD) : caller;

export const ROOT_FIELDS: Record<string, Rule> = {
  'Query.installation': asking(ANYONE, '{ installation { demo } }'),
  'Query.support': asking(STAFF, '{ support { supportUrl } }'),
  'Query.districtSettings': asking(ADMINS, '{ districtSettings { canChange } }'),
  'Mutation.setDistrictSettings': asking(
    DISTRICT_ADMINS,
    'mutation { setDistrictSettings(input: {}) { canChange } }',
  ),
  'Query.session': asking(ANYONE, '{ session { expiresInSeconds } }'),
  'Mutation.signIn': rule(ANYONE, async (caller, { callers }) =>
    (await secondSession(caller)).graphql(
      `mutation { signIn(username: "${callers.teacher.email}", password: "${PASSWORD}") { expiresInSeconds } }`,
    ),
  ),
  'Mutation.signOut': rule(ANYONE, async (caller) =>
    (await secondSession(caller)).graphql('mutation { signOut }'),
  ),
  'Mutation.extendSession': {
    ...asking(
      STAFF.filter((name) => name !== 'operator'),
      'mutation { extendSession { expiresInSeconds } }',
    ),
    unauthenticated: ['operator'],
  },
  'Mutation.addUser': rule(DISTRICT_ADMINS, (caller, cast) => addUser(caller, newUser(cast))),
  'Mutation.setPassword': rule(['operator'], async (caller, cast) => {
    const user = newUser(cast);
    await addUser(cast.callers.operator, user);
    return setPassword(caller, user.email, PASSWORD);
  }),
  'Query.colleagues': asking(STAFF, '{ colleagues { id } }'),
  'Query.auditRecords': asking(['officer'], '{ auditRecords(first: 1) { nodes { id } } }'),
  'Query.processingRecords': asking([...ADMINS, 'officer'], '{ processingRecords { nodes { id } } }'),

  'Query.schools': asking(STAFF, '{ schools { id } }'),
  'Query.students': asking(STAFF, '{ students { nodes { id } } }'),
  'Query.planStats': asking(STAFF, '{ planStats { studentsWithPlans } }'),
  'Query.overdueReviews': asking(STAFF, '{ overdueReviews { daysOverdue } }'),
  'Query.student': asking(ANAS_PEOPLE, ({ anaId }) => `{ student(id: "${anaId}") { id } }`),
  'Query.class': asking(ANAS_CLASS, ({ meeting }) => `{ class(id: "${meeting.class.id}") { id } }`),
  'Query.imports': asking(UPLOADERS, '{ imports { nodes { id } } }'),
  'Query.import': asking(ANAS_ADMINS, ({ importId }) => `{ import(id: "${importId}") { id } }`),
  'Mutation.startImport': rule(UPLOADERS, async (caller, cast) => {
    // One who may not upload tries with another's file.
    const file = { name: 'classroom.csv', content: 'class_name' };
    const id = await upload(caller, file).catch(() => upload(cast.callers.teacher, file));
    return caller.graphql(`mutation { startImport(input: { fileIds: ["${id}"] }) { id } }`);
  }),
  'Query.planProposal': {
    ...asking(['teacher'], ({ planFileId }) => `{ planProposal(fileId: "${planFileId}") { status } }`),
    notFound: UPLOADERS,
  },
  'Mutation.startPlanImport': {
    ...rule(['teacher', 'schoolAdmin', 'districtAdmin'], async (caller, { planFileId, anaId }) => {
      const fileId = await uploadPlan(caller).catch(() => planFileId);
      const accommodations = [{ text: 'Timer', applies: 'DAILY' }];
      return caller.graphql(
        'mutation ($input: StartPlanImportInput!) { startPlanImport(input: $input) { id } }',
        {
          input: { fileId, studentId: anaId, planType: 'IEP', effectiveDate: today, accommodations },
        },
      );
    }),
    // The operator's uploads are not scanned, so none of them can be a plan's PDF.
    notFound: ['operator'],
  },
  'Mutation.confirmImport': rule(ANAS_ADMINS, async (caller, cast) =>
    confirmImport(caller, (await teachersImport(cast)).id),
  ),
  'Mutation.cancelImport': rule(['teacher', ...ANAS_ADMINS], async (caller, cast) =>
    caller.graphql(`mutation { cancelImport(id: "${(await teachersImport(cast)).id}") { id } }`),
  ),

  'Query.schedule': asking(STAFF, `{ schedule(date: "${today}") { id } }`),
  'Query.logbook': asking(STAFF, '{ logbook { today } }'),
  'Query.logbookDays': asking(STAFF, `{ logbookDays(date: "${today}") { closedFor } }`),
  'Query.meeting': asking(ANAS_CLASS, ({ meeting }) => `{ meeting(id: "${meeting.id}") { id } }`),
  'Query.compliance': rule(STAFF, (caller) => figures(caller, FIRST_WEEK)),
  'Query.gaps': asking(STAFF, `{ gaps(filter: ${WEEK}) { nodes { date } } }`),
  'Mutation.recordLog': rule(['teacher'], async (caller, { callers }) => {
    const meeting = await meetingOf(callers.teacher, 'Algebra', today);
    return save(caller, meeting, [absent(slotOf(meeting, 'Ana'))]);
  }),
  'Mutation.completeDay': asking(TEACHERS, `mutation { completeDay(date: "${today}") { date } }`),
  'Query.reports': asking(STAFF, '{ reports { nodes { id } } }'),
  'Query.report': rule(AUTHOR_AND_OVERSEERS, async (caller, cast) =>
    readReport(caller, await teachersReport(cast)),
  ),
  'Mutation.generateReport': rule(ANAS_PEOPLE, (caller, { anaId }) =>
    generateReport(caller, { ...FIRST_WEEK, studentId: anaId }),
  ),
  'Mutation.submitReport': rule(AUTHOR_AND_OVERSEERS, async (caller, cast) =>
    submitReport(caller, await teachersReport(cast)),
  ),
  'Mutation.approveReport': rule(['officer'], async (caller, cast) =>
    approveReport(caller, await submitReport(cast.callers.teacher, await teachersReport(cast))),
  ),

  'Query.voice': asking(STAFF, '{ voice { noticeAccepted } }'),
  'Query.recordings': asking(TEACHERS, '{ recordings { nodes { id } } }'),
  'Query.recording': rule(['teacher'], (caller, { recordingId }) => readRecording(caller, recordingId)),
  'Mutation.draftLog': rule(['teacher'], (caller, { meeting }) => draftLog(caller, meeting, 'Ana was out.')),
  'Mutation.correctTranscript': asking(
    ['teacher'],
    ({ recordingId }) => `mutation { correctTranscript(id: "${recordingId}", text: "Ana was out.") { id } }`,
  ),
  'Mutation.deleteRecording': rule(['teacher'], async (caller, cast) =>
    caller.graphql(`mutation { deleteRecording(id: "${await teachersRecording(cast)}") }`),
  ),
  'Mutation.acceptVoiceNotice': asking(TEACHERS, 'mutation { acceptVoiceNotice { noticeAccepted } }'),
  'Mutation.setVoiceEnabled': asking(
    ANAS_ADMINS,
    ({ school }) => `mutation { setVoiceEnabled(schoolId: "${school.id}", enabled: true) { id } }`,
  ),

  ...DOCUMENT_FIELDS,
  ...PRIVACY_FIELDS,
  ...AUDIT_FIELDS,
  ...SIGN_IN_FIELDS,
  ...INVITATION_FIELDS,
  ...PROFILE_FIELDS,
  ...TOKEN_FIELDS,
  ...USER_FIELDS,
  ...TRAINING_FIELDS,
  ...EVIDENCE_FIELDS,
  ...ANALYTICS_FIELDS,
  ...DASHBOARD_FIELDS,
  ...RUN_FIELDS,
  ...OFFICE_FIELDS,
  ...NOTIFICATION_FIELDS,
  ...FOLLOW_UP_FIELDS,
  ...CALENDAR_FIELDS,
  ...CASE_FIELDS,
  ...ROSTER_FIELDS,
  ...MAPPING_FIELDS,
  ...SCHOOL_YEAR_FIELDS,
};

const fromMeeting =
  (fields: string) =>
  ({ meeting }: Cast) =>
    `{ meeting(id: "${meeting.id}") { ${fields} } }`;

/** Each is reached from logging, by a field that only the entity's owner has. */
export const ENTITIES: Record<string, Rule> = {
  Student: asking(ANAS_CLASS, fromMeeting('slots { student { plans { id } } }')),
  Class: asking(ANAS_CLASS, fromMeeting('class { daysOfWeek }')),
  School: asking(ANAS_CLASS, fromMeeting('school { ledgerOpensOn voiceEnabled }')),
  User: asking(ANAS_CLASS, fromMeeting('slots { entry { author { roles } } }')),
};

const eachOf = (names: string[], make: (name: string) => [string, Rule][]) =>
  Object.fromEntries(names.flatMap(make));

export const ROUTES: Record<string, Rule> = {
  ...DOCUMENT_ROUTES,
  ...PRIVACY_ROUTES,
  ...AUDIT_ROUTES,
  ...PROFILE_ROUTES,
  ...EVIDENCE_ROUTES,
  ...ANALYTICS_ROUTES,
  ...DASHBOARD_ROUTES,
  ...RUN_ROUTES,
  'GET /events': {
    ...rule(
      STAFF.filter((name) => name !== 'operator'),
      async (caller) => {
        const response = await caller.fetch('/events');
        return response.ok ? response.body?.cancel() : download(caller, '/events');
      },
    ),
    unauthenticated: ['operator'],
  },
  'POST /files/imports': rule(UPLOADERS, (caller) =>
    upload(caller, { name: 'classroom.csv', content: 'class_name' }),
  ),
  'GET /files/templates/classroom.csv': rule(STAFF, (caller) =>
    download(caller, '/files/templates/classroom.csv'),
  ),
  'POST /files/recordings': rule(['teacher'], (caller, { meeting }) => record(caller, meeting, silence)),
  'GET /files/recordings/ID': rule(['teacher'], (caller, { recordingId }) =>
    download(caller, `/files/recordings/${recordingId}`),
  ),
  ...eachOf(['pdf', 'csv', 'xlsx'], (format) => [
    [
      `GET /files/reports/ID.${format}`,
      rule(AUTHOR_AND_OVERSEERS, async (caller, cast) =>
        exportOf(caller, await teachersReport(cast), format),
      ),
    ],
  ]),
  ...eachOf(Object.keys(installation.databases), (service) => [
    [
      `POST /operator/${service}/verify`,
      rule(['operator'], (caller) => caller.post(`/operator/${service}/verify`)),
    ],
    [
      `POST /operator/${service}/rebuild`,
      rule(['operator'], (caller) => caller.post(`/operator/${service}/rebuild`)),
    ],
    [
      `GET /operator/${service}/keys`,
      rule(['operator'], (caller) => caller.get(`/operator/${service}/keys`)),
    ],
    [
      `POST /operator/${service}/keys/rewrap`,
      rule(['operator'], (caller) => caller.post(`/operator/${service}/keys/rewrap`)),
    ],
    [
      `GET /operator/${service}/parked`,
      rule(['operator'], (caller) => download(caller, `/operator/${service}/parked`)),
    ],
  ]),
};
