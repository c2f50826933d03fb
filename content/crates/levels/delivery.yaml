title: $delivery
map: |
  ########
  #    . #
  # @$   #
  #  $ #.#
  #      #
  ########
