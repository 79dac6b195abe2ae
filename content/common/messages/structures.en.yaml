structure:
  building: Building
  house: House
  cottage: Cottage
  townhouse: Townhouse
  villa: Villa
  farmhouse: Farmhouse
  shop: Shop
  school: School
  town-hall: Town hall
  barn: Barn
  shed: Shed
  warehouse: Warehouse
  hangar: Hangar
  chapel: Chapel
  church: Church
  bell-tower: Bell tower
  shrine: Wayside shrine
  windmill: Windmill
  lighthouse: Lighthouse
  mast: Radio mast
  silo: Silo
  water-tower: Water tower
  chimney: Chimney
  watchtower: Watchtower
  lookout: Lookout
  control-tower: Control tower
  ruin: Ruin
  temple: Temple
  castle: Castle
  wind-turbine: Wind turbine
  solar-tower: Solar tower
  solar-panel: Solar panel
  well: Well
  fountain: Fountain
  monument: Monument
  cairn: Cairn
  sheepfold: Sheepfold
  trig-pillar: Trig pillar
  tent: Tent
  flagpole: Flagpole
  cube-house: Cube house
  trullo: Trullo
  tower-house: Tower house
  fisher-hut: Fisherman's hut
  mountain-hut: Mountain hut
  hotel: Hotel
  taverna: Taverna
  market-hall: Market hall
  fuel-station: Fuel station
  clock-tower: Clock tower
  fire-station: Fire station
  bandstand: Bandstand
  wash-house: Wash house
  bathhouse: Bathhouse
  monastery: Monastery
  domed-church: Domed church
  mosque: Mosque
  minaret: Minaret
  mausoleum: Mausoleum
  summit-cross: Summit cross
  boathouse: Boathouse
  harbour-crane: Harbour crane
  harbour-light: Harbour light
  customs-house: Customs house
  olive-press: Olive press
  winery: Winery
  watermill: Watermill
  granary: Granary
  dovecote: Dovecote
  greenhouse: Greenhouse
  beehives: Beehives
  haystack: Haystack
  wind-pump: Wind pump
  lime-kiln: Lime kiln
  aqueduct: Aqueduct
  amphitheatre: Amphitheatre
  triumphal-arch: Triumphal arch
  statue: Statue
  dolmen: Dolmen
  stone-circle: Stone circle
  nuraghe: Nuraghe
  headframe: Mine headframe
  observatory: Observatory
  radar-dome: Radar dome
  satellite-dish: Satellite dish
  substation: Substation
  bunker: Bunker
