import { Text } from '@mantine/core';
import type { Waitlist } from '@ropeline/sdk';
import { Notice } from '../components/page';
import { Copyable } from '../components/secret';
import { BASE_URL } from '../session/session';

export function Snippet({ waitlist: { key, form_enabled, allowed_origins, landing_url } }: { waitlist: Waitlist }) {
  const address = `${BASE_URL}s/${key}`;
  const snippet = `<meta name="referrer" content="no-referrer-when-downgrade">
<form method="post" action="${address}">
  <input type="email" name="email" aria-label="Email" required>
  <input name="_gotcha" autocomplete="off" hidden>
  <button>Join the waitlist</button>
</form>
<script>{
  const form = document.querySelector('form[action="${address}"]');
  const metadata = { ref: new URLSearchParams(location.search).get('ref') ?? '', referring_domain: document.referrer };
  const _nonce = crypto.getRandomValues(new Uint32Array(6)).join('-');
  navigator.sendBeacon('${address}/view', JSON.stringify({ metadata }));
  form.addEventListener('formdata', ({ formData }) => {
    for (const [name, value] of Object.entries({ ...metadata, _nonce })) formData.set(name, value);
  });
}</script>
<noscript><img src="${address}/view.gif" alt="" width="1" height="1"></noscript>`;
  return (
    <>
      {!form_enabled && <Notice tone="warn">The public form is off. Open it under Settings.</Notice>}
      {form_enabled && !landing_url && allowed_origins.length === 0 && (
        <Notice tone="warn">No site of yours may post the form yet. Add it under Settings.</Notice>
      )}
      <Text>
        Link to <a href={address}>the hosted form</a>, or paste this into your page. It counts views and carries the
        referral, and the form also works without JavaScript. Any field that you add is saved with the subscriber.
      </Text>
      <Copyable text={snippet} name="snippet" />
    </>
  );
}
