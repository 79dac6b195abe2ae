dogfight:
  match:
    fields:
      paint:
        values:
          sirocco: Sirocco
          azure: Azure
          scarlet: Scarlet
          stork: Stork
          air-mail: Air Mail
          claret: Claret
          fighting-cock: Fighting Cock
          racing-green: Racing Green
          harlequin: Harlequin
          silver-wings: Silver Wings
          faith: Faith
          hornet: Hornet
          high-hat: High Hat
          sunburst: Sunburst
          corsair: Corsair
          mosca: Mosca
          snow-bunting: Snow Bunting
          wasp: Wasp
          swallow: Swallow
          seagull: Seagull
          raven: Raven
          pursuit: Pursuit
          air-race: Air Race
          thunderbird: Thunderbird
