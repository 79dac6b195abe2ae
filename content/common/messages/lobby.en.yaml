lobby:
  guest: Guest {number}
  ai: AI
  yes: 'On'
  no: 'Off'
  reconnecting: The link has dropped. Reconnecting…
  joining: Finding your seat…
  catalogue:
    home: All games
    open: Open matches
    none: Nobody is waiting just now. Start a match, and it shows here for others to join.
    scenarios: Start a match
    players:
      one: One player
      other: Up to {count} players
    with-ai: AI fills empty seats
    drop-in: Join at any time
    start: Start
    start-named: Start {title}
    private: Invite only
    private-named: Start {title}, invite only
    waiting: '{host} is waiting'
    playing: '{host} is playing'
    yours: Your seat is being kept
    taken: '{people} of {seats} seats taken'
    join: Join
    drop-in-now: Drop in
    return: Go back in
  room:
    leave: Leave
    private: Invite only
    listed: Open to all
    players: Players
    you: You
    host: Host
    ready: Ready
    choosing: Choosing
    playing: In the game
    away: Reconnecting
    free:
      one: Free seat
      other: '{count} free seats'
    ai:
      one: AI
      other: AI in {count} seats
    sit: Sit here
    sit-named: Sit here, in {team}
    remove: Remove {name}
    really-remove: Remove?
    really-remove-named: Remove {name}? Press again
    choices: Your choices
    options: The match
    host-sets: '{name} sets these.'
    scenario: Scenario
    earlier: Previous scenario
    later: Next scenario
  share:
    title: Invite friends
    link: Link to this match
    copy: Copy link
    copied: Copied
    selected: The link is selected, ready to copy.
  start:
    ready: I’m ready
    unready: Not ready
    wait: Wait!
    alone: Start alone
    with-ai: Start with AI
    drop-in: Drop in
    invite-or-start: Invite friends, or start now.
    needs-another: This match needs another player. Send someone the link.
    all-ready: It starts when everyone is ready.
    two-ready: It starts when two players are ready.
    only-you: Everyone else is ready.
    waiting-for: Waiting for {name}.
    waiting-for-many: Waiting for {count} players.
    waiting-for-one: Waiting for one more player to be ready.
    under-way: The game is under way. Drop in when you are ready.
    countdown: Starting
    seconds:
      one: Starting in one second
      other: Starting in {count} seconds
  results:
    won: You won
    lost: You lost
    over: Game over
    time-up: Time is up
    winner: Won
    player: Player
    again: Play again
    next: 'Next: {title}'
    lobby: Back to the lobby
    keen:
      one: '{name} is ready to play again.'
      other: '{count} players are ready to play again.'
  refusals:
    again: Try again
    back: See other matches
    here: Play here
    over: That match is over, or its link was not copied whole.
    full: Every seat in that match is taken.
    started: That game has begun. Try again when it ends.
    removed: The host has removed you from that match.
    left: You have left that match.
    elsewhere: That match is in another place than this link names. Ask for the link again.
    replaced: You are now in this match in another tab.
    broken: Something went wrong in that match, and it had to stop. The server’s log says what.
    host-only: Only the host can change that.
    not-on-offer: That is no longer on offer.
    seat-taken: Somebody has just taken that seat.
    uneven: That would make the teams uneven.
    too-few-seats: That scenario has too few seats for everyone here.
    loading: The last scenario is still loading. Try again in a moment.
    server-full: The server is full just now. Please try again in a few minutes.
    busy: The server has as many matches as it can run. Join one, or try again soon.
