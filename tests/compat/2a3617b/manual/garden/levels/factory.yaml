# garden/levels/factory.yaml
title: The factory
map: |
  #############
  #P>>>>o>>>>.#
  #.#########o#
  #F<<<<o<<<<.#
  #############
legend: {">": belt_right, "<": belt_left}
