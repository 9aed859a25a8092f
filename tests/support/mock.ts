import { afterAll, vi } from 'vitest';

/**
 * Replaces a module for what a test file imports from now on. Files share their modules, so a plain
 * `vi.mock` would miss those that are loaded already, and reach the files that follow.
 */
export function mockInThisFile(path: string, exports: object) {
  vi.resetModules();
  vi.doMock(path, () => exports);
  afterAll(() => {
    vi.doUnmock(path);
    vi.resetModules();
  });
}
