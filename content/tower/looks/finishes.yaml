finishes:
  # The building
  concrete: { texture: concrete, colours: ['#8a8c84'], accent: '#5d5f58', sizeM: 2.4 }
  screed: { texture: grit, colours: ['#6d6e66'], accent: '#55564f', sizeM: 1.6, gloss: 0.2 }
  plaster: { texture: plaster, colours: ['#b4ab94'], sizeM: 1.2 }
  brick: { texture: brick, colours: ['#7d4a38'], accent: '#777165', sizeM: 0.9 }
  painted-brick: { texture: brick, colours: ['#b9b9a4'], accent: '#8f8f7d', sizeM: 0.9, gloss: 0.25, peels: 1 }
  green-brick: { texture: brick, colours: ['#40604f', '#3e5762'], accent: '#33463d', sizeM: 0.9, gloss: 0.5, peels: 0.9 }
  blocks: { texture: blocks, colours: ['#92948a'], accent: '#64665e', sizeM: 1.8 }
  whitewash: { texture: plaster, colours: ['#c2c0ac', '#bfc2b2', '#c6bfa6'], sizeM: 1.5, peels: 0.85 }
  dado: { texture: plaster, colours: ['#4b7563', '#54796c', '#577450'], sizeM: 1.5, gloss: 0.5, peels: 1 }
  blue-paint: { texture: plaster, colours: ['#46708a', '#4d7784'], sizeM: 1.5, gloss: 0.5, peels: 1 }
  ochre-paint: { texture: plaster, colours: ['#b08a3e', '#a67a3c'], sizeM: 1.5, gloss: 0.45, peels: 1 }
  red-paint: { texture: plaster, colours: ['#7e342c', '#73352f'], sizeM: 1.5, gloss: 0.5, peels: 1 }
  line: { texture: plaster, colours: ['#2c2f29', '#552a22'], sizeM: 1.5, gloss: 0.4, peels: 1 }
  soot: { texture: plaster, colours: ['#6b645a'], sizeM: 0.9, peels: 1 }
  wallpaper: { texture: wallpaper, colours: ['#b39c6e', '#b09278'], accent: '#7b5634', sizeM: 0.55, peels: 0.8 }
  green-paper: { texture: wallpaper, colours: ['#6f8569'], accent: '#a9ad88', sizeM: 0.45, peels: 0.8 }
  rose-paper: { texture: sprigs, colours: ['#b7a094', '#a9a894'], accent: '#804a4c', sizeM: 0.5, peels: 0.8 }
  nursery-paper: { texture: sprigs, colours: ['#86a5b2'], accent: '#e2d7a8', sizeM: 0.6, peels: 0.7 }
  striped-paper: { texture: stripes, colours: ['#b7ab88'], accent: '#8c8f70', sizeM: 0.9, peels: 0.8 }
  tiles: { texture: tiles, colours: ['#c3c8bb'], accent: '#4f4f43', sizeM: 0.9, gloss: 0.75, peels: 0.6 }
  green-tiles: { texture: tiles, colours: ['#6fa597', '#7aa0a8'], accent: '#3a4038', sizeM: 0.9, gloss: 0.8, peels: 0.6 }
  quarry-tiles: { texture: tiles, colours: ['#7c4e3a'], accent: '#34302a', sizeM: 1.2, gloss: 0.45, peels: 0.4 }
  mosaic: { texture: tiles, colours: ['#3f6a68'], accent: '#8d8d7a', sizeM: 0.4, gloss: 0.75, peels: 0.55 }
  lino: { texture: chequer, colours: ['#99957d'], accent: '#3b443e', sizeM: 1.2, gloss: 0.5, peels: 0.55 }
  red-lino: { texture: chequer, colours: ['#a39877'], accent: '#66362c', sizeM: 1.2, gloss: 0.5, peels: 0.55 }
  terrazzo: { texture: terrazzo, colours: ['#838274'], accent: '#3f3d36', sizeM: 1.1, gloss: 0.55 }
  parquet: { texture: parquet, colours: ['#7b5735'], accent: '#2c1f14', sizeM: 1.2, gloss: 0.45, peels: 0.35 }
  boards: { texture: boards, colours: ['#6f563c'], accent: '#1f1710', sizeM: 1.3, gloss: 0.3 }
  panelling: { texture: boards, colours: ['#694327'], accent: '#23160d', sizeM: 1.1, gloss: 0.45 }
  asphalt: { texture: grit, colours: ['#45474a'], accent: '#63645f', sizeM: 1.2, gloss: 0.3 }
  handrail: { texture: chipped, colours: ['#6e2a22'], accent: '#2a2420', sizeM: 0.6, gloss: 0.55 }
  pipes:
    texture: chipped
    colours: ['#8b8d80', '#4a6656', '#7a3a2c', '#a89548', '#b5b19c', '#3f5466']
    accent: '#54301c'
    sizeM: 0.9
    gloss: 0.4
  # Wood
  veneer: { texture: wood, colours: ['#7a4d2b'], accent: '#4a2c18', sizeM: 0.9, gloss: 0.5 }
  dark-wood: { texture: wood, colours: ['#45301f'], accent: '#291b11', sizeM: 0.9, gloss: 0.35 }
  pale-wood: { texture: wood, colours: ['#93795a', '#85735a'], accent: '#5c4832', sizeM: 0.8 }
  white-wood: { texture: chipped, colours: ['#bfbba5'], accent: '#6a563e', sizeM: 1.1, gloss: 0.35 }
  green-wood: { texture: chipped, colours: ['#5d7f6d'], accent: '#7b6a4e', sizeM: 1.1, gloss: 0.35 }
  red-wood: { texture: chipped, colours: ['#8f3229'], accent: '#6a563e', sizeM: 0.5, gloss: 0.4 }
  doors:
    texture: chipped
    colours: ['#6b3029', '#34505c', '#5a4029', '#3d5641', '#8a6e35']
    accent: '#7d6e55'
    sizeM: 1.3
    gloss: 0.45
  lacquer: { colours: ['#17130f'], gloss: 0.8 }
  formica: { texture: terrazzo, colours: ['#b3a670'], accent: '#8b7f52', sizeM: 0.3, gloss: 0.5 }
  bark: { texture: bark, colours: ['#b9b8ac'], accent: '#22211d' }
  twig: { colours: ['#3d3024'] }
  straw: { colours: ['#77693f'] }
  # Metal
  steel: { texture: rust, colours: ['#7f8583'], accent: '#5a4c3c', sizeM: 1.2, gloss: 0.55 }
  iron: { texture: rust, colours: ['#303231'], accent: '#432d1f', sizeM: 0.8, gloss: 0.35 }
  rust: { texture: rust, colours: ['#4b4038'], accent: '#7e4424', sizeM: 1.1, gloss: 0.25 }
  chrome: { colours: ['#a2a7a6'], gloss: 0.85 }
  brass: { texture: rust, colours: ['#b0903f'], accent: '#6d5f35', sizeM: 0.3, gloss: 0.7 }
  enamel: { texture: chipped, colours: ['#c6c4b2'], accent: '#513422', sizeM: 1.2, gloss: 0.6 }
  cream-metal: { texture: chipped, colours: ['#b3a985'], accent: '#633820', sizeM: 0.7, gloss: 0.4 }
  grey-metal: { texture: chipped, colours: ['#6d7773'], accent: '#56351f', sizeM: 1.2, gloss: 0.45 }
  green-metal: { texture: chipped, colours: ['#47685a'], accent: '#56351f', sizeM: 1.2, gloss: 0.45 }
  blue-metal: { texture: chipped, colours: ['#3e5f78'], accent: '#5d3820', sizeM: 0.9, gloss: 0.45 }
  red-metal: { texture: chipped, colours: ['#972c22'], accent: '#3c261a', sizeM: 0.7, gloss: 0.55 }
  yellow-metal: { texture: chipped, colours: ['#c39b2c'], accent: '#4a2f1c', sizeM: 0.7, gloss: 0.45 }
  tins: { texture: chipped, colours: ['#8d3a2c', '#a9a690', '#3e5f78', '#a88c35'], accent: '#4f3220', sizeM: 0.4, gloss: 0.5 }
  facets: { texture: tiles, colours: ['#d8dde0'], accent: '#101010', sizeM: 0.2, gloss: 0.9, glow: 0.08 }
  # Hard and smooth
  porcelain: { texture: rust, colours: ['#cfcfc0'], accent: '#ad9f7b', sizeM: 1.4, gloss: 0.8 }
  terracotta: { texture: plaster, colours: ['#8d5135'], sizeM: 0.5 }
  bakelite: { colours: ['#261c16'], gloss: 0.6 }
  red-gloss: { colours: ['#a5231b'], gloss: 0.7 }
  rubber: { colours: ['#1b1b1a'], gloss: 0.25 }
  polythene: { texture: plaster, colours: ['#191b1d', '#1c2620'], sizeM: 0.5, gloss: 0.7 }
  wax: { colours: ['#cfc7a8'], gloss: 0.35 }
  glass: { colours: ['#101817'], gloss: 0.95 }
  wired-glass: { texture: tiles, colours: ['#44544e'], accent: '#1d2220', sizeM: 0.16, gloss: 0.85 }
  mirror: { texture: rust, colours: ['#566260'], accent: '#272824', sizeM: 0.8, gloss: 1 }
  screen: { colours: ['#37423d'], gloss: 0.9 }
  bottle: { colours: ['#1f4026', '#4a2c10'], gloss: 0.9 }
  water: { colours: ['#11140f'], gloss: 1 }
  void: { colours: ['#050505'], gloss: 0 }
  # Soft
  linen: { texture: cloth, colours: ['#b8af95'], sizeM: 0.5, gloss: 0 }
  sheet: { texture: cloth, colours: ['#c5c4b6'], sizeM: 0.9, gloss: 0 }
  lagging: { texture: cloth, colours: ['#9c957e'], sizeM: 0.3, gloss: 0 }
  ticking: { texture: stripes, colours: ['#aca48b'], accent: '#5f6870', sizeM: 0.3, gloss: 0 }
  blanket: { texture: chequer, colours: ['#62654a', '#6b4a3e'], accent: '#45493e', sizeM: 0.4, gloss: 0 }
  green-velvet: { texture: cloth, colours: ['#42583c'], sizeM: 0.5, gloss: 0.05 }
  red-velvet: { texture: cloth, colours: ['#6b2a2a'], sizeM: 0.5, gloss: 0.05 }
  mustard: { texture: cloth, colours: ['#92702f'], sizeM: 0.4, gloss: 0 }
  pink: { texture: cloth, colours: ['#bd8d8a'], sizeM: 0.4, gloss: 0 }
  coat: { texture: cloth, colours: ['#363c43'], sizeM: 0.5, gloss: 0 }
  hi-vis: { texture: cloth, colours: ['#d9701c'], sizeM: 0.5, gloss: 0.2 }
  carpet: { texture: wallpaper, colours: ['#5d2622'], accent: '#94764a', sizeM: 0.47, gloss: 0 }
  coir: { texture: grit, colours: ['#735a36'], accent: '#54401f', sizeM: 0.4, gloss: 0 }
  leather: { texture: plaster, colours: ['#5c3a22'], sizeM: 0.4, gloss: 0.4 }
  card: { texture: plaster, colours: ['#927349', '#856b48'], sizeM: 0.9, gloss: 0 }
  paper: { texture: print, colours: ['#b9b398', '#aaa58f', '#b5a577'], accent: '#55524a', sizeM: 0.3, gloss: 0 }
  letter: { texture: print, colours: ['#e6dfc4'], accent: '#4b5068', sizeM: 0.3, gloss: 0, glow: 0.03 }
  books: { colours: ['#6b2a24', '#2f4a45', '#8f7a4a', '#2d3a55', '#a59b80', '#4a3524'], gloss: 0.2 }
  photograph: { texture: blotches, colours: ['#a8946e'], accent: '#30251a', sizeM: 0.45, gloss: 0.6 }
  painting: { texture: blotches, colours: ['#8e9a8c'], accent: '#3d4a2c', sizeM: 0.9, gloss: 0.35 }
  # Alight
  lit: { colours: ['#c9c9bd'], gloss: 0.6, glow: 1 }
  shade: { texture: cloth, colours: ['#d0b888'], sizeM: 0.4, glow: 0.22 }
  red-glow: { colours: ['#ff2a18'], glow: 0.45 }
  green-glow: { colours: ['#5aff8a'], glow: 0.25 }
  amber-glow: { colours: ['#ffa93a'], glow: 0.25 }
  fire-glow: { texture: blotches, colours: ['#ff7a1e'], accent: '#8a1c06', sizeM: 0.5, glow: 0.5 }
