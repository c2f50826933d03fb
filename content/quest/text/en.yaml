title: Lantern Quest
help: The village lantern has been stolen. Talk to the elder, then find the keys and the way on.
village: Mossgate
mere: Heron Mere
mere_help: Ride the rafts to find two keys. Neither you nor your foes can swim.
cave: The Chiming Cave
cave_help: Strike a crystal, and the pegs swap places.
keep: The Warden's Keep
keep_help: A key lies in each wing, and the lantern behind two locks.

action_strike: Sword
action_talk: Talk
talk_hint: "E: talk or read"
gate_shuts: "The gate shuts in {timed_gate.Timer.seconds - timed_gate.Timer.elapsed // 60}"
warden: The Warden
won: "Onward! Coins: {coins}"
lantern_won: The lantern is going home!
lost: Out of hearts

needs_key: Locked. You need a key.
needs_sword: Too thick to push through. The elder may have something sharp.
one_more_heart: One more heart!
warden_wakes: "Warden: The light stays with me!"

elder: "Elder: The Warden has our lantern, Wren. Take my sword, and cut your way east."
elder_again: "Elder: A key turns only once. The wood has two locks, so look for two keys."
child: "Pip: I hid the gate's switch in a ring of bushes, south of the bridge!"
pedlar: "Pedlar: One more heart for {self.price} coins. Bushes and pots are full of them."
ferryman: "Ferryman: No blade cuts a shellback, but they sink well. Sink all three for my key."
miner: "Miner: The crystal's colour is the one that bars your way. Give it a whack."
wood_sign: Beware of boars. When one turns red, step aside.
seed_sign: A struck seed flies the way that you face.
lake_sign: Where no sword can reach, a seed can.
warden_sign: No blade has ever dented the Warden. The walls have.
