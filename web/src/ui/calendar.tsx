import { DayPicker, type Modifiers } from 'react-day-picker';
import './calendar.css';
import { fullDate } from './dates.ts';

interface CalendarProps {
  value: string;
  today: string;
  onChange: (date: string) => void;
}

const atNoon = (date: string): Date => new Date(`${date}T12:00:00Z`);
const dateOf = (day: Date): string => new Date(day.getTime()).toISOString().slice(0, 10);

// The library's own label says "2nd" of a button that shows "2", which speech control cannot match.
const labelDayButton = (day: Date, { today, selected }: Modifiers): string =>
  [today && 'Today', fullDate(dateOf(day)), selected && 'selected'].filter(Boolean).join(', ');

export default function Calendar({ value, today, onChange }: CalendarProps) {
  return (
    <DayPicker
      mode="single"
      required
      autoFocus
      timeZone="UTC"
      weekStartsOn={0}
      today={atNoon(today)}
      selected={value ? atNoon(value) : undefined}
      defaultMonth={atNoon(value || today)}
      onSelect={(day) => onChange(dateOf(day))}
      labels={{ labelDayButton }}
    />
  );
}
