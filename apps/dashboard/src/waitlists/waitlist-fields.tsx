import { Checkbox, ColorInput, NumberInput, Textarea, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { Waitlist } from '@ropeline/sdk';
import { ListInput } from '../components/inputs';
import { Notice } from '../components/page';
import { useMailStatus } from '../mail/mail-status';

const CLEARABLE = [
  'landing_url',
  'redirect_url',
  'invitation_url',
  'description',
  'logo_url',
  'accent_color',
  'privacy_url',
  'reply_to',
] as const;
type Clearable = (typeof CLEARABLE)[number];

export function waitlistValues(waitlist?: Waitlist) {
  return {
    name: waitlist?.name ?? '',
    signup_points: waitlist?.signup_points ?? 50,
    referral_points: waitlist?.referral_points ?? 30,
    form_enabled: waitlist?.form_enabled ?? false,
    double_opt_in: waitlist?.double_opt_in ?? false,
    closed: waitlist?.closed ?? false,
    allowed_origins: waitlist?.allowed_origins ?? [],
    ...(Object.fromEntries(CLEARABLE.map((field) => [field, waitlist?.[field] ?? ''])) as Record<Clearable, string>),
  };
}

type Values = ReturnType<typeof waitlistValues>;
interface Fields {
  form: UseFormReturnType<Values>;
}

/** A blank clears its field. */
export function toSettings<Given extends Partial<Values>>(
  values: Given,
): Omit<Given, Clearable> & Partial<Record<Clearable, string | null>> {
  const cleared = CLEARABLE.filter((field) => values[field] === '').map((field) => [field, null] as const);
  return { ...values, ...Object.fromEntries(cleared) };
}

/** Enough to start with. */
export function BasicFields({ form }: Fields) {
  const points = { min: 0, allowDecimal: false, hideControls: true, required: true };
  const isMailOff = useMailStatus().data?.configured === false;
  return (
    <>
      <TextInput label="Name" required data-autofocus {...form.getInputProps('name')} />
      <div className="pairs">
        <NumberInput label="Points for signing up" {...points} {...form.getInputProps('signup_points')} />
        <NumberInput label="Points for each referral" {...points} {...form.getInputProps('referral_points')} />
      </div>
      <Checkbox label="Open the public form" {...form.getInputProps('form_enabled', { type: 'checkbox' })} />
      <Checkbox
        label="Double opt-in"
        description="People get their place, and their referrer the credit, only once they confirm from their inbox."
        {...form.getInputProps('double_opt_in', { type: 'checkbox' })}
      />
      {isMailOff && form.getValues().double_opt_in && (
        <Notice tone="warn">
          This server sends no mail, so you must send each link yourself, from the subscriber.pending webhook.
        </Notice>
      )}
    </>
  );
}

export function FurtherFields({ form }: Fields) {
  const { form_enabled, landing_url } = form.getValues();
  const url = (field: Clearable) => ({ type: 'url', ...form.getInputProps(field) });
  return (
    <>
      <Checkbox
        label="Closed"
        description="Takes nobody new, by form or by key. Those on the list keep their places."
        {...form.getInputProps('closed', { type: 'checkbox' })}
      />
      <h3>Your site</h3>
      <div className="pairs">
        <TextInput label="Referral links lead to" placeholder="The hosted form" {...url('landing_url')} />
        <TextInput label="After signing up, go to" placeholder="The status page" {...url('redirect_url')} />
        <TextInput label="Invited people go to" placeholder="The status page" {...url('invitation_url')} />
      </div>
      {!form_enabled && !landing_url && (
        <Notice tone="warn">Referral links lead nowhere. Open the public form, or give them a page of your own.</Notice>
      )}
      <ListInput
        label="Sites that may post the form"
        description="The site that referral links lead to always may. Press Enter after each."
        placeholder="https://example.com"
        {...form.getInputProps('allowed_origins')}
      />
      <h3>The look of its pages and mails</h3>
      <Textarea
        label="Description"
        placeholder="Sign up to get your place in line."
        {...form.getInputProps('description')}
      />
      <div className="pairs">
        <TextInput label="Logo" placeholder="https://example.com/logo.png" {...url('logo_url')} />
        <ColorInput
          label="Colour"
          placeholder="#3b4fd8"
          withEyeDropper={false}
          {...form.getInputProps('accent_color')}
        />
        <TextInput label="Privacy policy" placeholder="https://example.com/privacy" {...url('privacy_url')} />
        <TextInput
          label="Replies go to"
          placeholder="hello@example.com"
          inputMode="email"
          {...form.getInputProps('reply_to')}
        />
      </div>
    </>
  );
}
