export const DEFAULT_ACCENT = '#3b4fd8';

/** White or black, whichever has more contrast with a `#rrggbb` colour. One of them always has over 4.5 to 1. */
export function inkOn(color: string): '#ffffff' | '#000000' {
  const [red, green, blue] = [1, 3, 5].map((start) => {
    const channel = parseInt(color.slice(start, start + 2), 16) / 255;
    return channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
  });
  const luminance = 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
  return 1.05 / (luminance + 0.05) >= (luminance + 0.05) / 0.05 ? '#ffffff' : '#000000';
}
