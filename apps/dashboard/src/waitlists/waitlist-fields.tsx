import { Checkbox, NumberInput, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { Waitlist } from '@ropeline/sdk';
import { ListInput } from '../components/inputs';

export function waitlistValues(waitlist?: Waitlist) {
  return {
    name: waitlist?.name ?? '',
    signup_points: waitlist?.signup_points ?? 50,
    referral_points: waitlist?.referral_points ?? 30,
    form_enabled: waitlist?.form_enabled ?? false,
    allowed_origins: waitlist?.allowed_origins ?? [],
    landing_url: waitlist?.landing_url ?? '',
    redirect_url: waitlist?.redirect_url ?? '',
  };
}

type Values = ReturnType<typeof waitlistValues>;

/** A blank address clears it. */
export function toSettings<Given extends Partial<Values>>(values: Given) {
  const cleared = (url: string | undefined) => (url === '' ? null : url);
  return { ...values, landing_url: cleared(values.landing_url), redirect_url: cleared(values.redirect_url) };
}

export function WaitlistFields({ form }: { form: UseFormReturnType<Values> }) {
  const points = { min: 0, allowDecimal: false, hideControls: true, required: true };
  return (
    <>
      <TextInput label="Name" required data-autofocus {...form.getInputProps('name')} />
      <div className="pairs">
        <NumberInput label="Points for signing up" {...points} {...form.getInputProps('signup_points')} />
        <NumberInput label="Points for each referral" {...points} {...form.getInputProps('referral_points')} />
      </div>
      <Checkbox label="Open the public form" {...form.getInputProps('form_enabled', { type: 'checkbox' })} />
      <ListInput
        label="Sites that may post the form"
        placeholder="https://example.com"
        {...form.getInputProps('allowed_origins')}
      />
      <div className="pairs">
        <TextInput
          label="Referral links lead to"
          type="url"
          placeholder="The hosted form"
          {...form.getInputProps('landing_url')}
        />
        <TextInput
          label="After signing up, go to"
          type="url"
          placeholder="The status page"
          {...form.getInputProps('redirect_url')}
        />
      </div>
    </>
  );
}
