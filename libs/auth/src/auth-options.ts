import { ConfigurableModuleBuilder } from '@nestjs/common';

export interface AuthOptions {
  /** Takes the place of the token that is made at the first start. */
  operatorToken?: string;
  /** Whether other processes may be serving from the same database. */
  hasPeers: boolean;
  /** Whether strangers can get a workspace on the default plan. */
  isSignUpOpen: boolean;
}

export const { ConfigurableModuleClass, MODULE_OPTIONS_TOKEN: AUTH_OPTIONS } =
  new ConfigurableModuleBuilder<AuthOptions>().build();
