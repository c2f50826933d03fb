title: Duel, for two
help: The last one standing wins. For a second player, open the menu and set Players to 2.
endings: {win: "{winner} wins!", loss: "{winner} wins!"}
map: |
  ###############
  #@..xx.x.xxx.b#
  #.#.#x#x#.#x#x#
  #..xx.xxx.x.x.#
  #x#x#.#.#x#x#.#
  #r.xx..s..xx.r#
  #.#x#x#.#.#x#x#
  #.x.x.xxx.xx..#
  #x#x#.#x#x#.#.#
  #b.xxx.x.xx..@#
  ###############
