site:
  tagline: Games of land and landmarks. They run from a link.
  games:
    bearing:
      title: Bearing
      kind: A walk with a map and a compass
      pitch: >-
        Your map is nearly blank, and nothing on it says where you are. Climb a hill, take bearings on what
        you can see, and survey the land onto the page.
      picture: A view across the land in Bearing
  waiting:
    title: Raising the island
    text: This happens only on the first start. The page opens by itself when it is done.
  notices:
    home: Go to the home page
    no-such-page:
      title: Off the edge of the map
      text: There is no page at this address.
    no-such-place:
      title: No such place
      text: This server has no world to match the link. The home page lists the places that it has.
    failed:
      title: The page could not start
      text: Reload it to try again. Your progress is safe on the server.
  errors:
    unreachable: The server is not answering. Try again in a moment.
    failed: Something went wrong on the server. Its log says what.
    not-found: The server has no such thing.
    bad-request: The server could not read that request.
    too-many: That is too many tries. Wait a minute, then try again.
    unknown-session: You have been logged out. Reload the page.
    bad-name: A name has {least} to {most} letters or digits. Spaces and . _ - ' may follow the first.
    bad-password: A password has {least} to {most} characters.
    name-taken: Somebody has that name already. If it is you, log in.
    already-registered: This account has a name already. Reload the page.
    wrong-login: That name and password do not match.
    owner-only: Only an owner of this server can do that.
    owner-link-used: >-
      This owner's link has been used or replaced. For another, start the server with --new-owner-link.
    no-such-account: Nobody has registered as “{name}”.
