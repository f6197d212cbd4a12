export const topDialog = (): HTMLElement | undefined =>
  [...document.querySelectorAll<HTMLElement>('[role="dialog"], [role="alertdialog"]')].at(-1);

/** What has the focus. A menu closes when its item is chosen, so its button stands for it. */
export function opener(): Element | null {
  const trigger = document.activeElement?.closest('[role="menu"]')?.getAttribute('aria-labelledby');
  return trigger ? document.getElementById(trigger) : document.activeElement;
}

/** The work in a dialog often removes the button that opened it. What surrounds it then takes the focus. */
export function returnFocus(to: Element | null): void {
  if (to instanceof HTMLElement) to.focus();
  if (document.activeElement === document.body)
    (topDialog() ?? document.querySelector('main'))?.focus({ preventScroll: true });
}
