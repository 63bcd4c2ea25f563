// Fits the page into what the keyboard leaves. Android resizes the page; Safari slides the keyboard over
// it and scrolls, and only `visualViewport` tells. The style sheet does the rest.

const CRAMPED_PX = 520;
const SMALLEST_KEYBOARD_PX = 100;
const root = document.documentElement;

function fit() {
  const { height, offsetTop, scale } = visualViewport;
  // Someone who has zoomed in wants to pan over the page as it is.
  if (scale > 1.01) return;
  const covered = root.clientHeight - height > SMALLEST_KEYBOARD_PX;
  root.classList.toggle("covered", covered);
  root.classList.toggle("cramped", height <= CRAMPED_PX);
  root.style.setProperty("--vh", covered ? `${height / 100}px` : "");
  root.style.setProperty("--top", covered ? `${offsetTop}px` : "");
}

visualViewport.addEventListener("resize", fit);
visualViewport.addEventListener("scroll", fit);
fit();

// A tap on a button must not take the focus from the box above it, or the keyboard would close.
document.addEventListener("mousedown", (event) => {
  if (document.activeElement.closest("#entry") && event.target.closest("#entry button, #hand button")) {
    event.preventDefault();
  }
});
