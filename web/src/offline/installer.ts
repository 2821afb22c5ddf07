import { signal } from "@preact/signals";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Keeps the browser's offer to install, which it makes once, early, whichever screen is showing. */
export class Installer {
  readonly offer = signal<InstallPrompt | null>(null);

  start(): void {
    addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault();
      this.offer.value = event as InstallPrompt;
    });
    addEventListener("appinstalled", () => {
      this.offer.value = null;
    });
  }

  install(): void {
    this.offer.value?.prompt();
    this.offer.value = null;
  }
}
