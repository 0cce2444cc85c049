// Shows the results that html.cc wrote into the page. The filters live in the URL's fragment, so a
// view can be linked to. Text from the results only ever becomes a text node or an attribute's value.
"use strict";

// In the order of the digits in `verdicts`.
const VERDICTS = [
  {name: "not-used", word: "unused", mark: "\u00b7"},
  {name: "fits", word: "fits", mark: "\u2713"},
  {name: "unknown", word: "unknown", mark: "?"},
  {name: "does-not-fit", word: "no", mark: "\u2715"},
];
// The sections that rank causes, with the class of their bars. The gravest comes first.
const RANKINGS = {out: "error", unknown: "unknown", errors: "error", warnings: "warning"};
const FILTERS = ["text", "profile", "verdict", "severity", "cause"];
const KEYS = [...FILTERS, "ranking", "module"];
// How many modules are drawn at a time; drawing is what takes long.
const ROWS_AT_ONCE = 100;
const FINDING_GROUPS_AT_ONCE = 30;
// With more columns than this, headings stand upright and verdicts are marks.
const MOST_WIDE_COLUMNS = matchMedia("(max-width: 600px)").matches ? 3 : 6;
const MOST_NAMED = 4;
// Past this many, a module's variants with the same verdicts share a row.
const MOST_VARIANT_ROWS = 16;

const report = JSON.parse(document.getElementById("data").textContent);
const form = document.getElementById("filters");
const owners = report.modules.concat(report.configuration ?? []);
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
const counted = (number, noun) => `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;
const verdictOf = (row, profile) => VERDICTS[row.verdicts[profile]];
const folded = (text) => text.trim().replace(/\s+/g, " ").toLowerCase();

function aFew(names) {
  const others = names.length - MOST_NAMED;
  return names.slice(0, MOST_NAMED).join(", ") + (others > 0 ? ` and ${grouped(others)} more` : "");
}

// Like Map.groupBy, but an item may have several keys.
function groupBy(items, keysOf) {
  const groups = new Map();
  for (const item of items) {
    for (const key of new Set(keysOf(item))) (groups.get(key) ?? groups.set(key, []).get(key)).push(item);
  }
  return groups;
}

function readState() {
  const parameters = new URLSearchParams(location.hash.slice(1));
  return Object.fromEntries(KEYS.map((key) => [key, parameters.get(key) ?? ""]));
}

const linkTo = (state) => "#" + new URLSearchParams(Object.entries(state).filter(([, value]) => value));

// What a link names that the report lacks, as sentences.
function missing(state) {
  const known = {module: owners.map(({path}) => path), ranking: Object.keys(RANKINGS)};
  for (const list of form.querySelectorAll("select")) known[list.name] = [...list.options].map(({value}) => value);
  return Object.keys(known).filter((key) => state[key] && !known[key].includes(state[key]))
    .map((key) => `The ${key} \u201c${state[key]}\u201d is missing from this report.`);
}

function shownProfiles(state) {
  return state.profile ? allProfiles.filter((index) => report.profiles[index] === state.profile) : allProfiles;
}

function searchText(finding) {
  const {rule, subject, message, file, snippet, instruction, remarks, sides} = finding;
  const ofSides = (sides ?? []).flatMap((side) => [side.file ?? "", side.snippet ?? ""]);
  return finding.search ??= [rule, subject, message, file ?? "", snippet ?? "", instruction ?? "", ...remarks, ...ofSides].map(folded).join("\n");
}

// The modules that pass the filters other than the cause, each with those of its findings that do.
function select(modules, state) {
  const profiles = shownProfiles(state);
  if (!profiles.length && (state.profile || state.verdict)) return [];
  const text = folded(state.text);
  const selected = [];
  for (const module of modules) {
    const hasVerdict = (profile) => verdictOf(module, profile)?.name === state.verdict;
    const isUnused = (profile) => verdictOf(module, profile)?.name === "not-used";
    if (state.verdict && !profiles.some(hasVerdict)) continue;
    if (state.verdict === "fits" && !profiles.every((profile) => hasVerdict(profile) || isUnused(profile))) continue;
    const named = folded(module.path).includes(text);
    const findings = module.findings.filter((finding) =>
      (!state.profile || !finding.profiles.length || finding.profiles.includes(profiles[0])) &&
      (!state.severity || finding.severity === state.severity) &&
      (named || searchText(finding).includes(text)));
    if (findings.length || (named && !state.severity)) selected.push({...module, findings});
  }
  return selected;
}

const isOfCause = (finding, cause) => finding.cause === cause || finding.subject === cause;

// The ranking whose row the chosen cause is: the one that the link names, or the gravest with it.
function rankingOf(modules, state) {
  const has = (ranking) => modules.some(({findings}) =>
    findings.some((finding) => finding.ranking === ranking && isOfCause(finding, state.cause)));
  return state.cause ? state.ranking || Object.keys(RANKINGS).find(has) : undefined;
}

// Keeps the findings that the chosen cause's row counts, so that the count is the list's length.
function narrow(modules, {cause, ranking}) {
  if (!cause) return modules;
  const counts = (finding) => isOfCause(finding, cause) && (!ranking || finding.ranking === ranking);
  return modules.map((module) => ({...module, findings: module.findings.filter(counts)})).filter(({findings}) => findings.length);
}

// Lower is graver. Sorting by it is stable, so findings of one kind stay in order of severity.
function gravity(finding) {
  return finding.ranking ? Object.keys(RANKINGS).indexOf(finding.ranking) : Object.keys(RANKINGS).length;
}

// By the worst verdict on the profiles shown, then by the gravest finding, then by path.
function failuresFirst(modules, state) {
  const profiles = shownProfiles(state);
  return modules.map((module) => ({
    ...module,
    findings: module.findings.toSorted((a, b) => gravity(a) - gravity(b)),
    worst: Math.max(1, ...profiles.map((profile) => module.verdicts[profile] ?? 0)),
  })).sort((a, b) => b.worst - a.worst || gravity(a.findings[0] ?? {}) - gravity(b.findings[0] ?? {}));
}

// The sums of the table's columns.
function totals(modules, configuration) {
  const findings = modules.flatMap((module) => module.findings);
  const number = (severity) => count(findings, (finding) => finding.severity === severity);
  const unknown = count(findings, ({severity, ranking}) => severity === "error" && ranking === "unknown");
  const all = [...groupBy(report.modules, ({kind}) => [kind ?? "module"])].map(([kind, {length}]) => counted(length, kind)).join(" and ") || "0 modules";
  return [
    modules.length === report.modules.length ? `Checked ${all}: ` : `${grouped(modules.length)} of ${all}: `,
    counted(number("error"), "error"), unknown ? ` (${grouped(unknown)} unknown)` : "",
    `, ${counted(number("warning"), "warning")}`, number("waived") ? `, ${grouped(number("waived"))} waived.` : ".",
    ...configuration.map(({path, findings}) => findings.length ? ` ${path} has ${counted(findings.length, "finding")}.` : ""),
    report.profiles.length ? "" : " No device was checked: name one with --profile.",
  ].join("");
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
function rankRow({name, number, remark, shares, isChosen, link}) {
  return element("a", {class: "rank", href: linkTo(link), title: `${name} ${remark}`.trim(), "aria-current": isChosen},
    element("span", {}, name), element("b", {}, grouped(number)), remark && element("small", {}, remark),
    element("span", {class: "bar"},
      shares.map(([tone, share]) => element("i", {class: tone, style: `width:${(100 * share).toFixed(1)}%`}))));
}

function causeRows(state, modules, ranking, chosenRanking) {
  const ranked = ({findings}) => findings.filter((finding) => finding.ranking === ranking);
  const subjects = groupBy(modules.flatMap(ranked), ({cause}) => [cause]);
  return [...groupBy(modules, (module) => ranked(module).map(({cause}) => cause))]
    .sort((a, b) => b[1].length - a[1].length || (a[0] < b[0] ? -1 : 1))
    .map(([name, {length}]) => {
      const brings = [...new Set(subjects.get(name).map(({subject}) => subject))].filter((subject) => subject !== name).sort();
      const isChosen = state.cause === name && ranking === chosenRanking;
      return rankRow({
        name, number: length, isChosen, remark: brings.length ? `with ${aFew(brings)}` : "",
        shares: [[RANKINGS[ranking], length / modules.length]],
        link: {...state, module: "", cause: isChosen ? "" : name, ranking: isChosen ? "" : ranking},
      });
    });
}

// Each row counts what its link would show.
function profileRows(state) {
  return report.profiles.map((name, profile) => {
    const filters = {...state, profile: name};
    const candidates = select(report.modules, filters);
    const modules = narrow(candidates, {...state, ranking: rankingOf(candidates, filters)});
    const [unused, fits, unknown, out] = VERDICTS.map((verdict) => count(modules, (module) => verdictOf(module, profile) === verdict));
    const isChosen = state.profile === name;
    return rankRow({
      name, number: fits, isChosen,
      remark: [unknown && `${grouped(unknown)} unknown`, unused && `${grouped(unused)} unused`].filter(Boolean).join(", "),
      shares: [fits, unknown, out].map((number, index) => [VERDICTS[index + 1].name, number / (modules.length - unused || 1)]),
      link: {...state, profile: isChosen ? "" : name},
    });
  });
}

function variantRows({variants, verdicts}) {
  if (variants.every((variant) => variant.verdicts === verdicts && !variant.named)) return [];
  if (variants.length <= MOST_VARIANT_ROWS) return variants;
  return [...groupBy(variants, (variant) => [variant.verdicts]).values()].map(([first, ...others]) =>
    ({...first, label: first.label + (others.length ? ` and ${grouped(others.length)} more` : "")}));
}

function matrixRows(state, module, profiles, dense) {
  const row = (label, source, attributes) => element("tr", attributes,
    element("th", {scope: "row"},
      element("a", {href: linkTo({...state, module: module.path}), title: label, tabindex: "-1"}, element("bdi", {dir: "ltr"}, label))),
    ["error", "warning"].map((severity) => {
      const number = count(source.findings ?? [], (finding) => finding.severity === severity);
      return element("td", {class: `count ${severity}`}, number && grouped(number));
    }),
    profiles.map((index) => {
      const {name, word, mark} = verdictOf(source, index);
      const profile = report.profiles[index];
      // No other filter may hide the reasons for the verdict.
      const href = linkTo({profile, module: module.path});
      return element("td", {class: `verdict ${name}`, title: `${profile}: ${name}`}, element("a", {href, tabindex: "-1"}, dense ? mark : word));
    }));
  return [row(module.path, module, {"data-path": module.path}),
    ...variantRows(module).map((variant) => row(variant.label, variant, {class: "variant"}))];
}

function matrix(state, modules) {
  if (!modules.length) return [element("p", {class: "empty"}, "No module to show.")];
  const profiles = shownProfiles(state);
  const dense = profiles.length > MOST_WIDE_COLUMNS;
  const heading = (name, kind) => element("th", {scope: "col", class: kind, title: name}, element("span", {}, name));
  const head = element("thead", {}, element("tr", {}, heading("Path"), heading("Errors", "count"), heading("Warnings", "count"),
    profiles.map((profile) => heading(report.profiles[profile]))));
  const body = element("tbody", {});
  const more = drawInBatches(body, modules, ROWS_AT_ONCE, (module) => matrixRows(state, module, profiles, dense));
  const chosen = modules.findIndex(({path}) => path === state.module);
  for (let drawn = ROWS_AT_ONCE; drawn <= chosen; drawn += ROWS_AT_ONCE) more.onclick();
  return [element("table", {class: dense && "dense", style: `--profiles:${profiles.length || 1}`}, head, body), more];
}

// The table is one stop for the Tab key, and the arrow keys move within it.
const tableStop = () => document.querySelector('tbody a[tabindex="0"]');

function makeTableStop(link) {
  tableStop()?.setAttribute("tabindex", "-1");
  link?.setAttribute("tabindex", "0");
}

function moveInTable(event) {
  const row = event.target.closest("tbody tr");
  if (!row || event.altKey || event.ctrlKey || event.metaKey) return;
  const column = [...row.querySelectorAll("a")].indexOf(event.target);
  const [toRow, toColumn] = {
    ArrowUp: [row.previousElementSibling, column],
    ArrowDown: [row.nextElementSibling, column],
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    Home: [row.parentNode.firstElementChild, column],
    End: [row.parentNode.lastElementChild, column],
  }[event.key] ?? [];
  const link = toRow?.querySelectorAll("a")[toColumn];
  if (!link) return;
  event.preventDefault();
  makeTableStop(link);
  link.focus();
}

function goTo(id) {
  const findings = document.getElementById("findings");
  if (id === "matrix") return tableStop()?.focus();
  findings.focus({preventScroll: true});
  if (findings.getBoundingClientRect().top > innerHeight * 0.75) findings.scrollIntoView();
}

function placeOf(path, finding) {
  const place = finding.line ? `${finding.file ?? path}:${finding.line}` : finding.offset && `byte ${finding.offset}`;
  return place && (finding.function ? `${place}, in ${finding.function}` : place);
}

// Where a finding is, or one side of a finding about a pipeline or a link, and the code there.
function quotation(path, side) {
  const place = (placeOf(path, side) || side.module || "") + (side.what ? ` (${side.what})` : "");
  const code = side.snippet ?? side.instruction;
  return [place && element("p", {class: "place"}, place),
    code && element("pre", {}, side.snippet && element("span", {}, String(side.line)), code)];
}

// `sharers` are the modules that have the finding, on one line of a file that they include.
function findingCard(state, path, finding, sharers) {
  const names = finding.profiles.map((profile) => report.profiles[profile]);
  const cause = {...state, module: "", cause: finding.cause ?? finding.subject, ranking: finding.ranking};
  const paths = sharers.map((module) => module.path);
  const remarks = [...finding.remarks, ...(paths.length > 1 ? [`in ${counted(paths.length, "module")}: ${paths.join(", ")}`] : [])];
  return element("article", {class: finding.severity},
    element("p", {}, element("b", {}, `${finding.severity}[${finding.rule}]`),
      element("a", {href: linkTo(cause)}, element("code", {}, finding.subject)),
      names.length && element("small", {title: names.join(", ")}, `on ${aFew(names)}`)),
    element("p", {}, finding.message),
    (finding.sides ?? [finding]).flatMap((side) => quotation(side.module ?? path, side)),
    remarks.length && element("ul", {}, remarks.map((remark) => element("li", {class: remark.startsWith("help: ") && "help"}, remark))));
}

function drawFindings(state, modules) {
  const sharers = groupBy(modules, ({findings}) => findings.map(({id}) => id));
  // A finding that modules share comes with the first of them.
  const groups = modules
    .map((module) => ({...module, findings: module.findings.filter(({id}) => sharers.get(id)[0] === module)}))
    .filter(({findings}) => findings.length);
  const nothing = state.module ? `No finding to show for ${state.module}.` : "No finding to show.";
  const list = element("div", {}, !groups.length && element("p", {class: "empty"}, nothing));
  const more = drawInBatches(list, groups, FINDING_GROUPS_AT_ONCE, ({path, findings}) => [element("h3", {}, path),
    element("div", {}, findings.map((finding) => findingCard(state, path, finding, sharers.get(finding.id))))]);
  fill("findings", [list, more],
    state.module ? element("a", {href: linkTo({...state, module: ""})}, "Show every module's") : `${grouped(sharers.size)} distinct`);
}

function markChosenRow(state) {
  const rows = [...document.querySelectorAll("tr[data-path]")];
  const chosen = rows.find((row) => row.dataset.path === state.module);
  for (const row of rows) row.ariaCurrent = row === chosen ? "true" : null;
  makeTableStop((chosen ?? rows[0])?.querySelector("a"));
  if (!chosen) return;
  // Only the table scrolls, and its heading hides no row that is scrolled to.
  const box = chosen.closest("div");
  const top = box.querySelector("thead th:last-child").getBoundingClientRect().bottom;
  const row = chosen.getBoundingClientRect();
  if (row.top < top || row.bottom > box.getBoundingClientRect().bottom) box.scrollTop += row.top - top;
}

let drawnFilters;
function draw() {
  const state = readState();
  const candidates = select(report.modules, state);
  const cause = {cause: state.cause, ranking: rankingOf(candidates, state)};
  const modules = failuresFirst(narrow(candidates, cause), state);
  const configuration = narrow(select(owners.slice(report.modules.length), state), cause);

  // Choosing a module leaves the table, and the reader's place in it.
  const filters = linkTo({...state, module: ""});
  if (filters !== drawnFilters) {
    drawnFilters = filters;
    for (const key of FILTERS) form.elements[key].value = state[key];
    for (const ranking in RANKINGS) fill(ranking, causeRows(state, candidates, ranking, cause.ranking));
    fill("matrix", matrix(state, modules), `${grouped(modules.length)} of ${grouped(report.modules.length)}`);
    document.getElementById("matrix").style.setProperty("--head", `${document.querySelector("thead")?.offsetHeight ?? 0}px`);
    document.getElementById("totals").textContent = totals(modules, configuration);
  }
  fill("profiles", profileRows(state));
  markChosenRow(state);
  const notice = document.getElementById("notice");
  notice.textContent = missing(state).join(" ");
  notice.hidden = !notice.textContent;
  document.getElementById("clear").hidden = linkTo(state) === "#";

  // A chosen module keeps its findings when a new device's verdict takes it out of the table.
  const chosen = narrow(select(owners.filter(({path}) => path === state.module), {...state, verdict: ""}), cause);
  drawFindings(state, state.module ? failuresFirst(chosen, state) : [...configuration, ...modules]);
}

function onFilter({target}) {
  const {module, ranking} = readState();
  location.replace(linkTo({
    ...Object.fromEntries(new FormData(form)),
    ranking: target.name === "cause" ? "" : ranking,
    module: target.name === "profile" ? module : "",
  }));
}

function start() {
  const causes = new Set(owners.flatMap(({findings}) => findings.map(({subject}) => subject)));
  const {profile, verdict, cause} = form.elements;
  for (const name of report.profiles) profile.add(new Option(name, name));
  for (const name of [...causes].sort()) cause.add(new Option(name, name));
  profile.hidden = verdict.hidden = !report.profiles.length;

  form.onsubmit = (event) => event.preventDefault();
  form.oninput = onFilter;
  document.getElementById("skip").onclick = ({target}) => goTo(target.value);
  document.getElementById("matrix").onkeydown = moveInTable;
  document.getElementById("matrix").onclick = ({target}) => target.closest("a") && goTo("findings");
  document.getElementById("findings").onkeydown = ({key}) => key === "Escape" && goTo("matrix");
  window.onhashchange = draw;
  draw();
}

start();
