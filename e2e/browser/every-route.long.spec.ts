import { expect } from '@playwright/test';
import { audit } from './support/audit.ts';
import { test } from './support/district.ts';
import { ivyOf, OF_LINKS, ROLES, SIGNED_IN, type Titles, watch } from './support/routes.ts';
import { signIn } from './support/steps.ts';

const SHOTS = process.env.UPHELD_SCREENSHOTS;
// 640 px is a window of 1,280 at 200% zoom.
const LOOKS = [
  ['dark', 1280],
  ['light', 360],
  ['light', 640],
  ['dark', 360],
] as const;

for (const role of ROLES) {
  test(`every route and tab of ${role} meets WCAG 2.1 AA and fits, in both themes`, async ({
    page,
    district,
    caseSchool,
  }) => {
    test.setTimeout(900_000);
    const { visit, openTab, settled } = watch(page);
    const ivy = await ivyOf(caseSchool);
    const staff: Titles = { TEACHER: caseSchool.teacher, CASE_MANAGER: caseSchool.caseManager };
    await signIn(page, staff[role] ?? (await district.addUser(role)));
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(SIGNED_IN['/']?.[role] ?? '');

    async function check(name: string, heading: string): Promise<void> {
      for (const [index, [theme, width]] of LOOKS.entries()) {
        await page.setViewportSize({ width, height: 800 });
        await page.evaluate((chosen) => (document.documentElement.dataset.theme = chosen), theme);
        await settled(name);
        if (index < 2) await audit(page, `${name}, ${theme}, ${width} px`, heading);
        else
          expect
            .soft(await page.evaluate(() => document.documentElement.scrollWidth), `${name}, ${width} px`)
            .toBe(width);
        if (SHOTS && index < 2)
          await page.screenshot({
            path: `${SHOTS}/${role}-${name.replace('*', 'unknown').replaceAll(/\W+/g, '_')}-${width}.png`,
          });
      }
    }

    const routes = Object.entries(SIGNED_IN).flatMap(([path, titles]) => {
      const heading = titles[role];
      // A page that is the same for everyone is checked as the first role that has it.
      const repeated =
        ['/auth', '/landing'].includes(path) ||
        (role !== 'TEACHER' && ['/training', '/training/practice', '/settings', '*'].includes(path));
      return heading && !repeated ? [[path, heading] as const] : [];
    });
    for (const [path, heading] of [...routes, ...(role === 'TEACHER' ? Object.entries(OF_LINKS) : [])]) {
      await visit(path.replace(':id', ivy).replace('*', '/no/such/page'), heading);
      await check(path, heading);
      for (const tab of (await page.getByRole('tab').all()).slice(1)) {
        await openTab(tab);
        await check(`${path} ${await tab.innerText()}`, heading);
      }
    }
  });
}
