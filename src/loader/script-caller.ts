/**
 * Runs inside the sandbox before any script, and gives the function through which scripts are called. One call
 * of a built-in counts as one step however long its list or text is, so those are charged by length here.
 */
export const CALLER = `(useVerb, mostJson) => {
  const { parse, stringify } = JSON;
  const { apply } = Reflect;
  const QUICK = ['constructor', 'push', 'pop', 'at', 'charAt', 'charCodeAt', 'codePointAt', 'valueOf'];
  const charge = (size) => { for (let i = 20; i < size; i += 20); };
  for (const owner of [Array.prototype, String.prototype, Array]) {
    for (const name of Object.getOwnPropertyNames(owner)) {
      const builtIn = owner[name];
      if (typeof builtIn !== 'function' || QUICK.includes(name)) continue;
      owner[name] = function (...args) {
        charge(owner === Array ? args[0]?.length : this?.length);
        const result = apply(builtIn, this, args);
        charge(result?.length);
        return result;
      };
    }
  }
  Math.random = () => { throw new Error('Math.random would not replay.'); };
  const written = (value) => {
    const text = stringify(value);
    if (text.length > mostJson) throw new Error('It handed the game too much data.');
    return text;
  };
  return (asked) => {
    const { name, argument, verbs } = parse(asked);
    const game = {};
    for (const verb of verbs) game[verb] = (...args) => parse(useVerb(written([verb, ...args]))).value;
    if (typeof globalThis[name] !== 'function') throw new Error('There is no such function.');
    return written({ value: globalThis[name](argument, game) });
  };
}`;
