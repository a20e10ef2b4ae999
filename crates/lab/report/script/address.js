// The address is the one state. Whatever the user does changes it, and the page is drawn from it.

/** The width of a chart on portrait A4, in pixels. */
const PRINT_WIDTH = 680;

const form = /** @type {HTMLFormElement} */ (byId("Question"));
/** The field whose typing made the newest entry of the history, which further keys replace. @type {?EventTarget} */
let typingIn = null;

/** @type {() => URLSearchParams} */
const currentState = () => new URLSearchParams(location.hash.slice(1));

/** The changes that a link asks for. A bare anchor, as a page without the script has, opens its section. @type {(hash: string) => Record<string, string>} */
function changesOf(hash) {
  if (hash.includes("=")) return Object.fromEntries(new URLSearchParams(hash.slice(1)));
  const target = byId(hash.slice(1));
  const open = FOLDS.filter((fold) => fold.contains(target)).map(anchorOf);
  const place = FIGURES.places.find(({ anchor }) => anchor === target?.closest("[data-place]")?.dataset.place);
  const before = location.hash.includes("=") ? currentState().get("open")?.split(" ") : [];
  return { open: [...new Set([...(before ?? []), ...open])].join(" "), at: target?.id, ...(place && { target: place.key }) };
}

/** An empty value removes its field. @type {(changes: Record<string, string>, how: "pushState" | "replaceState") => void} */
function store(changes, how) {
  const state = location.hash.includes("=") ? currentState() : new URLSearchParams();
  Object.entries(changes).forEach(([field, value]) => (value ? state.set(field, value) : state.delete(field)));
  history[how](null, "", `#${state}`);
}

/** @type {(printWidth?: number) => void} */
function show(printWidth) {
  const state = currentState();
  const reading = readQuestion(state);
  const { place, job, goal, message, ad, clock } = reading.question;
  const chosen = { target: place.key, job: job.kind, optimize: goal };
  const usual = { message: `${message} bytes`, ad: `${ad} bytes`, clock: clock ? `${clock / 1e6}MHz` : "e.g. 48MHz" };
  for (const field of all("[name]", form)) {
    const { name, type } = field;
    const value = reading.problems.has(name) ? state.get(name) : chosen[name] ?? state.get(name);
    if (type === "checkbox") field.checked = Boolean(value);
    else if (field.value !== (value ?? "")) field.value = value ?? "";
    if (name in usual) field.placeholder = usual[name];
    field.setAttribute("aria-invalid", reading.problems.has(name));
    field.closest("label").hidden = optionalFields(job)[name] === false;
  }
  byId("One-way").textContent = `Only ${job.operations[1][0].replace("mac", "make tags")}`;
  showAnswer(state, reading, printWidth);
  showSections(state, reading);
}

/** @type {(changes: Record<string, string>, how?: "pushState" | "replaceState") => void} */
function go(changes, how = "pushState") {
  typingIn = null;
  store({ at: "", ...changes }, how);
  show();
  if (changes.at) byId(changes.at)?.scrollIntoView();
}

/** The address has changed from outside: by a load, Back, or the user's hand. @type {() => void} */
function arrive() {
  typingIn = null;
  if (location.hash && !location.hash.includes("=")) go(changesOf(location.hash), "replaceState");
  else show();
}

/** @type {(event: MouseEvent) => void} */
function onClick(event) {
  const heading = event.target.closest(".sortable thead tr:last-child th");
  const link = nearestMark(event) ?? event.target.closest("a");
  if (heading) {
    const [field, column] = [`sort${SORTABLE.indexOf(heading.closest("table"))}`, heading.cellIndex + 1];
    go({ [field]: { [column]: `-${column}`, [-column]: "" }[currentState().get(field)] ?? `${column}` });
  } else if (link) {
    event.preventDefault();
    go(changesOf(link.getAttribute("href")));
  }
}

/** @type {(event: Event) => void} */
function onInput({ target }) {
  const value = target.type === "checkbox" && !target.checked ? "" : target.value;
  go({ [target.name]: value, mark: "" }, typingIn === target ? "replaceState" : "pushState");
  typingIn = target.type === "text" ? target : null;
}

/** @type {() => void} */
function onToggle() {
  const open = FOLDS.filter((fold) => fold.open).map(anchorOf);
  const stored = currentState().get("open")?.split(" ") ?? [];
  if (`${[...open].sort()}` !== `${stored.sort()}`) store({ open: open.join(" "), at: "" }, "replaceState");
}

if (USUAL_PLACE && USUAL_JOB) {
  form.elements.target.append(...FIGURES.places.map(({ label, key }) => new Option(label, key)));
  form.elements.job.append(...FIGURES.jobs.map(({ name, kind }) => new Option(name, kind)));
  equipSections();
  document.body.classList.add("scripted");
  // What the figures assume, and what is missing from them, is to be read with the answer.
  document.querySelector(".reply").after(...all("[role=note]"));
  form.addEventListener("input", onInput);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("reset", (event) => {
    event.preventDefault();
    go(Object.fromEntries([...currentState().keys()].map((field) => [field, ""])));
  });
  addEventListener("click", onClick);
  addEventListener("toggle", onToggle, true);
  addEventListener("popstate", arrive);
  addEventListener("beforeprint", () => show(PRINT_WIDTH));
  addEventListener("afterprint", () => show());
  // A phone also resizes as its bars slide away, which changes no width.
  let width = innerWidth;
  addEventListener("resize", () => {
    if (width !== innerWidth) show();
    width = innerWidth;
  });
  arrive();
  byId(currentState().get("at"))?.scrollIntoView();
}
