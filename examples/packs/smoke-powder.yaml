keelson: 1
system: wildspace
name: Smoke Powder
notes: Guns come to wildspace. They hit hard at short range, and a ship that carries them fears fire.
rulings:
  wildspace.arching-minimum: 2
tables:
  weapons:
    - id: swivel-gun
      size: light
      range: 2
      arc: full
      toHit: 7
      damage: 3d8
      damageType: piercing
      critical: 20
      antiPersonnel: true
      price: 900
      stowedTons: 1
      look: cannon
    - id: long-nine
      size: medium
      range: 5
      arc: full
      toHit: 6
      damage: 5d10
      damageType: bludgeoning
      critical: 19
      volatile: true
      price: 4500
      stowedTons: 2
      look: cannon
  materials:
    # Oak under iron straps: nearly as hard to hurt as metal, and as clumsy.
    - { id: ironbound-oak, armorClass: 17, price: 750, handling: -1, finish: wood }
  criticals:
    # One more face on the chart's die.
    - {
        id: powder-flash,
        faces: 1,
        effect: crew,
        amount: 2,
        summary: "A cartridge catches, and two of the crew are lost.",
      }
