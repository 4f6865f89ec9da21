keelson: 1
system: wildspace
name: The Slaver
notes: A bone ship with a ram, Greek fire, a hired escort, and a captive in its helm whom the party would rather take alive.
crewActions: true
morale: true
sides:
  - { id: party, players: true }
battle:
  - { id: kestrel, side: party, ship: ../wildspace/kestrel.yaml, at: [-3, 3], facing: 1 }
  - { id: needle, side: party, ship: ../wildspace/needle.yaml, at: [-4, 2], facing: 1 }
  - id: lantern
    name: Pale Lantern
    side: slavers
    ship: ../wildspace/pale-lantern.yaml
    at: [3, -3]
    facing: 4
    hidden: [weapons]
    operator: captive
  - { id: escort, side: slavers, ship: ../wildspace/cutter.yaml, at: [4, -2], facing: 4 }
characters:
  - { id: captive, name: The Captive, aboard: lantern, deck: below, armorClass: 10, hitPoints: 22 }
  - { id: overseer, name: The Overseer, aboard: lantern, deck: aft, armorClass: 16, hitPoints: 45 }
