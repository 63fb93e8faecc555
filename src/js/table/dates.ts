// Dates as ISO 8601 text. `Date.parse` would read a time without a zone as local, and guess at other forms.

export const DAY = 86_400_000;
const MINUTE = 60_000;

const CALENDAR = /(\d{4})-(0[1-9]|1[0-2])/;
const CLOCK = /([01]\d|2[0-3]):([0-5]\d)(?::([0-5]\d|60)(?:[.,](\d+))?)?/;
const ZONE = /Z|([+-])([01]\d|2[0-3])(?::?([0-5]\d))?/;
const ISO_DATE = new RegExp(
  `^${CALENDAR.source}(?:-(\\d\\d)(?:[T ]${CLOCK.source}(?: ?(?:${ZONE.source}))?)?)?$`,
  'i',
);
const MONTH_LENGTH = '2024-01'.length;
const DAY_LENGTH = '2024-01-31'.length;

/**
 * The milliseconds since 1970 of a month, a day or a time, such as `2024-01`, `2024-01-31` or `2024-01-31T09:30+01:00`.
 * Text without a zone is in UTC. Any other text, or a day that does not exist, gives NaN.
 */
export function readDate(text: string): number {
  const match = ISO_DATE.exec(text.trim());
  if (!match) return Number.NaN;
  const [
    ,
    year,
    month,
    day = 1,
    hour = 0,
    minute = 0,
    second = 0,
    fraction = '',
    sign,
    zoneHours = 0,
    zoneMinutes = 0,
  ] = match;
  const date = new Date(0);
  const midnight = date.setUTCFullYear(+year, +month - 1, +day);
  if (date.getUTCDate() !== +day) return Number.NaN;
  const milliseconds = +fraction.padEnd(3, '0').slice(0, 3);
  const time = midnight + (60 * +hour + +minute) * MINUTE + 1000 * +second + milliseconds;
  return time - (sign === '-' ? -1 : 1) * (60 * +zoneHours + +zoneMinutes) * MINUTE;
}

/** Writes ISO 8601 in UTC, with no time at midnight, and no fraction for a whole second. */
export function writeDate(milliseconds: number): string {
  const text: string | null = new Date(milliseconds).toJSON();
  // A number beyond the range of dates has no such text.
  if (text === null) return String(milliseconds);
  return text.replace('T00:00:00.000Z', '').replace('.000Z', 'Z');
}

/** Takes text that is a date. */
export function namesOnlyMonth(text: string): boolean {
  return text.trim().length === MONTH_LENGTH;
}

/** Writes a time as precisely as the date `example` is written. If that has a zone, the zone is UTC. */
export function dateTextLike(time: number, example: string): string {
  const like = example.trim();
  // This rounds to the nearest first of a month.
  const text = new Date(namesOnlyMonth(like) ? time + 15 * DAY : time).toISOString();
  if (ZONE.test(like.slice(DAY_LENGTH).toUpperCase())) return text;
  const withoutZone = text.slice(0, -1).slice(0, like.length);
  return like[DAY_LENGTH] === ' ' ? withoutZone.replace('T', ' ') : withoutZone;
}
