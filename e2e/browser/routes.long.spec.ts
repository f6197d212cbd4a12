import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { test } from './support/district.ts';
import { ivyOf, OF_LINKS, ROLES, SIGNED_IN, type Titles, watch } from './support/routes.ts';
import { signIn } from './support/steps.ts';

const APP = new URL('../../web/src/app/', import.meta.url);
const { screens } = (await import(new URL('screens.ts', APP).href)) as { screens: { path: string }[] };

test("the tables hold every one of the app's routes", () => {
  const written = ['app.tsx', 'shell.tsx'].flatMap((file) =>
    [...readFileSync(new URL(file, APP), 'utf8').matchAll(/\bpath="(.+?)"/g)].map(([, path]) => path),
  );
  expect(new Set(Object.keys({ ...SIGNED_IN, ...OF_LINKS }))).toEqual(
    new Set([...written, ...screens.map(({ path }) => path)]),
  );
});

for (const role of ROLES) {
  test(`every route, as ${role}`, async ({ page, district, caseSchool }) => {
    const { visit, errors } = watch(page);
    const ivy = await ivyOf(caseSchool);
    const staff: Titles = { TEACHER: caseSchool.teacher, CASE_MANAGER: caseSchool.caseManager };
    await signIn(page, staff[role] ?? (await district.addUser(role)));
    // The app is still on its way from `/` to the role's home, and a visit would cut across that.
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(SIGNED_IN['/']?.[role] ?? '');
    for (const [path, titles] of Object.entries(SIGNED_IN)) {
      await visit(path.replace(':id', ivy).replace('*', '/no/such/page'), titles[role] ?? 'Access Denied');
    }
    for (const [path, heading] of Object.entries(OF_LINKS)) await visit(path, heading);
    expect(errors).toEqual([]);
  });
}

test('every route, signed out', async ({ page }) => {
  const { visit, errors } = watch(page);
  await page.goto('/landing');
  const front = String(await page.getByRole('heading', { level: 1 }).textContent());
  for (const path of Object.keys(SIGNED_IN).filter((each) => each !== '/auth')) {
    await visit(path.replace('*', '/no/such/page'), front);
    await expect(page).toHaveURL(path === '/' ? '/' : '/landing');
  }
  await visit('/auth', 'Sign In');
  for (const [path, heading] of Object.entries(OF_LINKS)) await visit(path, heading);
  expect(errors).toEqual([]);
});
