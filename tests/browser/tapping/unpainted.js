// A test that takes no picture needs the page laid out, but not painted, which is a fifth of its time.
if (!document.adoptedStyleSheets.length) {
  const unpainted = new CSSStyleSheet();
  unpainted.replaceSync("html, dialog, ::backdrop { opacity: 0 !important; }");
  document.adoptedStyleSheets = [unpainted];
}
