// The table's HTML knows nothing of this phone: its drafts, its lifted card, what it has dismissed.
// Each part of the script puts its own back after every redraw.

const hooks = [];

export function afterRedraw(hook) {
  hooks.push(hook);
}

export function redrawn() {
  for (const hook of hooks) {
    try {
      hook();
    } catch (error) {
      // One game's broken script must not freeze the page for the others.
      setTimeout(() => {
        throw error;
      });
    }
  }
}
