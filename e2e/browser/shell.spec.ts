import { expect } from '@playwright/test';
import { test } from './support/district.ts';
import { button, classSection, operationOf, signIn } from './support/steps.ts';

const FIGURES = /^\d+ of [\d,]+/;

for (const [role, label, links, home, lastToLoad] of [
  [
    'TEACHER',
    'Teacher',
    ['Daily Schedule', 'Week Grid', 'Reports', 'Data Upload', 'Documents', 'Training'],
    '/',
    FIGURES,
  ],
  [
    'ADMIN',
    'Administrator',
    ['Admin Dashboard', 'Students', 'Issues', 'Reports', 'Data Upload'],
    '/',
    'Files in quarantine',
  ],
  [
    'CASE_MANAGER',
    'Case Manager',
    ['Dashboard', 'My Students', 'Issues', 'Reports', 'Documents', 'Training'],
    '/',
    'No students assigned yet.',
  ],
  [
    'COMPLIANCE_OFFICER',
    'Compliance Officer',
    ['Report Queue', 'Analytics', 'Audit', 'Privacy', 'Students'],
    '/queue',
    /No reports are waiting|Submitted by/,
  ],
] as const) {
  test(`the header and home of ${label}`, async ({ page, district }) => {
    await signIn(page, await district.addUser(role));
    await expect(page).toHaveURL(home);
    await expect(page.getByRole('navigation').getByRole('link')).toHaveText([...links]);
    await expect(page.getByText(lastToLoad).first()).toBeVisible();
    await expect(page.getByRole('main').getByRole('alert')).toHaveCount(0);
    for (const width of [1200, 1024, 768, 640, 360]) {
      await page.setViewportSize({ width, height: 800 });
      const overflow = () =>
        page.getByRole('navigation').evaluate((row) => row.scrollWidth - row.clientWidth);
      await expect.poll(overflow).toBe(0);
    }
    await button(page, 'Account').click();
    await expect(page.getByRole('menu')).toContainText(`Robin Vance${label}`);
    await page.getByRole('menuitem', { name: 'Training Center' }).click();
    await expect(page).toHaveURL('/training');
  });
}

test('an unknown or forbidden address leads home', async ({ page, district }) => {
  await signIn(page, await district.addUser('CASE_MANAGER'));
  await page.goto('/data');
  await expect(page.getByRole('heading')).toHaveText('Access Denied');
  await page.goto('/no/such/page');
  await expect(page.getByRole('heading')).toHaveText('404 Page Not Found');
  await page.getByRole('link', { name: 'Go to the home page' }).click();
  await expect(page.getByRole('heading')).toHaveText('My Students');
});

test('someone with several roles reaches every screen, through More', async ({ page, district }) => {
  await signIn(page, await district.addUser(['TEACHER', 'CASE_MANAGER', 'ADMIN']));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Daily Schedule & Logbook');
  const navigation = page.getByRole('navigation');
  const labels = [
    'Daily Schedule',
    'Week Grid',
    'Dashboard',
    'My Students',
    'Admin Dashboard',
    'Issues',
    'Reports',
    'Data Upload',
    'Documents',
    'Analytics',
    'Staffing',
    'Roster',
    'Calendar',
    'Users',
    'District',
    'Privacy',
    'API',
    'Training',
  ];
  for (const [width, shown] of [
    [1280, 5],
    [360, 3],
  ] as const) {
    await page.setViewportSize({ width, height: 800 });
    await expect(navigation.getByRole('link')).toHaveText(labels.slice(0, shown));
    expect(await navigation.evaluate((row) => row.scrollWidth - row.clientWidth)).toBe(0);
    await button(navigation, 'More').click();
    await expect(page.getByRole('menuitem')).toHaveText(labels.slice(shown));
    await page.getByRole('menuitem', { name: 'Staffing' }).click();
    await expect(page).toHaveURL('/staffing');
  }
  await button(navigation, 'More').click();
  await page.getByRole('menuitem', { name: 'My Students' }).click();
  await expect(page.getByText('No students assigned yet.')).toBeVisible();
  await page.getByRole('radio', { name: 'All students' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Students');
});

test('the theme is dark until light is chosen, which is remembered', async ({ page }) => {
  await page.goto('/auth');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await button(page, 'Switch to light theme').click();
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
});

test("the teacher's first screen loads at most 250 kB of JavaScript, sign-in included", async ({
  page,
  school,
}) => {
  await signIn(page, school.teacher);
  await expect(classSection(page, 'Geometry')).toBeVisible();
  const bytes = await page.evaluate(() =>
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
      .filter(({ name }) => name.endsWith('.js'))
      .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
  );
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(250_000);
});

test("the teacher's first screen asks for all its data before any answer has come", async ({
  page,
  school,
}) => {
  const WAVE = ['Today', 'PlanStats', 'VoiceSchools', 'TeacherNews', 'FollowUps', 'UnreadCount'];
  const asked = new Set<string>();
  const wave = Promise.withResolvers<void>();
  await page.route('/graphql', async (route) => {
    const name = operationOf(route.request()) ?? '';
    const signingIn = asked.size === 0 && !WAVE.includes(name) && !/Key|Voice|Recordings/.test(name);
    if (signingIn) return route.continue();
    // Whatever is asked after the first wave is never answered.
    if (WAVE.every((each) => asked.has(each))) return;
    if (asked.add(name) && WAVE.every((each) => asked.has(each))) wave.resolve();
    await wave.promise;
    await route.continue();
  });
  await signIn(page, school.teacher);
  await expect(button(classSection(page, 'Geometry'), 'Voice Log').first()).toBeVisible();
  await expect(button(page, /Compliance Rate/)).toContainText('0 of 15');
  await expect(button(page, /Students with Plans/)).toContainText('2');
});
