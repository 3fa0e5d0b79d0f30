/**
 * Makes a function of one immutable value work out its answer only once for each value.
 * @template {object} K
 * @template V
 * @param {(value: K) => V} work
 * @returns {(value: K) => V}
 */
export function remembered(work) {
  const answers = new WeakMap();
  return (value) => {
    if (!answers.has(value)) answers.set(value, work(value));
    return answers.get(value);
  };
}
