gauntlet:
  sound:
    gunfire: Machine gun
    cannon: Cannon
    plasma: Plasma shot
    charging: A rising whine
    charged: Charge is full
    struck: Your vehicle is hit
    breaking: Metal tears away
    explosion: Explosion
    crash: Crash
    scoop: Scrap rattles in
    token: A token chimes
    lifted: The lifter takes hold
    alarm: Heat alarm
    powerDown: Power runs down
    engine: An engine
    drone: Rotors
    steam: Steam hisses
    pad: The pad hums
    canyon: Wind, and a hawk
    volcano: The ground rumbles
    ice: Ice creaks
    water: Water laps
    grass: Wind in the tussock, and far thunder
