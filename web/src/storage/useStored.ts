import { useEffect, useState } from "preact/hooks";
import type { Shelf } from "./records";
import type { Transaction } from "./transaction";
import { onChange, transact } from "./vault";

/**
 * What `read` gives for `subject`, kept up to date as the `watched` shelves change in any tab.
 * Undefined until it has been read.
 */
export function useStored<T>(
  subject: string,
  watched: Shelf[],
  read: (shelves: Transaction) => Promise<T>,
): T | undefined {
  const [state, setState] = useState<{ subject: string; value: T }>();
  useEffect(() => {
    let shown = true;
    const load = () => transact(read).then((value) => shown && setState({ subject, value }));
    const stopListening = onChange((changes) => {
      if (changes.some(({ shelf }) => watched.includes(shelf))) void load();
    });
    void load();
    return () => {
      shown = false;
      stopListening();
    };
  }, [subject]);
  return state?.subject === subject ? state.value : undefined;
}
