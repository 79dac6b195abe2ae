decals:
  peel: { picture: peel, depthM: 0.02, sizeM: 1.1 }
  bricks: { picture: bricks, depthM: 0.045, sizeM: 1.25 }
  crack: { picture: crack, depthM: 0.015, sizeM: 1.5 }
  blister: { picture: blister, depthM: 0.008, sizeM: 0.9 }
  stain: { picture: stain, sizeM: 1.6, on: top }
  mould: { picture: mould, sizeM: 1.3, on: foot }
  rust: { picture: run, sizeM: 1.4, on: top, gloss: 0.3 }
  scorch: { picture: scorch, sizeM: 2.2, on: foot }
  claws: { picture: claws, depthM: 0.015, sizeM: 0.9 }
  hands: { picture: hands, sizeM: 0.9 }
  smear: { picture: smear, sizeM: 1.4 }
  puddle: { picture: puddle, sizeM: 1.5, on: floor, gloss: 1 }
  footprints: { picture: footprints, sizeM: 1.6, on: floor, gloss: 0.3 }
  tally: { picture: tally, depthM: 0.004, sizeM: 1 }
  drawing: { picture: drawing, sizeM: 0.9 }
  poster: { picture: poster, sizeM: 0.8 }
  figure: { picture: figure, sizeM: 2.4, on: foot }
sprites:
  flame: { picture: flame, seconds: 0.9, glow: 4 }
  steam: { picture: steam, seconds: 2.2 }
  drip: { picture: drip, seconds: 1.3, colour: '#cfe4ee' }
  static: { picture: static, seconds: 0.8, colour: '#b9d2e6', glow: 1.3, isFlat: true }
  moths: { picture: moths, seconds: 1.6, colour: '#e8dcc0' }
  sparks: { picture: sparks, seconds: 0.7, glow: 9 }
  glint: { picture: glint, seconds: 2.2, colour: '#fff0c8', glow: 2.5 }
