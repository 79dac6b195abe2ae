gauntlet:
  paint:
    lagoon: Lagoon
    hornet: Hornet
    racing-green: Racing green
    whitewash: Whitewash
    midnight: Midnight
    orchid: Orchid
    sherbet: Sherbet
    relic: Relic
    gilded: Gilded
  garage:
    menu: Menu
    test: Test ground
    price: '{count} scrap'
    xp: '{xp} XP'
    locked: 'At {xp} XP'
    unlocks: It unlocks at {xp} XP. You need {more} more.
    lockedPaint: '{name}: a token unlocks it'
    worth: '{percent}% sound. It sells for {count}.'
    more: +{count}
    less: −{count}
    balance: Centre of mass
    sound: Ready for the road.
    repairAll: Repair all for {price}
    repairSome: Repair {paid} of {price}
    allowance: Your allowance paid for {count} of repairs.
    shelf:
      chassis: Chassis
      cockpit: Cockpits
      engine: Engines
      generator: Power
      sink: Cooling
      weapon: Weapons
      armour: Armour
      structure: Structure
      gadget: Gadgets
    tool: { undo: Undo, redo: Redo, mirror: Mirror, turn: Turn, sell: Sell }
    fact:
      damage: { name: Damage, value: '{value}/s' }
      range: { name: Range, value: '{value} m' }
      blast: { name: Blast, value: '{value} m' }
      push: { name: Push, value: '{value} kN' }
      carries: { name: Carries, value: '{value} kg' }
      makes: { name: Makes, value: '{value} kW' }
      stores: { name: Stores, value: '{value} kJ' }
      cools: { name: Sheds heat, value: '{value}/s' }
      draws: { name: Draws, value: '{value} kW' }
      heats: { name: Makes heat, value: '{value}/s' }
      health: { name: Health, value: '{value}' }
      armour: { name: Armour, value: '{value}' }
      mass: { name: Mass, value: '{value} kg' }
      speed: { name: Top speed, value: '{value} km/h' }
      price: { name: Price, value: '{value}' }
    power:
      name: Power
      used: '{count}'
      had: of {count} kW
      enough: Enough to drive and fire for ever.
      lasts: Runs out after {count} s of firing.
    heat:
      name: Heat
      used: '{count}'
      had: made, {count} shed
      enough: It never overheats.
      lasts: Overheats after {count} s of firing.
    hint:
      empty:
        keys: Choose a part below. Click a fitted part to move it, or right-click to sell it. Drag to look round.
        pad: Choose a part [lastPart] [nextPart]. Point with the left stick to move [bolt] or sell [sell] one.
      holding:
        keys: Click the vehicle to bolt it on, or take the place shown [bolt]. Put it down [escape].
        pad: Bolt it on [bolt], or move it with the left stick. Put it down [escape].
      lifted:
        keys: Click its new place, sell it [sell], or put it back [escape].
        pad: Move it and bolt it on [bolt], sell it [sell], or put it back [escape].
      chassis:
        keys: Click the vehicle to change to this chassis [bolt]. Parts that no longer fit are sold.
        pad: Change to this chassis [bolt]. Parts that no longer fit are sold.
    refused:
      emptyHand: Choose a part to turn.
      noRoom: There is no room for it there.
      dear: You need {count} more scrap. Sell something first.
      chassis: To change the chassis, choose another from its shelf.
      nothing: Point at the part to sell.
      noRepair: There is nothing to repair, or no scrap to do it with.
    designs:
      title: Designs
      first: Choose a vehicle
      budget: You can spend {count} scrap, and change anything afterwards.
      close: Close
      unnamed: My vehicle
      bare: Home-made
      bareAbout: A bare chassis. Add a cockpit, an engine, power, cooling and guns.
      name: The design's name
      save: Save
      saved: '{name} is saved.'
      full: There is no room for another saved design. Forget one first, or export a file.
      unsaved: The server could not be reached, so nothing was changed. Try again, or export a file.
      forget: Forget it
      export: Export a file
      import: Import a file
    help:
      parts: Every part can be shot off, and takes with it whatever hangs from it. Lose the cockpit and you lose the vehicle, so put armour between it and the enemy.
      budgets: Guns and engines draw power and make heat. The bars show what is used flat out with every gun firing, and the upright line shows what you have. The quartered circle is the centre of mass, which is best kept low and central.
      moving: A part sells for what it is worth now, so trying things costs nothing. Choose a part twice to bolt it on where it is shown.
  action:
    bolt: Bolt on, or lift off
    sell: Sell a part
    turn: Turn a part
    mirror: Mirror on or off
    undo: Undo
    redo: Redo
    lastShelf: Previous shelf
    nextShelf: Next shelf
    lastPart: Previous part
    nextPart: Next part
    repair: Repair
    buttons: Go to the buttons
    putDown: Put down, or go back
    orbitLeft: Look from the left
    orbitRight: Look from the right
    orbitUp: Look from above
    orbitDown: Look from below
    pointLeft: Point left
    pointRight: Point right
    pointUp: Point up
    pointDown: Point down
