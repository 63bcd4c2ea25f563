// All that a game's script may import, as `import { post } from "./kit.js"`.
// Every `phone/*.js` in a game's folder is loaded once, on every screen, so it must look before it acts.
//
// Most games need no script, because the page acts on these attributes:
//   data-move, data-post + data-body   on a button or form: what to send. A form adds its named fields.
//   data-upload="URL"                  on a form: post its chosen file as the whole body.
//   data-ask-first="name?query"        on a form: open that sheet, given its fields, instead. An empty one sends it.
//   data-instant                       on a form: send each field as it changes.
//   data-then="close|clear|reconnect"  after success: close the sheet, empty the form, or reopen the stream.
//   data-then="return"                 the request asks for a ring: reopen the sheet once that is answered.
//   data-reload                        after success: load the page again.
//   data-sheet="name?query", data-close   open a sheet, or close it.
//   data-dismiss="KEY"                 hide the nearest [data-dismissable="KEY"] on this phone for good.
//   data-card + data-tip               the first tap lifts it and shows the tip in #tip; the second plays it.
//   data-clock                         shows the seconds that are left.
//   data-key                           an element that keeps its state when its neighbours come and go.
//   data-draft="KEY"                   on a form: what is typed in it is kept for each KEY, whatever its move's fields.
//                                      It is sent with the fields that the move had when it was begun.

// post(url, body): sends an object as JSON, or a Blob as it is. Resolves to the table's answer, or to
// null once the player has been told why there is none.
export { post } from "./link.js";

// toast(text): shows a sentence for a few seconds.
// sentence(name, values): the text of `<template data-sentence="name">` with each {value} filled in.
// Scripts hold no sentences, so that a template can translate them.
export { sentence, toast } from "./sentences.js";

// openSheet(name): resolves once it shows. cameFrom(name): whether the open sheet was opened from that one.
// returnAfterTheQuestion(name): after a request that asks for a ring, opens that sheet once it is answered.
export { cameFrom, closeSheet, openSheet, returnAfterTheQuestion } from "./sheets.js";

// afterRedraw(hook): calls the hook whenever the page or a sheet has been drawn.
export { afterRedraw } from "./redraw.js";

// takeOver(selector, handler): a form that matches is given to handler(form) instead of being sent.
export { takeOver } from "./sending.js";

// fill(field, value): sets a field as if the player had; a redraw undoes any other way of setting it.
// discard(form): forgets what was typed or chosen in it.
export { discard, fill } from "./drafts.js";

// holdBack(type, ms): how long the new buttons of a type of move take no tap, if the usual 800 ms is too short.
// With 0 they are bells: held as they appear, and never again.
export { holdBack } from "./taps.js";
