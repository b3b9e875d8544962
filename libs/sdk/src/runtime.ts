const userAgent = (globalThis.navigator as Navigator | undefined)?.userAgent ?? '';

/** Not another runtime that mimics it. Node 20 has no `navigator`. */
export const IS_NODE = 'process' in globalThis && /^(?:Node\.js|$)/.test(userAgent);

export const IS_CLOUDFLARE = userAgent === 'Cloudflare-Workers';
