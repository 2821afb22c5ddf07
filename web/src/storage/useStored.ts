import { useEffect, useState } from "preact/hooks";
import { onChange, transact } from "./database";
import type { StoreName } from "./records";
import type { Transaction } from "./transaction";

/**
 * What `read` gives for `subject`, kept up to date as the `watched` stores change in any tab.
 * Undefined until it has been read.
 */
export function useStored<T>(
  subject: string,
  watched: StoreName[],
  read: (tx: Transaction) => Promise<T>,
): T | undefined {
  const [state, setState] = useState<{ subject: string; value: T }>();
  useEffect(() => {
    let shown = true;
    const load = () => transact(read).then((value) => shown && setState({ subject, value }));
    const stopListening = onChange((changes) => {
      if (changes.some(({ store }) => watched.includes(store))) void load();
    });
    void load();
    return () => {
      shown = false;
      stopListening();
    };
  }, [subject]);
  return state?.subject === subject ? state.value : undefined;
}
