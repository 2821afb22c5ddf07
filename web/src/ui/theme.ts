import { effect, signal } from "@preact/signals";
import type { SettingsStore } from "../storage/settings";

/** Keep the attributes that the style sheets read in step with the settings. */
export function applyTheme(settings: SettingsStore): void {
  const query = matchMedia("(prefers-color-scheme: dark)");
  const systemIsDark = signal(query.matches);
  query.addEventListener("change", () => {
    systemIsDark.value = query.matches;
  });
  effect(() => {
    const { theme, deck, back, felt, fourColour } = settings.value;
    const system = systemIsDark.value ? "dark" : "light";
    const look = { theme: theme === "auto" ? system : theme, deck, back, felt, fourColour };
    Object.assign(document.documentElement.dataset, look);
  });
}
