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
  reconnecting: The link is down. Walk on while it reconnects.
  picture-lost: The browser has taken the 3D picture away. It should come back by itself; if not, reload. Nothing is lost.
  no-answer: The server did not answer. Try again in a moment.
  out-of-reach: Step closer, and look straight at it.
  binoculars-in-water: The binoculars stay in their case while you swim.
  breath:
    warning: Breath {percent}%. Come up for air.
    woke: You wake on dry land. Somebody has fished you out, and filled in a form about it.

  heard:
    left: ← {sound}
    right: '{sound} →'
    ahead: '{sound}, ahead'
    behind: '{sound}, behind you'

  compass: { n: N, e: E, s: S, w: W }

  task:
    meet:
      title: Report to the quartermaster
      text: He is waving by the tents. {move}
    survey:
      title: Make your first survey
      text: Your map [map] stops a few hundred metres out. Press [survey] to fix your position and draw more of it.
    ask:
      title: Ask for work
      text: The quartermaster at the tents has a job for anyone who can read a map.
    markers:
      title:
        one: Find the last marker
        other: Find {count} markers
      text: They are the purple circles on your map [map]. If you are lost, a survey [survey] shows where you stand.
    markers-in-fog:
      title:
        one: Find the last marker
        other: Find {count} markers
      text: They are the purple circles on your map [map]. Your map stops short of one, so make a survey [survey] before you go there.
    second-mark:
      title: Finish your survey
      text: You have one mark. Press [survey] to aim at a second structure.
    place:
      title: Put {name} on the map
      text: It lies {km} km {side} of the base camp. Survey [survey] from high ground near the edge of your map. You have {area} km², and {found} of {all} named places.
    report:
      title: Report back
      text: The quartermaster is waiting at the purple triangle.
    explore:
      title: Fill in the map
      text: You have {area} km². Walk out to high ground near the edge of it, and survey [survey] from there.

  stoppage:
    joining:
      title: Bearing
      text: Unfolding the map…
    no-webgl:
      title: This browser cannot draw 3D
      text: Bearing needs WebGL 2. Switch on hardware acceleration in your browser's settings, or use a recent Chrome, Edge, Firefox or Safari. Your progress is safe.
      retry: Try again
    replaced:
      title: You are playing somewhere else
      text: This account has opened Bearing in another tab or on another device. Nothing is lost, and you can carry on in either.
      retry: Play here
    refused:
      title: The server does not know this game
      text: It no longer has this account or this place.
      retry: Reload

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
