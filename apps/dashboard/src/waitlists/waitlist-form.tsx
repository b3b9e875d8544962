import type { Waitlist, WaitlistsCreateParams } from '@ropeline/sdk';
import { Check, Field, Form } from '../components/form';
import { splitList } from '../format';

export function WaitlistForm({
  waitlist,
  save,
}: {
  waitlist?: Waitlist;
  save: (settings: WaitlistsCreateParams) => Promise<unknown>;
}) {
  return (
    <Form
      submit={waitlist ? 'Save' : 'Create waitlist'}
      action={(fields) =>
        save({
          name: fields.text('name'),
          signup_points: fields.number('signup_points'),
          referral_points: fields.number('referral_points'),
          form_enabled: fields.checked('form_enabled'),
          allowed_origins: splitList(fields.text('allowed_origins')),
          landing_url: fields.text('landing_url') || null,
          redirect_url: fields.text('redirect_url') || null,
        })
      }
    >
      <Field label="Name">
        <input name="name" defaultValue={waitlist?.name} required />
      </Field>
      <div className="pairs">
        <Field label="Points for signing up">
          <input name="signup_points" type="number" min={0} defaultValue={waitlist?.signup_points ?? 50} />
        </Field>
        <Field label="Points for each referral">
          <input name="referral_points" type="number" min={0} defaultValue={waitlist?.referral_points ?? 30} />
        </Field>
      </div>
      <Check label="Open the public form" name="form_enabled" checked={waitlist?.form_enabled} />
      <Field label="Sites that may post the form, separated by commas">
        <input
          name="allowed_origins"
          placeholder="https://example.com"
          defaultValue={waitlist?.allowed_origins.join(', ')}
        />
      </Field>
      <div className="pairs">
        <Field label="Referral links lead to">
          <input
            name="landing_url"
            type="url"
            placeholder="The hosted form"
            defaultValue={waitlist?.landing_url ?? ''}
          />
        </Field>
        <Field label="After signing up, go to">
          <input
            name="redirect_url"
            type="url"
            placeholder="The status page"
            defaultValue={waitlist?.redirect_url ?? ''}
          />
        </Field>
      </div>
    </Form>
  );
}
