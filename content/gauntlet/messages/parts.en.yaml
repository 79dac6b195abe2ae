gauntlet:
  part:
    dart:
      name: Dart
      about: Light and very quick, with little room. Its best armour is not being there.
    mule:
      name: Mule
      about: Room for a little of everything, and happy on any road.
    ridgeback:
      name: Ridgeback
      about: 'Six wheels and long springs: it carries a heavy load fast over rough ground.'
    bastion:
      name: Bastion
      about: A slow, wide fortress that shrugs off recoil and crashes.
    pod:
      name: Pod
      about: A small target that weighs little. Wrap it in armour.
    cab:
      name: Cab
      about: Tough, and tall enough to give a gun on its roof a clear view.
    bunker:
      name: Bunker
      about: Low, thick and heavy. Machine guns barely mark it.
    motor:
      name: Motor
      about: Cheap and small. Enough for a light vehicle.
    v8:
      name: Big eight
      about: Twice the push of a motor, in a block that takes a beating.
    turbine:
      name: Turbine
      about: Huge push for its weight, but hot, thirsty and frail.
    hauler:
      name: Hauler
      about: Moves the heaviest loads on little power, and is as good as armour.
    dynamo:
      name: Dynamo
      about: Runs a motor and a few machine guns.
    generator:
      name: Generator
      about: Power for a big engine and real guns, at the best price.
    fuel-cell:
      name: Fuel cell
      about: Tiny and nearly cold. Scatter a few, and no one shot can silence you.
    reactor:
      name: Reactor
      about: More power than you can use. It bursts when it is destroyed.
    capacitor:
      name: Capacitor
      about: Saves up power for a burst. Plasma needs it.
    capacitor-bank:
      name: Capacitor bank
      about: A whole fight’s power from a small generator. It bursts when it is destroyed.
    fins:
      name: Heat sink
      about: Sheds heat. Without one, a machine cooks itself.
    radiator:
      name: Radiator
      about: Sheds much heat for its price, but is one broad target.
    coolant:
      name: Coolant tank
      about: Soaks up a long burst of fire, and sheds it slowly.
    chiller:
      name: Chiller
      about: Turns spare power into fierce cooling, in one cell.
    magnet:
      name: Scrap magnet
      about: Pulls in scrap from far off, so that you need not stop for it.
    gyro:
      name: Gyroscope
      about: 'Steadies every gun: tighter spread, and less kick.'
    welder:
      name: Welding arm
      about: Slowly mends the worst hurt part while there is power. It cannot bring one back.
    plate:
      name: Armour block
      about: Plugs a gap, or covers one thing that matters.
    wall:
      name: Armour wall
      about: Three cells of steel that take the hits as one.
    slope:
      name: Sloped armour
      about: Bullets glance off it, though shells do not. Nothing can hang from it.
    slab:
      name: Armour slab
      about: Tall, thick and very heavy.
    ceramic:
      name: Ceramic armour
      about: Light, and almost proof against plasma. Bullets chip it away.
    ram:
      name: Ram
      about: Hit things with this end. They come off far worse.
    block:
      name: Frame
      about: Weighs next to nothing. Lifts a gun so that it can see.
    beam:
      name: Beam
      about: Reaches out from the deck to make more room.
    mast:
      name: Mast
      about: Lifts a gun over everything, and over low cover too.
    roof:
      name: Upper deck
      about: A second storey, and a roof against artillery.
    ballast:
      name: Ballast
      about: 'Weight where you want it: to steady a tall build, or to hit harder.'
    light-gun:
      name: Light machine gun
      about: Turns fast and runs cool. Shreds drones and bare parts, but not armour.
    medium-gun:
      name: Medium machine gun
      about: Slower, heavier bullets that carry further and bite into armour.
    cannon:
      name: Cannon
      about: One shell takes off a small part. It kicks hard, and turns only so far.
    scatter-gun:
      name: Scatter gun
      about: Savage at arm’s length, and no use beyond it.
    artillery:
      name: Plasma artillery
      about: Lobs a slow ball that burns everything near where it lands. It needs a capacitor.
    charged-gun:
      name: Charged plasma gun
      about: Hold to charge, and let go to fire. A full charge throws vehicles about. The shot drops steeply.
    rotary-gun:
      name: Rotary gun
      about: A hose of light bullets, and a furnace to go with it.
    long-gun:
      name: Long gun
      about: Picks off one part from far away, if the vehicle points the right way.
    tank-turret:
      name: Twin turret
      about: Two cannon under thick armour, turning all the way round.
    storm-gun:
      name: Storm gun
      about: A pre-war machine gun whose small plasma bolts burst on impact.
    sun-lance:
      name: Sun lance
      about: A charged gun built to open fortresses. It drinks a reactor dry.
    cold-core:
      name: Cold core
      about: A generator’s power in one cell, with hardly any heat.
    frost-sink:
      name: Frost sink
      about: Cools like two radiators, and asks for nothing.
    star-plate:
      name: Starship plate
      about: Hull from something that fell from the sky. Light, and proof against nearly everything.
    post:
      name: Turret post
    plinth:
      name: Turret plinth
    keep:
      name: Fortress base
    micro-chassis:
      name: Micro chassis
    drone-frame:
      name: Drone frame
    rotor:
      name: Rotor
    computer:
      name: Computer
    mainframe:
      name: Mainframe
    micro-cell:
      name: Micro generator
    micro-fins:
      name: Micro heat sink
    micro-motor:
      name: Micro motor
    micro-gun:
      name: Micro gun
    micro-plasma:
      name: Micro plasma gun
    micro-bomb:
      name: Bomb
    small-crate:
      name: Crate
    large-crate:
      name: Cargo crate
    vault:
      name: Vault
    fuel-drum:
      name: Fuel drum
