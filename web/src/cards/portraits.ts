// A court's portrait takes as long to load as a frame does, which would show in the middle of a deal.

const ADDRESSES = import.meta.glob<string>("./courts/*.svg", { eager: true, import: "default" });

/** The browser keeps each picture ready for as long as the caller holds on to the result. */
export async function loadPortraits(): Promise<HTMLImageElement[]> {
  const portraits = [];
  for (const address of Object.values(ADDRESSES)) {
    const portrait = Object.assign(new Image(), { src: address });
    portraits.push(portrait);
    await portrait.decode().catch(() => {});
  }
  return portraits;
}
