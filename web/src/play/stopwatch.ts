/** Time played. It reads a steady clock, so changing the device's time does not move it. */
export class Stopwatch {
  private since: number | null = null;

  constructor(private elapsed: number) {}

  get seconds(): number {
    return this.elapsed + (this.since === null ? 0 : (performance.now() - this.since) / 1000);
  }

  run(running: boolean): void {
    this.elapsed = this.seconds;
    this.since = running ? performance.now() : null;
  }
}
