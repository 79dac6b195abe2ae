export const GUIDES_ACTIONS = {};
