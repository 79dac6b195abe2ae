site:
  notices:
    owners-only:
      title: The editor is for this server's owners
      text: >-
        Open the owner's link that the server printed when it started, or ask an owner to give you the role. Then
        come back here.

editor:
  title: Trigpoint editor
  link: Editor
  welcome: Choose a game. You can try anything here, and players see nothing until you publish.
  makes:
    bearing: Guides, jobs, trucks, pylons and views on the island.
    gauntlet: Terrain, roads, set pieces and patrols.
    dogfight: 'Missions: wings, waypoints, targets and events.'
    skirmish: Battlefields, spawners, regions and scenarios.
    tower: Rooms, doors, lights, and what happens in the dark.
  top:
    home: Home page
    game: Game
    level: Level
    undo: Undo
    redo: Redo
    save: Save
    saved: All saved
    unsaved: { one: 1 file unsaved, other: '{count} files unsaved' }
    at-risk: Save now. This browser has no room to keep your changes.
    play: Play
    play-hint: Try it as it stands, saved or not (Ctrl+Enter). Right-click the view to play from a place.
    trying: Starting…
    again: Play again
    stop: Back to editing
    publish: Publish
    publishing: Publishing…
  level:
    opening: Opening…
    none: There is nothing to show yet. Make something with the button at the top.
    retry: Try again
  view:
    title: View
    tools: Tools
    panel: About this level
    select: Select
    select-hint: Click a thing to see its properties, and drag it to move it. (Esc)
    map: Map
    scene: 3D
    whole: Show the whole level
    overlays: Overlays
    live: '{name} (live)'
    no-webgl: The 3D view needs WebGL 2, which this browser cannot start. The map can do everything but heights.
  mouse:
    map: Click to select · Drag to move a thing, or the map · Wheel to zoom · Right-click to play from there
    scene: Click to select · Drag to move a thing, or the land · Right-drag to look round · Wheel to zoom
    place: Click to place it, or drag to place it and aim it · Esc puts the tool down
    path: Click each point · Double-click or Enter ends it · Backspace takes one back · Esc cancels
    polygon: Click each corner · Double-click or Enter closes it · Backspace takes one back · Esc cancels
    box: Drag from corner to corner · Middle-drag moves the view · Esc puts the tool down
    brush: Drag to paint · Hold Shift for the reverse · Middle-drag moves the view · Esc puts the tool down
    trial: This is a trial, so nothing counts towards saves or boards · Esc frees the mouse
  outline:
    title: Outline
    search: Search
    settings: Settings
    count: '{count}'
    more: '{count} more. Search to find them.'
    no-match: Nothing matches.
    add: Add to {layer}
    show: Show {layer}
    hide: Hide {layer}
    lock: Lock {layer}
    unlock: Unlock {layer}
  triggers:
    title: Triggers
    at-once: at once
  inspector:
    title: Inspector
    nothing: These are the level's own settings. Click a thing in the view or the outline to see its properties.
    no-settings: Click a thing in the view or the outline to see its properties.
    several: '{count} things'
    several-help: Drag one to move them all. Copy, paste and delete work on them together.
    point: Point {number}
    layer: Export layer
    layer-help: What is on a layer for tests only is there when you press Play, but is not published.
    no-layer: None
    unshipped: '{name} (tests only)'
  do:
    frame: Go to it
    copy: Copy
    paste-here: Paste here
    duplicate: Duplicate
    remove: Delete
    play-here: Play from here
  steps:
    change: Change
    typing: Typing
    move: Move
    turn: Turn
    raise: Change of height
    resize: Change of size
    add-point: New point
    paint: Brush stroke
    paste: Paste
    remove: Delete
    new-file: New file
    recover: Unsaved changes from last time
  form:
    none: (none)
    choose: Choose…
    add: + Add
    add-one: + Add {what}…
    add-to: Add to {label}
    remove: Remove {label}
    clear: Clear {label}
    earlier: Move {label} up
    form-of: Kind of {label}
    key-of: Name of {label}
    words: Words
    words-of: Words for “{name}”, wherever it is used
    write: Write the words here
    pick: Pick {label} in the view
    pick-hint: Click the place in the view.
    axes: { x: east, y: north, z: up, lat: latitude, lon: longitude }
    forms:
      place: A place
      name: By name
      range: Between two
      choice: One of
      string: Text
      number: A number
      integer: A number
      boolean: Yes or no
      array: A list
      object: Keys and values
      'null': Nothing
    must:
      number: It must be a number.
      whole: It must be a whole number.
      at-least: It must be at least {limit}.
      at-most: It must be at most {limit}.
      above: It must be above {limit}.
      below: It must be below {limit}.
      fill: It cannot be empty.
      fit: It can have at most {limit} letters.
      differ: That name is taken.
      match: 'It is not in the right form. A name has small letters, digits and hyphens, as in north-gate.'
      colour: 'A colour is written like #b5482a.'
  files:
    title: Files
    messages: Messages
    others: Other files
    add: 'New file: {kind}'
    unsaved: unsaved
    form: Form
    table: Table
    text: Text
    line: line {line}
    revert: Go back to the saved file
    remove: Delete the file
    close: Close the file
    find-message: Search, or type a new message's whole key
    cell: '{column} of {row}'
    copy-row: Copy {row}
    add-row: + Add a row
  findings:
    title: Findings
    checking: Checking…
    sound: No faults
    fault: 'Fault:'
    warning: 'Warning:'
    faults: { one: 1 fault, other: '{count} faults' }
    warnings: { one: 1 warning, other: '{count} warnings' }
  trial:
    title: Trial
    waiting: Each trigger's state shows here once the game has begun.
    last: 'In the last trial:'
    status:
      blocked: Waiting its turn
      asleep: Asleep
      'off': 'Off'
      live: Listening
      delayed: About to fire
      done: Fired
      never: Never
  told:
    saved: Saved. Players get it when you publish.
    copied: Copied. Point at a place and press Ctrl+V.
    published: Published. Games that start from now on have it.
    open-game: Open the game
    not-published:
      {
        one: 'It is saved, but not published. Mend the fault below.',
        other: 'It is saved, but not published. Mend the {count} faults below.',
      }
    not-played:
      {
        one: Mend the fault below first. Click it to go there.,
        other: 'Mend the {count} faults below first. Click one to go there.',
      }
    newer-drafts: This browser has unsaved changes from a newer Trigpoint. They are kept until the server is updated.
    recovered:
      {
        one: Your unsaved changes to 1 file are back. Undo drops them.,
        other: 'Your unsaved changes to {count} files are back. Undo drops them.',
      }
    refreshed:
      {
        one: 'Somebody else saved {file}, and you now have their changes.',
        other: 'Somebody else saved {count} files, and you now have their changes.',
      }
  cannot:
    unreadable: '{file} cannot be read as it stands. Mend its text under Files, or undo.'
    workbook: '{file} is a workbook. Change it in a spreadsheet, or save it there as CSV to edit it here.'
    broke: 'That did not work, and nothing was changed. {cause}'
    show: This cannot be shown as it stands. Undo, or mend its text under Files.
    remove: That cannot be deleted.
    fewer-points: It needs all the points that it has. Press Esc and then Delete to delete the whole thing.
    more-points: It needs at least {count} points.
    paste: There is nothing from this game's editor to paste.
  conflict:
    title: Somebody else has changed this file
    apart: They saved {file} while you were working on it. Your changes are to other lines than theirs, so you can keep both.
    clash: They saved {file} while you were working on it, and you both changed the same part. Nothing has been saved yet.
    changes: { theirs: Their changes, mine: Your changes }
    removed: The file is deleted.
    both: Keep both
    mine: Keep only mine
    theirs: Keep only theirs
    later: Not now
  dialog:
    name: Name
    create: Create
    cancel: Cancel
    close: Close
    publish: Publish to players?
    publish-text: >-
      This saves your changes, and publishes all that is saved, in every game. Games that start afterwards have the
      new content, and those under way keep what they began with.
    publish-now: Save and publish
  help:
    title: Keys and mouse
    text: Take a tool and click in the view to make things. Every change is kept in this browser until you save it.
    keys:
      select: { press: 'Click, Shift+click', does: 'Selects a thing, or one more' }
      box: { press: Shift+drag, does: Selects all in a box }
      zoom: { press: 'Drag, wheel', does: Moves and zooms the view }
      orbit: { press: Right-drag, does: Looks round in 3D }
      straight: { press: Shift while dragging, does: 'Keeps a move straight, and a turn to steps of 15°' }
      nudge: { press: Arrows, does: 'Nudge what is selected, or move the view' }
      turn: { press: 'Q, E', does: Turn what is selected }
      copy: { press: 'Ctrl+C, X, V, D', does: 'Copy, cut, paste at the pointer, duplicate' }
      remove: { press: Delete, does: 'Deletes the selected point, or things' }
      undo: { press: 'Ctrl+Z, Ctrl+Y', does: 'Undo, redo' }
      frame: { press: F, does: Goes to what is selected }
      view: { press: M, does: Switches between the map and 3D }
      tools: { press: 1 to 9, does: Take a tool }
      play: { press: Ctrl+Enter, does: Plays from the start }
      here: { press: P, does: Plays from the pointer }
      save: { press: Ctrl+S, does: Saves }
      escape: { press: Esc, does: 'Gives up a drag, puts the tool down, or selects nothing' }
