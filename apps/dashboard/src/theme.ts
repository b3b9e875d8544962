import { createTheme, type VariantColorsResolver } from '@mantine/core';

/** A component's `color`. Each is a variable in `palette.css`, with a shade for light and one for dark. */
export type Tone = 'accent' | 'good' | 'warn' | 'bad' | 'soft';

const variantColorResolver: VariantColorsResolver = ({ color, variant }) => {
  const tone = `var(--${color})`;
  const tint = (percent: number, base = 'transparent') => `color-mix(in srgb, ${tone} ${percent}%, ${base})`;
  const border = '1px solid transparent';
  if (variant === 'filled')
    return { background: tone, hover: tint(88, 'var(--ink)'), color: 'var(--on-accent)', border };
  if (variant === 'light') return { background: tint(10), hover: tint(16), color: tone, border };
  if (variant === 'subtle') return { background: 'transparent', hover: tint(10), color: tone, border };
  const ink = color === 'bad' ? tone : 'var(--ink)';
  return { background: 'var(--surface)', hover: 'var(--raised)', color: ink, border: '1px solid var(--line)' };
};

export const theme = createTheme({
  variantColorResolver,
  primaryColor: 'accent',
  primaryShade: { light: 6, dark: 3 },
  colors: {
    accent: [
      '#eef0ff',
      '#dcdfff',
      '#bac2ff',
      '#9aa6ff',
      '#7f8cf5',
      '#6472ea',
      '#4453d8',
      '#3845bd',
      '#2d389c',
      '#232c7c',
    ],
    dark: [
      '#edeff4',
      '#c5cad6',
      '#9fa6b6',
      '#737b8e',
      '#363c4b',
      '#20242e',
      '#161920',
      '#161920',
      '#0e1015',
      '#0a0b0f',
    ],
  },
  fontFamily: 'Inter, system-ui, sans-serif',
  fontSizes: { xs: '0.75rem', sm: '0.875rem', md: '0.875rem' },
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  components: {
    ActionIcon: { defaultProps: { variant: 'subtle', color: 'soft' } },
    Badge: { defaultProps: { variant: 'light', color: 'soft', tt: 'none', fw: 550, fz: 'xs', lts: 0 } },
    Button: { defaultProps: { variant: 'default', fw: 550 } },
    Group: { defaultProps: { gap: 'xs' } },
    // With a required field's star, a screen reader would say "Name star".
    InputWrapper: {
      defaultProps: { withAsterisk: false, inputWrapperOrder: ['label', 'input', 'error', 'description'] },
    },
    Paper: { defaultProps: { radius: 10 } },
    Stack: { defaultProps: { gap: 14 } },
  },
});
