# Each line of a text is a paragraph.
bearing:
  notebook:
    controls:
      title: Controls
      text: |-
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
        [escape] always leads back to walking.
    surveying:
      title: Surveying
      text: |-
        Press [survey], aim at a structure, and mark it on the map. Do the same with a second, without moving more than {ringM} m. You and both structures must be on the drawn part of your map, and they must be within {rangeM} m.
        Two true marks reveal the land for {baseRadiusM} m around. You get more for standing above the structures, and more again when the sight lines cross at a right angle. Trying again can only add to your map.
    navigating:
      title: Finding your way
      text: |-
        The map never shows where you are. Keep track as you go, and if you lose it, make a survey.
        Turn the map so that it lies as the land does. What is ahead of you is then at the top, and what is on your left is on the left. "Turn with me" does this for you.
        Brown lines are contours, 5 m apart in height. Close together means steep. Yellow is open ground, white is forest that you can run through, and the darker the green, the slower you go.
        Follow things that you cannot miss: a road, a wall, a stream. Leave them at something obvious, close to your marker.
        To cross open country, drag a bearing line on the map from where you are to where you want to be. That sets your compass. Turn until the red needle lies in the red outline, and go straight.
    legend:
      title: Map symbols
    settings:
      title: Settings
      sensitivity: Mouse sensitivity ({value})
      fovDegrees: Field of view ({value}° from top to bottom)
      trueToLife: 'True to life: you stray a little as you walk, and the compass settles only when you stand still'
      invertLook: Invert looking up and down
      reducedMotion: Reduce motion
