export interface Options {
  step: Step;
}
export enum Step {
  One = 1,
  Two,
}
export class Counter {
  constructor(private readonly options: Options, public count = 0) {}
  start(): void {
    setInterval(() => (this.count += this.options.step), 100);
  }
}
export namespace Counter {
  export const byTwos = (): Counter => new Counter({ step: Step.Two }),
    kinds = 2;
}
