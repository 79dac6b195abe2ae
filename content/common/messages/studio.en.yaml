studio:
  title: Clips
  link-hint: Record an actor, or open a motion file, and have the game's characters play it
  record: Record
  open: Open a file
  play: Play the game
  empty: Record an actor, or drop a BVH, CSV, JSON or GLB file here.
  drop: Drop it to fit it
  publish-text: >-
    This publishes all that is saved, in every game. Games that start afterwards have the new content, and those
    under way keep what they began with.
  publish-unsaved: Some clips or changes here are not saved, and are left out.
  publish-now: Publish now
  seconds: '{seconds} s'
  busy:
    loading: Opening…
    fitting: Fitting {file}…
    saving: Saving…
    trying: Starting…
    publishing: Publishing…
  shelves:
    fresh: Not saved yet
    saved: In the game
    changed: changed
    save-all: Save all {count}
    hint: Drop a BVH, CSV, JSON or GLB file anywhere to add a clip. A move with no clip is played the game's own way.
  preview:
    picture: The character, and the points that it follows
    hint: The character, and the points that it was fitted to. Drag to look round, and wheel to zoom.
    no-points: A clip's file holds no points. Open its take to see them beside it.
    no-webgl: The picture needs WebGL 2, which this browser cannot start.
    run: Run
    pause: Pause
    slow: Slow
    overlay: Points on the character
    zoom-in: Zoom to the cut
    zoom-out: Zoom out
  marks: { start: Start, hit: Hit, end: End }
  form:
    title: This clip
    move: Played as
    choose: Choose…
    move-hint: Choose what the game plays it as, and then you can save it.
    who: Played by
    everyone: Everyone
    cut: Cut, in seconds
    start: Starts at
    hit: Hit is at
    end: Ends at
    lands: Hit lands after
    haste: Up to the hit, it plays at {times} times the actor's speed. In a battle, it keeps time with each weapon.
    lasts: It lasts {seconds} s.
    too-long: It lasts {seconds} s. Cut it to {most} s or less, for this game to play it well.
    save: Save
    replace: Replace {file}
    download: Download
    another: Cut another
    remove: Take out of the game
    discard: Discard
    fit: Notes on the fit
    error: Fitted with a mean error of {cm} cm.
  told:
    saved:
      one: Saved as {file}. Players get it when you publish.
      other: Saved {count} clips. Players get them when you publish.
    removed: '{file} is out of the game. Save it to put it back.'
    twice: Two clips are called {name}. Discard one, or give it to somebody else.
    too-long: A clip can be at most 4 MB. Cut it shorter.
    too-large: '{file} is over {most} MB.'
    changed: Somebody else has changed that clip, so nothing was saved. Theirs is now in the list. Save again to replace it.
    nothing-recorded: No clip was finished, so there is nothing to keep.
    recorded:
      one: The take is in your downloads, as {file}. Look at its clip, and save it.
      other: The take is in your downloads, as {file}. Look at its {count} clips, and save them.
    published: Published. Games that start from now on have it.
    not-published: 'Nothing was published, as the content has faults:'
    not-played: 'It cannot be played, as the content has faults:'
  camera:
    'off': Start the bridge, and then connect.
    calling: Connecting…
    bad-address: Give the address that the bridge prints, such as http://127.0.0.1:7345.
    no-bridge: No bridge answers there. If it is running, see what it has printed.
    bad-frames: The bridge sends something other than points.
    bad-clock: The frames' times do not follow on. Give them in seconds, or leave them out.
    nobody: Connected. The camera sees nobody yet.
    seen: The camera sees the actor.
  recorder:
    title: Record an actor
    camera: The camera
    run: 'On this computer, send its points to the bridge:'
    program: YOUR-CAMERA-PROGRAM
    replay: 'Or, with no camera, have the bridge replay a motion file:'
    address: The bridge's address
    connect: Connect
    points: What the camera sees
    list: The list of clips
    bad-list: '{file} has faults, so it is not offered.'
    change-list: Lists are under Files in the editor, as "recorder".
    start: Start
  prompter:
    place: Clip {number} of {of}
    walk: Go to your mark, and face the camera
    rest: Stand still, with your arms a little out
    hold: Good. Stand still.
    done: That is all. Thank you.
    next: Next
    again: Again
    go: Go
    lost: The camera cannot see you
    no-bridge: The bridge has stopped. Start it again.
    bad-clock: The frames' times must be in seconds
    keys: { again: Do it again, skip: Skip, stop: Stop and keep }
