import { useMatch } from '@tanstack/react-router';
import { useAddress } from '../components/address';

/** Where signing in or up leads. Whoever began at the plans came to buy one, so `next` carries that from step to step. */
export function useDestination(): { to: '/plans' | '/overview'; next: 'plans' | undefined } {
  const [{ next }] = useAddress();
  const isAtPlans = useMatch({ from: '/plans', shouldThrow: false }) !== undefined;
  return isAtPlans || next === 'plans' ? { to: '/plans', next: 'plans' } : { to: '/overview', next: undefined };
}
