import { Badge, Checkbox, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { EVENT_TYPES } from '@ropeline/manifest';
import type { Webhook } from '@ropeline/sdk';
import { Checks } from '../components/inputs';

export function WebhookFields({ form }: { form: UseFormReturnType<Pick<Webhook, 'url' | 'events' | 'enabled'>> }) {
  return (
    <>
      <TextInput
        label="URL"
        type="url"
        placeholder="https://example.com/hooks/ropeline"
        required
        data-autofocus
        {...form.getInputProps('url')}
      />
      <Checks label="Events" options={EVENT_TYPES} {...form.getInputProps('events')} />
      <Checkbox label="Send events to this endpoint" {...form.getInputProps('enabled', { type: 'checkbox' })} />
    </>
  );
}

export function WebhookState({ enabled, disabled_reason, failing_since }: Webhook) {
  if (!enabled) return <Badge color={disabled_reason ? 'bad' : 'soft'}>{disabled_reason ? 'Disabled' : 'Off'}</Badge>;
  return <Badge color={failing_since ? 'warn' : 'good'}>{failing_since ? 'Failing' : 'Active'}</Badge>;
}
