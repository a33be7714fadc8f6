import assert from "node:assert/strict";
import { box, browserTests, copied, press, seeStep, seeText } from "./harness.js";

const test = browserTests();

const SHARED_ROW = "baz = [[None]] * 3; baz[0][0] = 1\nprint(baz)";

const noticeUnder = (page, line) => page.locator(`.CodeMirror-code > :nth-child(${line}) .notice`).textContent();

async function type(page, code) {
  await page.locator(".CodeMirror-line").first().click();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(code);
  await page.keyboard.press("Control+Enter");
}

test("the keyboard steps through a change to a shared list, and back", async ({ page, visit }) => {
  await visit("run");
  await seeStep(page, "Step 5 of 5");
  await type(page, SHARED_ROW);
  await seeStep(page, "Step 3 of 3");
  await seeText(page, ".output", "[[1], [1], [1]]");

  await page.keyboard.press("Escape");
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await seeStep(page, "Step 1 of 3");
  const row = await box(page, "list [None]").getAttribute("data-address");
  assert.equal(await box(page, "list [[None], [None], [None]]").count(), 1);
  await seeText(page, ".output", "Nothing is printed");

  await page.locator("main").focus();
  await page.keyboard.press("ArrowRight");
  await seeStep(page, "Step 2 of 3");
  assert.equal(await box(page, "list [1]").getAttribute("data-address"), row);
  assert.equal(await box(page, "list [[1], [1], [1]]").count(), 1);
  assert.equal((await page.locator(".just-ran .statement").allTextContents()).join(""), "baz[0][0] = 1");
  await seeText(page, ".story", `${row} is changed in place`);

  await page.keyboard.press("ArrowLeft");
  await seeStep(page, "Step 1 of 3");
  assert.equal(await box(page, "list [None]").count(), 1);
});

test("an object shows its bytes, its reasons and its holders, and is followed from step to step", async ({
  page,
  visit,
}) => {
  await visit("run", { code: `${SHARED_ROW}\ndel baz`, step: 1 });
  await box(page, "list [None]").click();
  for (const text of ["64 bytes", "ob_item", "Why this size", "item [2] of the list"])
    await seeText(page, ".inspector", text);
  await press(page, "Last step");
  await seeText(page, ".inspector", "No object is at");
});

test("a freelist fills and drains", async ({ page, visit }) => {
  await visit("run", { code: "a = []\ndel a\nb = []", step: 1 });
  const address = await box(page, "list []").getAttribute("data-address");
  const waiting = () => page.locator(".freelists text", { hasText: address }).count();
  assert.equal(await waiting(), 0);
  await press(page, "Next");
  await seeStep(page, "Step 2 of 3");
  assert.equal(await waiting(), 1);
  await press(page, "Next");
  await seeStep(page, "Step 3 of 3");
  assert.equal(await waiting(), 0);
});

test("two Pythons stand side by side, with their differences marked", async ({ page, visit }) => {
  await visit("run", { python: "3.8", code: "import sys\nx = [0, 0, 0]\nprint(len(x))\nprint(sys.getsizeof(x))" });
  await seeStep(page, "Step 4 of 4");
  await page.getByLabel("Compare with").selectOption("3.9");
  await seeText(page, ".differences tr", /x bytes\s*80\s*120/);
  assert.deepEqual(await page.locator(".output mark").allTextContents(), ["80\n", "120\n"]);
  assert.equal(await box(page, "list [0, 0, 0]").and(page.locator(".differs")).count(), 2);
  const [left, right] = await Promise.all((await page.locator(".side").all()).map((side) => side.boundingBox()));
  assert.equal(left.y, right.y);
});

test("a notice that both Pythons give stands once, and any other names its Python", async ({ page, visit }) => {
  await visit("run", { python: "3.8", versus: "3.9", code: "print(id([]))\n{} | {}" });
  await seeStep(page, "Step 2 of 2");
  assert.deepEqual(await page.locator(".editor .notice strong").allTextContents(), ["Caveat", "TypeError on 3.8"]);
});

test("the temporary objects of a step are counted, and told on request", async ({ page, visit }) => {
  await visit("run", { code: "x = 0.5\ny = len([x]) + len([x]) + len([x])" });
  await seeText(page, ".story", "3 temporary objects");
  assert.deepEqual(await page.locator(".story .badge").allTextContents(), ["name"]);
  await page.getByRole("button", { name: "Show all" }).click();
  assert.equal(await page.locator(".story .badge.free").count(), 3);
});

test("a link restores the code, the Pythons, the mode and the step", async ({ page, visit }) => {
  const code = "名 = 'a+b & #c %41?'\nlen(名)\nx = 1";
  await visit("run");
  await seeStep(page, "Step 5 of 5");
  await page.getByLabel("Run as").selectOption("repl");
  await page.locator(".picker select").first().selectOption("3.10");
  await page.getByLabel("Compare with").selectOption("3.12");
  await type(page, code);
  await seeStep(page, "Step 3 of 3");
  await press(page, "Back");
  const link = await copied(page, "Copy link");
  await page.waitForURL(link);

  await page.goto("about:blank");
  await page.goto(link);
  await seeStep(page, "Step 2 of 3");
  assert.equal(await page.locator(".CodeMirror").evaluate((element) => element.CodeMirror.getValue()), code);
  assert.deepEqual(await page.locator("h2.python").allTextContents(), ["Python 3.10", "Python 3.12"]);
  assert.deepEqual(await page.locator(".output pre").allTextContents(), ["13\n", "13\n"]);
});

test("the program is still there after a visit to another view", async ({ page, visit }) => {
  await visit("run", { code: SHARED_ROW, step: 2 });
  await seeStep(page, "Step 2 of 3");
  await page.getByRole("link", { name: "Lessons" }).click();
  await seeText(page, "h1", "Lessons");
  await page.getByRole("link", { name: "Step", exact: true }).click();
  await seeStep(page, "Step 2 of 3");
});

test("a Markdown image is a URL of the picture on show", async ({ page, visit }) => {
  await visit("run", { code: SHARED_ROW, step: 1, python: "3.11" });
  await seeStep(page, "Step 1 of 3");
  const [, url] = (await copied(page, "Copy as Markdown image")).match(/^!\[[^\]]+\]\(([^()\s]+)\)$/);
  const response = await fetch(url);
  assert.equal(response.headers.get("Content-Type"), "image/svg+xml");
  assert.ok((await response.text()).includes(await box(page, "list [None]").getAttribute("data-address")));
});

test(
  "errors, caveats and what is not simulated stand at their lines",
  async ({ page, visit }) => {
    await visit("run", { code: "x = []\nprint(id(x))\nx[0]" });
    assert.match(await noticeUnder(page, 2), /^Caveat .*address/i);
    assert.equal(await noticeUnder(page, 3), "IndexError list index out of range");
    await type(page, "x = 1\ny = = 2");
    assert.match(await noticeUnder(page, 2), /^SyntaxError/);
    await type(page, "print('so far')\nimport os\nos.fork()");
    assert.match(await noticeUnder(page, 3), /^Not simulated .*os\.fork/);
    await seeText(page, ".output", "so far");
  },
  { refusals: [422] },
);

test("a run that is too long to trace still ends at its end", async ({ page, visit }) => {
  await visit("run", { code: "for i in range(6000):\n    pass\nlast = [i]\nprint(last)" });
  await seeText(page, ".output", "[5999]");
  await box(page, "list [5999]").waitFor();
  await seeText(page, ".story", "too long");
});

test("long work shows progress, and can be abandoned", async ({ page, visit }) => {
  await visit("run", { code: SHARED_ROW });
  await seeStep(page, "Step 3 of 3");
  await page.route("**/run", () => {}, { times: 1 });
  await press(page, "Run");
  await page.getByRole("progressbar").waitFor();
  await press(page, "Stop");
  await seeText(page, ".progress", "Stopped.");
  await press(page, "Run");
  await seeStep(page, "Step 3 of 3");
});
