// Finds controls and words that are covered, clipped, too small or off the screen.
import type { Arcade } from './arcade';

export interface Screen {
  width: number;
  height: number;
  /** The browser's own setting, in pixels. */
  textSize?: number;
}

/** Runs in the page. */
function findFaults(screen: Screen) {
  const CONTROLS = 'a, button, input, select, summary, textarea, [role=application], .hud-lives';
  const LEAST_TARGET = 43.5;
  const SLACK = 1;
  const SOFT_HYPHEN = '\u00ad';
  /** A word of a script that puts spaces between its words. */
  const SPACED_WORD =
    /[\p{sc=Latn}\p{sc=Cyrl}\p{sc=Arab}\p{sc=Deva}\p{sc=Beng}\p{sc=Hang}\u00ad]+/gu;
  // Not every browser has a dictionary to hyphenate by.
  document.documentElement.style.hyphens = 'manual';
  const faults: string[] = [];
  const scope =
    [...document.querySelectorAll('dialog[open], .result')].at(-1) ??
    document.querySelector('main');

  // Whatever lies under a dock can be scrolled clear of it, so measure with the dock at the end.
  const dock = scope.querySelector('.dock');
  if (dock && getComputedStyle(dock).position === 'sticky' && dock.offsetHeight > screen.height / 2)
    faults.push('the dock hides half of the screen');
  dock?.style.setProperty('position', 'relative');
  scrollTo(0, 0);
  for (const element of [scope, ...scope.querySelectorAll('*')]) element.scrollTop = 0;
  if (document.documentElement.scrollWidth > screen.width) faults.push('the page scrolls sideways');

  const isShown = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest('.unseen');

  const controls = [...scope.querySelectorAll(CONTROLS)].filter(isShown).map((element) => ({
    element,
    name: element.outerHTML.slice(0, 70),
    box: element.getBoundingClientRect().toJSON(),
  }));

  const lines = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    const element = node.parentElement;
    if (!node.data.trim() || !isShown(element)) continue;
    const range = new Range();
    range.selectNodeContents(node);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const box = { left, right, top: top + height / 6, bottom: bottom - height / 6 };
      lines.push({ element, node, name: `“${node.data.slice(0, 30)}”`, box });
    }
    for (const { 0: word, index } of node.data.matchAll(SPACED_WORD)) {
      if (word.includes(SOFT_HYPHEN)) continue;
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const [first, second = first] = range.getClientRects();
      if (first?.top !== second?.top) faults.push(`broken across lines: “${word}”`);
    }
  }

  for (const { element, name, box } of controls) {
    // A card's link stretches over the whole card.
    const { width, height } = element.matches('.game-card h2 a')
      ? element.closest('.game-card').getBoundingClientRect()
      : box;
    const isTarget = !element.matches('.hud-lives');
    if (isTarget && Math.min(width, height) < LEAST_TARGET) faults.push(`too small: ${name}`);
  }

  /** Reports what can never be seen whole, and trims the box to what is seen now. */
  function clip({ element, node, name, box }) {
    const frames = [];
    for (let each = node ? element : element.parentElement; each; each = each.parentElement) {
      const { overflowY, textOverflow } = getComputedStyle(each);
      const isFrame = overflowY !== 'visible' || each.matches('.button, label, .panel, .sheet');
      if (!isFrame) continue;
      const isCutOnPurpose = textOverflow === 'ellipsis';
      frames.push([each.getBoundingClientRect(), overflowY === 'auto', isCutOnPurpose]);
      if (each.matches('dialog')) break;
    }
    frames.push([new DOMRect(0, 0, screen.width, screen.height), scope.matches('.page')]);

    for (const [frame, scrolls, isCutOnPurpose] of frames) {
      const beyondX = Math.max(frame.left - box.left, box.right - frame.right);
      const beyondY = Math.max(frame.top - box.top, scrolls ? 0 : box.bottom - frame.bottom);
      if (Math.max(beyondX, beyondY) > SLACK && !isCutOnPurpose) faults.push(`clipped: ${name}`);
      box.left = Math.max(box.left, frame.left);
      box.right = Math.min(box.right, frame.right);
      if (frame === frames.at(-1)[0]) continue;
      box.bottom = Math.min(box.bottom, frame.bottom);
      box.top = Math.min(box.top, box.bottom);
      if (box.top === box.bottom) return;
    }
  }

  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  /** A control lies over or around its own words. */
  const isLabelled = (control, line) =>
    !control.node &&
    line.node &&
    (control.element.closest('label') ?? control.element).contains(line.element);

  const items = [...controls, ...lines];
  items.forEach(clip);
  for (const [index, a] of items.entries()) {
    for (const b of items.slice(index + 1)) {
      const isOne = (a.node && a.node === b.node) || isLabelled(a, b);
      // Neighbouring radio buttons each reach over their label's border.
      const areRadios = a.element.type === 'radio' && b.element.type === 'radio';
      if (!isOne && !areRadios && overlap(a.box, b.box)) faults.push(`${a.name} meets ${b.name}`);
    }
  }

  // The top row of Breakout's grid, which a home-made level may fill.
  const { game, field, state } = window.arcade.inspect() ?? {};
  if (game === 'breakout') {
    const scale = field.width / state.field.width;
    const left = field.x + state.court.left * scale;
    const top = field.y + state.court.bricksTop * scale;
    if (Number.isNaN(left + top)) faults.push('the state no longer says where the bricks are');
    const bricks = { left, right: left + state.court.width * scale, top, bottom: Infinity };
    for (const { element, name, box } of items) {
      if (element.closest('.hud') && overlap(box, bricks)) faults.push(`over the bricks: ${name}`);
    }
  }

  dock?.style.removeProperty('position');
  return [...new Set(faults)];
}

async function resize(arcade: Arcade, { width, height, textSize = 16 }: Screen) {
  await arcade.cdp.send('Page.setFontSizes', { fontSizes: { standard: textSize } });
  await arcade.page.setViewportSize({ width, height });
  // The app hears of the new size in one frame, and has drawn by the next.
  await arcade.advance(0);
  await arcade.advance(0);
}

/** Tries what is on show on each screen in turn, and ends on the first. All must be one way up. */
export async function findLayoutFaults(arcade: Arcade, screens: Screen[]) {
  const faults: string[] = [];
  for (const screen of screens.toReversed()) {
    if (screens.length > 1) await resize(arcade, screen);
    const found = await arcade.page.evaluate(findFaults, screen);
    faults.push(...found.map((fault) => `${screen.width} × ${screen.height}: ${fault}`));
  }
  return faults;
}
