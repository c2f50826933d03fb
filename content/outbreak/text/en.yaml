title: Outbreak
help: Collect the keys and reach the portal. Serum cures a slime for good, and touching a critter rescues it.
status: "Lives: {p1.Health.points} | Rescued: {rescued} | Slimes: {count.slime}"
won: "Escaped! Critters rescued: {rescued}"
lost: Slimed!
spill: The spill
quarantine: Quarantine
ground_zero: Ground zero
