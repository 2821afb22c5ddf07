import { offline as say } from "../messages/offline";
import { isInstalled, isIos } from "../ui/platform";
import { useServices } from "./services";
import "./offline.css";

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
  if (!isSecureContext || !isIos() || isInstalled()) return null;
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
