keelson: 1
system: astral
name: The Lighthouse
notes: Wreckers have taken the light. Shoot out the lens, or get under it and ram.
crewActions: true
morale: true
loaded: true
sides:
  - { id: party, players: true, captain: bold }
battle:
  - { id: narwhal, side: party, ship: ../astral/narwhal.yaml, at: [0, 0] }
  - { id: heron, side: party, ship: ../astral/heron.yaml, at: [20, 60] }
  - { id: keep, name: Lantern Keep, side: wreckers, ship: ../astral/lantern-keep.yaml, at: [45, 0], crew: 10 }
characters:
  - { id: wrecker, name: The Chief Wrecker, creature: star-pilot, aboard: keep }
obstacles:
  - { id: reef, name: The Reef, at: [170, 110] }
