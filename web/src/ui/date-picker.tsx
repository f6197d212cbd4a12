import { CalendarDays } from 'lucide-react';
import { lazy, Suspense } from 'react';
import { longDate } from './dates.ts';
import { Picker } from './picker.tsx';
import { Bone } from './states.tsx';

const Calendar = lazy(() => import('./calendar.tsx'));

interface DatePickerProps {
  label: string;
  hideLabel?: boolean;
  /** Empty if none is chosen. */
  value: string;
  /** The school's date, which the browser's may not be. */
  today: string;
  onChange: (date: string) => void;
}

export function DatePicker({ value, today, onChange, ...labelling }: DatePickerProps) {
  return (
    <Picker icon={CalendarDays} text={value ? longDate(value) : 'Pick a date'} {...labelling}>
      {(close) => (
        <Suspense fallback={<Bone className="size-66" />}>
          <Calendar
            value={value}
            today={today}
            onChange={(date) => {
              onChange(date);
              close();
            }}
          />
        </Suspense>
      )}
    </Picker>
  );
}
