keelson: 1
system: astral
name: The Grain Convoy
notes: The party's packet escorts a hauler full of pilgrims, and a raider who wants it whole has come alongside.
crewActions: true
morale: true
alongside: true
loaded: true
sides:
  - { id: party, players: true }
  - { id: raiders, captain: boarder }
battle:
  - { id: heron, side: party, ship: ../astral/heron.yaml }
  - { id: barn, name: Tithe Barn, side: party, ship: ../astral/tithe-barn.yaml }
  - { id: grin, name: Cutlass Grin, side: raiders, ship: ../astral/cutlass-grin.yaml, crew: 24 }
