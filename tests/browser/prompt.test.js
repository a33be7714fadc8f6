import assert from "node:assert/strict";
import { box, browserTests, copied, press, seeText } from "./harness.js";

const test = browserTests();

async function enter(page, line) {
  await page.getByLabel("Python input").focus();
  await page.keyboard.insertText(line);
  await page.keyboard.press("Enter");
}

async function ask(page, line, answer) {
  await enter(page, line);
  await seeText(page, ".transcript pre:not(.typed)", answer);
}

const sessionUrl = async (page, url) =>
  `${url}sessions/${await page.evaluate(() => JSON.parse(localStorage.getItem(localStorage.key(0))).id)}`;

test("the session survives a reload", async ({ page, visit }) => {
  await visit("prompt");
  await ask(page, "x = [1, 2]; x * 2", "[1, 2, 1, 2]");
  await page.reload();
  await seeText(page, ".transcript", "[1, 2, 1, 2]");
  await box(page, "list [1, 2]").click();
  await seeText(page, ".inspector", "ob_item");
  await ask(page, "x + [3]", "[1, 2, 3]");
});

test("a block goes on to an empty line, and earlier inputs can be recalled", async ({ page, visit }) => {
  await visit("prompt");
  await enter(page, "for n in (6, 7):");
  await enter(page, "print(n * 111)");
  assert.equal(await page.locator(".typed").count(), 0);
  await ask(page, "", /666\s+777/);
  await ask(page, "n * 6", "42");
  await page.keyboard.press("ArrowUp");
  await ask(page, "00", "4200");
});

test(
  "an expired session is said to be, and its inputs can be run again",
  async ({ page, url, visit }) => {
    await visit("prompt");
    await ask(page, "x = 6; x * 2", "12");
    await page.locator(".heap svg").waitFor();
    await fetch(await sessionUrl(page, url), { method: "DELETE" });
    await page.reload();
    await seeText(page, "[role=alert]", "This session has expired");
    await press(page, "Run these inputs again");
    await page.locator(".heap svg").waitFor();
    await ask(page, "x * 7", "42");
    assert.equal(await page.locator("[role=alert]").textContent(), "");
  },
  { refusals: [404] },
);

test(
  "input that the page never saw, or that was refused, does not derail it",
  async ({ page, url, visit }) => {
    await visit("prompt");
    await ask(page, "import os; 1 + 1", "2");
    await fetch(`${await sessionUrl(page, url)}/run`, { method: "POST", body: "y = 50" });
    await enter(page, "os.fork()");
    await seeText(page, ".transcript .notice", "Not simulated");
    await ask(page, "y + 5", "55");
    assert.deepEqual(await page.locator(".typed").allTextContents(), [
      "import os; 1 + 1",
      "y = 50",
      "os.fork()",
      "y + 5",
    ]);
  },
  { refusals: [409, 422] },
);

test("another Python runs the same inputs, and a copied image cannot be used to write", async ({
  page,
  url,
  visit,
}) => {
  await visit("prompt");
  await ask(page, "import sys; sys.getsizeof([0, 0, 0])", "88");
  await page.locator(".picker select").selectOption("3.9");
  await seeText(page, ".transcript", "120");
  await seeText(page, ".heap svg", "3.9");
  const [, image] = (await copied(page, "Copy as Markdown image")).match(/\]\((.*)\)$/);
  assert.equal((await fetch(image)).status, 200);
  assert.ok(!image.startsWith(await sessionUrl(page, url)));
});

test("inputs that a change of Python did not get to run are put back on the line", async ({ page, visit }) => {
  await visit("prompt");
  await ask(page, "x = 6; x * 2", "12");
  await ask(page, "x * 7", "42");
  await page.route("**/run", () => {}, { times: 1 });
  await Promise.all([page.waitForRequest("**/run"), page.locator(".picker select").selectOption("3.9")]);
  await press(page, "Stop");
  await seeText(page, ".progress", "Stopped.");
  await ask(page, "", /12\s+42/);
});
