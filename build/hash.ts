import { createHash } from 'node:crypto';

/** In the form that both a Content-Security-Policy and a subresource's integrity take. */
export function sha256(content: string | Buffer): string {
  return `sha256-${createHash('sha256').update(content).digest('base64')}`;
}
