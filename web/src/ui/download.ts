export function download(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari asks the player first, and reads the address only after the answer.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
}

export const jsonFile = (text: string): Blob => new Blob([text], { type: "application/json" });
