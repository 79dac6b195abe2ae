# How to do things with keys and a mouse, a gamepad, or a touch screen.
bearing:
  action:
    forward: Walk forward
    back: Walk back
    left: Step left
    right: Step right
    turnLeft: Turn left
    turnRight: Turn right
    run: Run
    jump: Jump
    crouch: Crouch
    prone: Lie down
    use: Use
    confirm: Confirm
    survey: Survey
    map: Map
    compass: Compass
    setBezel: Set the compass
    binoculars: Binoculars
    handset: Handset
    horn: Trucks
    notebook: Handbook

  hold: Hold

  touch:
    use: Use
    pick: Mark this

  how:
    keys:
      move: Look with the mouse, walk with [forward] [left] [back] [right], and run with [run].
      pick: When it lights up, click or press [use].
      ready: '[use] or click to mark it'
      mark: Click where it stands on the map.
      map:
        hand: Drag to move, wheel to zoom, right-drag to turn. Point at a symbol to name it.
        pencil: Drag to draw.
        bearing: Drag from one place to another to set your compass. Or face a thing and click it, and you are somewhere on the line.
        eraser: Click or drag over your own marks.
      controls: |-
        [forward] [left] [back] [right] walk, and the mouse or the arrow keys turn.
        [run] runs. Keep running, and you gather speed.
        [jump] jumps, which clears walls and fences. [crouch] crouches, and [prone] lies down.
        Hold [jump] to scramble up steep ground, or out of a yard that you have fallen into.
        Walk into a ladder to climb it. In water, look down and swim forward to dive.
        [use] talks to a Guide, or clears a marker.
        [map] opens the map. You can walk while you read it.
        [survey] starts a survey.
        [compass] shows the compass. The wheel turns its housing, and [setBezel] sets it to the way you face.
        [binoculars] or the right button raises the binoculars, and the wheel zooms them.
        [handset] takes out the handset.
        [notebook] pauses, and opens this handbook.
        [escape] always leads back to walking.

    pad:
      move: Walk with the left stick, look with the right, and hold [run] to run.
      pick: When it lights up, press [use].
      ready: '[use] to mark it'
      mark: Move the map until the cross is on it, and press [use] to mark and again to confirm.
      map:
        hand: The left stick moves the map, the triggers zoom it, and the d-pad chooses a tool.
        pencil: Hold A and move the map to draw.
        bearing: Hold A and move from one place to another to set your compass. Or face a thing and press A on it.
        eraser: Press A on your own marks.
      controls: |-
        The left stick walks, and the right stick looks.
        [run] runs. Keep running, and you gather speed.
        [jump] jumps. Hold it to scramble up steep ground. [crouch] crouches, and [prone] lies down.
        Walk into a ladder to climb it. In water, look down and swim forward to dive.
        [use] talks to a Guide, or clears a marker.
        [map] opens the map, and [survey] starts a survey.
        [compass] shows the compass, and [setBezel] sets it to the way you face.
        [binoculars] raises the binoculars. Up and down on the d-pad zoom them, or turn the compass's housing.
        [handset] takes out the handset. [notebook] pauses, and opens this handbook.
        The d-pad moves between buttons, and [use] presses one.
        [escape] always leads back to walking.

    touch:
      move: Walk with the stick, and drag the view to look.
      pick: When it lights up, tap the view.
      ready: Tap to mark it
      mark: Tap where it stands on the map.
      map:
        hand: Drag to move. Pinch to zoom and turn. Tap a symbol to name it.
        pencil: Drag to draw.
        bearing: Drag from one place to another to set your compass.
        eraser: Tap your own marks.
      controls: |-
        The stick walks. Push it to its rim to run, and keep running to gather speed.
        Drag the view to look around.
        Tap the view to talk to a Guide, to clear a marker, or to pick a structure in a survey.
        Hold [jump] to scramble up steep ground.
        Walk into a ladder to climb it. In water, look down and swim forward to dive.
        Tap the compass to set it to the way you face.
