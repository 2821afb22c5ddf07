import { signal } from "@preact/signals";
import { offline as say } from "../messages/offline";
import "./offline.css";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

// The browser makes its offer once, early, whichever screen is showing.
const offer = signal<InstallPrompt | null>(null);
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer.value = event as InstallPrompt;
});
addEventListener("appinstalled", () => {
  offer.value = null;
});

function install(): void {
  offer.value?.prompt();
  offer.value = null;
}

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
function isIosBrowser(): boolean {
  const installed = matchMedia("(display-mode: standalone)").matches;
  return (
    /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0 && !installed
  );
}

/** A button where the browser has one, the steps on iOS, and otherwise nothing. */
export function InstallOffer() {
  if (offer.value) {
    return (
      <section class="panel install-offer">
        <button type="button" class="button" onClick={install}>
          {say.install}
        </button>
        <p>{say.installWhy}</p>
      </section>
    );
  }
  if (!isSecureContext || !isIosBrowser()) return null;
  return (
    <section class="panel install-offer">
      <h2>{say.install}</h2>
      <p>{say.installWhy}</p>
      <ol>
        {say.iosSteps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <p>{say.iosNote}</p>
    </section>
  );
}
