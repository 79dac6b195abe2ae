/** A fault in what a person gave us. Its message is a whole sentence that names the cause. */
export class InputError extends Error {
  override name = 'InputError';
}
