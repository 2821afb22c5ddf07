import { offline as say } from "../messages/offline";
import { useServices } from "./services";
import "./offline.css";

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
function isIosBrowser(): boolean {
  const installed = matchMedia("(display-mode: standalone)").matches;
  return (
    /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0 && !installed
  );
}

/** A button where the browser has one, the steps on iOS, and otherwise nothing. */
export function InstallOffer() {
  const { installer } = useServices();
  if (installer.offer.value) {
    return (
      <section class="panel install-offer">
        <button type="button" class="button" onClick={() => installer.install()}>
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
