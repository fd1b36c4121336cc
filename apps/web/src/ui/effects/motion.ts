export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

const KEPT_STYLES = [
  "color",
  "fontSize",
  "display",
  "gridTemplateColumns",
  "flexWrap",
  "justifyContent",
  "gap",
] as const;

/** A copy that looks the same outside its parents, and that nobody can touch, focus or hear. */
function inertCopy(element: HTMLElement, box: DOMRect): HTMLElement {
  const copy = element.cloneNode(true) as HTMLElement;
  const ghost = document.createElement("div");
  const style = getComputedStyle(element);
  // A piece's size may be in its container's units, which mean something else out here. So it is measured.
  const { width } = getComputedStyle(element.querySelector(".tile, .card") ?? element);
  for (const name of ["--tile", "--card"]) ghost.style.setProperty(name, width);
  // A row of pieces keeps the shape that its parents gave it.
  for (const name of KEPT_STYLES) copy.style[name] = style[name];
  for (const part of [copy, ...copy.querySelectorAll("*")]) {
    part.removeAttribute("id");
    if (part instanceof HTMLElement) part.style.animation = "none";
  }
  Object.assign(copy.style, { position: "relative", inset: "auto", margin: "0", visibility: "visible" });
  Object.assign(ghost.style, {
    position: "fixed",
    zIndex: "100",
    display: "grid",
    left: `${box.left}px`,
    top: `${box.top}px`,
    width: `${box.width}px`,
    height: `${box.height}px`,
    pointerEvents: "none",
  });
  ghost.inert = true;
  ghost.ariaHidden = "true";
  ghost.append(copy);
  return ghost;
}

/** Flies a copy of `from` to the middle of `to`. Resolves on landing, or at once if there is nothing to show. */
export async function fly(
  from: HTMLElement | null | undefined,
  to: Element | null | undefined,
  durationMs = 550,
): Promise<void> {
  if (!from || !to || document.hidden || prefersReducedMotion()) return;
  const start = from.getBoundingClientRect();
  const end = to.getBoundingClientRect();
  if (start.width === 0 || end.width === 0) return;

  const x = end.left + end.width / 2 - (start.left + start.width / 2);
  const y = end.top + end.height / 2 - (start.top + start.height / 2);
  const scale = Math.max(0.2, Math.min(1, end.width / start.width, end.height / start.height));
  const ghost = document.body.appendChild(inertCopy(from, start));
  const flight = ghost.animate(
    [
      { transform: "translate(0, 0) scale(1) rotate(0)" },
      { transform: `translate(${x * 0.1}px, ${y * 0.1 - 12}px) scale(1.08) rotate(-5deg)`, offset: 0.25 },
      { opacity: 1, offset: 0.9 },
      { transform: `translate(${x}px, ${y}px) scale(${scale}) rotate(0)`, opacity: 0 },
    ],
    { duration: durationMs, easing: "ease-in-out", fill: "forwards" },
  );
  await Promise.allSettled([flight.finished]);
  ghost.remove();
}
