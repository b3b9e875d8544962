import { Text } from '@mantine/core';
import type { Waitlist } from '@ropeline/sdk';
import { Notice } from '../components/page';
import { Copyable } from '../components/secret';
import { BASE_URL } from '../session/session';

export function Snippet({ waitlist: { key, form_enabled } }: { waitlist: Waitlist }) {
  const address = `${BASE_URL}s/${key}`;
  const snippet = `<meta name="referrer" content="no-referrer-when-downgrade">
<form method="post" action="${address}">
  <input type="email" name="email" aria-label="Email" required>
  <input name="_gotcha" autocomplete="off" hidden>
  <button>Join the waitlist</button>
</form>`;
  return (
    <>
      {!form_enabled && <Notice tone="warn">The public form is off. Open it under Settings.</Notice>}
      <Text>
        Link to <a href={address}>the hosted form</a>, or paste this and add your site under Settings. It needs no
        JavaScript.
      </Text>
      <Copyable text={snippet} name="snippet" />
    </>
  );
}
