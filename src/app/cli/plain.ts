/** Text from a file must not be able to steer the terminal, or pass for a line of its own. */
export const plain = (text: string): string => text.replace(/\p{Cc}/gu, ' ');
