// Uses a tab as a screen reader does: through roles and names alone.

import assert from "node:assert/strict";
import axe from "axe-core";

export class Reader {
  constructor(tab) {
    this.tab = tab;
    this.page = tab.page;
  }

  /** A name that is given as text must begin so. */
  get(role, name) {
    return this.page.getByRole(role, { name: typeof name === "string" ? new RegExp(`^${name}`) : name }).first();
  }

  async has(role, name) {
    return (await this.get(role, name).count()) > 0;
  }

  activate(name, role = "button") {
    return this.tab.answered(() => this.get(role, name).dispatchEvent("click"));
  }

  keys(...keys) {
    return this.tab.answered(async () => {
      for (const key of keys) await this.page.keyboard.press(key);
    });
  }

  /** Waits until the live region has said this. */
  hears(words) {
    return this.page.getByRole("log").getByText(words).last().waitFor({ state: "attached" });
  }

  /** Waits until the screen has this text, and gives it. */
  reads(words) {
    return this.page.locator("[role=paragraph]").getByText(words, { exact: true }).first().textContent();
  }

  focusIsOn(role, name) {
    return this.get(role, name).and(this.page.locator(":focus")).waitFor({ state: "attached" });
  }

  /** Fails if axe-core finds fault with the screen. */
  async audit() {
    await this.tab.answered(() => {});
    if (!(await this.page.evaluate(() => "axe" in globalThis))) await this.page.evaluate(axe.source);
    // The mirror is invisible. A test in src/app/theme holds the colours that are drawn to their contrast.
    const rules = { "color-contrast": { enabled: !(await this.page.locator("#mirror").isVisible()) } };
    const { violations } = await this.page.evaluate((options) => globalThis.axe.run(options), { rules });
    assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 200))}`), []);
  }

  /** Opens a dialog, audits it, and closes it. */
  async visit(button, title = button) {
    await this.activate(button);
    await this.get("dialog", title).and(this.page.locator(":focus-within")).waitFor({ state: "attached" });
    await this.audit();
    await this.activate("Close");
  }

  /** Follows the hints until the field is clear. */
  async clearMinefield() {
    await this.activate(/, row 5, column 5$/, "gridcell");
    await this.hears(/\d+ cells opened/);
    while (!(await this.has("button", "Play again"))) await this.activate(/^(Hint|Why\?|Make the move|Dig there)/);
  }

  /** Turns a card, and gives its picture. */
  async turnCard(number) {
    await this.activate(`Card ${number},`, "gridcell");
    return (await this.get("gridcell", `Card ${number}, (?!face down)`).textContent()).split(", ")[1];
  }

  async typeMove(move) {
    if (!(await this.has("textbox", "Type a move"))) await this.keys("m");
    await this.focusIsOn("textbox", "Type a move");
    await this.keys(...move, "Enter");
  }
}

/** Finds three pairs. `readers` take turns, as at a table. */
export async function findPairs(readers) {
  const [known, left] = [new Map(), new Set([1, 2, 3, 4, 5, 6])];
  const partner = (card) => [...left].find((other) => other !== card && known.has(card) && known.get(other) === known.get(card));
  const unknown = (but) => [...left].find((card) => card !== but && !known.has(card));
  for (let turn = 0; left.size > 0; ) {
    const reader = readers[turn % readers.length];
    if (readers.length > 1) await reader.reads("Your turn");
    const first = [...left].find(partner) ?? unknown();
    known.set(first, await reader.turnCard(first));
    const second = partner(first) ?? unknown(first);
    known.set(second, await reader.turnCard(second));
    if (known.get(first) === known.get(second)) [first, second].forEach((card) => left.delete(card));
    else turn += 1;
  }
}
