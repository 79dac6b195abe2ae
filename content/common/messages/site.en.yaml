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
    orienteering:
      title: Orienteering
      kind: Training on your club's own map
      pitch: >-
        Run today's course with a map and a thumb compass, then see where the time went and which way was
        fastest. Drop in your club's map and courses, and share them with a link.
      picture: An orange and white flag in the forest
    gauntlet:
      title: Gauntlet
      kind: Build a war machine, and run the road
      pitch: >-
        Snap together a vehicle whose every part works, then drive it through five defended worlds for the scrap.
        Shoot off a heat sink and watch the thing cook, or take on seven others in the arena.
      picture: An armed vehicle under fire on a canyon road
  play: Play {game}
  loading: Fetching {game}
  install: Install
  update: A new version is ready. You will get it when you have finished here.
  away:
    title: The server is away
    text: It may be restarting, or you may be offline. Your progress is safe, and this page opens by itself when it is back.
  places:
    title: Places to play
    size: '{width} × {height} km'
    real: '{width} × {height} km · a real place'
    games: { bearing: Walk here, orienteering: Orienteer here }
    yours:
      title: Your own hills
      text: An owner of this server can add any real place. The server prints the owner's link when it starts.
  account:
    title: Your account
    guest: Guest
    named: You are playing as {name}. Log in on any browser to carry on where you stopped.
    name: Name
    password: Password
    log-out: Log out
    export: Download my data
    register:
      text: >-
        You are a guest, known only to this browser. Take a name to play from anywhere. You keep all that
        you have done.
      action: Register
      other: I have an account
    log-in:
      text: What you have done as a guest stays with this browser, and is yours again when you log out.
      action: Log in
      other: I want to register
  owners:
    title: Owners
    welcome: You are now an owner of this server. Drop files on this page to import a real place.
    text: This server is owned by {owners}. An owner can import places, and give the role to others.
    guest: a guest
    name: A registered player
    grant: Make an owner
  import:
    title: Import a real place
    drop: Drop files here, or choose them
    kinds: >-
      An orienteering map as .omap, .xmap or .ocd, with any courses as IOF XML or Purple Pen. Or elevation as
      GeoTIFF, SRTM .hgt or ASCII grid, zipped or not, and one OpenStreetMap extract as PBF or XML.
    limits: Up to {files} files, {megabytes} MB in all
    sources: >-
      Elevation gives the hills, and is enough to play. An OpenStreetMap extract adds the buildings, roads,
      woods and water. The place is where the files overlap. An orienteering map is enough by itself, as its
      contours give the hills.
    size: '{megabytes} MB'
    remove: Remove {name}
    options:
      title: Options
      name:
        label: Name
        hint: Taken from the files
      bbox:
        label: 'Area in degrees: west, south, east, north (--bbox)'
        hint: 7.40, 43.72, 7.44, 43.76
      crs:
        label: Coordinate system, for a map or elevation that names none (--crs)
        hint: EPSG:27700
      contour-interval:
        label: Contour interval in metres, for a map that does not state it
        hint: '5'
      feet: The heights are in feet (--height-unit)
      flip: Flip the heights rebuilt from a map's contours (--flip-heights)
    rebuilt: The heights were rebuilt from contours {metres} m apart.
    flip: Import again, with the heights flipped
    action: Import
    sending: Sending the files
    starting: Reading the files
    cancel: Cancel
    ready: '{name} is ready'
    courses: Orienteer on your courses
    close: Close
    used: Used
    used-nothing: Nothing was counted
    left-out: Left out
    left-out-nothing: Nothing was left out
  full:
    title: The server is full just now
    text: >-
      Sorry to keep you. Leave this page open, and it will let you in as soon as there is room. Your progress is
      safe.
    home: Back to all the games
  waiting:
    title: Getting the land ready
    text: The first start makes the island, which can take a minute. This page opens by itself when it is done.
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
  saving-again: Your progress is being saved again.
  errors:
    unreachable: The server is not answering. Try again in a moment.
    failed: Something went wrong on the server. Its log says what.
    not-found: The server has no such thing.
    old-edition: The game has been updated since this page was opened. Reload the page.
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
    import-running: Another import is running. Wait for it to end.
    import-failed: 'Nothing was imported. {cause}'
    upload-too-large: An import takes up to {files} files, and {megabytes} MB in all.
    upload-broken: The files did not arrive whole. Check that each is a file and not a folder, and try again.
    too-large: That is too large to keep. The limit is {megabytes} MB.
    guest-full: A guest can keep {megabytes} MB here. Register on the home page, or delete something.
    yours-full: An account can keep {megabytes} MB here. Delete something first.
    store-full: The server has no room left for what players make. Tell its owner.
    not-yours: Only whoever made this, or an owner of the server, can do that.
    too-busy: The server has too much in hand. Try again in a minute.
    because: '{cause}'
    course-off-the-map: Part of the course lies off the map.
    no-controls: A course needs at least one control.
    storage-full: >-
      The server's disk is full, so nothing new is being saved. Tell its owner. What was saved is safe, and
      saving carries on by itself.
    storage-away: >-
      The server cannot reach its database, so nothing new is being saved. What was saved is safe, and saving
      carries on by itself.
    newer-format: >-
      This was saved by a newer Trigpoint than the server runs. It is safe, and will open once the server is
      updated.
    disk-full: The server's disk is full.
    same-name: Two of the files are called {name}.
    unknown-file: >-
      {name} is not an orienteering map (.omap, .xmap or .ocd), elevation (GeoTIFF, SRTM .hgt or ESRI ASCII
      grid) or an OpenStreetMap extract (PBF or XML).
    no-elevation: Add an orienteering map or an elevation file. OpenStreetMap has no heights for the land.
    only-courses: >-
      These are courses, which need their map. Add it, or drop them on the Orienteering page of a place that is
      here already.
    many-maps: An import takes one orienteering map, and there are several here.
    many-extracts: An import takes one OpenStreetMap extract, and there are several here.
    replaced: This account is now playing in another tab.
