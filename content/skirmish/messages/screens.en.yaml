site:
  games:
    skirmish:
      title: Skirmish
      kind: Squad tactics
      pitch: >-
        Point, and your squad marches in formation. Sound the charge, and watch a horde go flying. Hold a tower
        with friends, or fight them for the banners.
      picture: A squad charging a horde in Skirmish
  errors:
    roster-full: You have as many commanders as you can keep. Dismiss one first.
    last-commander: Your only commander cannot be dismissed.

skirmish:
  action:
    charge: Charge
    advance: Advance
    retreat: Retreat
    hold: Hold
    reform: Reform
    up: March up
    down: March down
    left: March left
    right: March right
    use: Use, or call for help
    ability1: First ability
    ability2: Second ability
    ability3: Third ability
    formation1: Line
    formation2: Wedge
    formation3: Ring
    formation4: Column
    nextFormation: Next formation
    editFormation: Edit the formation
    scoreboard: Scoreboard
    zoomIn: Zoom in
    zoomOut: Zoom out
    turnLeft: Turn the view left
    turnRight: Turn the view right
  help:
    moving: Click the ground or the map to march there, or an enemy to attack it. Drag with the right button to choose the way to face. The wheel zooms, and the middle button turns the view.
    manoeuvres: A manoeuvre goes towards the pointer and costs resolve, which time and kills give back. [charge] throws light enemies aside, and you can steer it. [retreat] always gets you clear.
    formations: Soldiers fight by themselves and keep their places. Put shields in front and bows behind, with [editFormation].
    falling: If your commander is downed, [use] calls a soldier to revive them. Any blow interrupts that.
  lessons:
    move:
      keys: Click the ground to march there, or steer with [up][left][down][right].
      pad: Push the left stick to march.
      touch: Tap the ground to march there.
    attack:
      keys: Click an enemy to attack it.
      pad: March up to them. Your soldiers do the rest.
      touch: Tap an enemy to attack it.
    charge:
      keys: Point at the enemy and press [charge] to charge.
      pad: Pull [charge] to charge. The right stick aims.
      touch: Tap Charge, and then the enemy.
    advance: Advance on them with [advance].
    retreat: Break away with [retreat].
    hold: Brace for their attack with [hold].
    reform: Close ranks with [reform].
    ability: Use your commander's own abilities with [ability1] and [ability2].
    interact: Go near, and press [use].
    formation: Change formation with [nextFormation], or draw your own with [editFormation].
    face: Drag with the right button to choose the way your squad will face.
    revive: Press [use] to call a soldier.
  formations: { line: Line, wedge: Wedge, ring: Ring, column: Column }
  modes: { charge: charging, advance: advancing, defend: on guard, retreat: retreating, hold: holding }
  formation:
    title: Formation
    front: Front
    hint: Drag each soldier to a place.
    member: '{class}, place {slot}'
    nudge: { Left: Move left, Right: Move right, Up: Move forward, Down: Move back }
    reset: Reset
    done: Done
  hud:
    mustering: Your squad is mustering.
    leave: Leave the battle
    menu: Menu
    actions: Orders
    objectives: Objectives
    squad: Your squad
    health: Commander's health
    resolve: Resolve
    progress: Progress
    soldier: '{class}, level {level}'
    fallen: '{class}, fallen'
    aim: Choose where
    downed: You are down
    is-down: down
    help-coming: Help is on its way
    revive: Call a soldier to revive you
    respawn: Your squad has fallen. It returns in {count} s.
    out: Your squad has fallen.
    points: Banners
    to-win: First to {count}
    metres: '{count} m'
    enemies: Enemies
    verdicts: { won: Victory, lost: Defeat, drawn: A draw }
    news:
      order: '{name}!'
      scattered: '{count} scattered!'
      interrupted: Interrupted
      revived: On your feet!
      downed: '{name} is down'
      wiped: "{name}'s squad has fallen"
      joined: '{class} joins your squad'
      point-won: '{name} took a banner for you'
      point-lost: '{name} took a banner for {team}'
      scored: { one: '+1 point', other: '+{count} points' }
  commanders:
    title: Barracks
    yours: Your commander
    open: Commander and squad
    unspent: { one: Choose a skill, other: 'Choose {count} skills' }
    rank: Level {level} {class}
    to-next: '{count} experience to level {level}'
    highest: The highest level
    commander: Commander
    soldiers: Soldiers
    skills: Skills
    formations: Formations
    name: Name
    new: New commander
    new-name: Commander {count}
    dismiss: Dismiss {name}
    dismiss-sure: Press again to lose {name} for good
    known: Skills chosen, {known} of {count}. You can change them between battles.
    bars: { level: 'From level {level}', needs: 'After {skill}', points: No choices left }
    guest: You are playing as a guest.
    log-in: Log in to keep your commanders on any device.
    earned: '+{count} experience'
    promoted: Level {level}
    opened: 'New in the barracks: {names}.'
  sound:
    din: Fighting
    charge: A horn sounds the charge
    horn: A horn
    horde: An enemy horn
    crash: A charge strikes home
    blast: A blast
    done: A chime
    downed: Your commander falls
