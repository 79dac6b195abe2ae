export const POWER_ACTIONS = {};
