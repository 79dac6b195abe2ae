/** Names both the cache and the page in it. */
export const AWAY_PAGE = '/away';
