import clsx from 'clsx';
import { Check, Dot, Hand, type LucideIcon, Minus, X } from 'lucide-react';
import type { EntryFragment, ItemFragment, Outcome, SlotFragment } from '../../generated/graphql.ts';
import { dateTime } from '../../ui/dates.ts';
import { toneText } from '../../ui/tone.ts';
import { dotted, fullName } from '../../ui/words.ts';
import { appliesLabels, outcomes } from './vocabulary.ts';

const icons: Record<Outcome, LucideIcon> = {
  PROVIDED: Check,
  REFUSED: Hand,
  NOT_APPLICABLE: Minus,
  NOT_PROVIDED: X,
};

function ItemLine({ item: { accommodation, outcome, reason } }: { item: ItemFragment }) {
  const Icon = outcome ? icons[outcome] : Dot;
  const remark = outcome
    ? outcomes[outcome].label + (reason ? `: ${reason}` : '')
    : accommodation.applies !== 'DAILY' && appliesLabels[accommodation.applies];
  const tone = outcome && outcome !== 'NOT_APPLICABLE' ? outcomes[outcome].tone : 'neutral';
  return (
    <li className="flex gap-1.5">
      <Icon className={clsx('mt-0.5', toneText[tone])} />
      <span className="min-w-0">
        <span className="mr-1">{accommodation.text}</span>{' '}
        {remark && <span className={clsx('inline-block max-w-full text-xs', toneText[tone])}>{remark}</span>}
      </span>
    </li>
  );
}

/** Accommodations, each with its outcome where it has one. */
export function ItemList({ items }: { items: ItemFragment[] }) {
  return (
    <ul className="flex flex-col gap-0.5">
      {items.map((item) => (
        <ItemLine key={item.accommodation.id} item={item} />
      ))}
    </ul>
  );
}

function Remark({ label, text }: { label: string; text: string | null }) {
  if (!text) return null;
  return (
    <p className="mt-1 whitespace-pre-wrap">
      <span className="text-muted">{label}: </span>
      {text}
    </p>
  );
}

export function EntryContent({
  entry,
}: {
  entry: Pick<EntryFragment, 'absent' | 'items' | 'note' | 'additionalSupports'>;
}) {
  return (
    <div>
      {entry.absent ? <p>Absent</p> : <ItemList items={entry.items} />}
      <Remark label="Additional supports" text={entry.additionalSupports.join(', ')} />
      <Remark label="Note" text={entry.note} />
    </div>
  );
}

export function EntryView({ entry, timeZone }: { entry: EntryFragment; timeZone: string }) {
  const kind = entry.version > 1 ? 'Corrected' : 'Logged';
  const { recordedAt, deviceTime } = entry;
  const waited = deviceTime && Math.abs(Date.parse(recordedAt) - Date.parse(deviceTime)) >= 60_000;
  return (
    <div>
      <p className="mb-1 text-xs text-muted">
        {dotted(
          `${kind} by ${fullName(entry.author)}`,
          dateTime(recordedAt, timeZone),
          waited && `${dateTime(deviceTime, timeZone)} by their device's clock`,
        )}
      </p>
      <EntryContent entry={entry} />
      <Remark label="Reason" text={entry.reason} />
    </div>
  );
}

/** Newest first. Nothing is ever overwritten, so every entry shows. */
export function History({ slot, timeZone }: { slot: SlotFragment; timeZone: string }) {
  return (
    <ol aria-label="History" className="flex flex-col gap-3">
      {slot.history.toReversed().map((entry, index) => (
        <li key={entry.version} className={clsx('border-l-2 pl-3', index === 0 && 'border-link')}>
          {slot.version > 1 && (
            <p className="text-xs font-medium">{index === 0 ? 'Latest entry' : 'Replaced'}</p>
          )}
          <EntryView entry={entry} timeZone={timeZone} />
        </li>
      ))}
    </ol>
  );
}
