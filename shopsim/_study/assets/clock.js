// The seconds that a person has spent on the present turn.

let bankedS = 0, since = null;

export const seconds = () => bankedS + (since === null ? 0 : (performance.now() - since) / 1000);

export function reset(toS = 0) {
  [bankedS, since] = [toS, null];
}

export function run() {
  since ??= performance.now();
}

export function pause() {
  reset(seconds());
}
