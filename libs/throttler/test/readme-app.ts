import { readFileSync } from 'node:fs';

const README = readFileSync('libs/throttler/README.md', 'utf8');
const blocksIn = (text) => Array.from(text.matchAll(/```ts\n([^]*?)```/g), ([, code]) => code);

/** The README's first example and its recipes, with just enough around them to run. Usage: app MODULE ADAPTER */
export const README_APP = `
import { setTimeout as sleep } from 'node:timers/promises';
import { Body, Controller, Get, Injectable, Module, Post, Req, UnauthorizedException, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { APP_GUARD, NestFactory } from '@nestjs/core';
import { ExpressAdapter } from '@nestjs/platform-express';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { ThrottlerException } from '@nestjs/throttler';
import { Limiter, RateLimit, type Plan } from '@ropeline/throttler';
import { Redis } from 'ioredis';

interface AuthedRequest { user: { id: string; plan: string } }
interface Credentials { email: string; password: string }

@Injectable()
class AuthGuard implements CanActivate {
  canActivate(context: ExecutionContext) {
    const request = context.switchToHttp().getRequest();
    const [id, plan] = request.headers.authorization.slice('Bearer '.length).split('/');
    request.user = { id, plan };
    return true;
  }
}

let finishReports: (value: string) => void;
const reportsFinished = new Promise((resolve) => (finishReports = resolve));

@Controller()
class AppController {
  @Get() hello() { return 'hello'; }
  @Get('finish-reports') finish() { finishReports('report'); }
}

const isPasswordRight = (email: string, password: string) => sleep(20, password === 'right');
const complete = (prompt: string, options: { maxTokens: number }) => sleep(20, { text: 'reply', tokens: prompt.length });
const buildReport = () => reportsFinished;

${blocksIn(README)[0]}
${blocksIn(/\n## Recipes[^]*?\n## /.exec(README)[0]).join('\n')}

@Module({
  imports: [
    PlanThrottlerModule.forRoot({
      plans: { logins, assistant, analyst, bursty },
      categories: ['tokens', 'reports'],
      identify: ({ user }: AuthedRequest) => ({ key: user.id, plan: user.plan }),
      redis: new Redis(process.env.REDIS_URL!, { lazyConnect: true }),
    }),
  ],
  controllers: [AppController, LoginController, ChatController, ReportsController],
  providers: [{ provide: APP_GUARD, useClass: AuthGuard }, { provide: APP_GUARD, useClass: PlanThrottlerGuard }],
})
class RecipesModule {}

const [, , root, adapter] = process.argv;
void NestFactory.create({ AppModule, RecipesModule, MovedModule }[root]!, adapter === 'Express' ? new ExpressAdapter() : new FastifyAdapter()).then(async (app) => {
  await app.listen(0, '127.0.0.1');
  console.log('Listening at ' + (await app.getUrl()));
});`;
