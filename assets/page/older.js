// Plain substitutes for what the page uses and older browsers lack. It must run on iOS 13.4 and Chrome 80.

if (!Element.prototype.replaceChildren) {
  /** @param {...(Node | string)} children */
  Element.prototype.replaceChildren = function (...children) {
    this.textContent = "";
    this.append(...children);
  };
}

if (!("inert" in HTMLElement.prototype)) {
  Object.defineProperty(HTMLElement.prototype, "inert", {
    get() {
      return this.hasAttribute("inert");
    },
    set(isInert) {
      this.toggleAttribute("inert", isInert);
    },
  });
  /** @param {Event} event */
  const stopIfInert = (event) => {
    if (!(event.target instanceof Element && event.target.closest("[inert]"))) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ["click", "submit"]) addEventListener(type, stopIfInert, true);
}
