export const TRANSPORT_ACTIONS = {};
