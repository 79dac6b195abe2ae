# A word in square brackets, such as [map], is shown as that action's key.
bearing:
  title:
    name: Bearing
    premise: The radios are dead, the satellites are silent, and the map is mostly blank. You have a compass.
    begin: Set out
    resume: Carry on
  home: All games and places
  close: Close
  walk-on: Walk on
  click-to-look: Click the view to look around with the mouse.
  waiting: Waiting for the server…
  picture-lost: The browser has taken the 3D picture away. It should come back by itself; if not, reload. Nothing is lost.
  no-answer: The server did not answer. Try again in a moment.
  out-of-reach: Step closer, and look straight at it.
  binoculars-in-water: The binoculars stay in their case while you swim.
  breath:
    warning: Breath {percent}%. Come up for air.
    woke: You wake on dry land. Somebody has fished you out, and filled in a form about it.

  compass: { n: N, e: E, s: S, w: W }

  joining: Unfolding the map…

  map:
    tool: { hand: Move, mark: Mark, pencil: Pencil, bearing: Bearing line, eraser: Eraser }
    camp: Base camp
    legend: Legend
    north-up: Turn north up
    orient: Turn with me
    orient-hint: Keeps the way that you face at the top, so that the map lies as the land does
    show-all: Show all
    zoom-in: Zoom in
    zoom-out: Zoom out
    bezel-set: Compass set to {bearing}. Turn until the red needle lies in the red outline.
    full: The map has no room for more pencil. Erase something first.
