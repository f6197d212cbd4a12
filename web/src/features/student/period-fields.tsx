import { DatePicker } from '../../ui/date-picker.tsx';
import { daysBetween } from '../../ui/dates.ts';
import { Segmented } from '../../ui/segmented.tsx';
import { useUrlState } from '../../ui/use-url-state.ts';
import { lastDays, type Period } from './period.ts';

const lengths = [
  { value: '30', label: '30 days' },
  { value: '90', label: '90 days' },
  { value: '365', label: '12 months' },
];

export function PeriodFields({ period, today }: { period: Period; today: string }) {
  const [, change] = useUrlState();
  return (
    <div className="grid items-end gap-3 sm:grid-cols-2 md:grid-cols-[13rem_13rem_1fr]">
      <DatePicker label="From" value={period.from} today={today} onChange={(from) => change({ from })} />
      <DatePicker
        label="To"
        value={period.to}
        today={today}
        onChange={(to) => change({ from: period.from, to })}
      />
      <Segmented
        aria-label="Period up to today"
        className="sm:max-md:col-span-2 md:justify-self-end"
        options={lengths}
        value={period.from && period.to === today ? String(daysBetween(period.from, today) + 1) : undefined}
        onChange={(days) => change({ from: lastDays(Number(days), today).from, to: null })}
      />
    </div>
  );
}
