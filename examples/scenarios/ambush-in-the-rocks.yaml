keelson: 1
system: wildspace
name: Ambush in the Rocks
notes: The party escorts a merchantman through an asteroid field, where a raider lies hidden.
crewActions: true
morale: true
sides:
  - { id: party, players: true }
  - { id: pirates, captain: bold }
asteroids: [[-2, -1], [-3, 0], [2, -3], [3, -3], [3, 0], [-1, -4], [1, -6], [-4, 3]]
battle:
  - { id: kestrel, side: party, ship: ../wildspace/kestrel.yaml, at: [0, 2], facing: 0 }
  - { id: ox, name: Patient Ox, side: party, ship: ../wildspace/patient-ox.yaml, at: [-1, 4], facing: 0 }
  - { id: needle, side: pirates, ship: ../wildspace/needle.yaml, at: [0, -5], facing: 3 }
  - {
      id: gannet,
      name: Red Gannet,
      side: pirates,
      ship: ../wildspace/red-gannet.yaml,
      at: [4, -4],
      facing: 4,
      hidden: true,
    }
characters:
  - { id: mara, name: Mara Voss, aboard: kestrel, armorClass: 15, hitPoints: 38, slot: 3 }
