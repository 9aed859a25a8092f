import { canUseApt, findOnPath, installWithApt } from './browser';

/** The first of some programs that is on PATH. As root on Debian, it installs their packages. */
export function programPath(names: string[], packages: string[]) {
  if (!findOnPath(...names) && canUseApt()) installWithApt(...packages);
  const path = findOnPath(...names);
  if (!path)
    throw new Error(`${names[0]} is not on PATH. On Debian: apt-get install ${packages.join(' ')}`);
  return path;
}
