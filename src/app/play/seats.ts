import type { Mode } from '../../contract/listing';

/** Someone sits at the far end of the screen, as a rival or a partner, so words face both ways. */
export function hasFarSeat({ isFaceToFace, hasFarPartner }: Mode): boolean {
  return Boolean(isFaceToFace || hasFarPartner);
}
