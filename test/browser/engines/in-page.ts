// These functions run in the page, so each stands alone.

/** Keeps every error in the window's session, where a reload does not lose it. WebKit's driver reports none. */
export function watchForErrors() {
  function keep(error) {
    sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\n`;
  }
  const keepEvent = ({ message, target }) => keep(message ?? `Could not load ${target.src ?? target.href}`);
  addEventListener("error", keepEvent, { capture: true });
  addEventListener("unhandledrejection", ({ reason }) => keep(reason));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => keep(`The page's policy blocked ${blockedURI}`));
  console.error = (...words) => keep(words.join(" "));
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("error", keepEvent);
    }
  };
}

/** A window that has not been anywhere yet has no session. */
export function keptErrors() {
  return (location.host && sessionStorage.errors) || "";
}

/** Keeps the next file that the page hands over as `window.saved`, since WebKit would ask where to put it. */
export function catchDownload() {
  const { createObjectURL } = URL;
  const blobs = new Map();
  URL.createObjectURL = (blob) => {
    const address = createObjectURL(blob);
    blobs.set(address, blob);
    return address;
  };
  HTMLAnchorElement.prototype.click = function () {
    const reader = new FileReader();
    reader.onload = () => Object.assign(window, { saved: { name: this.download, dataUrl: reader.result } });
    reader.readAsDataURL(blobs.get(this.href));
  };
}

/** The control whose name starts so, if a pointer can reach it: where it is, and what it holds. */
export function findControl(name) {
  const nameOf = (control) => (control.ariaLabel ?? (control.labels?.[0] ?? control).textContent).trim();
  const named = [...document.querySelectorAll("a, button, input, select, [role=menuitem], [role=tab]")]
    .filter((control) => nameOf(control).startsWith(name) && !control.disabled && !control.closest("[inert]"))
    .sort((one, other) => nameOf(one).length - nameOf(other).length);
  for (const control of named) {
    control.scrollIntoView({ block: "center", behavior: "instant" });
    const { left, top, width, height } = control.getBoundingClientRect();
    const place = { x: left + width / 2, y: top + height / 2 };
    if (control.contains(document.elementFromPoint(place.x, place.y))) return { ...place, value: control.value };
  }
  return null;
}

export function isShown(selector) {
  return [...document.querySelectorAll(selector)].some((part) => part.checkVisibility({ visibilityProperty: true }));
}

/** A list's own menu is outside the page, where no driver can press. */
export function chooseOption(name, value) {
  const list = [...document.querySelectorAll("select")].find(({ labels }) => labels[0]?.textContent.startsWith(name));
  if (!list) return false;
  list.value = value;
  return list.dispatchEvent(new Event("change", { bubbles: true }));
}

export function dropFile(name, text) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}
