import { useWatched } from './ui/watched';

function onHashChange(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

export function useHash(): string {
  return useWatched(onHashChange, () => location.hash);
}

export function go(hash: string): void {
  location.hash = hash;
}
