skirmish:
  classes:
    captain:
      {
        name: Captain,
        text: 'Fights in the thick of it. Friends nearby hit harder, and are rallied in a charge.',
      }
    warden: { name: Warden, text: Fights with a longbow. Friends nearby strike faster. }
    magus: { name: Magus, text: 'Throws and freezes crowds. Friends nearby are warded.' }
    shieldbearer:
      {
        name: Shieldbearer,
        text: 'Draws attacks and shrugs them off. Ends a charge with a stunning shield blow.',
      }
    pikeman: { name: Pikeman, text: Strikes from the second rank. Throws back whatever runs at a hold. }
    archer: { name: Archer, text: Frail and far-reaching. Looses a volley as a charge or an advance starts. }
    healer: { name: Healer, text: 'Mends whoever is worst hurt, and the whole squad in a hold or a reform.' }
    berserker:
      {
        name: Berserker,
        text: 'Strays far to swing an axe through several at once. Ends a charge in a whirlwind.',
      }
    pyromancer: { name: Pyromancer, text: 'Sets crowds alight, and burns whoever follows a retreat.' }
    militia: { name: Militia, text: A farmer with a spear. }
    bowman: { name: Bowman, text: A poacher with a pardon. }
    raider: { name: Raider, text: 'Small, light and never alone. Made to be charged.' }
    slinger: { name: Slinger, text: Pelts you from behind the others. }
    wolf: { name: Wolf, text: 'Fast, and its bite bleeds.' }
    brute: { name: Brute, text: Its club sends soldiers flying. }
    shaman: { name: Shaman, text: 'Heals, curses, and drives those around it into a frenzy.' }
    sapper: { name: Sapper, text: Runs a keg at your walls. It goes off when he dies. }
    earth-elemental:
      { name: Earth elemental, text: 'Slow and enormous. Its quake throws and stuns, so do not be there.' }
    air-elemental: { name: Air elemental, text: 'Strikes with lightning, and blows soldiers off ledges.' }
    warlord: { name: Warlord, text: Cleaves whole ranks. }
    tower: { name: Tower, text: Its ballista shoots by itself. }
    banner: { name: Banner, text: Scores for the team that holds it. }
    gate: { name: Gate, text: Shut until it is broken. }
    cage: { name: Cage, text: Somebody is inside. }
    beacon: { name: Beacon, text: It can be seen for miles. }
    totem: { name: Totem, text: 'Maddens its friends, and daunts its enemies.' }

  abilities:
    sword: { name: Sword }
    longbow: { name: Longbow }
    spark: { name: Spark }
    short-sword: { name: Short sword }
    pike: { name: Pike }
    bow: { name: Bow }
    mend: { name: Mend }
    sling-staff: { name: Staff sling }
    great-axe: { name: Great axe }
    fireball: { name: Fireball }
    spear: { name: Spear }
    short-bow: { name: Short bow }
    ballista: { name: Ballista }
    knife: { name: Knife }
    sling: { name: Sling }
    bite: { name: Bite }
    club: { name: Club }
    stitch: { name: Stitch }
    hex: { name: Hex }
    keg: { name: Powder keg }
    spilt-keg: { name: Spilt keg }
    quake: { name: Quake }
    stone-fist: { name: Stone fist }
    gust: { name: Gust }
    lightning: { name: Lightning }
    roar: { name: Roar }
    cleave: { name: Cleave }
    rallying-cry: { name: Rallying cry, text: Heals and quickens every friend around you. }
    champion: { name: Champion, text: 'One soldier at a time is healed, hits harder, and whirls.' }
    whirlwind: { name: Whirlwind }
    arrow-storm: { name: Arrow storm, text: Wounds and slows everyone where you point. }
    hunters-mark: { name: Hunter's mark, text: 'Strips the armour of one enemy, and turns everyone on them.' }
    thunderclap: { name: Thunderclap, text: Throws everyone away from where you point. }
    frost-ring: { name: Frost ring, text: Freezes every enemy around you. }
    war-horn: { name: War horn, text: Throws back and daunts every enemy around you. }
    snare: { name: Snare, text: Stops everyone where you point. }
    meteor: { name: Meteor, text: 'Slow to fall, and terrible where it lands.' }
    volley: { name: Volley }
    pinning-shot: { name: Pinning shot }
    rallying-call: { name: Rallying call }
    trample: { name: Trample }
    shield-blow: { name: Shield blow }
    skewer: { name: Skewer }
    pike-wall: { name: Pike wall }
    shove: { name: Shove }
    war-howl: { name: War howl }
    blessing: { name: Blessing }
    fire-trail: { name: Fire trail }
    fire-burst: { name: Fire burst }
    shockwave: { name: Shockwave }

  states:
    stunned: { name: Stunned }
    burning: { name: Burning }
    bleeding: { name: Bleeding }
    slowed: { name: Slowed }
    frozen: { name: Frozen }
    cursed: { name: Cursed }
    dread: { name: Daunted }
    marked: { name: Marked }
    scalded: { name: Scalded }
    rallied: { name: Rallied }
    championed: { name: Champion }
    inspired: { name: Inspired }
    keen: { name: Keen }
    warded: { name: Warded }
    soothed: { name: Soothed }
    steadfast: { name: Steadfast }
    frenzied: { name: Frenzied }
    refreshed: { name: Refreshed }
    emboldened: { name: Emboldened }
    gathering: { name: Gathering }
    charging: { name: Charging }
    thundering: { name: Thundering }
    triumphant: { name: Triumphant }
    pressing: { name: Pressing on }
    relentless: { name: Relentless }
    withdrawing: { name: Withdrawing }
    braced: { name: Braced }
    bulwark: { name: Bulwark }
    reforming: { name: Reforming }
    second-wind: { name: Second wind }
    hardy: { name: Hardy }
    drilled: { name: Drilled }
    mailed: { name: Mailed }
    fleet: { name: Fleet }
    sharpened: { name: Sharpened }
    sunblade: { name: Sunblade }

  interactions:
    revive: { name: Revive }
    light: { name: Light }
    unbar: { name: Open }
    recruit: { name: Recruit }
    capture: { name: Capture }
    draw-blade: { name: Take the blade }

  manoeuvres:
    charge: { name: Charge, text: 'Run through them, scattering whatever is lighter than you.' }
    advance: { name: Advance, text: 'Press forward in step, striking harder and faster.' }
    retreat: { name: Retreat, text: Break off and get clear. Nothing can stop it. }
    hold: { name: Hold, text: 'Brace where you stand, and draw their attacks.' }
    reform: { name: Reform, text: 'Close ranks, face a new way, and get your breath back.' }
    thundering-charge: { name: Thundering charge, text: 'A longer, faster and far heavier charge.' }
    relentless-advance: { name: Relentless advance, text: A longer advance that heals as it goes. }
    feigned-retreat: { name: Feigned retreat, text: A cheap retreat that leaves you healing and eager. }
    shield-wall: { name: Shield wall, text: 'A hold that heals, and hits back harder.' }

  skills:
    hardy: { name: Hardy, text: You have 30% more health. }
    drill: { name: Drill, text: The squad strikes 8% faster. }
    forced-march: { name: Forced march, text: The squad moves 12% faster. }
    thundering-charge: { name: Thundering charge, text: 'Your charge is longer, faster and far heavier.' }
    shield-wall: { name: Shield wall, text: 'Your hold heals, and hits back harder.' }
    mail: { name: Mail, text: The squad shrugs off 5% more of each blow. }
    feigned-retreat:
      { name: Feigned retreat, text: 'Your retreat costs less, and leaves you healing and eager.' }
    war-horn: { name: War horn, text: 'A new ability, which throws back and daunts every enemy around you.' }
    snare: { name: Snare, text: 'A new ability, which stops everyone where you point.' }
    meteor: { name: Meteor, text: 'A new ability, slow to fall and terrible where it lands.' }
    relentless-advance: { name: Relentless advance, text: 'Your advance is longer, and heals as it goes.' }
    whetstones: { name: Whetstones, text: The squad hits 10% harder. }
