import { INTERCEPTORS_METADATA } from '@nestjs/common/constants';
import { ExecutionContextHost } from '@nestjs/core/helpers/execution-context-host';
import { lastValueFrom, of } from 'rxjs';
import { freeWhenDone, watchIfMessageHandler } from '../src/nest/slot-release';

it('frees every slot of a message whose guard is bound twice', async () => {
  const handler = () => 'done';
  Reflect.defineMetadata('websockets:message_mapping', true, handler);
  watchIfMessageHandler({}, 'handler', handler);
  const [interceptor] = Reflect.getMetadata(INTERCEPTORS_METADATA, handler);

  const context = new ExecutionContextHost([{}, {}]);
  context.setType('ws');
  const taken = [0, 1].map(() => ({ keep: jest.fn(), free: jest.fn() }));
  for (const slots of taken) freeWhenDone(slots, { req: {}, res: {} }, context);
  await lastValueFrom(interceptor.intercept(context, { handle: () => of(handler()) }));

  for (const { keep, free } of taken) {
    expect(keep).toHaveBeenCalledTimes(1);
    expect(free).toHaveBeenCalledTimes(1);
  }
});
