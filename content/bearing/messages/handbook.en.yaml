# Each line of a text is a paragraph.
bearing:
  notebook:
    controls:
      title: Controls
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
      true-to-life: 'True to life: you stray a little as you walk, and the compass settles only when you stand still'
    keys:
      title: Keys
    paused: Paused
