/** Made by build/catalogues.ts. */
declare module 'virtual:catalogues' {
  interface Language {
    /** What it calls itself. */
    name: string;
    /** The display typeface, if that has every letter of the catalogue. */
    typeface: 'display' | 'system';
    load(): Promise<{ default: import('./translate').Catalogue['messages'] }>;
  }

  /** By tag. */
  export const LANGUAGES: Record<string, Language>;

  /** In English, for when no catalogue arrives at all. */
  export const PARTIAL_LOAD_NOTICE: string;
}
