count: 24 # Sources on a full island. A smaller land has fewer.
repairSeconds: 1.6 # How long the key is held at each piece.
burnOutChance: 0.3 # That mending one panel burns another out.
mostBurnOuts: 2 # At one plant. The first is certain, if none has come by the last panel but one.
districtM: 2000 # How far a mended source's power reaches.
settlementMapM: 300 # The radius of map that each powered settlement sends in.
