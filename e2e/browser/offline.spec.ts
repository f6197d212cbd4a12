import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { managedNonce } from '@noble/ciphers/utils.js';
import { type BrowserContext, expect, type Page } from '@playwright/test';
import { randomUUID } from 'node:crypto';
import { audit } from './support/audit.ts';
import { test } from './support/district.ts';
import { withMicrophone } from './support/microphone.ts';
import {
  button,
  classSection,
  group,
  openQuickLog,
  outcome,
  saveLog,
  signIn,
  signOut,
} from './support/steps.ts';

test.use({ serviceWorkers: 'allow', launchOptions: withMicrophone('allow') });

const NOTE = 'Came in after the bell';
const unsent = (page: Page) => page.getByRole('list', { name: 'Saves on this device' });

/** All that the site keeps in IndexedDB, by name. */
const onDevice = (page: Page): Promise<Record<string, string>> =>
  page.evaluate(async () => {
    const done = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const store = (await done(indexedDB.open('upheld'))).transaction('kept').objectStore('kept');
    const [names, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    return Object.fromEntries(
      names.flatMap((name, index) => (values[index] ? [[name, JSON.stringify(values[index])]] : [])),
    );
  });

async function openDayThenLoseNetwork(page: Page, context: BrowserContext, email?: string): Promise<void> {
  if (email) await signIn(page, email);
  await expect(classSection(page, 'Geometry')).toBeVisible();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
}

async function logGeometry(page: Page): Promise<void> {
  const log = await openQuickLog(page, 'Geometry');
  await button(log, 'Mark all provided').click();
  await button(group(log, 'Omar Haddad'), 'Note or support').click();
  await log.getByLabel('Notes').fill(NOTE);
  await saveLog(log);
  await expect(classSection(page, 'Geometry')).toContainText('Waiting to send');
}

async function historyOfOmar(page: Page) {
  await button(page, 'Omar Haddad').click();
  return page.getByRole('list', { name: 'History' }).locator('> li');
}

test('a class logged with no network outlasts a reload, and is then saved exactly once', async ({
  page,
  context,
  school,
}) => {
  await openDayThenLoseNetwork(page, context, school.teacher);
  await page.reload();
  await expect(page.getByText('You can go on logging')).toBeVisible();
  await logGeometry(page);
  await page.reload();
  await audit(page, 'the day with no network', 'Waiting to send');

  const kept = await onDevice(page);
  expect(Object.keys(kept).map((name) => name.split('/')[0])).toEqual(['days', 'session', 'unsent']);
  for (const secret of [NOTE, 'Omar', 'Front row']) {
    for (const form of [secret, Buffer.from(secret).toString('hex')])
      expect(JSON.stringify(kept)).not.toContain(form);
  }

  // A change replaces the save that waits, and a second tab sends it too.
  await button(unsent(page), 'Change').click();
  const log = page.getByRole('dialog', { name: 'Quick Log: Geometry' });
  await expect(log.getByLabel('Notes')).toHaveValue(NOTE);
  await outcome(log, 'Front row seat', 'Refused').check();
  await saveLog(log);
  const second = await context.newPage();
  await second.goto('/');
  await expect(unsent(second)).toContainText('Waiting to send');

  await context.setOffline(false);
  await expect(classSection(page, 'Geometry').getByText('Logged', { exact: true })).toBeVisible();
  await second.close();
  await page.reload();
  // The server's clock is weeks from the browser's, so both times show.
  await expect(await historyOfOmar(page)).toHaveText([
    /Logged by June Park.*by their device's clock.*Refused.*Came in after the bell/,
  ]);
  await page.keyboard.press('Escape');
  await signOut(page);
  await expect.poll(() => onDevice(page)).toEqual({});
});

test("a waiting save that meets a co-teacher's entry is shown beside it", async ({
  page,
  context,
  browser,
  school,
}) => {
  await openDayThenLoseNetwork(page, context, school.teacher);
  await logGeometry(page);

  const other = await browser.newPage({ serviceWorkers: 'block' });
  await signIn(other, school.coTeacher);
  const theirs = await openQuickLog(other, 'Geometry');
  await group(theirs, 'Omar Haddad').getByLabel('Absent').check();
  await saveLog(theirs);
  await other.close();

  await context.setOffline(false);
  await expect(unsent(page)).toContainText('Needs attention');
  await page.reload();
  await button(page, 'Account').click();
  await page.getByRole('menuitem', { name: 'Logout' }).click();
  await audit(page, 'the warning at sign-out', '1 log or recording has not been sent');
  await button(page, 'Stay logged in').click();

  await button(unsent(page), 'Resolve').click();
  const log = page.getByRole('dialog', { name: 'Quick Log: Geometry' });
  await expect(log.getByRole('region', { name: 'On record' })).toContainText('Absent');
  await expect(log.getByRole('region', { name: 'Your version' })).toContainText(NOTE);
  await button(log, 'Use mine as a correction').click();
  await saveLog(log);
  await expect(unsent(page)).toBeHidden();
  await expect(await historyOfOmar(page)).toHaveText([/Corrected by June Park/, /Logged by Theo Bell/]);
});

test('a save and a recording outlast the session, and are sent only for their teacher', async ({
  page,
  context,
  school,
}) => {
  await page.clock.install();
  await signIn(page, school.teacher);
  await page.request.post('/graphql', {
    data: { query: 'mutation { acceptVoiceNotice { noticeAccepted } }' },
  });
  await page.reload();
  await openDayThenLoseNetwork(page, context);
  await logGeometry(page);
  const voice = await openQuickLog(page, 'Physics');
  await button(voice, 'Start recording').click();
  await expect(voice.getByRole('timer')).toHaveText(/0:0[2-9]/);
  await button(voice, 'Stop recording').click();
  await expect(voice).toContainText('The audio is kept on this device');

  await page.clock.fastForward('30:05');
  await expect(page.getByText('Your session has ended')).toBeVisible();
  expect(Object.keys(await onDevice(page)).map((name) => name.split('/')[2])).toEqual(['save', 'take']);
  await context.clearCookies();
  await context.setOffline(false);

  await signIn(page, school.coTeacher);
  await expect(classSection(page, 'Geometry')).toContainText('0 of 2');
  await expect(unsent(page)).toBeHidden();
  await signOut(page);

  await signIn(page, school.teacher);
  await expect(unsent(page)).toContainText('Saved');
  await expect.poll(async () => Object.keys(await onDevice(page))).toEqual(['days', 'session']);
  const listed = await page.request.post('/graphql', {
    data: { query: '{ recordings(unconfirmed: true) { nodes { id } } }' },
  });
  expect((await listed.json()).data.recordings.nodes).toHaveLength(1);
  await expect(await historyOfOmar(page)).toHaveText([/Logged by June Park/]);
});

test('a save that the first release left on the device is sent', async ({ page, school }) => {
  await signIn(page, school.teacher);
  const query = `{ profile { id unsavedWorkKey }
    schedule(date: "2026-11-10") { id class { name } slots { version student { id firstName lastName } items { accommodation { id text } } } } }`;
  const { profile, schedule } = (await (await page.request.post('/graphql', { data: { query } })).json())
    .data;
  const meeting = schedule.find((each) => each.class.name === 'Geometry');
  const slot = meeting.slots.find(({ student }) => student.firstName === 'Omar');
  const studentId = slot.student.id;

  // This is the stored format, written out without the app's code. It must never be changed to suit the app.
  const entries = [{ studentId, version: 0, absent: true, note: NOTE }];
  const save = JSON.stringify({
    input: { requestId: randomUUID(), meetingId: meeting.id, authorId: profile.id, entries },
    className: 'Geometry',
    date: '2026-11-10',
    seen: { [studentId]: slot },
  });
  const cipher = managedNonce(xchacha20poly1305)(Buffer.from(profile.unsavedWorkKey, 'hex'));
  const sealed = Buffer.from(cipher.encrypt(Buffer.from(save))).toString('hex');
  await expect(classSection(page, 'Geometry')).toBeVisible();
  await expect.poll(() => onDevice(page).then(Object.keys)).toContain('session');
  await page.evaluate(
    ([name, value]) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('upheld');
        opening.onsuccess = () => {
          const transaction = opening.result.transaction('kept', 'readwrite');
          transaction.objectStore('kept').put(value, name);
          transaction.oncomplete = () => resolve(null);
        };
      }),
    [`unsent/${profile.id}/save/${meeting.id}`, sealed],
  );

  await page.reload();
  await expect(unsent(page)).toContainText('Saved');
  await expect(await historyOfOmar(page)).toHaveText([/Logged by June Park.*Absent.*Came in after the bell/]);
});
