import type { VNode } from 'preact';

/** `medal` is 1 to 3, for bronze to gold. Its bars count the place, so colour is not the only sign. */
export function Medal({ medal, label }: { medal: number; label?: string }): VNode {
  return (
    <span class="medal-disc" data-medal={medal} role={label ? 'img' : undefined} aria-label={label}>
      {Array.from({ length: medal > 0 ? 4 - medal : 0 }, () => (
        <i />
      ))}
    </span>
  );
}

export function ProgressBar({ share }: { share: number }): VNode {
  return <span class="progress" style={{ '--share': Math.min(1, share) }} aria-hidden="true" />;
}
