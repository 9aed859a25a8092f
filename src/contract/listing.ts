// What home and the router know of a game before its code has arrived.
import type { Color } from '../engine/render/colors';
import type { Text } from '../i18n/translate';
import type { Statistic } from './career';

/** One of a few values. The player's last pick is remembered. */
export interface ChoiceOption {
  kind: 'choice';
  /** Also its name in a link. */
  id: string;
  label: Text;
  /** Choices with a description, or a picture in `Presentation.optionPictures`, are shown as cards. */
  choices: readonly {
    value: string;
    label: Text;
    description?: Text;
    /** The rank that opens it. A link may still ask for it. */
    rank?: number;
  }[];
  initial: string;
  /** Each of its values has its own table of scores. */
  ranksApart?: boolean;
  /**
   * Few players change it: it is folded away, and named only when it is changed. Runs with any extra
   * changed share one table of scores, apart from plain ones.
   */
  isExtra?: boolean;
}

/** What the person at one seat is called, or "". A tally is kept for each pair of names. */
export interface NameOption {
  kind: 'name';
  id: string;
  /** Also stands for the seat while it has no name. */
  label: Text;
  /** Is 1 in a run that this seat won. */
  winsStat: string;
}

/** A choice about the controls. It never reaches the rules. */
interface Preference extends ChoiceOption {
  /** The ids of the modes that use it, if not all do. */
  modes?: readonly string[];
}

/** The number of the level to start from, "1" and up. The game's `career.campaign` lists them. */
interface LevelOption {
  kind: 'level';
  id: string;
  label: Text;
}

/** A level of the player's own, as the game's `levelKit` encodes it. */
interface LayoutOption {
  kind: 'layout';
  id: string;
}

export type Option = ChoiceOption | NameOption | LevelOption | LayoutOption;

/** What a mode's finished runs add up to: a table of best scores, lifetime figures, or nothing. */
type Ranking =
  | { kind: 'scores' }
  | { kind: 'tally'; statistics: readonly Statistic[] }
  | { kind: 'unranked' };

export interface Mode {
  id: string;
  name: Text;
  description: Text;
  /** Raise it when a change makes new scores unlike old ones: those are then ranked apart. */
  rulesVersion: number;
  ranking: Ranking;
  options: readonly Option[];
  /** Its seed comes from the player's date. */
  isDaily?: boolean;
  /** Two people sit at the two ends: words face each of them, and the view draws the score. */
  isFaceToFace?: boolean;
  /** A partner sits at the far end of an upright screen: words face them too, and the HUD stays. */
  hasFarPartner?: boolean;
}

export interface Listing {
  /** Its address and its folder's name. */
  id: string;
  /** The same in every language. */
  name: string;
  tagline: Text;
  accent: Color;
  /** A run that is lost sooner than this was a struggle. After two, the result offers Relaxed. */
  quickLossSeconds: number;
  /** The first is the default. One with a layout option is reached through the editor. */
  modes: readonly [Mode, ...Mode[]];
  preferences: readonly Preference[];
}
