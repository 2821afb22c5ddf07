// A court's portrait takes as long to load as a frame does, which would show in the middle of a deal.

const ADDRESSES = import.meta.glob<string>("./courts/*.svg", { eager: true, import: "default" });

/** The browser keeps a picture ready for as long as something holds it. */
const held: HTMLImageElement[] = [];

export async function loadPortraits(): Promise<void> {
  for (const address of Object.values(ADDRESSES)) {
    const portrait = Object.assign(new Image(), { src: address });
    held.push(portrait);
    await portrait.decode().catch(() => {});
  }
}
