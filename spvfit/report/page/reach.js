// Shows the JSON that reach_html.cc writes. Its text only ever becomes text nodes. The chosen fleet
// and the search are in the URL's fragment, so that a link keeps them.
"use strict";

const PAGE_SIZE = 100;
const MOST_SHOWN = 4;
const WORDS = {"does-not-fit": "does not fit", "unknown": "unknown"};

const report = JSON.parse(document.getElementById("data").textContent);
const form = document.querySelector("form");
const grouped = (number) => number.toLocaleString("en-US");

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

// Each part is a class, and a width in hundredths of a per cent.
function bar(...parts) {
  return element("span", {className: "bar"}, ...parts.map(([className, points]) =>
    element("i", {className, style: `width: ${points / 100}%`})));
}

// The first few nodes, and the others behind a summary.
function folded(nodes) {
  if (nodes.length <= MOST_SHOWN + 1) return nodes;
  const summary = element("summary", {}, `and ${grouped(nodes.length - MOST_SHOWN)} more`);
  return [...nodes.slice(0, MOST_SHOWN), element("details", {}, summary, ...nodes.slice(MOST_SHOWN))];
}

function fill(id, nodes) {
  const section = document.getElementById(id);
  section.hidden = nodes.length === 0;
  section.lastElementChild.replaceChildren();
  for (const node of nodes) section.lastElementChild.append(node);
}

function readState() {
  const state = new URLSearchParams(location.hash.slice(1));
  return {
    fleet: report.fleets.find(({name}) => name === state.get("fleet")) ?? report.fleets[0],
    text: state.get("text") ?? "",
    verdict: Object.hasOwn(WORDS, state.get("verdict")) ? state.get("verdict") : "",
  };
}

function linkTo({fleet, text, verdict}) {
  return "#" + new URLSearchParams(Object.entries({fleet: fleet.name, text, verdict}).filter(([, value]) => value));
}

function fleetCard(fleet, state) {
  return element("a", {href: linkTo({...state, fleet}), ariaCurrent: fleet === state.fleet ? "true" : null},
    element("span", {}, fleet.name),
    element("b", {}, fleet.share),
    bar(["fits", fleet.points]),
    element("small", {}, fleet.headline.replace(" %", "\u00a0%")),
    fleet.gate && element("small", {className: fleet.falls_short ? "error" : ""}, fleet.gate));
}

function stepRow(fleet, words, gain, {share, points}, before) {
  const chart = bar(["fits", before], ...(gain ? [["won", points - before]] : []));
  if (fleet.min !== null) chart.append(element("u", {title: `the least share, ${fleet.min} %`, style: `left: ${fleet.min}%`}));
  return element("div", {className: "step"},
    element("div", {}, ...words), element("b", {className: "gain"}, gain && `+${grouped(gain)}`), chart, element("b", {}, share));
}

function stepRows(fleet) {
  const today = stepRow(fleet, [element("p", {}, "Today")], 0, fleet, fleet.points);
  return [today, ...fleet.steps.map((step, index) => {
    const changes = step.changes.map(({text, where, message}) => element("p", {},
      element("code", {}, text), " ", element("small", {}, where, message && `: ${message}`)));
    const help = step.help.map((line) => element("p", {}, element("small", {}, line)));
    return stepRow(fleet, [...folded(changes), ...help], step.gain, step, (fleet.steps[index - 1] ?? fleet).points);
  })];
}

function shareRow({name, fits, devices, share, points}) {
  return element("div", {className: "rank"},
    element("span", {title: name}, name), element("b", {}, share), bar(["fits", points]),
    element("small", {}, `${grouped(fits)} of ${grouped(devices)}`));
}

function deviceRow(fleet, device) {
  const reasons = fleet.reasons_by_target[device.target].map((index) => element("p", {}, fleet.reasons[index]));
  const facts = [device.gpu !== device.model && device.gpu, device.driver && `driver ${device.driver}`,
    "weight" in device && `weight ${grouped(device.weight)}`];
  return element("div", {className: `device ${device.verdict}`},
    element("div", {}, element("span", {}, device.model || device.name),
      element("small", {}, facts.filter(Boolean).join(", ")), element("small", {title: "What --profile takes"}, device.name)),
    element("b", {}, WORDS[device.verdict]),
    element("div", {}, ...folded(reasons)));
}

// Every word must be somewhere in the device's names or reasons.
function search({fleet, text, verdict}) {
  let found = fleet.left_out.filter((device) => !verdict || device.verdict === verdict);
  for (const word of text.toLowerCase().split(/\s+/).filter(Boolean)) {
    const isInReason = fleet.reasons.map((reason) => reason.toLowerCase().includes(word));
    found = found.filter(({name, model, gpu, vendor, driver, target}) =>
      [name, model, gpu, vendor, driver].some((it) => it.toLowerCase().includes(word)) ||
      fleet.reasons_by_target[target].some((index) => isInReason[index]));
  }
  return found.sort((a, b) => (b.weight ?? 0) - (a.weight ?? 0));
}

function drawDevices(state) {
  const all = state.fleet.left_out.length;
  const found = search(state);
  const list = document.querySelector("#devices > div");
  document.querySelector("#devices h2 small").textContent = (found.length < all ? `${grouped(found.length)} of ` : "") + grouped(all);
  list.replaceChildren();
  if (found.length === 0) list.append(element("p", {className: "empty"}, all ? "No device matches." : "Every device runs it."));
  const showFrom = (first) => {
    list.append(...found.slice(first, first + PAGE_SIZE).map((device) => deviceRow(state.fleet, device)));
    if (found.length <= first + PAGE_SIZE) return;
    const more = element("button", {type: "button"}, "Show more");
    more.onclick = () => {
      more.remove();
      showFrom(first + PAGE_SIZE);
      list.querySelector("button")?.focus({preventScroll: true});
    };
    list.append(more);
  };
  showFrom(0);
}

function draw() {
  const state = readState();
  const {fleet} = state;
  const cards = document.getElementById("fleets");
  const hadFocus = cards.contains(document.activeElement);
  cards.replaceChildren(...report.fleets.map((it) => fleetCard(it, state)));
  if (hadFocus) cards.querySelector("[aria-current]").focus();
  form.elements.text.value = state.text;
  form.elements.verdict.value = state.verdict;
  fill("steps", stepRows(fleet));
  for (const id of ["vendors", "tiers", "alternatives"]) fill(id, fleet[id].map(shareRow));
  const line = (text) => element("p", {className: "line"}, text);
  fill("bad", fleet.bad_dumps.map(line));
  fill("unmatched", report.unmatched_weights.map(line));
  document.getElementById("about").textContent = `${fleet.about} ${fleet.credit}`;
  drawDevices(state);
}

document.getElementById("totals").textContent = report.modules;
Object.assign(document.getElementById("notice"), {textContent: report.unchecked, hidden: !report.unchecked});
form.onsubmit = (event) => event.preventDefault();
form.oninput = () => {
  history.replaceState(null, "", linkTo({...readState(), ...Object.fromEntries(new FormData(form))}));
  draw();
};
onhashchange = draw;
draw();
