# Each line of a text is a paragraph.
bearing:
  notebook:
    paused: Paused
    tasks:
      title: Tasks
      ending: Read the ending again
      over: The story is over, and the island is not.
    stuck:
      title: Stuck?
      text: Holding the jump scrambles out of most holes. If it will not, the expedition can bring a ladder, and walk you back to the last Guide that you spoke to. Any job in hand is given up.
      call: Hold to be rescued
      done: They have brought you back, and promise not to mention it.
    log:
      title: Log
      empty: Nothing has been said yet.
      unavailable: The log is kept at Headquarters, which is not answering. Try again in a moment.
    kit:
      title: Kit
      more:
        one: Stores has one more thing for you, and is not going to say what.
        other: Stores has {count} more things for you, and is not going to say what.
      guides: Guides met
      chairs: Chairs returned
      jobs: Jobs done
      points: Points
      trucks: Trucks mended
      sources: Power sources mended
      area: Map drawn
      km2: '{area} km²'
    handbook:
      title: Handbook
      more:
        one: One page is still at the printer's.
        other: "{count} pages are still at the printer's."
    controls:
      title: Controls
    legend:
      title: Map symbols
    settings:
      title: Settings
      true-to-life: 'True to life: you stray a little as you walk, and the compass settles only when you stand still'
    keys:
      title: Keys

  handbook:
    navigating:
      title: Finding your way
      text: |-
        The map never shows where you are. Keep track as you go, and if you lose it, make a survey.
        Turn the map so that it lies as the land does. What is ahead of you is then at the top, and what is on your left is on the left. “Turn with me” does this for you.
        Brown lines are contours, 5 m apart in height. Close together means steep. Yellow is open ground, white is forest that you can run through, and the darker the green, the slower you go.
        Follow things that you cannot miss: a road, a wall, a stream. Leave them at something obvious, close to your marker.
        To cross open country, drag a bearing line on the map from where you are to where you want to be. That sets your compass. Turn until the red needle lies in the red outline, and go straight.
    surveying:
      title: Surveying
      text: |-
        Press [survey], aim at a structure, and mark it on the map. Do the same with a second, without moving more than {ringM} m. You and both structures must be on the drawn part of your map, and they must be within {rangeM} m.
        Two true marks reveal the land for {baseRadiusM} m around. You get more for standing above the structures, and more again when the sight lines cross at a right angle. Trying again can only add to your map.
    jobs:
      title: Jobs
      text: |-
        Ask any Guide for work. A job's markers are numbered circles on your map, and shimmers in the world. They do not wear their numbers: work out which circle you are in, and enter its number in the handset [handset].
        Take them in any order, then report back. Wrong numbers cost points, and a short route earns them. Points raise your top running speed.
        Most jobs can be left and taken up again. Some have a time limit, and lateness costs points. No two attempts have the same markers.
    guides:
      title: Guides and chairs
      text: |-
        Each Guide that you meet circles their neighbours on your map. The Guide is somewhere in the circle, and never in the middle.
        With each circle comes a photograph, taken a few steps from the Guide. Find what it shows on the map, then work out where the camera stood.
        Every Guide has mislaid a wooden chair within sight of their post. Staff are reminded that returning it is not compulsory, only right.
    flags:
      title: Flags and benches
      text: |-
        The advance party flagged its route. The flags on the way to your task are drawn on your map, and each has a biscuit tin at its foot.
        A line of flags is good practice: take a bearing from each to the next. Whatever you read is kept in the log.
        Benches are provided for looking at the view. Nothing is to be gained by sitting on one for a good long while.
    trucks:
      title: Trucks
      text: |-
        Take out the horn handset [horn] and sound it. The nearest broken truck within earshot gives three blasts. Sound takes three seconds to go a kilometre, so the wait tells you how far.
        Hold [use] at a truck to mend it. Its neighbours are then circled on your map.
        Rides run between mended trucks, neighbour to neighbour. From beside any road you can call a pick-up to the truck that serves it, if that one is mended.
        If you cannot use sound, the settings have a switch that shows where the horn came from.
    meter:
      title: Signal meter
      text: |-
        The markers are not on your map, only the area. The meter hears the nearest one, so walk whichever way makes it rise.
        Go straight until it peaks. The marker is then off to one side: turn at a right angle, and see if you guessed well.
        At the marker, count the pips. The long ones are the tens of its number, and the short ones the units.
    finder:
      title: Direction finder
      text: |-
        Stand somewhere that you can find on the map. Turn until a blip is on the hairline, take the bearing [use], and mark where you stand. The line is ruled from there.
        Go well to one side, and do it again. Where two lines cross, you get a circle and the marker's number.
        The finder believes whatever you tell it about where you are. It is alone in this.
    lattice:
      title: Hyperbolic receiver
      text: |-
        Three stations print a lattice of red and green curves on your map. The two dials show the lanes that you stand in.
        The card gives each marker's lanes. Find where those two cross, and go there. The marker whose lanes match both dials is the one in front of you.
    power:
      title: Power
      text: |-
        With the toolkit, hold [use] at each broken fuse box of a solar plant or another source. A panel may burn out with a flash. This is normal, in the sense that it keeps happening.
        A mended source joins the network on your map, and gets the telephones going in its district. Its settlements send in their maps, and its Guides and trucks are circled.
        Climb a plant's tower once, and from then on you can go up and down it in an instant. It is a fine place for a survey.
    pylons:
      title: Pylons
      text: |-
        A pylon that catches you ends your job, and puts you back beside the last Guide that you spoke to. You can hear one rumble long before it can see you.
        A Spike sees all round, and is slow to be sure. Keep things between you, or get low: crouching [crouch] helps, and lying down [prone] all but hides you.
        A Thorn sees one way, turns slowly, and is quick. Move behind its back.
        A Maypole sweeps lines over the ground and through walls. One touch catches, so walk between the lines, or jump [jump] them.
        A Watchdog keeps to its round, and gives chase, but not for long.
    guards:
      title: The Guard
      text: |-
        It comes with some jobs, and stays in their area. Listen for radio chatter, and look for a line swaying over the roofs.
        It must see you steadily before it knows where you are, and it can catch you only from close by. Lying down is no use. Corners are.
        It goes to where it last saw you, so be somewhere else. If you went indoors, it looks in at the doors and windows.
        Clearing a marker or sounding the horn brings it to that spot. Plan your way out before you enter the number.
