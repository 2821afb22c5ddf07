import type { ComponentChildren } from "preact";
import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { Sync } from "../sync";
import { NotLoaded } from "../ui/lazy";
import { useServices } from "./services";

const SyncContext = createContext<Sync | null>(null);

/** Draws its children once sync's code has loaded, and lets them `useSync`. */
export function WithSync({ children }: { children: ComponentChildren }) {
  const { loadSync, loadedSync } = useServices();
  const [sync, setSync] = useState<Sync | "failed" | null>(loadedSync.peek());
  useLayoutEffect(() => void loadSync().then(setSync, () => setSync("failed")), []);
  if (sync === "failed") return <NotLoaded />;
  return sync && <SyncContext.Provider value={sync}>{children}</SyncContext.Provider>;
}

export function useSync(): Sync {
  const sync = useContext(SyncContext);
  if (!sync) throw new Error("A screen that uses sync was drawn outside WithSync.");
  return sync;
}
