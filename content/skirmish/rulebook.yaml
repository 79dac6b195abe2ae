# What each difficulty multiplies.
difficulties:
  easy:
    # Every spawner's count, for allies too.
    count: 0.5
    # The experience that a battle gives.
    experience: 0.7
  normal: { count: 1, experience: 1 }
  hard: { count: 1.5, experience: 1.3 }
  hardest: { count: 2, experience: 1.6 }

# Every unit's aura, which spreads its threat and its class's passive states.
aura:
  # Its radius.
  cells: 20
  # How often it is renewed.
  seconds: 2

threat:
  # Threat counts for half at this distance.
  halvesAtM: 2
  # Multiplies the threat of whoever last hit a unit.
  attacker: 2
  # Multiplies the threat of the enemy that a squad was told to attack.
  ordered: 8

# A blow or a healing is up to this share stronger or weaker.
luck: 0.2

# What a commander pays for manoeuvres with.
resolve:
  # The most that they can have, and what they start with.
  full: 100
  # What time gives back.
  perSecond: 3.5
  # What each of the squad's kills gives back.
  perKill: 0.5
  # The share of the cost that comes back when a wind-up is broken.
  refund: 0.5

# Being knocked off a ledge.
falls:
  # A drop that does no harm.
  safeM: 1
  # For each metre beyond it.
  damagePerM: 30
  # Given to whoever falls further.
  state: stunned

# A squad's members mend out of combat.
rest:
  # Since they last gave or took a blow.
  afterS: 5
  # Of full health.
  sharePerS: 0.05

# Getting a downed commander up.
revival:
  # The channel that a soldier must keep up.
  interaction: revive
  # Of full health.
  healthShare: 0.5

# What a battle gives besides bounties.
experience:
  # For a victory.
  won: 150
  # For each minute on the field.
  perMinute: 10
  # The share of the commander's that each soldier gets, on top of their own kills.
  soldierShare: 0.7

# Commanders that the AI plays.
aiNames: [Ysolde, Bram, Oriane, Tancred, Maud, Leofric, Sunniva, Corvin]

# How long a decided battle runs on before the results.
closingSeconds: 4
