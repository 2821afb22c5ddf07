import "./ui/theme.css";
import { render } from "preact";
import { App, isScreen, Rules } from "./app";
import { startRouter } from "./router";
import { loadSettings } from "./storage/settings";
import { applyTheme } from "./ui/theme";

async function start(root: HTMLElement): Promise<void> {
  await loadSettings();
  applyTheme();
  startRouter(isScreen);
  // A rules page arrives as HTML, and stays until the app's own copy is ready to take its place.
  if (root.childElementCount) await Rules.load();
  root.replaceChildren();
  render(<App />, root);
}

void start(document.getElementById("app") ?? document.body);
