/** A reason not to start that the operator can mend. It is shown as it is, without a stack. */
export class StartupError extends Error {}
