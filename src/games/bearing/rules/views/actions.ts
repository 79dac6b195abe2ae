export const VIEWS_ACTIONS = {};
