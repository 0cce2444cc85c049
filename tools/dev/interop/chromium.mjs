// Drives one tab of headless Chromium over a pipe, with the DevTools protocol.
import {spawn} from "node:child_process";
import {once} from "node:events";

const KEY_CODES = {Tab: 9, Enter: 13, Escape: 27, End: 35, ArrowRight: 39, ArrowDown: 40};

export async function openTab(profileDirectory) {
  const browser = spawn("chromium", [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync", "--remote-debugging-pipe", `--user-data-dir=${profileDirectory}`,
    ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
  ], {stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"]});
  const [, , , commands, replies] = browser.stdio;

  // Script errors, dialogs and blocked requests.
  const complaints = [];
  const waiting = new Map();
  let unread = "";
  replies.setEncoding("utf8").on("data", (data) => {
    const messages = (unread + data).split("\0");
    unread = messages.pop();
    for (const message of messages.map((text) => JSON.parse(text))) {
      waiting.get(message.id ?? message.method)?.(message);
      if (/exceptionThrown|entryAdded|DialogOpening/.test(message.method)) complaints.push(JSON.stringify(message.params));
    }
  });
  const next = (key) => new Promise((resolve) => waiting.set(key, resolve));

  let lastId = 0;
  let sessionId;
  async function send(method, params = {}) {
    commands.write(JSON.stringify({id: ++lastId, sessionId, method, params}) + "\0");
    const {result, error} = await next(lastId);
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }

  const {targetId} = await send("Target.createTarget", {url: "about:blank"});
  ({sessionId} = await send("Target.attachToTarget", {targetId, flatten: true}));
  for (const domain of ["Page", "Runtime", "Log"]) await send(`${domain}.enable`);

  // Calls a function in the page.
  async function run(code, ...values) {
    const {result, exceptionDetails} = await send("Runtime.evaluate",
      {expression: `(${code})(...${JSON.stringify(values)})`, returnByValue: true, awaitPromise: true});
    if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
    return result.value;
  }
  const settle = () => run(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

  return {
    complaints,
    run,
    async open(url, width, height) {
      await send("Emulation.setDeviceMetricsOverride", {width, height, deviceScaleFactor: 1, mobile: false});
      // A change of fragment alone would load nothing.
      for (const step of ["about:blank", url])
        await Promise.all([next("Page.loadEventFired"), send("Page.navigate", {url: step})]);
    },
    async click(selector) {
      const {x, y} = await run((query) => {
        const node = document.querySelector(query);
        node.scrollIntoView({block: "nearest"});
        const box = node.getBoundingClientRect();
        return {x: box.x + box.width / 2, y: box.y + box.height / 2};
      }, selector);
      for (const type of ["mousePressed", "mouseReleased"])
        await send("Input.dispatchMouseEvent", {type, x, y, button: "left", clickCount: 1});
      await settle();
    },
    // Each key is a name from KEY_CODES, or one character.
    async press(...keys) {
      for (const key of keys) {
        const text = key === "Enter" ? "\r" : key in KEY_CODES ? undefined : key;
        await send("Input.dispatchKeyEvent", {type: "keyDown", key, text, windowsVirtualKeyCode: KEY_CODES[key]});
        await send("Input.dispatchKeyEvent", {type: "keyUp", key, windowsVirtualKeyCode: KEY_CODES[key]});
        await settle();
      }
    },
    async choose(selector, value) {
      await run((query, chosen) => {
        const list = document.querySelector(query);
        list.value = chosen;
        list.dispatchEvent(new Event("input", {bubbles: true}));
      }, selector, value);
      await settle();
    },
    screenshot: async () => Buffer.from((await send("Page.captureScreenshot")).data, "base64"),
    async close() {
      sessionId = undefined;
      await Promise.all([once(browser, "exit"), send("Browser.close")]);
    },
  };
}
