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
