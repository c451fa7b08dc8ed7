/**
 * A list whose elements outlive an update, so that a press which has begun on one is not lost, and neither
 * is the focus.
 * @template Item
 * @template {{element: HTMLElement, show(item: Item): void}} View
 */
export class KeyedList {
  /** @type {Map<string, View>} */
  #views = new Map();
  #parent;
  #keyOf;
  #make;

  /**
   * @param {HTMLElement} parent
   * @param {(item: Item, index: number) => string | number} keyOf items that share a key are matched in order
   * @param {(item: Item, index: number) => View} make
   */
  constructor(parent, keyOf, make) {
    this.#parent = parent;
    this.#keyOf = keyOf;
    this.#make = make;
  }

  get views() {
    return [...this.#views.values()];
  }

  /** @param {Item[]} items */
  show(items) {
    const old = this.#views;
    this.#views = new Map();
    items.forEach((item, index) => {
      let key = String(this.#keyOf(item, index));
      while (this.#views.has(key)) key += "+";
      const view = old.get(key) ?? this.#make(item, index);
      old.delete(key);
      view.show(item);
      this.#views.set(key, view);
    });
    for (const view of old.values()) view.element.remove();
    this.#arrange();
  }

  /**
   * Removes one view in particular, where others share its key.
   * @param {View} gone
   */
  remove(gone) {
    const entries = [...this.#views].filter(([, view]) => view !== gone);
    this.#views = new Map();
    for (const [oldKey, view] of entries) {
      let key = oldKey.replace(/\++$/, "");
      while (this.#views.has(key)) key += "+";
      this.#views.set(key, view);
    }
    gone.element.remove();
  }

  #arrange() {
    const focused = document.activeElement;
    this.views.forEach(({ element }, index) => {
      const occupant = this.#parent.children[index] ?? null;
      if (occupant !== element) this.#parent.insertBefore(element, occupant);
    });
    // An element loses the focus when it is moved.
    if (focused instanceof HTMLElement && this.#parent.contains(focused))
      focused.focus({ preventScroll: true });
  }
}
