// Perks that change how one aims or moves. Each has a price.
import { secondsToTicks } from '../../../engine/sim/time';
import type { Perk } from './perks';
import { PICKUPS } from './pickups';

export const DARING_PERKS = {
  tightrope: {
    badge: { symbol: 'M-7-7V7M7-7V7M0 6V-6M-3-3 0-6 3-3', color: 'gold' },
    adds: { pointsScale: 2 },
    price: { adds: { sideEndsCombo: 1 } },
  },
  cellar: {
    badge: { symbol: 'M-7-6H7M-5 6 0-1 5 6', color: 'violet' },
    adds: { comboPerBrick: 1 },
    price: { adds: { ceilingEndsCombo: 1 } },
  },
  banker: {
    badge: { symbol: 'M7-7V7M-6 7 4 0-6-7', color: 'mint' },
    adds: { bankBonus: 1.8 },
    price: { adds: { pointsScale: -0.4 } },
  },
  loft: {
    rank: 15,
    badge: { symbol: 'M-7 1 0-7 7 1M0-1V7M-3 4 0 7 3 4', color: 'sky' },
    adds: { aboveBonus: 2.5 },
    price: { adds: { pointsScale: -0.3 } },
  },
  razor: {
    rank: 7,
    badge: { symbol: 'M-7 6H7M-5 2-8-6M5 2 8-6', color: 'coral' },
    adds: { piercesPerEndReturn: 2, comboPerEndReturn: 5 },
    price: { adds: { comboPerCentreReturn: -4 } },
  },
  sniper: {
    badge: { symbol: 'M0-8V-3M0 3V8M-8 0H-3M3 0H8M0 0v.1', color: 'mint' },
    adds: { comboPerCentreReturn: 5 },
    price: { adds: { comboPerEndReturn: -5 } },
  },
  statue: {
    rank: 11,
    badge: { symbol: 'M-6 7H6M-3 7V-3M3 7V-3M-6-3H6L0-8z', color: 'violet' },
    adds: { blastsPerStillReturn: 1, comboPerStillReturn: 4 },
    price: { adds: { comboPerMovingReturn: -2 } },
  },
  smash: {
    rank: 3,
    badge: { symbol: 'M-8 6H0M-6 1H-2M1 3 7-7M2-7H7V-2', color: 'amber' },
    adds: { piercesPerMovingReturn: 2, comboPerMovingReturn: 2 },
    price: { adds: { comboPerStillReturn: -2 } },
  },
  puppeteer: {
    rank: 9,
    badge: { symbol: 'M-4 7C-4-2-2-5 6-5M3-8 6-5 3-2', color: 'violet' },
    adds: { steeringDegrees: 60, pointsScale: 0.5 },
    price: { multiplies: { ballSpeedScale: 1.06 } },
  },
  painter: {
    badge: { symbol: 'M-6-7H6V-2H-6zM0-2V7', color: 'sky' },
    adds: { sameTintBonus: 3.5 },
    price: { adds: { comboPerNewTint: -0.3 } },
  },
  prism: {
    rank: 11,
    badge: { symbol: 'M0-7 7 6H-7zM0-7V6', color: 'violet' },
    adds: { comboPerNewTint: 1.5 },
    price: { adds: { comboPerSameTint: -2 } },
  },
  miner: {
    rank: 5,
    badge: PICKUPS.coin.badge,
    adds: { coinChance: 0.2 },
    price: { adds: { comboPerMissedCoin: -2 } },
  },
  monk: {
    badge: { symbol: 'M7 0a7 7 0 1 0 0 .1M-5 5 5-5', color: 'amber' },
    adds: { pointsScale: 1.2 },
    price: { adds: { pickupEndsCombo: 1 } },
  },
  sprinter: {
    badge: { symbol: 'M-5 8V-7L7-3-5 1', color: 'coral' },
    adds: { startingCombo: 30 },
    price: { adds: { comboTicks: secondsToTicks(-0.4) } },
  },
  needle: {
    badge: { symbol: 'M-3 6H3M0 2V-8M-8 6h.1M8 6h.1', color: 'sky' },
    adds: { comboPerReturn: 2 },
    price: { multiplies: { paddleWidthScale: 0.85 } },
  },
  overdrive: {
    badge: { symbol: 'M-7 5A8 8 0 1 1 7 5M0 2 4-3', color: 'coral' },
    adds: { pointsScale: 0.8 },
    price: { multiplies: { ballSpeedScale: 1.12 } },
  },
  bowl: {
    rank: 19,
    badge: { symbol: 'M-8 1Q0 12 8 1M-4-1 3-7M4-1-3-7', color: 'mint' },
    adds: { comboPerBrick: 0.4 },
    price: { multiplies: { returnAngleScale: -1 } },
  },
  flock: {
    rank: 17,
    badge: { symbol: 'M-8-3-4 0 0-3M0-7 4-4 8-7M-2 4 2 7 6 4', color: 'sky' },
    adds: { bonusPerExtraBall: 1.3 },
    price: { adds: { lostBallEndsCombo: 1 } },
  },
  catcher: {
    rank: 13,
    badge: PICKUPS.sticky.badge,
    adds: { stickyTicks: secondsToTicks(0.5), piercesPerReturn: 1, comboPerReturn: 1 },
    price: { adds: { comboTicks: secondsToTicks(-0.2) } },
  },
} satisfies Record<string, Perk>;
