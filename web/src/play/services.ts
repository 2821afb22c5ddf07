import type { EngineClient } from "../engine/client";
import type { Router } from "../router";
import type { Database } from "../storage/database";
import type { SettingsStore } from "../storage/settings";
import type { Sync } from "../sync";
import type { Announcer } from "../table/announcer";
import type { Feedback } from "../table/feedback";
import type { Confirmation } from "../ui/confirmation";
import type { RenderScheduler } from "../ui/frames";
import type { Notices } from "../ui/notices";
import type { Dealer } from "./dealer";
/** What the code that runs a game is handed. */
export interface PlayServices {
  db: Database;
  settings: SettingsStore;
  engine: EngineClient;
  dealer: Dealer;
  router: Router;
  notices: Notices;
  confirmation: Confirmation;
  announcer: Announcer;
  feedback: Feedback;
  frames: RenderScheduler;
  /** Sync's code is not needed for the first table, so it is fetched at the first call. */
  loadSync(): Promise<Sync>;
}
