const GAP_PX = 4;

/**
 * Moves the panel left if it would otherwise reach past the window's edge. A panel that is about
 * to open has no width yet, so CSS does that sum: in `translate`, 100% is its own width.
 */
export function placeUnder(button: HTMLElement, panel: HTMLElement): void {
  const { left, bottom } = button.getBoundingClientRect();
  Object.assign(panel.style, {
    left: `${left}px`,
    top: `${bottom + GAP_PX}px`,
    translate: `clamp(${-left}px, 100vw - ${left + GAP_PX}px - 100%, 0px)`,
  });
}
