import { useReducer } from 'preact/hooks';

/** Gives a function that renders the component again, for state that lives outside Preact. */
export function useRefresh(): () => void {
  return useReducer<number, void>((renders) => renders + 1, 0)[1];
}
