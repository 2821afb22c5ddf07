/** Whether the player last used the keyboard or a pointer. */
export class InputMode {
  usingKeys = false;

  start(): void {
    const note = ({ type }: Event) => {
      this.usingKeys = type === "keydown";
    };
    for (const type of ["keydown", "pointerdown"]) addEventListener(type, note, { capture: true });
  }
}
