import { Injectable } from '@nestjs/common';

/** Where the outside world reaches this server. Never taken from a request, whose `Host` anyone can write. */
@Injectable()
export class PublicUrl {
  /** Without a trailing slash. Set once the server listens, since the port may not be known before. */
  origin = '';
}
