// What the tests read from inside a page. It is in every tab, and acts only when asked.

const all = (css) => [...document.querySelectorAll(css)].filter((each) => each.checkVisibility());
const isSite = () => document.documentElement.matches(".site");
const main = () =>
  isSite() ? document.documentElement : document.querySelector("[data-testid=stMain]");

/** What changes when a slider goes to both its ends. It is put back, and the server is not told. */
async function changedBy(input) {
  const records = [];
  const observer = new MutationObserver((more) => records.push(...more));
  const everything = { subtree: true, childList: true, characterData: true, attributes: true };
  observer.observe(input.closest(".live"), everything);
  input.dispatchEvent(new Event("pointerdown"));
  for (const value of [input.min, input.max]) {
    input.value = value;
    input.dispatchEvent(new Event("input"));
    // A block that is scrolled away is painted only when the hand has rested. See live.js.
    await new Promise((rested) => setTimeout(rested, value === input.max ? 160 : 0));
  }
  observer.disconnect();
  input.dispatchEvent(new Event("pointercancel"));
  const changed = (isWanted) => [
    ...new Set(
      records
        .filter(({ type }) => isWanted(type))
        .map(({ target }) => (target instanceof Element ? target : target.parentElement))
        .filter((each) => each && !each.matches(".live, .slider *, .unseen")),
    ),
  ];
  return { written: changed((type) => type !== "attributes"), drawn: changed(Boolean) };
}

/** The numbers and words that a slider changes, or the drawing if it changes none. */
function resultsOf({ results }) {
  const shown = (list) => list.filter((each) => each.checkVisibility({ visibilityProperty: true }));
  const written = shown(results.written);
  return written.length ? written : [...shown(results.drawn), ...all("canvas")];
}

const topIfFixed = (bar) =>
  getComputedStyle(bar).position === "fixed" ? bar.getBoundingClientRect().top : Infinity;

window.probes = {
  /** Python is idle, no frame is awaited, and every chart is drawn. */
  isSettled: (heading = "") =>
    document.querySelector("h1")?.textContent.includes(heading) &&
    !probes.delayed &&
    document.querySelector(".stApp .panel, .site [data-request]") &&
    !document.querySelector(".live.stale, [data-request=waiting], [data-request=late]") &&
    (isSite() || document.querySelector("[data-test-script-state=notRunning]")) &&
    all(".plotly-figure").every((chart) => chart.firstChild),

  shows: ([heading, isRevealed]) =>
    document.querySelector("h1")?.textContent === heading &&
    Boolean(document.querySelector(".outcome")) === isRevealed,

  /** Open a link without loading the app again. */
  turnTo(link) {
    history.pushState({}, "", link.replace(/^\//, "./"));
    dispatchEvent(new PopStateEvent("popstate"));
  },

  /** The browser has handled what was done before, and has shown the result. */
  painted: () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),

  /** How many of the server's messages `delayReplies` is holding back. */
  delayed: 0,

  isScrolled: () => main().scrollTop > 0,

  sidewaysScroll: () => main().scrollWidth - main().clientWidth,

  /** Put a slider at one end and let go, and give the page's words and how far the slider moved. */
  async pushTo([number, end]) {
    const input = all("input[type=range]")[number];
    // A slider that sticks to the top edge has no place of its own until the page is scrolled back.
    if (getComputedStyle(input.closest(".slider") ?? input).position === "sticky")
      main().scrollTop = 0;
    const top = () =>
      (input.closest(".track") ?? input).getBoundingClientRect().top + main().scrollTop;
    const before = top();
    input.value = input[end];
    for (const type of ["input", "change"]) input.dispatchEvent(new Event(type));
    while (document.querySelector(".live.stale")) await new Promise(requestAnimationFrame);
    return [probes.words(), input.isConnected ? Math.trunc((top() - before) / 2) * 2 : 0];
  },

  /** But for listings, where None and nan belong. */
  words: () =>
    all(".panel, [data-testid=stException]")
      .map((each) =>
        [...each.querySelectorAll(".panel pre")].reduce(
          (text, pre) => text.replace(pre.textContent, ""),
          each.textContent,
        ),
      )
      .join(),

  /** What is wrong with the open dialog. */
  dialogFaults() {
    const dialog = document.querySelector("dialog[open]");
    const { top, left, bottom, right } = dialog.getBoundingClientRect();
    return [
      (top < 0 || left < 0 || bottom > innerHeight || right > innerWidth) && "a dialog is cut off",
      dialog.scrollWidth > dialog.clientWidth && "a dialog scrolls sideways",
      !dialog.contains(document.activeElement) && "a dialog lacks the focus",
    ].filter(Boolean);
  },

  /** Each kind of element on the page, by its tag with each class and with its colour. */
  elementKinds: () =>
    all(".panel :is([class], [data-tone])")
      .filter((each) => !each.closest(".plot"))
      .flatMap(({ tagName, classList, dataset }) =>
        [...classList, dataset.tone].map((mark) => `${tagName} ${mark}`),
      ),

  async seriousFindings() {
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const options = { runOnly, resultTypes: ["violations"] };
    const { violations } = await axe.run(main(), options);
    return violations
      .filter(({ impact }) => ["serious", "critical"].includes(impact))
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  },

  /** Our controls whose keyboard focus has no outline, or is under something else. */
  unseenFocus() {
    const controls = all(".panel :is(a, button, input, select, summary, [tabindex])");
    return controls
      .filter((control) => {
        control.focus();
        if (control.tabIndex < 0 || control !== document.activeElement) return false;
        const drawn = control.matches("[type=range]")
          ? control.parentElement.querySelector(".thumb, .placed")
          : control;
        const { x, y, width, height } = control.getClientRects()[0];
        const onTop = document.elementFromPoint(x + width / 2, y + Math.min(height / 2, 20));
        const area = control.closest("[data-pad]") ?? control; // a pad takes its ranges' pointer
        return getComputedStyle(drawn).outlineStyle === "none" || !area.contains(onTop);
      })
      .map((control) => control.outerHTML.slice(0, 80));
  },

  /** What a learner needs when a step opens, but cannot see without scrolling. */
  async outOfSight() {
    main().scrollTop = 0;
    await new Promise(requestAnimationFrame); // a new size is told to the page before a frame
    const controls = "[data-pad], .track, button:not(.link), select, input:not([type=hidden])";
    const controlIn = (part) =>
      all(`${part} :is(${controls})`).find((each) => !each.matches(":disabled, .still *"));
    const asked = controlIn(".card");
    const needed = {
      heading: all("h1")[0],
      question: asked && all(".card .prompt")[0],
      control: asked ?? controlIn(".live"),
      button: all(".card #submit")[0],
      slider: all(".card .locks")[0] && controlIn(".live"),
      text: all("[data-name=text] p")[0],
    };
    return Object.keys(needed).filter((name) => needed[name] && !probes.isInSight(needed[name]));
  },

  /** Words that the bottom edge cuts through, and labels of a scale that touch each other. */
  cramped() {
    const edge = Math.min(innerHeight, ...all(".turn").map(topIfFixed));
    const isCut = ({ top, bottom }) => top + 6 < edge && edge < bottom - 6;
    const touchesNext = (label) =>
      label.getBoundingClientRect().right + 2 > label.nextSibling?.getBoundingClientRect().left;
    return [
      ...all(".docked #reveal").filter((link) => isCut(link.getBoundingClientRect())),
      ...all(".limits span").filter(touchesNext),
    ].map((each) => each.textContent);
  },

  /** The sliders that cannot be seen together with anything that they change. */
  async resultsOutOfSight() {
    const sliders = all(".live input[type=range]:enabled");
    if (!sliders.length) return [];
    for (const input of sliders) input.results ??= await changedBy(input);
    main().scrollTop = 0;
    await probes.painted();
    const picture = document.querySelector("[data-name=live]");
    const isTogether = (input) =>
      probes.isInSight(input.parentElement) && resultsOf(input).some(probes.isInSight);
    const isTogetherAfterScrolling = (input) => {
      const scroller = getComputedStyle(picture).overflowY === "auto" ? picture : main();
      const before = scroller.scrollTop;
      const places = Array.from({ length: scroller.scrollHeight / 30 }, (_, n) => 30 * n);
      const isFound = places.some((top) => {
        scroller.scrollTop = top;
        // The browser would say so only in the next frame, and the cue must follow at once.
        scroller.dispatchEvent(new Event("scroll"));
        return isTogether(input);
      });
      scroller.scrollTop = before;
      scroller.dispatchEvent(new Event("scroll"));
      return isFound;
    };
    // The step's own control must need no scrolling. It is not the slider while a question is open.
    const own = all(".card #reveal")[0] && !all(".card .locks")[0] ? null : sliders[0];
    const isAtHand = (input) => input === own && probes.isInSight(input.parentElement);
    return sliders
      .filter((input) => !(isAtHand(input) ? isTogether : isTogetherAfterScrolling)(input))
      .map((input) => `the results of ${input.ariaLabel}`);
  },

  /** Its middle is on the screen, and no other part of the page lies over it. */
  isInSight(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    const middle = y + Math.min(height / 2, 20);
    const onTop = document.elementFromPoint(x + width / 2, middle);
    const partOf = (each) => each?.closest(".sends, .slider, [data-name]");
    const bar = all(".turn").find((each) => getComputedStyle(each).position === "fixed");
    const isUnderBar = middle > bar?.getBoundingClientRect().top && !element.matches(".sends");
    return partOf(onTop) === partOf(element) && !isUnderBar;
  },

  /** The views whose height changes on the first slider's way from one end to the other. */
  unsteadyViews() {
    const [input] = all(".live input[type=range]");
    const views = all(".live :is(.crowd, .matrix, .rates li, .sentence)");
    const heights = views.map(() => new Set());
    input.dispatchEvent(new Event("pointerdown"));
    for (let stop = 0; stop <= input.max; stop += 10) {
      input.value = stop;
      input.dispatchEvent(new Event("input"));
      for (const [n, view] of views.entries()) heights[n].add(view.offsetHeight);
    }
    input.dispatchEvent(new Event("pointercancel"));
    return views.filter((_, n) => heights[n].size > 1).map((view) => view.textContent);
  },

  /** The height that holds the first slider and every chart. */
  sliderAndCharts() {
    const boxes = [...all(".slider").slice(0, 1), ...all(".chart")].map((each) =>
      each.getBoundingClientRect(),
    );
    return Math.max(...boxes.map((box) => box.bottom)) - Math.min(...boxes.map((box) => box.top));
  },

  projectorFaults() {
    const bar = Math.min(
      ...all("[data-name=bar], .tools").map((e) => e.getBoundingClientRect().top),
    );
    const isCovered = (each) => each.getBoundingClientRect().bottom > bar;
    const isSmall = (each) => Number.parseFloat(getComputedStyle(each).fontSize) < 32;
    const counts = `.matrix .cell b, .legend b, .pen b, .classes td[data-text],
      .live:not(:has(.matrix)) .sides b`;
    return [
      main().scrollHeight > main().clientHeight && "scrolls",
      main().scrollWidth > main().clientWidth && "scrolls sideways",
      all(".live, .card, .prose").some(isCovered) && "under the bar",
      all(counts).some(isSmall) && "small counts",
      all(".pen p").some((each) => each.scrollWidth > each.clientWidth + 8) && "a pen overflows",
    ].filter(Boolean);
  },

  /** How far our own content has jumped since the page began to load. */
  layoutShift() {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer
      .takeRecords()
      .filter(({ sources }) => sources.some(({ node }) => node?.parentElement?.closest(".panel")))
      .reduce((sum, { value }) => sum + value, 0);
  },

  isDrawn: (canvas) =>
    Math.abs(canvas.width - (canvas.closest(".piles") ? 1.5 : 2) * canvas.clientWidth) < 2 &&
    canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),

  distanceToLine(line, [x, y]) {
    let least = Number.POSITIVE_INFINITY;
    for (let along = 0; along <= line.getTotalLength(); along += 1) {
      const at = line.getPointAtLength(along).matrixTransform(line.getScreenCTM());
      least = Math.min(least, Math.hypot(at.x - x, at.y - y));
    }
    return least;
  },

  /** Every text that an element shows from now on lands in `probes.texts`. */
  collectTexts(element) {
    probes.texts = [];
    const note = () => probes.texts.push(element.textContent);
    new MutationObserver(note).observe(element, {
      childList: true,
      characterData: true,
      subtree: true,
    });
  },

  pressWhenThePageIsEmpty(key) {
    new MutationObserver((_, observer) => {
      if (document.querySelector(".panel")) return;
      observer.disconnect();
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key }));
    }).observe(document.body, { subtree: true, childList: true });
  },

  /** Hold back the server's messages, as a slow network would. */
  holdReplies(afterTheFirst) {
    probes.held = [];
    probes.passing = afterTheFirst ? 2 : 0;
  },
  delayReplies(ms) {
    probes.latency = ms;
  },
  deliverReplies() {
    const { held } = probes;
    probes.held = null;
    for (const deliver of held) deliver();
  },
};

window.WebSocket = class extends WebSocket {
  constructor(...args) {
    super(...args);
    this.addEventListener("message", (event) => {
      if (!event.isTrusted || !(probes.held || probes.latency) || probes.passing-- > 0) return;
      event.stopImmediatePropagation();
      const copy = new MessageEvent("message", { data: event.data });
      if (probes.held) probes.held.push(() => this.dispatchEvent(copy));
      else {
        probes.delayed += 1;
        setTimeout(() => {
          this.dispatchEvent(copy);
          probes.delayed -= 1;
        }, probes.latency);
      }
    });
  }
};
