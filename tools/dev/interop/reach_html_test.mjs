// Uses the pages that reach_html.sh wrote into the working directory, as a reader would.
import assert from "node:assert/strict";
import {after, afterEach, test} from "node:test";
import {openTab} from "./chromium.mjs";

const tab = await openTab(`${process.cwd()}/browser`);
after(() => tab.close());
afterEach(() => assert.deepEqual(tab.complaints.splice(0), []));

const open = (page, width = 1280) => tab.open(`file://${process.cwd()}/${page}`, width, 800);
const texts = (query) => tab.run((it) => Array.from(document.querySelectorAll(it), (node) => node.textContent), query);
const devices = () => texts(".device small[title]");

test("draws the share, the steps and the vendors", async () => {
  await open("own.html");
  assert.deepEqual(await texts("#fleets b, #fleets .error"), ["20 %", "20 % is below the least share, 60 %"]);
  assert.deepEqual(await texts(".step code"), ["without Int64 (shaderInt64)", "maxComputeSharedMemorySize 32,768 -> 16,384"]);
  assert.deepEqual(await texts(".step > b"), ["", "20 %", "+2", "60 %", "+2", "100 %"]);
  const shares = await tab.run(() => Array.from(document.querySelectorAll(".step .bar i"),
    (part) => Math.round(100 * part.offsetWidth / part.parentNode.offsetWidth)));
  assert.deepEqual(shares, [20, 20, 40, 60, 40]);
  assert.deepEqual(await texts("#vendors .rank > b"), ["33 %", "0 %"]);
});

test("says why each device is left out, and searches that", async () => {
  await open("own.html");
  assert.deepEqual(await devices(), ["dumps/long.yaml", "dumps/roomy.yaml", "dumps/small.yaml", "dumps/vague.yaml"]);
  assert.deepEqual(await texts(".device.unknown p"), ["perhaps no Int64 (shaderInt64)"]);
  await tab.click("input");
  await tab.press(..."INT64 16,384");
  assert.deepEqual(await devices(), ["dumps/small.yaml"]);
  await tab.press("x");
  assert.deepEqual(await texts(".empty"), ["No device matches."]);
  await open("own.html#verdict=unknown");
  assert.deepEqual(await devices(), ["dumps/vague.yaml"]);
});

test("moves between fleets, and shows a long list a page at a time", async () => {
  await open("all.html");
  assert.deepEqual(await texts("#fleets a > :first-child"), ["android", "windows", "linux", "macos", "ios"]);
  assert.match((await texts("#about"))[0], /not installs.*CC BY 4\.0/);
  assert.equal((await devices()).length, 100);
  await tab.click("#devices button");
  assert.equal((await devices()).length, 200);
  await tab.click("#fleets a:nth-child(2)");
  assert.deepEqual(await texts("[aria-current] > :first-child"), ["windows"]);
  assert.deepEqual(await texts(".step:first-child > :last-child"), await texts("[aria-current] b"));
});

test("fits a phone", async () => {
  await open("all.html", 390);
  assert.ok(await tab.run(() => document.documentElement.scrollWidth <= innerWidth));
});

test("keeps text inert", async () => {
  await open("hostile.html");
  assert.deepEqual(await texts("img"), []);
  for (const query of ["#fleets", "#steps", ".device", "#bad"])
    assert.match((await texts(query))[0], /<img src=x onerror=alert\(1\)><!--\\x0[aA]/, query);
});
