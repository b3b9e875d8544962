import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Child } from '@ropeline/testing';

it('a bundle keeps the names of classes, where two apps have the same', async () => {
  // Inside the workspace, where the compiler's settings apply.
  mkdirSync('dist', { recursive: true });
  const folder = mkdtempSync('dist/bundle-');
  const source = `const marked = (): ClassDecorator => () => undefined;
    @marked() export class Ticket { static self = () => Ticket; }
    export abstract class Base {}
    class Hidden {}
    export default class Main {}
    export const Assigned = class {};
    const mixin = () => { @marked() class Hidden {} return Hidden; };
    export const names = [Ticket.name, Base.name, Hidden.name, Main.name, Assigned.name, mixin().name];`;
  try {
    for (const name of ['a', 'b']) writeFileSync(join(folder, `${name}.ts`), source);
    writeFileSync(
      join(folder, 'main.ts'),
      `import * as a from './a'; import * as b from './b'; console.log(a.names.join(), b.names.join());`,
    );
    const out = join(folder, 'out');
    await new Child(process.execPath, ['tools/build/bundle.mjs', out, join(folder, 'main.ts')]).succeeded();
    expect(await new Child(process.execPath, [join(out, 'main.mjs')]).succeeded()).toBe(
      'Ticket,Base,Hidden,Main,Assigned,Hidden Ticket,Base,Hidden,Main,Assigned,Hidden\n',
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
});
