# A level for crates, of the size of Minigrid's DoorKey-16x16.
map: |
  ################
  #      #       #
  # .    #    .  #
  #   $     $    #
  #              #
  #      #       #
  #  $   #   $   #
  ### ####### ####
  #     @        #
  #   $     $    #
  #      #       #
  # .    #    .  #
  #      #       #
  #  .   #   .   #
  #      #       #
  ################
