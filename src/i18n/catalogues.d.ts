/** Made by build/catalogues.ts. */
declare module 'virtual:catalogues' {
  export const CATALOGUE_LOADERS: Record<
    string,
    () => Promise<{ default: import('./translate').Catalogue['messages'] }>
  >;
}
