gauntlet:
  action:
    forward: Drive
    back: Brake and reverse
    left: Steer left
    right: Steer right
    fire: Fire guns
    firePlasma: Fire plasma
    brake: Handbrake
    zoom: Zoom
    recover: Right the vehicle, or hop
    aimMode: Aim mode on or off
    radar: Radar on or off
  lessons:
    drive:
      keys: Drive [forward] [left] [back] [right], and look round with the mouse.
      pad: Drive with the left stick, and look round with the right.
      touch: Gauntlet needs a keyboard and mouse, or a gamepad.
    fire:
      keys: Your guns follow the sight. Hold the left mouse button to fire.
      pad: Your guns follow the sight. Hold [fire] to fire.
      touch: Your guns follow the sight.
    plasma:
      keys: The right mouse button fires plasma. The blue ring shows where it will land.
      pad: Fire plasma [firePlasma]. The blue ring shows where it will land.
      touch: The blue ring shows where plasma will land.
    charge:
      keys: Hold the right mouse button to charge until white smoke shows, then let go.
      pad: Hold [firePlasma] to charge until white smoke shows, then let go.
      touch: White smoke shows a full charge.
    parts: Aim at an enemy's parts. With no heat sink it cooks, and with no generator it falls silent. The red eye is its brain.
    scrap: Drive over the glinting scrap to pick it up.
    pad: Scrap is yours only once you reach the evac pad. Follow the green arrow.
    heat: Firing makes heat. Ease off before the gauge fills, or your guns will lock.
    zoom: Hold [zoom] to zoom, and pick off parts from further away.
    stuck: Stuck? Reverse, or hop [recover].
  hud:
    click: Click to take the mouse
    pad: Evac {metres} m
    evac: Lifting off
    scrap: '{count} scrap'
    tokens: { one: A token, other: '{count} tokens' }
    life: Cockpit
    power: Power
    heat: Heat
    charge: Charge
    kmh: km/h
    destroyed: Destroyed +{value}
    shotOff: '{part} shot off'
    lost: You lost your {part}
    aimOn: 'Aim mode: guns fire only inside the circle'
    aimOff: Aim mode is off
    choice:
      aimMode: 'Aim mode: a gun fires only while it points inside the sight circle'
      radar: Show the radar
    warning:
      overturned: Overturned. Right yourself [recover]
      overheated: Overheated. Guns are locked until they cool
      cooking: No cooling. You are cooking, so make for the pad
      noGenerator: No generator. You cannot fire
      noEngine: No engine. You can only crawl
      noGuns: No guns. Make for the pad
      lowPower: Out of power
      blocked: Your own vehicle is in the way of your guns
      frail: The cockpit is nearly gone
    help:
      goal: Fight down the road to the evac pad, and stop on it. Drive over scrap on the way. It is banked on the pad, and lost if you are wrecked.
      parts: A shot hurts the part that it hits, on them and on you. Without a heat sink a machine cooks, without a generator it cannot fire, and without its cockpit it is wrecked.
      sight: Put the sight on a target, and the guns allow for its speed and for drop. Each small ring shows where one gun points and how it spreads. Power is on the left of the sight, and heat on the right.
      radar: The radar shows enemies as yellow crosses, scrap as blue squares, and the pad as a green ring.
