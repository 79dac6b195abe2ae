dogfight:
  raising: Raising the island from the sea. Only its first visitor waits for this.
  leave: Leave the mission
  direct: Keys and stick move the controls directly, with no help
  action:
    fire: Fire
    brake: Brake
    faster: Open the throttle
    slower: Close the throttle
    up: Climb
    down: Dive
    left: Turn left
    right: Turn right
    rollLeft: Roll left
    rollRight: Roll right
    target: Next target
    watch: Look at the target
    orbit: Look around
    attack: 'Order: attack my target'
    cover: 'Order: cover me'
    form: 'Order: form up'
    engage: 'Order: engage at will'
  help:
    steering: Point where you want to go, with the mouse, the arrow keys or the left stick. The aircraft banks and pulls by itself.
    shooting: The cross is where your guns point. Put it on the gold diamond ahead of your target, and fire in short bursts, or the guns jam.
    energy: Height is speed in hand. Dive to catch up, and hold [brake] to tighten a turn, but a slow wing stalls.
    signs: Foes are solid triangles or squares, friends are rings, and neutrals are dashes.
  lessons:
    steer:
      keys: Move the mouse to where you want to fly. The arrow keys work too.
      pad: Push the left stick the way you want to fly.
      touch: Drag to where you want to fly.
    fire:
      keys: Fire with the left button, or [fire].
      pad: Fire with [fire].
      touch: Hold [fire].
    lead: Bullets take time. Put the cross on the gold diamond, not on the aircraft.
    watch:
      keys: Lost sight of it? Follow the red arrow, or hold the right button or [watch] to look.
      pad: Lost sight of it? Follow the red arrow, or hold [watch] to look.
      touch: Lost sight of it? Follow the red arrow.
    brake: Hold [brake] to tighten a turn. Let go before you stall.
    throttle:
      keys: The throttle looks after itself, until you take it with the wheel, [faster] or [slower].
      pad: The throttle looks after itself, until you take it with [faster] or [slower].
      touch: The throttle looks after itself.
    orders: Your wingmen take orders. [attack] sends them at your target.
    target: Your target is whoever you go for. To choose another, press [target].
  sound:
    fly-by: An aircraft tears past
    guns: Gunfire
    jam: Your guns jam
    struck: Bullets strike you
    tear: An airframe tears
    explosion: An explosion
    flak: Flak
    splash: A great splash
    stall: The stall warning howls
    warning: A warning bell
    radio: The wireless crackles
  hud:
    menu: Menu
    click: Click to fly with the mouse
    climbing: Climbing through the cloud…
    speed: 'Speed: {kmh} km/h'
    speed-unit: km/h
    height: 'Height: {m} m'
    height-unit: m
    engine: 'Throttle: {throttle}%. Gun heat: {heat}%.'
    throttle: Throttle
    automatic: auto
    guns: Gun heat
    jammed: jam
    metres: '{m} m'
    kilometres: '{km} km'
    points: { north: 'N', east: E, south: S, west: W }
    sections:
      engine: The engine is {state}.
      body: The body is {state}.
      tail: The tail is {state}.
      leftWing: The left wing is {state}.
      rightWing: The right wing is {state}.
    states: { whole: whole, scratched: scratched, holed: holed, wrecked: wrecked, gone: gone }
    targets: { freighter: Freighter, gunboat: Gunboat, flak: Gun pit, fuel-tank: Fuel tanks, hangar: Hangar }
    warnings:
      ground: Pull up
      stall: Stall
      area: 'Turn back: you are leaving the fight'
      slow: Too slow
      ceiling: Thin air
      jammed: Guns jammed
    objectives: Objectives
    bonus: 'If you can: {text}'
    objective: { open: There is a new objective., done: Objective complete, failed: Objective failed }
    kills-to-win: { one: The first kill wins., other: 'The first to {count} kills wins.' }
    kills: { one: 1 kill, other: '{count} kills' }
    time-left: '{time} left'
    flight: Your flight
    orders: { engage: Engage, attack: Attack, cover: Cover me, form: Form up }
    credit:
      aircraft: You shot down {victim}
      target: '{victim} destroyed'
      assist: 'Assist: {victim}'
    news:
      shot: '{victor} shot down {victim}'
      collision: '{victim} collided'
      ground: '{victim} crashed'
      target: '{victim} destroyed'
    fate:
      shot: Shot down by {victor}
      collision: You collided
      ground: You crashed
      strayed: You left the fight
    returns: { one: A fresh aircraft in 1 second., other: 'A fresh aircraft in {count} seconds.' }
    spares: { one: There is 1 spare left., other: 'There are {count} spares left.' }
    no-spares: There are no spares left. It is up to the others now.
    watching: Watching {name}.
    watch-next: '[target] watches another.'
    outcome: { won: Mission accomplished, lost: Mission failed, over: Cease fire }
