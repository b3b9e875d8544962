import { Code, Group, Paper, SegmentedControl, Text } from '@mantine/core';
import type { MailPreview } from '@ropeline/sdk';
import { useResizeObserver } from '@mantine/hooks';
import { useEffect, useEffectEvent, useState } from 'react';

const VIEWS = ['Designed', 'Plain text'];

export function MailView({ mail: { subject, text, html } }: { mail: MailPreview }) {
  const [view, setView] = useState(VIEWS[0]);
  return (
    <>
      <Group justify="space-between">
        <Text fw={600} className="shrinks">
          {subject}
        </Text>
        <SegmentedControl size="xs" aria-label="Part" data={VIEWS} value={view} onChange={setView} />
      </Group>
      {view === VIEWS[0] ? <Frame html={html} /> : <Code block>{text}</Code>}
    </>
  );
}

/**
 * The frame runs no script and opens no link. It shares our content policy, which refuses style attributes, so those are
 * renamed and then applied from here. A mail's own text has its quotes escaped, and so cannot be mistaken for one.
 */
function Frame({ html }: { html: string }) {
  const [frame, setFrame] = useState<HTMLIFrameElement | null>(null);
  const [height, setHeight] = useState(420);
  const [wrapper, { width }] = useResizeObserver<HTMLDivElement>();

  function fit(): void {
    const body = frame?.contentDocument?.body;
    for (const element of frame?.contentDocument?.querySelectorAll<HTMLElement>('[data-style]') ?? [])
      element.style.cssText = element.dataset.style!;
    if (body?.firstElementChild) setHeight(body.offsetHeight + 1);
  }
  const onResize = useEffectEvent(fit);
  useEffect(() => onResize(), [width]);

  return (
    <Paper ref={wrapper} withBorder style={{ overflow: 'hidden' }}>
      <iframe
        ref={setFrame}
        title="The mail"
        sandbox="allow-same-origin"
        srcDoc={html.replaceAll(' style="', ' data-style="').replace('<head>', '<head><base target="_blank">')}
        onLoad={fit}
        style={{ display: 'block', width: '100%', height, border: 0 }}
      />
    </Paper>
  );
}
