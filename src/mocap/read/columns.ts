/** What the names of columns and of JSON keys mean. */
export type Field = 'x' | 'y' | 'z' | 'state';

export const wordsOf = (name: string): string[] =>
  name
    .replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z])/g, '$1$3 $2$4')
    .replace(/([a-z])(\d)/gi, '$1 $2')
    .toLowerCase()
    .match(/[\p{L}\d]+/gu) ?? [];

const STATE =
  /^(state|status|confidence|conf|c|tracked|tracking|visibility|vis|v|score|likelihood|quality|valid)$/;
const FILLER = /^(pos|position|p|coord|world|camera|level|m|mm|cm|in|metres|meters)$/;
const NOT_A_PLACE =
  /^(rot|rotation|orientation|ori|quat|quaternion|q|vel|velocity|color|colour|depth|floor)$/;

/** The point and the field that a column such as `ElbowLeft_X` or `x12 (m)` holds. */
export function fieldOf(column: string): { point: string; field: Field } | undefined {
  let words = wordsOf(column);
  if (words.some((word) => NOT_A_PLACE.test(word))) return undefined;
  const isField = (word: string) => /^p?[xyz]$/.test(word) || STATE.test(word);
  if (!words.some(isField))
    words = words.flatMap((word) => /^(.{3,})([xyz]|state)$/.exec(word)?.slice(1) ?? word);
  const axis = words.findLast((word) => /^p?[xyz]$/.test(word));
  if (!words.some(isField)) return undefined;
  const point = words.filter((word) => !isField(word) && !FILLER.test(word)).join(' ');
  return { point, field: (axis?.at(-1) as Field | undefined) ?? 'state' };
}

export const isTimeName = (name: string): boolean =>
  /^(t|ts|ms|s)\b|time|stamp|second|\bsecs?\b|tick|millis|usec|elapsed/.test(wordsOf(name).join(' ')) &&
  !/^[xyz]$/.test(wordsOf(name).at(-1)!);
export const isFrameName = (name: string): boolean => /^(frame|index|sample)/.test(wordsOf(name).join(''));
export const isBodyName = (name: string): boolean =>
  /^(body|person|user|skeleton|tracking|player)(id|index)?$/.test(wordsOf(name).join(''));
export const isPointName = (name: string): boolean =>
  /^(joint|point|landmark|keypoint|marker|bone|name|type)(id|name|type|index)?$/.test(wordsOf(name).join(''));

/** A camera's word for how sure it is, on Kinect's scale of 0 to 2. */
export function stateIn(word: string): number | undefined {
  const key = word.toLowerCase().replace(/[^a-z]/g, '');
  if (/^(tracked|high|medium|true)$/.test(key)) return 2;
  if (/^(inferred|low)$/.test(key)) return 1;
  return /^(nottracked|untracked|none|false)$/.test(key) ? 0 : undefined;
}

/** A number, a time of day or a date, the last two as seconds. */
export function timeIn(text: string): number {
  if (/^\d{4}-\d\d-\d\d/.test(text)) return Date.parse(text.replace(',', '.')) / 1000;
  // A date in any other order is passed over.
  const clock = /^(?:[\d/.-]{6,10} )?(?:(\d+):)?(\d+):(\d+(?:[.,]\d+|:\d{3})?)(?: ?[ap]m)?$/i.exec(text);
  if (clock)
    return 3600 * Number(clock[1] ?? 0) + 60 * Number(clock[2]) + Number(clock[3].replace(/[,:]/, '.'));
  // A spreadsheet may group the digits of a count of ticks.
  if (/^\d{1,3}([,.'\s]\d{3}){2,}$/.test(text)) return Number(text.replace(/\D/g, ''));
  return text === '' ? NaN : Number(text.replace(',', '.'));
}
