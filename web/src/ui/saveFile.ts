import { isInstalled, isIos } from "./platform";

export type Delivery = "downloaded" | "shared" | "cancelled" | "failed";

/** Hands the player a file. A Home Screen app on iOS cannot download, so iOS shares it instead. */
export async function saveFile(name: string, content: string, type: string): Promise<Delivery> {
  const file = new File([content], name, { type });
  if (isIos() && navigator.canShare?.({ files: [file] })) {
    return navigator.share({ files: [file] }).then(
      () => "shared",
      (error: Error) => (error.name === "AbortError" ? "cancelled" : "failed"),
    );
  }
  if (isIos() && isInstalled()) return "failed";
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari asks the player first, and reads the address only after the answer.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
  return "downloaded";
}
