# Red walls in the late afternoon, over a jade river.
gorge:
  sun: [205, 33]
  sunlight: ['#ffe3b8', 1.9]
  skylight: ['#b4c0e0', 0.72]
  bounce: ['#f0a070', 0.55]
  sky: ['#e9dcc8', '#fff0cf', '#2f7fd0']
  clouds: ['#c4c2d8', '#fff6e8', 0.1]
  hazeM: 4200
  soil: ['#d9a066', '#c47a48']
  growth: ['#9c9a58', 0.3]
  rock: ['#b24e2c', '#d98a52', '#ecc79a']
  strata: 1
  ripples: 0.35
  painted: '#e4bd8a'
  dust: ['#d9a066', 0.35]
  road: ['#786a64', '#f0d070', 0.4]
  liquid: ['#6fd0b4', '#0f7f86']
  tufts: ['#8a8448', '#d9cf8a', 0.5]
  plants:
    - { species: beech, leaf: '#e8b62a', heightM: [8, 14], perHectare: 26, nearWater: true }
    - { species: olive, leaf: '#66804e', heightM: [3, 6], perHectare: 5 }
    - { species: sage, leaf: '#97a67e', heightM: [0.7, 1.3], perHectare: 34 }
  weather: { colour: ['#ffe2b0', 0.9], sizeM: 0.025, drift: [1.5, 0.8, 0.1], streakS: 0, density: 0.15 }

# A clear, cold morning on gold grass and black ash, under volcanoes.
tussock:
  sun: [105, 21]
  sunlight: ['#fff0d2', 2.1]
  skylight: ['#a4b8e8', 0.66]
  bounce: ['#c8a870', 0.36]
  sky: ['#d2def0', '#fff2dc', '#3a66c0']
  clouds: ['#9aa0c0', '#fffaf0', 0.34]
  hazeM: 9000
  plume: '#e8e2e0'
  soil: ['#5f5654', '#84695a']
  growth: ['#c89c48', 0.66]
  rock: ['#4a4248', '#7a5548', '#a08c7c']
  strata: 0.45
  ripples: 0.6
  painted: '#4c4749'
  snowlineM: 470
  dust: ['#8a7c68', 0.3]
  road: ['#55555c', '#f2f0e6', 0.25]
  liquid: ['#8ad8d0', '#1878a8']
  tufts: ['#96602a', '#f4d484', 0.95]
  plants:
    - { species: sage, leaf: '#8a4a3a', heightM: [0.6, 1.2], perHectare: 14 }
    - { species: bush, leaf: '#6a7442', heightM: [1, 2.2], perHectare: 4 }
  weather: { colour: ['#fff4d8', 1], sizeM: 0.022, drift: [9, -3, 0.2], streakS: 0.03, density: 0.25 }

# The last pink light of a polar day, with the aurora already out.
ice:
  sun: [200, 17]
  sunlight: ['#ffc0a0', 1.55]
  skylight: ['#a8bce8', 0.62]
  bounce: ['#b0d0ec', 0.55]
  sky: ['#8c9cc8', '#ffb890', '#08143c']
  clouds: ['#5a5c9c', '#ffb8b0', 0]
  hazeM: 5200
  aurora: '#3cffa8'
  soil: ['#f2f6fc', '#dbe8f8']
  growth: ['#b4d8f0', 0.2]
  rock: ['#58a8cc', '#94d8e8', '#e0f6fa']
  strata: 0.8
  ripples: 1
  painted: '#b4c4dc'
  snowlineM: 70
  dust: ['#f4f8ff', 1]
  road: ['#6c8098', '#ffa03c', 0.6]
  liquid: ['#8ad4ec', '#0c4c88']
  plants:
    - { species: spruce, leaf: '#a8c4cc', heightM: [5, 13], perHectare: 9 }
  weather: { colour: ['#ffffff', 0.95], sizeM: 0.045, drift: [2.6, 1, -1.7], streakS: 0.01, density: 1 }

# A drowned city among green towers of rock, in warm rain.
delta:
  sun: [40, 24]
  sunlight: ['#fff2c0', 1.35]
  skylight: ['#bcd4d8', 0.78]
  bounce: ['#88a878', 0.42]
  sky: ['#b4d2c0', '#fff6c8', '#48848c']
  clouds: ['#88a8ac', '#e8ecd8', 0.5]
  hazeM: 950
  soil: ['#7c7448', '#5c6a38']
  growth: ['#5c8440', 0.72]
  rock: ['#506858', '#7c887c', '#a8ac9c']
  strata: 0.15
  painted: '#8a7854'
  dust: ['#5c8440', 0.85]
  road: ['#525c5e', '#e8ead8', 0.35]
  liquid: ['#6ca088', '#1c6468']
  tufts: ['#446c34', '#acc070', 0.9]
  plants:
    - { species: beech, leaf: '#4c8a3c', heightM: [8, 16], perHectare: 26 }
    - { species: birch, leaf: '#f090b0', heightM: [6, 10], perHectare: 7, nearWater: true }
    - { species: thicket, leaf: '#3c7a44', heightM: [2, 4.5], perHectare: 30 }
  weather: { colour: ['#dcf0ec', 0.8], sizeM: 0.007, drift: [1.5, 0.5, -13], streakS: 0.04, density: 0.8 }

# Night in a crater, lit from below.
caldera:
  sun: [300, 34]
  sunlight: ['#d0d4ff', 1.35]
  skylight: ['#aca4b4', 0.8]
  bounce: ['#ff8040', 0.6]
  sky: ['#94583c', '#887880', '#0c1c40']
  clouds: ['#b05028', '#3c3844', 0.42]
  hazeM: 3800
  plume: '#4c3c3c'
  soil: ['#626064', '#807672']
  growth: ['#98905c', 0.05]
  rock: ['#44444c', '#605a5c', '#847870']
  strata: 0.3
  ripples: 0.2
  painted: '#948484'
  dust: ['#7c7478', 0.5]
  road: ['#46464c', '#ffe0a0', 0.3]
  liquid: ['#ffb028', '#e82c04']
  weather: { colour: ['#ff8a30', 3], sizeM: 0.03, drift: [1.2, 0.6, 1.8], streakS: 0.06, density: 0.35 }
