// A player's eyes in the page: which controls there are, and what a tap came to.
// It stops the page's clock, so that what is too soon to tap does not depend on the machine's speed.

window.probe ??= (() => {
  const CONTROLS = "button, a[href], summary, input:not([type=hidden]), select, textarea";
  const SHORT_TIMER_MS = 200;
  const PATIENCE_MS = 60000;
  const { setTimeout: later, clearTimeout: cancel, fetch: realFetch } = window;
  const pending = new Set();
  const peeked = new Map();
  const timers = new Map();
  let now = performance.now();
  let controls = [];
  let aimed = null;
  let heldWhenAimed = false;
  let seen = null;
  const errors = [];

  performance.now = () => now;
  window.setTimeout = (job, ms = 0) => {
    const id = later(() => (timers.delete(id), job()), ms);
    if (ms <= SHORT_TIMER_MS) timers.set(id, job);
    return id;
  };
  window.clearTimeout = (id) => (timers.delete(id), cancel(id));

  const fades = new Set(document.getAnimations().filter((each) => each.constructor === Animation));
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...how) {
    const fade = animate.apply(this, how);
    fade.pause();
    fades.add(fade);
    return fade;
  };

  function track(promise) {
    pending.add(promise);
    return promise.finally(() => pending.delete(promise));
  }

  window.fetch = async (url, options = {}) => {
    const response = await track(realFetch(url, options));
    const move = url === "/api/move" ? JSON.parse(options.body).type : null;
    seen?.requests.push({ url: String(url), method: options.method ?? "GET", status: response.status, move });
    return response;
  };
  for (const [type, name] of [[Response, "json"], [Response, "text"], [Blob, "arrayBuffer"]]) {
    const read = type.prototype[name];
    type.prototype[name] = function () {
      return track(read.call(this));
    };
  }
  const stepBack = history.back.bind(history);
  history.back = () => {
    track(new Promise((done) => addEventListener("popstate", done, { once: true })));
    stepBack();
  };
  window.EventSource = class extends EventSource {
    constructor(url) {
      super(url);
      pending.add(this);
      for (const name of ["message", "error"]) this.addEventListener(name, () => pending.delete(this));
    }
    close() {
      pending.delete(this);
      super.close();
    }
  };

  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  addEventListener("click", onClick, true);
  addEventListener("beforeunload", () => pending.add("the next page"));

  const isHeld = (control) => control.getAttribute("aria-disabled") === "true";

  function onClick(event) {
    if (!seen) return;
    // The table may change the page between the aim and the tap.
    seen.landed ??= Boolean(aimed?.contains(event.target)) && isHeld(aimed) === heldWhenAimed;
    const link = event.target.closest("a[download]");
    if (!link || isHeld(link)) return;
    event.preventDefault();
    seen.changed = true;
    window.fetch(link.getAttribute("href"));
  }

  const UNSEEN = ["aria-disabled", "data-version", "style"];
  new MutationObserver((changes) => {
    for (const { target, attributeName, oldValue } of changes) {
      const element = target.closest ? target : target.parentElement;
      if (!seen || UNSEEN.includes(attributeName) || element?.closest("[data-clock], .unseen")) continue;
      if (!attributeName || oldValue !== target.getAttribute(attributeName)) seen.changed = true;
    }
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeOldValue: true });

  const plain = (url) => url.split("?")[0].replace(/\/\d+/g, "/*");
  const formOf = (control) => (control.type === "submit" ? control.form : null);
  const isField = (control) => control.matches("input, select, textarea");

  function kindOf(control) {
    if (control.matches("summary")) return "fold";
    if (control.matches("a")) return `link ${plain(control.getAttribute("href"))}`;
    if (isField(control)) return `field ${(control.name || control.id).replace(/\d+/g, "*")}`;
    const data = { ...formOf(control)?.dataset, ...control.dataset };
    if (data.move) return `move ${JSON.parse(data.move).type}`;
    if (data.post ?? data.upload) return `post ${plain(data.post ?? data.upload)}`;
    // A sheet about one thing has controls that the blank one lacks.
    if (data.sheet) return `sheet ${plain(data.sheet)}${data.sheet.includes("?id=") ? "?id" : ""}`;
    return `button ${Object.keys(control.dataset)[0] ?? (control.id || formOf(control)?.id || labelOf(control))}`;
  }

  function labelOf(control) {
    const text = control.ariaLabel || control.labels?.[0]?.textContent || control.textContent;
    return (text.trim() || control.querySelector("img")?.alt || "").replace(/\s+/g, " ").trim().slice(0, 60);
  }

  // The closed fold that hides this control, if any.
  function foldOver(control) {
    const from = control.matches("summary") ? control.parentElement.parentElement : control;
    return from.closest("details:not([open])")?.querySelector("summary");
  }

  // What is only for a screen reader takes no finger.
  const shows = (control) =>
    !control.closest(".unseen") &&
    (foldOver(control) ? !control.closest("[hidden]") && shows(foldOver(control)) : control.checkVisibility());

  function describe(control) {
    const form = formOf(control);
    return {
      kind: kindOf(control),
      label: labelOf(control),
      place: control.closest("dialog, header, main > *")?.id ?? "",
      type: control.type ?? "",
      move: JSON.parse(control.dataset.move ?? form?.dataset.move ?? "null"),
      lifts: "card" in control.dataset && control.ariaPressed !== "true",
      chosen: !("card" in control.dataset) && (control.ariaPressed === "true" || control.matches(":checked[type=radio]")),
      fold: controls.indexOf(foldOver(control)),
      blanks: [...(form?.elements ?? [])]
        .filter((field) => isField(field) && !field.value && controls.includes(field))
        .filter((field) => !foldOver(field) || foldOver(field) === foldOver(control))
        .filter((field) => field.type !== "file" || "upload" in form.dataset)
        .map((field) => controls.indexOf(field)),
    };
  }

  async function until(condition, what) {
    const end = Date.now() + PATIENCE_MS;
    for (let pause = 2; !condition(); pause = Math.min(pause + 1, 20)) {
      if (Date.now() > end) throw new Error(`The page never ${what}.`);
      await new Promise((done) => later(done, pause));
    }
  }

  async function settle(version = 0) {
    const calm = () => !pending.size && (document.hidden || Number(document.body.dataset.version) >= version);
    do {
      await until(calm, `came to rest at version ${version}`);
      await new Promise((done) => later(done));
    } while (!calm());
  }

  async function kindsBehind(sheet, found = new Set()) {
    const key = `${document.body.dataset.version} ${sheet}`;
    if (!peeked.has(key)) {
      const response = await realFetch(`/sheet/${sheet}`);
      if (!response.ok) errors.push(`/sheet/${sheet} answers ${response.status}`);
      peeked.set(key, new DOMParser().parseFromString(await response.text(), "text/html"));
    }
    for (const control of peeked.get(key).querySelectorAll(CONTROLS)) {
      const kind = kindOf(control);
      if (found.has(kind) || control.disabled || control.closest("[hidden]")) continue;
      found.add(kind);
      if (control.dataset.sheet) await kindsBehind(control.dataset.sheet, found);
    }
    return found;
  }

  // A bell is the same bell, whichever word is in play.
  function offerAt(x, y) {
    const data = document.elementFromPoint(x, y)?.closest("button")?.dataset ?? {};
    return data.move?.includes('"type":"ring"') ? "ring" : (data.move ?? data.post);
  }

  function letTimePass(ms = 2000) {
    now += ms;
    for (const fade of fades) {
      fade.currentTime += ms;
      if (fade.currentTime >= fade.effect.getTiming().duration) (fades.delete(fade), fade.finish());
    }
    for (const [id, job] of [...timers]) if (timers.has(id)) (window.clearTimeout(id), job());
  }

  return {
    // Waits a little, and lists the controls that a finger can get at.
    async look(version) {
      for (let round = 0; round < 2; round++) {
        await settle(version);
        letTimePass();
      }
      await settle(version);
      const sheet = document.querySelector("dialog[open]");
      controls = [...(sheet ?? document.body).querySelectorAll(CONTROLS)].filter((c) => !c.disabled && shows(c));
      return { sheet: Boolean(sheet), controls: controls.map(describe), errors: errors.splice(0) };
    },

    // The kinds of control in the sheet that this one opens, and in those that open from there.
    peek: async (index) => [...(await kindsBehind(controls[index].dataset.sheet))],

    // Where to put the finger, or what is in its way.
    async aim(index) {
      letTimePass();
      await settle();
      aimed = controls[index];
      seen = { requests: [], changed: false, landed: null };
      if (!aimed?.isConnected) return null;
      heldWhenAimed = isHeld(aimed);
      aimed.scrollIntoView({ block: "center", behavior: "instant" });
      const box = aimed.getBoundingClientRect();
      const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
      const top = document.elementFromPoint(x, y);
      return { x, y, saw: offerAt(x, y), cover: aimed.contains(top) ? null : (top?.outerHTML.slice(0, 80) ?? "the screen's edge") };
    },

    // The middle of each control in view that sends something, with what it sends.
    spots: () =>
      controls.filter((control) => control.matches("[data-move], [data-post]")).flatMap((control) => {
        const box = control.getBoundingClientRect();
        const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
        return control.contains(document.elementFromPoint(x, y)) ? [{ x, y, saw: offerAt(x, y) }] : [];
      }),

    async wait({ version, ms }) {
      await settle(version);
      letTimePass(ms);
    },

    // Readies a late tap on a spot. False if it had better not come, or would do just what the player saw.
    async stay({ x, y, saw }) {
      await settle();
      if (saw && saw === offerAt(x, y)) return false;
      seen = { requests: [], changed: false, landed: null };
      const top = document.elementFromPoint(x, y);
      // These would open a picker, or swallow the click.
      return Boolean(top) && !top.closest("select, input[type=file], :disabled") && !top.closest("label")?.control?.matches("select, [type=file]");
    },

    // Stands in for the phone's own pickers, which are not part of the page.
    pick(choice) {
      if (aimed.type === "file") {
        const files = new DataTransfer();
        files.items.add(new File(["sauna\nkayak\n"], "Ours.txt"));
        aimed.files = files.files;
      } else {
        aimed.selectedIndex = (aimed.selectedIndex + 1 + (choice % Math.max(1, aimed.length - 1))) % aimed.length;
      }
      seen.landed = true;
      for (const name of ["input", "change"]) aimed.dispatchEvent(new Event(name, { bubbles: true }));
    },

    async outcome() {
      // A probe that has aimed at nothing is in a page that the tap reloaded.
      if (!seen) return { requests: [], changed: true, landed: true, errors: [] };
      await until(() => seen.landed !== null, "felt the tap");
      await settle();
      const refusedByTheBrowser = aimed?.type === "submit" && aimed.form?.matches(":invalid");
      return { ...seen, changed: seen.changed || refusedByTheBrowser, errors: errors.splice(0) };
    },

    // False if Back would leave the site.
    back() {
      const stays = Boolean(history.state);
      if (stays) history.back();
      return stays;
    },

    hide(hidden) {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    },
  };
})();
