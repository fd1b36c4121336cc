/**
 * Runs in the page. Names the text and the pieces that are cut off, spill from their panel, or overlap.
 * `mayHide` is for a device that can scroll, or show a shortened name in full.
 */
export function layoutFaults({ mayHide }: { mayHide: boolean }): string[] {
  const PIECES = ".tile, .card, .owl, .stamp, .plaque, .qr";
  /** What is drawn over other things on purpose, and is compared only with itself. */
  const LAYERS =
    "dialog, [data-covers-table], [data-floating=true], .toasts, .hg-rivals-reveal, .frame-offline";
  /** Pieces that lie on each other on purpose. */
  const PILES = ".hg-pile, .game-pieces, .logo, [aria-hidden].briefing-picture, [aria-hidden].felt";
  const SLACK = 2;
  const faults = new Set<string>();
  const items = [];

  // Things pass over each other on their way. A countdown is no CSS animation, and is left to run.
  for (const motion of document.getAnimations()) {
    const isCss = motion instanceof CSSAnimation || motion instanceof CSSTransition;
    if (isCss && Number.isFinite(motion.effect.getComputedTiming().endTime)) motion.finish();
  }

  function ancestors(element) {
    return element && element !== document.body ? [element, ...ancestors(element.parentElement)] : [];
  }
  function isShown(element) {
    const isClippedAway = (each) => getComputedStyle(each).clipPath === "inset(50%)";
    return (
      element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
      !ancestors(element).some(isClippedAway)
    );
  }

  function add(name, element, { left, right, top, bottom }, around) {
    const box = { left, right, top, bottom };
    const sticksOut = (outer, start, end) =>
      box[start] < outer[start] - SLACK || box[end] > outer[end] + SLACK;
    let hasPanel = false;
    for (const each of around) {
      const style = getComputedStyle(each);
      const outer = each.getBoundingClientRect();
      if (style.display === "contents" || style.display === "inline") continue;
      for (const [overflow, start, end] of [
        [style.overflowX, "left", "right"],
        [style.overflowY, "top", "bottom"],
      ]) {
        if (overflow === "visible" || !sticksOut(outer, start, end)) continue;
        const isReachable = overflow === "auto" || style.textOverflow === "ellipsis";
        if (!(mayHide && isReachable)) faults.add(`"${name}" is cut off by .${each.className}`);
        box[start] = Math.max(box[start], outer[start]);
        box[end] = Math.min(box[end], outer[end]);
      }
      if (box.right <= box.left || box.bottom <= box.top) return;
      const isPanel =
        !hasPanel && each.matches(".paper, .felt, .well, .wood, .button, .plaque, .stamp, .bubble");
      if (isPanel && (sticksOut(outer, "left", "right") || sticksOut(outer, "top", "bottom")))
        faults.add(`"${name}" spills from .${each.className}`);
      hasPanel ||= isPanel;
      if (style.position === "fixed") break;
    }
    const isOffScreen =
      box.left < -SLACK || box.right > innerWidth + SLACK || (!mayHide && box.bottom > innerHeight + SLACK);
    if (isOffScreen) faults.add(`"${name}" is off the screen`);
    const isPinned = (each) => getComputedStyle(each).position === "sticky";
    items.push({ name, element, box, layer: element.closest(LAYERS) ?? ancestors(element).find(isPinned) });
  }

  for (const piece of document.querySelectorAll(PIECES)) {
    if (isShown(piece))
      add(
        `${piece.className} ${piece.textContent}`,
        piece,
        piece.getBoundingClientRect(),
        ancestors(piece.parentElement),
      );
  }
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const element = text.parentElement;
    if (!text.textContent.trim() || element.closest(".tile, .card, option, textarea") || !isShown(element))
      continue;
    const range = document.createRange();
    range.selectNode(text);
    const lines = new Set([...range.getClientRects()].map(({ top }) => top)).size;
    if (!mayHide && lines > 1 && /^\S{1,10}$/.test(text.textContent))
      faults.add(`"${text.textContent}" is broken in two`);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const inked = { left, right, top: top + height / 4, bottom: bottom - height / 4 };
      add(text.textContent.trim(), element, inked, ancestors(element));
    }
  }

  for (const [at, a] of items.entries()) {
    for (const b of items.slice(at + 1)) {
      const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
      const down = Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top);
      if (across <= SLACK || down <= SLACK || a.layer !== b.layer || a.element === b.element) continue;
      const isOwnText = a.element.matches(PIECES) && a.element.contains(b.element);
      if (!isOwnText && !a.element.closest(PILES)?.contains(b.element))
        faults.add(`"${a.name}" overlaps "${b.name}"`);
    }
  }
  return [...faults];
}
