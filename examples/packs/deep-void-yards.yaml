keelson: 1
system: arcane
name: Deep Void Yards
notes: What the shipwrights build with, out where no tree grows. Timber is dear, and the void provides.
tables:
  materials:
    # A known id changes only the fields that it gives.
    - { id: wood, price: 1800 }
    - { id: comet-ice, price: 600, armorBonus: 5, hardness: 3, class: other, finish: crystal }
    - { id: star-iron, price: 4200, armorBonus: 12, hardness: 12, class: metal, maneuverability: -1, finish: metal }
  modifications:
    - id: mirror-hull
      summary: +1 Armor Class, from the glare in the gunners' eyes.
      trait: In sunlight the ship can be seen from twice as far away.
      armorClass: 1
      price: 150
      pricePer: ton
    - id: gravity-keel
      summary: One step more maneuverable, and +2 initiative.
      requires: [reinforced-frame]
      minTons: 20
      maneuverability: 1
      initiative: 2
      price: 12000
      pricePer: each
  helms:
    - {
        id: ember,
        name: Ember helm,
        tons: 75,
        price: 40000,
        trait: "It keeps the whole ship warm, and glows while it works.",
      }
