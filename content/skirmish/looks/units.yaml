# Commanders stand a head taller than their soldiers.
captain:
  {
    scale: 1.2,
    head: crest,
    right: sword,
    left: buckler,
    wears: [cape, banner, pauldrons, mail],
    cloth: '#efe6cf',
    icon: flag,
  }
warden:
  {
    scale: 1.2,
    stance: bow,
    head: hood,
    left: bow,
    wears: [cape, banner, quiver, pauldrons],
    cloth: '#3f6b3a',
    skin: '#b97f56',
    icon: bow,
  }
magus:
  {
    scale: 1.2,
    stance: staff,
    head: wizard,
    right: staff,
    wears: [cape, banner, robe, beard],
    cloth: '#53407e',
    glow: '#9fd0ff',
    icon: star,
  }

shieldbearer:
  { head: helm, right: sword, left: shield, wears: [pauldrons, mail], cloth: '#4c5058', icon: shield }
pikeman:
  { stance: pike, head: kettle, right: pike, wears: [mail], cloth: '#d9cba6', skin: '#c68a5e', icon: pike }
archer: { scale: 0.96, stance: bow, head: hood, left: bow, wears: [quiver], cloth: '#5d7f45', icon: bow }
berserker:
  {
    scale: 1.08,
    head: horns,
    right: axe,
    left: axe,
    wears: [pelt, beard],
    cloth: '#7a4f2c',
    skin: '#eebb96',
    icon: axe,
  }
healer:
  {
    scale: 0.96,
    stance: staff,
    head: hood,
    right: crook,
    wears: [robe],
    cloth: '#f4eedd',
    skin: '#8e5a3e',
    glow: '#9dffb0',
    icon: cross,
  }
pyromancer:
  {
    stance: staff,
    head: wizard,
    right: staff,
    wears: [robe],
    cloth: '#c2571f',
    skin: '#dfa479',
    glow: '#ff9330',
    icon: flame,
  }

militia: { scale: 0.94, stance: pike, head: cap, right: spear, left: buckler, cloth: '#a8946a', icon: pike }
bowman:
  {
    scale: 0.94,
    stance: bow,
    head: cap,
    left: bow,
    wears: [quiver],
    cloth: '#8a7a52',
    skin: '#a56c45',
    icon: bow,
  }

raider: { body: goblin, scale: 0.72, right: dagger, skin: '#5f8f5c', cloth: '#3d2c24', icon: skull }
slinger:
  {
    body: goblin,
    scale: 0.76,
    stance: sling,
    head: hood,
    right: sling,
    skin: '#7f9458',
    cloth: '#8a5a2a',
    icon: bow,
  }
sapper:
  {
    body: goblin,
    scale: 0.8,
    stance: keg,
    head: cap,
    right: keg,
    skin: '#6f9450',
    cloth: '#2d2826',
    icon: flame,
  }
shaman:
  {
    body: goblin,
    scale: 0.95,
    stance: staff,
    head: skull,
    right: staff,
    wears: [robe, pelt],
    skin: '#5e9470',
    cloth: '#452a4d',
    glow: '#d070ff',
    icon: star,
  }
brute: { body: ogre, scale: 1.45, right: club, wears: [pelt], skin: '#9b8f62', cloth: '#3d2c24', icon: skull }
warlord:
  {
    body: ogre,
    scale: 1.95,
    head: horns,
    right: axe,
    left: shield,
    wears: [cape, banner, pauldrons, mail],
    skin: '#6f8557',
    cloth: '#24201f',
    icon: skull,
  }
wolf: { body: wolf, scale: 1.05, skin: '#5d5a5c', cloth: '#c9c2b4', glow: '#ffd040', icon: skull }
earth-elemental:
  { body: boulders, scale: 2, stance: fists, skin: '#7d7468', cloth: '#66803c', glow: '#ff8a2a', icon: skull }
air-elemental:
  {
    body: whirlwind,
    scale: 1.4,
    stance: fists,
    skin: '#dceef5',
    cloth: '#8fbdd6',
    glow: '#70e8ff',
    icon: star,
  }

tower: { body: tower, icon: tower }
gate: { body: gate, icon: tower }
banner: { body: banner, icon: flag }
cage: { body: cage, icon: tower }
beacon: { body: beacon, glow: '#ff9330', icon: flame }
totem: { body: totem, glow: '#d070ff', icon: skull }
