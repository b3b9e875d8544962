const WINDOWS: Record<number, string> = { 1: 'second', 60: 'minute', 3_600: 'hour', 86_400: 'day' };

export function count(value: number): string {
  return value.toLocaleString('en');
}

export function percent(share: number): string {
  return share.toLocaleString('en', { style: 'percent', maximumFractionDigits: 1 });
}

export function windowName(seconds: number): string {
  return WINDOWS[seconds] ?? `${count(seconds)} s`;
}

/** `follow_up` as "Follow up". */
export function words(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replace(/[_-]/g, ' ');
}

export function splitList(text: string): string[] {
  return text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);
}
