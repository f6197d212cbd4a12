import { expect, type Locator, type Page } from '@playwright/test';
import type { Role } from '@upheld/infra/client';
import { auditDialog } from './support/audit.ts';
import { test } from './support/district.ts';
import { ivyOf, ROLES, SIGNED_IN, type Titles, watch } from './support/routes.ts';
import { button, signIn, toast } from './support/steps.ts';

// They open no dialog, and act even though the server is not reached.
const LEFT_ALONE = /^(Sign Out|Close|Cancel|Print|Download|Choose|Start recording|Save|Complete)/;
const SAME_PAGE = ['/auth', '/landing', '/admin', '/queue', '/training/practice', '*'];
// So that a change which hides buttons from this walk is noticed.
const AT_LEAST: Record<Role, number> = { TEACHER: 20, CASE_MANAGER: 15, ADMIN: 40, COMPLIANCE_OFFICER: 20 };

const dialogsOf = (page: Page): Locator => page.locator('[role=dialog], [role=alertdialog]');

/** Other tests' schools are there too, and their names differ only in a random part. */
const kindOf = (name: string): string => name.replaceAll(/[\da-f]{8}|\d+/g, '');

/** Rows' buttons differ only in the row's name, so at most two are taken that begin with the same word. */
async function buttonsIn(area: Locator): Promise<string[]> {
  const names = [...(await area.ariaSnapshot()).matchAll(/- '?button ("(?:[^"\\]|\\.)*")/g)].map(
    ([, name]) => JSON.parse(name?.replaceAll("''", "'") ?? '') as string,
  );
  const byFirst = (words: number, list: string[]): string[][] => [
    ...Map.groupBy(list, (name) => kindOf(name).split(' ', words).join()).values(),
  ];
  const kinds = byFirst(
    2,
    names.filter((name) => !LEFT_ALONE.test(name)),
  ).flatMap((alike) => alike.slice(0, 1));
  return byFirst(1, kinds).flatMap((alike) => alike.slice(0, 2));
}

/** A question is answered with its last button, which is the safe one, unless it offers to discard. */
async function closeDownTo(dialogs: Locator, count: number): Promise<void> {
  const [top, briefly] = [dialogs.last(), { timeout: 1000 }];
  const discard = top.getByRole('button', { name: /^Discard/ });
  await expect(async () => {
    if ((await dialogs.count()) <= count) return;
    if (await discard.isVisible()) await discard.press('Enter', briefly);
    else if ((await top.getAttribute('role', briefly)) === 'dialog')
      await top.page().keyboard.press('Escape');
    else await top.getByRole('button').last().press('Enter', briefly);
    await expect(dialogs).toHaveCount(count, { timeout: 500 });
  }).toPass({ intervals: [0], timeout: 20_000 });
}

for (const role of ROLES) {
  test(`every dialog that ${role} can open meets WCAG 2.1 AA, and takes and returns the focus`, async ({
    page,
    district,
    caseSchool,
  }) => {
    test.setTimeout(900_000);
    const { visit, openTab, settled } = watch(page);
    const ivy = await ivyOf(caseSchool);
    await district.logNotProvided(caseSchool.teacher, 'Geometry', '2026-11-09', 'The copier was down');
    const staff: Titles = { TEACHER: caseSchool.teacher, CASE_MANAGER: caseSchool.caseManager };
    await signIn(page, staff[role] ?? (await district.addUser(role)));
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(SIGNED_IN['/']?.[role] ?? '');
    // Every button is pressed, so none may change anything.
    await page.route('/graphql', (route) =>
      /^mutation/.test(route.request().postDataJSON().query) ? route.abort() : route.continue(),
    );
    const [dialogs, main, menu] = [dialogsOf(page), page.getByRole('main'), page.getByRole('menu')];
    const audited = new Set<string>();
    let scripts = 0;
    page.on('request', (request) => request.resourceType() === 'script' && scripts++);

    async function open(control: Locator, name: string): Promise<void> {
      const [before, scriptsBefore] = [await dialogs.count(), scripts];
      const dialog = dialogs.nth(before);
      await control.press('Enter');
      await settled(name);
      // React holds back a part whose code has just come, and nothing shows meanwhile.
      if (scripts > scriptsBefore) await dialog.waitFor({ timeout: 2000 }).catch(() => undefined);
      if ((await dialogs.count()) <= before) return;

      await settled(name);
      const title = await dialog.evaluate(
        (each) => each.ariaLabel ?? each.querySelector('h2')?.textContent ?? '',
      );
      await expect.soft(dialog.locator(':scope:focus-within'), `${title} takes the focus`).toBeAttached();
      if (!audited.has(kindOf(title))) {
        audited.add(kindOf(title));
        await auditDialog(dialog, `${role}: ${title}`);
        for (const inner of before === 0 ? await buttonsIn(dialog) : []) await tryButton(dialog, inner);
      }
      await closeDownTo(dialogs, before);
      await expect.soft(page.locator(':focus'), `${title} returns the focus`).toBeAttached();
    }

    async function tryButton(area: Locator, name: string): Promise<void> {
      const control = area.getByRole('button', { name, exact: true, disabled: false }).first();
      if (!(await control.isVisible())) return;
      if ((await control.getAttribute('aria-haspopup')) !== 'menu') return open(control, name);
      for (let [index, count] = [0, 1]; index < count; index++) {
        await control.press('Enter');
        await expect(menu).toBeVisible();
        count = await menu.getByRole('menuitem').count();
        await open(menu.getByRole('menuitem').nth(index), name);
        if (!(await control.isVisible())) return;
      }
    }

    for (const [route, titles] of Object.entries(SIGNED_IN)) {
      const heading = titles[role];
      const forEveryone = ['/training', '/settings'].includes(route) && role !== 'TEACHER';
      if (!heading || SAME_PAGE.includes(route) || forEveryone) continue;
      await visit(route.replace(':id', ivy), heading);
      const tabs = await main.getByRole('tab').count();
      for (let tab = 0; tab < Math.max(1, tabs); tab++) {
        if (tab > 0) await openTab(main.getByRole('tab').nth(tab));
        const address = page.url();
        for (const name of await buttonsIn(main)) {
          await tryButton(main, name);
          const failure = button(toast(page), 'Close notification');
          if (await failure.isVisible())
            await failure.dispatchEvent('click', {}, { timeout: 500 }).catch(() => undefined);
          if (page.url() !== address) await visit(address, heading);
        }
      }
    }
    expect(audited.size, [...audited].join(', ')).toBeGreaterThanOrEqual(AT_LEAST[role]);
  });
}
