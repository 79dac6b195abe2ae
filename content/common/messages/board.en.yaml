board:
  loading: Fetching the leaderboard…
  empty: Nobody is on this board yet. Be the first.
  rank: '#'
  name: Name
  you: you
  guest: Guest {tag}
  count: '{count} on the board'
