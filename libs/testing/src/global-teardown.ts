/** Jest runs this apart from global-setup.ts, which leaves it a function. */
export default function tearDown(): Promise<void> {
  return (globalThis as unknown as { tearDown(): Promise<void> }).tearDown();
}
