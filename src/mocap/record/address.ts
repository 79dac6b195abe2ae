/** Where a camera's bridge listens, on the maker's own machine. */
export const BRIDGE_PORT = 7345;
export const BRIDGE_PATH = '/points';
