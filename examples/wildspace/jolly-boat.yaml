keelson: 1
system: wildspace
name: Jolly Boat
tons: 3
material: leather
maneuverability: A
helm: space-engine
crew: 2
features: [landing-land, landing-water]
notes: A lifeboat with a gnomish engine. It will get you down, but not up again.
