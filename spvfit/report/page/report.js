// Shows the results that html.cc wrote into the page. The filters live in the URL's fragment, so a
// view can be linked to. Text from the results only ever becomes a text node or an attribute's value.
"use strict";

// In the order of the digits in `verdicts`.
const VERDICTS = [
  {name: "fits", word: "fits", mark: "\u2713"},
  {name: "unknown", word: "unknown", mark: "?"},
  {name: "does-not-fit", word: "no", mark: "\u2715"},
];
const FILTERS = ["text", "profile", "verdict", "severity", "cause"];
// How many modules are drawn at a time; drawing is what takes long.
const ROWS_AT_ONCE = 100;
const FINDING_GROUPS_AT_ONCE = 30;
// With more columns than this, headings stand upright and verdicts are marks.
const MOST_WIDE_COLUMNS = 6;
const MOST_NAMED_PROFILES = 4;

const report = JSON.parse(document.getElementById("data").textContent);
const form = document.getElementById("filters");
const allProfiles = report.profiles.map((_, index) => index);

function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value) node.setAttribute(name, value);
  }
  for (const child of children.flat()) {
    if (child) node.append(child);
  }
  return node;
}

const grouped = (number) => number.toLocaleString("en-US");
const count = (items, test) => items.reduce((sum, item) => sum + (test(item) ? 1 : 0), 0);
const verdictOf = (row, profile) => VERDICTS[row.verdicts[profile]];

function readState() {
  const parameters = new URLSearchParams(location.hash.slice(1));
  return Object.fromEntries([...FILTERS, "module"].map((key) => [key, parameters.get(key) ?? ""]));
}

const linkTo = (state) => "#" + new URLSearchParams(Object.entries(state).filter(([, value]) => value));

// A link that sets one filter, or lifts it if it is set.
const toggle = (state, key, value) => linkTo({...state, module: "", [key]: state[key] === value ? "" : value});

function shownProfiles(state) {
  return state.profile ? allProfiles.filter((index) => report.profiles[index] === state.profile) : allProfiles;
}

function searchText(finding) {
  const {rule, subject, message, file, snippet, instruction, remarks} = finding;
  return finding.search ??= [rule, subject, message, file, snippet, instruction, ...remarks].join("\n").toLowerCase();
}

// The modules that pass the filters, each with those of its findings that do.
function select(modules, state) {
  const profiles = shownProfiles(state);
  const text = state.text.toLowerCase();
  const selected = [];
  for (const module of modules) {
    const hasVerdict = (profile) => verdictOf(module, profile)?.name === state.verdict;
    if (state.verdict && !(state.verdict === "fits" ? profiles.every(hasVerdict) : profiles.some(hasVerdict))) continue;
    const named = module.path.toLowerCase().includes(text);
    const findings = module.findings.filter((finding) =>
      (!state.profile || !finding.profiles.length || finding.profiles.includes(profiles[0])) &&
      (!state.severity || finding.severity === state.severity) &&
      (!state.cause || finding.subject === state.cause) &&
      (named || searchText(finding).includes(text)));
    if (findings.length || (named && !state.severity && !state.cause)) selected.push({...module, findings});
  }
  return selected;
}

function fill(id, children, note) {
  const section = document.getElementById(id);
  section.lastElementChild.replaceChildren(...children);
  if (note) section.querySelector("small").replaceChildren(note);
  section.hidden = !children.length;
}

// Draws the first items into `parent`, and returns a button that draws more.
function drawInBatches(parent, items, size, draw) {
  const button = element("button", {type: "button"});
  let drawn = 0;
  button.onclick = () => {
    for (const item of items.slice(drawn, drawn += size)) parent.append(...draw(item));
    button.hidden = drawn >= items.length;
    button.textContent = button.hidden ? "" : `Show more (${grouped(items.length - drawn)} left)`;
  };
  button.onclick();
  return button;
}

// `shares` pairs a class with a fraction of the bar.
function rankRow(state, key, name, number, shares) {
  return element("a", {class: "rank", href: toggle(state, key, name), title: name, "aria-current": state[key] === name},
    element("span", {}, name), element("b", {}, grouped(number)),
    element("span", {class: "bar"},
      shares.map(([tone, share]) => element("i", {class: tone, style: `width:${(100 * share).toFixed(1)}%`}))));
}

function causeRows(state, modules, severity) {
  const counts = new Map();
  for (const {findings} of modules) {
    const subjects = findings.filter((finding) => finding.severity === severity).map((finding) => finding.subject);
    for (const subject of new Set(subjects)) counts.set(subject, (counts.get(subject) ?? 0) + 1);
  }
  const ranked = [...counts].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1));
  return ranked.map(([subject, number]) => rankRow(state, "cause", subject, number, [[severity, number / modules.length]]));
}

function profileRows(state) {
  const modules = select(report.modules, {...state, profile: "", verdict: ""});
  return allProfiles.map((profile) => {
    const counts = VERDICTS.map((verdict) => count(modules, (module) => verdictOf(module, profile) === verdict));
    return rankRow(state, "profile", report.profiles[profile], counts[0],
      VERDICTS.map(({name}, index) => [name, counts[index] / (modules.length || 1)]));
  });
}

function matrix(state, modules) {
  if (!modules.length) return [element("p", {class: "empty"}, "No module to show.")];
  const profiles = shownProfiles(state);
  const dense = profiles.length > MOST_WIDE_COLUMNS;
  const rows = (module) => {
    const href = linkTo({...state, module: module.path});
    const row = (label, source, attributes) => element("tr", attributes,
      element("th", {scope: "row"}, element("a", {href, title: label}, element("bdi", {dir: "ltr"}, label))),
      ["error", "warning"].map((severity) => {
        const number = count(source.findings ?? [], (finding) => finding.severity === severity);
        return element("td", {class: severity}, number && grouped(number));
      }),
      profiles.map((profile) => {
        const {name, word, mark} = verdictOf(source, profile);
        return element("td", {class: `verdict ${name}`, title: `${report.profiles[profile]}: ${name}`},
          element("a", {href, tabindex: "-1"}, dense ? mark : word));
      }));
    const differ = module.variants.some((variant) => variant.verdicts !== module.verdicts);
    return [row(module.path, module, {"data-path": module.path}),
      ...(differ ? module.variants : []).map((variant) => row(variant.label, variant, {class: "variant"}))];
  };
  const headings = ["Errors", "Warnings", ...profiles.map((profile) => report.profiles[profile])];
  const body = element("tbody", {});
  const head = element("thead", {}, element("tr", {}, element("th", {scope: "col"}, "Path"),
    headings.map((heading) => element("th", {scope: "col", title: heading}, element("span", {}, heading)))));
  return [element("table", {class: dense && "dense"}, head, body), drawInBatches(body, modules, ROWS_AT_ONCE, rows)];
}

function placeOf(path, finding) {
  const place = finding.line ? `${finding.file ?? path}:${finding.line}` : finding.offset && `byte ${finding.offset}`;
  return place && (finding.function ? `${place}, in ${finding.function}` : place);
}

function findingCard(state, path, finding) {
  const names = finding.profiles.map((profile) => report.profiles[profile]);
  const others = names.length - MOST_NAMED_PROFILES;
  const listed = names.slice(0, MOST_NAMED_PROFILES).join(", ") + (others > 0 ? ` and ${others} more` : "");
  const place = placeOf(path, finding);
  const code = finding.snippet ?? finding.instruction;
  return element("article", {class: finding.severity},
    element("p", {}, element("b", {}, `${finding.severity}[${finding.rule}]`),
      element("a", {href: toggle(state, "cause", finding.subject)}, element("code", {}, finding.subject)),
      listed && element("small", {title: names.join(", ")}, `on ${listed}`)),
    element("p", {}, finding.message),
    place && element("p", {class: "place"}, place),
    code && element("pre", {}, finding.snippet && element("span", {}, String(finding.line)), code),
    finding.remarks.length && element("ul", {}, finding.remarks.map((remark) => element("li", {class: remark.startsWith("help: ") && "help"}, remark))));
}

// Picking a module narrows the findings but leaves the matrix, and the reader's place in it.
function drawFindings(state, modules) {
  for (const row of document.querySelectorAll("tr[data-path]")) {
    row.ariaCurrent = row.dataset.path === state.module ? "true" : null;
  }
  const owners = [...select(report.configuration ? [report.configuration] : [], state), ...modules]
    .filter(({path, findings}) => findings.length && (!state.module || path === state.module));
  const list = element("div", {}, !owners.length && element("p", {class: "empty"}, "No finding to show."));
  const more = drawInBatches(list, owners, FINDING_GROUPS_AT_ONCE, ({path, findings}) =>
    [element("h3", {}, path), element("div", {}, findings.map((finding) => findingCard(state, path, finding)))]);
  const total = owners.reduce((sum, {findings}) => sum + findings.length, 0);
  fill("findings", [list, more],
    state.module ? element("a", {href: linkTo({...state, module: ""})}, "Show every module's") : `${grouped(total)} distinct`);
}

let drawnFilters;
function draw() {
  const state = readState();
  const modules = select(report.modules, state);
  const filters = linkTo({...state, module: ""});
  if (filters !== drawnFilters) {
    drawnFilters = filters;
    for (const key of FILTERS) form.elements[key].value = state[key];
    const whateverCause = select(report.modules, {...state, cause: ""});
    fill("errors", causeRows(state, whateverCause, "error"));
    fill("warnings", causeRows(state, whateverCause, "warning"));
    fill("profiles", profileRows(state));
    fill("matrix", matrix(state, modules), `${grouped(modules.length)} of ${grouped(report.modules.length)}`);
  }
  document.getElementById("clear").hidden = linkTo(state) === "#";
  drawFindings(state, modules);
}

function start() {
  // Modules with errors come first, then those with warnings; each kind stays sorted by path.
  const has = (module, severity) => module.findings.some((finding) => finding.severity === severity);
  report.modules.sort((a, b) => has(b, "error") - has(a, "error") || has(b, "warning") - has(a, "warning"));

  const owners = report.modules.concat(report.configuration ?? []);
  const subjects = new Set(owners.flatMap(({findings}) => findings.map((finding) => finding.subject)));
  const {profile, verdict, cause} = form.elements;
  for (const name of report.profiles) profile.add(new Option(name, name));
  for (const subject of [...subjects].sort()) cause.add(new Option(subject, subject));
  profile.hidden = verdict.hidden = !report.profiles.length;
  document.getElementById("totals").textContent = report.totals;

  form.onsubmit = (event) => event.preventDefault();
  form.oninput = () => location.replace(linkTo(Object.fromEntries(new FormData(form))));
  window.onhashchange = draw;
  draw();
}

start();
