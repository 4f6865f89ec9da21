keelson: 1
system: astral
name: The Grain Convoy
notes: The party's packet escorts a hauler full of pilgrims, and a raider wants it whole.
crewActions: true
morale: true
distance: close
loaded: true
sides:
  - { id: party, players: true }
battle:
  - { id: heron, side: party, ship: ../astral/heron.yaml }
  - { id: barn, side: party, ship: ../astral/tithe-barn.yaml }
  - { id: grin, side: raiders, ship: ../astral/cutlass-grin.yaml }
  - { id: midge, side: raiders, ship: ../astral/midge.yaml }
