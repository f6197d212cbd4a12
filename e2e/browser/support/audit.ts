import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

export async function audit(page: Page, screen: string, lastToLoad: string | RegExp): Promise<void> {
  await expect(page.getByText(lastToLoad).filter({ visible: true }).last()).toBeVisible();
  const { violations } = await new AxeBuilder({ page })
    // Otherwise each run opens a second page, which only matters for frames of other origins.
    .setLegacyMode()
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'])
    .analyze();
  expect
    .soft(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      screen,
    )
    .toEqual([]);
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth), screen)
    .toBe(page.viewportSize()?.width);
}
