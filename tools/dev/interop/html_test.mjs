// Uses the reports that html.sh wrote into the working directory, as a reader would.
import assert from "node:assert/strict";
import {after, afterEach, test} from "node:test";
import {openTab} from "./chromium.mjs";

const tab = await openTab(`${process.cwd()}/browser`);
after(() => tab.close());
afterEach(() => assert.deepEqual(tab.complaints.splice(0), []));

const PHONE = [390, 844];
const open = (page, [width, height] = [1280, 800]) => tab.open(`file://${process.cwd()}/${page}`, width, height);
const texts = (query) => tab.run((it) =>
  [...document.querySelectorAll(it)].filter((node) => node.checkVisibility()).map((node) => node.textContent), query);
const text = async (query) => (await texts(query)).join(" ");
const rows = async () => (await text("tr[data-path] th")).replaceAll(".spvasm", "");
const findings = () => text("article code");
const ranks = (id) => tab.run((it) =>
  [...document.querySelectorAll(`#${it} .rank`)].map(({children}) => `${children[0].textContent}=${children[1].textContent}`).join(" "), id);
const focused = () => tab.run(() => document.activeElement.id || document.activeElement.textContent);
// How many of the elements lie wholly on the screen, with nothing over them.
const inSight = (query) => tab.run((it) => [...document.querySelectorAll(it)].filter((node) => {
  const {left, right, top, height} = node.getBoundingClientRect();
  return left >= 0 && right <= innerWidth && node.contains(document.elementFromPoint((left + right) / 2, top + height / 2));
}).length, query);

test("draws verdicts, causes and findings", async () => {
  await open("few.html");
  assert.equal(await text("td.verdict"), "no fits no no fits fits");
  assert.equal(await ranks("out"), "Int64=2 Float64=1");
  assert.equal(await ranks("profiles"), "baseline=1 longs=2");
  assert.equal((await texts("pre"))[0], "3OpCapability Int64");
});

test("follows a link's filters", async () => {
  for (const [link, ...expected] of [
    ["", "long wide good", "Int64 Int64 Float64 Int64 Float64 Int64"],
    ["text=GOOD", "good", ""],
    ["text=float64", "wide", "Float64 Float64"],
    ["verdict=fits", "good", ""],
    ["profile=longs&verdict=fits", "long good", "Int64"],
    ["profile=longs&severity=error", "wide", "Float64"],
    ["cause=Float64&severity=warning", "wide", "Float64"],
    ["module=long.spvasm", "long wide good", "Int64 Int64"],
  ]) {
    await open(`few.html#${link}`);
    assert.deepEqual([await rows(), await findings()], expected, link);
    assert.deepEqual(await texts("#notice"), [], link);
  }
});

test("causes count what keeps modules out, waived or not", async () => {
  await open("causes.html");
  assert.equal(await ranks("out"), "VK_EXT_shader_demote_to_helper_invocation=1 shaderFloat64=1 shaderInt64=1 version=1");
  assert.equal(await text("#out small:not(h2 small)"), "with shaderDemoteToHelperInvocation");
  assert.equal(await ranks("unknown"), "opcode 9000=1");
  assert.equal(await text("#profiles .rank small"), "1 unknown");
  await tab.click('#out a[title="shaderInt64"]');
  assert.equal(await text("article b"), "waived[unsupported-capability]");
  // A note on a module that fits has this subject too.
  await open("causes.html#cause=version");
  assert.equal(await rows(), "new");
});

test("each cause's count is the length of its list", async () => {
  for (const page of ["causes.html", "few.html", "few.html#profile=longs"]) {
    await open(page);
    for (const id of ["out", "unknown", "errors", "warnings"]) {
      for (const [index, number] of (await texts(`#${id} .rank b`)).entries()) {
        const row = `#${id} .rank:nth-child(${index + 1})`;
        await tab.click(row);
        assert.equal((await texts("tr[data-path]")).length, Number(number), `${page} ${row}`);
        if (id === "out") assert.equal((await texts("tr[data-path]:has(.does-not-fit)")).length, Number(number));
        assert.deepEqual(await texts(".rank[aria-current]:not(#profiles *)"), await texts(row));
        await tab.click(row);
      }
    }
  }
});

test("says what a link names that the report lacks", async () => {
  for (const link of ["profile=gone", "profile=gone&verdict=fits"]) {
    await open(`few.html#${link}`);
    assert.equal(await text("#notice"), "The profile “gone” is missing from this report.");
    assert.equal(await rows(), "");
  }
  await tab.click("#clear");
  assert.deepEqual([await text("#notice"), await rows()], ["", "long wide good"]);
  await open("few.html#module=gone&cause=lost");
  assert.equal(await text("#notice"), "The module “gone” is missing from this report. The cause “lost” is missing from this report.");
  await open("project.html#verdict=fits");
  assert.equal(await rows(), "", "with no device, nothing fits");
});

test("a click on a verdict shows that device's findings", async () => {
  for (const screen of [undefined, PHONE]) {
    await open("few.html#cause=Int64", screen);
    await tab.click('tr[data-path="wide.spvasm"] td:last-child');
    assert.deepEqual(await texts("article b"), ["error[unsupported-capability]", "warning[unused-capability]", "warning[unused-capability]"]);
    assert.equal(await text("article:first-child code"), "Float64");
    assert.equal(await inSight("article:first-child b"), 1);
  }
});

test("choosing a device keeps the module, and puts failures first", async () => {
  for (const choose of [() => tab.click('#profiles a[title="longs"]'), () => tab.choose("[name=profile]", "longs")]) {
    await open("few.html");
    await tab.click('tr[data-path="long.spvasm"] th');
    await choose();
    assert.equal(await rows(), "wide long good");
    assert.deepEqual([await text("tr[aria-current] th"), await text("h3")], ["long.spvasm", "long.spvasm"]);
  }
  await open("causes.html#module=long.spvasm");
  await tab.choose("[name=profile]", "vulkan-1.0");
  assert.equal(await text("article b"), "waived[unsupported-capability] warning[unused-capability]");
  await open("many.html#module=many/1150.spvasm");
  await tab.choose("[name=profile]", "p7");
  assert.equal(await inSight("tr[aria-current] th"), 1);
});

test("the header's totals are the table's", async () => {
  const sum = async (query) => (await texts(query)).reduce((total, number) => total + Number(number), 0);
  for (const [page, header, ...sums] of [
    ["few.html", "Checked 3 modules: 3 errors, 3 warnings.", 3, 3],
    ["few.html#profile=longs", "Checked 3 modules: 1 error, 3 warnings.", 1, 3],
    ["few.html#cause=Int64", "2 of 3 modules: 2 errors, 0 warnings.", 2, 0],
    ["project.html", "Checked 1 module: 0 errors, 0 warnings. project.yaml has 1 finding. No device was checked: name one with --profile.", 0, 0],
  ]) {
    await open(page);
    assert.deepEqual([await text("#totals"), await sum("td.error"), await sum("td.warning")], [header, ...sums]);
  }
});

test("search ignores stray spaces", async () => {
  await open("few.html");
  await tab.click("input");
  await tab.press(..." float64  is ");
  assert.equal(await rows(), "wide");
  assert.equal(await tab.run(() => document.querySelector("input").value), " float64  is ");
  await open("few.html#text=%20good%20");
  assert.equal(await rows(), "good");
});

test("a phone shows every verdict of a row", async () => {
  for (const [page, profiles] of [["few.html", 2], ["many.html", 50]]) {
    await open(page, PHONE);
    assert.equal(await inSight("tbody tr:first-child td.verdict"), profiles);
    assert.equal(await tab.run(() => document.documentElement.scrollWidth <= innerWidth), true);
  }
});

test("a few keys reach the table and the findings", async () => {
  for (const screen of [undefined, PHONE]) {
    await open("many.html", screen);
    await tab.press("Tab", "Enter");
    assert.equal(await focused(), "many/1000.spvasm");
    await tab.press("ArrowDown", "ArrowRight", "ArrowRight", "Enter");
    assert.deepEqual([await focused(), await text("h3"), await text("thead th:last-child")], ["findings", "many/1001.spvasm", "p2"]);
    await tab.press("Escape");
    assert.equal(await focused(), "many/1001.spvasm");
    await tab.press("Tab");
    assert.equal(await focused(), "Show more (1,900 left)");
    await open("many.html", screen);
    await tab.press("Tab", "Tab", "Enter");
    assert.deepEqual([await focused(), await inSight("#findings h2")], ["findings", 1]);
  }
});

test("a line that modules share is one finding", async () => {
  await open("include.html");
  assert.deepEqual(await texts("article li:last-child"), ["in 3 modules: include/a.spvasm, include/b.spvasm, include/c.spvasm"]);
  await tab.click('tr[data-path="include/c.spvasm"] th');
  assert.equal(await text("article .place"), "common.glsl:7");
});

test("many variants share rows", async () => {
  await open("variants.html");
  assert.deepEqual(await texts(".variant th"), ["TILE=1 and 63 more", "TILE=65 and 35 more"]);
});

test("draws many modules in batches, and filters all of them", async () => {
  await open("many.html");
  await tab.click("#matrix button");
  assert.equal(await rows(), Array.from({length: 200}, (_, index) => `many/${1000 + index}`).join(" "));
  assert.equal(await ranks("out"), "Int64=2,000");
  await open("many.html#text=2999");
  assert.equal(await rows(), "many/2999");
});

test("shows the configuration's findings, and a run with no module", async () => {
  await open("project.html");
  assert.deepEqual([await rows(), await findings()], ["good", "Gone"]);
  await open("none.html");
  assert.equal(await text(".empty"), "No module to show. No finding to show.");
});

test("keeps text from a module inert", async () => {
  await open("hostile.html");
  const shown = (await text("main")).match(/(?<=<img src=x onerror=alert\()\d/g);
  assert.equal([...new Set(shown)].sort().join(""), "123456");
  assert.equal(await tab.run(() => document.querySelectorAll("img, script, [onerror]").length), 2, "the data and the script");
});
