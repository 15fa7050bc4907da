/** Makes the buttons of the page's snippets copy them. */
export function enableCopying(): void {
  // Only the browser knows where the site is served.
  for (const address of document.querySelectorAll("[data-absolute]")) {
    address.textContent = new URL(address.textContent, location.href).href;
  }
  for (const button of document.querySelectorAll<HTMLButtonElement>(".snippet button")) {
    button.addEventListener("click", () => copy(button.previousElementSibling as Element, button));
  }
}

async function copy(code: Element, button: HTMLButtonElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(code.textContent);
    button.textContent = "Copied";
  } catch {
    // A page that is served over plain http has no clipboard.
    getSelection()?.selectAllChildren(code);
    button.textContent = "Selected";
  }
  setTimeout(() => button.replaceChildren("Copy"), 1500);
}
